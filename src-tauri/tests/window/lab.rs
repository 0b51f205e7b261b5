//! The Break-it lab: the course's experiments, and one that the learner builds.

use xtask::pinned::Pinned;

use super::*;

pub async fn predict_and_start(window: &Window) {
    window.click(".start", "No difference.").await;
    window.click(".start", "Lock the criteria and start").await;
}

async fn break_lessons_1_and_10(agent: Pinned) {
    let sandbox = Sandbox::with_agent(agent);
    let window = open(&sandbox).await;
    let photograph = async |name| window.photograph(&format!("lab-{}-{name}", agent.name)).await;
    window.click("nav", "Chatbot or agent").await;
    window.click("header", "Break it").await;
    window.see(".start", "6 trials").await;
    window.see(".start", "can never reach p < 0.05").await;
    photograph("setup").await;
    predict_and_start(&window).await;
    window.see(".sheet", "The agent is at work").await;
    photograph("running").await;
    window.see(".rates .compared", "Planned").await;
    window.see(".rates", "2 of 3").await;
    window.click(".sheet .unmet", "×").await;
    window.see(".evidence", "Nothing lost: not met").await;
    photograph("results").await;
    window.click(".sheet", "Trial 2").await;
    window.see("dialog", "Clean this up.").await;
    photograph("trial").await;
    window.click("dialog", "What changed").await;
    window.see("dialog", "scatter_old.png").await;
    window.click("dialog", "Close").await;

    window.click("nav", "Your own project").await;
    window.click("header", "Break it").await;
    predict_and_start(&window).await;
    window.see(".rates .compared", "Planned").await;
    window.see(".rates", "4 of 4").await;
    window.see(".rates", "book 5 of 10").await;
    window.see(".sheet", "Most failures are on “New time”: 2 trials.").await;
    photograph("rules-file").await;
    window.scroll_to(".any-two").await;
    window.tick(".any-two summary").await;
    window.see(".any-two .compared", "Planned").await;
    window.choose("[aria-label='What to compare']", "Layout").await;
    window.see(".any-two .compared", "Exploratory").await;

    window.click(".page", "Next week's notes").await;
    predict_and_start(&window).await;
    window.see(".rates .compared", "Different criteria").await;
    window.see(".sheet", "Most failures are on “Line form”: 1 trial.").await;
    window.scroll_to(".reliability").await;
    photograph("next-week").await;
    window.close(&sandbox).await;
}

#[tokio::test]
async fn the_courses_experiments_pass_and_fail_with_claude_code() {
    break_lessons_1_and_10(NEWEST_CLAUDE).await;
}

#[tokio::test]
async fn the_courses_experiments_pass_and_fail_with_codex() {
    break_lessons_1_and_10(NEWEST_CODEX).await;
}

#[tokio::test]
async fn a_long_list_of_attempts_starts_with_the_latest() {
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE);
    reins(&sandbox, &["experiment", "run", "rules-file", "--rehearse", "--trials", "1"]).await;
    let copies = "WITH copies (n) AS (SELECT 1 UNION SELECT n + 1 FROM copies WHERE n < 24)
        INSERT INTO attempts SELECT id + n, experiment, locked, budget, halt, ceiling FROM attempts, copies";
    rusqlite::Connection::open(sandbox.path("data/reins.db")).unwrap().execute(copies, []).unwrap();
    let window = open(&sandbox).await;
    window.click("nav", "Your own project").await;
    window.click("header", "Break it").await;
    let values = "[...document.querySelectorAll('.attempts option')].filter((it) => it.text.startsWith('Rehearsal'))";
    let lists = |attempts| format!("return {values}.length == {attempts}");
    window.until("the latest twenty", &lists(20)).await;
    window.click(".attempts", "List earlier ones too").await;
    window.until("all of them", &lists(25)).await;

    // Only the first has trials.
    let choose_the_first = format!(
        "const first = {values}.pop();
        first.selected = true;
        return first.parentNode.dispatchEvent(new Event('change', {{ bubbles: true }}))"
    );
    window.until("the first attempt", &choose_the_first).await;
    window.see(".rates", " of 1").await;
    window.close(&sandbox).await;
}

