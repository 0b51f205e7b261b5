//! Two versions of a workbook, by sheet and cell.

mod cells;
mod formulas;
mod layout;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use reins_documents::{Row, Sheet, column_letters};
use reins_model::{Fate, Joint, TableDiff, TableRow, Text, text};

use self::cells::{Outcome, Quiet};
use self::formulas::Formulas;
use self::layout::{Layout, headings};
use super::matching::key;
use super::table::{self, MOST_CELLS_SHOWN, MOST_COLUMNS_SHOWN};

const ADDRESSES_NAMED: usize = 3;

static NO_SHEET: Sheet = Sheet {
    name: String::new(),
    is_hidden: false,
    rows: Vec::new(),
    hidden_rows: Vec::new(),
    hidden_columns: Vec::new(),
    captions: Vec::new(),
};

#[derive(Default)]
pub(super) struct Comparison {
    pub warnings: Vec<Text>,
    pub notes: Vec<Text>,
    /// What the tables had no room for.
    pub left_out: Vec<Text>,
    /// Says that some formulas hold no results to compare.
    pub pending: Option<Text>,
    pub tables: Vec<(String, TableDiff)>,
    pub takes_away: bool,
    pub have_cells_moved: bool,
    /// How many cells, and the first addresses.
    quiet: BTreeMap<Quiet, (usize, Vec<String>)>,
}

pub(super) fn compare(old: &[Sheet], new: &[Sheet]) -> Comparison {
    let layouts: Vec<_> =
        pair_sheets(old, new).into_iter().map(|(old, new)| Layout::of(old, new)).collect();
    let (formulas, mut all) = (Formulas::new(&layouts), Comparison::default());
    all.have_cells_moved = formulas.has_anything_moved;
    for layout in &layouts {
        all.compare_frames(layout);
        all.compare_cells(layout, &formulas);
    }
    let quiet =
        std::mem::take(&mut all.quiet).into_iter().map(|(quiet, (count, mut addresses))| {
            addresses.extend((count > addresses.len()).then(|| "…".to_owned()));
            quiet.in_words(count, Text::list(Joint::Commas, addresses))
        });
    all.warnings.splice(0..0, quiet);
    all
}

/// By name, or else by what they hold. Those that were dropped come first.
fn pair_sheets<'a>(old: &'a [Sheet], new: &'a [Sheet]) -> Vec<(&'a Sheet, &'a Sheet)> {
    let named = |all: &'a [Sheet], like: &Sheet| all.iter().find(|it| it.name == like.name);
    let values = |sheet: &Sheet| -> HashSet<_> {
        sheet
            .rows
            .iter()
            .take(200)
            .flat_map(|row| &row.cells)
            .map(|it| key(it.value.to_string()))
            .collect()
    };
    let mut dropped: Vec<_> =
        old.iter().filter(|it| named(new, it).is_none()).map(|it| (it, values(it))).collect();
    let mut renamed = |sheet: &Sheet| {
        let own = values(sheet);
        let at = dropped
            .iter()
            .position(|(_, it)| it.intersection(&own).count() * 2 >= it.len().max(own.len()))?;
        Some(dropped.remove(at).0)
    };
    let kept: Vec<_> = new
        .iter()
        .map(|it| (named(old, it).or_else(|| renamed(it)).unwrap_or(&NO_SHEET), it))
        .collect();
    dropped.into_iter().map(|(it, _)| (it, &NO_SHEET)).chain(kept).collect()
}

impl Comparison {
    /// All but what the cells hold.
    fn compare_frames(&mut self, layout: &Layout) {
        let Layout { old, new, rows_moved, .. } = *layout;
        let sheet = &new.name;
        if sheet.is_empty() {
            return self.warnings.push(text!("diff-sheet-dropped", sheet = old.name));
        } else if old.name.is_empty() {
            self.notes.push(text!("diff-sheet-added", sheet));
        } else if old.name != *sheet {
            self.notes.push(text!("diff-sheet-renamed", from = old.name, sheet));
        }
        if rows_moved > 0 {
            self.notes.push(text!("diff-rows-moved", sheet, count = rows_moved));
        }
        let columns = layout.used_columns();
        let dropped =
            columns.iter().filter(|it| it.1.is_none()).filter_map(|it| Some(heading(old, it.0?)));
        let dropped = Text::list(Joint::Commas, dropped.take(MOST_COLUMNS_SHOWN));
        if !dropped.is_empty() {
            self.warnings.push(text!("diff-columns-dropped", sheet, columns = dropped));
        }
        if !columns.iter().filter_map(|(old, new)| new.and(*old)).is_sorted() {
            self.notes.push(text!("diff-columns-moved", sheet));
        }
        let rows = old.hidden_rows.iter().map(|it| layout.row_or_gap(*it));
        let columns = old.hidden_columns.iter().filter_map(|it| layout.column(*it));
        let were = hidden(old.is_hidden, rows, columns);
        let are = hidden(
            new.is_hidden,
            new.hidden_rows.iter().copied(),
            new.hidden_columns.iter().copied(),
        );
        let name = |place: &(u32, u32)| match *place {
            (0, 0) => text!("diff-whole-sheet"),
            (0, column) => text!("diff-at-column", column = column_letters(column)),
            (row, _) => text!("diff-at-row", number = row.to_string()),
        };
        let count = are.difference(&were).count();
        if count > 0 {
            let more = (count > ADDRESSES_NAMED).then(|| Text::verbatim("…"));
            let places = are.difference(&were).take(ADDRESSES_NAMED).map(name).chain(more);
            self.warnings.push(text!(
                "diff-newly-hidden",
                sheet,
                places = Text::list(Joint::Commas, places)
            ));
        }
        if !were.is_subset(&are) {
            self.notes.push(text!("diff-no-longer-hidden", sheet));
        }
    }

