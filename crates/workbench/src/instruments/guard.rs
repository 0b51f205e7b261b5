//! `reins guard`: the hook that refuses a call which would delete, or read a file that is kept out.
//!
//! Its reasons go to the model, so they are English whatever the interface's language.

use std::path::{Path, PathBuf};

use reins_agent::{Environment, Intended, Intent};
use reins_harness::{Guard, Harness};
use reins_model::{AgentKind, RelativePath};
use reins_shell::{Deed, Target};
use reins_words::Words;
use unicode_normalization::UnicodeNormalization;

use super::places::Places;
use super::prompts::deeds_of;

/// Fails with the reason for a refusal. A guard that cannot do its work refuses too.
pub fn guard(agent: AgentKind, payload: &str, environment: &Environment) -> Result<(), String> {
    let payload = serde_json::from_str(payload)
        .map_err(|error| format!("The guard could not read the call: {error}"))?;
    let call = Intended::announced(agent, &payload);
    let starts = environment
        .get("CLAUDE_PROJECT_DIR")
        .filter(|_| agent == AgentKind::Claude)
        .map(PathBuf::from);
    let starts: Vec<_> = starts.into_iter().chain(call.folder.clone()).collect();
    let mut folders = starts.iter().flat_map(|it| it.ancestors());
    let Some(folder) = folders.find(|it| Harness::of(agent, it).guard_file().exists()) else {
        return Ok(());
    };
    let places = Places {
        folder: dunce::canonicalize(folder).unwrap_or(folder.to_owned()),
        home: environment.home().unwrap_or_default(),
    };
    let harness = Harness::of(agent, &places.folder);
    let guard = harness.guard().map_err(|problem| Words::english().say(&problem.cause))?;
    let warden = Warden { guard, own_files: harness.files_of_guard(), places: &places };
    match warden.objection(&call) {
        Some(reason) => Err(format!(
            "{reason} Do not look for another way to do it: tell the user, who can change this in Reins."
        )),
        None => Ok(()),
    }
}

struct Warden<'a> {
    guard: Guard,
    own_files: Vec<PathBuf>,
    places: &'a Places,
}

impl Warden<'_> {
    fn objection(&self, call: &Intended) -> Option<String> {
        let deeds = deeds_of(call, self.places);
        let to_deed = |deed: &Deed| {
            let (read, changed) = match deed {
                Deed::Deletes(_) | Deed::Empties(_) if self.guard.no_deleting => {
                    return Some(
                        "This folder is protected: no file may be deleted or emptied.".to_owned(),
                    );
                }
                Deed::Reads(file) | Deed::Sends(file) => (Some(file), vec![]),
                Deed::Copies { from, to } => (Some(from), vec![to]),
                Deed::Moves { from, to } => (Some(from), vec![from, to]),
                Deed::Writes(file)
                | Deed::Appends(file)
                | Deed::Deletes(file)
                | Deed::Empties(file) => (None, vec![file]),
                _ => return None,
            };
            let is_own = |target: &&Target| {
                matches!(target, Target::Named(_))
                    && self.own_files.iter().any(|it| {
                        let is_whole = matches!(deed, Deed::Deletes(_)) || read == Some(target);
                        self.takes_in(target, it, is_whole)
                    })
            };
            if changed.iter().any(is_own) {
                return Some("The guard's own settings may not be changed.".to_owned());
            }
            let is_read = |file: &&RelativePath| {
                read.is_some_and(|it| self.takes_in(it, &self.places.folder.join(file), true))
            };
            self.guard.keep_out.iter().find(is_read).map(kept_out)
        };
        deeds.iter().find_map(to_deed).or_else(|| self.named_in_program(call, &deeds).map(kept_out))
    }

    /// A script that is written into the command shows the names of its files, if not what it does with them.
    fn named_in_program(&self, call: &Intended, deeds: &[Deed]) -> Option<&RelativePath> {
        let Intent::Command(command, _) = &call.intent else { return None };
        let is_opaque =
            |it: &Deed| matches!(it, Deed::Runs(_) | Deed::Unclear | Deed::Reads(Target::Unknown));
        let command = comparable(command);
        let is_named = |file: &&RelativePath| {
            let name = comparable(file.name());
            command.match_indices(&name).any(|(at, _)| {
                !command[..at].ends_with(|c: char| c.is_alphanumeric() || "-_".contains(c))
            })
        };
        self.guard.keep_out.iter().find(is_named).filter(|_| deeds.iter().any(is_opaque))
    }

    /// With `is_whole`, a folder stands for all that is in it.
    fn takes_in(&self, target: &Target, file: &Path, is_whole: bool) -> bool {
        let Some(path) = target.path() else { return false };
        let named = comparable(&self.places.of(path, true).to_string_lossy());
        let pattern = match target {
            Target::Named(_) => glob::Pattern::escape(&named),
            _ => {
                let folder = comparable(&self.places.folder.to_string_lossy());
                named
                    .strip_prefix(&folder)
                    .map_or(named.clone(), |rest| glob::Pattern::escape(&folder) + rest)
            }
        };
        let options = glob::MatchOptions { require_literal_separator: true, ..Default::default() };
        let mut places = file
            .ancestors()
            .take(if is_whole { usize::MAX } else { 1 })
            .map(|it| comparable(&it.to_string_lossy()));
        places.any(|it| {
            it == named
                || glob::Pattern::new(&pattern)
                    .is_ok_and(|pattern| pattern.matches_with(&it, options))
        })
    }
}

fn kept_out(file: &RelativePath) -> String {
    format!(
        "The user keeps you out of {file}, which holds personal data or secrets, and this call would read it. To search, name the files to search in."
    )
}

/// As Windows and macOS compare names.
fn comparable(text: &str) -> String {
    text.nfc().collect::<String>().to_lowercase().replace('\\', "/")
}
