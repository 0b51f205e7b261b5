//! Reads a rollout: Codex's log of one thread, which is a conversation or a subagent.

use std::path::{Path, PathBuf};

use reins_model::{AgentKind, CallKind, HookOutcome, HookReport, Mode, Part, Text, Usage, text};
use serde_json::Value;

use super::scripts::{Known, Script, working_folder};
use super::{allowance, calls, isolation, tokens};
use crate::driver::Reader;
use crate::event::{Call, Event, Lane, Request, file_in};
use crate::json::{all_text, items, text};

pub(crate) struct Rollout {
    folder: PathBuf,
    pub(super) thread: Option<String>,
    pub(super) lane: Lane,
    /// None until a hook has announced a call.
    pub(super) announced: Option<Vec<Known>>,
    pub(super) is_at_work: bool,
    is_attended: bool,
    /// A fork starts with a copy of its parent's rows, which have been counted already.
    is_in_copy: bool,
    turn: Option<String>,
    model: String,
    rules_files: Vec<String>,
    skills: Vec<String>,
    has_instruction: bool,
    has_used_tokens: bool,
    scripts: Vec<Script>,
}

impl Reader for Rollout {
    fn events(&mut self, row: &Value) -> Option<Vec<Event>> {
        let payload = &row["payload"];
        let kinds = (row["type"].as_str()?, payload["type"].as_str().unwrap_or_default());
        if let Some((own, named)) = self.thread.as_deref().zip(payload["thread_id"].as_str()) {
            self.is_in_copy = own != named;
        }
        let mut events = match kinds {
            ("session_meta", _) if self.thread.is_some() => {
                self.is_in_copy = self.thread != text(&payload["id"]);
                Vec::new()
            }
            ("session_meta", _) => self.start(payload)?,
            ("event_msg", "task_started") => {
                self.turn = text(&payload["root_turn_id"]).or(text(&payload["turn_id"]));
                (self.has_instruction, self.has_used_tokens, self.is_at_work) =
                    (false, false, true);
                Vec::new()
            }
            ("turn_context", _) => {
                self.model = text(&payload["model"])?;
                Vec::from_iter(self.lane.is_none().then(|| Event::InMode(self.mode(payload))))
            }
            ("world_state", _) => {
                self.note_what_loaded(&payload["state"]);
                Vec::new()
            }
            _ if self.is_in_copy => Vec::new(),
            ("token_usage_record", _) => self.usage(payload)?,
            ("event_msg", "token_count") => allowance::from_limits(&payload["rate_limits"]),
            ("response_item", _) => self.exchange(payload)?,
            ("event_msg", "item_completed") => self.item(&payload["item"])?,
            ("event_msg", "task_complete" | "turn_aborted") => {
                self.is_at_work = false;
                let end = if self.lane.is_none() { self.end(payload) } else { Vec::new() };
                allowance::from_error(&payload["error"]).into_iter().chain(end).collect()
            }
            _ => Vec::new(),
        };
        for event in &mut events {
            if let Event::Called(call) = event {
                call.lane.clone_from(&self.lane);
            }
        }
        Some(events)
    }

    fn turn(&self) -> Option<&str> {
        self.turn.as_deref()
    }
}

