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

    pub fn shown_files(
        &self,
        folder: FolderId,
    ) -> Result<HashMap<RelativePath, Vec<PrivateFinding>>> {
        let sql = "SELECT path, findings FROM shown_files WHERE folder = ?";
        let rows = self.query(sql, [folder.0], |row| {
            Ok((row.get::<_, String>(0)?.into(), from_json(row, 1).unwrap_or_default()))
        });
        Ok(rows?.into_iter().collect())
    }

    /// With no findings, takes the agreement back.
    pub fn agree_to_show(
        &self,
        folder: FolderId,
        path: &str,
        findings: &[PrivateFinding],
    ) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO shown_files VALUES (?, ?, ?)";
        self.execute(sql, params![folder.0, path, to_json(&findings)])
    }
}
