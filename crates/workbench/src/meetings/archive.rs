//! A bundle's file: a zip, which is read in memory and never unpacked onto the disk.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf};

use reins_documents::text::decode;
use reins_model::{
    Access, Code, Problem, RelativePath, Result, Text, bad_input, cannot, text, wording,
};
use serde::Deserialize;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::bundle::{Bundle, FORMAT, SharedPart};

const MANIFEST: &str = "bundle.json";
const MOST_ENTRIES: usize = 20_000;
const MOST_FILES_OF_PART: usize = 20;
const MOST_BYTES: u64 = 200_000_000;
const LARGEST_MANIFEST: u64 = 20_000_000;
pub(super) const LARGEST_FILE: u64 = 5_000_000;
pub(super) const LONGEST_NAME: usize = 40;

/// A bundle, and the way to the files in it.
pub(super) struct OpenedBundle {
    pub bundle: Bundle,
    pub files: Files,
}

pub(super) enum Files {
    /// By the names of their entries.
    Loose(BTreeMap<String, Vec<u8>>),
    OnDisk(PathBuf),
    Zipped(Vec<u8>),
}

#[derive(Debug, PartialEq)]
pub(super) enum Refusal {
    Damaged(Text),
    Newer(i64),
    NoSuchLesson(u32),
    LeadsOut(String),
    TooLarge(u64),
    TooMany,
}

impl Refusal {
    pub fn of(self, file: &Path) -> Problem {
        let way_out = match self {
            Self::Damaged(_) => text!("bundle-damaged-way-out"),
            Self::Newer(_) => text!("bundle-newer-way-out"),
            Self::NoSuchLesson(_) => text!("bundle-no-such-lesson-way-out"),
            _ => text!("bundle-share-again"),
        };
        Problem::new(Code::Unreadable, left_out(file, self.in_words()), way_out)
    }

    pub fn in_words(&self) -> Text {
        match self {
            Self::Damaged(detail) => text!("bundle-damaged", detail),
            Self::Newer(format) => text!("bundle-newer", format = format.to_string()),
            Self::NoSuchLesson(lesson) => text!("bundle-no-such-lesson", lesson),
            Self::LeadsOut(path) => text!("bundle-leads-out", path),
            Self::TooLarge(bytes) => text!("bundle-too-large", size = wording::size(*bytes)),
            Self::TooMany => text!("bundle-too-many", most = MOST_ENTRIES),
        }
    }
}

pub(super) fn left_out(file: &Path, why: Text) -> Text {
    text!("bundle-left-out", file).then(why)
}

fn shortened(words: &str) -> String {
    words.chars().take(200).collect()
}

fn damaged(error: impl ToString) -> Refusal {
    Refusal::Damaged(Text::verbatim(shortened(&error.to_string())))
}

fn missing(entry: &str) -> Refusal {
    Refusal::Damaged(text!("bundle-entry-missing", entry = shortened(entry)))
}

impl OpenedBundle {
    /// Each file of the part, under its name. Its main one comes first.
    pub fn texts_of(&self, part: &SharedPart) -> Vec<(RelativePath, String)> {
        let texts = part.files.iter().take(MOST_FILES_OF_PART).filter_map(|(path, entry)| {
            Some((path.clone(), decode(&self.file(entry)?)?.with_plain_line_ends()))
        });
        let mut texts: Vec<_> = texts.collect();
        texts.sort_by_key(|(path, _)| path.as_str() != "SKILL.md");
        texts
    }

    /// None if it is not there, or is too large to show.
    pub fn file(&self, entry: &str) -> Option<Vec<u8>> {
        fn from(source: impl Read + Seek, entry: &str) -> Option<Vec<u8>> {
            contents(&mut ZipArchive::new(source).ok()?, &format!("files/{entry}"), LARGEST_FILE)
                .ok()
        }
        match &self.files {
            Files::Loose(files) => files.get(entry).cloned(),
            Files::OnDisk(path) => from(BufReader::new(File::open(path).ok()?), entry),
            Files::Zipped(bytes) => from(Cursor::new(bytes), entry),
        }
    }
}

