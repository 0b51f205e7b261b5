//! The records, in SQLite. The window and `reins` may have it open at the same time.

mod allowances;
mod attempts;
mod entries;
mod folders;
mod imports;
mod jobs;
mod learner;
mod ledger;
mod private;
mod runs;
mod sheets;
mod trials;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use allowances::AllowanceRow;
pub use attempts::{AmendmentRow, Arm, AttemptRow, AttemptSize, Locked};
pub use entries::{Details, EntryRow};
pub use folders::FolderRow;
pub use jobs::JobRow;
pub use learner::{AGENT_SETTING, BEGUN_EARLIER_SETTING, StepRow};
pub use ledger::Hit;
pub use private::{ExaminedFile, PrivateChoice};
use reins_model::{Access, Code, Problem, Result, Text, cannot, text};
pub use runs::{RunId, RunOwner, RunRow, RunsInBrief};
use rusqlite::types::Type;
use rusqlite::{Connection, ErrorCode, Params, Row, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use trials::{Ending, OverrulingRow, TrialRow, Verdicts};

/// The format's version is how many of these have been applied. A released one never changes.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
    include_str!("migrations/5.sql"),
    include_str!("migrations/6.sql"),
    include_str!("migrations/7.sql"),
];

const PATIENCE: Duration = Duration::from_secs(30);

/// SQLite keeps no checksum of a text, but a damaged record is seldom JSON.
const UNREADABLE_RECORDS: &str = "SELECT count(*) FROM (
    SELECT details AS text FROM entries UNION ALL SELECT record FROM runs
    UNION ALL SELECT locked FROM attempts UNION ALL SELECT details FROM amendments
    UNION ALL SELECT ending FROM trials UNION ALL SELECT verdict FROM verdicts
    UNION ALL SELECT details FROM sheets UNION ALL SELECT details FROM ledger
    UNION ALL SELECT record FROM imports UNION ALL SELECT value FROM settings
    UNION ALL SELECT details FROM jobs
) WHERE NOT json_valid(text)";

pub struct Records {
    connection: Mutex<Connection>,
    path: PathBuf,
}

impl Records {
    pub fn open(data_folder: &Path) -> Result<Self> {
        // Switching a new database to WAL does not wait its turn, so two first starts would collide.
        let take_turn = || {
            fs::create_dir_all(data_folder)?;
            let turn = File::create(data_folder.join("reins.db.lock"))?;
            turn.lock().map(|()| turn)
        };
        let turn = take_turn().map_err(cannot(Access::Write, data_folder))?;
        let path = data_folder.join("reins.db");
        let opened = Connection::open(&path).and_then(|mut it| Ok((migrate(&mut it)?, it)));
        let _ = turn.unlock();
        match opened.map_err(|error| explain(&error, &path))? {
            (version, _) if version > MIGRATIONS.len() => Err(Problem::new(
                Code::Unreadable,
                text!("records-newer-format", path, format = version.to_string()),
                text!("records-newer-format-way-out"),
            )),
            (_, connection) => Ok(Self { connection: Mutex::new(connection), path }),
        }
    }

    /// Reads the whole file, on a connection of its own so that no screen waits for it.
    pub fn check_for_damage(&self) -> Result<()> {
        let check = || {
            let connection = Connection::open(&self.path)?;
            connection.busy_timeout(PATIENCE)?;
            let count = |sql| connection.query_one(sql, [], |row| row.get::<_, u32>(0));
            let faults =
                count("SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'")?;
            rusqlite::Result::Ok((faults, if faults == 0 { count(UNREADABLE_RECORDS)? } else { 0 }))
        };
        match check().map_err(|error| explain(&error, &self.path))? {
            (0, 0) => Ok(()),
            (0, records) => Err(Problem::new(
                Code::Unreadable,
                text!("records-partly-damaged", path = self.path, records),
                text!("records-partly-damaged-way-out"),
            )),
            _ => Err(unusable(text!("records-damaged", path = self.path))),
        }
    }

    /// One command's panic must not take every later command with it.
    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.connection.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// All of it, or nothing.
    fn in_transaction<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let mut connection = self.connection();
        let done = connection.transaction_with_behavior(TransactionBehavior::Immediate).and_then(
            |transaction| {
                let result = work(&transaction)?;
                transaction.commit().map(|()| result)
            },
        );
        done.map_err(|error| explain(&error, &self.path))
    }

    fn execute(&self, sql: &str, params: impl Params) -> Result<()> {
        let done = self.connection().execute(sql, params);
        done.map(drop).map_err(|error| explain(&error, &self.path))
    }

    /// For a statement that returns the new row's id.
    fn insert(&self, sql: &str, params: impl Params) -> Result<u32> {
        let id = self.query(sql, params, |row| row.get(0))?.pop();
        id.ok_or_else(|| Problem::went_wrong(text!("records-not-added")))
    }

    fn query<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let connection = self.connection();
        let rows =
            connection.prepare_cached(sql).and_then(|mut it| it.query_map(params, read)?.collect());
        rows.map_err(|error| explain(&error, &self.path))
    }
}

/// Returns the version that was found.
fn migrate(connection: &mut Connection) -> rusqlite::Result<usize> {
    connection.busy_timeout(PATIENCE)?;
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
        Some(ErrorCode::DiskFull) => cannot(Access::Write, path)(io::ErrorKind::StorageFull.into()),
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => {
            cannot(Access::Write, path)(io::ErrorKind::PermissionDenied.into())
        }
        Some(ErrorCode::SystemIoFailure) => Problem::new(
            Code::DiskFull,
            text!("records-disk-failing", path),
            text!("io-free-space"),
        ),
        _ => unusable(text!("records-unusable", path, report = error.to_string())),
    }
}

