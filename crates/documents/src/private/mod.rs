//! Which columns and texts of a file hold personal data or secrets, and a copy of a sheet without them.

mod columns;
mod signs;
mod tables;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use reins_model::{PrivateFinding, PrivateKind, Problem, Result};

pub use self::tables::is_sheet;
use self::tables::{Contents, Table};
use crate::spreadsheet;

pub struct Examined {
    pub findings: Vec<PrivateFinding>,
    /// Some of it is there only as a picture.
    pub has_unread_text: bool,
}

/// Hidden sheets, comments and hidden text count too, since an agent sees them.
pub fn examine(name: &str, bytes: &[u8]) -> Result<Examined> {
    let Contents { tables, prose, has_unread_text } = Contents::read(name, bytes)?;
    let mut found = BTreeMap::<PrivateKind, PrivateFinding>::new();
    let mut note = |kind, count, column: Option<String>| {
        let all =
            found.entry(kind).or_insert(PrivateFinding { kind, count: 0, columns: Vec::new() });
        all.count += count;
        all.columns.extend(column.filter(|it| !all.columns.contains(it)));
    };
    for table in &tables {
        for (column, kind, count) in columns::private_in(table) {
            note(kind, count, Some(table.name_of(column)));
        }
    }
    for (kind, count) in signs::counted_in(&prose) {
        note(kind, count, None);
    }
    Ok(Examined { findings: found.into_values().collect(), has_unread_text })
}

/// A CSV file for each sheet that is not hidden, with the sheet's name. Rows above the headings are left out.
pub fn without_private_columns(name: &str, bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>> {
    let copy = |table: Table| {
        let private: Vec<_> = columns::private_in(&table).into_iter().map(|it| it.0).collect();
        let kept: Vec<_> = (0..table.width()).filter(|it| !private.contains(it)).collect();
        let mut writer = spreadsheet::writer();
        for row in table.headings.iter().chain(&table.rows).filter(|_| !kept.is_empty()) {
            let cell = |at: &usize| match &row[*at] {
                number if number.parse::<f64>().is_ok() => number.clone(),
                text => spreadsheet::as_text(text),
            };
            writer.write_record(kept.iter().map(cell)).map_err(Problem::unexpected)?;
        }
        let bytes = writer.into_inner().map_err(Problem::unexpected)?;
        Ok((!kept.is_empty()).then_some((table.sheet, bytes)))
    };
    let tables = Contents::read(name, bytes)?.tables.into_iter().filter(|it| !it.is_hidden);
    tables.map(copy).filter_map(Result::transpose).collect()
}
