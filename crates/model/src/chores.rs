//! The learner's own weekly work: saved jobs, and the parts that one click adds to her folder.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::lab::{Criterion, Verdict};
use crate::{AgentKind, Diff, FolderId, Mode, Part, RelativePath, Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct JobId(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub title: String,
    pub instruction: String,
    pub mode: Mode,
    pub criteria: Vec<Criterion>,
}

/// A job as it was when it ran.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JobRun {
    pub id: JobId,
    pub title: String,
    pub criteria: Vec<Criterion>,
    /// One for each criterion, once the run has been judged.
    pub verdicts: Vec<Verdict>,
    /// The positions of those that the learner gave.
    pub marked: BTreeSet<usize>,
}

impl JobRun {
    /// What the learner is asked, or was, about the criterion at this position.
    pub fn question(&self, position: usize) -> Option<Text> {
        let is_hers = self.verdicts.get(position)?.met.is_none() || self.marked.contains(&position);
        Some(self.criteria.get(position)?.check.question().filter(|_| is_hers)?.0)
    }

    /// None if that is not hers to mark.
    pub fn with_mark(mut self, position: usize, met: bool) -> Option<Self> {
        self.question(position)?;
        self.verdicts[position].met = Some(met);
        self.marked.insert(position);
        Some(self)
    }

    pub fn to_mark(&self) -> usize {
        (0..self.verdicts.len())
            .filter(|at| !self.marked.contains(at) && self.question(*at).is_some())
            .count()
    }
    pub fn held(&self) -> usize {
        self.verdicts.iter().filter(|it| it.met == Some(true)).count()
    }

    pub fn has_failed(&self) -> bool {
        self.verdicts.iter().any(|it| it.met == Some(false))
    }

    pub fn in_brief(&self) -> Option<Text> {
        let (held, of) = (self.held(), self.criteria.len());
        (of > 0).then(|| match self.to_mark() {
            _ if self.verdicts.is_empty() => text!("job-not-judged"),
            0 => text!("job-criteria-held", held, of),
            count => text!("job-criteria-to-mark", held, of, count),
        })
    }
}

/// Something to add to a folder's harness.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Addition {
    /// They go below those that are there.
    Rules(String),
    /// Deny rules and a guard against deleting. False takes them away.
    Protection(bool),
    Skill(SkillDraft),
    Part(LessonPart),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SkillDraft {
    pub name: String,
    pub description: String,
    pub steps: String,
}

/// One that the learner wrote in a lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonPart {
    pub lesson: u32,
    pub step: String,
    pub folder: FolderId,
    /// The one that it was written for.
    pub agent: AgentKind,
    pub part: Part,
    pub name: String,
}

/// What an addition would write: each file, and how it would change.
pub type Rewrites = Vec<(RelativePath, Diff)>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Additions {
    pub is_protected: bool,
    pub parts: Vec<LessonPart>,
}
