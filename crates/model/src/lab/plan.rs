//! Before an attempt at an experiment starts: what the learner chooses, and what they are told.

use serde::{Deserialize, Serialize};

use super::{Criterion, Design, Effort};
use crate::{
    AgentKind, EntryId, Forecast, Joint, Millis, Part, Payment, Problem, SnapshotId, Text, ToText,
    text, wording,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// An experiment's id, or the path of its file.
    pub experiment: String,
    pub agent: AgentKind,
    pub rehearsal: bool,
    pub size: Size,
    /// Names the conditions to run, in place of those that the size chooses.
    pub conditions: Vec<String>,
    /// Of each condition, in place of the number that the size gives.
    pub trials: Option<u32>,
    /// One trial of each condition comes first, and is not counted.
    pub pilot: bool,
    #[serde(flatten)]
    pub limits: Limits,
    /// How many trials run at once. None for the usual number.
    pub at_once: Option<u32>,
    pub prediction: String,
    pub accepted: Vec<Risk>,
    #[serde(default)]
    pub fixed: Option<Fixed>,
    /// With the criteria as the learner last changed them, in place of the file's.
    #[serde(default)]
    pub as_amended: bool,
    /// None for those that the learner has chosen.
    pub materials: Option<crate::Materials>,
}

/// What an assignment puts in place of the experiment's own criteria and the learner's model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fixed {
    pub model: String,
    pub criteria: Vec<Criterion>,
    pub counts: Vec<Criterion>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Size {
    /// The key contrast, with a few trials.
    #[default]
    Small,
    /// Every condition, with as many trials as the book had.
    Full,
}

/// Where trials pause. What is left out is as usual.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    pub budget: Option<Budget>,
    /// How full any window of a subscription may get, in percent.
    pub budget_allowance: Option<u32>,
}

impl Limits {
    /// It leaves a fifth for the learner's other work.
    pub const USUAL_CEILING: u32 = 80;

    pub fn ceiling(self) -> u32 {
        self.budget_allowance.unwrap_or(Self::USUAL_CEILING)
    }

    pub fn or(self, earlier: Self) -> Self {
        Self {
            budget: self.budget.or(earlier.budget),
            budget_allowance: self.budget_allowance.or(earlier.budget_allowance),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Budget {
    Trials(u32),
    Tokens(u64),
    Usd(f64),
}

impl Budget {
    /// For real trials that were given none: twice what is expected. Tokens, since not every model has a price.
    pub fn usual(spent_tokens: u64, expected_tokens: u64) -> Self {
        let tokens = spent_tokens.saturating_add(expected_tokens.saturating_mul(2));
        Self::Tokens(tokens.max(1).div_ceil(1000).saturating_mul(1000))
    }
}

impl ToText for Budget {
    fn to_text(&self) -> Text {
        match *self {
            Self::Trials(count) => text!("count-trials", count),
            Self::Tokens(count) => text!("count-tokens", count),
            Self::Usd(usd) => wording::dollars(usd),
        }
    }
}

/// Something that needs a yes of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Risk {
    NoSandbox,
    PersonalRules,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    pub materials: Option<crate::Materials>,
    pub agent: AgentKind,
    pub conditions: Vec<PlannedCondition>,
    /// With the pilots.
    pub trials: u32,
    pub total: Effort,
    /// None in a rehearsal.
    pub payment: Option<Payment>,
    /// For each of a subscription's windows.
    pub forecasts: Vec<Forecast>,
    /// How full they may get, in percent.
    pub ceiling: u32,
    /// Where the estimate comes from.
    pub basis: Text,
    /// What this many trials can and cannot show.
    pub reach: Text,
    /// What applies if no budget is given. None in a rehearsal.
    pub usual_budget: Option<Budget>,
    pub budget_warning: Option<Text>,
    /// The hooks, servers and scripts that would run.
    pub programs: Vec<Text>,
    pub risks: Vec<(Risk, Text)>,
}

impl Outlook {
    /// A subscriber is billed no dollars, so she is told of her allowance instead.
    pub fn in_words(&self) -> Text {
        let Effort { tokens, usd, seconds } = self.total;
        // An estimate is good for two digits at most.
        let step = 10_u64.pow(tokens.checked_ilog10().unwrap_or(0).saturating_sub(1));
        let tokens = tokens.saturating_add(step / 2) / step * step;
        let (trials, minutes) =
            (text!("count-trials", count = self.trials), (seconds / 60.0).ceil());
        if !self.is_by_plan() {
            let dollars = text!("dollars", amount = Text::decimal(usd, 2));
            return text!("outlook-total", trials, tokens, dollars, minutes);
        }
        let forecasts = Text::list(Joint::Sentences, self.forecasts.iter().map(Forecast::in_words));
        forecasts.then(text!("outlook-total-on-plan", trials, tokens, minutes))
    }

    /// Where a subscriber's trials will pause.
    pub fn reserve_in_words(&self) -> Option<Text> {
        let is_measured = self.forecasts.iter().any(|it| it.percent > Some(0.0));
        let unmeasured = (!is_measured).then(|| text!("forecast-unknown"));
        let pause = text!("forecast-pauses-at", percent = self.ceiling);
        self.is_by_plan().then(|| Text::default().then(unmeasured).then(pause))
    }

    pub fn allowance_warning(&self) -> Option<Text> {
        let short = self.forecasts.iter().rfind(|it| it.passes(self.ceiling))?;
        Some(text!("forecast-short", window = short.window.window()))
    }

    pub fn is_by_plan(&self) -> bool {
        self.payment.as_ref().is_some_and(Payment::is_by_plan)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlannedCondition {
    pub name: String,
    pub title: Text,
    pub about: Text,
    /// Zero if it is left out.
    pub trials: u32,
    /// Why it cannot be run with this agent, or in rehearsal.
    pub unavailable: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExperimentSummary {
    pub id: String,
    /// None for the learner's own.
    pub lesson: Option<u32>,
    pub title: String,
    pub conditions: Vec<String>,
    /// None for one of the course.
    pub file: Option<String>,
    /// What is wrong with its file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<Problem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExperimentView {
    pub id: String,
    pub design: Design,
    /// None unless it is one of the course's that comes in several languages.
    pub materials: Option<crate::Materials>,
    pub about_html: String,
    /// The criteria and the counts as the learner last changed them, unless the file's are newer.
    pub amended: Option<[Vec<Criterion>; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AttemptId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AttemptSummary {
    pub id: AttemptId,
    pub locked_ms: Millis,
    pub agent: AgentKind,
    pub rehearsal: bool,
}

/// What a folder offers to an experiment that is built from it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ingredients {
    pub path: String,
    pub parts: Vec<(Part, String)>,
    /// Newest first.
    pub runs: Vec<PastRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastRun {
    pub id: EntryId,
    pub number: u32,
    pub instruction: String,
    pub before: SnapshotId,
    /// None for a rehearsal, or if its tokens are not known.
    pub effort: Option<Effort>,
}
