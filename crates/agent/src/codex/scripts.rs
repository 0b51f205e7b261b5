//! Most models call Codex's tools from a short script. A call that is refused often leaves no entry of
//! its own, only a complaint in the script's output, so this works out which call that is about.

use std::path::{Path, PathBuf};

use reins_model::{CallKind, Refuser, ToolResult, text};
use serde_json::Value;

use super::calls;
use crate::event::{Call, Event, file_in};

/// Stands for an argument that the script worked out as it ran.
const UNREAD: &str = "(…)";

/// A call that a hook has announced or the log has an entry for.
pub(super) struct Known {
    pub call: Call,
    pub was_asked_about: bool,
    pub has_run: bool,
}

pub(super) struct Script {
    /// Of the call whose output will end it.
    pub id: String,
    /// Set once it has gone on in the background, to be waited for under this name.
    pub cell: Option<String>,
    /// The calls that can be read off its text.
    written: Vec<Call>,
    pub logged: Vec<Known>,
}

impl Script {
    pub fn new(id: String, tool: &str, input: &Value, folder: &Path) -> Self {
        let written = match (tool, input.as_str()) {
            ("exec", Some(code)) => calls_in(code, folder),
            _ => vec![calls::named(folder, tool, input)],
        };
        Self { id, cell: None, written, logged: Vec::new() }
    }

    /// Returns the calls that nothing else has told of, and the fate of those that did not run.
    /// `announced` is None unless hooks are at work.
    pub fn end(
        self,
        output: &str,
        announced: Option<&mut Vec<Known>>,
        is_attended: bool,
    ) -> Vec<Event> {
        let (is_announced, mut events) = (announced.is_some(), Vec::new());
        let not_run = match announced {
            Some(announced) => self.claim(announced),
            None => self.make_out(is_attended, &mut events),
        };

        let is_aborted = output.starts_with("aborted by user");
        let complaint = output.rsplit("Script error:").next().unwrap_or(output).trim();
        let has_failed = !output.starts_with("Script completed") && !output.starts_with("Chunk ID");
        // A script may catch a refusal and go on. But so may a command print the same words, and
        // only hooks show that it never ran.
        let by =
            (has_failed || is_announced).then(|| calls::refuser(complaint, is_attended)).flatten();
        let blamed = not_run.iter().position(|it| complaint.contains(&it.call.summary));
        let has_exited_badly = [r#""exit_code":"#, "exited with code "].iter().any(|sign| {
            output.split(sign).skip(1).any(|code| code.starts_with(|c| matches!(c, '1'..='9')))
        });
        for (position, Known { call, was_asked_about, .. }) in not_run.iter().enumerate() {
            let ended = |result, by, message| calls::ended(&call.id, result, by, message);
            events.extend(match by {
                // A script that does not catch a refusal stops at it.
                Some(_) if has_failed && position != blamed.unwrap_or(0) => {
                    ended(ToolResult::Unfinished, None, "")
                }
                Some(_) => ended(ToolResult::Denied, by, complaint),
                None if is_aborted && *was_asked_about => {
                    ended(ToolResult::Denied, Some(Refuser::Person), output)
                }
                None if is_aborted => {
                    let doubt = (is_attended && !is_announced)
                        .then(|| Event::InDoubt { id: call.id.clone() });
                    doubt.into_iter().chain(ended(ToolResult::Unfinished, None, output)).collect()
                }
                None if has_exited_badly => ended(
                    ToolResult::Failed,
                    super::sandbox::is_refusal(output).then_some(Refuser::Sandbox),
                    output,
                ),
                None if output.starts_with("Script failed") => {
                    ended(ToolResult::Failed, None, complaint)
                }
                None if is_announced => ended(ToolResult::Unfinished, None, ""),
                None => ended(ToolResult::Done, None, ""),
            });
        }
        events
    }

    /// Takes its own calls off the list, and returns those that did not run. Hooks are ahead of the
    /// log, so the list may hold calls of the next script too.
    fn claim(&self, announced: &mut Vec<Known>) -> Vec<Known> {
        let mut unclaimed: Vec<_> = self.written.iter().map(|call| &call.summary).collect();
        let entry = |it: &Known| self.logged.iter().find(|entry| entry.call.id == it.call.id);
        let is_own = |it: &mut Known| {
            let written = unclaimed.iter().position(|summary| **summary == it.call.summary);
            written.map(|at| unclaimed.remove(at)).is_some() || entry(it).is_some()
        };
        let mut own: Vec<_> = announced.extract_if(.., is_own).collect();
        // Arguments that were worked out as it ran match nothing, so the oldest calls stand for those.
        let unread = self.written.iter().filter(|call| is_unread(call)).count();
        let missing = unread.min(self.written.len().saturating_sub(own.len()));
        own.extend(announced.drain(..missing.min(announced.len())));
        own.retain(|it| !it.has_run && !entry(it).is_some_and(|entry| entry.has_run));
        own
    }

    /// With no hooks, its text stands in for the calls that have no entry.
    fn make_out(mut self, is_attended: bool, events: &mut Vec<Event>) -> Vec<Known> {
        let mut unmatched = 0;
        for entry in &self.logged {
            match self.written.iter().position(|call| call.summary == entry.call.summary) {
                Some(at) => drop(self.written.remove(at)),
                None => unmatched += 1,
            }
        }
        self.logged.retain(|entry| !entry.has_run);
        for (number, call) in self.written.into_iter().skip(unmatched).enumerate() {
            let call = Call { id: format!("{}-{number}", self.id), ..call };
            events.push(Event::Called(call.clone()));
            if is_unread(&call) {
                events.push(Event::Caveat(text!("caveat-worked-out-by-script", mark = UNREAD)));
            }
            // A patch is over at once, so one that was aborted was waiting for the learner's answer.
            self.logged.push(Known {
                was_asked_about: is_attended && call.kind == CallKind::Write,
                has_run: false,
                call,
            });
        }
        self.logged
    }
}

