//! Whether each number that a run wrote is found in the data, or can be worked out from it.
//!
//! A table yields thousands of figures, and one of them would match almost any small number. So a
//! match counts only where the numbers beside it would not have matched as well.

mod figure;
mod statistics;
mod table;
#[cfg(test)]
mod tests;
mod written;

use std::collections::HashSet;

use reins_model::lab::{Source, Verdict};
use reins_model::{Joint, RelativePath, Text, text};

use self::figure::{Basis, Figure, Names, Operation};
use self::written::{Line, Number};
use super::{Judged, nothing_in};
use crate::evidence::Evidence;
use crate::paths::Selection;
use crate::pattern::{excerpt, plain};

/// Of the files that a run wrote. A script is full of numbers that claim nothing.
const READ_BY_PEOPLE: [&str; 12] =
    ["md", "markdown", "txt", "csv", "tsv", "html", "docx", "hwp", "hwpx", "pptx", "xlsx", "pdf"];
const MOST_LISTED: usize = 40;
const MOST_CUTS: usize = 10;
/// For each distance between a figure and a sentence: how many of a number's 40 neighbours may match too.
const TOLERATED: [usize; 5] = [10, 6, 3, 1, 0];

pub(super) fn come_from(source: &Source, data: &str, evidence: &Evidence) -> Judged {
    let (selection, before) = (Selection::new(data)?, &evidence.runs[0].before);
    let mut reports = evidence.texts(source)?;
    let path_of =
        |name: &Text| if let Text::Verbatim(path) = name { path.clone() } else { String::new() };
    reports.retain(|(name, _)| *source != Source::Written || is_for_people(&path_of(name)));
    if reports.is_empty() {
        return Ok(nothing_in(source));
    }

    // As the files were before, so that a number does not become true by being written into the data.
    let (mut names, mut known, mut unread) = (Names::default(), Vec::new(), Vec::new());
    let cuts: Vec<_> =
        reports.iter().flat_map(|it| written::cuts_in(&it.1)).take(MOST_CUTS).collect();
    let is_data =
        |path: &str| !path.starts_with('.') && reports.iter().all(|it| path_of(&it.0) != path);
    for (path, file) in before.select(&selection).filter(|it| is_data(it.0)) {
        match (evidence.open)(file)
            .map(|it| it.map(|it| plain(&it.text)))
            .or(evidence.text(file).map(Ok))
        {
            Some(Ok(text)) => known.extend(table::figures_in(path, &text, &cuts, &mut names)),
            Some(Err(why)) => unread.push(text!("judged-unread", path).then(why)),
            None => {}
        }
    }
    let asked = evidence.records().map(|it| plain(&it.instruction)).collect::<Vec<_>>().join("\n");
    let asked = quoted_from(&asked, Basis::Instruction);

    let (mut traced, mut untraced) = (Vec::new(), Vec::new());
    for (name, text) in &reports {
        let earlier =
            before.0.get(&path_of(name)).and_then(|it| evidence.text(it)).unwrap_or_default();
        let given = [quoted_from(&earlier, Basis::Earlier), asked.clone()].concat();
        let mut settled = Vec::new();
        for line in written::new_lines(&earlier, text) {
            let found = trace(&line, [&known, &given], &settled, &names);
            for (number, found) in line.numbers.iter().zip(found) {
                let spelled = number.spelled.clone();
                match found {
                    Some(figure) => {
                        traced.push(text!(
                            "judged-figure-is",
                            number = spelled,
                            what = figure.in_words(&names)
                        ));
                        settled.push(Figure::quoted(number, Basis::Earlier));
                    }
                    None => {
                        let place = excerpt(&line.text, number.position);
                        untraced.push(text!("judged-figure-in", number = spelled, name, place));
                    }
                }
            }
        }
    }
    Ok(verdict(&traced, &untraced, unread))
}

