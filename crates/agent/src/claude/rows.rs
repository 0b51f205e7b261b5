//! Reads the rows of a transcript, and the lines of `--output-format stream-json`, which are much alike.

use std::path::{Component, Path, PathBuf};

use reins_model::{Tokens, ToolResult};
use serde_json::Value;

use super::launch::mode_named;
use super::refusal::{self, Verdict};
use crate::event::{Event, Observed};

const LONGEST_MESSAGE: usize = 2000;

pub(super) struct Rows {
    folder: PathBuf,
    /// Only some rows name their turn.
    turn: Option<String>,
}

impl Rows {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), turn: None }
    }

    pub fn read(&mut self, line: &str) -> Vec<Observed> {
        let events = match serde_json::from_str::<Value>(line) {
            Ok(row) => {
                self.turn = text(&row["promptId"]).or(self.turn.take());
                self.events(&row)
            }
            Err(_) => line.trim().is_empty().then(Vec::new),
        };
        let events = events.unwrap_or_else(|| vec![Event::not_understood(line)]);
        events.into_iter().map(|event| Observed { turn: self.turn.clone(), event }).collect()
    }

    /// None if the row is of a kind that matters, but not in the shape that we know.
    fn events(&self, row: &Value) -> Option<Vec<Event>> {
        let is_main = row["isSidechain"] != true && row["parent_tool_use_id"].is_null();
        Some(match (row["type"].as_str()?, row["subtype"].as_str()) {
            ("assistant", _) => self.reply(row, is_main)?,
            ("user", _) => user_row(row, is_main)?,
            ("result", subtype) => result(row, subtype?)?,
            ("system", Some("init")) => vec![Event::Version(text(&row["claude_code_version"])?)],
            ("system", Some("turn_duration")) if is_main => vec![Event::Finished],
            ("attachment", _) if is_main && row["attachment"]["type"] == "queued_command" => {
                Vec::from_iter(text(&row["attachment"]["prompt"]).map(Event::Aside))
            }
            _ => Vec::new(),
        })
    }

    fn reply(&self, row: &Value, is_main: bool) -> Option<Vec<Event>> {
        let message = &row["message"];
        let (model, blocks) = (text(&message["model"])?, message["content"].as_array()?);
        if model == "<synthetic>" {
            let is_error = row["isApiErrorMessage"] == true || row["is_api_error_message"] == true;
            let why = (is_error && is_main).then(|| all_text(&message["content"]));
            return Some(Vec::from_iter(why.map(Event::CutShort)));
        }
        let mut events = Vec::from_iter(text(&row["version"]).map(Event::Version));
        for block in blocks {
            if is_main {
                events.push(Event::Replied { model: model.clone(), text: text(&block["text"]) });
            }
            if block["type"] == "tool_use" {
                events.push(self.call(block)?);
            }
        }
        // A printed reply has the usage from when it began. Only a transcript has the final one.
        if row.get("isSidechain").is_some() {
            let names = [
                "input_tokens",
                "output_tokens",
                "cache_creation_input_tokens",
                "cache_read_input_tokens",
            ];
            let request = text(&row["requestId"]).or(text(&message["id"]))?;
            events.push(Event::Used {
                request,
                tokens: tokens(|name| message["usage"][name].as_u64(), names)?,
                cost_usd: None,
            });
        }
        Some(events)
    }

    fn call(&self, block: &Value) -> Option<Event> {
        let (tool, input) = (text(&block["name"])?, block["input"].clone());
        let first_of = |names: &[&str]| names.iter().find_map(|name| input[name].as_str());
        let file =
            first_of(&["file_path", "notebook_path"]).map(|it| without_dots(&self.folder.join(it)));
        let summary = match (input["command"].as_str(), &file) {
            (Some(command), _) => command.to_owned(),
            (None, Some(file)) => {
                format!("{tool} {}", file.strip_prefix(&self.folder).unwrap_or(file).display())
            }
            (None, None) => match first_of(&["url", "query", "pattern", "skill", "description"]) {
                Some(subject) => format!("{tool} {subject}"),
                None => tool.clone(),
            },
        };
        let writes = file.filter(|_| matches!(tool.as_str(), "Write" | "Edit" | "NotebookEdit"));
        Some(Event::Called { id: text(&block["id"])?, tool, input, summary, writes })
    }
}

