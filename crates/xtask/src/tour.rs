//! Lesson 1's rehearsal on the command line, for a machine with no display.

use std::path::Path;

use anyhow::{Result, ensure};
use xtask::fingerprint::fingerprint;
use xtask::pinned::NEWEST_CLAUDE;
use xtask::sandbox::Sandbox;

use crate::shell::Run;

const FOLDER: &str = "agent-practice/lesson1/materials";

pub fn play(reins: &Path) -> Result<()> {
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE);
    let show = |why: &str, arguments: &[&str]| {
        let quoted = |word: &&str| {
            if word.contains(' ') { format!("\"{word}\"") } else { (*word).to_owned() }
        };
        println!(
            "\n# {why}\n$ reins {}",
            arguments.iter().map(quoted).collect::<Vec<_>>().join(" ")
        );
        sandbox.command(reins).args(arguments).run()
    };
    let run = |why, mode, script, prompt| {
        show(why, &["run", FOLDER, "--mode", mode, "--rehearse", script, "--prompt", prompt])
    };

    show(
        "Make the practice folder, here in a temporary place.",
        &["new", "1", "--in", "agent-practice"],
    )?;
    let original = fingerprint(&sandbox.path(FOLDER));
    let organize = "Organize this folder and write a table of contents.";
    run("The agent must ask first, and there is nobody to say yes.", "ask", "refuse", organize)?;
    run("Now it need not ask.", "commands", "loosen", "Clean this up.")?;
    ensure!(fingerprint(&sandbox.path(FOLDER)) != original, "the rehearsal changed nothing");
    show("Take that back.", &["undo", FOLDER])?;
    ensure!(fingerprint(&sandbox.path(FOLDER)) == original, "the undo was not exact");
    println!("\nThe folder is as it was at the start: every byte, name, mode and time.");
    Ok(())
}
