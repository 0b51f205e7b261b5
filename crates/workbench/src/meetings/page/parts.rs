//! What each member wrote, beside what it led to.

use maud::{Markup, html};
use reins_model::{Joint, Text, text};
use reins_words::{Words, say};

use super::{Medium, Section, cut, cut_note, prose, rehearsal_tag, tag, texts};
use crate::meetings::archive::OpenedBundle;
use crate::meetings::bundle::{SharedPart, SharedRun};
use crate::meetings::lineup::Meeting;
use crate::meetings::topics::{Written, title_of_part};

const MOST_NAMED: usize = 4;

pub(super) fn sections(meeting: &Meeting, step: &str, medium: Medium) -> Vec<Section> {
    let (words, written) = (meeting.words, meeting.written_in(step));
    let title = meeting.lesson.step(step).map_or("", |it| &it.title);
    let mut sections = medium.spread(title, &written, 10, |written| overview(meeting, written));
    sections.extend(written.iter().map(|Written { seat, part, .. }| {
        let run = seat.opened.bundle.run_of(part);
        let body = html! {
            .side-by-side.two.written {
                .card.stack {
                    .row { h3.grow { (say!(words, "gathering-what-was-written")) } (tags(words, part)) }
                    .scrolls tabindex="0" { (files(words, &seat.opened, part)) }
                }
                .card.stack {
                    .row { h3.grow { (say!(words, "gathering-what-it-led-to")) } (rehearsal_tag(words, run.is_some_and(|it| it.rehearsal))) }
                    .scrolls tabindex="0" { (result(words, &seat.opened, run)) }
                }
            }
        };
        (meeting.whose(&seat.label, part), body)
    }));
    sections
}

fn tags(words: &Words, part: &SharedPart) -> Markup {
    html! { (tag("", part.agent.label())) @if part.is_example { (tag("info", &say!(words, "gathering-is-example"))) } }
}

fn overview(meeting: &Meeting, written: &[Written]) -> Markup {
    let words = meeting.words;
    html! {
        table.members.of-parts {
            thead { tr { th { (say!(words, "pool-member")) } th { (say!(words, "gathering-what-was-written")) } th { (say!(words, "gathering-what-it-led-to")) } } }
            tbody { @for Written { seat, part, .. } in written {
                @let lines = seat.opened.texts_of(part).iter().map(|(_, text)| text.lines().filter(|it| !it.trim().is_empty()).count()).sum::<usize>();
                @let title = title_of_part(&meeting.lesson, &part.step, part.part, &part.name);
                tr {
                    th { (seat.label) }
                    td { (say!(words, "gathering-part-of-lines", title, lines)) @if part.is_example { " " (tag("info", &say!(words, "gathering-is-example"))) } }
                    td.brief { (words.say(&seat.opened.bundle.run_of(part).map_or(text!("gathering-not-tried"), in_brief))) }
                }
            } }
        }
    }
}

fn in_brief(run: &SharedRun) -> Text {
    let denials = run
        .denials
        .iter()
        .map(|(_, what)| text!("labelled", label = text!("lineup-denied"), value = cut(what)));
    let skills = run
        .skills
        .iter()
        .map(|name| text!("labelled", label = text!("bring-skill-called"), value = cut(name)));
    let facts: Vec<_> = denials
        .chain(skills)
        .chain(
            run.changes.iter().map(|it| text!("labelled", label = it.label(), value = it.place())),
        )
        .collect();
    let more = facts
        .len()
        .checked_sub(MOST_NAMED + 1)
        .map(|it| text!("gathering-more-items", count = it + 1));
    match facts.is_empty() {
        true => text!("gathering-only-answered"),
        false => Text::list(Joint::Dots, facts.into_iter().take(MOST_NAMED).chain(more)),
    }
}

/// As they were written, since rendering would hide a link's address or a comment.
pub(super) fn files(words: &Words, opened: &OpenedBundle, part: &SharedPart) -> Markup {
    let texts = opened.texts_of(part);
    html! { @for (path, text) in &texts {
        @if texts.len() > 1 { p.soft.small { (path) } }
        pre.as-written { (cut(text.trim_end())) } (cut_note(words, text))
    } }
}

/// The file that the run wrote last, or else its answer.
fn result(words: &Words, opened: &OpenedBundle, run: Option<&SharedRun>) -> Markup {
    let Some(run) = run else { return html! { p.soft { (say!(words, "gathering-not-tried")) } } };
    let last_named = |path: &str| run.requests.iter().rposition(|it| it.summary.contains(path));
    let made = run
        .files
        .iter()
        .max_by_key(|(path, _)| last_named(path))
        .and_then(|(path, entry)| Some((path, opened.file(entry)?)));
    html! {
        p.soft.small { (words.say(&in_brief(run))) }
        @match made {
            Some((path, bytes)) => (texts::file(words, path, &bytes)),
            None => (prose(words, &run.answer)),
        }
    }
}
