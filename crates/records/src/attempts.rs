//! Attempts at experiments: what was locked, and each later change to the criteria.

use std::path::PathBuf;

use reins_model::lab::{
    Amendment, AttemptId, AttemptSummary, Condition, Criterion, Design, Effort, Limits, Plan, State,
};
use reins_model::{Billing, Code, Materials, Millis, Problem, Result, text};
use rusqlite::params;
use serde::{Deserialize, Serialize};

use crate::{Records, from_json, to_json};

#[derive(Clone, Serialize, Deserialize)]
pub struct Locked {
    /// A UUID, which names the folder of its materials.
    pub key: String,
    pub at_ms: Millis,
    pub hash: String,
    pub lesson: Option<u32>,
    /// None for an experiment of the course.
    pub file: Option<PathBuf>,
    #[serde(default)]
    pub materials: Materials,
    pub design: Design,
    pub plan: Plan,
    /// The assignment's, or else the one chosen in Settings at the time.
    pub model: Option<String>,
    pub arms: Vec<Arm>,
    /// Of one trial.
    pub expected: Effort,
    /// The hash of the criteria that the experiment's file had, which the plan may have replaced.
    #[serde(default)]
    pub criteria_in_file: Option<String>,
    /// How the learner was told that the trials would be paid.
    pub billing: Option<Billing>,
}

/// A condition that the attempt runs.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Arm {
    pub name: String,
    pub trials: u32,
    pub materials_hash: String,
}

#[derive(Serialize, Deserialize)]
pub struct AmendmentRow {
    #[serde(flatten)]
    pub entry: Amendment,
    pub criteria: Vec<Criterion>,
    pub counts: Vec<Criterion>,
    /// It changed what is judged, when counted trials were already in.
    pub with_hindsight: bool,
}

pub struct AttemptRow {
    pub id: AttemptId,
    pub experiment: String,
    pub locked: Locked,
    pub limits: Limits,
    pub halt: Option<State>,
    /// Oldest first.
    pub amendments: Vec<AmendmentRow>,
}

#[derive(Clone)]
pub struct AttemptSize {
    pub id: AttemptId,
    pub experiment: String,
    pub lesson: Option<u32>,
    pub rehearsal: bool,
    /// Those that count, in its largest condition.
    pub trials: u32,
    /// The same, in its second largest.
    pub trials_to_compare: u32,
}

impl AttemptRow {
    /// The criteria and the counts that are in force.
    pub fn checks(&self) -> [&[Criterion]; 2] {
        match self.amendments.last() {
            Some(latest) => [&latest.criteria, &latest.counts],
            None => [&self.locked.design.criteria, &self.locked.design.counts],
        }
    }

    pub fn checks_of(&self, condition: &str) -> [Vec<&Criterion>; 2] {
        self.checks().map(|all| all.iter().filter(|it| it.holds_for(condition)).collect())
    }

    pub fn arms(&self) -> impl Iterator<Item = (&Arm, &Condition)> {
        let Locked { arms, design, .. } = &self.locked;
        arms.iter().filter_map(|arm| Some((arm, design.condition(&arm.name)?)))
    }
}

impl Records {
    pub fn add_attempt(&self, experiment: &str, locked: &Locked) -> Result<AttemptId> {
        let sql = "INSERT INTO attempts VALUES (NULL, ?, ?, ?, 'null', ?) RETURNING id";
        let Limits { budget, budget_allowance } = locked.plan.limits;
        self.insert(sql, params![experiment, to_json(locked), to_json(&budget), budget_allowance])
            .map(AttemptId)
    }

