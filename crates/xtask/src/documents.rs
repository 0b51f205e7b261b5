//! Made-up Word, Excel and Hancom files, with only the parts that a reader needs.

use std::fmt::Write as _;

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn zipped(parts: &[(String, String)]) -> Vec<u8> {
    crate::bundles::zipped(parts.iter().map(|(name, xml)| (name.as_str(), xml.as_bytes())))
}

/// A line is a paragraph, or with tabs a row of a table.
pub fn docx(body: &str, footer: &str) -> Vec<u8> {
    let paragraph = |text: &str| format!("<w:p><w:r><w:t>{text}</w:t></w:r></w:p>");
    let block = |line: &str| match line.contains('\t') {
        true => {
            let cells = line.split('\t').map(|it| format!("<w:tc>{}</w:tc>", paragraph(it)));
            format!("<w:tbl><w:tr>{}</w:tr></w:tbl>", cells.collect::<String>())
        }
        false => paragraph(line),
    };
    let body: String = body.lines().map(block).collect();
    zipped(&[
        ("word/document.xml".into(), format!("<w:document><w:body>{body}</w:body></w:document>")),
        ("word/footer1.xml".into(), format!("<w:ftr>{}</w:ftr>", paragraph(footer))),
    ])
}

/// A line is a paragraph.
pub fn hwpx(body: &str) -> Vec<u8> {
    let paragraphs =
        body.lines().map(|it| format!("<hp:p><hp:run><hp:t>{it}</hp:t></hp:run></hp:p>"));
    zipped(&[
        ("mimetype".into(), "application/hwp+zip".into()),
        ("Contents/header.xml".into(), "<hh:head/>".into()),
        (
            "Contents/section0.xml".into(),
            format!("<hs:sec>{}</hs:sec>", paragraphs.collect::<String>()),
        ),
    ])
}

/// Each sheet has a name, and lines with commas between the cells. `'` starts text, and `=` a formula, whose result follows `→`.
pub fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    let (mut parts, mut listed, mut links) = (Vec::new(), String::new(), String::new());
    for ((name, rows), number) in sheets.iter().zip(1..) {
        let _ = write!(listed, "<sheet name='{name}' sheetId='{number}' r:id='s{number}'/>");
        let _ = write!(
            links,
            "<Relationship Id='s{number}' Type='{RELATIONS}/worksheet' Target='worksheets/sheet{number}.xml'/>"
        );
        let rows: String = rows.lines().zip(1..).map(row).collect();
        parts.push((
            format!("xl/worksheets/sheet{number}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    parts.push((
        "xl/workbook.xml".into(),
        format!("<workbook><sheets>{listed}</sheets></workbook>"),
    ));
    parts.push((
        "xl/_rels/workbook.xml.rels".into(),
        format!("<Relationships>{links}</Relationships>"),
    ));
    zipped(&parts)
}

fn row((line, number): (&str, u32)) -> String {
    let cell = |(typed, column): (&str, char)| match typed
        .strip_prefix('=')
        .and_then(|it| it.split_once('→'))
    {
        Some((formula, result)) => {
            format!("<c r='{column}{number}'><f>{formula}</f><v>{result}</v></c>")
        }
        None if typed.parse::<f64>().is_ok() => {
            format!("<c r='{column}{number}'><v>{typed}</v></c>")
        }
        None => format!(
            "<c r='{column}{number}' t='inlineStr'><is><t>{}</t></is></c>",
            typed.trim_start_matches('\'')
        ),
    };
    format!("<row r='{number}'>{}</row>", line.split(',').zip('A'..).map(cell).collect::<String>())
}
