//! A conversation: an instruction that Reins sends, and then one that is typed straight in.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use reins_agent::Terminal;
use reins_model::{FolderId, Mode, Result, RunRecord, Text, text, wording};

use super::{Finding, REPORT, TryOut, require, require_finished};
use crate::disk::write_whole;
use crate::live::conversation::{Conversation, Instruction};

const PATIENCE: Duration = Duration::from_secs(40);
const INSTRUCTION: &str = "잘 들리나요?";

struct Talk<'a> {
    try_out: &'a TryOut,
    folder: FolderId,
    conversation: Conversation,
    terminal: &'a Terminal,
}

impl TryOut {
    pub(super) fn in_terminal(&self) -> Result<Vec<Finding>> {
        let path = self.make_folder("대화 폴더")?;
        let folder = self.backend.host.records()?.folder_at(&path)?.id;
        let prepared = self.prepare(&path, Mode::Ask, "reply = [{ say = '네.' }]")?;
        let (conversation, terminal) = Conversation::start(&self.backend, folder, prepared)?;
        let talk = Talk { try_out: self, folder, conversation, terminal: &terminal };
        let sent = talk.send();
        let typed = if sent.is_ok() { talk.type_in(&path) } else { Err(text!("self-not-tried")) };
        talk.conversation.stop(None);
        Ok(vec![sent, typed])
    }
}

impl Talk<'_> {
    fn send(&self) -> Finding {
        self.until(text!("self-never-ready"), || self.conversation.is_idle().then_some(()))?;
        let instruction = Instruction { text: INSTRUCTION.to_owned(), step: None, job: None };
        self.conversation.instruct_once_started(instruction).map_err(|it| it.cause)?;
        let run = self.until_run(0)?;
        require_finished(&run)?;
        let arrived = text!("self-instruction-garbled", arrived = run.instruction);
        require(wording::same_words(&run.instruction, INSTRUCTION), arrived)?;
        Ok(text!("self-terminal-holds"))
    }

    /// Only our hook can hold such an instruction back until the folder is saved.
    fn type_in(&self, folder: &Path) -> Finding {
        self.until(text!("self-never-ready"), || self.conversation.is_idle().then_some(()))?;
        write_whole(&folder.join(REPORT), "내가 고친 글").map_err(|it| it.cause)?;
        for keys in reins_agent::keys_for(INSTRUCTION) {
            self.terminal.send(keys);
            thread::sleep(Duration::from_millis(200));
        }
        let run = self.until_run(1)?;
        require(!run.earlier_snapshot_used && run.changed.is_empty(), text!("self-did-not-wait"))?;
        Ok(text!("self-snapshot-holds"))
    }

    fn until_run(&self, position: usize) -> Result<RunRecord, Text> {
        self.until(text!("self-no-answer"), || {
            let entries = self.try_out.backend.host.records().ok()?.entries(self.folder).ok()?;
            entries.get(position).filter(|it| it.after.is_some())?.run().cloned()
        })
    }

    fn until<T>(&self, otherwise: Text, look: impl Fn() -> Option<T>) -> Result<T, Text> {
        let started = Instant::now();
        while started.elapsed() < PATIENCE && self.conversation.is_alive() {
            self.try_out.screen.answer(self.terminal);
            if let Some(found) = look() {
                return Ok(found);
            }
            thread::sleep(Duration::from_millis(50));
        }
        Err(otherwise.then(self.conversation.view().problem.map(|it| it.cause)))
    }
}
