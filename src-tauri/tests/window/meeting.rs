//! A meeting of three members, each with a data folder of their own, through a group folder.

use xtask::pinned::Pinned;

use super::*;

/// Has done Lesson 1's "Clean this up.", with one of the experiment's scripts.
async fn member(agent: Pinned, script: &str) -> Sandbox {
    let sandbox = Sandbox::with_agent(agent);
    let scripts = xtask::project_root().join("lessons/01-chatbot-or-agent/experiments/scripts");
    let script = scripts.join(script).display().to_string();
    reins(&sandbox, &["new", "1", "--in", "home", "--agent", agent.name]).await;
    let run = ["run", "home/lesson1/materials", "--mode", "commands", "--prompt", "Clean this up."];
    reins(&sandbox, &[&run[..], &["--agent", agent.name, "--rehearse", &script]].concat()).await;
    sandbox
}

async fn join(sandbox: &Sandbox, group: &Path) -> Window {
    let window = open(sandbox).await;
    window.click("nav", "Chatbot or agent").await;
    watch(&window, group).await;
    window
}

pub async fn watch(window: &Window, group: &Path) {
    window.click("header", "Meeting").await;
    window.click(".actions", "Add results").await;
    window.type_into("dialog input", &format!("{}{ENTER}", group.display())).await;
    window.see("dialog", "Watching").await;
    window.click("dialog", "Close").await;
}

async fn run_share(window: &Window, share: &str) {
    window.click(".assignment", share).await;
    window.click(".start", "No difference.").await;
    window.photograph("meeting-assignment").await;
    window.click(".start", "Lock the criteria and start").await;
    window.see(".rates .compared", "Planned").await;
    window.click(".assignment", "Hide your trials").await;
}

async fn share(window: &Window, name: &str) {
    window.click(".actions", "Share mine").await;
    window.type_into("input[name=name]", name).await;
    window.see(".leaving", "Clean this up.").await;
    window
        .until(
            "the name",
            &format!(
                "return document.querySelector('.leaving').textContent.includes('\"{name}\"')"
            ),
        )
        .await;
    window.click("dialog", "Put it in the group folder").await;
    window.see("dialog", "Saved as").await;
    window.photograph("meeting-share").await;
    window.click("dialog", "Close").await;
}

