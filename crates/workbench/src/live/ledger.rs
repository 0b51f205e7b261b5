//! Answers the window's commands for the ledger.

use reins_model::api::LedgerApi;
use reins_model::lab::{Limits, Risk};
use reins_model::ledger::*;
use reins_model::{FolderId, Result};

use super::WindowBackend;
use crate::host::locked;
use crate::instruments::await_choice;
use crate::ledger::Ledger;

impl WindowBackend {
    fn the_ledger(&self) -> Result<Ledger<'_>> {
        Ok(Ledger::new(&self.host, &self.found()?.environment))
    }
}

impl LedgerApi for WindowBackend {
    fn ledger(&self) -> Result<LedgerView> {
        self.workbench.ledger().view()
    }

    fn ledger_entry(&self, entry: LedgerId) -> Result<LedgerEntryView> {
        self.the_ledger()?.entry_view(entry, self.is_rehearsing(&self.found()?.checkup)?)
    }

    fn exchange(&self, occasion: Occasion) -> Result<Vec<Turn>> {
        self.workbench.ledger().exchange(&occasion)
    }

    fn capture(&self, occasion: Occasion, caption: Caption) -> Result<LedgerId> {
        self.workbench.ledger().capture(occasion, caption)
    }

    fn recaption(&self, entry: LedgerId, caption: Caption) -> Result<()> {
        self.workbench.ledger().recaption(entry, caption)
    }

    fn dismiss_suggestion(&self, occasion: Occasion) -> Result<()> {
        self.workbench.ledger().dismiss(&occasion)
    }

    fn precedents(&self, entry: LedgerId, change: String) -> Result<Vec<LedgerRow>> {
        self.workbench.ledger().precedents(entry, &change)
    }

    fn propose(
        &self,
        entry: LedgerId,
        folder: Option<FolderId>,
        proposal: Box<Proposal>,
    ) -> Result<()> {
        let agent = self.agent(&self.found()?.checkup)?;
        let folder = folder.map(|it| self.row(it)).transpose()?.map(|it| it.path);
        self.the_ledger()?.propose(entry, folder.as_deref(), agent, *proposal)
    }

    fn measure(&self, entry: LedgerId, accepted: Vec<Risk>, limits: Limits) -> Result<()> {
        let rehearsal = self.is_rehearsing(&self.found_as_shown()?.checkup)?;
        await_choice(self.the_ledger()?.unsettled_privacy(entry, rehearsal)?)?;
        let _turn = locked(&self.arranging);
        self.conduct(self.the_ledger()?.measure(entry, rehearsal, accepted, limits)?, limits, false)
    }

    fn rule(&self, entry: LedgerId, status: Status, reason: String) -> Result<()> {
        let ledger = self.the_ledger()?;
        let rule = || ledger.rule_between_runs(entry, status, &reason);
        match ledger.changed_by(entry, status)? {
            Some(folder) => self.between_runs(&folder, |_| rule()),
            None => rule(),
        }
    }

    fn set_serving(&self, folder: FolderId, on: bool) -> Result<()> {
        self.workbench.ledger().set_serving(&self.row(folder)?.path, on)
    }

    fn export_ledger(&self) -> Result<Option<String>> {
        self.save_as("ledger.md", self.workbench.ledger().export()?)
    }
}
