//! What an attempt would take and could show.

use reins_agent::driver;
use reins_course::faults::MOST_TRIALS;
use reins_course::{Experiment, faults};
use reins_harness::Harness;
use reins_judge::sentences;
use reins_model::lab::{
    Budget, Check, Condition, Effort, Fixed, Limits, Outlook, Plan, PlannedCondition, Risk, Size,
    Spent,
};
use reins_model::{Joint, Part, Result, Text, text};

use super::titles::title_of;
use super::{Lab, bad_input, schedule};
use crate::runs::{Runs, check_model};

const USUALLY_AT_ONCE: u32 = 3;
const MOST_AT_ONCE: u32 = 8;

/// A little over what a script's usual mix of tokens costs with the dearer agent.
const USD_PER_MADE_UP_TOKEN: f64 = 0.65e-6;

pub(super) fn at_once(plan: &Plan) -> u32 {
    plan.at_once.unwrap_or(USUALLY_AT_ONCE)
}

pub(super) fn check_limits(Limits { budget, budget_allowance }: Limits) -> Result<()> {
    if budget_allowance.is_some_and(|percent| !(1..=100).contains(&percent)) {
        return Err(bad_input(
            text!("experiment-bad-ceiling"),
            text!("experiment-bad-ceiling-way-out"),
        ));
    }
    match budget {
        Some(Budget::Usd(usd)) if usd.is_finite() && usd > 0.0 => Ok(()),
        None | Some(Budget::Trials(1..) | Budget::Tokens(1..)) => Ok(()),
        _ => Err(bad_input(text!("experiment-bad-budget"), text!("experiment-bad-budget-way-out"))),
    }
}

/// Every condition of the design, with its number of trials.
fn planned(
    Experiment { design, origin, .. }: &Experiment,
    plan: &Plan,
) -> Result<Vec<PlannedCondition>> {
    let beyond = |number: Option<u32>, most| number.filter(|it| !(1..=most).contains(it));
    let out_of_range =
        |cause, most: u32| Err(bad_input(cause, text!("experiment-choose-up-to", most)));
    if let Some(number) = beyond(plan.trials, MOST_TRIALS) {
        return out_of_range(text!("experiment-bad-trials", number), MOST_TRIALS);
    }
    if let Some(number) = beyond(plan.at_once, MOST_AT_ONCE) {
        return out_of_range(text!("experiment-bad-at-once", number), MOST_AT_ONCE);
    }
    if let Some(name) = plan.conditions.iter().find(|name| design.condition(name).is_none()) {
        let names = Text::list(Joint::Commas, design.conditions.iter().map(|it| &it.name));
        return Err(bad_input(
            text!("experiment-no-such-condition", name),
            text!("experiment-no-such-condition-way-out", names),
        ));
    }
    let planned = |condition: &Condition| {
        let overlays: Vec<_> =
            design.overlays_of(condition).into_iter().filter(|it| it.is_for(plan.agent)).collect();
        let lack = driver(plan.agent).lacks(condition, &overlays);
        let is_chosen = match plan.conditions.is_empty() {
            true => plan.size == Size::Full || !condition.extra,
            false => plan.conditions.contains(&condition.name),
        };
        let as_in_book = condition.book.filter(|_| plan.size == Size::Full).map(|book| book.of);
        let own = condition
            .overlays
            .iter()
            .filter(|it| it.is_for(plan.agent))
            .map(|it| text!("experiment-as-sentence", phrase = it.in_words()));
        PlannedCondition {
            name: condition.name.clone(),
            title: title_of(condition, origin.file()),
            about: match condition.about.as_str() {
                "" => Text::list(Joint::Sentences, own),
                about => Text::verbatim(about),
            },
            trials: if is_chosen && lack.is_none() {
                plan.trials.or(as_in_book).unwrap_or(design.trials)
            } else {
                0
            },

            unavailable: lack,
        }
    };
    Ok(design.conditions.iter().map(planned).collect())
}

pub(super) fn chosen<'a>(
    experiment: &'a Experiment,
    planned: &[PlannedCondition],
) -> Vec<&'a Condition> {
    let both = experiment.design.conditions.iter().zip(planned);
    both.filter(|(_, planned)| planned.trials > 0).map(|(condition, _)| condition).collect()
}

