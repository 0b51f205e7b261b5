//! A lesson's words, where they are kept apart from its logic.

use std::collections::BTreeMap;

use reins_documents::toml_file::{Checked, Fault, TomlFile};
use reins_model::{QuizQuestion, Result, Task, Term, text};
use serde::Deserialize;

use super::leader::{self, LeaderNotes};
use super::{FORMAT, Lesson};

/// That of the original.
pub(super) const FOLDER: &str = "en/";
pub(super) const FILE: &str = "text.toml";
pub(super) const GUIDE: &str = "guide.md";
/// For each file of a translation, the hash of what it was made from.
pub(super) const SOURCES: &str = "translated-from.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Prose {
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

impl Lesson {
    /// Those that are in `folder` take the place of its own. Returns the places of the words that stay.
    pub(super) fn take_words_from(&mut self, folder: &str) -> Result<Vec<String>> {
        let (files, mut kept) = (self.files.clone(), Vec::new());
        let [text, guide, notes] =
            [FILE, GUIDE, leader::FILE].map(|name| format!("{folder}{name}"));
        if let Some(file) = files.text(&text).map(|it| TomlFile { name: &text, text: it }) {
            file.parse::<Prose>(FORMAT)?
                .fill_in(self, &mut kept)
                .map_err(|fault| file.locate(fault))?;
        }
        match files.text(&guide) {
            Some(text) => (self.guide, self.prose_folder) = (text.to_owned(), folder.to_owned()),
            None => kept.push(GUIDE.to_owned()),
        }
        kept.extend(
            self.diagrams()
                .filter(|it| files.text(&format!("{folder}{it}")).is_none())
                .map(str::to_owned),
        );
        match files.text(&notes).map(|text| TomlFile { name: &notes, text }) {
            Some(file) => {
                let notes: LeaderNotes = file.parse(FORMAT)?;
                notes.check(self).map_err(|fault| file.locate(fault))?;
                let earlier = self.leader.iter().flat_map(|it| it.agenda.keys());
                kept.extend(
                    earlier
                        .filter(|id| !notes.agenda.contains_key(*id))
                        .map(|id| format!("{}: agenda.{id}", leader::FILE)),
                );
                self.leader = Some(notes);
            }
            None => kept.extend(self.leader.as_ref().map(|_| leader::FILE.to_owned())),
        }
        Ok(kept)
    }
}

impl Prose {
    /// Fails on words that belong to nothing.
    fn fill_in(mut self, lesson: &mut Lesson, kept: &mut Vec<String>) -> Checked {
        let counts = [
            ("discuss", lesson.discuss.len(), self.discuss.len()),
            ("term", lesson.terms.len(), self.terms.len()),
            ("question", lesson.questions.len(), self.questions.len()),
        ];
        kept.extend(
            counts
                .iter()
                .filter(|(_, old, new)| new < old)
                .map(|(key, ..)| format!("{FILE}: {key}")),
        );
        take_list(&mut lesson.discuss, self.discuss);
        take_list(&mut lesson.terms, self.terms);
        take_list(&mut lesson.questions, self.questions);

        let mut take = |old: &mut String, new: String, place: String| match new.is_empty() {
            true => kept.extend((!old.is_empty()).then(|| format!("{FILE}: {place}"))),
            false => *old = new,
        };
        take(&mut lesson.title, self.title, "title".to_owned());
        for step in &mut lesson.steps {
            let StepProse { title, text, hint, book, prompt, mut advice } =
                self.steps.remove(&step.id).unwrap_or_default();
            let mut pieces = vec![
                ("title", &mut step.title, title),
                ("text", &mut step.text, text),
                ("hint", &mut step.hint, hint),
                ("book", &mut step.book, book),
            ];
            if let Task::Note { prompt: old, .. } = &mut step.task {
                pieces.push(("prompt", old, prompt));
            }
            pieces.extend(
                step.advice
                    .iter_mut()
                    .map(|(name, old)| ("advice", old, advice.remove(name).unwrap_or_default())),
            );
            pieces
                .into_iter()
                .for_each(|(key, old, new)| take(old, new, format!("step.{}.{key}", step.id)));
            step.advice.extend(advice);
        }
        for bring in &mut lesson.bring {
            let key = bring.key();
            take(
                &mut bring.title,
                self.bring.remove(&key).unwrap_or_default(),
                format!("bring.{key}"),
            );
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

fn take_list<T>(old: &mut Vec<T>, new: Vec<T>) {
    if new.len() >= old.len() {
        *old = new;
    }
}
