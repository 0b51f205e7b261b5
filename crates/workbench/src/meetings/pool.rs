//! Which members' trials may be added up, and why the others stand apart.

use std::collections::{BTreeMap, HashSet};

use reins_judge::stats;
use reins_model::lab::{Rate, Tally};
use reins_model::{AgentKind, Materials, Text, text, wording};
use serde::Serialize;

use super::bundle::{SharedAttempt, SharedCheck, SharedCondition, SharedTrial};
use super::lineup::{Meeting, Seat};

const MOST_CHECKS: usize = 50;

/// Trials are pooled only if all of this is the same.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct PoolKey {
    pub rehearsal: bool,
    pub agent: AgentKind,
    pub model: Option<String>,
    pub materials: Materials,
    pub criteria_hash: String,
    pub materials_hash: String,
    /// The member whose own rules file was loaded. Nobody else has the same one.
    pub personal_rules_of: Option<String>,
}

#[derive(Serialize)]
pub struct Pool {
    #[serde(flatten)]
    pub pool_key: PoolKey,
    /// Empty for the condition's main pool.
    pub apart_because: Vec<Text>,
    pub members: Vec<(String, Tally)>,
    #[serde(flatten)]
    pub tally: Tally,
    pub interval: [f64; 2],
    /// The means, where every trial has the figure.
    pub tokens_per_trial: Option<u64>,
    pub cost_per_trial: Option<f64>,
    /// The chance of rows that disagree so much, if all members had one rate.
    pub same_rate_p: f64,
    /// How often each criterion and each count was met, by its title.
    pub checks: Vec<(String, Tally)>,
}

#[derive(Serialize)]
pub struct PooledCondition {
    pub experiment: String,
    pub condition: String,
    pub title: String,
    /// The main one comes first.
    pub pools: Vec<Pool>,
    pub without_result: usize,
    /// Verdicts that members put in place of others.
    pub overruled: u64,
    pub book: Option<Rate>,
}

pub(super) struct Counted<'a> {
    pub seat: &'a Seat,
    pub attempt: &'a SharedAttempt,
    pub condition: &'a SharedCondition,
    pub trial: &'a SharedTrial,
}

impl Counted<'_> {
    pub fn pool_key(&self) -> PoolKey {
        PoolKey {
            rehearsal: self.attempt.rehearsal,
            agent: self.attempt.agent,
            model: self.trial.model.clone(),
            materials: self.attempt.materials.clone(),
            criteria_hash: self.condition.criteria_hash.clone(),
            materials_hash: self.condition.materials_hash.clone(),
            personal_rules_of: self.attempt.personal_rules.then(|| self.seat.label.clone()),
        }
    }

    /// Counts are not part of the pool's key, so a title alone does not show that two are the same.
    /// It only decides between a trial's checks that look alike.
    fn verdict_on(&self, check: &SharedCheck) -> Option<bool> {
        let verdicts = self.condition.checks.iter().zip(&self.trial.verdicts);
        let same = verdicts.filter(|(own, _)| own.is_same_as(check));
        *same.min_by_key(|(own, _)| own.title != check.title)?.1
    }
}

pub(super) fn overruled(trials: &[Counted]) -> u64 {
    trials.iter().map(|it| u64::from(it.trial.overruled)).sum()
}

/// Who did the trials: all of a pool's key that does not depend on the condition.
type Source = (bool, AgentKind, Option<String>, Materials, Option<String>);

impl Pool {
    /// Where the members' rows disagree more than chance allows.
    pub fn disagreement(&self) -> Option<Text> {
        (self.same_rate_p < stats::ALPHA)
            .then(|| text!("pool-rows-disagree", p = wording::p_value(self.same_rate_p)))
    }
}

impl PoolKey {
    pub(super) fn source(&self) -> Source {
        (
            self.rehearsal,
            self.agent,
            self.model.clone(),
            self.materials.clone(),
            self.personal_rules_of.clone(),
        )
    }

    pub fn in_words(&self) -> Text {
        let agent = self.agent.label();
        let source = match &self.model {
            Some(model) => text!("pool-source", agent, model),
            None => text!("pool-source-without-model", agent),
        };
        if self.materials.is_original() {
            source
        } else {
            text!("pool-source-on", source, materials = self.materials)
        }
    }

