use std::collections::HashMap;
use std::path::{Path, PathBuf};

use reins_model::{Code, Folder, FolderId, Materials, Millis, Problem, Result, SnapshotId, text};
use rusqlite::{Params, params};

use crate::Records;

#[derive(Clone)]
pub struct FolderRow {
    pub id: FolderId,
    pub path: PathBuf,
    pub lesson: Option<u32>,
    /// Those that its lesson made it with.
    pub materials: Materials,
    pub scaffolded_as: Option<SnapshotId>,
}

impl From<&FolderRow> for Folder {
    fn from(row: &FolderRow) -> Self {
        Self { id: row.id, path: row.path.display().to_string(), lesson: row.lesson }
    }
}

fn as_text(path: &Path) -> Result<&str> {
    path.to_str().ok_or_else(|| {
        let cause = text!("records-folder-name-unreadable", path);
        Problem::new(Code::FolderRefused, cause, text!("records-folder-name-unreadable-way-out"))
    })
}

fn forgotten() -> Problem {
    let way_out = text!("records-folder-forgotten-way-out");
    Problem::new(Code::NotFound, text!("records-folder-forgotten"), way_out)
}

impl Records {
    /// A lesson's present folder is its last.
    pub fn folders(&self) -> Result<Vec<FolderRow>> {
        self.folders_where("true", [])
    }

    /// Those that so many of the latest entries belong to.
    pub fn folders_in_use(&self, entries: u32) -> Result<Vec<FolderRow>> {
        self.folders_where("id IN (SELECT folder FROM entries ORDER BY id DESC LIMIT ?)", [entries])
    }

    pub fn folder(&self, id: FolderId) -> Result<FolderRow> {
        self.folders_where("id = ?", [id.0])?.pop().ok_or_else(forgotten)
    }

    /// Adds the folder if it is new.
    pub fn folder_at(&self, path: &Path) -> Result<FolderRow> {
        let text = as_text(path)?;
        let insert =
            "INSERT INTO folders (path) SELECT ?1 WHERE ?1 NOT IN (SELECT path FROM folders)";
        self.execute(insert, [text])?;
        self.folders_where("path = ?", [text])?.pop().ok_or_else(forgotten)
    }

    pub fn mark_scaffolded(
        &self,
        id: FolderId,
        (lesson, materials): (u32, &Materials),
        at: Millis,
        snapshot: &SnapshotId,
    ) -> Result<()> {
        self.execute(
            "UPDATE folders SET lesson = ?, materials = ?, scaffolded_ms = ?, scaffolded_as = ? WHERE id = ?",
            params![lesson, materials.tag(), at, snapshot.0, id.0],
        )
    }

    pub fn make_present_folder(&self, id: FolderId) -> Result<()> {
        let sql = "UPDATE folders SET scaffolded_ms = (SELECT max(scaffolded_ms) + 1 FROM folders)
                   WHERE id = ? AND lesson NOT NULL";
        self.execute(sql, [id.0])
    }

    /// The new place has no snapshots, so any row that it has is an empty one.
    pub fn move_folder(&self, from: &Path, to: &Path) -> Result<()> {
        let paths = [as_text(from)?, as_text(to)?];
        self.execute("UPDATE OR REPLACE folders SET path = ?2 WHERE path = ?1", paths)?;
        let sql = "UPDATE ledger SET details = json_set(details, '$.folder', ?2)
                   WHERE json_valid(details) AND details ->> '$.folder' = ?1";
        self.execute(sql, paths)
    }

    pub fn snapshot_names(&self, folder: FolderId) -> Result<HashMap<SnapshotId, String>> {
        let sql = "SELECT snapshot, name FROM snapshot_names WHERE folder = ?";
        let names = self.query(sql, [folder.0], |row| Ok((SnapshotId(row.get(0)?), row.get(1)?)));
        Ok(names?.into_iter().collect())
    }

    /// An empty name takes the name away.
    pub fn name_snapshot(&self, folder: FolderId, snapshot: &SnapshotId, name: &str) -> Result<()> {
        let sql = match name {
            "" => "DELETE FROM snapshot_names WHERE folder = ? AND snapshot = ? AND name != ?",
            _ => "INSERT OR REPLACE INTO snapshot_names VALUES (?, ?, ?)",
        };
        self.execute(sql, params![folder.0, snapshot.0, name])
    }

    pub fn delete_folder(&self, id: FolderId) -> Result<()> {
        self.execute("DELETE FROM folders WHERE id = ?", [id.0])
    }

    fn folders_where(&self, condition: &str, params: impl Params) -> Result<Vec<FolderRow>> {
        let sql = format!(
            "SELECT id, path, lesson, scaffolded_as, materials FROM folders WHERE {condition} ORDER BY scaffolded_ms, id"
        );
        self.query(&sql, params, |row| {
            Ok(FolderRow {
                id: FolderId(row.get(0)?),
                path: row.get::<_, String>(1)?.into(),
                lesson: row.get(2)?,
                materials: row.get::<_, String>(4)?.try_into().unwrap_or_default(),
                scaffolded_as: row.get::<_, Option<String>>(3)?.map(SnapshotId),
            })
        })
    }
}
