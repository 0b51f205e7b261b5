//! Finds experiments: those of the course, the learner's own, and any file.

use std::collections::btree_map::Entry;
use std::fs;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry};
use reins_model::lab::{AttemptSummary, Design, ExperimentSummary, ExperimentView};
use reins_model::{Code, Problem, Result};

use super::{Lab, bad_input, reading};
use crate::course::{self, FIRST_OWN, Lesson};
use crate::disk::cannot;
use crate::workbench::locked;
use crate::{markdown, text};

pub(super) struct Experiment {
    pub id: String,
    pub lesson: Option<u32>,
    pub design: Design,
    pub origin: Origin,
}

/// Where a design is, and so where its paths start from.
pub(super) enum Origin {
    Course(&'static Lesson),
    File(PathBuf),
}

pub(super) enum Located {
    Embedded(&'static DirEntry<'static>),
    OnDisk(PathBuf),
}

impl Origin {
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Course(_) => None,
            Self::File(file) => Some(file),
        }
    }

    pub fn locate(&self, path: &str) -> Option<Located> {
        match self {
            Self::Course(lesson) => lesson
                .experiments
                .and_then(|dir| dir.get_entry(dir.path().join(path)))
                .map(Located::Embedded),
            Self::File(_) => self.on_disk(path).map(Located::OnDisk),
        }
    }

    pub fn template(&self, name: &str) -> Option<&'static Dir<'static>> {
        match self {
            Self::Course(lesson) => lesson.template(name),
            Self::File(_) => course::template(name),
        }
    }

    /// A file written on Windows may have `\` between folders.
    pub fn on_disk(&self, path: &str) -> Option<PathBuf> {
        let spellings = [path.to_owned(), path.replace('\\', "/")];
        let beside = self.file()?.with_file_name("");
        spellings.iter().find_map(|path| dunce::canonicalize(beside.join(path)).ok())
    }

    pub fn text(&self, path: &str) -> Result<String> {
        let missing = || bad_input(format!("There is no file {path}."), "Correct its path.");
        match self.locate(path).ok_or_else(missing)? {
            Located::OnDisk(file) => read_text(&file),
            Located::Embedded(entry) => entry
                .as_file()
                .and_then(|it| it.contents_utf8())
                .map(str::to_owned)
                .ok_or_else(missing),
        }
    }
}

pub(crate) fn read_text(file: &Path) -> Result<String> {
    let text = text::decode(&fs::read(file).map_err(cannot("read", file))?);
    let not_text =
        || bad_input(format!("{} is not text.", file.display()), "Save it as plain text.");
    text.map(|text| text.with_plain_line_ends()).ok_or_else(not_text)
}

/// One that has not been read yet.
struct Listed {
    id: String,
    lesson: Option<u32>,
    name: String,
    origin: Origin,
}

impl Listed {
    fn at(file: PathBuf, id: String) -> Self {
        Self { id, lesson: None, name: file.display().to_string(), origin: Origin::File(file) }
    }

    fn read(self) -> Result<Experiment> {
        let read = || reading::read(&self.name, &self.origin.text(&self.name)?, &self.origin);
        let design = match self.origin {
            Origin::File(_) => read()?,
            Origin::Course(lesson) => match locked(&lesson.designs).entry(self.name.clone()) {
                Entry::Occupied(known) => known.get().clone(),
                Entry::Vacant(place) => place.insert(read()?).clone(),
            },
        };
        Ok(Experiment { id: self.id, lesson: self.lesson, design, origin: self.origin })
    }

    fn summary(self) -> ExperimentSummary {
        let (id, lesson) = (self.id.clone(), self.lesson);
        let file = self.origin.file().map(|file| file.display().to_string());
        let (design, problem) = match self.read() {
            Ok(experiment) => (experiment.design, None),
            Err(problem) => (Design { title: id.clone(), ..Design::default() }, Some(problem)),
        };
        let conditions = design.conditions.into_iter().map(|it| it.name).collect();
        ExperimentSummary { id, lesson, title: design.title, conditions, file, problem }
    }
}

fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "toml")
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn listed_in(lesson: &'static Lesson) -> impl Iterator<Item = Listed> {
    let files = lesson.experiments.into_iter().flat_map(Dir::files).map(|it| it.path());
    let mut names: Vec<_> = files.filter(|it| is_toml(it)).map(stem).collect();
    names.sort();
    names.into_iter().map(move |name| {
        // A number at the start of the name only sets the order.
        let id = name.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
        // A group cannot know which ids a later course will take.
        let id = if lesson.number < FIRST_OWN {
            id.to_owned()
        } else {
            format!("{}-{id}", lesson.number)
        };
        Listed {
            id,
            lesson: Some(lesson.number),
            name: format!("{name}.toml"),
            origin: Origin::Course(lesson),
        }
    })
}

