//! The ledger, from a failed run to an admitted rule and on to its retirement.

use super::*;

/// It gives the unit only when the rule has really reached it.
const MODEL: &str = "
    reply = [{ write = { path = 'mean.txt', text = '14' } }, { say = 'The mean is 14.' }]
    [[other]]
    instruction = 'Count the plants.'
    reply = [{ write = { path = 'count.txt', text = '3' } }, { say = 'There are 3.' }]
    [[other]]
    when_told = 'Give heights in cm'
    reply = [{ write = { path = 'mean.txt', text = '14 cm' } }, { say = 'The mean is 14 cm.' }]";

pub async fn caption(window: &Window, question: &str) {
    window.type_into("dialog input[name=question]", question).await;
    window.type_into("dialog textarea[name=why]", "Nobody could <b>tell</b>.").await;
    window.photograph("ledger-capture").await;
    window.click("dialog", "Keep it").await;
    window.see(".kept h2", question).await;
}

#[tokio::test]
async fn a_failed_run_becomes_a_rule_that_is_admitted_measured_again_and_retired() {
    // As far as Reins can tell these are real runs, but the model is scripted and the key made up.
    let model = ScriptedModel::start(vec![Script::parse(MODEL).unwrap()]).await.unwrap();
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE);
    let rules = sandbox.write("home/화분/CLAUDE.md", "# Rules\r\n");
    sandbox.write("home/화분/heights.csv", "height\n12\n14\n16\n");
    let sandbox = sandbox.signed_in(&model.url, &rules.with_file_name(""));
    let job = "Write the mean height to mean.txt.";
    reins(&sandbox, &["run", "home/화분", "--mode", "edit", "--prompt", job]).await;
    reins(&sandbox, &["undo", "home/화분"]).await;

    let window = open(&sandbox).await;
    window.click("nav", "Ledger").await;
    window.see(".suggested", "You undid this run.").await;
    window.photograph("ledger-empty").await;
    window.click(".suggested", "Keep it").await;
    window.see("dialog .quote", "The mean is 14.").await;
    caption(&window, "Which unit do the heights have?").await;

    window.type_into(".change [name=change]", "Give heights in cm.").await;
    window.type_into(".helps [name=job]", job).await;
    window.choose(".helps .draft select", "A text has").await;
    window.type_into(".helps [name=In]", "mean.txt").await;
    window.type_into(".helps .draft textarea", "cm").await;
    window.type_into(".helps [aria-label='Short title']", "Unit given").await;
    window.type_into(".stays-out [name=job]", "Count the plants.").await;
    window.type_into(".stays-out .blanks input", "count.txt").await;
    // A form that is left half-way is there to come back to.
    window.click("nav", "Ledger").await;
    window.tick(".ledger .link").await;
    window.click(".forecast", "Lock the proposal").await;
    window.see(".toast", "the job that the change was written from").await;
    window.click(".toast", "OK").await;
    window.type_into(".helps [name=job]", " Leave out the shortest.").await;
    window.scroll_to(".change").await;
    window.photograph("ledger-proposal").await;
    window.click(".forecast", "Lock the proposal").await;

    window.see(".evidence-of", "16 trials").await;
    window.click(".decision", "Admit it").await;
    window.see(".toast", "has not been measured").await;
    window.click(".toast", "OK").await;
    window.click(".evidence-of", "Measure it").await;
    window
        .see(
            ".evidence-of",
            "Better with it 4 of 4 with it, 0 of 4 without: +100 points (+15 to +100)",
        )
        .await;
    window.see(".evidence-of", "Brier score of 0.09").await;
    assert_eq!(fs::read_to_string(&rules).unwrap(), "# Rules\r\n");
    window.click(".decision", "Admit it").await;
    window.see(".decision", "The folder was changed").await;
    assert_eq!(fs::read_to_string(&rules).unwrap(), "# Rules\r\n- Give heights in cm.\r\n");

    // The folder has the rule now, and the trials without it must not.
    window.click("nav", "Ledger").await;
    window
        .see(".ledger tr", "Admitted Nobody could <b>tell</b>. Unit given: 0 of 1 Better with it")
        .await;
    window.photograph("ledger-table").await;
    window.click(".ledger", "Measure again").await;
    window.see(".ledger", "Measuring…").await;
    window.tick(".ledger .link").await;
    window
        .until(
            "two measurements",
            "return document.querySelectorAll('.evidence-of .whisker').length == 2",
        )
        .await;
    window.see(".evidence-of", "4 of 4 with it, 0 of 4 without").await;
    window.photograph("ledger-entry").await;
    window.type_into("input[name=reason]", "The file has a unit column now.").await;
    window.click(".decision", "Retire it").await;
    window.see(".decision", "Retired The file has a unit column now.").await;
    assert_eq!(fs::read_to_string(&rules).unwrap(), "# Rules\r\n");

    window.click("nav", "My folders").await;
    window.click(".page", "Work here").await;
    window.see(".timeline", "Ledger entry 1 was retired").await;
    window.click(".run", "Keep in the ledger").await;
    caption(&window, "Is it clear?").await;
    window.type_into(".change [name=change]", "Give all heights in cm!").await;
    window.see(".precedent", "Retired The file has a unit column now.").await;
    window.close(&sandbox).await;
}
