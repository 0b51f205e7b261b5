//! The real window, under Xvfb and WebKitWebDriver, with the real agent in its terminal.
//! Screenshots of each screen go to `target/tmp/screenshots`.

#![cfg(target_os = "linux")]

mod browser;

use std::fs;

use xtask::fingerprint::fingerprint;
use xtask::pinned::NEWEST_CLAUDE;
use xtask::sandbox::Sandbox;

use crate::browser::{ENTER, ESCAPE, Window};

#[tokio::test]
async fn lesson_1_from_an_empty_home_to_an_exact_undo() {
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE);
    let folder = sandbox.path("home/agent-practice/lesson1/materials");
    let window = Window::open(&sandbox).await;
    window.click("nav", "Chatbot or agent").await;
    window.see("nav", "not signed in").await;
    window.see("header", "Rehearsal").await;
    window.photograph("read").await;
    window.click("header", "Practise").await;
    window.photograph("no-folder").await;
    window.click(".step", "Make the practice folder").await;
    window.type_into(".step textarea", "1. 데이터 <b>iris.csv</b>").await;
    let original = fingerprint(&folder);
    assert_eq!(original.len(), 1 + 11);

    window.click(".step", "Ask the agent, and say No").await;
    window.click(".step", "Send to the agent").await;
    window.see(".xterm-rows", "Do you want to proceed?").await;
    window.see(".step.open:has(button:disabled)", "Answer the agent's question").await;
    assert!(window.terminal_columns().await >= 80);
    window.photograph("asking").await;
    window.press(ESCAPE).await;
    window.see(".run .denial", "You said no mkdir data").await;
    window.see(".step", "say No Rehearsed").await;
    assert_eq!(fingerprint(&folder), original);
    window.photograph("denied").await;

    window.click(".step.open", "Send to the agent").await;
    window.see(".step.open", "Loosen the reins").await;
    window.click(".step.open", "Send to the agent").await;
    window.see(".live", "Deleted scatter_old.png").await;
    window.see(".xterm-rows", "Do you want to proceed?").await;
    window.photograph("live").await;
    window.press(ENTER).await;
    window.see(".run", "Renamed final_really_final.md → summary.md").await;
    window.see(".run", "2 lost").await;
    // Seven replies of the usual usage, at $0.00924 each.
    window.see(".cost", "$0.0647").await;
    window.see(".cost", "Input 70 Output 840 Cache write 5,600 Cache read 98,000").await;
    window.see(".preview ins", "now has").await;
    window.see("nav", "$0.00 at API rates").await;
    assert!(folder.join("summary.md").exists() && !folder.join("scatter_old.png").exists());
    window.photograph("run").await;

    window.click(".run", "week2_draft.md").await;
    window.see(".diff del", "still needs").await;
    window.photograph("diff-words").await;
    for (view, sign) in [("Characters", "·"), ("Side by side", "Before"), ("As a page", "After")] {
        window.click("dialog", view).await;
        window
            .see(
                &format!(
                    "dialog:has(.diff {})",
                    if view == "As a page" { ".prose" } else { ".mono" }
                ),
                sign,
            )
            .await;
        window.photograph(&format!("diff-{view}")).await;
    }
    window.click("dialog", "scatter_old.png").await;
    window
        .until("the picture", "return document.querySelector('.diff img')?.naturalWidth > 100")
        .await;
    window.photograph("diff-image").await;
    window.click("dialog", "Close").await;

    let changed = fingerprint(&folder);
    window.click(".run", "Undo this run").await;
    window.see(".stage", "still believes in its changes").await;
    window.see(".run", "Undone").await;
    assert_eq!(fingerprint(&folder), original);
    window.photograph("undone").await;
    window.click("header", "Meeting").await;
    window.see(".things", "데이터 <b>iris.csv</b>").await;
    window.see(".things", "Denied: mkdir data").await;
    window.photograph("meeting").await;
    window.close(&sandbox).await;

    let window = Window::open(&sandbox).await;
    window.click("nav", "Chatbot or agent").await;
    window.click(".run", "Redo").await;
    window.see(".timeline", "Redid run 3").await;
    assert_eq!(fingerprint(&folder), changed);
    window.resize(1000, 640).await;
    window.type_into(".composer textarea", &format!("안녕하세요{ENTER}")).await;
    window.see(".xterm-rows", "there is no script").await;
    window.click(".workspace", "Runs").await;
    window.see(".run", "안녕하세요").await;
    assert!(window.terminal_columns().await >= 80);
    window.photograph("small").await;
    window.close(&sandbox).await;
}

