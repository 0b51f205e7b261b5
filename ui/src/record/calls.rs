//! What the agent read, asked for, ran and was refused.

use leptos::prelude::*;
use reins_model::{CallKind, Denial, Joint, Refuser, RunRecord, Text, ToolCall, ToolResult};

use crate::widgets::tag;
use crate::words::say;

const MOST_CALLS: usize = 1000;

fn result_tag(call: &ToolCall) -> impl IntoView + use<> {
    match call.result {
        ToolResult::Done => tag("", say(&call.kind.label())),
        ToolResult::Denied => tag("bad", say(&call.result.label())),
        ToolResult::Failed | ToolResult::Unfinished => tag("warn", say(&call.result.label())),
    }
}

/// The summary, without the name of a tool that the tag beside it already gives.
fn subject(call: &ToolCall) -> String {
    let is_told = call.result == ToolResult::Done
        && (matches!(call.tool.as_str(), "Read" | "Write" | "Skill")
            || call.kind == CallKind::Subagent);
    call.summary
        .strip_prefix(&call.tool)
        .filter(|rest| is_told && !rest.is_empty())
        .unwrap_or(&call.summary)
        .trim_start()
        .to_owned()
}

/// A column for the agent, and one for each subagent.
pub fn timeline(record: &RunRecord) -> impl IntoView + use<> {
    let lanes = || std::iter::once(None).chain((0..record.subagents.len()).map(Some));
    let heading = |lane| view! { <h3>{record.actor(lane).to_owned()}</h3> };
    let entry = |(position, call): (usize, &ToolCall)| {
        let place = format!(
            "grid-row: {}; grid-column: {}",
            position + 2,
            call.subagent.map_or(1, |at| at + 2)
        );
        let output =
            if call.output.is_empty() { t!("calls-no-output") } else { call.output.clone() };
        view! {
            <details class="call" style=place open=call.kind == CallKind::Mcp>
                <summary>{result_tag(call)}" "<code>{subject(call)}</code></summary>
                {(!call.input.is_empty()).then(|| view! { <pre tabindex="0">{t!("calls-given", input = call.input)}</pre> })}
                <pre tabindex="0">{output}</pre>
            </details>
        }
    };
    view! {
        {record.tool_calls.is_empty().then(|| view! { <p class="soft">{t!("calls-none")}</p> })}
        {(record.tool_calls.len() > MOST_CALLS).then(|| view! {
            <p class="notice">{t!("calls-first-only", shown = MOST_CALLS, all = record.tool_calls.len())}</p>
        })}
        <div class="lanes" tabindex="0" style=format!("--lanes: {}", lanes().count())>
            {(!record.subagents.is_empty()).then(|| lanes().map(heading).collect_view())}
            {record.tool_calls.iter().enumerate().take(MOST_CALLS).map(entry).collect_view()}
        </div>
    }
}

/// The end of the timeline, for a narrow card. A subagent's lane is set in, under its name.
pub fn latest_calls(record: &RunRecord) -> impl IntoView + use<> {
    let line = |call: &ToolCall| {
        view! {
            <div class="line" class:delegated=call.subagent.is_some()>
                {if call.result == ToolResult::Unfinished { tag("info", t!("calls-now")).into_any() } else { result_tag(call).into_any() }}
                <code class="grow">{subject(call)}</code>
                {call.subagent.map(|_| view! { <span class="soft small">{record.actor(call.subagent).to_owned()}</span> })}
            </div>
        }
    };
    view! { <div>{record.tool_calls[record.tool_calls.len().saturating_sub(8)..].iter().map(line).collect_view()}</div> }
}

pub fn denials(denials: Vec<Denial>, with_raw: bool) -> impl IntoView {
    let line = move |Denial { by, summary, reason, input, changed_anyway, .. }| {
        let reason = say(&reason);
        let reason =
            if with_raw { &reason } else { reins_model::hooks_own_words(&reason) }.to_owned();
        view! {
            <div class="line denial">
                {tag(if by == Refuser::Person { "info" } else { "bad" }, say(&by.label()))}
                <div class="grow">
                    <code>{summary}</code>
                    // For a person's No, the message is only what the agent tells its model.
                    {(by != Refuser::Person).then(|| view! { <p class="soft small" class:clamped=!with_raw>{reason}</p> })}
                    {(!changed_anyway.is_empty()).then(|| view! {
                        <p class="notice">{t!("calls-changed-anyway", files = Text::list(Joint::Commas, &changed_anyway))}</p>
                    })}
                    {with_raw.then(|| view! { <details class="call"><summary>{t!("calls-show-raw")}</summary><pre tabindex="0">{format!("{input:#}")}</pre></details> })}
                </div>
            </div>
        }
    };
    view! {
        <div class="part stack" style="gap: 0">
            {match denials.len() {
                0 => view! { <p class="soft">{t!("calls-no-denials")}</p> }.into_any(),
                count => view! { <h3>{t!("calls-denials", count)}</h3> }.into_any(),
            }}
            {denials.into_iter().map(line).collect_view()}
        </div>
    }
}
