//! `reins explain` and `reins private`: what the window says beside a folder's terminal.

use reins_model::{Effect, Privacy, PrivateFile, Text, text};

use crate::report::Report;
use crate::words::{json, say, t};

pub fn effects(effects: &[Effect]) -> Report {
    let line = |it: &Effect| {
        t!("labelled", label = it.kind.label(), value = it.what.clone().then(it.undo_in_words()))
    };
    let nothing = effects.is_empty().then(|| t!("effect-none-seen"));
    Report {
        json: json!({ "effects": effects }),
        lines: effects.iter().map(line).chain(nothing).collect(),
    }
}

pub fn privacy(Privacy { files, not_read }: &Privacy) -> Report {
    let findings = || {
        files.iter().flat_map(|PrivateFile { file, findings, .. }| {
            findings.iter().map(move |it| (file, it))
        })
    };
    let found = findings().map(|(file, it)| json!({ "file": file, "kind": it.kind, "count": it.count, "columns": it.columns }));
    let labelled = |label, value: Text| text!("labelled", label = label, value);
    let lines = (findings().map(|(file, it)| labelled(file, it.in_words())))
        .chain(files.is_empty().then(|| text!("private-none-found")))
        .chain((!not_read.is_empty()).then(|| text!("private-not-read", count = not_read.len())))
        .chain(
            not_read
                .iter()
                .map(|it| text!("cli-indented", line = labelled(&it.path, it.reason.clone()))),
        )
        .chain([text!("private-what-is-looked-for")]);
    Report {
        json: json!({ "found": found.collect::<Vec<_>>(), "not_read": not_read }),
        lines: lines.map(|it| say(&it)).collect(),
    }
}
