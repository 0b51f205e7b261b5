//! Text as passages: changed lines with their words or characters marked, and a little context.

use std::ops::Range;
use std::time::{Duration, Instant};

use reins_model::{DiffBody, Fate, Passage, Piece, Sides, Text, text};
use similar::{ChangeTag, DiffTag, TextDiff};

const CONTEXT_LINES: usize = 3;
const MOST_BYTES_SHOWN: usize = 200_000;
const MOST_PIECES_SHOWN: usize = 5_000;
/// After this the comparison gets coarser, not wrong.
pub(crate) const PATIENCE: Duration = Duration::from_secs(1);

/// Some lines of the old text, and those of the new text that stand for them.
pub(super) struct Stretch {
    pub old: Range<usize>,
    pub new: Range<usize>,
    pub is_equal: bool,
}

/// The changes, with a little context. Lines that were changed one for one are passages of their own.
pub(super) fn stretches(old: &[&str], new: &[&str], deadline: Instant) -> Vec<Stretch> {
    let lines = TextDiff::configure().deadline(deadline).diff_slices(old, new);
    let parted = |operation: similar::DiffOp| match operation.as_tag_tuple() {
        (DiffTag::Replace, old, new) if old.len() == new.len() => old
            .zip(new)
            .map(|(a, b)| Stretch { old: a..a + 1, new: b..b + 1, is_equal: false })
            .collect(),
        (tag, old, new) => vec![Stretch { old, new, is_equal: tag == DiffTag::Equal }],
    };
    lines.grouped_ops(CONTEXT_LINES).into_iter().flatten().flat_map(parted).collect()
}

pub(super) fn compare(texts: Sides<&str>, by_character: bool, notes: &mut Vec<Text>) -> DiffBody {
    let (before, after) = (texts.before.unwrap_or_default(), texts.after.unwrap_or_default());
    let deadline = Instant::now() + PATIENCE;
    let [old, new] = [before, after].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let mut shown = Shown::default();
    let mut next_line = 0;
    for Stretch { old: old_lines, new: new_lines, is_equal } in stretches(&old, &new, deadline) {
        if old_lines.start > next_line {
            shown.push(Passage::Gap(old_lines.start - next_line));
        }
        next_line = next_line.max(old_lines.end);
        let (old, new) = (old[old_lines].concat(), new[new_lines].concat());
        shown.push(match is_equal {
            true => Passage::Context(old),
            false => Passage::Changed(pieces(&old, &new, by_character, deadline)),
        });
    }
    if old.len() > next_line {
        shown.push(Passage::Gap(old.len() - next_line));
    }
    DiffBody::Text(shown.finish(notes))
}

pub(crate) fn pieces(old: &str, new: &str, by_character: bool, deadline: Instant) -> Vec<Piece> {
    let mut config = TextDiff::configure();
    config.deadline(deadline);
    let diff = if by_character { config.diff_chars(old, new) } else { config.diff_words(old, new) };
    let mut pieces: Vec<Piece> = Vec::new();
    for change in diff.iter_all_changes() {
        let fate = match change.tag() {
            ChangeTag::Equal => Fate::Kept,
            ChangeTag::Delete => Fate::Removed,
            ChangeTag::Insert => Fate::Added,
        };
        match pieces.last_mut() {
            Some(last) if last.fate == fate => last.text.push_str(change.value()),
            _ => pieces.push(Piece { fate, text: change.value().to_owned() }),
        }
    }
    if by_character { pieces } else { join_phrases(pieces) }
}

/// A rewritten phrase reads better as one removal and one addition than chopped up at each space.
fn join_phrases(pieces: Vec<Piece>) -> Vec<Piece> {
    let is_anchor = |at: usize| {
        pieces[at].fate == Fate::Kept
            && (pieces[at].text != " " || at == 0 || at + 1 == pieces.len())
    };
    let places: Vec<_> = (0..pieces.len()).collect();
    let mut joined = Vec::new();
    for run in places.chunk_by(|a, b| !is_anchor(*a) && !is_anchor(*b)) {
        if let [only] = run {
            joined.push(pieces[*only].clone());
            continue;
        }
        for (fate, other) in [(Fate::Removed, Fate::Added), (Fate::Added, Fate::Removed)] {
            let side = run.iter().map(|at| &pieces[*at]).filter(|piece| piece.fate != other);
            let text: String = side.map(|piece| piece.text.as_str()).collect();
            joined.extend((!text.is_empty()).then_some(Piece { fate, text }));
        }
    }
    joined
}

#[derive(Default)]
pub(super) struct Shown {
    passages: Vec<Passage>,
    bytes: usize,
    pieces: usize,
    is_cut: bool,
}

impl Shown {
    pub fn finish(self, notes: &mut Vec<Text>) -> Vec<Passage> {
        notes.extend(self.is_cut.then(|| text!("diff-cut-short")));
        self.passages
    }

    pub fn push(&mut self, mut passage: Passage) {
        if self.is_cut {
            return;
        }
        match &mut passage {
            Passage::Context(text) => self.fit(text),
            Passage::Changed(pieces) => {
                pieces.iter_mut().for_each(|piece| self.fit(&mut piece.text));
                pieces.retain(|piece| !piece.text.is_empty());
            }
            Passage::Gap(_) | Passage::Place(_) => {}
        }
        self.passages.push(passage);
    }

    fn fit(&mut self, text: &mut String) {
        let room = if self.is_cut || self.pieces == MOST_PIECES_SHOWN {
            0
        } else {
            MOST_BYTES_SHOWN - self.bytes
        };
        self.is_cut |= text.len() > room;
        text.truncate(text.floor_char_boundary(room));
        self.bytes += text.len();
        self.pieces += 1;
    }
}
