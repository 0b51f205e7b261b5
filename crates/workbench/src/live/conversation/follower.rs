//! Follows a conversation and cuts it into runs: a snapshot, the events, a snapshot, the record.

use std::collections::{BTreeSet, HashMap};
use std::sync::mpsc::{Receiver, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use reins_agent::{Account, Event, Interactive, Observed, Posture};
use reins_model::api::Subject;
use reins_model::{
    AgentState, Code, ConversationView, Problem, Result, SnapshotId, Span, Text, text, wording,
};
use reins_snapshot::Occasion;

use super::job::JobUnderWay;
use super::preview::Preview;
use super::prompt::Explainer;
use super::{Instruction, Order, not_sent};
use crate::experiments::Lab;
use crate::folders::without_placeholders;
use crate::host::{Host, locked};
use crate::instruments::Instruments;
use crate::instruments::await_choice;
use crate::live::{Desktop, WindowBackend};
use crate::runs::{Place, PreparedLaunch, Recorder, Run};

const TICK: Duration = Duration::from_millis(20);
/// How far the agent's log may lag behind the agent.
const LOG_LAG: Duration = Duration::from_millis(500);
/// An agent at work keeps redrawing its screen. A run that is interrupted before the model's first
/// word leaves no mark in the log, so only this much silence shows that it is over.
const SILENCE: Duration = Duration::from_secs(3);

pub(super) struct Follower {
    host: Arc<Host>,
    desktop: Arc<dyn Desktop>,
    prepared: PreparedLaunch,
    agent: Interactive,
    preview: Preview,
    /// What a run starts from if the agent does not wait for a new snapshot.
    latest: SnapshotId,
    /// Costs can arrive after a run has ended, so every run is kept, and found by its turns.
    runs: Vec<Run>,
    turns: HashMap<String, usize>,
    open: Option<usize>,
    /// Telemetry about a turn that the log has not told of yet, and when it came.
    early: Vec<(Instant, Observed)>,
    /// When our own instruction went in, until its run opens.
    submitted: Option<Instant>,
    sent: Option<Instruction>,
    job: Option<JobUnderWay>,
    explainer: Explainer,

    is_live_view_stale: bool,
    view: ConversationView,
    shared_view: Arc<Mutex<ConversationView>>,
}

impl Follower {
    pub fn new(
        backend: &WindowBackend,
        prepared: PreparedLaunch,
        agent: Interactive,
        latest: SnapshotId,
    ) -> Self {
        let (mode, rehearsal) = (prepared.launch.mode, prepared.launch.rehearsal.is_some());
        let view = ConversationView {
            agent: prepared.launch.agent,
            mode,
            rehearsal,
            ..ConversationView::default()
        };
        Self {
            host: Arc::clone(&backend.host),
            desktop: Arc::clone(&backend.desktop),
            preview: Preview::new(Arc::clone(&backend.host), prepared.launch.folder.clone()),
            prepared,
            agent,
            latest,
            runs: Vec::new(),
            turns: HashMap::new(),
            open: None,
            early: Vec::new(),
            submitted: None,
            sent: None,
            job: None,
            explainer: Explainer::default(),

            is_live_view_stale: false,
            shared_view: Arc::new(Mutex::new(view.clone())),
            view,
        }
    }

    pub fn shared_view(&self) -> Arc<Mutex<ConversationView>> {
        Arc::clone(&self.shared_view)
    }

    pub fn follow(mut self, orders: &Receiver<Order>) {
        let farewell = loop {
            self.listen(TICK);
            match orders.try_recv() {
                Ok(Order::Instruct(instruction, reply)) => {
                    let sent = self.instruct(instruction);
                    self.publish();
                    let _ = reply.send(sent);
                }
                Ok(Order::NoteRestore) => {
                    self.view.believes_in_undone_changes = !self.runs.is_empty()
                }
                Ok(Order::Stop(reason)) => break reason,
                Err(TryRecvError::Disconnected) => break None,
                Err(TryRecvError::Empty) => {}
            }
            if let Some(code) = self.agent.terminal.exit_code() {
                break self.explain_exit(code);
            }
            let is_waiting = self.open_account().is_some_and(Account::is_waiting_for_subagents);
            if !is_waiting
                && self.agent.terminal.quiet_for() > SILENCE
                && self.agent.posture() == Posture::Ready
            {
                self.presume_stopped(text!("run-stopped-before-answer"));
            }
            self.show_live_changes();
            self.publish();
        };

        self.agent.terminal.end();
        self.listen(Duration::ZERO);
        self.presume_stopped(text!("run-agent-closed"));
        let Self { prepared, view, shared_view, desktop, .. } = self;
        // The folder is free by the time that anyone hears of the exit.
        drop(prepared);
        let (state, problem) = (AgentState::Exited, farewell.or(view.problem));
        *locked(&shared_view) = ConversationView {
            state,
            problem,
            live: None,
            prompt: None,
            believes_in_undone_changes: false,
            ..view
        };
        desktop.changed(&[Subject::Folders]);
    }

    /// With no `patience`, this is the last time, and nothing is held over.
    fn listen(&mut self, patience: Duration) {
        let (reported, waiting) = self.agent.sources.reported(patience);
        self.early.extend(reported.into_iter().map(|observed| (Instant::now(), observed)));
        self.read_log();
        // Some turns, such as a compaction, are never told of. Their cost goes to the latest run.
        let is_due = |(came, observed): &mut (Instant, Observed)| {
            let is_known = observed.turn.as_ref().is_none_or(|turn| self.turns.contains_key(turn));
            is_known || patience.is_zero() || came.elapsed() > SILENCE
        };
        let due = self.early.extract_if(.., is_due).map(|(_, observed)| observed).collect();
        self.take_in(due);
        if let Some((turn, gate)) = waiting {
            let admitted = self.admit(turn);
            // What only has to wait is said in the terminal. Above it, that would outlast its cause.
            self.view.problem = admitted.clone().err().filter(|it| it.code != Code::Busy);
            // The agent shows the reason in its terminal.
            let reason = |problem: Problem| text!("unsent-by-hook").then(problem.in_words());
            gate.answer(admitted.map_err(|problem| self.host.words().say(&reason(problem))));
        }
    }

    fn recorder(&self) -> Recorder<'_> {
        Recorder::new(&self.host, &self.prepared)
    }

    fn read_log(&mut self) {
        let logged = self.agent.sources.logged();
        self.take_in(logged);
    }

    /// The agent holds the turn back until this returns. Its first event is the one that starts it.
    fn admit(&mut self, mut turn: Vec<Observed>) -> Result<()> {
        // An instruction that is typed during a turn comes under that turn's id.
        let is_new = turn[0].turn.as_ref().is_none_or(|turn| !self.turns.contains_key(turn));
        let is_overtaken = |this: &Self| {
            is_new && this.open_account().is_some_and(|it| !it.is_waiting_for_subagents())
        };
        // The last run is over then, but its log may still be on the way.
        let asked = Instant::now();
        while is_overtaken(self) && asked.elapsed() < LOG_LAG {
            thread::sleep(TICK);
            self.read_log();
        }
        if is_overtaken(self) && turn[0].turn.is_some() {
            self.presume_stopped(text!("run-stopped-before-answer"));
        }
        self.submitted = None;
        if let Place::Folder { row, .. } = &self.prepared.place
            && self.open.is_none()
        {
            let instruments = Instruments::new(&self.host, self.prepared.launch.agent);
            instruments
                .unsettled_privacy(row)
                .and_then(await_choice)
                .inspect_err(|_| self.desktop.changed(&[Subject::Folders]))?;
        }
        if self.open.is_some() {
            // The log will tell whether it joins the open run or starts the next.
            self.latest = self.recorder().snapshot(Occasion::DuringRun)?;
            return Ok(());
        }
        self.latest = self.recorder().snapshot_before()?;
        self.open_run(turn.remove(0), false)?;
        self.take_in(turn);
        Ok(())
    }

    fn instruct(&mut self, instruction: Instruction) -> Result<()> {
        match self.state() {
            AgentState::Idle => {}
            busy => return Err(not_sent(busy)),
        }
        // The hook takes this snapshot too, but it may be switched off.
        self.latest = self.recorder().snapshot_before()?;
        if !self.agent.submit(&instruction.text) {
            return Err(not_sent(self.state()));
        }
        (self.submitted, self.sent) = (Some(Instant::now()), Some(instruction));
        Ok(())
    }

    fn open_run(
        &mut self,
        Observed { turn, event }: Observed,
        earlier_snapshot_used: bool,
    ) -> Result<()> {
        let (instruction, caveat) = match event {
            Event::Instruction(text) => (text, None),
            _ => (String::new(), Some(text!("run-without-instruction"))),
        };
        let sent = self.sent.take().filter(|it| wording::same_words(&it.text, &instruction));
        if let Some(job) = sent.as_ref().and_then(|it| it.job.clone()) {
            self.job = Some(JobUnderWay::new(job));
        }
        let run = self.recorder().begin(self.latest.clone(), |record| {
            record.job = self.job.as_ref().map(|it| it.job.clone());
            record.step = sent.and_then(|it| it.step);
            record.caveats.extend(caveat);
            (record.instruction, record.earlier_snapshot_used) =
                (instruction, earlier_snapshot_used);
        })?;
        self.open = Some(self.runs.len());
        self.turns.extend(turn.map(|turn| (turn, self.runs.len())));
        self.runs.push(run);
        self.is_live_view_stale = true;
        self.desktop.changed(&[Subject::Folders]);
        Ok(())
    }

    fn open_account(&self) -> Option<&Account> {
        self.open.map(|open| &self.runs[open].account)
    }

    fn take_in(&mut self, seen: Vec<Observed>) {
        let mut touched = BTreeSet::new();
        for observed in seen {
            let known = observed.turn.as_ref().and_then(|turn| self.turns.get(turn)).copied();
            match (observed.event.starts_turn(), known, self.open) {
                // The hook has told of it already.
                (true, Some(_), _) => continue,
                (true, None, None) => {
                    let was_saved_for = self.submitted.take().is_some();
                    self.view.problem = self.open_run(observed, !was_saved_for).err();
                    continue;
                }
                (true, None, Some(open)) => {
                    self.turns.extend(observed.turn.map(|turn| (turn, open)))
                }
                // A turn with no instruction, such as a compaction, adds only its cost to the last run.
                (false, None, None)
                    if observed.turn.is_some() && !matches!(observed.event, Event::Used(_)) =>
                {
                    continue;
                }
                (false, ..) => {}
            }
            let Some(index) = known.or(self.runs.len().checked_sub(1)) else { continue };
            let ends_run = observed.event.ends_turn() && self.open == Some(index);
            self.runs[index].account.add(observed.event);
            self.is_live_view_stale = true;
            touched.insert(index);
            if ends_run {
                self.close_run();
            }
        }
        for index in touched {
            if let Err(problem) = self.recorder().update(&self.runs[index]) {
                self.view.problem = Some(problem);
            }
            if self.open != Some(index) {
                self.desktop.changed(&[Subject::Folders]);
            }
        }
    }

    fn presume_stopped(&mut self, why: Text) {
        if let Some(open) = self.open {
            self.runs[open].account.presume_stopped(why);
            self.close_run();
        }
    }

    fn close_run(&mut self) {
        let Some(open) = self.open.take() else { return };
        self.preview.finish();
        match Recorder::new(&self.host, &self.prepared).end(&mut self.runs[open]) {
            Ok(after) => {
                self.latest = after;
                self.judge_job(open);
            }
            Err(problem) => self.view.problem = Some(problem),
        }
        self.publish();
        self.desktop.changed(&[Subject::Folders]);
    }

    fn judge_job(&mut self, ended: usize) {
        let Some(mut job) = self.job.take() else { return };
        let (launch, run) = (&self.prepared.launch, &self.runs[ended]);
        let run = (
            Span { before: run.before.clone(), after: self.latest.clone() },
            self.recorder().record_of(run),
        );
        let judged =
            job.judged_after(run, &Lab::new(&self.host, &launch.environment), &launch.folder);
        self.job = (!job.is_done(&judged)).then_some(job);
        self.runs[ended].account.record.job = Some(judged);
        if let Err(problem) = self.recorder().update(&self.runs[ended]) {
            self.view.problem = Some(problem);
        }
    }

    /// The snapshot at the end of the run has the last word.
    fn show_live_changes(&mut self) {
        let Some(run) = self.open.map(|open| &mut self.runs[open]) else { return };
        if let Some(changes) = self.preview.news_since(&run.before) {
            run.account.record.changed = without_placeholders(changes, self.prepared.launch.agent);
            self.is_live_view_stale = true;
        }
    }

    fn state(&self) -> AgentState {
        let open = self.open_account();
        match self.agent.posture() {
            Posture::Elsewhere if open.is_some_and(|run| run.has_pending_call()) => {
                AgentState::Asking
            }
            _ if open.is_some() || self.submitted.is_some_and(|at| at.elapsed() < SILENCE) => {
                AgentState::Working
            }
            Posture::Working => AgentState::Working,
            Posture::Elsewhere => AgentState::Occupied,
            Posture::Ready => AgentState::Idle,
        }
    }

    fn publish(&mut self) {
        self.view.state = self.state();
        let asking = self.open.filter(|_| self.view.state == AgentState::Asking);
        let asking = asking.and_then(|open| Some((self.agent.dialog()?, &self.runs[open].account)));
        self.view.prompt = self.explainer.prompt(asking, &self.host, &self.prepared.launch);
        if std::mem::take(&mut self.is_live_view_stale) || self.open.is_none() {
            self.view.live = self.open.map(|open| self.recorder().record_of(&self.runs[open]));
        }
        let reported = self.agent.mode_shown().or(self.open_account().map(|run| run.record.mode));
        self.view.mode =
            reported.map_or(self.view.mode, |mode| self.prepared.launch.mode.now_reported_as(mode));
        let mut shared = locked(&self.shared_view);
        if *shared != self.view {
            *shared = self.view.clone();
            self.desktop.changed(&[Subject::Conversations]);
        }
    }

    /// None if the learner simply left.
    fn explain_exit(&self, code: u32) -> Option<Problem> {
        (code != 0 || self.view.state == AgentState::Occupied && self.runs.is_empty()).then(|| {
            let said = Some(self.agent.last_words()).filter(|words| !words.is_empty());
            let said = said.map(|words| text!("conversation-last-words", words));
            let cause = text!("conversation-exited", code = code.to_string()).then(said);
            Problem::new(Code::AgentFailed, cause, text!("conversation-exited-way-out"))
        })
    }
}
