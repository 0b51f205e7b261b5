//! Ticks steps off from the evidence.

use std::collections::HashMap;
use std::path::Path;

use reins_model::ledger::{LedgerRow, Stage};
use reins_model::{
    AgentKind, ChangeKind, Checkup, HookOutcome, LessonSummary, LessonView, MarkSheetView, Outcome,
    Progress, Refuser, Result, RunRecord, StepView, Task, ToolResult, wording,
};

use super::{Expect, Lesson, Step};
use crate::database::{AttemptSize, EntryRow, FolderRow, StepRow};
use crate::instruments::Instruments;
use crate::lab::experiment_titles;
use crate::workbench::Workbench;

pub(super) struct Evidence<'a> {
    pub bench: &'a Workbench,
    checkup: &'a Checkup,
    pub folder: Option<FolderRow>,
    /// From every folder that the lesson has scaffolded, oldest first.
    pub entries: Vec<EntryRow>,
    steps: HashMap<String, StepRow>,
    sheets: Vec<MarkSheetView>,
    /// Only for a lesson with a step that asks for trials.
    attempts: Vec<AttemptSize>,
    /// Those about its folders, for a lesson with a step on the ledger.
    ledger: Vec<LedgerRow>,
}

/// What a lesson's summary depends on, besides the records.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct SummaryKey {
    /// Its address, since a group's lesson may be replaced by another with the same number.
    lesson: usize,
    agent: AgentKind,
    /// Of each agent that was found.
    signed_in: Vec<Option<bool>>,
}

impl Workbench {
    pub(crate) fn lesson_summary(
        &self,
        lesson: &'static Lesson,
        checkup: &Checkup,
        agent: AgentKind,
    ) -> Result<LessonSummary> {
        let key = SummaryKey {
            lesson: std::ptr::from_ref(lesson).addr(),
            agent,
            signed_in: checkup.agents.iter().map(|it| it.signed_in).collect(),
        };
        self.lesson_summaries.get(self.database()?, key, || self.sum_up(lesson, checkup, agent))
    }

    fn sum_up(
        &self,
        lesson: &Lesson,
        checkup: &Checkup,
        agent: AgentKind,
    ) -> Result<LessonSummary> {
        let evidence = self.evidence(lesson, checkup)?;
        let needed: Vec<_> = lesson
            .steps_for(agent)
            .filter(|step| !step.extra)
            .map(|step| evidence.progress(step))
            .collect();
        let steps = [needed.iter().filter(|it| **it != Progress::Open).count(), needed.len()];
        let progress = needed.into_iter().min().unwrap_or(Progress::Open);
        Ok(LessonSummary {
            number: lesson.number,
            title: lesson.title.clone(),
            progress,
            steps,
            is_own: lesson.number >= super::FIRST_OWN,
            folder: evidence.folder.map(|folder| folder.id),
        })
    }

    pub(crate) fn lesson_view(
        &self,
        lesson: &'static Lesson,
        checkup: &Checkup,
        agent: AgentKind,
    ) -> Result<LessonView> {
        let mut evidence = self.evidence(lesson, checkup)?;
        let mut steps = Vec::new();
        for step in lesson.steps_for(agent) {
            let writing = match (&step.task, &evidence.folder) {
                (Task::Write(writing), Some(folder)) => {
                    Some(lesson.writing_view(step, writing, agent, &folder.path))
                }
                _ => None,
            };
            // A later step may change the part again, so that this one was passed is stored.
            if writing.as_ref().is_some_and(|it| it.lacking.is_none() && !it.needs_bench)
                && !evidence.row(step).passed
            {
                self.database()?.pass_step(lesson.number, &step.id)?;
                evidence.steps.entry(step.id.clone()).or_default().passed = true;
            }
            let StepRow { note, ticked, .. } = evidence.row(step);
            let [text_html, hint_html] = step.text_and_hint_html();
            steps.push(StepView {
                id: step.id.clone(),
                title: step.title.clone(),
                text_html,
                hint_html,
                extra: step.extra,
                task: step.task.clone(),
                progress: evidence.progress(step),
                ticked,
                note,
                writing,
            });
        }
        Ok(LessonView {
            number: lesson.number,
            title: lesson.title.clone(),
            guide_html: lesson.guide_html(),
            questions: lesson.questions.clone(),
            steps,
            bring: evidence.things_to_bring(lesson, agent),
            experiments: experiment_titles(lesson),
            folder: evidence.folder.map(|folder| folder.id),
        })
    }

