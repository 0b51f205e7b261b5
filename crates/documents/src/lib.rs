//! From a file's bytes to what a reader sees in it, and what they do not. It writes no file, and starts no process.

mod document;
pub mod markdown;
mod page;
pub mod private;
mod reader;
pub mod secrets;
pub mod spreadsheet;
pub mod text;
pub mod toml_file;
mod words;

pub use document::*;
pub use reader::{LARGEST_DOCUMENT, is_document, read, scan};
pub use words::{words, words_as_seen};
