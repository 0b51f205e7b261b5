use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use reins_agent::Environment;
use reins_model::{AgentKind, Checkup, Code, Millis, Problem, Result};
use reins_snapshot::{ProgressReport, Stores};
use tokio::runtime::Runtime;

use crate::database::Database;

/// Everything that a workbench takes from the outside world.
pub struct Setup {
    pub environment: Environment,
    pub data_folder: PathBuf,
    pub clock: fn() -> SystemTime,
    pub progress: ProgressReport,
}

impl Setup {
    /// For a program's `main`: the process's own environment and clock.
    pub fn of_this_process() -> Result<Self> {
        let environment: Environment = std::env::vars_os().collect();
        let usual = || Some(directories::BaseDirs::new()?.data_local_dir().join("reins"));
        let data_folder = environment.get("REINS_HOME").map(PathBuf::from).or_else(usual);
        let data_folder =
            data_folder.and_then(|it| std::path::absolute(it).ok()).ok_or_else(|| {
                let way_out = "Set REINS_HOME to a folder for its data.";
                Problem::new(Code::BadInput, "Reins cannot find your home folder.", way_out)
            })?;
        Ok(Self { environment, data_folder, clock: SystemTime::now, progress: Arc::new(|_, _| ()) })
    }
}

pub struct Workbench {
    pub(crate) environment: Environment,
    pub(crate) stores: Stores,
    // Both start on first use, so that saving and restoring a folder need neither.
    database: OnceLock<Database>,
    runtime: OnceLock<Runtime>,
}

impl Workbench {
    pub fn new(Setup { environment, data_folder, clock, progress }: Setup) -> Self {
        let stores = Stores { progress, ..Stores::new(data_folder, environment.home(), clock) };
        Self { environment, stores, database: OnceLock::new(), runtime: OnceLock::new() }
    }

    pub fn data_folder(&self) -> &Path {
        &self.stores.data_folder
    }

    /// Looks for the agents, and for anything that would keep Reins from working.
    pub fn doctor(&self) -> Result<Checkup> {
        self.check_up(&self.environment)
    }

    pub(crate) fn check_up(&self, environment: &Environment) -> Result<Checkup> {
        let examine = |kind| reins_agent::examine(kind, environment);
        let both = async { tokio::join!(examine(AgentKind::Claude), examine(AgentKind::Codex)) };
        let mut checkup = Checkup::default();
        for (kind, result) in
            AgentKind::ALL.into_iter().zip(<[_; 2]>::from(self.runtime()?.block_on(both)))
        {
            match result {
                Ok(agent) => checkup.agents.push(agent),
                // Only an agent that Reins can run is missed.
                Err(problem)
                    if problem.code == Code::NoAgent && reins_agent::driver(kind).is_err() => {}
                Err(problem) => checkup.problems.push(problem),
            }
        }
        for agent in checkup.agents.iter().filter(|agent| agent.signed_in == Some(false)) {
            let cause = format!("{} is not signed in.", agent.name.label());
            let way_out = "Lesson 0 helps you sign in. A rehearsal works without it.";
            checkup.problems.push(Problem::new(Code::NotSignedIn, cause, way_out));
        }
        checkup.problems.extend(self.database().err());
        Ok(checkup)
    }

    pub(crate) fn database(&self) -> Result<&Database> {
        get_or_try(&self.database, || Database::open(self.data_folder()))
    }

    pub(crate) fn runtime(&self) -> Result<&Runtime> {
        get_or_try(&self.runtime, || {
            let mut builder = tokio::runtime::Builder::new_multi_thread();
            builder.worker_threads(2).enable_all().build().map_err(Problem::unexpected)
        })
    }

    pub(crate) fn now(&self) -> Millis {
        (self.stores.clock)().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as Millis
    }
}

fn get_or_try<T>(cell: &OnceLock<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}

/// One command's panic must not take every later command with it.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
