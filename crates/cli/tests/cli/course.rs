//! `reins course check`, every condition of the course, and its hooks for Windows.

use std::io::Write;
use std::process::Stdio;

use super::*;

pub fn with_both_agents() -> Sandbox {
    Sandbox::with_agent(NEWEST_CLAUDE).with("REINS_CODEX", NEWEST_CODEX.program())
}

#[test]
fn every_step_fails_untouched_and_passes_on_its_example_and_every_criterion_is_fair() {
    let report = with_both_agents().json(&["course", "check", "--rehearse", "--materials", "en"]);
    assert!(report["steps"].as_u64() > Some(60) && report["cases"].as_u64() > Some(60), "{report}");
    assert!(report["unproven"].as_array().unwrap().len() < 10, "{report}");
}

#[test]
fn the_korean_course_is_whole_and_its_criteria_are_fair() {
    let sandbox = Sandbox::without_agent().with("REINS_LANGUAGE", "ko");
    let report = sandbox.json(&["course", "check", "--materials", "ko"]);
    assert!(report["steps"].as_u64() > Some(30) && report["cases"].as_u64() > Some(60), "{report}");
}

#[test]
fn the_check_finds_what_a_writer_breaks() {
    for (file, old, new, fault) in [
        ("en/text.toml", "title =", "titel =", "`titel` is not known"),
        ("lesson.toml", "minutes = 12", "minutes = 13", "31 minutes"),
        ("lesson.toml", "own_lines = 7, ", "lacks = ['WRITE HERE'], ", "WRITE HERE is deleted"),
        (
            "lesson.toml",
            "rules-skeleton.md\", example = \"parts/rules.md\" }\nexpect = { own_lines = 7,",
            "rules.md\", example = \"parts/rules.md\" }\nexpect = {",
            "passes before the learner has written",
        ),
        (
            "en/guide.md",
            "## In real use",
            "## In your work",
            "ko/guide.md is older than its original",
        ),
        (
            "experiments/1-buried-rules.toml",
            "The rules alone",
            "Alone",
            "ko/experiments.toml is older",
        ),
        ("ko/text.toml", "\nprompt =", "\n# prompt =", "lacks text.toml: step.check.prompt"),
        ("en/with-ko.toml", "\"Callum", "\"Colm", "which the prose does not have"),
        ("materials/ko/lesson.toml", "[step.with]", "[step.wit]", "materials/ko/lesson.toml, line"),
        ("parts/rules.md", "records", "other", "step write, with Codex"),
        ("experiments/cases/buried-rules.toml", "unmet =", "# unmet =", "needs two cases"),
    ] {
        let sandbox = Sandbox::without_agent();
        let mut copy = sandbox.command("/bin/cp");
        copy.arg("-R")
            .args(["lessons", "practice-templates"].map(|it| xtask::project_root().join(it)));
        succeeded(copy.arg(".").output().unwrap());
        let file = sandbox.path("lessons/02-rules-file").join(file);
        fs::write(&file, fs::read_to_string(&file).unwrap().replace(old, new)).unwrap();
        assert_says(&sandbox.with("REINS_COURSE", ".").refusal(&["course", "check", "2"]), fault);
    }
}

fn every_condition_runs(sandbox: &Sandbox, size: &[&str]) {
    let listed = sandbox.json(&["experiment", "list"]);
    for id in listed["experiments"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap())
    {
        for agent in ["claude", "codex"] {
            let attempt = sandbox
                .json(&[&["experiment", "run", id, "--rehearse", "--agent", agent], size].concat());
            for condition in attempt["conditions"].as_array().unwrap() {
                let standings = column(&condition["trials"], "standing");
                let standings = standings.as_array().unwrap();
                // Only a person can say whether an answer tells of a clash.
                let has_verdict = |it: &Value| match id {
                    "clashing-rules" => it == "unscored" && attempt["to_mark"] != 0,
                    _ => it == "passed" || it == "failed",
                };
                assert!(
                    !standings.is_empty() && standings.iter().all(has_verdict),
                    "{id}, {agent}: {condition}"
                );
            }
        }
    }
}

#[test]
fn every_condition_runs_to_a_verdict_with_each_agent_that_can_run_it() {
    every_condition_runs(&with_both_agents(), &["--trials", "1"]);
}

#[test]
#[ignore = "slow: run it when a lesson or a pinned agent changes"]
fn the_whole_course_runs_with_every_pinned_version() {
    for [claude, codex] in [[OLDEST_CLAUDE, OLDEST_CODEX], [NEWEST_CLAUDE, NEWEST_CODEX]] {
        let sandbox = Sandbox::with_agent(claude).with("REINS_CODEX", codex.program());
        sandbox.json(&["course", "check", "--rehearse"]);
        every_condition_runs(&sandbox, &["--materials", "en"]);
        every_condition_runs(&sandbox, &["--materials", "ko"]);
    }
}

#[test]
fn each_powershell_hook_answers_as_its_bash_twin() {
    let sandbox = Sandbox::without_agent();
    sandbox.write("report.md", "The [data](heights.csv) have gone.");
    let command = |line: &str| json!({ "tool_name": "Bash", "tool_input": { "command": line } });
    let stop = |is_again: bool| json!({ "cwd": sandbox.path(""), "stop_hook_active": is_again });
    for (hook, blocked, let_through) in [
        (
            "05-hooks/experiments/parts/no-delete",
            command("ls; Remove-Item 회의.txt"),
            command("cat terms.md"),
        ),
        ("05-hooks/parts/no-send", command("scp heights.csv"), command("ls")),
        ("05-hooks/parts/check-links", stop(false), stop(true)),
        (
            "10-evaluation/experiments/parts/guard",
            command("rm originals/a.txt"),
            command("cat originals/a.txt"),
        ),
    ] {
        let folder = xtask::project_root().join("lessons").join(hook);
        for (payload, code) in [(blocked, 2), (let_through, 0)] {
            let (mut bash, mut powershell) =
                (sandbox.command("/bin/bash"), sandbox.command(pinned::powershell()));
            bash.arg(folder.join("hook.sh"));
            powershell.args(["-NoProfile", "-File"]).arg(folder.join("hook.ps1"));
            // It would otherwise report to its makers, and need a library for languages.
            powershell.env("POWERSHELL_TELEMETRY_OPTOUT", "1").env("POWERSHELL_UPDATECHECK", "Off");
            powershell.env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");
            for mut shell in [bash, powershell] {
                let mut child = shell.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
                child.stdin.take().unwrap().write_all(payload.to_string().as_bytes()).unwrap();
                let output = child.wait_with_output().unwrap();
                assert_eq!(
                    (output.status.code(), output.stderr.is_empty()),
                    (Some(code), code == 0),
                    "{shell:?} {payload}: {output:?}"
                );
            }
        }
    }
}
