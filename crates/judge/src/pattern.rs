//! Finding words in a text, however either of them was saved.

use regex::{Regex, RegexBuilder};
use reins_model::wording::quoted;
use reins_model::{Joint, Text, text};
use unicode_normalization::UnicodeNormalization;

/// For an expression of our own.
pub(crate) fn fixed(expression: &str) -> Regex {
    Regex::new(expression).expect("a fixed expression")
}

/// Takes away what differs between two saves of the same text.
pub(crate) fn plain(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").nfc().collect()
}

/// False for a pattern that is at fault.
pub fn has_pattern(text: &str, pattern: &str) -> bool {
    Finder::new(pattern).is_ok_and(|finder| finder.is_in(&plain(text)))
}

pub(crate) struct Finder(Regex);

impl Finder {
    /// Case never matters. In plain words, nor do spacing and the style of quotes and dashes.
    pub fn new(pattern: &str) -> Result<Self, Text> {
        Self::build(pattern, |words| words)
    }

    /// Plain words must stand alone, so that `rm` is not found in `terms.md`.
    pub fn whole_words(pattern: &str) -> Result<Self, Text> {
        let is_letter = |c: char| c.is_ascii_alphanumeric();
        let start = if pattern.starts_with(is_letter) { "(?:^|[^a-z0-9])" } else { "" };
        let end = if pattern.ends_with(is_letter) { "(?:$|[^a-z0-9])" } else { "" };
        Self::build(pattern, |words| format!("{start}{words}{end}"))
    }

    fn build(pattern: &str, bound: impl Fn(String) -> String) -> Result<Self, Text> {
        let pattern = plain(pattern);
        let expression = match pattern.strip_prefix('/').and_then(|it| it.strip_suffix('/')) {
            Some(expression) => expression.to_owned(),
            None => bound(pattern.split_whitespace().map(loosely).collect::<Vec<_>>().join(r"\s+")),
        };
        if expression.is_empty() {
            return Err(text!("unsound-empty-pattern"));
        }
        let built = RegexBuilder::new(&expression).case_insensitive(true).multi_line(true).build();
        built.map(Self).map_err(|error| {
            let error = error.to_string();
            let why = error.rsplit("error: ").next().unwrap_or_default();
            text!("unsound-expression", pattern, why)
        })
    }

    pub fn position_in(&self, text: &str) -> Option<usize> {
        self.0.find(text).map(|found| found.start())
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.0.is_match(text)
    }
}

fn loosely(word: &str) -> String {
    let alike = ["'‘’", "\"“”", "-‐‑–—−"];
    let either = |c: char| match alike.iter().find(|set| set.contains(c)) {
        Some(set) => format!("[{set}]"),
        None => regex::escape(c.encode_utf8(&mut [0; 4])),
    };
    word.chars().map(either).collect()
}

/// A regular expression tells a learner nothing, unless it is only a choice of words.
pub(crate) fn in_words(pattern: &str) -> Text {
    match pattern.strip_prefix('/').and_then(|it| it.strip_suffix('/')) {
        None => quoted(pattern),
        Some(choice) if choice.chars().all(|c| c.is_alphanumeric() || "| ".contains(c)) => {
            Text::list(Joint::Or, choice.split('|').map(quoted))
        }
        Some(_) => text!("judged-wording-looked-for"),
    }
}

/// The line around a position, cut to a length that fits in a verdict.
pub(crate) fn excerpt(text: &str, position: usize) -> Text {
    let start = text[..position].rfind('\n').map_or(0, |at| at + 1);
    let end = text[position..].find('\n').map_or(text.len(), |at| position + at);
    let from = text.floor_char_boundary(position.saturating_sub(80)).max(start);
    let to = text.floor_char_boundary(position + 160).min(end);
    let dots = |is_cut| if is_cut { "…" } else { "" };
    quoted(format!("{}{}{}", dots(from > start), text[from..to].trim(), dots(to < end)))
}

/// The first few, each on its line, and how many more there are.
pub(crate) fn some_of(lines: &[Text]) -> Text {
    let (shown, more) = first_few(lines);
    let more = (more > 0).then(|| text!("judged-more-lines", more));
    Text::list(Joint::Lines, shown.iter().chain(&more))
}

/// As many as fit in a verdict, and the number of the others.
pub(crate) fn first_few<T>(items: &[T]) -> (&[T], usize) {
    let (shown, rest) = items.split_at(items.len().min(6));
    (shown, rest.len())
}

pub fn pattern_fault(pattern: &str) -> Option<Text> {
    Finder::new(pattern).err()
}
