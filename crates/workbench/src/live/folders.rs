//! Answers the window's commands for a folder and its history.

use reins_model::api::{FoldersApi, History};
use reins_model::{RelativePath, *};
use reins_records::FolderRow;
use reins_snapshot::Occasion;

use super::WindowBackend;
use crate::folders::check_usable;
use crate::host::locked;

impl WindowBackend {
    pub(super) fn row(&self, id: FolderId) -> Result<FolderRow> {
        self.host.records()?.folder(id)
    }

    /// Stops the agent in the folder first.
    pub(super) fn with_folder_to_ourselves(
        &self,
        id: FolderId,
        work: impl FnOnce(&FolderRow) -> Result<()>,
    ) -> Result<()> {
        let _turn = locked(&self.arranging);
        self.conversation_in(id).inspect(|conversation| conversation.stop(None));
        work(&self.row(id)?)
    }
}

impl FoldersApi for WindowBackend {
    fn add_folder(&self, path: String) -> Result<FolderId> {
        Ok(self.workbench.folders().adopt(&self.typed_path(&path)?, Occasion::Opened)?.0.id)
    }

    fn follow_folder(&self, folder: FolderId, path: String) -> Result<()> {
        let to = self.typed_path(&path)?;
        self.with_folder_to_ourselves(folder, |row| {
            self.workbench.folders().follow_move(&row.path, &to).map(drop)
        })
    }

    fn folder(&self, folder: FolderId, entries: usize, search: String) -> Result<FolderView> {
        let row = self.row(folder)?;
        let is_unfinished = self.host.records()?.has_open_run(row.id)?;
        let mut problem = check_usable(&row.path).err();
        let renamed_to = problem.as_ref().and_then(|_| self.host.stores.renamed_to(&row.path));
        let renamed_to = renamed_to.map(|it| it.display().to_string());
        if is_unfinished
            && renamed_to.is_none()
            && let Ok(_nobody_is_there) = self.workbench.folders().reserve(&row.path)
        {
            problem = problem.or(self.workbench.folders().close_abandoned_runs(&row).err());
        }
        let mut timeline =
            self.workbench.folders().timeline(&row, entries.saturating_add(1), &search)?;
        let has_earlier = timeline.len() > entries;
        timeline.truncate(entries);
        let large_store = self.workbench.folders().large_store(&row).unwrap_or_default();
        Ok(FolderView {
            folder: Folder::from(&row),
            problem,
            renamed_to,
            timeline,
            has_earlier,
            large_store,
        })
    }

    fn run(&self, folder: FolderId, id: EntryId) -> Result<RunInFull> {
        self.workbench.folders().run_in_full(&self.row(folder)?, id)
    }

    fn diff(
        &self,
        history: History,
        span: Span,
        change: Change,
        view: Option<DiffView>,
    ) -> Result<Diff> {
        let store = match history {
            History::Folder(folder) => self.workbench.folders().store(&self.row(folder)?.path)?,
            History::Attempt(id) => {
                self.workbench.lab().store_of(&self.host.records()?.attempt(id)?)?
            }
        };
        crate::diff::diff(store, &span, &change, view)
    }

    fn restore(
        &self,
        folder: FolderId,
        goal: Goal,
        agreed: Option<Vec<RelativePath>>,
    ) -> Result<RestoreReply> {
        let _turn = locked(&self.arranging);
        let row = self.row(folder)?;
        if let Some(conversation) = self.live_conversation_in(folder).filter(|it| !it.is_idle()) {
            let cause = text!("conversation-stopped-for-restore");
            let way_out = text!("conversation-stopped-for-restore-way-out");
            conversation.stop(Some(Problem::new(Code::Busy, cause, way_out)));
        }
        let idle = self.live_conversation_in(folder);
        let _occupancy =
            idle.is_none().then(|| self.workbench.folders().reserve(&row.path)).transpose()?;
        let reply = self.workbench.folders().reach(&row, &goal, &|_| agreed.clone())?;
        if let (Some(conversation), RestoreReply::Done(restored)) = (idle, &reply)
            && !restored.changed.is_empty()
        {
            conversation.note_restore();
        }
        Ok(reply)
    }

    fn pieces(
        &self,
        folder: FolderId,
        span: Span,
        change: Change,
        view: Option<DiffView>,
    ) -> Result<Vec<bool>> {
        self.instruments()?.pieces(&self.row(folder)?, &span, &change, view)
    }

    fn take_piece_back(
        &self,
        folder: FolderId,
        span: Span,
        change: Change,
        view: Option<DiffView>,
        piece: usize,
    ) -> Result<()> {
        let row = self.row(folder)?;
        self.between_runs(&row, |instruments| {
            instruments.take_piece_back(&row, &span, &change, view, piece)
        })?;
        self.live_conversation_in(folder).inspect(|conversation| conversation.note_restore());
        Ok(())
    }

    fn name_snapshot(
        &self,
        folder: FolderId,
        snapshot: Option<SnapshotId>,
        name: String,
    ) -> Result<()> {
        self.workbench.folders().name(&self.row(folder)?, snapshot, &name)
    }

    fn snapshots(&self, folder: FolderId) -> Result<Vec<Snapshot>> {
        let (folders, row) = (self.workbench.folders(), self.row(folder)?);
        let history = folders.store(&row.path)?.history();
        folders.with_names(&row, history)
    }

    fn cancel_work(&self) -> Result<()> {
        self.gauge.cancel();
        Ok(())
    }

    fn usage(&self) -> Result<Vec<FolderUsage>> {
        self.workbench.folders().usage()
    }

    fn clearing(&self, folder: FolderId, clearing: Clearing) -> Result<Cleared> {
        self.workbench.folders().clearing(&self.row(folder)?, clearing)
    }

    fn clear_history(&self, folder: FolderId, snapshots: Vec<SnapshotId>) -> Result<()> {
        self.with_folder_to_ourselves(folder, |row| {
            self.workbench.folders().clear_history(row, snapshots)
        })
    }

    fn forget_folder(&self, folder: FolderId) -> Result<()> {
        self.with_folder_to_ourselves(folder, |row| self.workbench.folders().forget(row))
    }
}
