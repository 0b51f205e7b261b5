//! The ledger: what a run taught becomes a change to a folder's harness, admitted on evidence.
//!
//! `capture` keeps an exchange, `proposal` locks a `change` with a forecast, `measurement` hands it
//! to the lab, and `rulings` applies or removes it. `reminders` shows the agent what `search` finds.

mod capture;
mod change;
mod export;
mod measurement;
mod proposal;
mod reminders;
mod rulings;
mod search;
mod suggestions;
mod view;

use std::path::{Path, PathBuf};

use reins_agent::Environment;
use reins_model::ledger::{LedgerEntry, LedgerId};
use reins_model::{Result, Text, bad_input};
use reins_records::FolderRow;

pub use self::export::as_markdown;
pub(crate) use self::export::entry_text;
pub use self::proposal::read_proposal;
use crate::experiments::Lab;
use crate::folders::Folders;
use crate::host::Host;

pub struct Ledger<'a> {
    host: &'a Host,
    folders: Folders<'a>,
    /// What agents and hooks are given.
    environment: Environment,
}

impl<'a> Ledger<'a> {
    pub(crate) fn new(host: &'a Host, environment: &Environment) -> Self {
        Self { host, folders: Folders { host }, environment: environment.clone() }
    }
}

impl Ledger<'_> {
    fn lab(&self) -> Lab<'_> {
        Lab::new(self.host, &self.environment)
    }

    pub(crate) fn entry(&self, id: LedgerId) -> Result<LedgerEntry> {
        self.host.records()?.ledger_entry(id)
    }

    /// Its experiment, and the materials that every measurement starts from.
    fn place_of(&self, id: LedgerId) -> PathBuf {
        self.lab().catalogue().ledger_folder().join(id.0.to_string())
    }

    fn folder_at(&self, path: &Path) -> Result<FolderRow> {
        self.host.records()?.folder_at(&self.folders.locate(path)?)
    }

    /// None if it has none, or if Reins has forgotten it.
    pub(crate) fn folder_of(&self, entry: &LedgerEntry) -> Result<Option<FolderRow>> {
        Ok(self
            .host
            .records()?
            .folders()?
            .into_iter()
            .find(|it| it.path.to_str() == entry.folder.as_deref()))
    }
}

fn refuse<T>(cause: Text, way_out: Text) -> Result<T> {
    Err(bad_input(cause, way_out))
}
