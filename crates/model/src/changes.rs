//! Snapshots, and what differs between two of them.

use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Millis, RelativePath, Text, text, wording};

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
    /// Why it was taken.
    pub occasion: Text,
    /// Nobody asked for it, and nothing depends on it.
    #[serde(default)]
    pub is_automatic: bool,
    /// The learner's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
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
    pub fn label(self) -> Text {
        match self {
            Self::Added => text!("change-added"),
            Self::Edited => text!("change-edited"),
            Self::Deleted => text!("change-deleted"),
            Self::Renamed => text!("change-renamed"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Change {
    pub kind: ChangeKind,
    /// Relative to the practice folder, with `/`. What is kept beside the folder starts with `/`.
    pub path: RelativePath,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<RelativePath>,
    /// An empty folder. Other folders show through the files in them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub folder: bool,
}

impl Change {
    pub fn earlier_path(&self) -> &RelativePath {
        self.from.as_ref().unwrap_or(&self.path)
    }

    /// Tells a move to another folder from a new name.
    pub fn label(&self) -> Text {
        match (self.from.as_ref().map(|from| from.name() == self.path.name()), self.kind) {
            (Some(true), ChangeKind::Edited) => text!("change-moved-and-edited"),
            (Some(false), ChangeKind::Edited) => text!("change-renamed-and-edited"),
            (Some(true), _) => text!("change-moved"),
            _ => self.kind.label(),
        }
    }

    /// Its path, after the one that it had.
    pub fn place(&self) -> Text {
        let path = match self.folder {
            true => text!("path-of-folder", path = wording::path(&self.path)),
            false => wording::path(&self.path),
        };
        match &self.from {
            Some(from) => text!("path-changed", from = wording::path(from), to = path),
            None => path,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Changes {
    pub changes: Vec<Change>,
    /// Files whose earlier bytes are now nowhere in the folder.
    pub lost: Vec<RelativePath>,
    /// Those of `lost` of which some content is gone too. None where the files were not read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub content_gone: Option<Vec<RelativePath>>,
    /// Each stands in `changes` as one file deleted and another added.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moved_and_edited: Vec<Change>,
    /// Changes to what the agent remembers about the folder.
    pub memory: Vec<Change>,
    /// What either snapshot could not hold, so that nothing can be said about it.
    pub not_saved: Vec<LeftOut>,
    /// The snapshots could not be taken or compared, so the lists say nothing.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub changes_unknown: bool,
}

impl Changes {
    pub fn unknown() -> Self {
        Self { changes_unknown: true, ..Self::default() }
    }

    /// What stands in place of an empty list. Only a full comparison shows that nothing changed.
    pub fn when_empty(&self) -> Text {
        if self.changes_unknown {
            text!("changes-unknown")
        } else if self.not_saved.is_empty() {
            text!("changes-none")
        } else {
            text!("changes-none-saved")
        }
    }

    /// For a heading: "3 changes".
    pub fn in_brief(&self) -> Text {
        match self.count() {
            0 if self.changes_unknown => text!("changes-unknown-in-brief"),
            0 if self.not_saved.is_empty() => text!("changes-none-in-brief"),
            0 => text!("changes-none-saved-in-brief"),
            count => text!("count-changes", count),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty() && self.memory.is_empty()
    }

    pub fn count(&self) -> usize {
        self.changes.len() + self.memory.len() - self.moved_and_edited.len()
    }

    /// Every change as a person would list it, and whether content is gone by it. Those come first.
    pub fn marked(&self) -> Vec<(Change, bool)> {
        let gone: HashSet<_> = self.content_gone.as_ref().unwrap_or(&self.lost).iter().collect();
        let takes_away = |change: &Change| {
            // Of an edit, the bytes alone do not tell.
            let is_known = self.content_gone.is_some() || change.kind == ChangeKind::Deleted;
            is_known && !change.folder && gone.contains(change.earlier_path())
        };
        let moves = &self.moved_and_edited;
        let halves: HashSet<_> =
            moves.iter().flat_map(|it| [it.earlier_path(), &it.path]).collect();
        let others = self.changes.iter().filter(|it| !halves.contains(&it.path));
        let mut all: Vec<_> = others
            .chain(moves)
            .chain(&self.memory)
            .map(|it| (it.clone(), takes_away(it)))
            .collect();
        all.sort_by_key(|(change, takes_away)| {
            (!takes_away, change.path.starts_with(".git/"), change.kind != ChangeKind::Deleted)
        });
        all
    }
}

/// Something that a snapshot or a restore had to leave alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftOut {
    pub path: RelativePath,
    /// A sentence of its own.
    pub reason: Text,
}

/// Something that a restore takes back only if the learner says so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub path: RelativePath,
    pub concern: Concern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Concern {
    ChangedSince,
    MayBeOwn,
    Commits,
    SharedMemory,
}

impl Question {
    pub fn in_words(&self) -> Text {
        let path = wording::path(&self.path);
        match self.concern {
            Concern::ChangedSince => text!("concern-changed-since", path),
            Concern::MayBeOwn => text!("concern-may-be-own", path),
            Concern::Commits => text!("concern-commits", path),
            Concern::SharedMemory => text!("concern-shared-memory", path),
        }
    }
}
