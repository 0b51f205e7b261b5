//! A lesson's agenda, and the notes for whoever leads its meeting.

use std::collections::BTreeMap;

use reins_documents::toml_file::{Checked, each, one_of, require};
use reins_model::{Text, text};
use serde::Deserialize;

use super::Lesson;

pub(super) const FILE: &str = "leader.toml";

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AgendaItem {
    pub id: String,
    pub show: Showing,
    pub minutes: u32,
    /// Whose parts or runs are shown. With none, all.
    #[serde(default)]
    pub steps: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Showing {
    Things,
    Parts,
    Runs,
    Results,
    Discussion,
    Notes,
}

/// Its texts are Markdown, but for the titles.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LeaderNotes {
    /// By the ids of the items.
    #[serde(default)]
    pub agenda: BTreeMap<String, ItemNotes>,
    #[serde(rename = "mistake")]
    pub mistakes: Vec<Mistake>,
    pub no_difference: String,
    /// One for each of the lesson's questions for discussion.
    pub answers: Vec<String>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemNotes {
    /// The group sees this.
    pub title: String,
    pub note: String,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub belief: String,
    pub reply: String,
}

pub(super) fn usual_agenda() -> Vec<AgendaItem> {
    use Showing::*;
    let items = [(Things, 10), (Runs, 20), (Results, 15), (Discussion, 20), (Notes, 5)];
    items
        .map(|(show, minutes)| AgendaItem { id: String::new(), show, minutes, steps: Vec::new() })
        .into()
}

impl Lesson {
    pub fn notes_on(&self, item: &AgendaItem) -> Option<&ItemNotes> {
        self.leader.as_ref()?.agenda.get(&item.id)
    }

    pub fn title_of(&self, item: &AgendaItem) -> Text {
        match (self.notes_on(item), item.show) {
            (Some(notes), _) => Text::verbatim(&notes.title),
            (None, Showing::Things) => text!("agenda-things"),
            (None, Showing::Parts) => text!("agenda-parts"),
            (None, Showing::Runs) => text!("agenda-runs"),
            (None, Showing::Results) => text!("agenda-results"),
            (None, Showing::Discussion) => text!("agenda-discussion"),
            (None, Showing::Notes) => text!("agenda-notes"),
        }
    }

    pub(super) fn check_agenda(&self) -> Checked {
        each("agenda", &self.agenda, |item| {
            let minutes = text!("lesson-agenda-minutes");
            require(
                (1..=240).contains(&item.minutes),
                "minutes",
                minutes,
                text!("lesson-agenda-minutes-fix"),
            )?;
            item.steps.iter().try_for_each(|it| self.has_step(it, "steps"))
        })
    }
}

impl LeaderNotes {
    pub(super) fn check(&self, lesson: &Lesson) -> Checked {
        let ids: Vec<_> = lesson.agenda.iter().map(|item| item.id.as_str()).collect();
        for name in self.agenda.keys() {
            one_of(name, &ids, &format!("agenda/{name}"), text!("lesson-stray-prose", name))?;
        }
        let (answers, questions) = (self.answers.len(), lesson.discuss.len());
        require(
            answers == questions,
            "answers",
            text!("lesson-answers", answers, questions),
            text!("lesson-answers-fix"),
        )
    }
}
