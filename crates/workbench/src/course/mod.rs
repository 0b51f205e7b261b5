//! The course, embedded as data, and a group's own lessons. `docs/lessons.md` describes the format.

mod bringing;
mod checking;
mod files;
mod finding;
mod guide;
mod loading;
mod own;
mod programs;
mod progress;
mod scaffold;
mod source;
mod writing;

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};

use include_dir::{Dir, File};
use reins_model::lab::Design;
use reins_model::ledger::Proposal;
use reins_model::{AgentKind, Code, Problem, QuizQuestion, Result, Task, Term};
use reins_rehearsal::Script;
use serde::{Deserialize, Serialize};

pub use self::checking::CourseReport;
pub(crate) use self::guide::glossary;
use self::loading::load;
pub(crate) use self::own::{FIRST_OWN, OwnLessons};
pub(crate) use self::progress::SummaryKey;
pub(crate) use self::source::read_course_from;
pub(crate) use self::writing::OWN_SCRIPT;
use crate::toml_file::TomlFile;
use crate::workbench::Workbench;

const PROPOSAL: &str = "parts/proposal.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    format: u32,
    pub number: u32,
    pub title: String,
    /// Its template's name, which is also its place below the learner's practice home.
    folder: String,
    #[serde(default)]
    pub discuss: Vec<String>,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
    #[serde(default)]
    pub bring: Vec<Bring>,
    #[serde(default, rename = "term")]
    terms: Vec<Term>,
    #[serde(default, rename = "question")]
    questions: Vec<QuizQuestion>,
    #[serde(skip)]
    guide: String,
    /// By the name of the file.
    #[serde(skip)]
    pub scripts: BTreeMap<String, Script>,
    #[serde(skip)]
    pub experiments: Option<&'static Dir<'static>>,
    /// Those of its experiments that have been read, by the name of the file.
    #[serde(skip)]
    pub designs: Mutex<BTreeMap<String, Design>>,
    #[serde(skip)]
    dir: Option<&'static Dir<'static>>,
    #[serde(skip)]
    shared_templates: Option<&'static Dir<'static>>,
    #[serde(skip)]
    guide_html: OnceLock<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    pub id: String,
    pub title: String,
    text: String,
    /// What the book saw, for the meeting.
    #[serde(default)]
    pub book: String,
    #[serde(default)]
    extra: bool,
    #[serde(default)]
    hint: String,
    only: Option<AgentKind>,
    pub task: Task,
    #[serde(default)]
    expect: Expect,
    #[serde(skip)]
    text_and_hint_html: OnceLock<[String; 2]>,
}

/// What a run must show to count for a step, or a part must have.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Expect {
    finished: Option<bool>,
    denied: Option<bool>,
    changes: Option<bool>,
    adds: Vec<String>,
    rules: Option<bool>,
    skill: Option<String>,
    no_skill: Option<bool>,
    mcp: Option<String>,
    blocked: Option<bool>,
    sent_back: Option<bool>,
    remembers: Option<bool>,
    subagents: Vec<String>,
    no_subagent: Option<bool>,
    says: Vec<String>,

    has: Vec<String>,
    lacks: Vec<String>,
    lines: usize,
    /// Each command for a Unix shell, and for PowerShell.
    blocks: Vec<[String; 2]>,
    lets_through: Vec<[String; 2]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bring {
    pub title: String,
    pub step: String,
    show: Show,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Show {
    Answer,
    Requests,
    Changes,
    Skills,
    Marks,
    Note,
    Cost,
    Checklist,
    Trials,
}

impl Bring {
    /// What bundles know it by.
    pub fn key(&self) -> String {
        let show = serde_json::json!(self.show);
        format!("{}-{}", self.step, show.as_str().unwrap_or_default())
    }
}

impl Workbench {
    /// The course, and then the group's own.
    pub(crate) fn lessons(&self) -> Vec<&'static Lesson> {
        source::course().lessons.iter().chain(self.own_lessons().lessons.clone()).collect()
    }

    pub(crate) fn lesson(&self, number: u32) -> Result<&'static Lesson> {
        let all = self.lessons();
        all.iter().copied().find(|lesson| lesson.number == number).ok_or_else(|| {
            let numbers: Vec<_> = all.iter().map(|lesson| lesson.number.to_string()).collect();
            let way_out = format!("Choose one of these: {}.", numbers.join(", "));
            Problem::new(Code::NotFound, format!("There is no Lesson {number}."), way_out)
        })
    }
}

/// One of the course's.
pub(crate) fn template(name: &str) -> Option<&'static Dir<'static>> {
    source::course().templates.get_dir(name)
}

impl Lesson {
    pub fn step(&self, id: &str) -> Option<&Step> {
        self.steps.iter().find(|step| step.id == id)
    }

    fn steps_for(&self, agent: AgentKind) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(move |step| step.only.is_none_or(|only| only == agent))
    }

    /// A file in the lesson's folder.
    pub fn text_of(&self, path: &str) -> Option<&'static str> {
        self.dir?.get_file(self.dir?.path().join(path))?.contents_utf8()
    }

    /// The worked example for its steps on the ledger.
    pub fn proposal(&self) -> Option<Result<Proposal>> {
        Some(TomlFile { name: PROPOSAL, text: self.text_of(PROPOSAL)? }.parse(1))
    }

    /// The bundles of a made-up meeting.
    pub fn samples(&self) -> impl Iterator<Item = &'static File<'static>> + use<> {
        let samples = self.dir.and_then(|dir| dir.get_dir(dir.path().join("samples")));
        let files = samples.into_iter().flat_map(Dir::files);
        files.filter(|file| file.path().extension().is_some_and(|it| it == "reins"))
    }

    /// One of its own, or else of the course.
    pub fn template(&self, name: &str) -> Option<&'static Dir<'static>> {
        let own = self.dir.and_then(|dir| dir.get_dir(dir.path().join("templates").join(name)));
        own.or(self.shared_templates?.get_dir(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_course_has_lessons_0_to_10() {
        assert!(source::course().lessons.iter().map(|it| it.number).eq(0..=10));
    }
}
