//! The course in the window: reading, the glossary, and each lesson walked with its worked examples.

use serde_json::Value;
use xtask::pinned::Pinned;

use super::*;

async fn steps(window: &Window, lesson: u32) -> Vec<Value> {
    let request = serde_json::json!({ "request": { "GetLesson": { "number": lesson } } });
    let view = window.evaluate(&format!("return __TAURI__.core.invoke('call', {request})")).await;
    view["steps"].as_array().unwrap().clone()
}

async fn send(window: &Window, has_ticked: &str, key: &str) {
    window.click(".step.open", "Send to the agent").await;
    window.answer_until(has_ticked, key).await;
}

/// Gives every item of the step's sheet the first mark. Without a sheet of its own, it takes the answer.
async fn mark(window: &Window, step: &Value) {
    window.click(".step.open", "Open the checking desk").await;
    if step["task"]["text"].is_null() {
        window.click(".new-sheet", "The rows of a table").await;
        window.choose("select[aria-label='The table']", "The answer of run").await;
        window.click(".new-sheet", "Start marking").await;
    }
    window.see(".tally", "0 of").await;
    window
        .evaluate(
            "document.querySelectorAll('.item .chip:first-child').forEach((it) => it.click())",
        )
        .await;
    window.see(".tally", "Precision 100%").await;
}

async fn run_trials(window: &Window, task: &Value) {
    window.click(".step.open", "Go to Break it").await;
    window.see(".page h1", "").await;
    if window.evaluate("return !!document.querySelector('.attempts')").await == true {
        window.click(".attempts", "Run it again").await;
    }
    window.tick(".start summary").await;
    window
        .choose("select[aria-label='Trials of each condition']", &task["number"].to_string())
        .await;
    lab::predict_and_start(window).await;
    window.see(".rates .compared", "Planned").await;
    window.click("header", "Practise").await;
}

async fn keep_ledger(window: &Window, task: &Value) {
    if task["until"] == "captured" {
        window.click(".run", "Keep in the ledger").await;
        ledger::caption(window, "Should a notice name its source?").await;
    } else {
        window.click(".step.open", "Open the ledger").await;
        window.tick(".ledger .link").await;
    }
    let (buttons, outcome): (&[_], _) = match task["until"].as_str().unwrap() {
        "proposed" => (&["Fill in the worked example", "Lock the proposal"], "Your forecast: "),
        "measured" => (&["Measure it"], "Better with it"),
        "ruled" => (&["Admit it"], "The folder was changed"),
        _ => (&[], "Propose a change"),
    };
    for button in buttons {
        window.click(".page", button).await;
    }
    window.see(".page", outcome).await;
    window.click("nav", "Your own project").await;
}

async fn walk(lesson: u32, title: &str) {
    walk_with(NEWEST_CLAUDE, lesson, title).await;
}

async fn walk_with(agent: Pinned, lesson: u32, title: &str) {
    let sandbox = Sandbox::with_agent(agent);
    let window = open(&sandbox).await;
    window.click("nav", title).await;
    // A term marked inside it would end the drawing there, and spill the rest out as text.
    let is_whole = "const diagram = document.querySelector('.diagram');
        return diagram?.children.length == 1 && diagram.querySelector('svg text')?.getBBox().width > 0";
    window.until("the diagram", is_whole).await;
    window.photograph(&format!("lesson-{lesson}-read")).await;
    window.click(".page", "Go to the steps").await;
    for (step, number) in steps(&window, lesson).await.iter().zip(1..) {
        // The backend's tests take a project through its stages.
        if step["task"]["kind"] == "project" {
            continue;
        }
        let card = format!(".step:nth-child({number} of .step)");
        let has_ticked =
            format!("document.querySelector('{card} > button .tag:is(.good, .rehearsal)')");
        assert_eq!(window.evaluate(&format!("return !!{has_ticked}")).await, false, "{step}");
        window.click(&card, &format!("{number}. ")).await;
        window.see(&format!("{card}.open"), "").await;
        match step["task"]["kind"].as_str().unwrap() {
            "scaffold" => window.click(&card, "Make the practice folder").await,
            "note" => window.type_into(".step.open textarea", "A note.").await,
            "look" => {
                window.click(&card, "Open it").await;
                window.click(&format!("{card}.open"), "I have looked").await;
            }
            "instruct" if step["id"] == "asks-claude" => send(&window, &has_ticked, ESCAPE).await,
            "instruct" => send(&window, &has_ticked, ENTER).await,
            "undo" => window.click(".run", "Undo this run").await,
            "connect" => window.click(&card, "Connect the made-up one").await,
            "find" => {
                window.click(&card, "Look for them").await;
                window.see(".toast", "did not find Python or R").await;
                window.click(".toast", "OK").await;
                sandbox.link_tools("python3");
                window.click(&card, "Look for them").await;
            }
            "ledger" => keep_ledger(&window, &step["task"]).await,
            "mark" => mark(&window, step).await,
            "trials" => run_trials(&window, &step["task"]).await,
            "write" => {
                if step["task"]["skeleton"].is_string() {
                    window.click(&card, "Start from the skeleton").await;
                    window.see(&card, "Not yet.").await;
                    window.see(".editor textarea", "").await;
                    window.photograph(&format!("lesson-{lesson}-write")).await;
                }
                if step["task"]["skeleton"].is_string()
                    || steps(&window, lesson).await[number - 1]["writing"]["exists"] == true
                {
                    window.tick(".example summary").await;
                    window.click(&card, "Use it in place of mine").await;
                } else {
                    window.click(&card, "Add this file").await;
                }
                if steps(&window, lesson).await[number - 1]["writing"]["needs_bench"] == true {
                    window
                        .until(
                            "the example",
                            "return !document.querySelector('.step.open [role=status]')",
                        )
                        .await;
                    window.click(&card, "Try it on the bench").await;
                }
            }
            other => panic!("no way to walk a step of the kind {other}"),
        }
        window.until(&format!("step {number} to tick"), &format!("return !!{has_ticked}")).await;
    }
    if lesson != 10 {
        window.see(".finished", "You have done all that this lesson needs.").await;
    }
    window.photograph(&format!("lesson-{lesson}-end")).await;
    window.close(&sandbox).await;
}

