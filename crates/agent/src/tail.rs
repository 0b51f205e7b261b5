use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use crate::driver::{Reader, keep_raw};
use crate::event::Observed;

/// Follows a file that another program is appending lines to.
#[derive(Default)]
pub(crate) struct Tail {
    offset: u64,
}

impl Tail {
    pub fn from_end(path: &Path) -> Self {
        Self { offset: path.metadata().map_or(0, |file| file.len()) }
    }

    /// Brings the reader up to date with what the file already holds, and reports none of it.
    pub fn after_reading(path: &Path, reader: &mut impl Reader) -> Self {
        let mut tail = Self::default();
        tail.new_lines(path).iter().for_each(|line| drop(reader.line(line)));
        tail
    }

    /// Reads what is new, and keeps a copy of it in `logs`.
    pub fn observe(&mut self, path: &Path, reader: &mut impl Reader, logs: &Path) -> Vec<Observed> {
        let lines = self.new_lines(path);
        if let Some(name) = path.file_name().filter(|_| !lines.is_empty()) {
            keep_raw(&logs.join(name), lines.join("\n"));
        }
        lines.iter().flat_map(|line| reader.line(line)).collect()
    }

    /// A line that is still being written waits for the next call.
    fn new_lines(&mut self, path: &Path) -> Vec<String> {
        let mut bytes = Vec::new();
        // The file appears only at the first instruction.
        let _ = File::open(path).and_then(|mut file| {
            file.seek(SeekFrom::Start(self.offset))?;
            file.read_to_end(&mut bytes)
        });
        let complete = bytes.iter().rposition(|byte| *byte == b'\n').map_or(0, |end| end + 1);
        self.offset += complete as u64;
        String::from_utf8_lossy(&bytes[..complete]).lines().map(str::to_owned).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_split_across_two_reads_arrives_whole() {
        let folder = tempfile::tempdir().unwrap();
        let (path, text) = (folder.path().join("log"), "one\n회의\n".as_bytes());
        let mut tail = Tail::default();
        assert!(tail.new_lines(&path).is_empty());
        std::fs::write(&path, &text[..6]).unwrap();
        assert_eq!(tail.new_lines(&path), ["one"]);
        std::fs::write(&path, text).unwrap();
        assert_eq!(tail.new_lines(&path), ["회의"]);
    }
}
