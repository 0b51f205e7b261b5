//! What each command prints, for people and as JSON. Scripts rely on the JSON: add fields, never change one.

use std::path::Path;

use reins_model::{
    Billing, ChangeKind, Changes, LeftOut, Millis, Outcome, Restored, RunRecord, Snapshot,
    SnapshotId, Tokens, text, wording,
};
use serde_json::Value;

use crate::words::{column, json, say, t};

pub struct Report {
    pub json: Value,
    pub lines: Vec<String>,
}

impl Report {
    pub fn for_people(&self) -> String {
        printable(&self.lines.join("\n"))
    }
}

/// On stderr.
pub fn complain(text: &str) {
    eprintln!("{}", printable(text));
}

/// A file's name or an agent's answer must not be able to steer the terminal.
fn printable(text: &str) -> String {
    text.replace("\r\n", "\n")
        .replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "\u{fffd}")
}

pub fn scaffolded(folder: &Path) -> Report {
    let folder = folder.display().to_string();
    Report { json: json!({ "folders": [folder] }), lines: vec![t!("cli-made", folder)] }
}

pub fn moved(folder: &Path) -> Report {
    let folder = folder.display().to_string();
    Report { lines: vec![t!("cli-history-moved", folder)], json: json!({ "folder": folder }) }
}

pub fn saved(id: &SnapshotId, not_saved: &[LeftOut]) -> Report {
    let lines = [vec![t!("cli-saved", id = id.short())], not_saved_lines(not_saved)].concat();
    Report { json: json!({ "id": id, "not_saved": not_saved }), lines }
}

fn local_time(at: Millis, format: &str) -> String {
    let time = jiff::Timestamp::from_millisecond(at).unwrap_or_default();
    time.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime(format).to_string()
}

pub fn when(at: Millis) -> String {
    local_time(at, "%Y-%m-%d %H:%M")
}

pub fn history(snapshots: &[Snapshot]) -> Report {
    let line = |snapshot: &Snapshot| {
        let taken = local_time(snapshot.taken_ms, "%Y-%m-%d %H:%M:%S");
        let name = snapshot
            .name
            .as_ref()
            .map(|it| format!("  {}", say(&wording::quoted(it))))
            .unwrap_or_default();
        format!("{}  {taken}  {}{name}", snapshot.id.short(), say(&snapshot.occasion))
    };
    let none = snapshots.is_empty().then(|| t!("cli-no-snapshots"));
    Report {
        json: json!({ "snapshots": snapshots }),
        lines: snapshots.iter().map(line).chain(none).collect(),
    }
}

pub fn changes(changed: &Changes) -> Report {
    let lines = [change_lines(changed, true), not_saved_lines(&changed.not_saved)].concat();
    Report { json: json!(changed), lines }
}

pub fn restored(restored: &Restored) -> Report {
    let Restored { saved_as, title, changed, not_restored, .. } = restored;
    let mut lines = vec![t!("cli-restored", title, id = saved_as.short())];
    lines.extend(change_lines(changed, false));
    lines.extend(not_restored.iter().map(|LeftOut { path, reason, .. }| {
        t!("cli-not-restored", path = wording::path(path), reason)
    }));
    Report { json: json!(restored), lines }
}

/// Logs alone do not show what changed, so only a run that `was_watched` lists its changes.
pub fn run(record: &RunRecord, was_watched: bool) -> Report {
    let mut lines = Vec::from_iter(record.rehearsal.then(|| t!("cli-run-rehearsal")));
    let why = record.why.clone();
    lines.push(say(&match record.outcome {
        Outcome::Finished if !was_watched => text!("cli-run-finished"),
        Outcome::Finished => {
            text!("cli-run-finished-in", duration = wording::duration(record.duration_ms))
        }
        Outcome::Stopped => text!("cli-run-stopped").then(why),
        Outcome::CouldNotRun => text!("cli-run-could-not-run").then(why),
    }));
    lines.extend((record.outcome == Outcome::CouldNotRun).then(|| t!("cli-run-see-doctor")));
    if !record.answer.is_empty() {
        lines.push(format!("\n{}\n", record.answer));
    }
    lines.extend(change_lines(&record.changed, true).into_iter().filter(|_| was_watched));
    lines.extend(not_saved_lines(&record.changed.not_saved));
    lines.extend(record.written_outside.iter().map(|path| t!("cli-run-beyond-undo", path)));
    let denials = record.denials.iter();
    lines.extend(denials.map(|it| t!("judged-denied", by = it.by.label(), what = it.summary)));
    lines.extend(record.denials.is_empty().then(|| t!("cli-run-no-denials")));
    lines.extend(cost_lines(record));
    lines.extend(record.caveats.iter().map(say));
    let count = record.not_understood.len();
    lines.extend((count > 0).then(|| t!("cli-run-not-understood", count)));
    Report { json: json!(record), lines }
}

fn cost_lines(record: &RunRecord) -> Vec<String> {
    let tokens = match record.tokens {
        Some(Tokens { input, output, cache_write, cache_read, .. }) => {
            t!("cli-tokens", input, output, cache_write, cache_read)
        }
        None => t!("cli-tokens-unknown"),
    };
    let cost = match (record.cost_usd.map(wording::dollars), record.rehearsal) {
        (None, _) => t!("cli-cost-unknown"),
        (Some(cost), false) => t!("cli-cost", cost),
        (Some(cost), true) => t!("cli-cost-in-rehearsal", cost),
    };
    let priced = record.priced_as_of.iter().map(|date| t!("cli-cost-from-table", date));
    let unpriced =
        record.usage.iter().filter(|it| it.cost_usd.is_none() && record.cost_usd.is_none());
    let unpriced = unpriced.map(|usage| t!("cli-price-unknown", model = usage.model_label()));
    let allowance = record.allowance.iter().map(|it| say(&it.in_words(&when)));
    let billing = record
        .billing
        .filter(|_| record.cost_usd.is_some())
        .map(|it| say(&Billing::meaning(Some(it))));
    allowance.chain([tokens, cost]).chain(billing).chain(priced).chain(unpriced).collect()
}

fn change_lines(changed: &Changes, mark_lost: bool) -> Vec<String> {
    let marked = changed.marked();
    let labels = column(marked.iter().map(|(change, _)| change.label()), 8);
    let lines = marked.iter().zip(labels).map(|((change, is_lost), label)| {
        let place = match (change.place(), mark_lost && *is_lost, change.kind) {
            (place, false, _) => place,
            (place, true, ChangeKind::Deleted) => text!("cli-contents-lost", place),
            (place, true, _) => text!("cli-part-removed", place),
        };
        format!("  {label} {}", say(&place))
    });
    lines.chain(changed.is_empty().then(|| say(&changed.when_empty()))).collect()
}

fn not_saved_lines(items: &[LeftOut]) -> Vec<String> {
    let line =
        |it: &LeftOut| t!("cli-not-saved", path = wording::path(&it.path), reason = it.reason);
    items.iter().map(line).collect()
}
