//! Under an edited file on a card: what a person who opened both versions would find first.

use leptos::prelude::*;
use reins_model::api::{GetDiff, History};
use reins_model::{Alteration, Change, Diff, FolderId, Span};

use crate::bridge;
use crate::dialogs::with_cells_parted;
use crate::words::say;

pub fn findings(folder: FolderId, span: Span, change: Change) -> impl IntoView {
    let request = GetDiff { history: History::Folder(folder), span, change, view: None };
    let diff = LocalResource::new(move || bridge::call(request.clone()));
    move || match diff.get() {
        None => view! { <p class="findings soft">{t!("card-comparing")}</p> }.into_any(),
        Some(diff) => diff.ok().map(in_brief).into_any(),
    }
}

fn in_brief(Diff { warnings, mut notes, body, .. }: Diff) -> impl IntoView {
    let (alterations, more) = body.first_alterations();
    // It holds for nearly every edited document, so only the whole diff says it.
    notes.retain(|it| *it != reins_model::text!("diff-formatting-not-compared"));
    view! {
        <div class="findings">
            {warnings.iter().map(|it| view! { <p class="notice">{say(it)}</p> }).collect_view()}
            {alterations.into_iter().map(alteration).collect_view()}
            {(more > 0).then(|| view! { <p class="soft small">{t!("card-more-in-file", count = more)}</p> })}
            {notes.iter().map(|it| view! { <p class="soft small">{say(it)}</p> }).collect_view()}
        </div>
    }
}

fn alteration(alteration: Alteration) -> impl IntoView {
    let (pieces, place) = (alteration.in_brief(), alteration.place);
    view! {
        <p class="preview">
            {place.map(|it| view! { <span class="soft small">{say(&it)}</span> })}
            {with_cells_parted(pieces)}
        </p>
    }
}
