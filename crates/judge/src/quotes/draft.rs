//! Finds the quotations in a draft.

use std::sync::LazyLock;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::STOPS;
use super::printing::is_hangul;
use crate::pattern::fixed;

/// Fewer words in quotation marks are more often a term than a quotation.
const FEWEST_WORDS: usize = 4;
/// A Korean word holds its particles, so fewer say as much.
const FEWEST_KOREAN_WORDS: usize = 3;
const FEWEST_WORDS_OF_A_KOREAN_SENTENCE: usize = 2;

/// Who said it, after the closing quotation mark.
static CREDIT: LazyLock<Regex> = LazyLock::new(|| {
    fixed(r#"^(["“「『].*["”」』])\s*(?:(?:[—–―]|--)[^"“”]*|\((?:[^"“”()]|\([^()]*\))*\)\.?)$"#)
});
/// What follows reported speech, as in “…”라고 했다.
static SAYING: LazyLock<Regex> =
    LazyLock::new(|| fixed(r"^(?:(?:이?라| ?하)?(?:고|며|면서)[도는]?\b|と)"));
static SENTENCE_ENDING: LazyLock<Regex> = LazyLock::new(|| {
    fixed(r"(?:다|[아어해세에예네지]요|니까|[하해]라|[는은인]가|시오| 것|[있없]음|[야고로] 함|됨)$")
});
/// What follows the name of a thing, and not speech.
static PARTICLE: LazyLock<Regex> = LazyLock::new(|| fixed(r"^(?:[를의에와가]|\()"));
static NAME_OF_A_RULE: LazyLock<Regex> =
    LazyLock::new(|| fixed(r"(?:법|법률|령|규칙|규정|조례|지침|고시|예규|협약)$"));

pub fn block_quotes(text: &str) -> Vec<String> {
    let (mut quotes, mut depth) = (Vec::<String>::new(), 0);
    for event in Parser::new(text) {
        match (event, quotes.last_mut().filter(|_| depth > 0)) {
            (Event::Start(Tag::BlockQuote(_)), _) => {
                quotes.extend((depth == 0).then(String::new));
                depth += 1;
            }
            (Event::End(TagEnd::BlockQuote(_)), _) => depth -= 1,
            (Event::Html(words), _) if words.starts_with("<!--") => {}
            (
                Event::Text(words)
                | Event::Code(words)
                | Event::Html(words)
                | Event::InlineHtml(words),
                Some(quote),
            ) => quote.push_str(&words),
            (
                Event::SoftBreak
                | Event::HardBreak
                | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::Heading(_)),
                Some(quote),
            ) => quote.push('\n'),
            _ => {}
        }
    }
    let words = |quote: &String| {
        let mut lines: Vec<_> = quote.lines().collect();
        // A last line that starts with a dash says who wrote it.
        if lines.len() > 1 {
            lines.pop_if(|line| line.starts_with(['—', '―']) || line.starts_with("-- "));
        }
        CREDIT.replace(lines.join(" ").trim(), "$1").into_owned()
    };
    quotes.iter().map(words).filter(|quote| !quote.is_empty()).collect()
}

pub fn inline_quotes(text: &str) -> Vec<String> {
    let (text, mut quotes) = (text.nfc().filter(|c| *c != '\r').collect::<String>(), Vec::new());
    for mut rest in text.split("\n\n") {
        while let Some((opener, inside)) = next_opening(rest) {
            let passage;
            (passage, rest) = split_at_closer(opener, inside);
            if is_quotation(opener, passage.trim(), rest) {
                quotes.push(passage.split_whitespace().collect::<Vec<_>>().join(" "));
            }
        }
    }
    quotes
}

/// The mark, and all that follows it. Single marks only stress a term, or quote within a quotation.
fn next_opening(text: &str) -> Option<(char, &str)> {
    let opens = |&(at, mark): &(usize, char)| match mark {
        // After a number it stands for inches.
        '"' | '”' => !text[..at].ends_with(|c: char| c.is_ascii_digit()),
        _ => "“「｢『".contains(mark),
    };
    text.char_indices().find(opens).map(|(at, mark)| (mark, &text[at + mark.len_utf8()..]))
}

/// What is inside the marks, and what follows. A mark that is never closed holds to the end.
fn split_at_closer(opener: char, text: &str) -> (&str, &str) {
    let (openers, closers) = match opener {
        '「' | '｢' => ("「｢", "」｣"),
        '『' => ("『", "』"),
        _ => ("“", "\"“”"),
    };
    let mut depth = 0;
    for (at, mark) in text.char_indices() {
        // Programs turn a double mark the wrong way, so one that clings to a word is a closer.
        let clings = mark == '“' && !text[..at].ends_with(char::is_whitespace);
        if openers.contains(mark) && !clings {
            depth += 1;
        } else if closers.contains(mark) {
            if depth == 0 {
                return (&text[..at], &text[at + mark.len_utf8()..]);
            }
            depth -= 1;
        }
    }
    (text, "")
}

/// Corner brackets mostly hold the title of a law, a paper or a book, so they need a sign of speech.
fn is_quotation(opener: char, passage: &str, after: &str) -> bool {
    let is_said = SAYING.is_match(after) && !NAME_OF_A_RULE.is_match(passage);
    let is_sentence =
        passage.ends_with(STOPS) || opener != '『' && SENTENCE_ENDING.is_match(passage);
    let is_speech = is_said || is_sentence && !PARTICLE.is_match(after);
    let fewest = match passage.contains(is_hangul) {
        true if is_speech => FEWEST_WORDS_OF_A_KOREAN_SENTENCE,
        true => FEWEST_KOREAN_WORDS,
        false => FEWEST_WORDS,
    };
    passage.split_whitespace().count() >= fewest && (is_speech || !"「｢『".contains(opener))
}
