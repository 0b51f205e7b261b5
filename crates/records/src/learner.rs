//! What the learner has chosen, written and ticked.

use std::collections::{BTreeMap, HashMap};

use reins_model::Result;
use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Records, from_json, to_json};

pub const AGENT_SETTING: &str = "agent";
/// The numbers of the lessons that were begun with the first release.
pub const BEGUN_EARLIER_SETTING: &str = "lessons_begun_earlier";

#[derive(Clone, Default)]
pub struct StepRow {
    pub note: String,
    pub ticked: bool,
    pub passed: bool,
    /// What it was that passed, where that can change. None if an earlier Reins passed it.
    pub passed_as: Option<String>,
}

impl StepRow {
    pub fn has_passed_as(&self, what: &str) -> bool {
        self.passed && self.passed_as.as_ref().is_none_or(|it| it == what)
    }
}

impl Records {
    pub fn setting<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let sql = "SELECT value FROM settings WHERE name = ?";
        Ok(self.query(sql, [name], |row| from_json(row, 0))?.pop())
    }

    /// Stores `fresh` if there is no such setting yet.
    pub fn setting_or<T: Serialize + DeserializeOwned>(&self, name: &str, fresh: T) -> Result<T> {
        self.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", [name, &to_json(&fresh)])?;
        Ok(self.setting(name)?.unwrap_or(fresh))
    }

    pub fn set(&self, name: &str, value: &impl Serialize) -> Result<()> {
        let sql = "REPLACE INTO settings VALUES (?, ?)";
        self.execute(sql, [name, &to_json(value)])
    }

    pub fn meeting_notes(&self, lesson: u32) -> Result<String> {
        Ok(self.setting(&format!("meeting/{lesson}/notes"))?.unwrap_or_default())
    }

    pub fn save_meeting_notes(&self, lesson: u32, notes: &str) -> Result<()> {
        self.set(&format!("meeting/{lesson}/notes"), &notes)
    }

    pub fn drafts(&self) -> Result<BTreeMap<String, String>> {
        let all = self
            .query("SELECT name, content FROM drafts", [], |row| Ok((row.get(0)?, row.get(1)?)))?;
        Ok(all.into_iter().collect())
    }

    pub fn keep_draft(&self, name: &str, content: Option<&str>) -> Result<()> {
        match content {
            Some(content) => {
                self.execute("INSERT OR REPLACE INTO drafts VALUES (?, ?)", [name, content])
            }
            None => self.execute("DELETE FROM drafts WHERE name = ?", [name]),
        }
    }

    pub fn steps(&self, lesson: u32) -> Result<HashMap<String, StepRow>> {
        let sql = "SELECT step, note, ticked, passed, passed_as FROM steps WHERE lesson = ?";
        let rows = self.query(sql, [lesson], |row| {
            Ok((
                row.get(0)?,
                StepRow {
                    note: row.get(1)?,
                    ticked: row.get(2)?,
                    passed: row.get(3)?,
                    passed_as: row.get(4)?,
                },
            ))
        })?;
        Ok(rows.into_iter().collect())
    }

    pub fn save_note(&self, lesson: u32, step: &str, note: &str) -> Result<()> {
        let sql = "INSERT INTO steps (lesson, step, note) VALUES (?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET note = ?3";
        self.execute(sql, params![lesson, step, note])
    }

    pub fn pass_step(&self, lesson: u32, step: &str, passed_as: &str) -> Result<()> {
        let sql = "INSERT INTO steps (lesson, step, passed, passed_as) VALUES (?1, ?2, true, ?3)
                   ON CONFLICT DO UPDATE SET passed = true, passed_as = ?3";
        self.execute(sql, params![lesson, step, passed_as])
    }

    pub fn tick_step(&self, lesson: u32, step: &str, ticked: bool) -> Result<()> {
        let sql = "INSERT INTO steps (lesson, step, ticked) VALUES (?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET ticked = ?3";
        self.execute(sql, params![lesson, step, ticked])
    }
}
