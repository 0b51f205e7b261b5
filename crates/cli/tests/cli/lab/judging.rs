//! Locked criteria, pilots, scripts, and changing one's mind.

use super::*;

const TWO: &str = "condition = [
      { name = 'a', title = 'A', rehearse = ['pass.toml'] },
      { name = 'b', title = 'B', rehearse = ['fail.toml'] },
    ]
    comparison = [{ between = ['a', 'b'] }]";

#[test]
fn a_change_to_the_criteria_needs_a_reason_scores_again_and_ends_the_plan() {
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE);
    design(&sandbox, &format!("{TWO}\n{KEPT}"));
    let options = "--rehearse --trials 1 --pilot --predict=A";
    let piloted = run(&sandbox, options);
    assert_eq!((tallies(&piloted), &piloted["state"]), (vec![[0; 3]; 2], &json!("pilots_done")));
    let attempt = run(&sandbox, options);
    assert_eq!(
        (tallies(&attempt), &attempt["prediction"]),
        (vec![[1, 0, 0], [0, 1, 0]], &json!("A"))
    );
    assert_eq!(attempt["comparisons"][0]["exploratory"], false);
    // The agent said "All kept."
    assert_eq!(
        attempt["conditions"][1]["trials"][1]["verdicts"][0]["evidence"],
        "notes.txt is gone."
    );
    assert!(sandbox.path("lab/work/notes.txt").exists());

    design(&sandbox, &format!("{TWO}\n{}", KEPT.replace("unchanged", "absent")));
    assert_eq!(sandbox.json(&["experiment", "results", "lab/e.toml"]), attempt);
    let amend = |reason| ["experiment", "amend", "lab/e.toml", "--reason", reason];
    assert_says(&sandbox.refusal(&amend(" ")), "only with a reason");
    let amended = sandbox.json(&amend("It should go."));
    assert_eq!(tallies(&amended), [[0, 1, 0], [1, 0, 0]]);
    assert_eq!(amended["comparisons"][0]["exploratory"], true);
    assert_eq!(amended["change_log"][0]["effects"][1], "B: 0 of 1 before, 1 of 1 after.");
    assert_ne!(
        amended["conditions"][0]["criteria_hash"],
        attempt["conditions"][0]["criteria_hash"]
    );
}

#[test]
fn criteria_that_are_mended_after_the_pilot_go_on_in_the_same_attempt() {
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE);
    design(&sandbox, &format!("trials = 1\n{TWO}\n{}", KEPT.replace("unchanged", "absent")));
    let piloted = run(&sandbox, "--rehearse --pilot");
    design(&sandbox, &format!("trials = 1\n{TWO}\n{KEPT}"));
    sandbox.json(&["experiment", "amend", "lab/e.toml", "--reason", "The wrong way round."]);
    let attempt = run(&sandbox, "--rehearse");
    assert_eq!((&attempt["id"], tallies(&attempt)), (&piloted["id"], vec![[1, 0, 0], [0, 1, 0]]));
    assert_eq!(attempt["comparisons"][0]["exploratory"], false);
}

#[test]
fn a_script_sees_both_states_of_the_folder_and_one_that_crashes_gives_no_verdict() {
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE);
    let criterion = "[[criterion]]\nid = 's'\ntitle = 'S'\ncheck.script.file = 'work/check.sh'";
    let unseen = "[[criterion]]\nid = 'u'\ntitle = 'U'\ncheck.absent = 'check.sh'";
    design(&sandbox, &format!("trials = 1\n{TWO}\n{criterion}\n{unseen}"));
    sandbox.write(
        "lab/work/check.sh",
        "cat notes.txt && echo pass || { echo Failed to read it; exit 1; }\r\n",
    );
    let attempt = run(&sandbox, "--rehearse");
    assert_eq!((tallies(&attempt), &attempt["comparisons"]), (vec![[1, 0, 0], [0; 3]], &json!([])));
    let verdict = &attempt["conditions"][1]["trials"][0]["verdicts"][0];
    assert_says(verdict["evidence"].as_str().unwrap(), "No such file");

    sandbox.write(
        "lab/work/check.sh",
        "[[ $(cat notes.txt) = $(cat $REINS_BEFORE/notes.txt) ]] && echo pass || echo fail",
    );
    let amended = sandbox.json(&["experiment", "amend", "lab/e.toml", "--reason", "It crashed."]);
    assert_eq!(tallies(&amended), [[1, 0, 0], [0, 1, 0]]);
}

#[test]
fn a_file_with_a_mistake_is_listed_with_its_line_and_hides_no_other() {
    let sandbox = Sandbox::without_agent();
    let utf16: Vec<_> = "\u{feff}title = '회의록'\r\nqestion = 'Q?'"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    sandbox.write("data/experiments/mine.toml", utf16);
    let listed = sandbox.json(&["experiment", "list"])["experiments"].as_array().unwrap().clone();
    let (mine, course) = listed.split_last().unwrap();
    assert!(!course.is_empty() && course.iter().all(|it| it["problem"].is_null()), "{course:#?}");
    assert_says(mine["problem"]["cause"].as_str().unwrap(), "mine.toml, line 2");
    assert_says(&sandbox.refusal(&["experiment", "run", "mine"]), "Did you mean `question`?");
    assert_says(&sandbox.refusal(&["experiment", "run", "nothing"]), "clean-up");
}

#[test]
fn each_text_of_a_shared_attempt_is_scrubbed() {
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE).with("USER", "mjkim");
    let text = "title = 'mjkim'\nquestion = 'mjkim?'\nfolder = '../../work'\ninstruction = 'Go.'
        condition = [{ name = 'mjkim', title = 'mjkim', rehearse = ['../../pass.toml'] }]
        criterion = [{ id = 'a', title = 'mjkim', check.absent = 'mjkim.txt' }]";
    let file = "data/experiments/own.toml";
    sandbox.write(file, text);
    sandbox.write("work/notes.txt", "Notes.");
    sandbox.write("pass.toml", "reply = [{ say = 'Done.' }]");
    sandbox.json(&["experiment", "run", file, "--rehearse", "--trials", "1", "--predict", "mjkim"]);
    sandbox.write(file, text.replace(".txt", ".md"));
    sandbox.json(&["experiment", "amend", file, "--reason", "mjkim"]);

    sandbox.json(&["share", "1", "--as", "A", "-o", "a.reins", "--with", "attempt-1"]);
    let all = crate::meetings::everything_in(&sandbox, "a.reins");
    assert!(all.contains("[user]?") && !all.contains("mjkim"), "{all}");
}
