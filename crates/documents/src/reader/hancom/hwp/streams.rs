//! Takes the streams out of the compound file, and unpacks them.

use std::collections::BTreeMap;
use std::io::Cursor;

use aes::Aes128;
use aes::cipher::{BlockCipherDecrypt, KeyInit};
use flate2::bufread::DeflateDecoder;
use reins_model::Result;

use super::records::{Fields, tag};
use crate::reader::findings::digest;
use crate::reader::limits::Allowance;
use crate::reader::refusal;

const COMPRESSED: u32 = 1;
const FOR_DISTRIBUTION: u32 = 1 << 2;
/// By a password, by DRM, or by a certificate in one of two ways.
const LOCKED: u32 = 1 << 1 | 1 << 4 | 1 << 8 | 1 << 10;
/// Finding one stream may take a step for each of the others.
const MOST_STREAMS: usize = 10_000;

pub struct Streams {
    /// Those not yet taken, by their paths in small letters.
    stored: BTreeMap<String, Vec<u8>>,
    flags: u32,
    for_text: Allowance,
    /// Apart, since large bitmaps are no reason to refuse the text.
    for_files: Allowance,
}

/// The digest of each picture or other file that the document has.
pub struct Files(pub Vec<u64>);

impl Files {
    pub fn digest(&self, id: u16) -> u64 {
        self.0.get(usize::from(id).wrapping_sub(1)).copied().unwrap_or(0)
    }
}

impl Streams {
    pub fn open(bytes: &[u8]) -> Result<Self> {
        let mut file =
            cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|_| refusal::damaged())?;
        let (mut paths, mut stored, mut allowance) =
            (Vec::new(), BTreeMap::new(), Allowance::default());
        for (count, entry) in file.walk().enumerate() {
            if count > MOST_STREAMS || entry.path().iter().count() > 10 {
                return Err(refusal::too_deep());
            }
            paths.extend(entry.is_stream().then(|| entry.path().to_owned()));
        }
        for path in paths {
            let stream = file.open_stream(&path).map_err(|_| refusal::damaged())?;
            let name = path.to_string_lossy().to_lowercase().replace('\\', "/");
            stored.insert(name.trim_start_matches('/').into(), allowance.read_all(stream)?);
        }
        let header = stored.remove("fileheader").filter(|it| it.starts_with(b"HWP Document File"));
        let flags = Fields(&header.ok_or_else(refusal::damaged)?).u32(36);
        if flags & LOCKED != 0 {
            return Err(refusal::encrypted());
        }
        Ok(Self { stored, flags, for_text: Allowance::default(), for_files: Allowance::default() })
    }

    pub fn take(&mut self, name: &str) -> Option<Vec<u8>> {
        self.stored.remove(name)
    }

    pub fn left(&self) -> impl Iterator<Item = &str> {
        self.stored.keys().map(|name| &**name)
    }

    pub fn unpacked(&mut self, name: &str) -> Result<Option<Vec<u8>>> {
        let Some(mut stream) = self.take(name) else { return Ok(None) };
        if self.flags & FOR_DISTRIBUTION != 0 && tag_at_start(&stream) == tag::DISTRIBUTION {
            stream = unscrambled(&stream).ok_or_else(refusal::damaged)?;
        }
        if self.flags & COMPRESSED != 0 {
            stream = self.for_text.read_all(DeflateDecoder::new(&*stream))?;
        }
        Ok(Some(stream))
    }

    /// Hancom shows ViewText, which a document has if it tracks changes or is for distribution.
    /// BodyText is then a stand-in for older programs.
    pub fn section(&mut self, number: usize) -> Result<Option<Vec<u8>>> {
        match self.unpacked(&format!("viewtext/section{number}")) {
            view if self.flags & FOR_DISTRIBUTION != 0 => view,
            Ok(Some(view)) if tag_at_start(&view) == tag::PARAGRAPH => Ok(Some(view)),
            _ => self.unpacked(&format!("bodytext/section{number}")),
        }
    }

    /// Of the file that a record describes, or of its path if it is only linked.
    pub fn digest(&mut self, file: Fields) -> u64 {
        let start = format!("bindata/bin{:04x}", file.u16(2));
        let name = self.stored.range(start.clone()..).next().map(|(name, _)| name.clone());
        let is_inside = file.u8(0) & 0xf != 0;
        let Some(stored) =
            name.filter(|it| is_inside && it.starts_with(&start)).and_then(|it| self.take(&it))
        else {
            return digest(file.0);
        };
        let is_compressed = match file.u8(0) >> 4 & 3 {
            0 => self.flags & COMPRESSED != 0,
            own => own == 1,
        };
        let unpacked =
            is_compressed.then(|| self.for_files.read_all(DeflateDecoder::new(&*stored)));
        digest(unpacked.and_then(Result::ok).unwrap_or(stored))
    }
}

fn tag_at_start(stream: &[u8]) -> u16 {
    Fields(stream).u16(0) & 0x3ff
}

/// A document for distribution opens for anyone: as Hancom has published, each stream starts with
/// its own key, under a mask that is drawn from the C library's `rand`.
fn unscrambled(stream: &[u8]) -> Option<Vec<u8>> {
    let (head, rest) = stream.get(4..)?.split_first_chunk::<256>()?;
    let mut state = Fields(head).u32(0);
    let mut random = move || {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        (state >> 16) as u8
    };
    let mask =
        std::iter::repeat_with(|| std::iter::repeat_n(random(), usize::from(random() & 0xf) + 1))
            .flatten();
    let plain_head = head.iter().zip(mask).map(|(byte, mask)| byte ^ mask);
    let key: Vec<_> = plain_head.skip(4 + usize::from(head[0] & 0xf)).take(16).collect();
    let (cipher, mut plain) = (Aes128::new_from_slice(&key).ok()?, rest.to_vec());
    for block in plain.as_chunks_mut::<16>().0 {
        cipher.decrypt_block(block.into());
    }
    Some(plain)
}
