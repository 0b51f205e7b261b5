//! A restore from start to end: save the present, check, journal, apply, verify.

use std::collections::BTreeMap;

use git2::Oid;
use rayon::prelude::*;
use reins_model::{Changes, LeftOut, SnapshotId, Span};
use serde::{Deserialize, Serialize};

use crate::apply::{self, Applying};
use crate::error::{Error, Result, Trying};
use crate::limits::Oversize;
use crate::pack::Pack;
use crate::plan::{Aim, Plan};
use crate::state::{Difference, Node, State};
use crate::store::Store;
use crate::{compare, durable, encode, platform};

pub(crate) const JOURNAL: &str = "restore-journal.json";

#[derive(Debug)]
pub struct Restoration {
    /// From the state that was replaced to the state that resulted.
    pub span: Span,
    pub changed: Changes,
    pub not_restored: Vec<LeftOut>,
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
    pub fn plan(&mut self, aim: Aim, ask_about_commits: bool) -> Result<Plan> {
        let (source, after) = match aim {
            Aim::Whole(id) | Aim::Paths(id, _) => (self.state(id)?, None),
            Aim::Reverse(span) => {
                let both = || rayon::join(|| self.state(&span.before), || self.state(&span.after));
                let (before, after) = self.threads.install(both);
                (before?, Some(after?))
            }
        };
        let (saved_as, present) = self.take("Before a restore", Oversize::LeaveOut)?;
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
        if ask_about_commits {
            plan.ask_about_commits();
        }
        plan.ask_about_shared(&self.areas);
        Ok(plan)
    }

    /// `agreed` names the questioned paths that may be taken back. The others stay as they are.
    pub fn restore(
        &mut self,
        mut plan: Plan,
        agreed: &[String],
        memo: &str,
    ) -> Result<Restoration> {
        let staying = plan.settle(agreed);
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
        self.carry_out(&plan, &work, staying, journal, &plan.present)
    }

    /// Does what is left of the journal's restore. Anything that was changed since then stays.
    pub(crate) fn finish_interrupted_restore(&mut self) -> Result<Option<Restoration>> {
        let path = self.path.join(JOURNAL);
        let Some(bytes) = durable::read_if_there(&path)? else { return Ok(None) };
        let journal = serde_json::from_slice(&bytes).map_err(|_| damaged_journal());
        let result = journal.and_then(|journal| self.finish(journal));
        if matches!(result, Err(Error::Damaged(_) | Error::NoSuchSnapshot(_))) {
            // It can never be finished, and must not bar the way to the other snapshots.
            durable::remove_if_there(&path)?;
        }
        result.map(Some)
    }

    fn finish(&mut self, journal: Journal) -> Result<Restoration> {
        let target: Oid = journal.target.parse().map_err(|_| damaged_journal())?;
        let (target, started_from) =
            (encode::read(target, &self.objects)?, self.state(&journal.saved_as)?);
        let (id, present) = self.take("During an interrupted restore", Oversize::LeaveOut)?;

        // Our own leftovers, and the gap between a removal and its replacement, are nobody's work.
        let mut halfway = started_from.clone();
        for Difference { path, new, .. } in started_from.differences(&present) {
            let was_being_replaced = new.is_none() && started_from.get(path) != target.get(path);
            if was_being_replaced || path.name().starts_with(apply::TEMPORARY.as_bytes()) {
                halfway.set(path, new);
            }
        }
        let mut plan = Plan::new(id, present, target.clone());
        plan.reverse(&halfway);
        let staying = plan.settle(&[]);
        for (path, node) in &mut plan.wanted.nodes {
            // Folders get their modes and times last.
            if let Some(finished) = target.get(path).filter(|it| it.is_folder() && node.is_folder())
            {
                *node = finished.clone();
            }
        }
        let work = plan.present.differences(&plan.wanted);
        self.threads.install(|| self.check_contents(&work))?;
        self.carry_out(&plan, &work, staying, journal, &started_from)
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
        mut not_restored: Vec<LeftOut>,
        journal: Journal,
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
        not_restored.extend(
            failures.into_iter().map(|(path, reason)| LeftOut { path: path.to_string(), reason }),
        );

        durable::remove_if_there(&self.path.join(JOURNAL))?;
        platform::sync_folder(&self.path).trying("write", &self.path)?;
        let changed = compare::changes(started_from, &result);
        let span = Span { before: journal.saved_as, after };
        Ok(Restoration { span, changed, not_restored, memo: journal.memo })
    }
}

fn damaged_journal() -> Error {
    Error::Damaged("the note about an unfinished restore".to_owned())
}
