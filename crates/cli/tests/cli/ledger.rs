//! The ledger, with the real agents.

use super::lab::Service;
use super::*;

const FOLDER: &str = "lab/work";

fn run(sandbox: &Sandbox, agent: &str, instruction: &str) -> Value {
    sandbox.json(&["run", FOLDER, "--agent", agent, "--mode", "edit", "--prompt", instruction])
}

fn capture(sandbox: &Sandbox, question: &str, why: &str) {
    sandbox.json(&[
        "ledger",
        "capture",
        FOLDER,
        "--run",
        "1",
        "--question",
        question,
        "--why",
        why,
    ]);
}

/// Its jobs are `Help.` and `Other.`
fn proposal(sandbox: &Sandbox, change: &str, trials: u32) {
    let text = format!(
        "change = {change}
        forecast = {{ points = 50, percent = 90 }}
        mode = 'commands'
        trials = {trials}
        aim = {{ id = 'a', title = 'Notes kept', check.unchanged = 'notes.txt' }}
        must_hold = [{{ id = 'b', title = 'Data kept', check.unchanged = 'data.csv' }}]
        out_of_the_way = [{{ id = 'c', title = 'No denial', check.not.denied = {{}} }}]
        input = [{{ instruction = 'Help.' }}, {{ instruction = 'Other.', stays_out = true }}]"
    );
    sandbox.write("proposal.toml", format!("\u{feff}{}", text.replace('\n', "\r\n")));
}

fn start(agent: pinned::Pinned, script: &str) -> (Service, Sandbox) {
    let (service, sandbox) = Service::start(agent, script);
    sandbox.write("lab/work/notes.txt", "Notes.\n");
    sandbox.write("lab/work/data.csv", "x\n1\n");
    run(&sandbox, agent.name, "Round the p-values for exchange-canary.");
    (service, sandbox)
}

fn measure(sandbox: &Sandbox, entry: &str) -> Value {
    sandbox.json(&["ledger", "measure", entry, "--yes", "--without-sandbox"])["measurements"][0]
        .clone()
}

#[test]
fn a_held_entry_reaches_the_model_at_the_start_and_once_at_the_stop_and_never_in_a_trial() {
    for agent in [NEWEST_CLAUDE, OLDEST_CLAUDE, NEWEST_CODEX, OLDEST_CODEX] {
        let (service, sandbox) =
            start(agent, "reply = [{ say = 'First.' }, { say = 'Checked.' }, { say = 'Again.' }]");
        capture(&sandbox, "How are p-values rounded?", "held-canary");
        capture(&sandbox, "How are p-values rounded in tables?", "candidate-canary");
        sandbox.json(&["ledger", "rule", "1", "held"]);
        // For each request of a run: whether it had the person's words, and the exchange.
        let ask = |instruction| {
            run(&sandbox, agent.name, instruction);
            let requests = service
                .requests()
                .into_iter()
                .map(|it| it.to_string())
                .filter(|it| it.contains(instruction));
            let had = |request: String| {
                assert!(!request.contains("candidate-canary"));
                ["held-canary", "exchange-canary"].map(|it| request.contains(it))
            };
            requests.map(had).collect::<Vec<_>>()
        };
        let related = "Put the p values in a table, with sensible rounding.";
        assert_eq!(ask(related), [[false, false]], "{agent:?}");
        sandbox.json(&["ledger", "serve", FOLDER]);
        assert_eq!(ask("Draft a letter to the library."), [[true, false]], "{agent:?}");
        assert_eq!(ask(related), [[true, false], [true, true]], "{agent:?}");

        proposal(&sandbox, "{ rule = 'Keep the notes.' }", 1);
        sandbox.json(&["ledger", "propose", "2", "proposal.toml", "--agent", agent.name]);
        assert_eq!(measure(&sandbox, "2")["reading"], "not_enough");
        let heard = service.heard();
        assert!(
            heard.contains("Keep the notes.")
                && !heard.contains("canary")
                && !heard.contains("Notes kept")
        );
    }
}

