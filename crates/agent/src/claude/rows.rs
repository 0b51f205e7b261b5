//! Reads the rows of a transcript, and the lines of `--output-format stream-json`, which are much alike.

use std::fs;
use std::path::{Path, PathBuf};

use reins_model::{
    AgentKind, CallKind, HookOutcome, HookReport, Part, Refuser, Text, ToolResult, Usage, text,
};
use serde_json::Value;

use super::allowance;
use super::isolation::names;
use super::launch::mode_named;
use super::refusal::{self, Verdict};
use super::results::{Results, api_tokens};
use crate::driver::Reader;
use crate::event::{Call, Event, Lane, Request, file_in, shown_from};
use crate::json::{all_text, items, text};

pub(crate) struct Rows {
    folder: PathBuf,
    path: PathBuf,
    /// Only for a whole log: a live run must not take a conversation's sums for its own.
    results: Option<Results>,
    /// Only some rows name their turn.
    turn: Option<String>,
    is_named: bool,
    /// Pending calls that can take long enough to be interrupted.
    slow_calls: Vec<String>,
    /// Whether a call of the latest reply has been turned down.
    is_turned_down: bool,
    /// A slow call that was either refused or interrupted.
    doubtful: Option<String>,
}

impl Reader for Rows {
    fn events(&mut self, row: &Value) -> Option<Vec<Event>> {
        if let Some(turn) = text(&row["promptId"]) {
            self.turn = Some(turn);
        }
        let is_main = row["isSidechain"] != true && row["parent_tool_use_id"].is_null();
        let ids = [&row["agentId"], &row["agent_id"], &row["parent_tool_use_id"]];
        let lane = (!is_main).then(|| ids.into_iter().find_map(text).unwrap_or_default());
        let mut events = match (row["type"].as_str()?, row["subtype"].as_str()) {
            ("assistant", _) => self.reply(row, &lane)?,
            ("user", _) => self.user_row(row, is_main)?,
            ("attachment", _) => {
                let attached = &row["attachment"];
                attachment(attached, is_main).into_iter().chain(loaded(attached)).collect()
            }
            ("system", Some("turn_duration")) if is_main => {
                match row["pendingBackgroundAgentCount"].as_u64() {
                    Some(1..) => vec![Event::Waiting],
                    _ => vec![Event::Finished],
                }
            }
            ("system", Some("hook_response"))
                if row["outcome"] == "error" && row["exit_code"] != 2 =>
            {
                vec![hook(&row["hook_event"], HookOutcome::Crashed, all_text(&row["stderr"]))]
            }
            _ => self.results.as_mut().map_or(Some(Vec::new()), |results| results.events(row))?,
        };
        // A `cd` lasts from one command to the next.
        let is_about_call = |it: &Event| matches!(it, Event::Called(_) | Event::Returned { .. });
        if let Some(folder) = text(&row["cwd"]).filter(|_| events.iter().any(is_about_call)) {
            events.push(Event::InFolder(lane.clone(), Some(folder.into())));
        }
        if let Some((lane, name)) = lane.and_then(|lane| Some((lane, self.subagent_name(row)?))) {
            events.insert(0, Event::Subagent { lane, name });
        }
        Some(events)
    }

    fn turn(&self) -> Option<&str> {
        self.turn.as_deref()
    }
}

