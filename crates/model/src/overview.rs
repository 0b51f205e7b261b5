//! What holds across all screens: the agents on this computer, and the settings.

use serde::{Deserialize, Serialize};

use crate::api::Errand;
use crate::{AgentKind, Billing, Folder, LessonSummary, Payment, Problem, SelfCheck, Spending};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoundAgent {
    pub name: AgentKind,
    pub path: String,
    pub version: String,
    /// None when the agent would not say.
    pub signed_in: Option<bool>,
    pub billing: Option<Billing>,
    /// The variable whose API key may win over the learner's subscription.
    pub overriding_key: Option<String>,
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
    /// She has come to the ledger and to experiments of her own, by a lesson or by herself.
    pub is_advanced: bool,
    /// None while Reins is looking, unless it remembers what it found before.
    pub checkup: Option<Checkup>,
    /// Each maker's own command for this system.
    pub install_commands: Vec<(AgentKind, String)>,
    /// What is being done in the terminal for setting up.
    pub errand: Option<Errand>,
    /// The latest, of the agent that the next conversation is with.
    pub self_check: Option<SelfCheck>,
    pub is_checking: bool,
    /// That agent's version, if it has changed since it was last checked, or first found.
    pub new_version: Option<String>,
    /// The one that the next conversation is with.
    pub agent: AgentKind,
    pub choices: Vec<(AgentKind, AgentChoices)>,
    /// Whether the next conversation is a rehearsal.
    pub rehearsal: bool,
    /// Those that a new practice folder or attempt gets, and all that the course has.
    pub materials: crate::Materials,
    pub all_materials: Vec<crate::Materials>,
    pub practice_home: String,
    pub data_folder: String,
    pub week: Spending,
    /// For that agent, when it is not rehearsing.
    pub payment: Payment,
    /// The tag of each, with its name in itself.
    pub languages: Vec<(String, String)>,
}

impl Overview {
    pub fn choices_for(&self, agent: AgentKind) -> AgentChoices {
        self.choices
            .iter()
            .find(|(of, _)| *of == agent)
            .map(|(_, it)| it.clone())
            .unwrap_or_default()
    }
}

/// All the messages of one language, in Fluent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Messages {
    pub language: String,
    pub source: String,
}

/// What the learner chose for one agent. An empty text leaves the choice to Reins or to the agent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AgentChoices {
    pub path: String,
    pub model: String,
    /// Keeps an API key in the environment from the agent, so that the subscription pays.
    pub without_key: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ManualPage {
    pub name: String,
    pub html: String,
    /// The name and the title of every page.
    pub contents: Vec<(String, String)>,
}
