//! Times the whole `reins` process beside a shadow git repository.

use std::fmt::Write;
use std::fs::{self, File};
use std::io::{BufWriter, Write as _};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use xtask::pinned::NEWEST_CLAUDE;
use xtask::sandbox::Sandbox;

use super::{Table, medians, milliseconds, peak_megabytes, reins, timed};
use crate::setup;
use crate::shell::Run;

const FILES: usize = 10_000;
const FILE_BYTES: usize = 5_000;

pub fn run(table: &mut Table) -> Result<()> {
    let mut bench = Bench {
        sandbox: Sandbox::with_agent(NEWEST_CLAUDE),
        git: setup::git()?,
        words: Words(1),
        table,
    };
    bench.make_folder("usual", FILES)?;
    let small = bench.beside_git()?;
    bench.growth(small)?;
    bench.memory()
}

struct Bench<'a> {
    sandbox: Sandbox,
    git: PathBuf,
    words: Words,
    table: &'a mut Table,
}

impl Bench<'_> {
    /// Returns Reins' times for a first and an unchanged snapshot.
    fn beside_git(&mut self) -> Result<[f64; 2]> {
        let first = medians(5, || {
            self.start_afresh()?;
            Command::new(&self.git)
                .args(["init", "--quiet", "--bare"])
                .arg(self.sandbox.path("shadow"))
                .read()?;
            Ok([self.save("usual")?, self.commit()?])
        })?;
        self.table.time("first snapshot", first, "git", 0.5);
        let unchanged = medians(21, || Ok([self.save("usual")?, self.commit()?]))?;
        self.table.time("nothing changed", unchanged, "git", 1.0);
        let one = medians(21, || {
            self.sandbox.write("usual/0/0.txt", self.words.text());
            Ok([self.save("usual")?, self.commit()?])
        })?;
        self.table.time("one file changed", one, "git", 1.0);

        let victims: Vec<_> =
            (0..10).map(|number| format!("{number}/{}.txt", number * 100)).collect();
        let script =
            format!("[[reply]]\nshell = 'rm {}'\n[[reply]]\nsay = 'Done.'", victims.join(" "));
        self.sandbox.write("script.toml", script);
        let [undo, unchanged] = medians(7, || {
            let run = [
                "run",
                "usual",
                "--mode",
                "commands",
                "--prompt",
                "Go.",
                "--rehearse",
                "script.toml",
            ];
            self.reins(&run).read()?;
            ensure!(!self.sandbox.path("usual/0/0.txt").exists(), "the run deleted nothing");
            settle();
            let undo = timed(&mut self.reins(&["undo", "usual"]))?;
            ensure!(self.sandbox.path("usual/0/0.txt").exists(), "the undo restored nothing");
            settle();
            self.save("usual")?;
            Ok([undo, self.save("usual")?])
        })?;
        self.table.time(
            "undoing 10 files",
            [undo, 2.0 * unchanged + 50.0],
            "2 × unchanged + 50 ms",
            1.0,
        );
        Ok([first[0], unchanged])
    }

    fn growth(&mut self, small: [f64; 2]) -> Result<()> {
        self.make_folder("large", 10 * FILES)?;
        let large = medians(3, || {
            self.start_afresh()?;
            Ok([self.save("large")?, self.save("large")?])
        })?;
        for (index, name) in
            ["first snapshot, 100,000 files", "nothing changed, 100,000 files"].iter().enumerate()
        {
            // Linear is 1. The margin is for noise, and for caches that the larger folder outgrows.
            self.table.time(
                name,
                [large[index], 10.0 * small[index]],
                "10 × the time for 10,000",
                1.3,
            );
        }
        self.sandbox.write("large/one-too-many.txt", "");
        let started = Instant::now();
        ensure!(self.save("large").is_err(), "a folder past the limit was accepted");
        self.table.time("refusing 100,001 files", [milliseconds(started), 2000.0], "limit", 1.0);
        Ok(fs::remove_dir_all(self.sandbox.path("large"))?)
    }

    fn memory(&mut self) -> Result<()> {
        let path = self.sandbox.write("heavy/recording.bin", "");
        let mut file = BufWriter::new(File::create(&path)?);
        for _ in 0..500_000_000 / 8 {
            file.write_all(&self.words.number().to_le_bytes())?;
        }
        file.flush()?;
        let saving = peak_megabytes(&mut self.reins(&["save", "heavy"]))?;
        let history: serde_json::Value =
            self.reins(&["history", "heavy", "--json"]).read()?.parse()?;
        fs::remove_file(&path)?;
        let id = history["snapshots"][0]["id"].as_str().context("no snapshot")?;
        let restoring = peak_megabytes(&mut self.reins(&["restore", "heavy", id]))?;
        ensure!(fs::metadata(&path)?.len() == 500_000_000, "the file did not come back");
        for (name, peak) in [("saving", saving), ("restoring", restoring)] {
            self.table.memory(&format!("{name} a 500 MB file"), peak, 150.0);
        }
        Ok(())
    }

    fn make_folder(&mut self, name: &str, files: usize) -> Result<()> {
        for number in 0..files {
            self.sandbox.write(format!("{name}/{}/{number}.txt", number / 100), self.words.text());
        }
        // Both tools take longer over files that were written within the last moments.
        std::thread::sleep(Duration::from_secs(2));
        self.start_afresh()
    }

    fn start_afresh(&self) -> Result<()> {
        for folder in
            ["data", "shadow"].map(|name| self.sandbox.path(name)).iter().filter(|it| it.exists())
        {
            fs::remove_dir_all(folder)?;
        }
        settle();
        Ok(())
    }

    fn reins(&self, arguments: &[&str]) -> Command {
        reins(&self.sandbox, arguments)
    }

    fn save(&self, folder: &str) -> Result<f64> {
        timed(&mut self.reins(&["save", folder]))
    }

    fn commit(&self) -> Result<f64> {
        let git = |arguments: &[&str]| {
            let mut git = self.sandbox.command(&self.git);
            // Git's housekeeping would go on in the background, and slow what is measured next.
            git.args(["-c", "gc.auto=0", "-c", "maintenance.auto=false"]);
            git.args(["-c", "user.name=Bench", "-c", "user.email=bench@localhost"]);
            timed(git.args(["--git-dir=shadow", "--work-tree=usual"]).args(arguments))
        };
        let time = git(&["add", "-A", "-f"])?
            + git(&["commit", "--quiet", "--allow-empty", "-m", "Snapshot"])?;
        settle();
        Ok(time)
    }
}

/// Flushes what was written before, so that the next measure does not pay for it.
fn settle() {
    let _ = Command::new("sync").read();
    std::thread::sleep(Duration::from_millis(30));
}

/// Seeded, made-up text that compresses about as well as prose.
struct Words(u64);

impl Words {
    fn number(&mut self) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0
    }

    fn text(&mut self) -> String {
        let mut text = String::with_capacity(FILE_BYTES + 16);
        while text.len() < FILE_BYTES {
            let word = (self.number() % 60) * (self.number() % 60);
            let _ = write!(text, "{:x} ", word * 2_654_435_761 % 0xff_ffff);
        }
        text
    }
}
