//! The body of a run's card: what changed, what was denied, and what it cost.

use leptos::prelude::*;
use reins_model::{Outcome, RunInFull, Span};

use super::changes::ChangeList;
use crate::app::app;
use crate::dialogs::Dialog;
use crate::record::{cost_summary, denials, tags, warnings};
use crate::widgets::tag;

/// With no `span`, its snapshots have been cleared.
#[component]
pub fn RunDetails(
    title: String,
    run: RunInFull,
    span: Option<Span>,
    is_undone: bool,
) -> impl IntoView {
    let (app, RunInFull { record, answer_html }) = (app(), run);
    let changed = record.changed.clone();
    let could_not_run = record.outcome == Outcome::CouldNotRun;
    let in_full = Dialog::Run { title, record: record.clone(), answer_html };
    view! {
        <div class="row wrap">{is_undone.then(|| tag("info", "Undone"))}{tags(&record)}</div>
        <p class="quote" tabindex="0">{record.instruction.clone()}</p>
        {record.why.clone().map(|why| view! { <p class="small" class:notice=could_not_run>{why}</p> })}
        {span.is_none().then(|| view! { <p class="notice">"Its snapshots have been cleared, so it cannot be undone."</p> })}
        <ChangeList changed span is_run=true />
        {warnings(&record)}
        {denials(record.denials.clone(), false)}
        {cost_summary(&record)}
        <button on:click=move |_| app.dialog.set(Some(in_full.clone()))>"See the whole run"</button>
    }
}
