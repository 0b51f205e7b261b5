//! The body of a run's card: what changed, what was denied, and what it cost.

use leptos::prelude::*;
use reins_model::{Denial, Outcome, Refuser, RunRecord, Span, Tokens, ToolCall, wording};

use super::changes::ChangeList;
use super::mode_tag;
use crate::widgets::tag;

#[component]
pub fn RunDetails(
    record: RunRecord,
    answer_html: String,
    span: Option<Span>,
    children: Children,
) -> impl IntoView {
    let ending = match record.outcome {
        Outcome::Finished => None,
        Outcome::Stopped => Some(("", "Stopped")),
        Outcome::CouldNotRun => Some(("bad", "Could not run")),
    };
    let warnings = warnings(&record, span.is_some());
    let cost = cost(&record);
    let call = |ToolCall { summary, result, .. }| {
        view! {
            <div class="line">{tag("", result.label())}<code>{summary}</code></div>
        }
    };
    view! {
        <div class="row wrap">{children()}{mode_tag(record.mode)}{ending.map(|(tone, label)| tag(tone, label))}</div>
        <p class="quote">{record.instruction}</p>
        {record.why.map(|why| view! { <p class="small" class:notice=record.outcome == Outcome::CouldNotRun>{why}</p> })}
        <ChangeList changed=record.changed span is_run=true />
        {warnings.into_iter().map(|text| view! { <p class="notice">{text}</p> }).collect_view()}
        {denials(record.denials)}
        {cost}
        <div class="part stack">
            {(!record.answer.is_empty()).then(|| view! {
                <details><summary>"The agent's answer"</summary><div class="prose" inner_html=answer_html></div></details>
            })}
            <details>
                <summary>"Everything that it asked to do ("{record.tool_calls.len()}")"</summary>
                {record.tool_calls.into_iter().map(call).collect_view()}
            </details>
            {(!record.not_understood.is_empty()).then(|| view! {
                <details>
                    <summary>"Parts of its log were not understood. Show raw"</summary>
                    <pre style="white-space: pre-wrap">{record.not_understood.join("\n")}</pre>
                </details>
            })}
        </div>
    }
}

fn warnings(record: &RunRecord, is_restorable: bool) -> Vec<String> {
    let outside = record
        .written_outside
        .iter()
        .map(|path| format!("It also wrote {path}. Undo does not reach there."));
    let earlier = "The agent did not wait for a snapshot, so an earlier one stands for the start of this run. \
                   Changes of your own may be listed too.";
    let cleared = "The snapshots of this run have been cleared, so it cannot be undone.";
    let fixed = [(record.earlier_snapshot_used, earlier), (!is_restorable, cleared)];
    outside
        .chain(fixed.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.to_owned()))
        .collect()
}

pub fn denials(denials: Vec<Denial>) -> impl IntoView {
    let line = |Denial { by, summary, reason, .. }| {
        let tone = if by == Refuser::Person { "info" } else { "bad" };
        // For a person's No, the message is only what the agent tells its model.
        let reason = (by != Refuser::Person).then(|| view! { <p class="soft small">{reason}</p> });
        view! { <div class="line denial">{tag(tone, by.label())}<div class="grow"><code>{summary}</code>{reason}</div></div> }
    };
    view! {
        <div class="part stack" style="gap: 0">
            {match denials.len() {
                0 => view! { <p class="soft">"No denials observed."</p> }.into_any(),
                some => view! { <h3>{wording::count(some, "denial")}</h3> }.into_any(),
            }}
            {denials.into_iter().map(line).collect_view()}
        </div>
    }
}

fn cost(record: &RunRecord) -> impl IntoView + use<> {
    let figure = record.cost_usd.map_or("Cost unknown".to_owned(), wording::dollars);
    let basis = match (record.cost_usd, record.rehearsal) {
        (None, _) => "",
        (Some(_), false) => "at API rates",
        (Some(_), true) => "at API rates; made up, not spent",
    };
    view! {
        <div class="part stack cost">
            <p><b>{figure}</b>" "<span class="soft small">{basis}</span></p>
            {record.tokens.map(token_counts)}
        </div>
    }
}

fn token_counts(tokens: Tokens) -> impl IntoView {
    let kinds = || tokens.labelled().into_iter().enumerate();
    let share = |(index, (_, count)): (usize, (&str, u64))| {
        (count > 0).then(
            || view! { <div class=format!("kind-{index}") style=format!("flex: {count}")></div> },
        )
    };
    let legend = |(index, (label, count)): (usize, (&'static str, u64))| {
        view! {
            <div class="row">
                <i class=format!("kind-{index}")></i>
                <span class="soft">{label}</span>
                <span class="end">{wording::thousands(count)}</span>
            </div>
        }
    };
    view! {
        <p class="soft small">{wording::thousands(tokens.total())}" tokens"</p>
        <div class="bar">{kinds().map(share).collect_view()}</div>
        <div class="legend">{kinds().map(legend).collect_view()}</div>
    }
}
