//! Gathers the evidence of stored runs for the judge, and runs the learner's own scripts on it.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use reins_documents::{is_document, text, words_as_seen};
use reins_judge::{Evidence, File, Run, hash};
use reins_model::lab::{AttemptId, Check, Criterion, Verdict};
use reins_model::{
    Access, Code, Joint, Problem, Result, RunRecord, SnapshotId, Span, Text, WorkKind, cannot, text,
};
use reins_records::{AttemptRow, TrialRow};
use reins_snapshot::{Meter, Store};
use reins_words::Words;
use tempfile::TempDir;

use super::Lab;
use crate::disk;

/// A larger file is compared by its bytes, and not read as text.
const LARGEST_TEXT: u64 = 20_000_000;
const SCRIPT_PATIENCE: Duration = Duration::from_secs(60);

pub(super) type StoredRun = (Span, RunRecord);

pub(super) fn with_evidence<T>(
    store: &Store,
    runs: &[StoredRun],
    judge: impl FnOnce(Evidence) -> T,
) -> Result<T> {
    let mut contents = HashMap::new();
    let mut folder = |snapshot: &SnapshotId| -> Result<_> {
        let mut files = store.files(snapshot)?;
        files.retain(|it| it.path().split('/').all(|name| name != ".git"));
        let files = files.into_iter().map(|listed| {
            // The name of the memory's area differs from trial to trial.
            let in_memory = listed
                .path()
                .strip_prefix('/')
                .and_then(|it| Some(format!("/memory/{}", it.split_once('/')?.1)));
            let entry = (
                in_memory.unwrap_or_else(|| listed.path().to_string()),
                File { id: listed.id(), size: listed.size() },
            );
            contents.insert(listed.id(), listed);
            entry
        });
        Ok(files.collect())
    };
    let run = |(span, record): &StoredRun| {
        Ok(Run {
            before: folder(&span.before)?,
            after: folder(&span.after)?,
            record: record.clone(),
        })
    };
    let runs = runs.iter().map(run).collect::<Result<Vec<_>>>()?;
    // A file that the store cannot give must not pass for one that is not text.
    let failure = std::cell::OnceCell::new();
    let bytes = |file: &File| {
        let listed = contents.get(&file.id).filter(|_| file.size <= LARGEST_TEXT)?;
        store.bytes(listed).map_err(|error| failure.set(error)).ok()
    };
    let read = |file: &File| text::decode(&bytes(file)?).map(|text| text.content);
    let open = |file: &File| {
        let name = contents.get(&file.id)?.path();
        match bytes(file).map(|bytes| words_as_seen(&name, &bytes)) {
            Some(Ok(words)) => Some(Ok(words)),
            _ if !is_document(&name) => None,
            Some(Err(problem)) => Some(Err(problem.cause)),
            None => Some(Err(text!("unread-too-large", megabytes = LARGEST_TEXT / 1_000_000))),
        }
    };
    let judged = judge(Evidence { runs: &runs, read: &read, open: &open });
    failure.into_inner().map_or(Ok(judged), |error| Err(error.into()))
}