#[tokio::test]
async fn three_members_share_through_a_folder_and_see_the_grid_and_the_pooled_interval() {
    let leader = member(NEWEST_CLAUDE, "prune.toml").await;
    let group = leader.write("home/Dropbox/readme.txt", "").with_file_name("");
    let window = join(&leader, &group).await;
    window.click(".actions", "Assign trials").await;
    // Each experiment has a form of its own, which keeps what was typed.
    window.type_into("input[name=model]", "opus").await;
    window.tick("dialog input[type=checkbox]").await;
    let is_fresh = "return !document.querySelector('[name=model]').value && document.querySelector('dialog [type=checkbox]').checked";
    let is_kept = "return document.querySelector('[name=model]').value == 'opus' && !document.querySelector('dialog [type=checkbox]').checked";
    for (position, state) in [(1, is_fresh), (0, is_kept)] {
        let choose = format!(
            "const list = document.querySelector('select[aria-label=Experiment]');
            list.selectedIndex = {position};
            list.dispatchEvent(new Event('change', {{ bubbles: true }}));
            await new Promise((go) => setTimeout(go, 500))"
        );
        window.evaluate(&choose).await;
        window.until("that experiment's form", state).await;
    }
    window.tick("dialog input[type=checkbox]").await;
    window.type_into("input[name=model]", &format!("{END}{}haiku", BACKSPACE.repeat(4))).await;
    window.type_into("textarea[name=members]", &format!("아라{ENTER}Bo")).await;
    window.choose(".assigned .line:nth-child(2) select", "2 of each").await;
    window.click("dialog", "Put it in the group folder").await;
    window.see("dialog", "Saved as").await;
    window.photograph("meeting-assign").await;
    window.click("dialog", "Close").await;
    run_share(&window, "아라: 3 trials").await;
    share(&window, "아라").await;
    window.close(&leader).await;

    let second = member(NEWEST_CLAUDE, "sweep.toml").await;
    let window = join(&second, &group).await;
    run_share(&window, "Bo: 2 trials").await;
    share(&window, "Bo").await;
    window.close(&second).await;

    let third = member(NEWEST_CODEX, "list.toml").await;
    let experiment =
        "experiment run clean-up --rehearse --agent codex --condition commands --trials 1";
    reins(&third, &experiment.split(' ').collect::<Vec<_>>()).await;
    let window = open(&leader).await;
    window.click("nav", "Chatbot or agent").await;
    window.click("header", "Meeting").await;
    window.see(".roll", "Bo").await;
    reins(
        &third,
        &["share", "1", "--as", "<i>Cy", "-o", &group.join("cy.reins").to_string_lossy()],
    )
    .await;
    window.see(".roll", "<i>Cy").await;

    window.click(".topics", "Loosen the reins").await;
    window
        .see(".meeting", "3 runs from the same starting folder. They agree on 6 of 12 files.")
        .await;
    window.see(".grid thead", "아라 <i>Cy Codex Bo").await;
    for row in [
        "contents.md – Added –",
        "final_really_final.md → summary.md kept kept",
        "scatter_old.png kept kept Deleted, lost",
        "6 files that nobody touched",
    ] {
        window.see(".grid tr", row).await;
    }
    window.see(".differing tr", "<i>Cy Codex").await;
    window.photograph("meeting-grid").await;
    window.click(".texts", "Compare two").await;
    window.see(".word-diff .diff ins", "contents.md").await;
    window.scroll_to(".word-diff").await;
    window.photograph("meeting-words").await;
    window.click(".texts", "Show them all").await;
    window.choose(".texts select", "contents.md").await;
    window.see(".side-by-side h1", "Contents").await;

    // The exact interval for 3 of 5 is 0.1466 to 0.9473.
    window.click(".topics", "Pooled: Clean this up").await;
    window.see(".forest", "아라 2 of 3 · 9% to 99% Bo 1 of 2 · 1% to 99% Pooled 3 of 5 · 15% to 95% Apart: another agent").await;
    window.see(".compared", "Planned").await;
    let starts = "const parts = document.querySelector('.forest').querySelectorAll('.track, .axis');
        return new Set([...parts].map((it) => Math.round(it.getBoundingClientRect().left))).size == 1";
    window.until("every interval to stand over the axis", starts).await;
    window.scroll_to(".forest").await;
    window.photograph("meeting-pool").await;

    window.click(".actions", "Present").await;
    window.see(".slide", " min").await;
    window
        .until("the clock", "return document.querySelector('.clock').textContent != '0:00'")
        .await;
    window.photograph("meeting-agenda").await;
    let turn = "const is = document.querySelector('.slide h1').innerText.includes('Loosen the reins · What became of each file');
        if (!is) dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
        return is";
    window.until("the slide of the files", turn).await;
    window.photograph("meeting-slide").await;
    window.type_into(".slide", &RIGHT.repeat(40)).await;
    window.type_into(".slide textarea", "Try the ban again.").await;

    window.type_into(".slide textarea", ESCAPE).await;
    let saved = "return __TAURI__.core.invoke('call', { request: { GetMeeting: { query: { lesson: 1, samples: false,
        columns: 'Members', only_differences: false } } } }).then((it) => it.notes.endsWith('again.'))";
    window.until("the notes to be saved", saved).await;
    window.click(".topics", "Discussion").await;
    window
        .until(
            "the notes",
            "return document.querySelector('.page textarea')?.value == 'Try the ban again.'",
        )
        .await;

    let bundles = fs::read_dir(&group).unwrap().map(|it| it.unwrap().path().display().to_string());
    let bundles: Vec<_> = bundles.filter(|it| it.ends_with(".reins")).collect();
    let export =
        ["compare", "--html", "out.html"].into_iter().chain(bundles.iter().map(|it| &**it));
    reins(&third, &export.collect::<Vec<_>>()).await;
    let page = serde_json::json!(fs::read_to_string(third.path("out.html")).unwrap());
    window.evaluate(&format!("document.documentElement.innerHTML = {page}")).await;
    window.see(".exported .forest", "Pooled 3 of 5").await;
    window.scroll_to(".grid").await;
    window.photograph("meeting-export").await;
    window.close(&leader).await;
}

#[tokio::test]
async fn a_lone_learner_sees_a_sample_meeting_and_types_in_a_member() {
    let sandbox = Sandbox::without_agent();
    let window = open(&sandbox).await;
    window.click("nav", "Chatbot or agent").await;
    window.click("header", "Meeting").await;
    window.see(".roll", "0 of 3 things").await;
    window.photograph("meeting-alone").await;
    window.click(".meeting", "See a sample meeting").await;
    window.see(".meeting", "Its members are made up").await;
    window.see(".brought", "Sample D").await;
    window.photograph("meeting-sample").await;
    window.click(".topics", "Loosen the reins").await;
    window.tick(".controls input").await;
    window.see(".grid", "untitled.txt").await;
    window.scroll_to(".spread").await;
    window.photograph("meeting-figures").await;

    window.click(".meeting", "Back to your own").await;
    window.see(".meeting", "Only your own results").await;
    window.click(".actions", "Add results").await;
    window.click("dialog", "Type in a member").await;
    window.type_into("input[name=member]", "Dee").await;
    window.type_into("dialog textarea", "It made <b>folders</b>.").await;
    window.click("dialog", "Save").await;
    window.see("dialog .line", "Dee typed in").await;
    window.photograph("meeting-add").await;
    window.click("dialog", "Close").await;
    window.see(".brought", "Dee It made <b>folders</b>.").await;
    window.see(".meeting", "This comes from the step “Ask a chatbot”.").await;
    window.close(&sandbox).await;
}
