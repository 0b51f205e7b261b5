//! A practice folder as the window shows it: its timeline, and the agent at work in it.

use serde::{Deserialize, Serialize};

use crate::{
    AgentKind, Changes, LeftOut, Millis, Mode, Problem, Prompt, Question, RelativePath, RunRecord,
    Snapshot, SnapshotId, Span, Text, text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FolderId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EntryId(pub u32);

/// Each folder has one terminal, and one more serves for installing and signing in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TerminalId(pub u32);

impl TerminalId {
    pub const SHELL: Self = Self(0);
}

impl From<FolderId> for TerminalId {
    fn from(folder: FolderId) -> Self {
        Self(folder.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Folder {
    pub id: FolderId,
    pub path: String,
    /// The lesson that scaffolded it. None for the learner's own.
    pub lesson: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FolderView {
    pub folder: Folder,
    /// Why no agent can start here.
    pub problem: Option<Problem>,
    /// Where the folder is now, if it has gone from its place and could be found.
    pub renamed_to: Option<String>,
    /// Newest first.
    pub timeline: Vec<Entry>,
    pub has_earlier: bool,
    /// What its snapshots take up, in bytes, if that is far more than the folder itself.
    pub large_store: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ConversationView {
    pub agent: AgentKind,
    pub state: AgentState,
    pub mode: Mode,
    pub rehearsal: bool,
    /// The run in progress, with what it has changed so far.
    pub live: Option<RunRecord>,
    /// The one that is waiting for the learner's answer.
    pub prompt: Option<Prompt>,
    /// The folder was restored, and the conversation has not been told.
    pub believes_in_undone_changes: bool,
    /// Why the agent left, or why an instruction was held back.
    pub problem: Option<Problem>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AgentState {
    /// Starting up, or showing a menu or a question of its own.
    #[default]
    Occupied,
    Idle,
    Working,
    /// A permission prompt is open.
    Asking,
    Exited,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub at_ms: Millis,
    pub span: Span,
    pub what: Happening,
    /// The learner's own, for the snapshot that it ends in.
    pub name: Option<String>,
    /// False once its snapshots have been cleared.
    pub restorable: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    Run {
        id: EntryId,
        number: u32,
        gist: RunGist,
        /// Only of the folder's latest run, since a record may be very long.
        in_full: Option<RunInFull>,
        undone: Undone,
        /// The undo that Redo would take back.
        undone_by: Option<EntryId>,
    },
    /// Also the learner's own edit.
    Restore {
        id: EntryId,
        title: Text,
        changed: Changes,
        not_restored: Vec<LeftOut>,
        undone_by: Option<EntryId>,
    },
    /// What changed between runs, in one sitting. It is credited to nobody.
    Between {
        changed: Changes,
        /// Those on the way, newest first.
        saves: Vec<Snapshot>,
    },
}

/// How much of a run's changes the restores since then have taken back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Undone {
    No,
    Partly,
    Wholly,
}

impl Undone {
    pub fn label(self) -> Option<Text> {
        match self {
            Self::No => None,
            Self::Partly => Some(text!("undone-partly")),
            Self::Wholly => Some(text!("undone-wholly")),
        }
    }
}

/// What the heading of a run's card says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunGist {
    /// The title of its job, or else the start of its instruction.
    pub asked: String,
    /// How many of its job's criteria held, and whether one failed.
    pub criteria: Option<(Text, bool)>,
    pub duration_ms: Millis,
    pub changes: Text,
    pub denials: usize,
    pub has_anything_to_undo: bool,
    pub rehearsal: bool,
}

impl From<&RunRecord> for RunGist {
    fn from(record: &RunRecord) -> Self {
        let RunRecord { duration_ms, changed, denials, rehearsal, job, instruction, .. } = record;
        Self {
            asked: job.as_ref().map_or(instruction, |it| &it.title).chars().take(120).collect(),
            criteria: job.as_ref().and_then(|it| Some((it.in_brief()?, it.has_failed()))),
            duration_ms: *duration_ms,
            changes: changed.in_brief(),
            denials: denials.len(),
            has_anything_to_undo: *changed != Changes::default(),
            rehearsal: *rehearsal,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunInFull {
    pub record: Box<RunRecord>,
    /// The record's answer, rendered and safe to show.
    pub answer_html: String,
    pub read: FilesRead,
}

/// What a run is known to have read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FilesRead {
    /// Files, folders that were searched, and patterns.
    pub paths: Vec<String>,
    /// It ran something that Reins cannot see into.
    pub may_be_more: bool,
}

/// What a restore is to bring about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Reverse one run or one restore, and keep what came after it.
    TakeBack(EntryId),
    /// The same for what changed between two snapshots.
    Reverse(Span),
    Snapshot(SnapshotId),
    /// These paths as the snapshot has them. One that it lacks is removed.
    Paths {
        snapshot: SnapshotId,
        paths: Vec<RelativePath>,
    },
    /// The folder as its lesson scaffolded it.
    StartOver,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RestoreReply {
    /// Nothing was changed. Ask again, naming the paths that may be taken back.
    Questions(Vec<Question>),
    Done(Box<Restored>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Restored {
    /// The state that the restore replaced.
    pub saved_as: SnapshotId,
    pub title: Text,
    #[serde(flatten)]
    pub changed: Changes,
    pub not_restored: Vec<LeftOut>,
    /// False if something that was to come back did not. The run can then be undone again.
    pub complete: bool,
}

impl Restored {
    /// It changed nothing, because all that it was to take back was left as it is.
    pub fn was_all_declined(&self) -> bool {
        let is_unsaved =
            |it: &LeftOut| self.changed.not_saved.iter().any(|its| its.path == it.path);
        self.changed.is_empty() && !self.not_restored.iter().all(is_unsaved)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FolderUsage {
    pub folder: Folder,
    /// The number of its snapshots, and their bytes.
    pub used: Result<(usize, u64), Problem>,
}

/// Which snapshots are to go. Named ones never do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clearing {
    pub keep_days: u32,
    /// Otherwise only those that were taken when the folder came to rest.
    pub runs_too: bool,
}

/// What a clearing would take.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cleared {
    pub snapshots: Vec<Snapshot>,
    /// The numbers of those that could no longer be undone.
    pub runs: Vec<u32>,
    pub bytes: u64,
}

/// How far something that is under way has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LongWork {
    pub done: u64,
    pub total: u64,
    pub kind: WorkKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum WorkKind {
    /// In bytes, and not to be cancelled: a restore, or a snapshot that undo depends on.
    #[default]
    Copying,
    /// In bytes.
    Snapshot,
    /// In trials.
    Scoring,
}

impl WorkKind {
    pub fn can_be_cancelled(self) -> bool {
        self != Self::Copying
    }
}

impl LongWork {
    pub fn is_over(self) -> bool {
        self.done >= self.total
    }
}
