use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use reins_model::{AgentKind, Mode};

/// Keep control of a coding agent: practice folders, snapshots, runs and undo.
#[derive(Parser)]
#[command(name = "reins", version)]
pub struct Arguments {
    /// Print one JSON value
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find the agents, and anything that is in the way
    Doctor,
    /// Make a lesson's practice folder; nothing is overwritten
    New {
        lesson: u32,
        /// The folder to make it in
        #[arg(long = "in", value_name = "DIR")]
        home: PathBuf,
        /// The agent that will work there
        #[arg(long, default_value = "claude", value_parser = one_of(&AgentKind::ALL, AgentKind::name))]
        agent: AgentKind,
    },
    /// Take a snapshot of a folder
    Save { folder: PathBuf },
    /// List a folder's snapshots, newest first
    History { folder: PathBuf },
    /// List what has changed in a folder since a snapshot
    Changes {
        folder: PathBuf,
        #[arg(long, value_name = "ID")]
        since: String,
    },
    /// Put a folder back as a snapshot has it; the present state is saved first
    Restore {
        folder: PathBuf,
        id: String,
        /// Restore agent memory that other folders use too
        #[arg(long)]
        shared_memory: bool,
    },
    /// Take back the latest run, and keep what was changed since
    Undo(TakeBack),
    /// Take back the latest undo
    Redo(TakeBack),
    /// Give an agent one instruction, with a snapshot before and after
    Run {
        folder: PathBuf,
        #[arg(long, default_value = "claude", value_parser = one_of(&AgentKind::ALL, AgentKind::name))]
        agent: AgentKind,
        /// What it may do unasked; there is nobody to ask for the rest
        #[arg(long, default_value = "ask", value_parser = one_of(&Mode::OFFERED, Mode::name))]
        mode: Mode,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        prompt: String,
        /// The lesson that the run belongs to
        #[arg(long, value_name = "N")]
        lesson: Option<u32>,
        /// Use the scripted model: a script's file, or the name of one of the lesson's scripts
        #[arg(long, value_name = "SCRIPT")]
        rehearse: Option<PathBuf>,
    },
    /// Make a run record from logs of Claude Code or Codex
    Read {
        /// The logs of one run or conversation
        #[arg(required = true, value_name = "LOG")]
        logs: Vec<PathBuf>,
    },
    /// What an agent's hooks run
    #[command(hide = true)]
    Hook {
        /// Block the agent unless Reins lets it go ahead
        #[arg(long)]
        gate: bool,
    },
}

#[derive(Args)]
pub struct TakeBack {
    pub folder: PathBuf,
    /// Leave the files that were changed again afterwards as they are
    #[arg(long, conflicts_with = "all")]
    pub keep_later: bool,
    /// Take those files back too
    #[arg(long)]
    pub all: bool,
}

fn one_of<T: Copy + Send + Sync>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|choice| name(*choice))).try_map(move |given| {
        choices.iter().copied().find(|it| name(*it) == given).ok_or("unknown")
    })
}
