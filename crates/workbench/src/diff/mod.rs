//! One change, prepared for someone who does not read patches.

mod document;
mod losses;
mod matching;
mod paragraphs;
mod passages;
pub(crate) mod pieces;
mod table;
mod workbook;

use base64::prelude::*;
use reins_documents::text::{self, Decoded};
use reins_documents::{LARGEST_DOCUMENT, is_document, markdown};
use reins_model::{
    Change, ChangeKind, Diff, DiffBody, DiffView, Result, Sides, Span, Text, text, wording,
};
use reins_snapshot::{Store, StoredFile};

pub(crate) use self::losses::look_into;
pub(crate) use self::passages::{PATIENCE, pieces};

/// Past these sizes a file gets a summary, or loses a view, so that the window never freezes.
const LARGEST_FILE: u64 = 5_000_000;
const LARGEST_PAGE: usize = 200_000;

pub(crate) fn diff(
    store: Store,
    span: &Span,
    change: &Change,
    view: Option<DiffView>,
) -> Result<Diff> {
    let before = store.file(&span.before, change.earlier_path(), largest(&change.path))?;
    let after = store.file(&span.after, &change.path, largest(&change.path))?;
    drop(store);
    Ok(compare(change, &Sides { before, after }, view))
}

/// The size up to which a file of this name is compared.
pub(crate) fn largest(path: &str) -> u64 {
    if is_document(path) { LARGEST_DOCUMENT } else { LARGEST_FILE }
}

pub(crate) fn of_words(texts: &Sides<String>) -> Diff {
    let mut diff = Diff { view: Some(DiffView::Words), ..Diff::default() };
    if texts.before == texts.after {
        diff.notes.push(text!("diff-same-words"));
    } else {
        diff.body = passages::compare(texts.map(String::as_str), false, &mut diff.notes);
    }
    diff
}

/// For a change that has not been made, and so is in no snapshot.
pub(crate) fn of_bytes(path: &str, bytes: &Sides<Vec<u8>>) -> Diff {
    let file = |bytes: &Vec<u8>| StoredFile {
        size: bytes.len() as u64,
        bytes: Some(bytes.clone()),
        mode: 0,
        is_link: false,
    };
    compare(
        &Change { kind: ChangeKind::Edited, path: path.into(), from: None, folder: false },
        &bytes.map(file),
        None,
    )
}

pub(crate) fn compare(change: &Change, files: &Sides<StoredFile>, view: Option<DiffView>) -> Diff {
    let mut diff = Diff::default();
    let same_bytes = change.kind == ChangeKind::Renamed
        || files.both().is_some_and(|(a, b)| a.bytes.is_some() && a.bytes == b.bytes);
    if let Some((before, after)) =
        files.both().filter(|(a, b)| a.mode != b.mode && a.is_link == b.is_link)
    {
        let [before, after] = [before, after].map(|it| format!("{:o}", it.mode));
        diff.notes.push(text!("diff-permissions-changed", before, after));
    }
    if files.iter().any(|file| file.is_link) {
        let describe = |file: &StoredFile| match file.bytes.as_deref().filter(|_| file.is_link) {
            Some(target) => text!("diff-a-link", target = String::from_utf8_lossy(target)),
            None => text!("diff-a-file", size = wording::size(file.size)),
        };
        diff.notes.push(before_and_after(files.map(describe)));
    } else if change.folder {
        diff.notes.push(text!("diff-empty-folder"));
    } else if same_bytes {
        diff.notes.push(text!("diff-same-contents"));
    } else if files.iter().all(|file| file.size == 0) {
        diff.notes.push(text!("diff-empty-file"));
    } else if let Some(images) = files.try_map(|file| image_address(file.bytes.as_ref()?)) {
        diff.body = DiffBody::Images(images);
    } else if let Some(texts) = files.try_map(|file| as_text(file.bytes.as_ref()?)) {
        compare_texts(&change.path, &texts, view, &mut diff);
    } else {
        match files.try_map(|file| file.bytes.as_deref()) {
            Some(bytes) if is_document(&change.path) => {
                compare_documents(&change.path, &bytes, &mut diff)
            }
            Some(_) => diff.notes.push(text!("file-neither-text-nor-picture")),
            None => diff
                .notes
                .push(text!("diff-too-large", size = wording::size(largest(&change.path)))),
        }
        if diff.body == DiffBody::Nothing {
            diff.notes.push(before_and_after(files.map(|file| wording::size(file.size))));
        }
    }
    diff
}

fn as_text(bytes: &[u8]) -> Option<Decoded> {
    (bytes.len() as u64 <= LARGEST_FILE).then(|| text::decode(bytes))?
}

