//! A lesson as the window shows it, with the learner's progress filled in.

use serde::{Deserialize, Serialize};

use crate::ledger::Milestone;
use crate::{
    Folder, FolderId, Instrument, Mode, Part, RelativePath, Scale, SheetPlan, Text, TextRef,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonSummary {
    pub number: u32,
    pub title: String,
    pub progress: Progress,
    /// How many of the steps that must be done are, or are rehearsed; and how many there are.
    pub steps: [usize; 2],
    /// A group's, which the learner added.
    pub is_own: bool,
    pub folder: Option<FolderId>,
}

/// A group's lesson that has been read, and not yet added.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonOffer {
    pub number: u32,
    pub title: String,
    /// The title of the lesson that has this number now.
    pub replaces: Option<String>,
    pub programs: Vec<Program>,
    /// Of all its files.
    pub digest: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Program {
    pub what: Text,
    pub text: String,
}

/// Ordered, so that a lesson is as far along as its least advanced step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Open,
    Rehearsed,
    Done,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonView {
    pub number: u32,
    pub title: String,
    /// For the steps that must be done. 0 if the lesson does not say.
    pub minutes: u32,
    /// Those that this lesson or an earlier one has brought in.
    pub instruments: Vec<Instrument>,
    pub has_ledger: bool,
    /// The learner's own folder, where the lesson has steps for one and she has chosen it.
    pub project: Option<FolderId>,
    /// Those of its present folder, or else the chosen ones. None for a group's lesson.
    pub materials: Option<crate::Materials>,
    pub guide_html: String,
    pub questions: Vec<QuizQuestion>,
    pub steps: Vec<StepView>,
    pub bring: Vec<ThingToBring>,
    /// The id and the title of each.
    pub experiments: Vec<(String, String)>,
    /// None until the lesson is scaffolded.
    pub folder: Option<FolderId>,
    /// The newest first.
    pub earlier_folders: Vec<Folder>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepView {
    pub id: String,
    pub title: String,
    pub text_html: String,
    pub hint_html: String,
    /// What the book saw. Empty until the step is done, so that it gives nothing away.
    pub book: String,
    /// Why the latest try did not tick it, and what to try next.
    pub shortfall: Option<Text>,
    pub extra: bool,
    pub task: Task,
    pub progress: Progress,
    /// The learner ticked it, whatever the evidence says.
    pub ticked: bool,
    pub note: String,
    /// For a step that writes a part, once there is a folder.
    pub writing: Option<WritingView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WritingView {
    /// Of the part's file, in the folder.
    pub path: RelativePath,
    pub exists: bool,
    pub example: String,
    /// It is a hook, which must be run to be judged.
    pub needs_bench: bool,
    /// What its text still lacks, or why the agent would not heed it.
    pub lacking: Option<Text>,
}

/// What a step asks of the learner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Task {
    Install,
    SignIn,
    SelfCheck,
    Scaffold,
    Instruct {
        instruction: String,
        #[serde(default)]
        mode: Mode,
        /// It starts a new conversation, which loads the parts anew.
        #[serde(default)]
        fresh: bool,
        /// It starts the agent again, on the folder's latest conversation.
        #[serde(default)]
        resume: bool,
    },
    /// Take an entry of the ledger this far.
    Ledger {
        until: Milestone,
    },
    /// Take the learner's own project this far, in a folder of her own.
    Project {
        until: ProjectStage,
    },
    /// Is one of these installed?
    Find {
        programs: Vec<Language>,
    },
    /// Run so many trials of one condition, of this experiment or of one's own.
    Trials {
        experiment: String,
        number: u32,
    },
    Write(Writing),
    /// Adds an MCP server. `offline` is one that needs no network, and serves rehearsals too.
    Connect {
        name: String,
        command: Vec<String>,
        offline: Vec<String>,
    },
    /// Mark so many rows or changes at the checking desk.
    Mark {
        rows: usize,
        /// Files of the folder. With these the sheet is made for the learner.
        before: Option<String>,
        text: Option<String>,
        source: Option<String>,
    },
    Look {
        instrument: Instrument,
    },
    /// Write or paste something. `copy` is a text to take elsewhere first.
    Note {
        #[serde(default)]
        prompt: String,
        copy: Option<String>,
    },
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ProjectStage {
    Chosen,
    /// A job is saved in it.
    Specified,
    /// That job has several criteria.
    Judgeable,
    /// The agent would load a rules file or a skill.
    Built,
    Run,
    /// With and without, in the lab.
    Measured,
    TakenAway,
}

impl Task {
    /// The part that the learner writes, and brings to the meeting. An extra step's input is only practised on.
    pub fn own_part(&self, is_extra: bool) -> Option<&Writing> {
        let Self::Write(writing) = self else { return None };
        (writing.skeleton.is_some() && !(writing.part == Part::Input && is_extra))
            .then_some(writing)
    }
    /// The one that it needs beside it.
    pub fn instrument(&self) -> Option<Instrument> {
        match self {
            Self::Look { instrument } => Some(*instrument),
            Self::Mark { .. } => Some(Instrument::Checking),
            _ => None,
        }
    }
    /// The sheet that a step for marking names.
    pub fn sheet(&self) -> Option<SheetPlan> {
        let Self::Mark { before, text, source, .. } = self.clone() else { return None };
        let scale = if before.is_some() { Scale::Edits } else { Scale::Evidence };
        let [before, text, source] =
            [before, text, source].map(|it| it.map(|path| TextRef::File(path.into())));
        Some(SheetPlan { before, text: text?, source, scale })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    Python,
    R,
}

impl Language {
    pub fn label(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::R => "R",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ThingToBring {
    pub key: String,
    pub title: String,
    pub progress: Progress,
    /// Its step is.
    pub extra: bool,
}

/// A part for the learner to write. Its paths start from the lesson's folder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Writing {
    pub part: Part,
    #[serde(default)]
    pub name: String,
    pub event: Option<String>,
    pub matcher: Option<String>,
    pub skeleton: Option<String>,
    pub example: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Term {
    pub word: String,
    #[serde(default)]
    pub also: Vec<String>,
    pub meaning: String,
}

impl Term {
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        [&self.word].into_iter().chain(&self.also).map(String::as_str)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuizQuestion {
    pub ask: String,
    pub choices: Vec<QuizChoice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuizChoice {
    pub text: String,
    pub why: String,
    #[serde(default)]
    pub right: bool,
}
