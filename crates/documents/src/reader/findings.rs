//! Gathers what the reader of any format finds.

use std::hash::{DefaultHasher, Hash, Hasher};

use reins_model::{Hidden, HiddenKind, Scan};

use super::characters;
use super::limits::MOST_FINDINGS;
use super::unchecked::Unchecked;

pub use crate::Place;
use crate::{Document, Object, ObjectKind, Paragraph, Sheet};

impl Place {
    fn after(self, text: &str) -> Self {
        match self {
            Self::Line(line) => Self::Line(line + text.matches('\n').count()),
            other => other,
        }
    }
}

/// A reader calls `show` or `hide` for each piece of text, and `separate` between them: with a
/// space, a tab between cells, a line break, or two line breaks between paragraphs and rows.
#[derive(Default)]
pub struct Findings {
    scan: Scan,
    unchecked: Vec<Unchecked>,
    asides: Vec<(HiddenKind, Paragraph)>,
    sheets: Vec<Sheet>,
    objects: Vec<Object>,
    /// Where in the document each stretch of the visible text comes from.
    origins: Vec<(usize, Place)>,
    /// Hidden text that the next piece may continue.
    passage: Option<(HiddenKind, String, Place)>,
}

impl Findings {
    pub fn show(&mut self, text: &str, place: Place) {
        if text.trim().is_empty() {
            self.pad_passage(text);
        } else {
            self.end_passage();
        }
        if self
            .origins
            .last()
            .is_none_or(|(_, latest)| *latest != place || matches!(place, Place::Line(_)))
        {
            self.origins.push((self.scan.visible.len(), place));
        }
        self.scan.visible.push_str(text);
    }

    /// Pieces of one kind that follow each other become one finding.
    pub fn hide(&mut self, kind: HiddenKind, text: &str, place: Place) {
        match &mut self.passage {
            Some((open, passage, _)) if *open == kind => passage.push_str(text),
            _ if text.trim().is_empty() => {}
            _ => {
                self.end_passage();
                self.passage = Some((
                    kind,
                    text.into(),
                    place.after(&text[..text.len() - text.trim_start().len()]),
                ));
            }
        }
    }

    /// Reports a whole finding.
    pub fn report(&mut self, kind: HiddenKind, text: &str, place: Place) {
        self.end_passage();
        self.hide(kind, text, place);
        self.end_passage();
    }

    pub fn end_passage(&mut self) {
        let Some((kind, text, place)) = self.passage.take() else { return };
        let mut invisible = String::new();
        let text = characters::strip(&text, |_, stretch| invisible.push_str(stretch));
        self.list(kind, &text, &place);
        self.list_invisible(&invisible, &place);
    }

    /// `content` is what it shows, so that an object which was only stored anew counts as the same.
    pub fn object(&mut self, kind: ObjectKind, content: impl Hash) {
        self.objects.push(Object { kind, digest: digest(content) });
    }

    /// Its visible cells are to be shown as well.
    pub fn sheet(&mut self, sheet: Sheet) {
        self.sheets.push(sheet);
    }

    /// Parts words, lines or paragraphs, unless they are parted already.
    pub fn separate(&mut self, gap: &str) {
        self.pad_passage(gap);
        let visible = &mut self.scan.visible;
        if gap.starts_with('\n') {
            visible.truncate(visible.trim_end_matches([' ', '\t']).len());
            while !visible.is_empty() && !visible.ends_with(gap) {
                visible.push('\n');
            }
        } else if visible.ends_with(|c: char| !c.is_whitespace()) {
            visible.push_str(gap);
        }
        while self.origins.pop_if(|(start, _)| *start >= visible.len()).is_some() {}
    }

    pub fn end_with_one_line_break(&mut self) {
        self.scan.visible.truncate(self.scan.visible.trim_end().len());
        self.separate("\n");
    }

    pub fn not_inspected(&mut self, what: Unchecked) {
        if !self.unchecked.contains(&what) {
            self.unchecked.push(what);
        }
    }

    /// Invisible characters are judged last, because their neighbours may be in another piece.
    pub fn finish(mut self) -> Document {
        self.end_passage();
        let (text, origins) =
            (std::mem::take(&mut self.scan.visible), std::mem::take(&mut self.origins));
        let (mut place_at, mut place, mut invisible) =
            (places(&text, &origins), Place::Line(1), String::new());
        self.scan.visible = characters::strip(&text, |at, stretch| {
            let earlier = std::mem::replace(&mut place, place_at(at));
            if place != earlier {
                self.list_invisible(&std::mem::take(&mut invisible), &earlier);
            }
            invisible.push_str(stretch);
        });
        self.list_invisible(&invisible, &place);
        self.scan.not_inspected = self.unchecked.iter().map(|it| it.in_words()).collect();
        Document {
            paragraphs: if self.sheets.is_empty() {
                paragraphs(&text, &origins)
            } else {
                Vec::new()
            },
            has_unread_text: self.unchecked.iter().any(|it| it.is_unread_text()),
            asides: self.asides,
            sheets: self.sheets,
            objects: self.objects,
            scan: self.scan,
        }
    }

    fn pad_passage(&mut self, gap: &str) {
        if let Some((_, passage, _)) = &mut self.passage
            && !passage.ends_with(char::is_whitespace)
        {
            passage.push_str(gap);
        }
    }

    fn list_invisible(&mut self, invisible: &str, place: &Place) {
        for (kind, text) in characters::describe(invisible) {
            self.list(kind, &text, place);
        }
    }

    fn list(&mut self, kind: HiddenKind, text: &str, place: &Place) {
        let text = text.trim();
        if text.is_empty() {
            return;
        }
        self.asides.push((kind, Paragraph { place: place.clone(), text: text.into() }));
        match self.scan.hidden.len() {
            ..MOST_FINDINGS => {
                self.scan.hidden.push(Hidden { kind, text: text.into(), place: place.in_words() })
            }
            _ => self.not_inspected(Unchecked::FurtherFindings),
        }
    }
}

pub fn digest(content: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    hasher.finish()
}

/// Gives the place of each position in the text, if it is asked from front to back.
fn places<'a>(text: &'a str, origins: &'a [(usize, Place)]) -> impl FnMut(usize) -> Place + 'a {
    let (mut origins, mut from, mut place) = (origins.iter().peekable(), 0, Place::Line(1));
    move |at| {
        while let Some(origin) = origins.next_if(|(start, _)| *start <= at) {
            (from, place) = origin.clone();
        }
        (from, place) = (at, place.clone().after(text.get(from..at).unwrap_or("")));
        place.clone()
    }
}

fn paragraphs(text: &str, origins: &[(usize, Place)]) -> Vec<Paragraph> {
    let (mut place_at, mut start) = (places(text, origins), 0);
    let paragraph = |piece: &str| {
        let place = place_at(start + piece.len() - piece.trim_start().len());
        start += piece.len();
        let text = characters::strip(piece.trim_matches('\n').trim_end(), |_, _| ());
        (!text.is_empty()).then_some(Paragraph { place, text })
    };
    text.split_inclusive("\n\n").filter_map(paragraph).collect()
}
