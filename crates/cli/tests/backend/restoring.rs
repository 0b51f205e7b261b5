use super::*;

#[test]
fn one_file_and_then_the_whole_lesson_can_be_put_back_and_that_taken_back() {
    let learner = Learner::new(Sandbox::without_agent());
    let (original, snapshot) = (
        fingerprint(&learner.path),
        learner.backend.snapshots(learner.folder).unwrap().remove(0).id,
    );
    for name in ["iris.csv", "scatter.png"] {
        fs::remove_file(learner.path.join(name)).unwrap();
    }
    let restored = learner.restore(Goal::Paths { snapshot, paths: vec!["iris.csv".into()] });
    assert_eq!(paths(&restored.changed), ["iris.csv"]);
    let partly = fingerprint(&learner.path);

    learner.restore(Goal::StartOver);
    assert_eq!(fingerprint(&learner.path), original);
    let Happening::Restore { id, .. } =
        learner.backend.folder(learner.folder, usize::MAX, String::new()).unwrap().timeline[0].what
    else {
        panic!()
    };
    learner.restore(Goal::TakeBack(id));
    assert_eq!(fingerprint(&learner.path), partly);
}

#[test]
fn in_the_learners_own_folder_going_back_asks_before_it_takes_commits() {
    let mut learner = Learner::new(Sandbox::without_agent());
    let thesis = learner.sandbox.write("home/thesis/a.md", "1").with_file_name("");
    let git = |learner: &Learner, arguments: &str| {
        let mut git = learner.sandbox.command("git");
        git.args([
            "-c",
            "user.name=T",
            "-c",
            "user.email=t@localhost",
            "-c",
            "maintenance.auto=false",
        ]);
        String::from_utf8(
            git.args(arguments.split(' ')).current_dir(&thesis).output().unwrap().stdout,
        )
        .unwrap()
    };
    git(&learner, "init");
    learner.folder = learner.backend.add_folder("~/thesis".into()).unwrap();
    let goal = Goal::Snapshot(learner.backend.snapshots(learner.folder).unwrap().remove(0).id);
    fs::write(thesis.join("a.md"), "2").unwrap();
    git(&learner, "add a.md");
    git(&learner, "commit -m mine");

    let asked = learner.backend.restore(learner.folder, goal.clone(), None).unwrap();
    assert_eq!(
        asked,
        RestoreReply::Questions(vec![Question { path: ".git".into(), concern: Concern::Commits }])
    );
    assert_eq!(fs::read_to_string(thesis.join("a.md")).unwrap(), "2");
    learner.backend.restore(learner.folder, goal, Some(Vec::new())).unwrap();
    assert_eq!(fs::read_to_string(thesis.join("a.md")).unwrap(), "1");
    assert_eq!(git(&learner, "log --format=%s"), "mine\n");
}

#[test]
fn clearing_keeps_the_cards_and_the_start_and_forgetting_keeps_only_the_folder() {
    let learner = Learner::new(Sandbox::without_agent());
    for text in ["1", "2"] {
        fs::write(learner.path.join("notes.md"), text).unwrap();
        learner.restore(Goal::StartOver);
    }
    let usage = || learner.backend.usage().unwrap().remove(0).used.unwrap();
    let before = usage();
    learner.clear_history(7);
    assert_eq!((before.0, usage().0), (5, 5));
    learner.clear_history(0);
    assert!(usage().0 == 2 && usage().1 < before.1);
    let timeline =
        learner.backend.folder(learner.folder, usize::MAX, String::new()).unwrap().timeline;
    assert_eq!(timeline.iter().map(|entry| entry.restorable).collect::<Vec<_>>(), [false, false]);
    learner.restore(Goal::StartOver);

    let folder = fingerprint(&learner.path);
    learner.backend.forget_folder(learner.folder).unwrap();
    assert_eq!((learner.backend.usage().unwrap(), fingerprint(&learner.path)), (vec![], folder));
    assert!(
        fs::read_dir(learner.sandbox.path("data/snapshots"))
            .unwrap()
            .all(|it| !it.unwrap().path().is_dir())
    );
}

