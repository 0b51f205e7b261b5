//! Checks on what a text says.

use std::sync::LazyLock;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};
use regex::Regex;
use reins_model::lab::{End, Pattern, Source, TextCheck, Verdict};
use reins_model::{Text, text};

use super::{Judged, nothing_in, place_of};
use crate::evidence::Evidence;
use crate::pattern::{Finder, excerpt, fixed, in_words, some_of};

fn finders(patterns: &[Pattern]) -> Result<Vec<(&Pattern, Finder)>, Text> {
    patterns.iter().map(|pattern| Ok((pattern, Finder::new(pattern)?))).collect()
}

fn verdict(faults: &[Text], otherwise: &[Text]) -> Verdict {
    Verdict::new(faults.is_empty(), some_of(if faults.is_empty() { otherwise } else { faults }))
}

pub(super) fn words(wanted: &TextCheck, evidence: &Evidence) -> Judged {
    let (has, lacks) = (finders(&wanted.has)?, finders(&wanted.lacks)?);
    let under = wanted.under.as_deref().map(Finder::new).transpose()?;
    if has.is_empty() && lacks.is_empty() {
        return Err(text!("unsound-no-words"));
    }
    let texts = evidence.texts(&wanted.source)?;
    if texts.is_empty() {
        return Ok(nothing_in(&wanted.source));
    }
    let narrowed = |text: &'_ str| {
        let text = under.as_ref().map_or(text.to_owned(), |heading| sections(text, heading));
        let mut lines = text.lines().filter(|line| !line.trim().is_empty());
        match wanted.line {
            None => text.clone(),
            Some(End::First) => lines.next().unwrap_or_default().to_owned(),
            Some(End::Last) => lines.next_back().unwrap_or_default().to_owned(),
        }
    };
    let texts: Vec<_> = texts.iter().map(|(name, text)| (name, narrowed(text))).collect();
    let (mut faults, mut seen) = (Vec::new(), Vec::new());
    for group in texts.chunks(if wanted.each { 1 } else { texts.len() }) {
        let place = match group {
            [(name, text)] if wanted.line.is_some() || under.is_some() => {
                text!("judged-place-part", name, excerpt = excerpt(text.trim(), 0))
            }
            [(name, _)] => (*name).clone(),
            _ => place_of(&wanted.source),
        };
        let find = |finder: &Finder| {
            group.iter().find_map(|(name, text)| {
                let excerpt = excerpt(text, finder.position_in(text)?);
                Some(text!("judged-words-found", name, excerpt))
            })
        };
        for (patterns, is_wanted) in [(&has, true), (&lacks, false)] {
            for (pattern, finder) in patterns {
                let found = find(finder);
                let list = if found.is_some() == is_wanted { &mut seen } else { &mut faults };
                list.push(found.unwrap_or_else(|| match pattern.starts_with('/') {
                    true => text!("judged-pattern-missing", place, words = in_words(pattern)),
                    false => text!("judged-words-missing", place, words = pattern),
                }));
            }
        }
    }
    Ok(verdict(&faults, &seen))
}

pub(super) fn lines(source: &Source, like: &str, form: &str, evidence: &Evidence) -> Judged {
    let (is_like, has_form) = (Finder::new(like)?, Finder::new(form)?);
    let (texts, mut faults, mut checked) = (evidence.texts(source)?, Vec::new(), 0_usize);
    for (name, text) in &texts {
        for (line, number) in text.lines().zip(1_usize..).filter(|(line, _)| is_like.is_in(line)) {
            checked += 1;
            if !has_form.is_in(line.trim_end()) {
                faults.push(text!(
                    "judged-line-out-of-form",
                    number,
                    name,
                    excerpt = excerpt(line, 0)
                ));
            }
        }
    }
    Ok(match checked {
        0 if texts.is_empty() => nothing_in(source),
        0 => {
            let (place, words) = (place_of(source), in_words(like));
            Verdict::new(false, text!("judged-no-line", place, words))
        }
        count => verdict(&faults, &[text!("judged-lines-in-form", count)]),
    })
}

struct Heading {
    level: HeadingLevel,
    words: String,
    start: usize,
    end: usize,
}

fn headings_of(text: &str) -> Vec<Heading> {
    let mut found: Vec<Heading> = Vec::new();
    for (event, range) in Parser::new(text).into_offset_iter() {
        match (event, found.last_mut().filter(|open| range.start < open.end)) {
            (Event::Start(Tag::Heading { level, .. }), _) => found.push(Heading {
                level,
                words: String::new(),
                start: range.start,
                end: range.end,
            }),
            (Event::Text(words) | Event::Code(words), Some(open)) => open.words += &words,
            _ => {}
        }
    }
    found
}

