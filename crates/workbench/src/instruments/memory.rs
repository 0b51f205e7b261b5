//! What the agent remembers about a folder, and who wrote it.

use std::fs;
use std::path::Path;

use reins_agent::Memory;
use reins_model::{MemoryView, MemoryWrite, Result, text};
use reins_records::{Details, EntryRow, FolderRow};

use super::{Instruments, files};

impl Instruments<'_> {
    pub(super) fn memory_of(&self, folder: &Path) -> Option<Memory> {
        let home = self.is_rehearsal.then(|| self.folders.rehearsal_home(folder));
        let memory =
            reins_agent::driver(self.agent).memory(folder, &self.environment, home.as_deref())?;
        // One that snapshots do not hold could not be brought back.
        let is_saved = memory.place.starts_with(folder)
            || self.folders.memories(folder).iter().any(|it| it.place == memory.place);
        is_saved.then_some(memory)
    }

    /// None for an agent that keeps nothing for one folder.
    pub(crate) fn memory(&self, folder: &FolderRow) -> Result<Option<MemoryView>> {
        let Some(Memory { place, shared }) = self.memory_of(&folder.path) else { return Ok(None) };
        let index = fs::read(place.join(MemoryView::INDEX)).unwrap_or_default();
        let ends = index.split_inclusive(|byte| *byte == b'\n').scan(0, |end, line| {
            *end += line.len();
            Some(*end)
        });
        let mut others = self.host.records()?.folders()?;
        others.retain(|it| {
            it.id != folder.id && self.memory_of(&it.path).is_some_and(|it| it.place == place)
        });
        let repository = folder.path.ancestors().skip(1).find(|above| above.join(".git").exists());
        let because = match repository {
            Some(repository) => text!("memory-shared-in-repository", repository),
            None => text!("memory-shared-otherwise"),
        };

        let entries = self.folders.entries(folder)?;
        let write = |entry: &EntryRow| {
            let (title, changed, is_own) = match &entry.details {
                Details::Run { record, .. } => (
                    text!("run-number", number = entries.run_number(entry.id)?),
                    &record.changed,
                    false,
                ),
                Details::Restore { restored, .. } => {
                    (restored.title.clone(), &restored.changed, false)
                }
                Details::Edit { title, changed, .. } => (title.clone(), changed, true),
                Details::Unreadable => return None,
            };
            let take_back = (is_own && entries.undone_by(entry.id).is_none()).then_some(entry.id);
            let (changes, span) = (changed.memory.clone(), entry.span()?);
            (!changes.is_empty()).then_some(MemoryWrite { title, changes, span, take_back })
        };
        Ok(Some(MemoryView {
            files: files::list(&place),
            lines: ends.clone().count(),
            bytes: index.len(),
            lines_loaded: ends
                .take(MemoryView::MOST_LINES)
                .filter(|end| *end <= MemoryView::MOST_BYTES)
                .count(),
            shared_because: (shared || !others.is_empty()).then_some(because),
            shared_with: others.iter().map(|it| it.path.display().to_string()).collect(),
            writes: entries.0.iter().rev().filter_map(write).collect(),
            place: place.display().to_string(),
        }))
    }
}
