//! A folder's runs, restores and edits, and which of them has taken back which.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use reins_model::{Changes, EntryId, LeftOut, Undone};
use reins_records::{Details, EntryRow};

/// A folder's entries, oldest first.
pub(crate) struct Entries(pub Vec<EntryRow>);

impl Entries {
    pub fn get(&self, id: EntryId) -> Option<&EntryRow> {
        self.0.iter().find(|entry| entry.id == id)
    }

    /// The restore that took the entry back, unless that was itself taken back.
    pub fn undone_by(&self, id: EntryId) -> Option<EntryId> {
        let undos = self
            .0
            .iter()
            .rev()
            .filter(|entry| entry.takes_back() == Some(id) && entry.is_complete_restore());
        undos.map(|undo| undo.id).find(|undo| self.undone_by(*undo).is_none())
    }

    /// Worked out file by file, since an undo may leave some, and any later restore may move them.
    pub fn undone(&self, run: &EntryRow) -> Undone {
        let Some(Changes { changes, memory, .. }) = run.run().map(|it| &it.changed) else {
            return Undone::No;
        };
        let has_files = changes.iter().chain(memory).any(|it| !it.folder);
        let mut standing: HashSet<_> = (changes.iter().chain(memory))
            .filter(|it| it.folder != has_files)
            .map(|it| it.path.as_str())
            .collect();
        let all = standing.len();
        // Each restore takes some paths back in time, past any restores in between.
        let mut back_to_before = HashMap::new();
        for entry in self.0.iter().rev().take_while(|it| it.id != run.id) {
            let Details::Restore { takes_back, back_to_before: other, restored, .. } =
                &entry.details
            else {
                continue;
            };
            let Some(EntryId(target)) = takes_back.or(*other) else { continue };
            let moved = restored.changed.changes.iter().chain(&restored.changed.memory);
            let moved: HashSet<_> =
                moved.flat_map(|it| [it.path.as_str(), it.earlier_path()]).collect();
            // What was as it should be already did not have to be moved.
            let was_dealt_with = |path: &str| {
                let is_left = |it: &LeftOut| Path::new(path).starts_with(&it.path);
                moved.contains(path)
                    || target == run.id.0
                        && takes_back.is_some()
                        && !restored.not_restored.iter().any(is_left)
            };
            standing.retain(|path| {
                let present = back_to_before.entry(*path).or_insert(u32::MAX);
                if entry.id.0 < *present && was_dealt_with(path) {
                    *present = target;
                }
                *present > run.id.0
            });
        }
        let is_piece_of_it = |it: &EntryRow| {
            matches!(it.details, Details::Edit { takes_from, .. } if takes_from == Some(run.id))
                && self.undone_by(it.id).is_none()
        };
        match standing.len() {
            left if left == all && !self.0.iter().any(is_piece_of_it) => Undone::No,
            0 => Undone::Wholly,
            _ => Undone::Partly,
        }
    }

    /// None for a restore.
    pub fn run_number(&self, id: EntryId) -> Option<u32> {
        let runs = self.0.iter().filter(|entry| entry.run().is_some());
        runs.zip(1..).find_map(|(entry, number)| (entry.id == id).then_some(number))
    }

    pub fn to_undo(&self) -> Option<EntryId> {
        self.latest_standing(|entry| entry.run().is_some())
    }

    pub fn to_redo(&self) -> Option<EntryId> {
        self.latest_standing(|entry| {
            entry.takes_back().and_then(|id| self.run_number(id)).is_some()
        })
    }

    /// One that came after `id`, and may be what the learner means to take back.
    pub fn unreadable_since(&self, id: Option<EntryId>) -> Option<&EntryRow> {
        let mut later = self.0.iter().rev().take_while(|entry| Some(entry.id) != id);
        later
            .find(|it| matches!(it.details, Details::Unreadable) && self.undone_by(it.id).is_none())
    }

    fn latest_standing(&self, fits: impl Fn(&EntryRow) -> bool) -> Option<EntryId> {
        let fitting = self.0.iter().rev().filter(|entry| fits(entry));
        fitting.map(|entry| entry.id).find(|id| self.undone_by(*id).is_none())
    }
}
