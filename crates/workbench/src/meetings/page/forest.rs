//! An experiment across the group: a forest plot for each condition, and the predictions.

use std::collections::BTreeMap;

use maud::{Markup, html};
use reins_judge::{sentences, stats};
use reins_model::lab::{Compared, Tally};
use reins_model::{Joint, Text, ToText, text, wording};
use reins_words::{Words, say};

use super::{Medium, Section, cut, rehearsal_tag, tag};
use crate::meetings::lineup::Meeting;
use crate::meetings::pool::{Counted, Pool, PooledCondition, overruled};

pub(super) fn sections(meeting: &Meeting, experiment: &str, medium: Medium) -> Vec<Section> {
    let (words, mut pooled) = (meeting.words, meeting.pooled());
    pooled.retain(|it| it.experiment == experiment);
    let design = meeting.design(experiment);
    let conclusion = html! {
        @if let Some(design) = design { p.quote { (design.question) } }
        table.members.in-short { tbody { @for (it, main) in pooled.iter().filter_map(|it| Some((it, it.pools.first()?))) { tr {
            th { (it.title) }
            td { (words.say(&main.tally.to_text())) }
            td.soft { @if let Some((tokens, cost)) = main.tokens_per_trial.zip(main.cost_per_trial) {
                (say!(words, "pool-took", tokens, cost = wording::dollars(cost)))
            } }
        } } } }
        @for it in meeting.comparisons(experiment, &pooled) { (compared(words, &it)) }
        @if meeting.assignments.iter().all(|it| it.experiment != experiment) && pooled.len() > 1 {
            p.soft.small { (say!(words, "pool-why-exploratory")) }
        }
        @for it in pooled.iter().filter(|it| it.pools.first().is_some_and(|it| it.disagreement().is_some())) {
            p.notice { (say!(words, "pool-comparison-in-doubt", title = it.title)) }
        }
    };
    let mut trials = meeting.trials();
    trials.retain(|it| it.attempt.experiment == experiment);
    let attempts: Vec<_> = trials.chunk_by(|a, b| std::ptr::eq(a.attempt, b.attempt)).collect();
    let mut sections: Vec<_> =
        pooled.iter().map(|it| (it.title.clone(), forest(words, it))).collect();
    sections.extend(
        medium.spread(&say!(words, "pool-predictions"), &attempts, 4, |it| predictions(words, it)),
    );
    sections.extend(design.map(|_| (say!(words, "pool-findings"), conclusion)));
    let book = design.filter(|it| !it.book.is_empty());
    sections.extend(book.map(|it| (say!(words, "lineup-book"), html! { p.lines { (it.book) } })));
    sections
}

pub(super) fn compared(words: &Words, compared: &Compared) -> Markup {
    html! { p.compared {
        @if compared.exploratory { (tag("warn", &say!(words, "pool-exploratory"))) }
        @else { (tag("good", &say!(words, "pool-planned"))) }
        " " (words.say(&compared.sentence))
    } }
}

pub(super) fn axis(words: &Words) -> Markup {
    html! { .axis { @for percent in [0, 25, 50, 75, 100] { span style={ "left: " (percent) "%" } { (say!(words, "percent", percent)) } } } }
}

fn forest(words: &Words, condition: &PooledCondition) -> Markup {
    html! {
        .plot.forest {
            @for Pool { pool_key, apart_because, members, tally, .. } in &condition.pools {
                p.pool-heading.small {
                    @if !apart_because.is_empty() {
                        (tag("warn", &say!(words, "pool-apart", reasons = Text::list(Joint::Commas, apart_because)))) " "
                    }
                    (rehearsal_tag(words, pool_key.rehearsal)) " " span.soft { (words.say(&pool_key.in_words())) }
                }
                @for (member, tally) in members { (row(words, member, *tally, "own")) }
                @if members.len() > 1 { (row(words, &say!(words, "pool-total"), *tally, "pooled")) }
            }
            @if let Some(book) = condition.book {
                p.pool-heading.small.soft { (say!(words, "pool-book-differs")) }
                (row(words, &say!(words, "pool-book"), book.tally, "book"))
            }
            (axis(words))
        }
        @for it in condition.pools.iter().filter_map(Pool::disagreement) { p.notice.disagreement { (words.say(&it)) } }
        @if let Some(main) = condition.pools.first() {
            @let rate = sentences::rate(main.tally);
            @if main.disagreement().is_none() {
                p { (words.say(&if main.pool_key.rehearsal { text!("pool-rate-in-rehearsal", rate) } else { rate })) }
            }
            p.tags.checks {
                span.soft.small { (say!(words, "pool-met-in")) " " }
                @for (title, tally) in &main.checks { (tag("", &say!(words, "pool-check-met", title, tally))) }
            }
        }
        @if condition.overruled > 0 { p { (overruled_tag(words, condition.overruled)) } }
        @if condition.without_result > 0 {
            p.soft.small { (say!(words, "pool-not-counted", count = condition.without_result)) }
        }
    }
}

pub(super) fn row(words: &Words, label: &str, tally: Tally, whose: &str) -> Markup {
    let interval @ [low, high] = stats::clopper_pearson(tally);
    let [low, high, rate] = [low, high, tally.rate().unwrap_or(0.0)].map(|it| it * 100.0);
    html! {
        span class={ "label " (whose) } title=(label) { (label) }
        .track { div class={ "whisker " (whose) } style=(format!("--low: {low:.1}%; --high: {high:.1}%; --rate: {rate:.1}%")) {} }
        span class={ "figures " (whose) } {
            b { (words.say(&tally.to_text())) }
            span.soft.small { " · " (words.say(&wording::interval(interval))) }
        }
    }
}

/// Of each attempt, its trials.
fn predictions(words: &Words, attempts: &[&[Counted]]) -> Markup {
    html! {
        table.predictions {
            thead { tr {
                th { (say!(words, "pool-member")) }
                th { (say!(words, "pool-predicted")) }
                th { (say!(words, "pool-got")) }
            } }
            tbody { @for own in attempts {
                @let attempt = own[0].attempt;
                tr {
                    td { b { (own[0].seat.label) } " " (rehearsal_tag(words, attempt.rehearsal)) }
                    td {
                        @if attempt.prediction.is_empty() { span.soft { (say!(words, "pool-no-prediction")) } }
                        @else { (cut(&attempt.prediction)) }
                        @for change in &attempt.change_log {
                            p.soft.small { (say!(words, "pool-criteria-changed", change = cut(change))) }
                        }
                    }
                    td { @for alike in own.chunk_by(|a, b| std::ptr::eq(a.condition, b.condition)) {
                        @let tally: Tally = alike.iter().filter_map(|it| it.trial.passed).collect();
                        p { (alike[0].condition.title) ": " b { (words.say(&tally.to_text())) } (missed(words, alike)) " " (overruled_tag(words, overruled(alike))) }
                    } }
                }
            } }
        }
    }
}

pub(super) fn overruled_tag(words: &Words, count: u64) -> Markup {
    html! { @if count > 0 { (tag("warn", &say!(words, "pool-overruled", count))) } }
}

/// How often each criterion was not met, the member's own marks among them.
fn missed(words: &Words, trials: &[Counted]) -> Markup {
    let mut times = BTreeMap::<_, usize>::new();
    for (check, met) in
        trials.iter().flat_map(|it| it.condition.checks.iter().zip(&it.trial.verdicts))
    {
        if check.is_criterion && *met == Some(false) {
            *times.entry(&check.title).or_default() += 1;
        }
    }
    html! { @for (title, times) in times { span.soft.small.missed { " · " (say!(words, "pool-missed", title, times)) } } }
}
