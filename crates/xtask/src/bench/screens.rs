//! The window beside a bare one: starting, memory, idling and changing screens, new and after long use.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use xtask::pinned::NEWEST_CLAUDE;
use xtask::sandbox::Sandbox;
use xtask::window::Window;

use super::window::median;
use super::{Table, reins};
use crate::setup;
use crate::shell::{Run, built};

const ROUNDS: usize = 15;
const IDLE: Duration = Duration::from_secs(20);
/// What `/proc` counts time in.
const TICKS_PER_SECOND: f64 = 100.0;

/// Makes the one run of each folder 91, and the one attempt of ten trials 400. None is a rehearsal any more.
const LONG_USE: &str = include_str!("long_use.sql");

/// Times each click until its screen has loaded and is painted, and returns each one's first time and median.
const VISIT: &str = "
    const painted = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
    const times = {};
    const visit = async (name, button) => {
        await new Promise((go) => setTimeout(go, 150));
        const started = performance.now();
        button.click();
        do await new Promise((go) => setTimeout(go)); while (document.querySelector('.loading'));
        await painted();
        (times[name] ??= []).push(performance.now() - started);
    };
    const button = document.querySelectorAll('nav button')[POSITION];
    if (!button) return null;
    for (const _ of [1, 2, 3]) {
        document.querySelectorAll('nav button')[POSITION ? 0 : 1].click();
        await visit(button.title, button);
        for (const tab of document.querySelectorAll('header [role=tab][aria-selected=false]')) await visit(`${button.title}, ${tab.innerText}`, tab);
    }
    return Object.entries(times).map(([name, all]) => ({ name, first: all[0], median: all.sort((a, b) => a - b)[1] }));";

#[derive(serde::Deserialize)]
struct Screen {
    name: String,
    first: f64,
    median: f64,
}

pub async fn run(table: &mut Table) -> Result<()> {
    let sandbox = Sandbox::with_agent(NEWEST_CLAUDE);
    measure(table, &sandbox, "").await?;
    use_for_long(&sandbox)?;
    measure(table, &sandbox, ", with 5,000 runs").await
}

fn use_for_long(sandbox: &Sandbox) -> Result<()> {
    let script = xtask::project_root().join("lessons/01-chatbot-or-agent/rehearsals/loosen.toml");
    for lesson in 0..=10 {
        let made: serde_json::Value =
            reins(sandbox, &["new", &lesson.to_string(), "--in", "home", "--json"])
                .read()?
                .parse()?;
        let folder = made["folders"][0].as_str().context("no folder")?;
        reins(
            sandbox,
            &["run", folder, "--mode", "commands", "--prompt", "Clean this up.", "--rehearse"],
        )
        .arg(&script)
        .read()?;
    }
    reins(sandbox, &["experiment", "run", "rules-file", "--rehearse", "--trials", "5"]).read()?;
    let runs =
        Command::new(setup::sqlite()?).arg(sandbox.path("data/reins.db")).arg(LONG_USE).read()?;
    anyhow::ensure!(runs == "5001", "there are {runs} runs");
    Ok(())
}

async fn measure(table: &mut Table, sandbox: &Sandbox, state: &str) -> Result<()> {
    let (mut times, mut sizes) = ([vec![], vec![]], [vec![], vec![]]);
    let programs = [("reins-window", ".guide, .step"), ("examples/bare-window", "h1")];
    for (side, (program, usable)) in programs.iter().enumerate().cycle().take(2 * ROUNDS) {
        let (window, time) =
            Window::time_opening(&built("release", program), sandbox, usable).await;
        tokio::time::sleep(Duration::from_secs(3)).await;
        times[side].push(time.as_secs_f64() * 1000.0);
        sizes[side].push(megabytes(sandbox));
        window.close(sandbox).await;
    }
    table.time(&format!("usable after starting{state}"), times.map(median), "a bare window", 1.3);
    let [size, bare_size] = sizes.map(median);
    table.row(&format!("memory{state}"), [size, bare_size], " MB", "a bare window", 1.3);

    let window = Window::open(&built("release", "reins-window"), sandbox).await;
    let mut screens = Vec::<Screen>::new();
    for position in 0.. {
        let reply = window.evaluate(&VISIT.replace("POSITION", &position.to_string())).await;
        let Some(more) = serde_json::from_value::<Option<Vec<_>>>(reply.clone())
            .with_context(|| reply.to_string())?
        else {
            break;
        };
        screens.extend(more);
    }
    report(table, &screens, state)?;

    window.click("nav", "Chatbot or agent").await;
    tokio::time::sleep(Duration::from_secs(3)).await;
    let toured = [megabytes(sandbox), bare_size];
    table.figure(&format!("memory after those screens{state}"), toured, " MB", "a bare window");
    let ticks = || {
        sum_over(sandbox, "stat", |text| {
            text.rsplit(") ")
                .next()?
                .split(' ')
                .skip(11)
                .take(2)
                .map(|it| it.parse::<f64>().ok())
                .sum()
        })
    };
    let (before, started) = (ticks(), Instant::now());
    tokio::time::sleep(IDLE).await;
    let busy = (ticks() - before) / TICKS_PER_SECOND * 1000.0;
    table.time(
        &format!("CPU time in {} s of idling{state}", IDLE.as_secs()),
        [busy, super::milliseconds(started) / 100.0],
        "1% of a core",
        1.0,
    );
    window.close(sandbox).await;
    Ok(())
}

fn report(table: &mut Table, screens: &[Screen], state: &str) -> Result<()> {
    const LIMIT: f64 = 100.0;
    for slow in screens.iter().filter(|it| it.median > LIMIT) {
        eprintln!("{}: {:.0} ms", slow.name, slow.median);
    }
    let slowest_by = |time: fn(&Screen) -> f64| {
        screens.iter().max_by(|a, b| time(a).total_cmp(&time(b))).context("no screens")
    };
    let Screen { name, median, .. } = slowest_by(|it| it.median)?;
    let label = format!("the slowest of {} screens{state} ({name})", screens.len());
    table.time(&label, [*median, LIMIT], "limit", 1.0);
    let Screen { name, first, median } = slowest_by(|it| it.first)?;
    let label = format!("the slowest first visit{state} ({name})");
    table.figure(&label, [*first, *median], " ms", "its median");
    Ok(())
}

fn megabytes(sandbox: &Sandbox) -> f64 {
    let kilobytes =
        |text: &str| text.split("\nPss:").nth(1)?.split_whitespace().next()?.parse().ok();
    sum_over(sandbox, "smaps_rollup", kilobytes) * 1024.0 / 1e6
}

/// Of a figure in one of `/proc`'s files, for the window's processes: all of the sandbox's but the driver.
fn sum_over(sandbox: &Sandbox, file: &str, figure: impl Fn(&str) -> Option<f64>) -> f64 {
    let home = format!("HOME={}\0", sandbox.path("home").display());
    let read = |process: &PathBuf, file| fs::read_to_string(process.join(file)).unwrap_or_default();
    let all = fs::read_dir("/proc").into_iter().flatten().flatten().map(|it| it.path());
    let ours = all.filter(|it| {
        read(it, "environ").contains(&home) && !read(it, "cmdline").contains("WebKitWebDriver")
    });
    ours.filter_map(|it| figure(&read(&it, file))).sum()
}
