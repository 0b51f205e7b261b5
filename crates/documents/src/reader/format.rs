//! Tells the format by the content first, and then by the name.

use std::io::Cursor;
use std::sync::LazyLock;

use regex::Regex;
use reins_model::{RelativePath, Result, text};
use zip::ZipArchive;

use super::refusal;
use crate::text::decode;

pub enum Format {
    Plain(String),
    Markdown(String),
    Html(String),
    Docx,
    Pptx,
    Xlsx,
    Xls,
    Hwp,
    Hwpx,
    Pdf,
}

static PAGE_START: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?is)\A\s*(<\?xml[^>]*>\s*)?(<!--[^>]*-->\s*)*<(!doctype\s+html|html|head|body)[\s>]",
    )
    .unwrap()
});

const PICTURES: [&[u8]; 6] =
    [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"];

const ENDINGS: &str = "docx docm dotx doc xlsx xlsm xltx xls pptx pptm ppsx ppt hwp hwpx pdf";

/// Whether a file of this name is one that a program other than a text editor opens.
pub fn is_document(name: &str) -> bool {
    let ending = RelativePath::typed(name).ending();
    ENDINGS.split(' ').any(|it| it == ending)
}

pub fn detect(name: &str, bytes: &[u8]) -> Result<Format> {
    let ending = RelativePath::typed(name).ending();
    match bytes {
        _ if bytes.trim_ascii_start().starts_with(b"%PDF-") => return Ok(Format::Pdf),
        [b'P', b'K', 3, 4, ..] => return inside_zip(bytes),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return inside_compound_file(bytes),
        _ if bytes.starts_with(br"{\rtf") => return Err(refusal::unsupported(text!("unread-rtf"))),
        _ if bytes.starts_with(b"HWP Document File V") => {
            return Err(refusal::unsupported(text!("unread-old-hwp")));
        }
        _ if PICTURES.iter().any(|start| bytes.starts_with(start)) => {
            return Err(refusal::unsupported(text!("unread-picture")));
        }
        _ => {}
    }
    match (decode(bytes).map(|text| text.content), &*ending) {
        (Some(text), _) if PAGE_START.is_match(&text) => Ok(Format::Html(text)),
        // PDF readers accept some rubbish before the header.
        (None, _) | (_, "pdf")
            if bytes[..bytes.len().min(1024)].windows(5).any(|it| it == b"%PDF-") =>
        {
            Ok(Format::Pdf)
        }
        // Web sites hand out text under this name, and Excel opens it.
        (Some(text), "xls") if !text.is_empty() => {
            let has_table = text.contains("<t") || text.contains("<T");
            Ok(if has_table { Format::Html(text) } else { Format::Plain(text) })
        }
        _ if is_document(name) => Err(refusal::damaged()),
        (_, "svg" | "webp" | "bmp" | "heic") => Err(refusal::unsupported(text!("unread-picture"))),
        (None, _) => Err(refusal::unsupported(text!("unread-unknown-format"))),
        (Some(text), "html" | "htm" | "xhtml") => Ok(Format::Html(text)),
        (Some(text), "md" | "markdown" | "mdx" | "mdc") => Ok(Format::Markdown(text)),
        (Some(text), _) => Ok(Format::Plain(text)),
    }
}

fn inside_zip(bytes: &[u8]) -> Result<Format> {
    let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| refusal::damaged())?;
    let has = |start: &str| archive.file_names().any(|name| name.to_lowercase().starts_with(start));
    match () {
        _ if has("word/") => Ok(Format::Docx),
        _ if has("ppt/") => Ok(Format::Pptx),
        _ if has("xl/") || has(r"xl\") || has("workbook.xml") => Ok(Format::Xlsx),
        _ if has("contents/section") => Ok(Format::Hwpx),
        _ if has("content.xml") => Err(refusal::unsupported(text!("unread-opendocument"))),
        _ => Err(refusal::unsupported(text!("unread-zip"))),
    }
}

/// HWP, old Office files and encrypted new ones share one container.
fn inside_compound_file(bytes: &[u8]) -> Result<Format> {
    let file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|_| refusal::damaged())?;
    match () {
        _ if file.exists("EncryptedPackage") => Err(refusal::encrypted()),
        _ if file.exists("FileHeader") => Ok(Format::Hwp),
        _ if file.exists("Workbook") || file.exists("Book") => Ok(Format::Xls),
        _ => Err(refusal::unsupported(text!("unread-old-office"))),
    }
}
