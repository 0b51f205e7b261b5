//! The body of a run's card: what changed, what was denied, and what it cost.

use leptos::prelude::*;
use reins_model::{
    EntryId, FilesRead, FolderId, Joint, Outcome, RunInFull, Span, Text, Undone, text, wording,
};

use super::changes::ChangeList;
use crate::app::app;
use crate::chores::verdicts;
use crate::dialogs;
use crate::record::{cost_summary, denials, tags, warnings};
use crate::widgets::tag;
use crate::words::say;

/// With no `span`, its snapshots have been cleared.
#[component]
pub fn RunDetails(
    folder: FolderId,
    id: EntryId,
    title: String,
    run: RunInFull,
    span: Option<Span>,
    undone: Undone,
) -> impl IntoView {
    let (app, RunInFull { record, answer_html, read }) = (app(), run);
    let changed = record.changed.clone();
    let could_not_run = record.outcome == Outcome::CouldNotRun;
    let in_full = dialogs::run(title, (*record).clone(), answer_html);
    view! {
        <div class="row wrap">{undone.label().map(|it| tag("info", say(&it)))}{tags(&record)}</div>
        {(!record.instruction.is_empty()).then(|| view! { <p class="quote" tabindex="0">{record.instruction.clone()}</p> })}
        {record.why.as_ref().map(|why| view! { <p class="small" class:notice=could_not_run>{say(why)}</p> })}
        {span.is_none().then(|| view! { <p class="notice">{t!("card-snapshots-cleared")}</p> })}
        {record.job.clone().map(|it| verdicts(folder, id, it))}
        <ChangeList changed span is_run=true />
        {files_read(read)}
        {warnings(&record)}
        {denials(record.denials.clone(), false)}
        {cost_summary(&record)}
        <button on:click=move |_| app.dialog.set(Some(in_full.clone()))>{t!("card-see-whole")}</button>
    }
}

fn files_read(FilesRead { paths, may_be_more }: FilesRead) -> Option<impl IntoView> {
    const NAMED_AT_ONCE: usize = 4;
    let named = |it: &String| match it.as_str() {
        "." => text!("card-read-whole-folder"),
        note if note.starts_with("/memory/") => wording::path(note),
        path => Text::verbatim(path),
    };
    let (count, files) = (paths.len(), Text::list(Joint::Commas, paths.iter().map(named)));
    let more = may_be_more.then(|| text!("card-may-have-read-more"));
    let known = if count > 0 { text!("card-read", files) } else { Text::default() };
    let all = say(&known.then(more));
    (!all.is_empty()).then(|| match count > NAMED_AT_ONCE {
        true => view! { <details class="read"><summary>{t!("card-read-many", count)}</summary><p class="small">{all}</p></details> }.into_any(),
        false => view! { <p class="read small soft">{all}</p> }.into_any(),
    })
}
