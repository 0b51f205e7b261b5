//! Reads an experiment's file.

use std::collections::btree_map::Entry;
use std::path::PathBuf;
use std::sync::{Arc, PoisonError};

use reins_documents::toml_file::TomlFile;
use reins_model::lab::{Design, ExperimentSummary};
use reins_model::{Materials, Result};

use crate::faults;
use crate::files::Files;
use crate::lesson::{Lesson, experiment_id};
use crate::origin::Origin;

pub struct Experiment {
    pub id: String,
    pub lesson: Option<u32>,
    pub design: Design,
    pub origin: Origin,
}

impl Experiment {
    /// None unless it is one of the course's that comes in several languages.
    pub fn materials(&self) -> Option<Materials> {
        let Origin::Lesson(lesson) = &self.origin else { return None };
        (!lesson.is_own && !self.design.compares_materials()).then(|| lesson.materials.clone())
    }
}

/// One that has not been read yet.
pub(crate) struct Listed {
    pub id: String,
    pub lesson: Option<u32>,
    name: String,
    pub origin: Origin,
}

impl Listed {
    pub fn all_in(lesson: &Arc<Lesson>) -> impl Iterator<Item = Self> {
        let mut names: Vec<_> =
            lesson.files.named_in("experiments", ".toml").map(|it| it.0).collect();
        names.sort_unstable();
        names.into_iter().map(move |name| {
            let id = experiment_id(name);
            // A group cannot know which ids a later course will take.
            let id = if lesson.is_own { format!("{}-{id}", lesson.number) } else { id.to_owned() };
            let origin = Origin::Lesson(Arc::clone(lesson.edition_of(name)));
            Self { id, lesson: Some(lesson.number), name: format!("{name}.toml"), origin }
        })
    }

    pub fn at(file: PathBuf, id: String) -> Self {
        Self { id, lesson: None, name: file.display().to_string(), origin: Origin::File(file) }
    }

    pub fn read(self, templates: &Files) -> Result<Experiment> {
        let read = || read(&self.place(), &self.origin.text(&self.name)?, &self.origin, templates);
        let design = match &self.origin {
            Origin::File(_) => read()?,
            // Checking one compiles its patterns, which takes long.
            Origin::Lesson(lesson) => match lesson
                .designs
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .entry(self.name.clone())
            {
                Entry::Occupied(known) => known.get().clone(),
                Entry::Vacant(place) => place.insert(read()?).clone(),
            },
        };
        Ok(Experiment { id: self.id, lesson: self.lesson, design, origin: self.origin })
    }

    /// Where its writer finds it.
    fn place(&self) -> String {
        match self.origin {
            Origin::Lesson(_) => format!("experiments/{}", self.name),
            Origin::File(_) => self.name.clone(),
        }
    }

    pub fn parse(&self) -> Result<Design> {
        TomlFile { name: &self.place(), text: &self.origin.text(&self.name)? }.parse(Design::FORMAT)
    }

    pub fn summary(self, templates: &Files) -> ExperimentSummary {
        let (id, lesson) = (self.id.clone(), self.lesson);
        let file = self.origin.file().map(|file| file.display().to_string());
        let unchecked = self.parse().ok().filter(|it| !it.title.trim().is_empty());
        let (design, problem) = match self.read(templates) {
            Ok(experiment) => (experiment.design, None),
            Err(problem) => {
                let title = unchecked.map_or(id.clone(), |it| it.title);
                (Design { title, ..Design::default() }, Some(problem))
            }
        };
        let conditions = design.conditions.into_iter().map(|it| it.name).collect();
        ExperimentSummary { id, lesson, title: design.title, conditions, file, problem }
    }
}

impl Lesson {
    /// Each one's id and title. They are not checked.
    pub fn experiment_titles(self: &Arc<Self>) -> Vec<(String, String)> {
        let with_title = |it: Listed| {
            (it.id.clone(), it.parse().map_or(it.id, |design| self.translate(&design.title)))
        };
        Listed::all_in(self).map(with_title).collect()
    }
}

fn read(name: &str, text: &str, origin: &Origin, templates: &Files) -> Result<Design> {
    let file = TomlFile { name, text };
    let design = file.parse(Design::FORMAT)?;
    faults::first(&design, origin, templates).map_or(Ok(design), |fault| Err(file.locate(fault)))
}

#[cfg(test)]
mod tests {
    use reins_model::Problem;
    use reins_words::english;

    use super::*;

    const SOUND: &str = r#"title = "T"
question = "Q?"
template = "lesson0"
instruction = "Go."
[[condition]]
name = "a"
title = "A"
[[condition]]
name = "b"
title = "B"
[[condition.overlay]]
part = "rules"
text = "Be brief."
[[criterion]]
id = "kept"
title = "Kept"
check.unchanged = "**"
[[comparison]]
between = ["a", "b"]
"#;

    fn read_with(old: &str, new: &str) -> Result<Design> {
        read(
            "e.toml",
            &SOUND.replacen(old, new, 1),
            &Origin::File("/made/up/e.toml".into()),
            &crate::Course::embedded().templates,
        )
    }

    #[test]
    fn a_design_is_read_as_it_is_written() {
        let design = read_with("", "").unwrap();
        assert_eq!(toml::from_str(&toml::to_string(&design).unwrap()), Ok(design));
    }

    #[test]
    fn a_mistake_is_reported_with_its_line_and_the_fix() {
        for (old, new, line, fix) in [
            ("instruction", "instructions", 4, "Did you mean `instruction`?"),
            ("\"Q?\"", "“Q?”", 2, "straight quotes"),
            ("\"Go.\"", r#""C:\Users""#, 4, "'single quotes'"),
            ("\"Go.\"", "\"Go.\"\ntrials = \"5\"", 5, "Take the quotes away"),
            ("\"Go.\"", "\"Go.\"\ntrials = 0", 5, "from 1 to"),
            ("\"Go.\"", "\"Go.\"\nmode = \"yolo\"", 5, "ask, edit, plan"),
            ("lesson0", "lesson99", 3, "`folder`"),
            ("name = \"b\"", "name = \"a\"", 9, "its own"),
            ("\"rules\"", "\"rule\"", 12, "Did you mean `rules`?"),
            ("\"rules\"", "\"skill\"", 11, "`name"),
            ("\"rules\"", "\"input\"\nname = \"../up\"", 13, "inside the folder"),
            ("text = \"Be brief.\"", "from = \"rules.md\"", 13, "from the folder of"),
            ("text =", "place = \"hidden\"\ntext =", 13, "folder"),
            ("[[criterion]]", "[criterion]", 14, "[[double"),
            ("title = \"Kept\"\n", "", 14, "`title =`"),
            ("unchanged", "unchaged", 17, "Did you mean `unchanged`?"),
            ("unchanged = \"**\"", "text = { in = 'a', has = ['/[/'] }", 17, "Correct the check"),
            ("check.", "only = [\"c\"]\ncheck.", 17, "a, b"),
            ("check.", "only = [\"a\"]\ncheck.", 8, "[[criterion]]"),
            ("\"b\"]", "\"c\"]", 19, "a, b"),
        ] {
            let Problem { cause, way_out, .. } = read_with(old, new).unwrap_err();
            let (cause, way_out) = (english(&cause), english(&way_out));
            let is_placed = cause.starts_with(&format!("e.toml, line {line}: "));
            assert!(is_placed && way_out.contains(fix), "{new}: {cause} {way_out}");
        }
        let newer = read_with("title", "format = 2\nnew = 1\ntitle").unwrap_err();
        assert!(english(&newer.cause).contains("newer"));
    }
}
