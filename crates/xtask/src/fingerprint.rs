//! All that a restore must bring back, read without any of the code under test.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// For each path: its kind, permissions, modification time and contents. Empty if the folder is gone.
pub fn fingerprint(folder: &Path) -> BTreeMap<PathBuf, String> {
    let describe = |path: &Path| {
        let metadata = fs::symlink_metadata(path)?;
        let mut contents = DefaultHasher::new();
        if metadata.is_file() {
            fs::read(path)?.hash(&mut contents);
        }
        let (permissions, modified) = (metadata.permissions(), metadata.modified()?);
        let target = fs::read_link(path).ok();
        std::io::Result::Ok(format!(
            "{permissions:?} {modified:?} {target:?} {:x}",
            contents.finish()
        ))
    };
    let entries = WalkDir::new(folder).follow_root_links(false).into_iter().flatten();
    entries
        .map(|entry| {
            let relative = entry.path().strip_prefix(folder).expect("a path in the folder");
            (relative.to_owned(), describe(entry.path()).unwrap_or_else(|error| error.to_string()))
        })
        .collect()
}
