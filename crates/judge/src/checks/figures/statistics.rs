//! What a report commonly says of a table: counts, shares, totals and averages, in all and by group.

use std::collections::HashSet;

use statrs::statistics::{Data, Median, Statistics};

use super::figure::{Basis, Figure, Measure, Name, Rows};

/// A column with no more values than this is a scale, such as from 1 to 5.
const MOST_POINTS: usize = 11;
/// Past this, a table has too many pairs of columns for any to mean something.
const MOST_TO_CROSS: usize = 12;

pub(super) struct Column {
    pub name: Name,
    /// For each row. Empty if it is no column of numbers.
    pub numbers: Vec<Option<f64>>,
    /// Each of its values, with the rows that hold it.
    pub groups: Vec<(Name, Vec<usize>)>,
}

impl Column {
    fn values(&self, rows: &[usize]) -> Vec<f64> {
        rows.iter().filter_map(|at| *self.numbers.get(*at)?).collect()
    }

    fn total(&self, rows: &[usize]) -> f64 {
        self.values(rows).iter().sum()
    }
}

/// `days` is the number of different dates among the rows.
pub(super) fn summed_up(
    columns: &[Column],
    cuts: &[f64],
    of: Rows,
    rows: &[usize],
    days: usize,
) -> Vec<Figure> {
    let mut summary = Summary { columns, cuts, of, figures: Vec::new() };
    summary.describe(rows);
    if days > 1 {
        summary.note(Measure::PerDay, None, rows.len() as f64 / days as f64);
        for column in columns.iter().filter(|it| !it.numbers.is_empty()) {
            summary.note(Measure::PerDay, Some(column), column.total(rows) / days as f64);
        }
    }
    let within: HashSet<_> = rows.iter().collect();
    for (value, members) in columns
        .iter()
        .filter(|it| !it.groups.is_empty())
        .take(MOST_TO_CROSS)
        .flat_map(|it| &it.groups)
    {
        let members: Vec<_> = members.iter().copied().filter(|it| within.contains(it)).collect();
        summary.of.group = Some(*value);
        summary.describe(&members);
        for column in columns.iter().filter(|it| !it.numbers.is_empty()) {
            summary.note_share(
                Measure::Share,
                Some(column),
                column.total(&members),
                column.total(rows),
            );
        }
    }
    summary.figures
}

struct Summary<'a> {
    columns: &'a [Column],
    cuts: &'a [f64],
    of: Rows,
    figures: Vec<Figure>,
}

impl Summary<'_> {
    fn add(&mut self, measure: Measure, column: Option<&Column>, value: f64, is_percent: bool) {
        let basis = Basis::Statistic { of: self.of, measure, column: column.map(|it| it.name) };
        self.figures.extend(value.is_finite().then_some(Figure {
            value,
            is_percent: Some(is_percent),
            basis,
        }));
    }

    fn note(&mut self, measure: Measure, column: Option<&Column>, value: f64) {
        self.add(measure, column, value, false);
    }

    fn note_share(&mut self, measure: Measure, column: Option<&Column>, part: f64, whole: f64) {
        self.add(measure, column, 100.0 * part / whole, true);
    }

    fn note_count(&mut self, measure: Measure, column: &Column, count: usize, whole: usize) {
        self.note(measure, Some(column), count as f64);
        self.note_share(measure, Some(column), count as f64, whole as f64);
    }

    fn describe(&mut self, rows: &[usize]) {
        self.note(Measure::Count, None, rows.len() as f64);
        let (columns, within) = (self.columns, rows.iter().collect::<HashSet<_>>());
        for column in columns {
            for (value, members) in &column.groups {
                let count = members.iter().filter(|it| within.contains(it)).count();
                self.note_count(Measure::Holding(*value), column, count, rows.len());
            }
            let values = column.values(rows);
            if !values.is_empty() {
                self.describe_numbers(column, values, rows.len());
            }
        }
        let amounts: Vec<_> = columns
            .iter()
            .filter(|it| !it.numbers.is_empty())
            .map(|it| (it, it.total(rows)))
            .collect();
        for (column, total) in amounts.iter().filter(|_| amounts.len() <= MOST_TO_CROSS) {
            for (other, whole) in amounts.iter().filter(|it| it.0.name != column.name) {
                match total < whole {
                    true => {
                        self.note_share(Measure::Over(other.name), Some(column), *total, *whole)
                    }
                    false if *total > 2.0 * whole => {
                        self.note(Measure::Over(other.name), Some(column), total / whole)
                    }
                    false => {}
                }
            }
        }
    }

    fn describe_numbers(&mut self, column: &Column, mut values: Vec<f64>, rows: usize) {
        values.sort_by(f64::total_cmp);
        let count = values.len();
        if count < rows {
            self.note_count(Measure::Count, column, count, rows);
        }
        self.note(Measure::Sum, Some(column), values.iter().sum());
        self.note(Measure::Mean, Some(column), values.iter().mean());
        self.note(Measure::Median, Some(column), Data::new(values.clone()).median());
        self.note(Measure::Deviation, Some(column), values.iter().std_dev());
        for cut in self.cuts.iter().filter(|it| values[0] < **it && **it <= values[count - 1]) {
            let below = values.partition_point(|it| it < cut);
            self.note_count(Measure::Below(*cut), column, below, count);
            self.note_count(Measure::AtLeast(*cut), column, count - below, count);
            self.note_count(
                Measure::AtMost(*cut),
                column,
                values.partition_point(|it| it <= cut),
                count,
            );
        }
        let mut points = values.clone();
        points.dedup();
        if points.len() > MOST_POINTS || points[points.len() - 1] > 10.0 {
            self.note(Measure::Least, Some(column), points[0]);
            return self.note(Measure::Greatest, Some(column), points[points.len() - 1]);
        }
        for (point, next) in points.iter().zip(&points[1..]) {
            let below = values.partition_point(|it| it <= point);
            self.note_count(Measure::AtMost(*point), column, below, count);
            self.note_count(Measure::AtLeast(*next), column, count - below, count);
        }
    }
}
