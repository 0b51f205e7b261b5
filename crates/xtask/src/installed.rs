//! `cargo xtask check-package`: installs this system's package, and has it check itself with each agent.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xtask::pinned::{NEWEST_CLAUDE, NEWEST_CODEX};
use xtask::sandbox::Sandbox;

use crate::shell::{Run, target_folder};
use crate::{console_host, package, setup};

pub fn check() -> Result<()> {
    let made = fs::read_dir(target_folder().join("packages")).into_iter().flatten().flatten();
    let made = made
        .map(|it| it.path())
        .filter(|it| it.extension().is_some_and(|it| it == package::KIND[1]));
    let file = made
        .max_by_key(|it| it.metadata().and_then(|it| it.modified()).ok())
        .context("Run `cargo xtask package` first.")?;
    let place = tempfile::tempdir()?;
    let reins = install(&file, place.path())?;
    let checked = [NEWEST_CLAUDE, NEWEST_CODEX].map(|agent| {
        setup::agent(agent)?;
        Sandbox::with_agent(agent).command(&reins).args(["doctor", "--try"]).run()
    });
    remove(place.path())?;
    checked.into_iter().collect()
}

/// Returns the `reins` program.
fn install(package: &Path, place: &Path) -> Result<PathBuf> {
    if cfg!(windows) {
        Command::new(package).arg("/S").arg(format!("/D={}", place.display())).run()?;
        let has_host = console_host::FILES.iter().all(|it| place.join(it).is_file());
        ensure!(has_host, "the package has no console host");
        Ok(place.join("reins.exe"))
    } else if cfg!(target_os = "macos") {
        Command::new("hdiutil")
            .args(["attach", "-nobrowse", "-mountpoint"])
            .args([place, package])
            .run()?;
        Ok(place.join("Reins.app/Contents/MacOS/reins"))
    } else {
        setup::as_root("apt-get").args(["install", "--yes", "-qq"]).arg(package).run()?;
        Ok("/usr/bin/reins".into())
    }
}

fn remove(place: &Path) -> Result<()> {
    if cfg!(windows) {
        // With that last argument it waits until it is done.
        Command::new(place.join("uninstall.exe"))
            .arg("/S")
            .arg(format!("_?={}", place.display()))
            .run()
    } else if cfg!(target_os = "macos") {
        Command::new("hdiutil").arg("detach").arg(place).run()
    } else {
        setup::as_root("apt-get").args(["remove", "--yes", "-qq", "reins"]).run()
    }
}
