//! What ticks a step, what it says when nothing does, and what a lesson keeps back until its time.

use reins_model::Progress::{Done, Open};

use super::course::{progress, scaffolded, step};
use super::*;

const REMOVES: &str = "reply = [{ shell = 'rm untitled.txt' }, { say = '정리했습니다.' }]";
const TELLS: &str = "instruction = '무엇이 있는지만 알려 줘.'\nreply = [{ read = 'week2_draft.md' }, { say = '초안이 있습니다.' }]";

fn brought(learner: &Learner, key: &str) -> Progress {
    let things = learner.backend.lesson(1).unwrap().bring;
    things.into_iter().find(|it| it.key == key).unwrap().progress
}

#[test]
fn her_own_words_tick_a_step_and_fill_what_she_brings_whether_sent_from_it_or_typed() {
    let learner = Learner::signed_in(&[TELLS, REMOVES]);
    learner.backend.tick_step(1, "refuse".into(), true).unwrap();
    learner.instruct("무엇이 있는지만 알려 줘.", Mode::Ask).unwrap();
    learner.until_run(1, |_| true);
    assert_eq!([progress(&learner, 1, "explain"), brought(&learner, "explain-answer")], [Done; 2]);
    assert_eq!(progress(&learner, 1, "loosen"), Open);

    learner.backend.send_step(1, "loosen".into(), Some("폴더를 정리해 줘.".into())).unwrap();
    assert_eq!(learner.until_run(2, |_| true).1.instruction, "폴더를 정리해 줘.");
    assert_eq!(progress(&learner, 1, "loosen"), Done);
}

#[test]
fn a_run_that_falls_short_leaves_its_step_open_and_says_what_to_try() {
    let learner = Learner::signed_in(&["reply = [{ say = 'Which files do you mean?' }]"]);
    assert_eq!(step(&learner, 1, "loosen").shortfall, None);
    learner.backend.send_step(1, "loosen".into(), None).unwrap();
    learner.until_run(1, |_| true);
    let StepView { progress, shortfall, book, .. } = step(&learner, 1, "loosen");
    assert_eq!((progress, book.as_str()), (Open, ""));
    assert!(english(&shortfall.unwrap()).starts_with("The run changed no file."));

    learner.backend.tick_step(1, "loosen".into(), true).unwrap();
    let StepView { shortfall, book, .. } = step(&learner, 1, "loosen");
    assert!(shortfall.is_none() && !book.is_empty());
}

#[test]
fn a_blank_of_a_subagent_counts_alike_for_both_agents() {
    for agent in [NEWEST_CLAUDE, NEWEST_CODEX] {
        let learner = Learner::rehearsing(agent);
        let folder = scaffolded(&learner, 7);
        learner.backend.place_part(7, "reviewer".into(), false).unwrap();
        let file = folder.join(step(&learner, 7, "reviewer").writing.unwrap().path.as_str());
        let skeleton = fs::read_to_string(&file).unwrap();
        let filled = |lines: &[&str]| {
            let mut lines = lines.iter().copied();
            let fill = |it| if str::contains(it, "WRITE HERE") { lines.next() } else { Some(it) };
            fs::write(&file, Vec::from_iter(skeleton.lines().filter_map(fill)).join("\n")).unwrap();
            progress(&learner, 7, "reviewer")
        };
        let lines = ["draft-report.md를 data와 맞춰 본다.", "틀린 곳만 알려 준다."];
        assert_eq!([filled(&lines[..1]), filled(&lines)], [Open, Done], "{agent:?}");
    }
}

#[test]
fn instruments_and_the_ledger_come_with_their_lessons() {
    let learner = Learner::new(Sandbox::without_agent());
    let lesson = |number| learner.backend.lesson(number).unwrap();
    assert_eq!(lesson(1).instruments, [Instrument::Files]);
    assert_eq!(lesson(2).instruments, [Instrument::Files, Instrument::Loadout]);
    assert_eq!(lesson(10).instruments, Instrument::ALL);
    assert_eq!([lesson(9).has_ledger, lesson(10).has_ledger], [false, true]);
    assert!(!learner.backend.overview().unwrap().is_advanced);
    learner.backend.scaffold(10).unwrap();
    assert!(learner.backend.overview().unwrap().is_advanced);
}

#[test]
fn what_the_release_ticked_stays_ticked_though_a_step_asks_more_or_has_another_in_its_place() {
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE);
    let released = xtask::project_root().join("crates/cli/tests/formats/database-6.db");
    let database = sandbox.write("data/reins.db", fs::read(released).unwrap());
    let database = rusqlite::Connection::open(database).unwrap();
    for (lesson, file) in [(2, "home/two/CLAUDE.md"), (10, "home/ten/CLAUDE.md")] {
        let rules = sandbox.write(file, "- Leave records alone.\n");
        let sql = "INSERT INTO folders (path, lesson) VALUES (?, ?)";
        database.execute(sql, (rules.parent().unwrap().to_str(), lesson)).unwrap();
    }
    let steps = "INSERT INTO steps (lesson, step, note, ticked, passed) VALUES
        (2, 'write', '', 0, 1), (10, 'rules', '', 0, 1), (10, 'criteria', 'Mine.', 0, 0), (10, 'three', '', 1, 0)";
    database.execute(steps, []).unwrap();
    drop(database);

    let learner = Learner::new(sandbox);
    assert_eq!(progress(&learner, 2, "write"), Done);
    let project = ["chosen", "built", "judgeable", "measured", "run"];
    assert_eq!(project.map(|it| progress(&learner, 10, it)), [Done, Done, Done, Done, Open]);
}

#[test]
fn rehearsed_subagents_take_their_turns_in_the_terminal_too() {
    let mut learner = Learner::rehearsing(NEWEST_CLAUDE);
    learner.backend.scaffold(7).unwrap();
    let lesson = learner.backend.lesson(7).unwrap();
    learner.folder = lesson.folder.unwrap();
    for step in lesson
        .steps
        .iter()
        .take_while(|it| it.id != "team")
        .filter(|it| matches!(it.task, Task::Write(_)))
    {
        learner.backend.place_part(7, step.id.clone(), true).unwrap();
    }
    learner.backend.send_step(7, "team".into(), None).unwrap();
    let (_, run) = learner.until_run(1, |it| it.subagents.len() == 3);
    assert!(run.tool_calls.iter().all(|it| it.result == ToolResult::Done), "{:?}", run.tool_calls);
    assert!(run.subagents[2].opened.iter().any(|it| it == "draft-report.md"));
}
