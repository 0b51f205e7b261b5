//! Meetings: a member's bundle, and everyone's results side by side.
//!
//! `pack` makes a `bundle` from the learner's records, through `scrub`, and `archive` is its file.
//! Those of others come from the `group` folder onto the `shelf`. A [`Meeting`] puts them in the
//! reader's language (`translation`) and lines them up, and `page` draws it once for the window,
//! the slides and the export.

mod archive;
mod assignment;
mod bundle;
mod comparisons;
mod grid;
mod group;
mod lineup;
mod pack;
mod page;
mod pool;
mod released;
mod samples;
mod scrub;
mod share;
mod shelf;
mod table;
mod topics;
mod translation;
mod trying;
mod weeks;

pub(crate) use self::group::GroupFolder;
pub use self::lineup::Meeting;
pub(crate) use self::scrub::Scrubber;
use crate::experiments::Lab;
use crate::folders::Folders;
use crate::host::Host;

pub struct Meetings<'a> {
    host: &'a Host,
    folders: Folders<'a>,
    lab: Lab<'a>,
}

impl<'a> Meetings<'a> {
    pub(crate) fn new(host: &'a Host) -> Self {
        Self { host, folders: Folders { host }, lab: Lab::new(host, &host.environment) }
    }
}