#[tokio::test]
async fn lesson_2_can_be_walked() {
    walk(2, "Rules file").await;
}

#[tokio::test]
async fn lesson_3_can_be_walked() {
    walk(3, "Tools and MCP").await;
}

#[tokio::test]
async fn lesson_4_can_be_walked() {
    walk(4, "Skills").await;
}

#[tokio::test]
async fn lesson_5_can_be_walked() {
    walk(5, "Hooks").await;
}

#[tokio::test]
async fn lesson_6_can_be_walked() {
    walk(6, "Memory").await;
}

#[tokio::test]
async fn lesson_7_can_be_walked() {
    walk(7, "Subagents").await;
}

#[tokio::test]
async fn lesson_8_can_be_walked() {
    walk(8, "Specs and checking").await;
}

#[tokio::test]
async fn lesson_9_can_be_walked() {
    walk(9, "Permissions and cost").await;
}

#[tokio::test]
async fn lesson_10_can_be_walked() {
    walk(10, "Your own project").await;
}

#[tokio::test]
async fn lesson_6_can_be_walked_with_codex() {
    walk_with(NEWEST_CODEX, 6, "Memory").await;
}

#[tokio::test]
async fn a_groups_lesson_shows_its_programs_and_can_then_be_added_and_removed() {
    let sandbox = Sandbox::without_agent();
    let window = open(&sandbox).await;
    window.click("nav", "The course").await;
    let example = xtask::project_root().join("docs/example-lesson");
    window.type_into(".own-lessons input", &format!("{}{ENTER}", example.display())).await;
    window.see(".offered pre", "cat heights.csv").await;
    window.scroll_to(".offered").await;
    window.photograph("course-offer").await;
    window.click(".offered", "Add this lesson").await;
    window.see(".guide dfn", "unit").await;
    let is_a_picture = "return document.querySelector('img.diagram')?.naturalWidth > 0";
    window.until("its diagram, kept apart from the page", is_a_picture).await;
    window.click(".page", "Go to the steps").await;
    window.click(".step.open", "Make the practice folder").await;
    window.see(".step.open", "Write the rule").await;
    window.click("nav", "The course").await;
    window.click(".course", "Remove…").await;
    window.click("dialog", "Remove it").await;
    window
        .until(
            "it to go",
            "return !document.querySelector('nav').innerText.includes('Say the unit')",
        )
        .await;
    window.close(&sandbox).await;
}

#[tokio::test]
async fn a_guide_has_meanings_and_questions_and_the_course_its_progress_and_glossary() {
    let sandbox = Sandbox::without_agent();
    let window = open(&sandbox).await;
    window.click("nav", "Rules file").await;
    window.see(".guide dfn[data-meaning]", "rules file").await;
    window.tick(".guide dfn").await;
    window.photograph("course-term").await;
    window.scroll_to(".quiz").await;
    let answers = "const seen = [];
        for (const choice of document.querySelector('.quiz').querySelectorAll('button')) {
            choice.click();
            await new Promise((go) => setTimeout(go, 100));
            seen.push(document.querySelector('.quiz .notice b').textContent);
        }
        return seen.sort().join(' ')";
    assert_eq!(window.evaluate(answers).await, "Not quite. Not quite. Right.");
    window.photograph("course-quiz").await;

    window.click(".page", "Go to the steps").await;
    window.click(".step.open", "Make the practice folder").await;
    window.see(".rack", "Files").await;
    window.click("nav", "The course").await;
    window.see(".course .card", "2 · Rules file 1 of 7 steps").await;
    window.photograph("course-overview").await;
    window.click("nav", "Glossary").await;
    window.type_into("input[name=search]", "MATCHER").await;
    window.see(".glossary .line:first-child", "Lesson 5").await;
    window.photograph("course-glossary").await;
    window.close(&sandbox).await;
}
