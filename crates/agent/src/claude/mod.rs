//! Claude Code. `docs/agents.md` says which of its behaviours this relies on.

mod launch;
mod memory;
mod observer;
mod refusal;
mod results;
mod rows;
mod screen;
mod telemetry;

use std::io;
use std::path::{Path, PathBuf};

use reins_model::Mode;

pub(crate) use self::observer::subagent_transcripts;
pub(crate) use self::rows::Rows;
pub(crate) use self::telemetry::Telemetry;
use crate::driver::{Driver, Launch, Memory, Observer, Reporting};
use crate::environment::Environment;
use crate::interactive::Posture;
use crate::process::Invocation;

pub(crate) struct Claude;

impl Driver for Claude {
    fn prepare(&self, launch: &Launch, reporting: &Reporting) -> io::Result<Invocation> {
        launch::prepare(launch, reporting)
    }

    fn observer(&self, launch: &Launch) -> Box<dyn Observer> {
        let home = launch.rehearsal.as_ref().map(|rehearsal| rehearsal.home.as_path());
        Box::new(observer::Watching::new(launch, config_folder(&launch.environment, home)))
    }

    fn posture(&self, screen: &vt100::Screen) -> Posture {
        screen::posture(screen)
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
}

fn config_folder(environment: &Environment, rehearsal_home: Option<&Path>) -> Option<PathBuf> {
    match (rehearsal_home, environment.get("CLAUDE_CONFIG_DIR")) {
        (Some(home), _) => Some(home.join(".claude")),
        (None, Some(chosen)) => std::path::absolute(chosen).ok(),
        (None, None) => environment.home().map(|home| home.join(".claude")),
    }
}
