//! What has happened in the folder, newest first.

use leptos::prelude::*;
use reins_model::api::GetRun;
use reins_model::ledger::Occasion;
use reins_model::{Changes, Entry, EntryId, FolderView, Goal, Happening, RunRecord, Span, wording};

use super::card::RunDetails;
use super::changes::ChangeList;
use super::{OpenFolder, open_folder};
use crate::app::{app, fetch};
use crate::dialogs::{Dialog, restore};
use crate::record::{denials, latest_calls};
use crate::widgets::{latest, rehearsal_tag, tag, when, when_loaded};

/// Drawing a long timeline whole would hold up the screen.
pub const ENTRIES_AT_A_TIME: usize = 12;

#[component]
pub fn Timeline() -> impl IntoView {
    let OpenFolder { view, conversation, .. } = open_folder();
    let live = Memo::new(move |_| conversation.get()?.live);
    view! {
        <section class="timeline stack" aria-label="Runs">
            {move || live.get().map(live_card)}
            {when_loaded(view, move |view| view! { <Entries view is_live=Memo::new(move |_| live.read().is_some()) /> })}
        </section>
    }
}

fn live_card(record: RunRecord) -> impl IntoView {
    let calls = latest_calls(&record);
    view! {
        <div class="entry live card stack">
            <div class="row"><h2 class="grow">"Running…"</h2>{record.rehearsal.then(rehearsal_tag)}</div>
            <p class="quote" tabindex="0">{record.instruction}</p>
            {calls}
            <h3>"Changes so far"</h3>
            <ChangeList changed=record.changed span=None />
            {(!record.denials.is_empty()).then(|| denials(record.denials, false))}
        </div>
    }
}

/// Tells entries apart while their details change.
fn key(entry: &Entry) -> (Option<EntryId>, Span) {
    let id = match entry.what {
        Happening::Run { id, .. } | Happening::Restore { id, .. } => Some(id),
        Happening::Between { .. } => None,
    };
    (id, entry.span.clone())
}

#[component]
fn Entries(view: Memo<FolderView>, is_live: Memo<bool>) -> impl IntoView {
    let (app, OpenFolder { id: folder, entries, .. }) = (app(), open_folder());
    let newest_run = Memo::new(move |_| {
        let view = view.read();
        let mut runs =
            view.timeline.iter().filter(|entry| matches!(entry.what, Happening::Run { .. }));
        runs.next().filter(|_| !is_live.get()).map(key)
    });
    let card = move |first: Entry| {
        let own = StoredValue::new(key(&first));
        let entry = latest(first, move || {
            view.read().timeline.iter().find(|it| key(it) == own.get_value()).cloned()
        });
        let toggled = RwSignal::new(None);
        let is_open =
            Memo::new(move |_| toggled.get().unwrap_or(newest_run.get() == Some(own.get_value())));
        move || entry_card(entry.get(), is_open.get(), toggled)
    };

    let is_lesson = view.read_untracked().folder.lesson.is_some();
    view! {
        <Show when=move || view.read().timeline.is_empty() && !is_live.get()>
            <p class="empty">"Each run will get a card here: what changed, what was denied, and what it cost."</p>
        </Show>
        <For each=move || view.get().timeline key=key children=card />
        <Show when=move || view.read().has_earlier><button on:click=move |_| *entries.write() += ENTRIES_AT_A_TIME>"Show earlier ones"</button></Show>
        <div class="row" style="gap: 14px; padding: 0 4px">
            <button class="bare link" on:click=move |_| app.dialog.set(Some(Dialog::History(folder)))>"All snapshots…"</button>
            {is_lesson.then(|| view! {
                <button
                    class="bare link"
                    title="Puts the folder back as the lesson made it. You can take that back too."
                    on:click=move |_| restore(app, folder, Goal::StartOver)
                >
                    "Start this folder over"
                </button>
            })}
        </div>
    }
}

fn entry_card(entry: Entry, is_open: bool, toggled: RwSignal<Option<bool>>) -> impl IntoView {
    let (app, folder) = (app(), open_folder().id);
    let Entry { at_ms, span, what, restorable } = entry;
    let span = restorable.then_some(span);
    let take_back = move |id, label: &'static str, is_main: bool| {
        restorable.then(|| view! { <button class:go=is_main on:click=move |_| restore(app, folder, Goal::TakeBack(id))>{label}</button> })
    };
    let heading = move |title: String, summary: String| {
        view! {
            <button class="bare grow" aria-expanded=is_open.to_string() on:click=move |_| toggled.set(Some(!is_open))>
                <b>{title}</b>" "<span class="soft small nowrap">{summary}</span>
            </button>
        }
    };
    let files = |count| match count {
        0 => "nothing changed".to_owned(),
        some => wording::count(some, "change"),
    };

    match what {
        Happening::Run { id, number, gist, in_full, undone_by } => {
            let summary = match (is_open, gist.denials) {
                (true, _) => format!("{} · {}", when(at_ms), wording::duration(gist.duration_ms)),
                (false, 0) => files(gist.changes),
                (false, some) => format!("{} · {}", files(gist.changes), wording::count(some, "denial")),
            };
            let button = match undone_by {
                _ if !is_open || !gist.has_anything_to_undo => None,
                Some(undo) => take_back(undo, "Redo", false),
                None => take_back(id, "Undo this run", true),
            };
            let (title, is_undone) = (format!("Run {number}"), undone_by.is_some());
            let keep = move |_| app.dialog.set(Some(Dialog::Capture(Occasion::Runs { folder, runs: vec![id] })));
            let tags = (!is_open).then(|| view! { {is_undone.then(|| tag("info", "Undone"))}{gist.rehearsal.then(rehearsal_tag)} });
            let heading = heading(title.clone(), summary);
            let details = move |run| view! { <RunDetails title=title.clone() run span=span.clone() is_undone /> };
            let details = is_open.then(|| match in_full {
                Some(run) => details(run).into_any(),
                None => when_loaded(fetch(move || GetRun { folder, id }), move |run| details(run.get_untracked())).into_any(),
            });
            view! {
                <div class="entry run card stack" class:quiet=!is_open class:undone=is_undone>
                    <div class="row">{heading}{tags}{button}</div>
                    {details}
                    {is_open.then(|| view! { <button class="bare link" on:click=keep>"Keep in the ledger…"</button> })}
                </div>
            }
            .into_any()
        }
        Happening::Restore { id, title, changed, not_restored, undone_by } => view! {
            <div class="entry card stack quiet">
                <div class="row">
                    {heading(title, format!("{} · {}", when(at_ms), files(changed.count())))}
                    {(is_open && undone_by.is_none()).then(|| take_back(id, "Take back", false))}
                </div>
                {is_open.then(|| view! {
                    <ChangeList changed=Changes { not_saved: Vec::new(), ..changed } span />
                    {not_restored.iter().map(|it| view! {
                        <p class="notice">{format!("{} was left as it is, because {}.", wording::path(&it.path), it.reason)}</p>
                    }).collect_view()}
                })}
            </div>
        }
        .into_any(),
        Happening::Between { changed } => view! {
            <div class="entry card stack quiet">
                {heading("Outside any run".to_owned(), files(changed.count()))}
                {is_open.then(|| view! { <ChangeList changed span /> })}
            </div>
        }
        .into_any(),
    }
}
