//! The things to bring, as the learner's runs and notes give them.

use reins_course::{Bring, Lesson, Show, Step};
use reins_model::{
    AgentKind, Checklist, Checkup, EntryId, Joint, Progress, Result, RunRecord, Text, ThingToBring,
    text, wording,
};
use reins_records::AGENT_SETTING;

use super::Lessons;
use super::evidence::Evidence;
use crate::experiments::Lab;
use crate::instruments::Instruments;

/// A text, or else a list.
#[derive(Default)]
pub(crate) struct Gathered {
    pub key: String,
    pub title: String,
    pub text: Text,
    /// Each with its label.
    pub items: Vec<(Text, Text)>,
    pub rehearsal: bool,
    pub run: Option<EntryId>,
    /// Its run or its trials were outside any lesson, so it tells of the learner's own files.
    pub is_own_work: bool,
}

impl Lessons<'_> {
    /// The things that are there, and the notes that are not among them.
    pub(crate) fn things_and_notes(
        &self,
        lesson: &Lesson,
    ) -> Result<(Vec<Gathered>, Vec<Gathered>)> {
        let checkup = Checkup::default();
        let evidence = self.evidence(lesson, &checkup, self.agent_of(lesson)?)?;
        let things =
            lesson.bring.iter().filter_map(|it| evidence.gather(it, lesson.step(&it.step)?));
        let others =
            lesson.steps.iter().filter(|step| lesson.bring.iter().all(|it| it.step != step.id));
        let notes = others.filter_map(|step| {
            let bring =
                Bring { title: step.title.clone(), step: step.id.clone(), show: Show::Note };
            Some(Gathered { key: step.id.clone(), ..evidence.gather(&bring, step)? })
        });
        Ok((things.collect(), notes.collect()))
    }

    /// The one that the learner chose, or else the one that they took the lesson's steps with.
    pub(super) fn agent_of(&self, lesson: &Lesson) -> Result<AgentKind> {
        let records = self.host.records()?;
        let steps = records.steps(lesson.number)?;
        let was_used = |agent: &AgentKind| {
            steps.values().any(|it| it.passed_as.as_deref() == Some(agent.name()))
        };
        let folder = records.folders()?.into_iter().rfind(|it| it.lesson == Some(lesson.number));
        let entries = folder.map(|it| records.entries(it.id)).transpose()?.unwrap_or_default();
        let latest = entries.iter().rev().find_map(|it| Some(it.run()?.agent));
        let used = AgentKind::ALL.into_iter().find(was_used);
        Ok(records.setting(AGENT_SETTING)?.or(latest).or(used).unwrap_or_default())
    }
}

impl Evidence<'_> {
    fn gather(&self, bring: &Bring, step: &Step) -> Option<Gathered> {
        let (run, attempt) = (self.best_run(step), self.best_attempt(step));
        let written = |text: Text| (text, Vec::new());
        let quoted =
            |words: &str| (!words.trim().is_empty()).then(|| written(Text::verbatim(words)));
        let listed = |items| (Text::default(), items);
        let (text, items) = match bring.show {
            Show::Note => quoted(&self.row(step).note)?,
            Show::Answer => quoted(&run?.answer)?,
            Show::Requests => listed(
                run?.tool_calls
                    .iter()
                    .map(|it| (it.result.label(), Text::verbatim(&it.summary)))
                    .collect(),
            ),
            Show::Changes => {
                listed(run?.changed.changes.iter().map(|it| (it.label(), it.place())).collect())
            }
            Show::Marks => {
                let marks = self.best_sheet(step)?;
                written(Text::list(
                    Joint::Lines,
                    [marks.counts_in_words(), marks.precision_in_words()?],
                ))
            }
            Show::Cost => written(cost_in_words(run?)),
            Show::Checklist => {
                let folder = self.folder().filter(|_| self.has_looked(step))?;
                listed(checklist_in_short(
                    Instruments::new(self.host, self.agent).checklist(&folder.path).ok()?,
                ))
            }
            Show::Trials => {
                let sheet = Lab::new(self.host, &self.host.environment).sheet(attempt?.id).ok()?;
                let conditions = sheet.conditions();
                let tallies = conditions
                    .iter()
                    .map(|it| text!("labelled", label = it.title, value = it.tally()));
                listed(tallies.map(|it| (text!("bring-succeeded"), it)).collect())
            }
            Show::Skills if run?.skills.is_empty() => written(text!("bring-no-skill")),
            Show::Skills => listed(
                run?.skills
                    .iter()
                    .map(|it| (text!("bring-skill-called"), Text::verbatim(it)))
                    .collect(),
            ),
        };
        let rehearsal =
            run.is_some_and(|it| it.rehearsal) || attempt.is_some_and(|it| it.rehearsal);
        let is_own_work = run.is_some_and(|it| it.lesson.is_none())
            || attempt.is_some_and(|it| it.lesson.is_none());
        let run = self.entry_of(run).map(|entry| entry.id);
        Some(Gathered {
            key: bring.key(),
            title: bring.title.clone(),
            text,
            items,
            rehearsal,
            run,
            is_own_work,
        })
    }

    pub(super) fn things_to_bring(&self, lesson: &Lesson) -> Vec<ThingToBring> {
        let thing = |bring: &Bring| {
            let step = lesson.steps_for(self.agent).find(|step| step.id == bring.step)?;
            let progress = match self.gather(bring, step) {
                None => Progress::Open,
                Some(it) if it.rehearsal => Progress::Rehearsed,
                Some(_) => Progress::Done,
            };
            Some(ThingToBring {
                key: bring.key(),
                title: bring.title.clone(),
                progress,
                extra: step.extra,
            })
        };
        lesson.bring.iter().filter_map(thing).collect()
    }
}

fn cost_in_words(run: &RunRecord) -> Text {
    let tokens = run
        .tokens
        .map_or(text!("bring-unknown-tokens"), |it| text!("count-tokens", count = it.total()));
    let duration = wording::duration(run.duration_ms);
    match run.cost_usd.map(wording::dollars) {
        Some(cost) => text!("bring-cost", tokens, cost, duration),
        None => text!("bring-unknown-cost", tokens, duration),
    }
}

/// Without the settings themselves, which are the learner's own business.
fn checklist_in_short(checklist: Checklist) -> Vec<(Text, Text)> {
    let dangers = checklist.dangers.map(|it| {
        (
            if it.ways.is_empty() {
                text!("bring-danger-not-open")
            } else {
                text!("bring-danger-open")
            },
            it.title,
        )
    });
    let topics = checklist.topics.into_iter().filter(|it| !it.settings.is_empty()).map(|topic| {
        let is_of_concern = topic.settings.iter().any(|it| it.concern.is_some());
        let label = if is_of_concern {
            text!("bring-settings-of-concern")
        } else {
            text!("bring-settings-set")
        };
        (label, text!("bring-settings", topic = topic.title, count = topic.settings.len()))
    });
    dangers.into_iter().chain(topics).collect()
}