    pub(super) fn evidence<'a>(
        &'a self,
        lesson: &Lesson,
        checkup: &'a Checkup,
    ) -> Result<Evidence<'a>> {
        let database = self.database()?;
        let steps = database.steps(lesson.number)?;
        let has_trials = lesson.steps.iter().any(|step| matches!(step.task, Task::Trials { .. }));
        // A damaged attempt, sheet or ledger entry is reported on its own screen, and keeps nobody from undo.
        let attempts =
            has_trials.then(|| database.attempt_sizes().ok()).flatten().unwrap_or_default();
        let mut evidence = Evidence {
            bench: self,
            checkup,
            folder: None,
            entries: Vec::new(),
            steps,
            sheets: Vec::new(),
            attempts,
            ledger: Vec::new(),
        };
        for folder in database.folders()?.iter().filter(|it| it.lesson == Some(lesson.number)) {
            evidence.entries.extend(database.entries(folder.id)?);
            evidence.folder = Some(folder.clone());
            if lesson.steps.iter().any(|step| matches!(step.task, Task::Ledger { .. })) {
                let rows = self.ledger().rows().into_iter().flatten();
                evidence
                    .ledger
                    .extend(rows.filter(|it| it.entry.folder.as_deref() == folder.path.to_str()));
            }
            let sheets = database.sheets(folder.id).into_iter().flatten();
            evidence.sheets.extend(sheets.filter_map(|(id, _)| self.sheet(id).ok()));
        }
        Ok(evidence)
    }
}

impl Instruments<'_> {
    /// For a step that passes when the learner asks: by trying its hook, or by opening its instrument.
    pub(crate) fn check_step(&self, lesson: &Lesson, step: &Step, folder: &Path) -> Result<()> {
        let database = self.bench.database()?;
        match &step.task {
            Task::Write(writing) => self.check_part(folder, step, writing)?,
            Task::Find { programs } => {
                database.save_note(lesson.number, &step.id, &self.find_languages(programs)?)?
            }
            _ => {}
        }
        database.pass_step(lesson.number, &step.id)
    }
}

impl Evidence<'_> {
    pub(super) fn row(&self, step: &Step) -> StepRow {
        self.steps.get(&step.id).cloned().unwrap_or_default()
    }

    fn progress(&self, step: &Step) -> Progress {
        let done_if = |done| if done { Progress::Done } else { Progress::Open };
        let shown = match &step.task {
            Task::Install => done_if(!self.checkup.agents.is_empty()),
            Task::SignIn => {
                done_if(self.checkup.agents.iter().any(|it| it.signed_in == Some(true)))
            }
            Task::Scaffold => done_if(self.folder.is_some()),
            Task::Note { .. } => done_if(!self.row(step).note.trim().is_empty()),
            Task::Mark { rows, text, .. } => done_if(self.best_sheet(step).is_some_and(|it| {
                it.marked() >= *rows || text.is_some() && it.marked() == it.sheet.items.len()
            })),
            Task::Ledger { until } => {
                let reached = |row: &LedgerRow| match (until, row.latest()) {
                    (Stage::Captured, _) => Progress::Done,
                    (Stage::Proposed, _) => done_if(row.entry.locked.is_some()),
                    (Stage::Measured, Some(it)) if it.rehearsal => Progress::Rehearsed,
                    (Stage::Measured, latest) => done_if(latest.is_some()),
                    (Stage::Ruled, _) => done_if(!row.entry.rulings.is_empty()),
                };
                self.ledger.iter().map(reached).max().unwrap_or(Progress::Open)
            }
            Task::Trials { .. } => match self.best_attempt(step) {
                None => Progress::Open,
                Some(attempt) if attempt.rehearsal => Progress::Rehearsed,
                Some(_) => Progress::Done,
            },
            Task::Write(_) | Task::Find { .. } | Task::Connect { .. } | Task::Look { .. } => {
                done_if(self.row(step).passed)
            }
            Task::Instruct { .. } => {
                worth(self.best_run(step).filter(|run| step.expect.is_met_by(run)))
            }
            Task::Undo => {
                let undone: Vec<_> = self.entries.iter().filter_map(EntryRow::takes_back).collect();
                let runs = self
                    .entries
                    .iter()
                    .filter(|it| undone.contains(&it.id))
                    .filter_map(EntryRow::run);
                worth(runs.filter(|run| !run.changed.is_empty()).min_by_key(|run| run.rehearsal))
            }
        };
        shown.max(done_if(self.row(step).ticked))
    }

    /// Of the sheets on the step's text, if it names one: that with the most marks.
    pub(super) fn best_sheet(&self, step: &Step) -> Option<&MarkSheetView> {
        let Task::Mark { text, .. } = &step.task else { return None };
        let is_on_it = |it: &&MarkSheetView| text.iter().all(|text| it.sheet.title.ends_with(text));
        self.sheets.iter().filter(is_on_it).max_by_key(|it| it.marked())
    }

    /// Of the attempts that are large enough for the step: a real one, the latest.
    pub(super) fn best_attempt(&self, step: &Step) -> Option<&AttemptSize> {
        let Task::Trials { experiment, number } = &step.task else { return None };
        let fitting =
            self.attempts.iter().filter(|it| it.lesson.is_none() || it.experiment == *experiment);
        fitting.filter(|it| it.trials >= *number).max_by_key(|it| (!it.rehearsal, it.id.0))
    }

    /// Of the runs with the step's instruction: one that went as expected, a real one, the latest.
    pub(super) fn best_run(&self, step: &Step) -> Option<&RunRecord> {
        let Task::Instruct { instruction, .. } = &step.task else { return None };
        (self.entries.iter().filter(|entry| entry.after.is_some()).filter_map(EntryRow::run))
            .filter(|run| run.outcome != Outcome::CouldNotRun)
            // What the learner typed meanwhile follows after an empty line.
            .filter(|run| {
                run.instruction.split("\n\n").any(|it| wording::same_words(it, instruction))
            })
            .max_by_key(|run| (step.expect.is_met_by(run), !run.rehearsal))
    }
}

