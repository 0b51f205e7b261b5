//! Changing the criteria after they were locked: with a reason, on the record, and for every trial.

use std::path::Path;

use reins_course::{Experiment, Origin, faults, read_scripts};
use reins_judge::hash;
use reins_model::lab::{Amendment, AttemptId, Criterion, Design};
use reins_model::{Joint, Result, Text, text, wording};
use reins_records::{AmendmentRow, Locked};

use super::titles::title_of;
use super::{Lab, bad_input};

impl Lab<'_> {
    /// Takes the criteria and counts that the experiment's file has now.
    pub fn amend_from_file(&self, id: AttemptId, reason: &str) -> Result<()> {
        let attempt = self.host.records()?.attempt(id)?;
        let experiment = self
            .host
            .catalogue_on(Some(&attempt.locked.materials))
            .experiment(&attempt.experiment)?;
        self.amend(id, experiment.design.criteria, experiment.design.counts, reason)
    }

    /// Those that were in force in the latest attempt, if they are not the file's, and the file's
    /// are still the ones that they took the place of.
    pub(super) fn amended_criteria(
        &self,
        experiment: &Experiment,
    ) -> Result<Option<[Vec<Criterion>; 2]>> {
        let records = self.host.records()?;
        let Some(latest) = records.attempts(&experiment.id)?.first().map(|it| it.id) else {
            return Ok(None);
        };
        let Ok(latest) = records.attempt(latest) else { return Ok(None) };
        let (Locked { plan, design, criteria_in_file, .. }, in_force) =
            (&latest.locked, latest.checks());
        let in_file = hash_in_file(experiment);
        let replaced = criteria_in_file
            .clone()
            .unwrap_or_else(|| hash::of(&[&design.criteria, &design.counts]));
        let is_amended =
            plan.fixed.is_none() && replaced == in_file && hash::of(&in_force) != in_file;
        Ok(is_amended.then(|| in_force.map(<[_]>::to_vec)))
    }

    pub(crate) fn amend(
        &self,
        id: AttemptId,
        criteria: Vec<Criterion>,
        counts: Vec<Criterion>,
        reason: &str,
    ) -> Result<()> {
        if reason.trim().is_empty() {
            return Err(bad_input(
                text!("amendment-needs-reason"),
                text!("amendment-needs-reason-way-out"),
            ));
        }
        let mut sheet = self.sheet(id)?;
        let locked = &sheet.attempt.locked;
        let origin = match &locked.file {
            Some(file) => Origin::File(file.clone()),
            None => self
                .host
                .catalogue_on(Some(&locked.materials))
                .experiment(&sheet.attempt.experiment)
                .map_or(Origin::File(Path::new("").into()), |it| it.origin),
        };
        let [criteria, counts] = [criteria, counts]
            .map(|it| self.host.untranslated(locked.lesson, &locked.materials, it));
        let mut design = Design { criteria, counts, ..locked.design.clone() };
        faults::of_criteria(&design, &origin)?;
        read_scripts(design.criteria.iter_mut().chain(&mut design.counts), &origin)?;
        let ([old_criteria, old_counts], Design { criteria, counts, .. }) =
            (sheet.attempt.checks(), design);
        let changes = [
            changes(text!("amendment-kind-criterion"), old_criteria, &criteria, locked),
            changes(text!("amendment-kind-count"), old_counts, &counts, locked),
        ]
        .concat();
        if changes.is_empty() {
            return Err(bad_input(
                text!("amendment-changes-nothing"),
                text!("amendment-changes-nothing-way-out"),
            ));
        }

        // The log says what the change did, so the trials are scored before it is stored.
        let (before, tested_before) =
            (sheet.conditions(), tested(&sheet.attempt.locked.design, old_counts));
        let is_retested = tested_before != tested(&sheet.attempt.locked.design, &counts);
        let entry = Amendment {
            at_ms: self.host.now(),
            reason: reason.trim().to_owned(),
            changes,
            effects: Vec::new(),
        };
        sheet.attempt.amendments.push(AmendmentRow {
            entry,
            criteria,
            counts,
            with_hindsight: false,
        });
        self.score_on_request(&sheet.attempt, &sheet.trials)?;
        sheet.verdicts = self.host.records()?.verdicts(id)?;
        let both: Vec<_> = before.into_iter().zip(sheet.conditions()).collect();
        let Some(mut amendment) = sheet.attempt.amendments.pop() else { return Ok(()) };
        amendment.with_hindsight = sheet.trials.iter().any(|it| it.has_run() && !it.pilot)
            && (is_retested
                || both.iter().any(|(old, new)| old.criteria_hash != new.criteria_hash));
        amendment.entry.effects = (both.iter().filter(|(old, _)| old.tally().of > 0))
            .map(|(old, new)| {
                let (condition, before) = (&old.title, old.tally());
                match new.unscored {
                    0 => text!("amendment-effect", condition, before, after = new.tally()),
                    _ => text!("amendment-effect-unscored", condition, before),
                }
            })
            .collect();
        self.host.records()?.add_amendment(id, &amendment)
    }
}

/// Of the criteria and counts that the experiment's file has, as they would be locked.
pub(super) fn hash_in_file(Experiment { design, origin, .. }: &Experiment) -> String {
    let mut both = [design.criteria.clone(), design.counts.clone()];
    // A script that cannot be read is reported when it is to be locked.
    let _ = read_scripts(both.iter_mut().flatten(), origin);
    hash::of(&both)
}

/// The hash of the counts that a planned comparison is about.
fn tested(design: &Design, counts: &[Criterion]) -> String {
    let is_tested =
        |count: &&Criterion| design.comparisons.iter().any(|it| it.on.as_ref() == Some(&count.id));
    hash::of_criteria(counts.iter().filter(is_tested))
}

fn changes(kind: Text, old: &[Criterion], new: &[Criterion], locked: &Locked) -> Vec<Text> {
    let titles = |names: &[String]| {
        let conditions = names.iter().filter_map(|name| locked.design.condition(name));
        let titles = conditions.map(|it| wording::quoted(title_of(it, locked.file.as_deref())));
        Text::list(Joint::Commas, titles)
    };
    let find = |all: &[Criterion], id: &str| all.iter().find(|it| it.id == id).cloned();
    let said = |it: &Criterion| match &it.only[..] {
        [] => it.check.in_words(),
        only => {
            text!("amendment-check-for", check = it.check.in_words(), conditions = titles(only))
        }
    };
    let removed = old.iter().filter(|it| find(new, &it.id).is_none());
    let removed =
        removed.map(|it| text!("amendment-removed", kind, title = it.title, check = said(it)));
    let others = new.iter().filter_map(|it| {
        let title = &it.title;
        match find(old, &it.id) {
            None => Some(text!("amendment-added", kind, title, check = said(it))),
            Some(was) if was == *it => None,
            Some(was) if was == (Criterion { title: was.title.clone(), ..it.clone() }) => {
                Some(text!("amendment-renamed", kind, before = was.title, title))
            }
            Some(was) => {
                Some(text!("amendment-changed", kind, title, before = said(&was), after = said(it)))
            }
        }
    });
    removed.chain(others).collect()
}
