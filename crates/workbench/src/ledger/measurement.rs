//! A proposal as an experiment for the lab: each input with the change, and without it.
//!
//! The materials stay as they were when it was locked, so that measurements can be compared. The
//! harness is the folder's present one, since that is what the change has to work in.
//!
//! None of our wording goes into the experiment. The lab words its titles and prediction when it shows them.

use std::path::{Path, PathBuf};

use reins_course::OWN_SCRIPT;
use reins_documents::text::read_text;
use reins_harness::Harness;
use reins_model::lab::{
    AttemptId, Condition, Criterion, Design, Limits, Outlook, Overlay, Plan, Risk,
};
use reins_model::ledger::{HarnessChange, LedgerEntry, LedgerId, LockedProposal, Occasion};
use reins_model::{Part, Problem, Result, Text, text};
use reins_records::FolderRow;

use super::change::{Change, as_line};
use super::{Ledger, refuse};
use crate::disk::{self, write_whole};
use crate::experiments::{copy_parts, names_of_job, program_in_words};
use crate::instruments::Instruments;

const EXPERIMENT: &str = "experiment.toml";
/// A lesson's script for the trials of its worked example.
const SCRIPT: &str = "rehearsals/ledger.toml";

fn locked_of(entry: &LedgerEntry) -> Result<&LockedProposal> {
    entry.locked.as_ref().map_or_else(
        || refuse(text!("ledger-nothing-to-measure"), text!("ledger-nothing-to-measure-way-out")),
        Ok,
    )
}

impl Ledger<'_> {
    /// Where trials start from, below the entry's place. It has the folder's own name, which the
    /// agent sees, and keeps that name if the folder gets another.
    fn start_of(&self, entry: &LedgerEntry) -> String {
        let kept = std::fs::read_dir(self.place_of(entry.id).join("start")).into_iter().flatten();
        let kept = kept.flatten().map(|it| it.path()).find(|it| it.is_dir());
        let folder = kept.unwrap_or_else(|| entry.folder.clone().unwrap_or_default().into());
        format!("start/{}", folder.file_name().unwrap_or("work".as_ref()).display())
    }

    /// The folder as it was before the captured run, so that the run's own files pass no criterion.
    pub(super) fn keep_materials(&self, entry: &LedgerEntry, folder: &FolderRow) -> Result<()> {
        disk::remove(&self.place_of(entry.id))?;
        let (start, store) =
            (self.place_of(entry.id).join(self.start_of(entry)), self.folders.store(&folder.path)?);
        let first = match &entry.occasion {
            Occasion::Runs { runs, .. } => {
                self.folders.entries(folder)?.0.into_iter().find(|it| runs.contains(&it.id))
            }
            Occasion::Meeting(_) => None,
        };
        match first.map(|it| it.before).filter(|it| store.holds(it)) {
            Some(snapshot) => disk::write_out(&store, &snapshot, &start)?,
            None => disk::copy(&folder.path, &start, |it| Some(it))?,
        }
        let lesson = self.host.lesson_in(folder);
        let script = lesson.as_ref().and_then(|it| it.text_of(SCRIPT));
        script.map_or(Ok(()), |text| write_whole(&self.place_of(entry.id).join(SCRIPT), text))
    }

    /// Brings the harness up to date, and returns the experiment's file.
    pub(super) fn write_experiment(&self, entry: &LedgerEntry) -> Result<PathBuf> {
        let (LockedProposal { proposal, agent, .. }, place) =
            (locked_of(entry)?, self.place_of(entry.id));
        let (start, folder) = (
            place.join(self.start_of(entry)),
            Path::new(entry.folder.as_deref().unwrap_or_default()),
        );
        self.host.stores.locate(folder)?;
        copy_parts(folder, &start)?;
        let change = Change { what: &proposal.change, agent: *agent, folder: &start };
        change.remove_every_trace()?;
        let design =
            design(entry, &self.overlay_for(&change, &place)?, place.join(SCRIPT).exists())?;
        let design = Design { folder: Some(self.start_of(entry)), ..design };
        self.lab().save_as(&place.join(EXPERIMENT), &design).map(|()| place.join(EXPERIMENT))
    }

    fn overlay_for(&self, change: &Change, place: &Path) -> Result<Overlay> {
        let with_text = |part, name: &str, text| Overlay {
            part,
            name: name.to_owned(),
            text: Some(text),
            ..Overlay::default()
        };
        Ok(match change.what.clone() {
            HarnessChange::Rule(rule) => {
                Overlay { append: true, ..with_text(Part::Rules, "", as_line(&rule)) }
            }
            HarnessChange::Skill { name, text } => with_text(Part::Skill, &name, text),
            HarnessChange::Hook { name, event, matcher, script } => {
                write_whole(&place.join(OWN_SCRIPT), script)?;
                let matcher = Some(matcher).filter(|it| !it.is_empty());
                Overlay {
                    part: Part::Hook,
                    name,
                    from: Some(OWN_SCRIPT.to_owned()),
                    event: Some(event),
                    matcher,
                    ..Overlay::default()
                }
            }
            // No overlay adds to a settings file, so this one brings the whole file as it would be.
            HarnessChange::Permission { .. } => {
                let file = Harness::of(change.agent, change.folder).permissions_file();
                change.apply(&self.environment)?;
                let text = read_text(&change.folder.join(file));
                change.remove()?;
                with_text(Part::Input, file, text?)
            }
        })
    }

    fn plan(&self, entry: &LedgerEntry, rehearsal: bool) -> Result<Plan> {
        let LockedProposal { proposal, agent, .. } = locked_of(entry)?;
        if !entry.can_be_measured() {
            return refuse(text!("ledger-unmeasurable"), text!("ledger-unmeasurable-way-out"));
        }
        Ok(Plan {
            experiment: self.place_of(entry.id).join(EXPERIMENT).display().to_string(),
            agent: *agent,
            rehearsal,
            prediction: serde_json::to_string(&proposal.forecast).map_err(Problem::unexpected)?,
            ..Plan::default()
        })
    }

    pub fn outlook(&self, id: LedgerId, rehearsal: bool, limits: Limits) -> Result<Outlook> {
        let entry = self.entry(id)?;
        let plan = Plan { limits, ..self.plan(&entry, rehearsal)? };
        let mut outlook = self.lab().outlook(&plan)?;
        // The experiment's copy of the harness is brought up to date only when trials start.
        let present =
            Harness::of(plan.agent, Path::new(entry.folder.as_deref().unwrap_or_default()))
                .programs()?;
        for (part, command) in present {
            if program_in_words(part, &command).is_some_and(|it| !outlook.programs.contains(&it)) {
                outlook.programs.push(text!("ledger-program-since", command));
            }
        }
        Ok(outlook)
    }

    /// Files are kept from each agent apart, and trials use the one that the change was locked for.
    pub fn unsettled_privacy(&self, id: LedgerId, rehearsal: bool) -> Result<Option<Text>> {
        let entry = self.entry(id)?;
        let instruments = Instruments::new(self.host, locked_of(&entry)?.agent);
        let folder = entry.folder.as_deref().filter(|_| !rehearsal);
        folder.map_or(Ok(None), |it| instruments.unsettled_privacy_at(it.as_ref()))
    }

    /// One that was paused or cut short.
    pub fn unfinished(&self, id: LedgerId, rehearsal: bool) -> Result<Option<AttemptId>> {
        Ok(self
            .row(id)?
            .measurements
            .iter()
            .find(|it| !it.state.is_over() && it.rehearsal == rehearsal)
            .map(|it| it.attempt))
    }

    /// Locks an attempt, for the caller to conduct. A risk that was accepted for the entry stays so.
    pub fn measure(
        &self,
        id: LedgerId,
        rehearsal: bool,
        mut accepted: Vec<Risk>,
        limits: Limits,
    ) -> Result<AttemptId> {
        let (records, entry) = (self.host.records()?, self.entry(id)?);
        if self.row_of(entry.clone()).measurements.iter().any(|it| it.is_open) {
            return refuse(
                text!("ledger-measurement-open"),
                text!("ledger-measurement-open-way-out"),
            );
        }
        accepted.extend(
            entry
                .attempts
                .iter()
                .filter_map(|it| records.attempt(*it).ok())
                .flat_map(|it| it.locked.plan.accepted),
        );
        self.write_experiment(&entry)?;
        let attempt =
            self.lab().lock(&Plan { accepted, limits, ..self.plan(&entry, rehearsal)? })?;
        records.set_in_ledger(id, "attempts[#]", &attempt).map(|()| attempt)
    }
}

