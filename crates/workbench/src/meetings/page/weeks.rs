//! The group across its meetings, with its own edition of the book's tables.

use maud::{Markup, html};
use reins_model::lab::Rate;
use reins_model::{Joint, Text, ToText, wording};
use reins_words::{Words, say};

use super::forest::compared;
use super::{Section, cards, document, prose, rehearsal_tag, tag};
use crate::meetings::lineup::Meeting;
use crate::meetings::pool::PooledCondition;
use crate::meetings::weeks::{Person, Weeks};

impl Weeks {
    pub(crate) fn html(&self) -> String {
        self.body().into_string()
    }

    pub(crate) fn page(&self) -> String {
        let words = self.meetings[self.coming].words;
        document(words, &say!(words, "weeks-title"), self.body())
    }

    fn body(&self) -> Markup {
        let (coming, people) = (&self.meetings[self.coming], self.people());
        let (words, findings) =
            (coming.words, Vec::from_iter(self.meetings.iter().filter_map(findings)));
        html! {
            @if people.is_empty() { p.empty { (say!(words, "weeks-nobody")) } } @else {
                (cards(vec![
                    (say!(words, "weeks-missing", lesson = coming.title()), self.missing(words, &people)),
                    (say!(words, "weeks-who-is-where"), self.whereabouts(words, &people)),
                ]))
            }
            h1 { (say!(words, "weeks-findings")) }
            p.soft { (if findings.is_empty() { say!(words, "weeks-no-findings") } else { say!(words, "weeks-findings-about") }) }
            (cards(findings))
        }
    }

    fn missing(&self, words: &Words, people: &[Person]) -> Markup {
        html! { table.members.missing { tbody { @for person in people {
            @let missing = self.missing_from(person);
            tr { th { (person.label) } td {
                @if missing.is_empty() { (tag("good", &say!(words, "weeks-all-in"))) }
                @for it in &missing { p { (words.say(it)) } }
            } }
        } } } }
    }

    fn whereabouts(&self, words: &Words, people: &[Person]) -> Markup {
        html! {
            .sideways tabindex="0" { table.members.whereabouts {
                thead { tr { th { (say!(words, "weeks-lesson")) } @for it in &self.meetings { th title=(it.lesson.title) { (it.lesson.number) } } } }
                tbody { @for person in people { tr {
                    th { (person.label) }
                    @for (meeting, seat) in self.meetings.iter().zip(&person.seats) { td { @match seat.map(|it| meeting.brought_and_missing(it).map(|it| it.len())) {
                        Some([brought, missing]) => (tag(if missing == 0 { "good" } else { "warn" }, &format!("{brought}/{}", brought + missing))),
                        None => span.soft { "–" },
                    } } }
                } } }
            } }
            p.soft.small { (say!(words, "weeks-whereabouts-about")) }
        }
    }
}

fn findings(meeting: &Meeting) -> Option<Section> {
    let (words, mut pooled, mut tables) = (meeting.words, meeting.pooled(), Vec::new());
    pooled.retain(|it| !it.pools.is_empty());
    for (id, design) in &meeting.designs {
        let own: Vec<_> = pooled.extract_if(.., |it| it.experiment == *id).collect();
        tables.extend((!own.is_empty()).then(|| html! {
            h3 { (design.title) } p.soft { (design.question) }
            table.findings {
                thead { tr { th {} th { (say!(words, "weeks-we")) } th { (say!(words, "weeks-from")) } th { (say!(words, "pool-book")) } } }
                tbody { @for condition in &own { (rows(words, condition)) } }
            }
            @for it in meeting.comparisons(id, &own) { (compared(words, &it)) }
        }));
    }
    let has_notes = !meeting.notes.trim().is_empty();
    let body = html! {
        @for table in &tables { (table) }
        @if has_notes { h3 { (say!(words, "agenda-notes")) } (prose(words, &meeting.notes)) }
    };
    (has_notes || !tables.is_empty()).then(|| (meeting.title(), body))
}

fn rows(words: &Words, condition: &PooledCondition) -> Markup {
    let figures = |Rate { tally, interval }| html! { b { (words.say(&tally.to_text())) } span.soft.small { " · " (words.say(&wording::interval(interval))) } };
    html! { @for (position, pool) in condition.pools.iter().enumerate() { tr {
        @if position == 0 { th rowspan=(condition.pools.len()) { (condition.title) } }
        td {
            (figures(Rate { tally: pool.tally, interval: pool.interval }))
            @if pool.disagreement().is_some() { " " (tag("warn", &say!(words, "weeks-rows-disagree"))) }
        }
        td.small {
            (rehearsal_tag(words, pool.pool_key.rehearsal)) " " (say!(words, "weeks-source", count = pool.members.len(), source = pool.pool_key.in_words()))
            @if position > 0 { " " (tag("", &say!(words, "pool-apart", reasons = Text::list(Joint::Commas, &pool.apart_because)))) }
        }
        @if position == 0 { td rowspan=(condition.pools.len()) { @match condition.book { Some(rate) => (figures(rate)), None => "–" } } }
    } } }
}