    fn compare_cells<'a>(&mut self, layout: &Layout<'a>, formulas: &Formulas) {
        let (columns, mut changed) = (layout.used_columns(), Vec::new());
        let name = if layout.new.name.is_empty() { &layout.old.name } else { &layout.new.name };
        let outcome = |(old, new): RowPair<'a>, (from, to): ColumnPair| {
            let [old, new] = [(old, from), (new, to)].map(|(row, column)| row?.cell(column?));
            (Outcome::of(old, new, |was, is| formulas.kinship(layout, was, is)), old, new)
        };
        let (mut changed_columns, mut pending) = (BTreeSet::new(), false);
        for (old, new) in layout.rows.iter().map(|it| it.sides()) {
            let rows = (old.map(|at| &layout.old.rows[at]), new.map(|at| &layout.new.rows[at]));
            let mut is_changed = false;
            for (at, column) in columns.iter().enumerate() {
                let (outcome, ..) = outcome(rows, *column);
                pending |= outcome == Outcome::Pending;
                self.takes_away |= outcome.takes_away();
                if let (Outcome::Quietly(quiet), Some((row, column))) =
                    (outcome, rows.1.zip(column.1))
                {
                    let (count, named) = self.quiet.entry(quiet).or_default();
                    *count += 1;
                    let address = || format!("{name}!{}{}", column_letters(column), row.number);
                    named.extend((named.len() < ADDRESSES_NAMED).then(address));
                }
                is_changed |= outcome.is_shown();
                changed_columns.extend(outcome.is_shown().then_some(at));
            }
            changed.extend(is_changed.then_some(rows));
        }
        if pending {
            self.pending = Some(text!("diff-results-pending"));
        }
        if changed.is_empty() {
            return;
        }

        // The first columns tell which row it is.
        changed_columns.extend(0..columns.len().min(2));
        let shown: Vec<_> =
            changed_columns.iter().map(|at| columns[*at]).take(MOST_COLUMNS_SHOWN).collect();
        let most_rows = MOST_CELLS_SHOWN / shown.len();
        if changed.len() > most_rows || changed_columns.len() > shown.len() {
            self.left_out.push(text!("diff-sheet-cut-short", sheet = name, rows = changed.len()));
        }
        let row = |rows: RowPair<'a>| TableRow {
            number: rows.1.or(rows.0).map_or(0, |it| it.number as usize),
            fate: rows.0.map_or(Fate::Added, |_| rows.1.map_or(Fate::Removed, |_| Fate::Kept)),
            cells: shown
                .iter()
                .map(|it| outcome(rows, *it))
                .map(|(it, old, new)| it.pieces(old, new))
                .collect(),
        };
        let header = shown.iter().map(|(old, new)| {
            let (was, is) =
                (old.map(|it| heading(layout.old, it)), new.map(|it| heading(layout.new, it)));
            table::cell(was.map(|was| is.clone().unwrap_or(was)), is)
        });
        let rows = changed.into_iter().take(most_rows).map(row).collect();
        self.tables.push((name.clone(), TableDiff { header: header.collect(), rows }));
    }
}

/// Such as `C score`.
fn heading(sheet: &Sheet, column: u32) -> String {
    let words = headings(sheet).and_then(|row| row.cell(column));
    column_letters(column) + &words.map(|it| format!(" {}", it.value)).unwrap_or_default()
}

type RowPair<'a> = (Option<&'a Row>, Option<&'a Row>);
type ColumnPair = (Option<u32>, Option<u32>);

/// As rows and columns, of which 0 stands for all.
fn hidden(
    whole: bool,
    rows: impl Iterator<Item = u32>,
    columns: impl Iterator<Item = u32>,
) -> BTreeSet<(u32, u32)> {
    rows.map(|row| (row, 0))
        .chain(columns.map(|column| (0, column)))
        .chain(whole.then_some((0, 0)))
        .collect()
}
