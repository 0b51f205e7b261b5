//! Takes away what differs between two printings of the same words.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::scripts;
use crate::pattern::fixed;

/// Dots, or a Korean word for an omission, which needs dots, dashes or brackets round it.
pub static ELLIPSIS: LazyLock<Regex> = LazyLock::new(|| {
    let dots = r"(?:…+|⋯+|·{3,}|\.(?: ?\.){2,})";
    let word = "(?:[중전후상하] ?략|(?:이하|중간|일부|앞|뒤)? ?생략|[中前後上下]略)";
    let bracketed = format!(r"[\[(<〈〔【] ?{dots}? ?{word} ?{dots}? ?[\])>〉〕】]");
    let bare = format!(r"{dots} ?{word} ?{dots}|-{word}-");
    fixed(&format!(r"(?: ?(?:{bracketed}|{bare}|[\[(]?{dots}[\])]?) ?)+"))
});

pub fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// For telling whether a quotation is the same as an earlier one.
pub fn spelling(quote: &str) -> String {
    ELLIPSIS.replace_all(spaced(&signs(quote)).trim_matches('\''), "…").into_owned()
}

/// For looking a quotation up. Whoever quotes may leave the marks of notes out.
pub fn wording(text: &str) -> String {
    spaced(&scripts::without_note_marks(&signs(text)))
}

fn signs(text: &str) -> String {
    let even = |c| match c {
        '‘' | '’' | '“' | '”' | '"' | '「' | '」' | '『' | '』' => Some('\''),
        '‐' | '‑' | '–' | '—' | '−' => Some('-'),
        // The first is what becomes of ㆍ, which statutes use.
        '\u{119e}' | '‧' | '・' | '∙' | '⋅' => Some('·'),
        '∼' | '〜' => Some('~'),
        '*' | '_' | '`' | '\u{ad}' | '\u{200b}' => None,
        other => Some(other),
    };
    scripts::flagged(text).nfkc().filter_map(even).collect()
}

fn spaced(text: &str) -> String {
    let spaced = text.split_whitespace().collect::<Vec<_>>().join(" ");
    spaced.replace("--", "-").replace(" -", "-").replace("- ", "-")
}
