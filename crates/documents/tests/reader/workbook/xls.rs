use std::io::{Cursor, Write};

use HiddenKind::*;
use reins_documents::ObjectKind;

use super::*;

/// The styles that `stream` makes, after the plain one.
const WHITE: u16 = 1;
const WHITE_ON_BLACK: u16 = 2;
const TINY: u16 = 3;
const DATE: u16 = 4;

fn record(kind: u16, words: &[u16], more: &[u8]) -> Vec<u8> {
    let head = [kind, (words.len() * 2 + more.len()) as u16];
    head.iter()
        .chain(words)
        .flat_map(|word| word.to_le_bytes())
        .chain(more.iter().copied())
        .collect()
}

fn begin(kind: u16) -> Vec<u8> {
    record(0x809, &[0x600, kind], &[0; 12])
}

fn end() -> Vec<u8> {
    record(0x0a, &[], &[])
}

fn marker(row: u16, column: u16, style: u16) -> Vec<u8> {
    record(0x204, &[row, column, style, 6], b"\0MARKER")
}

fn stream(globals: &[u8], sheet: &[Vec<u8>]) -> Vec<u8> {
    let fonts = [(200, 0x7fff), (200, 9), (20, 8)];
    let fonts =
        fonts.map(|(size, colour)| record(0x31, &[size, 0, colour, 400, 0, 0, 0], b"\x01\0a"));
    let styles = [(0, 0, 0), (1, 0, 0), (1, 0, 1 << 10), (2, 0, 0), (0, 14, 0)];
    let styles = styles
        .map(|(font, format, fill)| record(0xe0, &[font, format, 0, 0, 0, 0, 0, 0, fill, 8], &[]));
    let head = [begin(5), fonts.concat(), styles.concat(), globals.to_vec()].concat();
    let name = |start| record(0x85, &[start, 0, 0], b"\x01\0a");
    let name = name((head.len() + name(0).len() + end().len()) as u16);
    [head, name, end(), begin(0x10), record(0x204, &[0, 0, 0, 4], b"\0SEEN"), sheet.concat(), end()]
        .concat()
}

fn xls(stream: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(stream).unwrap();
    file.into_inner().into_inner()
}

/// A shared text that changes its width in a second record, numbers, a formula and a chart.
fn varied() -> Vec<u8> {
    let texts =
        [record(0xfc, &[1, 0, 1, 0, 2], b"\0a"), record(0x3c, &[], b"\x01\x00\xac")].concat();
    let sheet = [
        record(0xfd, &[1, 0, 0, 0, 0], &[]),
        record(0xbd, &[2, 0, 0, 150 << 2 | 3, 0, DATE, 2, 2, 1], &[]),
        record(0x06, &[3, 0, 0, 0, 0, 0, 0x4000, 0, 0, 0, 7], b"\x1e\x01\0\x1e\x01\0\x03"),
        begin(0x20),
        marker(0, 0, 0),
        end(),
    ];
    stream(&texts, &sheet)
}

#[test]
fn what_a_sheet_does_not_show_is_found() {
    let note = vec![
        record(0x5d, &[0x15, 18, 0x19, 7], &[0; 18]),
        record(0x1b6, &[0, 0, 0, 0, 0, 6, 0, 0, 0], &[]),
        record(0x3c, &[], b"\0MARKER"),
        record(0x1c, &[0, 0, 0, 7], &[]),
    ];
    for (kind, sheet) in [
        (BackgroundColour, vec![marker(1, 0, WHITE)]),
        (Tiny, vec![marker(1, 0, TINY)]),
        (HiddenCells, vec![record(0x208, &[1, 0, 1, 255, 0, 0, 0x20, 0], &[]), marker(1, 0, 0)]),
        (HiddenCells, vec![record(0x7d, &[1, 1, 2000, 0, 1, 0], &[]), marker(0, 1, 0)]),
        (HeaderFooter, vec![record(0x14, &[8], b"\0&CMARKER")]),
        (Comment, note),
    ] {
        assert_finds("a", xls(&stream(&[], &sheet)), kind, &format!("{kind:?}"));
    }
    let ordinary = xls(&stream(&[], &[marker(1, 0, WHITE_ON_BLACK)]));
    assert_clean("a", &ordinary, "white on black");
    assert_admits("a", ordinary, "XLS");
}

#[test]
fn cells_have_their_types_and_a_chart_is_not_among_them() {
    let document = read("a", &xls(&varied())).unwrap();
    let (text, date) = (|text: &str| Value::Text(text.into()), Value::Date("1989-09-17".into()));
    assert_eq!(
        values(&document),
        [text("SEEN"), text("a가"), Value::Number(1.5), date, Value::Number(2.0)]
    );
    assert_eq!(formulas(&document), ["1+1"]);
    assert!(matches!(document.objects[..], [object] if object.kind == ObjectKind::Chart));
}

#[test]
fn a_far_off_cell_takes_no_room() {
    let bytes = xls(&stream(&[], &[marker(65_535, 255, 0)]));
    assert_eq!(read("a", &bytes).unwrap().sheets[0].rows[1].number, 65_536);
    assert_admits("a", bytes, "formulas or properties");
}

#[test]
fn a_web_table_under_a_workbooks_name_gives_its_cells() {
    let table = "<table><tr><td>1</td><td>2</td></tr></table>";
    for table in [table.to_owned(), table.to_uppercase()] {
        assert_eq!(read("a.xls", table.as_bytes()).unwrap().scan.visible.trim(), "1\t2");
    }
}

#[test]
fn what_cannot_be_read_is_refused() {
    assert_refused("a", xls(&stream(&record(0x2f, &[0], &[]), &[])), "password");
    assert_refused("a", xls(&record(0x809, &[0x500, 5], &[])), "Excel 95");
    assert_refused("a", xls(varied().strip_suffix(&end()[..]).unwrap()), "damaged");
}

#[test]
fn damage_causes_no_panic() {
    for stream in spoiled(&varied()) {
        _ = read("a", &xls(&stream));
    }
}
