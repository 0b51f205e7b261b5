//! The learner's own project: a folder of hers, a job in it, and how far she has taken them.

use reins_harness::Harness;
use reins_model::{
    AgentKind, FolderId, Part, Progress, ProjectStage, Result, RunRecord, Text, bad_input, text,
};
use reins_records::{AttemptSize, EntryRow, FolderRow, JobRow};

use super::Lessons;
use crate::host::Host;

const FOLDER_SETTING: &str = "project";
const TAKEN_AWAY_SETTING: &str = "harness_taken_from";
/// The system's folders that hold all sorts of work.
const CATCH_ALLS: [&str; 7] =
    ["documents", "desktop", "downloads", "onedrive", "문서", "바탕 화면", "다운로드"];
const FEWEST_CRITERIA: usize = 3;
const FEWEST_TRIALS: u32 = 3;

pub(super) struct Project {
    pub folder: FolderRow,
    pub jobs: Vec<JobRow>,
    pub entries: Vec<EntryRow>,
    has_parts: bool,
    is_taken_away: bool,
}

impl Lessons<'_> {
    pub(crate) fn choose_project(&self, folder: &FolderRow) -> Result<()> {
        if folder.lesson.is_some() {
            return Err(bad_input(
                text!("project-in-lesson-folder"),
                text!("project-in-lesson-folder-way-out"),
            ));
        }
        let name = folder.path.file_name().unwrap_or_default().to_string_lossy();
        if CATCH_ALLS.contains(&&*name.to_lowercase()) {
            return Err(bad_input(
                text!("project-in-catch-all", name),
                text!("project-in-catch-all-way-out"),
            ));
        }
        self.host.records()?.set(FOLDER_SETTING, &folder.id)
    }

    pub(crate) fn note_taken_away(&self, folder: FolderId) -> Result<()> {
        let records = self.host.records()?;
        let earlier: Vec<FolderId> = records.setting(TAKEN_AWAY_SETTING)?.unwrap_or_default();
        records.set(
            TAKEN_AWAY_SETTING,
            &Vec::from_iter(earlier.into_iter().filter(|it| *it != folder).chain([folder])),
        )
    }
}

impl Project {
    /// None until she has chosen its folder, and once that is forgotten.
    pub fn load(host: &Host, agent: AgentKind) -> Result<Option<Self>> {
        let records = host.records()?;
        let Some(folder) = records.setting(FOLDER_SETTING)?.and_then(|id| records.folder(id).ok())
        else {
            return Ok(None);
        };
        let parts = Harness::of(agent, &folder.path).parts().unwrap_or_default();
        let taken_away: Vec<FolderId> = records.setting(TAKEN_AWAY_SETTING)?.unwrap_or_default();
        Ok(Some(Self {
            jobs: records.jobs(folder.id)?,
            entries: records.entries(folder.id)?,
            has_parts: parts.iter().any(|it| matches!(it.0, Part::Rules | Part::Skill)),
            is_taken_away: taken_away.contains(&folder.id),
            folder,
        }))
    }

    /// A real one, the latest.
    pub fn best_run(&self) -> Option<&RunRecord> {
        let runs = self.entries.iter().filter_map(EntryRow::run);
        let judged = runs.filter(|run| {
            !run.tool_calls.is_empty() && run.job.as_ref().is_some_and(|it| !it.verdicts.is_empty())
        });
        judged.max_by_key(|it| !it.rehearsal)
    }

    fn attempts<'a>(&self, all: &'a [AttemptSize]) -> impl Iterator<Item = &'a AttemptSize> {
        all.iter().filter(|it| self.has(it))
    }

    pub fn has(&self, attempt: &AttemptSize) -> bool {
        self.jobs.iter().any(|it| it.experiment.as_ref() == Some(&attempt.experiment))
    }

    pub fn best_attempt<'a>(&self, all: &'a [AttemptSize]) -> Option<&'a AttemptSize> {
        self.attempts(all)
            .filter(|it| it.trials_to_compare >= FEWEST_TRIALS)
            .max_by_key(|it| (!it.rehearsal, it.id.0))
    }

    pub fn progress(&self, stage: ProjectStage, attempts: &[AttemptSize]) -> Progress {
        let is_rehearsal = match stage {
            ProjectStage::Chosen => Some(false),
            ProjectStage::Specified => (!self.jobs.is_empty()).then_some(false),
            ProjectStage::Judgeable => (self.criteria() >= FEWEST_CRITERIA).then_some(false),
            ProjectStage::Built => self.has_parts.then_some(false),
            ProjectStage::Run => self.best_run().map(|it| it.rehearsal),
            ProjectStage::Measured => self.best_attempt(attempts).map(|it| it.rehearsal),
            ProjectStage::TakenAway => self.is_taken_away.then_some(false),
        };
        is_rehearsal
            .map_or(Progress::Open, |it| if it { Progress::Rehearsed } else { Progress::Done })
    }

    /// For a stage that is begun and not reached.
    pub fn shortfall(&self, stage: ProjectStage, attempts: &[AttemptSize]) -> Option<Text> {
        match stage {
            ProjectStage::Judgeable if !self.jobs.is_empty() => Some(text!(
                "project-few-criteria",
                count = self.criteria(),
                needed = FEWEST_CRITERIA
            )),
            ProjectStage::Measured => self
                .attempts(attempts)
                .next()
                .map(|_| text!("project-few-trials", needed = FEWEST_TRIALS)),
            _ => None,
        }
    }

    fn criteria(&self) -> usize {
        self.jobs.iter().map(|it| it.job.criteria.len()).max().unwrap_or(0)
    }
}
