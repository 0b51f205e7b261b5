//! Members' own parts: into a bundle, onto another's folder; and the pages that a group keeps.

use reins_model::lab::{Check, ConditionResult, Criterion, Plan, State};
use serde_json::{Value, json};
use xtask::bundles::{manifest, packed, unzipped, zipped};

use super::course::scaffolded;
use super::*;

fn on(lesson: u32, topic: Topic) -> MeetingQuery {
    MeetingQuery { lesson, topic: Some(topic), ..MeetingQuery::default() }
}

fn shared(learner: &Learner, lesson: u32, name: &str) -> String {
    let choices = ShareChoices { name: name.into(), ..ShareChoices::default() };
    let digest = learner.backend.share_preview(lesson, choices.clone()).unwrap().digest;
    learner.backend.share(lesson, choices, digest, Destination::File).unwrap().unwrap()
}

fn receive(learner: &Learner, bytes: Vec<u8>) {
    let file = learner.sandbox.write("home/received.reins", bytes).display().to_string();
    assert_eq!(learner.backend.add_results(vec![file]).unwrap().refused, []);
}

/// A made-up member's bundle with one part, whose `files` are each a path and a text.
fn with_part(lesson: u32, made_ms: u32, mut part: Value, files: &[(&str, &str)]) -> Vec<u8> {
    part["files"] =
        files.iter().zip(0..).map(|((path, _), entry)| (*path, format!("{entry}"))).collect();
    let bundle = json!({ "format": 1, "lesson": lesson, "made_ms": made_ms, "member": { "id": "b", "name": "보라" }, "parts": [part] });
    let entries = files
        .iter()
        .zip(0..)
        .map(|((_, text), entry)| (format!("files/{entry}"), (*text).to_owned()));
    let entries =
        Vec::from_iter([("bundle.json".to_owned(), bundle.to_string())].into_iter().chain(entries));
    zipped(entries.iter().map(|(name, text)| (name.as_str(), text.as_bytes())))
}

fn offered(
    learner: &Learner,
    lesson: u32,
    step: &str,
) -> (MeetingQuery, PartOf, Result<PartToTry>) {
    let query = on(lesson, Topic::Parts(step.into()));
    let part = learner.backend.meeting(query.clone()).unwrap().to_try.remove(0).0;
    (query.clone(), part.clone(), learner.backend.part_to_try(query, part))
}

#[test]
fn a_part_goes_as_it_was_for_its_run_and_without_personal_rules_or_secrets() {
    let mut learner = Learner::rehearsing(NEWEST_CLAUDE);
    let (folder, personal) =
        (scaffolded(&learner, 2), "Always call me by my nickname in every answer.");
    learner.folder = learner.backend.lesson(2).unwrap().folder.unwrap();
    let parts = |learner: &Learner| {
        let entries = unzipped(&fs::read(shared(learner, 2, "아라")).unwrap());
        let all: String = entries.iter().map(|it| String::from_utf8_lossy(&it.1)).collect();
        (serde_json::from_slice::<Value>(&entries[0].1).unwrap()["parts"].take(), all)
    };
    learner.backend.place_part(2, "write".into(), false).unwrap();
    assert_eq!(parts(&learner).0, json!([]));

    learner.sandbox.write("home/.claude/CLAUDE.md", personal);
    fs::write(folder.join("CLAUDE.local.md"), "My salary is a secret.").unwrap();
    fs::write(
        folder.join("CLAUDE.md"),
        format!("- <b>원본</b>은 읽기만.\n{personal}\n- Mail ara@example.org"),
    )
    .unwrap();
    learner.backend.send_step(2, "with".into(), None).unwrap();
    learner.until_run(1, |it| it.outcome == Outcome::Finished);
    fs::write(folder.join("CLAUDE.md"), "Written afterwards.").unwrap();

    let (parts, all) = parts(&learner);
    assert_eq!(
        [&parts[0]["step"], &parts[0]["run"], &parts[1]],
        [&json!("write"), &json!(1), &Value::Null]
    );
    assert!(
        all.contains("원본")
            && ["nickname", "salary", "ara@", "afterwards"].iter().all(|it| !all.contains(it))
    );
    let preview = learner.backend.share_preview(2, Default::default()).unwrap().html;
    let page = learner.backend.meeting(on(2, Topic::Parts("write".into()))).unwrap().html;
    assert!(
        preview.contains("&lt;b&gt;원본")
            && page.contains("&lt;b&gt;원본")
            && page.contains("write-ups/")
    );
    // Her run with rules has the words of the step without them too.
    let things = learner.backend.lesson(2).unwrap().bring;
    assert_eq!(things.iter().filter(|it| it.progress != Progress::Open).count(), 1);

    let ticks = [("part-write".to_owned(), false)].into();
    let without =
        learner.backend.share_preview(2, ShareChoices { name: "아라".into(), ticks }).unwrap();
    assert!(!without.html.contains("원본"));
}