fn design(entry: &LedgerEntry, change: &Overlay, has_script: bool) -> Result<Design> {
    let proposal = &locked_of(entry)?.proposal;
    let (mut conditions, mut names) = (Vec::new(), [Vec::new(), Vec::new()]);
    for (input, number) in proposal.inputs.iter().zip(1..) {
        let file = Overlay {
            part: Part::Input,
            name: input.file.trim().to_owned(),
            text: Some(input.text.clone()),
            ..Overlay::default()
        };
        for (name, change) in names_of_job(number).into_iter().zip([Some(change), None]) {
            names[usize::from(input.stays_out)].push(name.clone());
            conditions.push(Condition {
                title: name.clone(),
                instruction: Some(input.instruction.clone()),
                overlays: [Some(&file).filter(|it| !it.name.is_empty()), change]
                    .into_iter()
                    .flatten()
                    .cloned()
                    .collect(),
                rehearse: Vec::from_iter(has_script.then(|| SCRIPT.to_owned())),
                name,
                ..Condition::default()
            });
        }
    }
    let only = |criterion: &Criterion, only: &[String]| Criterion {
        only: only.to_vec(),
        ..criterion.clone()
    };
    let everywhere = proposal.must_hold.iter().map(|it| only(it, &[]));
    let aside = proposal.out_of_the_way.iter().map(|it| only(it, &names[1]));
    Ok(Design {
        title: format!("ledger-{}", entry.id.0),
        question: entry.caption.question.clone(),
        mode: proposal.mode,
        trials: proposal.trials,
        criteria: [only(&proposal.aim, &names[0])]
            .into_iter()
            .chain(everywhere)
            .chain(aside)
            .collect(),
        counts: proposal.counts.iter().map(|it| only(it, &[])).collect(),
        comparisons: (names[0].as_chunks().0.iter())
            .map(|between: &[String; 2]| reins_model::lab::Comparison {
                between: between.clone(),
                on: Some(proposal.aim.id.clone()),
            })
            .collect(),
        conditions,
        ..Design::default()
    })
}
