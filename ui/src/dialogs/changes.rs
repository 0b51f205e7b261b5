//! Every change of one entry, with the diff of the chosen one.

use leptos::prelude::*;
use reins_model::api::{GetDiff, GetPieces, History, TakePieceBack};
use reins_model::{Change, ChangeKind, Changes, Diff, DiffView, FolderId, Goal, Span};

use super::{Modal, diff, restore};
use crate::app::{app, fetch, overview};
use crate::widgets::{tabs, tag, when_loaded};
use crate::words::say;

const LINES_AT_A_TIME: usize = 300;

pub fn dialog(
    folder: FolderId,
    span: Span,
    changed: &Changes,
    first: usize,
) -> impl IntoView + use<> {
    let (body, is_rehearsal) = (
        browser(History::Folder(folder), span, changed, first),
        overview().read_untracked().rehearsal,
    );
    view! { <Modal title=t!("comparison-title") whole=true is_rehearsal>{body}</Modal> }
}

/// Needs at least one change.
pub fn browser(
    history: History,
    span: Span,
    changed: &Changes,
    first: usize,
) -> impl IntoView + use<> {
    let all = StoredValue::new(changed.marked());
    let (chosen, listed) = (RwSignal::new(first), RwSignal::new(LINES_AT_A_TIME));
    let wanted_view = RwSignal::new(None);
    let line = move |(position, (change, is_lost)): (usize, &(Change, bool))| {
        view! {
            <button
                class="bare line"
                aria-current=move || (chosen.get() == position).to_string()
                on:click=move |_| chosen.set(position)
            >
                {change_tags(change, *is_lost)}
            </button>
        }
    };
    view! {
        <div class="changes">
            <div class="lines">
                {move || all.read_value().iter().enumerate().take(listed.get()).map(line).collect_view()}
                <Show when=move || { listed.get() < all.read_value().len() }>
                    <button on:click=move |_| *listed.write() += LINES_AT_A_TIME>{t!("comparison-show-more")}</button>
                </Show>
            </div>
            {move || {
                let change = all.read_value()[chosen.get()].0.clone();
                view! { <OneChange history span=span.clone() change wanted_view /> }
            }}
        </div>
    }
}

#[component]
fn OneChange(
    history: History,
    span: Span,
    change: Change,
    wanted_view: RwSignal<Option<DiffView>>,
) -> impl IntoView {
    let app = app();
    let paths = [change.earlier_path(), &change.path].map(Clone::clone).into();
    let goal = Goal::Paths { snapshot: span.before.clone(), paths };
    let label = if change.kind == ChangeKind::Added {
        t!("comparison-remove-again")
    } else {
        t!("comparison-put-back")
    };
    let way_back = match history {
        History::Folder(folder) => Some(
            view! { <button on:click=move |_| restore(app, folder, goal.clone())>{label}</button> },
        ),
        History::Attempt(_) => None,
    };
    let title = say(&change.place());
    let subject = StoredValue::new((span, change));
    let fetched = fetch(move || {
        let (span, change) = subject.get_value();
        GetDiff { history, span, change, view: wanted_view.get() }
    });
    let show = move |diff: Memo<Diff>| {
        let choices = diff
            .get_untracked()
            .views
            .iter()
            .map(|view| (Some(*view), say(&view.label())))
            .collect();
        let notes = move || {
            let Diff { warnings, notes, .. } = &*diff.read();
            let all =
                warnings.iter().map(|it| (it, false)).chain(notes.iter().map(|it| (it, true)));
            all.map(|(it, is_note)| view! { <p class="notice" class:info=is_note>{say(it)}</p> })
                .collect_view()
        };
        let body = match history {
            History::Folder(folder) => in_pieces(folder, subject, diff),
            History::Attempt(_) => (move || diff::body(diff.get())).into_any(),
        };
        view! {
            {tabs(choices, Signal::derive(move || diff.read().view), move |view| wanted_view.set(view))}
            {notes}
            <div class="diff" tabindex="0">{body}</div>
        }
    };
    view! {
        <div class="stack">
            <div class="row">
                <h2 class="grow">{title}</h2>
                {way_back}
            </div>
            {when_loaded(fetched, show)}
        </div>
    }
}

/// With a way to take back each passage or row by itself.
fn in_pieces(folder: FolderId, subject: StoredValue<(Span, Change)>, diff: Memo<Diff>) -> AnyView {
    let (app, view) = (app(), Memo::new(move |_| diff.read().view));
    let pieces = fetch(move || {
        let (span, change) = subject.get_value();
        GetPieces { folder, span, change, view: view.get() }
    });
    let beside = move |piece: usize| {
        let take_back = move |_| {
            let (span, change) = subject.get_value();
            app.act(TakePieceBack { folder, span, change, view: view.get(), piece });
        };
        let is_there = move || pieces.read().as_ref()?.as_ref().ok()?.get(piece).copied();
        let shown = move |is_there| {
            match is_there {
            true => view! { <button class="piece" on:click=take_back>{t!("piece-take-back")}</button> }.into_any(),
            false => view! { <span class="piece soft" title=t!("piece-gone-meaning")>{t!("piece-gone")}</span> }.into_any(),
        }
        };
        (move || is_there().map(shown)).into_any()
    };
    (move || diff::body_with(diff.get(), &beside)).into_any()
}

pub fn change_tags(change: &Change, is_lost: bool) -> impl IntoView + use<> {
    let tone = match change.kind {
        ChangeKind::Added => "good",
        ChangeKind::Edited => "warn",
        ChangeKind::Deleted => "bad",
        ChangeKind::Renamed => "info",
    };
    view! {
        {tag(tone, say(&change.label()))}
        <span class="grow">{say(&change.place())}</span>
        {is_lost.then(|| view! {
            <span class="soft small nowrap">
                {if change.kind == ChangeKind::Deleted { t!("comparison-lost") } else { t!("comparison-part-removed") }}
            </span>
        })}
    }
}
