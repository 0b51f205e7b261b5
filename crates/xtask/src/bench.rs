//! Times the whole `reins` process beside a shadow git repository. `docs/performance.md` has the method.

use std::fmt::Write;
use std::fs::{self, File};
use std::io::{BufWriter, Write as _};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use xtask::pinned::NEWEST_CLAUDE;
use xtask::sandbox::Sandbox;

use crate::setup;
use crate::shell::{Run, built, cargo};

const FILES: usize = 10_000;
const FILE_BYTES: usize = 5_000;

pub fn run() -> Result<()> {
    let git = setup::git()?;
    setup::agent(NEWEST_CLAUDE)?;
    cargo().args(["build", "--release", "--package", "reins-cli"]).run()?;
    let mut bench =
        Bench { sandbox: Sandbox::with_agent(NEWEST_CLAUDE), git, words: Words(1), missed: 0 };
    println!("\n| measure | Reins | beside | ratio | target |\n|---|---|---|---|---|");
    bench.make_folder("usual", FILES)?;
    let small = bench.beside_git()?;
    bench.growth(small)?;
    bench.memory()?;
    ensure!(bench.missed == 0, "{} of the targets were missed", bench.missed);
    Ok(())
}

struct Bench {
    sandbox: Sandbox,
    git: PathBuf,
    words: Words,
    missed: usize,
}

impl Bench {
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
        self.report("first snapshot", first, "git", 0.5);
        let unchanged = medians(21, || Ok([self.save("usual")?, self.commit()?]))?;
        self.report("nothing changed", unchanged, "git", 1.0);
        let one = medians(21, || {
            self.sandbox.write("usual/0/0.txt", self.words.text());
            Ok([self.save("usual")?, self.commit()?])
        })?;
        self.report("one file changed", one, "git", 1.0);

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
        self.report(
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
            self.report(name, [large[index], 10.0 * small[index]], "10 × the time for 10,000", 1.3);
        }
        self.sandbox.write("large/one-too-many.txt", "");
        let started = Instant::now();
        ensure!(self.save("large").is_err(), "a folder past the limit was accepted");
        self.report("refusing 100,001 files", [milliseconds(started), 2000.0], "2 s", 1.0);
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
            let Some(peak) = peak else { continue };
            let mark = self.judge(peak / 150.0, 1.0);
            println!("| peak memory, {name} a 500 MB file | {peak:.0} MB | 150 MB | {mark} |");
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
        let mut command = self.sandbox.command(built("release", "reins"));
        command.args(arguments);
        command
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

    fn report(&mut self, name: &str, [ours, theirs]: [f64; 2], beside: &str, target: f64) {
        let mark = self.judge(ours / theirs, target);
        println!("| {name} | {ours:.0} ms | {beside}: {theirs:.0} ms | {mark} |");
    }

    fn judge(&mut self, ratio: f64, target: f64) -> String {
        self.missed += usize::from(ratio > target);
        format!("{ratio:.2} | at most {target}{}", if ratio > target { ": MISSED" } else { "" })
    }
}

/// Flushes what was written before, so that the next measure does not pay for it.
fn settle() {
    let _ = Command::new("sync").read();
    std::thread::sleep(Duration::from_millis(30));
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

fn timed(command: &mut Command) -> Result<f64> {
    let started = Instant::now();
    command.read().map(|_| milliseconds(started))
}

/// The two are measured turn about, so that a busy moment hits both.
fn medians(rounds: usize, mut round: impl FnMut() -> Result<[f64; 2]>) -> Result<[f64; 2]> {
    let rounds = (0..rounds).map(|_| round()).collect::<Result<Vec<_>>>()?;
    Ok([0, 1].map(|side| {
        let mut times: Vec<_> = rounds.iter().map(|round| round[side]).collect();
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    }))
}

/// The highest resident size that Linux has seen for the process. None on other systems.
fn peak_megabytes(command: &mut Command) -> Result<Option<f64>> {
    let mut child = command.stdout(std::process::Stdio::null()).spawn()?;
    let status = Path::new("/proc").join(child.id().to_string()).join("status");
    let mut peak = None;
    loop {
        let text = fs::read_to_string(&status).unwrap_or_default();
        let kilobytes =
            text.lines().find_map(|it| it.strip_prefix("VmHWM:")?.split_whitespace().next());
        peak = kilobytes.and_then(|it| it.parse::<f64>().ok()).map(|it| it * 1024.0 / 1e6).or(peak);
        if let Some(status) = child.try_wait()? {
            ensure!(status.success(), "reins failed");
            return Ok(peak);
        }
        std::thread::sleep(Duration::from_millis(1));
    }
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
