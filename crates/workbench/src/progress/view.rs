//! A lesson as the window shows it.

use std::sync::Arc;

use reins_course::{Lesson, Step};
use reins_model::{
    AgentKind, Checkup, Folder, Instrument, LessonView, Progress, Result, StepView, Task,
};
use reins_records::StepRow;

use super::Lessons;
use super::evidence::Evidence;
use super::parts::writing_view;

impl Lessons<'_> {
    pub(crate) fn lesson_view(
        &self,
        lesson: &Arc<Lesson>,
        checkup: &Checkup,
        agent: AgentKind,
    ) -> Result<LessonView> {
        let (evidence, course) = (self.evidence(lesson, checkup, agent)?, self.host.course());
        let so_far = course.lessons().iter().filter(|it| it.number <= lesson.number);
        let tasks = || so_far.clone().flat_map(|it| it.steps_for(agent)).map(|it| &it.task);
        let is_brought_in = |it: &Instrument| {
            *it == Instrument::Files || tasks().any(|task| task.instrument() == Some(*it))
        };
        Ok(LessonView {
            number: lesson.number,
            title: lesson.title.clone(),
            minutes: lesson.minutes_for(agent),
            instruments: Instrument::ALL.into_iter().filter(is_brought_in).collect(),
            has_ledger: tasks().any(|it| matches!(it, Task::Ledger { .. })),
            project: evidence.project.as_ref().map(|it| it.folder.id),
            materials: (!lesson.is_own).then(|| lesson.materials.clone()),
            guide_html: lesson.guide_html(&course),
            questions: lesson.questions.clone(),
            steps: lesson
                .steps_for(agent)
                .map(|step| self.step_view(lesson, step, &evidence))
                .collect::<Result<_>>()?,
            bring: evidence.things_to_bring(lesson),
            experiments: lesson.experiment_titles(),
            folder: evidence.folder().map(|folder| folder.id),
            earlier_folders: evidence.folders.iter().rev().skip(1).map(Folder::from).collect(),
        })
    }

    fn step_view(&self, lesson: &Lesson, step: &Step, evidence: &Evidence) -> Result<StepView> {
        let writing = match (&step.task, evidence.standing_of(step)) {
            (Task::Write(writing), Some(standing)) => {
                Some(writing_view(lesson, step, writing, standing, evidence.agent))
            }
            _ => None,
        };
        // A later step may change the part again, so that this one was passed is stored.
        if writing.as_ref().is_some_and(|it| it.lacking.is_none() && !it.needs_bench)
            && !evidence.row(step).has_passed_as(evidence.agent.name())
        {
            self.host.records()?.pass_step(lesson.number, &step.id, evidence.agent.name())?;
        }
        let (StepRow { note, ticked, .. }, progress, course) =
            (evidence.row(step), evidence.progress(step), self.host.course());
        let [text_html, hint_html] =
            [&step.text, &step.hint].map(|it| course.explained(it, Some(lesson)));
        Ok(StepView {
            id: step.id.clone(),
            title: step.title.clone(),
            text_html,
            hint_html,
            book: if progress == Progress::Open { String::new() } else { step.book.clone() },
            shortfall: evidence.shortfall(step).filter(|_| progress == Progress::Open),
            extra: step.extra,
            task: step.task.clone(),
            progress,
            ticked,
            note,
            writing,
        })
    }

    /// Whether she has come to the ledger and to experiments of her own, by a lesson or by herself.
    pub(crate) fn is_advanced(&self) -> Result<bool> {
        let (records, course) = (self.host.records()?, self.host.course());
        let has_ledger = |number| {
            course
                .lesson(number)
                .is_ok_and(|it| it.steps.iter().any(|it| matches!(it.task, Task::Ledger { .. })))
        };
        Ok(records.folders()?.iter().any(|it| it.lesson.is_none_or(has_ledger))
            || records.has_ledger_entries()?)
    }
}
