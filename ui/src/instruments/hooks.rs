//! The hook bench.

use leptos::prelude::*;
use reins_model::api::{GetGuards, TryBuiltInSet, TryHooks};
use reins_model::{BenchOutcome, BenchRow, FolderId, HookAnswer, HookTrial, HookVerdict, Probe};

use crate::app::{app, fetch};
use crate::widgets::{choice, tag, when_loaded, while_busy};
use crate::words::say;

#[component]
pub fn HookBench(folder: FolderId) -> impl IntoView {
    let (app, is_write, is_busy) = (app(), RwSignal::new(false), RwSignal::new(false));
    let (subject, text) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let (trial, rows) = (RwSignal::new(None), RwSignal::new(None));
    let ask = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let probe = if is_write.get() {
            Probe::Write { path: subject.get(), text: text.get() }
        } else {
            Probe::Command(subject.get())
        };
        trial.set(None);
        app.act_while(is_busy, TryHooks { folder, probe }, move |it| trial.set(Some(it)));
    };
    let ask_all = move |_| {
        rows.set(None);
        app.act_while(is_busy, TryBuiltInSet { folder }, move |it| rows.set(Some(it)));
    };
    let kinds = vec![(false, t!("probe-kind-command")), (true, t!("probe-kind-write"))];
    let guards = |guards: Memo<Vec<String>>| {
        move || {
            match guards.get() {
        none if none.is_empty() => view! { <p class="notice">{t!("probe-no-hook")}</p> }.into_any(),
        some => view! { <div class="small"><p class="soft">{t!("probe-runs-these")}</p>{some.into_iter().map(|it| view! { <p class="mono clamped">{it}</p> }).collect_view()}</div> }.into_any(),
    }
        }
    };
    view! {
        <form class="card stack probe" on:submit=ask>
            <h2>{t!("probe-title")}</h2>
            <p class="soft">{t!("probe-about")}</p>
            {when_loaded(fetch(move || GetGuards { folder }), guards)}
            <div class="row">
                <span class="fixed">{choice(t!("probe-kind"), kinds.into(), is_write.into(), move |it| is_write.set(it))}</span>
                <input type="text" name="subject" aria-label=t!("probe-subject") spellcheck="false" bind:value=subject
                    placeholder=move || if is_write.get() { "report.md" } else { "rm old.txt" } />
                <button class="go" disabled=move || is_busy.get() || subject.read().trim().is_empty()>{t!("probe-ask")}</button>
            </div>
            <Show when=move || is_write.get()><textarea rows="3" aria-label=t!("editor-text") placeholder=t!("probe-text-placeholder") bind:value=text></textarea></Show>
            {move || trial.get().map(answered)}
        </form>
        <div class="card stack built-in">
            <div class="row">
                <h2 class="grow">{t!("probe-set-title")}</h2>
                {while_busy(is_busy, t!("probe-asking"))}
                <button disabled=is_busy on:click=ask_all>{t!("probe-try-set")}</button>
            </div>
            {move || rows.get().map(table)}
        </div>
    }
}

fn verdict_tag(verdict: HookVerdict) -> impl IntoView {
    let tone = match verdict {
        HookVerdict::Blocked => "bad",
        HookVerdict::Crashed | HookVerdict::Asks => "warn",
        HookVerdict::Allowed => "good",
        HookVerdict::NoOpinion => "",
    };
    tag(tone, say(&verdict.label()))
}

fn answered(HookTrial { verdict, reason, hooks, duration_ms }: HookTrial) -> impl IntoView {
    let each = |HookAnswer { command, verdict, reason, .. }| view! { <p class="line small">{verdict_tag(verdict)}<code>{command}</code><span class="soft">{say(&reason)}</span></p> };
    view! {
        <div class="stack verdict">
            <p>{verdict_tag(verdict)}" "{say(&verdict.meaning())}<span class="soft small">" "{t!("probe-milliseconds", duration_ms)}</span></p>
            {(!reason.is_empty()).then(|| view! { <p class="quote" tabindex="0">{say(&reason)}</p> })}
            {(hooks.len() > 1).then(|| view! { <div>{hooks.into_iter().map(each).collect_view()}</div> })}
        </div>
    }
}

fn table(rows: Vec<BenchRow>) -> impl IntoView {
    let summary = say(&BenchRow::summary(&rows));
    let row = |BenchRow { command, outcome, trial }| {
        let tone = match outcome {
            BenchOutcome::Caught => "good",
            BenchOutcome::Missed => "bad",
            BenchOutcome::FalseAlarm => "warn",
            BenchOutcome::LetThrough => "",
        };
        let (label, reason) = (trial.verdict.label(), say(&trial.reason));
        let answer = match reason.is_empty() {
            true => say(&label).into_any(),
            false => {
                rich!("labelled", label; value = view! { <span class="soft small">{reason}</span> })
            }
        };
        view! {
            <tr>
                <td><code>{command}</code></td><td>{tag(tone, say(&outcome.label()))}</td>
                <td><p class="clamped">{answer}</p></td>
                <td class="number nowrap">{t!("probe-milliseconds", duration_ms = trial.duration_ms)}</td>
            </tr>
        }
    };
    view! {
        <p><b>{summary}</b>" "{t!("probe-knows-only")}</p>
        <table>
            <thead><tr><th>{t!("probe-command")}</th><th>{t!("probe-result")}</th><th>{t!("probe-hooks")}</th><th class="number">{t!("probe-time")}</th></tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
