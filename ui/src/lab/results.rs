//! An attempt, while it runs and afterwards.

use std::time::Duration;

use leptos::prelude::*;
use reins_model::api::{ExportAttempt, GetAttempt, ScoreAgain};
use reins_model::lab::{Attempt, AttemptId, ConditionResult, Rate, Standing};
use reins_model::{Text, ToText, text, wording};

use super::amendments::LockedCriteria;
use super::any_two::{AnyTwo, compared};
use super::marks::Marking;
use super::plots::{PlotRow, curves, interval_plot};
use super::progress::Progress;
use super::sheet::score_sheet;
use crate::app::{app, fetch, overview};
use crate::widgets::{rehearsal_tag, saved_in, tag, when, when_loaded, while_busy};
use crate::words::say;

/// An attempt that `reins` conducts sends the window no news.
const LOOK_AGAIN: Duration = Duration::from_secs(2);

#[component]
pub fn Results(id: AttemptId) -> impl IntoView {
    let clock = Trigger::new();
    let fetched = fetch(move || {
        clock.track();
        GetAttempt { attempt: id }
    });
    let is_going =
        move || matches!(&*fetched.read_untracked(), Some(Ok(it)) if it.state.is_going());
    let timer = set_interval_with_handle(
        move || {
            if is_going() {
                clock.notify()
            }
        },
        LOOK_AGAIN,
    )
    .ok();
    on_cleanup(move || timer.into_iter().for_each(|timer| timer.clear()));
    when_loaded(fetched, |attempt| view! { <Shown attempt /> })
}

#[component]
fn Shown(attempt: Memo<Attempt>) -> impl IntoView {
    let Attempt { id, question, prediction, locked_ms, rehearsal, materials, conditions, .. } =
        attempt.get_untracked();
    let (app, open, is_scoring) = (app(), RwSignal::new(None), RwSignal::new(false));
    let place = RwSignal::new(None);
    let sheet = move |at: usize| {
        let condition = Memo::new(move |_| attempt.read().conditions[at].clone());
        move || score_sheet(id, &condition.read(), open)
    };
    let is_unjudged = move || {
        let mut trials = attempt.get().conditions.into_iter().flat_map(|it| it.trials);
        !attempt.read().state.is_going()
            && trials.any(|it| it.standing == Standing::Unscored && !it.awaits_mark)
    };
    view! {
        <div class="row">
            <div class="grow">
                <h1>{say(&question)}</h1>
                {(!prediction.is_empty()).then(|| view! { <p class="soft">{t!("results-predicted", prediction)}</p> })}
            </div>
            <span class="soft small">{t!("results-locked", when = when(locked_ms))}</span>
            {materials.map(|it| tag("", say(&it.to_text())))}
            {rehearsal.then(rehearsal_tag)}
        </div>
        <Progress attempt />
        <Marking attempt />
        <Show when=is_unjudged>
            <div class="notice row">
                <p class="grow">{t!("results-unjudged")}</p>
                {while_busy(is_scoring, t!("results-scoring"))}
                <button disabled=is_scoring on:click=move |_| app.act_while(is_scoring, ScoreAgain { attempt: id }, drop)>{t!("results-score-again")}</button>
            </div>
        </Show>
        {move || rates(attempt.get())}
        {(0..conditions.len()).map(sheet).collect_view()}
        {move || attempt.get().costs.map(|it| view! { <p>{say(&it)}</p> })}
        // Lesson 10 teaches these.
        <details class="card more-figures" open=overview().read_untracked().is_advanced>
            <summary><b>{t!("results-reliability")}</b></summary>
            <div class="things">{move || attempt.read().conditions.iter().map(reliability).collect_view()}</div>
        </details>
        {(conditions.len() > 1).then(|| view! { <AnyTwo attempt /> })}
        <LockedCriteria attempt />
        <Show when=move || !attempt.read().state.is_going() && attempt.read().to_mark == 0>
            <div class="row wrap exports">
                <button on:click=move |_| app.act_then(ExportAttempt { attempt: id }, move |it| place.set(it))>{t!("save-as-page")}</button>
                {saved_in(place)}
            </div>
        </Show>
    }
}

fn rates(
    Attempt { conditions, comparisons, conclusion, notes, book, .. }: Attempt,
) -> impl IntoView {
    let row = |it: ConditionResult| PlotRow {
        rate: Rate { tally: it.tally(), interval: it.interval },
        label: it.title,
        book: it.book,
    };
    view! {
        <div class="card stack rates">
            <h2>{t!("results-rates")}</h2>
            {interval_plot(conditions.into_iter().map(row).collect())}
            {comparisons.is_empty().then(|| view! { <p>{say(&conclusion)}</p> })}
            {comparisons.into_iter().map(compared).collect_view()}
            {notes.into_iter().map(|note| view! { <p class="soft small">{say(&note)}</p> }).collect_view()}
            {(!book.is_empty()).then(|| view! { <p class="soft small"><b>{t!("results-in-the-book")}</b>" "{book}</p> })}
        </div>
    }
}

fn reliability(it: &ConditionResult) -> AnyView {
    let per_success = |value: Option<Text>| match it.passed {
        0 => value.unwrap_or(text!("results-no-success")),
        _ => value.unwrap_or(text!("unknown")),
    };
    let figures = [
        (t!("results-exact-interval"), wording::interval(it.interval)),
        (t!("results-wilson-interval"), wording::interval(it.wilson)),
        (
            t!("results-cost-per-trial"),
            it.cost_per_trial.map_or(text!("unknown"), wording::dollars),
        ),
        (t!("results-cost-per-success"), per_success(it.cost_per_success.map(wording::dollars))),
        (
            t!("results-tokens-per-success"),
            per_success(it.tokens_per_success.map(|it| it.to_text())),
        ),
    ];
    let figure = |(label, value)| view! { <p class="line small"><span class="grow soft">{label}</span>{say(&value)}</p> };
    view! {
        <div class="stack reliability">
            <h3>{say(&it.title)}</h3>
            {match it.repeats.is_empty() {
                true => view! { <p class="soft">{t!("results-none-yet")}</p> }.into_any(),
                false => view! { {(it.repeats.len() > 1).then(|| curves(&it.repeats))}<div>{figures.map(figure)}</div> }.into_any(),
            }}
        </div>
    }
    .into_any()
}