/// Where a script's commands start from, if that is one folder and can be read off its text. No hook is told.
pub(super) fn working_folder(input: &Value, folder: &Path) -> Option<PathBuf> {
    let code = input.as_str().map_or_else(|| input.to_string(), str::to_owned);
    let of_call = |call: &str| match call.split_once("workdir") {
        Some((_, rest)) => {
            let value = rest.trim_start_matches(['"', '\'']).trim_start().strip_prefix(':')?;
            Some(file_in(folder, literal(value)?.as_str().filter(|it| !it.contains("${"))?))
        }
        None => Some(folder.to_owned()),
    };
    let calls =
        code.split("tools.exec_command(").skip(usize::from(code.contains("tools.exec_command(")));
    let mut folders: Vec<_> = calls.map(of_call).collect();
    folders.dedup();
    folders.pop().filter(|_| folders.is_empty())?
}

fn is_unread(call: &Call) -> bool {
    call.input == UNREAD || call.input["command"] == UNREAD
}

/// Each `tools.NAME(…)`, with as much of its argument as can be read without running the script.
fn calls_in(code: &str, folder: &Path) -> Vec<Call> {
    let call = |rest: &str| {
        let (tool, argument) = rest.split_once('(')?;
        // JavaScript needs no quotes around a key, so the command is looked for by itself too.
        let command = || literal(argument.split_once("cmd")?.1.split_once(':')?.1);
        let input = literal(argument).or_else(command).unwrap_or_else(|| UNREAD.into());
        tool.chars()
            .all(|c| c.is_ascii_alphanumeric() || c == '_')
            .then(|| calls::named(folder, tool, &input))
    };
    code.split("tools.").skip(1).filter_map(call).collect()
}

/// The JSON value, or the string in single quotes or backticks, that `code` starts with.
fn literal(code: &str) -> Option<Value> {
    let mut characters = code.trim_start().chars();
    let Some(quote @ ('\'' | '`')) = characters.next() else {
        return serde_json::Deserializer::from_str(code).into_iter().next()?.ok();
    };
    let mut text = String::new();
    loop {
        text.push(match characters.next()? {
            '\\' => characters.next().map(|escaped| if escaped == 'n' { '\n' } else { escaped })?,
            end if end == quote => return Some(text.into()),
            other => other,
        });
    }
}

#[test]
fn a_command_starts_where_its_script_says_or_in_no_known_place() {
    let of = |code: &str| working_folder(&code.into(), Path::new("/work"));
    assert_eq!(of("tools.exec_command({cmd: 'ls'})"), Some("/work".into()));
    assert_eq!(of(r#"tools.exec_command({"cmd":"ls","workdir":"../b"})"#), Some("/b".into()));
    assert_eq!(of("tools.exec_command({cmd, workdir})"), None);
    assert_eq!(of("tools.exec_command({workdir: 'a'}); tools.exec_command({cmd})"), None);
}
