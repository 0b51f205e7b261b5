//! All that is in one bundle, for its owner to read before it leaves.

use maud::{Markup, html};
use reins_course::Lesson;
use reins_model::{Joint, Text, text, wording};
use reins_words::{Words, say};

use super::runs::refuser;
use super::{cards, rehearsal_tag, texts, things};
use crate::meetings::archive::OpenedBundle;
use crate::meetings::bundle::{SharedAttempt, SharedRun};
use crate::meetings::topics::title_of_part;

/// Texts are shown whole and as they are written, since rendering would hide a link's address.
pub(in crate::meetings) fn preview(
    words: &Words,
    lesson: &Lesson,
    opened: &OpenedBundle,
) -> String {
    let bundle = &opened.bundle;
    let things = lesson.bring.iter().filter_map(|bring| {
        let thing = bundle.thing(&bring.key())?;
        let shown = if thing.text.is_empty() {
            things::thing(words, thing)
        } else {
            html! { pre { (thing.text) } }
        };
        Some((bring.title.clone(), shown))
    });
    let notes = bundle.notes.iter().map(|note| (note.title.clone(), html! { pre { (note.text) } }));
    let parts = bundle.parts.iter().map(|it| {
        let files = html! { @for (path, text) in opened.texts_of(it) { p.soft.small { (path) } pre { (text) } } };
        (words.say(&title_of_part(lesson, &it.step, it.part, &it.name)), files)
    });
    let runs = bundle
        .runs
        .iter()
        .map(|it| (say!(words, "run-number", number = it.number), run(words, it, opened)));
    let attempts = bundle.attempts.iter().map(|it| (it.question.clone(), attempt(words, it)));
    let sections: Vec<_> = things.chain(notes).chain(parts).chain(runs).chain(attempts).collect();
    let empty = html! { p.empty { (say!(words, "sharing-only-name")) } };
    if sections.is_empty() { empty } else { cards(sections) }.into_string()
}

fn run(words: &Words, run: &SharedRun, opened: &OpenedBundle) -> Markup {
    let facts = [
        Some(Text::verbatim(run.agent.label())),
        run.agent_version.as_ref().map(Text::verbatim),
        run.model.as_ref().map(Text::verbatim),
        Some(run.mode.label()),
        run.personal_rules.then(|| text!("lineup-own-rules")),
        Some(wording::duration(run.duration_ms)),
        run.tokens.map(|it| text!("count-tokens", count = it.total())),
        run.cost_usd.map(wording::dollars),
    ];
    let facts = Text::list(Joint::Dots, facts.into_iter().flatten());
    let line = |label: Text, text: &str| html! { p { span.soft.small { (words.say(&label)) ": " } code { (text) } } };
    html! {
        p.soft.small { (rehearsal_tag(words, run.rehearsal)) " " (words.say(&facts)) }
        pre.quote { (run.instruction) }
        div {
            @if let Some(start) = run.start.as_ref().filter(|it| !it.paths.is_empty()) {
                (line(text!("sharing-files-at-start"), &start.paths.join(", ")))
            }
            @for request in &run.requests { (line(request.result.label(), &request.summary)) }
            @for (by, what) in &run.denials { (line(refuser(*by), what)) }
            @for skill in &run.skills { (line(text!("part-skill"), skill)) }
            @for change in &run.changes { (line(change.label(), &words.say(&change.place()))) }
        }
        pre { (run.answer) }
        @for (path, entry) in &run.files {
            @let bytes = opened.file(entry).unwrap_or_default();
            details open { summary { (path) } (texts::exactly(words, &bytes, |text| html! { pre { (text) } })) }
        }
    }
}

fn attempt(words: &Words, attempt: &SharedAttempt) -> Markup {
    html! {
        p {
            (rehearsal_tag(words, attempt.rehearsal)) " " (attempt.agent.label()) " · "
            (say!(words, "sharing-predicted", prediction = attempt.prediction))
        }
        @for condition in &attempt.conditions {
            @let tally = condition.tally();
            details {
                summary { (say!(words, "labelled", label = condition.title, value = tally)) }
                @for check in &condition.checks {
                    p.small { b { (check.title) } " · " (say!(words, "criteria-met-when", check = check.met_when)) }
                }
            }
            @let unjudged = condition.trials.len() - tally.of as usize;
            @if unjudged > 0 { p.soft.small { (say!(words, "pool-not-counted", count = unjudged)) } }
        }
        @for change in &attempt.change_log { p.small { (say!(words, "sharing-changed-later", change)) } }
        p.soft.small { (say!(words, "sharing-of-trials")) }
    }
}
