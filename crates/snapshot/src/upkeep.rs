//! Keeps a store small: merges its packs, and clears old snapshots.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use git2::{ObjectType, Oid};
use reins_model::{Access, Snapshot, text};

use crate::error::{Error, Result, Trying};
use crate::pack::{self, Pack};
use crate::soundness::DAMAGED_PACKS;
use crate::store::Store;
use crate::tags::{Commit, Tags};
use crate::{cache, durable};

/// Every snapshot adds a pack, and every lookup tries them all.
const MOST_SMALL_PACKS: usize = 32;
const SMALL: u64 = 2 << 20;

impl Store {
    pub fn bytes_used(&self) -> u64 {
        let folders = [&self.path, &self.objects.packs, &self.path.join(DAMAGED_PACKS)];
        let files = folders.into_iter().flat_map(fs::read_dir).flatten();
        let metadata = files.filter_map(|entry| entry.ok()?.metadata().ok());
        metadata.filter(fs::Metadata::is_file).map(|file| file.len()).sum()
    }

    /// Drops the snapshots that `keep` turns down, but never the latest, and frees their space.
    /// So does what damage, or an interrupted clearing, has left behind.
    pub fn clear(&mut self, keep: impl Fn(&Snapshot) -> bool) -> Result<()> {
        self.doubt_every_pack()?;
        self.thin(keep)?;
        let _ = fs::remove_dir_all(self.path.join(DAMAGED_PACKS));
        let unfinished = self.packs()?.into_iter().filter(|it| !it.with_extension("idx").exists());
        self.replace_packs(&unfinished.collect::<Vec<_>>(), Vec::new())
    }

    /// The same, but it touches only the packs that hold something to drop.
    pub fn thin(&mut self, keep: impl Fn(&Snapshot) -> bool) -> Result<()> {
        self.recover()?;
        self.mend()?;
        let tags = self.tags_kept(keep);
        let needed = self.reachable(&tags)?;
        // The cache may vouch for content that is about to go.
        durable::remove_if_there(&self.path.join(cache::FILE))?;
        tags.save(&self.path)?;
        self.tags = tags;
        let (mut useless, mut mixed, mut kept) = (Vec::new(), Vec::new(), Vec::new());
        for pack in self.indexed_packs()? {
            let (wanted, others): (Vec<_>, Vec<_>) =
                pack::ids_in(&pack)?.into_iter().partition(|id| needed.contains(id));
            if wanted.is_empty() {
                useless.push(pack);
            } else if !others.is_empty() {
                mixed.push(pack);
                kept.extend(wanted);
            }
        }
        // These need no room, and so make some for the rest.
        self.replace_packs(&useless, Vec::new())?;
        self.replace_packs(&mixed, kept)
    }

    /// The bytes that `clear` would free.
    pub fn freed_by(&self, keep: impl Fn(&Snapshot) -> bool) -> Result<u64> {
        let needed = self.reachable(&self.tags_kept(keep))?;
        let packs = self.indexed_packs()?.into_iter().map(|pack| pack::objects_in(&pack));
        let objects = packs.collect::<Result<Vec<_>>>()?.into_iter().flatten();
        Ok(objects.filter(|(id, _)| !needed.contains(id)).map(|(_, bytes)| bytes).sum())
    }

    fn tags_kept(&self, keep: impl Fn(&Snapshot) -> bool) -> Tags {
        let mut kept =
            self.history().into_iter().enumerate().map(|(age, it)| age == 0 || keep(&it)).rev();
        let mut tags = self.tags.clone();
        tags.0.retain(|_| kept.next().unwrap_or(true));
        tags
    }

    /// Failing here loses nothing and is tried again next time, so it does not fail a snapshot.
    pub(crate) fn merge_small_packs(&mut self) {
        let mut packs = self.packs().unwrap_or_default();
        if packs.len() > MOST_SMALL_PACKS {
            // One with no index was never finished, or else git can still rescue what it holds.
            packs.retain(|pack| pack.with_extension("idx").exists());
            packs.retain(|pack| fs::metadata(pack).is_ok_and(|it| it.len() < SMALL));
        }
        if packs.len() > MOST_SMALL_PACKS
            && let Ok(ids) = packs.iter().map(|pack| pack::ids_in(pack)).collect::<Result<Vec<_>>>()
        {
            let _ = self.replace_packs(&packs, ids.concat());
        }
    }

    pub(crate) fn packs(&self) -> Result<Vec<PathBuf>> {
        let entries =
            fs::read_dir(&self.objects.packs).trying(Access::Read, &self.objects.packs)?;
        let paths = entries.flatten().map(|entry| entry.path());
        Ok(paths.filter(|path| path.extension().is_some_and(|it| it == "pack")).collect())
    }

    /// Copies these objects to a new pack, and only then removes the old ones.
    fn replace_packs(&mut self, old: &[PathBuf], ids: Vec<Oid>) -> Result<()> {
        let pack = Pack::new(&self.objects);
        for id in ids {
            let object = self.objects.read(id).ok_or_else(damaged)?;
            pack.add(id, object.kind(), object.data())?;
        }
        let new = pack.finish()?;
        self.with_packs_closed(|| {
            (old.iter().filter(|pack| Some(*pack) != new.as_ref()))
                .flat_map(|pack| [pack.with_extension("idx"), pack.clone()])
                .try_for_each(|file| durable::remove_if_there(&file))
        })
    }

    fn reachable(&self, tags: &Tags) -> Result<HashSet<Oid>> {
        let (mut found, mut waiting) = (HashSet::new(), Vec::new());
        // What damage has taken is past keeping, and must not bar the clearing of the rest.
        for (_, commit) in tags.0.iter().filter(|(_, id)| self.objects.has(*id)) {
            found.insert(*commit);
            waiting.push(Commit::read(*commit, &self.objects)?.tree);
        }
        while let Some(id) = waiting.pop() {
            if found.insert(id)
                && self.objects.has(id)
                && self.objects.kind(id).ok_or_else(damaged)? == ObjectType::Tree
            {
                waiting.extend(self.objects.tree(id).ok_or_else(damaged)?.iter().map(|it| it.1));
            }
        }
        Ok(found)
    }
}

fn damaged() -> Error {
    Error::Damaged(text!("store-damaged-some-file"))
}
