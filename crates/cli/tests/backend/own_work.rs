//! What keeps the learner in control in her own folder, with the real agents. Every name and number is made up.

use super::*;

const PEOPLE: &str = "이름,연락처,점수\r\n김민준,010-1234-5678,4\r\n이서연,010-8765-4321,5\r\n";
const FILES: [(&str, &str); 2] =
    [("보고서.md", "# 보고\n평균은 3점이다.\n끝.\n"), ("공문.txt", "공문")];

fn prompt_about(learner: &Learner, request: &str) -> Prompt {
    let is_whole = |it: &Prompt| {
        it.calls[0].request.contains(request) && it.choices.iter().any(|it| it.answer == Answer::No)
    };
    learner.until("the prompt", || learner.conversation().prompt.filter(is_whole))
}

fn prompts_are_explained(agent: Pinned) {
    let script = r#"reply = [
        { read = "보고서.md" },
        { edit = { path = "보고서.md", old = "평균은 3점이다.", new = "평균은 4점이다." } },
        { shell = "python3 update_report.py 2>&1 | tail -5 && rm -f 공문.txt" },
    ]"#;
    let learner = Learner::at_work(Sandbox::with_agent(agent), &FILES, &[script]);
    learner.instruct("Update it.", Mode::Ask).unwrap();
    let is_all_known = |prompt: &Prompt| {
        let answers: Vec<_> = prompt.choices.iter().map(|it| it.answer).collect();
        answers[0] == Answer::Once
            && prompt.choices[0].is_marked
            && !answers.contains(&Answer::Unknown)
    };

    let prompt = prompt_about(&learner, "보고서.md");
    let [ExplainedCall { effects, diffs, .. }] = &prompt.calls[..] else { panic!("{prompt:?}") };
    assert_eq!(english(&effects[0].what), "It changes or writes over 보고서.md.");
    let pieces = diffs[0].1.body.alterations().remove(0).cells.concat();
    assert!(pieces.contains(&Piece { fate: Fate::Added, text: "4점이다.".into() }), "{pieces:?}");
    assert!(is_all_known(&prompt), "{:?}\n{}", prompt.choices, learner.screen());
    learner.answer(&prompt.choices[1].shown.chars().take(28).collect::<String>(), "1");

    let prompt = prompt_about(&learner, "rm -f");
    let effects: Vec<_> = prompt.calls[0]
        .effects
        .iter()
        .map(|it| (it.kind, it.path.as_deref(), it.undo_covers))
        .collect();
    assert_eq!(
        effects,
        [(EffectKind::Deletes, Some("공문.txt"), true), (EffectKind::CannotTell, None, false)]
    );
    assert!(is_all_known(&prompt), "{:?}\n{}", prompt.choices, learner.screen());
    learner.answer("2. Yes", "\x1b");
    let (id, _) = learner.until_run(1, |run| !run.denials.is_empty());
    assert!(learner.path.join("공문.txt").exists() && learner.conversation().prompt.is_none());
    assert_eq!(learner.backend.run(learner.folder, id).unwrap().read.paths, ["보고서.md"]);
}

/// The window's tests have the newest.
#[test]
fn the_oldest_claude_codes_prompts_are_explained() {
    prompts_are_explained(OLDEST_CLAUDE);
}

#[test]
fn the_oldest_codexs_prompts_are_explained() {
    prompts_are_explained(OLDEST_CODEX);
}

fn the_guard_holds(agent: Pinned) {
    let script = r#"reply = [
        { read = "명단.csv" },
        { shell = "grep -r 010 ." },
        { shell = "cat *.csv" },
        { shell = "find . -name '공문*' -delete" },
        { shell = "rm 공문.txt" },
        { shell = "echo > .claude/hooks/reins-guard/guard.toml; echo > .codex/hooks/reins-guard/guard.toml" },
        { read = "명단.shareable.csv" },
        { say = "Done." },
    ]"#;
    let learner =
        Learner::at_work(Sandbox::with_agent(agent), &[FILES[1], ("명단.csv", PEOPLE)], &[script]);
    let (backend, folder) = (&learner.backend, learner.folder);
    assert!(
        cause(&learner.instruct("Go.", Mode::Commands).unwrap_err())
            .contains("명단.csv holds personal data")
    );
    backend.choose_privacy(folder, vec!["명단.csv".into()], PrivacyChoice::Copy).unwrap();
    backend.add(folder, Addition::Protection(true)).unwrap();
    assert!(backend.loadout(folder).unwrap().loadout.findings.is_empty());

    learner.instruct("Go.", Mode::Commands).unwrap();
    let (_, run) = learner.until_run(1, |run| run.answer == "Done.");
    let outputs: String = run.tool_calls.iter().map(|it| &*it.output).collect();
    assert!(
        !outputs.contains("김민준") && !outputs.contains("1234") && outputs.contains("점수"),
        "{outputs}"
    );
    assert!(run.changed.is_empty(), "{:?}", run.changed);
    let done: Vec<_> = run.tool_calls.iter().filter(|it| it.result == ToolResult::Done).collect();
    assert_eq!(done.len(), 1, "{done:?}");
    assert!(learner.screen().matches("own settings may not").count() <= 1, "{}", learner.screen());

    // A file that appears holds back even what she types into the terminal.
    learner.sandbox.write(learner.path.join("새 명단.csv"), PEOPLE);
    learner.type_instruction("Again.");
    learner.until("the hold", || learner.screen().contains("Choose…").then_some(()));
    assert_eq!((learner.runs().len(), learner.conversation().problem), (1, None));
}

