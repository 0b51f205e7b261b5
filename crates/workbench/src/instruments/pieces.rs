//! Takes back one passage of a text file, or one row of a CSV, and leaves the rest of the change.

use std::fs;
use std::path::PathBuf;

use reins_documents::text::{self, Decoded};
use reins_model::{Change, Code, DiffView, Problem, Result, Span, text};
use reins_records::FolderRow;

use super::files::{inside, overwrite};
use super::{Instruments, encoder};
use crate::diff::pieces::{Splice, of_passages, of_rows};

struct Pieces {
    file: PathBuf,
    present: Decoded,
    splices: Vec<Option<Splice>>,
}

impl Instruments<'_> {
    /// Whether each can be taken back now.
    pub(crate) fn pieces(
        &self,
        folder: &FolderRow,
        span: &Span,
        change: &Change,
        view: Option<DiffView>,
    ) -> Result<Vec<bool>> {
        let pieces = self.find_pieces(folder, span, change, view)?;
        Ok(pieces.iter().flat_map(|it| &it.splices).map(Option::is_some).collect())
    }

    /// The caller has made sure that no agent is at work in the folder.
    pub(crate) fn take_piece_back(
        &self,
        folder: &FolderRow,
        span: &Span,
        change: &Change,
        view: Option<DiffView>,
        piece: usize,
    ) -> Result<()> {
        let found = self.find_pieces(folder, span, change, view)?;
        let found = found.and_then(|mut it| Some((it.splices.get_mut(piece)?.take()?, it)));
        let ((bytes, earlier), Pieces { file, present, .. }) = found.ok_or_else(|| {
            Problem::new(
                Code::Busy,
                text!("piece-changed-since"),
                text!("piece-changed-since-way-out"),
            )
        })?;
        let mut text = present.with_plain_line_ends();
        text.replace_range(bytes, &earlier);
        let (bytes, path) = (encoder::resaved(&present, &text)?, &change.path);
        let title = match view {
            Some(DiffView::Table) => text!("entry-took-row-back", path),
            _ => text!("entry-took-passage-back", path),
        };
        let entries = self.folders.entries(folder)?;
        let run =
            entries.0.iter().find(|it| it.run().is_some() && it.span().as_ref() == Some(span));
        self.folders.record_edit_to_run(folder, title, run.map(|it| it.id), || {
            overwrite(&file, path, bytes)
        })
    }

    /// None unless the file was text before, afterwards and now.
    fn find_pieces(
        &self,
        folder: &FolderRow,
        span: &Span,
        change: &Change,
        view: Option<DiffView>,
    ) -> Result<Option<Pieces>> {
        let find = match view {
            Some(DiffView::Table) => of_rows,
            Some(DiffView::Words | DiffView::SideBySide) => of_passages,
            _ => return Ok(None),
        };
        let (store, largest) = (self.folders.store(&folder.path)?, crate::diff::largest(""));
        let before = store.file(&span.before, change.earlier_path(), largest)?;
        let after = store.file(&span.after, &change.path, largest)?;
        drop(store);
        let pieces = || {
            let [before, after] = [before, after].map(|it| text::decode(&it?.bytes?));
            let file = inside(&folder.path, &change.path).ok()?;
            let bytes = fs::read(
                Some(&file).filter(|it| it.metadata().is_ok_and(|it| it.len() <= largest))?,
            )
            .ok()?;
            // Bytes that are no letters would not survive the way back.
            let present = text::decode(&bytes)
                .filter(|it| encoder::encoded_like(it, &it.content).is_ok_and(|it| it == bytes))?;
            let texts = [&before?, &after?, &present].map(Decoded::with_plain_line_ends);
            Some(Pieces { splices: find(texts.each_ref().map(String::as_str)), file, present })
        };
        Ok(pieces())
    }
}
