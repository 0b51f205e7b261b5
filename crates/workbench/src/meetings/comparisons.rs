//! An experiment's comparisons across the group, and whether each may be called planned.

use reins_judge::{hash, sentences, stats};
use reins_model::lab::{Compared, Comparison, Criterion};
use reins_model::{Assignment, Text};

use super::lineup::Meeting;
use super::pool::{Pool, PooledCondition};

impl Meeting {
    /// Each that the design plans, between main pools that have the same agent and model behind them.
    pub(super) fn comparisons(
        &self,
        experiment: &str,
        pooled: &[PooledCondition],
    ) -> Vec<Compared> {
        let planned = self.design(experiment).into_iter().flat_map(|it| &it.comparisons);
        planned.filter_map(|what| self.compare(experiment, what, pooled)).collect()
    }

    fn compare(
        &self,
        experiment: &str,
        what: &Comparison,
        pooled: &[PooledCondition],
    ) -> Option<Compared> {
        let assignment = self.assignments.iter().find(|it| it.experiment == experiment);
        let assigned = assignment.into_iter().flat_map(|it| it.criteria.iter().chain(&it.counts));
        let design = self.design(experiment)?;
        let checks = assigned.clone().chain(&design.criteria).chain(&design.counts);
        let side = |name: &String| {
            let condition = pooled.iter().find(|it| it.condition == *name)?;
            let pool = condition.pools.first()?;
            let Some(id) = &what.on else { return Some((condition, pool, pool.tally, None)) };
            let titles = checks.clone().filter(|it| it.id == *id);
            let (title, tally) = titles
                .filter_map(|it| pool.checks.iter().find(|check| check.0 == it.title))
                .next()?;
            (tally.of > 0).then_some((condition, pool, *tally, Some(Text::verbatim(title))))
        };
        let ((one, first, tally, check), (other, second, its_tally, _)) =
            (side(&what.between[0])?, side(&what.between[1])?);
        let is_planned = assignment.is_some_and(|it| {
            what.on.iter().all(|id| assigned.clone().any(|check| check.id == *id))
                && self.is_as_assigned(it, one, first)
                && self.is_as_assigned(it, other, second)
        });
        let mut compared = Compared {
            what: what.clone(),
            tallies: [tally, its_tally],
            fisher_p: stats::fisher(tally, its_tally),
            exploratory: !is_planned,
            across_criteria: what.on.is_none()
                && first.pool_key.criteria_hash != second.pool_key.criteria_hash,
            sentence: Text::default(),
        };
        let titles = [&one.title, &other.title].map(Text::verbatim);
        compared.sentence = sentences::comparison(&compared, titles.each_ref(), check.as_ref());
        (first.pool_key.source() == second.pool_key.source()).then_some(compared)
    }

    /// Whether the pool is just what the assignment fixed beforehand: the condition, the agent, the
    /// model, the criteria, and each member's number of trials.
    fn is_as_assigned(
        &self,
        assignment: &Assignment,
        condition: &PooledCondition,
        pool: &Pool,
    ) -> bool {
        let sorted = |mut numbers: Vec<u32>| {
            numbers.sort_unstable();
            numbers
        };
        let criteria: Vec<&Criterion> =
            assignment.criteria.iter().filter(|it| it.holds_for(&condition.condition)).collect();
        let mut trials = self.trials();
        trials.retain(|it| {
            (&it.attempt.experiment, &it.condition.name)
                == (&condition.experiment, &condition.condition)
                && it.pool_key() == pool.pool_key
        });
        // An assignment may say `sonnet` where the agent reports `claude-sonnet-5`.
        let is_its_model =
            |it: &String| it.to_lowercase().contains(&assignment.model.to_lowercase());
        assignment.conditions.contains(&condition.condition)
            && pool.pool_key.agent == assignment.agent
            && (pool.pool_key.rehearsal || pool.pool_key.model.as_ref().is_some_and(is_its_model))
            && pool.pool_key.materials == assignment.materials
            && pool.pool_key.criteria_hash == hash::of_criteria(criteria)
            && trials.iter().all(|it| {
                it.attempt.locked_ms >= assignment.made_ms && it.attempt.change_log.is_empty()
            })
            && sorted(pool.members.iter().map(|(_, tally)| tally.of).collect())
                == sorted(assignment.shares.iter().map(|share| share.trials).collect())
    }
}
