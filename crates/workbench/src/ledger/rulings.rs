//! The person's decision. Holding an entry applies its change, and retiring it takes the change out.

use std::path::Path;

use reins_model::ledger::{LedgerId, LedgerRow, Level, Measurement, Ruling, Status};
use reins_model::{Result, text};
use reins_records::FolderRow;

use super::change::Change;
use super::{Ledger, refuse};

/// The evidence does not decide. But a change must have been measured, and going against the
/// measurement takes a reason.
fn check(row: &LedgerRow, status: Status, reason: &str) -> Result<()> {
    let needs_evidence = status == Status::Held
        && row.entry.locked.is_some()
        && row.entry.caption.level != Level::Principle;
    let is_backed = row.latest().is_some_and(Measurement::speaks_for_the_change);
    if !row.status.may_become(status) {
        let now = row.status.label();
        let cause = match status {
            Status::Retired => text!("ledger-cannot-retire", now),
            _ => text!("ledger-cannot-become", now, next = status.label()),
        };
        refuse(cause, text!("ledger-cannot-become-way-out"))
    } else if needs_evidence && row.latest().is_none() {
        refuse(text!("ledger-not-measured"), text!("ledger-not-measured-way-out"))
    } else if reason.trim().is_empty() && (status != Status::Held || needs_evidence && !is_backed) {
        let cause = match status {
            Status::Held => text!("ledger-holding-needs-reason"),
            _ => text!("ledger-needs-reason"),
        };
        refuse(cause, text!("ledger-needs-reason-way-out"))
    } else {
        Ok(())
    }
}

impl Ledger<'_> {
    /// The folder that a ruling would change.
    pub(crate) fn changed_by(&self, id: LedgerId, status: Status) -> Result<Option<FolderRow>> {
        let entry = self.entry(id)?;
        let folder = entry.folder.as_deref().filter(|_| entry.locked.is_some()).map(Path::new);
        // A folder that is gone has no change left to take out.
        let folder =
            folder.filter(|it| status == Status::Held || status == Status::Retired && it.exists());
        folder.map(|it| self.folder_at(it)).transpose()
    }

    /// Refuses while an agent is in the folder.
    pub fn rule(&self, id: LedgerId, status: Status, reason: &str) -> Result<()> {
        let _occupancy =
            self.changed_by(id, status)?.map(|it| self.folders.reserve(&it.path)).transpose()?;
        self.rule_between_runs(id, status, reason)
    }

    /// Whether the ledger put the change there, and no other entry still holds it. Holding one
    /// that is there already edits nothing.
    fn is_ours_alone(&self, id: LedgerId, change: &Change) -> Result<bool> {
        let mut alike = self.host.records()?.ledger()?;
        alike.retain(|entry| Change::of(entry).is_some_and(|it| it.is_same_as(change)));
        let rulings = alike.iter().flat_map(|entry| &entry.rulings);
        let last_edit =
            rulings.filter(|it| it.edit.is_some()).max_by_key(|it| it.edit.map(|it| it.0));
        Ok(last_edit.is_some_and(|it| it.status == Status::Held)
            && alike.iter().all(|entry| entry.id == id || entry.last_ruling() != Status::Held))
    }

    pub(crate) fn rule_between_runs(
        &self,
        id: LedgerId,
        status: Status,
        reason: &str,
    ) -> Result<()> {
        let folder = self.changed_by(id, status)?;
        let (records, row) = (self.host.records()?, self.row(id)?);
        check(&row, status, reason)?;
        let mut edit = None;
        if let Some((folder, locked)) = folder.zip(row.entry.locked.as_ref()) {
            let change =
                Change { what: &locked.proposal.change, agent: locked.agent, folder: &folder.path };
            let last = || records.latest_entries(folder.id, 1).map(|it| it.first().map(|it| it.id));
            let (before, entry) = (last()?, id.0.to_string());
            let title = match status {
                Status::Held => text!("ledger-edit-held", entry),
                _ => text!("ledger-edit-retired", entry),
            };
            let act = || {
                if status == Status::Held {
                    change.apply(&self.environment)
                } else if self.is_ours_alone(id, &change)? {
                    change.remove()
                } else {
                    Ok(())
                }
            };
            self.folders.record_edit(&folder, title, act)?;
            edit = last()?.filter(|it| Some(*it) != before);
        }
        records.set_in_ledger(
            id,
            "rulings[#]",
            &Ruling { at_ms: self.host.now(), status, reason: reason.trim().to_owned(), edit },
        )
    }
}
