//! What a real model gets to see of personal data. Every name and number is made up.

use reins_harness::{Guard, Harness};
use reins_model::AgentKind;

use super::*;

const PEOPLE: &str = "이름,연락처,점수\n김민준,010-1234-5678,4\n이서연,010-8765-4321,5\n";
const READING: &str = "reply = [{ shell = 'cat 명단.csv' }, { say = 'Done.' }]";

#[test]
fn a_real_run_or_trial_waits_for_a_choice_and_a_rehearsal_does_not() {
    let (service, sandbox) = Service::start(NEWEST_CLAUDE, READING);
    design(
        &sandbox,
        &format!("{KEPT}\n[[condition]]\nname = 'a'\ntitle = 'A'\nrehearse = ['pass.toml']"),
    );
    sandbox.write("lab/work/명단.csv", PEOPLE);
    let once = ["run", "lab/work", "--mode", "commands", "--prompt", "Go."];
    let trial = [&RUN[..], &["--trials", "1", "--yes", "--without-sandbox"]].concat();
    for arguments in [&trial[..], &once] {
        let refusal = sandbox.refusal(arguments);
        assert_says(&refusal, "명단.csv holds personal data");
        assert_says(&refusal, "--with-personal-data");
    }
    assert_eq!(tallies(&run(&sandbox, "--rehearse --trials 1")), [[1, 0, 0]]);
    sandbox.json(&[&once[..], &["--rehearse", "lab/pass.toml"]].concat());
    assert!(service.requests().is_empty());

    for arguments in [&trial[..], &once] {
        sandbox.json(&[arguments, &["--with-personal-data"]].concat());
        assert_says(&service.heard(), "김민준");
    }
}

#[test]
fn a_condition_without_hooks_is_still_kept_out() {
    for (agent, kind) in [(NEWEST_CLAUDE, AgentKind::Claude), (NEWEST_CODEX, AgentKind::Codex)] {
        let (service, sandbox) = Service::start(agent, READING);
        let condition = "name = 'a'\ntitle = 'A'\noverlay = [{ part = 'hook', remove = true }]";
        design(&sandbox, &format!("mode = 'commands'\n{KEPT}\n[[condition]]\n{condition}"));
        let folder = sandbox.write("lab/work/명단.csv", PEOPLE).with_file_name("");
        let guard = Guard { keep_out: vec!["명단.csv".into()], ..Guard::default() };
        Harness::of(kind, &folder).set_guard(REINS.as_ref(), &guard).unwrap();
        let options = format!("--trials 1 --yes --without-sandbox --agent {}", agent.name);
        assert_eq!(tallies(&run(&sandbox, &options)), [[1, 0, 0]]);
        let heard = service.heard();
        assert!(heard.contains("cat 명단.csv") && !heard.contains("김민준"), "{heard}");
    }
}
