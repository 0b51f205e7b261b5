//! A lesson in another language. Whatever is stored, hashed or shared keeps the words of the original.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, OnceLock};

use reins_documents::toml_file::TomlFile;
use reins_judge::hash;
use reins_model::lab::{Check, Design};
use reins_model::{Result, Text, text};
use serde::Deserialize;

use super::prose::SOURCES;
use super::swaps::Swaps;
use super::{FORMAT, Lesson, experiment_id, leader, prose};

const EXPERIMENTS: &str = "experiments.toml";

#[derive(Clone)]
pub(crate) struct Translation {
    pub original: Arc<Lesson>,
    /// By the ids that they have without a group's number.
    experiments: BTreeMap<String, Piece>,
    /// What has been left as the original has it.
    untranslated: Vec<String>,
    phrases: OnceLock<HashMap<String, String>>,
}

/// The words of an experiment, or of one of its conditions or checks.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Piece {
    title: String,
    question: String,
    about: String,
    book: String,
    condition: BTreeMap<String, Piece>,
    check: BTreeMap<String, Piece>,
}

/// Where it is, its original, and its translation, which may be empty.
type Pair = (String, String, String);

impl Lesson {
    pub fn original(&self) -> &Self {
        self.translation.as_ref().map_or(self, |it| &it.original)
    }

    pub(crate) fn untranslated(self: &Arc<Self>) -> &Arc<Self> {
        self.translation.as_ref().map_or(self, |it| &it.original)
    }

    /// The tags of its translations.
    pub(crate) fn languages(&self) -> impl Iterator<Item = &str> {
        let folders = self.files.iter().filter_map(|(path, _)| path.strip_suffix(prose::FILE));
        folders
            .filter(|it| *it != self.prose_folder)
            .filter_map(|it| it.strip_suffix('/'))
            .filter(|it| !it.contains('/'))
    }

    /// The original, if it has no such translation.
    pub(crate) fn in_language(self: &Arc<Self>, language: &str) -> Result<Arc<Self>> {
        let original = self.untranslated();
        if original.languages().all(|it| it != language) {
            return Ok(Arc::clone(original));
        }
        let (mut lesson, folder) = (Self::clone(original), format!("{language}/"));
        lesson.files =
            Swaps::read(&lesson.files, &folder, &lesson.materials)?.applied_to(&lesson.files)?;
        let untranslated = lesson.take_words_from(&folder)?;
        let name = &format!("{folder}{EXPERIMENTS}");
        let experiments =
            TomlFile { name, text: lesson.text_of(name).unwrap_or_default() }.parse(FORMAT)?;
        lesson.translation = Some(Translation {
            original: Arc::clone(original),
            experiments,
            untranslated,
            phrases: OnceLock::new(),
        });
        Ok(Arc::new(lesson))
    }

    /// A title or a text of its experiments, steps or things to bring, in the reader's language. Any other stays as it is.
    pub fn translate(&self, phrase: &str) -> String {
        self.phrases().and_then(|it| it.get(phrase)).map_or(phrase, String::as_str).to_owned()
    }

    /// The other way.
    pub fn untranslate(&self, phrase: &str) -> String {
        self.phrases()
            .into_iter()
            .flatten()
            .find(|it| it.1 == phrase)
            .map_or(phrase, |it| it.0)
            .to_owned()
    }

    fn phrases(&self) -> Option<&HashMap<String, String>> {
        let given = || {
            self.pairs().into_iter().filter(|it| !it.2.is_empty()).map(|it| (it.1, it.2)).collect()
        };
        Some(self.translation.as_ref()?.phrases.get_or_init(given))
    }

    fn pairs(&self) -> Vec<Pair> {
        let (original, mut pairs) = (self.original(), self.pairs_in_experiments());
        let steps = original
            .steps
            .iter()
            .zip(&self.steps)
            .map(|(old, new)| (&old.id, &old.title, &new.title));
        let things = original
            .bring
            .iter()
            .zip(&self.bring)
            .map(|(old, new)| (&old.step, &old.title, &new.title));
        pairs.extend(
            steps.chain(things).map(|(id, old, new)| (id.clone(), old.clone(), new.clone())),
        );
        pairs
    }

