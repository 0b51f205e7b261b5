//! What every layer stands on: this computer, the data folder and the course.

mod courses;

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use jiff::tz::TimeZone;
use reins_agent::Environment;
use reins_course::Course;
use reins_model::{
    AgentChoices, AgentKind, Code, FoundAgent, Millis, Problem, Result, SelfCheck, text,
};
use reins_records::Records;
use reins_snapshot::{ProgressReport, Stores};
use reins_words::Words;
use tokio::runtime::Runtime;

use self::courses::Courses;
use crate::language;
use crate::prices::Prices;

/// Everything that a workbench takes from the outside world.
pub struct Setup {
    pub environment: Environment,
    pub data_folder: PathBuf,
    /// The `reins` program, which agents' hooks run.
    pub hook_program: PathBuf,
    pub clock: fn() -> SystemTime,
    pub time_zone: fn() -> TimeZone,
    pub progress: ProgressReport,
    /// In place of the one in the program.
    pub course: Option<Course>,
    /// The tag of the interface's language.
    pub language: String,
}

/// For what a program says before it has a workbench.
pub fn words_of_this_process() -> &'static Words {
    let environment = std::env::vars_os().collect();
    let data_folder = data_folder(&environment);
    words(&language::preferred(&environment, data_folder.as_deref(), sys_locale::get_locales()))
}

fn words(language: &str) -> &'static Words {
    Words::of(language).unwrap_or_else(Words::english)
}

fn data_folder(environment: &Environment) -> Option<PathBuf> {
    let usual = || Some(directories::BaseDirs::new()?.data_local_dir().join("reins"));
    std::path::absolute(environment.get("REINS_HOME").map(PathBuf::from).or_else(usual)?).ok()
}

impl Setup {
    /// For a program's `main`: the process's own environment, with itself as the hook.
    pub fn of_this_process() -> Result<Self> {
        let environment: Environment = std::env::vars_os().collect();
        let data_folder = data_folder(&environment).ok_or_else(|| {
            Problem::new(Code::BadInput, text!("no-home-folder"), text!("no-home-folder-way-out"))
        })?;
        language::check_variable(&environment)?;
        let language =
            language::preferred(&environment, Some(&data_folder), sys_locale::get_locales());
        let course =
            environment.get("REINS_COURSE").map(|root| Course::read(root.as_ref())).transpose()?;
        let own = std::env::current_exe().map_err(Problem::unexpected)?;
        Ok(Self { course, language, ..Self::new(environment, data_folder, own) })
    }

    pub fn new(environment: Environment, data_folder: PathBuf, hook_program: PathBuf) -> Self {
        let progress = Arc::new(|_, _| ControlFlow::Continue(()));
        Self {
            language: language::preferred(&environment, Some(&data_folder), None),
            environment,
            data_folder,
            hook_program,
            clock: SystemTime::now,
            time_zone: TimeZone::system,
            progress,
            course: None,
        }
    }
}

pub(crate) struct Host {
    pub environment: Environment,
    pub hook_program: PathBuf,
    pub stores: Stores,
    time_zone: fn() -> TimeZone,
    courses: Mutex<Courses>,
    language: Mutex<String>,
    examined: Mutex<HashMap<AgentKind, FoundAgent>>,
    // These start on first use, so that saving and restoring a folder need none of them.
    records: OnceLock<Records>,
    runtime: OnceLock<Runtime>,
}

impl Host {
    pub fn new(setup: Setup) -> Self {
        let Setup { environment, data_folder, hook_program, clock, progress, .. } = setup;
        Self {
            stores: Stores { progress, ..Stores::new(data_folder, environment.home(), clock) },
            environment,
            hook_program,
            time_zone: setup.time_zone,
            courses: Mutex::new(Courses::of(setup.course)),
            language: Mutex::new(setup.language),
            examined: Mutex::default(),
            records: OnceLock::new(),
            runtime: OnceLock::new(),
        }
    }

