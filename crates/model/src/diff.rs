//! One file before and after, prepared for someone who does not read patches.

use serde::{Deserialize, Serialize};

use crate::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DiffView {
    Words,
    Characters,
    SideBySide,
    Rendered,
    Table,
}

impl DiffView {
    pub fn label(self) -> Text {
        match self {
            Self::Words => text!("diff-view-words"),
            Self::Characters => text!("diff-view-characters"),
            Self::SideBySide => text!("diff-view-side-by-side"),
            Self::Rendered => text!("diff-view-rendered"),
            Self::Table => text!("diff-view-table"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diff {
    /// The views that suit this file.
    pub views: Vec<DiffView>,
    pub view: Option<DiffView>,
    /// What is easily missed and hard to mend, such as a formula that became its value.
    pub warnings: Vec<Text>,
    /// Plain sentences on what the body cannot show, such as a change of line endings.
    pub notes: Vec<Text>,
    pub body: DiffBody,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DiffBody {
    /// The notes say all there is to say.
    #[default]
    Nothing,
    Text(Vec<Passage>),
    /// HTML that is safe to show.
    Pages(Sides<String>),
    /// `data:` addresses.
    Images(Sides<String>),
    Table(TableDiff),
    /// Each sheet that differs, and then paragraphs.
    Document(Vec<(String, TableDiff)>, Vec<Passage>),
}

/// One changed passage or row.
#[derive(Clone, Debug, PartialEq)]
pub struct Alteration {
    pub place: Option<Text>,
    /// A passage is one cell.
    pub cells: Vec<Vec<Piece>>,
    /// For each cell, where the row is there on both sides.
    headings: Vec<String>,
}

impl Alteration {
    fn of_row(place: Text, row: &TableRow, table: &TableDiff) -> Self {
        let header = table.header.iter().filter(|_| row.fate == Fate::Kept);
        let headings = header.map(|it| it.last().map(|it| it.text.clone()).unwrap_or_default());
        Self { place: Some(place), cells: row.cells.clone(), headings: headings.collect() }
    }

    /// With tabs between the cells. One that changed follows its heading, and of the rest only the first are kept.
    pub fn in_one_line(&self) -> Vec<Piece> {
        let kept = |text| Piece { fate: Fate::Kept, text };
        let shown = self.cells.iter().enumerate().filter_map(|(at, cell)| {
            let is_changed = cell.iter().any(|it| it.fate != Fate::Kept);
            let heading =
                self.headings.get(at).filter(|_| is_changed).map(|it| kept(format!("{it}: ")));
            (is_changed || at < 2 && !cell.is_empty())
                .then(|| heading.into_iter().chain(cell.clone()).collect())
        });
        shown.collect::<Vec<Vec<_>>>().join(&kept("\t".into()))
    }
    /// The same, with long stretches that did not change cut down to the ends that touch a change.
    pub fn in_brief(&self) -> Vec<Piece> {
        const SURROUNDINGS: usize = 30;
        let mut pieces = self.in_one_line();
        let last = pieces.len().saturating_sub(1);
        for (at, piece) in pieces.iter_mut().enumerate().filter(|it| it.1.fate == Fate::Kept) {
            let letters: Vec<_> = piece.text.chars().collect();
            let [start, end] =
                [at > 0 || last == 0, at < last].map(|keeps| usize::from(keeps) * SURROUNDINGS);
            if letters.len() > start + end + 1 {
                piece.text = letters[..start]
                    .iter()
                    .chain(&['…'])
                    .chain(&letters[letters.len() - end..])
                    .collect();
            }
        }
        pieces
    }

    pub fn has(&self, fate: Fate) -> bool {
        self.cells.iter().flatten().any(|piece| piece.fate == fate)
    }
}

impl DiffBody {
    /// The few that a card has room for, removals first, and the number of the others.
    pub fn first_alterations(&self) -> (Vec<Alteration>, usize) {
        let mut alterations = self.alterations();
        alterations.sort_by_key(|it| !it.has(Fate::Removed));
        let most = if matches!(self, Self::Document(..)) { 5 } else { 1 };
        let more = alterations.len().saturating_sub(most);
        alterations.truncate(most);
        (alterations, more)
    }
    /// All that changed, without what surrounds it.
    pub fn alterations(&self) -> Vec<Alteration> {
        let of_passages = |passages: &[Passage]| {
            let mut place = None;
            let alteration = |passage: &Passage| {
                match passage {
                    Passage::Place(words) => place = Some(words.clone()),
                    Passage::Changed(pieces) => {
                        return Some(Alteration {
                            place: place.take(),
                            headings: Vec::new(),
                            cells: vec![pieces.clone()],
                        });
                    }
                    Passage::Context(_) | Passage::Gap(_) => {}
                }
                None
            };
            passages.iter().filter_map(alteration).collect::<Vec<_>>()
        };
        match self {
            Self::Nothing | Self::Pages(_) | Self::Images(_) => Vec::new(),
            Self::Text(passages) => of_passages(passages),
            Self::Table(table) => {
                let header =
                    Alteration { place: None, cells: table.header.clone(), headings: Vec::new() };
                let is_changed = header.has(Fate::Removed) || header.has(Fate::Added);
                let rows = table.rows.iter().map(|row| {
                    Alteration::of_row(
                        text!("diff-at-row", number = row.number.to_string()),
                        row,
                        table,
                    )
                });
                is_changed.then_some(header).into_iter().chain(rows).collect()
            }
            Self::Document(sheets, passages) => {
                let rows = sheets.iter().flat_map(|(sheet, table)| {
                    table.rows.iter().map(move |row| {
                        let place =
                            text!("diff-at-sheet-row", sheet, number = row.number.to_string());
                        Alteration::of_row(place, row, table)
                    })
                });
                rows.chain(of_passages(passages)).collect()
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sides<T> {
    pub before: Option<T>,
    pub after: Option<T>,
}

impl<T> Sides<T> {
    pub fn map<'a, U>(&'a self, convert: impl Fn(&'a T) -> U) -> Sides<U> {
        Sides {
            before: self.before.as_ref().map(&convert),
            after: self.after.as_ref().map(convert),
        }
    }

    /// Converts the sides that exist, unless one of them cannot be converted.
    pub fn try_map<'a, U>(&'a self, convert: impl Fn(&'a T) -> Option<U>) -> Option<Sides<U>> {
        let side =
            |side: &'a Option<T>| side.as_ref().map_or(Some(None), |it| convert(it).map(Some));
        Some(Sides { before: side(&self.before)?, after: side(&self.after)? })
    }

    pub fn both(&self) -> Option<(&T, &T)> {
        self.before.as_ref().zip(self.after.as_ref())
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.before.iter().chain(&self.after)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Passage {
    Context(String),
    Changed(Vec<Piece>),
    /// This many unchanged lines, or paragraphs, are not shown.
    Gap(usize),
    /// Where in a document the next passage is.
    Place(Text),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub fate: Fate,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Kept,
    Removed,
    Added,
}

/// The rows that differ. A cell is the pieces that it is made of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableDiff {
    pub header: Vec<Vec<Piece>>,
    pub rows: Vec<TableRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableRow {
    /// As a spreadsheet counts: the header is row 1.
    pub number: usize,
    pub fate: Fate,
    pub cells: Vec<Vec<Piece>>,
}
