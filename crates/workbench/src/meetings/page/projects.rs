//! Each member's own experiment. None can be pooled, since each has its own materials and criteria.

use maud::{Markup, html};
use reins_judge::{sentences, stats};
use reins_model::lab::{Compared, Comparison};
use reins_model::{Joint, Text};
use reins_words::{Words, say};

use super::forest::{axis, row};
use super::{Medium, Section, cut, rehearsal_tag, tag};
use crate::meetings::bundle::{SharedAttempt, SharedCondition};
use crate::meetings::lineup::Meeting;

const MOST_CONDITIONS: usize = 12;

pub(super) fn sections(meeting: &Meeting, medium: Medium) -> Vec<Section> {
    let (words, projects) = (meeting.words, meeting.projects());
    let mut sections = medium.spread(&say!(words, "gathering-projects"), &projects, 10, |projects| {
        html! { table.members { tbody { @for (seat, attempt) in projects {
            @let tallies = attempt.conditions.iter().take(MOST_CONDITIONS).map(|it| reins_model::text!("labelled", label = cut(&it.title), value = it.tally()));
            tr { th { (seat.label) } td { (cut(&attempt.experiment)) } td.brief { (words.say(&Text::list(Joint::Dots, tallies))) } }
        } } } }
    });
    sections.extend(projects.iter().map(|(seat, it)| {
        (
            say!(words, "labelled", label = seat.label, value = cut(&it.experiment)),
            project(words, it),
        )
    }));
    sections
}

fn project(words: &Words, attempt: &SharedAttempt) -> Markup {
    let conditions = &attempt.conditions[..attempt.conditions.len().min(MOST_CONDITIONS)];
    let criteria =
        conditions.first().into_iter().flat_map(|it| &it.checks).filter(|it| it.is_criterion);
    html! {
        p { (rehearsal_tag(words, attempt.rehearsal)) " " (tag("", attempt.agent.label())) " " (say!(words, "gathering-predicted", prediction = cut(&attempt.prediction))) }
        p.tags { span.soft.small { (say!(words, "job-criteria")) " " } @for it in criteria.take(MOST_CONDITIONS) { (tag("", cut(&it.title))) } }
        .plot.forest { @for it in conditions { (row(words, cut(&it.title), it.tally(), "own")) } (axis(words)) }
        @if let [first, second, ..] = conditions { @if first.tally().of > 0 && second.tally().of > 0 { p { (words.say(&compared(first, second))) } } }
        @for change in &attempt.change_log { p.soft.small { (say!(words, "pool-criteria-changed", change = cut(change))) } }
        @let overruled = conditions.iter().flat_map(|it| &it.trials).map(|it| u64::from(it.overruled)).sum::<u64>();
        (super::forest::overruled_tag(words, overruled))
    }
}

/// A bundle does not say which comparisons were planned.
fn compared(one: &SharedCondition, other: &SharedCondition) -> Text {
    let compared = Compared {
        what: Comparison { between: [one.name.clone(), other.name.clone()], on: None },
        tallies: [one.tally(), other.tally()],
        fisher_p: stats::fisher(one.tally(), other.tally()),
        exploratory: false,
        across_criteria: one.criteria_hash != other.criteria_hash,
        sentence: Text::default(),
    };
    sentences::comparison(
        &compared,
        [one, other].map(|it| Text::verbatim(cut(&it.title))).each_ref(),
        None,
    )
}