#[test]
fn another_members_hook_is_shown_whole_and_runs_only_in_the_trials_of_its_condition() {
    let learner = Learner::rehearsing(NEWEST_CLAUDE);
    let (folder, witness) = (scaffolded(&learner, 5), learner.sandbox.path("home/ran"));
    let (before, hook) = (
        fingerprint(&folder),
        json!({ "step": "no-delete", "part": "hook", "name": "no-delete", "agent": "codex" }),
    );
    receive(&learner, with_part(5, 1, hook.clone(), &[("hook.ps1", "exit 2")]));
    assert!(cause(&offered(&learner, 5, "no-delete").2.unwrap_err()).contains("another system"));

    receive(&learner, with_part(5, 2, hook.clone(), &[("hook.sh", "exit 0")]));
    let (query, part, earlier) = offered(&learner, 5, "no-delete");
    let script = format!("echo ran >> {}\necho 안 됩니다 >&2\nexit 2\n", witness.display());
    receive(&learner, with_part(5, 3, hook, &[("hook.sh", &script)]));
    let try_it = |digest: &str| {
        learner.backend.try_part(query.clone(), part.clone(), digest.into(), TryOn::PracticeFolder)
    };
    assert_eq!(try_it(&earlier.unwrap().digest).unwrap_err().code, Code::Busy);

    let PartToTry { files, cautions, digest, .. } = offered(&learner, 5, "no-delete").2.unwrap();
    assert_eq!(files, [("hook.sh".to_owned(), script)]);
    assert!(english(&cautions[0]).contains("runs on your computer"));
    let experiment = try_it(&digest).unwrap();
    assert_eq!(try_it(&digest).unwrap(), experiment);
    assert!(
        learner.backend.design(experiment.clone()).unwrap().conditions.len() == 2
            && !witness.exists()
    );

    let id = learner
        .backend
        .start_experiment(Plan { experiment, rehearsal: true, trials: Some(1), ..Plan::default() })
        .unwrap();
    super::lab::until(&learner, id, |it| it.state == State::Finished);
    while let Some(next) = learner.backend.next_to_mark(id).unwrap() {
        learner.backend.mark(id, next.trial, next.criterion, Some(true)).unwrap();
    }
    let was_blocked = |it: &ConditionResult| {
        learner.backend.trial(id, it.trials[0].id).unwrap()[0]
            .record
            .denials
            .iter()
            .any(|it| it.by == Refuser::Hook)
    };
    assert_eq!(
        Vec::from_iter(learner.backend.attempt(id).unwrap().conditions.iter().map(was_blocked)),
        [false, true]
    );
    assert!(witness.exists() && fingerprint(&folder) == before);

    let page = fs::read_to_string(learner.backend.export_attempt(id).unwrap().unwrap()).unwrap();
    assert!(
        page.contains("보라")
            && page.contains("1 of 1")
            && !page.contains(&*folder.to_string_lossy())
    );
}

#[test]
fn a_bundle_cannot_choose_where_its_part_goes() {
    let learner = Learner::rehearsing(NEWEST_CLAUDE);
    for (made_ms, (lesson, step, part, name)) in (1..).zip([
        (8, "spec", "input", ".claude/settings.json"),
        (2, "write", "hook", "a"),
        (10, "built", "skill", "../../a"),
        (10, "built", "hook", "a"),
        (10, "built", "mcp", "a"),
    ]) {
        receive(
            &learner,
            with_part(
                lesson,
                made_ms,
                json!({ "step": step, "part": part, "name": name }),
                &[("hook.sh", "exit 0")],
            ),
        );
        assert_eq!(offered(&learner, lesson, step).2.unwrap_err().code, Code::BadInput, "{name}");
    }
    let climbing = with_part(
        4,
        1,
        json!({ "step": "write", "part": "skill", "name": "study-card" }),
        &[("../../a", "")],
    );
    let file = learner.sandbox.write("home/a.reins", climbing).display().to_string();
    assert_eq!(learner.backend.add_results(vec![file]).unwrap().refused.len(), 1);
}

#[test]
fn a_subagent_that_was_written_for_codex_is_tried_with_claude_code() {
    let learner = Learner::rehearsing(NEWEST_CLAUDE);
    scaffolded(&learner, 7);
    let file = "name = 'reviewer'\ndescription = '검토: 숫자'\ndeveloper_instructions = '틀린 곳만 말한다.'";
    let part =
        json!({ "step": "reviewer", "part": "subagent", "name": "reviewer", "agent": "codex" });
    receive(&learner, with_part(7, 1, part, &[("reviewer.toml", file)]));
    let PartToTry { files, cautions, places, .. } = offered(&learner, 7, "reviewer").2.unwrap();
    assert_eq!(
        files[0].1,
        "---\nname: \"reviewer\"\ndescription: \"검토: 숫자\"\n---\n\n틀린 곳만 말한다.\n"
    );
    assert_eq!((cautions, places.len()), (vec![], 1));
}