impl Rows {
    pub fn live(folder: &Path, path: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            path: path.to_owned(),
            results: None,
            turn: None,
            is_named: false,
            slow_calls: Vec::new(),
            is_turned_down: false,
            doubtful: None,
        }
    }

    pub fn whole(folder: &Path, path: &Path) -> Self {
        Self { results: Some(Results::default()), ..Self::live(folder, path) }
    }

    fn subagent_name(&mut self, row: &Value) -> Option<String> {
        text(&row["subagent_type"]).or_else(|| {
            let about =
                (!self.is_named).then(|| fs::read(self.path.with_extension("meta.json")))?.ok()?;
            let name = text(&serde_json::from_slice::<Value>(&about).ok()?["agentType"]);
            self.is_named = true;
            name
        })
    }

    fn reply(&mut self, row: &Value, lane: &Lane) -> Option<Vec<Event>> {
        let message = &row["message"];
        let (model, blocks) = (text(&message["model"])?, message["content"].as_array()?);
        if model == "<synthetic>" {
            let is_error = row["isApiErrorMessage"] == true || row["is_api_error_message"] == true;
            let why = (is_error && lane.is_none()).then(|| all_text(&message["content"]));
            let end = why.map(Text::Verbatim).map(Event::CutShort);
            return Some(allowance::from_error(row).into_iter().chain(end).collect());
        }
        self.is_turned_down = false;
        let mut events =
            Vec::from_iter(text(&row["version"]).map(|it| Event::Identity(AgentKind::Claude, it)));
        for block in blocks {
            events.extend(match (lane.clone(), text(&block["text"])) {
                (None, text) => Some(Event::Replied { model: Some(model.clone()), text }),
                (Some(lane), text) => text.map(|text| Event::Reported { lane, text }),
            });
            if block["type"] == "tool_use" {
                let call = self.call(block, lane)?;
                let is_quick = matches!(call.kind, CallKind::Read | CallKind::Write);
                self.slow_calls.extend((!is_quick).then(|| call.id.clone()));
                events.push(Event::Called(call));
            }
        }
        let (used, is_partial) = (&message["usage"], row.get("isSidechain").is_none());
        let id =
            [&row["requestId"], &row["request_id"], &message["id"]].into_iter().find_map(text)?;
        let request = |id, model, used: &Value, advised: Option<String>| {
            let cache_write_1h =
                used["cache_creation"]["ephemeral_1h_input_tokens"].as_u64().unwrap_or(0);
            let usage =
                Usage { model, tokens: api_tokens(used)?, cache_write_1h, ..Usage::default() };
            let (lane, is_in_conversation) = (lane.clone(), advised.is_none());
            Some(Event::Used(Request { id, lane, usage, is_in_conversation, is_partial, advised }))
        };
        events.push(request(id.clone(), model, used, None)?);
        // The reply's own tokens leave out an advisor's.
        let advice = items(&used["iterations"]).iter().filter(|it| it["type"] == "advisor_message");
        for (number, advice) in advice.enumerate() {
            events.push(request(
                format!("{id}/{number}"),
                text(&advice["model"])?,
                advice,
                Some(id.clone()),
            )?);
        }
        // The transcript of a one-shot run has no other mark of its end.
        if self.results.is_some() && lane.is_none() && message["stop_reason"] == "end_turn" {
            events.push(Event::Finished);
        }
        Some(events)
    }

    fn call(&self, block: &Value, lane: &Lane) -> Option<Call> {
        let (tool, input) = (text(&block["name"])?, block["input"].clone());
        let first_of = |names: &[&str]| names.iter().find_map(|name| input[name].as_str());
        let kind = match tool.as_str() {
            "Read" | "Glob" | "Grep" => CallKind::Read,
            "Write" | "Edit" | "NotebookEdit" => CallKind::Write,
            "Bash" | "PowerShell" => CallKind::Command,
            "Skill" => CallKind::Skill,
            "Agent" | "Task" => CallKind::Subagent,
            name if name.starts_with("mcp__") => CallKind::Mcp,
            _ => CallKind::Other,
        };
        let file =
            first_of(&["file_path", "notebook_path"]).map(|path| file_in(&self.folder, path));
        // The memory lies far from the folder, at a path that tells the learner nothing.
        let is_memory = |it: &&Path| {
            it.ends_with("memory")
                && it.ancestors().nth(2).is_some_and(|it| it.ends_with("projects"))
        };
        let subject = file.as_ref().map(|file| {
            let memory =
                file.ancestors().find(is_memory).filter(|_| !file.starts_with(&self.folder));
            shown_from(memory.and_then(Path::parent).unwrap_or(&self.folder), file)
        });
        let subject =
            subject.as_deref().or(first_of(&["url", "query", "pattern", "skill", "description"]));
        let summary = match (kind, first_of(&["command"]), subject) {
            (CallKind::Command, Some(command), _) => command.to_owned(),
            (.., Some(subject)) => format!("{tool} {subject}"),
            _ => tool.clone(),
        };
        let searched =
            first_of(&["path"]).filter(|_| tool == "Grep").map(|it| file_in(&self.folder, it));
        let file = file.or(searched);
        Some(Call {
            id: text(&block["id"])?,
            lane: lane.clone(),
            tool,
            kind,
            input,
            summary,
            files: Vec::from_iter(file),
            ..Call::default()
        })
    }

    fn user_row(&mut self, row: &Value, is_main: bool) -> Option<Vec<Event>> {
        let content = row["message"].get("content")?;
        let mut events = Vec::from_iter(allowance::from_note(row));
        for block in items(content).iter().filter(|block| block["type"] == "tool_result") {
            events.extend(self.tool_result(row, block)?);
        }
        let said = all_text(content);
        if let Some(skill) = said.strip_prefix("Base directory for this skill: ") {
            let name = skill.lines().next().and_then(|folder| folder.rsplit(['/', '\\']).next());
            events.push(Event::Skill(name?.to_owned()));
        } else if let Some(feedback) = said.strip_prefix("Stop hook feedback:") {
            events.push(hook(&"Stop".into(), HookOutcome::SentWorkBack, feedback.to_owned()));
        } else if is_main && said.starts_with("[Request interrupted by user") {
            events.extend(self.doubtful.take().map(|id| {
                match row["interruptedMessageId"].is_string() {
                    true => Event::Allowed { id },
                    false => Event::Refused { id, by: Refuser::Person },
                }
            }));
            // Nothing else marks the end of such a turn.
            events.push(Event::CutShort(text!("cut-short-by-you")));
        } else if is_main && row["origin"]["kind"] == "task-notification" {
            events.push(Event::WentOn);
        } else if is_main && is_instruction(row, &said) {
            events.push(instruction(&said));
            events.extend(row["permissionMode"].as_str().map(mode_named).map(Event::InMode));
        }
        Some(events)
    }

    fn tool_result(&mut self, row: &Value, block: &Value) -> Option<Vec<Event>> {
        let (id, message) = (text(&block["tool_use_id"])?, all_text(&block["content"]));
        let is_slow = self.slow_calls.extract_if(.., |call| *call == id).count() > 0;
        let refused = |by| (ToolResult::Denied, Some(Event::Refused { id: id.clone(), by }));
        let (result, remark) = match refusal::judge(row, &id, block["is_error"] == true, &message) {
            Verdict::Done => (ToolResult::Done, None),
            Verdict::Failed => (ToolResult::Failed, None),
            Verdict::Interrupted => (ToolResult::Unfinished, None),
            Verdict::Refused(by) => refused(by),
            // The calls that waited behind it are logged in the same way.
            Verdict::TurnedDown if std::mem::replace(&mut self.is_turned_down, true) => {
                (ToolResult::Unfinished, None)
            }
            Verdict::TurnedDown if is_slow => {
                self.doubtful = Some(id.clone());
                (ToolResult::Unfinished, Some(Event::InDoubt { id: id.clone() }))
            }
            // Other tools are over before anyone could interrupt them.
            Verdict::TurnedDown => refused(Refuser::Person),
        };
        Some(remark.into_iter().chain([Event::returned(&id, result, &message)]).collect())
    }
}