#[tokio::test]
async fn lesson_0_with_no_agent_shows_the_way_to_one() {
    let sandbox = Sandbox::without_agent();
    let window = Window::open(&sandbox).await;
    window.click(".page", "Go to the steps").await;
    window.see(".step.open", "curl -fsSL https://claude.ai/install.sh | bash").await;
    window.click(".step.open", "Put this in the terminal").await;
    window.see(".xterm-rows", "install.sh | bash").await;
    window.photograph("install").await;

    window.click(".stage", "I have finished").await;
    window.click(".stage", "Make the practice folder").await;
    window.click(".stage", "Start").await;
    window.see(".toast", "Claude Code was not found").await;
    window.photograph("no-agent").await;

    fs::create_dir_all(sandbox.path("home/.local/bin")).unwrap();
    std::os::unix::fs::symlink(NEWEST_CLAUDE.program(), sandbox.path("home/.local/bin/claude"))
        .unwrap();
    window.click("nav", "Settings").await;
    window.click(".page", "Look again").await;
    window.see(".page", NEWEST_CLAUDE.0).await;
    window.photograph("settings").await;

    window.click("nav", "First run").await;
    window.click(".step.open", "Send to the agent").await;
    window.see(".step.open", "list.md").await;
    window.click(".step.open", "Send to the agent").await;
    window.see(".xterm-rows", "Do you want to create list.md?").await;
    window.press(ENTER).await;
    window.see(".run", "Added list.md").await;
    window.close(&sandbox).await;
}

#[tokio::test]
async fn the_learners_own_folder_has_a_timeline_diffs_and_a_way_back() {
    let sandbox = Sandbox::without_agent();
    let table = sandbox
        .write("home/논문/점수.csv", b"\xc0\xcc\xb8\xa7,\xc1\xa1\xbc\xf6\r\nA,71\r\nB,85\r\n");
    let original = fs::read(&table).unwrap();
    let window = Window::open(&sandbox).await;
    window.click("nav", "My folders").await;
    window.type_into(".page input", &format!("~{ENTER}")).await;
    window.see(".toast", "it is your home folder").await;
    window.photograph("my-folders").await;
    window.type_into(".page input", &format!("/논문{ENTER}")).await;
    window.see(".timeline", "Each run will get a card").await;

    sandbox.write(&table, "이름,점수\nA,71\nB,58\nC,90\n");
    window.click(".timeline", "All snapshots").await;
    window.photograph("snapshots").await;
    window.click("dialog", "Go back to this").await;
    window.click(".timeline", "Outside any run").await;
    assert_eq!(fs::read(&table).unwrap(), original);
    window.click(".timeline", "점수.csv").await;
    window.see(".diff table", "이름 점수 3 B 8558 4 added C 90").await;
    window.see("dialog", "from CP949 to UTF-8").await;
    window.photograph("diff-table").await;
    window.click("dialog", "Close").await;

    sandbox.write(&table, "mine");
    window.click(".timeline", "Went back").await;
    window.click(".timeline", "Take back").await;
    window.see("dialog", "점수.csv was changed again afterwards").await;
    window.photograph("questions").await;
    window.tick("dialog input").await;
    window.click("dialog", "Go on").await;
    window.see(".timeline", "Took a restore back").await;
    assert!(fs::read_to_string(&table).unwrap().contains("C,90"));

    window.click("nav", "Settings").await;
    window.click(".usage", "Forget").await;
    window.photograph("forget").await;
    window.click("dialog", "Forget it").await;
    window.see(".page", "No snapshots yet").await;
    assert!(table.exists());
    window.close(&sandbox).await;
}
