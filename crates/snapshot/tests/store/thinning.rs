//! Dropping automatic saves: what it frees, what it must keep, and a kill in the middle.

use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;

const SIZE: u64 = 200_000;

impl Practice {
    fn save_at_rest(&self) -> SnapshotId {
        self.store().save(Occasion::AtRest, Oversize::Refuse).unwrap().0
    }

    /// Each save has a new `big`, and one more small file that all later saves share.
    fn work_for(&self, saves: usize) {
        for _ in 0..saves {
            self.sh(&format!(
                "/usr/bin/head -c {SIZE} /dev/urandom > big; echo $RANDOM$RANDOM > $RANDOM$RANDOM"
            ));
            self.save_at_rest();
        }
    }
}

#[test]
fn a_snapshot_that_was_asked_for_is_never_an_automatic_one() {
    let practice = Practice::new("echo 1 > a");
    let (automatic, asked_for) = (practice.save_at_rest(), practice.save());
    assert_ne!(automatic, asked_for);
    assert_eq!(practice.save_at_rest(), asked_for);
}

#[test]
fn the_space_that_is_promised_is_the_space_that_is_freed() {
    let practice = Practice::new("");
    practice.work_for(10);
    let mut store = practice.store();
    let (before, promised) = (store.bytes_used(), store.freed_by(|_| false).unwrap());
    store.thin(|_| false).unwrap();
    assert_eq!((promised / SIZE, (before - store.bytes_used()) / SIZE), (9, 9));
}

#[test]
#[ignore = "the next test runs it, and kills it"]
fn thin_the_sandbox() {
    let Some(root) = std::env::var_os("SANDBOX").map(PathBuf::from) else { return };
    let stores = Stores::new(root.join("data"), None, SystemTime::now);
    let mut store = stores.open(&root.join("work"), &[]).unwrap();
    fs::write(root.join("started"), "").unwrap();
    store.thin(|it| !it.is_automatic).unwrap();
}

#[test]
fn a_kill_in_the_middle_loses_no_snapshot_that_was_to_stay() {
    let (practice, mut kept, mut kills) = (Practice::new(""), Vec::new(), 0);
    for delay in [0, 2, 5, 10, 20, 40, 80] {
        practice.work_for(3);
        kept.push((practice.save(), fingerprint(&practice.folder)));
        practice.work_for(3);
        let started = practice.sandbox.path("started");
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args(["thin_the_sandbox", "--ignored"]).env("SANDBOX", practice.sandbox.path(""));
        let mut child = child.stdout(Stdio::null()).spawn().unwrap();
        while fs::remove_file(&started).is_err() && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        std::thread::sleep(Duration::from_millis(delay));
        child.kill().unwrap();
        kills += usize::from(child.wait().unwrap().code().is_none());
    }
    assert!(kills > 0);
    for (id, original) in &kept {
        practice.restore(id);
        assert_eq!(fingerprint(&practice.folder), *original);
    }
    // What the kills left behind goes too.
    practice.store().clear(|_| false).unwrap();
    assert!(practice.store().bytes_used() < 2 * SIZE);
    practice.sh("git --git-dir=$STORE fsck --strict");
}