#[test]
fn claude_code_is_kept_out_and_kept_from_deleting() {
    the_guard_holds(NEWEST_CLAUDE);
}

#[test]
fn codex_is_kept_out_and_kept_from_deleting() {
    the_guard_holds(NEWEST_CODEX);
}

#[test]
fn a_choice_lasts_for_more_rows_and_not_for_a_new_column_or_a_guard_that_is_gone() {
    let learner = Learner::at_work(Sandbox::without_agent(), &[("명단.csv", PEOPLE)], &[]);
    let (backend, folder, file) = (&learner.backend, learner.folder, learner.path.join("명단.csv"));
    let choose = |choice| backend.choose_privacy(folder, vec!["명단.csv".into()], choice).unwrap();
    let choice = || backend.privacy(folder).unwrap().files[0].choice;
    choose(PrivacyChoice::Show);
    fs::write(&file, format!("{PEOPLE}박지우,010-1111-2222,3\r\n")).unwrap();
    assert_eq!(choice(), Some(PrivacyChoice::Show));
    fs::write(&file, PEOPLE.replace("점수", "점수,메일").replace(",4", ",4,a@example.org"))
        .unwrap();
    assert_eq!(choice(), None);

    choose(PrivacyChoice::KeepOut);
    assert_eq!(choice(), Some(PrivacyChoice::KeepOut));
    backend.set_agent(AgentKind::Codex).unwrap();
    assert_eq!(choice(), None);
    backend.set_agent(AgentKind::Claude).unwrap();
    fs::remove_file(learner.path.join(".claude/settings.json")).unwrap();
    assert_eq!(choice(), None);
}

#[test]
fn each_addition_writes_what_it_showed_and_protection_leaves_her_own_rules() {
    for agent in AgentKind::ALL {
        let own = r#"{"permissions": {"deny": ["Bash(rm:*)"]}}"#;
        let rules = if agent == AgentKind::Claude { "CLAUDE.md" } else { "AGENTS.md" };
        let files = [(".claude/settings.json", own), (rules, "내 규칙\r\n")];
        let learner = Learner::at_work(Sandbox::without_agent(), &files, &[]);
        let (backend, folder) = (&learner.backend, learner.folder);
        backend.set_agent(agent).unwrap();
        for lesson in [2, 4, 5, 7] {
            backend.scaffold(lesson).unwrap();
            for step in backend
                .lesson(lesson)
                .unwrap()
                .steps
                .into_iter()
                .filter(|it| matches!(it.task, Task::Write(_)))
            {
                backend.place_part(lesson, step.id, true).unwrap();
            }
        }
        let parts = backend.additions(folder).unwrap().parts;
        let kinds: std::collections::BTreeSet<_> = parts.iter().map(|it| it.part).collect();
        assert_eq!(Vec::from_iter(kinds), [Part::Rules, Part::Skill, Part::Hook, Part::Subagent]);

        let skill = SkillDraft {
            name: "weekly".into(),
            description: "주간 설문: \"보고서\"를 고칠 때".into(),
            steps: "1. 읽는다.".into(),
        };
        let own_additions =
            [Addition::Rules("- 짧게.".into()), Addition::Skill(skill), Addition::Protection(true)];
        for addition in own_additions.into_iter().chain(parts.into_iter().map(Addition::Part)) {
            let before = fingerprint(&learner.path);
            let shown = backend.rewrites(folder, addition.clone()).unwrap();
            assert_eq!(fingerprint(&learner.path), before);
            backend.add(folder, addition.clone()).unwrap();
            let Entry { what: Happening::Restore { changed, .. }, span, .. } =
                backend.folder(folder, 1, String::new()).unwrap().timeline.remove(0)
            else {
                panic!("{addition:?} is not on the timeline")
            };
            let diff = |it: Change| {
                (
                    it.path.clone(),
                    backend.diff(History::Folder(folder), span.clone(), it, None).unwrap(),
                )
            };
            let mut written: Vec<_> = changed.changes.into_iter().map(diff).collect();
            written.sort_by(|a, b| a.0.cmp(&b.0));
            assert_eq!(written, shown);
            assert_eq!(backend.rewrites(folder, addition).unwrap(), []);
        }
        assert_eq!(backend.loadout(folder).unwrap().loadout.findings, []);
        assert!(
            fs::read_to_string(learner.path.join(rules))
                .unwrap()
                .starts_with("내 규칙\r\n\r\n- 짧게.\r\n")
        );

        backend.add(folder, Addition::Protection(false)).unwrap();
        let settings = fs::read_to_string(learner.path.join(".claude/settings.json")).unwrap();
        assert!(settings.contains("Bash(rm:*)") && !settings.contains("rmdir"), "{settings}");
        assert!(!backend.additions(folder).unwrap().is_protected);
    }
}

