//! One folder's store, locked while it is open: taking snapshots and reading them.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::UNIX_EPOCH;

use git2::Oid;
use rayon::{ThreadPool, ThreadPoolBuilder};
use reins_model::{Access, Changes, LeftOut, Snapshot, SnapshotId, Span, WorkKind, text};

use crate::cache::{self, Cache, NewCache};
use crate::capture::Capture;
use crate::error::{Error, Result, Trying};
use crate::limits::Oversize;
use crate::objects::Objects;
use crate::occasion::Occasion;
use crate::pack::{Discard, Pack, Sink};
use crate::path::{FILES, TreePath};
use crate::scan::{Area, Kind, Seen, scan};
use crate::state::{Node, State};
use crate::stores::{Occupancy, Stores, digest, resolve};
use crate::tags::{Commit, Tags};
use crate::trim::{squeeze, weigh};
use crate::{compare, encode, label};

/// Each thread holds a chunk and its compressed copy, so more would pass the memory target.
const MOST_THREADS: usize = 4;

/// A folder elsewhere that is saved and restored together with the practice folder.
#[derive(Clone, Debug)]
pub struct Beside {
    pub name: &'static str,
    pub place: PathBuf,
    /// Others use it too, so it is restored only after asking.
    pub shared: bool,
}

#[derive(Debug, PartialEq)]
pub struct StoredFile {
    pub size: u64,
    /// None if it is larger than the caller wanted.
    pub bytes: Option<Vec<u8>>,
    pub mode: u32,
    /// Its bytes are then the text of its target.
    pub is_link: bool,
}

pub struct Store {
    pub(crate) stores: Stores,
    pub(crate) path: PathBuf,
    /// The practice folder comes first.
    pub(crate) areas: Vec<Area>,
    pub(crate) objects: Objects,
    pub(crate) tags: Tags,
    pub(crate) threads: ThreadPool,
    /// The restore that opening the store had to finish.
    pub recovered: Option<Restoration>,
    _lock: Occupancy,
}

impl Store {
    pub(crate) fn open(
        stores: Stores,
        owner: &Path,
        folder: &Path,
        beside: &[Beside],
        lock: Occupancy,
    ) -> Result<Self> {
        let path = stores.path_of(owner);
        label::create_or_check(&path, owner)?;
        let own =
            Area { root: TreePath::area_root(FILES), place: folder.to_owned(), shared: false };
        let others = beside.iter().map(|Beside { name, place, shared }| Area {
            // With the place in its name, an area can only be restored to where it came from.
            root: TreePath::area_root(format!("{name}-{}", digest(place, 8))),
            place: place.clone(),
            shared: *shared,
        });
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = ThreadPoolBuilder::new().num_threads(cores.min(MOST_THREADS));
        let threads = threads.stack_size(16 << 20).build().map_err(std::io::Error::other);
        let mut store = Self {
            areas: [own].into_iter().chain(others).collect(),
            objects: Objects::open(&path)?,
            tags: Tags::load(&path)?,
            threads: threads.trying(Access::Read, folder)?,
            recovered: None,
            _lock: lock,
            stores,
            path,
        };
        match store.recover() {
            // The snapshots can still be read. Whatever would change anything tries again first.
            Err(error) if error.is_disk_full() => {}
            other => other?,
        }
        Ok(store)
    }

    /// Saves the present state. If nothing at all has changed, the latest snapshot serves again.
    pub fn save(
        &mut self,
        occasion: Occasion,
        oversize: Oversize,
    ) -> Result<(SnapshotId, Vec<LeftOut>)> {
        self.recover()?;
        let (id, state) = self.take(occasion, oversize)?;
        self.merge_small_packs();
        Ok((id, compare::not_saved([&state])))
    }

    /// Newest first.
    pub fn history(&self) -> Vec<Snapshot> {
        self.tags.0.iter().rev().map(|(_, id)| Commit::describe(*id, &self.objects)).collect()
    }

    pub fn holds(&self, id: &SnapshotId) -> bool {
        id.0.parse().is_ok_and(|id: Oid| self.tags.0.iter().any(|tag| tag.1 == id))
    }

    /// Those that were taken after this one.
    pub fn later_than(&self, id: &SnapshotId) -> Result<Vec<SnapshotId>> {
        let id = self.tags.find(id)?;
        let later = self.tags.0.iter().skip_while(|tag| tag.1 != id).skip(1);
        Ok(later.map(|tag| SnapshotId(tag.1.to_string())).collect())
    }

    pub fn changes(&self, span: &Span) -> Result<Changes> {
        Ok(compare::changes(&self.state(&span.before)?, &self.state(&span.after)?))
    }

    /// Compares with the folder as it is now, and saves nothing.
    pub fn changes_since(&self, id: &SnapshotId) -> Result<Changes> {
        let earlier = self.state(id)?;
        let (present, _) = self.capture(&Discard, Oversize::LeaveOut, false)?;
        Ok(compare::changes(&earlier, &present))
    }

    /// None if the snapshot has no file or link at `path`.
    pub fn file(&self, id: &SnapshotId, path: &str, largest: u64) -> Result<Option<StoredFile>> {
        let state = self.state(id)?;
        let Some(path) = state.find(path) else { return Ok(None) };
        let node = &state.nodes[path];
        let (Node::File(content, stamp) | Node::Link(content, stamp)) = node else {
            return Ok(None);
        };
        let bytes = (content.size <= largest).then(|| self.objects.whole(path, *content));
        let is_link = matches!(node, Node::Link(..));
        Ok(Some(StoredFile {
            size: content.size,
            bytes: bytes.transpose()?,
            mode: stamp.mode,
            is_link,
        }))
    }

