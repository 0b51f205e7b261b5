//! Undo, redo and going back. Each is a restore, and is itself an entry that can be taken back.

use std::path::Path;

use reins_model::{
    Code, EntryId, Goal, Problem, Question, RestoreReply, Restored, Result, SnapshotId, wording,
};
use reins_snapshot::{Aim, Restoration};
use serde::{Deserialize, Serialize};

use crate::database::{Details, EntryRow, FolderRow};
use crate::timeline::Entries;
use crate::workbench::Workbench;

/// Given the questions, names the paths that may be taken back. None leaves everything as it is.
pub type Asking<'a> = &'a dyn Fn(&[Question]) -> Option<Vec<String>>;

/// Travels in the store's journal, so that a restore which a later start finishes is recorded too.
#[derive(Default, Serialize, Deserialize)]
struct Memo {
    title: String,
    takes_back: Option<EntryId>,
}

impl Memo {
    fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), takes_back: None }
    }

    fn going_back_to(snapshot: &SnapshotId) -> Self {
        Self::titled(format!("Went back to snapshot {}", snapshot.short()))
    }
}

impl Workbench {
    /// Works without the database.
    pub fn restore(
        &self,
        folder: &Path,
        snapshot: &SnapshotId,
        asking: Asking,
    ) -> Result<RestoreReply> {
        let folder = self.stores.locate(folder)?;
        let _occupancy = self.stores.occupy(&folder)?;
        self.carry_out(&folder, Aim::Whole(snapshot), false, Memo::going_back_to(snapshot), asking)
    }

    pub fn undo(&self, folder: &Path, asking: Asking) -> Result<RestoreReply> {
        self.take_back(folder, Entries::to_undo, "There is no run to undo in", asking)
    }

    pub fn redo(&self, folder: &Path, asking: Asking) -> Result<RestoreReply> {
        self.take_back(folder, Entries::to_redo, "There is no undo to take back in", asking)
    }

    fn take_back(
        &self,
        folder: &Path,
        pick: fn(&Entries) -> Option<EntryId>,
        nothing_to_do: &str,
        asking: Asking,
    ) -> Result<RestoreReply> {
        let folder = self.database()?.folder_at(&self.stores.locate(folder)?)?;
        let _occupancy = self.stores.occupy(&folder.path)?;
        // This may finish an interrupted restore, which changes what is left to take back.
        self.store(&folder.path)?;
        let entry = pick(&self.entries(&folder)?).ok_or_else(|| {
            let cause = format!("{nothing_to_do} {}.", folder.path.display());
            Problem::new(Code::NotFound, cause, "`reins history` lists the snapshots to restore.")
        })?;
        self.reach(&folder, &Goal::TakeBack(entry), asking)
    }

    /// The caller has made sure that no agent is at work in the folder.
    pub(crate) fn reach(
        &self,
        folder: &FolderRow,
        goal: &Goal,
        asking: Asking,
    ) -> Result<RestoreReply> {
        self.close_abandoned_runs(folder)?;
        let is_own = folder.lesson.is_none();
        let missing = |what| Problem::new(Code::NotFound, what, "Go back to a snapshot instead.");
        let span;
        let (aim, ask_about_commits, memo) = match goal {
            Goal::TakeBack(id) => {
                let entries = self.entries(folder)?;
                let entry = entries.get(*id);
                span =
                    entry.and_then(EntryRow::span).ok_or_else(|| missing("That entry is gone."))?;
                let memo =
                    Memo { title: title_for_taking_back(&entries, *id), takes_back: Some(*id) };
                // Commits made during a run that never ran git can only be the learner's.
                let calls = entry.and_then(EntryRow::run).map(|run| &run.tool_calls);
                let ran_no_git =
                    calls.is_some_and(|it| it.iter().all(|it| !it.summary.contains("git ")));
                (Aim::Reverse(&span), is_own && ran_no_git, memo)
            }
            Goal::Snapshot(id) => (Aim::Whole(id), is_own, Memo::going_back_to(id)),
            Goal::Paths { snapshot, paths } => {
                let what = paths.first().map(|path| wording::path(path)).unwrap_or_default();
                (Aim::Paths(snapshot, paths), is_own, Memo::titled(format!("Restored {what}")))
            }
            Goal::StartOver => {
                let start = folder.scaffolded_as.as_ref();
                let start = start.ok_or_else(|| missing("No lesson made this folder."))?;
                (Aim::Whole(start), false, Memo::titled("Started over"))
            }
        };
        self.carry_out(&folder.path, aim, ask_about_commits, memo, asking)
    }

    fn carry_out(
        &self,
        folder: &Path,
        aim: Aim,
        ask_about_commits: bool,
        memo: Memo,
        asking: Asking,
    ) -> Result<RestoreReply> {
        let mut store = self.store(folder)?;
        let plan = store.plan(aim, ask_about_commits)?;
        let questions = plan.questions();
        let agreed = if questions.is_empty() { Some(Vec::new()) } else { asking(&questions) };
        let Some(agreed) = agreed else { return Ok(RestoreReply::Questions(questions)) };
        let restoration =
            store.restore(plan, &agreed, &serde_json::to_string(&memo).expect("plain data"))?;
        self.record_restore(folder, &restoration);
        let Restoration { span, changed, not_restored, .. } = restoration;
        Ok(RestoreReply::Done(Restored {
            saved_as: span.before,
            title: memo.title,
            changed,
            not_restored,
        }))
    }

    /// The folder is restored by now, so a failure here only leaves the change credited to nobody.
    pub(crate) fn record_restore(
        &self,
        folder: &Path,
        Restoration { span, changed, memo, .. }: &Restoration,
    ) {
        let Memo { title, takes_back } = serde_json::from_str(memo).unwrap_or_default();
        let details = Details::Restore { title, takes_back, changed: changed.clone() };
        let recorded = self.database().and_then(|database| {
            let folder = database.folder_at(folder)?.id;
            database.add_entry(folder, self.now(), &span.before, Some(&span.after), &details)
        });
        if let Err(problem) = recorded {
            tracing::warn!("The restore was not put on the timeline. {problem}");
        }
    }
}

fn title_for_taking_back(entries: &Entries, id: EntryId) -> String {
    let undone_run =
        entries.get(id).and_then(EntryRow::takes_back).and_then(|it| entries.run_number(it));
    match (entries.run_number(id), undone_run) {
        (Some(number), _) => format!("Undid run {number}"),
        (_, Some(number)) => format!("Redid run {number}"),
        _ => "Took a restore back".to_owned(),
    }
}
