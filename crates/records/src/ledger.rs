//! The ledger's entries, and the full-text index of their questions.

use reins_model::ledger::{LedgerEntry, LedgerId};
use reins_model::{Code, Problem, Result, text};
use rusqlite::{Params, params};

use crate::{Records, from_json, to_json};

/// A wording that has some of the words searched for.
pub struct Hit {
    pub wording: i64,
    pub entry: LedgerId,
    pub size: u32,
}

impl Records {
    /// Its id is given here.
    pub fn add_ledger_entry(&self, entry: &LedgerEntry) -> Result<LedgerId> {
        self.insert("INSERT INTO ledger VALUES (NULL, ?) RETURNING id", [to_json(entry)])
            .map(LedgerId)
    }

    /// Oldest first.
    pub fn ledger(&self) -> Result<Vec<LedgerEntry>> {
        self.ledger_where("true", [])
    }

    pub fn has_ledger_entries(&self) -> Result<bool> {
        Ok(!self.query("SELECT 1 FROM ledger LIMIT 1", [], |_| Ok(()))?.is_empty())
    }

    pub fn ledger_entry(&self, id: LedgerId) -> Result<LedgerEntry> {
        self.ledger_where("id = ?", [id.0])?.pop().ok_or_else(|| {
            let cause = text!("records-no-ledger-entry", id = id.0.to_string());
            Problem::new(Code::NotFound, cause, text!("records-no-ledger-entry-way-out"))
        })
    }

    fn ledger_where(&self, condition: &str, params: impl Params) -> Result<Vec<LedgerEntry>> {
        self.query(
            &format!("SELECT id, details FROM ledger WHERE {condition} ORDER BY id"),
            params,
            |row| Ok(LedgerEntry { id: LedgerId(row.get(0)?), ..from_json(row, 1)? }),
        )
    }

    /// Sets one field, so that two programs which change different ones do not undo each other.
    pub fn set_in_ledger(
        &self,
        id: LedgerId,
        field: &str,
        value: &impl serde::Serialize,
    ) -> Result<()> {
        let sql = "UPDATE ledger SET details = json_set(details, ?, json(?)) WHERE id = ?";
        self.execute(sql, params![format!("$.{field}"), to_json(value), id.0])
    }

    /// In place of the entry's earlier wordings.
    pub fn index_wordings(&self, id: LedgerId, wordings: &[Vec<String>]) -> Result<()> {
        self.in_transaction(|transaction| {
            transaction.execute("DELETE FROM ledger_words WHERE entry = ?", [id.0])?;
            for words in wordings {
                transaction.execute(
                    "INSERT INTO ledger_words VALUES (?, ?, ?)",
                    params![words.join(" "), id.0, words.len() as u32],
                )?;
            }
            Ok(())
        })
    }

    /// The best first, by BM25. The words hold only letters and digits.
    pub fn wordings_with_any(&self, words: &[String]) -> Result<Vec<Hit>> {
        let quoted: Vec<_> = words.iter().map(|word| format!("\"{word}\"")).collect();
        let sql =
            "SELECT rowid, entry, size FROM ledger_words WHERE ledger_words MATCH ? ORDER BY rank";
        match quoted.is_empty() {
            true => Ok(Vec::new()),
            false => self.query(sql, [quoted.join(" OR ")], |row| {
                Ok(Hit { wording: row.get(0)?, entry: LedgerId(row.get(1)?), size: row.get(2)? })
            }),
        }
    }
}
