//! Settles all that an agent needs before it starts.

use std::path::{Path, PathBuf};

use reins_agent::{Environment, Launch, Rehearsal};
use reins_model::{AgentKind, Mode, Problem, Result, text};
use reins_records::FolderRow;
use reins_rehearsal::{Script, ScriptedModel};
use reins_words::say;

use super::{Place, PreparedLaunch, Runs};
use crate::folders::check_usable;

impl Runs<'_> {
    /// In one of the learner's folders, or a lesson's. With `scripts`, a rehearsal.
    pub(crate) fn prepare(
        &self,
        row: FolderRow,
        agent: AgentKind,
        mode: Mode,
        scripts: Option<Vec<Script>>,
        environment: &Environment,
    ) -> Result<PreparedLaunch> {
        check_usable(&row.path)?;
        let home = self.folders.rehearsal_home(&row.path);
        let memory = reins_agent::driver(agent).memory(&row.path, environment, Some(&home));
        let model = scripts
            .map(|it| self.start_model(it, memory.as_ref().map(|it| &*it.place)))
            .transpose()?;
        let trusted = row.lesson.is_some();
        let rehearsal = model.as_ref().map(|it| Rehearsal {
            model_url: it.url.clone(),
            home,
            trusted,
            subscribed: it.has_allowance(),
        });
        let mut launch = self.launch(agent, row.path.clone(), mode, rehearsal, environment)?;
        launch.model =
            Some(self.host.choices(agent).model).filter(|it| !it.is_empty() && model.is_none());
        let (lesson, occupancy) = (row.lesson, self.folders.occupy(&row.path)?);
        Ok(PreparedLaunch {
            place: Place::Folder { row, _held: (occupancy, model) },
            launch,
            lesson,
            billing: None,
        })
    }

    pub(crate) fn start_model(
        &self,
        mut scripts: Vec<Script>,
        memory: Option<&Path>,
    ) -> Result<ScriptedModel> {
        if let Some(memory) = memory {
            scripts = scripts.into_iter().map(|it| it.with_memory_at(memory)).collect();
        }
        scripts.push(Script::saying(say!(self.host.words(), "rehearse-no-script")));
        let started = self.host.runtime()?.block_on(ScriptedModel::start(scripts));
        started.map_err(|error| Problem::io(text!("rehearse-model-not-started"), &error))
    }

    /// With the agent's usual model, and nothing added or kept out.
    pub(crate) fn launch(
        &self,
        agent: AgentKind,
        folder: PathBuf,
        mode: Mode,
        rehearsal: Option<Rehearsal>,
        environment: &Environment,
    ) -> Result<Launch> {
        let id = uuid::Uuid::new_v4().to_string();
        Ok(Launch {
            agent,
            program: self.host.find_agent(agent, environment, rehearsal.is_some())?,
            model: None,
            hook_program: self.host.hook_program.clone(),
            folder,
            mode,
            environment: self.host.with_chosen_payment(agent, environment),
            rehearsal,
            isolation: None,
            reminders: None,
            stops_when_billed: false,
            resume: false,
            logs: self.host.logs(&id),
            running: self.host.running_launches(),
            id,
        })
    }
}
