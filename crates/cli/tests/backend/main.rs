//! The window's commands without the window: the real agent in a real terminal. These tests stand
//! here because the agent's hooks run the `reins` program.

#![cfg(target_os = "linux")]

mod codex;
mod conversations;
mod course;
mod editing;
mod lab;
mod meeting;
mod own_history;
mod own_work;
mod parts_at_meeting;
mod project;
mod restoring;
mod spending;
mod steps;
mod subscription;
mod translated;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use reins_model::api::*;
use reins_model::*;
use reins_rehearsal::{Script, ScriptedModel};
use reins_words::english;
use reins_workbench::{Desktop, Setup, WindowBackend};
use xtask::fingerprint::fingerprint;
use xtask::pinned::{NEWEST_CLAUDE, NEWEST_CODEX, OLDEST_CLAUDE, OLDEST_CODEX, Pinned};
use xtask::sandbox::Sandbox;

const ORGANIZE: &str = "Organize this folder and write a table of contents.";

/// Shows every terminal on one screen, and saves files in one folder.
struct Screen(Mutex<vt100::Parser>, PathBuf);

impl Desktop for Screen {
    fn output(&self, _: TerminalId, bytes: Vec<u8>) {
        self.0.lock().unwrap().process(&bytes);
    }

    fn choose_where_to_save(&self, name: &str) -> Option<PathBuf> {
        Some(self.1.join(name))
    }
}

struct Learner {
    backend: WindowBackend,
    screen: Arc<Screen>,
    /// Lesson 1's, unless she is at her own work.
    folder: FolderId,
    path: PathBuf,
    sandbox: Sandbox,
    _model: Option<(ScriptedModel, tokio::runtime::Runtime)>,
}

impl Learner {
    fn new(sandbox: Sandbox) -> Self {
        let screen =
            Arc::new(Screen(Mutex::new(vt100::Parser::new(24, 80, 0)), sandbox.path("home")));
        let backend = Self::open_backend(&sandbox, &screen);
        backend.scaffold(1).unwrap();
        let folder = backend.lesson(1).unwrap().folder.unwrap();
        let path = sandbox.path("home/agent-practice/lesson1/materials");
        Self { backend, screen, folder, path, sandbox, _model: None }
    }

    fn rehearsing(agent: Pinned) -> Self {
        Self::new(Sandbox::with_agent(agent))
    }

    fn signed_in(scripts: &[&str]) -> Self {
        Self::signed_in_to(NEWEST_CLAUDE, scripts)
    }

    fn signed_in_to(agent: Pinned, scripts: &[&str]) -> Self {
        Self::served(Sandbox::with_agent(agent), Sandbox::signed_in, scripts)
    }

    /// In a folder of her own, with these files.
    fn at_work(sandbox: Sandbox, files: &[(&str, &str)], scripts: &[&str]) -> Self {
        let path = sandbox.path("home/주간 보고");
        files.iter().for_each(|(name, text)| drop(sandbox.write(path.join(name), text)));
        let trust_it = |sandbox: Sandbox, url: &str, _: &Path| {
            let path = sandbox.path("home/주간 보고");
            sandbox.signed_in(url, &path)
        };
        let mut learner = Self::served(sandbox, trust_it, scripts);
        learner.folder = learner.backend.add_folder(path.display().to_string()).unwrap();
        learner.path = path;
        learner
    }

    fn served(
        sandbox: Sandbox,
        sign_in: fn(Sandbox, &str, &Path) -> Sandbox,
        scripts: &[&str],
    ) -> Self {
        let path = sandbox.path("home/agent-practice/lesson1/materials");
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let scripts = scripts.iter().map(|script| Script::parse(script).unwrap()).collect();
        let model = runtime.block_on(ScriptedModel::start(scripts)).unwrap();
        let mut learner = Self::new(sign_in(sandbox, &model.url, &path));
        learner._model = Some((model, runtime));
        learner
    }

    fn sleeping_backend(sandbox: &Sandbox, screen: &Arc<Screen>) -> WindowBackend {
        let environment = sandbox.environment.iter().cloned().collect();
        let setup =
            Setup::new(environment, sandbox.path("data"), env!("CARGO_BIN_EXE_reins").into());
        WindowBackend::new(setup, screen.clone())
    }

