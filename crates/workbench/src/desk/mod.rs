//! What only a window has: live conversations, terminals, and the agents as last found.

mod agents;
mod conversation;
mod course;
mod desktop;
mod experiments;
mod folders;
mod following;
mod gauge;
mod instruments;
mod ledger;
mod meeting;
mod settings;
mod spending;
mod terminals;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use reins_agent::{Output, Size, Terminal};
use reins_model::api::{CourseApi, Notice, SettingsApi};
use reins_model::{FolderId, Mode, Result, Task, TerminalId};

use self::agents::Found;
use self::conversation::Conversation;
use self::experiments::Conductors;
use self::gauge::Gauge;
use self::meeting::GroupWatch;
use crate::course::Step;
use crate::workbench::{Workbench, locked};

/// What the desk needs from the window around it.
pub trait Desktop: Send + Sync {
    fn notice(&self, notice: Notice);
    fn output(&self, terminal: TerminalId, bytes: Vec<u8>);
    fn choose_folder(&self) -> Option<PathBuf>;
    fn choose_files(&self) -> Vec<PathBuf>;
    fn choose_where_to_save(&self, name: &str) -> Option<PathBuf>;
    fn set_full_screen(&self, on: bool) -> Result<()>;
    fn set_zoom(&self, factor: f64) -> Result<()>;
    fn open_link(&self, address: &str) -> Result<()>;
    fn reveal(&self, folder: &Path) -> Result<()>;
}

pub struct Desk {
    bench: Arc<Workbench>,
    desktop: Arc<dyn Desktop>,
    found: Mutex<Option<Found>>,
    looking: Mutex<()>,
    conversations: Mutex<HashMap<FolderId, Arc<Conversation>>>,
    /// Held while an agent or a measurement is started, or a folder restored, so that two clicks take turns.
    arranging: Mutex<()>,
    panes: Mutex<HashMap<TerminalId, Pane>>,
    conductors: Conductors,
    group: Mutex<GroupWatch>,
    gauge: Arc<Gauge>,
}

#[derive(Default)]
struct Pane {
    size: Size,
    terminal: Option<Arc<Terminal>>,
}

impl Desk {
    pub fn new(mut bench: Workbench, desktop: Arc<dyn Desktop>) -> Self {
        let gauge = Arc::<Gauge>::default();
        let (noting, showing) = (Arc::clone(&gauge), Arc::clone(&desktop));
        bench.stores.progress = Arc::new(move |work, lasted| {
            noting.note(work, lasted, || showing.notice(Notice::LongWork(work)))
        });
        Self {
            bench: Arc::new(bench),
            desktop,
            found: Mutex::default(),
            looking: Mutex::default(),
            conversations: Mutex::default(),
            arranging: Mutex::default(),
            panes: Mutex::default(),
            conductors: Conductors::default(),
            group: Mutex::default(),
            gauge,
        }
    }

    /// Works out what the page will ask for first. The page shows any problem, when it asks.
    pub fn warm_up(&self) {
        drop(self.overview());
        // Any lesson would do: most of the time goes on what they share.
        drop(self.lesson(0));
    }

    /// The slow part of starting: finishes interrupted restores and trials, and looks for the agents.
    pub fn wake(&self) {
        let folders = self.bench.database().and_then(|database| database.folders());
        let interrupted = folders
            .iter()
            .flatten()
            .filter(|it| self.bench.stores.has_unfinished_restore(&it.path));
        let recovered = interrupted.map(|folder| self.bench.store(&folder.path).map(drop));
        let tidied = std::iter::once_with(|| {
            self.let_the_page_load();
            self.lab()?.tidy_up_all()
        });
        for problem in [self.watch_group_folder()]
            .into_iter()
            .chain(recovered)
            .chain(tidied)
            .filter_map(Result::err)
        {
            // The screens that these bear on run into the same problem, and show it.
            tracing::warn!("{problem}");
        }
    }

