//! The one interface behind which each agent's module stands.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use reins_harness::Named;
use reins_model::lab::{Condition, Overlay};
use reins_model::{Mode, Part, Result, Text};
use serde_json::Value;

use crate::environment::Environment;
use crate::event::{Event, Observed};
use crate::launch::{Launch, Reporting};
use crate::process::Invocation;

/// Where an agent keeps what it remembers about a folder.
#[derive(Debug, PartialEq)]
pub struct Memory {
    pub place: PathBuf,
    pub shared: bool,
}

pub trait Driver: Sync {
    fn prepare(&self, launch: &Launch, reporting: &Reporting) -> Result<Invocation>;
    fn observer(&self, launch: &Launch) -> Box<dyn Observer>;
    fn posture(&self, screen: &vt100::Screen) -> Posture;
    fn memory(
        &self,
        folder: &Path,
        environment: &Environment,
        rehearsal_home: Option<&Path>,
    ) -> Option<Memory>;

    /// What a person types to start it so that it asks before each change.
    fn cautious_command(&self) -> &'static str;

    /// The mode that the screen names, since the learner can switch it there at any time.
    fn mode_shown(&self, _screen: &vt100::Screen) -> Option<Mode> {
        None
    }

    /// Empty folders that the agent's sandbox makes for its own ends.
    fn placeholders(&self) -> &'static [&'static str];

    /// Where it keeps the learner's own settings.
    fn config_folder(&self, environment: &Environment) -> Option<PathBuf>;

    /// The skills and subagents of the learner's own, and of the folders above the launch's.
    fn foreign_parts(&self, launch: &Launch) -> Vec<Named>;

    /// A rules file that loads even in an isolated launch.
    fn unavoidable_rules(&self, environment: &Environment) -> Option<PathBuf>;

    fn logs_loading_of(&self, _part: Part) -> bool {
        true
    }

    fn runs_commands_unasked(&self, mode: Mode) -> bool {
        mode == Mode::Commands
    }

    fn has_sandbox(&self, environment: &Environment) -> bool;

    /// What keeps it from running a condition, in a sentence.
    fn lacks(&self, _condition: &Condition, _overlays: &[&Overlay]) -> Option<Text> {
        None
    }
}

pub trait Observer: Send {
    /// If the first event starts a turn, the agent waits for leave to go on.
    fn hook(&mut self, payload: &Value) -> Vec<Observed>;
    fn telemetry(&mut self, batch: &Value) -> Vec<Observed>;
    /// What a line that a one-shot run printed adds to the other sources.
    fn printed(&mut self, line: &Value) -> Vec<Event>;
    /// What is new in the agent's own log files.
    fn logged(&mut self) -> Vec<Observed>;
}

/// Reads one log from start to end.
pub(crate) trait Reader {
    /// None if the row is of a kind that matters, but not in a shape that we know.
    fn events(&mut self, row: &Value) -> Option<Vec<Event>>;
    /// The agent's id for the turn of the latest row.
    fn turn(&self) -> Option<&str>;

    fn line(&mut self, line: &str) -> Vec<Observed> {
        let events = match serde_json::from_str(line) {
            Ok(row) => self.events(&row).map(|events| dated(events, &row)),
            Err(_) => line.trim().is_empty().then(Vec::new),
        };
        let events = events.unwrap_or_else(|| vec![Event::not_understood(line)]);
        events.into_iter().map(|event| event.in_turn(self.turn())).collect()
    }
}

fn dated(mut events: Vec<Event>, row: &Value) -> Vec<Event> {
    for event in &mut events {
        if let Event::Called(call) = event {
            call.logged_at = crate::json::text(&row["timestamp"]);
        }
    }
    events
}

/// Keeps a raw line. The record does not depend on it, so a full disk must not end the run.
pub(crate) fn keep_raw(log: &Path, line: impl std::fmt::Display) {
    let file = File::options().append(true).create(true).open(log);
    let _ = file.and_then(|mut file| file.write_all(format!("{line}\n").as_bytes()));
}

/// What the agent's screen shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Posture {
    /// Its input box, with nothing going on.
    Ready,
    Working,
    /// Anything else: a permission prompt, a menu, or a screen that we do not know.
    Elsewhere,
}
