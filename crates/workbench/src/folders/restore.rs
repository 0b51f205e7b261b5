//! Undo, redo and going back. Each is a restore, and is itself an entry that can be taken back.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use reins_model::{
    Code, EntryId, Goal, Problem, Question, RelativePath, RestoreReply, Restored, Result,
    RunRecord, SnapshotId, Text, text, wording,
};
use reins_records::{Details, EntryRow, FolderRow};
use reins_snapshot::{Aim, Restoration};
use serde::{Deserialize, Serialize};

use super::{Entries, Folders};

/// Given the questions, names the paths that may be taken back. None leaves everything as it is.
pub type Asking<'a> = &'a dyn Fn(&[Question]) -> Option<Vec<RelativePath>>;

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Undo,
    Redo,
}

/// What to ask about, besides the files that were changed twice.
#[derive(Default)]
struct Caution {
    commits: bool,
    changes_after: Option<SystemTime>,
}

/// Travels in the store's journal, so that a restore which a later start finishes is recorded too.
#[derive(Default, Serialize, Deserialize)]
struct Memo {
    title: Text,
    takes_back: Option<EntryId>,
    #[serde(default)]
    back_to_before: Option<EntryId>,
}

impl Memo {
    fn titled(title: Text) -> Self {
        Self { title, ..Self::default() }
    }

    fn going_back_to(snapshot: &SnapshotId) -> Self {
        Self::titled(text!("entry-went-back", snapshot = snapshot.short()))
    }
}

