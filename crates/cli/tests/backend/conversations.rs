use super::*;

const DELETE: &str =
    "instruction = 'Delete it'\n[[reply]]\nshell = 'rm iris.csv'\n[[reply]]\nsay = 'Gone.'";

fn learner_who_interrupted_a_run() -> Learner {
    let learner = Learner::signed_in(&[
        DELETE,
        "instruction = 'Think'\n[[reply]]\nsay = 'Hm.'\nwait_ms = 600000",
    ]);
    learner.instruct("Think", Mode::Edit).unwrap();
    learner.until_screen("esc to interrupt");
    learner.until("the run", || learner.conversation().live);
    learner.press("\x1b");
    learner
}

#[test]
fn nothing_is_sent_into_a_permission_prompt_and_a_no_is_the_learners_denial() {
    for agent in xtask::pinned::ALL {
        let learner = Learner::rehearsing(agent);
        learner.instruct(ORGANIZE, Mode::Ask).unwrap();
        learner.until_screen("1. Yes");
        learner.until_state(AgentState::Asking);
        for mode in [Mode::Ask, Mode::Edit] {
            let refusal = learner.instruct("Yes", mode).unwrap_err();
            assert!(cause(&refusal).contains("waiting for your permission"));
        }
        learner.answer("1. Yes", "\x1b");

        // Four replies of the usual usage, at each model's prices.
        let cost = Some(if agent.is_codex() { 0.01848 } else { 0.03696 });
        let (_, run) = learner.until_run(1, |run| !run.denials.is_empty() && run.cost_usd == cost);
        assert_eq!(
            run.denials.iter().map(|it| (it.by, &*it.summary)).collect::<Vec<_>>(),
            [(Refuser::Person, "mkdir data")]
        );
        assert_eq!(
            run.tokens,
            Some(Tokens { input: 40, output: 480, cache_write: 3200, cache_read: 56_000 })
        );
        assert_eq!(
            (run.outcome, run.instruction.as_str(), run.tool_calls.len()),
            (Outcome::Stopped, ORGANIZE, 4)
        );
        assert_eq!((run.agent_version.as_deref(), run.mode), (Some(agent.version), Mode::Ask));
        assert_eq!(
            (run.changed, run.not_understood, run.caveats),
            (Changes::default(), vec![], vec![])
        );

        learner.until_state(AgentState::Idle);
        let unscripted = format!("뭐든 해 줘\n{}끝", "한 줄\n".repeat(15));
        learner.instruct(&unscripted, Mode::Ask).unwrap();
        let (_, run) = learner.until_run(2, |_| true);
        assert!(run.answer.contains("no script for that instruction"), "{run:?}");
        assert_eq!((run.instruction, run.denials), (unscripted, vec![]));
    }
}

#[test]
fn an_instruction_typed_in_the_terminal_waits_for_its_own_snapshot() {
    let learner = Learner::signed_in(&[DELETE]);
    learner.backend.start_agent(learner.folder, Mode::Edit).unwrap();
    learner.until_state(AgentState::Idle);
    fs::write(learner.path.join("iris.csv"), "edited after the launch").unwrap();
    learner.type_instruction("Delete it");
    let (id, run) = learner.until_run(1, |_| true);
    assert_eq!((paths(&run.changed), run.earlier_snapshot_used), (vec!["iris.csv"], false));

    let timeline =
        learner.backend.folder(learner.folder, usize::MAX, String::new()).unwrap().timeline;
    assert!(
        matches!(&timeline[1].what, Happening::Between { changed, .. } if paths(changed) == ["iris.csv"])
    );
    learner.until_state(AgentState::Idle);
    learner.restore(Goal::TakeBack(id));
    assert_eq!(
        fs::read_to_string(learner.path.join("iris.csv")).unwrap(),
        "edited after the launch"
    );
    learner.until("the offer of a fresh conversation", || {
        learner.conversation().believes_in_undone_changes.then_some(())
    });
}

