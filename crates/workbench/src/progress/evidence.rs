//! Ticks steps off from the evidence.

use std::collections::HashMap;
use std::path::Path;

use reins_course::{Lesson, Step};
use reins_model::ledger::{LedgerRow, Milestone};
use reins_model::{
    AgentKind, ChangeKind, Checkup, Instrument, LessonSummary, MarkSheetView, Part, Progress,
    ProjectStage, Result, RunRecord, Task, Text, text,
};
use reins_records::{AttemptSize, BEGUN_EARLIER_SETTING, EntryRow, FolderRow, StepRow};

use super::project::Project;
use super::standings::{Standing, Standings};
use super::tries::tries;
use super::{Lessons, StepActions};
use crate::host::Host;
use crate::instruments::{Instruments, sheet_view};
use crate::ledger::Ledger;

pub(super) struct Evidence<'a> {
    pub host: &'a Host,
    lesson: &'a Lesson,
    checkup: &'a Checkup,
    pub agent: AgentKind,
    /// None if the lesson has no folder, or it is gone.
    on_disk: Option<Standings>,
    /// Oldest first.
    pub folders: Vec<FolderRow>,
    /// From every folder that the lesson has scaffolded, oldest first.
    pub entries: Vec<EntryRow>,
    /// For each step, the positions of its runs among those entries.
    tries: HashMap<&'a str, Vec<usize>>,
    /// Only for a lesson with steps for one.
    pub project: Option<Project>,
    was_begun_earlier: bool,
    steps: HashMap<String, StepRow>,
    sheets: Vec<MarkSheetView>,
    /// Only for a lesson with a step that asks for trials.
    attempts: Vec<AttemptSize>,
    /// Those about its folders, for a lesson with a step on the ledger.
    ledger: Vec<LedgerRow>,
}

impl Lessons<'_> {
    pub(crate) fn lesson_summary(
        &self,
        lesson: &Lesson,
        checkup: &Checkup,
        agent: AgentKind,
    ) -> Result<LessonSummary> {
        Ok(self.evidence(lesson, checkup, agent)?.summary())
    }

    fn on_disk(&self, lesson: &Lesson, agent: AgentKind) -> Result<Option<Standings>> {
        let folder = self.present_folder(lesson.number)?.filter(|it| it.path.is_dir());
        Ok(folder.map(|it| {
            StepActions::new(Instruments::new(self.host, agent)).standings(lesson, &it.path)
        }))
    }

    pub(super) fn evidence<'a>(
        &'a self,
        lesson: &'a Lesson,
        checkup: &'a Checkup,
        agent: AgentKind,
    ) -> Result<Evidence<'a>> {
        let records = self.host.records()?;
        let steps = records.steps(lesson.number)?;
        let has_project = lesson.steps.iter().any(|step| matches!(step.task, Task::Project { .. }));
        let has_trials =
            has_project || lesson.steps.iter().any(|step| matches!(step.task, Task::Trials { .. }));
        let begun_earlier: Vec<u32> = records.setting(BEGUN_EARLIER_SETTING)?.unwrap_or_default();
        // A damaged attempt, sheet or ledger entry is reported on its own screen, and keeps nobody from undo.
        let attempts =
            has_trials.then(|| records.attempt_sizes().ok()).flatten().unwrap_or_default();
        let mut evidence = Evidence {
            host: self.host,
            lesson,
            checkup,
            agent,
            on_disk: self.on_disk(lesson, agent)?,
            folders: Vec::new(),
            entries: Vec::new(),
            tries: HashMap::new(),
            project: has_project.then(|| Project::load(self.host, agent).ok()?).flatten(),
            was_begun_earlier: begun_earlier.contains(&lesson.number),
            steps,
            sheets: Vec::new(),
            attempts,
            ledger: Vec::new(),
        };
        for folder in records.folders()?.iter().filter(|it| it.lesson == Some(lesson.number)) {
            evidence.entries.extend(records.entries(folder.id)?);
            evidence.folders.push(folder.clone());
            if lesson.steps.iter().any(|step| matches!(step.task, Task::Ledger { .. })) {
                let rows =
                    Ledger::new(self.host, &self.host.environment).rows().into_iter().flatten();
                evidence
                    .ledger
                    .extend(rows.filter(|it| it.entry.folder.as_deref() == folder.path.to_str()));
            }
            let sheets = records.sheets(folder.id).into_iter().flatten();
            evidence.sheets.extend(sheets.filter_map(|(id, _)| sheet_view(records, id).ok()));
        }
        evidence.tries = tries(
            &Vec::from_iter(lesson.steps_for(agent)),
            |it| evidence.row(it).ticked,
            &evidence.entries,
        );
        Ok(evidence)
    }
}

impl StepActions<'_> {
    /// For a step that passes when the learner asks: by trying its hook, or by saying that they have looked.
    pub(crate) fn check_step(&self, lesson: &Lesson, step: &Step, folder: &Path) -> Result<()> {
        let records = self.host.records()?;
        let mut passed_as = self.agent.name().to_owned();
        match &step.task {
            Task::Write(writing) => {
                let digest = self.check_part(folder, lesson, step, writing)?;
                passed_as = if step.needs_bench() { digest } else { passed_as };
            }
            Task::Find { programs } => {
                records.save_note(lesson.number, &step.id, &self.find_languages(programs)?)?
            }
            _ => {}
        }
        records.pass_step(lesson.number, &step.id, &passed_as)
    }
}

