//! Snapshots, and what differs between two of them.

use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Millis, wording};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SnapshotId(pub String);

impl SnapshotId {
    /// The first digits, which commands accept in place of the whole id.
    pub fn short(&self) -> &str {
        self.0.get(..10).unwrap_or(&self.0)
    }
}

impl fmt::Display for SnapshotId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub id: SnapshotId,
    pub taken_ms: Millis,
    /// Why it was taken, such as "Before a run".
    pub occasion: String,
}

/// The snapshots on either side of something that happened.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Span {
    pub before: SnapshotId,
    pub after: SnapshotId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChangeKind {
    Added,
    Edited,
    Deleted,
    Renamed,
}

impl ChangeKind {
    pub fn label(self) -> &'static str {
        match self {
            Self::Added => "Added",
            Self::Edited => "Edited",
            Self::Deleted => "Deleted",
            Self::Renamed => "Renamed",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Change {
    pub kind: ChangeKind,
    /// Relative to the practice folder, with `/`. What is kept beside the folder starts with `/`.
    pub path: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    /// An empty folder. Other folders show through the files in them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub folder: bool,
}

impl Change {
    pub fn earlier_path(&self) -> &str {
        self.from.as_deref().unwrap_or(&self.path)
    }

    /// Tells a move to another folder from a new name.
    pub fn label(&self) -> &'static str {
        let name = |path: &str| path.rsplit('/').next().map(str::to_owned);
        match &self.from {
            Some(from) if name(from) == name(&self.path) => "Moved",
            _ => self.kind.label(),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(from) = &self.from {
            write!(f, "{} → ", wording::path(from))?;
        }
        write!(f, "{}{}", wording::path(&self.path), if self.folder { "/" } else { "" })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Changes {
    pub changes: Vec<Change>,
    /// Files whose earlier bytes are now nowhere in the folder.
    pub lost: Vec<String>,
    /// Changes to what the agent remembers about the folder.
    pub memory: Vec<Change>,
    /// What either snapshot could not hold, so that nothing can be said about it.
    pub not_saved: Vec<LeftOut>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.changes.is_empty() && self.memory.is_empty()
    }

    pub fn count(&self) -> usize {
        self.changes.len() + self.memory.len()
    }

    /// Every change, and whether it lost a file.
    pub fn marked(&self) -> impl Iterator<Item = (&Change, bool)> {
        let lost: HashSet<_> = self.lost.iter().map(String::as_str).collect();
        let all = self.changes.iter().chain(&self.memory);
        all.map(move |change| (change, !change.folder && lost.contains(change.earlier_path())))
    }
}

/// Something that a snapshot or a restore had to leave alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftOut {
    pub path: String,
    pub reason: String,
}

/// Something that a restore takes back only if the learner says so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub path: String,
    pub concern: Concern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Concern {
    ChangedSince,
    Commits,
    SharedMemory,
}

impl Concern {
    pub fn explanation(self) -> &'static str {
        match self {
            Self::ChangedSince => "was changed again afterwards",
            Self::Commits => "holds git commits that may be your own",
            Self::SharedMemory => "is agent memory that other folders use too",
        }
    }
}
