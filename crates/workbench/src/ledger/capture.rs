//! Keeps an exchange word for word, with the question that it settled.

use std::path::Path;

use reins_model::ledger::{Caption, LedgerEntry, LedgerId, Occasion, Turn};
use reins_model::{Result, Text, text};

use super::{Ledger, refuse};

impl Ledger<'_> {
    pub(crate) fn exchange(&self, occasion: &Occasion) -> Result<Vec<Turn>> {
        let turn = |speaker, text: &str| Turn { speaker, text: text.to_owned() };
        let mut turns: Vec<_> = match occasion {
            Occasion::Meeting(lesson) => {
                vec![turn(
                    text!("ledger-speaker-meeting", lesson),
                    &self.host.records()?.meeting_notes(*lesson)?,
                )]
            }
            Occasion::Runs { folder, runs } => {
                let entries = self.host.records()?.entries(*folder)?;
                let records =
                    entries.iter().filter(|it| runs.contains(&it.id)).filter_map(|it| it.run());
                records
                    .flat_map(|it| {
                        [
                            turn(text!("ledger-speaker-person"), &it.instruction),
                            turn(Text::verbatim(it.agent.label()), &it.answer),
                        ]
                    })
                    .collect()
            }
        };
        turns.retain(|it| !it.text.trim().is_empty());
        match (turns.is_empty(), occasion) {
            (true, Occasion::Meeting(_)) => {
                refuse(text!("ledger-no-notes"), text!("ledger-no-notes-way-out"))
            }
            (true, _) => refuse(text!("experiment-run-gone"), text!("experiment-run-gone-way-out")),
            (false, _) => Ok(turns),
        }
    }

    /// The folder's run with this number, or else its latest.
    pub fn run_in(&self, folder: &Path, number: Option<u32>) -> Result<Occasion> {
        let folder = self.folder_at(folder)?;
        let entries = self.folders.entries(&folder)?;
        let mut runs = entries.0.iter().rev().filter(|it| it.run().is_some()).map(|it| it.id);
        match runs.find(|id| number.is_none() || entries.run_number(*id) == number) {
            Some(run) => Ok(Occasion::Runs { folder: folder.id, runs: vec![run] }),
            None => refuse(
                text!("ledger-no-such-run", folder = folder.path),
                text!("ledger-no-such-run-way-out"),
            ),
        }
    }

    pub fn capture(&self, occasion: Occasion, caption: Caption) -> Result<LedgerId> {
        let (records, caption) = (self.host.records()?, self.tidy(caption)?);
        let folder = match &occasion {
            Occasion::Runs { folder, .. } => {
                Some(records.folder(*folder)?.path.display().to_string())
            }
            Occasion::Meeting(_) => None,
        };
        let entry = LedgerEntry {
            id: LedgerId(0),
            at_ms: self.host.now(),
            exchange: self.exchange(&occasion)?,
            occasion,
            caption,
            folder,
            locked: None,
            attempts: Vec::new(),
            rulings: Vec::new(),
        };
        let id = records.add_ledger_entry(&entry)?;
        self.index(id, &entry.caption).map(|()| id)
    }

    /// The exchange itself never changes.
    pub(crate) fn recaption(&self, id: LedgerId, caption: Caption) -> Result<()> {
        if caption.builds_on.iter().any(|other| *other >= id) {
            return refuse(
                text!("ledger-builds-on-later"),
                text!("ledger-builds-on-later-way-out"),
            );
        }
        let caption = self.tidy(caption)?;
        self.host.records()?.set_in_ledger(id, "caption", &caption)?;
        self.index(id, &caption)
    }

    fn tidy(&self, mut caption: Caption) -> Result<Caption> {
        if caption.question.trim().is_empty() || caption.why.trim().is_empty() {
            return refuse(
                text!("ledger-caption-incomplete"),
                text!("ledger-caption-incomplete-way-out"),
            );
        }
        caption.builds_on.iter().try_for_each(|id| self.entry(*id).map(drop))?;
        caption.question = caption.question.trim().to_owned();
        caption.wordings.retain(|it| !it.trim().is_empty());
        Ok(caption)
    }
}
