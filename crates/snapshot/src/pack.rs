//! Writes the new objects of a snapshot as one git pack, with its index.
//!
//! Loose objects would need a flush each, and libgit2's pack builder searches for deltas and holds
//! whole files in memory. A pack without deltas is simple enough to write directly.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use flate2::{Compress, Compression, FlushCompress, Status};
use git2::{ObjectType, Oid};
use reins_model::{Access, text};
use sha1::{Digest, Sha1};

use crate::codec::{Reader, Writer};
use crate::error::{Error, Result, Trying};
use crate::objects::Objects;
use crate::state::Content;
use crate::{durable, sound_packs};

const HEADER_SIZE: u64 = 12;
const INDEX_HEADER: &[u8] = b"\xfftOc\0\0\0\x02";

/// Where objects go.
pub(crate) trait Sink: Sync {
    /// Whether there is no need to put any part of it.
    fn has(&self, content: Content) -> bool;
    /// Otherwise it serves a preview, which is not worth a wait.
    fn keeps(&self) -> bool;
    fn put(&self, kind: ObjectType, bytes: &[u8]) -> Result<Oid>;
}

/// Works out ids and keeps nothing.
pub(crate) struct Discard;

impl Sink for Discard {
    fn has(&self, _: Content) -> bool {
        true
    }

    fn keeps(&self) -> bool {
        false
    }

    fn put(&self, kind: ObjectType, bytes: &[u8]) -> Result<Oid> {
        Ok(id_of(kind, bytes))
    }
}

pub(crate) fn sha1_id(hasher: Sha1) -> Oid {
    Oid::from_bytes(&hasher.finalize()).expect("a SHA-1 has the length of an id")
}

fn id_of(kind: ObjectType, bytes: &[u8]) -> Oid {
    sha1_id(Sha1::new_with_prefix(format!("{kind} {}\0", bytes.len())).chain_update(bytes))
}

pub(crate) struct Pack<'a> {
    objects: &'a Objects,
    temporary: PathBuf,
    written: Mutex<Written>,
}

#[derive(Default)]
struct Written {
    /// Made at the first object, since most snapshots have nothing new.
    file: Option<BufWriter<File>>,
    length: u64,
    /// The offset and checksum of each object.
    index: BTreeMap<Oid, (u64, u32)>,
}

impl Sink for Pack<'_> {
    fn has(&self, content: Content) -> bool {
        self.objects.chunks(content).is_some_and(|all| all.iter().all(|id| self.objects.has(*id)))
    }

    fn keeps(&self) -> bool {
        true
    }

    fn put(&self, kind: ObjectType, bytes: &[u8]) -> Result<Oid> {
        let id = id_of(kind, bytes);
        if !self.objects.has(id) {
            self.add(id, kind, bytes)?;
        }
        Ok(id)
    }
}

impl<'a> Pack<'a> {
    pub fn new(objects: &'a Objects) -> Self {
        Self { objects, temporary: objects.packs.join("tmp_pack"), written: Mutex::default() }
    }

    /// Adds an object even if the store has it.
    pub fn add(&self, id: Oid, kind: ObjectType, bytes: &[u8]) -> Result<()> {
        let append = || {
            let entry = entry(kind, bytes)?;
            let checksum = crc32fast::hash(&entry);
            let written = &mut *self.written.lock().expect("no writer panics");
            if written.index.contains_key(&id) {
                return Ok(());
            }
            let file = match &mut written.file {
                Some(file) => file,
                none => none.insert(start(&self.temporary)?),
            };
            file.write_all(&entry)?;
            written.index.insert(id, (HEADER_SIZE + written.length, checksum));
            written.length += entry.len() as u64;
            Ok(())
        };
        append().trying(Access::Write, &self.objects.packs)
    }

    /// Returns the pack's path, once it is safely on the disk. The index comes last, because a
    /// pack without one is ignored.
    pub fn finish(mut self) -> Result<Option<PathBuf>> {
        let Written { file, index, .. } =
            std::mem::take(self.written.get_mut().expect("no writer panics"));
        let Some(file) = file else { return Ok(None) };
        let checksum = seal(file, index.len() as u32).trying(Access::Write, &self.objects.packs)?;
        let path = self.objects.packs.join(format!("pack-{checksum}.pack"));
        fs::rename(&self.temporary, &path).trying(Access::Write, &path)?;
        durable::write(&path.with_extension("idx"), &encode_index(&index, checksum))?;
        sound_packs::note_as_sound(&self.objects.store, &path);
        self.objects.notice_new_packs()?;
        Ok(Some(path))
    }
}

/// Gives the space back after a failure, which may well be a full disk.
impl Drop for Pack<'_> {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.temporary);
    }
}

fn start(path: &Path) -> io::Result<BufWriter<File>> {
    let file = File::options().read(true).write(true).create(true).truncate(true).open(path)?;
    let mut file = BufWriter::with_capacity(256 << 10, file);
    file.write_all(&[0; HEADER_SIZE as usize])?;
    Ok(file)
}

