//! Who brought what, and the lesson's things to bring.

use maud::{Markup, html};
use reins_model::{AgentKind, Joint, Text};
use reins_words::{Words, say};

use super::texts::cards_on_a_slide;
use super::{Medium, Section, cut, prose, rehearsal_tag, tag};
use crate::meetings::bundle::{Bundle, Thing};
use crate::meetings::lineup::{Meeting, Seat};

const MOST_ITEMS: usize = 200;

pub(super) fn sections(meeting: &Meeting, medium: Medium) -> Vec<Section> {
    let (words, seats) = (meeting.words, &meeting.seats);
    let mut sections =
        medium.spread(&say!(words, "agenda-things"), seats, 10, |it| roll(meeting, it));
    for asked in meeting.asked() {
        let brought: Vec<_> =
            seats.iter().filter_map(|seat| Some((seat, asked.brought_by(seat)?))).collect();
        let in_brief = |it: &Thing| {
            it.items
                .iter()
                .fold(it.text.clone(), |all, (label, item)| format!("{all}\n{label} {item}"))
        };
        let most = cards_on_a_slide(
            Vec::from_iter(brought.iter().map(|it| in_brief(it.1))).iter().map(String::as_str),
        );
        let without = |seat: &&Seat| asked.brought_by(seat).is_none();
        let step = meeting
            .lesson
            .step(&asked.brings[0].step)
            .filter(|_| seats.iter().filter(without).any(|it| it.is_me));
        let absent: Vec<_> = seats.iter().filter(without).map(|it| &it.label).collect();
        let draw = |brought: &[(&Seat, &Thing)]| {
            html! {
                (by_member(brought.iter().map(|(seat, it)| (*seat, thing(words, it)))))
                @if medium == Medium::Page && !absent.is_empty() { p.soft.small {
                    (say!(words, "gathering-not-brought", members = Text::list(Joint::Commas, absent.iter().copied())))
                    @if let Some(step) = step { " " (say!(words, "gathering-comes-from-step", step = step.title)) }
                } }
            }
        };
        if medium == Medium::Page || !brought.is_empty() {
            sections.extend(medium.spread(asked.title(), &brought, most, draw));
        }
    }
    let mut noted = seats
        .iter()
        .filter(|it| medium == Medium::Page && !it.opened.bundle.notes.is_empty())
        .peekable();
    let has_notes = noted.peek().is_some();
    sections.extend(has_notes.then(|| {
        (
            say!(words, "gathering-other-notes"),
            by_member(noted.map(|it| (it, notes(words, &it.opened.bundle)))),
        )
    }));
    sections
}

fn by_member<'a>(all: impl Iterator<Item = (&'a Seat, Markup)>) -> Markup {
    html! { .side-by-side.brought { @for (seat, it) in all { .card.stack { h3 { (seat.label) } .scrolls tabindex="0" { (it) } } } } }
}

fn roll(meeting: &Meeting, seats: &[Seat]) -> Markup {
    let words = meeting.words;
    html! {
        table.roll.members { @for seat in seats {
            @let [brought, missing] = meeting.brought_and_missing(seat).map(|it| it.len());
            @let bundle = &seat.opened.bundle;
            @let kinds: Vec<_> = (bundle.runs.iter().map(|it| (it.agent, it.rehearsal)))
                .chain(bundle.attempts.iter().map(|it| (it.agent, it.rehearsal)))
                .collect();
            tr {
                th { (seat.label) }
                td { (say!(words, "gathering-things-brought", brought, all = brought + missing)) }
                td { (say!(words, "count-runs", count = bundle.runs.len())) }
                td { (say!(words, "count-trials", count = bundle.trials())) }
                td.tags {
                    @for agent in AgentKind::ALL { @if kinds.iter().any(|it| it.0 == agent) { (tag("", agent.label())) } }
                    (rehearsal_tag(words, kinds.iter().any(|it| it.1)))
                    @if bundle.member.typed { (tag("info", &say!(words, "gathering-typed-in"))) }
                }
            }
        } }
    }
}

pub(super) fn thing(words: &Words, thing: &Thing) -> Markup {
    html! {
        (rehearsal_tag(words, thing.rehearsal))
        (prose(words, &thing.text))
        @for (label, item) in thing.items.iter().take(MOST_ITEMS) {
            p { span.soft.small { (cut(label)) ": " } code { (cut(item)) } }
        }
        @if thing.items.len() > MOST_ITEMS {
            p.soft { (say!(words, "gathering-more-items", count = thing.items.len() - MOST_ITEMS)) }
        }
        @if thing.text.is_empty() && thing.items.is_empty() { p { (say!(words, "gathering-no-items")) } }
    }
}

fn notes(words: &Words, bundle: &Bundle) -> Markup {
    html! { @for note in bundle.notes.iter().take(MOST_ITEMS) { h3 { (cut(&note.title)) } (prose(words, &note.text)) } }
}
