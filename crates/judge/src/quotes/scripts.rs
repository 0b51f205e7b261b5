//! Keeps superscripts and subscripts apart from plain signs, however they are written.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;

use crate::pattern::fixed;

/// Flags that stand before each raised or lowered character. Unicode keeps them for such use.
pub const RAISED: char = '\u{fdd0}';
const LOWERED: char = '\u{fdd1}';
pub const SHIFTS: [char; 2] = [RAISED, LOWERED];

static SUPERSCRIPT: LazyLock<Regex> = LazyLock::new(|| {
    let signs = "[¹²³⁰-ⁿʰ-ʸˠ-ˣᴬ-ᵡᶛ-ᶿⱽ]+";
    let forms = [
        r"(?i:<sup>(.*?)</sup>)",
        &format!(r"(\[{signs}(?:, ?{signs})*\]|{signs}(?:\.{signs})*)"),
        r"(\[\^[\w-]+\])",
        r"\^\{([^{}]*)\}",
        r"\^\(([^()]*\)?)\)",
        r"\^(\[[^\[\]]*\]|주? ?\d*[*†‡]+|주\d*\)?)",
        r"\^([-+−]?(?:[0-9]+(?:[.,–][0-9]+)*|[a-zA-Z]+))\^?",
    ];
    fixed(&forms.join("|"))
});
static SUBSCRIPT: LazyLock<Regex> =
    LazyLock::new(|| fixed(r"(?i:<sub>(.*?)</sub>)|([₀-ₜᵢ-ᵪⱼ]+)|_\{([^{}]*)\}|_([0-9]+)"));
/// Such as ㎡.
static UNIT_WITH_POWER: LazyLock<Regex> = LazyLock::new(|| fixed("[㍸㍹㎟-㎦㎨㎯]"));

static RAISED_RUN: LazyLock<Regex> =
    LazyLock::new(|| fixed(&format!("{RAISED}.(?:(?:, ?)?{RAISED}.)*")));
/// Prose, as against a number, a unit or a variable, whose raised digits are a power.
static END_OF_PROSE: LazyLock<Regex> = LazyLock::new(|| {
    let short_word = r"\b(?:be|do|go|is|it|me|on|so|to|up|us)";
    let word = format!(r"[\p{{Hangul}}\p{{Han}}\p{{Hiragana}}]|\p{{L}}{{3}}|{short_word}");
    fixed(&format!(r"(?:{word}|[.,;:?!。%']|\d{{4}}[)\]])[)\]]*$"))
});

/// With a flag before each character whose height matters.
pub fn flagged(text: &str) -> String {
    let text = UNIT_WITH_POWER.replace_all(text, |unit: &Captures| {
        unit[0].nfkc().collect::<String>().replace('2', "²").replace('3', "³")
    });
    let follows_a_digit = |text: &str, found: &Captures| {
        text[..found.get_match().start()].ends_with(|c: char| c.is_ascii_digit())
    };
    let raised = SUPERSCRIPT.replace_all(&text, |found: &Captures| match content(found) {
        ending if follows_a_digit(&text, found) && is_ordinal(&ending) => ending,
        other => flag(RAISED, &other),
    });
    // H2O can only mean H₂O, but 1012 is not 101₂.
    let lowered = SUBSCRIPT.replace_all(&raised, |found: &Captures| match content(found) {
        base if follows_a_digit(&raised, found) => flag(LOWERED, &base),
        index => index,
    });
    lowered.into_owned()
}

/// Of a text that is flagged.
pub fn without_note_marks(text: &str) -> Cow<'_, str> {
    RAISED_RUN.replace_all(text, |run: &Captures| {
        let (before, signs) = (&text[..run.get_match().start()], run[0].replace(RAISED, ""));
        let near = before.char_indices().nth_back(7).map_or(before, |(at, _)| &before[at..]);
        let is_no_power = signs.starts_with(['[', '†', '‡', '주'])
            || signs.strip_suffix(')').is_some_and(|number| number.parse::<u16>().is_ok());
        let is_mark = is_no_power
            || !signs.contains('+') && !signs.starts_with('-') && END_OF_PROSE.is_match(near);
        if is_mark { String::new() } else { run[0].to_owned() }
    })
}

/// What the one group that matched holds, in plain characters.
fn content(found: &Captures) -> String {
    found.iter().skip(1).flatten().flat_map(|group| group.as_str().nfkc()).collect()
}

fn is_ordinal(ending: &str) -> bool {
    matches!(ending, "st" | "nd" | "rd" | "th")
}

/// Spaces and signs of emphasis are left out, so that no flag loses its character later.
fn flag(flag: char, text: &str) -> String {
    let kept = text.chars().filter(|c| !c.is_whitespace() && !"*_`".contains(*c));
    kept.flat_map(|c| [flag, c]).collect()
}
