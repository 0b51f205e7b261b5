//! What is known at one point of a command: its folder, its variables, and the deeds so far.

use std::collections::HashMap;

use reins_model::Shell;
use tree_sitter::{Language, Node, Parser, Tree};

use crate::deed::{Deed, Target};
use crate::word::{Form, Word};

/// A command that needs more is called unclear, and cannot keep Reins busy or overflow its stack.
const MOST_STEPS: usize = 200_000;
const DEEPEST: usize = 300;

type Reader = fn(&mut Walk, &str, Shell);

pub(crate) struct Walk {
    pub deeds: Vec<Deed>,
    pub scope: Scope,
    /// Whether `\` parts the names of a path.
    pub is_powershell: bool,
    reader: Reader,
    steps: usize,
    depth: usize,
}

#[derive(Clone)]
pub(crate) struct Scope {
    pub folder: Word,
    pub earlier_folders: Vec<Word>,
    pub variables: HashMap<String, Vec<Word>>,
}

impl Walk {
    pub fn new(start: Option<&str>, reader: Reader) -> Self {
        let folder = start.map_or_else(Word::unknown, Word::plain);
        let scope = Scope { folder, earlier_folders: Vec::new(), variables: HashMap::new() };
        Self { deeds: Vec::new(), scope, is_powershell: false, reader, steps: 0, depth: 0 }
    }

    /// In a shell of its own.
    pub fn through(&mut self, command: &str, shell: Shell) {
        let outer = std::mem::replace(&mut self.is_powershell, shell == Shell::PowerShell);
        self.apart(|walk| {
            walk.scope.variables.clear();
            (walk.reader)(walk, command, shell)
        });
        self.is_powershell = outer;
    }

    pub fn note(&mut self, mut deed: Deed) {
        if let Deed::Runs(program) = &mut deed {
            *program = program.replace(ANCHOR, "").replace("././", "./");
        }
        if !self.deeds.contains(&deed) {
            self.deeds.push(deed);
        }
    }

    /// For each of the paths, but for those such as `/dev/null` that are no files.
    pub fn each(&mut self, deed: fn(Target) -> Deed, paths: &[Word]) {
        const NO_FILES: [&str; 7] =
            ["-", "/dev/null", "/dev/stdout", "/dev/stderr", "/dev/stdin", "nul", ""];
        for path in paths {
            if !NO_FILES.iter().any(|it| path.text.eq_ignore_ascii_case(it)) {
                self.note(deed(self.target(path)));
            }
        }
    }

    /// Takes one step further in, unless the command has grown too long or too deep.
    pub fn deeper<T: Default>(&mut self, step: impl FnOnce(&mut Self) -> T) -> T {
        self.steps += 1;
        if self.steps > MOST_STEPS || self.depth > DEEPEST {
            self.note(Deed::Unclear);
            return T::default();
        }
        self.depth += 1;
        let result = step(self);
        self.depth -= 1;
        result
    }

    /// What this sets does not last.
    pub fn apart<T>(&mut self, steps: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.scope.clone();
        let result = steps(self);
        self.scope = outer;
        result
    }

    /// This may or may not run, so what it sets is unknown afterwards.
    pub fn perhaps(&mut self, steps: impl FnOnce(&mut Self)) {
        let before = self.scope.clone();
        steps(self);
        if self.scope.folder != before.folder {
            self.scope.folder = Word::unknown();
        }
        for (name, value) in &mut self.scope.variables {
            if before.variables.get(name) != Some(value) {
                *value = vec![Word::unknown()];
            }
        }
    }

    /// Runs a loop's body once for each value.
    pub fn for_each(&mut self, name: &str, values: Vec<Word>, mut body: impl FnMut(&mut Self)) {
        self.perhaps(|walk| {
            for value in values {
                walk.scope.variables.insert(name.to_owned(), vec![value]);
                body(walk);
            }
        });
    }

    pub fn variable(&self, name: &str) -> Vec<Word> {
        if let Some(value) = self.scope.variables.get(name) {
            return value.clone();
        }
        vec![match name {
            "HOME" | "home" | "env:home" | "env:userprofile" => Word::plain("~"),
            "env:temp" | "env:tmp" => Word::plain("~/AppData/Local/Temp"),
            "PWD" | "pwd" => self.here(),
            _ => Word::unknown(),
        }]
    }

    /// The present folder, as a word that means the same after a `cd`.
    pub fn here(&self) -> Word {
        self.anchored(&Word::plain("."))
    }

    pub fn anchored(&self, path: &Word) -> Word {
        let text =
            if self.is_powershell { path.text.replace('\\', "/") } else { path.text.clone() };
        let (path, folder) = (Word { text, form: path.form }, &self.scope.folder);
        let whole = if is_rooted(&path.text) { path } else { folder.join(&path) };
        let anchor = if is_rooted(&whole.text) { "" } else { ANCHOR };
        Word { text: format!("{anchor}{}", whole.text), ..whole }
    }

    pub fn change_folder(&mut self, to: Option<&Word>) {
        let next = match to {
            None => Word::plain("~"),
            Some(to) if to.text == "-" || to.form != Form::Plain => Word::unknown(),
            Some(to) => self.anchored(to),
        };
        self.scope.folder = next;
    }

    pub fn push_folder(&mut self, to: Option<&Word>) {
        self.scope.earlier_folders.push(self.scope.folder.clone());
        self.change_folder(Some(to.unwrap_or(&Word::unknown())));
    }

    pub fn pop_folder(&mut self) {
        self.scope.folder = self.scope.earlier_folders.pop().unwrap_or_else(Word::unknown);
    }

    pub fn target(&self, path: &Word) -> Target {
        let Word { text, form } = self.anchored(path);
        let path = tidied(text.trim_start_matches(ANCHOR));
        match form {
            Form::Plain => Target::Named(path),
            Form::Pattern => Target::Matching(path),
            Form::Among => Target::Among(path),
            Form::Unknown => Target::Unknown,
        }
    }
}

/// Marks a path that starts from the command's first folder. No name can hold it.
const ANCHOR: &str = "\0/";

fn is_rooted(path: &str) -> bool {
    let first = path.split('/').next().unwrap_or_default();
    // A drive, or one of PowerShell's other places, such as the registry.
    let is_drive = first.ends_with(':') || first.get(1..2) == Some(":");
    path.starts_with(['/', '\0']) || is_drive || first == "~"
}

/// `..` stays, since the name before it may be a link.
fn tidied(path: &str) -> String {
    let root = &path[..path.len() - path.trim_start_matches('/').len()];
    let names: Vec<_> = path.split('/').filter(|it| !matches!(*it, "" | ".")).collect();
    match (root, names.join("/")) {
        ("", names) if names.is_empty() => ".".into(),
        (root, names) if path.ends_with('/') && !names.is_empty() => format!("{root}{names}/"),
        (root, names) => format!("{root}{names}"),
    }
}

pub(crate) fn parse(language: Language, source: &str) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(&language).ok()?;
    parser.parse(source, None)
}

pub(crate) fn children(node: Node) -> Vec<Node> {
    node.children(&mut node.walk()).collect()
}

pub(crate) fn named_children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).collect()
}
