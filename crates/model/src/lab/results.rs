//! An attempt at an experiment, while it runs and afterwards.

use serde::{Deserialize, Serialize};

use super::{AttemptId, Comparison, Criterion, Limits, Tally, Verdict};
use crate::{AgentKind, Millis, RunRecord, Shortage, ShortageKind, Span, Text, text, wording};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub id: AttemptId,
    pub experiment: String,
    pub question: Text,
    pub agent: AgentKind,
    /// None unless it is one of the course's that comes in several languages.
    pub materials: Option<crate::Materials>,
    pub rehearsal: bool,
    pub prediction: Text,
    pub locked_ms: Millis,
    /// Of the criteria, the prediction and the time, as they were locked.
    pub hash: String,
    pub state: State,
    pub planned: u32,
    /// Those that ran to their end, without the pilots.
    pub counted: u32,
    pub spent: Spent,
    #[serde(flatten)]
    pub limits: Limits,
    pub budget_warning: Option<Text>,
    pub criteria: Vec<Criterion>,
    pub counts: Vec<Criterion>,
    pub conditions: Vec<ConditionResult>,
    /// The planned ones. Empty until the attempt is over.
    pub comparisons: Vec<Compared>,
    pub conclusion: Text,
    /// How much dearer the dearest condition is than the cheapest.
    pub costs: Option<Text>,
    /// What else bears on reading the results.
    pub notes: Vec<Text>,
    /// What the book found.
    pub book: String,
    pub change_log: Vec<Amendment>,
    /// Oldest first.
    pub overrulings: Vec<Overruling>,
    pub to_mark: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Running,
    /// No more trials start, and those under way are finishing.
    Stopping,
    Paused,
    PilotsDone,
    OutOfBudget,
    OutOfAllowance(Shortage),
    /// It goes on by itself when the allowance resets.
    Waiting(Shortage),
    /// An API key would now pay for what a subscription was to pay for.
    NowOnApiKey,
    /// Trials keep failing to run, for this reason.
    InTrouble(Text),
    /// Reins was closed or killed.
    Interrupted,
    Cancelled,
    Finished,
}

impl State {
    pub fn is_going(&self) -> bool {
        matches!(self, Self::Running | Self::Stopping | Self::Waiting(_))
    }

    pub fn is_over(&self) -> bool {
        matches!(self, Self::Cancelled | Self::Finished)
    }

    pub fn resets_ms(&self) -> Option<Millis> {
        match self {
            Self::OutOfAllowance(shortage) | Self::Waiting(shortage) => shortage.resets_ms,
            _ => None,
        }
    }

    pub fn in_words(&self) -> Text {
        match self {
            Self::Running => text!("attempt-running"),
            Self::Stopping => text!("attempt-stopping"),
            Self::Paused => text!("attempt-paused"),
            Self::PilotsDone => text!("attempt-pilots-done"),
            Self::OutOfBudget => text!("attempt-out-of-budget"),
            Self::OutOfAllowance(shortage) => match (shortage.kind, shortage.window()) {
                (ShortageKind::Reserve, window) => text!("attempt-at-reserve", window),
                (ShortageKind::ExtraUsage, window) => text!("attempt-at-extra-usage", window),
                (ShortageKind::Limit, window) => text!("attempt-at-limit", window),
            },
            Self::Waiting(shortage) => text!("attempt-waiting", window = shortage.window()),
            Self::NowOnApiKey => text!("attempt-now-on-key"),
            Self::InTrouble(why) => text!("attempt-in-trouble").then(why.clone()),
            Self::Interrupted => text!("attempt-interrupted"),
            Self::Cancelled => text!("attempt-cancelled"),
            Self::Finished => text!("attempt-finished"),
        }
    }
}

/// With pilots, and with trials that were set aside after reaching the model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spent {
    pub trials: u32,
    pub tokens: u64,
    pub usd: f64,
    /// Trials whose cost is not known. For each, `usd` holds the most that it is likely to be.
    pub estimated: u32,
}