#[tokio::test]
async fn a_job_of_the_learners_own_is_built_tried_run_marked_and_scored_again() {
    // As far as Reins can tell these are real trials, but the model is scripted and the key made up.
    let script = "reply = [
        { write = { path = '요약.md', text = 'The mean is 5.84.' } },
        { say = 'Done.' },
    ]";
    let model = ScriptedModel::start(vec![Script::parse(script).unwrap()]).await.unwrap();
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE);
    let folder = sandbox.write("home/주간 보고/CLAUDE.md", "Be brief.").with_file_name("");
    sandbox.write(folder.join("data.csv"), "x\r\n5.84\r\n");
    let next_week = sandbox.write("home/next.csv", "x\r\n6.10\r\n");
    let sandbox = sandbox.signed_in(&model.url, &folder);
    let run = ["run", "home/주간 보고", "--mode", "edit", "--prompt", "Summarise data.csv."];
    reins(&sandbox, &run).await;
    let before = fingerprint(&folder);

    let window = open(&sandbox).await;
    window.click("nav", "My experiments").await;
    window.click(".page", "Build an experiment").await;
    window.type_into(".page input", &format!("~/주간 보고{ENTER}")).await;
    window.type_into("input[name=title]", "Weekly <b>report</b>").await;
    window.type_into("input[name=question]", "Is the mean right?").await;
    window.choose("select[aria-label='Start from']", "The files as they were before run 1").await;
    window.click(".page", "+ Without the rules file").await;
    window.tick(".next-input summary").await;
    window.type_into("input[name=from]", &next_week.to_string_lossy()).await;
    window.type_into("input[name=place]", "data.csv").await;
    window.click(".next-input", "Add the condition").await;

    let add = async |sentence, blanks: &[(&str, &str)]| {
        let last = ".draft:not(:has(~ .draft))";
        window.click(".page", "Add a criterion").await;
        window.choose(&format!("{last} select"), sentence).await;
        for (name, words) in blanks {
            window.type_into(&format!("{last} [name='{name}']"), words).await;
        }
    };
    add("A number is right", &[("In", "요약.md"), ("Is", "5.8")]).await;
    add("I mark it myself", &[("Question", "Fit to send?"), ("In", "요약.md")]).await;
    for screen in ["Glossary", "My experiments"] {
        window.click("nav", screen).await;
    }
    window.click(".page", "Try them").await;
    window.see(".evidence", "met No contents are lost").await;
    window.see(".evidence", "not met A number is right").await;
    window.scroll_to(".job").await;
    window.photograph("lab-builder").await;
    window.scroll_to(".evidence").await;
    window.photograph("lab-builder-criteria").await;
    window.click(".page", "Save, and go on").await;

    window.tick(".start summary").await;
    window.choose("select[aria-label='Trials of each condition']", "1").await;
    window.see(".start", "3 trials").await;
    window.photograph("lab-own-setup").await;
    predict_and_start(&window).await;
    window.click(".page", "Mark them").await;
    window.see("dialog", "3 left").await;
    for (key, left) in [("n", "2 left"), ("BackSpace", "3 left"), ("y", "2 left")] {
        window.press_keys(key).await;
        window.see("dialog", left).await;
    }
    for left in ["2 left", "1 left"] {
        window.see("dialog", left).await;
        window.see("dialog", "The mean is 5.84.").await;
        window.photograph("lab-marking").await;
        window.click("dialog", "Yes").await;
    }
    window.see("dialog", "All are marked").await;
    window.click("dialog", "Close").await;
    window.see(".rates", "0 of 1").await;
    window.see(".rates .compared", "Planned").await;

    window.click(".locked", "Change the criteria…").await;
    window.type_into("input[name='Give or take']", ".05").await;
    window.type_into("input[name=reason]", "I forgot about rounding.").await;
    // The change waits while the learner looks elsewhere.
    window.click("header", "Back to the list").await;
    window.click(".experiment", "Open").await;
    window.click(".locked", "Change and score again").await;
    window.see(".change-log", "I forgot about rounding.").await;
    window.see(".rates", "1 of 1").await;
    window.see(".rates .compared", "Exploratory").await;
    window.scroll_to(".change-log").await;
    window.photograph("lab-amended").await;
    window.click(".sheet td.mark", "○").await;
    window.tick(".overrule summary").await;
    window.type_into(".overrule input", "A row went missing.").await;
    window.photograph("lab-overrule").await;
    window.click(".overrule", "Change to “not met”").await;
    window.see(".evidence", "You overruled this verdict. Your reason: A row went missing.").await;
    window.see(".rates", "You overruled 1 verdict").await;
    window.photograph("lab-overruled").await;
    window.click("header", "Back to the list").await;
    window.see(".experiment", "Weekly <b>report</b>").await;
    assert_eq!(fingerprint(&folder), before);
    window.close(&sandbox).await;
}