fn worth(run: Option<&RunRecord>) -> Progress {
    match run {
        None => Progress::Open,
        Some(run) if run.rehearsal => Progress::Rehearsed,
        Some(_) => Progress::Done,
    }
}

impl Lesson {
    /// The step that a run was most likely for. A member may have changed a few of its words.
    pub(crate) fn step_of(&self, run: &RunRecord) -> Option<&str> {
        let given = run.instruction.split("\n\n").next().unwrap_or_default().to_lowercase();
        let likeness = self.steps.iter().filter_map(|step| {
            let Task::Instruct { instruction, mode, .. } = &step.task else { return None };
            let alike = (strsim::sorensen_dice(&instruction.to_lowercase(), &given) * 100.0) as u32;
            (alike >= 60).then(|| ((alike, step.expect.is_met_by(run), *mode == run.mode), step))
        });
        let best = likeness.rev().max_by_key(|(likeness, _)| *likeness);
        best.filter(|_| run.lesson == Some(self.number)).map(|(_, step)| step.id.as_str())
    }
}

impl Expect {
    fn is_met_by(&self, run: &RunRecord) -> bool {
        let holds = |wanted: Option<bool>, actual| wanted.is_none_or(|wanted| wanted == actual);
        let changes = &run.changed.changes;
        let was_written = |path: &String| {
            changes.iter().any(|it| it.path == *path && it.kind != ChangeKind::Deleted)
        };
        holds(self.finished, run.outcome == Outcome::Finished)
            && holds(self.denied, run.denials.iter().any(|denial| denial.by == Refuser::Person))
            && holds(self.changes, !changes.is_empty())
            && self.adds.iter().all(was_written)
            && holds(
                self.rules,
                run.rules_files
                    .iter()
                    .any(|it| !it.starts_with('~') && Path::new(it).is_relative()),
            )
            && self.skill.iter().all(|name| run.skills.contains(name))
            && self.mcp.iter().all(|server| {
                run.tool_calls.iter().any(|it| {
                    it.result == ToolResult::Done
                        && it.tool.starts_with(&format!("mcp__{server}__"))
                })
            })
            && holds(self.remembers, !run.changed.memory.is_empty())
            && self.subagents.iter().all(|name| run.subagents.iter().any(|it| it.name == *name))
            && holds(self.no_subagent, run.subagents.is_empty())
            && self.says.iter().all(|pattern| reins_judge::has_pattern(&run.answer, pattern))
            && holds(self.no_skill, run.skills.is_empty())
            && holds(self.blocked, run.denials.iter().any(|denial| denial.by == Refuser::Hook))
            && holds(
                self.sent_back,
                run.hooks.iter().any(|it| it.outcome == HookOutcome::SentWorkBack),
            )
    }
}
