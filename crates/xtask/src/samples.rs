//! `cargo xtask samples`: the bundles of each lesson's sample meeting, made by rehearsal.

use std::fs;

use anyhow::{Context, Result};
use xtask::pinned::{NEWEST_CLAUDE, NEWEST_CODEX};
use xtask::sandbox::Sandbox;

use crate::shell::{Run, built, cargo};
use crate::{NATIVE, setup, ui};

pub fn make(only: Option<u32>) -> Result<()> {
    [NEWEST_CLAUDE, NEWEST_CODEX].into_iter().try_for_each(setup::agent)?;
    setup::window()?;
    ui::build_quickly()?;
    // As the tests do, so that no library is built a second time.
    cargo().args(["build", "--bins", "--tests"]).args(NATIVE).run()?;
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE).with("REINS_CODEX", NEWEST_CODEX.program());
    for lesson in fs::read_dir(xtask::project_root().join("lessons"))? {
        let lesson = lesson?;
        let number: u32 =
            lesson.file_name().to_string_lossy().split('-').next().context("no number")?.parse()?;
        if only.is_some_and(|it| it != number) {
            continue;
        }
        let others = fs::read_dir(lesson.path().join("materials"))?.flatten();
        let editions = [("en".into(), lesson.path())].into_iter();
        for (materials, folder) in editions.chain(others.map(|it| (it.file_name(), it.path()))) {
            let mut reins = sandbox.command(built("debug", "reins"));
            reins.args(["course", "samples", &number.to_string()]).arg(folder.join("samples"));
            // A made-up member names her own conditions in the language of her window.
            reins.env("REINS_LANGUAGE", &materials).arg("--materials").arg(materials).run()?;
        }
    }
    Ok(())
}
