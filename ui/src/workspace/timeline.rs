//! What has happened in the folder, newest first.

use leptos::prelude::*;
use reins_model::{Entry, EntryId, FolderView, Goal, Happening, RunRecord, SnapshotId, wording};

use super::changes::ChangeList;
use super::entry::entry_card;
use super::prompt::prompt_card;
use super::{OpenFolder, open_folder, why_not_now};
use crate::app::app;
use crate::chores::Jobs;
use crate::dialogs::{self, restore};
use crate::record::{denials, latest_calls};
use crate::widgets::{day_of, latest, rehearsal_tag, when_loaded};

/// Drawing a long timeline whole would hold up the screen.
pub const ENTRIES_AT_A_TIME: usize = 12;
/// With fewer, there is nothing to search for.
const WORTH_SEARCHING: usize = 4;

#[component]
pub fn Timeline() -> impl IntoView {
    let OpenFolder { id: folder, view, conversation, is_own, .. } = open_folder();
    let live = Memo::new(move |_| conversation.get()?.live);
    let prompt = Memo::new(move |_| conversation.get()?.prompt);
    let (is_live, pane) =
        (Memo::new(move |_| live.read().is_some()), NodeRef::<leptos::html::Section>::new());
    let is_asking = Memo::new(move |_| prompt.read().is_some());
    Effect::new(move || {
        drop(pane.get().filter(|_| is_asking.get()).inspect(|it| it.set_scroll_top(0)))
    });
    let hindrance = Signal::derive(move || why_not_now(conversation));
    view! {
        <section class="timeline stack" aria-label=t!("timeline-runs") tabindex="0" node_ref=pane>
            {move || prompt.get().map(prompt_card)}
            {move || live.get().map(live_card)}
            {is_own.then(|| view! { <div class:hidden=is_live><Jobs folder hindrance /></div> })}
            {when_loaded(view, move |view| view! { <Entries view is_live /> })}
        </section>
    }
}

fn live_card(record: RunRecord) -> impl IntoView {
    let calls = latest_calls(&record);
    view! {
        <div class="entry live card stack">
            <div class="row"><h2 class="grow">{t!("timeline-running")}</h2>{record.rehearsal.then(rehearsal_tag)}</div>
            <p class="quote" tabindex="0">{if record.instruction.is_empty() { t!("run-without-instruction") } else { record.instruction }}</p>
            {calls}
            <h3>{t!("timeline-changes-so-far")}</h3>
            <ChangeList changed=record.changed span=None />
            {(!record.denials.is_empty()).then(|| denials(record.denials, false))}
        </div>
    }
}

/// Tells entries apart while their details change, so that an open card stays open.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Recorded(EntryId),
    /// By its start, since its end moves on with each save.
    Sitting(SnapshotId),
    /// The folder's first snapshot, when it has a name.
    Beginning,
}

fn key(Entry { what, span, .. }: &Entry) -> Key {
    match what {
        Happening::Run { id, .. } | Happening::Restore { id, .. } => Key::Recorded(*id),
        Happening::Between { .. } if span.before == span.after => Key::Beginning,
        Happening::Between { .. } => Key::Sitting(span.before.clone()),
    }
}

#[component]
fn Entries(view: Memo<FolderView>, is_live: Memo<bool>) -> impl IntoView {
    let (app, OpenFolder { id: folder, entries, search, is_own, .. }) = (app(), open_folder());
    let is_searching = move || !search.read().is_empty();
    let newest_run = Memo::new(move |_| {
        let view = view.read();
        let mut runs =
            view.timeline.iter().filter(|entry| matches!(entry.what, Happening::Run { .. }));
        runs.next().filter(|_| !is_live.get() && !is_searching()).map(key)
    });
    let card = move |first: Entry| {
        let own = StoredValue::new(key(&first));
        let position =
            move || view.read().timeline.iter().position(|it| key(it) == own.get_value());
        let entry = latest(first, move || view.read().timeline.get(position()?).cloned());
        let new_day = Memo::new(move |_| {
            let day = |at: usize| Some(day_of(view.read().timeline.get(at)?.at_ms));
            day(position()?).filter(|it| {
                is_own && Some(it) != position().and_then(|at| day(at.checked_sub(1)?)).as_ref()
            })
        });
        let toggled = RwSignal::new(None);
        let is_open =
            Memo::new(move |_| toggled.get().unwrap_or(newest_run.get() == Some(own.get_value())));
        view! {
            {move || new_day.get().map(|day| view! { <h2 class="day">{day}</h2> })}
            {move || entry_card(entry.get(), is_open.get(), toggled)}
        }
    };
    let large = move |bytes| {
        view! {
            <div class="notice row">
                <p class="grow">{t!("clearing-store-is-large", size = wording::size(bytes))}</p>
                <button on:click=move |_| app.open(move || dialogs::free_space(folder))>{t!("clearing-open")}</button>
            </div>
        }
    };
    let has_search = Memo::new(move |had: Option<&bool>| {
        had == Some(&true) || is_own && view.read().timeline.len() >= WORTH_SEARCHING
    });

    view! {
        {move || view.read().large_store.map(large)}
        <Show when=move || has_search.get() || is_searching()>
            <input type="text" class="search" aria-label=t!("timeline-search") placeholder=t!("timeline-search") bind:value=search />
        </Show>
        <Show when=move || view.read().timeline.is_empty() && !is_live.get()>
            <p class="empty">{move || if is_searching() { t!("timeline-nothing-found") } else { t!("timeline-empty") }}</p>
        </Show>
        <For each=move || view.get().timeline key=key children=card />
        <Show when=move || view.read().has_earlier><button on:click=move |_| *entries.write() += ENTRIES_AT_A_TIME>{t!("timeline-earlier")}</button></Show>
        <div class="row wrap links">
            <button class="bare link" on:click=move |_| app.open(move || dialogs::history(folder))>{t!("timeline-snapshots")}</button>
            {match is_own {
                true => view! {
                    <button class="bare link" on:click=move |_| app.open(move || dialogs::naming(folder, None, None))>{t!("naming-now")}</button>
                }.into_any(),
                false => view! {
                    <button class="bare link" title=t!("timeline-start-over-meaning") on:click=move |_| restore(app, folder, Goal::StartOver)>
                        {t!("timeline-start-over")}
                    </button>
                }.into_any(),
            }}
        </div>
    }
}
