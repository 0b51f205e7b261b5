//! Which files hold personal data, and the choice of what the agent gets to see.

use leptos::prelude::*;
use reins_model::api::{ChoosePrivacy, GetPrivacy};
use reins_model::{AgentKind, FolderId, Joint, LeftOut, Privacy, PrivacyChoice, PrivateFile, Text};

use crate::app::{app, fetch, overview};
use crate::dialogs::Modal;
use crate::widgets::{code, on_click, tag, when_loaded};
use crate::words::say;

const NAMED_IN_NOTICE: usize = 2;
const MOST_LISTED: usize = 100;

fn findings(file: &PrivateFile) -> String {
    say(&Text::list(Joint::Dots, file.findings.iter().map(|it| it.in_words())))
}

/// Above the terminal, for as long as a file awaits her choice.
#[component]
pub fn PrivacyNotice(folder: FolderId) -> impl IntoView {
    let (app, privacy) = (app(), fetch(move || GetPrivacy { folder }));
    let undecided = Memo::new(move |_| {
        let files = privacy.get().and_then(Result::ok).unwrap_or_default().files;
        files.into_iter().filter(|it| it.choice.is_none()).collect::<Vec<_>>()
    });
    move || {
        let files = undecided.get();
        let line = |it: &PrivateFile| view! { <p class="clamped">{code(it.file.to_string())}" "{findings(it)}</p> };
        (!files.is_empty()).then(|| view! {
            <div class="notice private row" role="status">
                <div class="grow">
                    <p><b>{t!("private-notice", count = files.len())}</b></p>
                    {files.iter().take(NAMED_IN_NOTICE).map(line).collect_view()}
                </div>
                <button class="go" on:click=move |_| app.open(move || dialog(folder))>{t!("private-choose")}</button>
            </div>
        })
    }
}

pub fn dialog(folder: FolderId) -> AnyView {
    let privacy = fetch(move || GetPrivacy { folder });
    let reach = match overview().read_untracked().agent {
        AgentKind::Claude => t!("private-reach-claude"),
        AgentKind::Codex => t!("private-reach-codex"),
    };
    view! {
        <Modal title=t!("private-title") wide=true>
            <p>{t!("private-about")}</p>
            <div class="scrolling stack" tabindex="0">{when_loaded(privacy, move |privacy| move || listed(folder, privacy.get()))}</div>
            <p class="notice info">{reach}" "{t!("private-reach-ends")}</p>
            <p class="soft small">{t!("private-what-is-looked-for")}</p>
        </Modal>
    }
    .into_any()
}

fn listed(folder: FolderId, privacy: Privacy) -> impl IntoView {
    let undecided = privacy.undecided();
    let Privacy { mut files, not_read } = privacy;
    // Otherwise each stays in its place, so that a second click cannot land on another file.
    if files.len() > MOST_LISTED {
        files.sort_by_key(|it| it.choice.is_some());
    }
    let for_all = |choice, label: String| view! { <button on:click=on_click(ChoosePrivacy { folder, files: undecided.clone(), choice })>{label}</button> };
    let unread = |LeftOut { path, reason }| view! { <p class="line small">{code(path.to_string())}<span class="grow soft">{say(&reason)}</span></p> };
    view! {
        {files.is_empty().then(|| view! { <p class="empty">{t!("private-none-found")}</p> })}
        {(undecided.len() > 1).then(|| view! {
            <div class="row wrap">
                <span class="grow soft">{t!("private-for-all", count = undecided.len())}</span>
                {for_all(PrivacyChoice::KeepOut, t!("private-keep-out-of-all"))}{for_all(PrivacyChoice::Show, t!("private-show-all"))}
            </div>
        })}
        {files.into_iter().take(MOST_LISTED).map(|it| file_card(folder, it)).collect_view()}
        {(!not_read.is_empty()).then(|| view! {
            <details>
                <summary>{t!("private-not-read", count = not_read.len())}</summary>
                {not_read.into_iter().take(MOST_LISTED).map(unread).collect_view()}
            </details>
        })}
    }
}

fn file_card(folder: FolderId, file: PrivateFile) -> impl IntoView {
    let standing = match file.choice {
        None => tag("warn", t!("private-not-chosen")),
        Some(PrivacyChoice::Show) => tag("info", t!("private-is-shown")),
        Some(_) => tag("good", t!("private-is-kept-out")),
    };
    let offer = |choice, label: String| {
        let (command, is_main) = (
            ChoosePrivacy { folder, files: vec![file.file.clone()], choice },
            choice == PrivacyChoice::Copy,
        );
        (!is_main || file.can_be_copied).then(|| view! { <button disabled={file.choice == Some(choice)} class:go={is_main && file.choice.is_none()} on:click=on_click(command)>{label}</button> })
    };
    view! {
        <div class="card stack">
            <div class="row"><b class="grow">{file.file.to_string()}</b>{standing}</div>
            <p class="small">{findings(&file)}</p>
            <div class="row wrap">
                {offer(PrivacyChoice::Copy, t!("private-make-copy"))}
                {offer(PrivacyChoice::KeepOut, t!("private-keep-out"))}
                {offer(PrivacyChoice::Show, t!("private-show"))}
            </div>
            {file.can_be_copied.then(|| view! { <p class="soft small">{t!("private-copy-about", copy = reins_model::shareable_copy(&file.file, None))}</p> })}
        </div>
    }
}