fn unusable(cause: Text) -> Problem {
    Problem::new(Code::Unreadable, cause, text!("records-unusable-way-out"))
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
            let database = Records::open(folder.path()).unwrap();
            assert_eq!(database.steps(1).unwrap()["a"].note, "메모");
            database.visit_spent_since(0, |_| panic!("there has been no run")).unwrap();
        }
    }

    #[test]
    fn runs_of_folders_and_of_trials_become_rows_and_a_damaged_one_stays_as_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let record = r#"{"instruction": "정리", "lesson": 1, "rehearsal": false, "outcome": "finished", "cost_usd": 0.5}"#;
        let stored = format!(
            r#"INSERT INTO folders (path) VALUES ('a');
            INSERT INTO entries VALUES
                (1, 1, 1, 's1', 's2', '{{"run": {{"launch": "l1", "abandoned": true, "record": {record}}}}}'),
                (2, 1, 2, 's2', 's3', '{{"run": {{"laun'),
                (3, 1, 3, 's3', 's4', '{{"edit": {{"title": "T", "changed": {{}}}}}}');
            INSERT INTO attempts VALUES (1, 'e', '{{}}', 'null', 'null');
            INSERT INTO trials VALUES (1, 1, 'c', 0, 'k', 'p', 'null');
            INSERT INTO trial_runs VALUES ('l3', 1, 2, 5, 'null', '{record}'), ('l2', 1, 1, 4, '{{"before": "t1", "after": "t2"}}', '{record}');
            PRAGMA user_version = 6"#
        );
        let old = Connection::open(folder.path().join("reins.db")).unwrap();
        old.execute_batch(&format!("{}; {stored}", MIGRATIONS[..6].concat())).unwrap();

        let records = Records::open(folder.path()).unwrap();
        let entries = records.entries(reins_model::FolderId(1)).unwrap();
        assert!(matches!(
            entries.iter().map(|it| &it.details).collect::<Vec<_>>()[..],
            [Details::Run { launch, abandoned: true, record }, Details::Unreadable, Details::Edit { .. }]
                if launch == "l1" && record.instruction == "정리"
        ));
        let runs = records.trial_runs(reins_model::lab::TrialId(1)).unwrap();
        let ends: Vec<_> =
            runs.iter().map(|it| (&*it.launch, it.span.as_ref().map(|it| &*it.after.0))).collect();
        assert_eq!(ends, [("l2", Some("t2")), ("l3", None)]);
        assert_eq!(records.real_runs().unwrap().len(), 2);
    }

    #[test]
    fn sentences_that_an_earlier_reins_stored_open_beside_messages() {
        let folder = tempfile::tempdir().unwrap();
        let stored = r#"INSERT INTO folders (path) VALUES ('a');
            INSERT INTO sheets VALUES (1, 1, '{"title": "Run 1"}'), (2, 1, '{"title": {"$message": ["rehearsal", {}]}}');
            INSERT INTO attempts VALUES (1, 'e', '{}', 'null', 'null');
            INSERT INTO trials VALUES
                (1, 1, 'c', 0, 'k', 'p', '{"could_not_run": "No answer.", "reached_model": false, "duration_ms": 1}');
            PRAGMA user_version = 6"#;
        let old = Connection::open(folder.path().join("reins.db")).unwrap();
        old.execute_batch(&format!("{}; {stored}", MIGRATIONS[..6].concat())).unwrap();

        let records = Records::open(folder.path()).unwrap();
        let sheets = records.sheets(reins_model::FolderId(1)).unwrap();
        let titles: Vec<_> = sheets.into_iter().map(|(_, title)| title).collect();
        assert_eq!(titles, [text!("rehearsal"), Text::verbatim("Run 1")]);
        let trial = records.trials(reins_model::lab::AttemptId(1)).unwrap().remove(0);
        assert_eq!(trial.ending.unwrap().could_not_run, Some(Text::verbatim("No answer.")));
    }

    #[test]
    fn of_the_ticks_that_held_for_all_lessons_only_those_that_leave_out_go_on() {
        let folder = tempfile::tempdir().unwrap();
        let old = Connection::open(folder.path().join("reins.db")).unwrap();
        let ticks = r#"INSERT INTO settings VALUES ('share', '{"name":"나","ticks":{"a":true,"b":false}}')"#;
        old.execute_batch(&format!(
            "{}; {ticks}; PRAGMA user_version = 6",
            MIGRATIONS[..6].concat()
        ))
        .unwrap();
        let kept: reins_model::ShareChoices =
            Records::open(folder.path()).unwrap().setting("share").unwrap().unwrap();
        assert_eq!((&*kept.name, kept.ticks), ("나", [("b".to_owned(), false)].into()));
    }

    #[test]
    fn records_from_a_newer_reins_are_refused_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("reins.db");
        Connection::open(&file).unwrap().execute("PRAGMA user_version = 99", []).unwrap();
        let before = fs::read(&file).unwrap();
        let problem = Records::open(folder.path()).err().unwrap();
        assert!(reins_words::english(&problem.cause).contains("format 99"), "{problem:?}");
        assert!(fs::read(&file).unwrap() == before);
    }
}
