//! A folder's snapshots: going back to one, naming one, and clearing old ones.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use reins_model::api::{ClearHistory, GetClearing, GetSnapshots, NameSnapshot};
use reins_model::{Cleared, Clearing, FolderId, Goal, Joint, Snapshot, SnapshotId, Text, wording};

use super::{Modal, restore};
use crate::app::{app, fetch};
use crate::widgets::{choice, tag, when, when_loaded, while_busy};
use crate::words::say;

/// A list of thousands would hold up the screen.
const LINES_AT_A_TIME: usize = 200;

fn described(Snapshot { taken_ms, occasion, name, .. }: &Snapshot) -> impl IntoView + use<> {
    view! {
        <span class="nowrap">{when(*taken_ms)}</span>
        <span class="grow">{say(occasion)}" "{name.clone().map(|it| tag("info name", it))}</span>
    }
}

pub fn history(folder: FolderId) -> impl IntoView {
    let (app, listed) = (app(), RwSignal::new(LINES_AT_A_TIME));
    let line = move |snapshot: Snapshot| {
        let (about, id) = (described(&snapshot), snapshot.id);
        view! {
            <div class="line snapshot">
                {about}
                <code class="soft">{id.short().to_owned()}</code>
                <button on:click=move |_| restore(app, folder, Goal::Snapshot(id.clone()))>{t!("back-to-this")}</button>
            </div>
        }
    };
    let list = move |all: Memo<Vec<Snapshot>>| {
        view! {
            {move || all.get().into_iter().take(listed.get()).map(line).collect_view()}
            <Show when={move || all.read().len() > listed.get()}>
                <button on:click=move |_| *listed.write() += LINES_AT_A_TIME>{t!("comparison-show-more")}</button>
            </Show>
        }
    };
    view! {
        <Modal title=t!("back-snapshots")>
            <p class="soft">{t!("back-whole-folder")}</p>
            <div class="scrolling" tabindex="0">{when_loaded(fetch(move || GetSnapshots { folder }), list)}</div>
        </Modal>
    }
}

/// With no `snapshot`, the folder as it is now.
pub fn naming(
    folder: FolderId,
    snapshot: Option<SnapshotId>,
    name: Option<String>,
) -> impl IntoView {
    let (app, name) = (app(), RwSignal::new(name.unwrap_or_default()));
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        app.act_then(
            NameSnapshot { folder, snapshot: snapshot.clone(), name: name.get() },
            move |()| app.dialog.set(None),
        );
    };
    view! {
        <Modal title=t!("naming-title") close=t!("cancel")>
            <p class="soft">{t!("naming-about")}</p>
            <form class="row" on:submit=save>
                <input type="text" autofocus maxlength="80" aria-label=t!("naming-name") placeholder=t!("naming-example") bind:value=name />
                <button class="go">{t!("save")}</button>
            </form>
        </Modal>
    }
}

pub fn free_space(folder: FolderId) -> impl IntoView {
    let (app, is_clearing) = (app(), RwSignal::new(false));
    let offered = [
        (7, false, t!("clearing-saves-older-than-week")),
        (0, false, t!("clearing-all-saves")),
        (30, true, t!("clearing-all-older-than-month")),
        (7, true, t!("clearing-all-older-than-week")),
        (0, true, t!("clearing-all-but-latest")),
    ];
    let offered: Vec<_> = offered
        .map(|(keep_days, runs_too, label)| (Clearing { keep_days, runs_too }, label))
        .into();
    let clearing = RwSignal::new(offered[0].0);
    let preview = move |Cleared { snapshots, runs, bytes }| {
        if snapshots.is_empty() && bytes == 0 {
            return view! { <p class="empty">{t!("clearing-nothing")}</p> }.into_any();
        }
        let (count, size, lost) = (snapshots.len(), wording::size(bytes), runs.len());
        let lines = snapshots
            .iter()
            .take(LINES_AT_A_TIME)
            .map(|it| view! { <div class="line small">{described(it)}</div> })
            .collect_view();
        let command =
            ClearHistory { folder, snapshots: snapshots.into_iter().map(|it| it.id).collect() };
        let runs = match &runs[..] {
            [first, _, _, _, _, .., last] => Text::list(
                Joint::Commas,
                [Text::verbatim(first), Text::verbatim('…'), Text::verbatim(last)],
            ),
            few => Text::list(Joint::Commas, few),
        };
        view! {
            <p><b>{t!("clearing-would-free", count, size)}</b></p>
            <p class:notice={lost > 0}>{if lost > 0 { t!("clearing-runs-lost", count = lost, runs) } else { t!("clearing-no-run-lost") }}</p>
            <div class="scrolling short" tabindex="0">{lines}</div>
            <div class="row">
                <button class="danger" disabled=is_clearing on:click=move |_| app.act_while(is_clearing, command.clone(), move |()| app.dialog.set(None))>
                    {t!("clearing-confirm", size)}
                </button>
                {while_busy(is_clearing, t!("clearing-under-way"))}
            </div>
        }
        .into_any()
    };
    let cleared = fetch(move || GetClearing { folder, clearing: clearing.get() });
    view! {
        <Modal title=t!("clearing-title") close=t!("cancel")>
            <p class="soft">{t!("clearing-about")}</p>
            {choice(t!("clearing-what"), offered.into(), clearing.into(), move |it| clearing.set(it))}
            {when_loaded(cleared, move |cleared| move || preview(cleared.get()))}
        </Modal>
    }
}
