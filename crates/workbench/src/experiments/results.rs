//! An attempt as it is shown: its score sheet, its statistics and what they allow.

use std::collections::BTreeSet;

use reins_documents::markdown;
use reins_judge::{hash, sentences, summary};
use reins_model::lab::{
    Attempt, AttemptId, Compared, Comparison, ConditionResult, Criterion, Risk, Standing, State,
    TrialId, TrialResult, TrialRun, Verdict,
};
use reins_model::{Code, Joint, Problem, Result, Text, text};
use reins_records::{AttemptRow, OverrulingRow, RunRow, TrialRow, Verdicts};

use super::Lab;
use super::schedule::BudgetGuard;
use super::titles::title_of;

/// All that is stored of an attempt, but for its runs.
pub(crate) struct Sheet {
    pub attempt: AttemptRow,
    pub trials: Vec<TrialRow>,
    pub verdicts: Verdicts,
    /// Oldest first.
    pub overrulings: Vec<OverrulingRow>,
}

impl Sheet {
    pub fn verdict(&self, trial: &TrialRow, criterion: &Criterion) -> Option<&Verdict> {
        self.verdicts.get(&(trial.id, hash::of_check(criterion)))
    }

    /// The marks that a trial still waits for.
    pub fn unmarked(&self, trial: &TrialRow) -> Vec<&Criterion> {
        let mut due = self.attempt.checks_of(&trial.condition).concat();
        due.retain(|it| trial.has_run() && it.check.question().is_some());
        due.retain(|it| self.verdict(trial, it).is_none_or(|verdict| verdict.met.is_none()));
        due
    }

    pub fn conditions(&self) -> Vec<ConditionResult> {
        let results = self.attempt.arms().map(|(arm, condition)| {
            let [criteria, counts] = self.attempt.checks_of(&arm.name);
            let counted = self
                .trials
                .iter()
                .filter(|it| it.condition == arm.name && it.has_run() && !it.pilot);
            let models: BTreeSet<_> =
                counted.filter_map(|it| it.ending.as_ref()?.model.clone()).collect();
            ConditionResult {
                title: title_of(condition, self.attempt.locked.file.as_deref()),
                materials_hash: arm.materials_hash.clone(),
                models: models.into_iter().collect(),
                ..summary::condition(condition, &criteria, &counts, self.results_of(&arm.name))
            }
        });
        results.collect()
    }

    /// Its pilots come first.
    pub fn results_of(&self, condition: &str) -> Vec<TrialResult> {
        let checks = self.attempt.checks_of(condition);
        let hashes: Vec<_> = checks.iter().flatten().map(|it| hash::of_check(it)).collect();
        let own = || self.trials.iter().filter(|it| it.condition == condition);
        let numbered = [true, false]
            .into_iter()
            .flat_map(|pilot| own().filter(move |it| it.pilot == pilot).zip(1..));
        numbered
            .map(|(trial, number)| self.trial(trial, number, &hashes, checks[0].len()))
            .collect()
    }

    /// Of the `hashes` of its checks, the first so many are those of `criteria`.
    fn trial(
        &self,
        trial: &TrialRow,
        number: u32,
        hashes: &[String],
        criteria: usize,
    ) -> TrialResult {
        let awaits_mark = !self.unmarked(trial).is_empty();
        let verdict = |hash: &String| match self.verdicts.get(&(trial.id, hash.clone())) {
            // Its evidence would let the learner know the trial again, and so its condition.
            _ if awaits_mark => Verdict::unscored(text!("trial-closed-until-marked")),
            Some(verdict) => self.overruled(trial.id, hash).unwrap_or_else(|| verdict.clone()),
            None => Verdict::unscored(text!("trial-being-scored")),
        };
        let verdicts: Vec<_> = hashes.iter().filter(|_| trial.has_run()).map(verdict).collect();
        let standing = match trial.ending.as_ref().map(|ending| &ending.could_not_run) {
            None => Standing::Running,
            Some(Some(why)) => Standing::CouldNotRun(why.clone()),
            Some(None) => summary::standing(&verdicts[..criteria]),
        };
        let ending = trial.ending.clone().unwrap_or_default();
        TrialResult {
            id: trial.id,
            number,
            pilot: trial.pilot,
            standing,
            verdicts,
            overruled: (0..hashes.len())
                .filter(|at| self.overruled(trial.id, &hashes[*at]).is_some())
                .collect(),
            awaits_mark,
            hook_crash: ending.hook_crash.filter(|_| !awaits_mark),
            tokens: ending.tokens,
            cost_usd: ending.cost_usd,
            duration_ms: ending.duration_ms,
        }
    }

