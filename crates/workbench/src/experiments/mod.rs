//! Experiments: criteria that are locked first, isolated trials, and their results.
//!
//! An attempt gets its `outlook`, and is put under `lock`. Whoever has its `claim` is the `conductor`, and
//! runs each `trial` that the `schedule` calls for and the `lookout` allows. `scores` judges it, and
//! `results` adds it all up.

mod amendments;
mod builder;
mod claim;
mod conductor;
mod kit;
mod lock;
mod lookout;
mod marks;
mod outlook;
mod overrulings;
mod results;
mod schedule;
mod scores;
mod services;
mod site;
mod titles;
mod trial;

use reins_agent::Environment;
use reins_course::Catalogue;

use reins_model::lab::{AttemptSummary, ExperimentView};
use reins_model::{Materials, Result, bad_input};

pub(crate) use self::builder::with_scripts_read;
pub use self::claim::Claim;
pub(crate) use self::kit::copy_parts;
pub use self::lock::Unfinished;
pub(crate) use self::outlook::program_in_words;
pub(crate) use self::results::Sheet;
pub(crate) use self::titles::names_of_job;
use crate::folders::Folders;
use crate::host::Host;

pub struct Lab<'a> {
    host: &'a Host,
    folders: Folders<'a>,
    /// What agents and scripts are given.
    environment: Environment,
}

impl<'a> Lab<'a> {
    pub(crate) fn new(host: &'a Host, environment: &Environment) -> Self {
        Self { host, folders: Folders { host }, environment: environment.clone() }
    }

    pub fn catalogue(&self) -> Catalogue {
        self.host.catalogue()
    }

    pub(crate) fn experiment_view(
        &self,
        id: &str,
        materials: Option<&Materials>,
    ) -> Result<ExperimentView> {
        let experiment = self.host.catalogue_on(materials).experiment(id)?;
        let (amended, materials, reins_course::Experiment { id, design, lesson, .. }) =
            (self.amended_criteria(&experiment)?, experiment.materials(), experiment);
        let edition = &materials.clone().unwrap_or_default();
        let design = self.host.translated(lesson, edition, design);
        let amended = amended.map(|both| both.map(|it| self.host.translated(lesson, edition, it)));
        Ok(ExperimentView {
            id,
            materials,
            about_html: self.host.course().explained(&design.about, None),
            design,
            amended,
        })
    }

    /// Newest first.
    pub fn attempts(&self, experiment: &str) -> Result<Vec<AttemptSummary>> {
        self.host.records()?.attempts(&self.catalogue().id_of(experiment)?)
    }
}
