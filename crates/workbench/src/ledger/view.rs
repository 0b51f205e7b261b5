//! The ledger as it is shown: its table, and one entry in full.

use std::path::Path;

use reins_documents::markdown;
use reins_judge::effect::measurement;
use reins_model::ledger::{
    LedgerEntry, LedgerEntryView, LedgerId, LedgerRow, LedgerView, Occasion, Status,
};
use reins_model::{Folder, Result, text};

use super::Ledger;
use super::change::Change;

/// Measuring everything at once would cost too much to be done at all.
const DUE_AT_ONCE: usize = 3;

/// An entry is held only while its change is in the folder. With the folder out of reach, as on a
/// drive that is unplugged, there is only the ruling to go by.
pub(super) fn status_of(entry: &LedgerEntry) -> Status {
    match entry.last_ruling() {
        Status::Held
            if Change::of(entry)
                .is_some_and(|it| it.folder.is_dir() && it.is_there() != Ok(true)) =>
        {
            Status::Missing
        }
        ruled => ruled,
    }
}

impl Ledger<'_> {
    pub fn row(&self, id: LedgerId) -> Result<LedgerRow> {
        Ok(self.row_of(self.entry(id)?))
    }

    pub(super) fn row_of(&self, entry: LedgerEntry) -> LedgerRow {
        let measured = |id| {
            let (attempt, forecast) =
                (self.lab().attempt(id).ok()?, entry.locked.as_ref()?.proposal.forecast);
            let as_locked =
                (!attempt.change_log.is_empty()).then(|| self.lab().as_first_locked(id).ok());
            Some(measurement(&attempt, as_locked.flatten().as_ref(), forecast))
        };
        let measurements = entry.attempts.iter().copied().filter_map(measured).collect();
        let is_folder_gone = Change::of(&entry).is_some_and(|it| !it.folder.is_dir());
        LedgerRow { status: status_of(&entry), is_folder_gone, measurements, entry, is_due: false }
    }

    /// Newest first.
    pub fn rows(&self) -> Result<Vec<LedgerRow>> {
        let mut rows: Vec<_> =
            self.host.records()?.ledger()?.into_iter().rev().map(|it| self.row_of(it)).collect();
        let mut held: Vec<_> = rows
            .iter_mut()
            .filter(|it| it.status == Status::Held && it.entry.can_be_measured())
            .collect();
        held.sort_by_key(|row| (row.latest().map(|it| it.at_ms), row.entry.id));
        held.into_iter().take(DUE_AT_ONCE).for_each(|row| row.is_due = true);
        Ok(rows)
    }

    pub(crate) fn view(&self) -> Result<LedgerView> {
        let rows = self.rows()?;
        let entries: Vec<_> = rows.iter().map(|it| it.entry.clone()).collect();
        let mut folders = self.host.records()?.folders()?;
        let is_about = |path: &Path| entries.iter().any(|it| it.folder.as_deref() == path.to_str());
        let has_general = entries.iter().any(|it| it.folder.is_none());
        folders.retain(|it| {
            is_about(&it.path) || self.is_served_in(it) || has_general && it.lesson.is_none()
        });
        let serving = folders.iter().map(|it| (Folder::from(it), self.is_served_in(it))).collect();
        Ok(LedgerView { suggestions: self.suggestions(&entries)?, serving, rows })
    }

    pub(crate) fn entry_view(&self, id: LedgerId, rehearsal: bool) -> Result<LedgerEntryView> {
        let row = self.row(id)?;
        let (entry, folder) = (&row.entry, self.folder_of(&row.entry)?);
        let mut runs = Vec::new();
        if let Some((folder, Occasion::Runs { runs: ids, .. })) =
            folder.as_ref().zip(Some(&entry.occasion))
        {
            let entries = self.folders.entries(folder)?;
            runs.extend(ids.iter().filter_map(|id| {
                let record = entries.get(*id)?.run()?;
                Some((
                    text!("run-number", number = entries.run_number(*id)?),
                    record.clone(),
                    markdown::message(&record.answer),
                ))
            }));
        }
        Ok(LedgerEntryView {
            example: folder.as_ref().and_then(|it| self.host.lesson_in(it)?.proposal()?.ok()),
            outlook: entry
                .locked
                .is_some()
                .then(|| self.outlook(id, rehearsal, Default::default())),
            runs,
            row,
        })
    }
}
