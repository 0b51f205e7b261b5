//! The one detector of keys, passwords and personal numbers, for all that Reins shows or shares.

mod issued;
mod labelled;
mod personal;
mod random;
#[cfg(test)]
mod tests;

use std::ops::Range;

use regex::Regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sensitive {
    Key,
    Email,
    ResidentNumber,
    Phone,
}

type Found = (Range<usize>, Sensitive);

/// Puts a stand-in in place of each. A variable such as `${KEY}` stays.
pub fn masked(text: &str, stand_in: impl Fn(Sensitive) -> &'static str) -> String {
    let (mut result, mut done) = (String::new(), 0);
    for (place, kind) in find(text) {
        result.extend([&text[done..place.start], stand_in(kind)]);
        done = place.end;
    }
    result + &text[done..]
}

pub fn without_secrets(text: &str) -> String {
    masked(text, |_| "•••")
}

pub fn holds_key(text: &str) -> bool {
    find(text).iter().any(|(_, kind)| *kind == Sensitive::Key)
}

/// In order, and with no two overlapping.
pub(crate) fn find(text: &str) -> Vec<Found> {
    let mut found = find_as_written(text);
    if text.contains('\\') {
        let (plain, offsets) = unescaped(text);
        let in_text = |(place, kind): Found| (offsets[place.start]..offsets[place.end], kind);
        found.extend(find_as_written(&plain).into_iter().map(in_text));
    }
    found.sort_by_key(|(place, kind)| (place.start, *kind));
    found.dedup_by(|(next, _), (last, _)| {
        let overlaps = next.start < last.end;
        last.end = if overlaps { last.end.max(next.end) } else { last.end };
        overlaps
    });
    found
}

fn find_as_written(text: &str) -> Vec<Found> {
    let keys = [issued::find(text), labelled::find(text), random::find(text)].concat();
    // `me:password@example.org` holds no address.
    let is_in_key = |place: &Range<usize>| keys.iter().any(|key| key.contains(&place.start));
    let personal = personal::find(text).into_iter().filter(|(place, _)| !is_in_key(place));
    keys.iter().cloned().map(|place| (place, Sensitive::Key)).chain(personal).collect()
}

/// The text as Markdown or JSON would mean it, and where each of its bytes comes from.
fn unescaped(text: &str) -> (String, Vec<usize>) {
    let (mut plain, mut offsets) = (String::new(), Vec::new());
    let mut letters = text.char_indices().peekable();
    while let Some((offset, letter)) = letters.next() {
        let is_escaped = |next: char| next.is_ascii_punctuation() || "nrt".contains(next);
        let meant = match letters.next_if(|(_, next)| letter == '\\' && is_escaped(*next)) {
            Some((_, 'n' | 'r')) => '\n',
            Some((_, 't')) => '\t',
            Some((_, mark)) => mark,
            None => letter,
        };
        plain.push(meant);
        offsets.resize(plain.len(), offset);
    }
    offsets.push(text.len());
    (plain, offsets)
}

pub(crate) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

/// Whether a file's ending comes at the start of this, or is all that is left of it.
fn starts_with_file_ending(rest: &str) -> bool {
    const ENDINGS: &str = "csv tsv txt md json jsonl toml yaml yml xml html pdf png jpg jpeg gif svg \
        doc docx xls xlsx ppt pptx hwp hwpx r rmd qmd rds rdata sav dta py ipynb js sh ps1 zip log pem env";
    let ending =
        rest.strip_prefix('.').and_then(|it| it.split(|c: char| !c.is_ascii_alphanumeric()).next());
    ending
        .is_some_and(|ending| ENDINGS.split_whitespace().any(|it| it.eq_ignore_ascii_case(ending)))
}
