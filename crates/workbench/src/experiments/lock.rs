//! Locking an attempt before its first trial.

use reins_course::read_scripts;
use reins_judge::hash;
use reins_model::lab::{AttemptId, Check, Condition, Criterion, Design, Plan, State};
use reins_model::{Millis, Result, text};
use reins_records::{Arm, Locked};

use super::amendments::hash_in_file;
use super::outlook::chosen;
use super::site::{Site, SiteBuilder};
use super::{Lab, bad_input};
use crate::disk;

/// Which attempt at an experiment had been left unfinished.
pub enum Unfinished {
    None,
    Same,
    Other,
}

/// Titles and the names of conditions stay out, since the form words those in the interface's language.
fn hash_of(design: &Design, prediction: &str, at_ms: Millis) -> String {
    let position = |name: &String| design.conditions.iter().position(|it| it.name == *name);
    let positions = |names: &[String]| Vec::from_iter(names.iter().map(position));
    let checks = [&design.criteria, &design.counts].map(|all| {
        Vec::from_iter(all.iter().map(|it| (&it.id, positions(&it.only), hash::of_check(it))))
    });
    let comparisons = design.comparisons.iter().map(|it| (positions(&it.between), &it.on));
    hash::of(&(checks, Vec::from_iter(comparisons), prediction, at_ms))
}

impl Lab<'_> {
    /// Stores the criteria, the prediction, the time and their hash, with a copy of the materials.
    pub fn lock(&self, plan: &Plan) -> Result<AttemptId> {
        let (id, locked) = self.prepare(plan)?;
        self.store_attempt(&id, &locked)
    }

    /// The same, unless an attempt with this very design and plan was left unfinished.
    pub fn lock_or_find(&self, plan: &Plan) -> Result<(AttemptId, Unfinished)> {
        let ((id, locked), records) = (self.prepare(plan)?, self.host.records()?);
        let what = |it: &Locked, [criteria, counts]: [&[Criterion]; 2]| {
            let (criteria, counts) = (criteria.to_vec(), counts.to_vec());
            let design = Design { criteria, counts, ..it.design.clone() };
            (design, it.arms.clone(), it.plan.agent, it.plan.rehearsal, it.model.clone())
        };
        let wanted = what(&locked, [&locked.design.criteria, &locked.design.counts]);
        let mut unfinished = Unfinished::None;
        for earlier in records.attempts(&id)? {
            let earlier = records.attempt(earlier.id)?;
            if earlier.halt.as_ref().is_some_and(State::is_over) {
                continue;
            }
            if what(&earlier.locked, earlier.checks()) == wanted {
                disk::remove(&self.kit(&locked.key).0)?;
                return Ok((earlier.id, Unfinished::Same));
            }
            unfinished = Unfinished::Other;
        }
        Ok((self.store_attempt(&id, &locked)?, unfinished))
    }

    fn store_attempt(&self, experiment: &str, locked: &Locked) -> Result<AttemptId> {
        let added = self.host.records()?.add_attempt(experiment, locked);
        added.inspect_err(|_| drop(disk::remove(&self.kit(&locked.key).0)))
    }

    fn prepare(&self, plan: &Plan) -> Result<(String, Locked)> {
        let outlook = self.outlook(plan)?;
        self.host.find_agent(plan.agent, &self.environment, plan.rehearsal)?;
        if let Some((_, risk)) =
            outlook.risks.iter().find(|(risk, _)| !plan.accepted.contains(risk))
        {
            return Err(bad_input(risk.clone(), text!("experiment-risk-way-out")));
        }
        let mut lacking = outlook
            .conditions
            .iter()
            .filter(|it| outlook.trials == 0 || plan.conditions.contains(&it.name));
        if let Some((title, why)) =
            lacking.find_map(|it| Some((&it.title, it.unavailable.as_ref()?)))
        {
            return Err(bad_input(
                text!("experiment-condition-unavailable", title, why),
                text!("experiment-condition-unavailable-way-out"),
            ));
        }

        let experiment = self.experiment_for(plan)?;
        let (chosen, mut design) =
            (chosen(&experiment, &outlook.conditions), experiment.design.clone());
        read_scripts(design.criteria.iter_mut().chain(&mut design.counts), &experiment.origin)?;
        for criterion in design.criteria.iter().chain(&design.counts) {
            if let Check::Script { file, .. } = &criterion.check {
                crate::scripts::runner(file.as_ref(), &self.environment)?;
            }
        }
        let (at_ms, key) = (self.host.now(), uuid::Uuid::new_v4().simple().to_string());
        let accepted = outlook.risks.iter().map(|(risk, _)| *risk).collect();
        let chosen_model = Some(self.host.choices(plan.agent).model)
            .filter(|it| !it.is_empty() && !plan.rehearsal);
        let mut locked = Locked {
            hash: hash_of(&design, &plan.prediction, at_ms),
            lesson: experiment.lesson,
            file: experiment.origin.file().map(Into::into),
            materials: experiment.materials().unwrap_or_default(),
            plan: Plan { accepted, ..plan.clone() },
            model: plan.fixed.as_ref().map(|fixed| fixed.model.clone()).or(chosen_model),
            arms: Vec::new(),
            expected: self.expected(&experiment, &chosen, plan)?.0,
            criteria_in_file: Some(hash_in_file(&self.experiment_in_file(plan)?)),
            billing: outlook.payment.and_then(|it| it.billing),
            design,
            at_ms,
            key,
        };
        let kit = self.kit(&locked.key);
        let hashes = self.assemble(&kit, &experiment).and_then(|()| {
            chosen.iter().try_for_each(|condition| self.try_out(&locked, condition))?;
            kit.hashes(&locked.design, &chosen)
        });
        let hashes = hashes.inspect_err(|_| drop(disk::remove(&kit.0)))?;
        let wanted = outlook.conditions.into_iter().filter(|it| it.trials > 0).zip(hashes);
        locked.arms = wanted
            .map(|(it, materials_hash)| Arm { name: it.name, trials: it.trials, materials_hash })
            .collect();
        Ok((experiment.id, locked))
    }

    /// Builds a condition's folder, so that an overlay which cannot work costs no trial.
    fn try_out(&self, locked: &Locked, condition: &Condition) -> Result<()> {
        let site = Site::at(&self.temporary_folder()?, &locked.key, locked);
        let builder = SiteBuilder { lab: self, locked, site: &site };
        builder.lay_out(condition)?;
        // A later run's overlays may build on what the agent will have made.
        locked.design.runs_of(condition)[0]
            .0
            .iter()
            .try_for_each(|overlay| builder.apply(overlay))?;
        builder.pasted(&condition.paste).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_goes_by_what_is_checked_and_not_by_its_wording() {
        let hash = |[first, second, title]: [&str; 3], file: &str| {
            let mut design = Design::default();
            design.add_condition(first, Vec::new());
            design.add_condition(second, Vec::new());
            let only = vec![design.conditions[1].name.clone()];
            let check = Check::Present(file.into());
            design.criteria.push(Criterion { only, ..Criterion::new("a", title, check) });
            hash_of(&design, "", 1)
        };
        let english = ["As it is", "Without the rules file", "A file is there"];
        assert_eq!(hash(english, "a.md"), hash(["그대로", "규칙 파일 없음", "파일 있음"], "a.md"));
        assert_ne!(hash(english, "a.md"), hash(english, "b.md"));
    }
}