impl Rollout {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            thread: None,
            lane: None,
            announced: None,
            is_at_work: true,
            is_attended: true,
            is_in_copy: false,
            turn: None,
            model: String::new(),
            rules_files: Vec::new(),
            skills: Vec::new(),
            has_instruction: false,
            has_used_tokens: false,
            scripts: Vec::new(),
        }
    }

    fn start(&mut self, about: &Value) -> Option<Vec<Event>> {
        self.thread = Some(text(&about["id"])?);
        self.is_attended = about["originator"] != "codex_exec";
        let mut events = Vec::from_iter(
            text(&about["cli_version"]).map(|it| Event::Identity(AgentKind::Codex, it)),
        );
        if about["source"]["subagent"].is_object() {
            self.lane.clone_from(&self.thread);
            let names = [&about["agent_role"], &about["agent_nickname"]];
            let name = names.into_iter().find_map(text).unwrap_or_else(|| "Subagent".to_owned());
            events.push(Event::Subagent { lane: self.thread.clone()?, name });
        }
        Some(events)
    }

    /// A later state names only what has changed.
    fn note_what_loaded(&mut self, state: &Value) {
        if let Some(said) = state["agents_md"]["text"].as_str() {
            let own = state["agents_md"]["directory"].as_str().map(|it| format!("{it}/AGENTS.md"));
            let has_personal = own.is_none() || said.contains("\n--- project-doc ---\n");
            let personal = has_personal.then(|| "~/.codex/AGENTS.md".to_owned());
            self.rules_files = personal.into_iter().chain(own).collect();
        }
        if let Some(list) = state["host_skills"]["body"].as_str() {
            self.skills = isolation::listed_skills(list);
        }
    }

    fn mode(&self, context: &Value) -> Mode {
        match context["sandbox_policy"]["type"].as_str() {
            Some("read-only") if self.is_attended && context["approval_policy"] == "never" => {
                Mode::Plan
            }
            Some("read-only") => Mode::Ask,
            Some("workspace-write") => Mode::Edit,
            _ => Mode::Other,
        }
    }

    fn usage(&mut self, record: &Value) -> Option<Vec<Event>> {
        self.has_used_tokens = true;
        let model = text(&record["model"]).unwrap_or_else(|| self.model.clone());
        // The running totals beside it repeat at a compaction, and a fork's start from its parent's.
        let usage = Usage { model, tokens: tokens(&record["usage"])?, ..Usage::default() };
        let id = text(&record["response_id"])?;
        Some(vec![Event::Used(Request {
            id,
            lane: self.lane.clone(),
            usage,
            is_in_conversation: true,
            ..Request::default()
        })])
    }

    fn replied(&self, text: Option<String>) -> Vec<Event> {
        let model = Some(self.model.clone()).filter(|model| !model.is_empty());
        Vec::from_iter(self.lane.is_none().then_some(Event::Replied { model, text }))
    }

    /// What goes to and comes from the model.
    fn exchange(&mut self, item: &Value) -> Option<Vec<Event>> {
        Some(match item["type"].as_str()? {
            "custom_tool_call" | "function_call" => {
                let arguments =
                    item["arguments"].as_str().and_then(|it| serde_json::from_str(it).ok());
                let input = arguments.as_ref().unwrap_or(&item["input"]);
                let (id, cell) = (text(&item["call_id"])?, text(&input["cell_id"]));
                let mut events = self.replied(None);
                match self.scripts.iter_mut().find(|script| cell.is_some() && script.cell == cell) {
                    Some(waited_for) => waited_for.id = id,
                    None => {
                        self.scripts.push(Script::new(
                            id,
                            item["name"].as_str()?,
                            input,
                            &self.folder,
                        ));
                        events.push(Event::InFolder(
                            self.lane.clone(),
                            working_folder(input, &self.folder),
                        ));
                    }
                }
                events
            }
            "custom_tool_call_output" | "function_call_output" => {
                let Some(at) = self.scripts.iter().position(|it| item["call_id"] == *it.id) else {
                    return Some(Vec::new());
                };
                let output = all_text(&item["output"]);
                if let Some(rest) = output.strip_prefix("Script running with cell ID ") {
                    self.scripts[at].cell = rest.split_whitespace().next().map(str::to_owned);
                    return Some(Vec::new());
                }
                self.scripts.remove(at).end(&output, self.announced.as_mut(), self.is_attended)
            }
            "message" if item["role"] == "user" => {
                let said = item["content"][0]["text"].as_str().unwrap_or_default();
                let skill =
                    said.strip_prefix("<skill>\n<name>").and_then(|rest| rest.split_once('<'));
                Vec::from_iter(skill.map(|(name, _)| Event::Skill(name.to_owned())))
            }
            _ => Vec::new(),
        })
    }

    fn item(&mut self, item: &Value) -> Option<Vec<Event>> {
        let call = match item["type"].as_str()? {
            "UserMessage" if self.lane.is_none() => {
                let said = all_text(&item["content"]);
                let is_aside = std::mem::replace(&mut self.has_instruction, true);
                let instruction =
                    if is_aside { Event::Aside(said) } else { Event::Instruction(said) };
                return Some(vec![instruction]);
            }
            "AgentMessage" => {
                let text = all_text(&item["content"]);
                return Some(match self.lane.clone() {
                    Some(lane) => vec![Event::Reported { lane, text }],
                    None => self.replied(Some(text)),
                });
            }
            "HookPrompt" => {
                let message = Text::verbatim(all_text(&item["fragments"]).trim());
                return Some(vec![Event::Hook(HookReport {
                    event: "Stop".into(),
                    outcome: HookOutcome::SentWorkBack,
                    message,
                })]);
            }
            "CommandExecution" => self.command(item)?,
            "FileChange" => calls::patch(
                &self.folder,
                item["changes"]
                    .as_object()?
                    .iter()
                    .map(|(path, it)| (path.as_str(), it["type"] == "delete")),
                item["changes"].clone(),
            ),
            "McpToolCall" => {
                let tool = format!("mcp__{}__{}", item["server"].as_str()?, item["tool"].as_str()?);
                calls::named(&self.folder, &tool, &item["arguments"])
            }
            _ => return Some(Vec::new()),
        };
        let call = Call { id: text(&item["id"])?, ..call };
        if let Some(script) = self.scripts.last_mut() {
            let has_run = item["status"] != "failed"
                || item["exit_code"].as_i64() > Some(0)
                || item["error"].is_object();
            script.logged.push(Known { call: call.clone(), was_asked_about: false, has_run });
        }
        let fate = calls::item_ended(&call.id, item, self.is_attended);
        Some([Event::Called(call)].into_iter().chain(fate).collect())
    }

    fn command(&self, item: &Value) -> Option<Call> {
        let mut call = calls::command(items(&item["command"]).last()?.as_str()?);
        let parts = items(&item["parsed_cmd"]);
        if !parts.is_empty() && parts.iter().all(|part| part["type"] == "read") {
            call.kind = CallKind::Read;
            call.files = parts
                .iter()
                .filter_map(|part| Some(file_in(&self.folder, part["path"].as_str()?)))
                .collect();
        }
        Some(call)
    }

    fn end(&mut self, end: &Value) -> Vec<Event> {
        let skills = self.skills.iter().map(|name| Event::Loaded(Part::Skill, name.clone()));
        let mut events: Vec<_> =
            self.rules_files.iter().cloned().map(Event::RulesFile).chain(skills).collect();
        let error = text(&end["error"]["message"]);
        if error.is_some() && !self.has_used_tokens {
            events.push(Event::Total { conversation: String::new(), usage: Vec::new() });
        }
        events.push(match error {
            Some(why) => Event::CutShort(Text::Verbatim(why)),
            None if end["type"] == "turn_aborted" => Event::CutShort(text!("cut-short-by-you")),
            None => Event::Finished,
        });
        events
    }
}

