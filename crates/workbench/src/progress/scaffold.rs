use std::path::{Path, PathBuf};
use std::{fs, io};

use reins_course::Files;
use reins_harness::live_name;
use reins_model::{Access, AgentKind, Materials, Result, bad_input, cannot, text};
use reins_snapshot::Occasion;

use super::Lessons;

impl Lessons<'_> {
    /// Makes the lesson's practice folder below `home`, and returns its path. Nothing is ever
    /// overwritten: if `lesson1` is taken, it becomes `lesson1-2`.
    pub fn scaffold(
        &self,
        number: u32,
        home: &Path,
        agent: AgentKind,
        materials: Option<&Materials>,
    ) -> Result<PathBuf> {
        let lesson = self.host.catalogue_on(materials).course.lesson(number)?;
        self.host.check_materials(materials, &lesson.materials)?;
        let (top, below) = lesson.folder.split_once('/').unwrap_or((&lesson.folder, ""));
        if home.exists() && !home.is_dir() {
            return Err(bad_input(
                text!("progress-home-is-a-file", home),
                text!("progress-home-is-a-file-way-out"),
            ));
        }
        let copy = || {
            fs::create_dir_all(home)?;
            // Built aside and then renamed, so that a full disk leaves no half-made folder.
            let aside = tempfile::Builder::new().prefix(".reins-new-").tempdir_in(home)?;
            let built = aside.path().join(top);
            write(
                &lesson.template(&lesson.folder).ok_or(io::ErrorKind::NotFound)?,
                &built.join(below),
                agent,
            )?;
            let mut place = home.join(top);
            for number in 2.. {
                if place.symlink_metadata().is_err() {
                    break;
                }
                place = home.join(format!("{top}-{number}"));
            }
            fs::rename(built, &place).map(|()| place)
        };
        let place = copy().map_err(cannot(Access::Write, home))?;
        let register = || {
            let (folder, snapshot) =
                self.folders.adopt(&place.join(below), Occasion::Scaffolded)?;
            self.host.records()?.mark_scaffolded(
                folder.id,
                (number, &lesson.materials),
                self.host.now(),
                &snapshot,
            )?;
            Ok(folder.path)
        };
        // What was made just now is ours alone, and is of no use without its snapshot.
        register().inspect_err(|_| drop(fs::remove_dir_all(&place)))
    }
}

fn write(template: &Files, place: &Path, agent: AgentKind) -> io::Result<()> {
    fs::create_dir_all(place)?;
    template.iter().try_for_each(|(path, bytes)| {
        let file = path
            .split('/')
            .try_fold(place.to_owned(), |above, name| Some(above.join(live_name(name, agent)?)));
        let Some(file) = file else { return Ok(()) };
        fs::create_dir_all(file.with_file_name("")).and_then(|()| fs::write(file, bytes))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_agent_gets_its_own_names_for_the_same_parts() {
        let source = tempfile::tempdir().unwrap();
        for file in ["_rules.md", "_skills/s", "_claude/c", "_codex/c"] {
            crate::disk::write(&source.path().join(file), "").unwrap();
        }
        let template = Files::read(source.path()).unwrap();
        let parts = [
            ["CLAUDE.md", ".claude/skills/s", ".claude/c"],
            ["AGENTS.md", ".agents/skills/s", ".codex/c"],
        ];
        for (own, agent) in AgentKind::ALL.into_iter().enumerate() {
            let place = tempfile::tempdir().unwrap();
            write(&template, place.path(), agent).unwrap();
            let made = |parts: [&str; 3]| parts.map(|part| place.path().join(part).exists());
            assert_eq!((made(parts[own]), made(parts[1 - own])), ([true; 3], [false; 3]));
        }
    }
}
