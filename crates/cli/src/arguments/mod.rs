//! The command line. Its help is in the catalogues: a doc comment here would show in every language.

mod help;
pub mod ledger;
mod mistakes;

use std::path::PathBuf;
use std::process;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{ArgAction, ArgGroup, Args, Parser, Subcommand};
use reins_model::lab::{Budget, Limits, Tally};
use reins_model::{AgentKind, Materials, Mode, Shell};

use self::mistakes::Refusal;
use crate::report::complain;
use crate::words::{say, words};

#[derive(Parser)]
#[command(name = "reins", version)]
pub struct Arguments {
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: Command,
}

impl Arguments {
    /// Where it has to show help or a mistake instead, it ends the process.
    pub fn of_this_process() -> Self {
        Self::try_parse().unwrap_or_else(|error| match error.kind() {
            ErrorKind::DisplayVersion => error.exit(),
            ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
                help::described(words()).try_get_matches().err().unwrap_or(error).exit()
            }
            _ => {
                complain(&say(&mistakes::in_words(&error)));
                process::exit(error.exit_code())
            }
        })
    }
}

#[derive(Subcommand)]
pub enum Command {
    Doctor {
        #[arg(long = "try")]
        try_out: bool,
        #[arg(long, requires = "try_out", value_parser = one_of(&AgentKind::ALL, AgentKind::name))]
        agent: Option<AgentKind>,
    },
    New {
        lesson: u32,
        #[arg(long = "in", value_name = "DIR")]
        home: PathBuf,
        #[arg(long, default_value = "claude", value_parser = one_of(&AgentKind::ALL, AgentKind::name))]
        agent: AgentKind,
        #[arg(long, value_name = "LANGUAGE", value_parser = materials)]
        materials: Option<Materials>,
    },
    Save {
        folder: PathBuf,
    },
    History {
        folder: PathBuf,
    },
    Changes {
        folder: PathBuf,
        #[arg(long, value_name = "ID")]
        since: String,
    },
    Diff {
        folder: PathBuf,
        path: PathBuf,
        #[arg(long, value_name = "ID")]
        since: String,
    },
    Restore {
        folder: PathBuf,
        id: String,
        #[arg(long)]
        shared_memory: bool,
    },
    Undo(TakeBack),
    Redo(TakeBack),
    Moved {
        from: PathBuf,
        to: PathBuf,
    },
    Run {
        folder: PathBuf,
        #[arg(long, default_value = "claude", value_parser = one_of(&AgentKind::ALL, AgentKind::name))]
        agent: AgentKind,
        #[arg(long, default_value = "ask", value_parser = one_of(&Mode::OFFERED, Mode::name))]
        mode: Mode,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        prompt: String,
        #[arg(long, value_name = "N")]
        lesson: Option<u32>,
        #[arg(long, value_name = "SCRIPT")]
        rehearse: Option<PathBuf>,
        #[arg(long)]
        with_personal_data: bool,
    },
    Read {
        #[arg(required = true, value_name = "LOG")]
        logs: Vec<PathBuf>,
    },
    #[command(subcommand)]
    Experiment(Experiment),
    Stats {
        #[arg(value_name = "C/N", value_parser = tally)]
        tally: Tally,
        #[arg(long, value_name = "C/N", value_parser = tally)]
        against: Option<Tally>,
        #[arg(long)]
        k: Option<u32>,
    },
    Share(Share),
    Compare {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[arg(long, value_name = "OUT")]
        html: Option<PathBuf>,
        #[arg(long, value_name = "OUT")]
        csv: Option<PathBuf>,
    },
    Inspect {
        folder: PathBuf,
        #[arg(long, default_value = "claude", value_parser = one_of(&AgentKind::ALL, AgentKind::name))]
        agent: AgentKind,
    },
    Explain {
        folder: PathBuf,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        command: String,
        #[arg(long, default_value = Shell::OF_THIS_SYSTEM.name(), value_parser = one_of(&Shell::ALL, Shell::name))]
        shell: Shell,
    },
    Private {
        folder: PathBuf,
    },
    #[command(hide = true)]
    Guard {
        #[arg(long, value_parser = one_of(&AgentKind::ALL, AgentKind::name))]
        agent: AgentKind,
    },
    TryHook(TryHook),
    Quotes {
        before: PathBuf,
        after: PathBuf,
        source: PathBuf,
    },
    Scan {
        file: PathBuf,
        #[arg(long, value_name = "OUT")]
        visible: Option<PathBuf>,
    },
    #[command(subcommand)]
    Ledger(ledger::Command),
    #[command(subcommand)]
    Course(Course),
    #[command(subcommand)]
    Serve(Serve),
    #[command(hide = true)]
    Hook {
        #[arg(long)]
        gate: bool,
        #[arg(long)]
        remind: bool,
    },
    #[command(hide = true)]
    StatusLine,
    #[command(hide = true)]
    Watchdog {
        file: PathBuf,
        logs: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum Serve {
    Papers,
    Stats {
        #[arg(long)]
        blank: bool,
        #[arg(long)]
        swapped: bool,
    },
}

#[derive(Subcommand)]
pub enum Course {
    Add {
        folder: PathBuf,
        #[arg(long)]
        yes: bool,
    },
    Remove {
        lesson: u32,
    },
    Check {
        lesson: Option<u32>,
        #[arg(long)]
        rehearse: bool,
        #[arg(long, value_name = "LANGUAGE", value_parser = materials)]
        materials: Option<Materials>,
    },
    #[command(hide = true)]
    Samples {
        lesson: u32,
        into: PathBuf,
        #[arg(long, value_name = "LANGUAGE", value_parser = materials, default_value = "en")]
        materials: Materials,
    },
}

#[derive(Subcommand)]
pub enum Experiment {
    List,
    Run(RunExperiment),
    Results {
        id: String,
    },
    Amend {
        id: String,
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
    Mark {
        id: String,
    },
    Overrule(Overrule),
}

#[derive(Args)]
pub struct Overrule {
    pub id: String,
    #[arg(long, value_name = "NAME")]
    pub condition: String,
    #[arg(long, value_name = "N")]
    pub trial: u32,
    #[arg(long, value_name = "ID")]
    pub criterion: String,
    #[arg(long, required = true, action = ArgAction::Set)]
    pub met: bool,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub reason: String,
}

#[derive(Args)]
pub struct RunExperiment {
    pub id: String,
    #[arg(long, value_name = "N")]
    pub trials: Option<u32>,
    #[arg(long)]
    pub full: bool,
    #[arg(long = "condition", value_name = "NAME")]
    pub conditions: Vec<String>,
    #[command(flatten)]
    pub limit: Limit,
    #[arg(long, default_value = "claude", value_parser = one_of(&AgentKind::ALL, AgentKind::name))]
    pub agent: AgentKind,
    #[arg(long)]
    pub rehearse: bool,
    #[arg(long, value_name = "TEXT", default_value = "", allow_hyphen_values = true)]
    pub predict: String,
    #[arg(long)]
    pub pilot: bool,
    #[arg(long, value_name = "N")]
    pub at_once: Option<u32>,
    #[arg(long)]
    pub fresh: bool,
    #[arg(long, value_name = "LANGUAGE", value_parser = materials)]
    pub materials: Option<Materials>,
    #[command(flatten)]
    pub consent: Consent,
}

#[derive(Args)]
pub struct Limit {
    #[arg(long, value_name = "USD", group = "amount", allow_negative_numbers = true)]
    budget: Option<f64>,
    #[arg(long, value_name = "N", group = "amount")]
    budget_tokens: Option<u64>,
    #[arg(long, value_name = "N", group = "amount")]
    budget_trials: Option<u32>,
    #[arg(long, value_name = "PERCENT")]
    budget_allowance: Option<u32>,
    #[arg(long)]
    pub wait: bool,
}

impl Limit {
    pub fn limits(&self) -> Limits {
        let budget = (self.budget.map(Budget::Usd))
            .or(self.budget_tokens.map(Budget::Tokens))
            .or(self.budget_trials.map(Budget::Trials));
        Limits { budget, budget_allowance: self.budget_allowance }
    }
}

#[derive(Args)]
pub struct Consent {
    #[arg(long)]
    pub yes: bool,
    #[arg(long)]
    pub without_sandbox: bool,
    #[arg(long)]
    pub with_personal_rules: bool,
    #[arg(long)]
    pub with_personal_data: bool,
}

#[derive(Args)]
pub struct Share {
    pub lesson: u32,
    #[arg(long = "as", value_name = "NAME", allow_hyphen_values = true)]
    pub name: String,
    #[arg(short, long, value_name = "FILE", required_unless_present = "preview")]
    pub output: Option<PathBuf>,
    #[arg(long, conflicts_with = "output")]
    pub preview: bool,
    #[arg(long, value_name = "KEY")]
    pub with: Vec<String>,
    #[arg(long, value_name = "KEY")]
    pub without: Vec<String>,
}

#[derive(Args)]
#[command(group(ArgGroup::new("action").required(true)))]
pub struct TryHook {
    pub folder: PathBuf,
    #[arg(long, value_name = "TEXT", group = "action", allow_hyphen_values = true)]
    pub command: Option<String>,
    #[arg(long, value_name = "PATH", group = "action")]
    pub write: Option<String>,
    #[arg(long, default_value = "", allow_hyphen_values = true)]
    pub text: String,
    #[arg(long, group = "action")]
    pub built_in: bool,
    #[arg(long, default_value = "claude", value_parser = one_of(&AgentKind::ALL, AgentKind::name))]
    pub agent: AgentKind,
}

#[derive(Args)]
pub struct TakeBack {
    pub folder: PathBuf,
    #[arg(long, conflicts_with = "all")]
    pub keep_later: bool,
    #[arg(long)]
    pub all: bool,
}

fn tally(typed: &str) -> Result<Tally, Refusal> {
    typed.parse().map_err(Refusal)
}

pub fn one_of<T: Copy + Send + Sync>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|choice| name(*choice))).try_map(move |given| {
        choices.iter().copied().find(|it| name(*it) == given).ok_or("unknown")
    })
}

fn materials(tag: &str) -> Result<Materials, Refusal> {
    tag.to_owned().try_into().map_err(|_| Refusal(reins_model::text!("usage-give-language")))
}
