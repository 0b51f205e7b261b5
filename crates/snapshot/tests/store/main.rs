//! The store's promises, each under the name of the hazard that threatens it.

#![cfg(unix)]

mod damage;
mod exact;
mod limits;
mod listed;
mod moves;
mod random;
mod selective;
mod thinning;
mod upkeep;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use reins_model::{Change, Changes, Problem, SnapshotId, Span};
use reins_snapshot::{Aim, Beside, Error, Occasion, Oversize, Restoration, Store, Stores};
use reins_words::english;
use xtask::fingerprint::fingerprint;
use xtask::sandbox::Sandbox;

fn cause(error: Error) -> String {
    english(&Problem::from(error).cause)
}

struct Practice {
    sandbox: Sandbox,
    stores: Stores,
    folder: PathBuf,
    beside: Vec<Beside>,
}

impl Practice {
    /// A folder made by a shell script.
    fn new(script: &str) -> Self {
        let sandbox = Sandbox::without_agent();
        let stores = Stores::new(sandbox.path("data"), Some(sandbox.path("home")), SystemTime::now);
        let practice = Self { folder: sandbox.path("work"), stores, sandbox, beside: Vec::new() };
        fs::create_dir(&practice.folder).unwrap();
        practice.sh(script);
        practice
    }

    fn sh(&self, script: &str) -> String {
        let mut shell = self.sandbox.command("/bin/bash");
        let git = "git() { command git -c user.name=T -c user.email=t@localhost -c maintenance.auto=false \"$@\"; }";
        shell.args(["-ec", &format!("{git}; cd work; {script}")]).env("STORE", self.store_path());
        let output = shell.output().unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    fn store_path(&self) -> PathBuf {
        self.stores.path_of(&self.folder)
    }

    fn store(&self) -> Store {
        self.stores.open(&self.stores.locate(&self.folder).unwrap(), &self.beside).unwrap()
    }

    fn save(&self) -> SnapshotId {
        self.store().save(Occasion::Saved, Oversize::LeaveOut).unwrap().0
    }

    /// Plays a run: a snapshot, the script, a snapshot.
    fn run(&self, script: &str) -> Span {
        let before = self.save();
        self.sh(script);
        Span { before, after: self.save() }
    }

    fn carry_out(&self, aim: Aim, agreed: &[&str]) -> Restoration {
        let mut store = self.store();
        let plan = store.plan(aim).unwrap();
        store.restore(plan, &agreed.iter().map(|it| (*it).into()).collect::<Vec<_>>(), "").unwrap()
    }

    fn restore(&self, id: &SnapshotId) -> Restoration {
        self.carry_out(Aim::Whole(id), &[])
    }

    /// Every file with its contents, and every folder with a slash.
    fn listing(&self) -> String {
        let describe = |path: &PathBuf| match fs::read_to_string(self.folder.join(path)) {
            Ok(text) => format!("{}={}", path.display(), text.trim()),
            Err(_) => format!("{}/", path.display()),
        };
        fingerprint(&self.folder).keys().skip(1).map(describe).collect::<Vec<_>>().join(" ")
    }
}

/// Lets a user who is not root delete the sandbox.
impl Drop for Practice {
    fn drop(&mut self) {
        let _ = self.sandbox.command("/bin/chmod").args(["-R", "u+rwx", "work"]).output();
    }
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
}

fn spelled(changed: &Changes) -> Vec<String> {
    let spell = |it: &Change| format!("{} {}", english(&it.label()), english(&it.place()));
    changed.changes.iter().map(spell).collect()
}

/// Waits until the stat cache is willing to vouch for files that were just written.
fn let_the_clock_tick() {
    std::thread::sleep(std::time::Duration::from_millis(40));
}
