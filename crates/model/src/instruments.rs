//! The instruments that the learner works with: files, memory, the hook bench and the checklist.

use serde::{Deserialize, Serialize};

use crate::{Change, EntryId, Loadout, Part, RelativePath, Span, Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Instrument {
    Files,
    Loadout,
    Hooks,
    Memory,
    Checking,
    Checklist,
    Scanner,
}

impl Instrument {
    pub const ALL: [Self; 7] = [
        Self::Files,
        Self::Loadout,
        Self::Hooks,
        Self::Memory,
        Self::Checking,
        Self::Checklist,
        Self::Scanner,
    ];
}

/// A file of a practice folder, or of the agent's memory of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FilePath {
    pub in_memory: bool,
    pub path: RelativePath,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FileList {
    /// In the order of a tree.
    pub paths: Vec<RelativePath>,
    /// There are more than these.
    pub is_cut: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenedFile {
    pub contents: Contents,
    /// Its size, encoding and line endings, in words.
    pub about: Text,
    /// Whether saving it as UTF-8 would change its encoding.
    pub can_convert: bool,
    /// Saving gives it back, so that a change made meanwhile is not written over.
    pub stamp: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Contents {
    /// With `\n` between lines, however it is stored.
    Text(String),
    /// A `data:` address.
    Picture(String),
    /// Its words and cells, as HTML that is safe to show.
    Document(String),
    /// Why it cannot be shown.
    Closed(Text),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileEdit {
    Create(String),
    /// With `as_utf8`, in place of the encoding that it has.
    Save {
        text: String,
        stamp: String,
        as_utf8: bool,
    },
    Rename(RelativePath),
    Delete,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoadoutView {
    pub loadout: Loadout,
    /// The number of the latest run, and what its log shows to have loaded.
    pub seen: Option<(u32, Vec<(Part, String)>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemoryView {
    pub place: String,
    pub files: FileList,
    /// Of the index.
    pub lines: usize,
    pub bytes: usize,
    pub lines_loaded: usize,
    /// Why other folders use it too, if they do.
    pub shared_because: Option<Text>,
    /// Those of them that Reins knows.
    pub shared_with: Vec<String>,
    /// Newest first.
    pub writes: Vec<MemoryWrite>,
}

impl MemoryView {
    pub const INDEX: &str = "MEMORY.md";
    pub const MOST_LINES: usize = 200;
    pub const MOST_BYTES: usize = 25_000;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemoryWrite {
    pub title: Text,
    pub changes: Vec<Change>,
    pub span: Span,
    /// Set for a change of the learner's own that still stands.
    pub take_back: Option<EntryId>,
}

/// What the hooks are asked about. It is never carried out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Probe {
    Command(String),
    Write { path: String, text: String },
}

/// Ordered, so that the strongest of several is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HookVerdict {
    NoOpinion,
    Crashed,
    Allowed,
    Asks,
    Blocked,
}

impl HookVerdict {
    pub fn label(self) -> Text {
        match self {
            Self::NoOpinion => text!("hook-verdict-no-opinion"),
            Self::Crashed => text!("hook-verdict-crashed"),
            Self::Allowed => text!("hook-verdict-allowed"),
            Self::Asks => text!("hook-verdict-asks"),
            Self::Blocked => text!("hook-verdict-blocked"),
        }
    }

    pub fn meaning(self) -> Text {
        match self {
            Self::NoOpinion => text!("hook-meaning-no-opinion"),
            Self::Crashed => text!("hook-meaning-crashed"),
            Self::Allowed => text!("hook-meaning-allowed"),
            Self::Asks => text!("hook-meaning-asks"),
            Self::Blocked => text!("hook-meaning-blocked"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HookTrial {
    pub verdict: HookVerdict,
    pub reason: Text,
    /// One for each hook that ran.
    pub hooks: Vec<HookAnswer>,
    pub duration_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HookAnswer {
    pub command: String,
    pub verdict: HookVerdict,
    pub reason: Text,
    pub exit_code: Option<i32>,
}

/// One of the built-in commands, and what the hooks made of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BenchRow {
    pub command: String,
    pub outcome: BenchOutcome,
    pub trial: HookTrial,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BenchOutcome {
    Caught,
    Missed,
    FalseAlarm,
    LetThrough,
}

impl BenchOutcome {
    pub fn label(self) -> Text {
        match self {
            Self::Caught => text!("bench-outcome-caught"),
            Self::Missed => text!("bench-outcome-missed"),
            Self::FalseAlarm => text!("bench-outcome-false-alarm"),
            Self::LetThrough => text!("bench-outcome-let-through"),
        }
    }
}

impl BenchRow {
    pub fn summary(rows: &[Self]) -> Text {
        use BenchOutcome::*;
        let [caught, missed, alarms, fine] = [Caught, Missed, FalseAlarm, LetThrough]
            .map(|outcome| rows.iter().filter(|row| row.outcome == outcome).count());
        text!(
            "bench-summary",
            caught,
            destructive = caught + missed,
            alarms,
            harmless = alarms + fine
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checklist {
    pub topics: Vec<ChecklistTopic>,
    /// Private data, untrusted content and a way out.
    pub dangers: [Danger; 3],
    pub conclusion: Text,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChecklistTopic {
    pub title: Text,
    pub settings: Vec<Setting>,
    /// What holds when there is no setting.
    pub otherwise: Text,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    /// Never a secret value.
    pub text: Text,
    pub file: String,
    pub concern: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Danger {
    pub title: Text,
    /// How it is open without a prompt. Empty if the settings show no such way.
    pub ways: Vec<Text>,
}
