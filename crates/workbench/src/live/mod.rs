//! What only a window has: live conversations, terminals, and the agents as last found.

mod agents;
mod chores;
mod conversation;
mod course;
mod desktop;
mod errands;
mod exit;
mod experiments;
mod folders;
mod gauge;
mod instruments;
mod keeper;
mod ledger;
mod meetings;
mod self_check;
mod settings;
mod spending;
mod terminals;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use reins_agent::{Output, Size, Terminal};
use reins_course::Step;
use reins_model::api::{Errand, Notice, Request, Subject};
use reins_model::{ConversationView, FolderId, Mode, Result, Task, TerminalId};
use reins_words::Words;

use self::agents::Found;
use self::conversation::Conversation;
use self::experiments::Conductors;
use self::gauge::Gauge;
use self::keeper::Keeper;
use self::meetings::GroupWatch;
use crate::chores::Chores;
use crate::host::{Host, Setup, locked};
use crate::instruments::Instruments;
use crate::workbench::Workbench;

/// What the backend needs from the window around it. Where there is none, nothing is shown or chosen.
pub trait Desktop: Send + Sync {
    fn output(&self, terminal: TerminalId, bytes: Vec<u8>);

    fn notice(&self, _: Notice) {}

    fn choose_folder(&self) -> Option<PathBuf> {
        None
    }

    fn choose_files(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    fn choose_where_to_save(&self, _name: &str) -> Option<PathBuf> {
        None
    }

    fn set_full_screen(&self, _on: bool) -> Result<()> {
        Ok(())
    }

    fn set_zoom(&self, _factor: f64) -> Result<()> {
        Ok(())
    }

    fn open_link(&self, _address: &str) -> Result<()> {
        Ok(())
    }

    fn reveal(&self, _folder: &Path) -> Result<()> {
        Ok(())
    }

    fn quit(&self) {}

    fn changed(&self, subjects: &[Subject]) {
        self.notice(Notice::Changed(subjects.into()));
    }
}

pub struct WindowBackend {
    host: Arc<Host>,
    workbench: Workbench,
    desktop: Arc<dyn Desktop>,
    found: Mutex<Option<Found>>,
    looking: Mutex<()>,
    conversations: Mutex<HashMap<FolderId, Arc<Conversation>>>,
    /// Held while an agent or a measurement is started, or a folder restored, so that two clicks take turns.
    arranging: Mutex<()>,
    panes: Mutex<HashMap<TerminalId, Pane>>,
    errand: Mutex<Option<Errand>>,
    is_checking: AtomicBool,
    conductors: Conductors,
    group: Mutex<GroupWatch>,
    keeper: Mutex<Option<Keeper>>,
    gauge: Arc<Gauge>,
    /// Until the page answers.
    told_of_closing: Mutex<Option<Instant>>,
}

#[derive(Default)]
struct Pane {
    size: Size,
    terminal: Option<Arc<Terminal>>,
}

impl WindowBackend {
    pub fn new(mut setup: Setup, desktop: Arc<dyn Desktop>) -> Self {
        let gauge = Arc::<Gauge>::default();
        let (noting, showing) = (Arc::clone(&gauge), Arc::clone(&desktop));
        setup.progress = Arc::new(move |work, lasted| {
            noting.note(work, lasted, || showing.notice(Notice::LongWork(work)))
        });
        let workbench = Workbench::new(setup);
        Self {
            host: Arc::clone(&workbench.host),
            workbench,
            desktop,
            found: Mutex::default(),
            looking: Mutex::default(),
            conversations: Mutex::default(),
            arranging: Mutex::default(),
            panes: Mutex::default(),
            errand: Mutex::default(),
            is_checking: AtomicBool::default(),
            conductors: Conductors::default(),
            group: Mutex::default(),
            keeper: Mutex::default(),
            gauge,
            told_of_closing: Mutex::default(),
        }
    }

    /// The interface's language, for what the window shows outside its page.
    pub fn words(&self) -> &'static Words {
        self.host.words()
    }

