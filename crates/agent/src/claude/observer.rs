//! Follows one launch: its hooks, its telemetry, and the transcripts that it writes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::rows::{self, Rows};
use super::telemetry;
use crate::driver::{Launch, Observer, keep_raw};
use crate::event::Observed;
use crate::tail::Tail;

pub(super) struct Watching {
    folder: PathBuf,
    logs: PathBuf,
    projects: Option<PathBuf>,
    first_transcript_name: String,
    /// `/clear` and `/resume` move on to another one.
    current: Option<PathBuf>,
    transcripts: BTreeMap<PathBuf, (Tail, Rows)>,
    printed: Rows,
}

impl Watching {
    pub fn new(launch: &Launch, config: Option<PathBuf>) -> Self {
        Self {
            folder: launch.folder.clone(),
            logs: launch.logs.clone(),
            projects: config.map(|config| config.join("projects")),
            first_transcript_name: format!("{}.jsonl", launch.id),
            current: None,
            transcripts: BTreeMap::new(),
            printed: Rows::new(&launch.folder),
        }
    }

    fn follow(&mut self, path: &Path, tail: impl FnOnce() -> Tail) {
        self.transcripts
            .entry(path.to_owned())
            .or_insert_with(|| (tail(), Rows::new(&self.folder)));
    }

    /// Hooks name the transcript, but they can be switched off. Two folders can share a project,
    /// so it is found by its id.
    fn find_first_transcript(&self) -> Option<PathBuf> {
        let projects = entries(self.projects.as_ref()?);
        projects.map(|project| project.join(&self.first_transcript_name)).find(|it| it.exists())
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn subagents_of(transcript: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let files = entries(&transcript.with_extension("").join("subagents"));
    files.filter(|file| file.extension().is_some_and(|it| it == "jsonl"))
}

impl Observer for Watching {
    fn hook(&mut self, payload: &Value) -> Option<Observed> {
        keep_raw(&self.logs.join("hooks.jsonl"), payload);
        if let Some(transcript) = payload["transcript_path"].as_str().map(PathBuf::from)
            && self.current.as_ref() != Some(&transcript)
        {
            // What a resumed conversation already holds belongs to earlier runs.
            for file in subagents_of(&transcript).chain([transcript.clone()]) {
                self.follow(&file, || Tail::from_end(&file));
            }
            self.current = Some(transcript);
        }
        let text = payload["prompt"]
            .as_str()
            .filter(|_| payload["hook_event_name"] == "UserPromptSubmit")?;
        let turn = payload["prompt_id"].as_str().map(str::to_owned);
        Some(Observed { turn, event: rows::instruction(text, &payload["permission_mode"]) })
    }

    fn telemetry(&mut self, batch: &Value) -> Vec<Observed> {
        keep_raw(&self.logs.join("telemetry.jsonl"), batch);
        telemetry::read(batch)
    }

    fn printed(&mut self, line: &str) -> Vec<Observed> {
        keep_raw(&self.logs.join("stream.jsonl"), line);
        self.printed.read(line)
    }

    fn logged(&mut self) -> Vec<Observed> {
        self.current = self.current.take().or_else(|| self.find_first_transcript());
        let Some(current) = self.current.clone() else { return Vec::new() };
        for file in subagents_of(&current).chain([current]) {
            self.follow(&file, Tail::default);
        }
        let mut seen = Vec::new();
        for (path, (tail, rows)) in &mut self.transcripts {
            let lines = tail.new_lines(path);
            if let Some(name) = path.file_name().filter(|_| !lines.is_empty()) {
                keep_raw(&self.logs.join(name), lines.join("\n"));
            }
            seen.extend(lines.iter().flat_map(|line| rows.read(line)));
        }
        seen
    }
}
