//! Fits a lesson's prose to other materials than it was written for, by a table of replacements.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use reins_documents::toml_file::TomlFile;
use reins_model::{Materials, Result, Text, text};
use toml::{Table, Value};

use super::{FORMAT, is_design, prose};
use crate::files::Files;

/// The keys of an experiment that hold prose.
const WORDS: [&str; 4] = ["title", "question", "about", "book"];

type Change<'a> = &'a mut dyn FnMut(&str) -> String;

pub(super) struct Swaps {
    /// That of the prose, with its `/`.
    folder: String,
    file: String,
    /// The longest come first.
    pairs: Vec<(String, String)>,
}

impl Swaps {
    pub fn read(files: &Files, folder: &str, materials: &Materials) -> Result<Self> {
        let file = format!("{folder}with-{}.toml", materials.tag());
        let table = TomlFile { name: &file, text: files.text(&file).unwrap_or_default() };
        let mut pairs = Vec::from_iter(table.parse::<BTreeMap<String, String>>(FORMAT)?);
        pairs.retain(|(old, _)| !old.is_empty());
        pairs.sort_by_key(|(old, _)| Reverse(old.len()));
        Ok(Self { folder: folder.to_owned(), file, pairs })
    }

    pub fn applied_to(&self, files: &Files) -> Result<Files> {
        match self.pairs.is_empty() {
            true => Ok(files.clone()),
            false => self.reworded(files, &mut |text| self.swap(text)),
        }
    }

    /// Replacements for words that the prose no longer has.
    pub fn gaps(&self, files: &Files) -> Result<Vec<Text>> {
        let mut idle: Vec<_> = self.pairs.iter().map(|it| &it.0).collect();
        self.reworded(files, &mut |text| {
            idle.retain(|old| !text.contains(*old));
            String::new()
        })?;
        Ok(idle.into_iter().map(|phrase| text!("swap-idle", file = self.file, phrase)).collect())
    }

    fn reworded(&self, files: &Files, change: Change) -> Result<Files> {
        let mut reworded = files.clone();
        for (name, text) in files.texts() {
            let own = name
                .strip_prefix(&self.folder)
                .filter(|it| !it.starts_with("with-") && *it != prose::SOURCES);
            let is_design = self.folder == prose::FOLDER && is_design(name);
            if own.is_some_and(|it| !it.ends_with(".toml")) {
                reworded.put(name, change(text));
            } else if own.is_some() || is_design {
                let mut table: Table = TomlFile { name, text }.parse(FORMAT)?;
                reword_table(&mut table, !is_design, change);
                reworded.put(name, table.to_string());
            }
        }
        Ok(reworded)
    }

    /// In one pass, so that no replacement is replaced again.
    fn swap(&self, text: &str) -> String {
        let (mut swapped, mut start, mut last) = (String::new(), 0, "");
        for (at, _) in text.char_indices() {
            let pair =
                self.pairs.iter().find(|(old, _)| at >= start && text[at..].starts_with(old));
            if let Some((old, new)) = pair {
                swapped += &after(last, &text[start..at]);
                swapped += new;
                (start, last) = (at + old.len(), new);
            }
        }
        swapped + &after(last, &text[start..])
    }
}

fn after(word: &str, rest: &str) -> String {
    if word.is_empty() { rest.to_owned() } else { reins_words::refit_particle(word, rest) }
}

fn reword_table(table: &mut Table, is_all_prose: bool, change: Change) {
    for (key, value) in table {
        reword(value, is_all_prose || WORDS.contains(&key.as_str()), change);
    }
}

fn reword(value: &mut Value, is_prose: bool, change: Change) {
    match value {
        Value::String(text) if is_prose => *text = change(text),
        Value::Array(items) => items.iter_mut().for_each(|it| reword(it, is_prose, change)),
        Value::Table(table) => reword_table(table, is_prose, change),
        _ => {}
    }
}

#[test]
fn the_longest_replacement_wins_none_is_replaced_again_and_a_particle_is_made_to_fit() {
    let mut files = Files::default();
    files.put(
        "ko/with-en.toml",
        "'민수' = 'Callum'\n'민수의 메일' = '민수'\n'`기록`' = '`records`'\n'없는 말' = ''"
            .to_owned(),
    );
    files.put("ko/guide.md", "민수가 `기록`을 기록을 민수의 메일이 민수가게".to_owned());
    let swaps = Swaps::read(&files, "ko/", &Materials::default()).unwrap();
    let swapped = swaps.applied_to(&files).unwrap();
    assert_eq!(
        swapped.text("ko/guide.md").unwrap(),
        "Callum이 `records`를 기록을 민수가 Callum가게"
    );
    assert_eq!(
        swaps.gaps(&files).unwrap(),
        [text!("swap-idle", file = "ko/with-en.toml", phrase = "없는 말")]
    );
}
