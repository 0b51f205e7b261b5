//! Finds runs that may have taught something: one that was undone, or a correction given again.

use reins_model::ledger::{LedgerEntry, Occasion, Suggestion};
use reins_model::{EntryId, Result, RunRecord, Undone, text};
use reins_records::{Details, EntryRow, FolderRow};

use super::Ledger;
use super::search::likeness;

const DISMISSED: &str = "ledger/dismissed";
const RECENT_ENTRIES: u32 = 100;
const MOST: usize = 5;
/// By [`likeness`].
const SAME_CORRECTION: f64 = 0.7;

fn runs_of(occasion: &Occasion) -> &[EntryId] {
    match occasion {
        Occasion::Runs { runs, .. } => runs,
        Occasion::Meeting(_) => &[],
    }
}

fn launch_of(entry: &EntryRow) -> Option<&str> {
    if let Details::Run { launch, .. } = &entry.details { Some(launch) } else { None }
}

impl Ledger<'_> {
    /// Newest first.
    pub(super) fn suggestions(&self, kept: &[LedgerEntry]) -> Result<Vec<Suggestion>> {
        let records = self.host.records()?;
        let mut seen: Vec<EntryId> = records.setting(DISMISSED)?.unwrap_or_default();
        seen.extend(kept.iter().flat_map(|it| runs_of(&it.occasion)));
        let mut all = Vec::new();
        for folder in records.folders_in_use(RECENT_ENTRIES)? {
            all.extend(self.suggestions_in(&folder, &seen)?);
        }
        all.sort_by_key(|it| std::cmp::Reverse(runs_of(&it.occasion).last().map(|run| run.0)));
        all.truncate(MOST);
        Ok(all)
    }

    fn suggestions_in(&self, folder: &FolderRow, seen: &[EntryId]) -> Result<Vec<Suggestion>> {
        let entries = crate::folders::Entries(
            self.host.records()?.latest_entries(folder.id, RECENT_ENTRIES)?,
        );
        let lesson = self.host.lesson_in(folder);
        // A lesson's own steps are repeated and undone because the lesson says so.
        let is_own = |run: &RunRecord| lesson.as_ref().is_none_or(|it| it.step_of(run).is_none());
        let runs: Vec<_> = entries.0.iter().filter_map(|it| Some((it, it.run()?))).collect();
        let is_correction =
            |at: usize| at > 0 && launch_of(runs[at].0) == launch_of(runs[at - 1].0);
        let suggest = |(at, (entry, run)): (usize, &(&EntryRow, &RunRecord))| {
            let is_alike = |other: &usize| {
                // “Yes” and “go on” correct nothing.
                run.instruction.chars().count() > 12
                    && likeness(&run.instruction, &runs[*other].1.instruction) >= SAME_CORRECTION
            };
            let (reason, ids) =
                if entries.undone_by(entry.id).is_some() && entries.undone(entry) != Undone::No {
                    (text!("ledger-suggested-undone"), vec![entry.id])
                } else if is_correction(at)
                    && (0..at).filter(|it| is_correction(*it)).any(|it| is_alike(&it))
                {
                    (text!("ledger-suggested-repeated"), vec![runs[at - 1].0.id, entry.id])
                } else {
                    return None;
                };
            let occasion = Occasion::Runs { folder: folder.id, runs: ids };
            is_own(run).then(|| Suggestion {
                occasion,
                reason,
                instruction: run.instruction.clone(),
            })
        };
        let unseen =
            runs.iter().enumerate().rev().filter(|(_, (entry, _))| !seen.contains(&entry.id));
        Ok(unseen.filter_map(suggest).take(MOST).collect())
    }

    pub(crate) fn dismiss(&self, occasion: &Occasion) -> Result<()> {
        let records = self.host.records()?;
        let mut dismissed: Vec<EntryId> = records.setting(DISMISSED)?.unwrap_or_default();
        dismissed.extend(runs_of(occasion).last());
        records.set(DISMISSED, &dismissed)
    }
}