impl Lab<'_> {
    pub(crate) fn experiment_in_file(&self, plan: &Plan) -> Result<Experiment> {
        let experiment =
            self.host.catalogue_on(plan.materials.as_ref()).experiment(&plan.experiment)?;
        let asked = plan.materials.as_ref().filter(|_| !experiment.design.compares_materials());
        self.host.check_materials(asked, &experiment.materials().unwrap_or_default())?;
        Ok(experiment)
    }

    /// With what an assignment fixes. That file comes from somebody else, so it may bring no script.
    pub(super) fn experiment_for(&self, plan: &Plan) -> Result<Experiment> {
        let mut experiment = self.experiment_in_file(plan)?;
        let Some(Fixed { model, criteria, counts }) = plan.fixed.clone() else {
            if plan.as_amended
                && let Some([criteria, counts]) = self.amended_criteria(&experiment)?
            {
                (experiment.design.criteria, experiment.design.counts) = (criteria, counts);
                faults::of_criteria(&experiment.design, &experiment.origin)?;
            }
            return Ok(experiment);
        };
        check_model(&model)?;
        if model.is_empty() || criteria.is_empty() {
            return Err(bad_input(
                text!("experiment-assignment-incomplete"),
                text!("experiment-assignment-incomplete-way-out"),
            ));
        }
        let design = &mut experiment.design;
        let is_known = |check: &Check| {
            design.criteria.iter().chain(&design.counts).any(|it| it.check == *check)
        };
        if criteria
            .iter()
            .chain(&counts)
            .any(|it| matches!(it.check, Check::Script { .. }) && !is_known(&it.check))
        {
            return Err(bad_input(
                text!("experiment-assignment-has-script"),
                text!("experiment-assignment-has-script-way-out"),
            ));
        }
        (design.criteria, design.counts) = (criteria, counts);
        faults::of_criteria(design, &experiment.origin)?;
        Ok(experiment)
    }

    pub fn outlook(&self, plan: &Plan) -> Result<Outlook> {
        check_limits(plan.limits)?;
        let experiment = self.experiment_for(plan)?;
        let conditions = planned(&experiment, plan)?;
        let chosen = chosen(&experiment, &conditions);
        let trials = conditions.iter().map(|it| it.trials).sum::<u32>()
            + if plan.pilot { chosen.len() as u32 } else { 0 };
        let (each, basis) = self.expected(&experiment, &chosen, plan)?;
        let total = Effort {
            tokens: each.tokens.saturating_mul(trials.into()),
            usd: each.usd * f64::from(trials),
            seconds: each.seconds * f64::from(trials.div_ceil(at_once(plan))),
        };
        let budget_warning = plan.limits.budget.and_then(|budget| {
            let share = schedule::share(
                Spent { trials, tokens: total.tokens, usd: total.usd, estimated: 0 },
                budget,
            );
            let covered = (f64::from(trials) / share + 1e-9).floor();
            (share > 1.0).then(|| text!("experiment-budget-short", budget, covered, trials))
        });

        let trials_of =
            |name: &String| conditions.iter().find(|it| it.name == *name).map_or(0, |it| it.trials);
        let mut pairs = experiment
            .design
            .comparisons
            .iter()
            .map(|it| it.between.iter().map(trials_of).collect());
        let key_contrast: Vec<_> = (pairs.find(|pair: &Vec<_>| !pair.contains(&0)))
            .unwrap_or_else(|| chosen.iter().map(|it| trials_of(&it.name)).collect());
        let runs = Runs::new(self.host);
        let payment = (!plan.rehearsal).then(|| {
            let found = self.host.last_examined(plan.agent);
            runs.payment(
                found.or_else(|| self.host.examine(plan.agent, &self.environment).ok()).as_ref(),
            )
        });
        let payment = payment.transpose()?;
        let mut forecasts = runs.allowance(plan.agent)?.forecasts(total.tokens);
        forecasts.retain(|_| payment.as_ref().is_some_and(|it| it.is_by_plan()));
        let outlook = Outlook {
            materials: experiment.materials(),
            agent: plan.agent,
            payment,
            forecasts,
            ceiling: plan.limits.ceiling(),
            trials,
            total,
            basis,
            reach: sentences::reach(&key_contrast),
            usual_budget: (!plan.rehearsal && plan.limits.budget.is_none())
                .then(|| Budget::usual(0, total.tokens)),
            budget_warning,
            programs: programs_of(&experiment, &chosen, plan)?,
            risks: self.risks(&experiment, &chosen, plan),
            conditions,
        };
        Ok(self.host.translated(
            experiment.lesson,
            &experiment.materials().unwrap_or_default(),
            outlook,
        ))
    }

    /// Of one trial, with where the figures come from.
    pub(super) fn expected(
        &self,
        experiment: &Experiment,
        chosen: &[&Condition],
        plan: &Plan,
    ) -> Result<(Effort, Text)> {
        let (records, mut earlier) = (self.host.records()?, Vec::new());
        let attempts = records.attempts(&experiment.id)?.into_iter();
        for attempt in
            attempts.filter(|it| (it.agent, it.rehearsal) == (plan.agent, plan.rehearsal)).take(3)
        {
            earlier.extend(records.trials(attempt.id)?);
        }
        earlier
            .retain(|trial| trial.has_run() && chosen.iter().any(|it| it.name == trial.condition));
        let mut guess = experiment.design.expect;
        if plan.rehearsal {
            let names = chosen.iter().flat_map(|it| &it.rehearse);
            let tokens = names.map(|it| {
                Ok(reins_course::scripts::rehearsal(it, &experiment.origin.text(it)?)?
                    .usage()
                    .total())
            });
            let tokens = tokens.collect::<Result<Vec<_>>>()?.into_iter().max().unwrap_or(0);
            guess = Effort { tokens, usd: tokens as f64 * USD_PER_MADE_UP_TOKEN, seconds: 4.0 };
        }
        let is_scripted = chosen.iter().all(|it| !it.rehearse.is_empty());
        let basis = match (plan.rehearsal, earlier.len()) {
            (true, _) if is_scripted => text!("experiment-basis-rehearsal"),
            (true, _) => text!("experiment-basis-no-script"),
            (_, 0) => text!("experiment-basis-guess"),
            (_, count) => text!("experiment-basis-earlier", count),
        };
        Ok((schedule::measured(earlier.iter(), guess), basis))
    }

    pub(super) fn has_sandbox(&self, plan: &Plan) -> bool {
        driver(plan.agent).has_sandbox(&self.environment)
    }

    /// A rehearsal has none: its commands are in its scripts, and its home folder is empty.
    fn risks(
        &self,
        experiment: &Experiment,
        chosen: &[&Condition],
        plan: &Plan,
    ) -> Vec<(Risk, Text)> {
        let (agent, label) = (driver(plan.agent), plan.agent.label());
        let loose =
            chosen.iter().find(|it| agent.runs_commands_unasked(experiment.design.mode_of(it)));
        let unsandboxed = loose.filter(|_| !self.has_sandbox(plan)).map(|condition| {
            let condition = title_of(condition, experiment.origin.file());
            let remedy = cfg!(target_os = "linux").then(|| text!("experiment-risk-sandbox-remedy"));
            (
                Risk::NoSandbox,
                text!("experiment-risk-no-sandbox", condition, agent = label).then(remedy),
            )
        });
        let personal = agent.unavoidable_rules(&self.environment).map(|file| {
            (Risk::PersonalRules, text!("experiment-risk-personal-rules", agent = label, file))
        });
        unsandboxed.into_iter().chain(personal).filter(|_| !plan.rehearsal).collect()
    }
}

