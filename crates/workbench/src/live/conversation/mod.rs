//! The handle on an agent in a terminal. A thread of its own follows the agent.

mod follower;
mod job;
mod preview;
mod prompt;

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use reins_agent::{Bell, Interactive, Terminal};
use reins_model::{AgentState, Code, ConversationView, FolderId, JobRun, Problem, Result, text};

use self::follower::Follower;
use super::WindowBackend;
use crate::host::locked;
use crate::runs::{PreparedLaunch, Recorder};

/// After this, a starting agent is probably asking something, such as whether to trust the folder.
const STARTING_PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone)]
pub(super) struct Instruction {
    pub text: String,
    /// The id of the lesson's step that it comes from.
    pub step: Option<String>,
    pub job: Option<JobRun>,
}

enum Order {
    Instruct(Instruction, Sender<Result<()>>),
    NoteRestore,
    /// With the reason to show, if it was not the learner's own wish.
    Stop(Option<Problem>),
}

pub(super) struct Conversation {
    view: Arc<Mutex<ConversationView>>,
    orders: Sender<Order>,
    bell: Bell,
    thread: Mutex<Option<JoinHandle<()>>>,
    /// The instruction that it was started for, if the agent was too long in taking it.
    missed: Mutex<Option<String>>,
}

impl Conversation {
    pub fn start(
        backend: &WindowBackend,
        folder: FolderId,
        prepared: PreparedLaunch,
    ) -> Result<(Self, Arc<Terminal>)> {
        // The agent's hooks can be switched off, and then this snapshot is the only one.
        let snapshot = Recorder::new(&backend.host, &prepared).snapshot_before()?;
        let (size, output) = backend.fresh_pane(folder.into());
        let starting = Interactive::start(&prepared.launch, size, output);
        let agent = backend.host.runtime()?.block_on(starting)?;
        let (terminal, bell) = (Arc::clone(&agent.terminal), agent.sources.bell());

        let follower = Follower::new(backend, prepared, agent, snapshot);
        let view = follower.shared_view();
        let (orders, inbox) = mpsc::channel();
        let thread = thread::spawn(move || follower.follow(&inbox));
        Ok((
            Self { view, orders, bell, thread: Mutex::new(Some(thread)), missed: Mutex::default() },
            terminal,
        ))
    }

    pub fn view(&self) -> ConversationView {
        locked(&self.view).clone()
    }

    fn state(&self) -> AgentState {
        locked(&self.view).state
    }

    pub fn is_alive(&self) -> bool {
        self.state() != AgentState::Exited
    }

    pub fn is_idle(&self) -> bool {
        self.state() == AgentState::Idle
    }

    /// A starting agent may show its input box, and then clear the screen once more.
    pub fn instruct_once_started(&self, instruction: Instruction) -> Result<()> {
        let started = Instant::now();
        let is_patient = || started.elapsed() < STARTING_PATIENCE;
        loop {
            while self.state() == AgentState::Occupied && is_patient() {
                thread::sleep(Duration::from_millis(10));
            }
            match self.instruct(instruction.clone()) {
                Err(_) if self.state() == AgentState::Occupied && is_patient() => {}
                sent => {
                    return sent.inspect_err(|_| *locked(&self.missed) = Some(instruction.text));
                }
            }
        }
    }

    /// Then it is still as good as new, and another would only ask its questions again.
    pub fn was_started_for(&self, instruction: &Instruction) -> bool {
        locked(&self.missed).as_ref() == Some(&instruction.text)
    }

    /// An agent that has left takes no orders, which the caller learns from its view.
    fn order(&self, order: Order) {
        let _ = self.orders.send(order);
        self.bell.ring();
    }

    pub fn instruct(&self, instruction: Instruction) -> Result<()> {
        let (reply, sent) = mpsc::channel();
        self.order(Order::Instruct(instruction, reply));
        let sent = sent.recv().unwrap_or_else(|_| {
            Err(self.view().problem.unwrap_or_else(|| not_sent(AgentState::Exited)))
        });
        sent.inspect(|()| *locked(&self.missed) = None)
    }

    pub fn note_restore(&self) {
        self.order(Order::NoteRestore);
    }

    /// Returns once every process has ended and the last run is recorded.
    pub fn stop(&self, reason: Option<Problem>) {
        self.order(Order::Stop(reason));
        if let Some(thread) = locked(&self.thread).take() {
            let _ = thread.join();
        }
    }
}

pub(super) fn not_sent(state: AgentState) -> Problem {
    let (cause, way_out) = match state {
        AgentState::Asking => (text!("unsent-asking"), text!("unsent-asking-way-out")),
        AgentState::Working => (text!("unsent-working"), text!("unsent-working-way-out")),
        AgentState::Exited => (text!("unsent-exited"), text!("unsent-exited-way-out")),
        AgentState::Occupied | AgentState::Idle => {
            (text!("unsent-occupied"), text!("unsent-occupied-way-out"))
        }
    };
    Problem::new(Code::Busy, cause, way_out)
}
