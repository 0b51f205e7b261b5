//! What a whole lesson has, and one that loads may still lack.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use reins_model::{AgentKind, Term, Text, text};

use crate::files::Files;
use crate::lesson::{HOOK_SCRIPTS, Lesson};

/// What a member has before the meeting.
const MOST_MINUTES: u32 = 30;

impl Lesson {
    /// A lesson of the course needs each of the `languages`, and a group's only those that it has begun.
    pub fn gaps_in_translations(self: &Arc<Self>, languages: &[String]) -> Vec<Text> {
        let original = self.untranslated();
        let needed = languages
            .iter()
            .map(String::as_str)
            .filter(|it| !self.is_own && format!("{it}/") != original.prose_folder);
        let all: BTreeSet<_> = needed.chain(original.languages()).collect();
        all.into_iter().flat_map(|it| original.gaps_in_translation(it)).collect()
    }
    pub fn gaps(&self, all: &[Arc<Lesson>]) -> Vec<Text> {
        let mut gaps = Vec::new();
        gaps.extend((self.diagrams().count() == 0).then(|| text!("lesson-gap-no-diagram")));
        gaps.extend((self.questions.len() != 3).then(|| text!("lesson-gap-questions")));
        gaps.extend(
            (self.terms.is_empty() || self.bring.is_empty() || self.discuss.is_empty())
                .then(|| text!("lesson-gap-sections")),
        );
        let has_notes = self.agenda.iter().all(|it| self.notes_on(it).is_some())
            && self.leader.as_ref().is_some_and(|it| it.mistakes.len() == 2);
        let is_ready_to_lead = has_notes && self.samples().next().is_some();
        gaps.extend((!self.is_own && !is_ready_to_lead).then(|| text!("lesson-gap-leader")));
        let longest = AgentKind::ALL.map(|it| self.minutes_for(it)).into_iter().max().unwrap_or(0);
        gaps.extend(
            (longest > MOST_MINUTES)
                .then(|| text!("lesson-gap-too-long", minutes = longest, most = MOST_MINUTES)),
        );
        for term in &self.terms {
            let is_same = |other: &&Term| other.word.eq_ignore_ascii_case(&term.word);
            let is_twice = all.iter().flat_map(|it| &it.terms).filter(is_same).count() > 1;
            gaps.extend(is_twice.then(|| text!("lesson-gap-term-twice", word = term.word)));
        }
        let folders =
            self.template(&self.folder).into_iter().chain(self.files.below("experiments"));
        gaps.extend(folders.flat_map(|files| unportable_names(&files)));
        gaps
    }
}

/// Names that Windows or macOS could not hold, and hooks that one system could not run.
fn unportable_names(files: &Files) -> Vec<Text> {
    let with_folders =
        |(path, _)| str::match_indices(path, '/').map(move |(at, _)| &path[..at]).chain([path]);
    let (paths, mut seen) =
        (files.iter().flat_map(with_folders).collect::<BTreeSet<&str>>(), HashSet::new());
    let fault = |path: &&str| {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let stem = name.split('.').next().unwrap_or_default().to_lowercase();
        let is_there =
            |name: &&str| paths.contains(format!("{folder}/{name}").trim_start_matches('/'));
        if matches!(
            stem.as_bytes(),
            b"con"
                | b"prn"
                | b"aux"
                | b"nul"
                | [b'c', b'o', b'm', b'1'..=b'9']
                | [b'l', b'p', b't', b'1'..=b'9']
        ) || name.contains(['<', '>', ':', '"', '\\', '|', '?', '*'])
            || name.ends_with(['.', ' '])
            || !seen.insert(path.to_lowercase())
        {
            Some(text!("lesson-gap-unportable-name", path))
        } else {
            (HOOK_SCRIPTS.contains(&name) && !HOOK_SCRIPTS.iter().all(is_there))
                .then(|| text!("lesson-gap-hook-for-one-system", folder))
        }
    };
    paths.iter().filter_map(fault).collect()
}
