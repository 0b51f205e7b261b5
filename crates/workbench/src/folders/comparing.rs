//! What changed in a folder, with a look into the files.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use reins_model::{
    Access, Change, ChangeKind, Changes, Code, Diff, Problem, RelativePath, Result, Sides,
    SnapshotId, Span, cannot, text,
};
use reins_snapshot::{Store, StoredFile};

use super::Folders;
use crate::diff;

impl Folders<'_> {
    pub fn changes_since(&self, folder: &Path, snapshot: &SnapshotId) -> Result<Changes> {
        let folder = self.locate(folder)?;
        let store = self.store(&folder)?;
        let mut changed = store.changes_since(snapshot)?;
        let now = |path: &RelativePath| on_disk(&folder, path, 0).ok()??.bytes;
        diff::look_into(&mut changed, &stored(&store, snapshot)?, &now);
        Ok(changed)
    }

    /// `path` may be the one that the file had, or the one that it has.
    pub fn diff_since(&self, folder: &Path, path: &Path, snapshot: &SnapshotId) -> Result<Diff> {
        let folder = self.locate(folder)?;
        let within = dunce::canonicalize(path).ok().filter(|_| path.is_absolute());
        let path = RelativePath::between(&folder, within.as_deref().unwrap_or(path))
            .unwrap_or_else(|| RelativePath::typed(&path.to_string_lossy()));
        let is_its = |it: &Change| it.path == path || *it.earlier_path() == path;
        let mut change =
            self.store(&folder)?.changes_since(snapshot)?.changes.into_iter().find(is_its);
        if change
            .as_ref()
            .is_some_and(|it| matches!(it.kind, ChangeKind::Added | ChangeKind::Deleted))
        {
            change = self
                .changes_since(&folder, snapshot)?
                .moved_and_edited
                .into_iter()
                .find(is_its)
                .or(change);
        }
        let change =
            change.unwrap_or(Change { kind: ChangeKind::Edited, path, from: None, folder: false });

        let before = self.store(&folder)?.file(
            snapshot,
            change.earlier_path(),
            diff::largest(&change.path),
        )?;
        let after = on_disk(&folder, &change.path, before.as_ref().map_or(0, |it| it.mode))?;
        if before.is_none() && after.is_none() {
            let cause = text!("diff-no-such-file", path = change.path);
            return Err(Problem::new(Code::NotFound, cause, text!("diff-no-such-file-way-out")));
        }
        Ok(diff::compare(&change, &Sides { before, after }, None))
    }
}

pub(super) fn changes_of_run(store: &Store, span: &Span) -> Result<Changes> {
    let mut changed = store.changes(span)?;
    if !changed.lost.is_empty() {
        diff::look_into(&mut changed, &stored(store, &span.before)?, &stored(store, &span.after)?);
    }
    Ok(changed)
}

fn stored(
    store: &Store,
    snapshot: &SnapshotId,
) -> Result<impl Fn(&RelativePath) -> Option<Vec<u8>>> {
    let files: HashMap<_, _> =
        store.files(snapshot)?.into_iter().map(|it| (it.path(), it)).collect();
    Ok(move |path: &RelativePath| {
        store.bytes(files.get(path).filter(|it| it.size() <= diff::largest(path))?).ok()
    })
}

/// Only contents are compared with the folder as it is, so the caller gives the `mode`.
pub(crate) fn on_disk(folder: &Path, path: &RelativePath, mode: u32) -> Result<Option<StoredFile>> {
    let found = path.inside(folder).and_then(|place| Some((place.symlink_metadata().ok()?, place)));
    let Some((found, place)) = found else { return Ok(None) };
    let (size, is_link, cannot) = (found.len(), found.is_symlink(), cannot(Access::Read, &place));
    let bytes = match found.is_file() {
        true => (size <= diff::largest(path)).then(|| fs::read(&place)).transpose(),
        false if is_link => {
            place.read_link().map(|it| Some(it.into_os_string().into_encoded_bytes()))
        }
        false => return Ok(None),
    };
    Ok(Some(StoredFile { size, bytes: bytes.map_err(cannot)?, mode, is_link }))
}
