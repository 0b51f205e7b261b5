//! The real window, under Xvfb and WebKitWebDriver, with the real agent in its terminal.
//! Screenshots of each screen go to `target/screenshots`.

#![cfg(target_os = "linux")]

mod chore;
mod course;
mod documents;
mod finish;
mod group;
mod instruments;
mod korean;
mod lab;
mod leaving;
mod ledger;
mod lesson_0;
mod lesson_1;
mod meeting;
mod subscriber;

use std::fs;
use std::path::{Path, PathBuf};

use reins_rehearsal::{Script, ScriptedModel};
use xtask::fingerprint::fingerprint;
use xtask::pinned::{NEWEST_CLAUDE, NEWEST_CODEX};
use xtask::sandbox::Sandbox;
use xtask::window::{BACKSPACE, END, ENTER, ESCAPE, F6, RIGHT, Window};

/// `REINS_WINDOW` names an installed one to test instead.
fn program() -> PathBuf {
    std::env::var_os("REINS_WINDOW").unwrap_or(env!("CARGO_BIN_EXE_reins-window").into()).into()
}

async fn open(sandbox: &Sandbox) -> Window {
    Window::open(&program(), sandbox).await
}

/// Off the test's thread, which may be serving the scripted model.
async fn reins(sandbox: &Sandbox, arguments: &[&str]) {
    let mut command = sandbox.command(program().with_file_name("reins"));
    command.args(arguments);
    let output = tokio::task::spawn_blocking(move || command.output()).await.unwrap().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[tokio::test]
async fn lesson_1_from_an_empty_home_to_an_exact_undo() {
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE);
    let folder = sandbox.path("home/agent-practice/lesson1/materials");
    let window = open(&sandbox).await;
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
    window.see(".stage", "the agent does not know that").await;
    window.see(".run", "Undone").await;
    assert_eq!(fingerprint(&folder), original);
    window.photograph("undone").await;
    window.click("header", "Meeting").await;
    window.see(".brought", "데이터 <b>iris.csv</b>").await;
    window.see(".brought", "Denied: mkdir data").await;
    window.photograph("meeting").await;
    window.close(&sandbox).await;

    let window = open(&sandbox).await;
    window.click("nav", "Chatbot or agent").await;
    window.click(".run", "Redo").await;
    window.see(".timeline", "Redid run 3").await;
    assert_eq!(fingerprint(&folder), changed);
    window.click(".run.quiet", "Run 1").await;
    window.see(".run .denial", "You said no mkdir data").await;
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
async fn the_learners_own_folder_has_a_timeline_diffs_and_a_way_back() {
    let sandbox = Sandbox::without_agent();
    let table = sandbox
        .write("home/논문/점수.csv", b"\xc0\xcc\xb8\xa7,\xc1\xa1\xbc\xf6\r\nA,71\r\nB,85\r\n");
    let original = fs::read(&table).unwrap();
    let window = open(&sandbox).await;
    window.click("nav", "My folders").await;
    window.type_into(".page input", &format!("~{ENTER}")).await;
    window.see(".toast", "It is your home folder").await;
    window.photograph("my-folders").await;
    window.type_into(".page input", &format!("/논문{ENTER}")).await;
    window.see(".timeline", "Each run will get a card").await;

    sandbox.write(&table, "이름,점수\nA,71\nB,58\nC,90\n");
    window.click(".timeline", "Outside any run").await;
    // The card stays open while she works on.
    sandbox.write("home/논문/메모.txt", "later");
    window.see(".between", "메모.txt").await;
    window.click(".timeline", "All snapshots").await;
    window.see("dialog", "Saved by itself").await;
    window.photograph("snapshots").await;
    window.click("dialog .snapshot:last-child", "Go back to this").await;
    window.see(".timeline", "Went back").await;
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
    window.click(".usage", "Free space…").await;
    window.choose("dialog select", "Everything but the latest").await;
    window.see("dialog", "snapshots would go").await;
    window.photograph("free-space").await;
    window.click("dialog", "Clear them").await;
    window.see(".usage", "1 snapshot").await;
    window.click(".usage", "Forget").await;
    window.photograph("forget").await;
    window.click("dialog", "Forget it").await;
    window.see(".page", "No snapshots yet").await;
    assert!(table.exists());
    window.close(&sandbox).await;
}

#[tokio::test]
async fn codex_works_in_the_same_lesson_and_lives_on_behind_other_screens() {
    let sandbox = Sandbox::with_agent(NEWEST_CODEX);
    let window = open(&sandbox).await;
    window.see("nav", "Codex not signed in").await;
    window.click("nav", "Chatbot or agent").await;
    window.click("header", "Practise").await;
    window.click(".step", "Make the practice folder").await;
    window.see(".workspace", "All snapshots").await;
    window.see(".step.open", "Ask a chatbot").await;
    window.click(".step", "Ask the agent, and say No").await;
    window.click(".step", "Send to the agent").await;
    window.see(".live", "Now mkdir data").await;
    window.see(".xterm-rows", "Would you like to run").await;
    window.photograph("codex-asking").await;

    window.click("nav", "Spending").await;
    window.see(".page", "No real runs yet").await;
    window.click("nav", "Settings").await;
    window.choose("select[aria-label*=terminal]", "14 px").await;
    window.click("nav", "Chatbot or agent").await;
    window.see(".xterm-rows", "Would you like to run").await;
    window
        .until(
            "larger text",
            "return getComputedStyle(document.querySelector('.xterm-rows')).fontSize == '14px'",
        )
        .await;
    window.press(ESCAPE).await;
    window.see(".run .denial", "You said no mkdir data").await;
    window.see(".cost", "$0.0185").await;
    window.click(".run", "See the whole run").await;
    window.see(".lanes", "Read cat 'week2_draft.md'").await;
    window.see(".in-full", "from the price table").await;
    window.photograph("codex-run").await;
    window.close(&sandbox).await;
}

#[tokio::test]
async fn spending_adds_up_real_runs_and_an_imported_log_opens_with_a_lane_for_its_subagent() {
    let script = "[[reply]]
        read = 'notes.md'
        [[reply]]
        delegate = { task = 'Review the notes' }
        usage = { input = 10, output = 120, cache_write = 3000, cache_read = 15000 }
        [[reply]]
        shell = 'rm notes.md'
        usage = { input = 10, output = 120, cache_write = 2000, cache_read = 18000 }
        [[reply]]
        say = 'The notes are **fine**.'
        usage = { input = 10, output = 120, cache_write = 500, cache_read = 20000 }
        [[subagent]]
        instruction = 'Review the notes'
        reply = [{ read = 'notes.md' }, { shell = 'ls' }, { say = 'Fine.' }]";
    // As far as Reins can tell this is a real run, but the model is scripted and the key made up.
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE);
    sandbox.write("home/work/notes.md", "Notes.");
    let model = ScriptedModel::start(vec![Script::parse(script).unwrap()]).await.unwrap();
    let sandbox =
        sandbox.with("ANTHROPIC_API_KEY", "sk-made-up").with("ANTHROPIC_BASE_URL", &model.url);
    reins(&sandbox, &["run", "home/work", "--prompt", "Check my notes."]).await;

    let window = open(&sandbox).await;
    window.click("nav", "Spending").await;
    window.see(".sums", "claude-opus-5-6 1 118,610 $0.0824").await;
    window.see(".page", "you are billed").await;
    let log = fs::read_dir(sandbox.path("data/logs"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path()
        .join("stream.jsonl");
    let import = serde_json::json!({ "request": { "ImportLogs": { "paths": [log] } } });
    assert!(
        window.evaluate(&format!("return __TAURI__.core.invoke('call', {import})")).await.is_null()
    );
    window.see(".import", "$0.0824").await;
    window.photograph("spending").await;
    window.click(".import", "Open").await;
    window.see(".lanes", "Claude Code general-purpose").await;
    window.see(".in-full", "Nobody to ask rm notes.md").await;
    window.photograph("whole-run").await;
    window.close(&sandbox).await;
}
