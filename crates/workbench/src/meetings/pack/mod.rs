//! From the learner's records to a bundle: what is offered, and what goes in of what they ticked.

mod attempts;
mod parts;

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use reins_course::Lesson;
use reins_documents::text::decode;
use reins_judge::hash;
use reins_model::ledger::{HarnessChange, LedgerEntry, LedgerRow, Proposal};
use reins_model::{
    AgentKind, Change, ChangeKind, Offer, Outcome, Part, RelativePath, Result, RunRecord,
    ShareChoices, Span, Text, text, wording,
};
use reins_records::{EntryRow, FolderRow, RunsInBrief};
use reins_snapshot::Store;
use reins_words::english;

use super::Meetings;
use super::archive::LARGEST_FILE;
use super::bundle::{Bundle, FORMAT, Member, Note, Request, SharedRun, Start, Thing};
use super::grid::lined_up;
use super::scrub::{Scrubber, cleaned_text};
use crate::host::Host;
use crate::ledger::{Ledger, entry_text};
use crate::progress::Lessons;

/// Of the runs that belong to no lesson, so many of the latest are offered.
const OTHER_RUNS: usize = 10;

/// They hold the learner's own rules, approvals or secrets, wherever they lie.
const NEVER_SHARED: [&str; 4] =
    ["claude.local.md", "agents.override.md", "settings.local.json", ".env"];

/// What a file manager leaves in any folder that it shows.
const LITTER: [&str; 3] = [".ds_store", "thumbs.db", "desktop.ini"];

pub(super) struct Packed {
    /// Its time is not set.
    pub bundle: Bundle,
    pub files: BTreeMap<String, Vec<u8>>,
    pub offers: Vec<Offer>,
}

struct Packer<'a> {
    meetings: &'a Meetings<'a>,
    host: &'a Host,
    lesson: &'a Lesson,
    choices: &'a ShareChoices,
    scrubber: Scrubber,
    /// Paths and titles recur in run after run.
    cleaned: RefCell<HashMap<String, String>>,
    /// So do checks in attempt after attempt. These are by their hashes.
    worded: RefCell<HashMap<String, (String, Option<Text>)>>,
    personal_rules: Vec<String>,
    packed: Packed,
}

pub(super) fn pack(
    meetings: &Meetings,
    lesson: &Lesson,
    member: Member,
    choices: &ShareChoices,
) -> Result<Packed> {
    let host = meetings.host;
    let (records, mut runs, mut loaded) = (host.records()?, Vec::new(), Vec::new());
    for folder in records.folders()? {
        let RunsInBrief { lessons, rules_files } = records.runs_in_brief(folder.id)?;
        loaded
            .extend(rules_files.iter().filter(|it| is_personal(it)).map(|it| folder.path.join(it)));
        if !lessons.contains(&Some(lesson.number)) && !lessons.contains(&None) {
            continue;
        }
        let has_run = |entry: &EntryRow| {
            entry.after.is_some()
                && entry.run().is_some_and(|run| run.outcome != Outcome::CouldNotRun)
        };
        runs.extend(
            records.entries(folder.id)?.into_iter().filter(has_run).map(|it| (folder.clone(), it)),
        );
    }
    runs.sort_by_key(|(_, entry)| entry.id.0);
    let personal_rules = personal_rules(host, loaded);
    let bundle = Bundle { format: FORMAT, lesson: lesson.number, member, ..Bundle::default() };
    let mut packer = Packer {
        scrubber: Scrubber::new(&host.environment, &personal_rules)?,
        cleaned: RefCell::default(),
        worded: RefCell::default(),
        packed: Packed { bundle, files: BTreeMap::new(), offers: Vec::new() },
        meetings,
        host,
        lesson,
        choices,
        personal_rules,
    };
    packer.things_and_notes()?;

    let of_lesson = |wanted| {
        runs.iter().filter(move |(_, it)| it.run().is_some_and(|run| run.lesson == wanted))
    };
    let others = of_lesson(None).skip(of_lesson(None).count().saturating_sub(OTHER_RUNS));
    let numbered: Vec<_> = of_lesson(Some(lesson.number)).chain(others).zip(1..).collect();
    packer.parts(|id| numbered.iter().find(|((_, entry), _)| entry.id == id).map(|it| it.1))?;
    packer.ledger()?;
    for in_one_folder in numbered.chunk_by(|((a, _), _), ((b, _), _)| a.id == b.id) {
        let store = OnceCell::new();
        for ((folder, entry), number) in in_one_folder {
            packer.run(folder, &store, entry, *number)?;
        }
    }
    for experiment in
        [Some(lesson.number), None].into_iter().flat_map(|it| host.catalogue().experiments_of(it))
    {
        for attempt in records.attempts(&experiment.id)?.iter().rev() {
            packer.attempt(attempt.id)?;
        }
    }
    Ok(packer.packed)
}

