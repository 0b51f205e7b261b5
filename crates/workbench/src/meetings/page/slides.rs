//! The meeting as slides, by the lesson's agenda.

use maud::html;
use reins_course::{AgendaItem, Showing};
use reins_model::{Columns, Slide, Topic};
use reins_words::say;

use super::{Medium, Section, texts};
use crate::meetings::lineup::Meeting;

impl Meeting {
    pub(crate) fn slides(&self) -> Vec<Slide> {
        let (words, lesson) = (self.words, &self.lesson);
        let agenda = html! {
            (self.sample_notice())
            table.agenda { @for item in &lesson.agenda { tr {
                td { (words.say(&lesson.title_of(item))) }
                td.number { (say!(words, "gathering-minutes", minutes = item.minutes)) }
            } } }
        };
        let (mut opening, mut slides, mut until) = (Some((self.title(), agenda)), Vec::new(), 0);
        for on in &lesson.agenda {
            until += on.minutes;
            let item = words.say(&lesson.title_of(on));
            let slide = |title, html| Slide { item: item.clone(), until, title, html };
            let mut sections = self.sections_for(on);
            if sections.is_empty() && on.show != Showing::Notes {
                sections.push((
                    item.clone(),
                    html! { p.empty { (say!(words, "gathering-nothing-for-item")) } },
                ));
            }
            slides.extend(
                opening
                    .take()
                    .into_iter()
                    .chain(sections)
                    .map(|(title, body)| slide(title, Some(body.into_string()))),
            );
            slides.extend((on.show == Showing::Notes).then(|| slide(item.clone(), None)));
        }
        slides
    }

    fn sections_for(&self, item: &AgendaItem) -> Vec<Section> {
        if item.show == Showing::Discussion {
            let questions = self.lesson.discuss.iter().zip(1_u32..);
            return questions
                .map(|(it, number)| {
                    (say!(self.words, "gathering-question", number), html! { p.question { (it) } })
                })
                .collect();
        }
        let mut all = Vec::new();
        for (topic, heading) in self.topics().into_iter().filter(|(it, _)| self.is_on(item, it)) {
            let mut sections = self.sections(&topic, Columns::Members, true, Medium::Slides);
            sections.extend(texts::on_slides(self.words, &self.columns(&topic, Columns::Members)));
            let heading = match &topic {
                Topic::Step(_) | Topic::OtherRuns => Some(heading),
                Topic::Experiment(id) => {
                    Some(self.design(id).map_or(heading, |it| it.title.clone()))
                }
                _ => None,
            };
            let titled =
                |title| heading.iter().map(|it| format!("{it} · ")).chain([title]).collect();
            all.extend(sections.into_iter().map(|(title, body)| (titled(title), body)));
        }
        all
    }

    fn is_on(&self, item: &AgendaItem, topic: &Topic) -> bool {
        let is_listed = |id: &String| {
            item.steps.is_empty()
                || item
                    .steps
                    .iter()
                    .any(|it| self.lesson.first_alike(it).is_some_and(|it| it.id == *id))
        };
        let has_item_for_parts = self.lesson.agenda.iter().any(|it| it.show == Showing::Parts);
        match (item.show, topic) {
            (Showing::Things, Topic::Things) => true,
            (Showing::Parts, Topic::Parts(step)) | (Showing::Runs, Topic::Step(step)) => {
                is_listed(step)
            }
            (Showing::Runs, Topic::Parts(_)) => !has_item_for_parts,
            (Showing::Runs, Topic::OtherRuns) => item.steps.is_empty(),
            (Showing::Results, Topic::Experiment(_) | Topic::Projects | Topic::Book) => true,
            _ => false,
        }
    }
}
