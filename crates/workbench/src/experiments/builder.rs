//! What the form needs to build an experiment from a folder, and saving what it builds.

use std::path::Path;

use reins_course::{Origin, faults, read_scripts};
use reins_harness::Harness;
use reins_model::lab::{Criterion, Design, Effort, Ingredients, PastRun, Verdict};
use reins_model::{AgentKind, Code, EntryId, FolderId, Problem, Result, RunRecord, Span, text};

use super::Lab;
use crate::disk::{self, write_whole};

/// Puts each script's text into its criterion. A relative path starts from `folder`.
pub(crate) fn with_scripts_read<'a>(
    criteria: impl IntoIterator<Item = &'a mut Criterion>,
    folder: &Path,
) -> Result<()> {
    read_scripts(criteria, &Origin::File(folder.join("new")))
}

impl Lab<'_> {
    pub(crate) fn ingredients(&self, folder: FolderId, agent: AgentKind) -> Result<Ingredients> {
        let folder = self.host.records()?.folder(folder)?;
        let (entries, store) = (self.folders.entries(&folder)?, self.folders.store(&folder.path)?);
        let runs = entries.0.iter().rev().filter_map(|entry| {
            let (record, span) = (
                entry.run()?,
                entry.span().filter(|it| store.holds(&it.before) && store.holds(&it.after))?,
            );
            let effort =
                record.tokens.filter(|it| !record.rehearsal && it.total() > 0).map(|tokens| {
                    Effort {
                        tokens: tokens.total(),
                        usd: record
                            .cost_usd
                            .filter(|usd| *usd > 0.0)
                            .unwrap_or(Effort::default().usd),
                        seconds: (record.duration_ms as f64 / 1000.0).ceil().max(1.0),
                    }
                });
            let (number, instruction) = (entries.run_number(entry.id)?, record.instruction.clone());
            Some(PastRun { id: entry.id, number, instruction, before: span.before, effort })
        });
        Ok(Ingredients {
            parts: Harness::of(agent, &folder.path).parts()?,
            runs: runs.collect(),
            path: folder.path.display().to_string(),
        })
    }

    /// What the criteria would have said of a past run.
    pub(crate) fn try_criteria(
        &self,
        folder: FolderId,
        run: EntryId,
        mut criteria: Vec<Criterion>,
    ) -> Result<Vec<Verdict>> {
        let folder = self.host.records()?.folder(folder)?;
        let entries = self.folders.entries(&folder)?;
        let run = entries.get(run).and_then(|entry| Some((entry.span()?, entry.run()?.clone())));
        let run = run.ok_or_else(|| {
            Problem::new(
                Code::NotFound,
                text!("experiment-run-gone"),
                text!("experiment-run-gone-way-out"),
            )
        })?;
        with_scripts_read(&mut criteria, &self.catalogue().own_folder)?;
        self.judge_in_folder(&folder.path, &[run], &criteria)
    }

    /// The runs count as one trial.
    pub(crate) fn judge_in_folder(
        &self,
        folder: &Path,
        runs: &[(Span, RunRecord)],
        criteria: &[Criterion],
    ) -> Result<Vec<Verdict>> {
        self.verdicts(self.folders.store(folder)?, runs, &criteria.iter().collect::<Vec<_>>())
    }

    /// Over the learner's own experiment `id`, or else as a new one. Returns its id.
    pub(crate) fn save(&self, id: Option<&str>, design: &Design) -> Result<String> {
        let id = id
            .filter(|id| self.catalogue().own_file(id).is_some())
            .map_or_else(|| self.fresh_id(&design.title), str::to_owned);
        let file = self
            .catalogue()
            .own_file(&id)
            .unwrap_or_else(|| self.catalogue().own_folder.join(format!("{id}.toml")));
        self.save_as(&file, design).map(|()| id)
    }

    pub(crate) fn save_as(&self, file: &Path, design: &Design) -> Result<()> {
        faults::first(design, &Origin::File(file.to_owned()), &self.host.course().templates)
            .map_or(Ok(()), Err)?;
        write_whole(file, toml::to_string(design).map_err(Problem::unexpected)?)
    }

    /// One of the learner's own, with every attempt at it. A file that they keep elsewhere stays.
    pub(crate) fn delete(&self, id: &str) -> Result<()> {
        let Some(file) = self.catalogue().own_file(id) else { return Ok(()) };
        self.attempts(id)?.iter().try_for_each(|attempt| self.forget(attempt.id))?;
        if self.catalogue().is_kept_by_us(&file) { disk::remove(&file) } else { Ok(()) }
    }

    fn fresh_id(&self, title: &str) -> String {
        let words =
            title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let plain =
            ["my"].into_iter().chain(words.take(5)).collect::<Vec<_>>().join("-").to_lowercase();
        let plain = if plain == "my" { "my-experiment" } else { &plain[..plain.len().min(60)] };
        let numbered = (2..).map(|number| format!("{plain}-{number}"));
        [plain.to_owned()]
            .into_iter()
            .chain(numbered)
            .find(|id| !self.catalogue().is_taken(id))
            .unwrap_or_default()
    }
}
