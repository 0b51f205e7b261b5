//! Korean particles, whose form depends on the last sound of the word before them.

use fluent_bundle::{FluentArgs, FluentValue};
use unicode_normalization::UnicodeNormalization;

/// After a consonant, after a vowel, and when the sound is not known.
const PARTICLES: [[&str; 3]; 9] = [
    ["은", "는", "은(는)"],
    ["이", "가", "이(가)"],
    ["을", "를", "을(를)"],
    ["과", "와", "과(와)"],
    ["으로", "로", "(으)로"],
    ["이나", "나", "(이)나"],
    ["이라는", "라는", "(이)라는"],
    ["이라고", "라고", "(이)라고"],
    ["이며", "며", "(이)며"],
];

#[derive(Clone, Copy)]
enum Ending {
    Vowel,
    Rieul,
    OtherConsonant,
}

/// `JOSA($name, "을")` gives 을 or 를 alone, so that a quotation mark can come between.
pub(crate) fn josa<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let (word, particle) = match arguments {
        [FluentValue::String(word), FluentValue::String(particle)] => (word.clone(), particle),
        [FluentValue::Number(it), FluentValue::String(particle)] => (it.as_string(), particle),
        _ => return FluentValue::Error,
    };
    following(&word, particle).map_or(FluentValue::Error, FluentValue::from)
}

/// The `rest` of a sentence, with any particle at its start in the form that fits a new `word` before it.
pub fn refit_particle(word: &str, rest: &str) -> String {
    let unmarked = rest.trim_start_matches(['`', '”', '’', '*']);
    let after = unmarked.trim_start_matches(char::is_alphabetic);
    let (marks, particle) =
        (&rest[..rest.len() - unmarked.len()], &unmarked[..unmarked.len() - after.len()]);
    format!("{marks}{}{after}", following(word, particle).unwrap_or(particle))
}

fn following(word: &str, particle: &str) -> Option<&'static str> {
    let [after_consonant, after_vowel, either] =
        PARTICLES.into_iter().find(|forms| forms[..2].contains(&particle))?;
    Some(match ending(word) {
        Some(Ending::Vowel) => after_vowel,
        Some(Ending::Rieul) if after_consonant == "으로" => after_vowel,
        Some(_) => after_consonant,
        None => either,
    })
}

fn ending(word: &str) -> Option<Ending> {
    // A remark in brackets is not read out before the particle.
    let remark = word.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    let word = remark.map(|it| it.0).filter(|it| !it.is_empty()).unwrap_or(word);
    let word = word.trim_end_matches(|c: char| " .?!…\"'”’」』»)]`/\\".contains(c));
    // Decomposed, a syllable ends in its last sound.
    let word: String = word.nfd().flat_map(char::to_lowercase).collect();
    match word.chars().last()? {
        '\u{1161}'..='\u{1175}' | '%' | '2' | '4' | '5' | '9' => Some(Ending::Vowel),
        '\u{11af}' | '1' | '7' | '8' => Some(Ending::Rieul),
        '\u{11a8}'..='\u{11c2}' | '0' | '3' | '6' => Some(Ending::OtherConsonant),
        _ => english_ending(word.rsplit(|c: char| !c.is_ascii_alphabetic()).next()?),
    }
}

/// As Koreans read it out. Spelling does not settle every word: "app" is 앱, and "map" 맵, but "soup" 수프.
fn english_ending(word: &str) -> Option<Ending> {
    match word.as_bytes() {
        [] => None,
        b"r" | [.., b'l'] | [.., b'l', b'e'] => Some(Ending::Rieul),
        [.., b'm' | b'n']
        | [.., b'a' | b'e' | b'i' | b'o' | b'u', b'n', b'g']
        | [_, .., b'm' | b'n', b'e'] => Some(Ending::OtherConsonant),
        [.., b'c', b'k'] | [.., b'o', b'o', b'k'] => Some(Ending::OtherConsonant),
        [.., b'a' | b'e' | b'i' | b'o' | b'u' | b'p', b'b' | b'c' | b'g' | b'k' | b'p' | b't'] => {
            None
        }
        _ => Some(Ending::Vowel),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_follows_the_last_sound() {
        let decomposed: String = "회의록".nfd().collect();
        let cases = [
            ("보고서", "을", "를"),
            (&decomposed, "는", "은"),
            ("“파일”", "으로", "로"),
            ("훅", "로", "으로"),
            ("스킬(skill)", "이", "이"),
            ("자료/", "과", "와"),
            ("3", "이", "이"),
            ("12", "이", "가"),
            ("7", "으로", "로"),
            ("34%", "은", "는"),
            ("Claude Code", "이", "가"),
            ("Codex", "을", "를"),
            ("보고서.hwpx", "을", "를"),
            ("notes.md", "은", "는"),
            ("notes.txt", "은", "는"),
            ("settings.json", "을", "을"),
            ("config.toml", "으로", "로"),
            ("산점도.png", "이", "가"),
            ("reading", "이", "이"),
            ("check.R", "이", "이"),
            ("git", "을", "을(를)"),
            ("**", "으로", "(으)로"),
            ("", "이", "이(가)"),
        ];
        for (word, particle, expected) in cases {
            assert_eq!(following(word, particle), Some(expected), "{word}");
        }
    }
}
