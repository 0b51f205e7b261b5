//! The records, in SQLite. The window and `reins` may have it open at the same time.

mod attempts;
mod entries;
mod folders;
mod imports;
mod learner;
mod ledger;
mod recall;
mod sheets;
mod trials;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use reins_model::lab::AttemptSummary;
use reins_model::{Code, FolderId, Problem, Result};
use rusqlite::types::Type;
use rusqlite::{Connection, ErrorCode, Params, Row, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use attempts::{AmendmentRow, Arm, AttemptRow, AttemptSize, Locked};
pub(crate) use entries::{Details, EntryRow, RunsInBrief};
pub(crate) use folders::FolderRow;
pub(crate) use learner::StepRow;
pub(crate) use recall::Recall;
pub(crate) use trials::{Ending, RunRow, TrialRow, Verdicts};

use crate::disk::cannot;
use crate::workbench::locked;

/// The format's version is how many of these have been applied. A released one never changes.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
    include_str!("migrations/5.sql"),
    include_str!("migrations/6.sql"),
];

pub(crate) struct Database {
    connection: Mutex<Connection>,
    path: PathBuf,
    attempts: Recall<String, Vec<AttemptSummary>>,
    attempt_sizes: Recall<(), Vec<AttemptSize>>,
    runs_in_brief: Recall<FolderId, RunsInBrief>,
}

impl Database {
    pub fn open(data_folder: &Path) -> Result<Self> {
        // Switching a new database to WAL does not wait its turn, so two first starts would collide.
        let take_turn = || {
            fs::create_dir_all(data_folder)?;
            let turn = File::create(data_folder.join("reins.db.lock"))?;
            turn.lock().map(|()| turn)
        };
        let turn = take_turn().map_err(cannot("write to", data_folder))?;
        let path = data_folder.join("reins.db");
        let opened = Connection::open(&path).and_then(|mut it| Ok((migrate(&mut it)?, it)));
        let _ = turn.unlock();
        match opened.map_err(|error| explain(&error, &path))? {
            (version, _) if version > MIGRATIONS.len() => Err(Problem::new(
                Code::Unreadable,
                format!(
                    "The records in {} are in format {version}, from a newer Reins.",
                    path.display()
                ),
                "Install the newest Reins to open them.",
            )),
            (_, connection) => Ok(Self {
                connection: Mutex::new(connection),
                path,
                attempts: Recall::default(),
                attempt_sizes: Recall::default(),
                runs_in_brief: Recall::default(),
            }),
        }
    }

    fn execute(&self, sql: &str, params: impl Params) -> Result<()> {
        let done = locked(&self.connection).execute(sql, params);
        done.map(drop).map_err(|error| explain(&error, &self.path))
    }

    /// For a statement that returns the new row's id.
    fn insert(&self, sql: &str, params: impl Params) -> Result<u32> {
        let id = self.query(sql, params, |row| row.get(0))?.pop();
        id.ok_or_else(|| Problem::unexpected("a new row got no id"))
    }

    fn query<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let connection = locked(&self.connection);
        let rows =
            connection.prepare_cached(sql).and_then(|mut it| it.query_map(params, read)?.collect());
        rows.map_err(|error| explain(&error, &self.path))
    }
}

/// Returns the version that was found.
fn migrate(connection: &mut Connection) -> rusqlite::Result<usize> {
    connection.busy_timeout(Duration::from_secs(30))?;
    // In pages. The system keeps the file in memory too, so the usual 2 MB would be a second copy.
    connection.pragma_update(None, "cache_size", 64)?;
    let found: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if found as usize <= MIGRATIONS.len() {
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON")?;
    }
    for (migration, version) in MIGRATIONS.iter().zip(1_u32..).skip(found as usize) {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", version)?;
        transaction.commit()?;
    }
    Ok(found as usize)
}

fn explain(error: &rusqlite::Error, path: &Path) -> Problem {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => cannot("write to", path)(io::ErrorKind::StorageFull.into()),
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => {
            cannot("write to", path)(io::ErrorKind::PermissionDenied.into())
        }
        Some(ErrorCode::SystemIoFailure) => Problem::new(
            Code::DiskFull,
            format!(
                "Reins could not write to {}: the disk is full, or is failing.",
                path.display()
            ),
            "Free some space and try again. Earlier snapshots are safe.",
        ),
        _ => Problem::new(
            Code::Unreadable,
            format!("Reins could not use its records in {}: {error}.", path.display()),
            "Move that file aside to start with empty records. Snapshots are kept apart, and stay.",
        ),
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
}

fn from_json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn records_in_each_earlier_format_are_carried_over() {
        for version in 1..MIGRATIONS.len() {
            let folder = tempfile::tempdir().unwrap();
            let old = Connection::open(folder.path().join("reins.db")).unwrap();
            old.execute_batch(&MIGRATIONS[..version].concat()).unwrap();
            let note = "INSERT INTO steps (lesson, step, note) VALUES (1, 'a', '메모')";
            old.execute_batch(&format!("{note}; PRAGMA user_version = {version}")).unwrap();
            let database = Database::open(folder.path()).unwrap();
            assert_eq!(database.steps(1).unwrap()["a"].note, "메모");
            database.visit_spent_since(0, |_| panic!("there has been no run")).unwrap();
        }
    }

    #[test]
    fn records_from_a_newer_reins_are_refused_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("reins.db");
        Connection::open(&file).unwrap().execute("PRAGMA user_version = 99", []).unwrap();
        let before = fs::read(&file).unwrap();
        let problem = Database::open(folder.path()).err().unwrap();
        assert!(problem.cause.contains("format 99"), "{problem}");
        assert!(fs::read(&file).unwrap() == before);
    }
}
