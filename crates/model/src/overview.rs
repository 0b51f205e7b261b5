//! What holds across all screens: the agents on this computer, and the settings.

use serde::{Deserialize, Serialize};

use crate::{AgentKind, Folder, LessonSummary, Problem};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoundAgent {
    pub name: AgentKind,
    pub path: String,
    pub version: String,
    /// None when the agent would not say.
    pub signed_in: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Checkup {
    pub agents: Vec<FoundAgent>,
    pub problems: Vec<Problem>,
}

impl Checkup {
    pub fn agent(&self, kind: AgentKind) -> Option<&FoundAgent> {
        self.agents.iter().find(|agent| agent.name == kind)
    }

    pub fn is_signed_in(&self, kind: AgentKind) -> bool {
        self.agent(kind).is_some_and(|agent| agent.signed_in == Some(true))
    }

    /// An agent that would not say whether it is signed in gets the benefit of the doubt.
    pub fn can_run_for_real(&self, kind: AgentKind) -> bool {
        self.agent(kind).is_some_and(|agent| agent.signed_in != Some(false))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub lessons: Vec<LessonSummary>,
    pub own_folders: Vec<Folder>,
    /// None while Reins is still looking.
    pub checkup: Option<Checkup>,
    /// Each maker's own command for this system.
    pub install_commands: Vec<(AgentKind, String)>,
    /// Whether the next conversation is a rehearsal.
    pub rehearsal: bool,
    pub practice_home: String,
    pub data_folder: String,
    pub week: Spending,
}

/// Real runs only: a rehearsal never counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spending {
    pub usd: f64,
    pub runs_of_unknown_cost: usize,
}
