//! Codex. `docs/agents.md` says which of its behaviours this relies on.

mod allowance;
mod calls;
mod hooks;
mod isolation;
mod launch;
mod observer;
mod rollout;
mod sandbox;
mod scripts;
mod stream;

use std::path::{Path, PathBuf};

use reins_harness::Named;
use reins_model::lab::{Condition, Overlay, Place};
use reins_model::{Mode, Part, Result, Text, Tokens, text};
use serde_json::Value;

pub(crate) use self::observer::subagent_rollouts;
pub(crate) use self::rollout::Rollout;
pub(crate) use self::stream::Stream;
use crate::driver::{Driver, Memory, Observer, Posture};
use crate::environment::Environment;
use crate::json::count;
use crate::launch::{Launch, Reporting};
use crate::process::Invocation;

pub(crate) struct Codex;

impl Driver for Codex {
    fn prepare(&self, launch: &Launch, reporting: &Reporting) -> Result<Invocation> {
        launch::prepare(launch, reporting)
    }

    fn observer(&self, launch: &Launch) -> Box<dyn Observer> {
        Box::new(observer::LogObserver::new(launch, config_folder(launch).unwrap_or_default()))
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

    fn cautious_command(&self) -> &'static str {
        "codex --no-daemon --sandbox read-only --ask-for-approval on-request"
    }

    /// It keeps nothing for one folder alone.
    fn memory(&self, _: &Path, _: &Environment, _: Option<&Path>) -> Option<Memory> {
        None
    }

    fn placeholders(&self) -> &'static [&'static str] {
        &[".git", ".codex", ".agents", ".aws"]
    }

    fn config_folder(&self, environment: &Environment) -> Option<PathBuf> {
        learners_config(environment)
    }

    fn foreign_parts(&self, launch: &Launch) -> Vec<Named> {
        isolation::foreign_parts(launch)
    }

    fn unavoidable_rules(&self, environment: &Environment) -> Option<PathBuf> {
        isolation::unavoidable_rules(&learners_config(environment)?)
    }

    fn logs_loading_of(&self, part: Part) -> bool {
        !matches!(part, Part::Subagent | Part::Mcp)
    }

    fn runs_commands_unasked(&self, mode: Mode) -> bool {
        matches!(mode, Mode::Edit | Mode::Commands)
    }

    /// On Windows the strong one needs a set-up that Reins cannot see, and the weak one does not count.
    fn has_sandbox(&self, _: &Environment) -> bool {
        cfg!(unix)
    }

    fn lacks(&self, condition: &Condition, overlays: &[&Overlay]) -> Option<Text> {
        let by_overlay = overlays.iter().find_map(|it| match (it.part, it.place) {
            (Part::Memory, _) => Some(text!("codex-lacks-memory")),
            (Part::Skill | Part::Subagent, Place::Added | Place::Plugin) => {
                Some(text!("codex-lacks-outside-parts"))
            }
            _ => None,
        });
        by_overlay
            .or_else(|| condition.tools.is_some().then(|| text!("codex-lacks-tool-list")))
            .or_else(|| (!condition.may_write.is_empty()).then(|| text!("codex-lacks-file-list")))
    }
}

fn config_folder(launch: &Launch) -> Option<PathBuf> {
    let rehearsed = launch.rehearsal.as_ref().map(|rehearsal| rehearsal.home.join(".codex"));
    rehearsed.or_else(|| learners_config(&launch.environment))
}

fn learners_config(environment: &Environment) -> Option<PathBuf> {
    match environment.get("CODEX_HOME") {
        Some(chosen) => std::path::absolute(chosen).ok(),
        None => environment.home().map(|home| home.join(".codex")),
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
