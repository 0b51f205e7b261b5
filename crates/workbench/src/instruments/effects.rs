//! What a command's deeds come to in one folder: which files they touch, and whether undo covers each.

use std::path::PathBuf;

use reins_documents::secrets::without_secrets;
use reins_model::EffectKind::{self, *};
use reins_model::{Effect, Joint, Text, text};
use reins_shell::{Deed, Target};
use walkdir::WalkDir;

use super::places::Places;

pub(super) struct Effects {
    pub places: Places,
    /// What else a snapshot holds.
    pub memories: Vec<PathBuf>,
}

/// One file, one folder, or a pattern that is not spelled out.
struct Subject {
    place: Option<PathBuf>,
    path: Option<String>,
    files: Text,
}

impl Subject {
    fn is_folder(&self) -> bool {
        self.place.as_ref().is_some_and(|it| it.symlink_metadata().is_ok_and(|it| it.is_dir()))
    }

    fn exists(&self) -> bool {
        self.place.as_ref().is_some_and(|it| it.symlink_metadata().is_ok())
    }
}

impl Effects {
    pub fn of_all(&self, deeds: &[Deed]) -> Vec<Effect> {
        let mut effects = Vec::new();
        for effect in deeds.iter().flat_map(|deed| self.of(deed)) {
            if !effects.contains(&effect) {
                effects.push(effect);
            }
        }
        if effects
            .iter()
            .flat_map(|it| [&it.path, &it.to])
            .flatten()
            .any(|it| self.places.is_remote(it))
        {
            effects.push(beyond_undo(Network, text!("effect-reaches-other-computer")));
        }
        if effects
            .iter()
            .any(|it| it.path.is_none() && matches!(it.kind, Deletes | Moves | Writes | Reads))
        {
            effects.push(beyond_undo(CannotTell, text!("effect-names-unknown")));
        }
        effects
    }

    fn of(&self, deed: &Deed) -> Vec<Effect> {
        let each = |kind, target, say: &dyn Fn(&Subject, &Text) -> Text| -> Vec<_> {
            let subjects = self.subjects(target, kind != Deletes);
            subjects.iter().map(|it| self.effect(kind, it, say(it, &it.files))).collect()
        };
        match deed {
            Deed::Reads(target) => each(Reads, target, &|it, files| match it.is_folder() {
                true => text!("effect-reads-folder", files),
                false => text!("effect-reads", files),
            }),
            Deed::Lists(target) => {
                let subject = self.subject(target, true);
                vec![self.effect(Reads, &subject, text!("effect-lists", files = subject.files))]
            }
            Deed::Writes(target) => vec![self.writing(&self.subject(target, true))],
            Deed::Appends(target) => {
                each(Writes, target, &|_, files| text!("effect-appends", files))
            }
            Deed::Empties(target) => {
                each(Writes, target, &|_, files| text!("effect-empties", files))
            }
            Deed::MakesFolder(target) => {
                each(Writes, target, &|_, files| text!("effect-makes-folder", files))
            }
            Deed::Touches(target) => each(Writes, target, &|it, files| match it.exists() {
                true => text!("effect-touches", files),
                false => text!("effect-makes", files),
            }),
            Deed::Deletes(target) => each(Deletes, target, &|it, files| match &it.place {
                Some(place) if it.is_folder() && place.starts_with(&self.places.folder) => {
                    let count = WalkDir::new(place)
                        .into_iter()
                        .flatten()
                        .filter(|it| !it.file_type().is_dir())
                        .count();
                    text!("effect-deletes-folder-of", files, count)
                }
                _ if it.is_folder() => text!("effect-deletes-folder", files),
                _ => text!("effect-deletes", files),
            }),
            Deed::Moves { from, to } => self.carried(from, to, true),
            Deed::Copies { from, to } => self.carried(from, to, false),
            Deed::ChangesHistory(target) => {
                // The repository may be that of a folder above this one.
                let start = self.subject(target, true).place.unwrap_or_default();
                let store = start
                    .ancestors()
                    .map(|it| it.join(".git"))
                    .find(|it| it.join("HEAD").exists() || it.is_file());
                let subject = self.at(store.unwrap_or(start.join(".git")));
                vec![self.effect(Writes, &subject, text!("effect-changes-history"))]
            }
            Deed::Installs(names) if names.is_empty() => {
                vec![beyond_undo(Installs, text!("effect-installs-something"))]
            }
            Deed::Installs(names) => {
                vec![beyond_undo(
                    Installs,
                    text!("effect-installs", names = Text::list(Joint::Commas, names)),
                )]
            }
            Deed::Connects(None) => vec![beyond_undo(Network, text!("effect-connects-somewhere"))],
            Deed::Connects(Some(address)) => {
                vec![beyond_undo(
                    Network,
                    text!("effect-connects", address = without_secrets(address)),
                )]
            }
            Deed::Sends(target) => each(Network, target, &|_, files| text!("effect-sends", files)),
            Deed::Runs(program) => vec![beyond_undo(CannotTell, text!("effect-runs", program))],
            Deed::Unclear => vec![beyond_undo(CannotTell, text!("effect-unclear"))],
        }
    }

