//! What has happened in a folder, in order: runs, restores, and what changed between them.

use reins_documents::markdown;
use reins_model::{
    AgentKind, Changes, Entry, EntryId, Happening, Millis, Problem, Restored, Result, RunGist,
    RunInFull, RunRecord, Snapshot, SnapshotId, Span, text,
};
use reins_records::{Details, EntryRow, FolderRow};
use reins_snapshot::Store;
use unicode_normalization::UnicodeNormalization;

use super::entries::Entries;
use super::files_read::files_read;
use super::{Folders, without_placeholders};

/// Changes that are further apart than this belong to different sittings.
const PAUSE: Millis = 15 * 60 * 1000;

impl Entries {
    /// Of those that have ended.
    fn latest_run(&self) -> Option<EntryId> {
        self.0.iter().rfind(|it| it.run().is_some() && it.after.is_some()).map(|it| it.id)
    }

    fn happening(&self, entry: &EntryRow) -> Happening {
        let (id, undone_by) = (entry.id, self.undone_by(entry.id));
        match &entry.details {
            Details::Run { record, .. } => Happening::Run {
                id,
                number: self.run_number(id).unwrap_or_default(),
                gist: RunGist::from(&**record),
                in_full: (self.latest_run() == Some(id)).then(|| in_full(record)),
                undone: self.undone(entry),
                undone_by,
            },
            Details::Edit { title, changed, .. } => {
                let (title, changed) = (title.clone(), changed.clone());
                Happening::Restore { id, title, changed, not_restored: Vec::new(), undone_by }
            }
            Details::Unreadable => {
                let (title, changed) = (text!("entry-unreadable"), Changes::unknown());
                Happening::Restore { id, title, changed, not_restored: Vec::new(), undone_by }
            }
            Details::Restore { restored, .. } => {
                let Restored { title, changed, not_restored, .. } = restored.clone();
                Happening::Restore { id, title, changed, not_restored, undone_by }
            }
        }
    }
}

fn in_full(record: &RunRecord) -> RunInFull {
    let (answer_html, read) = (markdown::message(&record.answer), files_read(record));
    RunInFull { answer_html, read, record: Box::new(record.clone()) }
}

impl Folders<'_> {
    pub(crate) fn run_in_full(&self, folder: &FolderRow, id: EntryId) -> Result<RunInFull> {
        let run = self.entries(folder)?.get(id).and_then(EntryRow::run).map(in_full);
        run.ok_or_else(|| Problem::went_wrong(text!("folder-has-no-such-run")))
    }

    pub(crate) fn entries(&self, folder: &FolderRow) -> Result<Entries> {
        self.host.records()?.entries(folder.id).map(Entries)
    }

    /// The latest ones that have every word of `search`, newest first. A run in progress is not on it yet.
    pub(crate) fn timeline(
        &self,
        folder: &FolderRow,
        most: usize,
        search: &str,
    ) -> Result<Vec<Entry>> {
        let store = self.store(&folder.path)?;
        let (entries, history) = (self.entries(folder)?, self.with_names(folder, store.history())?);
        let saved = Saved { store: &store, history: &history };
        let finished = |row: &EntryRow| {
            let span = row.span()?;
            let (name, restorable) =
                (saved.name_of(&span.after), store.holds(&span.before) && store.holds(&span.after));
            Some(Entry { at_ms: row.at_ms, what: entries.happening(row), name, restorable, span })
        };

        // Each gap reaches from the end of one entry to the start of the next.
        let [oldest, latest] = [history.last(), history.first()].map(|it| it.map(|it| &it.id));
        let starts = [latest].into_iter().chain(entries.0.iter().rev().map(|it| Some(&it.before)));
        let rows = entries.0.iter().rev().map(Some).chain([None]);
        let all = rows.zip(starts).flat_map(|(row, next_start)| {
            let end = row.map_or(oldest, |it| it.after.as_ref());
            saved
                .sittings(end, next_start)
                .map(|it| (it, None))
                .chain(row.and_then(|it| Some((finished(it)?, it.run()))))
        });
        let is_shown = |id: &SnapshotId| entries.0.iter().any(|it| it.after.as_ref() == Some(id));
        let first = history.last().filter(|it| it.name.is_some() && !is_shown(&it.id));
        let all = all.chain(
            first.and_then(|it| saved.sitting(it, std::slice::from_ref(it))).map(|it| (it, None)),
        );
        let wanted = comparable(search);
        let fits = |(entry, run): &(Entry, Option<&RunRecord>)| {
            wanted.trim().is_empty() || {
                let words = self.words_of(entry, *run);
                wanted.split_whitespace().all(|it| words.contains(it))
            }
        };
        Ok(all.filter(fits).map(|it| it.0).take(most).collect())
    }

    /// All that a search looks through.
    fn words_of(&self, entry: &Entry, run: Option<&RunRecord>) -> String {
        let (said, changed) = match (&entry.what, run) {
            (Happening::Restore { title, changed, .. }, _) => {
                (self.host.words().say(title), Some(changed))
            }
            (Happening::Between { changed, .. }, _) => (String::new(), Some(changed)),
            (Happening::Run { gist, .. }, run) => {
                let said = run.map(|it| format!("{} {} {}", gist.asked, it.instruction, it.answer));
                (said.unwrap_or_default(), run.map(|it| &it.changed))
            }
        };
        let paths =
            changed.iter().flat_map(|it| &it.changes).flat_map(|it| [&*it.path, it.earlier_path()]);
        comparable(
            &paths.chain([&*said]).chain(entry.name.as_deref()).collect::<Vec<_>>().join(" "),
        )
    }
}

fn comparable(text: &str) -> String {
    text.nfc().collect::<String>().to_lowercase()
}

#[derive(Clone, Copy)]
struct Saved<'a> {
    store: &'a Store,
    /// Newest first.
    history: &'a [Snapshot],
}

impl Saved<'_> {
    fn name_of(self, id: &SnapshotId) -> Option<String> {
        self.history.iter().find(|it| it.id == *id)?.name.clone()
    }

    /// What changed after `from` and up to `to`, parted at each pause and each name. Newest first.
    fn sittings(
        self,
        from: Option<&SnapshotId>,
        to: Option<&SnapshotId>,
    ) -> impl Iterator<Item = Entry> {
        let position =
            |id: Option<&SnapshotId>| self.history.iter().position(|it| Some(&it.id) == id);
        let (mut next, end) =
            position(to).zip(position(from)).filter(|(to, from)| to < from).unwrap_or_default();
        let goes_on = |later: &Snapshot, earlier: &Snapshot| {
            earlier.name.is_none() && later.taken_ms - earlier.taken_ms < PAUSE
        };
        self.history[next..end].chunk_by(goes_on).filter_map(move |saves| {
            next += saves.len();
            self.sitting(&self.history[next], saves)
        })
    }

    fn sitting(self, before: &Snapshot, saves: &[Snapshot]) -> Option<Entry> {
        let Snapshot { id, taken_ms, name, .. } = saves.first()?.clone();
        let span = Span { before: before.id.clone(), after: id };
        let changed =
            AgentKind::ALL.into_iter().fold(self.store.changes(&span).ok()?, without_placeholders);
        let is_worth_showing = !changed.is_empty() || name.is_some();
        let what = Happening::Between {
            changed,
            saves: saves.iter().filter(|it| it.is_automatic).cloned().collect(),
        };
        is_worth_showing.then_some(Entry { at_ms: taken_ms, span, what, name, restorable: true })
    }
}