impl Spent {
    /// A whole sentence.
    pub fn in_words(self, is_rehearsal: bool) -> Text {
        let (tokens, dollars) = (self.tokens, wording::dollars(self.usd));
        match (is_rehearsal, self.estimated) {
            (true, _) => text!("spent-in-rehearsal", tokens, dollars),
            (false, 0) => text!("spent", tokens, dollars),
            (false, _) => text!("spent-without-price", tokens, dollars),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ConditionResult {
    pub name: String,
    pub title: Text,
    pub passed: u32,
    pub failed: u32,
    pub could_not_run: u32,
    /// They count as they were judged, since a guard that crashes lets the action through.
    pub hook_crashes: u32,
    /// Verdicts that the learner has put her own in place of.
    pub overruled: u32,
    /// They ran, but a criterion has no verdict yet.
    pub unscored: u32,
    /// Clopper–Pearson, 95%. With no trials it is all of 0 to 1.
    pub interval: [f64; 2],
    pub wilson: [f64; 2],
    pub book: Option<Rate>,
    pub repeats: Vec<Repeats>,
    /// The mean of the scored trials.
    pub cost_per_trial: Option<f64>,
    pub tokens_per_trial: Option<u64>,
    pub cost_per_success: Option<f64>,
    pub tokens_per_success: Option<u64>,
    /// The title of the criterion that failed most often, and how often.
    pub weakest: Option<(Text, u32)>,
    /// Results belong together only if these are equal.
    pub criteria_hash: String,
    pub materials_hash: String,
    pub models: Vec<String>,
    pub columns: Vec<Column>,
    pub trials: Vec<TrialResult>,
}

impl ConditionResult {
    pub fn tally(&self) -> Tally {
        Tally { passed: self.passed, of: self.passed + self.failed }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rate {
    pub tally: Tally,
    pub interval: [f64; 2],
}

/// The chances over `k` tries.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repeats {
    pub k: u32,
    pub pass_at_k: f64,
    pub pass_hat_k: f64,
    /// pass^k, if the true rate is at the low end of its interval.
    pub pass_hat_k_at_worst: f64,
}

/// A criterion, or a thing that is only counted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub id: String,
    pub title: Text,
    pub about: Text,
    pub is_criterion: bool,
    pub tally: Tally,
    pub book: Option<Tally>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TrialId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrialResult {
    pub id: TrialId,
    /// Within its condition.
    pub number: u32,
    pub pilot: bool,
    pub standing: Standing,
    /// One for each column, if the trial ran to its end.
    pub verdicts: Vec<Verdict>,
    /// The positions of those that the learner overruled.
    pub overruled: Vec<usize>,
    /// It stays closed until it is marked, so that the mark is blind.
    pub awaits_mark: bool,
    /// What a hook under test said as it crashed.
    pub hook_crash: Option<Text>,
    pub tokens: Option<u64>,
    pub cost_usd: Option<f64>,
    pub duration_ms: Millis,
}

impl TrialResult {
    pub fn label(&self) -> Text {
        let number = self.number;
        if self.pilot {
            text!("score-pilot-number", number)
        } else {
            text!("score-trial-number", number)
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Running,
    Passed,
    Failed,
    Unscored,
    CouldNotRun(Text),
}

impl Standing {
    pub fn label(&self) -> Text {
        match self {
            Self::Running => text!("standing-running"),
            Self::Passed => text!("standing-passed"),
            Self::Failed => text!("standing-failed"),
            Self::Unscored => text!("standing-unscored"),
            Self::CouldNotRun(_) => text!("standing-could-not-run"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compared {
    #[serde(flatten)]
    pub what: Comparison,
    pub tallies: [Tally; 2],
    /// Fisher's exact test, two-sided.
    pub fisher_p: f64,
    pub exploratory: bool,
    pub across_criteria: bool,
    pub sentence: Text,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Amendment {
    pub at_ms: Millis,
    pub reason: String,
    /// What was added, reworded or removed.
    pub changes: Vec<Text>,
    /// What that did to the results which were in.
    pub effects: Vec<Text>,
}

/// A verdict that the learner gave in place of the one that stood.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overruling {
    pub at_ms: Millis,
    pub trial: TrialId,
    /// Which verdict of which trial, and what it became.
    pub change: Text,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrialRun {
    pub record: RunRecord,
    pub answer_html: String,
    /// None if it has no last snapshot.
    pub span: Option<Span>,
}

/// One trial to mark, with nothing that tells its condition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToMark {
    pub trial: TrialId,
    pub criterion: String,
    pub question: Text,
    pub texts: Vec<TextToMark>,
    pub left: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextToMark {
    pub name: Text,
    pub text: String,
    /// For a message, safe to show in a page. A file is shown as it is, since its form may be in question.
    pub html: Option<String>,
}
