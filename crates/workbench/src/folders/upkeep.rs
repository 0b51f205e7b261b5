//! A folder's store over the months: saves at rest, names, thinning, and freeing space.

use std::collections::HashSet;

use reins_model::{Cleared, Clearing, FolderUsage, Millis, Result, Snapshot, SnapshotId};
use reins_records::FolderRow;
use reins_snapshot::{Error, Occasion, Oversize, ProgressReport, Store, Stores};

use super::Folders;

const HOUR: Millis = 60 * 60 * 1000;
const DAY: Millis = 24 * HOUR;
/// From this age on, one automatic save in each such stretch is kept.
const THINNING: [(Millis, Millis); 3] = [(30 * DAY, 7 * DAY), (2 * DAY, DAY), (HOUR, HOUR)];
/// A store is large once it takes this much more than the folder does.
const LARGE: u64 = 500_000_000;

impl Folders<'_> {
    pub(crate) fn usage(&self) -> Result<Vec<FolderUsage>> {
        let usage = |row: &FolderRow| {
            // A store that cannot be opened is listed all the same, so that it can be forgotten.
            let used =
                self.store(&row.path).map(|store| (store.history().len(), store.bytes_used()));
            FolderUsage { folder: row.into(), used }
        };
        Ok(self.host.records()?.folders()?.iter().map(usage).collect())
    }

    /// Its bytes, if it is large.
    pub(crate) fn large_store(&self, folder: &FolderRow) -> Result<Option<u64>> {
        let store = self.store(&folder.path)?;
        let Some(used) = Some(store.bytes_used()).filter(|it| *it > LARGE) else { return Ok(None) };
        let files = store.history().first().map(|latest| store.files(&latest.id)).transpose()?;
        Ok((used > LARGE + files.iter().flatten().map(|it| it.size()).sum::<u64>()).then_some(used))
    }

    pub(crate) fn with_names(
        &self,
        folder: &FolderRow,
        mut history: Vec<Snapshot>,
    ) -> Result<Vec<Snapshot>> {
        let mut names = self.host.records()?.snapshot_names(folder.id)?;
        history.iter_mut().for_each(|it| it.name = names.remove(&it.id));
        Ok(history)
    }

    /// With no `snapshot`, the folder as it is now.
    pub(crate) fn name(
        &self,
        folder: &FolderRow,
        snapshot: Option<SnapshotId>,
        name: &str,
    ) -> Result<()> {
        // The store stays locked until the name is in, so that no thinning comes between.
        let mut store = self.store(&folder.path)?;
        let snapshot = match snapshot {
            Some(gone) if !store.holds(&gone) => return Err(Error::NoSuchSnapshot(gone.0).into()),
            Some(snapshot) => snapshot,
            None if name.trim().is_empty() => return Ok(()),
            None => store.save(Occasion::Saved, Oversize::Refuse)?.0,
        };
        self.host.records()?.name_snapshot(folder.id, &snapshot, name.trim())
    }

    /// Tells `progress` in place of the window. False if nothing had changed.
    pub(crate) fn save_at_rest(
        &self,
        folder: &FolderRow,
        progress: ProgressReport,
    ) -> Result<bool> {
        let stores = Stores { progress, ..self.host.stores.clone() };
        let mut store = self.store_among(&stores, &folder.path)?;
        let latest = store.history().into_iter().next().map(|it| it.id);
        Ok(Some(store.save(Occasion::AtRest, Oversize::Refuse)?.0) != latest)
    }

    /// False if there was nothing to drop.
    pub(crate) fn thin(&self, folder: &FolderRow) -> Result<bool> {
        let mut store = self.store(&folder.path)?;
        let is_needed = self.needs(folder, Millis::MIN)?;
        let mut dropped = thinned_out(&store.history(), self.host.now());
        dropped.retain(|id| !is_needed(id));
        if !dropped.is_empty() {
            store.thin(|it| !dropped.contains(&it.id))?;
        }
        Ok(!dropped.is_empty())
    }

    /// What would go. Nothing is changed.
    pub(crate) fn clearing(
        &self,
        folder: &FolderRow,
        Clearing { keep_days, runs_too }: Clearing,
    ) -> Result<Cleared> {
        let store = self.store(&folder.path)?;
        let before = self.host.now() - Millis::from(keep_days) * DAY;
        let is_needed = self.needs(folder, if runs_too { before } else { Millis::MIN })?;
        let goes = |it: &Snapshot| {
            it.taken_ms <= before && (runs_too || it.is_automatic) && !is_needed(&it.id)
        };
        let snapshots: Vec<_> = store.history().into_iter().skip(1).filter(goes).collect();
        Ok(Cleared {
            runs: self.runs_lost(folder, &store, &snapshots)?,
            bytes: store.freed_by(|it| !goes(it))?,
            snapshots,
        })
    }

    fn runs_lost(&self, folder: &FolderRow, store: &Store, gone: &[Snapshot]) -> Result<Vec<u32>> {
        let (entries, gone) =
            (self.entries(folder)?, gone.iter().map(|it| &it.id).collect::<HashSet<_>>());
        let spans = entries.0.iter().filter_map(|it| Some((it.id, it.span()?)));
        let lost = spans.filter(|(_, span)| {
            let ends = [&span.before, &span.after];
            ends.iter().all(|it| store.holds(it)) && ends.iter().any(|it| gone.contains(it))
        });
        Ok(lost.filter_map(|(id, _)| entries.run_number(id)).collect())
    }

    /// The records stay.
    pub(crate) fn clear_history(
        &self,
        folder: &FolderRow,
        snapshots: Vec<SnapshotId>,
    ) -> Result<()> {
        let _occupancy = self.reserve(&folder.path)?;
        let mut store = self.store(&folder.path)?;
        let (is_needed, chosen) =
            (self.needs(folder, Millis::MAX)?, HashSet::<_>::from_iter(snapshots));
        Ok(store.clear(|it| is_needed(&it.id) || !chosen.contains(&it.id))?)
    }

    /// Named snapshots, the scaffolded one, those that experiments start from, and both ends of each entry after `since`.
    fn needs(
        &self,
        folder: &FolderRow,
        since: Millis,
    ) -> Result<impl Fn(&SnapshotId) -> bool + use<>> {
        let records = self.host.records()?;
        let recent = records.entries(folder.id)?.into_iter().filter(|entry| entry.at_ms > since);
        let ends = recent
            .flat_map(|entry| [Some(entry.before), entry.after])
            .chain([folder.scaffolded_as.clone()]);
        let whole: HashSet<_> =
            ends.flatten().chain(records.snapshot_names(folder.id)?.into_keys()).collect();
        // An experiment's file may give only the first digits.
        let designs = self.host.catalogue().designs_on(&folder.path);
        let starts: Vec<_> = designs.into_iter().filter_map(|(_, it)| it.snapshot).collect();
        Ok(move |id: &SnapshotId| {
            whole.contains(id) || starts.iter().any(|it| id.0.starts_with(&it.0))
        })
    }
}