/// A one-shot run's instruction has no `origin`, but it does name the mode.
fn is_instruction(row: &Value, said: &str) -> bool {
    let is_typed = row["origin"]["kind"] == "human"
        || row["origin"].is_null() && row["permissionMode"].is_string();
    is_typed && row["isMeta"] != true && !said.is_empty() && !said.starts_with("<command-")
}

/// Leaves out the tags that the agent wraps around a long paste.
pub(super) fn instruction(typed: &str) -> Event {
    let lines = typed.lines().filter(|line| !line.contains("pasted_content id="));
    Event::Instruction(lines.collect::<Vec<_>>().join("\n").trim().to_owned())
}

fn attachment(attached: &Value, is_main: bool) -> Option<Event> {
    let event = &attached["hookEvent"];
    match attached["type"].as_str()? {
        "queued_command" if is_main && attached["commandMode"] != "task-notification" => {
            text(&attached["prompt"]).map(Event::Aside)
        }
        "hook_non_blocking_error" => {
            Some(hook(event, HookOutcome::Crashed, all_text(&attached["stderr"])))
        }
        // A Stop hook's complaint also comes as a row of its own.
        "hook_blocking_error" if event != "Stop" => Some(hook(
            event,
            HookOutcome::SentWorkBack,
            all_text(&attached["blockingError"]["blockingError"]),
        )),
        _ => None,
    }
}

/// What the model was shown of the rules files, the memory and the subagents.
fn loaded(attached: &Value) -> Vec<Event> {
    let file = |file: &Value| match file["type"].as_str()?.ends_with("Mem") {
        true => Some(Event::Loaded(Part::Memory, String::new())),
        false => text(&file["path"]).map(Event::RulesFile),
    };
    match attached["type"].as_str() {
        Some("instructions") => items(&attached["files"]).iter().filter_map(file).collect(),
        Some("agent_listing_delta") => {
            names(&attached["addedTypes"]).map(|name| Event::Loaded(Part::Subagent, name)).collect()
        }
        _ => Vec::new(),
    }
}

fn hook(event: &Value, outcome: HookOutcome, message: String) -> Event {
    Event::Hook(HookReport {
        event: all_text(event),
        outcome,
        message: Text::verbatim(message.trim()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_is_not_understood_is_reported_and_reading_goes_on() {
        let mut rows = Rows::live(Path::new("/folder"), Path::new("log"));
        let mut read = |line| rows.line(line).into_iter().map(|it| it.event).collect::<Vec<_>>();
        for line in [r#"{"type":"assis"#, r#"{"type":"assistant","message":7}"#, "[]"] {
            assert_eq!(read(line), [Event::NotUnderstood(line.to_owned())]);
        }
        assert_eq!(read(r#"{"type":"system","subtype":"turn_duration"}"#), [Event::Finished]);
    }
}