impl Evidence<'_> {
    pub(super) fn row(&self, step: &Step) -> StepRow {
        self.steps.get(&step.id).cloned().unwrap_or_default()
    }

    /// The present one.
    pub(super) fn folder(&self) -> Option<&FolderRow> {
        self.folders.last()
    }

    fn summary(&self) -> LessonSummary {
        let Lesson { number, title, .. } = self.lesson;
        let needed = self.lesson.steps_for(self.agent).filter(|step| !step.extra);
        let needed: Vec<_> = needed.map(|step| self.progress(step)).collect();
        LessonSummary {
            number: *number,
            title: title.clone(),
            steps: [needed.iter().filter(|it| **it != Progress::Open).count(), needed.len()],
            progress: needed.into_iter().min().unwrap_or(Progress::Open),
            is_own: self.lesson.is_own,
            folder: self.folder().map(|folder| folder.id),
        }
    }

    pub(super) fn standing_of(&self, step: &Step) -> Option<&Standing> {
        self.on_disk.as_ref()?.get(&step.id)
    }

    fn is_written(&self, step: &Step) -> bool {
        let standing_of = |step: &Step| self.standing_of(step);
        // A later step may have her delete a file that she only practised on.
        let is_material =
            step.extra && matches!(&step.task, Task::Write(it) if it.part == Part::Input);
        if is_material && self.row(step).passed && standing_of(step).is_some_and(|it| !it.exists) {
            return true;
        }
        let Some(own) = standing_of(step).filter(|it| it.exists && it.fault.is_none()) else {
            return false;
        };
        // The first release asked less of a part, and what it passed stays passed.
        if self.row(step).passed && self.row(step).passed_as.is_none() {
            return true;
        }
        if step.needs_bench() {
            return own.lacking.is_none() && self.row(step).has_passed_as(&own.digest);
        }
        let later = self.lesson.steps_for(self.agent).skip_while(|it| it.id != step.id).skip(1);
        let is_taken_further =
            || later.filter_map(standing_of).any(|it| it.path == own.path && it.lacking.is_none());
        let is_changed_by_a_run = || {
            let mut changes =
                self.entries.iter().filter_map(EntryRow::run).flat_map(|run| &run.changed.changes);
            changes.any(|it| it.path == own.path && it.kind == ChangeKind::Edited)
        };
        own.lacking.is_none()
            || self.row(step).has_passed_as(self.agent.name())
                && (is_taken_further() || is_changed_by_a_run())
    }

    pub(super) fn has_looked(&self, step: &Step) -> bool {
        match step.task {
            Task::Look { instrument: Instrument::Loadout | Instrument::Checklist } => {
                self.row(step).has_passed_as(self.agent.name())
            }
            _ => self.row(step).passed,
        }
    }

    /// Of the latest try.
    pub(super) fn shortfall(&self, step: &Step) -> Option<Text> {
        match step.task {
            Task::Project { until } => self.project.as_ref()?.shortfall(until, &self.attempts),
            Task::Mark { rows, .. } => {
                let sheet = self.best_sheet(step).filter(|it| it.marked() > 0)?;
                let row = sheet.sheet.items.iter().position(|it| it.grade.is_none())? + 1;
                Some(text!(
                    "unmet-marks",
                    marked = sheet.marked(),
                    of = rows.min(sheet.sheet.items.len()),
                    row
                ))
            }
            _ => step.expect.shortfall(self.tries_at(step).last()?),
        }
    }

    pub(super) fn progress(&self, step: &Step) -> Progress {
        let former = step
            .formerly
            .as_ref()
            .filter(|_| self.was_begun_earlier)
            .and_then(|id| self.lesson.step(id));
        self.own_progress(step).max(former.map_or(Progress::Open, |it| self.own_progress(it)))
    }

    fn own_progress(&self, step: &Step) -> Progress {
        let done_if = |done| if done { Progress::Done } else { Progress::Open };
        let found = self.checkup.agents.iter().find(|it| it.name == self.agent);
        let shown = match &step.task {
            Task::Install => done_if(found.is_some()),
            Task::SelfCheck => {
                done_if(self.host.last_self_check(self.agent).is_some_and(|it| it.holds()))
            }
            Task::SignIn => done_if(found.is_some_and(|it| it.signed_in == Some(true))),
            Task::Scaffold => done_if(self.on_disk.is_some()),
            Task::Note { .. } => done_if(!self.row(step).note.trim().is_empty()),
            Task::Mark { rows, text, .. } => done_if(self.best_sheet(step).is_some_and(|it| {
                it.marked() >= *rows || text.is_some() && it.marked() == it.sheet.items.len()
            })),
            Task::Ledger { until } => {
                let reached = |row: &LedgerRow| match (until, row.latest()) {
                    (Milestone::Captured, _) => Progress::Done,
                    (Milestone::Proposed, _) => done_if(row.entry.locked.is_some()),
                    (Milestone::Measured, Some(it)) if it.rehearsal => Progress::Rehearsed,
                    (Milestone::Measured, latest) => done_if(latest.is_some()),
                    (Milestone::Ruled, _) => done_if(!row.entry.rulings.is_empty()),
                };
                self.ledger.iter().map(reached).max().unwrap_or(Progress::Open)
            }
            Task::Trials { .. } => match self.best_attempt(step) {
                None => Progress::Open,
                Some(attempt) if attempt.rehearsal => Progress::Rehearsed,
                Some(_) => Progress::Done,
            },
            Task::Project { until } => self
                .project
                .as_ref()
                .map_or(Progress::Open, |it| it.progress(*until, &self.attempts)),
            Task::Write(_) => done_if(self.is_written(step)),
            Task::Connect { .. } => done_if(self.standing_of(step).is_some_and(|it| it.exists)),
            Task::Find { .. } | Task::Look { .. } => done_if(self.has_looked(step)),
            Task::Instruct { .. } => {
                worth(self.best_run(step).filter(|run| step.expect.is_met_by(run)))
            }
            Task::Undo => {
                let undos = self.entries.iter().filter(|it| it.restored_something());
                let undone: Vec<_> = undos.filter_map(EntryRow::takes_back).collect();
                let earlier = self.lesson.steps_for(self.agent).take_while(|it| it.id != step.id);
                // The first release counted any run.
                let meant = earlier.filter(|it| matches!(it.task, Task::Instruct { .. })).last();
                let meant = meant.filter(|it| !self.was_begun_earlier && !self.row(it).ticked);
                let is_meant = |position| {
                    meant.is_none_or(|it| {
                        self.tries.get(it.id.as_str()).is_some_and(|it| it.contains(&position))
                    })
                };
                let entries = self
                    .entries
                    .iter()
                    .enumerate()
                    .filter(|(position, it)| undone.contains(&it.id) && is_meant(*position));
                let runs = entries.filter_map(|(_, it)| it.run());
                worth(runs.filter(|run| !run.changed.is_empty()).min_by_key(|run| run.rehearsal))
            }
        };
        shown.max(done_if(self.row(step).ticked))
    }

    /// Of the sheets on the step's text, if it names one: that with the most marks.
    pub(super) fn best_sheet(&self, step: &Step) -> Option<&MarkSheetView> {
        let Task::Mark { text, .. } = &step.task else { return None };
        let is_on_it =
            |it: &&MarkSheetView| text.iter().all(|text| is_titled_after(&it.sheet.title, text));
        self.sheets.iter().filter(is_on_it).max_by_key(|it| it.marked())
    }

    /// Of the attempts that are large enough for the step: a real one, the latest.
    pub(super) fn best_attempt(&self, step: &Step) -> Option<&AttemptSize> {
        if step.task == (Task::Project { until: ProjectStage::Measured }) {
            return self.project.as_ref()?.best_attempt(&self.attempts);
        }
        let Task::Trials { experiment, number } = &step.task else { return None };
        let is_own = |it: &AttemptSize| {
            it.lesson.is_none() && self.project.iter().all(|project| !project.has(it))
        };
        let fitting = self.attempts.iter().filter(|it| is_own(it) || it.experiment == *experiment);
        fitting
            .filter(|it| it.trials >= *number)
            .max_by_key(|it| (!it.rehearsal, it.experiment == *experiment, it.id.0))
    }

    pub(super) fn entry_of(&self, run: Option<&RunRecord>) -> Option<&EntryRow> {
        let mut all = self.entries.iter().chain(self.project.iter().flat_map(|it| &it.entries));
        all.find(|it| it.run().zip(run).is_some_and(|(own, run)| std::ptr::eq(own, run)))
    }

    /// Oldest first.
    fn tries_at(&self, step: &Step) -> impl Iterator<Item = &RunRecord> {
        self.tries
            .get(step.id.as_str())
            .into_iter()
            .flatten()
            .filter_map(|at| self.entries[*at].run())
    }

    /// One that went as expected, a real one, the latest.
    pub(super) fn best_run(&self, step: &Step) -> Option<&RunRecord> {
        if step.task == (Task::Project { until: ProjectStage::Run }) {
            return self.project.as_ref()?.best_run();
        }
        self.tries_at(step).max_by_key(|run| (step.expect.is_met_by(run), !run.rehearsal))
    }
}

/// A sheet knows the text that it is on only by its title.
fn is_titled_after(title: &Text, file: &str) -> bool {
    match title {
        Text::Message(_, with) => with.get("text").is_some_and(|it| is_titled_after(it, file)),
        // The file's path, or the whole title as the first release stored it.
        Text::Verbatim(words) => words.ends_with(file),
        _ => false,
    }
}

fn worth(run: Option<&RunRecord>) -> Progress {
    match run {
        None => Progress::Open,
        Some(run) if run.rehearsal => Progress::Rehearsed,
        Some(_) => Progress::Done,
    }
}