    fn differences(&self, main: &Self) -> Vec<Text> {
        let (is_same_agent, is_same_language) =
            (self.agent == main.agent, self.materials == main.materials);
        let differences = [
            (self.rehearsal != main.rehearsal, text!("pool-apart-rehearsal")),
            (!is_same_agent, text!("pool-apart-agent")),
            (is_same_agent && self.model != main.model, text!("pool-apart-model")),
            (!is_same_language, text!("pool-apart-language")),
            (
                is_same_language && self.criteria_hash != main.criteria_hash,
                text!("pool-apart-criteria"),
            ),
            (
                is_same_language && self.materials_hash != main.materials_hash,
                text!("pool-apart-materials"),
            ),
            (self.personal_rules_of != main.personal_rules_of, text!("pool-apart-personal-rules")),
        ];
        differences.into_iter().filter(|it| it.0).map(|it| it.1).collect()
    }
}

impl Meeting {
    /// Each trial once, however many bundles have it.
    pub(super) fn trials(&self) -> Vec<Counted<'_>> {
        let (mut seen, mut all) = (HashSet::new(), Vec::new());
        for seat in &self.seats {
            for attempt in &seat.opened.bundle.attempts {
                for condition in &attempt.conditions {
                    let new = condition.trials.iter().filter(|trial| seen.insert(&trial.id));
                    all.extend(new.map(|trial| Counted { seat, attempt, condition, trial }));
                }
            }
        }
        all
    }

    pub fn pooled(&self) -> Vec<PooledCondition> {
        let mut conditions = BTreeMap::<_, Vec<_>>::new();
        for counted in self.trials() {
            let (experiment, name) = (&counted.attempt.experiment, &counted.condition.name);
            let position = self
                .design(experiment)
                .and_then(|design| design.conditions.iter().position(|it| it.name == *name));
            conditions.entry((experiment, position, name)).or_default().push(counted);
        }
        let mut sizes = BTreeMap::<_, BTreeMap<_, usize>>::new();
        for counted in conditions.values().flatten() {
            *sizes
                .entry(&counted.attempt.experiment)
                .or_default()
                .entry(counted.pool_key().source())
                .or_default() += 1;
        }
        let pooled = conditions.into_iter().map(|((experiment, _, name), trials)| {
            let known = self.design(experiment).and_then(|design| design.condition(name));
            PooledCondition {
                experiment: experiment.clone(),
                condition: name.clone(),
                title: known.map_or(&trials[0].condition.title, |it| &it.title).clone(),
                pools: pools(&trials, &sizes[experiment]),
                without_result: trials.iter().filter(|it| it.trial.passed.is_none()).count(),
                overruled: overruled(&trials),
                book: known.and_then(|it| it.book).map(stats::rate),
            }
        });
        pooled.collect()
    }
}

/// The main pool is of real trials, if there are any, and from the source with most trials in the
/// whole experiment, so that the conditions can be compared. `trials` come member by member.
fn pools(trials: &[Counted], sizes: &BTreeMap<Source, usize>) -> Vec<Pool> {
    let mut alike = BTreeMap::<_, Vec<_>>::new();
    for counted in trials.iter().filter(|it| it.trial.passed.is_some()) {
        alike.entry(counted.pool_key()).or_default().push(counted);
    }
    let pool = |(pool_key, own): (PoolKey, Vec<&Counted>)| {
        let tally_of =
            |own: &[&Counted]| own.iter().filter_map(|it| it.trial.passed).collect::<Tally>();
        let members = own.chunk_by(|a, b| std::ptr::eq(a.seat, b.seat));
        let same_rate_p = stats::same_rate(&Vec::from_iter(members.clone().map(tally_of)));
        let mean = |of: fn(&SharedTrial) -> Option<f64>| {
            Some(own.iter().map(|it| of(it.trial)).sum::<Option<f64>>()? / own.len() as f64)
        };
        let check = |check: &SharedCheck| {
            (check.title.clone(), own.iter().filter_map(|it| it.verdict_on(check)).collect())
        };
        Pool {
            pool_key,
            apart_because: Vec::new(),
            members: members.map(|it| (it[0].seat.label.clone(), tally_of(it))).collect(),
            same_rate_p,
            tokens_per_trial: mean(|it| it.tokens.map(|it| it as f64)).map(|it| it.round() as u64),
            cost_per_trial: mean(|it| it.cost_usd.filter(|it| *it >= 0.0)),
            tally: tally_of(&own),
            interval: stats::clopper_pearson(tally_of(&own)),
            checks: own[0].condition.checks.iter().take(MOST_CHECKS).map(check).collect(),
        }
    };
    let mut pools: Vec<_> = alike.into_iter().map(pool).collect();
    pools.sort_by_key(|it| {
        (it.pool_key.rehearsal, !sizes[&it.pool_key.source()], it.pool_key.source(), !it.tally.of)
    });
    if let Some((main, others)) = pools.split_first_mut() {
        others.iter_mut().for_each(|it| it.apart_because = it.pool_key.differences(&main.pool_key));
    }
    pools
}