    fn pairs_in_experiments(&self) -> Vec<Pair> {
        let Some(Translation { original, experiments, .. }) = &self.translation else {
            return Vec::new();
        };
        let of_one = |(name, design): (&str, Design)| {
            let id = experiment_id(name);
            pairs_in(id, &design, &experiments.get(id).cloned().unwrap_or_default())
        };
        original.unchecked_designs().flat_map(of_one).filter(|it| !it.1.is_empty()).collect()
    }

    /// What its translation into `language` lacks, or has from an earlier original.
    pub(crate) fn gaps_in_translation(self: &Arc<Self>, language: &str) -> Vec<Text> {
        let lesson = match self.in_language(language) {
            Ok(lesson) => lesson,
            Err(problem) => return vec![problem.in_words()],
        };
        let Some(translation) = &lesson.translation else {
            return vec![text!("translation-absent", language)];
        };
        let pairs = lesson.pairs();
        let empty =
            pairs.iter().filter(|it| it.2.is_empty()).map(|it| format!("{EXPERIMENTS}: {}", it.0));
        let missing = translation.untranslated.iter().cloned().chain(empty);
        let mut gaps: Vec<_> =
            missing.map(|what| text!("translation-lacks", language, what)).collect();
        // Each is looked up by its words, in both directions.
        let clashes = |(_, old, new): &&Pair| {
            pairs
                .iter()
                .any(|it| !new.is_empty() && !it.2.is_empty() && (it.1 == *old) != (it.2 == *new))
        };
        let clashing: BTreeSet<_> = pairs.iter().filter(clashes).map(|it| &it.1).collect();
        gaps.extend(
            clashing.into_iter().map(|phrase| text!("translation-clashes", language, phrase)),
        );

        let file = format!("{language}/{SOURCES}");
        let noted: BTreeMap<String, String> =
            toml::from_str(self.text_of(&file).unwrap_or_default()).unwrap_or_default();
        let stale = lesson
            .sources()
            .into_iter()
            .filter(|(name, hash)| self.materials.is_original() && noted.get(name) != Some(hash));
        gaps.extend(stale.map(|(name, hash)| {
            text!(
                "translation-stale",
                language,
                name,
                file,
                line = format!("\"{name}\" = \"{hash}\"")
            )
        }));
        gaps
    }

    /// For each file that a translation has, the hash of its original.
    fn sources(&self) -> Vec<(String, String)> {
        let original = self.original();
        let text_of = |name: &str| original.text_of(&format!("{}{name}", original.prose_folder));
        let files = [prose::GUIDE, leader::FILE]
            .into_iter()
            .chain(original.diagrams())
            .filter_map(|name| Some((name, text_of(name)?.to_owned())));
        let words =
            text_of(prose::FILE).or(original.text_of("lesson.toml")).unwrap_or_default().to_owned();
        let experiments = self.pairs_in_experiments().into_iter().map(|it| it.1 + "\n").collect();
        let all = files.chain([(prose::FILE, words), (EXPERIMENTS, experiments)]);
        all.map(|(name, text)| {
            (name.to_owned(), hash::of(&Vec::from_iter(text.lines()))[..12].to_owned())
        })
        .collect()
    }
}

fn pairs_in(id: &str, design: &Design, own: &Piece) -> Vec<Pair> {
    let mut pairs = Vec::new();
    let mut add = |place: String, [title, question, about, book]: [&str; 4], piece: &Piece| {
        let keys = [
            ("title", title, &piece.title),
            ("question", question, &piece.question),
            ("about", about, &piece.about),
            ("book", book, &piece.book),
        ];
        pairs.extend(
            keys.map(|(key, old, new)| (format!("{place}.{key}"), old.to_owned(), new.clone())),
        );
    };
    let none = Piece::default();
    add(id.to_owned(), [&design.title, &design.question, &design.about, &design.book], own);
    for it in &design.conditions {
        add(
            format!("{id}.condition.{}", it.name),
            [&it.title, "", &it.about, ""],
            own.condition.get(&it.name).unwrap_or(&none),
        );
    }
    for it in design.criteria.iter().chain(&design.counts) {
        let question = if let Check::Mark(mark) = &it.check { &mark.question } else { "" };
        add(
            format!("{id}.check.{}", it.id),
            [&it.title, question, &it.about, ""],
            own.check.get(&it.id).unwrap_or(&none),
        );
    }
    pairs
}
