//! One sheet as its file has it, and from that what is seen of it.

use std::rc::Rc;

use reins_model::{HiddenKind, Result};

use super::address::{Area, LAST_COLUMN, Merges};
use super::look::Look;
use super::runs::Run;
use super::unseen::{Bands, Passage, Patches};
use crate::reader::findings::{Findings, Place};
use crate::reader::limits::Allowance;
use crate::reader::unchecked::Unchecked;
use crate::{Cell, Row, Sheet, Value};

/// A wider gap between two cells is cut short, or a far-off column would fill the text with tabs.
const MOST_TABS: usize = 50;
/// Each faint cell is compared with so many repainted areas at most.
const MOST_REPAINTED: usize = 200;
/// Excel allows 31 letters. The name is copied into the place of every row.
const LONGEST_NAME: usize = 100;

pub struct Entry {
    pub row: u32,
    /// A date is still a number here.
    pub cell: Cell,
    pub look: u32,
    pub runs: Option<Rc<Vec<Run>>>,
}

#[derive(Default)]
pub struct Grid {
    pub name: String,
    pub is_hidden: bool,
    pub entries: Vec<Entry>,
    pub hidden_rows: Vec<u32>,
    /// Each from a first to a last one.
    pub hidden_columns: Vec<(u32, u32)>,
    pub merged: Vec<Area>,
    /// Where a conditional format or the style of a table may change the colours.
    pub repainted: Vec<Area>,
    /// The text of shapes and charts.
    pub captions: Vec<String>,
}

impl Grid {
    pub fn new(name: &str, is_hidden: bool) -> Self {
        Self { name: name.chars().take(LONGEST_NAME).collect(), is_hidden, ..Self::default() }
    }

    /// A text is stored once for any number of cells, so each use of it is counted.
    pub fn add(&mut self, entry: Entry, allowance: &mut Allowance) -> Result<()> {
        let Cell { value, formula, .. } = &entry.cell;
        let length = if let Value::Text(text) = value { text.len() } else { 0 };
        let is_empty = matches!(value, Value::Pending | Value::Text(_)) && length == 0;
        allowance.spend(length + formula.as_ref().map_or(0, |it| it.len()))?;
        if !is_empty || formula.is_some() {
            self.entries.push(entry);
        }
        Ok(())
    }

    pub fn finish(
        mut self,
        looks: &[Look],
        findings: &mut Findings,
        allowance: &mut Allowance,
    ) -> Result<()> {
        let hidden_columns = self.put_in_order();
        allowance.spend(size_of_val(&*hidden_columns))?;
        let plain = Look::default();
        let look_of = |entry: &Entry| looks.get(entry.look as usize).unwrap_or(&plain);
        if self.is_hidden {
            self.report_whole(look_of, findings, allowance)?;
        } else {
            self.show(&hidden_columns, look_of, findings, allowance)?;
        }
        let lengths: Vec<_> =
            self.entries.chunk_by(same_row).map(|row| (row[0].row, row.len())).collect();
        let mut cells = self.entries.into_iter().map(|mut entry| {
            look_of(&entry).format.give_type(&mut entry.cell.value);
            entry.cell
        });
        let row = |(number, length)| Row { number, cells: cells.by_ref().take(length).collect() };
        let rows = lengths.into_iter().map(row).collect();
        let Self { name, is_hidden, hidden_rows, captions, .. } = self;
        findings.sheet(Sheet { name, is_hidden, rows, hidden_rows, hidden_columns, captions });
        Ok(())
    }

    /// Gives the hidden columns one by one.
    fn put_in_order(&mut self) -> Vec<u32> {
        let position = |entry: &Entry| (entry.row, entry.cell.column);
        if !self.entries.is_sorted_by(|one, next| position(one) < position(next)) {
            // Of two at one address, the later counts.
            self.entries.reverse();
            self.entries.sort_by_key(position);
            self.entries.dedup_by_key(|entry| position(entry));
        }
        self.hidden_rows.sort_unstable();
        self.hidden_rows.dedup();
        self.hidden_columns.sort_unstable();
        let mut columns: Vec<u32> = Vec::new();
        for &(first, last) in &self.hidden_columns {
            let next = columns.last().map_or(1, |column| column + 1);
            columns.extend(first.max(next)..=last.min(LAST_COLUMN));
        }
        columns
    }

