//! Finds experiments: those of the course, the learner's own, and any file.

use std::fs;
use std::path::{Path, PathBuf};

use reins_model::lab::{Design, ExperimentSummary};
use reins_model::{Code, Joint, Problem, Result, Text, text};

use crate::course::Course;
use crate::experiment::{Experiment, Listed};

pub struct Catalogue {
    pub course: Course,
    /// Where Reins keeps the learner's own.
    pub own_folder: PathBuf,
    /// The ids of those that have an attempt. One that was run by its path has that for its id.
    pub attempted: Vec<String>,
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

impl Catalogue {
    /// Its id, if it was named by its path.
    pub fn id_of(&self, name: &str) -> Result<String> {
        Ok(self.find(name)?.id)
    }

    pub fn is_kept_by_us(&self, file: &Path) -> bool {
        dunce::canonicalize(&self.own_folder).is_ok_and(|it| file.starts_with(it))
    }

    pub fn experiments(&self) -> Vec<ExperimentSummary> {
        self.listed().into_iter().map(|it| self.summary(it)).collect()
    }

    /// With no lesson, the learner's own.
    pub fn experiments_of(&self, lesson: Option<u32>) -> Vec<ExperimentSummary> {
        self.listed()
            .into_iter()
            .filter(|it| it.lesson == lesson)
            .map(|it| self.summary(it))
            .collect()
    }

    /// Only well formed, so that the form can mend the rest.
    pub fn unchecked_design(&self, id: &str) -> Result<Design> {
        self.find(id)?.parse()
    }

    /// The learner's own that start from this folder, each with its file.
    pub fn designs_on(&self, folder: &Path) -> Vec<(PathBuf, Design)> {
        let own = self
            .listed()
            .into_iter()
            .filter_map(|it| Some((it.origin.file()?.to_owned(), it.parse().ok()?)));
        own.filter(|(_, design)| design.folder.as_ref().is_some_and(|it| Path::new(it) == folder))
            .collect()
    }

    /// By its id, or by the path of its file.
    pub fn experiment(&self, id: &str) -> Result<Experiment> {
        self.find(id)?.read(&self.course.templates)
    }

    pub fn own_file(&self, id: &str) -> Option<PathBuf> {
        self.find(id).ok()?.origin.file().map(Path::to_owned)
    }

    pub fn is_taken(&self, id: &str) -> bool {
        self.listed().iter().any(|listed| listed.id == id)
    }

    /// The experiments in it belong to the ledger, and are not listed.
    pub fn ledger_folder(&self) -> PathBuf {
        self.own_folder.join("ledger")
    }

    fn summary(&self, listed: Listed) -> ExperimentSummary {
        let mut summary = listed.summary(&self.course.templates);
        if let Some(lesson) = summary.lesson.and_then(|it| self.course.lesson(it).ok()) {
            summary.title = lesson.translate(&summary.title);
        }
        summary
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
                let ids = Text::list(Joint::Commas, all.iter().map(|it| &it.id));
                let way_out = text!("catalogue-no-experiment-way-out", ids);
                Err(Problem::new(Code::NotFound, text!("catalogue-no-experiment", id), way_out))
            }
        }
    }

    fn listed(&self) -> Vec<Listed> {
        let mut listed: Vec<_> = self.course.lessons().iter().flat_map(Listed::all_in).collect();
        let own =
            dunce::canonicalize(&self.own_folder).and_then(fs::read_dir).into_iter().flatten();
        let mut own: Vec<_> = own
            .flatten()
            .map(|it| it.path())
            .filter(|it| it.extension().is_some_and(|it| it == "toml"))
            .collect();
        own.sort();
        listed.extend(own.into_iter().map(|file| Listed::at(file.clone(), stem(&file))));
        // One that was run by its path may wait for marks, so the window must be able to find it.
        let is_ledgers = |file: &Path| {
            dunce::canonicalize(self.ledger_folder()).is_ok_and(|it| file.starts_with(it))
        };
        let is_apart = |file: &Path| file.is_absolute() && file.is_file() && !is_ledgers(file);
        let elsewhere = self.attempted.iter().filter(|id| is_apart(id.as_ref())).cloned();
        listed.extend(elsewhere.map(|id| Listed::at(id.clone().into(), id)));
        listed
    }
}