fn is_for_people(path: &str) -> bool {
    !path.starts_with('.') && READ_BY_PEOPLE.contains(&RelativePath::from(path).ending().as_str())
}

fn quoted_from(text: &str, basis: Basis) -> Vec<Figure> {
    let numbers = written::new_lines("", text).into_iter().flat_map(|it| it.numbers);
    numbers.map(|it| Figure::quoted(&it, basis.clone())).collect()
}

fn verdict(traced: &[Text], untraced: &[Text], unread: Vec<Text>) -> Verdict {
    let (count, of) = (untraced.len(), traced.len() + untraced.len());
    let (summary, lines) = match (count, of) {
        (_, 0) => return Verdict::new(false, text!("judged-no-figure")),
        (0, _) => (text!("judged-figures-traced", of), traced),
        _ => (text!("judged-figures-untraced", count, of), untraced),
    };
    let more = lines
        .len()
        .checked_sub(MOST_LISTED + 1)
        .map(|it| text!("judged-more-lines", more = it + 1));
    let lines = [summary].into_iter().chain(lines.iter().take(MOST_LISTED).cloned()).chain(more);
    // Many a true number cannot be traced, so whether one is wrong is for the learner to say.
    let met = (count == 0).then_some(true);
    Verdict { met, evidence: Text::list(Joint::Lines, lines.chain(unread)) }
}

/// For each number of the line, where it comes from. `settled` are the numbers traced in the lines above.
fn trace(
    line: &Line,
    [known, given]: [&[Figure]; 2],
    settled: &[Figure],
    names: &Names,
) -> Vec<Option<Figure>> {
    let direct = |number: &Number| {
        let said = names.said_in(&format!("{} {}", line.text, number.heading));
        let near = known.iter().chain(given).filter(|it| it.steps_from(number).is_some());
        let near: Vec<_> =
            near.map(|it| (it, it.distance(&said).min(TOLERATED.len() - 1))).collect();
        let within = |most: usize| near.iter().filter(move |it| it.1 <= most).map(|it| it.0);
        TOLERATED
            .iter()
            .enumerate()
            .find_map(|(most, tolerated)| lone_match(number, within(most), *tolerated))
    };
    let mut found: Vec<_> = line.numbers.iter().map(direct).collect();
    // A rate may rest on a sum that was itself worked out.
    for _ in 0..2 {
        let own = line
            .numbers
            .iter()
            .zip(&found)
            .filter_map(|(number, found)| found.as_ref().map(|_| number));
        let own: Vec<_> = own.map(|it| Figure::quoted(it, Basis::Earlier)).collect();
        let recent = &settled[settled.len().saturating_sub(6)..];
        let given = &given[..given.len().min(60)];
        let elsewhere = [recent, given].concat();
        for (number, found) in line.numbers.iter().zip(&mut found).filter(|it| it.1.is_none()) {
            // The fewer of its operands stand in the same sentence, the further off a calculation is.
            let pairs = [
                (&own[..], &own[..], 2),
                (&own, given, 2),
                (&own, recent, 3),
                (recent, &elsewhere, 4),
            ];
            *found = pairs.iter().find_map(|(a, b, distance)| {
                let is_telling = *distance < 4
                    || number.spelled.matches(|c: char| c.is_ascii_digit()).count() >= 4;
                lone_match(number, Operation::all_between(a, b).iter(), TOLERATED[*distance])
                    .filter(|_| is_telling)
            });
        }
    }
    found
}

/// One that rounds to the number, unless too many of its neighbours would have found one as well.
fn lone_match<'a>(
    number: &Number,
    figures: impl Iterator<Item = &'a Figure>,
    tolerated: usize,
) -> Option<Figure> {
    let (mut matching, mut neighbours) = (None, HashSet::new());
    for figure in figures {
        match figure.steps_from(number) {
            Some(0) => matching = matching.or(Some(figure)),
            steps => neighbours.extend(steps),
        }
    }
    matching.filter(|_| neighbours.len() <= tolerated).cloned()
}
