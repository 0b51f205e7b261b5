//! The learner's own weekly work: what one click adds to her folder, and her saved jobs.

mod additions;
mod jobs;
mod skill_draft;
mod takeaway;

use crate::folders::Folders;
use crate::host::Host;
use crate::instruments::Instruments;

pub(crate) struct Chores<'a> {
    host: &'a Host,
    folders: Folders<'a>,
    instruments: Instruments<'a>,
}

impl<'a> Chores<'a> {
    pub fn new(instruments: Instruments<'a>) -> Self {
        Self { host: instruments.host, folders: instruments.folders, instruments }
    }
}
