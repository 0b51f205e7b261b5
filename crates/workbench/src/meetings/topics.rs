//! What there is to talk about at a meeting.

use reins_course::{Bring, Lesson};
use reins_model::{Columns, MeetingQuery, Part, Task, Text, Topic, text};
use reins_words::say;

use super::bundle::{SharedAttempt, SharedPart, Thing};
use super::lineup::{Meeting, Seat};

/// Of one member's parts, and of her own experiments, so many are shown.
const MOST_OF_ONE: usize = 12;

/// A thing to bring. Each agent may have a step of its own for it.
pub(super) struct Asked<'a> {
    pub brings: Vec<&'a Bring>,
    pub extra: bool,
}

pub(super) struct Written<'a> {
    pub seat: &'a Seat,
    /// Among the member's parts.
    pub position: usize,
    pub part: &'a SharedPart,
}

pub(super) fn title_of_part(lesson: &Lesson, step: &str, part: Part, name: &str) -> Text {
    match (part, lesson.step(step).map(|it| &it.task)) {
        (Part::Input, Some(Task::Project { .. })) => text!("gathering-job", name),
        (Part::Input, _) => Text::verbatim(name),
        _ => part.named(name),
    }
}

impl Asked<'_> {
    pub fn title(&self) -> &str {
        &self.brings[0].title
    }

    pub fn brought_by<'a>(&self, seat: &'a Seat) -> Option<&'a Thing> {
        self.brings.iter().find_map(|it| seat.opened.bundle.thing(&it.key()))
    }
}

impl Meeting {
    /// An extra thing is among them only if somebody has brought it.
    pub(super) fn asked(&self) -> Vec<Asked<'_>> {
        let mut all: Vec<Asked> = Vec::new();
        for bring in &self.lesson.bring {
            let extra = self.lesson.step(&bring.step).is_some_and(|it| it.extra);
            match all.iter_mut().find(|it| it.title() == bring.title) {
                Some(twin) => twin.brings.push(bring),
                None => all.push(Asked { brings: vec![bring], extra }),
            }
        }
        all.retain(|it| !it.extra || self.seats.iter().any(|seat| it.brought_by(seat).is_some()));
        all
    }

    /// The titles of those that are not extra: what she has brought, and what not.
    pub(super) fn brought_and_missing(&self, seat: &Seat) -> [Vec<String>; 2] {
        let needed = self.asked().into_iter().filter(|it| !it.extra);
        let (brought, missing): (Vec<_>, Vec<_>) =
            needed.partition(|it| it.brought_by(seat).is_some());
        [brought, missing].map(|all| all.iter().map(|it| it.title().to_owned()).collect())
    }

    pub(super) fn written_in(&self, step: &str) -> Vec<Written<'_>> {
        let is_of_step =
            |it: &Written| self.lesson.first_alike(&it.part.step).is_some_and(|it| it.id == step);
        let mut all = Vec::new();
        for seat in &self.seats {
            let parts = seat.opened.bundle.parts.iter().enumerate();
            all.extend(
                parts
                    .map(|(position, part)| Written { seat, position, part })
                    .filter(is_of_step)
                    .take(MOST_OF_ONE),
            );
        }
        all
    }

    /// The lesson's, and any other that several members ran alike.
    fn common_experiments(&self) -> Vec<&String> {
        let attempts = || {
            self.seats
                .iter()
                .flat_map(|seat| seat.opened.bundle.attempts.iter().map(move |it| (seat, it)))
        };
        let materials =
            |it: &SharedAttempt| it.conditions.first().map(|it| it.materials_hash.clone());
        let is_common = |(seat, own): &(&Seat, &SharedAttempt)| {
            self.design(&own.experiment).is_some()
                || attempts().any(|(other, its)| {
                    !std::ptr::eq(*seat, other)
                        && its.experiment == own.experiment
                        && materials(its) == materials(own)
                })
        };
        let mut ids: Vec<_> = attempts().filter(is_common).map(|(_, it)| &it.experiment).collect();
        ids.sort_by_key(|id| {
            (self.designs.iter().position(|it| it.0 == **id).unwrap_or(usize::MAX), *id)
        });
        ids.dedup();
        ids
    }

    /// Attempts at the experiments that are one member's own.
    pub(super) fn projects(&self) -> Vec<(&Seat, &SharedAttempt)> {
        let (common, mut all) = (self.common_experiments(), Vec::new());
        for seat in &self.seats {
            let own = seat
                .opened
                .bundle
                .attempts
                .iter()
                .rev()
                .filter(|it| !common.contains(&&it.experiment));
            all.extend(own.take(MOST_OF_ONE).map(|it| (seat, it)));
        }
        all
    }

    /// Each with the title of its step or experiment, but for those that stand beside the group's trials.
    pub(super) fn book_notes(&self) -> Vec<(&str, &str)> {
        let common = self.common_experiments();
        let unrun = self.designs.iter().filter(|(id, _)| !common.contains(&id));
        let steps = self.lesson.steps.iter().map(|it| (&*it.title, &*it.book));
        let mut notes: Vec<(&str, &str)> = Vec::new();
        for (title, note) in steps.chain(unrun.map(|(_, it)| (&*it.title, &*it.book))) {
            notes.extend(
                (!note.is_empty() && notes.iter().all(|it| it.1 != note)).then_some((title, note)),
            );
        }
        notes
    }

    /// Those that somebody brought something for, each with its title.
    pub(crate) fn topics(&self) -> Vec<(Topic, String)> {
        let (words, steps) = (self.words, &self.lesson.steps);
        let mut topics = vec![(Topic::Things, say!(words, "gathering-things"))];
        for step in steps.iter().filter(|it| !self.written_in(&it.id).is_empty()) {
            topics.push((
                Topic::Parts(step.id.clone()),
                say!(words, "gathering-parts", title = step.title),
            ));
        }
        let runs = steps.iter().map(|step| (Topic::Step(step.id.clone()), step.title.clone()));
        let runs = runs.chain([(Topic::OtherRuns, say!(words, "gathering-other-runs"))]);
        topics.extend(runs.filter(|(topic, _)| !self.columns(topic, Columns::Members).is_empty()));
        topics.extend(
            (!self.projects().is_empty())
                .then(|| (Topic::Projects, say!(words, "gathering-projects"))),
        );
        topics.extend(self.common_experiments().into_iter().map(|id| {
            let title = self.design(id).map_or(id, |design| &design.title);
            (Topic::Experiment(id.clone()), say!(words, "gathering-pooled-experiment", title))
        }));

        // Alone, she meets each note after its step.
        let has_notes = self.seats.iter().any(|it| !it.is_me) && !self.book_notes().is_empty();
        topics.extend(has_notes.then(|| (Topic::Book, say!(words, "lineup-book"))));
        topics.push((Topic::Discussion, say!(words, "agenda-discussion")));
        topics
    }

    /// The one that was asked for, if it is still there.
    pub(crate) fn topic(&self, query: &MeetingQuery) -> Topic {
        let is_there = |topic: &Topic| self.topics().iter().any(|(it, _)| it == topic);
        query.topic.clone().filter(is_there).unwrap_or(Topic::Things)
    }
}
