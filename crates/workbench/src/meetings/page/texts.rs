//! Answers and produced files, side by side.

use std::collections::BTreeMap;

use maud::{Markup, PreEscaped, html};
use reins_documents::{markdown, text};
use reins_model::wording;
use reins_words::{Words, say};

use super::{Medium, Section, cut, cut_note, prose, rehearsal_tag};
use crate::diff;
use crate::meetings::grid::lined_up;
use crate::meetings::lineup::Column;

/// Those that most runs made come first.
pub(super) fn produced(columns: &[Column]) -> Vec<String> {
    let mut files = BTreeMap::new();
    for path in columns.iter().flat_map(|column| column.run.files.keys()) {
        files.entry(lined_up(path)).or_insert((0_usize, path)).0 += 1;
    }
    let mut files: Vec<_> = files.into_values().collect();
    files.sort_by_key(|(times, _)| !times);
    files.into_iter().map(|(_, path)| path.to_string()).collect()
}

/// The answers, and the file that most of the runs made, if most did.
pub(super) fn on_slides(words: &Words, columns: &[Column]) -> Vec<Section> {
    if columns.is_empty() {
        return Vec::new();
    }
    let most = cards_on_a_slide(columns.iter().map(|it| it.run.answer.as_str()));
    let mut sections =
        Medium::Slides.spread(&say!(words, "gathering-answers"), columns, most, |it| {
            side_by_side(words, it, None)
        });
    let is_common = |path: &String| {
        columns.iter().filter(|it| it.file(path).is_some()).count() * 2 > columns.len()
    };
    if let Some(path) = produced(columns).into_iter().next().filter(is_common) {
        sections.extend(
            Medium::Slides.spread(&path, columns, 3, |it| side_by_side(words, it, Some(&path))),
        );
    }
    sections
}

/// Two rows of three, where each text is a few lines.
pub(super) fn cards_on_a_slide<'a>(mut texts: impl Iterator<Item = &'a str>) -> usize {
    if texts.all(|it| it.len() <= 200 && it.lines().count() <= 4) { 6 } else { 3 }
}

/// With no `path`, the answers.
pub(super) fn side_by_side(words: &Words, columns: &[Column], path: Option<&str>) -> Markup {
    html! {
        .side-by-side { @for column in columns { .card.stack {
            .row { h3.grow { (column.label) } (rehearsal_tag(words, column.run.rehearsal)) }
            .scrolls tabindex="0" { @match path.map(|path| (path, column.file(path))) {
                None if column.run.answer.trim().is_empty() => p.soft { (say!(words, "gathering-no-answer")) },
                None => (prose(words, &column.run.answer)),
                Some((_, None)) => p.soft { (say!(words, "gathering-file-not-there")) },
                Some((path, Some(bytes))) => (file(words, path, &bytes)),
            } }
        } } }
    }
}

pub(super) fn file(words: &Words, path: &str, bytes: &[u8]) -> Markup {
    let is_markdown = path.to_lowercase().ends_with(".md");
    exactly(words, bytes, |text| {
        html! {
            @if is_markdown { .prose { (PreEscaped(markdown::page(cut(text)))) } } @else { pre { (cut(text)) } }
            (cut_note(words, text))
        }
    })
}

/// A picture as a picture, and text as `show` has it.
pub(super) fn exactly(words: &Words, bytes: &[u8], show: impl Fn(&str) -> Markup) -> Markup {
    html! {
        @if let Some(address) = diff::image_address(bytes) {
            img src=(address) alt=(say!(words, "gathering-picture"));
        } @else if let Some(text) = text::decode(bytes) {
            (show(&text.content))
        } @else if let Ok(document) = reins_documents::read("", bytes) {
            .prose { (PreEscaped(document.page(&|it| words.say(it)))) }
        } @else {
            p.soft { (say!(words, "gathering-not-text", size = wording::size(bytes.len() as u64))) }
        }
    }
}
