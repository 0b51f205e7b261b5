//! Everything in a lesson that could run on the learner's computer, for them to read first.

use std::collections::BTreeSet;
use std::path::Path;

use reins_documents::text;
use reins_judge::hash;
use reins_model::lab::{Check, Design, Overlay};
use reins_model::{Code, LessonOffer, Part, Problem, Program, Result, Task, Text, text};
use reins_rehearsal::Script;

use crate::course::Course;
use crate::experiment::Listed;
use crate::files::{Files, tidy};
use crate::lesson::{Lesson, PROPOSAL, files_of};
use crate::origin::in_lesson;
use crate::scripts::rehearsal;

/// Files that are only read. Any other might be run.
const MATERIAL: [&str; 13] = [
    "md", "txt", "csv", "tsv", "toml", "svg", "png", "jpg", "jpeg", "pdf", "docx", "html", "reins",
];

/// An agent's settings, skills and subagents can all name programs to run.
pub fn could_run(path: &str) -> bool {
    let path = path.to_lowercase();
    let is_settings =
        |name: &str| name.starts_with('.') || ["_claude", "_codex", "_skills"].contains(&name);
    path.starts_with(['/', '\\', '~'])
        || path.contains(':')
        || path.split(['/', '\\']).any(is_settings)
        || !path.rsplit_once('.').is_some_and(|(_, ending)| MATERIAL.contains(&ending))
}

fn is_active(part: Part, name: &str) -> bool {
    match part {
        Part::Rules | Part::Memory => false,
        Part::Input => could_run(name),
        _ => true,
    }
}

#[derive(Default)]
struct Listing {
    programs: Vec<Program>,
    /// Files and folders of the lesson that are put where an agent would run them.
    placed: BTreeSet<String>,
    /// What looks like mere material, by its file's name. A command may run it all the same.
    material: Vec<(String, Program)>,
}

impl Listing {
    fn add(&mut self, what: Text, text: String) {
        let program = Program { what, text };
        if !program.text.is_empty() && !self.programs.contains(&program) {
            self.programs.push(program);
        }
    }

    /// Lists it now if it `could_run`, and otherwise if something that is listed turns out to name it.
    fn file(&mut self, path: &str, could_run: bool, what: Text, text: String) {
        match could_run {
            true => self.add(what, text),
            false => self.material.push((
                path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase(),
                Program { what, text },
            )),
        }
    }

    fn finish(mut self) -> Vec<Program> {
        let is_named = |programs: &[Program], name: &str| {
            programs.iter().any(|it| it.text.to_lowercase().contains(name))
        };
        while let Some(at) =
            self.material.iter().position(|(name, _)| is_named(&self.programs, name))
        {
            let Program { what, text } = self.material.remove(at).1;
            self.add(what, text);
        }
        self.programs
    }

    fn script(&mut self, name: &str, script: &Script) {
        self.add(text!("runnable-rehearsal-commands", name), script.commands().join("\n"));
        for (path, text) in script.writes() {
            let what = text!("runnable-rehearsal-writes", name, path);
            self.file(&path, could_run(path.trim_start_matches("/memory/")), what, text);
        }
    }

    fn overlay(&mut self, title: &str, Overlay { part, name, from, text, command, .. }: &Overlay) {
        let what = text!("runnable-part", title, part = part.named(name));
        self.add(what.clone(), command.join(" "));
        if let Some(text) = text.clone().filter(|_| !name.is_empty()) {
            self.file(name, is_active(*part, name), what, text);
        }
        if is_active(*part, name) {
            self.placed.extend(from.iter().map(|path| in_lesson(path)));
        }
    }
}

impl Course {
    /// Reads a group's lesson, and runs nothing.
    pub fn offer(&self, folder: &Path) -> Result<(LessonOffer, Files)> {
        if !folder.join("lesson.toml").is_file() {
            let cause = text!("lesson-file-absent", folder);
            return Err(Problem::new(Code::NotFound, cause, text!("lesson-file-absent-way-out")));
        }
        let files = Files::read(folder)?.in_plain_text();
        let lesson = self.load_own(&files)?;
        let designs = Listed::all_in(&lesson).map(|it| Ok(it.read(&self.templates)?.design));
        let hashes: Vec<_> =
            files.iter().map(|(path, bytes)| (path, hash::of_bytes(bytes))).collect();
        let offer = LessonOffer {
            number: lesson.number,
            title: lesson.title.clone(),
            replaces: self.lesson(lesson.number).ok().map(|it| it.title.clone()),
            programs: lesson.programs(&designs.collect::<Result<Vec<_>>>()?)?,
            digest: hash::of(&hashes),
        };
        Ok((offer, files))
    }
}

impl Lesson {
    fn programs(&self, designs: &[Design]) -> Result<Vec<Program>> {
        let mut listing = Listing::default();
        for step in &self.steps {
            match &step.task {
                Task::Connect { name, command, offline } => {
                    listing.add(
                        text!("runnable-server", name),
                        format!("{}\n{}", command.join(" "), offline.join(" ")),
                    );
                }
                Task::Write(it) if is_active(it.part, &it.name) => {
                    listing.placed.extend(files_of(it))
                }
                _ => {}
            }
        }
        listing.placed.insert(PROPOSAL.to_owned());
        self.scripts.iter().for_each(|(name, script)| listing.script(name, script));
        for design @ Design { title, conditions, criteria, counts, .. } in designs {
            for condition in conditions {
                design.overlays_of(condition).into_iter().for_each(|it| listing.overlay(title, it));
                let variables =
                    condition.environment.iter().map(|(name, value)| format!("{name}={value}\n"));
                listing.add(text!("runnable-variables", title), variables.collect());
                for name in &condition.rehearse {
                    let text = self.text_of(&in_lesson(name)).unwrap_or_default();
                    listing.script(name, &rehearsal(name, text)?);
                }
            }
            for criterion in criteria.iter().chain(counts) {
                if let Check::Script { file, text } = &criterion.check {
                    listing.add(
                        text!("runnable-scoring-script", title, file),
                        text.clone().unwrap_or_default(),
                    );
                }
            }
        }
        for (path, bytes) in self.files.iter() {
            let is_placed = listing.placed.iter().any(|it| Path::new(path).starts_with(tidy(it)));
            let (what, text) = match text::decode(bytes) {
                Some(text) => (text!("runnable-file", path), text.content),
                // `add` passes over what is empty.
                None => (text!("runnable-file-not-text", path), "…".to_owned()),
            };
            listing.file(path, is_placed || could_run(path), what, text);
        }
        Ok(listing.finish())
    }
}

#[test]
fn what_an_experiment_names_is_shown_however_its_path_is_written() {
    let mut lesson = Lesson::clone(&Course::embedded().lesson(0).unwrap());
    lesson.files = Files::default();
    lesson.files.put("above.md", "shown-above".to_owned());
    lesson.files.put("experiments/parts/below.md", "shown-below".to_owned());
    lesson.files.put("aside.toml", "[[reply]]\nshell = 'shown-command'".to_owned());
    let design = r"
        overlay = [
          { part = 'subagent', name = 'a', from = '../above.md' },
          { part = 'subagent', name = 'b', from = 'parts\below.md' },
        ]
        condition = [{ rehearse = ['../aside.toml'] }]";
    let programs = lesson.programs(&[toml::from_str(design).unwrap()]).unwrap();
    for text in ["shown-above", "shown-below", "shown-command"] {
        assert!(programs.iter().any(|it| it.text == text), "{text}");
    }
}
