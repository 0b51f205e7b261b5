//! Explains a call that waits for the learner's answer. Nothing is run.

use std::fs;
use std::path::Path;

use reins_agent::{Intended, Intent, Revision};
use reins_documents::text;
use reins_model::{Diff, Effect, EffectKind, ExplainedCall, Result, Shell, Sides, bad_input, text};
use reins_shell::{Deed, Target, deeds};

use super::Instruments;
use super::effects::{Effects, beyond_undo};
use super::places::Places;
use crate::diff;

impl Instruments<'_> {
    pub fn explain_command(
        &self,
        folder: &Path,
        command: &str,
        shell: Shell,
    ) -> Result<Vec<Effect>> {
        if command.trim().is_empty() {
            return Err(bad_input(
                text!("explain-no-command"),
                text!("explain-no-command-way-out"),
            ));
        }
        Ok(self.effects_in(&self.scene(folder)?.folder).of_all(&deeds(command, shell, Some("."))))
    }

    pub(crate) fn explain(&self, folder: &Path, call: &Intended) -> ExplainedCall {
        let effects = self.effects_in(folder);
        let mut explained = ExplainedCall {
            request: call.summary.clone(),
            effects: effects.of_all(&deeds_of(call, &effects.places)),
            diffs: Vec::new(),
        };
        match &call.intent {
            Intent::Other(tool) => {
                explained.effects =
                    vec![beyond_undo(EffectKind::CannotTell, text!("effect-uses-tool", tool))]
            }
            Intent::Revise(revisions) => {
                let diffs = revisions
                    .iter()
                    .filter(|it| !effects.places.is_remote(&it.0))
                    .filter_map(|(path, revision)| {
                        let place = effects.places.of(&from_start(call, path), true);
                        let path = effects.places.shown(&place);
                        Some((path.clone(), diff_of(&place, &path, revision)?))
                    });
                explained.diffs = diffs.collect();
            }
            _ => {}
        }
        explained.effects.sort_by_key(|it| it.kind);
        explained
    }

    fn effects_in(&self, folder: &Path) -> Effects {
        let places =
            Places { folder: folder.to_owned(), home: self.environment.home().unwrap_or_default() };
        let memories = self.folders.memories(folder).into_iter();
        Effects {
            memories: memories.map(|it| places.of(&it.place.to_string_lossy(), true)).collect(),
            places,
        }
    }
}

fn from_start(call: &Intended, path: &str) -> String {
    call.folder.as_deref().unwrap_or(Path::new("")).join(path).to_string_lossy().into_owned()
}

pub(super) fn deeds_of(call: &Intended, places: &Places) -> Vec<Deed> {
    let named = |path: &String| Target::Named(from_start(call, path));
    match &call.intent {
        Intent::Command(text, shell) => {
            deeds(text, *shell, call.folder.as_ref().map(|it| places.start(it)).as_deref())
        }
        Intent::Revise(revisions) => {
            let deed = |(path, revision): &(String, Revision)| match revision {
                Revision::Whole(_) | Revision::Replace { .. } => Deed::Writes(named(path)),
                Revision::MoveTo(to) => Deed::Moves { from: named(path), to: named(to) },
                Revision::Delete => Deed::Deletes(named(path)),
            };
            revisions.iter().map(deed).collect()
        }
        Intent::Read(path) => vec![Deed::Reads(named(path))],
        Intent::List(path) => vec![Deed::Lists(named(path))],
        Intent::Fetch(address) => vec![Deed::Connects(Some(address.clone()))],
        Intent::Other(tool) => vec![Deed::Runs(tool.clone())],
    }
}

/// Against the file as it is now. Where the old text is not found in it, only the two texts are compared.
fn diff_of(place: &Path, path: &str, revision: &Revision) -> Option<Diff> {
    let is_small = place.metadata().is_ok_and(|it| it.is_file() && it.len() <= diff::largest(""));
    let present = is_small
        .then(|| text::decode(&fs::read(place).ok()?))
        .flatten()
        .map(|it| it.with_plain_line_ends());
    let (before, after) = match revision {
        Revision::Whole(text) => (present, text.clone()),
        Revision::Replace { pairs, everywhere } => {
            let replace = |text: String, (old, new): &(String, String)| match old.as_str() {
                "" => Some(text + new),
                old => text
                    .contains(old)
                    .then(|| text.replacen(old, new, if *everywhere { usize::MAX } else { 1 })),
            };
            match present.clone().and_then(|text| pairs.iter().try_fold(text, replace)) {
                Some(after) => (present, after),
                None => (
                    Some(pairs.iter().map(|it| &*it.0).collect()),
                    pairs.iter().map(|it| &*it.1).collect(),
                ),
            }
        }
        Revision::MoveTo(_) | Revision::Delete => return None,
    };
    Some(diff::of_bytes(path, &Sides { before: before.map(Into::into), after: Some(after.into()) }))
}