fn name_of(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase()
}

fn is_barred(path: &str) -> bool {
    let name = name_of(path);
    NEVER_SHARED.contains(&name.as_str()) || name.starts_with(".env.")
}

/// A rules file is the folder's own if the record names it from there.
fn is_personal(file: &str) -> bool {
    Path::new(file).is_absolute()
        || file.starts_with('~')
        || NEVER_SHARED.contains(&name_of(file).as_str())
}

/// The texts of those that any run loaded, and of the agents' usual ones.
pub(super) fn personal_rules(host: &Host, loaded: Vec<PathBuf>) -> Vec<String> {
    let usual = AgentKind::ALL.into_iter().filter_map(|agent| {
        let config = reins_agent::driver(agent).config_folder(&host.environment)?;
        Some(reins_harness::Harness::of(agent, &config).place_of(Part::Rules, ""))
    });
    let files: BTreeSet<_> = loaded.into_iter().chain(usual).collect();
    files
        .iter()
        .filter_map(|file| Some(decode(&std::fs::read(file).ok()?)?.with_plain_line_ends()))
        .collect()
}

impl Packer<'_> {
    fn clean(&self, text: &str) -> String {
        let mut cleaned = self.cleaned.borrow_mut();
        cleaned.entry(text.to_owned()).or_insert_with(|| self.scrubber.clean(text)).clone()
    }

    fn clean_text(&self, text: &Text) -> (String, Option<Text>) {
        cleaned_text(text, |it| self.clean(it))
    }

    /// Returns the name of its entry.
    fn store(&mut self, bytes: Vec<u8>) -> String {
        let entry = hash::of_bytes(&bytes)[..20].to_owned();
        self.packed.files.insert(entry.clone(), bytes);
        entry
    }

    /// Returns whether it goes in. Only what needs no caution does so unless the learner says otherwise.
    fn offer(&mut self, key: String, label: Text, caution: Option<Text>) -> bool {
        let is_ticked = self.choices.ticks.get(&key).copied().unwrap_or(caution.is_none());
        let is_file = key.contains('/');
        self.packed.offers.push(Offer { key, label, is_ticked, is_file, caution });
        is_ticked
    }

    fn things_and_notes(&mut self) -> Result<()> {
        let (things, notes) = Lessons::new(self.host).things_and_notes(self.lesson)?;
        for thing in things {
            let tick = thing.run.and_then(|id| self.choices.ticks.get(&format!("run-{}", id.0)));
            let caution = match tick {
                Some(false) => Some(text!("offer-run-left-out")),
                _ => thing.is_own_work.then(|| text!("offer-own-folder")),
            };
            if self.offer(format!("thing-{}", thing.key), Text::verbatim(thing.title), caution) {
                let items = thing.items.iter().map(|(label, item)| {
                    let (item, value) = self.clean_text(item);
                    ((english(label), item), (Some(label.clone()), value))
                });
                let (items, item_values) = items.unzip();
                let (text, text_value) = self.clean_text(&thing.text);
                let (key, rehearsal) = (thing.key, thing.rehearsal);
                self.packed.bundle.things.push(Thing {
                    key,
                    text,
                    text_value,
                    items,
                    item_values,
                    rehearsal,
                });
            }
        }
        for note in notes {
            let title = note.title;
            if self.offer(format!("note-{}", note.key), text!("offer-note", title), None) {
                let (text, text_value) = self.clean_text(&note.text);
                self.packed.bundle.notes.push(Note { title, title_value: None, text, text_value });
            }
        }
        Ok(())
    }

    fn ledger(&mut self) -> Result<()> {
        let ledger = Ledger::new(self.host, &self.host.environment);
        for row in ledger.rows()?.iter().rev() {
            let (id, question) = (row.entry.id.0.to_string(), &row.entry.caption.question);
            let label = text!("offer-ledger-entry", id, question);
            if self.offer(format!("ledger-{id}"), label.clone(), Some(text!("offer-word-for-word")))
            {
                let (title, title_value) = self.clean_text(&label);
                // Cleaned before it is written as Markdown, whose escapes would disguise a key or a path.
                let entry = entry_text(&ledger, &self.cleaned(row.clone()));
                let (text, text_value) = (english(&entry), Some(entry));
                self.packed.bundle.notes.push(Note { title, title_value, text, text_value });
            }
        }
        Ok(())
    }

    fn cleaned(&self, mut row: LedgerRow) -> LedgerRow {
        let LedgerEntry { caption, exchange, locked, rulings, .. } = &mut row.entry;
        let mut texts = vec![&mut caption.why];
        texts.extend(caption.wordings.iter_mut().chain(exchange.iter_mut().map(|it| &mut it.text)));
        texts.extend(rulings.iter_mut().map(|it| &mut it.reason));

        if let Some(Proposal { aim, change, .. }) = locked.as_mut().map(|it| &mut it.proposal) {
            texts.push(&mut aim.title);
            match change {
                HarnessChange::Skill { name, text }
                | HarnessChange::Hook { name, script: text, .. } => texts.extend([name, text]),
                other => texts.push(other.text_mut()),
            }
        }
        texts.into_iter().for_each(|text| *text = self.clean(text));
        for it in
            row.measurements.iter_mut().flat_map(|it| it.broken.iter_mut().chain(&mut it.worse))
        {
            let (said, value) = self.clean_text(it);
            *it = value.unwrap_or(Text::Verbatim(said));
        }
        row
    }

    /// The folder's `store` is opened for the first run that goes in.
    fn run(
        &mut self,
        folder: &FolderRow,
        store: &OnceCell<Option<Store>>,
        entry: &EntryRow,
        number: u32,
    ) -> Result<()> {
        let (Some(record), Some(span)) = (entry.run(), entry.span()) else { return Ok(()) };
        let (key, is_own) = (format!("run-{}", entry.id.0), folder.lesson.is_none());
        let start: String = record.instruction.chars().take(60).collect();
        let label = match record.rehearsal {
            true => text!("offer-rehearsed-run", number, start),
            false => text!("offer-run", number, start),
        };
        let caution = record.lesson.is_none().then(|| text!("offer-own-folder"));
        if !self.offer(key.clone(), label, caution) {
            return Ok(());
        }
        let mut run = SharedRun { number, ..self.told(record) };
        // Without its snapshots, be they cleared or damaged, a run is still told.
        let store = store.get_or_init(|| self.meetings.folders.store(&folder.path).ok()).as_ref();
        if let Some(store) = store.filter(|it| it.holds(&span.before) && it.holds(&span.after)) {
            run.start = Some(self.start(store, &span, is_own)?);
            run.files = self.files(store, &span, record, &key, is_own)?;
        }
        self.packed.bundle.runs.push(run);
        Ok(())
    }

    /// What tools returned stays out: it is raw log, and may hold any file that the agent read.
    fn told(&self, record: &RunRecord) -> SharedRun {
        let clean = |text: &String| self.clean(text);
        let clean_path = |path: &RelativePath| self.clean(path).into();
        let change = |it: &Change| Change {
            path: clean_path(&it.path),
            from: it.from.as_ref().map(clean_path),
            ..*it
        };
        let requests = record.tool_calls.iter();
        SharedRun {
            step: self.lesson.step_of(record).map(str::to_owned),
            instruction: clean(&record.instruction),
            agent: record.agent,
            agent_version: record.agent_version.as_ref().map(clean),
            model: record.model.as_ref().map(clean),
            mode: record.mode,
            rehearsal: record.rehearsal,
            personal_rules: record.rules_files.iter().any(|file| is_personal(file)),
            outcome: record.outcome,
            answer: clean(&record.answer),
            requests: requests
                .map(|it| Request {
                    tool: clean(&it.tool),
                    summary: clean(&it.summary),
                    result: it.result,
                })
                .collect(),
            denials: record.denials.iter().map(|it| (it.by, clean(&it.summary))).collect(),
            skills: record.skills.iter().map(clean).collect(),
            duration_ms: record.duration_ms,
            tokens: record.tokens,
            cost_usd: record.cost_usd,
            changes: record
                .changed
                .changes
                .iter()
                .filter(|it| is_content(&it.path))
                .map(change)
                .collect(),
            lost: record.changed.lost.iter().filter(|it| is_content(it)).map(clean_path).collect(),
            ..SharedRun::default()
        }
    }

    fn start(&self, store: &Store, span: &Span, is_own: bool) -> Result<Start> {
        let mut files = store.files(&span.before)?;
        files.retain(|file| {
            is_content(&file.path()) && !NEVER_SHARED.contains(&name_of(&file.path()).as_str())
        });
        let contents: BTreeSet<_> =
            files.iter().map(|file| (lined_up(&file.path()), file.id())).collect();
        let paths = files.iter().filter(|_| !is_own).map(|file| self.clean(&file.path()).into());
        Ok(Start { hash: hash::of(&contents), paths: paths.collect() })
    }

    fn files(
        &mut self,
        store: &Store,
        span: &Span,
        record: &RunRecord,
        run: &str,
        is_own: bool,
    ) -> Result<BTreeMap<RelativePath, String>> {
        let made = record
            .changed
            .changes
            .iter()
            .filter(|it| matches!(it.kind, ChangeKind::Added | ChangeKind::Edited));
        let made: BTreeSet<_> =
            made.map(|it| it.path.as_str()).filter(|path| is_content(path)).collect();
        let mut files = BTreeMap::new();
        for file in store.files(&span.after)? {
            let path = file.path();
            if !made.contains(path.as_str()) || is_barred(&path) || file.size() > LARGEST_FILE {
                continue;
            }
            let bytes = store.bytes(&file)?;
            let text = decode(&bytes).map(|text| text.with_plain_line_ends());
            if text.as_ref().is_some_and(|text| self.personal_rules.contains(text)) {
                continue;
            }
            let caution = match text {
                None => Some(text!("offer-not-text")),
                Some(_) => is_own.then(|| text!("offer-own-folder")),
            };
            let label = text!("offer-file", path, size = wording::size(file.size()));
            if self.offer(format!("{run}/{path}"), label, caution) {
                let bytes = text.map_or(bytes, |text| self.clean(&text).into_bytes());
                files.insert(self.clean(&path).into(), self.store(bytes));
            }
        }
        Ok(files)
    }
}

/// Not the agent's memory, git's own files or a file manager's.
fn is_content(path: &str) -> bool {
    path.split('/').all(|name| !matches!(name, "" | ".git"))
        && !LITTER.contains(&name_of(path).as_str())
}