/// `history` has the newest first, so the last save of each stretch stays.
fn thinned_out(history: &[Snapshot], now: Millis) -> HashSet<SnapshotId> {
    let mut stretches = HashSet::new();
    let is_spare = |it: &&Snapshot| {
        let length = THINNING.iter().find(|(age, _)| now - it.taken_ms >= *age).map(|it| it.1);
        it.is_automatic
            && length.is_some_and(|length| !stretches.insert((length, it.taken_ms / length)))
    };
    history.iter().filter(is_spare).map(|it| it.id.clone()).collect()
}

#[test]
fn automatic_saves_thin_out_as_they_age_and_no_other_does() {
    let now = 700 * DAY;
    let snapshot = |age: Millis, is_automatic| {
        let id = SnapshotId(format!("{age} {is_automatic}"));
        Snapshot { id, taken_ms: now - age, occasion: Default::default(), is_automatic, name: None }
    };
    // One of each kind every ten minutes, for ten weeks.
    let ages = (0..70 * 24 * 6).map(|count| 1 + count * HOUR / 6);
    let history: Vec<_> =
        ages.flat_map(|age| [snapshot(age, true), snapshot(age, false)]).collect();
    let dropped = thinned_out(&history, now);
    assert!(dropped.iter().all(|it| it.0.ends_with("true")));
    assert_eq!(history.len() / 2 - dropped.len(), 6 + 47 + 28 + 6);
}
