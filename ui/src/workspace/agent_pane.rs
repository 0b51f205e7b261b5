//! The agent's terminal, with what goes above and below it.

use leptos::ev::KeyboardEvent;
use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;
use reins_model::api::{FollowFolder, Instruct, Reveal, StartAgent, StopAgent};
use reins_model::{AgentState, Code};

use super::{OpenFolder, open_folder, why_not_now};
use crate::app::{app, overview};
use crate::chores::PrivacyNotice;
use crate::dialogs;
use crate::instruments::Rack;
use crate::payment::next_payment;
use crate::terminal::{self, TerminalPane, leave_for};
use crate::unsaved::in_folder;
use crate::widgets::{
    FolderField, Trouble, code, mode_choice, mode_tag, on_click, rehearsal_tag, short_path,
};

#[component]
pub fn AgentPane(rack: Rack) -> impl IntoView {
    let (app, OpenFolder { id: folder, view, conversation, mode, is_own, .. }) =
        (app(), open_folder());
    let state = Memo::new(move |_| conversation.read().as_ref().map(|it| it.state));
    let running = Memo::new(move |_| {
        conversation
            .get()
            .filter(|it| it.state != AgentState::Exited)
            .map(|it| (it.mode, it.rehearsal))
    });
    let path =
        move || view.read().iter().flatten().map(|it| it.folder.path.clone()).collect::<String>();
    let problem = Memo::new(move |_| {
        let about_folder = view.read().iter().flatten().find_map(|it| it.problem.clone());
        about_folder.or_else(|| conversation.get()?.problem)
    });
    let composer = NodeRef::<Textarea>::new();
    let start = move |mode| {
        spawn_local(async move {
            app.attempt(StartAgent { folder, mode }).await;
            terminal::focus(folder.into());
        });
    };

    view! {
        <section class="stage stack" aria-label=t!("pane-agent")>
            {rack.tabs()}
            <div class="row">
                <code class="one-line" title=path>{move || short_path(&path())}</code>
                {move || running.get().map(|(mode, rehearsal)| view! { {mode_tag(mode)}{rehearsal.then(rehearsal_tag)} })}
                <button class="end" on:click=on_click(Reveal { folder })>{t!("pane-open-folder")}</button>
                <Show
                    when=move || running.get().is_some()
                    fallback=move || view! { {mode_choice(t!("pane-mode"), mode.into(), move |it| mode.set(it))}<button on:click=move |_| start(mode.get())>{t!("pane-start")}</button> }
                >
                    <button on:click=on_click(StopAgent { folder })>{t!("pane-stop")}</button>
                </Show>
            </div>
            {move || problem.get().map(|problem| match problem.code {
                Code::FolderGone => view! { <Missing /> }.into_any(),
                _ => view! { <Trouble problem /> }.into_any(),
            })}
            {is_own.then(|| view! { <PrivacyNotice folder /> })}
            <Show when=move || conversation.get().is_some_and(|it| it.believes_in_undone_changes)>
                <div class="notice row">
                    <p class="grow">{t!("pane-stale-conversation")}</p>
                    <button on:click=move |_| start(mode.get())>{t!("pane-start-fresh")}</button>
                </div>
            </Show>
            <div class="terminal-frame" class:asking=move || state.get() == Some(AgentState::Asking) on:keydown=leave_for(move || composer.get().map(Into::into))>
                <Show when=move || state.get().is_some() fallback=Curtain><TerminalPane terminal=folder.into() /></Show>
            </div>
            <p class="small soft one-line" role="status">{move || status(state.get())}</p>
            <Composer field=composer />
            {next_payment()}
        </section>
    }
}

/// The folder is not where it was.
#[component]
fn Missing() -> impl IntoView {
    let (app, OpenFolder { id: folder, view, .. }) = (app(), open_folder());
    let renamed_to = Memo::new(move |_| view.get()?.ok()?.renamed_to);
    let follow = move |path| app.act(FollowFolder { folder, path });
    let ways_on = move || {
        match renamed_to.get() {
        Some(path) => view! {
            <p><b>{t!("pane-renamed")}</b>" "{rich!("pane-renamed-to"; path = code(path.clone()))}</p>
            <div><button class="go" on:click=move |_| follow(path.clone())>{t!("pane-follow")}</button></div>
        }
        .into_any(),
        None => view! {
            <p><b>{t!("pane-gone")}</b>" "{t!("pane-gone-way-out")}</p>
            <FolderField action=t!("pane-it-is-here") on_chosen=follow />
        }
        .into_any(),
    }
    };
    view! {
        <div class="notice bad stack" role="alert">
            {ways_on}
            <div><button class="bare link" on:click=move |_| app.open(move || dialogs::history(folder))>{t!("pane-bring-back")}</button></div>
        </div>
    }
}

fn status(state: Option<AgentState>) -> String {
    match state {
        None | Some(AgentState::Exited) => t!("pane-not-running"),
        Some(AgentState::Occupied) => {
            t!("pane-occupied")
        }
        Some(AgentState::Idle) => {
            t!("pane-ready")
        }
        Some(AgentState::Working) => t!("pane-working"),
        Some(AgentState::Asking) => {
            t!("pane-asking")
        }
    }
}

#[component]
fn Curtain() -> impl IntoView {
    let overview = overview();
    view! {
        <div class="curtain stack">
            <p>{t!("pane-curtain")}</p>
            <p style="opacity: 0.75">
                {move || match overview.read().rehearsal {
                    _ if overview.read().checkup.is_none() => t!("rail-looking"),
                    true => t!("pane-rehearsal", agent = overview.read().agent.label()),
                    false => t!("pane-own-account", agent = overview.read().agent.label()),
                }}
            </p>
        </div>
    }
}

/// An ordinary text box, where Korean and other composed scripts always work.
#[component]
fn Composer(field: NodeRef<Textarea>) -> impl IntoView {
    let (app, OpenFolder { id: folder, conversation, mode, .. }) = (app(), open_folder());
    let draft_name = move || in_folder(folder, "instruction");
    let (text, is_sending) = (app.unsaved.field(draft_name(), String::new()), RwSignal::new(false));
    let can_send = move || {
        !is_sending.get() && why_not_now(conversation).is_none() && !text.read().trim().is_empty()
    };
    let send = move || {
        let is_running = conversation.get().is_some_and(|it| it.state != AgentState::Exited);
        let sent = text.get();
        let command =
            Instruct { folder, text: sent.clone(), mode: (!is_running).then(|| mode.get()) };
        is_sending.set(true);
        spawn_local(async move {
            // What was not sent stays in the box.
            if app.attempt(command).await.is_some() {
                if text
                    .try_update(|it| *it = it.strip_prefix(&sent).unwrap_or(it).to_owned())
                    .is_none()
                {
                    app.unsaved.forget(&draft_name());
                }
                terminal::focus(folder.into());
            }
            is_sending.try_set(false);
        });
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() {
            event.prevent_default();
            can_send().then(send);
        }
    };
    view! {
        <div class="composer row">
            <textarea
                node_ref=field
                rows=move || text.read().split('\n').count().min(6)
                aria-label=t!("pane-instruction")
                placeholder=t!("pane-instruction-placeholder")
                bind:value=text
                on:keydown=on_key
            ></textarea>
            <button disabled=move || !can_send() on:click=move |_| send()>{t!("pane-send")}</button>
        </div>
    }
}