/// An object's kind and size, then its compressed bytes.
fn entry(kind: ObjectType, bytes: &[u8]) -> io::Result<Vec<u8>> {
    thread_local! {
        // Setting up a compressor costs more than compressing a small file.
        static ZLIB: RefCell<Compress> = RefCell::new(Compress::new(Compression::new(2), true));
    }
    let mut entry = Vec::with_capacity(bytes.len() + bytes.len() / 8 + 128);
    let (mut byte, mut rest) =
        ((kind.raw() as u8) << 4 | (bytes.len() & 15) as u8, bytes.len() >> 4);
    while rest > 0 {
        entry.push(byte | 0x80);
        (byte, rest) = ((rest & 0x7f) as u8, rest >> 7);
    }
    entry.push(byte);
    ZLIB.with_borrow_mut(|zlib| {
        zlib.reset();
        loop {
            let unread = &bytes[zlib.total_in() as usize..];
            if zlib.compress_vec(unread, &mut entry, FlushCompress::Finish)? == Status::StreamEnd {
                return Ok(entry);
            }
            entry.reserve(4096);
        }
    })
}

/// Fills in the header, appends the checksum of it all, and flushes.
fn seal(file: BufWriter<File>, objects: u32) -> io::Result<Oid> {
    let mut file = file.into_inner()?;
    file.rewind()?;
    file.write_all(&[b"PACK\0\0\0\x02", &objects.to_be_bytes()[..]].concat())?;
    file.rewind()?;
    let (mut hasher, mut buffer) = (Sha1::new(), vec![0; 256 << 10]);
    while let length @ 1.. = file.read(&mut buffer)? {
        hasher.update(&buffer[..length]);
    }
    let checksum = sha1_id(hasher);
    file.write_all(checksum.as_bytes())?;
    file.sync_all()?;
    Ok(checksum)
}

/// An index has the offsets from here on in a table of their own.
const IS_FAR: u64 = 1 << 31;

/// Version 2 of git's pack index.
fn encode_index(index: &BTreeMap<Oid, (u64, u32)>, pack_checksum: Oid) -> Vec<u8> {
    let [mut ids, mut checksums, mut offsets, mut far_offsets] =
        [(); 4].map(|()| Writer::default());
    let mut starting_with = [0_u32; 256];
    for (id, &(offset, checksum)) in index {
        starting_with[usize::from(id.as_bytes()[0])] += 1;
        ids.raw(id.as_bytes());
        checksums.raw(&checksum.to_be_bytes());
        let mut near = offset;
        if offset >= IS_FAR {
            near = IS_FAR | (far_offsets.0.len() / 8) as u64;
            far_offsets.raw(&offset.to_be_bytes());
        }
        offsets.raw(&(near as u32).to_be_bytes());
    }
    let mut out = Writer(INDEX_HEADER.to_vec());
    let mut so_far = 0;
    for count in starting_with {
        so_far += count;
        out.raw(&so_far.to_be_bytes());
    }
    out.raw(&ids.0).raw(&checksums.0).raw(&offsets.0).raw(&far_offsets.0);
    out.raw(pack_checksum.as_bytes());
    let own_checksum = Sha1::digest(&out.0);
    out.raw(&own_checksum);
    out.0
}

pub(crate) fn ids_in(pack: &Path) -> Result<Vec<Oid>> {
    Ok(objects_in(pack)?.into_iter().map(|(id, _)| id).collect())
}

/// Each with the number of bytes that it takes there.
pub(crate) fn objects_in(pack: &Path) -> Result<Vec<(Oid, u64)>> {
    let path = pack.with_extension("idx");
    let index = fs::read(&path).trying(Access::Read, &path)?;
    let end = fs::metadata(pack).trying(Access::Read, pack)?.len();
    let parse = || {
        let mut reader = Reader(index.strip_prefix(INDEX_HEADER)?.get(255 * 4..)?);
        let count = u32::from_be_bytes(reader.array()?) as usize;
        let ids = (0..count).map(|_| reader.oid()).collect::<Option<Vec<_>>>()?;
        let (near, far) = reader.0.get(count * 4..)?.split_at_checked(count * 4)?;
        let offset = |near: &[u8]| match u64::from(u32::from_be_bytes(near.try_into().ok()?)) {
            near if near < IS_FAR => Some(near),
            at => Some(u64::from_be_bytes(Reader(far.get((at - IS_FAR) as usize * 8..)?).array()?)),
        };
        let offsets = near.chunks(4).map(offset).collect::<Option<Vec<_>>>()?;
        let mut placed: Vec<_> = offsets.into_iter().zip(ids).collect();
        placed.sort();
        let ends = placed.iter().skip(1).map(|it| it.0).chain([end]);
        Some(
            placed
                .iter()
                .zip(ends)
                .map(|((start, id), end)| (*id, end.saturating_sub(*start)))
                .collect(),
        )
    };
    parse().ok_or_else(|| Error::Damaged(text!("store-damaged-file", path)))
}
