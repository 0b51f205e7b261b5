//! Adds events up to the record of a run. The same fact may come from several sources, in any order.

mod calls;
mod payment;
mod usage;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use reins_model::{CallKind, Outcome, RunRecord, Subagent, Text};

use self::calls::Calls;
use self::usage::Meter;
use crate::event::{Call, Event, Lane, shown_from};
use crate::intent::{Intended, Intent};

const MOST_LINES_NOT_UNDERSTOOD: usize = 20;

pub struct Account {
    /// What needs no adding up. The caller fills in what only it knows, such as the changes.
    pub record: RunRecord,
    /// Paths are shown from here.
    pub(crate) folder: PathBuf,
    calls: Calls,
    working_folders: HashMap<Lane, Option<PathBuf>>,
    meter: Meter,
    /// In the order in which they appeared.
    lanes: IndexMap<String, Subagent>,
    was_answered: bool,
    progress: Progress,
}

#[derive(PartialEq)]
enum Progress {
    Going,
    Waiting,
    Finished,
    CutShort,
}

impl Account {
    pub fn new(record: RunRecord, folder: &Path) -> Self {
        Self {
            record,
            folder: folder.to_owned(),
            calls: Calls::default(),
            working_folders: HashMap::new(),
            meter: Meter::default(),
            lanes: IndexMap::new(),
            was_answered: false,
            progress: Progress::Going,
        }
    }

    pub fn add(&mut self, event: Event) {
        let record = &mut self.record;
        if event.starts_turn() {
            (self.progress, record.why) = (Progress::Going, None);
        }
        match event {
            Event::Instruction(text) | Event::Aside(text) => {
                record.instruction += if record.instruction.is_empty() { "" } else { "\n\n" };
                record.instruction += &text;
            }
            Event::WentOn => {}
            Event::Identity(agent, version) => {
                (record.agent, record.agent_version) = (agent, Some(version));
            }
            Event::InMode(mode) => record.mode = record.mode.now_reported_as(mode),
            Event::HasApiKey(has_key) => payment::note_key(record, has_key),
            Event::Allowance(window) => payment::note_window(record, window),
            Event::RanShort(shortage) => payment::note_shortage(record, shortage),
            Event::SignedOut => record.signed_out = true,
            Event::Replied { model, text } => {
                self.was_answered = true;
                record.model = model.or(record.model.take());
                // A remark on the way to a tool call is not the answer.
                record.answer = text.unwrap_or_default();
            }
            Event::Called(call) => {
                self.was_answered = true;
                self.meet(&call.lane);
                self.calls.add(call);
            }
            Event::InFolder(lane, folder) => drop(self.working_folders.insert(lane, folder)),
            Event::Returned { id, result, message } => {
                self.calls.fate(id).returned(result, message)
            }
            Event::Refused { id, by } => self.calls.fate(id).refused(by),
            Event::Allowed { id } => self.calls.fate(id).is_allowed = true,
            Event::InDoubt { id } => self.calls.fate(id).is_in_doubt = true,
            Event::Subagent { lane, name } => self.subagent(lane).name = name,
            Event::Reported { lane, text } => self.subagent(lane).report = text,
            Event::Loaded(part, name) => add_once(&mut record.loaded, (part, name)),
            Event::Skill(name) => add_once(&mut record.skills, name),
            Event::Hook(report) => record.hooks.push(report),
            Event::RulesFile(path) => {
                add_once(&mut record.rules_files, shown_from(&self.folder, path.as_ref()))
            }
            Event::Used(request) => {
                self.meet(&request.lane);
                self.meter.add(request);
            }
            Event::Total { conversation, usage } => self.meter.set_total(conversation, usage),
            Event::Waiting => self.progress = Progress::Waiting,
            Event::Finished | Event::CutShort(_) if self.progress == Progress::CutShort => {}
            Event::Finished => (self.progress, record.why) = (Progress::Finished, None),
            Event::CutShort(why) => (self.progress, record.why) = (Progress::CutShort, Some(why)),
            Event::Caveat(caveat) => add_once(&mut record.caveats, caveat),
            Event::NotUnderstood(line) => {
                if record.not_understood.len() < MOST_LINES_NOT_UNDERSTOOD {
                    record.not_understood.push(line);
                }
            }
        }
    }

    fn meet(&mut self, lane: &Lane) {
        if let Some(lane) = lane {
            self.subagent(lane.clone());
        }
    }

    fn subagent(&mut self, lane: String) -> &mut Subagent {
        let nameless = || Subagent { name: "Subagent".to_owned(), ..Subagent::default() };
        self.lanes.entry(lane).or_insert_with(nameless)
    }

