//! The score sheet of one condition. A cell opens onto its evidence, and a trial onto its runs.

mod overrule;

use leptos::prelude::*;
use reins_model::lab::{
    AttemptId, Column, ConditionResult, Standing, TrialId, TrialResult, Verdict,
};
use reins_model::{Joint, Text, ToText, text, wording};

use self::overrule::Disagree;
use crate::app::app;
use crate::dialogs;
use crate::widgets::tag;
use crate::words::say;

/// A trial, and the position of a column.
pub type Cell = (TrialId, usize);

pub fn score_sheet(
    attempt: AttemptId,
    condition: &ConditionResult,
    open: RwSignal<Option<Cell>>,
) -> impl IntoView + use<> {
    let head = |it: &Column| {
        view! {
            <th class="mark" class:counted=!it.is_criterion>{say(&it.title)}{(!it.is_criterion).then(|| view! { <br /><i>{t!("score-only-counted")}</i> })}</th>
        }
    };
    let total = |it: &Column| {
        view! {
            <td class="mark small nowrap" class:counted=!it.is_criterion>
                {say(&it.tally.to_text())}{it.book.map(|book| view! { <br /><span class="soft">{t!("results-book-tally", tally = book)}</span> })}
            </td>
        }
    };
    let weakest = condition.weakest.as_ref().map(|(_, count)| {
        let tied =
            condition.columns.iter().filter(|it| it.is_criterion && it.tally.failed() == *count);
        let titles = Text::list(Joint::And, tied.map(|it| wording::quoted(say(&it.title))));
        t!("score-weakest", titles, count)
    });
    view! {
        <div class="card stack sheet">
            <div class="row">
                <h2 class="grow">{t!("score-heading", condition = condition.title)}</h2>
                <span class="soft small">{t!("score-hint")}</span>
            </div>
            <div class="sideways" tabindex="0">
                <table>
                    <thead>
                        <tr><th>{t!("score-trial")}</th>{condition.columns.iter().map(head).collect_view()}<th class="number">{t!("score-cost")}</th><th>{t!("score-result")}</th></tr>
                    </thead>
                    <tbody>{condition.trials.iter().map(|trial| row(attempt, condition, trial, open)).collect_view()}</tbody>
                    {(condition.tally().of > 0).then(|| view! {
                        <tfoot><tr><td class="soft small">{t!("score-met-in")}</td>{condition.columns.iter().map(total).collect_view()}<td></td><td></td></tr></tfoot>
                    })}
                </table>
            </div>
            {condition.trials.is_empty().then(|| view! { <p class="soft">{t!("score-not-started")}</p> })}
            {weakest.map(|it| view! { <p>{it}</p> })}
        </div>
    }
    .into_any()
}

fn row(
    attempt: AttemptId,
    condition: &ConditionResult,
    trial: &TrialResult,
    open: RwSignal<Option<Cell>>,
) -> AnyView {
    let (app, id, width) = (app(), trial.id, condition.columns.len());
    let name = say(&trial.label());
    let title = format!("{name} · {}", say(&condition.title));
    let in_full = ViewFn::from(move || dialogs::trial(attempt, id, title.clone()));
    let across =
        |text: String| view! { <td class="mark soft" colspan=width>{text}</td> }.into_any();
    let judged: Vec<_> =
        condition.columns.iter().cloned().zip(trial.verdicts.iter().cloned()).collect();
    let cell = |(at, (column, verdict)): (usize, &(Column, Verdict))| {
        let (mut sign, mut meaning) = sign(verdict.met, column.is_criterion);
        if trial.overruled.contains(&at) {
            (sign, meaning) = (sign + "*", t!("overrule-sign", verdict = meaning));
        }
        view! {
            <td class="mark" class:counted=!column.is_criterion class:unmet=column.is_criterion && verdict.met == Some(false)>
                <button
                    class="bare"
                    aria-label=t!("labelled", label = column.title, value = meaning)
                    aria-expanded=move || (open.get() == Some((id, at))).to_string()
                    on:click=move |_| open.update(|it| *it = Some((id, at)).filter(|cell| *it != Some(*cell)))
                >{sign}</button>
            </td>
        }
    };
    let cells = match &trial.standing {
        Standing::Running => across(t!("score-at-work")),
        Standing::CouldNotRun(why) => across(say(&why.clone().then(text!("score-not-counted")))),
        _ if trial.awaits_mark => across(t!("score-closed")),
        _ => judged.iter().enumerate().map(cell).collect_view().into_any(),
    };
    let evidence = move || {
        let (column, verdict) = judged.get(open.get().filter(|cell| cell.0 == id)?.1)?.clone();
        let (_, meaning) = sign(verdict.met, column.is_criterion);
        let heading = t!("labelled", label = column.title, value = meaning);
        let asked = (!column.about.is_empty()).then(|| t!("score-check", check = column.about));
        Some(view! {
            <tr class="evidence">
                <td colspan=width + 3>
                    <b>{heading}</b><p>{say(&verdict.evidence)}</p><span class="soft small">{asked}</span>
                    <Disagree attempt trial=id column met=verdict.met />
                </td>
            </tr>
        })
    };
    let tone = match trial.standing {
        Standing::Passed if !trial.pilot => "good",
        Standing::Failed if !trial.pilot => "bad",
        Standing::Running => "info",
        _ => "",
    };
    let is_closed = trial.awaits_mark || trial.standing == Standing::Running;
    let no_cost = if is_closed { Text::default() } else { text!("unknown") };
    let cost = say(&trial.cost_usd.map_or(no_cost, wording::dollars));
    view! {
        <tr>
            <td><button class="bare link nowrap" disabled=is_closed on:click=move |_| app.dialog.set(Some(in_full.clone()))>{name}</button></td>
            {cells}
            <td class="number">{cost}</td>
            <td>{tag(tone, say(&trial.standing.label()))}</td>
        </tr>
        {evidence}
    }
    .into_any()
}

/// A count that is not met is no failure, so it does not get the cross.
pub fn sign(met: Option<bool>, is_criterion: bool) -> (String, String) {
    match (met, is_criterion) {
        (Some(true), true) => ("○".into(), t!("score-met")),
        (Some(false), true) => ("×".into(), t!("score-not-met")),
        (Some(true), false) => (t!("score-yes"), t!("score-yes")),
        (Some(false), false) => (t!("score-no"), t!("score-no")),
        (None, _) => ("?".into(), t!("score-no-verdict")),
    }
}

pub fn verdict_tag(met: Option<bool>) -> impl IntoView {
    crate::widgets::tag(met.map_or("", |met| if met { "good" } else { "bad" }), sign(met, true).1)
}
