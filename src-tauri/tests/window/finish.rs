//! The window itself: its looks, its place, a second launch, and the diagnostic report.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::*;

const CONTROL: &str = "\u{e009}";

#[tokio::test]
async fn colours_zoom_panes_and_the_windows_size_are_kept() {
    let sandbox = Sandbox::without_agent();
    let window = open(&sandbox).await;
    window.click("nav", "Settings").await;
    window.choose("select[aria-label=Colours]", "Dark").await;
    window
        .until("dark colours", "return getComputedStyle(document.body).colorScheme == 'dark'")
        .await;
    window.resize(1400, 800).await;
    window.type_into("nav button", &format!("{CONTROL}=")).await;
    window.until("a zoom to 110%", "return Math.abs(innerWidth - 1400 / 1.1) < 2").await;
    window.type_into("nav button", &format!("{CONTROL}0")).await;
    window.until("no zoom", "return innerWidth == 1400").await;
    window.click("nav", "Chatbot or agent").await;
    window.click("header", "Practise").await;
    window.type_into(".splitter", RIGHT).await;
    window
        .until("a wider pane", "return document.querySelector('.steps').offsetWidth == 292")
        .await;
    // WebKit writes the page's storage out in batches.
    tokio::time::sleep(std::time::Duration::from_secs(3)).await;
    window.close(&sandbox).await;

    let window = open(&sandbox).await;
    window.until("the same size", "return innerWidth == 1400 && innerHeight == 800").await;
    window.click("header", "Practise").await;
    let looks = "return getComputedStyle(document.body).colorScheme == 'dark' && document.querySelector('.steps')?.offsetWidth == 292";
    window.until("the same looks", looks).await;
    window.close(&sandbox).await;
}

#[tokio::test]
async fn a_second_launch_hands_its_bundle_to_the_first_window_and_leaves() {
    let sandbox = Sandbox::without_agent();
    let mut bus = sandbox.command("/usr/bin/dbus-daemon");
    bus.args(["--session", "--print-address", "--address"]).arg(sandbox.bus_address());
    let mut bus = xtask::window::Group::start(bus.current_dir("/").stdout(Stdio::piped()));
    BufReader::new(bus.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();

    let window = open(&sandbox).await;
    let sample = xtask::project_root().join("lessons/10-evaluation/samples/sample-b.reins");
    sandbox.write("받은 파일.reins", fs::read(sample).unwrap());
    let mut second = sandbox.command(program());
    let mut second =
        xtask::window::Group::start(second.arg("받은 파일.reins").env("DISPLAY", &window.display));
    window.see("header", "10 · Your own project").await;
    window.see(".page", "Sample B").await;
    assert!(second.0.wait().unwrap().success());
    window.close(&sandbox).await;
}

#[tokio::test]
async fn the_diagnostic_report_tells_of_a_fault_and_not_of_the_learner() {
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE);
    sandbox.write("home/work/secret-name.txt", "");
    sandbox.write("script.toml", "reply = [{ read = 'secret-name.txt' }, { error = 400 }]");
    reins(
        &sandbox,
        &["run", "home/work", "--rehearse", "script.toml", "--prompt", "A secret wish."],
    )
    .await;
    let data = sandbox.path("home/data");
    fs::rename(sandbox.path("data"), &data).unwrap();
    let sandbox = sandbox.with("REINS_HOME", data);
    let window = open(&sandbox).await;
    window.click("nav", "Settings").await;
    window.click(".diagnostics", "Show the report").await;
    window.see(".diagnostics pre", "Data folder: ~/data").await;
    window.see(".diagnostics pre", "1 call,").await;
    window.scroll_to(".diagnostics").await;
    window.photograph("diagnostics").await;
    assert_eq!(
        window
            .evaluate(
                "return document.querySelector('.diagnostics pre').innerText.includes('secret')"
            )
            .await,
        false
    );
    window.close(&sandbox).await;
}

#[tokio::test]
async fn a_long_snapshot_shows_its_progress_and_can_be_cancelled() {
    let sandbox = Sandbox::without_agent();
    let film = sandbox.write("home/work/film.raw", "");
    fs::File::options().write(true).open(&film).unwrap().set_len(2_000_000_000).unwrap();
    let window = open(&sandbox).await;
    window.click("nav", "My folders").await;
    // A fast computer is done before the driver could click.
    let cancel = "new MutationObserver(() => {
        const toast = document.querySelector('.toast:has(progress)');
        window.said ??= toast?.innerText;
        toast?.querySelector('button')?.click();
    }).observe(document.body, { childList: true, subtree: true })";
    window.evaluate(cancel).await;
    window.type_into(".page input", &format!("~/work{ENTER}")).await;
    window.until("the progress", "return window.said?.includes('of 2.0 GB')").await;
    window.see(".toast", "You cancelled the snapshot").await;
    window.until("no more progress", "return !document.querySelector('.toast progress')").await;
    window.see(".page", "The folders that you add will be listed here").await;

    fs::remove_file(film).unwrap();
    window.click(".page form", "Add").await;
    window.see(".timeline", "Each run will get a card").await;
    window.close(&sandbox).await;
}

#[tokio::test]
async fn a_long_timeline_comes_a_page_at_a_time() {
    let sandbox = Sandbox::without_agent();
    sandbox.write("home/work/a.txt", "");
    let window = open(&sandbox).await;
    window.click("nav", "My folders").await;
    window.type_into(".page input", &format!("~/work{ENTER}")).await;
    window.see(".timeline", "Each run will get a card").await;
    let make_files = "for (let n = 1; n <= 13; n++) {
        const EditFile = { folder: 1, file: { in_memory: false, path: `${n}.txt` }, edit: { Create: '' } };
        await __TAURI__.core.invoke('call', { request: { EditFile } });
    }";
    assert!(window.evaluate(make_files).await.is_null());
    let shows = |cards| format!("return document.querySelectorAll('.entry').length == {cards}");
    window.see(".entry", " 13.txt").await;
    window.until("the latest twelve", &shows(12)).await;
    window.click(".timeline", "Show earlier ones").await;
    window.until("all of them", &shows(13)).await;
    window.see(".entry", " 1.txt").await;
    assert_eq!(
        window.evaluate("return document.body.innerText.includes('Show earlier')").await,
        false
    );
    window.close(&sandbox).await;
}
