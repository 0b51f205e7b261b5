//! The record of a run: the one account that every screen and command reads.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use crate::{Changes, Millis};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AgentKind {
    #[default]
    Claude,
    Codex,
}

impl AgentKind {
    pub const ALL: [Self; 2] = [Self::Claude, Self::Codex];

    /// The name of its program, which is also its name on our command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Claude => "claude",
            Self::Codex => "codex",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Claude => "Claude Code",
            Self::Codex => "Codex",
        }
    }
}

/// How much the agent may do unasked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Ask,
    Edit,
    Plan,
    Commands,
    /// One that the learner switched to inside the agent, and that Reins never asks for.
    Other,
}

impl Mode {
    pub const OFFERED: [Self; 4] = [Self::Ask, Self::Edit, Self::Plan, Self::Commands];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ask => "ask",
            Self::Edit => "edit",
            Self::Plan => "plan",
            Self::Commands => "commands",
            Self::Other => "other",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Ask => "Asks first",
            Self::Edit => "Edits without asking",
            Self::Plan => "Only plans",
            Self::Commands => "Runs commands without asking",
            Self::Other => "A mode set in the agent",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Finished,
    /// Cut short by a refusal, an interruption or a limit. Also what stands if Reins is killed.
    #[default]
    Stopped,
    /// The model never answered.
    CouldNotRun,
}

/// Four disjoint counts, subagents included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tokens {
    pub input: u64,
    pub output: u64,
    pub cache_write: u64,
    pub cache_read: u64,
}

impl Tokens {
    pub fn labelled(self) -> [(&'static str, u64); 4] {
        [
            ("Input", self.input),
            ("Output", self.output),
            ("Cache write", self.cache_write),
            ("Cache read", self.cache_read),
        ]
    }

    pub fn total(self) -> u64 {
        self.labelled().iter().fold(0, |sum, (_, count)| sum.saturating_add(*count))
    }
}

impl Add for Tokens {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            input: self.input.saturating_add(other.input),
            output: self.output.saturating_add(other.output),
            cache_write: self.cache_write.saturating_add(other.cache_write),
            cache_read: self.cache_read.saturating_add(other.cache_read),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refuser {
    Person,
    NobodyToAsk,
    Rule,
    Hook,
    Mode,
    Sandbox,
    Classifier,
    Unknown,
}

impl Refuser {
    pub fn label(self) -> &'static str {
        match self {
            Self::Person => "You said no",
            Self::NobodyToAsk => "Nobody to ask",
            Self::Rule => "A rule",
            Self::Hook => "A hook",
            Self::Mode => "The mode",
            Self::Sandbox => "The sandbox",
            Self::Classifier => "The safety check",
            Self::Unknown => "Not known who",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Denial {
    pub by: Refuser,
    pub tool: String,
    /// The exact request.
    pub input: serde_json::Value,
    /// The request in one line: the command, or the tool and its file.
    pub summary: String,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToolCall {
    pub tool: String,
    pub summary: String,
    pub result: ToolResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToolResult {
    Done,
    Failed,
    Denied,
    /// No result was logged, or the call was interrupted.
    Unfinished,
}

impl ToolResult {
    pub fn label(self) -> &'static str {
        match self {
            Self::Done => "Done",
            Self::Failed => "Failed",
            Self::Denied => "Denied",
            Self::Unfinished => "Not finished",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunRecord {
    pub lesson: Option<u32>,
    pub agent: AgentKind,
    pub agent_version: Option<String>,
    pub model: Option<String>,
    pub mode: Mode,
    pub rehearsal: bool,
    pub instruction: String,
    pub started_ms: Millis,
    pub duration_ms: Millis,
    pub outcome: Outcome,
    /// Why it did not finish.
    pub why: Option<String>,
    pub answer: String,
    pub tool_calls: Vec<ToolCall>,
    pub denials: Vec<Denial>,
    pub tokens: Option<Tokens>,
    /// The agent's own estimate, at API rates.
    pub cost_usd: Option<f64>,
    #[serde(flatten)]
    pub changed: Changes,
    /// Files that the log shows written where undo does not reach.
    pub written_outside: Vec<String>,
    /// The agent did not wait for a snapshot, so an earlier one stands for the start of the run.
    pub earlier_snapshot_used: bool,
    /// The start of each log line that could not be read.
    pub not_understood: Vec<String>,
}
