//! Changes that the learner makes through Reins, as entries on the timeline.

use reins_model::{EntryId, Result, Span, Text};
use reins_records::{Details, FolderRow};
use reins_snapshot::{Occasion, Oversize};

use super::Folders;

impl Folders<'_> {
    /// No snapshot, no change.
    pub(crate) fn record_edit(
        &self,
        folder: &FolderRow,
        title: Text,
        change: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        self.record_edit_to_run(folder, title, None, change)
    }

    /// `takes_from` is the run of which it takes something back.
    pub(crate) fn record_edit_to_run(
        &self,
        folder: &FolderRow,
        title: Text,
        takes_from: Option<EntryId>,
        change: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        self.close_abandoned_runs(folder)?;
        let before = self.store(&folder.path)?.save(Occasion::BeforeEdit, Oversize::Refuse)?.0;
        let outcome = change();
        let mut store = self.store(&folder.path)?;
        let span = Span { before, after: store.save(Occasion::AfterEdit, Oversize::LeaveOut)?.0 };
        let changed = store.changes(&span)?;
        if !changed.is_empty() {
            let details = Details::Edit { title, changed, takes_from };
            self.host.records()?.add_entry(folder.id, self.host.now(), &span, &details)?;
        }
        outcome
    }
}
