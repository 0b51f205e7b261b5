//! A folder's timeline: its runs, restores and edits.

use reins_model::{
    Changes, EntryId, FolderId, Millis, Restored, Result, RunRecord, SnapshotId, Span, Text,
};
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use crate::{Records, from_json, to_json};

pub struct EntryRow {
    pub id: EntryId,
    pub at_ms: Millis,
    pub before: SnapshotId,
    /// None until a run has ended.
    pub after: Option<SnapshotId>,
    pub details: Details,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Details {
    /// `launch` names the folder of its raw logs. All of this comes from the table of runs.
    #[serde(skip)]
    Run {
        launch: String,
        record: Box<RunRecord>,
        /// Its last snapshot was taken some time after it ended.
        abandoned: bool,
    },
    Restore {
        takes_back: Option<EntryId>,
        restored: Restored,
        /// For a restore of a snapshot: the first entry that came after that snapshot.
        #[serde(default)]
        back_to_before: Option<EntryId>,
        /// It was interrupted and finished later, and whoever asked for it has not been told.
        #[serde(default)]
        is_untold: bool,
    },
    /// By the learner, through Reins.
    Edit {
        title: Text,
        changed: Changes,
        /// The run of which it took back a passage or a row.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        takes_from: Option<EntryId>,
    },
    /// Stands for a damaged record, which stays as it is. Its snapshots can still be gone back to.
    #[serde(skip)]
    Unreadable,
}

impl EntryRow {
    pub fn span(&self) -> Option<Span> {
        Some(Span { before: self.before.clone(), after: self.after.clone()? })
    }

    pub fn run(&self) -> Option<&RunRecord> {
        match &self.details {
            Details::Run { record, .. } => Some(record),
            _ => None,
        }
    }

    pub fn is_complete_restore(&self) -> bool {
        matches!(&self.details, Details::Restore { restored, .. } if restored.complete)
    }

    pub fn restored_something(&self) -> bool {
        matches!(&self.details, Details::Restore { restored, .. } if !restored.changed.is_empty())
    }

    pub fn takes_back(&self) -> Option<EntryId> {
        match self.details {
            Details::Restore { takes_back, .. } => takes_back,
            _ => None,
        }
    }
}

impl Records {
    /// Oldest first.
    pub fn entries(&self, folder: FolderId) -> Result<Vec<EntryRow>> {
        self.latest_entries(folder, u32::MAX)
    }

    /// Oldest first, too.
    pub fn latest_entries(&self, folder: FolderId, most: u32) -> Result<Vec<EntryRow>> {
        let sql = "SELECT e.id, e.at_ms, e.before, e.after, details, launch, record, abandoned
                   FROM entries AS e LEFT JOIN runs ON entry = e.id
                   WHERE e.id IN (SELECT id FROM entries WHERE folder = ? ORDER BY id DESC LIMIT ?) ORDER BY e.id";
        let details = |row: &Row| match row.get(5)? {
            Some(launch) => {
                Ok(Details::Run { launch, record: from_json(row, 6)?, abandoned: row.get(7)? })
            }
            None => from_json(row, 4),
        };
        self.query(sql, [folder.0, most], |row| {
            Ok(EntryRow {
                id: EntryId(row.get(0)?),
                at_ms: row.get(1)?,
                before: SnapshotId(row.get(2)?),
                after: row.get::<_, Option<String>>(3)?.map(SnapshotId),
                details: details(row).unwrap_or(Details::Unreadable),
            })
        })
    }

    pub fn has_open_run(&self, folder: FolderId) -> Result<bool> {
        let sql = "SELECT id FROM entries WHERE folder = ? AND after IS NULL";
        Ok(!self.query(sql, [folder.0], |_| Ok(()))?.is_empty())
    }

    /// A restore or an edit.
    pub fn add_entry(
        &self,
        folder: FolderId,
        at: Millis,
        span: &Span,
        details: &Details,
    ) -> Result<()> {
        let sql = "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?)";
        self.execute(sql, params![folder.0, at, span.before.0, span.after.0, to_json(details)])
    }

    pub fn note_restore_as_told(&self, id: EntryId) -> Result<()> {
        let sql =
            "UPDATE entries SET details = json_remove(details, '$.restore.is_untold') WHERE id = ?";
        self.execute(sql, [id.0])
    }

    /// For one that cannot be read.
    pub fn end_entry(&self, id: EntryId, after: &SnapshotId) -> Result<()> {
        self.execute("UPDATE entries SET after = ? WHERE id = ?", params![after.0, id.0])
    }
}
