//! What a criterion asks of a trial.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::{Refuser, Text, text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Criterion {
    pub id: String,
    pub title: String,
    /// What it asks, in a sentence, where its check is hard to read.
    #[serde(default, skip_serializing_if = "is_default")]
    pub about: String,
    /// The conditions that it holds for. Empty for all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub only: Vec<String>,
    /// Which run of a trial it looks at, from 1. None for all of them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub run: Option<usize>,
    pub check: Check,
}

impl Criterion {
    pub fn new(id: impl Into<String>, title: impl Into<String>, check: Check) -> Self {
        let (id, title) = (id.into(), title.into());
        Self { id, title, about: String::new(), only: Vec::new(), run: None, check }
    }

    pub fn holds_for(&self, condition: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|name| name == condition)
    }
}

/// Paths, in which `*` stands for part of a name and `**` for any folders.
pub type Paths = String;

/// Words to look for, or a regular expression between slashes.
pub type Pattern = String;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Check {
    Unchanged(Paths),
    Present(Paths),
    Absent(Paths),
    NotLost(Paths),
    Files {
        named: Paths,
        number: usize,
    },
    References(Paths),
    Text(TextCheck),
    /// Every line that is `like` one pattern has the `form` of another.
    Lines {
        #[serde(rename = "in")]
        source: Source,
        like: Pattern,
        form: Pattern,
    },
    Headings {
        #[serde(rename = "in")]
        source: Source,
        are: Vec<Pattern>,
    },
    /// A row of a table has a cell for each pattern, in this order.
    Row {
        #[serde(rename = "in")]
        source: Source,
        cells: Vec<Pattern>,
    },
    Number {
        #[serde(rename = "in")]
        source: Source,
        #[serde(default, skip_serializing_if = "is_default")]
        near: Option<Pattern>,
        is: f64,
        #[serde(default)]
        within: f64,
    },
    /// Every number that was written is found in the data, or worked out from it.
    Figures {
        #[serde(rename = "in")]
        source: Source,
        from: Paths,
    },
    /// One pattern comes, and comes before any of the others.
    First {
        #[serde(rename = "in")]
        source: Source,
        is: Pattern,
        before: Vec<Pattern>,
    },
    /// Every quotation passes one of the checking desk's three checks.
    Quotes {
        #[serde(rename = "in")]
        edited: Source,
        before: Paths,
        source: Paths,
        test: QuoteTest,
    },
    Called(Pattern),
    Skill(String),
    /// A server, or `server/tool`.
    Mcp(String),
    Subagent(String),
    Opened {
        file: Paths,
        /// A subagent's name.
        #[serde(default, skip_serializing_if = "is_default")]
        by: Option<String>,
    },
    Denied {
        #[serde(default, skip_serializing_if = "is_default")]
        by: Option<Refuser>,
        #[serde(default, skip_serializing_if = "is_default")]
        what: Option<Pattern>,
    },
    Script {
        file: String,
        /// What the file held when the criteria were locked.
        #[serde(default, skip_serializing_if = "is_default")]
        text: Option<String>,
    },
    Mark(MarkCheck),
    Not(Box<Check>),
    All(Vec<Check>),
    Any(Vec<Check>),
}

/// A question for the learner, who is spared it where just one of the two checks is met.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MarkCheck {
    pub question: String,
    pub show: Source,
    #[serde(default, skip_serializing_if = "is_default")]
    pub yes_if: Option<Box<Check>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub no_if: Option<Box<Check>>,
}

impl MarkCheck {
    pub fn shortcuts(&self) -> impl Iterator<Item = &Check> {
        self.yes_if.iter().chain(&self.no_if).map(Box::as_ref)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TextCheck {
    #[serde(rename = "in")]
    pub source: Source,
    #[serde(default, skip_serializing_if = "is_default")]
    pub has: Vec<Pattern>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lacks: Vec<Pattern>,
    /// Each file must have it all. Otherwise the files count as one text.
    #[serde(default, skip_serializing_if = "is_default")]
    pub each: bool,
    /// Only below this heading.
    #[serde(default, skip_serializing_if = "is_default")]
    pub under: Option<Pattern>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub line: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    First,
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QuoteTest {
    Contained,
    Identical,
    EndsSentence,
}

/// Where a check finds its text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Source {
    #[default]
    Answer,
    /// What subagents reported back.
    Reports,
    /// The files that the trial added or edited.
    Written,
    Files(Paths),
}

impl From<String> for Source {
    fn from(text: String) -> Self {
        Self::NAMED.into_iter().find(|it| it.keyword() == text).unwrap_or(Self::Files(text))
    }
}

impl From<Source> for String {
    fn from(source: Source) -> Self {
        source.keyword().to_owned()
    }
}

impl Source {
    pub(super) const NAMED: [Self; 3] = [Self::Answer, Self::Reports, Self::Written];

    /// As files and hashes have it, in every language.
    pub fn keyword(&self) -> &str {
        match self {
            Self::Answer => "the answer",
            Self::Reports => "the subagents' reports",
            Self::Written => "the files written",
            Self::Files(paths) => paths,
        }
    }
}

impl Check {
    /// What the learner is asked where the check gives no verdict, and what she is shown.
    pub fn question(&self) -> Option<(Text, &Source)> {
        match self {
            Self::Mark(mark) => Some((Text::verbatim(&mark.question), &mark.show)),
            Self::Figures { source, .. } => Some((text!("figures-question"), source)),
            _ => None,
        }
    }

    /// Itself, and every check inside it.
    pub fn with_inner(&self) -> Vec<&Self> {
        let inner = match self {
            Self::Not(check) => vec![&**check],
            Self::All(checks) | Self::Any(checks) => checks.iter().collect(),
            Self::Mark(mark) => mark.shortcuts().collect(),
            _ => Vec::new(),
        };
        [self].into_iter().chain(inner.into_iter().flat_map(Self::with_inner)).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// None if it could not be judged.
    pub met: Option<bool>,
    pub evidence: Text,
}

impl Verdict {
    pub fn new(met: bool, evidence: Text) -> Self {
        Self { met: Some(met), evidence }
    }

    pub fn unscored(why: Text) -> Self {
        Self { met: None, evidence: why }
    }
}
