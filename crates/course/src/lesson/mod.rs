//! One lesson. `docs/lessons.md` describes its format.

mod edition;
mod expect;
mod leader;
mod load;
mod prose;
mod swaps;
mod translation;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use reins_documents::toml_file::{Checked, TomlFile, one_of};
use reins_model::lab::Design;
use reins_model::ledger::Proposal;
use reins_model::{AgentKind, Materials, Part, QuizQuestion, Result, Task, Term, Writing, text};
use reins_rehearsal::Script;
use serde::{Deserialize, Serialize};

pub use self::expect::{Expect, line_start};
pub use self::leader::{AgendaItem, LeaderNotes, Showing};
pub(crate) use self::load::{files_of, load};
use crate::files::Files;

const FORMAT: u32 = 1;
pub(crate) const HOOK_SCRIPTS: [&str; 2] = ["hook.sh", "hook.ps1"];
pub const OWN_SCRIPT: &str = HOOK_SCRIPTS[cfg!(windows) as usize];
pub(crate) const PROPOSAL: &str = "parts/proposal.toml";

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    format: u32,
    pub number: u32,
    #[serde(default)]
    pub title: String,
    /// Its template's name, which is also its place below the learner's practice home. That is the same
    /// on all materials, since Claude Code gives one memory to folders that differ only in Korean letters.
    pub folder: String,
    /// Marks the places in a skeleton that the learner is to fill.
    #[serde(default = "usual_blank")]
    pub blank: String,
    #[serde(default)]
    pub discuss: Vec<String>,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
    #[serde(default)]
    pub bring: Vec<Bring>,
    #[serde(default, rename = "term")]
    pub terms: Vec<Term>,
    #[serde(default, rename = "question")]
    pub questions: Vec<QuizQuestion>,
    #[serde(default = "leader::usual_agenda")]
    pub agenda: Vec<AgendaItem>,
    #[serde(skip)]
    pub leader: Option<LeaderNotes>,
    #[serde(skip)]
    pub guide: String,
    /// Where its guide and diagrams are: a language's folder with its `/`, or nothing.
    #[serde(skip)]
    pub(crate) prose_folder: String,
    #[serde(skip)]
    translation: Option<translation::Translation>,
    #[serde(skip)]
    pub materials: Materials,
    /// None if this is the one.
    #[serde(skip)]
    first_edition: Option<Arc<Lesson>>,
    /// By the name of the file.
    #[serde(skip)]
    pub scripts: BTreeMap<String, Script>,
    /// Those of its experiments that have been read, by the name of the file.
    #[serde(skip)]
    pub(crate) designs: Arc<Mutex<BTreeMap<String, Design>>>,
    #[serde(skip)]
    pub(crate) files: Files,
    #[serde(skip)]
    pub(crate) course_templates: Arc<Files>,
    /// A group's, which the learner added.
    #[serde(skip)]
    pub is_own: bool,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub id: String,
    /// A step of the first release whose place it takes.
    pub formerly: Option<String>,
    #[serde(default)]
    pub minutes: u32,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub text: String,
    /// What to say when one of `expect`'s `needs` or `avoids` does not hold, by its name.
    #[serde(default)]
    pub advice: BTreeMap<String, String>,
    /// What the book saw.
    #[serde(default)]
    pub book: String,
    #[serde(default)]
    pub extra: bool,
    #[serde(default)]
    pub hint: String,
    only: Option<AgentKind>,
    pub task: Task,
    #[serde(default)]
    pub expect: Expect,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bring {
    #[serde(default)]
    pub title: String,
    pub step: String,
    pub show: Show,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Show {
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

fn is_design(path: &str) -> bool {
    path.strip_prefix("experiments/").is_some_and(|it| it.ends_with(".toml") && !it.contains('/'))
}

/// A number at the start of its file's name only sets the order.
pub(crate) fn experiment_id(name: &str) -> &str {
    name.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-')
}

fn usual_blank() -> String {
    "WRITE HERE".to_owned()
}

impl Bring {
    /// What bundles know it by.
    pub fn key(&self) -> String {
        let show = serde_json::json!(self.show);
        format!("{}-{}", self.step, show.as_str().unwrap_or_default())
    }
}

impl Step {
    pub fn own_part(&self) -> Option<&Writing> {
        self.task.own_part(self.extra)
    }
}

impl Lesson {
    /// The next step with an instruction, which is where a part is tried.
    pub fn run_after(&self, step: &Step, agent: AgentKind) -> Option<&Step> {
        let mut later = self.steps_for(agent).skip_while(|it| it.id != step.id).skip(1);
        later.find(|it| matches!(it.task, Task::Instruct { .. }))
    }

    /// The first step with the title of this one. Each agent may have a step of its own for one purpose.
    pub fn first_alike(&self, id: &str) -> Option<&Step> {
        let step = self.step(id)?;
        let is_twin =
            |it: &&Step| it.only.is_some() && step.only.is_some() && it.title == step.title;
        self.steps.iter().find(is_twin).or(Some(step))
    }

    pub fn step(&self, id: &str) -> Option<&Step> {
        self.steps.iter().find(|step| step.id == id)
    }

    /// For a `key` of its file that refers to one.
    fn has_step(&self, step: &str, key: &str) -> Checked {
        let ids: Vec<_> = self.steps.iter().map(|it| it.id.as_str()).collect();
        one_of(step, &ids, key, text!("lesson-unknown-step", step))
    }

    pub fn steps_for(&self, agent: AgentKind) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(move |step| step.only.is_none_or(|only| only == agent))
    }

    /// For the steps that must be done.
    pub fn minutes_for(&self, agent: AgentKind) -> u32 {
        self.steps_for(agent).filter(|it| !it.extra).map(|it| it.minutes).sum()
    }

    /// A file in the lesson's folder.
    pub fn text_of(&self, path: &str) -> Option<&str> {
        self.files.text(path)
    }

    /// The text of a part's skeleton or example, for this system.
    pub fn model_text(&self, writing: &Writing, path: &str) -> &str {
        let path = if writing.part == Part::Hook { &format!("{path}/{OWN_SCRIPT}") } else { path };
        self.text_of(path).unwrap_or_default()
    }

    /// The worked example for its steps on the ledger.
    pub fn proposal(&self) -> Option<Result<Proposal>> {
        Some(TomlFile { name: PROPOSAL, text: self.text_of(PROPOSAL)? }.parse(1))
    }

    /// The bundles of a made-up meeting, each with its name.
    pub fn samples(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.named_in("samples", ".reins")
    }

    /// One of its own, or else of the course.
    pub fn template(&self, name: &str) -> Option<Files> {
        self.files.below(&format!("templates/{name}")).or_else(|| self.course_templates.below(name))
    }
}
