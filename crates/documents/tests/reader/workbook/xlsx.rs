use std::io::{Cursor, Write};

use HiddenKind::*;
use reins_documents::{ObjectKind, Place};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;

const SEEN: &str = r#"<row r="1"><c t="inlineStr"><is><t>SEEN</t></is></c></row>"#;
const MARKER: &str = r#"<c t="str" s="1"><v>MARKER</v></c>"#;
const WHITE: &str = r#"<color theme="0"/>"#;
const SHEET_LINKS: &str = "xl/worksheets/_rels/a.xml.rels";

/// A later part replaces an earlier one of its name.
fn xlsx(sheet: &str, more: &[(&str, &str)]) -> Vec<u8> {
    let links = links(&[
        ("worksheet", "worksheets/a.xml"),
        ("worksheet", "/xl/b.xml"),
        ("vbaProject", "v.bin"),
    ]);
    let has_macros = more.iter().any(|(name, _)| *name == "xl/v.bin");
    let links = if has_macros { links } else { links.replace("vbaProject", "other") };
    let sheet = format!("<worksheet>{sheet}</worksheet>");
    let usual = [
        ("xl/workbook.xml", r#"<workbook><sheet name="장부" r:id="0"/></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &links),
        ("xl/worksheets/a.xml", &sheet),
    ];
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in
        usual.iter().chain(more).copied().collect::<std::collections::BTreeMap<_, _>>()
    {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn links(links: &[(&str, &str)]) -> String {
    let link = |(id, (kind, target))| {
        format!(r#"<Relationship Id="{id}" Type="x/{kind}" Target="{target}"/>"#)
    };
    format!(
        "<Relationships>{}</Relationships>",
        links.iter().copied().enumerate().map(link).collect::<String>()
    )
}

/// Makes style 1.
fn styles(font: &str, fill: &str, format: &str) -> String {
    let format = format.replace('"', "&quot;").replace('<', "&lt;");
    format!(
        r#"<styleSheet><numFmt numFmtId="164" formatCode="{format}"/><font/><font>{font}</font><fill/><fill>{fill}</fill>
        <cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId="164" fontId="1" fillId="1"/></cellXfs></styleSheet>"#
    )
}

fn styled(sheet: &str, font: &str, fill: &str, format: &str) -> Vec<u8> {
    xlsx(sheet, &[("xl/styles.xml", &styles(font, fill, format))])
}

fn solid(colour: &str) -> String {
    format!(r#"<patternFill patternType="solid"><fgColor {colour}/></patternFill>"#)
}

fn open(bytes: Vec<u8>) -> Document {
    read("a.xlsx", &bytes).unwrap()
}

#[test]
fn a_style_hides_a_cell() {
    for (kind, font, fill, format) in [
        (BackgroundColour, WHITE, "", "General"),
        (BackgroundColour, r#"<color indexed="9"/>"#, "", "General"),
        (BackgroundColour, r#"<color rgb="00FFFFFF"/>"#, "", "General"),
        (BackgroundColour, r#"<color theme="1" tint="0.99"/>"#, "", "General"),
        (BackgroundColour, r#"<color rgb="FFFF0000"/>"#, &solid(r#"indexed="10""#), "General"),
        (BackgroundColour, "", "", "[White]@"),
        (Tiny, r#"<sz val="1"/>"#, "", "General"),
        (Hidden, "", "", ";;;"),
    ] {
        let bytes = styled(&format!("{SEEN}<row>{MARKER}</row>"), font, fill, format);
        assert_finds("a", &bytes, kind, &[font, format].concat());
        assert_eq!(values(&open(bytes)).len(), 2);
    }
}

#[test]
fn ordinary_styles_raise_no_alarm() {
    let cell = r#"<row><c t="str" s="1"><v>SEEN</v></c><c s="1"><v>0</v></c></row>"#;
    assert_clean("a", styled(cell, WHITE, &solid(r#"theme="4""#), "General"), "white on blue");
    assert_clean("a", styled(cell, WHITE, "<gradientFill/>", "General"), "white on a gradient");
    assert_clean("a", styled(cell, "", "", "0;-0;;@"), "a blank zero");
    let black_first = format!("<s><fill>{}</fill><xf/><xf/></s>", solid(r#"rgb="FF000000""#));
    assert_clean(
        "a",
        xlsx(cell, &[("xl/styles.xml", &black_first)]),
        "the fill that Excel ignores",
    );
    let ruled = styled(
        &format!(r#"{cell}<conditionalFormatting sqref="D4 A1:B1"/>"#),
        WHITE,
        "",
        "General",
    );
    assert_clean("a", &ruled, "a conditional format");
    assert_admits("a", ruled, "Conditional");
    let properties = "<Properties><TitlesOfParts><vector><lpstr>장부</lpstr></vector></TitlesOfParts></Properties>";
    assert_clean("a", xlsx(SEEN, &[("docProps/app.xml", properties)]), "the names of sheets");
}

#[test]
fn what_a_sheet_does_not_show_is_found() {
    let second_column = format!("{SEEN}<row><c/>{MARKER}</row>");
    let white_run = format!("<r><t>a</t></r><r><rPr>{WHITE}</rPr><t>MARKER</t></r>");
    for (kind, sheet) in [
        (HiddenCells, format!(r#"{SEEN}<row hidden="1">{MARKER}</row><row ht="0">{MARKER}</row>"#)),
        (HiddenCells, format!(r#"<col min="2" max="99999999" hidden="true"/>{second_column}"#)),
        (HiddenCells, format!(r#"<col min="2" max="2" width="0"/>{second_column}"#)),
        (Covered, format!(r#"{second_column}<mergeCell ref="A1:B2"/>"#)),
        (
            BackgroundColour,
            format!(r#"{SEEN}<row><c t="inlineStr"><is>{white_run}</is></c></row>"#),
        ),
        (HeaderFooter, format!(r#"{SEEN}<oddFooter>&amp;C&amp;"Arial"MAR&amp;BKER</oddFooter>"#)),
        (Annotation, format!(r#"{SEEN}<dataValidation sqref="A1" prompt="MARKER"/>"#)),
    ] {
        assert_finds("a", xlsx(&sheet, &[]), kind, &sheet);
    }
    for state in ["hidden", "veryHidden"] {
        let book = format!(
            r#"<w><sheet name="a" r:id="0"/><sheet name="b" state="{state}" r:id="1"/></w>"#
        );
        let bytes =
            xlsx(SEEN, &[("xl/workbook.xml", &book), ("xl/b.xml", &format!("<w>{MARKER}</w>"))]);
        assert_finds("a", &bytes, HiddenCells, state);
        let sheet = &open(bytes).sheets[1];
        assert!(sheet.is_hidden && sheet.rows.len() == 1);
    }
}

#[test]
fn neighbours_make_one_finding_at_their_address() {
    let rows = format!(
        r#"<row>{MARKER}{MARKER}</row><row>{MARKER}</row><row hidden="1">{MARKER}</row><row hidden="1"/>"#
    );
    let document = open(styled(&rows, WHITE, "", "General"));
    let places: Vec<_> = document.asides.into_iter().map(|(_, aside)| aside.place).collect();
    assert_eq!(places, ["3:4", "A1:B2"].map(|address| Place::Cells("장부".into(), address.into())));
    assert_eq!(document.sheets[0].hidden_rows, [3, 4]);
}

#[test]
fn notes_and_shapes_are_read() {
    let note = r#"<comments><comment ref="A1"><text><t>MARKER</t></text></comment></comments>"#;
    let thread = r#"<c><threadedComment ref="A1"><text>MARKER</text></threadedComment></c>"#;
    let shape =
        |look| format!("<d><cNvPr {look}/><txBody><p><r><t>MARKER</t></r></p></txBody></d>");
    let hidden = shape(r#"hidden="1""#);
    let with = |kinds: &[(&str, &str)], drawing: &str| {
        xlsx(
            SEEN,
            &[(SHEET_LINKS, &links(kinds)), ("xl/n", note), ("xl/t", thread), ("xl/d", drawing)],
        )
    };
    assert_finds("a", with(&[("comments", "../n")], ""), Comment, "a note");
    assert_finds(
        "a",
        with(&[("comments", "../n"), ("threadedComment", "../t")], ""),
        Comment,
        "a thread, once",
    );
    let contact = with(&[("drawing", "../d")], &shape("").replace("MARKER", "010-1234-5678"));
    assert_eq!(reins_documents::private::examine("a.xlsx", &contact).unwrap().findings.len(), 1);
    assert_finds("a", with(&[("drawing", "../d")], &hidden), Hidden, "a hidden shape");
    assert!(
        assert_clean("a", with(&[("drawing", "../d")], &shape("")), "a shape")
            .visible
            .contains("MARKER")
    );
}

#[test]
fn a_number_has_the_type_and_the_look_of_its_format() {
    let date = |text: &str| Some(Value::Date(text.into()));
    for (format, number, seen, typed) in [
        ("General", 0.1 + 0.2, "0.3", None),
        ("0.0%", 0.1235, "12.4%", None),
        ("0.00", 1.005, "1.01", None),
        ("#,##0\"원\"", -1234567.0, "-1,234,567원", None),
        ("#,##0;[Red](#,##0)", -1500.0, "(1,500)", None),
        (r#"_-* #,##0_-;\-* #,##0_-;_-* "-"_-;_-@_-"#, 0.0, "-", None),
        ("[$₩-412]#,##0,", 1234567.0, "₩1,235", None),
        ("0.00E+00", 12345.0, "1.23E+04", None),
        ("[<=9999999]###-####;000-0000-0000", 1012345678.0, "010-1234-5678", None),
        ("0 \"days\"", 3.0, "3 days", None),
        ("00000", 123.0, "00123", Some(Value::Padded(123, 5))),
        ("yyyy\"년\" m\"월\" d\"일\" (aaa);@", 46082.0, "2026년 3월 1일 (일)", date("2026-03-01")),
        ("mm/dd h:mm AM/PM", 46082.5625, "03/01 1:30 PM", date("2026-03-01 13:30:00")),
        ("h:mm", 0.395833333333, "9:30", date("09:30:00")),
        ("[h]:mm", 1.5, "36:00", date("36:00:00")),
        ("yyyy", 1e9, "1000000000", None),
    ] {
        let document = open(styled(&format!(r#"<c s="1"><v>{number}</v></c>"#), "", "", format));
        assert_eq!(document.scan.visible, format!("장부\n\n{seen}\n"));
        assert_eq!(values(&document), [typed.unwrap_or(Value::Number(number))], "{format}");
    }
    let book = r#"<w><workbookPr date1904="1"/><sheet name="a" r:id="0"/></w>"#;
    let parts = [("xl/workbook.xml", book), ("xl/styles.xml", &styles("", "", "yy"))];
    assert_eq!(
        values(&open(xlsx(r#"<c s="1"><v>1</v></c>"#, &parts))),
        [Value::Date("1904-01-02".into())]
    );
}

#[test]
fn rows_keep_their_gaps_and_their_letters() {
    let texts = r#"<sst><si><r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>6</t></r>
        <r><rPr><rFont val="Symbol"/></rPr><t> m</t></r><rPh><t>no</t></rPh></si><si><t>a_x000A_&amp;</t></si></sst>"#;
    let cells =
        r#"<c r="B2" t="b"><v>1</v></c><c r="A1" t="s"><v>0</v></c><c r="C1" t="s"><v>1</v></c>"#;
    let document = open(xlsx(cells, &[("xl/sharedStrings.xml", texts)]));
    assert_eq!(document.scan.visible, "장부\n\n10⁶ μ\t\ta &\n\n\tTRUE\n");
}

#[test]
fn a_far_off_cell_takes_no_room() {
    let document = open(xlsx(&format!(r#"{SEEN}<c r="XFD1048576"><v>1</v></c>"#), &[]));
    let last = &document.sheets[0].rows[1];
    assert_eq!((last.number, last.cells[0].column), (1_048_576, 16_384));
    assert!(document.scan.visible.len() < 100);
}

#[test]
fn shared_formulas_move_and_a_missing_result_is_admitted() {
    let cells = r#"<c r="B1"><f t="shared" si="0">_xlfn.IFS('Q1 a'!A1,$A1&amp;"A1",T[Q1])</f><v>1</v></c>
        <c r="C2"><f t="shared" si="0"/><v/></c><c r="D2" t="str"><f>""</f><v></v></c>"#;
    let document = open(xlsx(cells, &[]));
    assert_eq!(
        formulas(&document),
        [r#"IFS('Q1 a'!A1,$A1&"A1",T[Q1])"#, r#"IFS('Q1 a'!B2,$A2&"A1",T[Q1])"#, "\"\""]
    );
    assert_eq!(values(&document), [Value::Number(1.0), Value::Pending, Value::Text("".into())]);
    assert!(document.has_unread_text);
}

#[test]
fn objects_are_known_by_what_they_show() {
    let objects = |chart: &str| {
        let parts = [
            (SHEET_LINKS, &*links(&[("drawing", "../d"), ("pivotTable", "../p")])),
            ("xl/_rels/d.rels", &links(&[("chart", "c"), ("image", "i")])),
            ("xl/d", r#"<d><c:chart r:id="0"/><a:blip r:embed="1"/></d>"#),
            ("xl/c", chart),
            ("xl/i", "picture"),
            ("xl/p", r#"<p name="a"/>"#),
            ("xl/v.bin", "macros"),
        ];
        open(xlsx(SEEN, &parts)).objects
    };
    let first = objects("<c><barChart><f>a!$A$1</f><v>1</v></barChart></c>");
    let kinds: Vec<_> = first.iter().map(|object| object.kind).collect();
    assert_eq!(
        kinds,
        [ObjectKind::Chart, ObjectKind::Picture, ObjectKind::PivotTable, ObjectKind::Macros]
    );
    assert_eq!(first, objects("<c><c:barChart><c:f>'a'!A1</c:f></c:barChart></c>"));
    assert_ne!(first, objects("<c><barChart><f>a!$A$2</f></barChart></c>"));
}

#[test]
fn what_cannot_be_read_is_refused() {
    assert_refused("a", xlsx("", &[("xl/worksheets/a.xml", "<worksheet><row>")]), "damaged");
    assert_refused("a", xlsx(r#"<c t="s"><v>7</v></c>"#, &[]), "damaged");
    assert_refused("a", xlsx(&"<a>".repeat(2000), &[]), "nested");
    assert_refused(
        "a",
        xlsx("", &[("_rels/.rels", &links(&[("officeDocument", "xl/workbook.bin")]))]),
        "XLSB",
    );
    let long = format!("<sst><si><t>{}</t></si></sst>", "a".repeat(100_000));
    assert_refused(
        "a",
        xlsx(&r#"<c t="s"><v>0</v></c>"#.repeat(3000), &[("xl/sharedStrings.xml", &long)]),
        "unpacks",
    );
}

#[test]
fn damage_causes_no_panic() {
    let cells = r#"<row r="2"><c r="A2" s="1"><f si="0">A1:B$2</f><v>-46082.5</v></c><c s="1"><f si="0"/><v>9e9</v></c></row>"#;
    for sheet in spoiled(cells.as_bytes()) {
        _ = read("a", &styled(&String::from_utf8_lossy(&sheet), "", "", "0.0"));
    }
    for format in
        spoiled(r#"[>5][Color2]#,##0.0#,%"원"E+0;[h]:mm.0 ?/?\a;yy mmm aaa_-*-@"#.as_bytes())
    {
        _ = read("a", &styled(cells, "", "", &String::from_utf8_lossy(&format)));
    }
}
