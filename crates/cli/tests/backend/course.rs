use reins_model::Progress::{Done, Open, Rehearsed};

use super::*;

pub fn step(learner: &Learner, lesson: u32, id: &str) -> StepView {
    learner.backend.lesson(lesson).unwrap().steps.into_iter().find(|it| it.id == id).unwrap()
}

pub fn progress(learner: &Learner, lesson: u32, id: &str) -> Progress {
    step(learner, lesson, id).progress
}

#[test]
fn a_real_run_ticks_its_step_and_counts_as_spending_and_a_rehearsal_does_neither() {
    let mut learner =
        Learner::signed_in(&["[[reply]]\nshell = 'rm untitled.txt'\n[[reply]]\nsay = 'Done.'"]);
    assert!(!learner.backend.overview().unwrap().rehearsal);
    assert_eq!(
        ["install", "sign-in", "folder"].map(|step| progress(&learner, 0, step)),
        [Done, Done, Open]
    );

    learner.backend.set_rehearsal(true).unwrap();
    learner.instruct("Clean this up.", Mode::Commands).unwrap();
    let (id, run) = learner.until_run(1, |run| run.cost_usd.is_some());
    assert!(run.rehearsal && run.answer.contains("tidier"));
    assert_eq!(["loosen", "undo"].map(|step| progress(&learner, 1, step)), [Rehearsed, Open]);
    learner.restore(Goal::TakeBack(id));
    assert_eq!(progress(&learner, 1, "undo"), Rehearsed);
    assert_eq!(learner.backend.overview().unwrap().week, Spending::default());

    learner.backend.set_rehearsal(false).unwrap();
    assert_eq!(learner.conversation().state, AgentState::Exited);
    learner.instruct("clean this  up.", Mode::Edit).unwrap();
    learner.until_run(2, |run| run.cost_usd == Some(0.01848));
    learner.restart();
    assert_eq!(["refuse", "loosen"].map(|step| progress(&learner, 1, step)), [Open, Done]);
    assert_eq!(
        learner.backend.overview().unwrap().week,
        Spending { usd: 0.01848, tokens: 29_860, runs: 1, runs_of_unknown_cost: 0 }
    );
}

#[test]
fn without_a_sign_in_rehearsal_stays_on_and_a_lessons_script_stays_in_its_folder() {
    let mut learner = Learner::rehearsing(NEWEST_CLAUDE);
    assert_eq!(learner.backend.set_rehearsal(false).unwrap_err().code, Code::NotSignedIn);
    assert!(learner.backend.overview().unwrap().rehearsal);

    learner.backend.scaffold(0).unwrap();
    learner.folder = learner.backend.lesson(0).unwrap().folder.unwrap();
    learner.instruct("Clean this up.", Mode::Edit).unwrap();
    let (_, run) = learner.until_run(1, |_| true);
    assert!(run.answer.contains("no script") && run.tool_calls.is_empty());
}

#[test]
fn a_pasted_answer_is_kept_as_text_and_set_among_the_things_to_bring() {
    let mut learner = Learner::new(Sandbox::without_agent());
    learner.backend.save_note(1, "chatbot".into(), "<script>목차</script>".into()).unwrap();
    learner.backend.tick_step(1, "refuse".into(), true).unwrap();
    learner.restart();
    let bring = learner.backend.lesson(1).unwrap().bring;
    assert_eq!(bring.iter().map(|it| it.progress).collect::<Vec<_>>(), [Done, Open, Open]);
    let preview = learner.backend.share_preview(1, Default::default()).unwrap();
    assert!(preview.html.contains("&lt;script&gt;목차"));
    assert_eq!(["chatbot", "refuse"].map(|step| progress(&learner, 1, step)), [Done, Done]);
}