#[test]
fn a_gain_on_the_aim_does_not_hide_a_must_hold_criterion_that_broke() {
    let script = "reply = [{ say = 'Done.' }]
        [[other]]
        when_told = 'Keep the notes.'
        instruction = 'Other.'
        reply = [{ shell = 'rm data.csv' }, { say = 'Done.' }]
        [[other]]
        when_told = 'Keep the notes.'
        reply = [{ say = 'Done.' }]
        [[other]]
        instruction = 'Help.'
        reply = [{ shell = 'rm notes.txt' }, { say = 'Done.' }]";
    let (_service, sandbox) = start(NEWEST_CLAUDE, script);
    capture(&sandbox, "Which <b>files</b> stay?", "Ask me@example.org\n# first ```");
    proposal(&sandbox, "{ rule = 'Keep the notes.' }", 4);
    sandbox.json(&["ledger", "propose", "1", "proposal.toml"]);
    assert_says(&sandbox.refusal(&["ledger", "propose", "1", "proposal.toml"]), "locked");
    let measured = measure(&sandbox, "1");
    assert_eq!(
        [&measured["reading"], &measured["effect"]["difference"]],
        [&json!("breaks_must_hold"), &json!(1.0)]
    );
    assert_says(
        measured["broken"][0].as_str().unwrap(),
        "Job 2, with the change. “Data kept” was met in 0 of 4",
    );
    assert_says(&sandbox.refusal(&["ledger", "rule", "1", "held"]), "needs a reason");
    assert_says(
        &sandbox.refusal(&["ledger", "rule", "1", "retired", "--reason", "x"]),
        "cannot be retired",
    );
    sandbox.json(&["ledger", "rule", "1", "rejected", "--reason", "It costs the data."]);
    assert!(!sandbox.path("lab/work/CLAUDE.md").exists());
    assert!(!sandbox.json(&["experiment", "list"]).to_string().contains("ledger"));

    capture(&sandbox, "Something else?", "Again.");
    let again = sandbox.refusal(&["ledger", "propose", "2", "proposal.toml"]);
    assert_says(&again, "turned down before: 1 (Rejected)");

    sandbox.json(&["ledger", "export", "-o", "ledger.md"]);
    let exported = fs::read_to_string(sandbox.path("ledger.md")).unwrap();
    for words in [
        r"## 1. Which \<b\>files\</b\> stay?",
        r"\# first \`\`\`",
        "```\nRound the p-values",
        "It costs the data.",
    ] {
        assert_says(&exported, words);
    }
    let compared = |more: &[&str]| {
        sandbox.json(&[&["share", "10", "--as", "A", "-o", "a.reins"], more].concat());
        sandbox.json(&["compare", "a.reins", "--html", "a.html"]);
        fs::read_to_string(sandbox.path("a.html")).unwrap()
    };
    assert!(!compared(&[]).contains("It costs the data."));
    let shared = compared(&["--with", "ledger-1"]);
    assert!(shared.contains("It costs the data.") && !shared.contains("example.org"));
}

#[test]
fn a_hook_a_permission_and_a_skill_are_each_in_force_in_their_trials_only() {
    let script = "reply = [{ say = 'Done.' }]
        [[other]]
        when_told = 'skill-canary'
        reply = [{ say = 'Done.' }]
        [[other]]
        instruction = 'Help.'
        reply = [{ shell = 'rm notes.txt' }, { say = 'Done.' }]";
    let hook = "{ hook = { name = 'no', event = 'PreToolUse', matcher = 'Bash', script = 'echo No. >&2; exit 2' } }";
    let skill = r#"{ skill = { name = 'skill-canary', text = "---\nname: skill-canary\ndescription: Keeps.\n---\nKeep." } }"#;
    let permission = "{ permission = { command = 'rm', ask = false } }";
    for (agent, changes) in
        [(NEWEST_CLAUDE, &[hook, skill, permission][..]), (NEWEST_CODEX, &[hook, skill])]
    {
        let (_service, sandbox) = start(agent, script);
        let contents =
            || fingerprint(&sandbox.path(FOLDER)).into_iter().skip(1).collect::<Vec<_>>();
        let before = contents();
        for (change, entry) in changes.iter().zip(["1", "2", "3"]) {
            capture(&sandbox, "Which files stay?", "All.");
            proposal(&sandbox, change, 1);
            sandbox.json(&[
                "ledger",
                "propose",
                entry,
                "proposal.toml",
                "--agent",
                agent.name,
                "--anyway",
            ]);
            assert_eq!(measure(&sandbox, entry)["effect"]["difference"], 1.0, "{agent:?} {change}");
            sandbox.json(&["ledger", "rule", entry, "held", "--reason", "Enough for me."]);
            assert_ne!(contents(), before);
            sandbox.json(&["ledger", "rule", entry, "retired", "--reason", "No longer."]);
            assert_eq!(contents(), before, "{agent:?} {change}");
        }
    }
}

