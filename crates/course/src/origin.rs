//! Where a design is, and so where its paths start from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use reins_documents::text::read_text;
use reins_model::lab::{Check, Criterion};
use reins_model::{Result, bad_input, text};

use crate::files::Files;
use crate::lesson::Lesson;

pub enum Origin {
    Lesson(Arc<Lesson>),
    File(PathBuf),
}

pub enum Located {
    File(Vec<u8>),
    Folder(Files),
    OnDisk(PathBuf),
}

impl Origin {
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Lesson(_) => None,
            Self::File(file) => Some(file),
        }
    }

    pub fn locate(&self, path: &str) -> Option<Located> {
        let Self::Lesson(lesson) = self else { return self.on_disk(path).map(Located::OnDisk) };
        let path = in_lesson(path);
        let file = lesson.files.bytes(&path).map(|it| Located::File(it.to_vec()));
        file.or_else(|| lesson.files.below(&path).map(Located::Folder))
    }

    pub fn template(&self, name: &str, of_course: &Files) -> Option<Files> {
        match self {
            Self::Lesson(lesson) => lesson.template(name),
            Self::File(_) => of_course.below(name),
        }
    }

    /// A file written on Windows may have `\` between folders.
    pub fn on_disk(&self, path: &str) -> Option<PathBuf> {
        let spellings = [path.to_owned(), path.replace('\\', "/")];
        let beside = self.file()?.with_file_name("");
        spellings.iter().find_map(|path| dunce::canonicalize(beside.join(path)).ok())
    }

    pub fn text(&self, path: &str) -> Result<String> {
        let missing =
            || bad_input(text!("design-file-missing", path), text!("design-correct-path"));
        match self.locate(path).ok_or_else(missing)? {
            Located::OnDisk(file) => read_text(&file),
            Located::File(bytes) => String::from_utf8(bytes).map_err(|_| missing()),
            Located::Folder(_) => Err(missing()),
        }
    }
}

/// Where a path that a lesson's experiment gives leads, from the lesson's folder.
pub(crate) fn in_lesson(path: &str) -> String {
    path.strip_prefix("../").map_or(format!("experiments/{path}"), str::to_owned)
}

/// A script is locked by what it says, not by its name.
pub fn read_scripts<'a>(
    criteria: impl IntoIterator<Item = &'a mut Criterion>,
    origin: &Origin,
) -> Result<()> {
    for criterion in criteria {
        if let Check::Script { file, text: text @ None } = &mut criterion.check {
            *text = Some(origin.text(file)?);
            *file = file.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
        }
    }
    Ok(())
}
