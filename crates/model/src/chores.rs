//! The learner's own weekly work: saved jobs, and the parts that one click adds to her folder.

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
}

impl JobRun {
    pub fn held(&self) -> usize {
        self.verdicts.iter().filter(|it| it.met == Some(true)).count()
    }

    pub fn has_failed(&self) -> bool {
        self.verdicts.iter().any(|it| it.met == Some(false))
    }

    pub fn in_brief(&self) -> Option<Text> {
        let (held, of) = (self.held(), self.criteria.len());
        (of > 0).then(|| match self.verdicts.is_empty() {
            true => text!("job-not-judged"),
            false => text!("job-criteria-held", held, of),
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