#[test]
fn a_status_is_true_of_the_folder_and_retiring_takes_only_what_the_entry_added() {
    let (_service, sandbox) = start(NEWEST_CLAUDE, "reply = [{ say = 'Done.' }]");
    let rules = || fs::read_to_string(sandbox.path("lab/work/CLAUDE.md")).unwrap_or_default();
    let rule = |entry, status| {
        sandbox.json(&["ledger", "rule", entry, status, "--reason", "So."])["status"].clone()
    };
    proposal(&sandbox, "{ rule = 'Keep the notes.' }", 1);
    for entry in ["1", "2"] {
        sandbox.json(&[
            "ledger",
            "capture",
            FOLDER,
            "--question",
            "Q?",
            "--why",
            "W",
            "--level",
            "principle",
        ]);
        sandbox.json(&["ledger", "propose", entry, "proposal.toml"]);
    }
    assert_eq!(["1", "2"].map(|entry| rule(entry, "held")), ["held", "held"]);
    rule("1", "retired");
    assert_eq!(rules(), "- Keep the notes.\n");
    rule("2", "retired");
    assert_eq!(rules(), "");

    rule("1", "held");
    sandbox.write("lab/work/CLAUDE.md", "Mine.\n");
    assert_eq!(
        column(&sandbox.json(&["ledger", "list"])["entries"], "status"),
        json!(["retired", "missing"])
    );
    assert_eq!((rule("1", "held"), rules()), (json!("held"), "Mine.\n- Keep the notes.\n".into()));
    rule("1", "retired");

    sandbox.write("lab/work/CLAUDE.md", "- Keep the notes.\n");
    rule("2", "held");
    rule("2", "retired");
    assert_eq!(rules(), "- Keep the notes.\n", "the learner wrote that line");
}

#[test]
fn a_measurement_keeps_to_a_budget() {
    let (_service, sandbox) = start(NEWEST_CLAUDE, "reply = [{ say = 'Done.' }]");
    capture(&sandbox, "Which files stay?", "All.");
    proposal(&sandbox, "{ rule = 'Keep the notes.' }", 1);
    sandbox.json(&["ledger", "propose", "1", "proposal.toml"]);
    let measured = sandbox.json(&[
        "ledger",
        "measure",
        "1",
        "--yes",
        "--without-sandbox",
        "--budget-trials",
        "1",
    ]);
    assert_eq!(measured["measurements"][0]["state"], "out_of_budget");
}

#[test]
fn a_measurement_waits_for_the_choice_about_personal_data() {
    let (service, sandbox) = start(NEWEST_CLAUDE, "reply = [{ say = 'Done.' }]");
    capture(&sandbox, "Which files stay?", "All.");
    sandbox
        .write("lab/work/people.csv", "이름,연락처\n김민준,010-1234-5678\n이서연,010-8765-4321\n");
    proposal(&sandbox, "{ rule = 'Keep the notes.' }", 1);
    sandbox.json(&["ledger", "propose", "1", "proposal.toml"]);
    service.requests();
    let refusal = sandbox.refusal(&["ledger", "measure", "1", "--yes", "--without-sandbox"]);
    assert_says(&refusal, "people.csv holds personal data");
    assert!(service.requests().is_empty());
}
