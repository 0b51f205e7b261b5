//! Turns what a paragraph holds besides its text into nodes: tables, drawings, notes and the like.

use reins_model::Result;

use super::body::Body;
use super::records::{Fields, Record, Records, tag};
use super::streams::Files;
use super::styles;
use crate::reader::findings::digest;
use crate::reader::hancom::numbering::numeral;
use crate::reader::hancom::styles::{Fill, Letters};
use crate::reader::hancom::tree::{Kind, Layer, NO_STYLE, Node, Pen, Zone};
use crate::reader::unchecked::Unchecked;
use crate::{ObjectKind, Place};

impl Body {
    pub fn control(&mut self, control: &Record, pen: Pen) -> Result<Node> {
        let (fields, records) = (control.fields, &control.children);
        let (kind, children) = match &fields.name() {
            b"tbl " | b"gso " | b"eqed" | b"form" => {
                (Kind::Anchor(layer(fields)), self.anchored(control)?)
            }
            b"secd" => {
                let fill = records.first(tag::PAGE_FILL).u16(12).into();
                (Kind::Page { fill, outline: fields.u16(18).into() }, self.appendices(records)?)
            }
            _ => (plain_control(fields), self.text_in(records)?),
        };
        Ok(Node { pen, ..self.node(kind, children)? })
    }

    fn text_in(&mut self, records: &Records) -> Result<Vec<Node>> {
        Ok(self.lists(records)?.into_iter().flat_map(|(_, _, paragraphs)| paragraphs).collect())
    }

    fn anchored(&mut self, control: &Record) -> Result<Vec<Node>> {
        let (mut parts, mut cells) = (Vec::new(), Vec::new());
        for (after, list, paragraphs) in self.lists(&control.children)? {
            if after == tag::TABLE {
                let (column, row, rows) = (list.u16(8), list.u16(10), list.u16(14));
                cells.push(self.node(
                    Kind::Cell { fill: list.u16(32).into(), row, column, rows },
                    paragraphs,
                )?);
            } else {
                // Left, right, above or below.
                parts.push(
                    self.node(Kind::Caption { comes_first: list.u8(8) & 1 == 0 }, paragraphs)?,
                );
            }
        }
        if !cells.is_empty() {
            parts.push(self.node(table(control.children.first(tag::TABLE)), cells)?);
        }
        // The outermost shape has its name twice.
        parts.extend(self.drawings(&control.children, 8)?);
        if control.fields.u16(44) > 0 {
            parts.push(self.node(Kind::Unchecked(Unchecked::Descriptions), Vec::new())?);
        }
        Ok(parts)
    }

    fn drawings(&mut self, records: &Records, names_length: usize) -> Result<Vec<Node>> {
        let mut drawings = Vec::new();
        for Record { tag, fields, children } in &records.0 {
            let file = |at| self.files.digest(fields.u16(at));
            let (kind, children) = match *tag {
                tag::SHAPE => {
                    let mut inside = self.text_in(children)?;
                    inside.extend(self.drawings(children, 4)?);
                    (Kind::Shape(shape_fill(*fields, names_length, &self.files)), inside)
                }
                tag::TEXT_ART => {
                    let text = Kind::Text(fields.text(32).0.replace('\r', ""));
                    let pen = Pen { letters: NO_STYLE, ..Pen::default() };
                    (
                        Kind::Paragraph { style: NO_STYLE },
                        vec![Node::new(text, pen, &mut self.allowance)?],
                    )
                }
                tag::PICTURE => (Kind::Object(ObjectKind::Picture, file(71)), Vec::new()),
                tag::OLE => (Kind::Object(ObjectKind::Embedded, file(12)), Vec::new()),
                tag::VIDEO => (Kind::Object(ObjectKind::Embedded, digest(fields.0)), Vec::new()),
                tag::EQUATION => (equation(*fields), Vec::new()),
                tag::FORM => (Kind::Unchecked(Unchecked::PartOfHancom), Vec::new()),
                _ => continue,
            };
            drawings.push(self.node(kind, children)?);
        }
        Ok(drawings)
    }
}

fn plain_control(fields: Fields) -> Kind {
    match &fields.name() {
        b"head" => Kind::HEADER,
        b"foot" => Kind::FOOTER,
        b"fn  " => Kind::Note(Place::Footnotes),
        b"en  " => Kind::Note(Place::Endnotes),
        b"tcmt" => Kind::COMMENT,
        b"atno" => number(fields),
        // Letters drawn on top of each other.
        b"tcps" => Kind::Text(fields.text(4).0),
        // Words with a gloss above or below them.
        b"tdut" => {
            let (words, rest) = fields.text(4);
            Kind::Text(format!("{words}({})", rest.text(0).0))
        }
        [b'%', ..] | b"idxm" => Kind::Unchecked(Unchecked::FieldCodes),
        _ => Kind::Group,
    }
}

fn number(fields: Fields) -> Kind {
    const OWN_SIGN: u32 = 0x81;
    let sign = |at| fields.from(at).utf16(1);
    let count = match (fields.u32(4) & 0xf, fields.u32(4) >> 4 & 0xff) {
        // The number of a page is only known once the pages are laid out.
        (0 | 6, _) => return Kind::Group,
        (_, OWN_SIGN) => sign(10),
        (_, numerals) => numeral(fields.u16(8).into(), numerals as usize),
    };
    Kind::Number(sign(12) + &count + &sign(14))
}

fn layer(control: Fields) -> Layer {
    match (control.u32(4) & 1, control.u32(4) >> 21 & 7) {
        (1, _) => Layer::InLine,
        (_, 2) => Layer::BehindText,
        _ => Layer::Floating,
    }
}

fn table(fields: Fields) -> Kind {
    let after_rows = fields.from(18 + 2 * usize::from(fields.u16(4)));
    let zones = after_rows.from(4).entries(10).take(after_rows.u16(2).into()).map(|zone| Zone {
        rows: (zone.u16(0), zone.u16(4)),
        columns: (zone.u16(2), zone.u16(6)),
        fill: zone.u16(8).into(),
    });
    Kind::Table { fill: after_rows.u16(0).into(), zones: zones.collect() }
}

/// The fill follows the shape's place, its matrices and its outline.
fn shape_fill(shape: Fields, names_length: usize, files: &Files) -> Fill {
    let matrices = shape.from(names_length + 42);
    match &shape.name() {
        b"$rec" | b"$ell" | b"$arc" | b"$pol" | b"$cur" => {
            styles::fill(matrices.from(2 + 48 * (1 + 2 * usize::from(matrices.u16(0))) + 13), files)
        }
        _ => Fill::Clear,
    }
}

fn equation(fields: Fields) -> Kind {
    let (script, rest) = fields.text(4);
    let letters =
        Letters { points: rest.u32(0) as f32 / 100.0, colour: rest.bytes(4), ..Letters::PLAIN };
    Kind::Equation(script, Box::new(letters))
}