    /// A test counts as planned only at the planned end, and under criteria that knew no result.
    fn planned(&self, conditions: &[ConditionResult]) -> &[Comparison] {
        let is_whole = self.attempt.halt == Some(State::Finished)
            && conditions.iter().all(|it| it.unscored == 0);
        let has_hindsight = self.attempt.amendments.iter().any(|it| it.with_hindsight);
        if is_whole && !has_hindsight { &self.attempt.locked.design.comparisons } else { &[] }
    }

    fn notes(&self, conditions: &[ConditionResult]) -> Vec<Text> {
        let AttemptRow { locked, amendments, halt, .. } = &self.attempt;
        let set_aside: u32 = conditions.iter().map(|it| it.could_not_run).sum();
        let overruled: u32 = conditions.iter().map(|it| it.overruled).sum();
        let has_mixed_criteria =
            conditions.iter().any(|it| it.criteria_hash != conditions[0].criteria_hash);
        let mut notes = vec![
            (locked.plan.rehearsal, text!("experiment-note-rehearsal")),
            (amendments.iter().any(|it| it.with_hindsight), text!("experiment-note-hindsight")),
            (*halt == Some(State::Cancelled), text!("experiment-note-cancelled")),
            (has_mixed_criteria, text!("experiment-note-mixed-criteria")),
            (
                locked.plan.accepted.contains(&Risk::PersonalRules),
                text!("experiment-note-personal-rules"),
            ),
            (overruled > 0, text!("experiment-note-overruled", count = overruled)),
            (set_aside > 0, text!("experiment-note-could-not-run", count = set_aside)),
        ];
        notes.extend(conditions.iter().map(|it| {
            let models = Text::list(Joint::Commas, &it.models);
            (
                it.models.len() > 1,
                text!("experiment-note-mixed-models", condition = it.title, models),
            )
        }));
        notes.extend(conditions.iter().filter_map(|it| {
            let crash = it.trials.iter().find_map(|trial| trial.hook_crash.clone())?;
            let note = text!(
                "experiment-note-hook-crashed",
                count = it.hook_crashes,
                condition = it.title
            );
            Some((it.hook_crashes > 0, note.then(crash)))
        }));
        notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note).collect()
    }
}

