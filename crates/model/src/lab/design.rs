//! An experiment as its TOML file gives it. `docs/experiment-files.md` describes each key.

use std::collections::BTreeMap;

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Criterion, is_default};
use crate::{AgentKind, Materials, Mode, Part, SnapshotId, Text, ToText, text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Design {
    pub format: u32,
    pub title: String,
    pub question: String,
    #[serde(skip_serializing_if = "is_default")]
    pub about: String,
    /// What the book found, in our words.
    #[serde(skip_serializing_if = "is_default")]
    pub book: String,
    /// Trials start from one of the course's templates, or else from `folder`.
    #[serde(skip_serializing_if = "is_default")]
    pub template: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub folder: Option<String>,
    /// The folder as it was then, rather than as it is now.
    #[serde(skip_serializing_if = "is_default")]
    pub snapshot: Option<SnapshotId>,
    /// With `snapshot`: the rules, skills, hooks and settings are still those that it has now.
    #[serde(skip_serializing_if = "is_default")]
    pub present_parts: bool,
    pub instruction: String,
    pub mode: Mode,
    /// Of each condition, in the small version.
    pub trials: u32,
    /// The time limit of a trial.
    pub minutes: u32,
    /// What a trial is expected to take, until one has been measured.
    pub expect: Effort,
    /// For every condition, before its own.
    #[serde(rename = "overlay", skip_serializing_if = "is_default")]
    pub overlays: Vec<Overlay>,
    #[serde(rename = "condition")]
    pub conditions: Vec<Condition>,
    #[serde(rename = "criterion")]
    pub criteria: Vec<Criterion>,
    /// Recorded for each trial, with no say in its success.
    #[serde(rename = "count", skip_serializing_if = "is_default")]
    pub counts: Vec<Criterion>,
    #[serde(rename = "comparison", skip_serializing_if = "is_default")]
    pub comparisons: Vec<Comparison>,
}

impl Design {
    pub const FORMAT: u32 = 1;

    pub fn condition(&self, name: &str) -> Option<&Condition> {
        self.conditions.iter().find(|condition| condition.name == name)
    }

    pub fn mode_of(&self, condition: &Condition) -> Mode {
        condition.mode.unwrap_or(self.mode)
    }

    /// Then it is the same experiment whichever materials the learner has chosen.
    pub fn compares_materials(&self) -> bool {
        self.conditions.iter().any(|it| it.materials.is_some())
    }

    /// The course keeps its templates in another language under that language's tag.
    pub fn template_of(&self, condition: &Condition) -> Option<String> {
        let template = self.template.clone()?;
        Some(match condition.other_materials() {
            Some(materials) => format!("{}/{template}", materials.tag()),
            None => template,
        })
    }

    /// The runs of one trial, each with the overlays that come before it and its instruction.
    pub fn runs_of<'a>(&'a self, condition: &'a Condition) -> Vec<(Vec<&'a Overlay>, &'a str)> {
        let overlays = self.overlays.iter().chain(&condition.overlays).collect();
        let first = (overlays, condition.instruction.as_deref().unwrap_or(&self.instruction));
        let later = condition.later.iter();
        let later = later.map(|run| (run.overlays.iter().collect(), run.instruction.as_str()));
        [first].into_iter().chain(later).collect()
    }

    /// Otherwise the conditions differ in something else, and any hook is only their common ground.
    pub fn tests_hooks(&self) -> bool {
        let own = self
            .conditions
            .iter()
            .flat_map(|it| self.overlays_of(it).split_off(self.overlays.len()));
        self.conditions.len() == 1 || own.into_iter().any(|it| it.part == Part::Hook)
    }

    pub fn overlays_of<'a>(&'a self, condition: &'a Condition) -> Vec<&'a Overlay> {
        self.runs_of(condition).into_iter().flat_map(|(overlays, _)| overlays).collect()
    }
}

