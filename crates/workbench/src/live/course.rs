//! Answers the window's commands for a lesson's steps.

use reins_course::{Lesson, Step};
use reins_model::api::CourseApi;
use reins_model::*;
use reins_records::FolderRow;

use super::WindowBackend;
use crate::progress::StepActions;

impl WindowBackend {
    /// Gives `work` the step, and the lesson's present folder.
    fn at_step(
        &self,
        lesson: u32,
        id: &str,
        work: impl FnOnce(&Lesson, &Step, FolderRow) -> Result<()>,
    ) -> Result<()> {
        let lesson = self.host.present_lesson(lesson)?;
        let step = lesson
            .step(id)
            .ok_or_else(|| Problem::went_wrong(text!("progress-no-such-step", id)))?;
        let folder = self.workbench.lessons().present_folder(lesson.number)?;
        let missing = || {
            Problem::new(
                Code::NotFound,
                text!("progress-no-folder"),
                text!("progress-no-folder-way-out"),
            )
        };
        work(&lesson, step, folder.ok_or_else(missing)?)
    }

    /// The lesson is about to show another folder, and no agent is to go on out of sight.
    fn leave_folders_of(&self, lesson: Option<u32>) -> Result<()> {
        for folder in self.host.records()?.folders()?.iter().filter(|it| it.lesson == lesson) {
            let Some(conversation) = self.live_conversation_in(folder.id) else { continue };
            if conversation.view().live.is_some() {
                let cause = text!("progress-folder-busy");
                return Err(Problem::new(Code::Busy, cause, text!("progress-folder-busy-way-out")));
            }
            conversation.stop(None);
        }
        Ok(())
    }
}

impl CourseApi for WindowBackend {
    fn lesson(&self, number: u32) -> Result<LessonView> {
        let checkup = self.checkup_so_far().unwrap_or_default();
        self.workbench.lessons().lesson_view(
            &self.host.present_lesson(number)?,
            &checkup,
            self.agent(&checkup)?,
        )
    }

    fn scaffold(&self, lesson: u32) -> Result<()> {
        let agent = self.agent(&self.found()?.checkup)?;
        self.leave_folders_of(Some(lesson))?;
        self.workbench.lessons().scaffold(lesson, &self.practice_home()?, agent, None).map(drop)
    }

    fn work_in(&self, folder: FolderId) -> Result<()> {
        self.leave_folders_of(self.row(folder)?.lesson)?;
        self.host.records()?.make_present_folder(folder)
    }

    fn save_note(&self, lesson: u32, step: String, text: String) -> Result<()> {
        self.host.records()?.save_note(lesson, &step, &text)
    }

    fn tick_step(&self, lesson: u32, step: String, ticked: bool) -> Result<()> {
        self.host.records()?.tick_step(lesson, &step, ticked)
    }

    fn glossary(&self) -> Result<Vec<(Term, u32)>> {
        Ok(self.host.course().glossary())
    }

    fn offer_lesson(&self, path: String) -> Result<LessonOffer> {
        self.workbench.lessons().offer_lesson(&self.typed_path(&path)?)
    }

    fn add_lesson(&self, path: String, digest: String) -> Result<()> {
        self.workbench.lessons().add_lesson(&self.typed_path(&path)?, &digest)
    }

    fn remove_lesson(&self, number: u32) -> Result<()> {
        self.workbench.lessons().remove_lesson(number)
    }

    fn choose_project(&self, folder: FolderId) -> Result<()> {
        self.workbench.lessons().choose_project(&self.row(folder)?)
    }

    fn send_step(&self, lesson: u32, step: String, words: Option<String>) -> Result<()> {
        self.at_step(lesson, &step, |_, step, folder| {
            let Task::Instruct { instruction, mode, .. } = &step.task else {
                return Err(Problem::went_wrong(text!("progress-step-without-instruction")));
            };
            self.give(
                folder.id,
                words.unwrap_or_else(|| instruction.clone()),
                Some(*mode),
                Some(step),
                None,
            )
        })
    }

    fn place_part(&self, lesson: u32, step: String, is_example: bool) -> Result<()> {
        self.at_step(lesson, &step, |lesson, step, folder| {
            let Task::Write(writing) = &step.task else {
                return Err(Problem::went_wrong(text!("progress-step-without-writing")));
            };
            self.between_runs(&folder, |instruments| {
                StepActions::new(instruments).place_part(&folder, lesson, writing, is_example)
            })
        })
    }

    fn connect_server(&self, lesson: u32, step: String, is_offline: bool) -> Result<()> {
        self.at_step(lesson, &step, |_, step, folder| {
            let Task::Connect { name, command, offline } = &step.task else {
                return Err(Problem::went_wrong(text!("progress-step-without-server")));
            };
            self.between_runs(&folder, |instruments| {
                StepActions::new(instruments).connect(
                    &folder,
                    name,
                    if is_offline { offline } else { command },
                )
            })
        })
    }

    fn check_step(&self, lesson: u32, step: String) -> Result<()> {
        self.at_step(lesson, &step, |lesson, step, folder| {
            StepActions::new(self.instruments()?).check_step(lesson, step, &folder.path)
        })
    }
}
