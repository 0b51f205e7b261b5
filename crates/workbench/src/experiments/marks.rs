//! The learner's own marks, given without seeing the condition.

use reins_documents::markdown;
use reins_harness::Layout;
use reins_judge::hash;
use reins_model::lab::{AttemptId, Check, Source, State, TextToMark, ToMark, TrialId, Verdict};
use reins_model::{AgentKind, Code, Problem, Result, Text, text};

use super::scores::with_evidence;
use super::{Lab, bad_input};

/// Conditions mostly differ in a rules file, or in what lies in a folder such as `.claude`.
fn tells_the_condition(path: &str) -> bool {
    path.starts_with('.')
        || AgentKind::ALL
            .into_iter()
            .any(|agent| Layout::of(agent).rules_files().any(|it| it == path))
}

impl Lab<'_> {
    /// None when all are marked.
    pub fn next_to_mark(&self, id: AttemptId) -> Result<Option<ToMark>> {
        let (is_going, sheet) = (self.is_being_conducted(id)?, self.sheet(id)?);
        // It shows as finished a moment before its conductor lets go.
        if is_going && sheet.attempt.halt != Some(State::Finished) {
            return Err(Problem::new(
                Code::Busy,
                text!("trial-marks-too-soon"),
                text!("trial-marks-too-soon-way-out"),
            ));
        }
        let due: Vec<_> = sheet
            .trials
            .iter()
            .flat_map(|it| sheet.unmarked(it).into_iter().map(move |mark| (it, mark)))
            .collect();
        // A trial's key is random, so this order is too.
        let Some((trial, criterion)) = due.iter().min_by_key(|(trial, _)| &trial.key) else {
            return Ok(None);
        };
        let Some((question, show)) = criterion.check.question() else {
            return Ok(None);
        };
        let mut texts = with_evidence(
            &self.store_of(&sheet.attempt)?,
            &self.stored_runs(trial)?,
            |evidence| {
                evidence
                    .of_run(criterion.run)
                    .and_then(|it| it.texts(show).ok())
                    .unwrap_or_default()
            },
        )?;
        texts.retain(|(name, _)| !matches!(name, Text::Verbatim(path) if path != show.keyword() && tells_the_condition(path)));
        let is_message = matches!(show, Source::Answer | Source::Reports);
        if let Check::Figures { .. } = criterion.check {
            let untraced =
                sheet.verdict(trial, criterion).map(|it| self.host.words().say(&it.evidence));
            texts.splice(..0, untraced.map(|it| (text!("figures-to-look-at"), it)));
        }
        Ok(Some(ToMark {
            trial: trial.id,
            criterion: criterion.id.clone(),
            question: self.host.translated(
                sheet.attempt.locked.lesson,
                &sheet.attempt.locked.materials,
                question,
            ),
            texts: texts
                .into_iter()
                .map(|(name, text)| TextToMark {
                    name,
                    html: is_message.then(|| markdown::message(&text)),
                    text,
                })
                .collect(),
            left: due.len() as u32,
        }))
    }

    /// With no `met`, takes the mark back.
    pub fn mark(
        &self,
        id: AttemptId,
        trial: TrialId,
        criterion: &str,
        met: Option<bool>,
    ) -> Result<()> {
        let sheet = self.sheet(id)?;
        let marks = sheet
            .trials
            .iter()
            .filter(|it| it.id == trial)
            .flat_map(|it| sheet.attempt.checks_of(&it.condition).concat());
        let mut marks = marks.filter(|it| it.check.question().is_some());
        let criterion = marks.find(|it| it.id == criterion).ok_or_else(|| {
            bad_input(text!("trial-mark-not-due"), text!("trial-mark-not-due-way-out"))
        })?;
        let given =
            if met == Some(true) { text!("trial-marked-yes") } else { text!("trial-marked-no") };
        // The list of numbers stays, since she is shown it again if she takes the mark back.
        let evidence =
            match (&criterion.check, sheet.verdicts.get(&(trial, hash::of_check(criterion)))) {
                (Check::Figures { .. }, Some(verdict)) => verdict.evidence.clone(),
                _ => given,
            };
        self.host
            .records()?
            .save_verdicts(trial, &[(hash::of_check(criterion), Verdict { met, evidence })])
    }
}
