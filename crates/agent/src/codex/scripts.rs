//! Most models call Codex's tools from a short script. A call that is refused often leaves no entry of
//! its own, only a complaint in the script's output, so this works out which call that is about.

use std::collections::HashSet;
use std::path::Path;

use reins_model::{CallKind, Refuser, ToolResult};
use serde_json::Value;

use super::calls;
use crate::event::{Call, Event};

/// A call that a hook has announced, and whose script has not ended yet.
pub(super) struct Announced {
    pub call: Call,
    pub was_asked_about: bool,
    pub has_run: bool,
}

pub(super) struct Script {
    pub id: String,
    /// The calls that can be read off its text.
    written: Vec<Call>,
    /// The calls that the log has entries for, and whether each has run.
    pub logged: Vec<(String, bool)>,
}

impl Script {
    pub fn new(id: String, tool: &str, input: &Value, folder: &Path) -> Self {
        let written = match (tool, input.as_str()) {
            ("exec", Some(code)) => calls_in(code, folder),
            _ => vec![calls::named(folder, tool, input)],
        };
        Self { id, written, logged: Vec::new() }
    }

    /// Returns the calls that nothing else has told of, and the fate of one that did not run.
    pub fn end(
        self,
        output: &str,
        announced: &mut Vec<Announced>,
        is_attended: bool,
    ) -> Vec<Event> {
        // Hooks are ahead of the log, so the same call may be there again for a later script.
        let mut unclaimed: Vec<_> = self.written.iter().map(|call| &call.summary).collect();
        let is_own = |it: &mut Announced| {
            let written = unclaimed.iter().position(|summary| **summary == it.call.summary);
            written.map(|at| unclaimed.remove(at)).is_some()
                || self.logged.iter().any(|(id, _)| *id == it.call.id)
        };
        let mut own: Vec<_> = announced.extract_if(.., is_own).collect();

        let is_aborted = output.starts_with("aborted by user");
        let has_failed = !output.starts_with("Script completed") && !output.starts_with("Chunk ID");
        let complaint = output.rsplit("Script error:").next().unwrap_or(output).trim();
        let by = has_failed.then(|| calls::refuser(complaint, is_attended)).flatten();
        if own.is_empty() && (is_aborted || by.is_some()) {
            own.extend(announced.iter().position(|it| !it.has_run).map(|at| announced.remove(at)));
        }
        let mut events = Vec::new();
        let mut not_run: Vec<_> = own
            .iter()
            .filter(|it| !it.has_run)
            .map(|it| (it.call.id.clone(), it.was_asked_about))
            .collect();
        let has_run: HashSet<_> = self.logged.iter().filter(|it| it.1).map(|it| &it.0).collect();
        not_run.retain(|(id, _)| !has_run.contains(id));
        if own.is_empty() {
            not_run.extend(self.logged.iter().filter(|it| !it.1).map(|it| (it.0.clone(), false)));
            for (number, call) in self.written.into_iter().enumerate().skip(self.logged.len()) {
                let id =
                    if number == 0 { self.id.clone() } else { format!("{}-{number}", self.id) };
                // A patch is over at once, so one that was aborted was waiting for the learner's answer.
                not_run.push((id.clone(), is_attended && call.kind == CallKind::Write));
                events.push(Event::Called(Call { id, ..call }));
            }
        }

        let has_exit_code =
            output.contains(r#""exit_code":"#) || output.contains("exited with code ");
        let has_exited_badly = has_exit_code
            && !output.contains(r#""exit_code":0"#)
            && !output.contains("exited with code 0");
        for (position, (id, was_asked_about)) in not_run.iter().enumerate() {
            events.extend(match by {
                // A script stops at its first refusal.
                Some(_) if position > 0 => calls::ended(id, ToolResult::Unfinished, None, ""),
                Some(_) => calls::ended(id, ToolResult::Denied, by, complaint),
                None if is_aborted && *was_asked_about => {
                    calls::ended(id, ToolResult::Denied, Some(Refuser::Person), output)
                }
                None if is_aborted => {
                    let doubt =
                        (own.is_empty() && is_attended).then(|| Event::InDoubt { id: id.clone() });
                    doubt
                        .into_iter()
                        .chain([Event::returned(id, ToolResult::Unfinished, output)])
                        .collect()
                }
                None if has_exited_badly => calls::ended(
                    id,
                    ToolResult::Failed,
                    calls::is_sandbox_refusal(output).then_some(Refuser::Sandbox),
                    output,
                ),
                None if output.starts_with("Script failed") => {
                    calls::ended(id, ToolResult::Failed, None, complaint)
                }
                None => calls::ended(id, ToolResult::Done, None, ""),
            });
        }
        events
    }
}

/// Each `tools.NAME(…)` whose argument can be read without running the script.
fn calls_in(code: &str, folder: &Path) -> Vec<Call> {
    let first_value =
        |text: &str| serde_json::Deserializer::from_str(text).into_iter::<Value>().next()?.ok();
    let call = |rest: &str| {
        let (tool, argument) = rest.split_once('(')?;
        // JavaScript needs no quotes around a key, so the command is looked for by itself too.
        let command = || first_value(argument.split_once("cmd")?.1.split_once(':')?.1);
        let input = first_value(argument).or_else(command).unwrap_or_else(|| argument.into());
        tool.chars()
            .all(|c| c.is_ascii_alphanumeric() || c == '_')
            .then(|| calls::named(folder, tool, &input))
    };
    code.split("tools.").skip(1).filter_map(call).collect()
}
