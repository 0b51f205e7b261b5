//! `reins course check`: proves that each step is open untouched and ticks on its worked example.

use std::path::Path;
use std::sync::Arc;

use reins_course::{BLANK, Lesson, Step};
use reins_documents::text::read_text;
use reins_model::lab::{Limits, Plan};
use reins_model::ledger::{Caption, LedgerId, Milestone, Status};
use reins_model::{
    AgentKind, Checkup, Grade, Mode, Outcome, Problem, Progress, Result, Scale, SheetPlan, Task,
    Text, TextRef, ToolCall, ToolResult, Writing, text,
};
use reins_records::FolderRow;
use serde::Serialize;

use super::{Lessons, StepActions, file_of};
use crate::disk::write_whole;
use crate::experiments::Lab;
use crate::folders::Folders;
use crate::host::{Host, Setup};
use crate::instruments::Instruments;
use crate::ledger::Ledger;
use crate::runs::{OneShot, Runs};

#[derive(Default, Serialize)]
pub struct CourseReport {
    pub faults: Vec<Text>,
    /// What could not be proven without a person at the terminal.
    pub unproven: Vec<Text>,
    pub steps: usize,
    pub cases: usize,
    /// On those cases: what Reins judged by itself, and what it would leave to a person.
    pub verdicts: usize,
    pub left_to_mark: usize,
}

/// One agent's way through one lesson, in a data folder of its own.
struct Walk<'a> {
    host: &'a Host,
    folders: Folders<'a>,
    actions: StepActions<'a>,
    lesson: &'a Arc<Lesson>,
    agent: AgentKind,
    folder: FolderRow,
    report: &'a mut CourseReport,
}

impl Lessons<'_> {
    /// Without `rehearse` no agent is started, and the steps that need one are passed over.
    pub fn check_course(&self, only: Option<u32>, rehearse: bool) -> Result<CourseReport> {
        let course = self.host.course();
        let one = only.map(|it| course.lesson(it)).transpose()?;
        let mut report = CourseReport::default();
        for lesson in one.as_ref().map_or(course.lessons(), std::slice::from_ref) {
            let tried = self.host.catalogue().judge_cases(lesson);
            report.cases += tried.cases;
            report.verdicts += tried.verdicts;
            report.left_to_mark += tried.left_to_mark;
            let faults = lesson.gaps(course.lessons()).into_iter().chain(tried.faults);
            let label = text!("lesson-number", number = lesson.number);
            report.faults.extend(faults.map(|value| text!("labelled", label, value)));
            for agent in AgentKind::ALL {
                let place = tempfile::tempdir()
                    .map_err(|error| Problem::io(text!("walk-no-temporary-folder"), &error))?;
                let environment = self.host.with_chosen_programs(&self.host.environment);
                let setup = Setup::new(
                    environment,
                    place.path().join("data"),
                    self.host.hook_program.clone(),
                );
                let host = &Host::new(Setup { course: Some(course.clone()), ..setup });
                let lessons = Lessons::new(host);
                let path =
                    lessons.scaffold(lesson.number, &place.path().join("practice"), agent)?;
                let folder = host.records()?.folder_at(&path)?;
                let actions = StepActions::new(Instruments::new(host, agent));
                Walk {
                    host,
                    folders: lessons.folders,
                    actions,
                    lesson,
                    agent,
                    folder,
                    report: &mut report,
                }
                .through(rehearse)?;
            }
        }
        Ok(report)
    }
}