    pub fn attempt(&self, id: AttemptId) -> Result<AttemptRow> {
        let sql = "SELECT details FROM amendments WHERE attempt = ? ORDER BY id";
        let mut amendments = self.query(sql, [id.0], |row| from_json(row, 0))?;
        let sql = "SELECT experiment, locked, budget, halt, ceiling FROM attempts WHERE id = ?";
        let mut rows = self.query(sql, [id.0], |row| {
            Ok(AttemptRow {
                id,
                experiment: row.get(0)?,
                locked: from_json(row, 1)?,
                limits: Limits { budget: from_json(row, 2)?, budget_allowance: row.get(4)? },
                halt: from_json(row, 3)?,
                amendments: std::mem::take(&mut amendments),
            })
        })?;
        rows.pop().ok_or_else(|| {
            let cause = text!("records-no-attempt", id = id.0.to_string());
            Problem::new(Code::NotFound, cause, text!("records-no-attempt-way-out"))
        })
    }

    /// Newest first.
    pub fn attempts(&self, experiment: &str) -> Result<Vec<AttemptSummary>> {
        let sql =
            "SELECT id, locked ->> 'at_ms', locked -> '$.plan.agent', locked ->> '$.plan.rehearsal'
                   FROM attempts WHERE experiment = ? ORDER BY id DESC";
        self.query(sql, [experiment], |row| {
            Ok(AttemptSummary {
                id: AttemptId(row.get(0)?),
                locked_ms: row.get(1)?,
                agent: from_json(row, 2)?,
                rehearsal: row.get(3)?,
            })
        })
    }

    pub fn attempt_sizes(&self) -> Result<Vec<AttemptSize>> {
        let sql = "SELECT id, experiment, locked ->> 'lesson', locked ->> '$.plan.rehearsal', size, second FROM attempts JOIN (
                       SELECT attempt, max(size) AS size, max(iif(place = 2, size, 0)) AS second FROM (
                           SELECT attempt, count(*) AS size,
                               row_number() OVER (PARTITION BY attempt ORDER BY count(*) DESC) AS place
                           FROM trials
                           WHERE NOT pilot AND ending != 'null' AND ending ->> 'could_not_run' IS NULL
                           GROUP BY attempt, condition
                       ) GROUP BY attempt
                   ) ON attempt = id";
        self.query(sql, [], |row| {
            Ok(AttemptSize {
                id: AttemptId(row.get(0)?),
                experiment: row.get(1)?,
                lesson: row.get(2)?,
                rehearsal: row.get(3)?,
                trials: row.get(4)?,
                trials_to_compare: row.get(5)?,
            })
        })
    }

    /// The experiments that have an attempt.
    pub fn attempted(&self) -> Result<Vec<String>> {
        self.query("SELECT DISTINCT experiment FROM attempts", [], |row| row.get(0))
    }

    pub fn halt(&self, id: AttemptId) -> Result<Option<State>> {
        let sql = "SELECT halt FROM attempts WHERE id = ?";
        Ok(self.query(sql, [id.0], |row| from_json(row, 0))?.pop().flatten())
    }

    /// An attempt that is over stays over.
    pub fn set_halt(&self, id: AttemptId, halt: Option<&State>) -> Result<()> {
        let sql = "UPDATE attempts SET halt = ? WHERE id = ? AND halt NOT IN (?, ?)";
        let [cancelled, finished] = [State::Cancelled, State::Finished].map(|it| to_json(&it));
        self.execute(sql, params![to_json(&halt), id.0, cancelled, finished])
    }

    pub fn set_limits(&self, id: AttemptId, limits: Limits) -> Result<()> {
        let sql = "UPDATE attempts SET budget = ?, ceiling = ? WHERE id = ?";
        self.execute(sql, params![to_json(&limits.budget), limits.budget_allowance, id.0])
    }

    pub fn add_amendment(&self, id: AttemptId, amendment: &AmendmentRow) -> Result<()> {
        self.execute(
            "INSERT INTO amendments VALUES (NULL, ?, ?)",
            params![id.0, to_json(amendment)],
        )
    }

    pub fn delete_attempt(&self, id: AttemptId) -> Result<()> {
        self.execute("DELETE FROM attempts WHERE id = ?", [id.0])
    }
}
