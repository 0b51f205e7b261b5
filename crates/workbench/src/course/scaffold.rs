use std::path::{Path, PathBuf};
use std::{fs, io};

use include_dir::{Dir, DirEntry};
use reins_model::{Code, Problem, Result};

use crate::workbench::Workbench;

impl Workbench {
    /// Makes the lesson's practice folder below `home`, and returns its path. Nothing is ever
    /// overwritten: if `lesson1` is taken, it becomes `lesson1-2`.
    pub fn scaffold(&self, number: u32, home: &Path) -> Result<PathBuf> {
        let lesson = super::lesson(number)?;
        let (top, below) = lesson.folder.split_once('/').unwrap_or((&lesson.folder, ""));
        if home.exists() && !home.is_dir() {
            let cause = format!("{} is a file, not a folder.", home.display());
            return Err(Problem::new(Code::BadInput, cause, "Choose a folder."));
        }
        let copy = || {
            fs::create_dir_all(home)?;
            // Built aside and then renamed, so that a full disk leaves no half-made folder.
            let aside = tempfile::Builder::new().prefix(".reins-new-").tempdir_in(home)?;
            let built = aside.path().join(top);
            write(lesson.template().ok_or(io::ErrorKind::NotFound)?, &built.join(below))?;
            let mut place = home.join(top);
            for number in 2.. {
                if place.symlink_metadata().is_err() {
                    break;
                }
                place = home.join(format!("{top}-{number}"));
            }
            fs::rename(built, &place).map(|()| place)
        };
        let place = copy()
            .map_err(|error| Problem::io(format_args!("write to {}", home.display()), &error))?;
        let register = || {
            let (folder, snapshot) = self.adopt(&place.join(below), "As the lesson made it")?;
            self.database()?.mark_scaffolded(folder.id, number, self.now(), &snapshot)?;
            Ok(folder.path)
        };
        // What was made just now is ours alone, and is of no use without its snapshot.
        register().inspect_err(|_| drop(fs::remove_dir_all(&place)))
    }
}

fn write(template: &Dir, place: &Path) -> io::Result<()> {
    fs::create_dir_all(place)?;
    template.entries().iter().try_for_each(|entry| {
        let place = place.join(entry.path().file_name().unwrap_or_default());
        match entry {
            DirEntry::Dir(inner) => write(inner, &place),
            DirEntry::File(file) => fs::write(place, file.contents()),
        }
    })
}
