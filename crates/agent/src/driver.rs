//! The one interface behind which each agent's module stands.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use reins_model::{AgentKind, Code, Mode, Problem, Result};
use serde_json::Value;

use crate::claude::Claude;
use crate::environment::Environment;
use crate::event::Observed;
use crate::interactive::Posture;
use crate::process::{Invocation, MARK};

pub struct Launch {
    pub program: PathBuf,
    pub folder: PathBuf,
    pub mode: Mode,
    /// The learner's own. A rehearsal takes only the bare essentials from it.
    pub environment: Environment,
    pub rehearsal: Option<Rehearsal>,
    /// New for each launch: a UUID.
    pub id: String,
    /// Where the launch's settings and raw logs go.
    pub logs: PathBuf,
}

pub struct Rehearsal {
    pub model_url: String,
    /// Stands in for the home folder, so that the agent finds no account.
    pub home: PathBuf,
    /// Reins made the folder, so the agent need not ask whether to trust it.
    pub trusted: bool,
}

/// Where an agent in a terminal reports to.
pub struct Reporting<'a> {
    pub(crate) listener_url: &'a str,
    /// The `reins` program.
    pub(crate) hook_program: &'a Path,
}

/// Where an agent keeps what it remembers about a folder.
#[derive(Debug, PartialEq)]
pub struct Memory {
    pub place: PathBuf,
    pub shared: bool,
}

pub trait Driver: Sync {
    /// With no `reporting`, a one-shot run that reads its instruction from stdin.
    fn prepare(&self, launch: &Launch, reporting: Option<Reporting>) -> io::Result<Invocation>;
    fn observer(&self, launch: &Launch) -> Box<dyn Observer>;
    fn posture(&self, screen: &vt100::Screen) -> Posture;
    fn memory(
        &self,
        folder: &Path,
        environment: &Environment,
        rehearsal_home: Option<&Path>,
    ) -> Option<Memory>;
}

pub trait Observer: Send {
    fn hook(&mut self, payload: &Value) -> Option<Observed>;
    fn telemetry(&mut self, batch: &Value) -> Vec<Observed>;
    /// A line that a one-shot run printed.
    fn printed(&mut self, line: &str) -> Vec<Observed>;
    /// What is new in the agent's own log files.
    fn logged(&mut self) -> Vec<Observed>;
}

pub fn driver(kind: AgentKind) -> Result<&'static dyn Driver> {
    match kind {
        AgentKind::Claude => Ok(&Claude),
        AgentKind::Codex => {
            Err(Problem::new(Code::NoAgent, "Reins cannot run Codex yet.", "Use Claude Code."))
        }
    }
}

impl Launch {
    pub(crate) fn invocation(
        &self,
        driver: &dyn Driver,
        reporting: Option<Reporting>,
    ) -> Result<Invocation> {
        fs::create_dir_all(&self.logs)
            .and_then(|()| driver.prepare(self, reporting))
            .map(|it| Invocation { environment: it.environment.with(MARK, &self.id), ..it })
            .map_err(|error| Problem::io(format_args!("write to {}", self.logs.display()), &error))
    }
}

/// Keeps a raw line. The record does not depend on it, so a full disk must not end the run.
pub(crate) fn keep_raw(log: &Path, line: impl std::fmt::Display) {
    let file = File::options().append(true).create(true).open(log);
    let _ = file.and_then(|mut file| file.write_all(format!("{line}\n").as_bytes()));
}
