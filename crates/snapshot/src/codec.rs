//! The binary fields of manifests and of the stat cache. Numbers are big-endian.

use filetime::FileTime;
use git2::Oid;

use crate::state::{Content, Stamp};

#[derive(Default)]
pub(crate) struct Writer(pub Vec<u8>);

impl Writer {
    pub fn raw(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.raw(&(bytes.len() as u32).to_be_bytes()).raw(bytes)
    }

    pub fn time(&mut self, time: FileTime) -> &mut Self {
        self.raw(&time.unix_seconds().to_be_bytes()).raw(&time.nanoseconds().to_be_bytes())
    }

    pub fn stamp(&mut self, stamp: Stamp) -> &mut Self {
        self.raw(&stamp.mode.to_be_bytes()).time(stamp.modified)
    }

    pub fn content(&mut self, content: Content) -> &mut Self {
        self.raw(content.id.as_bytes()).raw(&content.size.to_be_bytes())
    }
}

/// Each method gives None if the bytes run out.
pub(crate) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    pub fn bytes(&mut self) -> Option<&'a [u8]> {
        let length = u32::from_be_bytes(self.array()?);
        self.0.split_off(..length as usize)
    }

    pub fn oid(&mut self) -> Option<Oid> {
        Oid::from_bytes(&self.array::<20>()?).ok()
    }

    pub fn time(&mut self) -> Option<FileTime> {
        let seconds = i64::from_be_bytes(self.array()?);
        Some(FileTime::from_unix_time(seconds, u32::from_be_bytes(self.array()?)))
    }

    pub fn stamp(&mut self) -> Option<Stamp> {
        Some(Stamp { mode: u32::from_be_bytes(self.array()?), modified: self.time()? })
    }

    pub fn content(&mut self) -> Option<Content> {
        Some(Content { id: self.oid()?, size: u64::from_be_bytes(self.array()?) })
    }
}