    /// Only for a page or a file that is about to be read. Whatever is kept or passed on stays a `Text`.
    pub fn words(&self) -> &'static Words {
        words(&self.language())
    }

    pub fn language(&self) -> String {
        locked(&self.language).clone()
    }

    pub fn choose_language(&self, language: &str) -> Result<()> {
        *locked(&self.language) = language::choose(language, self.data_folder())?;
        self.read_course_again();
        Ok(())
    }

    pub fn data_folder(&self) -> &Path {
        &self.stores.data_folder
    }

    pub fn choices(&self, agent: AgentKind) -> AgentChoices {
        // Records that cannot be read are reported where they matter, and must not hide the agents.
        self.records().and_then(|it| it.setting(agent.name())).ok().flatten().unwrap_or_default()
    }

    pub fn last_self_check(&self, agent: AgentKind) -> Option<SelfCheck> {
        self.records().ok()?.setting(&self_check_setting(agent)).ok()?
    }

    pub fn keep_self_check(&self, checked: &SelfCheck) -> Result<()> {
        self.records()?.set(&self_check_setting(checked.agent), checked)
    }

    /// A variable that the learner has set comes before the path in Settings.
    pub fn with_chosen_programs(&self, environment: &Environment) -> Environment {
        AgentKind::ALL.into_iter().fold(environment.clone(), |environment, agent| {
            let variable = reins_agent::program_variable(agent);
            match environment.get(&variable) {
                Some(_) => environment,
                None => environment.with(variable, self.choices(agent).path),
            }
        })
    }

    pub fn with_chosen_payment(&self, agent: AgentKind, environment: &Environment) -> Environment {
        match self.choices(agent).without_key {
            true => reins_agent::without_keys(agent, environment),
            false => environment.clone(),
        }
    }

    /// Asks the agent afresh, which takes a second or so.
    pub fn examine(&self, agent: AgentKind, environment: &Environment) -> Result<FoundAgent> {
        let environment = self.with_chosen_programs(&self.with_chosen_payment(agent, environment));
        let found = self.runtime()?.block_on(reins_agent::examine(agent, &environment))?;
        locked(&self.examined).insert(agent, found.clone());
        Ok(found)
    }

    pub fn last_examined(&self, agent: AgentKind) -> Option<FoundAgent> {
        locked(&self.examined).get(&agent).cloned()
    }

    pub fn load_prices(&self) -> Result<Prices> {
        Prices::load(self.data_folder())
    }

    /// A mistake in the learner's table must not cost a run its record. The checkup reports it.
    pub fn prices(&self) -> Prices {
        self.load_prices().unwrap_or_else(|_| Prices::ours())
    }

    pub fn records(&self) -> Result<&Records> {
        get_or_try(&self.records, || Records::open(self.data_folder()))
    }

    pub fn runtime(&self) -> Result<&Runtime> {
        get_or_try(&self.runtime, || {
            let mut builder = tokio::runtime::Builder::new_multi_thread();
            builder.worker_threads(2).enable_all().build().map_err(Problem::unexpected)
        })
    }

    pub fn running_launches(&self) -> PathBuf {
        self.data_folder().join("locks").join("launches")
    }

    pub fn logs(&self, launch: &str) -> PathBuf {
        self.data_folder().join("logs").join(launch)
    }

    pub fn day(&self, at: Millis) -> String {
        let time = jiff::Timestamp::from_millisecond(at).unwrap_or_default();
        time.to_zoned_datetime((self.time_zone)()).date().to_string()
    }

    pub fn find_agent(
        &self,
        agent: AgentKind,
        environment: &Environment,
        rehearsal: bool,
    ) -> Result<PathBuf> {
        if !self.hook_program.is_file() {
            let cause = text!("hook-program-missing", program = self.hook_program);
            return Err(Problem::new(Code::Unexpected, cause, text!("install-again")));
        }
        reins_agent::find_program(agent, &self.with_chosen_programs(environment), rehearsal)
    }

    pub fn now(&self) -> Millis {
        (self.stores.clock)().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as Millis
    }
}

fn self_check_setting(agent: AgentKind) -> String {
    format!("self_check/{}", agent.name())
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
