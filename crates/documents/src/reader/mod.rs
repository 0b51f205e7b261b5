//! The one reader of documents: what a person who opens one sees, and what it holds besides.

mod characters;
mod docx;
mod findings;
mod format;
mod hancom;
mod html;
mod legibility;
mod limits;
mod links;
mod markdown;
mod office;
mod package;
mod pdf;
mod pptx;
mod properties;
mod refusal;
mod scripts;
mod symbols;
mod unchecked;
mod workbook;
mod xml;

use findings::Findings;
use format::Format;
pub use format::is_document;
pub use limits::LARGEST_DOCUMENT;
use reins_model::{Result, Scan};

use crate::{Document, Place};

pub fn scan(name: &str, bytes: &[u8]) -> Result<Scan> {
    read(name, bytes).map(|document| document.scan)
}

/// The name matters only where the content leaves the format open.
pub fn read(name: &str, bytes: &[u8]) -> Result<Document> {
    if bytes.len() as u64 > LARGEST_DOCUMENT {
        return Err(refusal::too_large(LARGEST_DOCUMENT));
    }
    let mut findings = Findings::default();
    match format::detect(name, bytes)? {
        Format::Plain(text) => findings.show(&text, Place::Line(1)),
        Format::Markdown(text) => markdown::read(&text, &mut findings)?,
        Format::Html(text) => html::read(&text, &mut findings)?,
        Format::Docx => docx::read(bytes, &mut findings)?,
        Format::Pptx => pptx::read(bytes, &mut findings)?,
        Format::Xlsx => workbook::xlsx::read(bytes, &mut findings)?,
        Format::Xls => workbook::xls::read(bytes, &mut findings)?,
        Format::Hwp => hancom::hwp::read(bytes, &mut findings)?,
        Format::Hwpx => hancom::hwpx::read(bytes, &mut findings)?,
        Format::Pdf => pdf::read(bytes, &mut findings)?,
    }
    Ok(findings.finish())
}
