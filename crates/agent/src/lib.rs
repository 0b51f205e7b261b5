//! Finds, launches and observes coding agents. Their flags and log formats stop here.
//!
//! A [`Driver`] turns a [`Launch`] into a command, and what the agent reports into [`Event`]s. An
//! [`Account`] adds those up to the record of a run.

mod account;
mod claude;
mod codex;
mod dialog;
mod driver;
mod drivers;
mod environment;
mod event;
mod find;
mod import;
mod intent;
mod interactive;
#[cfg(windows)]
mod job;
mod json;
mod launch;
mod listener;
mod mirror;
mod one_shot;
mod process;
mod reminders;
mod roster;
mod shell;
mod sources;
mod tail;
mod terminal;
mod watchdog;

pub use account::Account;
pub use claude::relay_status_line;
pub use dialog::Dialog;
pub use driver::{Driver, Memory, Posture};
pub use drivers::driver;
pub use environment::Environment;
pub use event::{Event, Observed};
pub use find::{
    examine, find_program, install_command, program_variable, rehearsal_variable, without_keys,
};
pub use import::read_logs;
pub use intent::{Intended, Intent, Revision};
pub use interactive::{Interactive, keys_for};
pub use launch::{Isolation, Launch, Rehearsal};
pub use listener::{Bell, Gate, ask_for_reminder, report_hook};
pub use one_shot::run_once;
pub use process::run_program;
pub use reminders::Reminders;
pub use roster::Roster;
pub use shell::{start_errand, with_login_path};
pub use sources::Sources;
pub use terminal::{Output, Size, Terminal};
pub use watchdog::{end_orphans, keep_watch};