    fn open_backend(sandbox: &Sandbox, screen: &Arc<Screen>) -> WindowBackend {
        let backend = Self::sleeping_backend(sandbox, screen);
        backend.wake();
        backend
    }

    fn restart(&mut self) {
        self.backend.close();
        self.backend = Self::open_backend(&self.sandbox, &self.screen);
    }

    fn screen(&self) -> String {
        self.screen.0.lock().unwrap().screen().contents()
    }

    #[track_caller]
    fn until<T>(&self, what: &str, look: impl Fn() -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            if let Some(found) = look() {
                return found;
            }
            let (view, screen) = (self.backend.conversation(self.folder), self.screen());
            assert!(
                started.elapsed().as_secs() < 60,
                "never saw {what}\n{view:?}\n{:?}\n{screen}",
                self.runs()
            );
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    fn conversation(&self) -> ConversationView {
        self.backend.conversation(self.folder).unwrap().unwrap()
    }

    #[track_caller]
    fn until_state(&self, state: AgentState) {
        self.until(&format!("{state:?}"), || (self.conversation().state == state).then_some(()));
    }

    #[track_caller]
    fn until_screen(&self, text: &str) {
        self.until(text, || self.screen().contains(text).then_some(()));
    }

    /// The run with this number, once it has ended and `is_complete` holds.
    #[track_caller]
    fn until_run(
        &self,
        number: usize,
        is_complete: impl Fn(&RunRecord) -> bool,
    ) -> (EntryId, RunRecord) {
        self.until("the run", || {
            self.runs().get(number - 1).filter(|run| is_complete(&run.1)).cloned()
        })
    }

    /// Oldest first.
    fn runs(&self) -> Vec<(EntryId, RunRecord)> {
        let timeline = self
            .backend
            .folder(self.folder, usize::MAX, String::new())
            .unwrap()
            .timeline
            .into_iter()
            .rev();
        timeline
            .filter_map(|entry| match entry.what {
                Happening::Run { id, .. } => {
                    Some((id, *self.backend.run(self.folder, id).unwrap().record))
                }
                _ => None,
            })
            .collect()
    }

    fn instruct(&self, text: &str, mode: Mode) -> Result<()> {
        self.backend.instruct(self.folder, text.into(), Some(mode))
    }

    fn press(&self, keys: &str) {
        self.backend.type_keys(self.folder.into(), keys.into()).unwrap();
    }

    /// An agent ignores keys for a moment after a prompt opens, so this presses until it has gone.
    #[track_caller]
    fn answer(&self, prompt: &str, keys: &str) {
        self.until_screen(prompt);
        // Codex can stay deaf to Esc after one that comes just as the prompt opens.
        std::thread::sleep(Duration::from_secs(1));
        self.until("the prompt to close", || {
            self.press(keys);
            let is_gone = |_| {
                std::thread::sleep(Duration::from_millis(20));
                !self.screen().contains(prompt)
            };
            (0..100).any(is_gone).then_some(())
        });
    }

    /// As a person types it, straight into the terminal.
    fn type_instruction(&self, text: &str) {
        self.until_state(AgentState::Idle);
        self.press(text);
        self.until_screen(text);
        // Codex takes an Enter that follows at once for a part of a paste.
        std::thread::sleep(Duration::from_millis(300));
        self.press("\r");
    }

    fn clear_history(&self, keep_days: u32) {
        let cleared =
            self.backend.clearing(self.folder, Clearing { keep_days, runs_too: true }).unwrap();
        self.backend
            .clear_history(self.folder, cleared.snapshots.into_iter().map(|it| it.id).collect())
            .unwrap();
    }

    #[track_caller]
    fn restore(&self, goal: Goal) -> Restored {
        match self.backend.restore(self.folder, goal, None).unwrap() {
            RestoreReply::Done(restored) => *restored,
            questions => panic!("{questions:?}"),
        }
    }
}

impl Drop for Learner {
    fn drop(&mut self) {
        self.backend.close();
    }
}

fn cause(problem: &Problem) -> String {
    english(&problem.cause)
}

fn paths(changed: &Changes) -> Vec<&str> {
    changed.changes.iter().map(|change| change.path.as_str()).collect()
}
