//! `reins run`: one instruction, with no terminal.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use reins_agent::Reminders;
use reins_documents::text;
use reins_model::{
    Access, AgentKind, Joint, Mode, Result, RunRecord, Task, Text, bad_input, cannot, text, wording,
};
use reins_records::FolderRow;
use reins_rehearsal::Script;

use super::{Recorder, Runs, empty_instruction};
use crate::host::Host;

pub struct OneShot {
    pub folder: PathBuf,
    pub agent: AgentKind,
    pub mode: Mode,
    pub instruction: String,
    pub lesson: Option<u32>,
    /// A script's file, or the name of one of the lesson's scripts.
    pub rehearse: Option<PathBuf>,
}

impl Runs<'_> {
    pub(crate) fn run_once(
        &self,
        request: OneShot,
        reminders: impl FnOnce(&FolderRow) -> Result<Option<Arc<dyn Reminders>>>,
        stop: impl Future<Output = ()>,
    ) -> Result<RunRecord> {
        let (host, OneShot { folder, agent, mode, instruction, lesson, rehearse }) =
            (self.host, request);
        if instruction.trim().is_empty() {
            return Err(empty_instruction());
        }
        let folder = host.records()?.folder_at(&self.folders.locate(&folder)?)?;
        if let Some(lesson) = lesson.filter(|it| Some(*it) != folder.lesson) {
            host.course().lesson(lesson)?;
        }
        let script =
            rehearse.as_ref().map(|name| find_script(host, name, lesson, &folder)).transpose()?;
        let step = rehearse.as_ref().and_then(|name| {
            step_named(
                &*host.course_on(&folder.materials).lesson(lesson.or(folder.lesson)?).ok()?,
                name.to_str()?,
                &instruction,
            )
        });
        let reminders = reminders(&folder)?;
        let mut prepared =
            self.prepare(folder, agent, mode, script.map(|it| vec![it]), &host.environment)?;
        (prepared.launch.reminders, prepared.lesson) = (reminders, lesson.or(prepared.lesson));
        if rehearse.is_none() {
            prepared.billing =
                host.examine(agent, &host.environment).ok().and_then(|it| it.billing);
        }
        let describe =
            |record: &mut RunRecord| (record.instruction, record.step) = (instruction, step);
        let stop = async {
            stop.await;
            text!("cut-short-by-you")
        };
        Ok(Recorder::new(host, &prepared).run_once(describe, stop)?.record)
    }
}

/// A lesson's script is named after its step.
fn step_named(lesson: &reins_course::Lesson, script: &str, given: &str) -> Option<String> {
    let Task::Instruct { instruction, .. } = &lesson.step(script)?.task else { return None };
    wording::same_words(instruction, given).then(|| script.to_owned())
}

fn find_script(
    host: &Host,
    name: &Path,
    lesson: Option<u32>,
    folder: &FolderRow,
) -> Result<Script> {
    if name.is_file() {
        return read_script(name);
    }
    let missing = |way_out| bad_input(text!("rehearse-no-such-file", name), way_out);
    let number = lesson.or(folder.lesson).ok_or_else(|| missing(text!("rehearse-give-path")))?;
    let scripts = &host.course_on(&folder.materials).lesson(number)?.scripts;
    let script = name.to_str().and_then(|name| scripts.get(name)).ok_or_else(|| {
        let names = Text::list(Joint::Commas, scripts.keys());
        missing(text!("rehearse-scripts-of-lesson", number, names))
    })?;
    if folder.lesson != Some(number) {
        let cause = text!("rehearse-in-other-folder", name, number);
        return Err(bad_input(cause, text!("rehearse-in-other-folder-way-out", number)));
    }
    Ok(script.clone())
}

fn read_script(name: &Path) -> Result<Script> {
    let bytes = fs::read(name).map_err(cannot(Access::Read, name))?;
    let text = text::decode(&bytes).ok_or_else(|| {
        bad_input(text!("rehearse-not-text", name), text!("rehearse-not-text-way-out"))
    })?;
    // A script saved on Windows is to write the same bytes as anywhere else.
    reins_course::scripts::rehearsal(&name.to_string_lossy(), &text.with_plain_line_ends())
}