    fn report_whole<'a>(
        &self,
        look_of: impl Fn(&Entry) -> &'a Look,
        findings: &mut Findings,
        allowance: &mut Allowance,
    ) -> Result<()> {
        let mut passage = Passage::default();
        passage.add(0, &self.name);
        for entry in &self.entries {
            passage.add(entry.row, &look_of(entry).spell_out(&entry.cell, allowance)?);
        }
        self.captions.iter().for_each(|caption| passage.add(0, caption));
        findings.report(HiddenKind::HiddenCells, &passage.text, Place::Sheet(self.name.clone()));
        Ok(())
    }

    fn show<'a>(
        &mut self,
        hidden_columns: &[u32],
        look_of: impl Fn(&Entry) -> &'a Look,
        findings: &mut Findings,
        allowance: &mut Allowance,
    ) -> Result<()> {
        let (mut rows, mut columns) = (Bands::of(&self.hidden_rows), Bands::of(hidden_columns));
        let (mut patches, mut merges) =
            (Patches::default(), Merges::new(std::mem::take(&mut self.merged)));
        let on_screen =
            |column: u32| column as usize - hidden_columns.partition_point(|it| *it < column);
        let leftmost =
            self.entries.iter().map(|entry| entry.cell.column).min().map_or(1, on_screen);
        let mut line = String::new();
        show_paragraph(&self.name, Place::Sheet(self.name.clone()), findings);
        for entries in self.entries.chunk_by(same_row) {
            let (row, mut reached) = (entries[0].row, leftmost);
            for entry in entries {
                let (Cell { column, value, .. }, look) = (&entry.cell, look_of(entry));
                if let Some(band) = rows.at(row).or_else(|| columns.at(*column)) {
                    band.add(row, &look.spell_out(&entry.cell, allowance)?);
                } else if merges.cover(row, *column) {
                    patches.add(
                        HiddenKind::Covered,
                        row,
                        *column,
                        &look.spell_out(&entry.cell, allowance)?,
                    );
                } else if matches!(value, Value::Pending) {
                    findings.not_inspected(Unchecked::PendingFormulas);
                } else {
                    let before = std::mem::replace(&mut reached, on_screen(*column));
                    line.extend(std::iter::repeat_n('\t', (reached - before).min(MOST_TABS)));
                    let is_repainted = || {
                        self.repainted
                            .iter()
                            .take(MOST_REPAINTED)
                            .any(|it| it.contains(row, *column))
                    };
                    let (start, runs) = (line.len(), entry.runs.as_deref().map(Vec::as_slice));
                    let unseen = look.write(value, runs, is_repainted, &mut line);
                    keep_on_one_line(&mut line, start);
                    if let Some((kind, text)) = unseen {
                        allowance.spend(text.len())?;
                        patches.add(kind, row, *column, &text);
                    }
                    allowance.spend(line.len() - start)?;
                }
            }
            show_paragraph(
                &line,
                Place::Cells(self.name.clone(), format!("{row}:{row}")),
                findings,
            );
            line.clear();
        }
        for caption in &self.captions {
            show_paragraph(caption, Place::Sheet(self.name.clone()), findings);
        }
        rows.report_as_rows(&self.name, findings);
        columns.report_as_columns(&self.name, findings);
        patches.report(&self.name, findings);
        Ok(())
    }
}

fn same_row(one: &Entry, other: &Entry) -> bool {
    one.row == other.row
}

fn show_paragraph(text: &str, place: Place, findings: &mut Findings) {
    if !text.trim().is_empty() {
        findings.show(text, place);
        findings.separate("\n\n");
    }
}

/// A break inside a cell must not pass for the end of the cell or the row.
fn keep_on_one_line(line: &mut String, start: usize) {
    if line.as_bytes()[start..].iter().any(|byte| matches!(byte, b'\t' | b'\n' | b'\r')) {
        let cell = line.split_off(start);
        line.push_str(&cell.replace("\r\n", " ").replace(['\t', '\n', '\r'], " "));
    }
}
