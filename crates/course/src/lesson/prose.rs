//! A lesson's words, where they are kept apart from its logic.

use std::collections::BTreeMap;

use reins_documents::toml_file::{Checked, Fault};
use reins_model::{QuizQuestion, Task, Term, text};
use serde::Deserialize;

use super::Lesson;

pub(super) const FOLDER: &str = "en/";
pub(super) const FILE: &str = "en/text.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Prose {
    title: String,
    #[serde(default)]
    discuss: Vec<String>,
    /// By their ids.
    #[serde(default, rename = "step")]
    steps: BTreeMap<String, StepProse>,
    /// The title of each, by its key.
    #[serde(default)]
    bring: BTreeMap<String, String>,
    #[serde(default, rename = "term")]
    terms: Vec<Term>,
    #[serde(default, rename = "question")]
    questions: Vec<QuizQuestion>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StepProse {
    title: String,
    text: String,
    hint: String,
    book: String,
    /// Above a note's box.
    prompt: String,
    advice: BTreeMap<String, String>,
}

impl Prose {
    /// Fails on words that belong to nothing.
    pub fn fill_in(mut self, lesson: &mut Lesson) -> Checked {
        (lesson.title, lesson.discuss, lesson.terms, lesson.questions) =
            (self.title, self.discuss, self.terms, self.questions);
        for step in &mut lesson.steps {
            let StepProse { title, text, hint, book, prompt, advice } =
                self.steps.remove(&step.id).unwrap_or_default();
            (step.title, step.text, step.hint, step.book, step.advice) =
                (title, text, hint, book, advice);
            if let Task::Note { prompt: own, .. } = &mut step.task {
                *own = prompt;
            }
        }
        for bring in &mut lesson.bring {
            bring.title = self.bring.remove(&bring.key()).unwrap_or_default();
        }
        let mut strays = self
            .steps
            .keys()
            .map(|it| ("step", it))
            .chain(self.bring.keys().map(|it| ("bring", it)));
        strays.next().map_or(Ok(()), |(table, name)| {
            Err(Fault {
                at: format!("{table}/{name}"),
                what: text!("lesson-stray-prose", name),
                fix: text!("lesson-stray-prose-fix"),
            })
        })
    }
}
