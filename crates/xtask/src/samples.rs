//! `cargo xtask samples`: the bundles of each lesson's sample meeting, made by rehearsal.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;
use xtask::pinned::{NEWEST_CLAUDE, NEWEST_CODEX};
use xtask::sandbox::Sandbox;

use crate::shell::{Run, built, cargo};
use crate::{NATIVE, setup, ui};

#[derive(Deserialize)]
struct Recipe {
    member: Vec<Member>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Member {
    name: String,
    agent: String,
    /// Files of the lesson, by where they go in the practice folder before the runs.
    #[serde(default)]
    parts: BTreeMap<String, String>,
    runs: Vec<Rehearsed>,
    #[serde(default)]
    experiments: Vec<Experiment>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rehearsed {
    script: String,
    mode: String,
    /// In place of the script's own.
    instruction: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Experiment {
    id: String,
    trials: u32,
    prediction: String,
}

pub fn make() -> Result<()> {
    setup::window()?;
    [NEWEST_CLAUDE, NEWEST_CODEX].into_iter().try_for_each(setup::agent)?;
    ui::build_quickly()?;
    cargo().args(["build", "--bins", "--tests"]).args(NATIVE).run()?;
    for lesson in fs::read_dir(xtask::project_root().join("lessons"))? {
        let lesson = lesson?.path();
        if let Ok(recipe) = fs::read_to_string(lesson.join("samples/members.toml")) {
            toml::from_str::<Recipe>(&recipe)?
                .member
                .iter()
                .try_for_each(|it| rehearse(&lesson, it))?;
        }
    }
    Ok(())
}

fn key_of(file: &Path, key: &str) -> Result<toml::Value> {
    let mut table: toml::Table = fs::read_to_string(file)?.parse()?;
    table.remove(key).with_context(|| format!("{} has no {key}", file.display()))
}

fn rehearse(
    lesson: &Path,
    Member { name, agent, parts, runs, experiments }: &Member,
) -> Result<()> {
    let sandbox = Sandbox::with_agent(if agent == "codex" { NEWEST_CODEX } else { NEWEST_CLAUDE });
    let reins = |arguments: &[&str]| {
        sandbox.command(built("debug", "reins")).args(arguments).arg("--json").read()
    };
    let number = key_of(&lesson.join("lesson.toml"), "number")?.to_string();
    let made: Value = reins(&["new", &number, "--in", "home", "--agent", agent])?.parse()?;
    let folder = made["folders"][0].as_str().context("no folder")?;
    for (to, from) in parts {
        sandbox.write(Path::new(folder).join(to), fs::read(lesson.join(from))?);
    }
    for Rehearsed { script, mode, instruction } in runs {
        let script = lesson.join(script);
        let own = || anyhow::Ok(key_of(&script, "instruction")?.try_into::<String>()?);
        let prompt = instruction.clone().map_or_else(own, Ok)?;
        let script = script.to_string_lossy();
        reins(&[
            "run",
            folder,
            "--agent",
            agent,
            "--mode",
            mode,
            "--prompt",
            &prompt,
            "--rehearse",
            &script,
        ])?;
    }
    for Experiment { id, trials, prediction } in experiments {
        let trials = trials.to_string();
        reins(&[
            "experiment",
            "run",
            id,
            "--rehearse",
            "--agent",
            agent,
            "--trials",
            &trials,
            "--predict",
            prediction,
        ])?;
    }
    let file =
        lesson.join("samples").join(format!("{}.reins", name.to_lowercase().replace(' ', "-")));
    reins(&["share", &number, "--as", name, "-o", &file.to_string_lossy()])?;
    println!("Wrote {}", file.display());
    Ok(())
}