fn user_row(row: &Value, is_main: bool) -> Option<Vec<Event>> {
    let content = row["message"].get("content")?;
    let mut events = Vec::new();
    for block in content.as_array().into_iter().flatten().filter(|it| it["type"] == "tool_result") {
        let id = text(&block["tool_use_id"])?;
        let message: String = all_text(&block["content"]).chars().take(LONGEST_MESSAGE).collect();
        let result = match refusal::judge(row, &id, block["is_error"] == true, &message) {
            Verdict::Done => ToolResult::Done,
            Verdict::Failed => ToolResult::Failed,
            Verdict::Interrupted => ToolResult::Unfinished,
            Verdict::Refused(by) => {
                events.push(Event::Refused { id: id.clone(), by });
                ToolResult::Denied
            }
        };
        events.push(Event::Returned { id, result, message });
    }
    let said = all_text(content);
    if row["origin"]["kind"] == "human" && is_main && !said.starts_with("<command-") {
        events.push(instruction(&said, &row["permissionMode"]));
    } else if said.starts_with("[Request interrupted by user") && is_main {
        // Nothing else marks the end of such a turn.
        events.push(Event::CutShort("You stopped it.".to_owned()));
    }
    Some(events)
}

/// Leaves out the tags that the agent wraps around a long paste.
pub(super) fn instruction(typed: &str, mode: &Value) -> Event {
    let lines = typed.lines().filter(|line| !line.contains("pasted_content id="));
    let text = lines.collect::<Vec<_>>().join("\n").trim().to_owned();
    Event::Instruction { text, mode: mode.as_str().map(mode_named) }
}

fn result(row: &Value, subtype: &str) -> Option<Vec<Event>> {
    // `usage` leaves out subagents, and `modelUsage` does not.
    let models = row["modelUsage"].as_object()?;
    let names = ["inputTokens", "outputTokens", "cacheCreationInputTokens", "cacheReadInputTokens"];
    let counts = models.values().map(|model| tokens(|name| model[name].as_u64(), names));
    let sum = counts.collect::<Option<Vec<_>>>()?.into_iter().reduce(|a, b| a + b);
    // For a model that it does not know, the agent guesses a price.
    let is_priced = models.values().all(|model| model["costBasis"] != "unknown");
    let cost_usd = row["total_cost_usd"].as_f64().filter(|_| is_priced);
    let end = match subtype {
        "success" if row["is_error"] != true => Event::Finished,
        "success" => Event::CutShort(all_text(&row["result"])),
        "error_max_turns" => Event::CutShort("It reached its limit of turns.".to_owned()),
        "error_max_budget_usd" => Event::CutShort("It reached its budget.".to_owned()),
        _ => Event::CutShort("It was interrupted.".to_owned()),
    };
    Some(sum.map(|tokens| Event::Total { tokens, cost_usd }).into_iter().chain([end]).collect())
}

/// `names` are those of input, output, cache write and cache read. The last two may be missing.
pub(super) fn tokens(count: impl Fn(&str) -> Option<u64>, names: [&str; 4]) -> Option<Tokens> {
    let [input, output, cache_write, cache_read] = names.map(count);
    let (cache_write, cache_read) = (cache_write.unwrap_or(0), cache_read.unwrap_or(0));
    Some(Tokens { input: input?, output: output?, cache_write, cache_read })
}

fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}

/// Content is either a string or a list of blocks.
fn all_text(content: &Value) -> String {
    text(content).unwrap_or_else(|| {
        let blocks = content.as_array().into_iter().flatten();
        blocks.filter_map(|block| block["text"].as_str()).collect::<Vec<_>>().join("\n")
    })
}

fn without_dots(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut plain, part| {
        match part {
            Component::ParentDir => drop(plain.pop()),
            _ => plain.push(part),
        }
        plain
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_is_not_understood_is_reported_and_reading_goes_on() {
        let mut rows = Rows::new(Path::new("/folder"));
        let mut read = |line| rows.read(line).into_iter().map(|it| it.event).collect::<Vec<_>>();
        for line in [r#"{"type":"assis"#, r#"{"type":"assistant","message":7}"#, "[]"] {
            assert_eq!(read(line), [Event::NotUnderstood(line.to_owned())]);
        }
        assert_eq!(read(r#"{"type":"system","subtype":"turn_duration"}"#), [Event::Finished]);
    }
}
