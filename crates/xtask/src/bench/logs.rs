//! Reads a long log of each agent, made by repeating one that the agent has just written.

use std::fs::{self, File};
use std::io::{BufWriter, Write};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xtask::pinned::{NEWEST_CLAUDE, NEWEST_CODEX};
use xtask::sandbox::Sandbox;

use super::{Table, medians, peak_megabytes, reins, timed};
use crate::shell::Run;

const MEGABYTES: usize = 300;

pub fn run(table: &mut Table) -> Result<()> {
    for agent in [NEWEST_CLAUDE, NEWEST_CODEX] {
        let sandbox = Sandbox::with_agent(agent);
        sandbox.write(
            "work/notes.md",
            "A line of made-up notes, as long as most lines are.\n".repeat(100),
        );
        sandbox.write(
            "script.toml",
            format!("{}[[reply]]\nsay = 'Done.'", "[[reply]]\nshell = 'cat notes.md'\n".repeat(20)),
        );
        reins(
            &sandbox,
            &[
                "run",
                "work",
                "--agent",
                agent.name,
                "--prompt",
                "Read.",
                "--rehearse",
                "script.toml",
            ],
        )
        .read()?;

        let launch = fs::read_dir(sandbox.path("data/logs"))?.next().context("no logs")??.path();
        let is_own_log = |name: &str| {
            name.starts_with("rollout-") || launch.ends_with(name.trim_end_matches(".jsonl"))
        };
        let log = fs::read_dir(&launch)?
            .flatten()
            .find(|it| is_own_log(&it.file_name().to_string_lossy()));
        let text = fs::read_to_string(log.context("no transcript")?.path())?;
        let rounds = MEGABYTES * 1_000_000 / text.len() + 1;
        let mut long = BufWriter::new(File::create(sandbox.path("long.jsonl"))?);
        for round in 0..rounds {
            // New ids, so that each round adds to the record.
            let ids = ["\"req_", "\"resp_", "\"toolu_", "\"exec-"];
            long.write_all(
                ids.iter()
                    .fold(text.clone(), |text, id| text.replace(id, &format!("{id}{round}")))
                    .as_bytes(),
            )?;
        }
        long.flush()?;

        let record: Value = reins(&sandbox, &["read", "long.jsonl", "--json"]).read()?.parse()?;
        ensure!(record["tokens"]["output"] == rounds * 21 * 120, "the long log was misread");
        let allowed = MEGABYTES as f64 * 10.0;
        let times =
            medians(3, || Ok([timed(&mut reins(&sandbox, &["read", "long.jsonl"]))?, allowed]))?;
        table.time(
            &format!("reading {MEGABYTES} MB of {}'s log", agent.name),
            times,
            "at 100 MB/s",
            1.0,
        );
        let kept = record.to_string().len() as f64 / 1e6;
        let peak = peak_megabytes(&mut reins(&sandbox, &["read", "long.jsonl"]))?;
        table.memory(
            &format!("the same, beyond a record of {kept:.0} MB"),
            peak.map(|peak| peak - kept),
            100.0,
        );
    }
    Ok(())
}
