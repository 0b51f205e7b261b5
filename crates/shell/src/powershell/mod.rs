//! Walks a PowerShell command's syntax tree.

mod members;
mod strings;

use tree_sitter::Node;

use crate::cmdlets::{self, Argument};
use crate::deed::Deed;
use crate::programs;
use crate::walk::{Walk, children, named_children, parse};
use crate::word::{Form, Piped, Word, is_one_of};

pub(crate) fn read(walk: &mut Walk, command: &str) {
    // The grammar wants every statement ended, and cannot read `--name=value`.
    let source = format!("{}\n", strings::with_options_parted(command));
    let Some(tree) = parse(tree_sitter_powershell::LANGUAGE.into(), &source) else {
        return walk.note(Deed::Unclear);
    };
    PowerShell { source: &source }.value(walk, tree.root_node());
}

struct PowerShell<'a> {
    source: &'a str,
}

impl PowerShell<'_> {
    fn text(&self, node: Node) -> &str {
        &self.source[node.byte_range()]
    }

    /// Notes what a statement or an expression does, and gives what it comes to, if that is known.
    fn value(&self, walk: &mut Walk, mut node: Node) -> Piped {
        // The grammar wraps a value in a dozen layers, one for each kind of operator.
        while node.child_count() == 1 && node.kind().ends_with("_expression") {
            node = node.child(0)?;
        }
        if node.is_error() || children(node).iter().any(Node::is_missing) {
            walk.note(Deed::Unclear);
        }
        walk.deeper(|walk| {
            let parts = named_children(node);
            let values = |walk: &mut Walk| -> Vec<_> {
                parts.iter().map(|it| self.value(walk, *it)).collect()
            };
            match node.kind() {
                "pipeline_chain" => parts.iter().fold(None, |input, stage| match stage.kind() {
                    "command" => self.command(walk, *stage, input),
                    _ => self.value(walk, *stage),
                }),
                "command" => self.command(walk, node, None),
                "redirection" => self.redirect(walk, self.text(node)),
                "assignment_expression" => self.assign(walk, &parts),
                "foreach_statement" => self.for_each(walk, &parts),
                "invokation_expression" | "member_access" => self.member(walk, node),
                "variable" | "string_literal" | "integer_literal" => {
                    self.run_inner(walk, node);
                    Some(strings::expanded(walk, self.text(node)))
                }
                "statement_block" | "function_statement" => {
                    walk.perhaps(|walk| drop(values(walk)));
                    None
                }
                "array_literal_expression" | "argument_expression_list" => {
                    Some(values(walk).into_iter().flat_map(or_unknown).collect())
                }
                "additive_expression" if children(node).iter().any(|it| it.kind() == "+") => {
                    Some(crate::word::joined(values(walk).into_iter().map(or_unknown)))
                }
                "parenthesized_expression"
                | "array_expression"
                | "sub_expression"
                | "pipeline"
                | "statement_list"
                    if parts.len() == 1 =>
                {
                    self.value(walk, parts[0])
                }
                _ => {
                    values(walk);
                    None
                }
            }
        })
    }

    /// Those in `$(…)`, inside a string.
    fn run_inner(&self, walk: &mut Walk, node: Node) {
        for part in named_children(node) {
            match part.kind() {
                "sub_expression" => drop(self.value(walk, part)),
                _ => walk.deeper(|walk| self.run_inner(walk, part)),
            }
        }
    }

    fn assign(&self, walk: &mut Walk, parts: &[Node]) -> Piped {
        let [variable, operator, value] = parts else {
            parts.iter().for_each(|it| drop(self.value(walk, *it)));
            return None;
        };
        let value = self.value(walk, *value).filter(|_| self.text(*operator) == "=");
        let name = strings::variable_name(self.text(*variable));
        if is_one_of(&name, "env:path psdefaultparametervalues") {
            walk.note(Deed::Unclear);
        }
        walk.scope.variables.insert(name, or_unknown(value));
        None
    }

    fn for_each(&self, walk: &mut Walk, parts: &[Node]) -> Piped {
        let [.., variable, list, body] = parts else { return None };
        let values = self.value(walk, *list);
        self.repeat(walk, &strings::variable_name(self.text(*variable)), values, *body);
        None
    }

    fn repeat(&self, walk: &mut Walk, variable: &str, values: Piped, body: Node) {
        let text = self.text(body).to_lowercase();
        let has_condition =
            text.split(|c: char| !c.is_alphabetic()).any(|it| is_one_of(it, "if switch"));
        let narrowed =
            |it: Word| if has_condition && it.form == Form::Pattern { it.narrowed() } else { it };
        let values = or_unknown(values).into_iter().map(narrowed).collect();
        walk.for_each(variable, values, |walk| drop(self.value(walk, body)));
    }

    fn redirect(&self, walk: &mut Walk, text: &str) -> Piped {
        let (operator, file) = text.split_at(text.find('>')?);
        let deed = if file.starts_with(">>") { Deed::Appends } else { Deed::Writes };
        let file = file.trim_start_matches('>').trim();
        let is_merge = !operator.is_empty() && file.starts_with('&');
        if !is_merge && !file.eq_ignore_ascii_case("$null") {
            let files = strings::expanded(walk, file);
            walk.each(deed, &files);
        }
        None
    }

    fn command(&self, walk: &mut Walk, node: Node, input: Piped) -> Piped {
        let name = node.child_by_field_name("command_name")?;
        if self.text(name).starts_with(['{', '(']) {
            self.value(walk, name);
            self.text(name).starts_with('(').then(|| walk.note(Deed::Unclear));
        }
        for broken in children(node).into_iter().filter(Node::is_error) {
            self.value(walk, broken);
        }
        let name = strings::expanded(walk, self.text(name))
            .pop()
            .filter(|it| !it.text.starts_with('{'))?;
        let elements =
            node.child_by_field_name("command_elements").map(children).unwrap_or_default();
        let arguments = self.arguments(walk, &elements, &input);
        if let Some(cmdlet) = name.known().and_then(cmdlets::find) {
            return cmdlet.run(walk, &arguments, input, node.prev_named_sibling().is_some());
        }
        let words = arguments.into_iter().flat_map(|it| match it {
            Argument::Name(name) => vec![Word::plain(name)],
            Argument::Values(values) => values.into_iter().map(Word::with_wildcards).collect(),
        });
        programs::run(walk, &[name].into_iter().chain(words).collect::<Vec<_>>(), input)
    }

    /// The grammar cuts a word such as `$env:TEMP\a.txt` into pieces, so those that touch are read as one.
    fn arguments(&self, walk: &mut Walk, elements: &[Node], input: &Piped) -> Vec<Argument> {
        let (mut arguments, mut is_list) = (Vec::new(), false);
        let touch = |a: &Node, b: &Node| {
            let is_gap = |it: &Node| it.kind() == "command_argument_sep";
            !is_gap(a)
                && !is_gap(b)
                && a.end_byte() == b.start_byte()
                && !self.text(*b).starts_with(',')
        };
        for run in elements.chunk_by(touch).filter(|it| it[0].kind() != "command_argument_sep") {
            let whole = self.source[run[0].start_byte()..run[run.len() - 1].end_byte()].trim();
            let text = whole.trim_matches(|c: char| c == ',' || c.is_whitespace());
            let continues =
                std::mem::replace(&mut is_list, whole.ends_with(',')) || whole.starts_with(',');
            let is_attached = self.source[..run[0].start_byte()].ends_with(':');
            let values = if is_attached && is_one_of(&text.to_lowercase(), "$true $false") {
                // `-Recurse:$false` is as if it had not been given.
                text.eq_ignore_ascii_case("$false").then(|| arguments.pop());
                continue;
            } else if text.trim_start_matches(['1', '2', '3', '4', '5', '6', '*']).starts_with('>')
            {
                run.iter().for_each(|it| self.run_inner(walk, *it));
                self.redirect(walk, text);
                continue;
            } else if run[0].kind() == "command_parameter" && !text.contains('$') {
                arguments.push(Argument::Name(text.to_owned()));
                continue;
            } else if text.starts_with('{') {
                run.iter().for_each(|block| self.repeat(walk, "_", input.clone(), *block));
                vec![Word::unknown()]
            } else if is_expression(text) || !run.iter().any(Node::has_error) && is_member(text) {
                let values: Vec<_> = run.iter().map(|it| self.listed(walk, *it)).collect();
                crate::word::joined(values)
            } else {
                run.iter().for_each(|it| self.run_inner(walk, *it));
                if text.is_empty() { Vec::new() } else { strings::expanded(walk, text) }
            };
            match arguments.last_mut() {
                Some(Argument::Values(list)) if continues => list.extend(values),
                _ => arguments.push(Argument::Values(values)),
            }
        }
        arguments
    }

    /// An item of a list may come with the comma before it.
    fn listed(&self, walk: &mut Walk, mut node: Node) -> Vec<Word> {
        while self.text(node).starts_with(',')
            && let [inner] = named_children(node)[..]
        {
            node = inner;
        }
        or_unknown(self.value(walk, node))
    }
}

fn is_expression(text: &str) -> bool {
    ["(", "@(", "@{"].iter().any(|it| text.starts_with(it))
}

/// Such as `$file.FullName`.
fn is_member(text: &str) -> bool {
    let name_end = text.get(1..).and_then(|it| it.find(|c: char| !c.is_alphanumeric() && c != '_'));
    text.starts_with('$') && name_end.is_some_and(|at| text[at + 1..].starts_with(['.', '[']))
}

fn or_unknown(value: Piped) -> Vec<Word> {
    value.unwrap_or_else(|| vec![Word::unknown()])
}
