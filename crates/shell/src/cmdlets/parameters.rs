//! Gives each argument of a cmdlet to its parameter.

use crate::word::{Word, is_one_of};

pub(crate) enum Argument {
    /// With its dash.
    Name(String),
    Values(Vec<Word>),
}

/// Those that take no value.
const SWITCHES: &str = "force recurse raw append notypeinformation nonewline whatif file directory passthru \
    usebasicparsing simplematch casesensitive noclobber verbose update hidden quiet list wait allmatches \
    notmatch useculture autosize confirm rf fr";

/// The names that matter here, so that a shortened one can be spelled out. The first that fits is meant.
const NAMES: &str = "path literalpath recurse filter force file filepath destination destinationpath directory \
    depth name newname notypeinformation nonewline itemtype include infile exclude value append attachments \
    whatif outfile uri pattern childpath raw hidden";

pub(super) struct Parameters {
    given: Vec<(String, Vec<Word>)>,
    /// The paths that are piped in, if they are known.
    pub input: Option<Vec<Word>>,
    /// Even if what is piped in is not known.
    pub is_piped: bool,
}

impl Parameters {
    pub fn bind(arguments: &[Argument], positions: &str, input: Option<Vec<Word>>) -> Self {
        let (mut given, mut unnamed) = (Vec::new(), Vec::new());
        let mut arguments = arguments.iter().peekable();
        while let Some(argument) = arguments.next() {
            match argument {
                Argument::Values(values) => unnamed.push(values.clone()),
                Argument::Name(name) => {
                    let name = spelled_out(name, positions);
                    let takes_value = !is_one_of(&name, SWITCHES);
                    let is_its_value =
                        |it: &&Argument| takes_value && matches!(it, Argument::Values(_));
                    let values = match arguments.next_if(is_its_value) {
                        Some(Argument::Values(values)) => values.clone(),
                        _ => Vec::new(),
                    };
                    given.push((name, values));
                }
            }
        }
        let mut bound = Self { given, input, is_piped: false };
        let has_path = !bound.named_paths().is_empty()
            || bound.input.is_some() && is_one_of("destination", positions) && unnamed.len() == 1;
        let is_filled = |it: &str| bound.has(it) || it == "path" && has_path;
        let open: Vec<_> = positions.split_whitespace().filter(|it| !is_filled(it)).collect();
        for (at, values) in unnamed.into_iter().enumerate() {
            // PowerShell would refuse one too many. It is kept, so that nothing named goes unsaid.
            let name = open.get(at).or(open.last().filter(|it| **it == "path"));
            bound.given.extend(name.map(|name| ((*name).to_owned(), values)));
        }
        bound
    }

    pub fn has(&self, name: &str) -> bool {
        self.given.iter().any(|it| it.0 == name)
    }

    pub fn values(&self, name: &str) -> Vec<Word> {
        self.given.iter().filter(|it| it.0 == name).flat_map(|it| it.1.clone()).collect()
    }

    /// Wildcards count in `-Path` even inside quotes, and never in `-LiteralPath`.
    pub fn named_paths(&self) -> Vec<Word> {
        let paths = self.values("path").into_iter().map(Word::with_wildcards);
        paths.chain(self.values("literalpath")).chain(self.values("filepath")).collect()
    }

    /// What is piped in is the text to write, unless `-Value` gives that.
    pub fn written_paths(&self) -> Vec<Word> {
        if self.has("value") { self.paths() } else { self.named_paths() }
    }

    /// Those that are named, or else those that are piped in.
    pub fn paths(&self) -> Vec<Word> {
        let named = Some(self.named_paths()).filter(|it| !it.is_empty());
        let paths = named.or(self.input.clone()).unwrap_or_else(|| vec![Word::unknown()]);
        match ["include", "exclude", "filter"].iter().any(|it| self.has(it)) {
            true => paths.into_iter().map(Word::narrowed).collect(),
            false => paths,
        }
    }
}

fn spelled_out(name: &str, positions: &str) -> String {
    let name = name.trim_start_matches('-').to_lowercase();
    let name = if name == "lp" || name == "pspath" { "literalpath" } else { &name };
    let known = || positions.split_whitespace().chain(NAMES.split_whitespace());
    let meant = known().find(|it| *it == name).or_else(|| known().find(|it| it.starts_with(name)));
    meant.unwrap_or(name).to_owned()
}
