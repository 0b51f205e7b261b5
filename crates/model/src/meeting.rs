//! The meeting: what a member shares, and everyone's results as they are shown.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::lab::{AttemptId, Criterion, Fixed, Plan};
use crate::{AgentKind, JobId, Millis, Problem, Text};

/// What to set side by side.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MeetingQuery {
    pub lesson: u32,
    /// The sample bundles, in place of the group's.
    pub samples: bool,
    /// None for the first that there is.
    pub topic: Option<Topic>,
    pub columns: Columns,
    pub only_differences: bool,
    /// The produced file to show. None for the answers.
    pub file: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Things,
    /// What the members wrote in one step, by its id.
    Parts(String),
    /// The runs of one step, by its id.
    Step(String),
    OtherRuns,
    Experiment(String),
    /// The members' experiments of their own.
    Projects,
    Book,
    Discussion,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Columns {
    /// The latest run of each, and a real one before a rehearsal.
    #[default]
    Members,
    EveryRun,
    MyRuns,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MeetingView {
    pub members: Vec<Attendee>,
    pub topics: Vec<(Topic, String)>,
    pub topic: Topic,
    /// The topic's tables and plots. Like all HTML here, it is safe to show.
    pub html: String,
    /// None unless the topic is one of runs.
    pub texts: Option<Texts>,
    pub group_folder: Option<String>,
    /// Files in the group folder that could not be taken in, or not yet.
    pub troubles: Vec<Problem>,
    /// Those of the topic that the learner can try, each with its label.
    pub to_try: Vec<(PartOf, String)>,
    /// Each with the learner's share, once she has started on it.
    pub assignments: Vec<(Assignment, Option<MyShare>)>,
    /// The id and the name of each who was typed in, and then removed.
    pub removed: Vec<(String, String)>,
    pub has_samples: bool,
    pub has_leader_notes: bool,
    pub notes: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MyShare {
    pub attempt: AttemptId,
    pub is_over: bool,
    /// Every trial of it was in the learner's latest bundle.
    pub is_shared: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attendee {
    pub id: String,
    pub name: String,
    /// The name, with a number if others have it too.
    pub label: String,
    pub is_me: bool,
    /// What was typed in for a member without Reins, by the key of each thing to bring.
    pub typed: Option<BTreeMap<String, String>>,
    pub runs: usize,
    pub trials: usize,
}

/// Answers, or one produced file, side by side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Texts {
    pub columns: Vec<String>,
    pub files: Vec<String>,
    pub html: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slide {
    /// The title of its item on the agenda.
    pub item: String,
    /// The minute of the meeting at which that item ends.
    pub until: u32,
    pub title: String,
    /// None for the slide that takes the notes.
    pub html: Option<String>,
}

/// One of a member's parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PartOf {
    pub member: String,
    pub position: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PartToTry {
    pub title: String,
    /// Each whole, under its name.
    pub files: Vec<(String, String)>,
    /// What in it could run, or is out of sight.
    pub cautions: Vec<Text>,
    pub places: Vec<(TryOn, String)>,
    /// Trying gives it back, so that nothing goes in which was not shown.
    pub digest: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum TryOn {
    PracticeFolder,
    Job(JobId),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ShareChoices {
    pub name: String,
    /// By the key of an [`Offer`]. One that is not here keeps its usual state.
    pub ticks: BTreeMap<String, bool>,
}

/// Something that could go into the bundle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub key: String,
    pub label: Text,
    pub is_ticked: bool,
    /// It is a file of the run above it.
    pub is_file: bool,
    /// Why it is not ticked to begin with.
    pub caution: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharePreview {
    pub offers: Vec<Offer>,
    /// All that would leave the computer.
    pub html: String,
    /// The bundle's own text, but for its files and its time.
    pub raw: String,
    /// Sharing gives it back, so that nothing goes in which was not shown.
    pub digest: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Destination {
    /// Asks where to save it.
    File,
    GroupFolder,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Export {
    Html,
    Csv,
    LeaderNotes,
    /// With the query's lesson as the coming one.
    Weeks,
}

/// What came of files that were dropped or opened.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Arrivals {
    /// Of the last one that was taken in.
    pub lesson: Option<u32>,
    pub refused: Vec<Problem>,
    /// Lessons that have not been added yet. What came for them is kept until they are.
    pub awaited: BTreeSet<u32>,
}

/// What the leader fixes, so that the members' trials can be pooled. `docs/bundles.md` has its file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assignment {
    pub format: u32,
    #[serde(default)]
    pub made_ms: Millis,
    pub lesson: u32,
    pub experiment: String,
    pub agent: AgentKind,
    pub model: String,
    /// Left out where the first release can run it, since that refuses a key which it does not know.
    #[serde(default, skip_serializing_if = "crate::Materials::is_original")]
    pub materials: crate::Materials,
    pub conditions: Vec<String>,
    #[serde(rename = "share")]
    pub shares: Vec<MemberShare>,
    #[serde(rename = "criterion")]
    pub criteria: Vec<Criterion>,
    #[serde(rename = "count", default, skip_serializing_if = "Vec::is_empty")]
    pub counts: Vec<Criterion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MemberShare {
    pub member: String,
    /// Of each condition.
    pub trials: u32,
}

impl Assignment {
    pub const FORMAT: u32 = 1;

    pub fn plan(&self, share: &MemberShare) -> Plan {
        let Self { experiment, agent, model, conditions, criteria, counts, .. } = self.clone();
        Plan {
            experiment,
            agent,
            conditions,
            materials: Some(self.materials.clone()),
            trials: Some(share.trials),
            fixed: Some(Fixed { model, criteria, counts }),
            ..Plan::default()
        }
    }
}

/// Whether a dropped file is meant for a meeting, going by its name.
pub fn is_for_meeting(path: &str) -> bool {
    path.to_lowercase().ends_with(".reins") || is_assignment(path)
}

/// A second download is named `….assignment (1).toml`.
pub fn is_assignment(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    name.contains("assignment") && name.ends_with(".toml")
}
