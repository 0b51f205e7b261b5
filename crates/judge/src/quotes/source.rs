//! Looks for a quotation in its source.

use std::sync::LazyLock;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex::Regex;

use super::printing::{ELLIPSIS, is_hangul, wording};
use super::scripts::{RAISED, SHIFTS};
use super::{Prose, STOPS};
use crate::pattern::fixed;

const CLOSERS: [char; 3] = ['\'', ')', ']'];
const ABBREVIATIONS: [&str; 9] = ["e.g", "i.e", "Mr", "Mrs", "Ms", "Dr", "Fig", "vs", "cf"];

static FOOTNOTE_MARK: LazyLock<Regex> = LazyLock::new(|| fixed(r"^\[\d+\]"));
/// Between paragraphs, or cells.
static PLAIN_BREAK: LazyLock<Regex> = LazyLock::new(|| fixed(r"\n\s*\n|\t"));

/// Its words without their markup, with `\n` where a line was only wrapped.
#[derive(Default)]
pub struct Source {
    text: String,
    paragraph_ends: Vec<usize>,
}

impl Source {
    pub fn new(prose: Prose) -> Self {
        let mut source = Self::default();
        match prose {
            Prose::Markdown(text) => source.add_markdown(text),
            Prose::Plain(text) => PLAIN_BREAK.split(text).for_each(|it| source.add_paragraph(it)),
        }
        source
    }

    fn add_markdown(&mut self, markdown: &str) {
        let mut open = String::new();
        for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
            match event {
                Event::Html(words) | Event::InlineHtml(words) if words.starts_with("<!--") => {}
                Event::Text(words)
                | Event::Code(words)
                | Event::Html(words)
                | Event::InlineHtml(words) => open += &words,
                Event::SoftBreak | Event::HardBreak => open.push('\n'),
                Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image) => {}
                Event::End(_) | Event::Start(Tag::List(_)) => {
                    self.add_paragraph(&std::mem::take(&mut open))
                }
                _ => {}
            }
        }
    }

    fn add_paragraph(&mut self, paragraph: &str) {
        let lines: Vec<_> = paragraph.lines().map(wording).filter(|it| !it.is_empty()).collect();
        if !lines.is_empty() {
            self.text += &lines.join("\n");
            self.paragraph_ends.push(self.text.len());
            self.text.push(' ');
        }
    }

    /// Each place where the quotation could end, without its final stop. Its pieces must come in order.
    pub fn ends_of(&self, quote: &str) -> Vec<usize> {
        let quote = wording(quote);
        let is_edge = |c: char| STOPS.contains(&c) || " ',".contains(c);
        let pieces = ELLIPSIS.split(&quote).map(|piece| piece.trim_matches(is_edge));
        let mut ends = None::<Vec<usize>>;
        for piece in pieces.filter(|piece| !piece.is_empty()) {
            let from = ends.map_or(Some(0), |ends| ends.into_iter().min());
            let Some((from, finder)) = from.zip(finder_of(piece)) else { return Vec::new() };
            let found =
                finder.find_iter(&self.text[from..]).map(|it| [from + it.start(), from + it.end()]);
            let whole = found.filter(|[start, end]| {
                !self.splits_a_word(*start, true) && !self.splits_a_word(*end, false)
            });
            ends = Some(whole.map(|[_, end]| end).collect());
        }
        ends.unwrap_or_default()
    }

    /// "able" is not a quotation of "unable", nor "5" of "0.5", nor "10" of "10⁶". A Korean word
    /// may lose its ending.
    fn splits_a_word(&self, at: usize, is_start: bool) -> bool {
        let is_letter = |c: char| c.is_ascii_alphanumeric() || is_start && is_hangul(c);
        let (before, after) = self.text.split_at(at);
        if before.ends_with(SHIFTS) || !is_start && after.starts_with(SHIFTS) {
            return true;
        }
        // A note's own text follows its number without a space.
        if is_start && before.chars().nth_back(1) == Some(RAISED) {
            return after.starts_with(SHIFTS);
        }
        let joined = |marks: &[char], is_part: &dyn Fn(char) -> bool| {
            let (left, right) = match (before.strip_suffix(marks), after.strip_prefix(marks)) {
                (Some(left), _) => (left, after),
                (_, Some(right)) => (before, right),
                _ => (before, after),
            };
            left.ends_with(is_part) && right.starts_with(is_part)
        };
        joined(&[], &is_letter)
            || joined(&['\''], &|c| c.is_ascii_alphabetic())
            || joined(&['.', ','], &|c| c.is_ascii_digit())
    }

    pub fn ends_sentence(&self, end: usize) -> bool {
        let (before, rest) = (&self.text[..end], self.text[end..].trim_start_matches(CLOSERS));
        let after = rest.trim_start_matches(STOPS).trim_start_matches(CLOSERS);
        let after = FOOTNOTE_MARK.find(after).map_or(after, |mark| &after[mark.end()..]);
        if self.paragraph_ends.binary_search(&(self.text.len() - after.len())).is_ok() {
            return true;
        }
        let last_word = before.rsplit([' ', '\n', '(']).next().unwrap_or_default();
        let goes_on = ABBREVIATIONS.contains(&last_word)
            || after.trim_start().starts_with(char::is_lowercase);
        rest.starts_with('。')
            || rest.starts_with(STOPS) && after.starts_with([' ', '\n']) && !goes_on
    }
}

/// A line may have been wrapped anywhere, with a hyphen or without. Whoever quotes from the middle of
/// a sentence may change the case of the first letter.
fn finder_of(piece: &str) -> Option<Regex> {
    let letter = |(at, c): (usize, char)| match (at, c, regex::escape(c.encode_utf8(&mut [0; 4]))) {
        (_, ' ', _) => r"[ \n]".to_owned(),
        (0, _, letter) => format!("(?i:{letter})"),
        (.., letter) => format!(r"(?:-?\n)?{letter}"),
    };
    Regex::new(&piece.char_indices().map(letter).collect::<String>()).ok()
}
