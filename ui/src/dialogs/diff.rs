//! Draws a diff. Removed text is struck through and added text underlined, so colour is not the only sign.

use leptos::prelude::*;
use reins_model::{Diff, DiffBody, DiffView, Fate, Passage, Piece, Sides, TableDiff, TableRow};

use crate::words::say;

/// Gives what stands beside the changed passage or row at this position.
pub type Beside<'a> = &'a dyn Fn(usize) -> AnyView;

const NOTHING: Beside = &|_| ().into_any();

pub fn body(diff: Diff) -> AnyView {
    body_with(diff, NOTHING)
}

pub fn body_with(diff: Diff, beside: Beside) -> AnyView {
    match (diff.body, diff.view) {
        (DiffBody::Nothing, _) => ().into_any(),
        (DiffBody::Text(passages), Some(DiffView::SideBySide)) => side_by_side(passages, beside),
        (DiffBody::Text(passages), Some(DiffView::Characters)) => {
            inline(passages, visible_whitespace, NOTHING)
        }
        (DiffBody::Text(passages), _) => inline(passages, str::to_owned, beside),
        (DiffBody::Pages(pages), _) => {
            sides(pages, |html| view! { <div class="prose" inner_html=html></div> }.into_any())
        }
        (DiffBody::Images(images), _) => sides(images, |address| {
            view! { <div><img src=address alt=t!("editor-picture") /></div> }.into_any()
        }),
        (DiffBody::Table(changed), _) => table(changed, beside),
        (DiffBody::Document(sheets, passages), _) => document(sheets, passages).into_any(),
    }
}

pub fn marked(pieces: Vec<Piece>) -> impl IntoView {
    let mark = |Piece { fate, text }| match fate {
        Fate::Kept => text.into_any(),
        Fate::Removed => view! { <del>{text}</del> }.into_any(),
        Fate::Added => view! { <ins>{text}</ins> }.into_any(),
    };
    pieces.into_iter().map(mark).collect_view()
}

/// A row of a document's table has tabs between its cells.
pub fn with_cells_parted(pieces: Vec<Piece>) -> impl IntoView {
    marked(
        pieces.into_iter().map(|it| Piece { text: it.text.replace('\t', " │ "), ..it }).collect(),
    )
}

fn document(sheets: Vec<(String, TableDiff)>, passages: Vec<Passage>) -> impl IntoView {
    let sheet = |(sheet, changed)| view! { <h3>{t!("comparison-sheet", sheet)}</h3>{table(changed, NOTHING)} };
    let passage = |passage| match passage {
        Passage::Gap(count) => {
            view! { <p class="gap">{t!("comparison-unchanged-paragraphs", count)}</p> }.into_any()
        }
        Passage::Changed(pieces) => {
            view! { <p class="paragraph changed">{with_cells_parted(pieces)}</p> }.into_any()
        }
        other => inline(vec![other], str::to_owned, NOTHING),
    };
    (sheets.into_iter().map(sheet).collect_view(), passages.into_iter().map(passage).collect_view())
}

fn visible_whitespace(text: &str) -> String {
    let signs = [(' ', "·\u{200b}"), ('\u{a0}', "°"), ('\t', "→\t"), ('\r', "␍"), ('\n', "↵\n")];
    signs.iter().fold(text.to_owned(), |text, (space, sign)| text.replace(*space, sign))
}

fn gap(lines: usize) -> AnyView {
    view! { <p class="gap">{t!("comparison-unchanged", lines)}</p> }.into_any()
}

fn inline(passages: Vec<Passage>, spell: fn(&str) -> String, beside: Beside) -> AnyView {
    let mut changed = 0..;
    let passage = |passage| match passage {
        Passage::Gap(lines) => gap(lines),
        Passage::Place(place) => view! { <p class="place soft small">{say(&place)}</p> }.into_any(),
        Passage::Context(text) => view! { <div class="mono">{spell(&text)}</div> }.into_any(),
        Passage::Changed(pieces) => {
            let pieces =
                pieces.iter().map(|piece| Piece { fate: piece.fate, text: spell(&piece.text) });
            view! { <div class="mono changed">{changed.next().map(beside)}{marked(pieces.collect())}</div> }.into_any()
        }
    };
    passages.into_iter().map(passage).collect_view().into_any()
}

fn side_by_side(passages: Vec<Passage>, beside: Beside) -> AnyView {
    let on_the_right = |at: usize| if at % 2 == 1 { beside(at / 2) } else { NOTHING(at) };
    let without = |passage: &Passage, other: Fate| match passage {
        Passage::Changed(pieces) => {
            Passage::Changed(pieces.iter().filter(|it| it.fate != other).cloned().collect())
        }
        same => same.clone(),
    };
    let pairs = passages.iter().flat_map(|passage| match passage {
        Passage::Gap(_) => vec![passage.clone()],
        _ => vec![without(passage, Fate::Added), without(passage, Fate::Removed)],
    });
    view! { <div class="sides"><h3>{t!("comparison-before")}</h3><h3>{t!("comparison-after")}</h3>{inline(pairs.collect(), str::to_owned, &on_the_right)}</div> }.into_any()
}

fn sides(sides: Sides<String>, show: fn(String) -> AnyView) -> AnyView {
    let side = |side: Option<String>| {
        side.map_or_else(
            || view! { <p class="empty">{t!("comparison-no-file")}</p> }.into_any(),
            show,
        )
    };
    view! { <div class="sides"><h3>{t!("comparison-before")}</h3><h3>{t!("comparison-after")}</h3>{side(sides.before)}{side(sides.after)}</div> }.into_any()
}

fn table(TableDiff { header, rows }: TableDiff, beside: Beside) -> AnyView {
    let row = |(at, TableRow { number, fate, cells })| {
        let label = match fate {
            Fate::Kept => t!("number", number),
            Fate::Removed => t!("comparison-row-removed", number),
            Fate::Added => t!("comparison-row-added", number),
        };
        let cells = cells.into_iter().map(|cell| view! { <td>{marked(cell)}</td> }).collect_view();
        view! { <tr><td class="soft nowrap">{label}{beside(at)}</td>{cells}</tr> }
    };
    let header = header.into_iter().map(|cell| view! { <th>{marked(cell)}</th> }).collect_view();
    view! {
        <table>
            <thead><tr><th>{t!("comparison-row")}</th>{header}</tr></thead>
            <tbody>{rows.into_iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
