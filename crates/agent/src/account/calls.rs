//! A run's tool calls, and what became of each.

use std::collections::HashMap;
use std::path::Path;

use indexmap::IndexMap;
use reins_model::{CallKind, Denial, Mode, Refuser, RunRecord, Text, ToolCall, ToolResult, text};

use super::add_once;
use crate::event::{Call, Lane, shown_from};

#[derive(Default)]
pub(super) struct Calls {
    calls: IndexMap<String, Call>,
    /// Kept apart, because one source may tell of a fate before another tells of the call.
    fates: HashMap<String, Fate>,
}

#[derive(Clone, Default)]
pub(super) struct Fate {
    result: Option<ToolResult>,
    message: String,
    refuser: Option<Refuser>,
    pub is_allowed: bool,
    pub is_in_doubt: bool,
}

impl Fate {
    pub fn returned(&mut self, result: ToolResult, message: String) {
        // One source may know only that the call came back, and another that it failed.
        let certainty = |result| match result {
            None => 0,
            Some(ToolResult::Unfinished) => 1,
            Some(ToolResult::Done) => 2,
            Some(ToolResult::Failed | ToolResult::Denied) => 3,
        };
        if certainty(Some(result)) >= certainty(self.result) {
            self.result = Some(result);
        }
        if !message.is_empty() {
            self.message = message;
        }
    }

    pub fn refused(&mut self, by: Refuser) {
        if self.refuser.is_none()
            || by != Refuser::Unknown && self.refuser != Some(Refuser::Sandbox)
        {
            self.refuser = Some(by);
        }
    }

    fn refuser(&self) -> Option<Refuser> {
        // Only the sandbox has a say after a call has been let through.
        self.refuser.filter(|by| *by == Refuser::Sandbox || !self.is_allowed)
    }

    fn result(&self) -> ToolResult {
        match (self.refuser(), self.result) {
            (Some(_), _) => ToolResult::Denied,
            (None, None | Some(ToolResult::Denied)) => ToolResult::Unfinished,
            (None, Some(result)) => result,
        }
    }
}

impl Calls {
    /// The first report of a call has the exact request. A later one may know what it read.
    pub fn add(&mut self, call: Call) {
        match self.calls.get_mut(&call.id) {
            Some(known) if known.files.is_empty() && !call.files.is_empty() => {
                (known.kind, known.files) = (call.kind, call.files);
            }
            Some(_) => {}
            None => drop(self.calls.shift_insert(self.place_of(&call), call.id.clone(), call)),
        }
    }

    /// Each lane has a log of its own, and one may be written or read sooner than another.
    fn place_of(&self, call: &Call) -> usize {
        let is_later = |it: &&Call| {
            it.lane != call.lane && call.logged_at.is_some() && it.logged_at > call.logged_at
        };
        self.calls.len() - self.calls.values().rev().take_while(is_later).count()
    }

    pub fn fate(&mut self, id: String) -> &mut Fate {
        self.fates.entry(id).or_default()
    }

    pub fn count(&self) -> usize {
        self.calls.len()
    }

    pub fn pending(&self) -> impl Iterator<Item = &Call> {
        self.calls
            .values()
            .filter(|it| self.fates.get(&it.id).is_none_or(|fate| fate.result.is_none()))
    }

    pub fn fill_in(
        &self,
        record: &mut RunRecord,
        folder: &Path,
        position: impl Fn(&Lane) -> Option<usize>,
        is_saved: impl Fn(&Path) -> bool,
    ) {
        let fate_of = |call: &Call| self.fates.get(&call.id).cloned().unwrap_or_default();
        let is_effective =
            |call: &Call| call.kind != CallKind::Read && fate_of(call).result() == ToolResult::Done;
        let last_effective = self.calls.values().rposition(is_effective);
        for (index, call) in self.calls.values().enumerate() {
            let Call { tool, kind, summary, .. } = call.clone();
            let (fate, subagent) = (fate_of(call), position(&call.lane));
            if let Some(by) = fate.refuser() {
                // In plan mode, a write that nobody was asked about is logged like any other.
                let is_planning = record.mode == Mode::Plan && kind != CallKind::Read;
                let by = if is_planning && by == Refuser::NobodyToAsk { Refuser::Mode } else { by };
                let changes =
                    record.changed.changes.iter().filter(|_| last_effective > Some(index));
                let named = changes
                    .map(|it| it.earlier_path().to_owned())
                    .filter(|path| names(call, folder, path));
                let (tool, input, summary, reason) = (
                    tool.clone(),
                    call.input.clone(),
                    summary.clone(),
                    Text::verbatim(&fate.message),
                );
                record.denials.push(Denial {
                    by,
                    tool,
                    input,
                    summary,
                    reason,
                    changed_anyway: named.collect(),
                });
            } else if fate.is_in_doubt && !fate.is_allowed {
                record.caveats.push(text!("caveat-refused-or-interrupted", call = summary));
            }
            for file in call.files.iter().filter(|_| fate.result() == ToolResult::Done) {
                let shown = shown_from(folder, file);
                if kind == CallKind::Write && !is_saved(file) {
                    add_once(&mut record.written_outside, file.display().to_string());
                }
                if kind == CallKind::Read && file.ends_with("SKILL.md") {
                    add_once(&mut record.skill_files_read, shown.clone());
                }
                if let (CallKind::Read, Some(subagent)) = (kind, subagent) {
                    add_once(&mut record.subagents[subagent].opened, shown);
                }
            }
            let is_opaque = matches!(kind, CallKind::Mcp | CallKind::Subagent | CallKind::Other);
            let mut input = if is_opaque { call.input.to_string() } else { String::new() };
            input.truncate(input.floor_char_boundary(4000));
            record.tool_calls.push(ToolCall {
                tool,
                kind,
                summary,
                input,
                files: call.files.iter().map(|file| shown_from(folder, file)).collect(),
                result: fate.result(),
                output: fate.message,
                subagent,
            });
        }
    }
}

/// Whether the call is about this file of the folder.
fn names(call: &Call, folder: &Path, path: &str) -> bool {
    let is_edge =
        |next: Option<char>| next.is_none_or(|c| c.is_whitespace() || "'\"/;&|<>()=".contains(c));
    let summary = call.summary.replace('\\', "/");
    let stands_alone = |(at, _): (usize, &str)| {
        is_edge(summary[..at].chars().next_back())
            && is_edge(summary[at + path.len()..].chars().next())
    };
    call.files.iter().any(|file| shown_from(folder, file) == path)
        || summary.match_indices(path).any(stands_alone)
}
