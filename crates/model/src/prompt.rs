//! A permission prompt, explained: what the waiting call would do, and what each answer means.

use serde::{Deserialize, Serialize};

use crate::{Diff, Text, text};

/// The language in which a command is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shell {
    Bash,
    PowerShell,
}

impl Shell {
    pub const ALL: [Self; 2] = [Self::Bash, Self::PowerShell];
    pub const OF_THIS_SYSTEM: Self = if cfg!(windows) { Self::PowerShell } else { Self::Bash };

    pub fn name(self) -> &'static str {
        match self {
            Self::Bash => "bash",
            Self::PowerShell => "powershell",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    /// More than one only where the screen does not tell which of them it asks about.
    pub calls: Vec<ExplainedCall>,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExplainedCall {
    /// The command, or the tool and its file.
    pub request: String,
    pub effects: Vec<Effect>,
    /// For each file that an edit would change.
    pub diffs: Vec<(String, Diff)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub kind: EffectKind,
    /// Relative to the folder, if it is inside. It may be a pattern.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// Where a move leads.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// Undo would take all of it back. That never holds for what was read, or for what Reins cannot tell.
    pub undo_covers: bool,
    pub what: Text,
}

/// The gravest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EffectKind {
    Deletes,
    Installs,
    Network,
    CannotTell,
    Moves,
    Writes,
    Reads,
}

impl EffectKind {
    pub fn label(self) -> Text {
        match self {
            Self::Deletes => text!("effect-kind-deletes"),
            Self::Installs => text!("effect-kind-installs"),
            Self::Network => text!("effect-kind-network"),
            Self::CannotTell => text!("effect-kind-cannot-tell"),
            Self::Moves => text!("effect-kind-moves"),
            Self::Writes => text!("effect-kind-writes"),
            Self::Reads => text!("effect-kind-reads"),
        }
    }
}

impl Effect {
    /// None for a read, which changes nothing.
    pub fn undo_in_words(&self) -> Option<Text> {
        Some(match self.kind {
            EffectKind::Reads => return None,
            _ if self.undo_covers => text!("effect-undo-covers"),
            EffectKind::CannotTell => text!("effect-undo-only-inside"),
            EffectKind::Installs | EffectKind::Network => text!("effect-undo-does-not-cover"),
            _ if self.path.is_none() => text!("effect-undo-only-inside"),
            _ => text!("effect-undo-does-not-reach"),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub number: u32,
    /// The agent's own words.
    pub shown: String,
    /// Enter would choose it.
    pub is_marked: bool,
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Once,
    /// Also to calls like it, until the conversation ends.
    ForNow,
    /// Also to calls like it, and the agent saves that.
    ForGood,
    /// And the agent goes over to a mode that asks less.
    LooserMode,
    No,
    Unknown,
}

impl Answer {
    pub fn meaning(self) -> Text {
        match self {
            Self::Once => text!("answer-once"),
            Self::ForNow => text!("answer-for-now"),
            Self::ForGood => text!("answer-for-good"),
            Self::LooserMode => text!("answer-looser-mode"),
            Self::No => text!("answer-no"),
            Self::Unknown => text!("answer-unknown"),
        }
    }
}
