//! Answers the window's commands for conversations and their terminals.

use reins_agent::Size;
use reins_model::api::{Errand, TerminalsApi};
use reins_model::*;

use super::WindowBackend;
use super::conversation::Instruction;
use crate::host::locked;
use crate::instruments::Instruments;
use crate::instruments::await_choice;
use crate::runs::empty_instruction;

impl WindowBackend {
    pub(super) fn give(
        &self,
        folder: FolderId,
        text: String,
        mode: Option<Mode>,
        step: Option<&reins_course::Step>,
        job: Option<JobRun>,
    ) -> Result<()> {
        if text.trim().is_empty() {
            return Err(empty_instruction());
        }
        let instruction = Instruction { text, step: step.map(|it| it.id.clone()), job };
        let checkup = self.found_as_shown()?.checkup;
        let wanted = (self.agent(&checkup)?, self.is_rehearsing(&checkup)?);
        // The scripted model learns of other words only when it starts.
        let fresh = step.filter(|it| match &it.task {
            Task::Instruct { fresh, resume, instruction: usual, .. } => {
                *fresh || *resume || wanted.1 && !wording::same_words(usual, &instruction.text)
            }
            _ => false,
        });
        let instruments = Instruments::new(&self.host, wanted.0);
        await_choice(instruments.unsettled_privacy(&self.row(folder)?)?)?;
        let live = self.live_conversation_in(folder);
        let mode = mode.or(live.as_ref().map(|it| it.view().mode));
        let fits = |conversation: &super::conversation::Conversation| {
            let view = conversation.view();
            (fresh.is_none() && instruction.job.is_none()
                || conversation.was_started_for(&instruction))
                && Some(view.mode) == mode
                && (view.agent, view.rehearsal) == wanted
        };
        match live {
            // One that is busy refuses the instruction, rather than being cut short for it.
            Some(conversation) if fits(&conversation) || !conversation.is_idle() => {
                conversation.instruct(instruction)
            }
            _ => {
                let mode = mode.filter(|mode| *mode != Mode::Other).unwrap_or_default();
                let conversation =
                    self.start_conversation(folder, mode, step.map(|it| (it, &*instruction.text)))?;
                conversation.instruct_once_started(instruction)
            }
        }
    }
}

impl TerminalsApi for WindowBackend {
    fn conversation(&self, folder: FolderId) -> Result<Option<ConversationView>> {
        Ok(self.conversation_in(folder).map(|conversation| conversation.view()))
    }

    fn start_agent(&self, folder: FolderId, mode: Mode) -> Result<()> {
        self.start_conversation(folder, mode, None).map(drop)
    }

    fn instruct(&self, folder: FolderId, text: String, mode: Option<Mode>) -> Result<()> {
        self.give(folder, text, mode, None, None)
    }

    fn stop_agent(&self, folder: FolderId) -> Result<()> {
        self.with_folder_to_ourselves(folder, |_| Ok(()))
    }

    fn run_errand(&self, errand: Errand) -> Result<()> {
        self.see_through(errand)
    }

    fn type_keys(&self, terminal: TerminalId, keys: String) -> Result<()> {
        self.terminal(terminal).inspect(|terminal| terminal.send(keys));
        Ok(())
    }

    fn resize(&self, terminal: TerminalId, columns: u16, rows: u16) -> Result<()> {
        if let Some(size) = Size::new(columns, rows) {
            let mut panes = locked(&self.panes);
            let pane = panes.entry(terminal).or_default();
            pane.size = size;
            pane.terminal.as_ref().inspect(|terminal| terminal.resize(size));
        }
        Ok(())
    }

    fn acknowledge(&self, terminal: TerminalId, bytes: usize) -> Result<()> {
        self.terminal(terminal).inspect(|terminal| terminal.acknowledge(bytes));
        Ok(())
    }
}
