//! A restore from start to end: save the present, check, journal, apply, verify.

use std::collections::{BTreeMap, BTreeSet};

use git2::Oid;
use rayon::prelude::*;
use reins_model::{Changes, LeftOut, SnapshotId, Span};
use serde::{Deserialize, Serialize};

use crate::apply::{self, Applying};
use crate::error::{Error, Result, Trying};
use crate::limits::Oversize;
use crate::pack::Pack;
use crate::path::TreePath;
use crate::plan::{Aim, Plan};
use crate::scan::on_disk;
use crate::state::{Difference, Node, State, alike};
use crate::store::Store;
use crate::{compare, durable, encode, platform};

pub(crate) const JOURNAL: &str = "restore-journal.json";

#[derive(Debug)]
pub struct Restoration {
    /// From the state that was replaced to the state that resulted.
    pub span: Span,
    pub changed: Changes,
    pub not_restored: Vec<LeftOut>,
    /// False if something that was to come back did not.
    pub is_complete: bool,
    /// The caller's own note, which comes back even if a later process finishes the restore.
    pub memo: String,
}

/// On the disk from before the first change until the result has been verified.
#[derive(Serialize, Deserialize)]
struct Journal {
    saved_as: SnapshotId,
    /// The tree of the state to reach.
    target: String,
    memo: String,
}

impl Store {
    /// Saves the present state, and works out how to get from there to the aim.
    pub fn plan(&mut self, aim: Aim) -> Result<Plan> {
        self.recover()?;
        let (source, mut after) = match aim {
            Aim::Whole(id) | Aim::Paths(id, _) => (self.state(id)?, None),
            Aim::Reverse(span) => {
                let both = || rayon::join(|| self.state(&span.before), || self.state(&span.after));
                let (before, after) = self.threads.install(both);
                (before?, Some(after?))
            }
        };
        let is_aimed_at = |path: &TreePath| match (&aim, &after) {
            (Aim::Paths(_, paths), _) => paths.contains(&path.to_string()),
            (_, Some(after)) => {
                after.get(path) != source.get(path) && after.get(path).is_none_or(Node::is_skipped)
            }
            _ => true,
        };
        let (saved_as, present, unlocked) = self.take_unlocking(|path| {
            is_aimed_at(path) && source.get(path).is_some_and(|it| !it.is_skipped())
        })?;
        if let Some(after) = &mut after {
            // What the run locked away, it left as it is now.
            unlocked.iter().for_each(|path| after.copy_subtree(path, &present));
        }

        let mut plan = Plan::new(saved_as, present, source);
        match (aim, after) {
            (_, Some(after)) => plan.reverse(&after),
            (Aim::Paths(_, paths), _) => {
                if let Some(unknown) = paths.iter().find(|path| !plan.bring_back(path)) {
                    return Err(Error::NoSuchPath(unknown.clone()));
                }
            }
            _ => plan.bring_back_everything(),
        }
        plan.ask_about_shared(&self.areas);
        Ok(plan)
    }

    /// What a `chmod` has made unreadable cannot be saved, and so must not be replaced. This gives
    /// the owner access again to what `is_needed`, and returns the places that it changed.
    fn take_unlocking(
        &mut self,
        is_needed: impl Fn(&TreePath) -> bool,
    ) -> Result<(SnapshotId, State, BTreeSet<TreePath>)> {
        let mut unlocked = BTreeSet::new();
        loop {
            let (id, present) = self.take("Before a restore", Oversize::LeaveOut)?;
            let locked = present.skipped().map(|(path, _)| path).filter(|path| is_needed(path));
            let suspects: BTreeSet<_> =
                locked.flat_map(|path| [path.parent(), Some(path.clone())]).flatten().collect();
            let known = unlocked.len();
            unlocked.extend(
                suspects.into_iter().filter(|path| apply::unlock(&on_disk(&self.areas, path))),
            );
            if unlocked.len() == known {
                return Ok((id, present, unlocked));
            }
        }
    }

    /// `agreed` names the questioned paths that may be taken back. The others stay as they are.
    pub fn restore(
        &mut self,
        mut plan: Plan,
        agreed: &[String],
        memo: &str,
    ) -> Result<Restoration> {
        plan.settle(agreed);
        let work = plan.present.differences(&plan.wanted);
        let pack = Pack::new(&self.objects);
        let (checked, target) = self.threads.install(|| {
            rayon::join(|| self.check_contents(&work), || encode::write(&plan.wanted, &pack))
        });
        checked?;
        let target = target?.to_string();
        pack.finish()?;
        let journal = Journal { saved_as: plan.saved_as.clone(), target, memo: memo.to_owned() };
        durable::write(
            &self.path.join(JOURNAL),
            &serde_json::to_vec(&journal).expect("plain data"),
        )?;
        self.carry_out(&plan, &work, &journal, &plan.present).inspect_err(|error| {
            if error.is_disk_full() {
                // If even this fails, the journal stays, and the next use of the store tries again.
                let _ = self.resume(&plan.wanted, &plan.present, &journal);
            }
        })
    }

