//! What an agent reports, in terms that are the same for every agent.

use std::path::PathBuf;

use reins_model::{Mode, Refuser, Tokens, ToolResult};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Observed {
    /// The agent's id for the instruction that this follows from. Reports can arrive late.
    pub turn: Option<String>,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Instruction {
        text: String,
        mode: Option<Mode>,
    },
    /// An instruction typed while the agent was at work.
    Aside(String),
    Version(String),
    /// A reply of the model that talks to the learner, rather than of a subagent.
    Replied {
        model: String,
        text: Option<String>,
    },
    Called {
        id: String,
        tool: String,
        input: Value,
        summary: String,
        writes: Option<PathBuf>,
    },
    Returned {
        id: String,
        result: ToolResult,
        message: String,
    },
    Refused {
        id: String,
        by: Refuser,
    },
    /// One model request. Each source that saw it reports it, perhaps several times.
    Used {
        request: String,
        tokens: Tokens,
        cost_usd: Option<f64>,
    },
    /// The agent's own sum, which takes the place of the single requests.
    Total {
        tokens: Tokens,
        cost_usd: Option<f64>,
    },
    Finished,
    /// The turn ended early, for this reason.
    CutShort(String),
    NotUnderstood(String),
}

impl Event {
    pub(crate) fn not_understood(line: &str) -> Self {
        Self::NotUnderstood(line.chars().take(200).collect())
    }

    pub fn ends_turn(&self) -> bool {
        matches!(self, Self::Finished | Self::CutShort(_))
    }
}
