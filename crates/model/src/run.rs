//! The record of a run: the one account that every screen and command reads.

use serde::{Deserialize, Serialize};

use crate::{
    Allowance, Billing, Changes, JobRun, Millis, Part, RelativePath, Shortage, Text, Tokens, Usage,
    text,
};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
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

    /// The mode of an agent that was launched in this one, and now reports `reported`. No agent
    /// tells `Commands` from `Edit`.
    pub fn now_reported_as(self, reported: Self) -> Self {
        if (self, reported) == (Self::Commands, Self::Edit) { self } else { reported }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Ask => "ask",
            Self::Edit => "edit",
            Self::Plan => "plan",
            Self::Commands => "commands",
            Self::Other => "other",
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Ask => text!("mode-ask"),
            Self::Edit => text!("mode-edit"),
            Self::Plan => text!("mode-plan"),
            Self::Commands => text!("mode-commands"),
            Self::Other => text!("mode-other"),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refuser {
    Person,
    NobodyToAsk,
    Rule,
    Hook,
    Mode,
    Sandbox,
    /// Auto mode's safety check judged the call too risky.
    Classifier,
    /// That check could not be reached, so nobody judged the call.
    ClassifierUnavailable,
    /// That check gave an answer that could not be read.
    ClassifierUndecided,
    Unknown,
}

impl Refuser {
    pub fn label(self) -> Text {
        match self {
            Self::Person => text!("refuser-person"),
            Self::NobodyToAsk => text!("refuser-nobody-to-ask"),
            Self::Rule => text!("refuser-rule"),
            Self::Hook => text!("refuser-hook"),
            Self::Mode => text!("refuser-mode"),
            Self::Sandbox => text!("refuser-sandbox"),
            Self::Classifier => text!("refuser-classifier"),
            Self::ClassifierUnavailable => text!("refuser-classifier-unavailable"),
            Self::ClassifierUndecided => text!("refuser-classifier-undecided"),
            Self::Unknown => text!("refuser-unknown"),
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
    pub reason: Text,
    /// Files that the request named, and that the run changed all the same.
    #[serde(default)]
    pub changed_anyway: Vec<RelativePath>,
}

/// Claude Code puts “hook error” and the hook's command before the reason, even where the hook worked.
pub fn hooks_own_words(reason: &str) -> &str {
    let after_command = reason.split_once(" hook error: [").and_then(|it| it.1.split_once("]: "));
    after_command.map_or(reason, |it| it.1)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToolCall {
    pub tool: String,
    pub kind: CallKind,
    pub summary: String,
    /// The start of its input as JSON, for the kinds of tool whose summary leaves that out.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub input: String,
    /// What it read or wrote, where the log says.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<String>,
    pub result: ToolResult,
    /// The start of what the tool returned.
    pub output: String,
    /// A position in the record's `subagents`. None for the agent itself.
    pub subagent: Option<usize>,
}

impl ToolCall {
    /// `name` is an MCP server's, or `server/tool`.
    pub fn goes_to(&self, name: &str) -> bool {
        // Codex spells a dash in these names as an underscore.
        let spelled = |name: &str| format!("{}__", name.replace('/', "__").replace('-', "_"));
        spelled(&self.tool).starts_with(&spelled(&format!("mcp/{name}")))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CallKind {
    Read,
    Write,
    Command,
    Skill,
    Subagent,
    Mcp,
    #[default]
    Other,
}

impl CallKind {
    pub fn label(self) -> Text {
        match self {
            Self::Read => text!("call-read"),
            Self::Write => text!("call-write"),
            Self::Command => text!("call-command"),
            Self::Skill => text!("call-skill"),
            Self::Subagent => text!("call-subagent"),
            Self::Mcp => text!("call-mcp"),
            Self::Other => text!("call-other"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Subagent {
    pub name: String,
    pub opened: Vec<String>,
    /// The last thing that it said.
    #[serde(default)]
    pub report: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HookReport {
    /// When the hook runs, such as `PreToolUse`.
    pub event: String,
    pub outcome: HookOutcome,
    pub message: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HookOutcome {
    Crashed,
    SentWorkBack,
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
    pub fn label(self) -> Text {
        match self {
            Self::Done => text!("result-done"),
            Self::Failed => text!("result-failed"),
            Self::Denied => text!("result-denied"),
            Self::Unfinished => text!("result-unfinished"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunRecord {
    pub lesson: Option<u32>,
    /// The id of the lesson's step that it was sent from.
    pub step: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub job: Option<JobRun>,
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
    pub why: Option<Text>,
    pub answer: String,
    pub tool_calls: Vec<ToolCall>,
    pub denials: Vec<Denial>,
    /// Those that were called. Reading a skill's file is not calling it.
    pub skills: Vec<String>,
    pub skill_files_read: Vec<String>,
    pub subagents: Vec<Subagent>,
    pub hooks: Vec<HookReport>,
    pub rules_files: Vec<String>,
    /// The other parts that the agent says it had. A hook goes by the event at which it ran.
    pub loaded: Vec<(Part, String)>,
    pub tokens: Option<Tokens>,
    /// An estimate at API rates.
    pub cost_usd: Option<f64>,
    /// The date of the price table, if the cost comes from there and not from the agent.
    pub priced_as_of: Option<Text>,
    /// What each kind of token cost, in the order of [`Tokens::labelled`].
    pub cost_by_kind: Option<[f64; 4]>,
    pub billing: Option<Billing>,
    /// Each of the plan's windows as it stood after the run, the shortest first. Empty if unknown.
    pub allowance: Vec<Allowance>,
    pub shortage: Option<Shortage>,
    /// The service did not accept the agent's sign-in.
    pub signed_out: bool,
    pub usage: Vec<Usage>,
    /// How many tokens the model was given at each of the agent's own requests.
    pub context: Vec<u64>,
    /// What the logs cannot tell.
    pub caveats: Vec<Text>,
    #[serde(flatten)]
    pub changed: Changes,
    /// Files that the log shows written where undo does not reach.
    pub written_outside: Vec<String>,
    /// The agent did not wait for a snapshot, so an earlier one stands for the start of the run.
    pub earlier_snapshot_used: bool,
    /// The start of each log line that could not be read.
    pub not_understood: Vec<String>,
}

impl RunRecord {
    /// The first, in a sentence.
    pub fn hook_crash(&self) -> Option<Text> {
        let crash = self.hooks.iter().find(|hook| hook.outcome == HookOutcome::Crashed)?;
        Some(text!("hook-crashed", event = crash.event, message = crash.message))
    }

    /// Who did something: the agent, or the subagent at this position.
    pub fn actor(&self, subagent: Option<usize>) -> &str {
        subagent.and_then(|at| self.subagents.get(at)).map_or(self.agent.label(), |it| &it.name)
    }
}
