//! One instruction, with no terminal and nobody to ask.

use reins_model::{Code, Problem, Result};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};

use crate::account::Account;
use crate::driver::{Driver, Launch, keep_raw};
use crate::event::Event;
use crate::process::Family;

/// Runs until the agent exits or `stop` completes. Fails only if the agent cannot be started.
pub async fn run_once(
    driver: &dyn Driver,
    launch: &Launch,
    account: &mut Account,
    stop: impl Future<Output = ()>,
) -> Result<()> {
    let invocation = launch.invocation(driver, None)?;
    let mut child = invocation.piped().spawn().map_err(|error| {
        let cause = format!("{} could not be started: {error}.", launch.program.display());
        Problem::new(Code::AgentFailed, cause, "Check that it starts in an ordinary terminal.")
    })?;
    let (Some(mut stdin), Some(stdout), Some(mut stderr), Some(id)) =
        (child.stdin.take(), child.stdout.take(), child.stderr.take(), child.id())
    else {
        return Err(Problem::unexpected("the agent has no pipes"));
    };
    let mut family = Family::new(Some(id), &invocation);
    // On stdin an instruction can be of any length, and is never taken for a flag.
    let instruction = account.record.instruction.clone();
    tokio::spawn(async move { stdin.write_all(instruction.as_bytes()).await });
    let complaints = tokio::spawn(async move {
        let mut bytes = Vec::new();
        let _ = stderr.read_to_end(&mut bytes).await;
        String::from_utf8_lossy(&bytes).trim().to_owned()
    });

    let mut observer = driver.observer(launch);
    let read_all = async {
        let mut lines = BufReader::new(stdout).split(b'\n');
        while let Ok(Some(line)) = lines.next_segment().await {
            let events = observer.printed(&String::from_utf8_lossy(&line));
            events.into_iter().for_each(|seen| account.add(seen.event));
        }
        child.wait().await
    };
    let status = tokio::select! {
        status = read_all => status.ok(),
        () = stop => None,
    };
    // Nothing may go on writing after the last snapshot.
    family.root = family.root.filter(|_| status.is_none());
    let _ = tokio::task::spawn_blocking(move || family.end()).await;
    let Some(status) = status else {
        account.add(Event::CutShort("You stopped it.".to_owned()));
        return Ok(());
    };
    let complaints = complaints.await.unwrap_or_default();
    if !complaints.is_empty() {
        keep_raw(&launch.logs.join("stderr.txt"), &complaints);
    }
    if !account.has_ended() {
        let last = complaints
            .lines()
            .next_back()
            .unwrap_or("Check that it starts in an ordinary terminal.");
        account
            .add(Event::CutShort(format!("The agent left without an answer ({status}). {last}")));
    }
    Ok(())
}
