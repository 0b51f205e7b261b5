//! The instruments on a practice folder. `reins_documents` does the reading; here they get their files,
//! their processes and their place on the timeline.

mod documents;
mod effects;
mod encoder;
mod files;
mod guard;
mod hook_bench;
mod items;
mod memory;
mod pieces;
mod places;
mod private;
mod prompts;
mod sheets;

use std::path::Path;

use reins_agent::Environment;
use reins_harness::Scene;
use reins_model::{AgentKind, Checklist, Loadout, LoadoutView, Part, Result, bad_input};
use reins_records::FolderRow;

pub use self::documents::{check_quotes, scan};
pub(crate) use self::encoder::resaved;
pub use self::guard::guard;
pub(crate) use self::private::await_choice;
pub(crate) use self::sheets::sheet_view;
use crate::folders::Folders;
use crate::host::Host;

pub struct Instruments<'a> {
    pub(crate) host: &'a Host,
    pub(crate) folders: Folders<'a>,
    pub(crate) agent: AgentKind,
    /// A rehearsal has a home folder and a memory of its own.
    is_rehearsal: bool,
    /// What hooks are given.
    pub(crate) environment: Environment,
}

impl<'a> Instruments<'a> {
    pub(crate) fn new(host: &'a Host, agent: AgentKind) -> Self {
        Self::with(host, agent, false, host.environment.clone())
    }

    pub(crate) fn with(
        host: &'a Host,
        agent: AgentKind,
        is_rehearsal: bool,
        environment: Environment,
    ) -> Self {
        Self { host, folders: Folders { host }, agent, is_rehearsal, environment }
    }
}

impl Instruments<'_> {
    /// With the learner's real settings.
    fn scene(&self, folder: &Path) -> Result<Scene> {
        let found = dunce::canonicalize(folder).ok().filter(|it| it.is_dir());
        let folder = found.ok_or_else(|| reins_snapshot::Error::FolderGone(folder.to_owned()))?;
        let home = self
            .environment
            .home()
            .map(|it| dunce::canonicalize(&it).unwrap_or(it))
            .unwrap_or_default();
        let config = reins_agent::driver(self.agent).config_folder(&self.environment);
        let config = config.map(|it| dunce::canonicalize(&it).unwrap_or(it)).unwrap_or_default();
        let has_bash = !cfg!(windows) || self.environment.git_bash().is_some();
        Ok(Scene { agent: self.agent, folder, home, config, is_windows: cfg!(windows), has_bash })
    }

    pub fn loadout(&self, folder: &Path) -> Result<Loadout> {
        Ok(self.scene(folder)?.loadout())
    }

    pub(crate) fn loadout_view(&self, folder: &FolderRow) -> Result<LoadoutView> {
        let entries = self.folders.entries(folder)?;
        let mut ended = entries.0.iter().rev().filter(|entry| entry.after.is_some());
        let seen = ended.find_map(|entry| {
            let run = entry.run()?;
            let rules = run.rules_files.iter().map(|file| (Part::Rules, file.clone()));
            let named = run.loaded.iter().filter(|(_, name)| !name.is_empty()).cloned();
            Some((entries.run_number(entry.id)?, rules.chain(named).collect()))
        });
        Ok(LoadoutView { loadout: self.loadout(&folder.path)?, seen })
    }

    pub(crate) fn checklist(&self, folder: &Path) -> Result<Checklist> {
        Ok(self.scene(folder)?.checklist())
    }
}
