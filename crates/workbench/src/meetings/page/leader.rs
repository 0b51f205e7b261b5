//! The notes for whoever leads. No slide and no export of the meeting has them.

use maud::{Markup, PreEscaped, html};
use reins_course::Lesson;
use reins_documents::markdown;
use reins_model::Result;
use reins_words::{Words, say};

use super::{cards, document};
use crate::meetings::Meetings;

impl Meetings<'_> {
    pub(crate) fn leader_notes(&self, lesson: u32) -> Result<String> {
        Ok(notes(self.host.words(), &*self.host.present_lesson(lesson)?).into_string())
    }

    pub(crate) fn leader_page(&self, lesson: u32) -> Result<String> {
        let (words, lesson) = (self.host.words(), self.host.present_lesson(lesson)?);
        let title = say!(words, "leader-title", number = lesson.number, title = lesson.title);
        Ok(document(words, &title, notes(words, &lesson)))
    }
}

fn prose(text: &str) -> Markup {
    html! { .prose { (PreEscaped(markdown::message(text))) } }
}

fn notes(words: &Words, lesson: &Lesson) -> Markup {
    let starts = lesson
        .agenda
        .iter()
        .scan(0, |minute, item| Some(std::mem::replace(minute, *minute + item.minutes)));
    let agenda = html! {
        table.timings { @for (item, from) in lesson.agenda.iter().zip(starts) { tr {
            td.nowrap { (say!(words, "leader-minutes", from, to = from + item.minutes)) }
            td { b { (words.say(&lesson.title_of(item))) } (prose(lesson.notes_on(item).map_or("", |it| &it.note))) }
        } } }
    };
    let mut sections = vec![(say!(words, "leader-agenda"), agenda)];
    if let Some(notes) = &lesson.leader {
        sections.extend([
            (say!(words, "leader-mistakes"), html! { @for it in &notes.mistakes { div { h3 { (it.belief) } (prose(&it.reply)) } } }),
            (say!(words, "leader-no-difference"), prose(&notes.no_difference)),
            (say!(words, "leader-answers"), html! { @for (question, answer) in lesson.discuss.iter().zip(&notes.answers) { div { h3 { (question) } (prose(answer)) } } }),
        ]);
    }
    cards(sections)
}
