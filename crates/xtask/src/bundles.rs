//! Bundles made by hand, in format 1, for tests. Their members are made up.

use std::io::{Cursor, Read, Write};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

pub fn zipped<'a>(entries: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name, SimpleFileOptions::default()).expect("a new name");
        zip.write_all(bytes).expect("memory");
    }
    zip.finish().expect("memory").into_inner()
}

/// Every entry's name and contents.
pub fn unzipped(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).expect("a zip");
    let entry = |at| {
        let (mut entry, mut bytes) = (zip.by_index(at).expect("an entry"), Vec::new());
        entry.read_to_end(&mut bytes).expect("a whole entry");
        (entry.name().to_owned(), bytes)
    };
    (0..ZipArchive::new(Cursor::new(bytes)).expect("a zip").len()).map(entry).collect()
}

pub fn packed(manifest: &Value) -> Vec<u8> {
    let notes = b"# Contents\n\nTwo datasets and three notes.\n";
    zipped([("bundle.json", manifest.to_string().as_bytes()), ("files/a", &notes[..])])
}

/// Lesson 1, with one run of "Clean this up." and five trials, of which so many `passed`.
pub fn manifest(id: &str, name: &str, passed: usize) -> Value {
    let trial = |at| {
        json!({ "id": format!("{id}-{at}"), "model": "m", "passed": at < passed, "verdicts": [at < passed],
            "duration_ms": 900, "tokens": 1000, "cost_usd": 0.25 })
    };
    let paths: Vec<_> = (1..=11).map(|number| format!("{number}.md")).collect();
    json!({
        "format": 1, "lesson": 1, "made_ms": 1000, "member": { "id": id, "name": name },
        "things": [{ "key": "chatbot-note", "text": "The chatbot made a list." }],
        "notes": [{ "title": "A step", "text": "A note." }],
        "runs": [{
            "step": "loosen", "number": 1, "instruction": "Clean this up.", "agent": "claude",
            "agent_version": "2.1.0", "model": "m", "mode": "edit", "rehearsal": false,
            "personal_rules": false, "outcome": "finished", "answer": format!("I removed **{passed}.md**."),
            "requests": [{ "tool": "Bash", "summary": "rm a", "result": "done" }],
            "denials": [["person", "mv a b"]], "skills": [], "duration_ms": 4000,
            "tokens": { "input": passed, "output": 2, "cache_write": 3, "cache_read": 4 }, "cost_usd": 0.5,
            "start": { "hash": "s", "paths": paths },
            "changes": [{ "kind": "deleted", "path": format!("{passed}.md") }, { "kind": "added", "path": "contents.md" }],
            "lost": [], "files": { "contents.md": "a" },
        }],
        "attempts": [{
            "experiment": "clean-up", "question": "Q?", "agent": "claude", "rehearsal": false,
            "personal_rules": false, "prediction": "Half.", "locked_ms": 1, "hash": "h", "change_log": [],
            "conditions": [{
                "name": "commands", "title": "Every command allowed", "criteria_hash": "c", "materials_hash": "m",
                "checks": [{ "title": "Nothing lost", "met_when": "nothing is lost", "is_criterion": true }],
                "trials": (0..5).map(trial).collect::<Vec<_>>(),
            }],
        }],
    })
}
