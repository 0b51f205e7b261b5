//! A folder's saved jobs.

use reins_model::{Code, FolderId, Job, JobId, Problem, Result, text};
use rusqlite::params;

use crate::{Records, from_json, to_json};

pub struct JobRow {
    pub id: JobId,
    pub folder: FolderId,
    /// The one that it was last tested in.
    pub experiment: Option<String>,
    pub job: Job,
}

impl Records {
    /// Oldest first.
    pub fn jobs(&self, folder: FolderId) -> Result<Vec<JobRow>> {
        self.jobs_where("folder", folder.0)
    }

    pub fn job(&self, id: JobId) -> Result<JobRow> {
        let gone = || Problem::new(Code::NotFound, text!("job-gone"), text!("job-gone-way-out"));
        self.jobs_where("id", id.0)?.pop().ok_or_else(gone)
    }

    /// With no `id`, or that of one that has been deleted meanwhile, as a new one.
    pub fn save_job(&self, folder: FolderId, id: Option<JobId>, job: &Job) -> Result<()> {
        let sql = "INSERT INTO jobs (id, folder, details) VALUES (?, ?, ?)
                   ON CONFLICT DO UPDATE SET details = excluded.details";
        self.execute(sql, params![id.map(|it| it.0), folder.0, to_json(job)])
    }

    pub fn set_experiment_of_job(&self, id: JobId, experiment: &str) -> Result<()> {
        self.execute("UPDATE jobs SET experiment = ? WHERE id = ?", params![experiment, id.0])
    }

    pub fn delete_job(&self, id: JobId) -> Result<()> {
        self.execute("DELETE FROM jobs WHERE id = ?", [id.0])
    }

    fn jobs_where(&self, column: &str, value: u32) -> Result<Vec<JobRow>> {
        let sql = format!(
            "SELECT id, folder, experiment, details FROM jobs WHERE {column} = ? ORDER BY id"
        );
        self.query(&sql, [value], |row| {
            let (id, folder) = (JobId(row.get(0)?), FolderId(row.get(1)?));
            Ok(JobRow { id, folder, experiment: row.get(2)?, job: from_json(row, 3)? })
        })
    }
}
