//! Claude Code. `docs/agents.md` says which of its behaviours this relies on.

mod allowance;
mod isolation;
mod launch;
mod memory;
mod observer;
mod own_settings;
mod patterns;
mod protections;
mod refusal;
mod results;
mod rows;
mod screen;
mod telemetry;

use std::path::{Path, PathBuf};

use reins_harness::Named;
use reins_model::{Mode, Result};

pub(crate) use self::observer::subagent_transcripts;
pub use self::own_settings::relay_status_line;
pub(crate) use self::rows::Rows;
pub(crate) use self::telemetry::Telemetry;
use crate::driver::{Driver, Memory, Observer, Posture};
use crate::environment::Environment;
use crate::launch::{Launch, Reporting};
use crate::process::Invocation;

pub(crate) struct Claude;

impl Driver for Claude {
    fn prepare(&self, launch: &Launch, reporting: &Reporting) -> Result<Invocation> {
        launch::prepare(launch, reporting)
    }

    fn observer(&self, launch: &Launch) -> Box<dyn Observer> {
        Box::new(observer::LogObserver::new(launch, config_of(launch)))
    }

    fn posture(&self, screen: &vt100::Screen) -> Posture {
        screen::posture(screen)
    }

    fn cautious_command(&self) -> &'static str {
        "claude --permission-mode default"
    }

    fn mode_shown(&self, screen: &vt100::Screen) -> Option<Mode> {
        screen::mode(screen)
    }

    fn memory(
        &self,
        folder: &Path,
        environment: &Environment,
        rehearsal_home: Option<&Path>,
    ) -> Option<Memory> {
        let home = rehearsal_home.map(Path::to_owned).or_else(|| environment.home());
        let mut memory =
            memory::locate(folder, &config_folder(environment, rehearsal_home)?, home.as_deref());
        // Each folder rehearses in a home of its own.
        memory.shared &= !rehearsal_home.is_some_and(|home| memory.place.starts_with(home));
        Some(memory)
    }

    fn placeholders(&self) -> &'static [&'static str] {
        &[".claude/.cc-writes"]
    }

    fn config_folder(&self, environment: &Environment) -> Option<PathBuf> {
        config_folder(environment, None)
    }

    fn foreign_parts(&self, launch: &Launch) -> Vec<Named> {
        isolation::foreign_parts(launch)
    }

    fn unavoidable_rules(&self, _: &Environment) -> Option<PathBuf> {
        isolation::unavoidable_rules()
    }

    fn has_sandbox(&self, environment: &Environment) -> bool {
        isolation::has_sandbox(environment)
    }
}

fn config_of(launch: &Launch) -> Option<PathBuf> {
    config_folder(&launch.environment, launch.rehearsal.as_ref().map(|it| it.home.as_path()))
}

fn config_folder(environment: &Environment, rehearsal_home: Option<&Path>) -> Option<PathBuf> {
    match (rehearsal_home, environment.get("CLAUDE_CONFIG_DIR")) {
        (Some(home), _) => Some(home.join(".claude")),
        (None, Some(chosen)) => std::path::absolute(chosen).ok(),
        (None, None) => environment.home().map(|home| home.join(".claude")),
    }
}
