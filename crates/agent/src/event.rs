//! What an agent reports, in terms that are the same for every agent.

use std::path::{Component, Path, PathBuf};

use reins_model::{
    AgentKind, Allowance, CallKind, HookReport, Mode, Part, Refuser, Shortage, Text, ToolResult,
    Usage,
};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Observed {
    /// The agent's id for the instruction that this follows from. Reports can arrive late.
    pub turn: Option<String>,
    pub event: Event,
}

/// The agent's id for a subagent. None is the agent itself.
pub(crate) type Lane = Option<String>;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Instruction(String),
    /// An instruction typed while the agent was at work.
    Aside(String),
    /// The agent goes back to work unprompted, because a background task has ended.
    WentOn,
    Identity(AgentKind, String),
    InMode(Mode),
    /// Whether the agent starts with an API key. Without one, it may still have a gateway's token.
    HasApiKey(bool),
    Allowance(Allowance),
    RanShort(Shortage),
    SignedOut,
    /// A reply of the model that talks to the learner, rather than of a subagent.
    Replied {
        model: Option<String>,
        text: Option<String>,
    },
    Called(Call),
    /// Where this lane's commands now start from. None if the log does not tell.
    InFolder(Lane, Option<PathBuf>),
    Returned {
        id: String,
        result: ToolResult,
        message: String,
    },
    Refused {
        id: String,
        by: Refuser,
    },
    /// The call was let through, so that stopping it later was no denial.
    Allowed {
        id: String,
    },
    /// The log alone cannot tell whether this call was refused or interrupted.
    InDoubt {
        id: String,
    },
    Subagent {
        lane: String,
        name: String,
    },
    /// Something that a subagent said. The last of it is its report.
    Reported {
        lane: String,
        text: String,
    },
    Loaded(Part, String),
    Skill(String),
    Hook(HookReport),
    RulesFile(String),
    /// One model request. Each source that saw it reports it, perhaps several times.
    Used(Request),
    /// The agent's own sum for one conversation, which replaces any earlier one.
    Total {
        conversation: String,
        usage: Vec<Usage>,
    },
    /// The turn is over, but subagents are still at work.
    Waiting,
    Finished,
    /// The turn ended early, for this reason.
    CutShort(Text),
    Caveat(Text),
    NotUnderstood(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Call {
    pub(crate) id: String,
    pub(crate) lane: Lane,
    pub(crate) tool: String,
    pub(crate) kind: CallKind,
    pub(crate) input: Value,
    pub(crate) summary: String,
    /// What it reads or writes.
    pub(crate) files: Vec<PathBuf>,
    /// As its log has it: in UTC, so that the text sorts as the time does.
    pub(crate) logged_at: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    pub(crate) id: String,
    pub(crate) lane: Lane,
    pub(crate) usage: Usage,
    /// Seen in a conversation's log, unlike a side request such as the one for a title.
    pub(crate) is_in_conversation: bool,
    /// Reported as it began, so that its output is not known.
    pub(crate) is_partial: bool,
    /// For an advisor's part, the request that asked for it. The agent's price of that one covers both.
    pub(crate) advised: Option<String>,
}

impl Event {
    pub(crate) fn not_understood(line: &str) -> Self {
        Self::NotUnderstood(line.chars().take(200).collect())
    }

    pub(crate) fn returned(id: &str, result: ToolResult, message: &str) -> Self {
        let message = message[..message.floor_char_boundary(1000)].to_owned();
        Self::Returned { id: id.to_owned(), result, message }
    }

    pub(crate) fn in_turn(self, turn: Option<&str>) -> Observed {
        Observed { turn: turn.map(str::to_owned), event: self }
    }

    pub fn starts_turn(&self) -> bool {
        matches!(self, Self::Instruction(_) | Self::WentOn)
    }

    pub(crate) fn is_about_payment(&self) -> bool {
        matches!(self, Self::HasApiKey(_) | Self::Allowance(_) | Self::RanShort(_))
    }

    pub fn ends_turn(&self) -> bool {
        matches!(self, Self::Finished | Self::CutShort(_))
    }
}

/// The file that `path` names when it is read from `folder`, worked out without the disk.
pub(crate) fn file_in(folder: &Path, path: &str) -> PathBuf {
    folder.join(path).components().fold(PathBuf::new(), |mut plain, part| {
        match part {
            Component::ParentDir => drop(plain.pop()),
            Component::CurDir => {}
            _ => plain.push(part),
        }
        plain
    })
}

/// A folder as Claude Code spells it. Finder stores Korean and accented names in pieces, and it joins them.
pub(crate) fn composed(folder: &Path) -> String {
    let text = folder.to_string_lossy();
    if cfg!(target_os = "macos") {
        unicode_normalization::UnicodeNormalization::nfc(&*text).collect()
    } else {
        text.into_owned()
    }
}

/// Relative, with `/`, if the file is in the folder.
pub(crate) fn shown_from(folder: &Path, file: &Path) -> String {
    let inside = file.strip_prefix(folder).or_else(|_| file.strip_prefix(composed(folder)));
    let shown = inside.unwrap_or(file).to_string_lossy();
    shown.replace(std::path::MAIN_SEPARATOR, "/")
}
