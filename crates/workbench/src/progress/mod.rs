//! A learner's way through the lessons: their practice folders, and each step's status.

mod course_check;
mod evidence;
mod languages;
mod own_lessons;
mod own_parts;
mod parts;
mod project;
mod scaffold;
mod standings;
mod things_to_bring;
mod tries;
mod view;
mod walk;

use reins_model::{AgentKind, Result};
use reins_records::FolderRow;

pub use self::course_check::CourseReport;
pub(crate) use self::own_parts::OwnPart;
pub(crate) use self::parts::place_hook;
pub(crate) use self::standings::{file_of, lacking_in_part};
pub(crate) use self::walk::Walk;
use crate::folders::Folders;
use crate::host::Host;
use crate::instruments::Instruments;

#[derive(Clone, Copy)]
pub struct Lessons<'a> {
    host: &'a Host,
    folders: Folders<'a>,
}

/// Does and checks what a step asks for, for one agent.
pub(crate) struct StepActions<'a> {
    host: &'a Host,
    folders: Folders<'a>,
    agent: AgentKind,
    instruments: Instruments<'a>,
}

impl<'a> Lessons<'a> {
    pub(crate) fn new(host: &'a Host) -> Self {
        Self { host, folders: Folders { host } }
    }

    /// The one that the lesson shows now. It may be gone from the disk.
    pub(crate) fn present_folder(&self, lesson: u32) -> Result<Option<FolderRow>> {
        Ok(self.host.records()?.folders()?.into_iter().rfind(|it| it.lesson == Some(lesson)))
    }
}

impl<'a> StepActions<'a> {
    pub fn new(instruments: Instruments<'a>) -> Self {
        Self {
            host: instruments.host,
            folders: instruments.folders,
            agent: instruments.agent,
            instruments,
        }
    }
}