#[test]
fn an_installation_that_fails_says_so_and_leaves_its_words_on_the_screen() {
    // The sandbox has no curl.
    let learner = Learner::new(Sandbox::without_agent());
    let problem = learner.backend.run_errand(Errand::Install(AgentKind::Claude)).unwrap_err();
    assert_eq!(cause(&problem), "Claude Code is not on this computer after its installer.");
    learner.until_screen("curl: not found");
    assert_eq!(learner.backend.overview().unwrap().errand, None);
    learner.backend.close();
    assert_eq!(learner.sandbox.processes(), [""; 0]);
}

#[test]
fn closing_asks_during_an_installation_and_then_ends_it() {
    let learner = Learner::new(Sandbox::without_agent());
    let curl = learner.sandbox.write("bin/curl", "#!/bin/sh\necho Downloading >&2; sleep 600");
    fs::set_permissions(curl, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    std::thread::scope(|scope| {
        let errand = scope.spawn(|| learner.backend.run_errand(Errand::Install(AgentKind::Codex)));
        let work = learner.until("the installation", || learner.backend.work_under_way().unwrap());
        assert_eq!(english(&work), "Codex is being installed.");
        learner.until_screen("Downloading");
        learner.backend.close();
        assert_eq!(errand.join().unwrap(), Ok(()));
    });
    assert_eq!(learner.sandbox.processes(), [""; 0]);
}

#[test]
fn practice_folders_go_where_the_setting_says() {
    let learner = Learner::new(Sandbox::without_agent());
    assert_eq!(
        learner.backend.set_practice_home("relative".into()).unwrap_err().code,
        Code::BadInput
    );
    learner.backend.set_practice_home("\"~/내 연습\"".into()).unwrap();
    learner.backend.scaffold(0).unwrap();
    assert!(learner.sandbox.path("home/내 연습/lesson0/roster.csv").exists());
}

pub fn scaffolded(learner: &Learner, lesson: u32) -> PathBuf {
    learner.backend.scaffold(lesson).unwrap();
    let folder = learner.backend.lesson(lesson).unwrap().folder.unwrap();
    learner.backend.folder(folder, 1, String::new()).unwrap().folder.path.into()
}

#[test]
fn a_step_is_done_only_while_its_part_is_in_the_folder_for_this_agent() {
    let learner = Learner::rehearsing(NEWEST_CLAUDE);
    let (backend, folder) = (&learner.backend, scaffolded(&learner, 2));
    let steps_done = || backend.overview().unwrap().lessons[2].steps[0];
    backend.place_part(2, "write".into(), true).unwrap();
    backend.check_step(2, "loaded".into()).unwrap();
    let state = || ["folder", "write", "loaded"].map(|step| progress(&learner, 2, step));
    assert_eq!((state(), steps_done()), ([Done; 3], 3));

    backend.set_agent(AgentKind::Codex).unwrap();
    assert_eq!((state(), progress(&learner, 0, "install")), ([Done, Open, Open], Open));
    backend.set_agent(AgentKind::Claude).unwrap();
    assert_eq!(steps_done(), 3);

    fs::write(folder.join("CLAUDE.md"), "One line about the records.").unwrap();
    assert_eq!((steps_done(), state()), (2, [Done, Open, Done]));
    backend.place_part(2, "add-clash".into(), true).unwrap();
    assert_eq!(state(), [Done; 3]);
    fs::remove_dir_all(&folder).unwrap();
    assert_eq!(state()[..2], [Open; 2]);
}

#[test]
fn settings_that_the_agent_would_ignore_do_not_tick_their_step() {
    let learner = Learner::rehearsing(NEWEST_CLAUDE);
    let settings = scaffolded(&learner, 9).join(".claude/settings.json");
    learner.backend.place_part(9, "rules-claude".into(), true).unwrap();
    assert_eq!(progress(&learner, 9, "rules-claude"), Done);
    fs::write(
        &settings,
        fs::read_to_string(&settings).unwrap().replace("\"mcp__*\"", "\"mcp__*\","),
    )
    .unwrap();
    let step = step(&learner, 9, "rules-claude");
    assert_eq!(step.progress, Open);
    assert!(
        english(&step.writing.unwrap().lacking.unwrap()).contains("A comma follows the last item")
    );
}

#[test]
fn a_hook_is_done_as_it_was_tried_and_while_the_settings_name_it() {
    let learner = Learner::rehearsing(NEWEST_CLAUDE);
    let (backend, folder) = (&learner.backend, scaffolded(&learner, 5));
    backend.place_part(5, "no-delete".into(), true).unwrap();
    backend.check_step(5, "no-delete".into()).unwrap();
    for (file, spoilt) in
        [(".claude/hooks/no-delete/hook.sh", "exit 0"), (".claude/settings.json", "{}")]
    {
        assert_eq!(progress(&learner, 5, "no-delete"), Done);
        let sound = fs::read(folder.join(file)).unwrap();
        fs::write(folder.join(file), spoilt).unwrap();
        assert_eq!(progress(&learner, 5, "no-delete"), Open, "{file}");
        fs::write(folder.join(file), sound).unwrap();
    }
}

#[test]
fn connecting_a_server_takes_back_an_earlier_no() {
    let learner = Learner::rehearsing(NEWEST_CLAUDE);
    let answers = scaffolded(&learner, 3).join(".claude/settings.local.json");
    let connect = || learner.backend.connect_server(3, "connect".into(), true).unwrap();
    connect();
    learner.sandbox.write(answers, r#"{"disabledMcpjsonServers": ["papers"]}"#);
    assert_eq!(progress(&learner, 3, "connect"), Open);
    connect();
    assert_eq!(progress(&learner, 3, "connect"), Done);
}

#[test]
fn the_checklist_to_bring_is_that_of_the_agent_in_use() {
    let learner = Learner::rehearsing(NEWEST_CODEX);
    let folder = scaffolded(&learner, 9);
    learner
        .sandbox
        .write(folder.join(".claude/settings.json"), r#"{"permissions": {"deny": ["WebFetch"]}}"#);
    learner.backend.check_step(9, "checklist".into()).unwrap();
    let shared = learner
        .backend
        .share_preview(9, ShareChoices { name: "A".into(), ..ShareChoices::default() })
        .unwrap()
        .raw;
    assert!(shared.contains("A way out") && !shared.contains("Deny rules"), "{shared}");
}

#[test]
fn a_steps_sheet_opens_again_with_its_marks_though_another_is_newer() {
    let learner = Learner::rehearsing(NEWEST_CLAUDE);
    let (backend, folder) = (&learner.backend, learner.folder);
    for (name, text) in [("a.md", "One cat."), ("b.md", "One dog."), ("c.md", "One owl.")] {
        learner.sandbox.write(learner.path.join(name), text);
    }
    let plan = |text: &str| SheetPlan {
        before: Some(TextRef::File("a.md".into())),
        text: TextRef::File(text.into()),
        source: None,
        scale: Scale::Edits,
    };
    let sheet = backend.open_sheet(folder, plan("b.md")).unwrap();
    backend.grade_item(sheet, 0, Some(Grade::Right)).unwrap();
    assert_ne!(backend.open_sheet(folder, plan("c.md")).unwrap(), sheet);
    backend.start_sheet(folder, plan("b.md")).unwrap();
    assert_eq!(backend.open_sheet(folder, plan("b.md")).unwrap(), sheet);
}

#[test]
fn a_run_that_a_step_sent_is_stored_with_that_step_and_a_typed_one_with_none() {
    let learner = Learner::rehearsing(NEWEST_CLAUDE);
    learner.backend.send_step(1, "explain".into(), None).unwrap();
    let (_, sent) = learner.until_run(1, |_| true);
    learner.until_state(AgentState::Idle);
    learner.instruct("Hello.", sent.mode).unwrap();
    assert_eq!([sent.step, learner.until_run(2, |_| true).1.step], [Some("explain".into()), None]);
}
