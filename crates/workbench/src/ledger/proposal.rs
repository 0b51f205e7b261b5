//! Locks a change with its forecast, its criteria and the inputs that it will be tried on.

use std::path::Path;

use reins_documents::text::read_text;
use reins_documents::toml_file::TomlFile;
use reins_judge::effect::{AIM, MUST_HOLD};
use reins_judge::hash;
use reins_model::lab::{Criterion, Tally};
use reins_model::ledger::{
    HarnessChange, Input, LedgerEntry, LedgerId, LedgerRow, Level, LockedProposal, Occasion,
    Proposal, Status,
};
use reins_model::{AgentKind, Millis, Result, text, wording};

use super::change::Change;
use super::search::likeness;
use super::{Ledger, refuse};
use crate::experiments::with_scripts_read;

/// By [`likeness`].
const SAME_CHANGE: f64 = 0.6;

fn check_change(change: &HarnessChange) -> Result<()> {
    let is_plain = |name: &str| {
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    match change {
        _ if change.text().trim().is_empty() => {
            refuse(text!("ledger-change-empty"), text!("ledger-change-empty-way-out"))
        }
        HarnessChange::Rule(line) if line.trim().contains(['\n', '\r']) => {
            refuse(text!("ledger-rule-too-long"), text!("ledger-rule-too-long-way-out"))
        }
        HarnessChange::Skill { name, .. } | HarnessChange::Hook { name, .. } if !is_plain(name) => {
            refuse(text!("ledger-bad-name", name), text!("ledger-bad-name-way-out"))
        }
        HarnessChange::Permission { command, .. } if command.contains(['(', ')', '*', '\n']) => {
            refuse(text!("ledger-bad-permission"), text!("ledger-bad-permission-way-out"))
        }
        _ => Ok(()),
    }
}

fn check_inputs(
    Proposal { inputs, out_of_the_way, .. }: &Proposal,
    entry: &LedgerEntry,
) -> Result<()> {
    let is_captured = |it: &&Input| {
        it.text.trim().is_empty()
            && entry.exchange.iter().any(|turn| wording::same_words(&turn.text, &it.instruction))
    };
    if [true, false].iter().any(|kind| inputs.iter().all(|it| it.stays_out != *kind))
        || out_of_the_way.is_empty()
    {
        refuse(text!("ledger-jobs-missing"), text!("ledger-jobs-missing-way-out"))
    } else if inputs.iter().any(|it| it.instruction.trim().is_empty()) {
        refuse(text!("ledger-job-empty"), text!("ledger-job-empty-way-out"))
    } else if let Some(input) = inputs.iter().find(is_captured) {
        let cause = text!("ledger-job-captured", instruction = input.instruction);
        refuse(cause, text!("ledger-job-captured-way-out"))
    } else if inputs.iter().any(|it| it.file.trim().is_empty() && !it.text.trim().is_empty()) {
        refuse(text!("ledger-job-file-unnamed"), text!("ledger-job-file-unnamed-way-out"))
    } else {
        Ok(())
    }
}

fn criteria_of(
    Proposal { aim, must_hold, out_of_the_way, counts, .. }: &mut Proposal,
) -> impl Iterator<Item = &mut Criterion> {
    [aim].into_iter().chain(must_hold).chain(out_of_the_way).chain(counts)
}

/// From a TOML file, where the paths of its scripts start.
pub fn read_proposal(file: &Path) -> Result<Proposal> {
    let mut proposal =
        TomlFile { name: &file.display().to_string(), text: &read_text(file)? }.parse(1)?;
    with_scripts_read(criteria_of(&mut proposal), &file.with_file_name("")).map(|()| proposal)
}

/// Gives each criterion the id by which its role is known.
fn with_ids(mut proposal: Proposal) -> Proposal {
    let Proposal { aim, must_hold, out_of_the_way, counts, .. } = &mut proposal;
    aim.id = AIM.to_owned();
    for (start, group) in [(MUST_HOLD, must_hold), ("out", out_of_the_way), ("count", counts)] {
        group.iter_mut().zip(1..).for_each(|(it, number)| it.id = format!("{start}-{number}"));
    }
    proposal
}

/// The titles of its criteria stay out, since the form words those in the interface's language.
fn hash_of(mut proposal: Proposal, at_ms: Millis) -> String {
    criteria_of(&mut proposal).for_each(|it| it.title.clear());
    hash::of(&(proposal, at_ms))
}

impl Ledger<'_> {
    /// `folder` is for an entry that has none yet.
    pub fn propose(
        &self,
        id: LedgerId,
        folder: Option<&Path>,
        agent: AgentKind,
        proposal: Proposal,
    ) -> Result<()> {
        let (records, mut entry, mut proposal) =
            (self.host.records()?, self.entry(id)?, with_ids(proposal));
        if entry.locked.is_some() || entry.last_ruling() == Status::Held {
            return refuse(
                text!("ledger-proposal-locked"),
                text!("ledger-proposal-locked-way-out"),
            );
        }
        let chosen =
            folder.filter(|_| entry.folder.is_none()).map(|it| self.folder_at(it)).transpose()?;
        let Some(folder) = chosen.or(self.folder_of(&entry)?) else {
            return refuse(text!("ledger-no-folder"), text!("ledger-no-folder-way-out"));
        };
        check_change(&proposal.change)?;
        check_inputs(&proposal, &entry)?;
        if !(1..=100).contains(&proposal.forecast.points) || proposal.forecast.percent > 100 {
            return refuse(text!("ledger-bad-forecast"), text!("ledger-bad-forecast-way-out"));
        }
        if (Change { what: &proposal.change, agent, folder: &folder.path }).is_taken()? {
            return refuse(
                text!("ledger-change-there", change = proposal.change.in_words()),
                text!("ledger-change-there-way-out"),
            );
        }
        with_scripts_read(criteria_of(&mut proposal), &self.place_of(id))?;

        let (at_ms, prompted_by) = (self.host.now(), self.judge_captured(&entry, &proposal.aim));
        entry.locked = Some(LockedProposal {
            hash: hash_of(proposal.clone(), at_ms),
            proposal,
            agent,
            at_ms,
            prompted_by,
        });
        if !entry.can_be_measured() && entry.caption.level != Level::Principle {
            return refuse(
                text!("ledger-would-be-unmeasurable"),
                text!("ledger-would-be-unmeasurable-way-out"),
            );
        }
        entry.folder = Some(folder.path.display().to_string());
        self.keep_materials(&entry, &folder)?;
        self.write_experiment(&entry)?;
        records.set_in_ledger(id, "folder", &entry.folder)?;
        records.set_in_ledger(id, "locked", &entry.locked)
    }

    /// Runs whose snapshots have been cleared are not counted.
    fn judge_captured(&self, entry: &LedgerEntry, aim: &Criterion) -> Tally {
        let Occasion::Runs { folder, runs } = &entry.occasion else { return Tally::default() };
        runs.iter()
            .filter_map(|run| {
                self.lab().try_criteria(*folder, *run, vec![aim.clone()]).ok()?.pop()?.met
            })
            .collect()
    }

    /// Entries that were turned down, and had much the same question or change.
    pub fn precedents(&self, id: LedgerId, change: &str) -> Result<Vec<LedgerRow>> {
        let mut others = self.host.records()?.ledger()?;
        others.retain(|it| {
            it.id != id
                && matches!(it.last_ruling(), Status::Rejected | Status::Deferred | Status::Retired)
        });
        let found = self.search_among(&self.entry(id)?.caption.question, |id| {
            others.iter().any(|it| it.id == id)
        })?;
        let is_alike = |entry: &LedgerEntry| {
            found.iter().any(|it| it.entry == entry.id && it.settles)
                || entry.change().is_some_and(|it| likeness(it.text(), change) >= SAME_CHANGE)
        };
        Ok(others.into_iter().filter(is_alike).map(|it| self.row_of(it)).collect())
    }
}
