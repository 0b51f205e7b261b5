//! A Unix program's arguments, parted into options and operands.

use crate::word::{Word, is_one_of};

#[derive(Default)]
pub(crate) struct Options {
    /// Each as it would stand alone, such as `-r` or `--output`, with its value.
    given: Vec<(String, Option<Word>)>,
    pub operands: Vec<Word>,
}

impl Options {
    /// `valued` names those that take a value.
    pub fn of(words: &[Word], valued: &str) -> Self {
        Self::read(words, valued, false)
    }

    /// For a program that runs another: its own options end at the first operand.
    pub fn leading(words: &[Word], valued: &str) -> Self {
        Self::read(words, valued, true)
    }

    fn read(words: &[Word], valued: &str, ends_early: bool) -> Self {
        let (mut options, mut words) = (Self::default(), words.iter().cloned());
        while let Some(word) = words.next() {
            let rest = |text: &str| Word { text: text.to_owned(), form: word.form };
            if word.text == "--" {
                break;
            } else if word.text.starts_with("--") || is_one_of(&word.text, valued) {
                options.given.push(match word.text.split_once('=') {
                    Some((name, value)) => (name.to_owned(), Some(rest(value))),
                    None => {
                        let value = is_one_of(&word.text, valued).then(|| words.next()).flatten();
                        (word.text, value)
                    }
                });
            } else if let Some(letters) = word.text.strip_prefix('-').filter(|it| !it.is_empty()) {
                for (at, letter) in letters.char_indices() {
                    let name = format!("-{letter}");
                    if is_one_of(&name, valued) {
                        let attached = Some(&letters[at + letter.len_utf8()..]);
                        let value = attached.filter(|it| !it.is_empty()).map(rest);
                        options.given.push((name, value.or_else(|| words.next())));
                        break;
                    }
                    options.given.push((name, None));
                }
            } else {
                options.operands.push(word);
                if ends_early {
                    break;
                }
            }
        }
        options.operands.extend(words);
        options
    }

    pub fn has(&self, names: &str) -> bool {
        self.given.iter().any(|(name, _)| is_one_of(name, names))
    }

    pub fn values(&self, names: &str) -> Vec<Word> {
        let given = self.given.iter().filter(|(name, _)| is_one_of(name, names));
        given.filter_map(|(_, value)| value.clone()).collect()
    }

    /// The operands after the first `count`.
    pub fn after(&self, count: usize) -> &[Word] {
        self.operands.get(count..).unwrap_or_default()
    }

    pub fn operands_or_here(&self) -> Vec<Word> {
        if self.operands.is_empty() { vec![Word::plain(".")] } else { self.operands.clone() }
    }
}
