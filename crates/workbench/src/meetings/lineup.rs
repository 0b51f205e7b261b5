//! Who is at a meeting, and which runs stand side by side.

use std::collections::HashMap;
use std::sync::Arc;

use reins_course::Lesson;

use reins_model::lab::Design;
use reins_model::{
    Assignment, Attendee, Code, Columns, Diff, MeetingQuery, Problem, Result, Sides, Topic, text,
};
use reins_words::{Words, say};

use super::Meetings;
use super::archive::OpenedBundle;
use super::bundle::SharedRun;
use super::grid::lined_up;
use crate::diff;

/// Of one member's runs of one step, so many of the latest get a column.
const MOST_RUNS: usize = 30;

pub struct Meeting {
    /// The reader's, whatever the languages of those who made the bundles.
    pub(super) words: &'static Words,
    pub(super) lesson: Arc<Lesson>,
    pub(super) seats: Vec<Seat>,
    /// The lesson's experiments, by id.
    pub(super) designs: Vec<(String, Design)>,
    /// At most one for each experiment.
    pub(crate) assignments: Vec<Assignment>,
    pub(crate) notes: String,
    pub(super) is_sample: bool,
    pub refused: Vec<Problem>,
}

pub(super) struct Seat {
    pub label: String,
    pub is_me: bool,
    pub opened: OpenedBundle,
}

pub(super) struct Column<'a> {
    pub label: String,
    pub seat: &'a Seat,
    pub run: &'a SharedRun,
}

impl Seat {
    /// The learner has none until she gives it.
    fn name(&self, words: &Words) -> String {
        let name = &self.opened.bundle.member.name;
        if name.is_empty() { say!(words, "gathering-me") } else { name.clone() }
    }
}

impl Column<'_> {
    /// What the run made of a file, under whichever spelling of its name.
    pub fn file(&self, path: &str) -> Option<Vec<u8>> {
        let wanted = lined_up(path);
        let (_, entry) = self.run.files.iter().find(|(path, _)| lined_up(path) == wanted)?;
        self.seat.opened.file(entry)
    }
}

impl Meeting {
    pub(super) fn new(lesson: Arc<Lesson>, words: &'static Words) -> Self {
        let (seats, designs, assignments, notes, refused) = Default::default();
        Self { words, lesson, seats, designs, assignments, notes, is_sample: false, refused }
    }

    pub(super) fn admit(&mut self, opened: Result<OpenedBundle>) {
        match opened {
            Ok(opened) => self.seats.push(Seat { label: String::new(), is_me: false, opened }),
            Err(problem) => self.refused.push(problem),
        }
    }

    pub(super) fn admit_me(&mut self, opened: OpenedBundle) {
        self.seats.push(Seat { label: String::new(), is_me: true, opened });
    }

    /// Keeps each member's newest bundle, translates it, and tells namesakes apart.
    pub(super) fn seated(mut self, meetings: &Meetings) -> Self {
        self.seats.sort_by_cached_key(|it| {
            (it.opened.bundle.member.id.clone(), !it.opened.bundle.made_ms)
        });
        self.seats.dedup_by(|older, newer| {
            older.opened.bundle.member.id == newer.opened.bundle.member.id
        });
        let (words, in_lesson) = (self.words, meetings.host.translator(self.lesson.number));
        self.seats.iter_mut().for_each(|seat| seat.opened.bundle.translate(words, &in_lesson));
        let name = |seat: &Seat| seat.name(words).to_lowercase();
        self.seats.sort_by_cached_key(|seat| (!seat.is_me, name(seat)));
        let mut namesakes = HashMap::<_, Vec<_>>::new();
        for seat in &mut self.seats {
            namesakes.entry(name(seat)).or_default().push(seat);
        }
        for seats in namesakes.into_values() {
            let is_alone = seats.len() == 1;
            for (seat, number) in seats.into_iter().zip(1..) {
                let name = seat.name(words);
                seat.label = if is_alone { name } else { format!("{name} ({number})") };
            }
        }
        let lab = &meetings.lab;
        let own = lab.catalogue().experiments_of(Some(self.lesson.number)).into_iter();
        self.designs = own
            .filter_map(|it| lab.experiment_view(&it.id, Some(&self.lesson.materials)).ok())
            .map(|it| (it.id, it.design))
            .collect();
        self
    }

    pub fn lesson(&self) -> u32 {
        self.lesson.number
    }

    pub fn members(&self) -> Vec<Attendee> {
        let member = |Seat { label, is_me, opened: OpenedBundle { bundle, .. } }: &Seat| Attendee {
            id: bundle.member.id.clone(),
            name: bundle.member.name.clone(),
            label: label.clone(),
            is_me: *is_me,
            typed: bundle.member.typed.then(|| {
                bundle.things.iter().map(|it| (it.key.clone(), it.text.clone())).collect()
            }),
            runs: bundle.runs.len(),
            trials: bundle.trials(),
        };
        self.seats.iter().map(member).collect()
    }

    pub(super) fn design(&self, experiment: &str) -> Option<&Design> {
        self.designs.iter().find(|(id, _)| id == experiment).map(|(_, design)| design)
    }

    pub(super) fn columns(&self, topic: &Topic, which: Columns) -> Vec<Column<'_>> {
        let is_on_topic = |run: &&SharedRun| {
            let step = run.step.as_ref().and_then(|id| self.lesson.first_alike(id));
            *topic == step.map_or(Topic::OtherRuns, |it| Topic::Step(it.id.clone()))
        };
        let mut columns = Vec::new();
        for seat in self.seats.iter().filter(|seat| seat.is_me || which != Columns::MyRuns) {
            let runs: Vec<_> = seat.opened.bundle.runs.iter().filter(is_on_topic).collect();
            let latest = runs[runs.len().saturating_sub(MOST_RUNS)..].iter().copied();
            match which {
                Columns::Members => {
                    let best = runs.into_iter().max_by_key(|run| (!run.rehearsal, run.number));
                    columns.extend(best.map(|run| Column { label: seat.label.clone(), seat, run }));
                }
                _ => columns.extend(latest.map(|run| Column {
                    label: say!(
                        self.words,
                        "gathering-run-of-member",
                        member = seat.label,
                        number = run.number
                    ),
                    seat,
                    run,
                })),
            }
        }
        columns
    }

    /// Between the answers, or the files, of two columns.
    pub(crate) fn word_diff(&self, query: &MeetingQuery, pair: [usize; 2]) -> Result<Diff> {
        let columns = self.columns(&self.topic(query), query.columns);
        let [before, after] = pair.map(|at| {
            let column = columns.get(at)?;
            match &query.file {
                Some(path) => Some(reins_documents::words(path, &column.file(path)?).ok()?.text),
                None => Some(column.run.answer.clone()),
            }
        });
        match before.is_some() && after.is_some() {
            true => Ok(diff::of_words(&Sides { before, after })),
            false => Err(Problem::new(
                Code::NotFound,
                text!("gathering-no-such-text"),
                text!("gathering-no-such-text-way-out"),
            )),
        }
    }
}
