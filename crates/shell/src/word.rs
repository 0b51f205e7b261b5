//! One word of a command, once its quotes and variables have been worked out.

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Word {
    pub text: String,
    pub form: Form,
}

/// From the most certain to the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Form {
    #[default]
    Plain,
    Pattern,
    /// Some of what a pattern matches.
    Among,
    Unknown,
}

/// The paths that one stage of a pipeline hands to the next, where it is known to hand on paths.
pub(crate) type Piped = Option<Vec<Word>>;

const WILDCARDS: [char; 3] = ['*', '?', '['];

impl Word {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), form: Form::Plain }
    }

    pub fn pattern(text: impl Into<String>) -> Self {
        Self { text: text.into(), form: Form::Pattern }
    }

    pub fn unknown() -> Self {
        Self { text: "…".into(), form: Form::Unknown }
    }

    /// Its wildcards count, as they do outside quotes.
    pub fn with_wildcards(self) -> Self {
        let is_pattern = self.form == Form::Plain && self.text.contains(WILDCARDS);
        if is_pattern { Self::pattern(self.text) } else { self }
    }

    pub fn known(&self) -> Option<&str> {
        (self.form == Form::Plain).then_some(&self.text)
    }

    /// After a filter, which may let any of it through.
    pub fn narrowed(self) -> Self {
        let text = self.as_pattern();
        Self { text, form: self.form.max(Form::Among) }
    }

    pub fn then(&self, next: &Self) -> Self {
        match self.form.max(next.form) {
            Form::Plain => Self::plain(format!("{}{}", self.text, next.text)),
            form => Self { text: self.as_pattern() + &next.as_pattern(), form },
        }
    }

    /// A path inside this one.
    pub fn join(&self, inner: &Self) -> Self {
        self.then(&Self::plain("/")).then(inner)
    }

    /// The last name of a path.
    pub fn name(&self) -> Self {
        let name = self.text.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        Self { text: name.to_owned(), form: self.form }
    }

    fn as_pattern(&self) -> String {
        let spell = |c: char| match self.form == Form::Plain && WILDCARDS.contains(&c) {
            true => format!("[{c}]"),
            false => c.to_string(),
        };
        self.text.chars().map(spell).collect()
    }
}

/// Each way to put one value of every piece in a row.
pub(crate) fn joined(pieces: impl IntoIterator<Item = Vec<Word>>) -> Vec<Word> {
    const MOST: usize = 200;
    pieces.into_iter().fold(vec![Word::default()], |starts, piece| {
        if starts.len() * piece.len() > MOST {
            return vec![Word::unknown()];
        }
        starts.iter().flat_map(|start| piece.iter().map(|end| start.then(end))).collect()
    })
}

/// Whether `name` is among these, which have spaces between them.
pub(crate) fn is_one_of(name: &str, names: &str) -> bool {
    names.split_whitespace().any(|it| it == name)
}