impl Folders<'_> {
    /// Works without the database.
    pub fn restore(
        &self,
        folder: &Path,
        snapshot: &SnapshotId,
        asking: Asking,
    ) -> Result<RestoreReply> {
        let folder = self.locate(folder)?;
        let _occupancy = self.reserve(&folder)?;
        self.close_runs_if_possible(&folder);
        self.carry_out(
            &folder,
            Aim::Whole(snapshot),
            Caution::default(),
            Memo::going_back_to(snapshot),
            asking,
        )
    }

    pub fn undo(&self, folder: &Path, asking: Asking) -> Result<RestoreReply> {
        self.take_back(folder, Direction::Undo, asking)
    }

    pub fn redo(&self, folder: &Path, asking: Asking) -> Result<RestoreReply> {
        self.take_back(folder, Direction::Redo, asking)
    }

    fn take_back(
        &self,
        folder: &Path,
        direction: Direction,
        asking: Asking,
    ) -> Result<RestoreReply> {
        let folder = self.host.records()?.folder_at(&self.locate(folder)?)?;
        let _occupancy = self.reserve(&folder.path)?;
        // This may finish an interrupted restore, which changes what is left to take back.
        self.store(&folder.path)?;
        let entries = self.entries(&folder)?;
        if let Some(restored) = self.tell_of_interrupted(&entries, direction)? {
            return Ok(RestoreReply::Done(restored.into()));
        }
        let (picked, nothing_to_do) = match direction {
            Direction::Undo => {
                (entries.to_undo(), text!("undo-finds-nothing", folder = folder.path))
            }
            Direction::Redo => {
                (entries.to_redo(), text!("redo-finds-nothing", folder = folder.path))
            }
        };
        if let Some(EntryRow { before, .. }) = entries.unreadable_since(picked) {
            let way_out = text!("undo-record-damaged-way-out", snapshot = before.0);
            return Err(Problem::new(Code::Unreadable, text!("undo-record-damaged"), way_out));
        }
        let entry = picked.ok_or_else(|| {
            Problem::new(Code::NotFound, nothing_to_do, text!("undo-see-history"))
        })?;
        self.reach(&folder, &Goal::TakeBack(entry), asking)
    }

    /// Whoever asks again after an interruption means the same undo, and not one more.
    fn tell_of_interrupted(
        &self,
        entries: &Entries,
        direction: Direction,
    ) -> Result<Option<Restored>> {
        let Some(EntryRow { id, details, .. }) = entries.0.last() else { return Ok(None) };
        let Details::Restore { takes_back: Some(target), restored, is_untold: true, .. } = details
        else {
            return Ok(None);
        };
        if entries.run_number(*target).is_some() != (direction == Direction::Undo) {
            return Ok(None);
        }
        self.host.records()?.note_restore_as_told(*id)?;
        Ok(Some(restored.clone()))
    }

    /// The caller has made sure that no agent is at work in the folder.
    pub(crate) fn reach(
        &self,
        folder: &FolderRow,
        goal: &Goal,
        asking: Asking,
    ) -> Result<RestoreReply> {
        match goal {
            Goal::TakeBack(_) => self.close_abandoned_runs(folder)?,
            _ => self.close_runs_if_possible(&folder.path),
        }
        let mut caution = Caution { commits: folder.lesson.is_none(), changes_after: None };
        let missing = |what| Problem::new(Code::NotFound, what, text!("undo-use-snapshot"));
        let span;
        let (aim, memo) = match goal {
            Goal::TakeBack(id) => {
                let entries = self.entries(folder)?;
                let entry = entries.get(*id);
                span = entry
                    .and_then(EntryRow::span)
                    .ok_or_else(|| missing(text!("undo-entry-gone")))?;
                // Commits made during a run that had no hand in git's history are the learner's.
                caution.commits &=
                    entry.and_then(EntryRow::run).is_some_and(|run| !made_history(run));
                if let Some(EntryRow {
                    details: Details::Run { launch, abandoned: true, .. },
                    ..
                }) = entry
                {
                    caution.changes_after = Some(self.last_sign_of_life(launch));
                }
                let title = title_for_taking_back(&entries, *id);
                (Aim::Reverse(&span), Memo { takes_back: Some(*id), ..Memo::titled(title) })
            }
            Goal::Reverse(span) => {
                (Aim::Reverse(span), Memo::titled(text!("entry-took-outside-changes-back")))
            }
            Goal::Snapshot(id) => (Aim::Whole(id), Memo::going_back_to(id)),
            Goal::Paths { snapshot, paths } => {
                let path = paths.first().map(|path| wording::path(path)).unwrap_or_default();
                (Aim::Paths(snapshot, paths), Memo::titled(text!("entry-restored", path)))
            }
            Goal::StartOver => {
                let start = folder.scaffolded_as.as_ref();
                let start = start.ok_or_else(|| missing(text!("folder-not-from-lesson")))?;
                (Aim::Whole(start), Memo::titled(text!("entry-started-over")))
            }
        };
        self.carry_out(&folder.path, aim, caution, memo, asking)
    }

    /// A run that was left open would be credited with the restore. But no record may stop one.
    fn close_runs_if_possible(&self, folder: &Path) {
        let row = self.host.records().and_then(|records| records.folder_at(folder));
        if let Err(problem) = row.and_then(|row| self.close_abandoned_runs(&row)) {
            tracing::warn!("An unfinished run was left open. {problem:?}");
        }
    }

    /// The last moment at which the run is known to have been going on.
    fn last_sign_of_life(&self, launch: &str) -> SystemTime {
        let logs = fs::read_dir(self.host.logs(launch)).into_iter().flatten().flatten();
        let written = logs.filter_map(|log| log.metadata().ok()?.modified().ok()).max();
        written.unwrap_or(SystemTime::UNIX_EPOCH)
    }

    fn carry_out(
        &self,
        folder: &Path,
        aim: Aim,
        caution: Caution,
        mut memo: Memo,
        asking: Asking,
    ) -> Result<RestoreReply> {
        let mut store = self.store(folder)?;
        if let Aim::Whole(snapshot) | Aim::Paths(snapshot, _) = aim {
            memo.back_to_before = self.first_entry_among(folder, &store.later_than(snapshot)?);
        }
        let mut plan = store.plan(aim).map_err(|error| self.explain(error))?;
        if caution.commits {
            plan.ask_about_commits();
        }
        if let Some(time) = caution.changes_after {
            store.ask_about_changes_after(time, &mut plan);
        }
        let questions = plan.questions();
        let agreed = if questions.is_empty() { Some(Vec::new()) } else { asking(&questions) };
        let Some(agreed) = agreed else { return Ok(RestoreReply::Questions(questions)) };
        let restoration =
            store.restore(plan, &agreed, &serde_json::to_string(&memo).expect("plain data"))?;
        Ok(RestoreReply::Done(self.record_restore(folder, restoration, false).into()))
    }

    /// The first that ended in one of these snapshots. None, too, if the records cannot be read.
    fn first_entry_among(&self, folder: &Path, snapshots: &[SnapshotId]) -> Option<EntryId> {
        let records = self.host.records().ok()?;
        let entries = records.entries(records.folder_at(folder).ok()?.id).ok()?;
        let is_among = |it: &&EntryRow| it.after.as_ref().is_some_and(|it| snapshots.contains(it));
        entries.iter().find(is_among).map(|it| it.id)
    }

    /// The folder is restored by now, so a failure here only leaves the change credited to nobody.
    pub(crate) fn record_restore(
        &self,
        folder: &Path,
        restoration: Restoration,
        is_untold: bool,
    ) -> Restored {
        let Restoration { span, changed, not_restored, is_complete: complete, memo } = restoration;
        let Memo { title, takes_back, back_to_before } =
            serde_json::from_str(&memo).unwrap_or_default();
        let mut restored =
            Restored { saved_as: span.before.clone(), title, changed, not_restored, complete };
        if restored.was_all_declined() {
            restored.title = text!("entry-took-nothing-back");
        } else if !complete {
            restored.title = text!("entry-in-part", title = restored.title);
        }
        let details =
            Details::Restore { takes_back, restored: restored.clone(), back_to_before, is_untold };
        let recorded = self.host.records().and_then(|records| {
            let folder = records.folder_at(folder)?.id;
            // A second click on the same button is no second undo.
            if let Some(target) = takes_back.filter(|_| restored.changed.is_empty())
                && Entries(records.entries(folder)?).undone_by(target).is_some()
            {
                return Ok(());
            }
            records.add_entry(folder, self.host.now(), &span, &details)
        });
        if let Err(problem) = recorded {
            tracing::warn!("The restore was not put on the timeline. {problem:?}");
        }
        restored
    }
}

fn made_history(run: &RunRecord) -> bool {
    const VERBS: &str = "add am branch checkout cherry-pick clone commit fetch init merge pull rebase reset revert stash switch tag";
    run.tool_calls.iter().any(|call| {
        let mut after_git = call.summary.split_whitespace().skip_while(|word| *word != "git");
        after_git.any(|word| VERBS.split(' ').any(|verb| verb == word))
    })
}

fn title_for_taking_back(entries: &Entries, id: EntryId) -> Text {
    let undone_run =
        entries.get(id).and_then(EntryRow::takes_back).and_then(|it| entries.run_number(it));
    match (entries.run_number(id), undone_run) {
        (Some(number), _) => text!("entry-undid-run", number),
        (_, Some(number)) => text!("entry-redid-run", number),
        _ if entries.get(id).is_some_and(|it| matches!(it.details, Details::Edit { .. })) => {
            text!("entry-took-edit-back")
        }
        _ => text!("entry-took-restore-back"),
    }
}
