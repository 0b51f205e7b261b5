//! Folders: their snapshots, their timelines, and the ways back.

mod comparing;
mod edits;
mod entries;
mod files_read;
mod moves;
mod restore;
mod timeline;
mod unfinished;
mod upkeep;

use std::fs;
use std::path::{Path, PathBuf};

use reins_model::{AgentKind, Changes, Code, LeftOut, Problem, Result, Snapshot, SnapshotId, text};
use reins_records::{Details, FolderRow};
use reins_snapshot::{Beside, Error, Occasion, Occupancy, Oversize, Store, Stores};

pub(crate) use self::entries::Entries;
pub(crate) use self::files_read::files_read;
pub use self::restore::Asking;
pub(crate) use self::unfinished::snapshot_after;
use crate::disk;
use crate::host::Host;

#[derive(Clone, Copy)]
pub struct Folders<'a> {
    pub(crate) host: &'a Host,
}

impl Folders<'_> {
    pub fn save(&self, folder: &Path) -> Result<(SnapshotId, Vec<LeftOut>)> {
        Ok(self.store(&self.locate(folder)?)?.save(Occasion::Saved, Oversize::Refuse)?)
    }

    /// Newest first.
    pub fn history(&self, folder: &Path) -> Result<Vec<Snapshot>> {
        let folder = self.locate(folder)?;
        let history = self.store(&folder)?.history();
        // The snapshots are of use without their names, when the records are damaged.
        let rows = self.host.records().and_then(|records| records.folders()).unwrap_or_default();
        let named =
            rows.iter().find(|it| it.path == folder).map(|it| self.with_names(it, history.clone()));
        Ok(named.and_then(Result::ok).unwrap_or(history))
    }

    /// Opens the store of a folder that has been located.
    pub(crate) fn store(&self, folder: &Path) -> Result<Store> {
        self.store_among(&self.host.stores, folder)
    }

    fn store_among(&self, stores: &Stores, folder: &Path) -> Result<Store> {
        let mut store = stores.open(folder, &self.memories(folder))?;
        if let Some(restoration) = store.recovered.take() {
            self.record_restore(folder, restoration, true);
        }
        Ok(store)
    }

    /// Has the folder for an agent, and makes sure that no earlier one is still at work.
    pub(crate) fn occupy(&self, folder: &Path) -> Result<Occupancy> {
        let occupancy = self.host.stores.occupy(folder)?;
        reins_agent::end_orphans(&self.host.running_launches()).map(|()| occupancy)
    }

    /// The same, for Reins's own work.
    pub(crate) fn reserve(&self, folder: &Path) -> Result<Occupancy> {
        let occupancy = self.host.stores.reserve(folder)?;
        reins_agent::end_orphans(&self.host.running_launches()).map(|()| occupancy)
    }

    /// Where agents keep what they remember about the folder, in earnest and in rehearsal.
    pub(crate) fn memories(&self, folder: &Path) -> Vec<Beside> {
        let drivers = AgentKind::ALL.into_iter().map(reins_agent::driver);
        let homes = [None, Some(self.rehearsal_home(folder))];
        let mut memories: Vec<_> = drivers
            .flat_map(|it| {
                homes
                    .iter()
                    .filter_map(|home| it.memory(folder, &self.host.environment, home.as_deref()))
            })
            .filter(|it| !it.place.starts_with(folder) && !folder.starts_with(&it.place))
            .filter(|it| !self.host.data_folder().starts_with(&it.place))
            .map(|it| Beside { name: "memory", place: it.place, shared: it.shared })
            .collect();
        memories.dedup_by(|a, b| a.place == b.place);
        memories
    }

    pub(crate) fn rehearsal_home(&self, folder: &Path) -> PathBuf {
        let store = self.host.stores.path_of(folder);
        self.host.data_folder().join("rehearsals").join(store.file_stem().unwrap_or_default())
    }

    /// Takes a first snapshot, which also holds the folder to the limits.
    pub(crate) fn adopt(
        &self,
        folder: &Path,
        occasion: Occasion,
    ) -> Result<(FolderRow, SnapshotId)> {
        let folder = self.locate(folder)?;
        let (snapshot, _) = self.store(&folder)?.save(occasion, Oversize::Refuse)?;
        Ok((self.host.records()?.folder_at(&folder)?, snapshot))
    }

    /// Deletes all that Reins keeps about the folder. The folder itself is not touched.
    pub(crate) fn forget(&self, folder: &FolderRow) -> Result<()> {
        let _occupancy = self.reserve(&folder.path)?;
        if let Err(newer @ Error::NewerFormat(_)) =
            self.host.stores.open(&folder.path, &self.memories(&folder.path))
        {
            return Err(newer.into());
        }
        let logs = self.host.records()?.entries(folder.id)?.into_iter().filter_map(|it| {
            match it.details {
                Details::Run { launch, .. } => Some(self.host.logs(&launch)),
                _ => None,
            }
        });
        logs.chain([self.rehearsal_home(&folder.path)]).try_for_each(|it| disk::remove(&it))?;
        self.host.stores.forget(&folder.path)?;
        self.host.records()?.delete_folder(folder.id)
    }
}

/// Codex's sandbox makes a few empty folders, and may leave them behind. They are nobody's work.
pub(crate) fn without_placeholders(mut changed: Changes, agent: AgentKind) -> Changes {
    let placeholders = reins_agent::driver(agent).placeholders();
    changed
        .changes
        .retain(|change| !(change.folder && placeholders.contains(&change.path.as_str())));
    changed
}

/// Whether an agent could work there. Reins writes nothing to find out.
pub(crate) fn check_usable(folder: &Path) -> Result<()> {
    match fs::symlink_metadata(folder) {
        Ok(metadata) if metadata.is_dir() && is_writable(folder, &metadata) => Ok(()),
        Ok(metadata) if metadata.is_dir() => Err(Problem::new(
            Code::ReadOnly,
            text!("folder-read-only", folder),
            text!("folder-read-only-way-out"),
        )),
        _ => Err(Error::FolderGone(folder.to_owned()).into()),
    }
}

#[cfg(unix)]
fn is_writable(folder: &Path, metadata: &fs::Metadata) -> bool {
    !metadata.permissions().readonly()
        && rustix::fs::access(folder, rustix::fs::Access::WRITE_OK).is_ok()
}

/// Windows ignores the read-only flag of a folder.
#[cfg(windows)]
fn is_writable(_: &Path, _: &fs::Metadata) -> bool {
    true
}