    fn writing(&self, subject: &Subject) -> Effect {
        let is_new = subject.path.as_ref().is_some_and(|it| subject.files == Text::verbatim(it))
            && !subject.exists();
        let files = &subject.files;
        self.effect(
            Writes,
            subject,
            if is_new { text!("effect-makes", files) } else { text!("effect-writes", files) },
        )
    }

    fn carried(&self, from: &Target, to: &Target, moves: bool) -> Vec<Effect> {
        let (sources, end) = (self.subjects(from, !moves), self.subject(to, true));
        let is_into =
            end.is_folder() || to.path().is_some_and(|it| it.ends_with('/')) || sources.len() > 1;
        let carry = |source: &Subject| {
            let name =
                source.place.as_ref().filter(|_| source.exists()).and_then(|it| it.file_name());
            let inner =
                end.place.as_ref().zip(name).filter(|_| is_into && matches!(to, Target::Named(_)));
            let inner = inner.map(|(folder, name)| self.at(folder.join(name)));
            let (files, end) = (&source.files, inner.as_ref().unwrap_or(&end));
            let replaced = (end.exists() && !end.is_folder() && end.place != source.place)
                .then(|| self.writing(end));
            let mut effects = Vec::from_iter(replaced.clone());
            if moves {
                let folders = [source, end].map(|it| it.place.as_ref().and_then(|it| it.parent()));
                let what = match folders[0].is_some() && folders[0] == folders[1] && !is_into {
                    true => text!("effect-renames", files, to = end.files),
                    false => text!("effect-moves", files, to = end.files),
                };
                let effect = self.effect(Moves, source, what);
                let undo_covers = effect.undo_covers && self.is_covered(end);
                effects.insert(0, Effect { to: end.path.clone(), undo_covers, ..effect });
            } else {
                effects.insert(0, self.effect(Reads, source, text!("effect-copies-from", files)));
                effects.extend(
                    replaced.is_none().then(|| {
                        self.effect(Writes, end, text!("effect-copies-to", to = end.files))
                    }),
                );
            }
            effects
        };
        sources.iter().flat_map(carry).collect()
    }

    fn effect(&self, kind: EffectKind, subject: &Subject, what: Text) -> Effect {
        let undo_covers = matches!(kind, Deletes | Moves | Writes) && self.is_covered(subject);
        Effect { kind, path: subject.path.clone(), to: None, undo_covers, what }
    }

    fn is_covered(&self, subject: &Subject) -> bool {
        let mut saved = self.memories.iter().chain([&self.places.folder]);
        subject.place.as_ref().is_some_and(|place| saved.any(|it| place.starts_with(it)))
    }

    /// A pattern is spelled out, where it matches something.
    fn subjects(&self, target: &Target, through: bool) -> Vec<Subject> {
        let Target::Matching(pattern) = target else { return vec![self.subject(target, through)] };
        match self.places.matching(pattern).filter(|it| !it.is_empty()) {
            Some(paths) => paths
                .iter()
                .map(|it| self.at(self.places.of(&format!("./{it}"), through)))
                .collect(),
            None => vec![self.subject(target, through)],
        }
    }

    fn subject(&self, target: &Target, through: bool) -> Subject {
        let Some(path) = target.path() else {
            return Subject { place: None, path: None, files: text!("effect-files-unknown") };
        };
        if self.places.is_remote(path) {
            return Subject {
                place: None,
                path: Some(path.to_owned()),
                files: text!("effect-files-remote", path),
            };
        }
        let subject = self.at(self.places.of(path, through));
        let shown = subject.path.as_deref().unwrap_or_default();
        let (folder, pattern) = shown.rsplit_once('/').unwrap_or(("", shown));
        let folder = folder.trim_end_matches("**").trim_end_matches('/');
        let folder =
            if folder.is_empty() { text!("effect-this-folder") } else { Text::verbatim(folder) };
        let files = match (target, pattern.trim_matches('*').is_empty()) {
            (Target::Matching(_), true) => text!("effect-files-all", folder),
            (Target::Matching(_), false) => text!("effect-files-like", folder, pattern),
            (Target::Among(_), true) => text!("effect-files-some", folder),
            (Target::Among(_), false) => text!("effect-files-some-like", folder, pattern),
            _ => return subject,
        };
        Subject { files, ..subject }
    }

    fn at(&self, place: PathBuf) -> Subject {
        let path = self.places.shown(&place);
        let files = if path == "." { text!("effect-this-folder") } else { Text::verbatim(&path) };
        Subject { place: Some(place), path: Some(path), files }
    }
}

pub(super) fn beyond_undo(kind: EffectKind, what: Text) -> Effect {
    Effect { kind, path: None, to: None, undo_covers: false, what }
}
