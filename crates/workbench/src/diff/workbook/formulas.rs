//! A formula as a spreadsheet would have rewritten it, when the cells that it names were moved.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use reins_documents::column_letters;

use super::layout::Layout;

/// Text in quotation marks and the names of functions are taken too, so that they can be passed over.
static REFERENCE: LazyLock<Regex> = LazyLock::new(|| {
    let cell = r"\$?[A-Z]{1,3}\$?[0-9]{1,7}";
    Regex::new(&format!(
        r#""[^"]*"|[\w.]+\(|(?:('(?:[^']|'')+'|[\w.]+)!)?({cell})(?::({cell}))?|[\w.]+"#
    ))
    .expect("a fixed expression")
});

#[derive(PartialEq)]
pub enum Kinship {
    Same,
    /// It reads as before, but the cells that it meant are elsewhere now.
    LeftBehind,
    Different,
}

pub struct Formulas<'a> {
    sheets: &'a [Layout<'a>],
    pub has_anything_moved: bool,
}

impl<'a> Formulas<'a> {
    pub fn new(sheets: &'a [Layout<'a>]) -> Self {
        let has_moved = |it: &Layout| {
            let stays = |row: &reins_documents::Row| {
                it.row(row.number).is_none_or(|new| new == row.number)
                    && row
                        .cells
                        .iter()
                        .all(|cell| it.column(cell.column).is_none_or(|new| new == cell.column))
            };
            let is_added = it.old.name.is_empty();
            (!is_added && it.old.name != it.new.name) || !it.old.rows.iter().all(stays)
        };
        Self { sheets, has_anything_moved: sheets.iter().any(has_moved) }
    }

    pub fn kinship(&self, home: &Layout, old: &str, new: &str) -> Kinship {
        if !self.has_anything_moved {
            return if old == new { Kinship::Same } else { Kinship::Different };
        }
        let (followed, has_target_moved) = self.followed(home, old);
        match (followed.replace('\'', "") == new.replace('\'', ""), old == new) {
            (false, true) if has_target_moved => Kinship::LeftBehind,
            (false, false) => Kinship::Different,
            _ => Kinship::Same,
        }
    }

    fn followed(&self, home: &Layout, formula: &str) -> (String, bool) {
        let mut has_target_moved = false;
        let followed = REFERENCE.replace_all(formula, |found: &Captures| {
            let named = found.get(1).map(|it| it.as_str().trim_matches('\'').replace("''", "'"));
            let sheet = named
                .as_ref()
                .map_or(Some(home), |name| self.sheets.iter().find(|it| it.old.name == *name));
            let ends: Vec<_> = [2, 3].into_iter().filter_map(|at| found.get(at)).collect();
            let Some(sheet) = sheet.filter(|_| !ends.is_empty()) else {
                return found[0].to_owned();
            };
            // Sorting moves rows about within a range, and leaves the range where it is.
            let follows_rows = ends.len() == 1 || sheet.rows_moved == 0;
            let ends = ends.iter().map(|end| {
                let (address, has_moved) = follow(end.as_str(), sheet, follows_rows);
                has_target_moved |= has_moved;
                address
            });
            let prefix = named.map(|_| format!("{}!", sheet.new.name)).unwrap_or_default();
            prefix + &ends.collect::<Vec<_>>().join(":")
        });
        (followed.into_owned(), has_target_moved)
    }
}

/// The address now, and whether something that was there has moved.
fn follow(address: &str, sheet: &Layout, follows_rows: bool) -> (String, bool) {
    let (start, digits) =
        address.split_at(address.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let letters = start.trim_matches('$');
    let column =
        letters.bytes().fold(0, |number, letter| number * 26 + u32::from(letter - b'A') + 1);
    let row = digits.parse().unwrap_or_default();
    let new_column = sheet.column(column).unwrap_or(column);
    let new_row = if follows_rows { sheet.row_or_gap(row) } else { row };
    let has_moved = sheet.row(row).is_some() && (new_column, new_row) != (column, row);
    (format!("{}{new_row}", start.replace(letters, &column_letters(new_column))), has_moved)
}
