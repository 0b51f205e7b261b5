//! CSV that Excel reads as it is meant.

use std::ops::Range;

/// Without the BOM, Excel would not read Korean.
pub fn writer() -> csv::Writer<Vec<u8>> {
    csv::WriterBuilder::new().has_headers(false).from_writer(Vec::from("\u{feff}"))
}

/// Keeps a spreadsheet from taking a text for a formula.
pub fn as_text(text: &str) -> String {
    let is_risky =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    format!("{}{text}", if is_risky { "'" } else { "" })
}

/// Of a CSV or TSV file. Short rows are filled out, so that all are equally wide.
pub fn rows(text: &str) -> Vec<Vec<String>> {
    Records::of(text).rows
}

pub struct Records {
    pub rows: Vec<Vec<String>>,
    /// Where each row is in the text, with its line end.
    pub spans: Vec<Range<usize>>,
    pub delimiter: u8,
}

impl Records {
    pub fn of(text: &str) -> Self {
        // A title may stand above the headings.
        let first_line = text.lines().find(|it| it.contains(['\t', ';', ',']));
        let first_line = first_line.unwrap_or_default().as_bytes();
        let count = |delimiter: &u8| first_line.iter().filter(|byte| *byte == delimiter).count();
        let delimiter = [b'\t', b';', b','].into_iter().max_by_key(count).unwrap_or(b',');
        let mut builder = csv::ReaderBuilder::new();
        let mut reader = builder
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        let (mut rows, mut spans, mut record) = (Vec::new(), Vec::new(), csv::StringRecord::new());
        let mut start = 0;
        while reader.read_record(&mut record).unwrap_or(false) {
            let end = reader.position().byte() as usize;
            // Blank lines are no part of the row below them.
            spans.push(end - text[start..end].trim_start_matches(['\r', '\n']).len()..end);
            rows.push(record.iter().map(String::from).collect());
            start = end;
        }
        Self { rows: evenly_wide(rows, text, delimiter), spans, delimiter }
    }

    /// As one more row of this text.
    pub fn spell(&self, cells: &[String]) -> String {
        let mut writer =
            csv::WriterBuilder::new().delimiter(self.delimiter).from_writer(Vec::new());
        writer.write_record(cells).expect("memory takes any row");
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }
}

fn evenly_wide(mut rows: Vec<Vec<String>>, text: &str, delimiter: u8) -> Vec<Vec<String>> {
    // One ragged row must not widen all the others without bound.
    let width = rows
        .iter()
        .map(Vec::len)
        .max()
        .unwrap_or(0)
        .min((text.len() / rows.len().max(1)).max(20) * 2);
    for row in &mut rows {
        if row.len() > width {
            let rest = row.split_off(width - 1).join(&char::from(delimiter).to_string());
            row.push(rest);
        }
        row.resize(width, String::new());
    }
    rows
}