impl Walk<'_> {
    fn through(&mut self, rehearse: bool) -> Result<()> {
        for step in self.lesson.steps_for(self.agent) {
            let needs_agent = matches!(
                step.task,
                Task::Instruct { .. }
                    | Task::Mark { .. }
                    | Task::Trials { .. }
                    | Task::Ledger { .. }
                    | Task::Undo
            );
            if matches!(
                step.task,
                Task::Install
                    | Task::SignIn
                    | Task::SelfCheck
                    | Task::Scaffold
                    | Task::Find { .. }
                    | Task::Project { .. }
            ) || needs_agent && !rehearse
            {
                continue;
            }
            if !self.is_open(step)? {
                self.fault(step, text!("walk-ticked-too-early"));
            }
            match self.carry_out(step) {
                Err(problem) => self.fault(step, problem.cause),
                Ok(()) if !self.is_open(step)? => self.report.steps += 1,
                Ok(()) if needs_a_person(step, self.agent) => {
                    self.report.unproven.push(self.named(step))
                }
                Ok(()) => self.fault(step, text!("walk-still-open")),
            }
        }
        Ok(())
    }

    fn named(&self, step: &Step) -> Text {
        text!("walk-step", lesson = self.lesson.number, step = step.id, agent = self.agent.label())
    }

    fn fault(&mut self, step: &Step, what: Text) {
        self.report.faults.push(text!("labelled", label = self.named(step), value = what));
    }

    fn is_open(&self, step: &Step) -> Result<bool> {
        let view =
            Lessons::new(self.host).lesson_view(self.lesson, &Checkup::default(), self.agent)?;
        Ok(view.steps.iter().any(|it| it.id == step.id && it.progress == Progress::Open))
    }

    fn carry_out(&mut self, step: &Step) -> Result<()> {
        let (number, folder) = (self.lesson.number, self.folder.path.clone());
        match &step.task {
            Task::Note { .. } => self.host.records()?.save_note(number, &step.id, "A note."),
            Task::Undo => self.folders.undo(&folder, &|_| Some(Vec::new())).map(drop),
            Task::Instruct { instruction, mode, .. } => {
                // Allowing commands and calls stands for the learner who says Yes.
                if let Some(server) = &step.expect.mcp {
                    reins_harness::Harness::of(self.agent, &folder).allow_calls_to(server)?;
                }
                let mode = if step.expect.denied == Some(true) || *mode == Mode::Plan {
                    *mode
                } else {
                    Mode::Commands
                };
                let (agent, instruction, rehearse) =
                    (self.agent, instruction.clone(), Some(step.id.clone().into()));
                let request =
                    OneShot { folder, agent, mode, instruction, lesson: Some(number), rehearse };
                let run =
                    Runs::new(self.host).run_once(request, |_| Ok(None), std::future::pending())?;
                if run.outcome != Outcome::Finished || run.tokens.is_none_or(|it| it.output == 0) {
                    self.fault(step, text!("walk-script-unfinished"));
                }
                let is_refusal_meant =
                    step.expect.blocked == Some(true) || needs_a_person(step, agent);
                let is_astray =
                    |call: &&ToolCall| call.result != ToolResult::Done && !is_refusal_meant;
                for call in run.tool_calls.iter().filter(is_astray) {
                    self.fault(step, text!("walk-call-astray", call = call.summary));
                }
                Ok(())
            }
            Task::Connect { name, offline, .. } => {
                self.actions.connect(&self.folder, name, offline)
            }
            Task::Trials { experiment, number } => self.rehearse_trials(experiment, *number),
            Task::Ledger { until } => self.keep_ledger(*until),
            Task::Mark { rows, .. } => {
                let latest = self
                    .folders
                    .entries(&self.folder)?
                    .to_undo()
                    .ok_or_else(|| Problem::went_wrong(text!("walk-nothing-to-mark")))?;
                let plan = step.task.sheet().unwrap_or(SheetPlan {
                    before: None,
                    text: TextRef::Answer(latest),
                    source: None,
                    scale: Scale::Evidence,
                });
                let sheet = self.actions.instruments.start_sheet(&self.folder, &plan)?;
                let rows = crate::instruments::sheet_view(self.host.records()?, sheet)?
                    .sheet
                    .items
                    .len()
                    .min(*rows);
                (0..rows as u32).try_for_each(|row| {
                    self.host.records()?.grade_item(sheet, row, Some(Grade::Right))
                })
            }
            Task::Write(writing) => {
                if writing.skeleton.is_some() {
                    self.actions.place_part(&self.folder, self.lesson, writing, false)?;
                }
                if self.actions.check_part(&folder, self.lesson, step, writing).is_ok() {
                    self.fault(step, text!("walk-passes-unwritten"));
                } else if !self.lesson.is_own && self.passes_without_blanks(step, writing)? {
                    self.fault(step, text!("walk-passes-without-blanks", blank = BLANK));
                }
                self.actions.place_part(&self.folder, self.lesson, writing, true)?;
                for finding in self.findings(&folder)? {
                    self.fault(step, text!("walk-silent-failure", finding));
                }
                self.actions.check_step(self.lesson, step, &folder)
            }
            _ => self.actions.check_step(self.lesson, step, &folder),
        }
    }

    /// With each blank deleted, or else each line that has one, and nothing written.
    fn passes_without_blanks(&self, step: &Step, writing: &Writing) -> Result<bool> {
        let file = file_of(writing, self.agent, &self.folder.path);
        let Ok(text) = read_text(&file) else { return Ok(false) };
        let without_lines: String =
            text.split_inclusive('\n').filter(|it| !it.contains(BLANK)).collect();
        for emptied in [text.replace(BLANK, ""), without_lines] {
            write_whole(&file, emptied)?;
            if self.actions.check_part(&self.folder.path, self.lesson, step, writing).is_ok() {
                return Ok(true);
            }
        }
        write_whole(&file, text).map(|()| false)
    }

    /// Of the first condition that this agent can run.
    fn rehearse_trials(&self, experiment: &str, number: u32) -> Result<()> {
        let (lab, experiment) =
            (Lab::new(self.host, &self.host.environment), experiment.to_owned());
        let mut plan = Plan {
            experiment,
            agent: self.agent,
            rehearsal: true,
            trials: Some(number),
            ..Plan::default()
        };
        let outlook = lab.outlook(&plan)?;
        plan.conditions
            .extend(outlook.conditions.into_iter().find(|it| it.trials > 0).map(|it| it.name));
        plan.accepted = outlook.risks.into_iter().map(|(risk, _)| risk).collect();
        lab.conduct(lab.take_up(lab.lock(&plan)?, plan.limits)?, std::future::pending(), || ())
            .map(drop)
    }

    /// The walk has a data folder of its own, so its entry is the first.
    fn keep_ledger(&self, stage: Milestone) -> Result<()> {
        let (ledger, lab, id) = (
            Ledger::new(self.host, &self.host.environment),
            Lab::new(self.host, &self.host.environment),
            LedgerId(1),
        );
        match stage {
            Milestone::Captured => {
                let caption = Caption {
                    question: "A question?".into(),
                    why: "A reason.".into(),
                    ..Caption::default()
                };
                ledger.capture(ledger.run_in(&self.folder.path, None)?, caption).map(drop)
            }
            Milestone::Proposed => {
                let example = self
                    .lesson
                    .proposal()
                    .ok_or_else(|| Problem::went_wrong(text!("walk-no-proposal")));
                ledger.propose(id, None, self.agent, example??)
            }
            Milestone::Measured => lab
                .conduct(
                    lab.take_up(
                        ledger.measure(id, true, Vec::new(), Limits::default())?,
                        Limits::default(),
                    )?,
                    std::future::pending(),
                    || (),
                )
                .map(drop),
            // Without a reason, this needs the rehearsal to have spoken for the change.
            Milestone::Ruled => ledger.rule(id, Status::Held, ""),
        }
    }

    /// In the folder itself, not among the writer's own settings.
    fn findings(&self, folder: &Path) -> Result<Vec<Text>> {
        let all = self.actions.instruments.loadout(folder)?.findings.into_iter();
        let own = all.filter(|it| !it.file.starts_with('~') && Path::new(&it.file).is_relative());
        Ok(own.map(|it| text!("labelled", label = it.file, value = it.message)).collect())
    }
}

/// Only a person can say No, or tell Codex to trust a folder's hook.
fn needs_a_person(step: &Step, agent: AgentKind) -> bool {
    let needs_hook = [step.expect.blocked, step.expect.sent_back].contains(&Some(true));
    step.expect.denied == Some(true) || needs_hook && agent == AgentKind::Codex
}
