//! Finds damaged packs before a snapshot builds on them, and saves what they still hold.
//!
//! Reading every pack for every snapshot would take too long. A pack is read again as soon as
//! anything has written to it, and once a day in any case, since rot leaves no such trace.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use git2::Indexer;
use rayon::prelude::*;
use reins_model::{Access, text};
use sha1::{Digest, Sha1};

use crate::durable;
use crate::error::{Error, Result, Trying};
use crate::objects::Objects;
use crate::pack::{self, Pack};
use crate::sound_packs::{SOUND_PACKS, outline};
use crate::store::Store;

/// Damaged packs are kept here, where git may still get something out of them.
pub(crate) const DAMAGED_PACKS: &str = "damaged";
const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;

enum Damage {
    Index,
    Objects,
}

impl Store {
    /// Afterwards, whatever the store says that it has can be read.
    pub(crate) fn mend(&mut self) -> Result<()> {
        let now = (self.stores.clock)().duration_since(UNIX_EPOCH).unwrap_or_default();
        let today = (now.as_secs() / SECONDS_IN_A_DAY).to_string();
        let list = fs::read_to_string(self.path.join(SOUND_PACKS)).unwrap_or_default();
        let sound: HashSet<_> = list.lines().skip_while(|line| *line != today).collect();
        let mut doubtful = self.indexed_packs()?;
        doubtful.retain(|pack| !sound.contains(outline(pack).as_str()));
        if doubtful.is_empty() && !sound.is_empty() {
            return Ok(());
        }
        let found = self.threads.install(|| {
            doubtful.par_iter().map(|pack| damage_in(pack)).collect::<Result<Vec<_>>>()
        })?;
        for (pack, damage) in doubtful.iter().zip(found) {
            match damage {
                Some(Damage::Index) => self.index_again(pack)?,
                Some(Damage::Objects) => self.set_aside(pack)?,
                None => {}
            }
        }
        let outlines = self.indexed_packs()?.into_iter().map(|pack| outline(&pack) + "\n");
        // Without the list, the packs are only read again.
        let _ = fs::write(self.path.join(SOUND_PACKS), today + "\n" + &String::from_iter(outlines));
        Ok(())
    }

    /// For when damage has come to light, though nothing had written to the packs.
    pub(crate) fn doubt_every_pack(&self) -> Result<()> {
        durable::remove_if_there(&self.path.join(SOUND_PACKS))
    }

    pub(crate) fn indexed_packs(&self) -> Result<Vec<PathBuf>> {
        let mut packs = self.packs()?;
        packs.retain(|pack| pack.with_extension("idx").exists());
        Ok(packs)
    }

    fn index_again(&mut self, pack: &Path) -> Result<()> {
        let folder = self.objects.packs.clone();
        self.with_packs_closed(|| {
            let damaged = |_| Error::Damaged(text!("store-damaged-file", path = pack));
            let mut indexer = Indexer::new(None, &folder, 0o644, false).map_err(damaged)?;
            let copied = File::open(pack).and_then(|mut file| io::copy(&mut file, &mut indexer));
            copied.trying(Access::Copy, pack)?;
            indexer.commit().map(drop).map_err(damaged)
        })
    }

    /// A snapshot writes what is then missing again, and so mends the older ones that had it too.
    fn set_aside(&mut self, pack: &Path) -> Result<()> {
        let rescued = Pack::new(&self.objects);
        for id in pack::ids_in(pack).unwrap_or_default() {
            if let Some(object) = self.objects.read(id) {
                rescued.add(id, object.kind(), object.data())?;
            }
        }
        // With every object rescued, the new pack may have taken the old one's very name.
        if rescued.finish()?.is_some_and(|new| new == pack) {
            return self.with_packs_closed(|| Ok(()));
        }
        let aside = self.path.join(DAMAGED_PACKS);
        fs::create_dir_all(&aside).trying(Access::Write, &aside)?;
        self.with_packs_closed(|| {
            [pack.with_extension("idx"), pack.to_owned()].iter().try_for_each(|file| {
                fs::rename(file, aside.join(file.file_name().unwrap_or_default()))
                    .trying(Access::Move, file)
            })
        })
    }

    /// Windows will not move or delete a pack that is open.
    pub(crate) fn with_packs_closed(&mut self, work: impl FnOnce() -> Result<()>) -> Result<()> {
        self.objects = Objects::closed(&self.path)?;
        let done = work();
        self.objects = Objects::open(&self.path)?;
        done
    }
}

fn damage_in(pack: &Path) -> Result<Option<Damage>> {
    Ok(if !is_whole(pack)? {
        Some(Damage::Objects)
    } else if !is_whole(&pack.with_extension("idx"))? {
        Some(Damage::Index)
    } else {
        None
    })
}

/// A pack and an index both end in the SHA-1 of all that comes before.
fn is_whole(path: &Path) -> Result<bool> {
    let mut file = File::open(path).trying(Access::Read, path)?;
    let mut check = || {
        let (mut hasher, mut buffer, mut stated) = (Sha1::new(), vec![0; 256 << 10], [0; 20]);
        let size = file.metadata()?.len();
        let mut body = (&file).take(size.saturating_sub(stated.len() as u64));
        while let length @ 1.. = body.read(&mut buffer)? {
            hasher.update(&buffer[..length]);
        }
        file.read_exact(&mut stated)?;
        io::Result::Ok(hasher.finalize()[..] == stated)
    };
    Ok(check().unwrap_or(false))
}
