//! A saved job in a conversation. It may take several runs, as when the learner says No and tells the agent how to go on.

use std::path::Path;

use reins_model::lab::{Check, Verdict};
use reins_model::{JobRun, Outcome, RunRecord, Span};

use crate::experiments::Lab;

pub(super) struct JobUnderWay {
    pub job: JobRun,
    runs: Vec<(Span, RunRecord)>,
}

impl JobUnderWay {
    pub fn new(job: JobRun) -> Self {
        Self { job, runs: Vec::new() }
    }

    /// Judges all its runs so far, as one.
    pub fn judged_after(&mut self, run: (Span, RunRecord), lab: &Lab, folder: &Path) -> JobRun {
        self.runs.push(run);
        let criteria = &self.job.criteria;
        let verdicts = lab.judge_in_folder(folder, &self.runs, criteria);
        let verdicts = verdicts
            .unwrap_or_else(|problem| vec![Verdict::unscored(problem.in_words()); criteria.len()]);
        JobRun { verdicts, ..self.job.clone() }
    }

    pub fn is_done(&self, judged: &JobRun) -> bool {
        // She may yet tell the agent to mend a number that was listed.
        let mut verdicts = judged.criteria.iter().zip(&judged.verdicts);
        let has_doubts = verdicts.any(|(it, verdict)| {
            matches!(it.check, Check::Figures { .. }) && verdict.met.is_none()
        });
        !judged.has_failed()
            && !has_doubts
            && self.runs.last().is_some_and(|(_, it)| it.outcome == Outcome::Finished)
    }
}
