//! The files of a folder, or of its memory. Each change is an entry on the timeline.

use std::path::{Path, PathBuf};
use std::{fs, io};

use reins_documents::{LARGEST_DOCUMENT, text};
use reins_judge::hash;
use reins_model::{
    Access, Code, Contents, FileEdit, FileList, FilePath, Joint, MemoryView, OpenedFile, Problem,
    RelativePath, Result, Text, cannot, text, wording,
};
use reins_records::FolderRow;
use walkdir::{DirEntry, WalkDir};

use super::{Instruments, bad_input, encoder};
use crate::diff;
use crate::disk::write_whole;

const MOST_FILES: usize = 3000;
const LARGEST_TEXT: usize = 1_000_000;
const LARGEST_FILE: u64 = 10_000_000;

pub(super) fn list(root: &Path) -> FileList {
    let order =
        |it: &DirEntry| (it.file_type().is_dir(), it.file_name().to_string_lossy().to_lowercase());
    let is_wanted = |it: &DirEntry| {
        it.depth() == 0 || !matches!(it.file_name().to_str(), Some(".git" | "node_modules"))
    };
    let entries =
        WalkDir::new(root).sort_by_key(order).into_iter().filter_entry(is_wanted).flatten();
    let path =
        |it: DirEntry| it.path().to_str().and_then(|_| RelativePath::between(root, it.path()));
    let mut paths = entries.filter(|it| it.file_type().is_file()).filter_map(path);
    FileList { paths: paths.by_ref().take(MOST_FILES).collect(), is_cut: paths.next().is_some() }
}

/// Neither `..` nor a link may lead out of the root, where undo would not reach.
pub(super) fn inside(root: &Path, path: &RelativePath) -> Result<PathBuf> {
    let is_link = |it: &Path| it.symlink_metadata().is_ok_and(|it| it.is_symlink());
    let is_odd = path.trim().is_empty() || path.ends_with('/') || path.contains(char::is_control);
    let place = path
        .inside(root)
        .filter(|it| !is_odd && !it.ancestors().take_while(|it| *it != root).any(is_link));
    place.ok_or_else(|| bad_input(text!("file-not-inside", path), text!("file-not-inside-way-out")))
}

/// A file that is marked read-only stays as it is.
pub(super) fn overwrite(place: &Path, path: &RelativePath, bytes: Vec<u8>) -> Result<()> {
    if place.metadata().is_ok_and(|it| it.permissions().readonly()) {
        return Err(Problem::io(
            text!("file-cannot-change", path),
            &io::ErrorKind::PermissionDenied.into(),
        ));
    }
    write_whole(place, bytes)
}

