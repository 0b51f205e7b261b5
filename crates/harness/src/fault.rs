use std::num::NonZeroUsize;

use reins_model::{Text, text};

/// A finding, before it is known by its file. It never quotes a value, which could be a secret.
pub(crate) struct Fault {
    pub code: &'static str,
    pub line: Option<NonZeroUsize>,
    pub message: Text,
    pub fix: Text,
}

impl Fault {
    pub fn new(code: &'static str, message: Text, fix: Text) -> Self {
        Self { code, line: None, message, fix }
    }

    pub fn at(self, line: Option<usize>) -> Self {
        Self { line: line.and_then(NonZeroUsize::new), ..self }
    }
}

pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|byte| *byte == b'\n').count()
}

/// The line of the last of these keys, looking for each after the one before it.
pub(crate) fn line_of_key(text: &str, keys: &[&str]) -> Option<usize> {
    let after = |from: usize, key: &&str| {
        let rest = &text[from..];
        Some(from + rest.find(&format!("\"{key}\"")).or_else(|| rest.find(key))?)
    };
    Some(line_at(text, keys.iter().try_fold(0, after)?))
}

pub(crate) fn fix_for_toml(source: &str, line: Option<usize>) -> Text {
    match line.and_then(|it| source.lines().nth(it - 1)).is_some_and(|it| it.contains('\\')) {
        true => text!("fix-toml-backslash"),
        false => text!("fix-toml-line"),
    }
}