    pub(crate) fn state(&self, id: &SnapshotId) -> Result<State> {
        encode::read(Commit::read(self.tags.find(id)?, &self.objects)?.tree, &self.objects)
    }

    pub(crate) fn take(
        &mut self,
        occasion: Occasion,
        oversize: Oversize,
    ) -> Result<(SnapshotId, State)> {
        self.mend()?;
        match self.try_to_take(occasion, oversize, false) {
            Err(error) if error.is_disk_full() && oversize == Oversize::LeaveOut => {
                self.try_to_take(occasion, oversize, true)
            }
            other => other,
        }
    }

    fn try_to_take(
        &mut self,
        occasion: Occasion,
        oversize: Oversize,
        squeezed: bool,
    ) -> Result<(SnapshotId, State)> {
        let pack = Pack::new(&self.objects);
        let (state, new_cache) = self.capture(&pack, oversize, squeezed)?;
        let tree = encode::write(&state, &pack)?;
        // An automatic one may be thinned out, so nothing else may come to depend on it.
        let serves =
            |it: Commit| it.tree == tree && (occasion == Occasion::AtRest || !it.is_automatic());
        let serves_again = |id: &Oid| Commit::read(*id, &self.objects).is_ok_and(serves);
        let id = if let Some(latest) = self.tags.latest().filter(serves_again) {
            pack.finish()?;
            latest
        } else {
            let now = (self.stores.clock)().duration_since(UNIX_EPOCH).unwrap_or_default();
            let commit =
                Commit { tree, taken_ms: now.as_millis() as i64, occasion: occasion.code().into() };
            let mut tags = self.tags.clone();
            let id = commit.write(tags.next_number(), &pack)?;
            pack.finish()?;
            tags.0.push((tags.next_number(), id));
            tags.save(&self.path)?;
            self.tags = tags;
            id
        };
        if let Some(new_cache) = new_cache {
            new_cache.save(&self.path);
        }
        Ok((SnapshotId(id.to_string()), state))
    }

    fn capture(
        &self,
        sink: &dyn Sink,
        oversize: Oversize,
        squeezed: bool,
    ) -> Result<(State, Option<NewCache>)> {
        let mut new_cache = NewCache::new((self.stores.clock)());
        let old_cache = cache::load(&self.path);
        let state = self.threads.install(|| {
            let (found, cache) =
                rayon::join(|| self.survey(oversize, squeezed), || Cache::parse(&old_cache));
            // Whoever can do without a snapshot that is too large can do without a cancelled one.
            let progress = &self.stores.progress;
            let kind =
                if oversize == Oversize::Refuse { WorkKind::Snapshot } else { WorkKind::Copying };
            let (areas, deadline) = (&self.areas, OnceLock::new());
            Capture { areas, cache: &cache, sink, progress, kind, deadline }
                .run(found?, &mut new_cache)
        })?;
        Ok((state, new_cache.unless_same_as(&old_cache)))
    }

    /// Scans every area, and holds the practice folder to the limits.
    fn survey(&self, oversize: Oversize, squeezed: bool) -> Result<Vec<Seen>> {
        let (own, limits) = (&self.areas[0], self.stores.limits);
        let refuse = |reason| Err(Error::Refused { folder: own.place.clone(), reason });
        if let Some(elsewhere) =
            own.place.parent().and_then(|it| Some(resolve(it)).filter(|real| real != it))
        {
            return refuse(text!("store-refused-link", elsewhere));
        }
        let latest = || {
            let state = self.tags.latest().map(|id| self.state(&SnapshotId(id.to_string())));
            state.transpose().map(Option::unwrap_or_default)
        };
        let mut found = scan(own, (oversize == Oversize::Refuse).then_some(limits));
        if squeezed {
            squeeze(&mut found, &latest()?);
        }
        match (oversize, found.first().map(|top| &top.kind), limits.passed_by(weigh(&found))) {
            (Oversize::LeaveOut, _, Some(_)) => found = limits.trim(found, &latest()?),
            (Oversize::LeaveOut, _, None) | (_, Some(Kind::Folder), None) => {}
            (_, Some(Kind::Folder), Some(limit)) => {
                let heaviest = limits.heaviest(&found).map(TreePath::relative);
                return refuse(match heaviest {
                    Some(heaviest) => text!("store-refused-too-large-by", limit, heaviest),
                    None => text!("store-refused-too-large", limit),
                });
            }
            (_, Some(Kind::Skipped(reason)), _) => return refuse(reason.in_words()),
            _ => return Err(Error::FolderGone(own.place.clone())),
        }
        for area in &self.areas[1..] {
            found.extend(scan(area, None));
        }
        Ok(found)
    }
}

#[derive(Debug)]
pub struct Restoration {
    /// From the state that was replaced to the state that resulted.
    pub span: Span,
    pub changed: Changes,
    pub not_restored: Vec<LeftOut>,
    /// False if something that was to come back did not.
    pub is_complete: bool,
    /// The caller's own note, which comes back even if a later process finishes the restore.
    pub memo: String,
}

impl Stores {
    /// Waits for the store's lock, and finishes any restore that was interrupted.
    pub fn open(&self, folder: &Path, beside: &[Beside]) -> Result<Store> {
        self.open_for(folder, folder, beside)
    }

    /// Saves `folder` in the store of `owner`, so that many short-lived copies share their bytes.
    pub fn open_for(&self, owner: &Path, folder: &Path, beside: &[Beside]) -> Result<Store> {
        Store::open(self.clone(), owner, folder, beside, self.wait_for_store(owner)?)
    }
}