    /// For a run that seems to be over. If its log tells otherwise after all, that stands.
    pub fn presume_stopped(&mut self, why: Text) {
        self.record.why = Some(why);
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.progress, Progress::Finished | Progress::CutShort)
    }

    pub fn is_waiting_for_subagents(&self) -> bool {
        self.progress == Progress::Waiting
    }

    pub fn has_pending_call(&self) -> bool {
        self.calls.pending().next().is_some()
    }

    /// Oldest first. A subagent is pending for as long as it works, and is not among them.
    pub fn waiting_calls(&self) -> Vec<Intended> {
        let intended = |call: &Call| Intended {
            summary: call.summary.clone(),
            folder: self
                .working_folders
                .get(&call.lane)
                .cloned()
                .unwrap_or(Some(self.folder.clone())),
            intent: Intent::of(self.record.agent, &call.tool, &call.input),
        };
        self.calls.pending().filter(|it| it.kind != CallKind::Subagent).map(intended).collect()
    }

    pub(crate) fn calls_so_far(&self) -> usize {
        self.calls.count()
    }

    /// `is_saved` tells whether undo reaches a file.
    pub fn to_record(&self, is_saved: impl Fn(&Path) -> bool) -> RunRecord {
        let mut record = self.record.clone();
        record.subagents = self.lanes.values().cloned().collect();
        let position = |lane: &Lane| self.lanes.get_index_of(lane.as_ref()?);
        self.calls.fill_in(&mut record, &self.folder, position, is_saved);
        self.meter.fill_in(&mut record, position);
        record.outcome = match (self.was_answered, &self.progress) {
            (false, _) => Outcome::CouldNotRun,
            (true, Progress::Finished) => Outcome::Finished,
            (true, _) => Outcome::Stopped,
        };
        payment::conclude(&mut record);
        record
    }
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

#[cfg(test)]
mod tests {
    use reins_model::{Change, ChangeKind, Refuser, Tokens, ToolResult, Usage};
    use serde_json::json;

    use super::*;
    use crate::claude::Rows;
    use crate::driver::Reader;
    use crate::event::Request;

    fn account(events: impl IntoIterator<Item = Event>) -> Account {
        let mut account = Account::new(RunRecord::default(), Path::new("/work"));
        events.into_iter().for_each(|event| account.add(event));
        account
    }

    fn record(events: impl IntoIterator<Item = Event>) -> RunRecord {
        account(events).to_record(|_| true)
    }

    fn used(id: &str, output: u64, cost_usd: Option<f64>) -> Event {
        let usage =
            Usage { tokens: Tokens { output, ..Tokens::default() }, cost_usd, ..Usage::default() };
        Event::Used(Request { id: id.into(), usage, ..Request::default() })
    }

    fn command(id: &str, summary: &str) -> Event {
        Event::Called(Call {
            id: id.into(),
            kind: CallKind::Command,
            summary: summary.into(),
            ..Call::default()
        })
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
    fn calls_stand_in_the_order_of_time_whichever_log_is_read_first() {
        let log = |calls: &[(&str, u32)], is_subagent: bool| {
            let mut rows = Rows::live(Path::new("/work"), Path::new("log"));
            let events = calls.iter().flat_map(|(command, second)| {
                let call = json!({ "type": "tool_use", "id": command, "name": "Bash", "input": { "command": command } });
                let row = json!({
                    "type": "assistant", "isSidechain": is_subagent, "agentId": "a",
                    "timestamp": format!("2026-01-01T00:00:0{second}.000Z"),
                    "message": { "id": command, "model": "m", "content": [call], "usage": { "input_tokens": 1, "output_tokens": 1 } },
                });
                rows.line(&row.to_string())
            });
            events.map(|it| it.event).collect::<Vec<_>>()
        };
        let own = log(&[("one", 1), ("two", 2), ("five", 5)], false);
        let delegated = log(&[("three", 3), ("four", 4)], true);
        for logs in [[own.clone(), delegated.clone()], [delegated, own]] {
            let RunRecord { tool_calls, usage, .. } = record(logs.concat());
            let calls: Vec<_> = tool_calls.iter().map(|it| &*it.summary).collect();
            assert_eq!(calls, ["one", "two", "three", "four", "five"]);
            assert_eq!(Vec::from_iter(usage.iter().map(|it| it.subagent)), [None, Some(0)]);
        }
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

    #[test]
    fn stopping_a_command_that_was_allowed_is_no_denial_and_a_doubt_is_said() {
        let id = || "a".to_owned();
        let allowed = record([
            command("a", "sleep 9"),
            Event::Refused { id: id(), by: Refuser::Person },
            Event::Allowed { id: id() },
        ]);
        assert!(allowed.denials.is_empty() && allowed.caveats.is_empty());
        let doubtful = record([command("a", "sleep 9"), Event::InDoubt { id: id() }]);
        assert!(doubtful.denials.is_empty());
        assert!(reins_words::english(&doubtful.caveats[0]).contains("sleep 9"));
    }

    #[test]
    fn a_file_that_changed_after_its_denial_is_marked() {
        let mut account = account([
            command("a", "rm './old notes.txt' b.txt"),
            Event::Refused { id: "a".into(), by: Refuser::Rule },
            command("b", "python3 tidy.py"),
            Event::returned("b", ToolResult::Done, ""),
        ]);
        let deleted = |path: &str| Change {
            kind: ChangeKind::Deleted,
            path: path.into(),
            from: None,
            folder: false,
        };
        account.record.changed.changes = ["old notes.txt", "txt", "c.txt"].map(deleted).into();
        assert_eq!(account.to_record(|_| true).denials[0].changed_anyway, ["old notes.txt"]);
    }
}
