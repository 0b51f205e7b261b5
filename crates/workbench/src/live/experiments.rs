//! Answers the window's commands for the lab, and conducts experiments in the background.

use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use reins_model::api::{LabApi, Subject};
use reins_model::lab::*;
use reins_model::{Code, EntryId, FolderId, Problem, Result, text};
use tokio::sync::watch;

use super::WindowBackend;
use crate::experiments::Lab;
use crate::host::locked;
use crate::instruments::await_choice;

#[derive(Default)]
pub(super) struct Conductors {
    threads: Mutex<Vec<(AttemptId, JoinHandle<()>)>>,
    closing: watch::Sender<bool>,
}

impl Conductors {
    /// Stops the trials under way, and waits until they are set aside.
    pub fn close(&self) {
        self.closing.send_replace(true);
        std::mem::take(&mut *locked(&self.threads))
            .into_iter()
            .for_each(|(_, thread)| drop(thread.join()));
    }

    pub fn under_way(&self) -> Vec<AttemptId> {
        locked(&self.threads).iter().filter(|it| !it.1.is_finished()).map(|it| it.0).collect()
    }
}

impl WindowBackend {
    pub(super) fn lab(&self) -> Result<Lab<'_>> {
        Ok(Lab::new(&self.host, &self.found()?.environment))
    }

    pub(super) fn conduct(&self, attempt: AttemptId, limits: Limits, waits: bool) -> Result<()> {
        self.check_not_rehearsing(self.host.records()?.attempt(attempt)?.locked.plan.rehearsal)?;
        let (mut claim, environment) =
            (self.lab()?.take_up(attempt, limits)?, self.found()?.environment);
        claim.waits = waits;
        let (workbench, desktop) = (self.workbench.clone(), Arc::clone(&self.desktop));
        let mut closing = self.conductors.closing.subscribe();
        let thread = std::thread::spawn(move || {
            let quit = async move { drop(closing.wait_for(|it| *it).await) };
            if let Err(problem) =
                Lab::new(&workbench.host, &environment)
                    .conduct(claim, quit, || desktop.changed(&[Subject::Experiments]))
            {
                // The attempt shows it, if it could be stored.
                tracing::warn!("{problem:?}");
            }
        });
        locked(&self.conductors.threads).push((attempt, thread));
        Ok(())
    }

    /// The window has an assignment's criteria in the learner's language.
    fn as_assigned(&self, mut plan: Plan) -> Result<Plan> {
        let experiment = self.workbench.lab().experiment_in_file(&plan)?;
        let (lesson, materials) = (experiment.lesson, experiment.materials().unwrap_or_default());
        if let Some(fixed) = &mut plan.fixed {
            for checks in [&mut fixed.criteria, &mut fixed.counts] {
                *checks = self.host.untranslated(lesson, &materials, std::mem::take(checks));
            }
        }
        Ok(plan)
    }

    /// While the window says Rehearsal, nothing is paid for.
    fn check_not_rehearsing(&self, is_rehearsal: bool) -> Result<()> {
        if is_rehearsal || !self.is_rehearsing(&self.found_as_shown()?.checkup)? {
            return Ok(());
        }
        Err(Problem::new(
            Code::Busy,
            text!("experiment-real-while-rehearsing"),
            text!("experiment-real-while-rehearsing-way-out"),
        ))
    }

    /// Those that this window is conducting with a real model.
    pub(super) fn real_attempts_under_way(&self) -> Vec<AttemptId> {
        let is_real = |id: &AttemptId| {
            self.host
                .records()
                .and_then(|it| it.attempt(*id))
                .is_ok_and(|it| !it.locked.plan.rehearsal)
        };
        self.conductors.under_way().into_iter().filter(is_real).collect()
    }
}

impl LabApi for WindowBackend {
    fn own_experiments(&self) -> Result<Vec<ExperimentSummary>> {
        Ok(self.host.catalogue().experiments_of(None))
    }