#[test]
fn damaged_records_keep_nobody_from_a_lessons_screen_or_from_restoring_its_folder() {
    let learner = Learner::new(Sandbox::without_agent());
    let (start, snapshot) = (
        fingerprint(&learner.path),
        learner.backend.snapshots(learner.folder).unwrap().remove(0).id,
    );
    let damage = format!(
        "INSERT INTO sheets VALUES (NULL, {folder}, '{{');
         INSERT INTO attempts VALUES (1, 'a', '{{', 'null', 'null', NULL);
         INSERT INTO trials VALUES (NULL, 1, 'a', 0, 'a', 'a', '{{}}');
         INSERT INTO entries VALUES (NULL, {folder}, 0, '{snapshot}', NULL, '{{')",
        folder = learner.folder.0,
        snapshot = snapshot.0,
    );
    let records = rusqlite::Connection::open(learner.sandbox.path("data/reins.db")).unwrap();
    records.execute_batch(&damage).unwrap();
    fs::write(learner.path.join("notes.md"), "by the run whose record is lost").unwrap();

    assert_eq!(learner.backend.overview().unwrap().lessons.len(), 11);
    assert_eq!(learner.backend.lesson(1).unwrap().folder, Some(learner.folder));
    assert!(learner.backend.diagnostics().unwrap().contains("A damaged record"));
    let timeline = learner.backend.folder(learner.folder, 1, String::new()).unwrap().timeline;
    let Happening::Restore { id, .. } = timeline[0].what else { panic!("{timeline:?}") };
    learner.restore(Goal::TakeBack(id));
    assert_eq!(fingerprint(&learner.path), start);
}

#[test]
fn snapshots_from_a_newer_reins_are_not_shown_as_none_and_cannot_be_forgotten() {
    let learner = Learner::new(Sandbox::without_agent());
    let mut stores = fs::read_dir(learner.sandbox.path("data/snapshots")).unwrap();
    let store = stores.next().unwrap().unwrap().path();
    let mut about: serde_json::Value =
        fs::read_to_string(store.join("reins.json")).unwrap().parse().unwrap();
    about["format"] = 99.into();
    fs::write(store.join("reins.json"), about.to_string()).unwrap();
    let before = fingerprint(&store);
    let listed = learner.backend.usage().unwrap().remove(0).used.unwrap_err();
    assert!(cause(&listed).contains("newer Reins"), "{listed:?}");
    assert_eq!(learner.backend.forget_folder(learner.folder), Err(listed));
    assert_eq!(fingerprint(&store), before);
}

#[test]
fn a_card_says_undone_only_of_what_is_undone() {
    let script =
        "[[reply]]\nshell = 'echo run > a.txt; echo run > b.txt'\n[[reply]]\nsay = 'Done.'";
    let learner = Learner::signed_in(&[script]);
    learner.instruct("Write.", Mode::Commands).unwrap();
    let (run, _) = learner.until_run(1, |_| true);
    let card = || {
        let timeline =
            learner.backend.folder(learner.folder, usize::MAX, String::new()).unwrap().timeline;
        let found = timeline.iter().find_map(|entry| match entry.what {
            Happening::Run { undone, undone_by, .. } => {
                Some((undone, undone_by, entry.span.clone()))
            }
            _ => None,
        });
        (found.unwrap(), timeline.len())
    };
    let ((_, _, span), _) = card();
    let undone_after = |goal, agreed: &[&str]| {
        let agreed = agreed.iter().map(|it| (*it).into()).collect();
        learner.backend.restore(learner.folder, goal, Some(agreed)).unwrap();
        card().0.0
    };
    ["a.txt", "b.txt"].iter().for_each(|name| fs::write(learner.path.join(name), "mine").unwrap());
    assert_eq!(undone_after(Goal::TakeBack(run), &[]), Undone::No);
    assert_eq!(undone_after(Goal::TakeBack(run), &["a.txt"]), Undone::Partly);
    assert_eq!(undone_after(Goal::TakeBack(run), &["b.txt"]), Undone::Wholly);
    let entries = card().1;
    assert_eq!((undone_after(Goal::TakeBack(run), &[]), card().1), (Undone::Wholly, entries));
    assert_eq!(undone_after(Goal::TakeBack(card().0.1.unwrap()), &[]), Undone::Partly);
    assert_eq!(undone_after(Goal::Snapshot(span.after), &[]), Undone::No);
    assert_eq!(undone_after(Goal::StartOver, &[]), Undone::Wholly);
}

#[test]
fn a_lessons_folder_is_found_again_when_the_one_above_it_is_renamed() {
    let learner = Learner::new(Sandbox::without_agent());
    let home = learner.sandbox.path("home/agent-practice");
    fs::rename(home.join("lesson1"), home.join("1과")).unwrap();
    let view = || learner.backend.folder(learner.folder, 1, String::new()).unwrap();
    let found = view().renamed_to.unwrap();
    assert_eq!(Path::new(&found), home.join("1과/materials"));
    learner.backend.follow_folder(learner.folder, found.clone()).unwrap();
    assert_eq!((view().folder.path, view().problem), (found, None));
    fs::remove_file(home.join("1과/materials/iris.csv")).unwrap();
    assert_eq!(paths(&learner.restore(Goal::StartOver).changed), ["iris.csv"]);
}