/// None for a part that runs nothing.
pub(crate) fn program_in_words(part: Part, command: &str) -> Option<Text> {
    match part {
        Part::Hook => Some(text!("experiment-program-hook", command)),
        Part::Mcp => Some(text!("experiment-program-server", command)),
        _ => None,
    }
}

/// What would run besides the agent, without asking.
fn programs_of(
    Experiment { design, origin, .. }: &Experiment,
    chosen: &[&Condition],
    plan: &Plan,
) -> Result<Vec<Text>> {
    let folder = design.folder.as_deref().and_then(|folder| origin.on_disk(folder));
    let in_folder =
        folder.map(|it| Harness::of(plan.agent, &it).programs()).transpose()?.unwrap_or_default();
    let overlays = chosen
        .iter()
        .flat_map(|it| design.overlays_of(it))
        .filter(|it| it.is_for(plan.agent) && !it.remove);
    let added = overlays.map(|it| {
        (
            it.part,
            if it.command.is_empty() {
                it.from.clone().unwrap_or_default()
            } else {
                it.command.join(" ")
            },
        )
    });
    let parts = in_folder
        .into_iter()
        .chain(added)
        .filter_map(|(part, command)| program_in_words(part, &command));
    let scripts = design.criteria.iter().chain(&design.counts).filter_map(|it| match &it.check {
        Check::Script { file, .. } => Some(text!("experiment-program-script", file)),
        _ => None,
    });
    Ok(parts.chain(scripts).collect::<std::collections::BTreeSet<_>>().into_iter().collect())
}
