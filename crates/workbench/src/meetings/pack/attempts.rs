//! An attempt at an experiment, as a bundle has it.

use reins_judge::hash;
use reins_model::lab::{AttemptId, Criterion, Risk, Standing};
use reins_model::{Joint, Result, Text, text};

use super::Packer;
use crate::experiments::Sheet;
use crate::meetings::bundle::{SharedAttempt, SharedCheck, SharedCondition, SharedTrial};

impl Packer<'_> {
    pub(super) fn attempt(&mut self, id: AttemptId) -> Result<()> {
        let sheet = self.meetings.lab.sheet(id)?;
        let locked = &sheet.attempt.locked;
        let (title, trials) =
            (&locked.design.title, sheet.trials.iter().filter(|it| !it.pilot).count());
        let trials = text!("count-trials", count = trials);
        let label = match locked.plan.rehearsal {
            true => text!("offer-rehearsed-attempt", title, trials),
            false => text!("offer-attempt", title, trials),
        };
        let caution = locked.lesson.is_none().then(|| text!("offer-own-experiment"));
        if self.offer(format!("attempt-{}", id.0), label, caution) {
            let attempt = self.told_attempt(&sheet);
            self.packed.bundle.attempts.push(attempt);
        }
        Ok(())
    }

    fn told_attempt(&self, sheet: &Sheet) -> SharedAttempt {
        let (attempt, locked) = (&sheet.attempt, &sheet.attempt.locked);
        let conditions = attempt.arms().map(|(arm, condition)| {
            let [criteria, counts] = attempt.checks_of(&arm.name);
            SharedCondition {
                name: self.clean(&condition.name),
                title: self.clean(&condition.title),
                checks: (criteria.iter().chain(&counts).enumerate())
                    .map(|(at, it)| self.check(it, at < criteria.len()))
                    .collect(),
                trials: self.trials_of(sheet, &arm.name),
                criteria_hash: hash::of_criteria(criteria),
                materials_hash: arm.materials_hash.clone(),
            }
        });
        let log = attempt.amendments.iter().map(|it| {
            let changes = Text::list(Joint::Sentences, &it.entry.changes);
            self.clean_text(&Text::verbatim(&it.entry.reason).then(changes))
        });
        let (change_log, change_log_values) = log.unzip();
        SharedAttempt {
            // The id of the learner's own may be its path.
            experiment: match locked.lesson {
                Some(_) => attempt.experiment.clone(),
                None => self.clean(&locked.design.title),
            },
            question: self.clean(&locked.design.question),
            agent: locked.plan.agent,
            materials: locked.materials.clone(),
            rehearsal: locked.plan.rehearsal,
            personal_rules: locked.plan.accepted.contains(&Risk::PersonalRules),
            prediction: self.clean(&locked.plan.prediction),
            locked_ms: locked.at_ms,
            hash: locked.hash.clone(),
            change_log,
            change_log_values,
            conditions: conditions.collect(),
        }
    }

    fn check(&self, criterion: &Criterion, is_criterion: bool) -> SharedCheck {
        let (hash, mut worded) = (hash::of_check(criterion), self.worded.borrow_mut());
        let word = || self.clean_text(&criterion.check.in_words());
        let (met_when, met_when_value) = worded.entry(hash.clone()).or_insert_with(word).clone();
        SharedCheck {
            title: self.clean(&criterion.title),
            met_when,
            met_when_value,
            is_criterion,
            hash: Some(hash),
            ..SharedCheck::default()
        }
    }

    /// The evidence for each verdict stays out: it quotes the trial's files.
    fn trials_of(&self, sheet: &Sheet, condition: &str) -> Vec<SharedTrial> {
        let results = sheet.results_of(condition);
        let counted = results.iter().filter(|it| !it.pilot && it.standing != Standing::Running);
        let trials = counted.filter_map(|trial| {
            let row = sheet.trials.iter().find(|row| row.id == trial.id)?;
            Some(SharedTrial {
                id: row.key.clone(),
                model: row.ending.as_ref()?.model.as_deref().map(|it| self.clean(it)),
                passed: [Standing::Passed, Standing::Failed]
                    .contains(&trial.standing)
                    .then_some(trial.standing == Standing::Passed),
                verdicts: trial.verdicts.iter().map(|verdict| verdict.met).collect(),
                overruled: trial.overruled.len() as u32,
                duration_ms: trial.duration_ms,
                tokens: trial.tokens,
                cost_usd: trial.cost_usd,
            })
        });
        trials.collect()
    }
}
