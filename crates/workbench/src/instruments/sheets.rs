//! The checking desk: making a sheet of things to mark, and adding up its marks.

use reins_documents::{words, words_as_seen};
use reins_judge::stats;
use reins_model::lab::{Rate, Tally};
use reins_model::{
    ChangeKind, CheckingView, Code, FileWords, Grade, MarkSheet, MarkSheetView, Problem,
    RelativePath, Result, SheetId, SheetPlan, Text, TextRef, text,
};
use reins_records::{FolderRow, Records};

use super::{Instruments, bad_input, documents, files, items};

type Reading = fn(&str, &[u8]) -> Result<FileWords>;

const MOST_ITEMS: usize = 500;
const LONGEST_TEXT: usize = 2_000_000;
const RUNS_OFFERED: usize = 10;

impl Instruments<'_> {
    pub(crate) fn checking(&self, folder: &FolderRow) -> Result<CheckingView> {
        let is_document = |path: &RelativePath| {
            !path.starts_with('.')
                && (["md", "txt", "csv", "tsv", "html"].contains(&path.ending().as_str())
                    || reins_documents::is_document(path))
        };
        let files = self.files(folder).paths.into_iter().filter(is_document);
        let mut texts: Vec<_> =
            files.map(|path| (TextRef::File(path.clone()), Text::verbatim(path))).collect();
        let entries = self.folders.entries(folder)?;
        let runs = entries
            .0
            .iter()
            .rev()
            .filter_map(|it| Some((it.id, entries.run_number(it.id)?, it.run()?)));
        for (id, number, run) in runs.take(RUNS_OFFERED) {
            texts.extend(
                (!run.answer.is_empty())
                    .then(|| (TextRef::Answer(id), text!("sheet-text-answer", number))),
            );
            let edited = run
                .changed
                .changes
                .iter()
                .filter(|it| it.kind == ChangeKind::Edited && is_document(&it.path));
            texts.extend(edited.map(|it| {
                (
                    TextRef::BeforeRun(id, it.path.clone()),
                    text!("sheet-text-before-run", path = it.path, number),
                )
            }));
        }
        Ok(CheckingView { sheets: self.host.records()?.sheets(folder.id)?, texts })
    }

    fn text_of(&self, folder: &FolderRow, which: &TextRef, words: Reading) -> Result<FileWords> {
        let gone = || {
            Problem::new(Code::NotFound, text!("sheet-text-gone"), text!("sheet-choose-another"))
        };
        let text = match which {
            TextRef::File(path) => {
                let bytes = documents::read(&files::inside(&folder.path, path)?)?;
                documents::naming(path, words(path, &bytes))?
            }
            TextRef::Answer(id) => {
                let entries = self.folders.entries(folder)?;
                let run = entries.get(*id).and_then(|it| it.run()).ok_or_else(gone)?;
                FileWords::written(run.answer.clone())
            }
            TextRef::BeforeRun(id, path) => {
                let before =
                    self.folders.entries(folder)?.get(*id).ok_or_else(gone)?.before.clone();
                let file = self.folders.store(&folder.path)?.file(
                    &before,
                    path,
                    reins_documents::LARGEST_DOCUMENT,
                )?;
                documents::naming(
                    path,
                    words(path, &file.and_then(|it| it.bytes).ok_or_else(gone)?),
                )?
            }
        };
        if text.text.len() > LONGEST_TEXT {
            return Err(bad_input(
                text!("sheet-text-too-long"),
                text!("sheet-text-too-long-way-out"),
            ));
        }
        Ok(text)
    }

    pub(crate) fn start_sheet(&self, folder: &FolderRow, plan: &SheetPlan) -> Result<SheetId> {
        self.host.records()?.add_sheet(folder.id, &self.blank_sheet(folder, plan)?)
    }

    /// Starts it, unless a sheet has the same items.
    pub(crate) fn open_sheet(&self, folder: &FolderRow, plan: &SheetPlan) -> Result<SheetId> {
        let (records, blank) = (self.host.records()?, self.blank_sheet(folder, plan)?);
        let pieces =
            |sheet: &MarkSheet| sheet.items.iter().map(|it| it.pieces.clone()).collect::<Vec<_>>();
        let sheets = records.sheets(folder.id)?.into_iter().rev();
        let views = sheets.filter_map(|(id, _)| Some((id, sheet_view(records, id).ok()?)));
        let alike = views.filter(|(_, it)| pieces(&it.sheet) == pieces(&blank));
        match alike.max_by_key(|(_, it)| it.marked()) {
            Some((id, _)) => Ok(id),
            None => records.add_sheet(folder.id, &blank),
        }
    }

    fn blank_sheet(&self, folder: &FolderRow, plan: &SheetPlan) -> Result<MarkSheet> {
        let read = |which: &Option<TextRef>, words| {
            which.as_ref().map(|it| self.text_of(folder, it, words)).transpose()
        };
        let (before, text) = (read(&plan.before, words)?, self.text_of(folder, &plan.text, words)?);
        let source = read(&plan.source, words_as_seen)?;
        let names = self.checking(folder)?.texts;
        let name = |which: &TextRef| {
            let named = names.iter().find(|it| it.0 == *which);
            named.map_or_else(|| text!("sheet-text-unnamed"), |it| it.1.clone())
        };
        let is_csv = matches!(&plan.text, TextRef::File(path) | TextRef::BeforeRun(_, path)
            if ["csv", "tsv"].contains(&path.ending().as_str()));
        let (title, pieces, none) = match plan.before.as_ref().zip(before.as_ref()) {
            Some((which, before)) => (
                text!("sheet-of-changes", before = name(which), text = name(&plan.text)),
                items::changes(&before.text, &text.text, is_csv),
                text!("sheet-no-changes"),
            ),
            None => (
                text!("sheet-of-rows", text = name(&plan.text)),
                if text.is_as_written {
                    items::rows(&text.text, is_csv)
                } else {
                    items::rows_of_document(&text.text)
                },
                text!("sheet-no-rows"),
            ),
        };
        match pieces.len() {
            0 => return Err(bad_input(none, text!("sheet-choose-another"))),
            1..=MOST_ITEMS => {}
            count => {
                return Err(bad_input(
                    text!("sheet-too-many-items", count),
                    text!("sheet-too-many-items-way-out", most = MOST_ITEMS),
                ));
            }
        }
        let quotes = before
            .zip(source.as_ref())
            .map(|(before, source)| reins_judge::check_quotes(&before, &text, source));
        let source = source.map(|it| items::paragraphs(&it.text)).unwrap_or_default();
        Ok(MarkSheet {
            title,
            scale: plan.scale,
            items: items::beside(&source, pieces),
            source,
            quotes,
        })
    }
}

pub(crate) fn sheet_view(records: &Records, id: SheetId) -> Result<MarkSheetView> {
    let sheet = records.sheet(id)?;
    let grades = || sheet.items.iter().filter_map(|item| item.grade);
    let counts = sheet
        .scale
        .grades()
        .into_iter()
        .map(|(grade, label)| (label, grades().filter(|it| *it == grade).count()));
    let rates = [&[Grade::Right][..], &[Grade::Right, Grade::Partly]].map(|good| {
        let tally: Tally =
            grades().filter(|it| *it != Grade::CannotVerify).map(|it| good.contains(&it)).collect();
        Rate { tally, interval: stats::wilson(tally) }
    });
    Ok(MarkSheetView {
        counts: counts.collect(),
        precision: (rates[0].tally.of > 0).then_some(rates),
        sheet,
    })
}