    /// Finishes the journal's restore, or rolls it back if there is no room to.
    pub(crate) fn recover(&mut self) -> Result<()> {
        let path = self.path.join(JOURNAL);
        let Some(bytes) = durable::read_if_there(&path)? else { return Ok(()) };
        let result = serde_json::from_slice(&bytes).map_err(|_| damaged_journal()).and_then(
            |journal: Journal| {
                let target: Oid = journal.target.parse().map_err(|_| damaged_journal())?;
                let (start, target) =
                    (self.state(&journal.saved_as)?, encode::read(target, &self.objects)?);
                match self.resume(&start, &target, &journal) {
                    Err(error) if error.is_disk_full() => {
                        self.resume(&target, &start, &journal).map(|_| None)
                    }
                    finished => finished.map(Some),
                }
            },
        );
        if matches!(result, Err(Error::Damaged(_) | Error::NoSuchSnapshot(_))) {
            // It can never be finished, and must not bar the way to the other snapshots.
            durable::remove_if_there(&path)?;
        }
        self.recovered = result?;
        Ok(())
    }

    /// Takes a folder that is somewhere between two states to the second. Other changes stay.
    fn resume(&mut self, from: &State, to: &State, journal: &Journal) -> Result<Restoration> {
        let (id, present) = self.take("During an interrupted restore", Oversize::LeaveOut)?;
        // What is done, our leftovers, and the gap between a removal and its replacement are nobody's work.
        let mut halfway = from.clone();
        for Difference { path, old, new } in from.differences(&present) {
            let is_ours = alike(new, to.get(path)) || new.is_none() && old != to.get(path);
            if is_ours || path.name().starts_with(apply::TEMPORARY.as_bytes()) {
                halfway.set(path, new);
            }
        }
        let mut plan = Plan::new(id, present, to.clone());
        plan.reverse(&halfway);
        plan.settle(&[]);
        let work = plan.present.differences(&plan.wanted);
        self.threads.install(|| self.check_contents(&work))?;
        self.carry_out(&plan, &work, journal, from)
    }

    /// Reads back what is to be written, and what is to be replaced, before anything is touched.
    fn check_contents(&self, work: &[Difference]) -> Result<()> {
        work.par_iter().try_for_each(|difference| {
            let [old, new] = [difference.old, difference.new].map(|it| it.and_then(Node::content));
            let mut contents = [old, new].into_iter().flatten().filter(|_| old != new);
            contents.try_for_each(|it| self.objects.stream(difference.path, it, |_| Ok(())))
        })
    }

    fn carry_out(
        &mut self,
        plan: &Plan,
        work: &[Difference],
        journal: &Journal,
        started_from: &State,
    ) -> Result<Restoration> {
        let applying = Applying {
            areas: &self.areas,
            objects: &self.objects,
            present: &plan.present,
            wanted: &plan.wanted,
            progress: &self.stores.progress,
        };
        let mut failures: BTreeMap<_, _> = self.threads.install(|| applying.run(work))?;

        let (after, result) = self.take("After a restore", Oversize::LeaveOut)?;
        for Difference { path, .. } in plan.wanted.differences(&result) {
            let is_explained = path.ancestors().any(|above| failures.contains_key(&above))
                || failures.range(path..).next().is_some_and(|(failed, _)| path.contains(failed));
            if !is_explained {
                failures.insert(path.clone(), "it did not come back exactly".to_owned());
            }
        }
        let is_complete = failures.is_empty() && !plan.is_hindered;
        let mut not_restored = plan.staying.clone();
        not_restored.extend(
            failures.into_iter().map(|(path, reason)| LeftOut { path: path.to_string(), reason }),
        );

        durable::remove_if_there(&self.path.join(JOURNAL))?;
        platform::sync_folder(&self.path).trying("write", &self.path)?;
        let changed = compare::changes(started_from, &result);
        let span = Span { before: journal.saved_as.clone(), after };
        Ok(Restoration { span, changed, not_restored, is_complete, memo: journal.memo.clone() })
    }
}

fn damaged_journal() -> Error {
    Error::Damaged("the note about an unfinished restore".to_owned())
}