#[test]
fn a_failed_snapshot_holds_the_instruction_back_however_it_is_given() {
    let learner = Learner::signed_in(&[DELETE]);
    learner.backend.start_agent(learner.folder, Mode::Edit).unwrap();
    learner.until_state(AgentState::Idle);
    fs::File::create(learner.path.join("huge")).unwrap().set_len(3 << 30).unwrap();
    assert_eq!(learner.instruct("Delete it", Mode::Edit).unwrap_err().code, Code::FolderRefused);
    learner.type_instruction("Delete it");
    learner.until_screen("This was not sent");
    learner.until("the reason", || {
        learner.conversation().problem.filter(|it| cause(it).contains("2 GiB"))
    });
    learner.until_state(AgentState::Idle);
    assert!(learner.path.join("iris.csv").exists() && learner.runs().is_empty());
}

#[test]
fn with_hooks_switched_off_an_earlier_snapshot_serves_and_the_record_says_so() {
    let learner = Learner::signed_in(&[DELETE]);
    learner
        .sandbox
        .write(learner.path.join(".claude/settings.json"), r#"{"disableAllHooks":true}"#);
    learner.backend.start_agent(learner.folder, Mode::Edit).unwrap();
    learner.type_instruction("Delete it");
    let (_, run) = learner.until_run(1, |run| run.cost_usd.is_some());
    assert_eq!((paths(&run.changed), run.earlier_snapshot_used), (vec!["iris.csv"], true));
}

#[test]
fn runs_are_followed_across_clear_and_an_interruption_that_leaves_no_log() {
    let learner = learner_who_interrupted_a_run();
    assert_eq!(learner.until_run(1, |_| true).1.outcome, Outcome::CouldNotRun);

    learner.until_state(AgentState::Idle);
    learner.instruct("/clear", Mode::Edit).unwrap();
    learner.until_state(AgentState::Idle);
    learner.instruct("Delete it", Mode::Edit).unwrap();
    let (_, run) = learner.until_run(2, |_| true);
    assert_eq!((run.instruction.as_str(), run.answer.as_str()), ("Delete it", "Gone."));
}

#[test]
fn an_instruction_typed_during_a_run_joins_it() {
    let learner = Learner::signed_in(&[
        "[[reply]]\nshell = 'touch started; until [ -e go ]; do sleep 0.1; done'\n[[reply]]\nsay = 'Done.'",
    ]);
    learner.instruct("Wait", Mode::Commands).unwrap();
    learner.until("the command", || learner.path.join("started").exists().then_some(()));
    learner.press("And this");
    learner.until_screen("And this");
    learner.press("\r");
    let is_saved_for = |it: &Snapshot| english(&it.occasion) == "During a run";
    learner.until("its snapshot", || {
        learner.backend.snapshots(learner.folder).unwrap().into_iter().find(is_saved_for)
    });
    learner.until_screen("to edit queued");
    fs::write(learner.path.join("go"), "").unwrap();
    let (_, run) = learner.until_run(1, |_| true);
    assert_eq!((run.instruction.as_str(), run.mode), ("Wait\n\nAnd this", Mode::Commands));
}

#[test]
fn files_show_as_they_change_and_undo_stops_the_agent_with_all_that_it_started() {
    let slow = "[[reply]]\nshell = 'nohup sleep 600 >/dev/null 2>&1 & rm scatter.png; sleep 600'";
    let learner = Learner::signed_in(&[DELETE, slow]);
    learner.instruct("Delete it", Mode::Commands).unwrap();
    let (first, _) = learner.until_run(1, |_| true);
    learner.until_state(AgentState::Idle);
    learner.instruct("Go on", Mode::Commands).unwrap();
    learner.until("a live change", || {
        learner.conversation().live.filter(|it| paths(&it.changed) == ["scatter.png"])
    });

    learner.restore(Goal::TakeBack(first));
    assert_eq!(learner.sandbox.processes(), [""; 0]);
    assert!(learner.path.join("iris.csv").exists() && !learner.path.join("scatter.png").exists());
    assert_eq!(learner.runs()[1].1.outcome, Outcome::Stopped);
    assert!(cause(&learner.conversation().problem.unwrap()).contains("stopped the agent"));
}

#[test]
fn an_agent_that_cannot_start_gets_a_plain_message() {
    let missing = Learner::new(Sandbox::without_agent());
    assert_eq!(missing.instruct("Hi", Mode::Ask).unwrap_err().code, Code::NoAgent);

    // `ls` stands for any program that does not know the flags, says so and leaves.
    let broken = Learner::new(Sandbox::without_agent().with("REINS_CLAUDE", "/bin/ls"));
    let problem = broken.instruct("Hi", Mode::Ask).unwrap_err();
    assert!(
        cause(&problem).contains("exit code 2") && cause(&problem).contains("--permission-mode"),
        "{problem:?}"
    );

    let homeless = Learner::rehearsing(NEWEST_CLAUDE);
    fs::remove_dir_all(&homeless.path).unwrap();
    assert_eq!(homeless.instruct("Hi", Mode::Ask).unwrap_err().code, Code::FolderGone);
    homeless.restore(Goal::StartOver);
    assert_eq!(
        homeless.backend.folder(homeless.folder, usize::MAX, String::new()).unwrap().problem,
        None
    );
}

#[test]
fn the_window_locks_the_reins_program_out_of_a_folder_with_an_agent() {
    let learner = Learner::rehearsing(NEWEST_CLAUDE);
    let undo = || {
        let mut reins = learner.sandbox.command(env!("CARGO_BIN_EXE_reins"));
        String::from_utf8(reins.arg("undo").arg(&learner.path).output().unwrap().stderr).unwrap()
    };
    learner.backend.start_agent(learner.folder, Mode::Ask).unwrap();
    assert!(undo().contains("An agent is at work"));
    learner.backend.stop_agent(learner.folder).unwrap();
    assert!(undo().contains("no run to undo"));
}

#[test]
fn a_run_stays_open_for_its_background_subagent() {
    let script = "instruction = 'Delegate'
        [[reply]]
        delegate = { task = 'Tidy', background = true }
        [[reply]]
        say = 'Handed over.'
        [[subagent]]
        instruction = 'Tidy'
        reply = [{ read = 'references.txt', wait_ms = 4500 }, { shell = 'rm iris.csv' }, { say = 'Tidied.' }]";
    let learner = Learner::signed_in(&[script]);
    learner.instruct("Delegate", Mode::Commands).unwrap();
    // Two replies, the subagent's three, and one more when it reports back.
    let (_, run) = learner.until_run(1, |run| run.cost_usd == Some(0.05544));
    assert_eq!(
        (paths(&run.changed), run.outcome, learner.runs().len()),
        (vec!["iris.csv"], Outcome::Finished, 1)
    );
    assert_eq!(
        run.subagents,
        [Subagent {
            name: "general-purpose".into(),
            opened: vec!["references.txt".into()],
            report: "Tidied.".into()
        }]
    );
    assert_eq!(
        run.usage.iter().map(|it| (it.subagent, it.tokens.output)).collect::<Vec<_>>(),
        [(None, 360), (Some(0), 360)]
    );
}

#[test]
fn a_resumed_conversation_counts_only_what_is_new() {
    let learner = Learner::signed_in(&["[[reply]]\nsay = 'Hello.'"]);
    learner.instruct("One", Mode::Ask).unwrap();
    learner.until_run(1, |_| true);
    learner.backend.start_agent(learner.folder, Mode::Ask).unwrap();
    learner.until_state(AgentState::Idle);
    learner.instruct("/resume", Mode::Ask).unwrap();
    learner.until_screen("❯ One");
    learner.answer("Resume session", "\r");
    learner.until_screen("Hello.");
    learner.until_state(AgentState::Idle);
    learner.instruct("Two", Mode::Ask).unwrap();
    let (_, run) = learner.until_run(2, |run| run.cost_usd.is_some());
    assert_eq!(
        (run.instruction.as_str(), run.cost_usd, learner.runs().len()),
        ("Two", Some(0.00924), 2)
    );
}

#[test]
fn in_a_terminal_each_denial_says_who_refused_and_stopping_an_allowed_command_is_none() {
    let script = "[[reply]]
        shell = 'mv iris.csv a'
        unasked = true
        [[reply]]
        shell = 'rm iris.csv'
        unasked = true
        [[reply]]
        shell = 'touch started; sleep 600'";
    for agent in xtask::pinned::ALL {
        let learner = Learner::signed_in_to(agent, &[script]);
        let guard = r#"case "$(cat)" in *'rm iris'*) echo No deleting >&2; exit 2;; esac"#;
        let hooks = serde_json::json!({ "PreToolUse": [{ "hooks": [{ "type": "command", "command": guard }] }] });
        let settings =
            serde_json::json!({ "permissions": { "deny": ["Bash(mv:*)"] }, "hooks": hooks });
        learner.sandbox.write("home/.claude/settings.json", settings.to_string());
        learner.sandbox.write(
            "home/.codex/rules/own.rules",
            r#"prefix_rule(pattern=["mv"], decision="forbidden", justification="No")"#,
        );
        learner.instruct("Go", Mode::Ask).unwrap();
        learner.until_screen("1. Yes");
        learner.until_state(AgentState::Asking);
        learner.answer("1. Yes", "\r");
        learner.until("the command", || learner.path.join("started").exists().then_some(()));
        learner.until_state(AgentState::Working);
        learner.press("\x1b");

        let second = if agent.is_codex() { Refuser::Sandbox } else { Refuser::Hook };
        let (_, run) = learner
            .until_run(1, |run| run.denials.iter().map(|it| it.by).eq([Refuser::Rule, second]));
        assert_eq!(
            (run.outcome, run.rehearsal, run.billing),
            (Outcome::Stopped, false, Some(Billing::ApiKey)),
            "{agent:?}"
        );
        assert_eq!(
            (run.tool_calls.len(), run.tokens.unwrap().output, run.caveats),
            (3, 360, vec![]),
            "{agent:?}"
        );
        assert!(run.cost_usd.is_some(), "{agent:?}");
    }
}

#[test]
fn an_instruction_that_is_withdrawn_and_at_once_replaced_makes_two_runs() {
    let learner = learner_who_interrupted_a_run();
    learner.until("the agent to stop", || {
        (!learner.screen().contains("esc to interrupt")).then_some(())
    });
    learner.press("\x15\x1b[200~Delete it\x1b[201~\r");
    assert_eq!(learner.until_run(2, |_| true).1.instruction, "Delete it");
    assert_eq!(learner.runs()[0].1.instruction, "Think");
}

#[test]
fn a_step_that_asks_first_does_so_even_after_the_learner_loosened_the_mode() {
    for agent in [xtask::pinned::OLDEST_CLAUDE, NEWEST_CLAUDE] {
        let learner = Learner::signed_in_to(agent, &[DELETE]);
        learner.backend.start_agent(learner.folder, Mode::Ask).unwrap();
        learner.until_state(AgentState::Idle);
        learner.press("\x1b[Z");
        learner.until("the new mode", || (learner.conversation().mode == Mode::Edit).then_some(()));
        learner.instruct("Delete it", Mode::Ask).unwrap();
        learner.until_state(AgentState::Asking);
        assert!(learner.path.join("iris.csv").exists());
    }
}

#[test]
fn a_new_window_shows_the_last_agents_and_never_spends_while_it_says_rehearsal() {
    let mut learner = Learner::signed_in(&[]);
    let signed_in = learner.sandbox.environment.clone();
    learner.sandbox.environment.retain(|(name, _)| name != "ANTHROPIC_API_KEY");
    learner.restart();
    let before = learner.backend.overview().unwrap();
    learner.sandbox.environment = signed_in;
    learner.backend = Learner::sleeping_backend(&learner.sandbox, &learner.screen);

    let shown = learner.backend.overview().unwrap();
    assert!(shown.rehearsal);
    assert_eq!(shown.checkup.unwrap().agents, before.checkup.unwrap().agents);
    let refusal = learner.instruct(ORGANIZE, Mode::Ask).unwrap_err();
    assert!(cause(&refusal).contains("runs are now real"), "{refusal:?}");
    assert!(!learner.backend.overview().unwrap().rehearsal);
    assert_eq!(learner.backend.conversation(learner.folder).unwrap(), None);
}
