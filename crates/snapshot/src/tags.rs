//! The list of snapshots: a numbered tag for each, all in one file that is replaced by a rename.
//! Commits have no parents, so that old ones can be cleared without changing the ids of the rest.

use std::fmt::Write;
use std::path::Path;

use git2::{ObjectType, Oid};
use reins_model::{Millis, Snapshot, SnapshotId, Text, text};

use crate::durable;
use crate::error::{Error, Result};
use crate::objects::Objects;
use crate::occasion::Occasion;
use crate::pack::Sink;

const FILE: &str = "packed-refs";
pub(crate) const LATEST: &str = "refs/heads/latest";

/// Oldest first.
#[derive(Clone)]
pub(crate) struct Tags(pub Vec<(u64, Oid)>);

impl Tags {
    pub fn load(store: &Path) -> Result<Self> {
        let bytes = durable::read_if_there(&store.join(FILE))?.unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let tags = text.lines().filter_map(|line| {
            let (id, number) = line.split_once(" refs/tags/")?;
            Some((number.parse().ok()?, id.parse().ok()?))
        });
        Ok(Self(tags.collect()))
    }

    pub fn save(&self, store: &Path) -> Result<()> {
        let mut text = self.latest().map(|id| format!("{id} {LATEST}\n")).unwrap_or_default();
        for (number, id) in &self.0 {
            let _ = writeln!(text, "{id} refs/tags/{number:06}");
        }
        durable::write(&store.join(FILE), text.as_bytes())
    }

    pub fn latest(&self) -> Option<Oid> {
        self.0.last().map(|(_, id)| *id)
    }

    pub fn next_number(&self) -> u64 {
        self.0.last().map_or(1, |(number, _)| number + 1)
    }

    /// Accepts the first digits of an id, if only one snapshot starts with them.
    pub fn find(&self, wanted: &SnapshotId) -> Result<Oid> {
        let digits = wanted.0.to_ascii_lowercase();
        let mut matches = self.0.iter().filter(|(_, id)| id.to_string().starts_with(&digits));
        match (matches.next(), matches.next()) {
            (Some((_, id)), None) if digits.len() >= 4 => Ok(*id),
            _ => Err(Error::NoSuchSnapshot(wanted.0.clone())),
        }
    }
}

pub(crate) struct Commit {
    pub tree: Oid,
    pub taken_ms: Millis,
    /// The code of an [`Occasion`].
    pub occasion: String,
}

impl Commit {
    /// The number makes the id unique, even if the same state comes back in the same second.
    pub fn write(&self, number: u64, sink: &dyn Sink) -> Result<Oid> {
        let who = format!("Reins <reins@localhost> {} +0000", self.taken_ms.max(0) / 1000);
        let Self { tree, occasion, .. } = self;
        let text = format!(
            "tree {tree}\nauthor {who}\ncommitter {who}\n\n{occasion}\n\nSnapshot {number}\n"
        );
        sink.put(ObjectType::Commit, text.as_bytes())
    }

    pub fn read(id: Oid, objects: &Objects) -> Result<Self> {
        let parse = || {
            let object = objects.read(id)?;
            let mut lines = str::from_utf8(object.data()).ok()?.lines();
            let tree = lines.next()?.strip_prefix("tree ")?.parse().ok()?;
            let seconds: Millis = lines.next()?.rsplit(' ').nth(1)?.parse().ok()?;
            Some(Self { tree, taken_ms: seconds * 1000, occasion: lines.nth(2)?.to_owned() })
        };
        parse().ok_or_else(|| Error::Damaged(text!("store-damaged-snapshot", id = id.to_string())))
    }

    pub fn is_automatic(&self) -> bool {
        self.occasion == Occasion::AtRest.code()
    }

    pub fn describe(id: Oid, objects: &Objects) -> Snapshot {
        let commit = Self::read(id, objects);
        let is_automatic = commit.as_ref().is_ok_and(Self::is_automatic);
        let (taken_ms, occasion) = match commit {
            Ok(Self { taken_ms, occasion: code, .. }) => {
                let known = Occasion::from_code(&code).map(Occasion::label);
                (taken_ms, known.unwrap_or(Text::Verbatim(code)))
            }
            Err(_) => (0, text!("occasion-damaged")),
        };
        Snapshot { id: SnapshotId(id.to_string()), taken_ms, occasion, is_automatic, name: None }
    }
}