impl Instruments<'_> {
    fn root(&self, folder: &FolderRow, file: &FilePath) -> Result<PathBuf> {
        match file.in_memory {
            true => self.memory_of(&folder.path).map(|it| it.place).ok_or_else(|| {
                bad_input(text!("memory-not-kept"), text!("memory-not-kept-way-out"))
            }),
            false => Ok(folder.path.clone()),
        }
    }

    pub(crate) fn files(&self, folder: &FolderRow) -> FileList {
        list(&folder.path)
    }

    pub(crate) fn open(&self, folder: &FolderRow, file: &FilePath) -> Result<OpenedFile> {
        let place = inside(&self.root(folder, file)?, &file.path)?;
        let cannot = cannot(Access::Read, file.path.as_ref());
        let size = place.metadata().map_err(&cannot)?.len();
        let is_document = reins_documents::is_document(&file.path);
        let largest = if is_document { LARGEST_DOCUMENT } else { LARGEST_FILE };
        let bytes = if size > largest { Vec::new() } else { fs::read(&place).map_err(&cannot)? };
        let (mut about, mut can_convert) = (vec![wording::size(size)], false);
        let contents = match (diff::image_address(&bytes), text::decode(&bytes)) {
            (Some(address), _) => Contents::Picture(address),
            (_, None) if is_document => match reins_documents::read(&file.path, &bytes) {
                Ok(document) => Contents::Document(document.page(&|it| self.host.words().say(it))),
                Err(problem) => Contents::Closed(problem.in_words()),
            },
            _ if size > LARGEST_TEXT as u64 => Contents::Closed(text!("file-too-large-to-edit")),
            (_, None) => Contents::Closed(text!("file-neither-text-nor-picture")),
            (_, Some(text))
                if encoder::encoded_like(&text, &text.content).ok().as_ref() != Some(&bytes) =>
            {
                Contents::Closed(text!("file-partly-text"))
            }
            (_, Some(text)) => {
                can_convert = encoder::as_utf8(&file.path, &text.content, text.has_bom) != bytes;
                about.push(text.encoding());
                let endings = diff::line_endings(&text.content);
                about.extend(endings.map(|endings| text!("file-line-endings", endings)));
                Contents::Text(text.with_plain_line_ends())
            }
        };
        Ok(OpenedFile {
            contents,
            about: Text::list(Joint::Dots, about),
            can_convert,
            stamp: hash::of_bytes(bytes),
        })
    }

    /// The caller has made sure that no agent is at work in the folder.
    pub(crate) fn edit(&self, folder: &FolderRow, file: &FilePath, edit: FileEdit) -> Result<()> {
        let (root, path) = (self.root(folder, file)?, &file.path);
        let place = inside(&root, path)?;
        let cannot = |error: io::Error| Problem::io(text!("file-cannot-change", path), &error);
        let free = |path: &RelativePath| match inside(&root, path)? {
            // A change of case alone finds the file itself, on Windows and macOS.
            new if new.exists()
                && (new == place
                    || dunce::canonicalize(&new).ok() != dunce::canonicalize(&place).ok()) =>
            {
                Err(bad_input(text!("file-name-taken", path), text!("file-name-taken-way-out")))
            }
            new => Ok(new),
        };
        match edit {
            FileEdit::Create(text) => {
                let place = free(path)?;
                self.folders.record_edit(folder, text!("entry-file-made", path), || {
                    write_whole(&place, encoder::as_utf8(path, &text, false))
                })
            }
            FileEdit::Save { text, stamp, as_utf8 } => {
                let bytes = fs::read(&place).map_err(cannot)?;
                let old = text::decode(&bytes).filter(|_| hash::of_bytes(&bytes) == stamp);
                let old = old.ok_or_else(|| {
                    let cause = text!("file-changed-meanwhile", path);
                    Problem::new(Code::Busy, cause, text!("file-changed-meanwhile-way-out"))
                })?;
                let text = encoder::with_endings_of(&old.content, &text);
                // Plain ASCII has no encoding of its own to keep.
                let new = if as_utf8 || bytes.is_ascii() {
                    encoder::as_utf8(path, &text, old.has_bom)
                } else {
                    encoder::encoded_like(&old, &text)?
                };
                self.folders.record_edit(folder, text!("entry-file-saved", path), || {
                    overwrite(&place, path, new)
                })
            }
            FileEdit::Rename(to) => {
                let new = free(&to)?;
                let rename = || {
                    fs::create_dir_all(new.with_file_name(""))
                        .and_then(|()| fs::rename(&place, &new))
                        .map_err(cannot)
                };
                self.folders.record_edit(folder, text!("entry-file-renamed", path), rename)
            }
            FileEdit::Delete if file.in_memory => {
                self.folders.record_edit(folder, text!("entry-memory-forgotten", path), || {
                    fs::remove_file(&place).map_err(cannot)?;
                    drop_from_index(&root, path)
                })
            }
            FileEdit::Delete => {
                self.folders.record_edit(folder, text!("entry-file-deleted", path), || {
                    fs::remove_file(&place).map_err(cannot)
                })
            }
        }
    }
}

/// A line of the index sums up its topic, so the agent would go on remembering that much.
fn drop_from_index(memory: &Path, topic: &str) -> Result<()> {
    let file = memory.join(MemoryView::INDEX);
    let Some(index) = fs::read(&file).ok().and_then(|bytes| text::decode(&bytes)) else {
        return Ok(());
    };
    let links = [format!("]({topic})"), format!("](./{topic})")];
    let kept: String = index
        .content
        .split_inclusive('\n')
        .filter(|line| !links.iter().any(|it| line.contains(it)))
        .collect();
    if kept == index.content {
        Ok(())
    } else {
        write_whole(&file, encoder::encoded_like(&index, &kept)?)
    }
}