/// Fails on the first that has a mistake.
pub(crate) fn designs_of(lesson: &'static Lesson) -> Result<Vec<Design>> {
    let in_folder = |it: Problem| Problem { cause: format!("experiments/{}", it.cause), ..it };
    listed_in(lesson).map(|it| Ok(it.read().map_err(in_folder)?.design)).collect()
}

/// Each one's id and title. They are not checked, since compiling their patterns takes long.
pub(crate) fn experiment_titles(lesson: &'static Lesson) -> Vec<(String, String)> {
    let with_title = |Listed { id, name, origin, .. }| {
        let design = origin.text(&name).ok().and_then(|it| toml::from_str::<Design>(&it).ok());
        (id.clone(), design.map_or(id, |it| it.title))
    };
    listed_in(lesson).map(with_title).collect()
}

impl Lab<'_> {
    pub fn experiments(&self) -> Vec<ExperimentSummary> {
        self.listed().into_iter().map(Listed::summary).collect()
    }

    /// With no lesson, the learner's own.
    pub(crate) fn experiments_of(&self, lesson: Option<u32>) -> Vec<ExperimentSummary> {
        self.listed().into_iter().filter(|it| it.lesson == lesson).map(Listed::summary).collect()
    }

    pub(crate) fn experiment_view(&self, id: &str) -> Result<ExperimentView> {
        let Experiment { id, design, .. } = self.experiment(id)?;
        Ok(ExperimentView { id, about_html: markdown::page(&design.about), design })
    }

    /// Newest first.
    pub fn attempts(&self, experiment: &str) -> Result<Vec<AttemptSummary>> {
        self.bench.database()?.attempts(&self.find(experiment)?.id)
    }

    /// By its id, or by the path of its file.
    pub(super) fn experiment(&self, id: &str) -> Result<Experiment> {
        self.find(id)?.read()
    }

    pub(super) fn own_file(&self, id: &str) -> Option<PathBuf> {
        self.find(id).ok()?.origin.file().map(Path::to_owned)
    }

    pub(super) fn is_taken(&self, id: &str) -> bool {
        self.listed().iter().any(|listed| listed.id == id)
    }

    pub(super) fn own_folder(&self) -> PathBuf {
        self.bench.data_folder().join("experiments")
    }

    /// The experiments in it belong to the ledger, and are not listed.
    pub(crate) fn ledger_folder(&self) -> PathBuf {
        self.own_folder().join("ledger")
    }

    fn find(&self, id: &str) -> Result<Listed> {
        let mut all = self.listed();
        let file = dunce::canonicalize(id).ok().filter(|file| file.is_file());
        let is_meant =
            |it: &Listed| it.id == id || file.is_some() && it.origin.file() == file.as_deref();
        match (all.iter().position(is_meant), file.clone()) {
            (Some(at), _) => Ok(all.swap_remove(at)),
            (_, Some(file)) => Ok(Listed::at(file.clone(), file.display().to_string())),
            _ => {
                let ids = all.into_iter().map(|it| it.id).collect::<Vec<_>>().join(", ");
                let way_out = format!("Give the path of its file, or one of these: {ids}.");
                Err(Problem::new(Code::NotFound, format!("There is no experiment {id}."), way_out))
            }
        }
    }

    fn listed(&self) -> Vec<Listed> {
        let mut listed: Vec<_> = self.bench.lessons().into_iter().flat_map(listed_in).collect();
        let own =
            dunce::canonicalize(self.own_folder()).and_then(fs::read_dir).into_iter().flatten();
        let mut own: Vec<_> = own.flatten().map(|it| it.path()).filter(|it| is_toml(it)).collect();
        own.sort();
        listed.extend(own.into_iter().map(|file| Listed::at(file.clone(), stem(&file))));
        // One that was run by its path may wait for marks, which only the window takes.
        let run = self.bench.database().and_then(|it| it.attempted()).unwrap_or_default();
        let is_ledgers = |file: &Path| {
            dunce::canonicalize(self.ledger_folder()).is_ok_and(|it| file.starts_with(it))
        };
        let is_apart = |file: &Path| file.is_absolute() && file.is_file() && !is_ledgers(file);
        let elsewhere = run.into_iter().filter(|id| is_apart(id.as_ref()));
        listed.extend(elsewhere.map(|id| Listed::at(id.clone().into(), id)));
        listed
    }
}
