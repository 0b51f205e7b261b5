//! One card of the timeline: a run, a restore, or what changed between them.

use leptos::prelude::*;
use reins_model::api::GetRun;
use reins_model::ledger::Occasion;
use reins_model::{Changes, Entry, Goal, Happening, Joint, Snapshot, Text, Undone, text, wording};

use super::card::RunDetails;
use super::changes::ChangeList;
use super::{OpenFolder, open_folder};
use crate::app::{app, fetch, overview};
use crate::chores;
use crate::dialogs::{self, restore};
use crate::widgets::{rehearsal_tag, tag, time_of, when, when_loaded};
use crate::words::say;

/// Of the saves in one sitting. The rest are among all the snapshots.
const MOST_SAVES: usize = 8;

pub fn entry_card(entry: Entry, is_open: bool, toggled: RwSignal<Option<bool>>) -> AnyView {
    let (app, OpenFolder { id: folder, is_own, has_ledger, .. }) = (app(), open_folder());
    let Entry { at_ms, span, what, name, restorable } = entry;
    let button = move |goal: Goal, label: String, is_main: bool| {
        restorable.then(|| view! { <button class:go=is_main on:click=move |_| restore(app, folder, goal.clone())>{label}</button> })
    };
    // The learner's own timeline has the day above its cards.
    let time = Text::verbatim(if is_own { time_of(at_ms) } else { when(at_ms) });
    let heading = move |title: String, summary: Vec<Text>| {
        let summary = say(&Text::list(Joint::Dots, summary));
        view! {
            <button class="bare grow" aria-expanded=is_open.to_string() on:click=move |_| toggled.set(Some(!is_open))>
                <b>{title}</b>" "<span class="soft small summary">{summary}</span>
            </button>
        }
    };
    let name_tag = name.clone().map(|it| view! { <div class="row">{tag("info name", it)}</div> });
    let end = StoredValue::new((span.after.clone(), name.clone()));
    let naming = (is_open && is_own && (restorable || name.is_some())).then(|| {
        let open = move |_| {
            let (snapshot, name) = end.get_value();
            app.open(move || dialogs::naming(folder, Some(snapshot.clone()), name.clone()))
        };
        let go_back = move |_| restore(app, folder, Goal::Snapshot(end.get_value().0));
        view! {
            <button class="bare link" on:click=open>{if name.is_some() { t!("naming-change") } else { t!("naming-this") }}</button>
            {name.is_some().then(|| view! { <button class="bare link" on:click=go_back>{t!("back-to-this")}</button> })}
        }
    });
    let span = restorable.then_some(span);

    match what {
        Happening::Run { id, number, gist, in_full, undone, undone_by } => {
            let denials = (gist.denials > 0).then(|| text!("calls-denials", count = gist.denials));
            let summary = match is_open {
                true => vec![time, wording::duration(gist.duration_ms)],
                false => is_own.then_some(time).into_iter().chain([gist.changes]).chain(denials).collect(),
            };
            let is_undone = undone == Undone::Wholly;
            let buttons = (is_open && gist.has_anything_to_undo).then(|| {
                let redo = undone_by.filter(|_| undone != Undone::No).map(|undo| button(Goal::TakeBack(undo), t!("timeline-redo"), false));
                let label = if undone == Undone::Partly { t!("timeline-undo-rest") } else { t!("timeline-undo") };
                (redo, (!is_undone).then(|| button(Goal::TakeBack(id), label, true)))
            });
            let title = t!("run-number", number);
            let tags = (!is_open).then(|| view! { {undone.label().map(|it| tag("info", say(&it)))}{gist.rehearsal.then(rehearsal_tag)} });
            let asked = (!is_open && is_own).then(|| view! {
                <div class="row small">
                    <span class="grow one-line">{gist.asked}</span>
                    {gist.criteria.map(|(held, has_failed)| tag(if has_failed { "bad" } else { "" }, say(&held)))}
                </div>
            });
            let heading = heading(title.clone(), summary);
            let details = move |run| view! { <RunDetails folder id title=title.clone() run span=span.clone() undone /> };
            let details = is_open.then(|| match in_full {
                Some(run) => details(run).into_any(),
                None => when_loaded(fetch(move || GetRun { folder, id }), move |run| details(run.get_untracked())).into_any(),
            });
            let keep = move |_| crate::ledger::capture(app, Occasion::Runs { folder, runs: vec![id] });
            let links = is_open.then(|| view! {
                <div class="row wrap links">
                    {is_own.then(|| chores::links_of_run(folder, id))}{naming}
                    {(has_ledger || overview().read_untracked().is_advanced).then(|| view! { <button class="bare link" on:click=keep>{t!("timeline-keep")}</button> })}
                </div>
            });
            view! {
                <div class="entry run card stack" class:quiet=!is_open class:undone=is_undone>
                    <div class="row wrap">{heading}{tags}{buttons}</div>
                    {name_tag}{asked}{details}{links}
                </div>
            }
            .into_any()
        }
        Happening::Restore { id, title, changed, not_restored, undone_by } => view! {
            <div class="entry card stack quiet">
                <div class="row">
                    {heading(say(&title), vec![time, changed.in_brief()])}
                    {(is_open && undone_by.is_none()).then(|| button(Goal::TakeBack(id), t!("timeline-take-back"), false))}
                </div>
                {name_tag}
                {is_open.then(|| view! {
                    <ChangeList changed=Changes { not_saved: Vec::new(), ..changed.clone() } span />
                    {not_restored.iter().map(|it| view! {
                        <p class="notice">{say(&text!("timeline-left-alone", path = wording::path(&it.path)).then(it.reason.clone()))}</p>
                    }).collect_view()}
                })}
                {naming.map(|it| view! { <div class="row wrap links">{it}</div> })}
            </div>
        }
        .into_any(),
        Happening::Between { changed, saves } => {
            let reverse = span.clone().filter(|_| is_open && !changed.is_empty());
            let save = move |Snapshot { id, taken_ms, .. }| view! {
                <button class="chip" on:click=move |_| restore(app, folder, Goal::Snapshot(id.clone()))>{time_of(taken_ms)}</button>
            };
            let on_the_way = (is_open && saves.len() > 1).then(|| view! {
                <p class="soft small">{t!("timeline-saves-on-the-way")}</p>
                <div class="row wrap">{saves.into_iter().take(MOST_SAVES).map(save).collect_view()}</div>
            });
            view! {
                <div class="entry between card stack quiet">
                    <div class="row">
                        {heading(t!("timeline-outside-runs"), vec![time, changed.in_brief()])}
                        {reverse.map(|span| button(Goal::Reverse(span), t!("timeline-take-back"), false))}
                    </div>
                    {name_tag}
                    {is_open.then(|| view! { <ChangeList changed span /> })}
                    {on_the_way}
                    {naming.map(|it| view! { <div class="row wrap links">{it}</div> })}
                </div>
            }
            .into_any()
        }
    }
}
