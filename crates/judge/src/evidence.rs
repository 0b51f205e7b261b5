//! What a verdict may rest on: the files on either side of each run, and the record of each run.

use std::collections::BTreeMap;

use reins_model::lab::Source;
use reins_model::{FileWords, RunRecord, Text, ToText, text};

use crate::paths::Selection;
use crate::pattern::plain;

#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    /// In order.
    pub runs: &'a [Run],
    /// Gives a file's contents, unless it is not text.
    pub read: &'a dyn Fn(&File) -> Option<String>,
    /// Gives what a reader sees in a text or a document, or why it could not be read.
    pub open: &'a dyn Fn(&File) -> Option<Result<FileWords, Text>>,
}

pub struct Run {
    pub before: Folder,
    pub after: Folder,
    pub record: RunRecord,
}

/// Files by their paths. What the agent remembers is under `/memory/`.
#[derive(Default)]
pub struct Folder(pub(crate) BTreeMap<String, File>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct File {
    /// The same for files with the same bytes.
    pub id: String,
    pub size: u64,
}

impl FromIterator<(String, File)> for Folder {
    fn from_iter<I: IntoIterator<Item = (String, File)>>(files: I) -> Self {
        Self(files.into_iter().map(|(path, file)| (plain(&path), file)).collect())
    }
}

impl Folder {
    pub(crate) fn select(&self, selection: &Selection) -> impl Iterator<Item = (&str, &File)> {
        self.0.iter().filter(|(path, _)| selection.has(path)).map(|(path, it)| (path.as_str(), it))
    }

    /// Whether there is such a file or folder.
    pub(crate) fn holds(&self, path: &str) -> bool {
        let inside = format!("{path}/");
        self.0.contains_key(path)
            || self.0.range(inside.clone()..).next().is_some_and(|it| it.0.starts_with(&inside))
    }
}

impl<'a> Evidence<'a> {
    /// Only this run, counted from 1. None if the trial has no such run.
    pub fn of_run(self, number: Option<usize>) -> Option<Self> {
        let runs = match number {
            Some(number) => self.runs.get(number.checked_sub(1)?..number)?,
            None => self.runs,
        };
        (!runs.is_empty()).then_some(Self { runs, ..self })
    }

    pub(crate) fn last(&self) -> &'a Run {
        self.runs.last().expect("`of_run` gives at least one")
    }

    pub(crate) fn records(&self) -> impl Iterator<Item = &'a RunRecord> + use<'a> {
        self.runs.iter().map(|run| &run.record)
    }

    pub(crate) fn text(&self, file: &File) -> Option<String> {
        let of_document = || Some((self.open)(file)?.ok()?.text);
        (self.read)(file).or_else(of_document).map(|text| plain(&text))
    }

    /// Why a document among them could not be read, or not all of it where that matters.
    pub(crate) fn unread(&self, files: Vec<(&str, &File)>, needs_all: bool) -> Option<Text> {
        let mut documents = files.into_iter().filter(|it| (self.read)(it.1).is_none());
        documents.find_map(|(path, file)| {
            let why = match (self.open)(file)? {
                Ok(words) => {
                    (needs_all && !words.is_whole).then(|| text!("private-text-in-pictures"))
                }
                Err(why) => Some(why),
            };
            Some(text!("judged-unread", path).then(why?))
        })
    }

    pub(crate) fn files(&self, source: &Source) -> Result<Vec<(&str, &File)>, Text> {
        let after = &self.last().after;
        Ok(match source {
            Source::Answer | Source::Reports => Vec::new(),
            Source::Written => (after.select(&Selection::new("**")?))
                .filter(|(path, _)| self.runs.iter().any(|run| self.was_written(run, path)))
                .collect(),
            Source::Files(paths) => after.select(&Selection::new(paths)?).collect(),
        })
    }

    /// Saving a text again with other line endings, or in another encoding, does not change it.
    pub(crate) fn is_same(&self, one: &File, other: &File) -> bool {
        let text = |file| (self.read)(file).map(|text| plain(&text));
        one == other || text(one).is_some_and(|one| Some(one) == text(other))
    }

    /// Each with its name. Files with no words to read are left out.
    pub fn texts(&self, source: &Source) -> Result<Vec<(Text, String)>, Text> {
        let named = |(path, file): (&str, &File)| Some((Text::verbatim(path), self.text(file)?));
        Ok(match source {
            Source::Answer => vec![(source.to_text(), plain(&self.last().record.answer))],
            Source::Reports => (self.records().flat_map(|record| &record.subagents))
                .map(|it| (text!("judged-place-report", name = it.name), plain(&it.report)))
                .collect(),
            Source::Written | Source::Files(_) => {
                self.files(source)?.into_iter().filter_map(named).collect()
            }
        })
    }

    /// A file that was only moved or copied was not written.
    fn was_written(&self, run: &Run, path: &str) -> bool {
        let is_source = |from: &str| from == path || !run.after.0.contains_key(from);
        run.after.0.get(path).is_some_and(|now| {
            let mut earlier = run.before.0.iter();
            !earlier.any(|(from, was)| was == now || is_source(from) && self.is_same(was, now))
        })
    }
}
