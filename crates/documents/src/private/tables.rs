//! A file as tables with their headings, and the text around them.

use reins_model::{RelativePath, Result};
use unicode_normalization::UnicodeNormalization;

use super::signs;
use crate::{Place, Sheet, column_letters, read, spreadsheet, text};

/// Title rows may stand above the headings.
const ROWS_BEFORE_HEADINGS: usize = 10;

pub fn is_sheet(name: &str) -> bool {
    matches!(RelativePath::typed(name).ending().as_str(), "csv" | "tsv" | "xlsx" | "xlsm" | "xls")
}

#[derive(Default)]
pub(super) struct Contents {
    pub tables: Vec<Table>,
    pub prose: String,
    pub has_unread_text: bool,
}

#[derive(Default)]
pub(super) struct Table {
    pub sheet: String,
    pub is_hidden: bool,
    pub headings: Option<Vec<String>>,
    /// All equally wide.
    pub rows: Vec<Vec<String>>,
    /// As the sheet numbers them. Empty if no column is skipped.
    numbers: Vec<u32>,
}

impl Contents {
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        let mut contents = Self::default();
        if let Some(text) = text::decode(bytes).map(|it| it.with_plain_line_ends()) {
            // Many a Korean web site gives a page of HTML under the name of a workbook.
            match (is_sheet(name), text.trim_start().starts_with('<')) {
                (true, false) => {
                    contents.add(Table { rows: spreadsheet::rows(&text), ..Table::default() })
                }
                (true, true) => contents.add_lines(read("a.html", bytes)?.scan.visible.lines()),
                (false, _) => contents.add_lines(text.lines()),
            }
            return Ok(contents);
        }
        let document = read(name, bytes)?;
        contents.has_unread_text = document.may_say_more();
        document.sheets.iter().for_each(|sheet| contents.add(table_of(sheet)));
        contents.add_lines(document.paragraphs.iter().map(|it| it.text.as_str()));
        contents.add_lines(document.sheets.iter().flat_map(|it| &it.captions).map(String::as_str));
        // A workbook's hidden cells are in its tables already.
        let is_comment = |kind: &_| *kind == reins_model::HiddenKind::Comment;
        let asides = document.asides.iter().filter(|(kind, aside)| {
            is_comment(kind) || !matches!(aside.place, Place::Sheet(_) | Place::Cells(..))
        });
        contents.prose.extend(asides.map(|(_, aside)| format!("{}\n", aside.text)));
        Ok(contents)
    }

    /// Lines in a row with equally many cells are a table.
    fn add_lines<'a>(&mut self, lines: impl Iterator<Item = &'a str>) {
        let cells = |line: &str| -> Vec<String> {
            let (line, mark) = match line.trim().strip_prefix('|') {
                Some(inner) => (inner.trim_end_matches('|'), '|'),
                None => (line, '\t'),
            };
            line.split(mark).map(|it| it.trim().nfc().collect()).collect()
        };
        let rows: Vec<_> = lines.filter(|it| !it.trim().is_empty()).map(cells).collect();
        for run in rows.chunk_by(|a, b| a.len() == b.len()) {
            // A form has its labels down the side, and reads like text.
            let is_form = run.iter().skip(1).any(|row| signs::kind_headed(&row[0]).is_some());
            if run.len() > 2 && run[0].len() > 1 && !is_form {
                self.add(Table { rows: run.to_vec(), ..Table::default() });
            } else {
                self.add_prose(run);
            }
        }
    }

    fn add_prose(&mut self, rows: &[Vec<String>]) {
        self.prose.extend(rows.iter().map(|row| row.join("\t") + "\n"));
    }

    /// A row with personal data in it is never taken for the headings, which are shown.
    fn add(&mut self, mut table: Table) {
        table.rows.iter_mut().flatten().for_each(|cell| *cell = cell.nfc().collect());
        let filled = |row: &Vec<String>| row.iter().filter(|it| !it.trim().is_empty()).count();
        let first = &table.rows[..table.rows.len().min(ROWS_BEFORE_HEADINGS)];
        let widest = first.iter().map(filled).max().unwrap_or(0);
        let at = first.iter().position(|row| filled(row) * 3 >= widest * 2).filter(|at| {
            let is_value = |it: &String| {
                signs::is_name(it) || it.chars().filter(char::is_ascii_digit).count() > 8
            };
            !first[*at].iter().any(is_value) && signs::counted_in(&first[*at].join("\n")).is_empty()
        });
        if let Some(at) = at {
            let mut above: Vec<_> = table.rows.drain(..=at).collect();
            table.headings = above.pop();
            self.add_prose(&above);
        }
        self.tables.push(table);
    }
}

fn table_of(sheet: &Sheet) -> Table {
    let mut numbers: Vec<_> =
        sheet.rows.iter().flat_map(|row| &row.cells).map(|it| it.column).collect();
    numbers.sort_unstable();
    numbers.dedup();
    let cells = |row: &crate::Row| {
        numbers
            .iter()
            .map(|at| row.cell(*at).map(|it| it.value.to_string()).unwrap_or_default())
            .collect()
    };
    let rows = sheet.rows.iter().map(cells).collect();
    Table { sheet: sheet.name.clone(), is_hidden: sheet.is_hidden, headings: None, rows, numbers }
}

impl Table {
    pub fn width(&self) -> usize {
        self.headings.as_ref().or(self.rows.first()).map_or(0, Vec::len)
    }

    pub fn heading(&self, column: usize) -> &str {
        self.headings.as_ref().map_or("", |all| all[column].trim())
    }

    pub fn name_of(&self, column: usize) -> String {
        match self.heading(column) {
            "" => column_letters(self.numbers.get(column).copied().unwrap_or(column as u32 + 1)),
            heading => {
                heading.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(60).collect()
            }
        }
    }
}
