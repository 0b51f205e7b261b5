use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xtask::project_root;

pub trait Run {
    /// With the output in view.
    fn run(&mut self) -> Result<()>;
    /// Returns the output.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start {}", describe(self)))?;
        ensure!(status.success(), "{} failed ({status})", describe(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.output().with_context(|| format!("cannot start {}", describe(self)))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{} failed: {complaint}", describe(self));
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn describe(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    format!("`{}`", words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" "))
}

pub fn cargo() -> Command {
    cargo_at(env::var_os("CARGO").map_or("cargo".into(), PathBuf::from))
}

pub fn cargo_at(program: PathBuf) -> Command {
    let mut cargo = Command::new(program);
    // Build scripts watch what `cargo run` sets for us, and would rebuild after every plain `cargo`.
    let ours = |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(ours)) {
        cargo.env_remove(name);
    }
    cargo.current_dir(project_root());
    cargo
}

pub fn target_folder() -> PathBuf {
    project_root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

pub fn built(profile: &str, name: &str) -> PathBuf {
    target_folder().join(profile).join(format!("{name}{}", env::consts::EXE_SUFFIX))
}