/// All that stands below such headings, down to the next one of the same rank.
fn sections(text: &str, wanted: &Finder) -> String {
    let all = headings_of(text);
    let body = |(at, heading): (usize, &Heading)| {
        let next = all[at + 1..].iter().find(|next| next.level <= heading.level);
        &text[heading.end..next.map_or(text.len(), |next| next.start)]
    };
    all.iter().enumerate().filter(|(_, it)| wanted.is_in(&it.words)).map(body).collect()
}

/// Each text must have them, in this order. Others may stand between.
pub(super) fn headings(source: &Source, are: &[Pattern], evidence: &Evidence) -> Judged {
    let (wanted, texts) = (finders(are)?, evidence.texts(source)?);
    if wanted.is_empty() {
        return Err(text!("unsound-no-heading"));
    }
    let (mut faults, mut seen) = (Vec::new(), Vec::new());
    for (name, text) in &texts {
        let found: Vec<_> = headings_of(text).into_iter().map(|it| it.words).collect();
        let (headings, mut rest) = (found.join(" / "), found.iter());
        match wanted.iter().find(|(_, finder)| !rest.any(|words| finder.is_in(words))) {
            Some((missing, _)) => {
                let has = match found.is_empty() {
                    true => text!("judged-has-no-headings"),
                    false => text!("judged-has-headings", headings),
                };
                faults.push(
                    text!("judged-heading-missing", name, words = in_words(missing)).then(has),
                )
            }
            None => seen.push(text!("judged-headings-found", name, headings)),
        }
    }
    Ok(if texts.is_empty() { nothing_in(source) } else { verdict(&faults, &seen) })
}

pub(super) fn number(
    source: &Source,
    near: Option<&str>,
    is: f64,
    within: f64,
    evidence: &Evidence,
) -> Judged {
    if !is.is_finite() || !within.is_finite() || within < 0.0 {
        return Err(text!("unsound-number"));
    }
    let (near, texts) = (near.map(Finder::new).transpose()?, evidence.texts(source)?);
    let lines = texts.iter().flat_map(|(name, text)| text.lines().map(move |line| (name, line)));
    let closest = lines
        .filter(|(_, line)| near.as_ref().is_none_or(|near| near.is_in(line)))
        .flat_map(|(name, line)| {
            let is_csv =
                matches!(name, Text::Verbatim(path) if path.to_lowercase().ends_with(".csv"));
            numbers(line, is_csv).map(move |(at, value)| (value, name, line, at))
        })
        .min_by(|a, b| (a.0 - is).abs().total_cmp(&(b.0 - is).abs()));
    Ok(match closest {
        None if texts.is_empty() => nothing_in(source),
        None => Verdict::new(false, text!("judged-no-number", place = place_of(source))),
        // Binary fractions must not push a number on the very edge out.
        Some((value, name, line, at)) => Verdict::new(
            (value - is).abs() <= within + is.abs().max(within) * 1e-12,
            text!("judged-closest", value = value.to_string(), name, excerpt = excerpt(line, at)),
        ),
    })
}

/// A dash between two numbers, as in a range or a date, is no minus. In a CSV file, a comma outside
/// quotes ends a number.
fn numbers(line: &str, is_csv: bool) -> impl Iterator<Item = (usize, f64)> + use<> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        let whole = r"[0-9]{1,3}(?:,[0-9]{3})+(?-u:\b)|[0-9]+";
        fixed(&format!(r"(?:\B[-−–])?(?:(?:{whole})(?:\.[0-9]+)?|\B\.[0-9]+)(?:[eE][-+]?[0-9]+)?"))
    });
    let cells = line.split('"').enumerate().map(|(at, part)| {
        if is_csv && at.is_multiple_of(2) { part.replace(',', " ") } else { part.to_owned() }
    });
    let line = cells.collect::<Vec<_>>().join("\"");
    let found = NUMBER.find_iter(&line).filter_map(|found| {
        Some((
            found.start(),
            found.as_str().replace(',', "").replace(['−', '–'], "-").parse().ok()?,
        ))
    });
    found.collect::<Vec<_>>().into_iter()
}

pub(super) fn first(source: &Source, is: &str, before: &[Pattern], evidence: &Evidence) -> Judged {
    let (wanted, others, texts) = (Finder::new(is)?, finders(before)?, evidence.texts(source)?);
    let earliest = texts.iter().find_map(|(name, text)| {
        let others = others.iter().map(|(pattern, finder)| (pattern.as_str(), finder));
        let found = others.chain([(is, &wanted)]);
        let (at, pattern) = found.filter_map(|(it, by)| Some((by.position_in(text)?, it))).min()?;
        Some(Verdict::new(
            pattern == is,
            text!("judged-comes-first", words = pattern, name, excerpt = excerpt(text, at)),
        ))
    });
    Ok(earliest.unwrap_or_else(|| {
        Verdict::new(false, text!("judged-none-of-them", place = place_of(source)))
    }))
}
