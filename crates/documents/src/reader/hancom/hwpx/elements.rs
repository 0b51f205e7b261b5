//! What each element of a section means.

use reins_model::HiddenKind;

use super::attributes::{colour, number, text};
use super::contents::{Contents, fill};
use crate::reader::findings::digest;
use crate::reader::hancom::numbering::{numeral, numerals_named};
use crate::reader::hancom::styles::{Fill, Letters};
use crate::reader::hancom::tree::{Kind, Layer, NO_STYLE, Zone};
use crate::reader::legibility::BLACK;
use crate::reader::unchecked::Unchecked;
use crate::reader::xml::Element;
use crate::{ObjectKind, Place};

const SHAPES: [&str; 8] =
    ["rect", "ellipse", "arc", "polygon", "curve", "line", "connectLine", "container"];

/// The node that an element is, if it is one.
pub fn kind(element: &Element, contents: &Contents) -> Option<Kind> {
    let object = |kind, reference| Kind::Object(kind, contents.digest(text(element, reference)));
    Some(match &*element.name {
        "p" => Kind::Paragraph { style: number(element, "paraPrIDRef") },
        "secPr" => Kind::Page { fill: 0, outline: number(element, "outlineShapeIDRef") },
        "tbl" => Kind::Table { fill: number(element, "borderFillIDRef"), zones: Vec::new() },
        "tc" => Kind::Cell { fill: number(element, "borderFillIDRef"), row: 0, column: 0, rows: 1 },
        "caption" => Kind::Caption { comes_first: matches!(text(element, "side"), "TOP" | "LEFT") },
        name if SHAPES.contains(&name) => Kind::Shape(Fill::Clear),
        "textart" => Kind::Paragraph { style: NO_STYLE },
        "pic" => Kind::Object(ObjectKind::Picture, 0),
        "ole" => object(ObjectKind::Embedded, "binaryItemIDRef"),
        "chart" => object(ObjectKind::Chart, "chartIDRef"),
        "video" => Kind::Object(
            ObjectKind::Embedded,
            digest((text(element, "tag"), contents.digest(text(element, "fileIDRef")))),
        ),
        "equation" => {
            let points = text(element, "baseUnit").parse().unwrap_or(1000.0) / 100.0;
            let colour = colour(element, "textColor").unwrap_or(BLACK);
            Kind::Equation(String::new(), Box::new(Letters { points, colour, ..Letters::PLAIN }))
        }
        "header" => Kind::HEADER,
        "footer" => Kind::FOOTER,
        "footNote" => Kind::Note(Place::Footnotes),
        "endNote" => Kind::Note(Place::Endnotes),
        "hiddenComment" => Kind::COMMENT,
        "memo" => Kind::MEMO,
        "fieldBegin" if text(element, "type") == "MEMO" => Kind::MEMO,
        "fieldBegin" => Kind::Aside(HiddenKind::Hidden, None),
        "autoNum" if !text(element, "numType").ends_with("PAGE") => {
            Kind::Number(number::<u32>(element, "num").to_string())
        }
        "parameters" | "indexmark" => Kind::Unchecked(Unchecked::FieldCodes),
        "shapeComment" => Kind::Unchecked(Unchecked::Descriptions),
        "comboBox" | "listBox" => Kind::Unchecked(Unchecked::PartOfHancom),
        _ => return None,
    })
}

/// Whether an element has a place on the page, and perhaps a caption.
pub fn is_anchored(element: &Element) -> bool {
    SHAPES.contains(&&*element.name)
        || matches!(
            &*element.name,
            "tbl" | "textart" | "pic" | "ole" | "chart" | "video" | "equation"
        )
}

pub fn layer(element: &Element) -> Layer {
    if text(element, "textWrap") == "BEHIND_TEXT" { Layer::BehindText } else { Layer::Floating }
}

/// The text that an element shows by itself.
pub fn own_text(element: &Element) -> Option<String> {
    Some(match &*element.name {
        "tab" => "\t".into(),
        "lineBreak" => "\n".into(),
        "hyphen" | "hypen" => "-".into(),
        "nbSpace" | "fwSpace" => " ".into(),
        "subText" => "(".into(),
        "compose" => text(element, "composeText").into(),
        "textart" => text(element, "text").replace('␍', "").replace('␊', "\n"),
        "btn" => format!(" {} ", text(element, "caption")),
        "checkBtn" | "radioBtn" => {
            let mark = if text(element, "value") == "CHECKED" { '☑' } else { '☐' };
            format!(" {mark} {} ", text(element, "caption"))
        }
        _ => return None,
    })
}

/// Takes what an element says about the node that it is in.
pub fn describe(kind: &mut Kind, element: &Element, parent: &str, contents: &Contents) {
    let at = |name| number::<u16>(element, name);
    match (kind, &*element.name) {
        (Kind::Page { fill, .. }, "pageBorderFill") if text(element, "type") == "BOTH" => {
            *fill = number(element, "borderFillIDRef")
        }
        (Kind::Table { zones, .. }, "cellzone") => zones.push(Zone {
            rows: (at("startRowAddr"), at("endRowAddr")),
            columns: (at("startColAddr"), at("endColAddr")),
            fill: number(element, "borderFillIDRef"),
        }),
        (Kind::Cell { row, column, .. }, "cellAddr") => {
            (*row, *column) = (at("rowAddr"), at("colAddr"))
        }
        (Kind::Cell { rows, .. }, "cellSpan") => *rows = at("rowSpan"),
        (Kind::Shape(below), _) => *below = fill(element, parent, contents).over(*below),
        (Kind::Object(_, digest), "img") => {
            *digest = contents.digest(text(element, "binaryItemIDRef"))
        }
        (Kind::Number(count), "autoNumFormat") => {
            let sign = match text(element, "type") {
                "USER_CHAR" => text(element, "userChar").into(),
                name => numeral(count.parse().unwrap_or(0), numerals_named(name)),
            };
            *count = [text(element, "prefixChar"), &sign, text(element, "suffixChar")].concat();
        }
        _ => {}
    }
}
