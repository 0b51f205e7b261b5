//! The tables and the loose numbers in a file of data.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use jiff::civil::Date;
use regex::Regex;

use super::figure::{Basis, Figure, Name, Names, Period, Role, Rows};
use super::statistics::{Column, summed_up};
use super::written::new_lines;
use crate::pattern::fixed;

/// A column with more values than this names things, and does not sort them into groups.
const MOST_GROUPS: usize = 30;
const MOST_COLUMNS: usize = 80;
/// A sheet's own totals are no observations.
const TOTALS: [&str; 8] = ["합계", "계", "총계", "소계", "평균", "total", "sum", "average"];

static DATE: LazyLock<Regex> = LazyLock::new(|| {
    fixed(r"^(?:([0-9]{4}) ?[-./년] ?([0-9]{1,2}) ?[-./월] ?|([0-9]{1,2})(?:/|월 ?))([0-9]{1,2})")
});

/// `cuts` are the limits at which the report divides its numbers.
pub(super) fn figures_in(path: &str, text: &str, cuts: &[f64], names: &mut Names) -> Vec<Figure> {
    let (file, is_sheet) = (names.add(path, Role::Label), path.to_lowercase().ends_with("sv"));
    let lines: Vec<_> = text.lines().filter(|it| !it.is_empty() && !it.contains("---")).collect();
    let is_row = |line: &str| is_sheet || line.contains('\t') || line.starts_with('|');
    let mut figures = Vec::new();
    for run in lines.chunk_by(|a, b| is_row(a) == is_row(b)) {
        if is_row(run[0]) && run.len() > 1 {
            let mark = if is_sheet && !text.contains('\t') {
                ','
            } else if run[0].starts_with('|') {
                '|'
            } else {
                '\t'
            };
            let rows: Vec<Vec<_>> =
                run.iter().map(|it| it.split(mark).map(str::trim).collect()).collect();
            figures.extend(of_table(file, &rows, cuts, names));
        } else {
            let numbers = new_lines("", &run.join("\n")).into_iter().flat_map(|it| it.numbers);
            figures.extend(numbers.map(|it| Figure::quoted(&it, Basis::Found { file, row: None })));
        }
    }
    figures
}

/// Such as `1,200원`, `$3.50` or `45%`.
fn number_in(cell: &str) -> Option<f64> {
    let digits = cell
        .trim_start_matches(['$', '₩'])
        .trim_end_matches(['%', '원', '명', '점', '건', '개', '세', ' ']);
    digits.replace(',', "").parse().ok().filter(|it: &f64| it.is_finite())
}

fn date_in(cell: &str) -> Option<Date> {
    let parts = DATE.captures(cell)?;
    let part = |at| parts.get(at)?.as_str().parse::<i16>().ok();
    Date::new(part(1).unwrap_or(2000), part(2).or(part(3))? as i8, part(4)? as i8).ok()
}