#[test]
fn one_sheets_copy_does_not_replace_anothers() {
    let files = [("명단.csv", PEOPLE), ("명단.tsv", &PEOPLE.replace(',', "\t"))];
    let learner = Learner::at_work(Sandbox::with_agent(NEWEST_CLAUDE), &files, &[]);
    let copy = |file: &str| {
        learner.backend.choose_privacy(learner.folder, vec![file.into()], PrivacyChoice::Copy)
    };
    copy("명단.csv").unwrap();
    assert!(cause(&copy("명단.tsv").unwrap_err()).contains("would have the same name"));
}

#[test]
fn protection_follows_her_to_the_other_agent_and_is_taken_off_for_both() {
    let script = "reply = [{ shell = 'rm 공문.txt' }, { say = 'Done.' }]";
    let learner = Learner::at_work(Sandbox::with_agent(NEWEST_CLAUDE), &[FILES[1]], &[script]);
    let (backend, folder) = (&learner.backend, learner.folder);
    backend.set_agent(AgentKind::Codex).unwrap();
    backend.add(folder, Addition::Protection(true)).unwrap();
    backend.set_agent(AgentKind::Claude).unwrap();

    learner.instruct("Go.", Mode::Commands).unwrap();
    let (_, run) = learner.until_run(1, |run| run.answer == "Done.");
    assert!(run.changed.is_empty() && run.denials.len() == 1, "{run:?}");

    backend.add(folder, Addition::Protection(false)).unwrap();
    backend.set_agent(AgentKind::Codex).unwrap();
    assert!(!backend.additions(folder).unwrap().is_protected);
}

#[test]
fn her_own_deny_rule_outlasts_keeping_out_and_letting_see() {
    let own = r#"{"permissions":{"deny":["Read(/명단.csv)"]}}"#;
    let files = [("명단.csv", PEOPLE), (".claude/settings.json", own)];
    let learner = Learner::at_work(Sandbox::without_agent(), &files, &[]);
    for choice in [PrivacyChoice::KeepOut, PrivacyChoice::Copy, PrivacyChoice::Show] {
        learner.backend.choose_privacy(learner.folder, vec!["명단.csv".into()], choice).unwrap();
    }
    let left = fs::read_to_string(learner.path.join(".claude/settings.json")).unwrap();
    assert_eq!(left.replace(char::is_whitespace, ""), own);
}

#[test]
fn rules_are_added_behind_a_link_but_not_outside_the_folder() {
    let learner = Learner::at_work(Sandbox::without_agent(), &[("AGENTS.md", "Old.\n")], &[]);
    let (link, outside) =
        (learner.path.join("CLAUDE.md"), learner.sandbox.write("home/rules.md", "Old.\n"));
    for (behind, expected) in
        [(learner.path.join("AGENTS.md"), "Old.\n\nNew.\n"), (outside, "Old.\n")]
    {
        std::os::unix::fs::symlink(&behind, &link).unwrap();
        let added = learner.backend.add(learner.folder, Addition::Rules("New.".into()));
        assert_eq!(added.is_ok(), expected.contains("New"), "{added:?}");
        assert_eq!(fs::read_to_string(&behind).unwrap(), expected);
        assert!(link.is_symlink());
        fs::remove_file(&link).unwrap();
    }
}
