//! All that a bundle can say. What has no field here cannot leave the computer.
//! `docs/bundles.md` describes the format; a field that is added needs a default.
//!
//! A sentence of ours is a string in English, whoever shares it. A `…_value` beside it has it as a
//! [`Text`], for a reader in any language.

use std::collections::BTreeMap;

use reins_model::lab::Tally;
use reins_model::{
    AgentKind, Change, Materials, Millis, Mode, Outcome, Part, Refuser, RelativePath, Text, Tokens,
    ToolResult,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

pub(super) const FORMAT: u32 = 1;

/// In bytes of JSON. Reading a nested value copies it at every level.
const LARGEST_VALUE: usize = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Bundle {
    pub format: u32,
    pub lesson: u32,
    pub made_ms: Millis,
    pub member: Member,
    #[serde(default)]
    pub things: Vec<Thing>,
    #[serde(default)]
    pub notes: Vec<Note>,
    #[serde(default)]
    pub parts: Vec<SharedPart>,
    #[serde(default)]
    pub runs: Vec<SharedRun>,
    #[serde(default)]
    pub attempts: Vec<SharedAttempt>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Member {
    /// Random, and the same for all bundles from one data folder.
    pub id: String,
    pub name: String,
    /// Somebody typed the things in for a member without Reins.
    #[serde(default)]
    pub typed: bool,
}

/// One of the lesson's things to bring.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Thing {
    pub key: String,
    pub text: String,
    #[serde(deserialize_with = "if_readable", skip_serializing_if = "Option::is_none")]
    pub text_value: Option<Text>,
    /// Each with its label.
    pub items: Vec<(String, String)>,
    #[serde(deserialize_with = "if_readable", skip_serializing_if = "Vec::is_empty")]
    pub item_values: Vec<(Option<Text>, Option<Text>)>,
    pub rehearsal: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Note {
    pub title: String,
    #[serde(default, deserialize_with = "if_readable", skip_serializing_if = "Option::is_none")]
    pub title_value: Option<Text>,
    pub text: String,
    #[serde(default, deserialize_with = "if_readable", skip_serializing_if = "Option::is_none")]
    pub text_value: Option<Text>,
}

/// What the member wrote in one step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SharedPart {
    pub step: String,
    pub part: Part,
    pub name: String,
    pub agent: AgentKind,
    pub is_example: bool,
    /// The number of the run that it led to.
    pub run: Option<u32>,
    /// By its path within the part, the name of the entry in `files/` that holds each.
    pub files: BTreeMap<RelativePath, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SharedRun {
    pub step: Option<String>,
    /// Among the member's runs, from 1.
    pub number: u32,
    pub instruction: String,
    pub agent: AgentKind,
    pub agent_version: Option<String>,
    pub model: Option<String>,
    pub mode: Mode,
    pub rehearsal: bool,
    pub personal_rules: bool,
    pub outcome: Outcome,
    pub answer: String,
    pub requests: Vec<Request>,
    pub denials: Vec<(Refuser, String)>,
    pub skills: Vec<String>,
    pub duration_ms: Millis,
    pub tokens: Option<Tokens>,
    pub cost_usd: Option<f64>,
    /// None once its snapshots have been cleared.
    pub start: Option<Start>,
    pub changes: Vec<Change>,
    pub lost: Vec<RelativePath>,
    /// By path, the name of the entry in `files/` that holds each.
    pub files: BTreeMap<RelativePath, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Request {
    pub tool: String,
    pub summary: String,
    pub result: ToolResult,
}

/// The folder before a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Start {
    pub hash: String,
    /// Empty for a folder of the member's own.
    pub paths: Vec<RelativePath>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SharedAttempt {
    pub experiment: String,
    pub question: String,
    pub agent: AgentKind,
    pub materials: Materials,
    pub rehearsal: bool,
    pub personal_rules: bool,
    pub prediction: String,
    pub locked_ms: Millis,
    pub hash: String,
    /// Each change to the criteria, in a few sentences.
    pub change_log: Vec<String>,
    #[serde(deserialize_with = "if_readable", skip_serializing_if = "Vec::is_empty")]
    pub change_log_values: Vec<Option<Text>>,
    pub conditions: Vec<SharedCondition>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SharedCondition {
    pub name: String,
    pub title: String,
    pub criteria_hash: String,
    pub materials_hash: String,
    pub checks: Vec<SharedCheck>,
    pub trials: Vec<SharedTrial>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SharedCheck {
    pub title: String,
    pub met_when: String,
    #[serde(deserialize_with = "if_readable", skip_serializing_if = "Option::is_none")]
    pub met_when_value: Option<Text>,
    pub is_criterion: bool,
    /// None in a bundle of the first release.
    pub hash: Option<String>,
    /// The `met_when` that the first release would have written. Translating fills it in.
    #[serde(skip)]
    pub as_released: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SharedTrial {
    /// Random, so that it is known again in any bundle.
    pub id: String,
    pub model: Option<String>,
    /// None if it could not run, or has no verdict yet.
    pub passed: Option<bool>,
    /// One for each check. The member's marks are among them.
    pub verdicts: Vec<Option<bool>>,
    /// How many of them the member put in place of others.
    pub overruled: u32,
    pub duration_ms: Millis,
    pub tokens: Option<u64>,
    pub cost_usd: Option<f64>,
}

/// The English beside it will do for a value that is too large, or from a later Reins.
fn if_readable<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    source: D,
) -> Result<T, D::Error> {
    let json = serde_json::Value::deserialize(source)?;
    let fitting = Some(json).filter(|it| it.to_string().len() <= LARGEST_VALUE);
    Ok(fitting.and_then(|it| T::deserialize(it).ok()).unwrap_or_default())
}

impl SharedCondition {
    pub fn tally(&self) -> Tally {
        self.trials.iter().filter_map(|it| it.passed).collect()
    }
}

impl SharedCheck {
    pub fn is_same_as(&self, other: &Self) -> bool {
        match (&self.hash, &other.hash) {
            (Some(own), Some(its)) => own == its,
            _ => self.as_released == other.as_released,
        }
    }
}

impl Bundle {
    pub fn thing(&self, key: &str) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.key == key)
    }

    pub fn trials(&self) -> usize {
        self.attempts.iter().flat_map(|it| &it.conditions).map(|it| it.trials.len()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.things.is_empty()
            && self.notes.is_empty()
            && self.parts.is_empty()
            && self.runs.is_empty()
            && self.attempts.is_empty()
    }

    pub fn run_of(&self, part: &SharedPart) -> Option<&SharedRun> {
        self.runs.iter().find(|run| Some(run.number) == part.run)
    }

    /// Each path, with its entry.
    pub fn files(&self) -> impl Iterator<Item = (&RelativePath, &String)> {
        self.runs.iter().flat_map(|it| &it.files).chain(self.parts.iter().flat_map(|it| &it.files))
    }

    pub fn paths(&self) -> impl Iterator<Item = &RelativePath> {
        let named = self.runs.iter().flat_map(|run| {
            let changed = run.changes.iter().flat_map(|it| [it.earlier_path(), &it.path]);
            let started = run.start.iter().flat_map(|start| &start.paths);
            changed.chain(started.chain(&run.lost))
        });
        named.chain(self.files().map(|(path, _)| path))
    }
}