impl Default for Design {
    fn default() -> Self {
        Self {
            format: Self::FORMAT,
            title: String::new(),
            question: String::new(),
            about: String::new(),
            book: String::new(),
            template: None,
            folder: None,
            snapshot: None,
            present_parts: false,
            instruction: String::new(),
            mode: Mode::Edit,
            trials: 3,
            minutes: 10,
            expect: Effort::default(),
            overlays: Vec::new(),
            conditions: Vec::new(),
            criteria: Vec::new(),
            counts: Vec::new(),
            comparisons: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effort {
    pub tokens: u64,
    pub usd: f64,
    pub seconds: f64,
}

/// A guess at a small job. The book's runs of Lesson 10 cost about this much.
impl Default for Effort {
    fn default() -> Self {
        Self { tokens: 150_000, usd: 0.2, seconds: 60.0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    pub name: String,
    pub title: String,
    #[serde(skip_serializing_if = "is_default")]
    pub about: String,
    /// Left out of the small version.
    #[serde(skip_serializing_if = "is_default")]
    pub extra: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub instruction: Option<String>,
    /// The language of the template that it starts from.
    #[serde(skip_serializing_if = "is_default")]
    pub materials: Option<Materials>,
    /// Files of the trial's folder, whose text follows the first instruction.
    #[serde(skip_serializing_if = "is_default")]
    pub paste: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub mode: Option<Mode>,
    /// None gives the agent its usual ones.
    #[serde(skip_serializing_if = "is_default")]
    pub tools: Option<Vec<Tool>>,
    #[serde(skip_serializing_if = "is_default")]
    pub web: bool,
    /// Files that may be written unasked, whatever the mode.
    #[serde(skip_serializing_if = "is_default")]
    pub may_write: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub model: BTreeMap<AgentKind, String>,
    #[serde(skip_serializing_if = "is_default")]
    pub environment: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "is_default")]
    pub book: Option<Tally>,
    /// By the id of a criterion or count.
    #[serde(skip_serializing_if = "is_default")]
    pub book_counts: BTreeMap<String, Tally>,
    /// Rehearsal scripts, which the trials take in turn.
    #[serde(skip_serializing_if = "is_default")]
    pub rehearse: Vec<String>,
    #[serde(rename = "overlay", skip_serializing_if = "is_default")]
    pub overlays: Vec<Overlay>,
    #[serde(skip_serializing_if = "is_default")]
    pub later: Vec<LaterRun>,
}

impl Condition {
    pub fn other_materials(&self) -> Option<&Materials> {
        self.materials.as_ref().filter(|it| !it.is_original())
    }
}

/// A new conversation in the same folder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LaterRun {
    pub instruction: String,
    #[serde(default, rename = "overlay", skip_serializing_if = "is_default")]
    pub overlays: Vec<Overlay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    Read,
    Write,
    Commands,
    Skills,
    Subagents,
}

/// Adds, replaces or removes one part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Overlay {
    pub part: Part,
    /// For an input or a memory, its path.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub remove: bool,
    /// A file or folder, relative to the experiment's file.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub append: bool,
    /// Fill in `{today}`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub today: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub place: Place,
    #[serde(default, skip_serializing_if = "is_default")]
    pub only: Option<AgentKind>,
    /// When a hook runs, and for which tools.
    #[serde(default, skip_serializing_if = "is_default")]
    pub event: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub matcher: Option<String>,
    /// What starts an MCP server, or runs as a hook.
    #[serde(default, skip_serializing_if = "is_default")]
    pub command: Vec<String>,
}

impl Overlay {
    pub fn is_for(&self, agent: AgentKind) -> bool {
        self.only.is_none_or(|only| only == agent)
    }

    pub fn in_words(&self) -> Text {
        let part = self.part.named(&self.name);
        let overlay = match (self.remove, self.append) {
            (true, _) => text!("overlay-without", part),
            (false, true) => text!("overlay-with-more", part),
            (false, false) => text!("overlay-with", part),
        };
        match self.place {
            Place::Folder => overlay,
            Place::Added => text!("overlay-in-added-folder", overlay),
            Place::Plugin => text!("overlay-in-plugin", overlay),
            Place::Hidden => text!("overlay-out-of-sight", overlay),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    #[default]
    Folder,
    /// A second folder that the agent is told of.
    Added,
    Plugin,
    Hidden,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Comparison {
    pub between: [String; 2],
    /// The id of one criterion or count. None compares success.
    #[serde(default, skip_serializing_if = "is_default")]
    pub on: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub passed: u32,
    pub of: u32,
}

impl Tally {
    pub fn failed(self) -> u32 {
        self.of.saturating_sub(self.passed)
    }

    pub fn rate(self) -> Option<f64> {
        (self.of > 0).then(|| f64::from(self.passed) / f64::from(self.of))
    }
}

impl FromIterator<bool> for Tally {
    fn from_iter<I: IntoIterator<Item = bool>>(results: I) -> Self {
        results.into_iter().fold(Self::default(), |Self { passed, of }, is_pass| Self {
            passed: passed + u32::from(is_pass),
            of: of + 1,
        })
    }
}

/// As a count of trials.
impl ToText for Tally {
    fn to_text(&self) -> Text {
        text!("tally", passed = self.passed, of = self.of)
    }
}

impl FromStr for Tally {
    type Err = Text;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(passed, of)| {
            Some((passed.trim().parse::<u64>().ok()?, of.trim().parse::<u64>().ok()?))
        });
        match numbers.ok_or_else(|| text!("tally-malformed"))? {
            (_, 0) => Err(text!("tally-of-none")),
            (_, 100_001..) => Err(text!("tally-too-large")),
            (passed, of) if passed > of => Err(text!("tally-impossible")),
            (passed, of) => Ok(Self { passed: passed as u32, of: of as u32 }),
        }
    }
}
