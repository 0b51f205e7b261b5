//! What the one reader makes of a file, whatever its format.

use reins_model::{HiddenKind, Scan, Text, text};

#[derive(Debug)]
pub struct Document {
    /// What a reader sees, in the order of reading. A workbook has its cells in `sheets` instead.
    pub paragraphs: Vec<Paragraph>,
    /// What the scan lists, such as comments, headers and hidden text, however many there are.
    pub asides: Vec<(HiddenKind, Paragraph)>,
    pub sheets: Vec<Sheet>,
    pub objects: Vec<Object>,
    pub scan: Scan,
    /// Some of what a reader sees could not be read as text, so that a word which is not found may be there.
    pub has_unread_text: bool,
}

impl Document {
    /// Whether a word that is not found may still be there, unread or as a picture.
    pub(crate) fn may_say_more(&self) -> bool {
        let is_only_pictures = !self.objects.is_empty() && self.scan.visible.trim().is_empty();
        self.has_unread_text || is_only_pictures
    }
}

/// A row of a table is one paragraph, with a tab between its cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Paragraph {
    pub place: Place,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Place {
    Line(usize),
    Page(u32),
    Paragraph(usize),
    Slide(u32),
    Sheet(String),
    /// A sheet, and an address such as `B7`, `7:7` or `B:B`.
    Cells(String, String),
    Properties,
    Footnotes,
    Endnotes,
    Comments,
    Header,
    Footer,
}

impl Place {
    pub fn in_words(&self) -> Text {
        match self {
            Self::Line(line) => text!("found-in-line", line = line.to_string()),
            Self::Page(page) => text!("found-on-page", page = page.to_string()),
            Self::Paragraph(number) => text!("found-in-paragraph", number = number.to_string()),
            Self::Slide(number) => text!("found-on-slide", number = number.to_string()),
            Self::Sheet(sheet) => text!("found-in-sheet", sheet),
            Self::Cells(sheet, address) => text!("found-in-cells", sheet, address),
            Self::Properties => text!("found-in-properties"),
            Self::Footnotes => text!("found-in-footnotes"),
            Self::Endnotes => text!("found-in-endnotes"),
            Self::Comments => text!("found-in-comments"),
            Self::Header => text!("found-in-header"),
            Self::Footer => text!("found-in-footer"),
        }
    }
}

/// Something in a document that is not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Object {
    pub kind: ObjectKind,
    /// Of what it shows, and not of where or how it is stored.
    pub digest: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ObjectKind {
    Picture,
    Chart,
    PivotTable,
    Macros,
    /// Another program's file, a diagram or the like.
    Embedded,
}

impl ObjectKind {
    pub const ALL: [Self; 5] =
        [Self::Picture, Self::Chart, Self::PivotTable, Self::Macros, Self::Embedded];
}

#[derive(Debug, Default, PartialEq)]
pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    /// Those that hold something, from the top.
    pub rows: Vec<Row>,
    /// Numbered as rows and cells are, and in order.
    pub hidden_rows: Vec<u32>,
    pub hidden_columns: Vec<u32>,
    /// The words in its text boxes and shapes.
    pub captions: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub struct Row {
    /// From 1.
    pub number: u32,
    /// Those that hold something, from the left.
    pub cells: Vec<Cell>,
}

impl Row {
    pub fn cell(&self, column: u32) -> Option<&Cell> {
        self.cells.binary_search_by_key(&column, |it| it.column).ok().map(|at| &self.cells[at])
    }
}

#[derive(Debug, PartialEq)]
pub struct Cell {
    /// From 1.
    pub column: u32,
    pub value: Value,
    /// As it would be typed in this cell, without its `=`.
    pub formula: Option<Box<str>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A formula that has not been worked out, as a script leaves it.
    Pending,
    Number(f64),
    /// A whole number that its format fills out with zeros in front, to so many digits.
    Padded(u64, u8),
    Text(std::sync::Arc<str>),
    /// Such as `2026-03-01`, `2026-03-01 09:30:00` or `09:30:00`.
    Date(Box<str>),
    Truth(bool),
    /// Such as `#DIV/0!`.
    Error(Box<str>),
}

/// A number has the 15 digits that a spreadsheet keeps.
impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Pending => Ok(()),
            Self::Number(number) if number.fract() == 0.0 => number.fmt(f),
            Self::Number(number) => format!("{number:.14e}").parse().unwrap_or(*number).fmt(f),
            Self::Padded(number, digits) => write!(f, "{number:0>0$}", usize::from(*digits)),
            Self::Text(text) => f.write_str(text),
            Self::Date(text) | Self::Error(text) => f.write_str(text),
            Self::Truth(truth) => f.write_str(if *truth { "TRUE" } else { "FALSE" }),
        }
    }
}

/// `A` for 1, and `AA` for 27.
pub fn column_letters(column: u32) -> String {
    match column.checked_sub(1) {
        None => String::new(),
        Some(before) => {
            format!("{}{}", column_letters(before / 26), char::from(b'A' + (before % 26) as u8))
        }
    }
}