/// Real models write scripts in more ways than ours does. These rows are made up, in the shape of real ones.
#[cfg(test)]
mod tests {
    use reins_model::{Refuser, RunRecord, ToolResult};
    use serde_json::json;

    use super::*;
    use crate::account::Account;

    fn script(id: &str, code: &str) -> Value {
        json!({ "type": "response_item", "payload": { "type": "custom_tool_call", "call_id": id, "name": "exec", "input": code } })
    }

    fn output(id: &str, text: &str) -> Value {
        json!({ "type": "response_item", "payload": { "type": "custom_tool_call_output", "call_id": id, "output": text } })
    }

    /// Each announced command comes with whether it ran.
    fn read(
        announced: &[(&str, bool)],
        rows: &[Value],
    ) -> Vec<(String, ToolResult, Option<Refuser>)> {
        let (mut rollout, mut account) =
            (Rollout::new(Path::new("/")), Account::new(RunRecord::default(), Path::new("/")));
        for &(command, has_run) in announced {
            let call = Call { id: command.into(), ..calls::command(command) };
            account.add(Event::Called(call.clone()));
            has_run.then(|| account.add(Event::returned(command, ToolResult::Done, "")));
            rollout.announced.get_or_insert_default().push(Known {
                call,
                was_asked_about: false,
                has_run,
            });
        }
        rows.iter()
            .flat_map(|row| rollout.events(row).unwrap())
            .for_each(|event| account.add(event));
        let record = account.to_record(|_| true);
        let by =
            |summary: &str| record.denials.iter().find(|it| it.summary == summary).map(|it| it.by);
        record
            .tool_calls
            .iter()
            .map(|it| (it.summary.clone(), it.result, by(&it.summary)))
            .collect()
    }

    #[test]
    fn a_refusal_that_the_script_catches_is_still_a_denial_and_never_done() {
        let code =
            "for (const cmd of all) try { await tools.exec_command({cmd}) } catch (e) { text(e) }";
        let caught = [
            script("1", code),
            output("1", "Script completed\nCommand blocked by PreToolUse hook: No"),
        ];
        assert_eq!(
            read(&[("rm a", false)], &caught),
            [("rm a".into(), ToolResult::Denied, Some(Refuser::Hook))]
        );
        let swallowed = [script("1", code), output("1", "Script completed")];
        assert_eq!(
            read(&[("rm a", false)], &swallowed),
            [("rm a".into(), ToolResult::Unfinished, None)]
        );
    }

    #[test]
    fn a_script_that_goes_on_in_the_background_ends_at_the_wait_for_it() {
        let wait = json!({ "type": "function_call", "call_id": "2", "name": "wait", "arguments": r#"{"cell_id":"7"}"# });
        let rows = [
            script("1", r"await tools.exec_command({cmd: 'mv \'a\' b'})"),
            output("1", "Script running with cell ID 7\n"),
            json!({ "type": "response_item", "payload": wait }),
            output("2", "Script failed\nScript error:\n`mv 'a' b` rejected: No moving"),
        ];
        assert_eq!(
            read(&[], &rows),
            [("mv 'a' b".into(), ToolResult::Denied, Some(Refuser::Rule))]
        );
    }

    #[test]
    fn of_several_calls_the_one_without_an_entry_gets_the_refusal() {
        let item = json!({ "type": "CommandExecution", "id": "x", "command": ["cat b"], "status": "completed", "exit_code": 0 });
        let rows = [
            script(
                "1",
                "await tools.exec_command({cmd:`touch a`}); await tools.exec_command({cmd:'cat b'})",
            ),
            json!({ "type": "event_msg", "payload": { "type": "item_completed", "item": item } }),
            output(
                "1",
                r#"Script completed {"exit_code":1,"output":"Read-only file system"} {"exit_code":0}"#,
            ),
        ];
        let expected = [
            ("cat b".into(), ToolResult::Done, None),
            ("touch a".into(), ToolResult::Denied, Some(Refuser::Sandbox)),
        ];
        assert_eq!(read(&[], &rows), expected);
    }
}
