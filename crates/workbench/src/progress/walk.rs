//! Takes a lesson's steps with nobody at the window.

use std::path::Path;
use std::sync::Arc;

use reins_course::{Lesson, Step};
use reins_documents::text::read_text;
use reins_model::lab::{Limits, Plan};
use reins_model::ledger::{Caption, LedgerId, Milestone, Status};
use reins_model::{
    AgentKind, Checkup, Grade, Mode, Outcome, Problem, Progress, Result, Scale, SheetPlan, Task,
    Text, TextRef, ToolCall, ToolResult, Writing, text,
};
use reins_records::FolderRow;

use super::{Lessons, StepActions, file_of};
use crate::disk::write_whole;
use crate::experiments::Lab;
use crate::folders::Folders;
use crate::host::{Host, Setup};
use crate::instruments::Instruments;
use crate::ledger::Ledger;
use crate::runs::{OneShot, Runs};

/// One agent's way through one lesson, in a data folder of its own.
pub(crate) struct Walk<'a> {
    pub host: &'a Host,
    folders: Folders<'a>,
    actions: StepActions<'a>,
    lesson: &'a Arc<Lesson>,
    agent: AgentKind,
    pub folder: FolderRow,
    pub faults: Vec<Text>,
    pub unproven: Vec<Text>,
    pub ticked: usize,
}

impl Lessons<'_> {
    /// All that the walk makes is removed afterwards.
    pub(crate) fn walk<T>(
        &self,
        lesson: &Arc<Lesson>,
        agent: AgentKind,
        take: impl FnOnce(&mut Walk) -> Result<T>,
    ) -> Result<T> {
        let place = tempfile::tempdir()
            .map_err(|error| Problem::io(text!("walk-no-temporary-folder"), &error))?;
        let environment = self.host.with_chosen_programs(&self.host.environment);
        let setup =
            Setup::new(environment, place.path().join("data"), self.host.hook_program.clone());
        let host = &Host::new(Setup { course: Some(self.host.course_as_written()), ..setup });
        host.choose_materials(&lesson.materials)?;
        let lessons = Lessons::new(host);
        let path = lessons.scaffold(lesson.number, &place.path().join("practice"), agent, None)?;
        take(&mut Walk {
            host,
            folders: lessons.folders,
            actions: StepActions::new(Instruments::new(host, agent)),
            lesson,
            agent,
            folder: host.records()?.folder_at(&path)?,
            faults: Vec::new(),
            unproven: Vec::new(),
            ticked: 0,
        })
    }
}

impl Walk<'_> {
    pub(super) fn through(&mut self, rehearse: bool) -> Result<()> {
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
                Ok(()) if !self.is_open(step)? => self.ticked += 1,
                Ok(()) if needs_a_person(step, self.agent) => self.unproven.push(self.named(step)),
                Ok(()) => self.fault(step, text!("walk-still-open")),
            }
        }
        Ok(())
    }

    fn named(&self, step: &Step) -> Text {
        text!("walk-step", lesson = self.lesson.number, step = step.id, agent = self.agent.label())
    }

    fn fault(&mut self, step: &Step, what: Text) {
        self.faults.push(text!("labelled", label = self.named(step), value = what));
    }

    fn is_open(&self, step: &Step) -> Result<bool> {
        let view =
            Lessons::new(self.host).lesson_view(self.lesson, &Checkup::default(), self.agent)?;
        Ok(view.steps.iter().any(|it| it.id == step.id && it.progress == Progress::Open))
    }

    pub fn carry_out(&mut self, step: &Step) -> Result<()> {
        let (number, folder) = (self.lesson.number, self.folder.path.clone());
        match &step.task {
            Task::Note { .. } => self.host.records()?.save_note(number, &step.id, "A note."),
            Task::Undo => self.folders.undo(&folder, &|_| Some(Vec::new())).map(drop),
            Task::Instruct { instruction, mode, .. } => {
                // Allowing commands stands for the learner who says Yes.
                let is_held_back = step.expect.denied == Some(true) || *mode == Mode::Plan;
                self.instruct(
                    step,
                    instruction,
                    if is_held_back { *mode } else { Mode::Commands },
                    step.id.as_ref(),
                )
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
                    self.fault(
                        step,
                        text!("walk-passes-without-blanks", blank = self.lesson.blank),
                    );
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

    /// `script` is a file, or the name of one of the lesson's.
    fn instruct(
        &mut self,
        step: &Step,
        instruction: &str,
        mode: Mode,
        script: &Path,
    ) -> Result<()> {
        let (number, folder) = (self.lesson.number, self.folder.path.clone());

        if let Some(server) = &step.expect.mcp {
            reins_harness::Harness::of(self.agent, &folder).allow_calls_to(server)?;
        }

        let (agent, instruction, rehearse) =
            (self.agent, instruction.to_owned(), Some(script.to_owned()));
        let request = OneShot { folder, agent, mode, instruction, lesson: Some(number), rehearse };
        let run = Runs::new(self.host).run_once(request, |_| Ok(None), std::future::pending())?;
        if run.outcome != Outcome::Finished || run.tokens.is_none_or(|it| it.output == 0) {
            self.fault(step, text!("walk-script-unfinished"));
        }
        let is_refusal_meant = step.expect.blocked == Some(true) || needs_a_person(step, agent);
        let is_astray = |call: &&ToolCall| call.result != ToolResult::Done && !is_refusal_meant;
        for call in run.tool_calls.iter().filter(is_astray) {
            self.fault(step, text!("walk-call-astray", call = call.summary));
        }
        Ok(())
    }

    /// With a note, a part or a rehearsal script of a made-up member's own.
    pub fn carry_out_with(&mut self, step: &Step, own: &str) -> Result<()> {
        match &step.task {
            Task::Write(writing) => self.actions.write_part(&self.folder.path, writing, own),
            Task::Instruct { instruction, mode, .. } => {
                let script = self.host.data_folder().join("script.toml");
                write_whole(&script, own)?;
                let own = reins_course::scripts::rehearsal(&step.id, own)?;
                // The group is shown the mode, so it is loosened no further than the script needs.
                let mode = match *mode {
                    _ if step.expect.denied == Some(true) => *mode,
                    _ if step.expect.mcp.is_none() && !own.commands().is_empty() => Mode::Commands,
                    Mode::Ask if !own.writes().is_empty() => Mode::Edit,
                    mode => mode,
                };
                self.instruct(step, instruction, mode, &script)
            }
            _ => self.host.records()?.save_note(self.lesson.number, &step.id, own),
        }
    }

    /// With each blank deleted, or else each line that has one, and nothing written.
    fn passes_without_blanks(&self, step: &Step, writing: &Writing) -> Result<bool> {
        let file = file_of(writing, self.agent, &self.folder.path);
        let Ok(text) = read_text(&file) else { return Ok(false) };
        let without_lines: String =
            text.split_inclusive('\n').filter(|it| !it.contains(&self.lesson.blank)).collect();
        for emptied in [text.replace(&self.lesson.blank, ""), without_lines] {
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
