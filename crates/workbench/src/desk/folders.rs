//! Answers the window's commands for a folder and its history.

use reins_model::api::{FoldersApi, History};
use reins_model::*;

use super::Desk;
use crate::database::FolderRow;
use crate::folders::check_usable;
use crate::workbench::locked;

const DAY: Millis = 24 * 60 * 60 * 1000;

impl Desk {
    pub(super) fn row(&self, id: FolderId) -> Result<FolderRow> {
        self.bench.database()?.folder(id)
    }

    /// Stops the agent in the folder first.
    pub(super) fn with_folder_to_ourselves(
        &self,
        id: FolderId,
        work: impl FnOnce(&FolderRow) -> Result<()>,
    ) -> Result<()> {
        let _turn = locked(&self.arranging);
        self.conversation_in(id).inspect(|conversation| conversation.stop(None));
        self.changing(|| work(&self.row(id)?))
    }
}

impl FoldersApi for Desk {
    fn add_folder(&self, path: String) -> Result<FolderId> {
        self.changing(|| Ok(self.bench.adopt(&self.typed_path(&path)?, "When you opened it")?.0.id))
    }

    fn folder(&self, folder: FolderId, entries: usize) -> Result<FolderView> {
        let row = self.row(folder)?;
        let is_unfinished = self.bench.database()?.has_open_run(row.id)?;
        let mut problem = check_usable(&row.path).err();
        if is_unfinished && let Ok(_nobody_is_there) = self.bench.stores.occupy(&row.path) {
            problem = problem.or(self.bench.close_abandoned_runs(&row).err());
        }
        let mut timeline = self.bench.timeline(&row, entries.saturating_add(1))?;
        let has_earlier = timeline.len() > entries;
        timeline.truncate(entries);
        Ok(FolderView { folder: Folder::from(&row), problem, timeline, has_earlier })
    }

    fn run(&self, folder: FolderId, id: EntryId) -> Result<RunInFull> {
        self.bench.run_in_full(&self.row(folder)?, id)
    }

    fn diff(
        &self,
        history: History,
        span: Span,
        change: Change,
        view: Option<DiffView>,
    ) -> Result<Diff> {
        let store = match history {
            History::Folder(folder) => self.bench.store(&self.row(folder)?.path)?,
            History::Attempt(id) => {
                self.bench.lab().store_of(&self.bench.database()?.attempt(id)?)?
            }
        };
        crate::diff::diff(store, &span, &change, view)
    }

    fn restore(
        &self,
        folder: FolderId,
        goal: Goal,
        agreed: Option<Vec<String>>,
    ) -> Result<RestoreReply> {
        let _turn = locked(&self.arranging);
        let row = self.row(folder)?;
        if let Some(conversation) = self.live_conversation_in(folder).filter(|it| !it.is_idle()) {
            let cause = "Reins stopped the agent, so that it could not write during the restore.";
            conversation.stop(Some(Problem::new(
                Code::Busy,
                cause,
                "Start it again when you are ready.",
            )));
        }
        let idle = self.live_conversation_in(folder);
        let _occupancy = idle.is_none().then(|| self.bench.stores.occupy(&row.path)).transpose()?;
        let reply = self.changing(|| self.bench.reach(&row, &goal, &|_| agreed.clone()))?;
        if let (Some(conversation), RestoreReply::Done(restored)) = (idle, &reply)
            && !restored.changed.is_empty()
        {
            conversation.note_restore();
        }
        Ok(reply)
    }

    fn snapshots(&self, folder: FolderId) -> Result<Vec<Snapshot>> {
        Ok(self.bench.store(&self.row(folder)?.path)?.history())
    }

    fn cancel_work(&self) -> Result<()> {
        self.gauge.cancel();
        Ok(())
    }

    fn usage(&self) -> Result<Vec<FolderUsage>> {
        self.bench.usage()
    }

    fn clear_history(&self, folder: FolderId, keep_days: u32) -> Result<()> {
        let before = self.bench.now() - Millis::from(keep_days) * DAY;
        self.with_folder_to_ourselves(folder, |row| self.bench.clear_history(row, before))
    }

    fn forget_folder(&self, folder: FolderId) -> Result<()> {
        self.with_folder_to_ourselves(folder, |row| self.bench.forget(row))
    }
}