#[test]
fn each_experiment_has_an_assignment_of_its_own_beside_one_that_the_release_kept() {
    let learner = Learner::new(Sandbox::without_agent());
    let assignment = |experiment: &str, condition: &str, trials| Assignment {
        format: 1,
        lesson: 1,
        experiment: experiment.into(),
        model: "m".into(),
        conditions: vec![condition.into()],
        shares: ["Ara", "Dee"].map(|it| MemberShare { member: it.into(), trials }).into(),
        criteria: vec![Criterion::new("none", "No list", Check::Absent("contents.md".into()))],
        ..Assignment::default()
    };
    learner.sandbox.write(
        "data/meetings/1/assignment.toml",
        toml::to_string(&assignment("clean-up", "ban", 2)).unwrap(),
    );
    let other = learner.backend.design("chatbot-cost".into()).unwrap().conditions.remove(0).name;
    let trials = || {
        let all = learner.backend.meeting(on(1, Topic::Things)).unwrap().assignments;
        Vec::from_iter(all.iter().map(|it| it.0.shares[0].trials))
    };
    learner.backend.assign(assignment("chatbot-cost", &other, 3), Destination::File).unwrap();
    assert_eq!(trials(), [2, 3]);
    learner.backend.assign(assignment("clean-up", "commands", 7), Destination::File).unwrap();
    assert_eq!(trials(), [3, 7]);
    learner.backend.remove_assignment(1, "chatbot-cost".into()).unwrap();
    assert_eq!(trials(), [7]);

    for (name, passed) in [("Ara", 5), ("Bo", 0), ("<Cy>", 5)] {
        let mut bundle = manifest(name, name, passed);
        bundle["attempts"][0]["locked_ms"] = i64::MAX.into();
        receive(&learner, packed(&bundle));
    }
    learner.backend.save_meeting_notes(1, "Try the ban again.".into()).unwrap();
    let page = fs::read_to_string(
        learner.backend.export_meeting(on(1, Topic::Things), Export::Weeks).unwrap().unwrap(),
    )
    .unwrap();
    for words in [
        "5 of 7 assigned trials",
        "Dee</th><td><p>Nothing has come",
        "&lt;Cy&gt;",
        "10 of 15",
        "Members disagree",
        "Try the ban again.",
    ] {
        assert!(page.contains(words), "{words}");
    }
}

#[test]
fn every_note_on_the_book_is_on_a_slide_and_no_leaders_note_is() {
    let learner = Learner::new(Sandbox::without_agent());
    let plain = |text: &str| {
        String::from_iter(
            text.replace("&quot;", "")
                .replace("&amp;", "")
                .chars()
                .filter(|it| it.is_alphanumeric()),
        )
    };
    for lesson in
        fs::read_dir(xtask::project_root().join("lessons")).unwrap().map(|it| it.unwrap().path())
    {
        let read = |file: &Path| {
            fs::read_to_string(lesson.join(file)).unwrap().parse::<toml::Table>().unwrap()
        };
        let number = read("lesson.toml".as_ref())["number"].as_integer().unwrap() as u32;
        let query = MeetingQuery { lesson: number, samples: true, ..MeetingQuery::default() };
        let slides = learner.backend.slides(query.clone()).unwrap();
        assert_eq!(slides.last().unwrap().until, 70);
        let page = fs::read_to_string(
            learner.backend.export_meeting(query, Export::Html).unwrap().unwrap(),
        )
        .unwrap();
        let shown =
            [plain(&String::from_iter(slides.into_iter().filter_map(|it| it.html))), plain(&page)];

        let experiments =
            fs::read_dir(lesson.join("experiments")).unwrap().map(|it| it.unwrap().path());
        let steps = read("en/text.toml".as_ref())["step"]
            .as_table()
            .unwrap()
            .clone()
            .into_iter()
            .map(|it| it.1);
        for holder in experiments.filter(|it| it.is_file()).map(|it| read(&it).into()).chain(steps)
        {
            let note =
                toml::Value::get(&holder, "book").and_then(|it| it.as_str()).unwrap_or_default();
            assert!(shown.iter().all(|it| it.contains(&plain(note))), "{number}: {note}");
        }
        let belief =
            plain(read("en/leader.toml".as_ref())["mistake"][0]["belief"].as_str().unwrap());
        assert!(plain(&learner.backend.leader_notes(number).unwrap()).contains(&belief));
        assert!(shown.iter().all(|it| !it.contains(&belief)), "{number}");
    }
}