    /// Ends every agent and shell, and records the runs that this cuts short.
    pub fn close(&self) {
        self.conductors.close();
        *locked(&self.group) = GroupWatch::default();
        let _turn = locked(&self.arranging);
        let conversations = std::mem::take(&mut *locked(&self.conversations));
        conversations.values().for_each(|conversation| conversation.stop(None));
        let panes = std::mem::take(&mut *locked(&self.panes));
        panes.values().flat_map(|pane| &pane.terminal).for_each(|terminal| terminal.end());
    }

    fn conversation_in(&self, folder: FolderId) -> Option<Arc<Conversation>> {
        locked(&self.conversations).get(&folder).cloned()
    }

    fn live_conversation_in(&self, folder: FolderId) -> Option<Arc<Conversation>> {
        self.conversation_in(folder).filter(|conversation| conversation.is_alive())
    }

    /// A terminal that no longer fits the settings would belie its labels, and might spend.
    fn stop_unfitting_conversations(&self) -> Result<()> {
        let checkup = self.found()?.checkup;
        let wanted = (self.agent(&checkup)?, self.is_rehearsing(&checkup)?);
        let conversations: Vec<_> = locked(&self.conversations).values().cloned().collect();
        for conversation in
            conversations.iter().filter(|it| (it.view().agent, it.view().rehearsal) != wanted)
        {
            conversation.stop(None);
        }
        Ok(())
    }

    /// Where two steps have one instruction, a rehearsal answers it with the script of `step`.
    fn start_conversation(
        &self,
        id: FolderId,
        mode: Mode,
        step: Option<&Step>,
    ) -> Result<Arc<Conversation>> {
        let Found { environment, checkup } = self.found_as_shown()?;
        let _turn = locked(&self.arranging);
        self.conversation_in(id).inspect(|earlier| earlier.stop(None));
        let folder = self.bench.database()?.folder(id)?;
        // A lesson's scripts run only in the folders that it made.
        let lesson = folder.lesson.and_then(|it| self.bench.lesson(it).ok());
        let mut scripts: Vec<_> = lesson.iter().flat_map(|lesson| &lesson.scripts).collect();
        scripts.sort_by_key(|(name, _)| Some(*name) != step.map(|it| &it.id));
        let scripts = scripts.into_iter().map(|(_, script)| script.clone()).collect();
        let scripts = self.is_rehearsing(&checkup)?.then_some(scripts);
        let agent = self.agent(&checkup)?;
        let mut stage = self.bench.set_stage(folder, agent, mode, scripts, &environment)?;
        stage.billing = checkup.agent(agent).and_then(|agent| agent.billing);
        stage.launch.resume =
            step.is_some_and(|it| matches!(it.task, Task::Instruct { resume: true, .. }));
        let (conversation, terminal) = Conversation::start(self, stage)?;
        self.show_in_pane(id.into(), terminal);
        let conversation = Arc::new(conversation);
        locked(&self.conversations).insert(id, Arc::clone(&conversation));
        self.desktop.notice(Notice::Everything);
        Ok(conversation)
    }

    /// Wipes a pane for a new program, and returns its size and the way to it.
    fn fresh_pane(&self, id: TerminalId) -> (Size, Output) {
        const RESET: &[u8] = b"\x1bc";
        let earlier = locked(&self.panes).entry(id).or_default().terminal.take();
        earlier.inspect(|terminal| terminal.end());
        self.desktop.output(id, RESET.to_vec());
        let desktop = Arc::clone(&self.desktop);
        (
            locked(&self.panes).entry(id).or_default().size,
            Box::new(move |bytes| desktop.output(id, bytes)),
        )
    }

    fn show_in_pane(&self, id: TerminalId, terminal: Arc<Terminal>) {
        let mut panes = locked(&self.panes);
        let pane = panes.entry(id).or_default();
        // The pane may have changed size while the program was starting.
        terminal.resize(pane.size);
        pane.terminal = Some(terminal);
    }

    fn terminal(&self, id: TerminalId) -> Option<Arc<Terminal>> {
        locked(&self.panes).get(&id)?.terminal.clone()
    }

    /// Runs a command that changes what the screens show, even if it fails halfway.
    fn changing<T>(&self, command: impl FnOnce() -> Result<T>) -> Result<T> {
        let result = command();
        self.desktop.notice(Notice::Everything);
        result
    }
}
