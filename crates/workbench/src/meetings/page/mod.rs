//! The meeting as HTML, for the window, the slides and the export alike. Maud escapes every text,
//! and `reins_documents::markdown` makes the rest safe.

mod attempt;
mod forest;
mod leader;
mod parts;
mod preview;
mod projects;
mod runs;
mod slides;
mod texts;
mod things;
mod weeks;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use reins_documents::markdown;
use reins_model::{Columns, MeetingQuery, Texts, Topic};
use reins_words::{Words, say};

pub(super) use self::preview::preview;
use super::lineup::Meeting;

/// A longer text is cut, so that no bundle can freeze the window.
const LONGEST_TEXT: usize = 30_000;
/// Of the files made in one step, the export shows so many.
const MOST_FILES: usize = 12;

const STYLES: [&str; 4] = [
    include_str!("../../../../../ui/style/tokens.css"),
    include_str!("../../../../../ui/style/widgets.css"),
    include_str!("../../../../../ui/style/lab.css"),
    include_str!("../../../../../ui/style/meeting.css"),
];

/// A heading, and what stands under it.
type Section = (String, Markup);

#[derive(Clone, Copy, PartialEq)]
enum Medium {
    Page,
    Slides,
}

impl Medium {
    /// One section on a page. On slides, as many as it takes to have at `most` so many items on each.
    fn spread<T>(
        self,
        title: &str,
        items: &[T],
        most: usize,
        draw: impl Fn(&[T]) -> Markup,
    ) -> Vec<Section> {
        let count = if self == Self::Page { 1 } else { items.len().div_ceil(most) };
        if count <= 1 {
            return vec![(title.to_owned(), draw(items))];
        }
        let even = items.chunks(items.len().div_ceil(count));
        let count = even.len();
        even.zip(1..)
            .map(|(items, number)| (format!("{title} ({number}/{count})"), draw(items)))
            .collect()
    }
}

fn cut(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_TEXT)]
}

/// Says so, if [`cut`] leaves some of the text out.
fn cut_note(words: &Words, text: &str) -> Markup {
    html! { @if text.len() > LONGEST_TEXT { p.soft.small { (say!(words, "gathering-only-the-beginning")) } } }
}

fn prose(words: &Words, text: &str) -> Markup {
    html! { .prose { (PreEscaped(markdown::message(cut(text)))) } (cut_note(words, text)) }
}

fn tag(tone: &str, text: &str) -> Markup {
    html! { span class={ "tag " (tone) } { (text) } }
}

fn rehearsal_tag(words: &Words, is_rehearsal: bool) -> Markup {
    html! { @if is_rehearsal { (tag("rehearsal", &say!(words, "rehearsal"))) } }
}

fn cards(sections: Vec<Section>) -> Markup {
    html! { @for (title, body) in sections { section.card.stack { h2 { (title) } (body) } } }
}

/// One page that loads nothing and runs nothing.
fn document(words: &Words, title: &str, body: Markup) -> String {
    let rules = STYLES
        .iter()
        .flat_map(|sheet| sheet.lines())
        .filter(|line| !line.starts_with("@font-face"));
    let page = html! {
        (DOCTYPE)
        html lang=(words.language()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:";
                meta name="viewport" content="width=device-width";
                title { (title) }
                style { (PreEscaped(rules.collect::<Vec<_>>().join("\n"))) }
            }
            body.exported.meeting.stack { h1 { (title) } (body) }
        }
    };
    page.into_string()
}

impl Meeting {
    fn sections(
        &self,
        topic: &Topic,
        which: Columns,
        only_differences: bool,
        medium: Medium,
    ) -> Vec<Section> {
        match topic {
            Topic::Things => things::sections(self, medium),
            Topic::Parts(step) => parts::sections(self, step, medium),
            Topic::Step(_) | Topic::OtherRuns => runs::sections(self.words, &self.columns(topic, which), only_differences, medium),
            Topic::Experiment(id) => forest::sections(self, id, medium),
            Topic::Projects => projects::sections(self, medium),
            Topic::Book => medium.spread(&say!(self.words, "lineup-book"), &self.book_notes(), 2, |notes| {
                html! { @for (title, note) in notes { div { h3 { (title) } p.lines { (note) } } } }
            }),
            Topic::Discussion => vec![(
                say!(self.words, "gathering-to-talk-about"),
                html! { .prose { ol { @for question in &self.lesson.discuss { li { (question) } } } } },
            )],
        }
    }

    pub(crate) fn topic_html(&self, topic: &Topic, query: &MeetingQuery) -> String {
        cards(self.sections(topic, query.columns, query.only_differences, Medium::Page))
            .into_string()
    }

    pub(crate) fn texts(&self, topic: &Topic, query: &MeetingQuery) -> Option<Texts> {
        let columns = self.columns(topic, query.columns);
        (!columns.is_empty()).then(|| Texts {
            html: texts::side_by_side(self.words, &columns, query.file.as_deref()).into_string(),
            files: texts::produced(&columns),
            columns: columns.into_iter().map(|column| column.label).collect(),
        })
    }

    /// With the answers, and the files that were made.
    fn in_full(&self, topic: &Topic) -> Vec<Section> {
        let which = if *topic == Topic::OtherRuns { Columns::EveryRun } else { Columns::Members };
        let (mut sections, columns) =
            (self.sections(topic, which, false, Medium::Page), self.columns(topic, which));
        if !columns.is_empty() {
            sections.push((
                say!(self.words, "gathering-answers"),
                texts::side_by_side(self.words, &columns, None),
            ));
            let files = texts::produced(&columns).into_iter().take(MOST_FILES);
            sections.extend(files.map(|path| {
                (path.clone(), texts::side_by_side(self.words, &columns, Some(&path)))
            }));
        }
        sections
    }

    fn title(&self) -> String {
        say!(self.words, "gathering-title", number = self.lesson.number, title = self.lesson.title)
    }

    fn sample_notice(&self) -> Markup {
        html! { @if self.is_sample { p.notice.info { (say!(self.words, "gathering-is-sample")) } } }
    }

    pub fn html(&self) -> String {
        let body = html! {
            (self.sample_notice())
            @for (topic, title) in self.topics() {
                @let sections = self.in_full(&topic);
                @if sections.first().is_none_or(|it| it.0 != title) { h1 { (title) } }
                (cards(sections))
            }
            @if !self.notes.trim().is_empty() { (cards(vec![(say!(self.words, "agenda-notes"), prose(self.words, &self.notes))])) }
        };
        document(self.words, &self.title(), body)
    }
}