fn of_table(file: Name, all: &[Vec<&str>], cuts: &[f64], names: &mut Names) -> Vec<Figure> {
    let filled = |row: &Vec<&str>| row.iter().filter(|it| !it.is_empty()).count();
    let widest = all.iter().take(10).map(filled).max().unwrap_or(0);
    let top = all.iter().position(|row| filled(row) * 3 >= widest * 2).unwrap_or(0);
    let is_total =
        |row: &&Vec<&str>| row.iter().take(2).any(|it| TOTALS.contains(&&*it.to_lowercase()));
    let rows: Vec<_> = all[top + 1..].iter().filter(|it| filled(it) > 0 && !is_total(it)).collect();
    let cells = |at: usize| -> Vec<_> {
        rows.iter().map(|row| row.get(at).copied().unwrap_or_default()).collect()
    };

    let (mut columns, mut dates) = (Vec::new(), Vec::new());
    for (at, heading) in all[top].iter().enumerate().take(MOST_COLUMNS) {
        let cells = cells(at);
        if dates.is_empty() && cells.iter().all(|it| date_in(it).is_some()) {
            dates = cells.iter().filter_map(|it| date_in(it)).collect();
        }
        columns.push(column(heading, &cells, names));
    }

    let mut figures = Vec::new();
    for (period, members) in periods(&dates, rows.len()) {
        let mut days: Vec<_> = members.iter().filter_map(|at| dates.get(*at)).collect();
        days.sort();
        days.dedup();
        figures.extend(summed_up(
            &columns,
            cuts,
            Rows { file, period, group: None },
            &members,
            days.len(),
        ));
    }
    for row in all {
        let label = row
            .iter()
            .find(|it| !it.is_empty() && number_in(it).is_none() && date_in(it).is_none());
        let label = label.filter(|_| all.len() <= 1000).map(|it| names.add(it, Role::Label));
        for (cell, value) in row.iter().filter_map(|it| Some((it, number_in(it)?))) {
            let found = |value, is_percent| Figure {
                value,
                is_percent,
                basis: Basis::Found { file, row: label },
            };
            figures.push(found(
                value,
                (value > 100.0 || value.fract() == 0.0).then(|| cell.ends_with('%')),
            ));
            // A workbook keeps 45% as 0.45.
            figures.extend((0.0 < value && value < 1.0).then(|| found(value * 100.0, Some(true))));
        }
    }
    figures
}

fn column(heading: &str, cells: &[&str], names: &mut Names) -> Column {
    let mut numbers: Vec<_> = cells.iter().map(|it| number_in(it)).collect();
    let (count, filled) =
        (numbers.iter().flatten().count(), cells.iter().filter(|it| !it.is_empty()).count());
    let counts_rows = count > 5 && numbers.windows(2).all(|it| it[0].map(|one| one + 1.0) == it[1]);
    let mut groups = BTreeMap::<&str, Vec<usize>>::new();
    if count * 5 < filled * 4 || counts_rows {
        numbers.clear();
        for (at, cell) in cells.iter().enumerate().take_while(|_| !counts_rows) {
            // A question may allow several answers.
            let values = cell.split([';', ',']).map(str::trim).filter(|it| !it.is_empty());
            values.for_each(|value| groups.entry(value).or_default().push(at));
        }
    }
    if groups.len() > MOST_GROUPS || groups.values().all(|it| it.len() == 1) {
        groups.clear();
    }
    // "Agree" and "Strongly agree" are commonly counted together.
    let stronger = |value: &str| {
        groups
            .iter()
            .find(|it| it.0.to_lowercase().ends_with(&format!(" {}", value.to_lowercase())))
    };
    let pairs = groups.iter().filter_map(|(value, rows)| {
        let (other, more) = stronger(value)?;
        Some((format!("{value} + {other}"), [&rows[..], more].concat()))
    });
    let all: Vec<_> = groups
        .iter()
        .map(|(value, rows)| ((*value).to_owned(), rows.clone()))
        .chain(pairs)
        .collect();
    let groups =
        all.into_iter().map(|(value, rows)| (names.add(&value, Role::Group), rows)).collect();
    Column { name: names.add(heading, Role::Heading), numbers, groups }
}

/// A weekly report is about the last seven days of its sheet, as often as about the whole.
fn periods(dates: &[Date], rows: usize) -> Vec<(Period, Vec<usize>)> {
    let is_recent = |at: &usize, latest: Date| (latest - dates[*at]).get_days() < 7;
    let latest = dates.iter().max();
    let (recent, before): (Vec<_>, Vec<_>) =
        (0..rows).partition(|at| latest.is_none_or(|it| is_recent(at, *it)));
    match before.is_empty() {
        true => vec![(Period::All, recent)],
        false => vec![
            (Period::All, (0..rows).collect()),
            (Period::LatestWeek, recent),
            (Period::Before, before),
        ],
    }
}