    fn experiment(
        &self,
        id: String,
        materials: Option<reins_model::Materials>,
    ) -> Result<ExperimentView> {
        self.workbench.lab().experiment_view(&id, materials.as_ref())
    }

    fn design(&self, id: String) -> Result<Design> {
        self.host.catalogue().unchecked_design(&id)
    }

    fn outlook(&self, plan: Plan) -> Result<Outlook> {
        self.lab()?.outlook(&self.as_assigned(plan)?)
    }

    fn start_experiment(&self, plan: Plan) -> Result<AttemptId> {
        let plan = self.as_assigned(plan)?;
        await_choice(self.lab()?.unsettled_privacy(&plan)?)?;
        self.check_not_rehearsing(plan.rehearsal)?;
        let attempt = self.lab()?.lock(&plan)?;
        self.conduct(attempt, plan.limits, false).map(|()| attempt)
    }

    fn attempts(&self, experiment: String) -> Result<Vec<AttemptSummary>> {
        self.workbench.lab().attempts(&experiment)
    }

    fn attempt(&self, attempt: AttemptId) -> Result<Attempt> {
        self.lab()?.attempt(attempt)
    }

    fn pause_attempt(&self, attempt: AttemptId) -> Result<()> {
        self.workbench.lab().pause(attempt)
    }

    fn resume_attempt(&self, attempt: AttemptId, limits: Limits) -> Result<()> {
        self.conduct(attempt, limits, false)
    }

    fn resume_at_reset(&self, attempt: AttemptId) -> Result<()> {
        self.conduct(attempt, self.host.records()?.attempt(attempt)?.limits, true)
    }

    fn cancel_attempt(&self, attempt: AttemptId) -> Result<()> {
        self.workbench.lab().cancel(attempt)
    }

    fn forget_attempt(&self, attempt: AttemptId) -> Result<()> {
        self.lab()?.forget(attempt)
    }

    fn trial(&self, attempt: AttemptId, trial: TrialId) -> Result<Vec<TrialRun>> {
        self.workbench.lab().trial(attempt, trial)
    }

    fn compare(&self, attempt: AttemptId, what: Comparison) -> Result<Option<Compared>> {
        self.workbench.lab().compare(attempt, &what)
    }

    fn amend(
        &self,
        attempt: AttemptId,
        criteria: Vec<Criterion>,
        counts: Vec<Criterion>,
        reason: String,
    ) -> Result<()> {
        self.lab()?.amend(attempt, criteria, counts, &reason)
    }

    fn score_again(&self, attempt: AttemptId) -> Result<()> {
        self.lab()?.score_again(attempt)
    }

    fn next_to_mark(&self, attempt: AttemptId) -> Result<Option<ToMark>> {
        self.lab()?.next_to_mark(attempt)
    }

    fn mark(
        &self,
        attempt: AttemptId,
        trial: TrialId,
        criterion: String,
        met: Option<bool>,
    ) -> Result<()> {
        self.workbench.lab().mark(attempt, trial, &criterion, met)
    }

    fn overrule(
        &self,
        attempt: AttemptId,
        trial: TrialId,
        criterion: String,
        met: bool,
        reason: String,
    ) -> Result<()> {
        self.workbench.lab().overrule(attempt, trial, &criterion, met, &reason)
    }

    fn ingredients(&self, folder: FolderId) -> Result<Ingredients> {
        self.workbench.lab().ingredients(folder, self.agent(&self.found()?.checkup)?)
    }

    fn try_criteria(
        &self,
        folder: FolderId,
        run: EntryId,
        criteria: Vec<Criterion>,
    ) -> Result<Vec<Verdict>> {
        self.lab()?.try_criteria(folder, run, criteria)
    }

    fn save_experiment(&self, id: Option<String>, design: Box<Design>) -> Result<String> {
        self.workbench.lab().save(id.as_deref(), &design)
    }

    fn delete_experiment(&self, id: String) -> Result<()> {
        self.lab()?.delete(&id)
    }
}
