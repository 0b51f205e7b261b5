//! Steps in which the learner writes a part: putting its skeleton or its example in place, and
//! judging what they wrote.

use std::path::Path;

use reins_course::{Lesson, Step};
use reins_harness::Harness;
use reins_model::{
    AgentKind, HookVerdict, Part, Probe, Problem, Result, Writing, WritingView, bad_input, text,
};
use reins_records::FolderRow;

use super::StepActions;
use super::standings::{Standing, as_placed, file_of};
use crate::disk::write_whole;
use crate::instruments::Instruments;
use crate::scripts::install_hook;

pub(super) fn writing_view(
    lesson: &Lesson,
    step: &Step,
    writing: &Writing,
    standing: &Standing,
    agent: AgentKind,
) -> WritingView {
    WritingView {
        path: standing.path.clone(),
        exists: standing.exists,
        example: as_placed(writing, agent, lesson.model_text(writing, &writing.example)),
        needs_bench: step.needs_bench(),
        lacking: standing.shortfall(),
    }
}

/// Writes its script, and registers it unless it is registered already.
pub(crate) fn place_hook(
    instruments: &Instruments,
    folder: &Path,
    writing: &Writing,
    script: &str,
) -> Result<()> {
    let (harness, file) =
        (Harness::of(instruments.agent, folder), file_of(writing, instruments.agent, folder));
    write_whole(&file, script)?;
    let command = install_hook(&file.with_file_name(""), &instruments.environment)?;
    let event = writing.event.as_deref().unwrap_or("PreToolUse");
    if harness.events_of(&file)?.iter().any(|it| it == event) {
        return Ok(());
    }
    harness.add_hook(event, writing.matcher.as_deref(), &command)
}

impl StepActions<'_> {
    /// What was there can be brought back from the timeline.
    pub(crate) fn place_part(
        &self,
        folder: &FolderRow,
        lesson: &Lesson,
        writing: &Writing,
        is_example: bool,
    ) -> Result<()> {
        let source = writing.skeleton.as_ref().filter(|_| !is_example).unwrap_or(&writing.example);

        let title = if is_example {
            text!("progress-used-example")
        } else {
            text!("progress-used-skeleton")
        };
        let text = lesson.model_text(writing, source);
        self.folders.record_edit(folder, title, || self.write_part(&folder.path, writing, text))
    }

    pub(super) fn write_part(&self, folder: &Path, writing: &Writing, text: &str) -> Result<()> {
        match writing.part {
            Part::Hook => place_hook(&self.instruments, folder, writing, text),
            _ => write_whole(
                &file_of(writing, self.agent, folder),
                as_placed(writing, self.agent, text),
            ),
        }
    }

    /// The learner has chosen this server, so the agent need not ask about it again, with No selected.
    pub(crate) fn connect(&self, folder: &FolderRow, name: &str, command: &[String]) -> Result<()> {
        let command = match command.first().map(String::as_str) {
            Some("reins") => {
                [&[self.host.hook_program.display().to_string()], &command[1..]].concat()
            }
            // On Windows it is a script, which only a shell can start.
            Some("npx") if cfg!(windows) => {
                [&["cmd".to_owned(), "/c".to_owned()], command].concat()
            }
            _ => command.to_vec(),
        };
        let (program, arguments) = command
            .split_first()
            .ok_or_else(|| Problem::went_wrong(text!("progress-server-without-command")))?;
        let harness = Harness::of(self.agent, &folder.path);
        let add = || {
            harness.add_server(name, program, arguments).and_then(|()| harness.approve_server(name))
        };
        self.folders.record_edit(folder, text!("progress-connected", name), add)
    }

    /// Gives the digest of what passed, or fails with what is still wrong. This runs the folder's hooks.
    pub(crate) fn check_part(
        &self,
        folder: &Path,
        lesson: &Lesson,
        step: &Step,
        writing: &Writing,
    ) -> Result<String> {
        let not_yet = |cause| Err(bad_input(cause, text!("progress-change-and-retry")));
        let loadout = self.instruments.loadout(folder)?;
        let standing = self.standing(lesson, step, writing, folder, || &loadout);
        if let Some(lacking) = standing.shortfall() {
            return not_yet(lacking);
        }
        for (commands, must_block) in
            [(&step.expect.blocks, true), (&step.expect.lets_through, false)]
        {
            for command in commands.iter().map(|both| &both[usize::from(cfg!(windows))]) {
                let trial = self.instruments.try_hooks(folder, &Probe::Command(command.clone()))?;
                match (must_block, trial.verdict) {
                    (true, HookVerdict::Blocked)
                    | (false, HookVerdict::NoOpinion | HookVerdict::Allowed) => {}
                    (true, _) => {
                        return not_yet(
                            text!("progress-hook-does-not-block", command).then(trial.reason),
                        );
                    }
                    (false, _) => {
                        return not_yet(
                            text!("progress-hook-does-not-let-through", command).then(trial.reason),
                        );
                    }
                }
            }
        }
        Ok(standing.digest)
    }
}
