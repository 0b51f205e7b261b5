//! Codex. `docs/agents.md` says which of its behaviours this relies on.

mod calls;
mod launch;
mod observer;
mod rollout;
mod scripts;
mod stream;

use std::io;
use std::path::{Path, PathBuf};

use reins_model::Tokens;
use serde_json::Value;

pub(crate) use self::observer::subagent_rollouts;
pub(crate) use self::rollout::Rollout;
pub(crate) use self::stream::Stream;
use crate::driver::{Driver, Launch, Memory, Observer, Reporting};
use crate::environment::Environment;
use crate::interactive::Posture;
use crate::json::count;
use crate::process::Invocation;

pub(crate) struct Codex;

impl Driver for Codex {
    fn prepare(&self, launch: &Launch, reporting: &Reporting) -> io::Result<Invocation> {
        launch::prepare(launch, reporting)
    }

    fn observer(&self, launch: &Launch) -> Box<dyn Observer> {
        Box::new(observer::Watching::new(launch, config_folder(launch).unwrap_or_default()))
    }

    /// The input box is where the cursor shows, after a prompt mark at the margin. A permission
    /// prompt or a menu has the same mark, but hides the cursor.
    fn posture(&self, screen: &vt100::Screen) -> Posture {
        let above_cursor = usize::from(screen.cursor_position().0) + 1;
        let rows: Vec<_> = screen.rows(0, screen.size().1).collect();
        let mark = rows
            .iter()
            .take(above_cursor)
            .rposition(|row| !row.is_empty() && !row.starts_with(' '));
        let mark = mark.filter(|at| rows[*at].starts_with('›') && !rows[*at].starts_with("› 1."));
        let is_dialog = |at: &usize| rows[*at..].iter().any(|row| row.contains("enter to confirm"));
        match mark.filter(|at| screen.bracketed_paste() && !screen.hide_cursor() && !is_dialog(at))
        {
            None => Posture::Elsewhere,
            Some(at)
                if rows[at.saturating_sub(6)..at]
                    .iter()
                    .any(|it| it.contains("esc to interrupt")) =>
            {
                Posture::Working
            }
            Some(_) => Posture::Ready,
        }
    }

    /// It keeps nothing for one folder alone.
    fn memory(&self, _: &Path, _: &Environment, _: Option<&Path>) -> Option<Memory> {
        None
    }

    fn placeholders(&self) -> &'static [&'static str] {
        &[".git", ".codex", ".agents", ".aws"]
    }
}

fn config_folder(launch: &Launch) -> Option<PathBuf> {
    match (&launch.rehearsal, launch.environment.get("CODEX_HOME")) {
        (Some(rehearsal), _) => Some(rehearsal.home.join(".codex")),
        (None, Some(chosen)) => std::path::absolute(chosen).ok(),
        (None, None) => launch.environment.home().map(|home| home.join(".codex")),
    }
}

/// Codex counts what was cached as part of the input, and we do not.
fn disjoint([input, output, cache_write, cache_read]: [Option<u64>; 4]) -> Option<Tokens> {
    let (cache_write, cache_read) = (cache_write.unwrap_or(0), cache_read.unwrap_or(0));
    let input = input?.saturating_sub(cache_write).saturating_sub(cache_read);
    Some(Tokens { input, output: output?, cache_write, cache_read })
}

fn tokens(usage: &Value) -> Option<Tokens> {
    let names =
        ["input_tokens", "output_tokens", "cache_write_input_tokens", "cached_input_tokens"];
    disjoint(names.map(|name| count(&usage[name])))
}