    /// The reply is JSON. The page is told what the command may have changed.
    pub fn answer(&self, request: Request) -> Result<String> {
        let (subjects, reply) = (request.changes(), reins_model::api::answer(self, request));
        if !subjects.is_empty() {
            self.desktop.changed(subjects);
        }
        reply
    }

    /// The slow part of starting: finishes interrupted restores and trials, looks for the agents, and starts to watch.
    pub fn wake(&self) {
        let folders = self.host.records().and_then(|records| records.folders());
        let interrupted =
            folders.iter().flatten().filter(|it| self.host.stores.has_unfinished_restore(&it.path));
        let recovered =
            interrupted.map(|folder| self.workbench.folders().store(&folder.path).map(drop));
        let tidied = std::iter::once_with(|| self.lab()?.tidy_up_all());
        for problem in [self.watch_group_folder()]
            .into_iter()
            .chain(recovered)
            .chain(tidied)
            .filter_map(Result::err)
        {
            // The screens that these bear on run into the same problem, and show it.
            tracing::warn!("{problem:?}");
        }
        *locked(&self.keeper) =
            Some(Keeper::start(Arc::clone(&self.host), Arc::clone(&self.desktop)));
    }

    /// Ends every agent and shell, and records the runs that this cuts short.
    pub fn close(&self) {
        self.conductors.close();
        *locked(&self.group) = GroupWatch::default();
        *locked(&self.keeper) = None;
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

    /// A terminal or a trial that no longer fits the settings would belie the labels, and might spend.
    fn stop_unfitting_work(&self) -> Result<()> {
        let checkup = self.found()?.checkup;
        let wanted = (self.agent(&checkup)?, self.is_rehearsing(&checkup)?);
        self.stop_conversations(|it| (it.agent, it.rehearsal) != wanted);
        let mut paid = self.real_attempts_under_way().into_iter().filter(|_| wanted.1);
        paid.try_for_each(|attempt| self.workbench.lab().pause(attempt))
    }

    fn stop_conversations(&self, is_unfitting: impl Fn(&ConversationView) -> bool) {
        let conversations: Vec<_> = locked(&self.conversations).values().cloned().collect();
        conversations.iter().filter(|it| is_unfitting(&it.view())).for_each(|it| it.stop(None));
    }

    /// A rehearsal answers the words that come with `step` by that step's script, even where two steps have one instruction.
    fn start_conversation(
        &self,
        id: FolderId,
        mode: Mode,
        step: Option<(&Step, &str)>,
    ) -> Result<Arc<Conversation>> {
        let Found { environment, checkup } = self.found_as_shown()?;
        let _turn = locked(&self.arranging);
        self.conversation_in(id).inspect(|earlier| earlier.stop(None));
        let folder = self.row(id)?;
        // A lesson's scripts run only in the folders that it made.
        let lesson = self.host.lesson_in(&folder);
        let own = lesson.as_ref().zip(step).and_then(|(lesson, (step, words))| {
            Some(lesson.scripts.get(&step.id)?.clone().answering(words))
        });
        let scripts = own
            .into_iter()
            .chain(lesson.iter().flat_map(|it| it.scripts.values().cloned()))
            .collect();
        let scripts = self.is_rehearsing(&checkup)?.then_some(scripts);
        let agent = self.agent(&checkup)?;
        Chores::new(Instruments::new(&self.host, agent)).carry_protection_over(&folder)?;
        let reminders = self.workbench.ledger().reminders_for(&folder)?;
        let mut prepared =
            self.workbench.runs().prepare(folder, agent, mode, scripts, &environment)?;
        prepared.billing = checkup.agent(agent).and_then(|agent| agent.billing);
        prepared.launch.reminders = reminders;
        prepared.launch.resume =
            step.is_some_and(|(it, _)| matches!(it.task, Task::Instruct { resume: true, .. }));
        let (conversation, terminal) = Conversation::start(self, id, prepared)?;
        self.show_in_pane(id.into(), terminal);
        let conversation = Arc::new(conversation);
        locked(&self.conversations).insert(id, Arc::clone(&conversation));
        self.desktop.changed(&[Subject::Folders]);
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
}
