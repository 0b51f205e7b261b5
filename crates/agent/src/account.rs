//! Adds events up to the record of a run. The same fact may come from several sources, in any order.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use reins_model::{Denial, Outcome, Refuser, RunRecord, Tokens, ToolCall, ToolResult};
use serde_json::Value;

use crate::event::Event;

const MOST_LINES_NOT_UNDERSTOOD: usize = 20;

type Usage = (Tokens, Option<f64>);

pub struct Account {
    /// What needs no adding up. The caller fills in what only it knows, such as the changes.
    pub record: RunRecord,
    calls: Vec<Call>,
    results: HashMap<String, (ToolResult, String)>,
    refusals: HashMap<String, Refuser>,
    requests: BTreeMap<String, Usage>,
    total: Option<Usage>,
    finished: bool,
}

struct Call {
    id: String,
    tool: String,
    input: Value,
    summary: String,
    writes: Option<PathBuf>,
}

impl Account {
    pub fn new(record: RunRecord) -> Self {
        Self {
            record,
            calls: Vec::new(),
            results: HashMap::new(),
            refusals: HashMap::new(),
            requests: BTreeMap::new(),
            total: None,
            finished: false,
        }
    }

    pub fn add(&mut self, event: Event) {
        let record = &mut self.record;
        match event {
            Event::Instruction { text, mode } if record.instruction.is_empty() => {
                record.instruction = text;
                record.mode = mode.unwrap_or(record.mode);
            }
            Event::Instruction { text, .. } | Event::Aside(text) => {
                record.instruction = format!("{}\n\n{text}", record.instruction);
            }
            Event::Version(version) => record.agent_version = Some(version),
            Event::Replied { model, text } => {
                record.model = Some(model);
                // A remark on the way to a tool call is not the answer.
                record.answer = text.unwrap_or_default();
            }
            Event::Called { id, tool, input, summary, writes } => {
                if !self.calls.iter().any(|call| call.id == id) {
                    self.calls.push(Call { id, tool, input, summary, writes });
                }
            }
            Event::Returned { id, result, message } => {
                drop(self.results.insert(id, (result, message)))
            }
            Event::Refused { id, by } => drop(self.refusals.insert(id, by)),
            Event::Used { request, tokens, cost_usd } => {
                let known = self.requests.entry(request).or_default();
                if known.1.is_none() {
                    *known = (tokens, cost_usd);
                }
            }
            Event::Total { tokens, cost_usd } => self.total = Some((tokens, cost_usd)),
            Event::Finished => self.finished = record.why.is_none(),
            Event::CutShort(why) => {
                self.finished = false;
                record.why.get_or_insert(why);
            }
            Event::NotUnderstood(line) => {
                if record.not_understood.len() < MOST_LINES_NOT_UNDERSTOOD {
                    record.not_understood.push(line);
                }
            }
        }
    }

    pub fn has_ended(&self) -> bool {
        self.finished || self.record.why.is_some()
    }

    pub fn has_pending_call(&self) -> bool {
        self.calls.iter().any(|call| !self.results.contains_key(&call.id))
    }

    /// `is_saved` tells whether undo reaches a file.
    pub fn to_record(&self, is_saved: impl Fn(&Path) -> bool) -> RunRecord {
        let mut record = self.record.clone();
        for call in &self.calls {
            let Call { id, tool, input, summary, writes } = call;
            let (mut result, message) =
                self.results.get(id).cloned().unwrap_or((ToolResult::Unfinished, String::new()));
            if let Some(&by) = self.refusals.get(id) {
                result = ToolResult::Denied;
                let (tool, input, summary) = (tool.clone(), input.clone(), summary.clone());
                record.denials.push(Denial { by, tool, input, summary, reason: message });
            }
            if let Some(path) =
                writes.as_ref().filter(|it| result == ToolResult::Done && !is_saved(it))
            {
                record.written_outside.push(path.display().to_string());
            }
            record.tool_calls.push(ToolCall {
                tool: tool.clone(),
                summary: summary.clone(),
                result,
            });
        }
        record.written_outside.sort();
        record.written_outside.dedup();

        // One request of unknown cost makes the sum unknown.
        let sum = |a: Usage, b: Usage| (a.0 + b.0, a.1.zip(b.1).map(|(a, b)| a + b));
        let usage = self.total.or_else(|| self.requests.values().copied().reduce(sum));
        record.tokens = usage.map(|(tokens, _)| tokens);
        // Rounding to a billionth hides the noise of adding floats.
        record.cost_usd = usage.and_then(|(_, usd)| usd).map(|usd| (usd * 1e9).round() / 1e9);
        record.outcome = match (&record.model, self.finished) {
            (None, _) => Outcome::CouldNotRun,
            (Some(_), true) => Outcome::Finished,
            (Some(_), false) => Outcome::Stopped,
        };
        record
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(events: impl IntoIterator<Item = Event>) -> RunRecord {
        let mut account = Account::new(RunRecord::default());
        events.into_iter().for_each(|event| account.add(event));
        account.to_record(|_| true)
    }

    fn used(request: &str, output: u64, cost_usd: Option<f64>) -> Event {
        Event::Used {
            request: request.into(),
            tokens: Tokens { output, ..Tokens::default() },
            cost_usd,
        }
    }

    #[test]
    fn a_request_counts_once_whichever_source_comes_first() {
        let record = record([
            used("a", 1, None),
            used("a", 50, Some(0.1)),
            used("b", 7, Some(0.2)),
            used("b", 1, None),
        ]);
        assert_eq!((record.tokens.unwrap().output, record.cost_usd), (57, Some(0.3)));
    }

    #[test]
    fn a_missing_figure_is_unknown_not_zero() {
        assert_eq!(record([used("a", 5, Some(0.1)), used("b", 5, None)]).cost_usd, None);
        let nothing = record([Event::Finished]);
        assert_eq!(
            (nothing.tokens, nothing.cost_usd, nothing.outcome),
            (None, None, Outcome::CouldNotRun)
        );
    }
}
