//! A document's words and cells as HTML that is safe to show, whoever wrote it.

use std::collections::BTreeSet;

use maud::{Markup, html};
use reins_model::{Text, text};

use crate::{Cell, Document, Paragraph, Sheet, Value, column_letters};

const MOST_PARAGRAPHS: usize = 1000;
const MOST_SHEETS: usize = 20;
const MOST_ROWS: usize = 100;
const MOST_COLUMNS: usize = 30;
const LONGEST_TEXT: usize = 5000;

impl Document {
    pub fn page(&self, say: &dyn Fn(&Text) -> String) -> String {
        let shown = &self.paragraphs[..self.paragraphs.len().min(MOST_PARAGRAPHS)];
        let is_row = |it: &Paragraph| it.text.contains('\t');
        let sheets: Vec<_> = self.sheets.iter().filter(|it| !it.is_hidden).collect();
        let page = html! {
            p.soft.small { (say(&text!("document-words-only"))) }
            @if self.has_unread_text { p.notice { (say(&text!("document-partly-read"))) } }
            @for group in shown.chunk_by(|one, next| is_row(one) && is_row(next)) {
                @if let [Paragraph { text, .. }] = group {
                    p { @for line in cut(text).lines() { (line) br; } }
                } @else {
                    table { @for row in group { tr { @for cell in cut(&row.text).split('\t') { td { (cell) } } } } }
                }
            }
            @for sheet in sheets.iter().take(MOST_SHEETS) { (grid(sheet, say)) }
            @if shown.len() < self.paragraphs.len() || sheets.len() > MOST_SHEETS {
                p.soft { (say(&text!("document-only-its-start"))) }
            }
        };
        page.into_string()
    }
}

fn grid(sheet: &Sheet, say: &dyn Fn(&Text) -> String) -> Markup {
    let rows = sheet.rows.iter().filter(|it| sheet.hidden_rows.binary_search(&it.number).is_err());
    let rows: Vec<_> = rows.take(MOST_ROWS).collect();
    let mut columns: BTreeSet<_> =
        rows.iter().flat_map(|row| &row.cells).map(|it| it.column).collect();
    columns.retain(|it| !sheet.hidden_columns.contains(it));
    let is_cut =
        columns.len() > MOST_COLUMNS || rows.len() == MOST_ROWS && sheet.rows.len() > MOST_ROWS;
    let columns: Vec<_> = columns.into_iter().take(MOST_COLUMNS).collect();
    html! {
        h3 { (sheet.name) }
        table {
            tr { th {} @for column in &columns { th { (column_letters(*column)) } } }
            @for row in rows { tr {
                th { (row.number) }
                @for column in &columns { td { (cut(&row.cell(*column).map(shown).unwrap_or_default())) } }
            } }
        }
        @if is_cut { p.soft { (say(&text!("document-only-its-start"))) } }
    }
}

fn shown(cell: &Cell) -> String {
    match (&cell.value, &cell.formula) {
        (Value::Pending, Some(formula)) => format!("={formula}"),
        (value, _) => value.to_string(),
    }
}

fn cut(text: &str) -> String {
    match text.char_indices().nth(LONGEST_TEXT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
