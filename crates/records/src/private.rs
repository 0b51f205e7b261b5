//! Which of a folder's files hold personal data, and what the learner has agreed to show. No value is kept.

use std::collections::HashMap;

use reins_model::{FolderId, PrivateFinding, RelativePath, Result, Text};
use rusqlite::params;

use crate::{Records, from_json, to_json};

pub struct ExaminedFile {
    /// Differs once the file has changed.
    pub stamp: String,
    /// Or why it could not be read.
    pub found: Result<Vec<PrivateFinding>, Text>,
}

#[derive(Default)]
pub struct PrivateChoice {
    /// What the agent may see.
    pub shown: Vec<PrivateFinding>,
    /// The file's stamp when its copy was made.
    pub copied: Option<String>,
}

impl Records {
    pub fn examined_files(&self, folder: FolderId) -> Result<HashMap<RelativePath, ExaminedFile>> {
        let sql = "SELECT path, stamp, found FROM examined_files WHERE folder = ?";
        let rows = self.query(sql, [folder.0], |row| {
            let (path, stamp) = (row.get::<_, String>(0)?.into(), row.get(1)?);
            // One that is damaged is examined again.
            Ok(from_json(row, 2).ok().map(|found| (path, ExaminedFile { stamp, found })))
        });
        Ok(rows?.into_iter().flatten().collect())
    }

    pub fn keep_examined_files(
        &self,
        folder: FolderId,
        files: &[(RelativePath, &ExaminedFile)],
    ) -> Result<()> {
        self.in_transaction(|transaction| {
            let mut insert =
                transaction.prepare("INSERT OR REPLACE INTO examined_files VALUES (?, ?, ?, ?)")?;
            files.iter().try_for_each(|(path, it)| {
                insert
                    .execute(params![folder.0, path.as_str(), it.stamp, to_json(&it.found)])
                    .map(drop)
            })
        })
    }

    pub fn forget_examined_file(&self, folder: FolderId, path: &str) -> Result<()> {
        self.execute(
            "DELETE FROM examined_files WHERE folder = ? AND path = ?",
            params![folder.0, path],
        )
    }

    pub fn private_choices(
        &self,
        folder: FolderId,
    ) -> Result<HashMap<RelativePath, PrivateChoice>> {
        let sql = "SELECT path, findings, copied FROM private_choices WHERE folder = ?";
        let rows = self.query(sql, [folder.0], |row| {
            let choice =
                PrivateChoice { shown: from_json(row, 1).unwrap_or_default(), copied: row.get(2)? };
            Ok((row.get::<_, String>(0)?.into(), choice))
        });
        Ok(rows?.into_iter().collect())
    }

    pub fn keep_private_choice(
        &self,
        folder: FolderId,
        path: &str,
        choice: &PrivateChoice,
    ) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO private_choices VALUES (?, ?, ?, ?)";
        self.execute(sql, params![folder.0, path, to_json(&choice.shown), choice.copied])
    }
}
