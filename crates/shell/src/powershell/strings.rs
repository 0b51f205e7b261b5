//! The quotes and variables in one word of PowerShell.

use std::sync::LazyLock;

use regex::Regex;

use crate::walk::Walk;
use crate::word::{Word, joined};

static VARIABLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^\$(?:\{[^}]*\}|(?i:env:|script:|global:)?\w+)").expect("a valid pattern")
});
static OPTION_WITH_VALUE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(\s--[\w-]+)=").expect("a valid pattern"));

pub(super) fn with_options_parted(command: &str) -> String {
    OPTION_WITH_VALUE.replace_all(command, "$1 ").into_owned()
}

pub(super) fn variable_name(spelled: &str) -> String {
    let name =
        spelled.rsplit('$').next().unwrap_or_default().trim_matches(['{', '}']).to_lowercase();
    let name = name.trim_start_matches("script:").trim_start_matches("global:");
    if name == "psitem" { "_" } else { name }.to_owned()
}

/// Several values, where it is a list or holds a variable that is one.
pub(super) fn expanded(walk: &Walk, text: &str) -> Vec<Word> {
    if text.starts_with('@') {
        // A here-string, or the arguments that a table holds.
        return vec![Word::unknown()];
    }
    let (mut list, mut pieces, mut quote, mut rest) = (Vec::new(), Vec::new(), None, text);
    while let Some(letter) = rest.chars().next() {
        let (mut taken, after) = (letter.len_utf8(), &rest[letter.len_utf8()..]);
        let mut push = |letter: char| pieces.push(vec![Word::plain(letter)]);
        match (letter, quote) {
            ('\'' | '"', None) => quote = Some(letter),
            (_, Some(mark)) if letter == mark && after.starts_with(mark) => {
                push(mark);
                taken += 1;
            }
            (_, Some(mark)) if letter == mark => quote = None,
            (_, Some('\'')) => push(letter),
            (',', None) => list.extend(joined(std::mem::take(&mut pieces))),
            ('`', _) => {
                after.chars().next().inspect(|it| taken += it.len_utf8()).map(push);
            }
            ('$', _) if after.starts_with('(') => {
                pieces.push(inner_value(walk, after));
                taken += after.find(')').map_or(after.len(), |at| at + 1);
            }
            ('$', _) if VARIABLE.is_match(rest) => {
                let name = VARIABLE.find(rest).map_or("", |it| it.as_str());
                pieces.push(walk.variable(&variable_name(name)));
                taken = name.len();
            }
            _ => push(letter),
        }
        rest = &rest[taken..];
    }
    list.extend(joined(pieces));
    list
}

/// Of `($file.Name)` and the like, with which `text` starts.
fn inner_value(walk: &Walk, text: &str) -> Vec<Word> {
    let inner = text[1..].split(')').next().unwrap_or_default();
    let (variable, name) = inner.split_once('.').unwrap_or((inner, "fullname"));
    match VARIABLE.find(variable).is_some_and(|it| it.len() == variable.len()) {
        true => {
            walk.variable(&variable_name(variable)).iter().map(|it| property(it, name)).collect()
        }
        false => vec![Word::unknown()],
    }
}

/// Of a file.
pub(super) fn property(file: &Word, name: &str) -> Word {
    match name.to_lowercase().as_str() {
        "fullname" | "path" | "pspath" => file.clone(),
        "name" => file.name(),
        "basename" => {
            let name = file.name();
            Word {
                text: name.text.rsplit_once('.').map_or(&*name.text, |it| it.0).to_owned(),
                ..name
            }
        }
        _ => Word::unknown(),
    }
}
