//! Every run, whether it stands on a folder's timeline or belongs to a trial.

use std::collections::BTreeSet;

use reins_model::lab::TrialId;
use reins_model::{EntryId, FolderId, JobRun, Millis, Result, RunRecord, SnapshotId, Span};
use rusqlite::params;

use crate::{Records, from_json, to_json};

#[derive(Clone, Copy)]
pub struct RunId(i64);

#[derive(Clone, Copy)]
pub enum RunOwner {
    Folder(FolderId),
    Trial(TrialId),
}

pub struct RunRow {
    /// It names the folder of the raw logs.
    pub launch: String,
    /// None until it has ended.
    pub span: Option<Span>,
    pub record: RunRecord,
}

/// Of all a folder's runs.
pub struct RunsInBrief {
    pub lessons: BTreeSet<Option<u32>>,
    pub rules_files: BTreeSet<String>,
}

impl Records {
    pub fn begin_run(
        &self,
        owner: RunOwner,
        launch: &str,
        before: &SnapshotId,
        record: &RunRecord,
    ) -> Result<RunId> {
        self.in_transaction(|transaction| {
            let (entry, trial) = match owner {
                RunOwner::Trial(trial) => (None, Some(trial.0)),
                RunOwner::Folder(folder) => {
                    let sql = "INSERT INTO entries VALUES (NULL, ?, ?, ?, NULL, 'null')";
                    transaction.execute(sql, params![folder.0, record.started_ms, before.0])?;
                    (Some(transaction.last_insert_rowid()), None)
                }
            };
            let sql = "INSERT INTO runs (entry, trial, launch, at_ms, before, record) VALUES (?, ?, ?, ?, ?, ?)";
            transaction.execute(sql, params![entry, trial, launch, record.started_ms, before.0, to_json(record)])?;
            Ok(RunId(transaction.last_insert_rowid()))
        })
    }

    pub fn update_run(
        &self,
        id: RunId,
        after: Option<&SnapshotId>,
        record: &RunRecord,
    ) -> Result<()> {
        // A job's verdicts are given once. The learner may have marked them since.
        let sql = "UPDATE runs SET after = ?1, record = iif(
                iif(json_valid(record), json_array_length(record, '$.job.verdicts'), 0),
                json_set(?2, '$.job', record -> '$.job'), ?2
            ) WHERE id = ?3";
        self.execute(sql, params![after.map(|it| &it.0), to_json(record), id.0])?;
        self.keep_allowance(id.0, record)
    }

    pub fn update_job_of_run(&self, entry: EntryId, job: &JobRun) -> Result<()> {
        let sql = "UPDATE runs SET record = json_set(record, '$.job', json(?)) WHERE entry = ?";
        self.execute(sql, params![to_json(job), entry.0])
    }

    pub fn end_abandoned_run(
        &self,
        entry: EntryId,
        after: &SnapshotId,
        record: &RunRecord,
    ) -> Result<()> {
        let sql = "UPDATE runs SET after = ?, record = ?, abandoned = true WHERE entry = ?";
        self.execute(sql, params![after.0, to_json(record), entry.0])
    }

    pub fn trial_runs(&self, trial: TrialId) -> Result<Vec<RunRow>> {
        let sql = "SELECT launch, before, after, record FROM runs WHERE trial = ? ORDER BY id";
        self.query(sql, [trial.0], |row| {
            let [before, after] =
                [row.get(1)?, row.get(2)?].map(|it: Option<String>| it.map(SnapshotId));
            let span = before.zip(after).map(|(before, after)| Span { before, after });
            Ok(RunRow { launch: row.get(0)?, span, record: from_json(row, 3)? })
        })
    }

    pub fn runs_in_brief(&self, folder: FolderId) -> Result<RunsInBrief> {
        let sql = "SELECT DISTINCT lesson, rules_files FROM entries JOIN runs ON entry = entries.id
                   WHERE folder = ? AND rules_files NOT NULL";
        let all = self.query(sql, [folder.0], |row| {
            Ok((row.get::<_, Option<u32>>(0)?, from_json(row, 1).unwrap_or(Vec::<String>::new())))
        })?;
        let (lessons, rules_files): (_, Vec<Vec<String>>) = all.into_iter().unzip();
        Ok(RunsInBrief { lessons, rules_files: rules_files.into_iter().flatten().collect() })
    }

    /// Of every folder, newest first. None stands for a record that cannot be read.
    pub fn latest_runs(&self, most: u32) -> Result<Vec<Option<RunRecord>>> {
        let sql = "SELECT record FROM entries LEFT JOIN runs ON entry = entries.id
                   WHERE record NOT NULL OR NOT json_valid(details) ORDER BY entries.id DESC LIMIT ?";
        self.query(sql, [most], |row| Ok(from_json(row, 0).ok()))
    }

    /// Those that reached a real model, oldest first.
    pub fn real_runs(&self) -> Result<Vec<RunRecord>> {
        let sql = "SELECT record, at_ms FROM runs WHERE spent NOT NULL
                   UNION ALL SELECT spent, at_ms FROM spent_on_deleted ORDER BY at_ms";
        self.query(sql, [], |row| from_json(row, 0))
    }

    /// The same runs, with only their agent, time, lesson, tokens and cost. One at a time, since there may be thousands.
    pub fn visit_spent_since(&self, since: Millis, mut visit: impl FnMut(RunRecord)) -> Result<()> {
        let sql = "SELECT spent FROM runs WHERE spent NOT NULL AND at_ms >= ?1
                   UNION ALL SELECT spent FROM spent_on_deleted WHERE at_ms >= ?1";
        self.query(sql, [since], |row| from_json(row, 0).map(&mut visit)).map(drop)
    }
}
