//! Judges a column as a whole, by its heading and by what most of its cells look like.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;
use reins_model::PrivateKind::{self, *};

use super::signs;
use super::tables::Table;
use crate::secrets::pattern;

/// As a spreadsheet leaves them when it takes them for numbers.
static BARE_MOBILE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:82)?10[0-9]{8}$"));
static BARE_RESIDENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^[0-9]{2}(?:0[1-9]|1[0-2])(?:0[1-9]|[12][0-9]|3[01])[1-8][0-9]{6}$")
});
static HEADS_AMOUNTS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)[액계]|\(원\)|예산|매출|비용|amount|total|sales"));
static LATIN_NAME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\p{Lu}[\p{Ll}'-]+,?(?: \p{Lu}[\p{L}.'-]*){1,2}$"));
static MAY_HEAD_NAMES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)이름|name|respondent|participant|patient|customer|student|employee")
});

/// Each column, with a kind that it holds and how many of those.
pub(super) fn private_in(table: &Table) -> Vec<(usize, PrivateKind, usize)> {
    let cells = |column: usize| -> Vec<_> {
        let cells = table.rows.iter().map(|row| row[column].trim());
        cells.filter(|it| it.contains(char::is_alphanumeric)).collect()
    };
    let mut found = Vec::new();
    for column in 0..table.width() {
        let cells = cells(column);
        let mut kinds = signs::counted_in(&cells.join("\n"));
        if let Some(kind) = kind_of_all(table.heading(column), &cells) {
            kinds.insert(kind, cells.len());
        }
        found.extend(kinds.into_iter().map(|(kind, count)| (column, kind, count)));
    }
    // Less will do, where people are in the table anyway.
    let has_people = found.iter().any(|it| !matches!(it.1, Key | Name));
    for column in (0..table.width()).filter(|_| has_people) {
        let (cells, is_headed) = (cells(column), MAY_HEAD_NAMES.is_match(table.heading(column)));
        let is_short_korean = |it: &str| (2..=4).contains(&it.chars().count()) && !it.is_ascii();
        let is_name = |it: &str| {
            signs::could_be_name(it)
                || is_headed && (LATIN_NAME.is_match(it) || is_short_korean(it))
        };
        // A department or a town comes again and again.
        let is_varied =
            is_headed || cells.iter().collect::<HashSet<_>>().len() * 2 > cells.len().min(200);
        if found.iter().all(|it| it.0 != column) && is_varied && mostly(&cells, is_name) {
            found.push((column, Name, cells.len()));
        }
    }
    found
}

fn mostly(cells: &[&str], fits: impl Fn(&str) -> bool) -> bool {
    let distinct: HashSet<_> = cells.iter().take(1000).collect();
    !cells.is_empty() && distinct.iter().filter(|it| fits(it)).count() * 5 >= distinct.len() * 3
}

fn kind_of_all(heading: &str, cells: &[&str]) -> Option<PrivateKind> {
    let digits =
        |least: usize| mostly(cells, |it| it.chars().filter(char::is_ascii_digit).count() >= least);
    let is_place = |it: &str| {
        it.contains(' ') && it.contains(|c: char| c.is_ascii_digit()) && !it.contains("://")
    };
    let fits = |kind: &PrivateKind| match kind {
        Phone | Account => digits(8),
        ResidentNumber | BirthDate => digits(4),
        Address => mostly(cells, is_place),
        Name => mostly(cells, |it| it.contains(char::is_alphabetic)),
        Key => mostly(cells, |it| it.len() >= 4 && !it.contains(' ')),
        Email => false,
    };
    let distinct = |length: usize| {
        cells.iter().filter_map(|it| it.get(..length)).collect::<HashSet<_>>().len()
    };
    signs::kind_headed(heading).filter(fits).or_else(|| match () {
        () if mostly(cells, |it| BARE_MOBILE.is_match(it)) && !HEADS_AMOUNTS.is_match(heading) => {
            Some(Phone)
        }
        // Korean bar codes have as many digits, and all start alike.
        () if mostly(cells, |it| BARE_RESIDENT.is_match(it)) && distinct(3) > 1 => {
            Some(ResidentNumber)
        }
        () if mostly(cells, signs::is_name)
            && (distinct(9) > 1 || MAY_HEAD_NAMES.is_match(heading)) =>
        {
            Some(Name)
        }
        () => None,
    })
}
