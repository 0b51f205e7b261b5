//! Experiments: criteria that are locked first, isolated trials, and their results.
//!
//! `catalogue` finds a design, `planning` sizes an attempt at it, and `locking` stores that. `conductor`
//! runs each `trial` that the `schedule` calls for, `scoring` judges it, and `results` adds it all up.

mod amending;
mod builder;
mod cases;
mod catalogue;
mod conductor;
mod faults;
mod kit;
mod locking;
mod marking;
mod planning;
mod programs;
mod reading;
mod results;
mod schedule;
mod scoring;
mod site;
mod trial;

use reins_agent::Environment;
use reins_model::bad_input;

pub(crate) use self::builder::with_scripts_read;
pub(crate) use self::cases::judge_files;
pub(crate) use self::catalogue::{designs_of, experiment_titles, read_text};
pub use self::conductor::Claim;
pub use self::locking::Unfinished;
pub(crate) use self::programs::{install_hook, rehearsal};
pub(crate) use self::results::Sheet;
use crate::workbench::Workbench;

pub struct Lab<'a> {
    bench: &'a Workbench,
    /// What agents and scripts are given.
    environment: Environment,
}

impl Workbench {
    pub fn lab(&self) -> Lab<'_> {
        self.lab_with(&self.environment)
    }

    pub(crate) fn lab_with(&self, environment: &Environment) -> Lab<'_> {
        Lab { bench: self, environment: environment.clone() }
    }
}
