//! Answers the window's commands for the learner's own weekly work.

use reins_model::api::ChoresApi;
use reins_model::{RelativePath, *};
use reins_records::JobRow;

use super::WindowBackend;
use crate::chores::Chores;
use crate::instruments::Instruments;

impl WindowBackend {
    fn chores(&self) -> Result<Chores<'_>> {
        self.instruments().map(Chores::new)
    }

    /// An agent reads its harness when it starts, so one that is waiting is stopped.
    fn change_harness(
        &self,
        folder: FolderId,
        change: impl FnOnce(Instruments) -> Result<()>,
    ) -> Result<()> {
        self.between_runs(&self.row(folder)?, |instruments| {
            change(instruments)?;
            self.conversation_in(folder).inspect(|conversation| conversation.stop(None));
            Ok(())
        })
    }
}

impl ChoresApi for WindowBackend {
    fn privacy(&self, folder: FolderId) -> Result<Privacy> {
        self.instruments()?.privacy(&self.row(folder)?)
    }

    fn choose_privacy(
        &self,
        folder: FolderId,
        files: Vec<RelativePath>,
        choice: PrivacyChoice,
    ) -> Result<()> {
        let row = self.row(folder)?;
        let choose = |instruments: Instruments| instruments.choose_privacy(&row, &files, choice);
        if choice == PrivacyChoice::Show {
            self.between_runs(&row, choose)
        } else {
            self.change_harness(folder, choose)
        }
    }

    fn additions(&self, folder: FolderId) -> Result<Additions> {
        self.chores()?.additions(&self.row(folder)?)
    }

    fn draft_skill(&self, folder: FolderId, run: EntryId) -> Result<SkillDraft> {
        self.chores()?.draft_skill(&self.row(folder)?, run)
    }

    fn rewrites(&self, folder: FolderId, addition: Addition) -> Result<Rewrites> {
        self.chores()?.rewrites(&self.row(folder)?, &addition)
    }

    fn add(&self, folder: FolderId, addition: Addition) -> Result<()> {
        self.change_harness(folder, |instruments| {
            Chores::new(instruments).add(&self.row(folder)?, &addition)
        })
    }

    fn jobs(&self, folder: FolderId) -> Result<Vec<(JobId, Job)>> {
        Ok(self.host.records()?.jobs(folder)?.into_iter().map(|it| (it.id, it.job)).collect())
    }

    fn save_job(&self, folder: FolderId, id: Option<JobId>, job: Job) -> Result<()> {
        self.chores()?.save_job(folder, id, job)
    }

    fn delete_job(&self, id: JobId) -> Result<()> {
        self.host.records()?.delete_job(id)
    }

    fn run_job(&self, id: JobId) -> Result<()> {
        let JobRow { folder, job: Job { title, instruction, mode, criteria }, .. } =
            self.host.records()?.job(id)?;
        self.give(
            folder,
            instruction,
            Some(mode),
            None,
            Some(JobRun { id, title, criteria, verdicts: Vec::new(), marked: Default::default() }),
        )
    }

    fn mark_job(&self, folder: FolderId, run: EntryId, position: usize, met: bool) -> Result<()> {
        let record = self.workbench.folders().run_in_full(&self.row(folder)?, run)?.record;
        let job = record.job.and_then(|it| it.with_mark(position, met)).ok_or_else(|| {
            bad_input(text!("trial-mark-not-due"), text!("trial-mark-not-due-way-out"))
        })?;
        self.host.records()?.update_job_of_run(run, &job)
    }

    fn take_harness_away(&self, folder: FolderId) -> Result<Option<String>> {
        let row = self.row(folder)?;
        let name = format!("{}-harness.zip", row.path.file_name().unwrap_or_default().display());
        let saved = self.save_as(&name, self.chores()?.takeaway(&row)?)?;
        saved.as_ref().map(|_| self.workbench.lessons().note_taken_away(folder)).transpose()?;
        Ok(saved)
    }

    fn test_job(&self, id: JobId) -> Result<String> {
        self.chores()?.test_job(id)
    }
}