fn compare_documents(path: &str, bytes: &Sides<&[u8]>, diff: &mut Diff) {
    let read = document::read_both(path, bytes);
    if let Some(documents) = read.try_map(|it| it.as_ref().ok()) {
        let has_sheets = documents.iter().any(|it| !it.sheets.is_empty());
        diff.view = Some(if has_sheets { DiffView::Table } else { DiffView::Words });
        return document::compare(&documents, diff);
    }
    let cause = |side: Option<Result<_>>| side?.err().map(|problem| problem.cause);
    let (was_readable, before, after) =
        (matches!(read.before, Some(Ok(_))), cause(read.before), cause(read.after));
    // A file that opened before the change, and no longer does, is the worst news of all.
    let list = if was_readable { &mut diff.warnings } else { &mut diff.notes };
    list.extend(before.map(|why| text!("diff-before-unread").then(why)));
    list.extend(after.map(|why| text!("diff-after-unread").then(why)));
}

fn before_and_after(sides: Sides<Text>) -> Text {
    let before = sides.before.map(|what| text!("diff-before", what));
    before.unwrap_or_default().then(sides.after.map(|what| text!("diff-after", what)))
}

pub(crate) fn image_address(bytes: &[u8]) -> Option<String> {
    let kind = match bytes {
        [0x89, b'P', b'N', b'G', ..] => "png",
        [0xff, 0xd8, 0xff, ..] => "jpeg",
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => "gif",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "webp",
        _ => return None,
    };
    Some(format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
}

fn compare_texts(path: &str, texts: &Sides<Decoded>, wanted: Option<DiffView>, diff: &mut Diff) {
    let plain = texts.map(Decoded::with_plain_line_ends);
    let same_words = plain.before == plain.after;
    if let Some((before, after)) = texts.both() {
        diff.notes.extend(invisible_changes(before, after, same_words));
    }

    let extension = path.rsplit('.').next().unwrap_or_default().to_lowercase();
    let is_table = matches!(extension.as_str(), "csv" | "tsv");
    let is_page = matches!(extension.as_str(), "md" | "markdown")
        && plain.iter().all(|it| it.len() <= LARGEST_PAGE);
    diff.views = [
        (DiffView::Table, is_table),
        (DiffView::Words, true),
        (DiffView::Characters, true),
        (DiffView::SideBySide, texts.both().is_some()),
        (DiffView::Rendered, is_page),
    ]
    .into_iter()
    .filter_map(|(view, suits)| suits.then_some(view))
    .collect();
    let view = wanted.filter(|view| diff.views.contains(view)).unwrap_or(diff.views[0]);
    diff.view = Some(view);
    diff.body = match view {
        DiffView::Characters => {
            passages::compare(texts.map(|it| it.content.as_str()), true, &mut diff.notes)
        }
        DiffView::Rendered => DiffBody::Pages(plain.map(|text| markdown::page(text))),
        _ if same_words => DiffBody::Nothing,
        DiffView::Table => table::compare(&plain, &mut diff.notes),
        DiffView::Words | DiffView::SideBySide => {
            passages::compare(plain.map(String::as_str), false, &mut diff.notes)
        }
    };
}

fn invisible_changes(before: &Decoded, after: &Decoded, same_words: bool) -> Vec<Text> {
    // Each as one change among others, and as the only one.
    let mut changes = Vec::new();
    let (from, to) = (before.encoding(), after.encoding());
    if from != to {
        changes.push((
            text!("diff-encoding-changed", from, to),
            text!("diff-only-encoding-changed", from, to),
        ));
    }
    match [before, after].map(|text| line_endings(&text.content)) {
        [Some(from), Some(to)] if from != to => changes.push((
            text!("diff-endings-changed", from, to),
            text!("diff-only-endings-changed", from, to),
        )),
        _ if same_words && before.content != after.content => changes
            .push((text!("diff-some-endings-changed"), text!("diff-only-some-endings-changed"))),
        _ => {}
    }
    let is_alone = same_words && changes.len() == 1;
    changes.into_iter().map(|(among, alone)| if is_alone { alone } else { among }).collect()
}

pub(crate) fn line_endings(text: &str) -> Option<Text> {
    let pairs = text.matches("\r\n").count();
    match (pairs, text.matches('\n').count() - pairs, text.matches('\r').count() - pairs) {
        (0, 0, 0) => None,
        (_, 0, 0) => Some(text!("line-endings-windows")),
        (0, _, 0) => Some(text!("line-endings-unix")),
        (0, 0, _) => Some(text!("line-endings-old-mac")),
        _ => Some(text!("line-endings-mixed")),
    }
}

#[cfg(test)]
mod tests;