impl Lab<'_> {
    pub(crate) fn sheet(&self, id: AttemptId) -> Result<Sheet> {
        let records = self.host.records()?;
        Ok(Sheet {
            attempt: records.attempt(id)?,
            trials: records.trials(id)?,
            verdicts: records.verdicts(id)?,
            overrulings: records.overrulings(id)?,
        })
    }

    pub fn attempt(&self, id: AttemptId) -> Result<Attempt> {
        let is_going = self.is_being_conducted(id)?;
        let sheet = self.sheet(id)?;
        Ok(self.host.translated(
            sheet.attempt.locked.lesson,
            &sheet.attempt.locked.materials,
            self.shown(id, &sheet, is_going),
        ))
    }

    /// As if its criteria had never been changed.
    pub(crate) fn as_first_locked(&self, id: AttemptId) -> Result<Attempt> {
        let (is_going, mut sheet) = (self.is_being_conducted(id)?, self.sheet(id)?);
        sheet.attempt.amendments.clear();
        Ok(self.shown(id, &sheet, is_going))
    }

    fn shown(&self, id: AttemptId, sheet: &Sheet, is_going: bool) -> Attempt {
        let (AttemptRow { experiment, locked, limits, halt, amendments, .. }, conditions) =
            (&sheet.attempt, sheet.conditions());
        let state = match halt.clone() {
            None if is_going => State::Running,
            None => State::Interrupted,
            Some(State::Waiting(shortage)) if !is_going => State::OutOfAllowance(shortage),
            Some(_) if is_going && sheet.trials.iter().any(|it| it.ending.is_none()) => {
                State::Stopping
            }
            Some(halt) => halt,
        };
        let is_due = state.is_over() && conditions.iter().all(|it| it.unscored == 0);
        let comparisons: Vec<_> = (locked.design.comparisons.iter().filter(|_| is_due))
            .filter_map(|what| summary::compare(what, &conditions, sheet.planned(&conditions)))
            .collect();
        let is_run = |name: &String| conditions.iter().any(|it| it.name == *name);
        let has_test = locked.design.comparisons.iter().any(|it| it.between.iter().all(is_run));
        let budget_guard =
            BudgetGuard { trials: &sheet.trials, guess: locked.expected, budget: limits.budget };
        let [criteria, counts] = sheet.attempt.checks().map(<[_]>::to_vec);
        let costs = sentences::costs(&conditions);
        let conclusion = (costs.clone().filter(|_| locked.design.comparisons.is_empty()))
            .unwrap_or_else(|| {
                sentences::conclusion(&conditions, &comparisons, is_due || !has_test)
            });
        Attempt {
            id,
            experiment: experiment.clone(),
            question: Text::verbatim(&locked.design.question),
            agent: locked.plan.agent,
            materials: self
                .host
                .lesson_has_editions(locked.lesson)
                .then(|| locked.materials.clone())
                .filter(|_| !locked.design.compares_materials()),
            rehearsal: locked.plan.rehearsal,
            prediction: self.prediction_of(&sheet.attempt),
            locked_ms: locked.at_ms,
            hash: locked.hash.clone(),
            state,
            planned: locked.arms.iter().map(|arm| arm.trials).sum(),
            counted: sheet.trials.iter().filter(|it| it.has_run() && !it.pilot).count() as u32,
            spent: budget_guard.spent(),
            limits: *limits,
            budget_warning: budget_guard.warning(),
            criteria,
            counts,
            conclusion,
            costs,
            notes: sheet.notes(&conditions),
            book: locked.design.book.clone(),
            change_log: amendments.iter().map(|it| it.entry.clone()).collect(),
            overrulings: sheet.overruling_log(&conditions),
            to_mark: sheet.trials.iter().map(|trial| sheet.unmarked(trial).len() as u32).sum(),
            comparisons,
            conditions,
        }
    }

    /// Any two conditions. None until both have something scored.
    pub(crate) fn compare(&self, id: AttemptId, what: &Comparison) -> Result<Option<Compared>> {
        let sheet = self.sheet(id)?;
        let conditions = sheet.conditions();
        Ok(self.host.translated(
            sheet.attempt.locked.lesson,
            &sheet.attempt.locked.materials,
            summary::compare(what, &conditions, sheet.planned(&conditions)),
        ))
    }

    pub(crate) fn trial(&self, id: AttemptId, trial: TrialId) -> Result<Vec<TrialRun>> {
        let sheet = self.sheet(id)?;
        if sheet
            .trials
            .iter()
            .find(|it| it.id == trial)
            .is_none_or(|it| !sheet.unmarked(it).is_empty())
        {
            return Err(Problem::new(
                Code::Busy,
                text!("trial-awaits-mark"),
                text!("trial-awaits-mark-way-out"),
            ));
        }
        let shown = |RunRow { span, record, .. }| TrialRun {
            answer_html: markdown::message(&record.answer),
            record,
            span,
        };
        Ok(self.host.records()?.trial_runs(trial)?.into_iter().map(shown).collect())
    }
}
