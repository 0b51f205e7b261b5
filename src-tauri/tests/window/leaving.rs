//! Closing the window, and clicking twice.

use super::*;

async fn has_value(window: &Window, selector: &str, value: &str) {
    let script = format!("return document.querySelector({selector:?})?.value.includes({value:?})");
    window.until(value, &script).await;
}

#[tokio::test]
async fn what_was_typed_is_there_after_a_restart() {
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE);
    sandbox.write("home/논문/notes.md", "Notes.");
    let window = open(&sandbox).await;
    window.click("nav", "Rules file").await;
    window.click("header", "Practise").await;
    window.click(".step", "Make the practice folder").await;
    window.type_into(".composer textarea", "반쯤 쓴 지시").await;
    window.click(".steps", "Write").await;
    window.click(".step.open", "Start from the skeleton").await;
    window.type_into(".editor textarea", "저장하지 않은 규칙").await;
    window.click("header", "Break it").await;
    window.type_into(".start textarea", "나의 예측").await;
    window.click("nav", "More…").await;
    window.click("nav", "My experiments").await;
    window.click(".page", "Build an experiment").await;
    window.type_into(".page input", &format!("~/논문{ENTER}")).await;
    window.type_into(".job textarea", "나의 실험").await;
    // No hand gets from the last key to the × as fast as the driver does.
    let is_kept = "return __TAURI__.core.invoke('call', { request: { GetDrafts: {} } })
        .then((it) => JSON.stringify(it).includes('나의 실험'))";
    window.until("the last letter to arrive", is_kept).await;
    window.press_close();
    window.until_gone(&sandbox).await;

    let window = open(&sandbox).await;
    window.click("nav", "My experiments").await;
    has_value(&window, ".job textarea", "나의 실험").await;
    window.click("nav", "Rules file").await;
    has_value(&window, ".composer textarea", "반쯤 쓴 지시").await;
    window.click(".steps", "Write").await;
    window.click(".step.open", "Open it in the editor").await;
    has_value(&window, ".editor textarea", "저장하지 않은 규칙").await;
    window.see(".editor", "Not saved").await;
    window.click("header", "Break it").await;
    has_value(&window, ".start textarea", "나의 예측").await;
    window.close(&sandbox).await;
}

#[tokio::test]
async fn the_window_asks_before_it_ends_a_run() {
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE);
    let window = open(&sandbox).await;
    window.click("nav", "Chatbot or agent").await;
    window.click("header", "Practise").await;
    window.click(".step", "Make the practice folder").await;
    window.click(".step", "Ask the agent, and say No").await;
    window.click(".step", "Send to the agent").await;
    window.see(".xterm-rows", "Do you want to proceed?").await;
    window.press_close();
    window.see("dialog", "1 run is under way").await;
    window.photograph("closing").await;
    window.click("dialog", "Cancel").await;
    window.see(".stage", "The agent is asking you").await;

    window.press_close();
    window.see("dialog", "Stop the work").await;
    window
        .evaluate("setTimeout(() => document.querySelector('dialog .danger').click(), 200)")
        .await;
    window.until_gone(&sandbox).await;
}

#[tokio::test]
async fn a_double_click_makes_one_folder_and_an_earlier_folder_can_be_gone_back_to() {
    let sandbox = Sandbox::without_agent();
    let made = || fs::read_dir(sandbox.path("home/agent-practice")).unwrap().count();
    let window = open(&sandbox).await;
    window.click("nav", "Chatbot or agent").await;
    window.click("header", "Practise").await;
    window.click(".step", "Make the practice folder").await;
    window.see(".step.open", "Ask a chatbot").await;
    window.click(".step", "1. ").await;
    window.see(".step.open", "Make another one").await;
    window.double_click(".step.open > button:not(.bare)").await;
    window.see(".step.open", "You also have lesson1/materials").await;
    window.see(".stage", "lesson1-2").await;
    window.photograph("another-folder").await;
    window.click(".step.open", "Work there").await;
    window.see(".step.open", "You also have lesson1-2").await;
    assert_eq!(made(), 2);
    window.close(&sandbox).await;
}