impl Lab<'_> {
    pub(crate) fn store_of(&self, attempt: &AttemptRow) -> Result<Store> {
        Ok(self.host.stores.open(&self.kit(&attempt.locked.key).0, &[])?)
    }

    pub(super) fn stored_runs(&self, trial: &TrialRow) -> Result<Vec<StoredRun>> {
        let runs = self.host.records()?.trial_runs(trial.id)?;
        Ok(runs.into_iter().filter_map(|run| Some((run.span?, run.record))).collect())
    }

    /// Tries again what could not be judged, such as for want of Python.
    pub fn score_again(&self, id: AttemptId) -> Result<()> {
        let records = self.host.records()?;
        self.score_on_request(&records.attempt(id)?, &records.trials(id)?)
    }

    /// Tries again where there is no verdict, and can be cancelled between trials.
    pub(super) fn score_on_request(&self, attempt: &AttemptRow, trials: &[TrialRow]) -> Result<()> {
        let meter =
            Meter::start(&self.host.stores.progress, trials.len() as u64, WorkKind::Scoring);
        let cancelled = |_| {
            Problem::new(
                Code::Busy,
                text!("trial-scoring-cancelled"),
                text!("trial-scoring-cancelled-way-out"),
            )
        };
        trials.chunks(1).try_for_each(|trial| {
            self.score(attempt, trial, true)?;
            meter.advance(1).map_err(cancelled)
        })
    }

    /// Gives each trial that has run a verdict on each check that it has none for.
    pub(super) fn score(
        &self,
        attempt: &AttemptRow,
        trials: &[TrialRow],
        unscored_too: bool,
    ) -> Result<()> {
        let records = self.host.records()?;
        let known = records.verdicts(attempt.id)?;
        for trial in trials.iter().filter(|trial| trial.has_run()) {
            let mut due = attempt.checks_of(&trial.condition).concat();
            // A mark that is due may be given at any moment, and must never be written over.
            due.retain(|it| {
                let may_try_again = unscored_too && it.check.question().is_none();
                let known = known.get(&(trial.id, hash::of_check(it)));
                known.is_none_or(|verdict| may_try_again && verdict.met.is_none())
            });
            if !due.is_empty() {
                let runs = self.stored_runs(trial)?;
                let verdicts = self.verdicts(self.store_of(attempt)?, &runs, &due)?;
                let keyed: Vec<_> = due.into_iter().map(hash::of_check).zip(verdicts).collect();
                records.save_verdicts(trial.id, &keyed)?;
            }
        }
        Ok(())
    }

    pub(super) fn verdicts(
        &self,
        store: Store,
        runs: &[StoredRun],
        criteria: &[&Criterion],
    ) -> Result<Vec<Verdict>> {
        let mut verdicts: Vec<_> = with_evidence(&store, runs, |evidence| {
            let judge = |criterion: &&Criterion| match evidence.of_run(criterion.run) {
                Some(evidence) => reins_judge::judge(&criterion.check, evidence),
                None => Verdict::unscored(text!("trial-no-such-run")),
            };
            criteria.iter().map(judge).collect()
        })?;
        let mut scripts = Vec::new();
        for (criterion, verdict) in criteria.iter().zip(&mut verdicts) {
            let runs = criterion.run.map_or(Some(runs), |run| runs.get(run.saturating_sub(1)..run));
            if let (Check::Script { file, text: Some(text) }, Some(runs)) = (&criterion.check, runs)
            {
                scripts.push((self.lay_out_for_script(&store, runs), file, text, verdict));
            }
        }
        // Other trials are waiting for the store, and a script may be slow.
        drop(store);
        for (place, file, text, verdict) in scripts {
            let given = place.and_then(|place| self.run_script(place.path(), file, text));
            *verdict = given.unwrap_or_else(|problem| Verdict::unscored(problem.in_words()));
        }
        Ok(verdicts)
    }

    fn lay_out_for_script(&self, store: &Store, runs: &[StoredRun]) -> Result<TempDir> {
        let above = self.temporary_folder()?;
        let place = tempfile::tempdir_in(&above).map_err(cannot(Access::Write, &above))?;
        if let Some(((first, _), (last, record))) = runs.first().zip(runs.last()) {
            disk::write_out(store, &first.before, &place.path().join("before"))?;
            disk::write_out(store, &last.after, &place.path().join("after"))?;
            // Always in English, so that no script's verdict depends on the interface's language.
            let record = Words::english().json(record).to_string();
            disk::write(&place.path().join("record.json"), record)?;
        }
        Ok(place)
    }

    /// It gives its verdict in words, because a script that crashes also exits with 1.
    fn run_script(&self, place: &Path, file: &str, text: &str) -> Result<Verdict> {
        let script =
            place.join("check").with_extension(Path::new(file).extension().unwrap_or_default());
        let command = crate::scripts::install_script(&script, text, &self.environment)?;
        let environment = (self.environment.clone())
            .with("REINS_BEFORE", place.join("before"))
            .with("REINS_RECORD", place.join("record.json"));
        let (arguments, folder): (Vec<OsString>, _) =
            (command[1..].iter().map(Into::into).collect(), place.join("after"));
        let running = reins_agent::run_program(
            command[0].as_ref(),
            &arguments,
            b"",
            &folder,
            &environment,
            SCRIPT_PATIENCE,
        );
        let output = self
            .host
            .runtime()?
            .block_on(running)
            .map_err(|error| Problem::io(text!("trial-script-unfinished", file), &error))?;

        let [printed, complaints] = [output.stdout, output.stderr].map(|bytes| {
            let text = text::decode(&bytes).map(|it| it.with_plain_line_ends()).unwrap_or_default();
            text[text.floor_char_boundary(text.len().saturating_sub(1000))..].trim().to_owned()
        });
        // R's `print` puts `[1]` and quotes around it.
        let last_line = printed.lines().next_back().unwrap_or_default().to_lowercase();
        let said = last_line.trim_start_matches("[1] ").trim_start_matches(['"', ' ']);
        // “Failed to open…” is a crash, and no verdict.
        let has_crashed = !output.status.success() && said.starts_with("failed");
        Ok(match said.get(..4) {
            Some("pass") if output.status.success() => Verdict::new(true, Text::verbatim(printed)),
            Some("fail") if !has_crashed => Verdict::new(false, Text::verbatim(printed)),
            _ => Verdict::unscored(Text::list(
                Joint::Lines,
                [
                    text!("trial-script-no-verdict", file),
                    Text::verbatim(printed),
                    Text::verbatim(complaints),
                ],
            )),
        })
    }
}
