//! The words of any file, for those who only look for words in it.

use reins_model::{FileWords, RelativePath, Result};

use crate::{read, spreadsheet, text};

/// A text file as it is written. A web page or a document gives what a reader sees.
pub fn words(name: &str, bytes: &[u8]) -> Result<FileWords> {
    let is_page = matches!(RelativePath::typed(name).ending().as_str(), "html" | "htm" | "xhtml");
    if let Some(text) = text::decode(bytes).filter(|_| !is_page) {
        return Ok(FileWords::written(text.with_plain_line_ends()));
    }
    let document = read(name, bytes)?;
    let is_whole = !document.may_say_more();
    Ok(FileWords { text: document.scan.visible, is_as_written: false, is_whole })
}

/// The same, but a CSV file gives its cells, without its own quotation marks.
pub fn words_as_seen(name: &str, bytes: &[u8]) -> Result<FileWords> {
    let words = words(name, bytes)?;
    if !matches!(RelativePath::typed(name).ending().as_str(), "csv" | "tsv") {
        return Ok(words);
    }
    let rows: Vec<_> = spreadsheet::rows(&words.text).iter().map(|row| row.join("\t")).collect();
    Ok(FileWords { text: rows.join("\n\n"), is_as_written: false, ..words })
}
