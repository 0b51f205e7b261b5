//! Walks a Bash command's syntax tree.

use tree_sitter::Node;

use crate::deed::Deed;
use crate::programs;
use crate::walk::{Walk, children, named_children, parse};
use crate::word::{Form, Piped, Word, is_one_of, joined};

/// These change which program a name stands for, or what it does.
const TAMPERING: &str = "PATH LD_PRELOAD LD_LIBRARY_PATH BASH_ENV IFS CDPATH GIT_DIR GIT_WORK_TREE";

pub(crate) fn read(walk: &mut Walk, command: &str) {
    let Some(tree) = parse(tree_sitter_bash::LANGUAGE.into(), command) else {
        return walk.note(Deed::Unclear);
    };
    Bash { source: command }.statement(walk, tree.root_node(), None);
    if tree.root_node().has_error() {
        walk.note(Deed::Unclear);
    }
}

struct Bash<'a> {
    source: &'a str,
}

impl Bash<'_> {
    fn text(&self, node: Node) -> &str {
        &self.source[node.byte_range()]
    }

    fn field(&self, node: Node, name: &str) -> &str {
        node.child_by_field_name(name).map_or("", |it| self.text(it))
    }

    fn statement(&self, walk: &mut Walk, node: Node, input: Piped) -> Piped {
        walk.deeper(|walk| {
            let inner = |walk: &mut Walk| {
                let statements = named_children(node).into_iter();
                statements.fold(None, |_, it| self.statement(walk, it, input.clone()))
            };
            match node.kind() {
                "command" => return self.command(walk, node, input),
                "pipeline" => return self.pipeline(walk, node, input),
                "subshell" | "command_substitution" | "process_substitution" => {
                    return walk.apart(inner);
                }
                "file_redirect" => self.redirect(walk, node),
                "variable_assignment" => self.assign(walk, node),
                "for_statement" => self.for_loop(walk, node),
                "while_statement" => self.while_loop(walk, node, input),
                "list" if children(node).iter().any(|it| it.kind() == "||") => {
                    let sides = named_children(node);
                    self.statement(walk, sides[0], None);
                    for other in &sides[1..] {
                        walk.perhaps(|walk| drop(self.statement(walk, *other, None)));
                    }
                }
                "if_statement"
                | "elif_clause"
                | "else_clause"
                | "case_item"
                | "function_definition"
                | "c_style_for_statement" => walk.perhaps(|walk| drop(inner(walk))),
                "redirected_statement" => {
                    let outputs = named_children(node).into_iter();
                    let outputs = outputs.map(|it| self.statement(walk, it, input.clone()));
                    return outputs.collect::<Vec<_>>().swap_remove(0);
                }
                _ => return inner(walk),
            }
            None
        })
    }

    fn pipeline(&self, walk: &mut Walk, node: Node, input: Piped) -> Piped {
        // The parser puts all that stands before a redirection into the first stage, `cd a &&` too.
        let mut stages = named_children(node).into_iter();
        let first = stages.next().and_then(|it| self.statement(walk, it, input));
        stages.fold(first, |piped, stage| walk.apart(|walk| self.statement(walk, stage, piped)))
    }

    fn command(&self, walk: &mut Walk, node: Node, input: Piped) -> Piped {
        let mut words = Vec::new();
        for part in named_children(node).into_iter().chain(after_redirections(node)) {
            match part.kind() {
                "variable_assignment" => walk.apart(|walk| self.assign(walk, part)),
                kind if kind.ends_with("_redirect") => drop(self.statement(walk, part, None)),
                _ => words.extend(self.words(walk, part)),
            }
        }
        programs::run(walk, &words, input)
    }

    fn redirect(&self, walk: &mut Walk, node: Node) {
        let Some(file) = node.child_by_field_name("destination") else { return };
        let files = self.words(walk, file);
        if files
            .iter()
            .any(|it| it.text.starts_with("/dev/tcp/") || it.text.starts_with("/dev/udp/"))
        {
            return walk.note(Deed::Connects(None));
        }
        match children(node).iter().find(|it| !it.is_named()).map(Node::kind) {
            Some(">&" | "<&") if file.kind() == "number" => {}
            Some("<") => walk.each(Deed::Reads, &files),
            Some(">>" | "&>>") => walk.each(Deed::Appends, &files),
            _ => walk.each(Deed::Writes, &files),
        }
    }

    fn assign(&self, walk: &mut Walk, node: Node) {
        let name = self.field(node, "name");
        let mut value = match node.child_by_field_name("value") {
            Some(value) => self.words(walk, value),
            None => vec![Word::default()],
        };
        if children(node).iter().any(|it| it.kind() == "+=") {
            value = vec![Word::unknown()];
        }
        if is_one_of(name, TAMPERING) && !(name == "IFS" && value == [Word::default()]) {
            walk.note(Deed::Unclear);
        }
        walk.scope.variables.insert(name.to_owned(), value);
    }

    fn for_loop(&self, walk: &mut Walk, node: Node) {
        let listed: Vec<_> = node.children_by_field_name("value", &mut node.walk()).collect();
        let mut values: Vec<_> = listed.into_iter().flat_map(|it| self.words(walk, it)).collect();
        let body = node.child_by_field_name("body");
        if body.is_some_and(|it| self.has_condition(it)) {
            values = values.into_iter().map(narrowed_pattern).collect();
        }
        values.extend(values.is_empty().then(Word::unknown));
        walk.for_each(self.field(node, "variable"), values, |walk| {
            body.map(|body| self.statement(walk, body, None));
        });
    }

    fn has_condition(&self, body: Node) -> bool {
        self.text(body).split_whitespace().any(|it| is_one_of(it, "if case && || continue"))
    }

    /// `while read name` takes each name that is piped in.
    fn while_loop(&self, walk: &mut Walk, node: Node, input: Piped) {
        let condition: Vec<_> = self.field(node, "condition").split_whitespace().collect();
        let name = condition.last().filter(|_| condition.contains(&"read"));
        let (Some(name), Some(body)) = (name, node.child_by_field_name("body")) else {
            let parts = named_children(node).into_iter();
            return walk.perhaps(|walk| parts.for_each(|it| drop(self.statement(walk, it, None))));
        };
        for part in named_children(node).into_iter().filter(|it| *it != body) {
            self.statement(walk, part, None);
        }
        let values = input.unwrap_or_else(|| vec![Word::unknown()]);
        let values = values.into_iter().map(narrowed_pattern).collect();
        walk.for_each(name, values, |walk| drop(self.statement(walk, body, None)));
    }

    /// What one argument comes to.
    fn words(&self, walk: &mut Walk, node: Node) -> Vec<Word> {
        let unknown = || vec![Word::unknown()];
        let words = walk.deeper(|walk| match node.kind() {
            "word" | "number" => vec![unescaped(self.text(node))],
            "raw_string" => vec![Word::plain(self.text(node).trim_matches('\''))],
            "string" => self.string(walk, node),
            "command_name" | "array" => {
                named_children(node).into_iter().flat_map(|it| self.words(walk, it)).collect()
            }
            "concatenation" => self.concatenation(walk, node),
            "simple_expansion" | "expansion" => {
                // Outside quotes, a value falls apart at its spaces.
                let parts = |word: Word| match word.known() {
                    Some(text) => text.split_whitespace().map(unescaped).collect(),
                    None => vec![word],
                };
                self.expansion(walk, node).into_iter().flat_map(parts).collect()
            }
            "process_substitution" => {
                self.statement(walk, node, None);
                vec![Word::plain("-")]
            }
            _ => self.statement(walk, node, None).unwrap_or_else(unknown),
        });
        if words.is_empty() { vec![Word::default()] } else { words }
    }

    fn string(&self, walk: &mut Walk, node: Node) -> Vec<Word> {
        let (mut pieces, mut done) = (Vec::new(), node.start_byte() + 1);
        let literal = |from: usize, to: usize| {
            let text = self.source.get(from..to).unwrap_or_default();
            let escapes = [(r#"\""#, "\""), (r"\$", "$"), (r"\`", "`"), (r"\\", r"\")];
            let text = escapes.iter().fold(text.to_owned(), |text, (a, b)| text.replace(a, b));
            vec![Word::plain(text)]
        };
        for part in named_children(node).into_iter().filter(|it| it.kind() != "string_content") {
            let spaces = self.text(part).len() - self.text(part).trim_start().len();
            pieces.push(literal(done, part.start_byte() + spaces));
            pieces.push(match part.kind() {
                "simple_expansion" | "expansion" => self.expansion(walk, part),
                _ => self.words(walk, part),
            });
            done = part.end_byte();
        }
        joined(pieces.into_iter().chain([literal(done, node.end_byte() - 1)]))
    }

    /// With `{a,b}` spelled out.
    fn concatenation(&self, walk: &mut Walk, node: Node) -> Vec<Word> {
        let (parts, mut pieces, mut at) = (children(node), Vec::new(), 0);
        while at < parts.len() {
            let next: Vec<_> = parts[at..].iter().take(3).map(|it| self.text(*it)).collect();
            let (piece, taken) = match next[..] {
                ["{", list, "}"] if list.contains(',') => {
                    (list.split(',').map(unescaped).collect(), 3)
                }
                ["{", other, ..] if other != "}" => (vec![Word::unknown()], 1),
                ["$", ..] => (vec![Word::plain("$")], 1),
                _ => (self.words(walk, parts[at]), 1),
            };
            pieces.push(piece);
            at += taken;
        }
        joined(pieces)
    }

    fn expansion(&self, walk: &mut Walk, node: Node) -> Vec<Word> {
        for part in named_children(node) {
            self.statement(walk, part, None);
        }
        let text =
            self.text(node).trim_start().trim_start_matches(['$', '{']).trim_end_matches('}');
        let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
        let (name, operation) = text.split_at(end);
        let changed = |word: Word| match operation {
            "" | "[@]" | "[*]" => word,
            "##*/" => word.name(),
            "%.*" => without_ending(&word, word.text.rfind('.')),
            _ => match operation.strip_prefix('%').and_then(|it| word.text.strip_suffix(it)) {
                Some(stem) => without_ending(&word, Some(stem.len())),
                None => Word::unknown(),
            },
        };
        walk.variable(name).into_iter().map(changed).collect()
    }
}

fn without_ending(word: &Word, at: Option<usize>) -> Word {
    Word { text: word.text[..at.unwrap_or(word.text.len())].to_owned(), form: word.form }
}

fn narrowed_pattern(word: Word) -> Word {
    if word.form == Form::Pattern { word.narrowed() } else { word }
}

/// In `rm a > log b`, the parser gives `b` to the redirection, and Bash gives it to `rm`.
fn after_redirections(command: Node) -> Vec<Node> {
    let is_last_in = |above: &Node| above.end_byte() == command.end_byte();
    let whole = std::iter::successors(command.parent(), Node::parent).find(|it| !is_last_in(it));
    let parts = whole.filter(|it| it.kind() == "redirected_statement").map(named_children);
    let stray = |redirection| -> Vec<Node> {
        let redirection: Node = redirection;
        redirection.children_by_field_name("destination", &mut redirection.walk()).skip(1).collect()
    };
    let parts = parts.filter(|it| it.first().is_some_and(is_last_in));
    parts.into_iter().flatten().flat_map(stray).collect()
}

/// A word outside quotes.
fn unescaped(text: &str) -> Word {
    let (mut word, mut letters) = (Word::default(), text.chars());
    while let Some(letter) = letters.next() {
        word = word.then(&match letter {
            '\\' => Word::plain(letters.next().map(String::from).unwrap_or_default()),
            _ => Word::plain(letter).with_wildcards(),
        });
    }
    word
}