/// Refuses to make what no Reins would open.
pub(super) fn write(bundle: &Bundle, files: &BTreeMap<String, Vec<u8>>) -> Result<Vec<u8>> {
    let pack = || -> io::Result<_> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(MANIFEST, SimpleFileOptions::default())?;
        zip.write_all(&serde_json::to_vec_pretty(bundle)?)?;
        for (entry, bytes) in files {
            zip.start_file(format!("files/{entry}"), SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    let bytes = pack().map_err(Problem::unexpected)?;
    check(&bytes).map_err(|refusal| {
        let cause = text!("bundle-would-not-open").then(refusal.in_words());
        bad_input(cause, text!("bundle-would-not-open-way-out"))
    })?;
    Ok(bytes)
}

/// The bytes of a file that came from outside, unless there are too many.
pub(super) fn load(file: &Path) -> Result<Vec<u8>> {
    match file.metadata().map_err(cannot(Access::Read, file))? {
        found if !found.is_file() => Err(Refusal::Damaged(text!("bundle-not-a-file")).of(file)),
        found if found.len() > MOST_BYTES => Err(Refusal::TooLarge(MOST_BYTES).of(file)),
        _ => std::fs::read(file).map_err(cannot(Access::Read, file)),
    }
}

/// Reads every entry, so that a damaged one shows now and not at the meeting.
pub(super) fn check(bytes: &[u8]) -> Result<Bundle, Refusal> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if zip.len() > MOST_ENTRIES {
        return Err(Refusal::TooMany);
    }
    let mut declared = 0_u64;
    for at in 0..zip.len() {
        let entry = zip.by_index_raw(at).map_err(damaged)?;
        stays_inside(&String::from_utf8_lossy(entry.name_raw()))?;
        declared = declared.saturating_add(entry.size());
    }
    if declared > MOST_BYTES {
        return Err(Refusal::TooLarge(MOST_BYTES));
    }
    // An entry may hold more than it declares.
    let mut room = MOST_BYTES;
    for at in 0..zip.len() {
        let mut entry = zip.by_index(at).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut entry, &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(Refusal::TooLarge(MOST_BYTES))?;
    }
    let bundle = manifest(&mut zip)?;
    let absent =
        bundle.files().find(|(_, entry)| zip.index_for_name(&format!("files/{entry}")).is_none());
    absent.map(|(path, _)| missing(path)).map_or(Ok(bundle), Err)
}

/// For one that was checked when it came.
pub(super) fn open(file: &Path) -> Result<OpenedBundle> {
    let bundle = manifest_of(file).map_err(|refusal| refusal.of(file))?;
    Ok(OpenedBundle { bundle, files: Files::OnDisk(file.to_owned()) })
}

pub(super) fn manifest_of(file: &Path) -> Result<Bundle, Refusal> {
    let source = BufReader::new(File::open(file).map_err(damaged)?);
    manifest(&mut ZipArchive::new(source).map_err(damaged)?)
}

fn manifest(zip: &mut ZipArchive<impl Read + Seek>) -> Result<Bundle, Refusal> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    let json = contents(zip, MANIFEST, LARGEST_MANIFEST)?;
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&json);
    match serde_json::from_slice::<Versioned>(json).map_err(damaged)?.format {
        format if format > FORMAT => return Err(Refusal::Newer(format.into())),
        _ => {}
    }
    let mut bundle: Bundle = serde_json::from_slice(json).map_err(damaged)?;
    bundle.paths().try_for_each(|path| stays_inside(path))?;
    bundle.member.name = tidy_name(&bundle.member.name);
    match bundle.member.id.is_empty() || bundle.member.name.is_empty() {
        true => Err(Refusal::Damaged(text!("bundle-no-member"))),
        false => Ok(bundle),
    }
}

fn contents(
    zip: &mut ZipArchive<impl Read + Seek>,
    name: &str,
    most: u64,
) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    let entry = zip.by_name(name).map_err(|_| missing(name))?;
    entry.take(most + 1).read_to_end(&mut bytes).map_err(damaged)?;
    if bytes.len() as u64 > most { Err(Refusal::TooLarge(most)) } else { Ok(bytes) }
}

fn stays_inside(path: &str) -> Result<(), Refusal> {
    let has_drive = matches!(path.as_bytes(), [_, b':', b'/' | b'\\', ..]);
    match has_drive || path.starts_with(['/', '\\']) || path.split(['/', '\\']).any(|it| it == "..")
    {
        true => Err(Refusal::LeadsOut(path.chars().take(80).collect())),
        false => Ok(()),
    }
}

/// One line of visible characters, the same from Windows as from macOS.
pub(super) fn tidy_name(name: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    let turns_text_round =
        |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = name.split_whitespace().collect::<Vec<_>>().join(" ");
    words.nfc().filter(|c| !c.is_control() && !turns_text_round(c)).take(LONGEST_NAME).collect()
}
