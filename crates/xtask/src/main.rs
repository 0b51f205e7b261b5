//! `cargo xtask`: each task installs whatever it needs first.

#[cfg(target_os = "linux")]
mod acceptance;
mod bench;
mod console_host;
mod installed;
mod other_systems;
mod package;
mod samples;
mod setup;
mod shell;
mod tour;
mod ui;
mod wine;

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use clap::Parser;
use xtask::pinned::{self, NEWEST_CLAUDE, NEWEST_CODEX};

use crate::shell::{Run, built, cargo, target_folder};

/// `ui` is built for WebAssembly only.
const NATIVE: [&str; 3] = ["--workspace", "--exclude", "reins-ui"];

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build Reins and open its window; with no display, play Lesson 1's rehearsal instead
    Run,
    /// Run every test
    Test {
        /// On Debian: build for Windows, and run the tests under Wine with the agents' Windows builds
        #[arg(long)]
        windows: bool,
        /// Passed on to `cargo test`
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Check formatting, lints for every system, the types of the JavaScript and the workflow
    Lint,
    /// Measure speed and memory against their targets
    Bench { only: Option<bench::Part> },
    /// Build this system's package into target/packages
    Package {
        /// On Debian, as root: install it, take Lesson 1 to its undo as an ordinary user, and remove it
        #[arg(long = "try")]
        try_out: bool,
    },
    /// Install the package that was built, run its self-check with each agent, and remove it
    CheckPackage,
    /// Build both programs, and put them beside cargo
    Install {
        /// Into this folder instead
        #[arg(long)]
        to: Option<PathBuf>,
    },
    /// Run a Windows program under the Wine of `test --windows`
    #[command(hide = true)]
    Wine {
        #[arg(allow_hyphen_values = true, required = true)]
        command: Vec<String>,
    },
    /// Rehearse the bundles of each lesson's sample meeting again
    Samples { lesson: Option<u32> },
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Run => run(),
        Task::Test { windows: false, arguments } => test(&arguments),
        Task::Test { windows: true, arguments } => wine::test(&arguments),
        Task::Wine { command } => wine::run(&command),
        Task::Lint => lint(),
        Task::Package { try_out: false } => package::make().map(drop),
        #[cfg(target_os = "linux")]
        Task::Package { try_out: true } => acceptance::try_out(&package::make()?),
        #[cfg(not(target_os = "linux"))]
        Task::Package { try_out: true } => anyhow::bail!("A package can be tried only on Debian."),
        Task::CheckPackage => installed::check(),
        Task::Install { to } => package::install(to),
        Task::Samples { lesson } => samples::make(lesson),
        Task::Bench { only } => bench::run(only),
    }
}

fn run() -> Result<()> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
        println!(
            "There is no display, so the window cannot open. Playing Lesson 1's rehearsal instead."
        );
        setup::agent(NEWEST_CLAUDE)?;
        cargo().args(["build", "--package", "reins-cli"]).run()?;
        return tour::play(&built("debug", "reins"));
    }
    setup::window()?;
    [NEWEST_CLAUDE, NEWEST_CODEX].into_iter().try_for_each(setup::agent)?;
    ui::build_quickly()?;
    // Windows would not let this running program be replaced.
    cargo().arg("build").args(NATIVE).args(["--exclude", "xtask"]).run()?;
    console_host::copy_if_on_windows(&target_folder().join("debug"))?;
    let mut window = Command::new(built("debug", "reins-window"));
    window
        .env("REINS_REHEARSAL_CLAUDE", NEWEST_CLAUDE.program())
        .env("REINS_REHEARSAL_CODEX", NEWEST_CODEX.program())
        .run()
}

fn test(arguments: &[String]) -> Result<()> {
    setup::window()?;
    setup::test_tools()?;
    pinned::ALL.into_iter().try_for_each(setup::agent)?;
    ui::build_quickly()?;
    console_host::copy_if_on_windows(&target_folder().join("debug"))?;
    cargo().args(["test", "--no-fail-fast"]).args(NATIVE).args(arguments).run()
}

fn lint() -> Result<()> {
    const STRICTLY: [&str; 4] = ["--all-targets", "--", "--deny", "warnings"];
    setup::window()?;
    ui::build_quickly()?;
    cargo().args(["fmt", "--all", "--check"]).run()?;
    cargo().arg("clippy").args(NATIVE).args(STRICTLY).run()?;
    ui::cargo_for_wasm("clippy")?.args(STRICTLY).run()?;
    setup::npm()?.args(["run", "--silent", "check"]).current_dir(setup::ui_folder()).run()?;
    if cfg!(target_os = "linux") {
        other_systems::lint()?;
        Command::new(setup::actionlint()?)
            .arg(xtask::project_root().join(".github/workflows/build.yml"))
            .run()?;
    }
    println!("Formatting, lints and types are clean.");
    Ok(())
}
