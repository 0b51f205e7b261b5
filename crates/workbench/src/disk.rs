//! Writing, copying and removing files, with errors that name the place.

use std::fs;
use std::io::Write;
use std::path::Path;

use reins_model::{Access, Code, Problem, Result, SnapshotId, bad_input, cannot, text, wording};
use reins_snapshot::{ListedFile, Store};
use walkdir::WalkDir;

/// Of what is copied, since each trial copies it again.
const MOST_FILES: u64 = 10_000;
const MOST_BYTES: u64 = 500_000_000;

/// Written aside and then renamed, so that neither a full disk nor a syncing program meets half a file.
pub fn write_whole(file: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let write = || {
        let folder = std::path::absolute(file)?.with_file_name("");
        fs::create_dir_all(&folder)?;
        let mut aside = tempfile::Builder::new().make_in(folder, |it| fs::File::create_new(it))?;
        aside.write_all(bytes.as_ref())?;
        // Not every drive has permissions to keep.
        let _ =
            fs::metadata(file).and_then(|old| aside.as_file().set_permissions(old.permissions()));
        reins_snapshot::flush(aside.as_file())?;
        aside.persist(file).map(drop).map_err(|error| error.error)
    };
    write().map_err(cannot(Access::Write, file))
}

/// Where `file` is a link, as one agent's rules file to the other's, it is the file behind it that changes.
pub(crate) fn write_through_link(
    folder: &Path,
    file: &Path,
    bytes: impl AsRef<[u8]>,
) -> Result<()> {
    let real = |path: &Path| dunce::canonicalize(path).map_err(cannot(Access::Read, path));
    if !file.is_symlink() {
        write_whole(file, bytes)
    } else if real(file)?.starts_with(real(folder)?) {
        write_whole(&real(file)?, bytes)
    } else {
        Err(bad_input(text!("link-leads-out", file), text!("link-leads-out-way-out")))
    }
}

pub(crate) fn write(file: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let written = fs::create_dir_all(file.with_file_name("")).and_then(|()| fs::write(file, bytes));
    written.map_err(cannot(Access::Write, file))
}

/// A file or a folder, if it is there.
pub(crate) fn remove(place: &Path) -> Result<()> {
    match fs::symlink_metadata(place) {
        Ok(found) if found.is_dir() => fs::remove_dir_all(place),
        Ok(_) => fs::remove_file(place),
        Err(_) => Ok(()),
    }
    .map_err(cannot(Access::Remove, place))
}

/// With no `place`, it is a snapshot that holds them.
fn check_size(place: Option<&Path>, files: u64, bytes: u64) -> Result<()> {
    if files <= MOST_FILES && bytes <= MOST_BYTES {
        return Ok(());
    }
    let (files, size) = (MOST_FILES, wording::size(MOST_BYTES));
    let cause = match place {
        Some(place) => text!("copy-too-large", place, files, size),
        None => text!("copy-of-snapshot-too-large", files, size),
    };
    Err(Problem::new(Code::FolderRefused, cause, text!("copy-too-large-way-out")))
}

/// Copies a file or a folder, without `.git`. `rename` gives each name, or leaves it out. A link
/// becomes what it points to, so that no trial can write through it.
pub(crate) fn copy(from: &Path, to: &Path, rename: impl Fn(&str) -> Option<&str>) -> Result<()> {
    // A file that is copied onto itself would be emptied.
    if dunce::canonicalize(from)
        .is_ok_and(|from| dunce::canonicalize(to).is_ok_and(|to| from == to))
    {
        return Ok(());
    }
    let (mut files, mut bytes) = (0, 0);
    for entry in WalkDir::new(from)
        .follow_links(true)
        .into_iter()
        .filter_entry(|it| it.file_name() != ".git")
    {
        let entry = entry.map_err(|error| {
            let place = error.path().unwrap_or(from).to_owned();
            cannot(Access::Copy, &place)(error.into())
        })?;
        let mut names = entry.path().strip_prefix(from).unwrap_or(entry.path()).iter();
        let target = names.try_fold(to.to_owned(), |above, name| {
            Some(above.join(name.to_str().map_or(Some(name), |it| rename(it).map(AsRef::as_ref))?))
        });
        let Some(target) = target else { continue };
        if entry.file_type().is_dir() {
            fs::create_dir_all(&target).map_err(cannot(Access::Write, &target))?;
        } else if entry.file_type().is_file() {
            (files, bytes) = (files + 1, bytes + entry.metadata().map_or(0, |it| it.len()));
            check_size(Some(from), files, bytes)?;
            let copied = fs::create_dir_all(target.with_file_name(""))
                .and_then(|()| fs::copy(entry.path(), &target));
            copied.map_err(cannot(Access::Copy, entry.path()))?;
        }
    }
    Ok(())
}

/// The files and folders of a snapshot, without `.git` and the agent's memory.
pub(crate) fn write_out(store: &Store, snapshot: &SnapshotId, to: &Path) -> Result<()> {
    let is_wanted = |path: &str| path.split('/').all(|name| !matches!(name, "" | ".git"));
    let mut files = store.files(snapshot)?;
    files.retain(|it| is_wanted(&it.path()));
    check_size(None, files.len() as u64, files.iter().map(ListedFile::size).sum())?;
    fs::create_dir_all(to).map_err(cannot(Access::Write, to))?;
    for folder in store.folders(snapshot)?.into_iter().filter(|it| is_wanted(it)) {
        fs::create_dir_all(to.join(folder)).map_err(cannot(Access::Write, to))?;
    }
    files.iter().try_for_each(|file| {
        let place = to.join(file.path());
        write(&place, store.bytes(file)?)?;
        #[cfg(unix)]
        fs::set_permissions(
            &place,
            std::os::unix::fs::PermissionsExt::from_mode(file.mode & 0o777),
        )
        .map_err(cannot(Access::Write, &place))?;
        Ok(())
    })
}

#[test]
fn a_folder_that_is_copied_onto_itself_keeps_its_files() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("SKILL.md");
    write(&file, "steps").unwrap();
    copy(folder.path(), folder.path(), |it| Some(it)).unwrap();
    assert_eq!(fs::read_to_string(file).unwrap(), "steps");
}
