//! One attempt of the learner's as a page, to present. It has no file of a trial, and no evidence.

use maud::{Markup, html};
use reins_model::lab::{AttemptId, Compared, ConditionResult, Standing};
use reins_model::{Result, Text, wording};
use reins_words::{Words, say};

use super::forest::{axis, compared, overruled_tag, row};
use super::{cards, document, rehearsal_tag, tag};
use crate::meetings::pack::personal_rules;
use crate::meetings::{Meetings, Scrubber};

impl Meetings<'_> {
    pub(crate) fn attempt_page(&self, id: AttemptId) -> Result<String> {
        let (words, attempt, scrubber) = (
            self.host.words(),
            self.lab.attempt(id)?,
            Scrubber::new(&self.host.environment, &personal_rules(self.host, Vec::new()))?,
        );
        let locked = self.host.records()?.attempt(id)?.locked;
        let design = self.host.translated(locked.lesson, &locked.materials, locked.design);
        let said = |text: &Text| scrubber.clean(&words.say(text));
        // The sentence names the conditions by their titles.
        let scrubbed =
            |it: &Compared| Compared { sentence: Text::Verbatim(said(&it.sentence)), ..it.clone() };
        let criteria = attempt
            .conditions
            .first()
            .into_iter()
            .flat_map(|it| &it.columns)
            .filter(|it| it.is_criterion);
        let plan = html! {
            p.quote.lines { (scrubber.clean(&design.instruction)) }
            @if !attempt.prediction.is_empty() { p { (say!(words, "gathering-predicted", prediction = said(&attempt.prediction))) } }
            h3 { (say!(words, "job-criteria")) }
            @for it in criteria { p { b { (said(&it.title)) } " · " (said(&it.about)) } }
            @for it in &attempt.change_log { p.soft.small { (say!(words, "pool-criteria-changed", change = scrubber.clean(&it.reason))) } }
        };
        let rates = html! {
            .plot.forest {
                @for it in &attempt.conditions {
                    (row(words, &said(&it.title), it.tally(), "own"))
                    @if let Some(book) = it.book { (row(words, &say!(words, "pool-book"), book.tally, "book")) }
                }
                (axis(words))
            }
            @if attempt.comparisons.is_empty() { p { (said(&attempt.conclusion)) } }
            @for it in &attempt.comparisons { (compared(words, &scrubbed(it))) }
            @for note in attempt.notes.iter().chain(&attempt.costs) { p.soft.small { (said(note)) } }
        };
        let mut sections =
            vec![(say!(words, "attempt-page-plan"), plan), (say!(words, "results-rates"), rates)];
        sections.extend(
            attempt.conditions.iter().map(|it| (said(&it.title), score_sheet(words, it, said))),
        );
        let body = html! {
            p { (said(&attempt.question)) }
            p.soft { (rehearsal_tag(words, attempt.rehearsal)) " " (tag("", attempt.agent.label())) " " @if let Some(it) = &attempt.materials { (tag("", &words.say(&reins_model::ToText::to_text(it)))) " " } (self.host.day(attempt.locked_ms)) }
            (cards(sections))
        };
        Ok(document(words, &scrubber.clean(&design.title), body))
    }
}

fn score_sheet(
    words: &Words,
    condition: &ConditionResult,
    said: impl Fn(&Text) -> String,
) -> Markup {
    let trials = condition
        .trials
        .iter()
        .filter(|it| !it.pilot && matches!(it.standing, Standing::Passed | Standing::Failed));
    html! {
        table.sheet {
            thead { tr { th {} @for it in &condition.columns { th.mark.counted[!it.is_criterion] { (said(&it.title)) } } th { (say!(words, "lineup-time")) } } }
            tbody { @for trial in trials { tr {
                td.nowrap { (words.say(&trial.label())) }
                @for (verdict, column) in trial.verdicts.iter().zip(&condition.columns) {
                    td.mark.unmet[column.is_criterion && verdict.met == Some(false)] { (verdict.met.map_or("?", |met| if met { "✓" } else { "×" })) }
                }
                td { (words.say(&wording::duration(trial.duration_ms))) }
            } } }
        }
        p { (overruled_tag(words, condition.overruled.into())) }
    }
}
