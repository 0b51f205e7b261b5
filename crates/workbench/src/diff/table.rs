//! CSV as a table of the rows that changed, with columns matched by their headings.

use std::hash::Hash;
use std::time::Instant;

use reins_documents::spreadsheet;
use reins_model::{DiffBody, Fate, Piece, Sides, TableDiff, TableRow, Text, text};
use similar::{Algorithm, capture_diff_slices_deadline};

use super::passages::PATIENCE;

pub(super) const MOST_CELLS_SHOWN: usize = 5_000;
pub(super) const MOST_COLUMNS_SHOWN: usize = 200;
const LONGEST_CELL: usize = 500;

type Row = Vec<String>;
/// Where something is before and after.
pub(super) type Pair = (Option<usize>, Option<usize>);

/// Rows are counted from the one below the header.
pub(super) struct TableChanges {
    pub columns: Vec<Pair>,
    pub pairs: Vec<Pair>,
    pub changed: Vec<Pair>,
}

impl TableChanges {
    pub fn between(old: &[Row], new: &[Row]) -> Self {
        let deadline = Instant::now() + PATIENCE;
        let [old_header, new_header] =
            [old, new].map(|rows| rows.first().cloned().unwrap_or_default());
        let columns = align(&old_header, &new_header, deadline);

        // Rows are matched on the columns that both have, so a new column does not make them all new.
        let shared: Vec<_> = columns.iter().filter_map(|(old, new)| old.zip(*new)).collect();
        let keys = |rows: &[Row], side: fn(&(usize, usize)) -> usize| -> Vec<Row> {
            rows.iter()
                .skip(1)
                .map(|row| shared.iter().map(|it| row[side(it)].clone()).collect())
                .collect()
        };
        let pairs = align(&keys(old, |it| it.0), &keys(new, |it| it.1), deadline);
        let is_changed = |pair: &Pair| match *pair {
            (Some(a), Some(b)) => {
                columns.iter().any(|(x, y)| x.map(|x| &old[a + 1][x]) != y.map(|y| &new[b + 1][y]))
            }
            _ => true,
        };
        let changed = pairs.iter().copied().filter(is_changed).collect();
        Self { columns, pairs, changed }
    }
}

pub(super) fn compare(texts: &Sides<String>, notes: &mut Vec<Text>) -> DiffBody {
    let [old, new] = [&texts.before, &texts.after]
        .map(|text| spreadsheet::rows(text.as_deref().unwrap_or_default()));
    let TableChanges { mut columns, changed, .. } = TableChanges::between(&old, &new);
    let most_rows = MOST_CELLS_SHOWN / columns.len().clamp(1, MOST_COLUMNS_SHOWN);
    if changed.is_empty() && old.first() == new.first() {
        notes.push(text!("diff-same-cells"));
    } else if changed.len() > most_rows {
        notes.push(text!("diff-first-rows", rows = changed.len(), shown = most_rows));
    }
    if columns.len() > MOST_COLUMNS_SHOWN {
        notes.push(text!(
            "diff-first-columns",
            columns = columns.len(),
            shown = MOST_COLUMNS_SHOWN
        ));
        columns.truncate(MOST_COLUMNS_SHOWN);
    }
    let cells = |old: Option<&Row>, new: Option<&Row>| {
        let value = |row: Option<&Row>, column: Option<usize>| Some(row?[column?].clone());
        columns.iter().map(|(x, y)| cell(value(old, *x), value(new, *y))).collect()
    };
    let row = |(a, b): Pair| TableRow {
        number: b.or(a).unwrap_or_default() + 2,
        fate: a.map_or(Fate::Added, |_| b.map_or(Fate::Removed, |_| Fate::Kept)),
        cells: cells(a.map(|a| &old[a + 1]), b.map(|b| &new[b + 1])),
    };
    let rows = changed.into_iter().take(most_rows).map(row).collect();
    DiffBody::Table(TableDiff { header: cells(old.first(), new.first()), rows })
}

/// Pairs equal items, and in between those that took each other's place.
pub(super) fn align<T: Hash + Ord>(old: &[T], new: &[T], deadline: Instant) -> Vec<Pair> {
    let operations = capture_diff_slices_deadline(Algorithm::Myers, old, new, Some(deadline));
    let pairs = operations.iter().flat_map(|operation| {
        let (mut old, mut new) = (operation.old_range(), operation.new_range());
        std::iter::from_fn(move || {
            Some((old.next(), new.next())).filter(|pair| *pair != (None, None))
        })
    });
    pairs.collect()
}

pub(super) fn cell(old: Option<String>, new: Option<String>) -> Vec<Piece> {
    let sides = if old == new {
        vec![(Fate::Kept, new)]
    } else {
        vec![(Fate::Removed, old), (Fate::Added, new)]
    };
    let piece = |(fate, text): (Fate, Option<String>)| {
        let mut text = text.filter(|text| !text.is_empty())?;
        if text.len() > LONGEST_CELL {
            text.replace_range(text.floor_char_boundary(LONGEST_CELL).., "…");
        }
        Some(Piece { fate, text })
    };
    sides.into_iter().filter_map(piece).collect()
}
