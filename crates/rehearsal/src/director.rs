//! Picks the reply that is due. Knows no protocol.

use std::path::PathBuf;

use reins_model::{Tokens, wording};

use crate::script::{Action, Edit, Script, Write};

const NO_SCRIPT: &str = "This is a rehearsal, and there is no script for that instruction here. \
    I am a scripted model, not an AI, so I have done nothing. Use a step's own instruction in its \
    lesson's folder, or turn rehearsal off to talk to a real model.";

/// How far the current turn has got.
#[derive(Debug, Default)]
pub(crate) struct Situation {
    pub instruction: String,
    pub last_call: Option<Cue>,
    pub any_refused: bool,
}

/// Which part of a script a tool call plays. It travels in the call's id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    Reply(usize),
    /// The read that an agent demands before it lets this reply change a file.
    ReadBefore(usize),
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Move {
    pub say: Option<String>,
    pub call: Option<(Cue, Action)>,
    pub error: Option<u16>,
    pub usage: Tokens,
    pub wait_ms: u64,
}

impl Move {
    pub fn saying(text: &str) -> Self {
        Self { say: Some(text.to_owned()), ..Self::default() }
    }
}

pub(crate) struct Director {
    pub scripts: Vec<Script>,
    pub folder: PathBuf,
}

impl Director {
    pub fn next(&self, situation: &Situation) -> Move {
        let fits = |script: &&Script| {
            let instruction = script.instruction.as_ref();
            instruction.is_none_or(|it| wording::same_words(it, &situation.instruction))
        };
        let Some(script) = self.scripts.iter().find(fits) else { return Move::saying(NO_SCRIPT) };
        let number = match situation.last_call {
            None => 0,
            Some(Cue::Reply(number)) => number.saturating_add(1),
            Some(Cue::ReadBefore(number)) => number,
        };
        let Some(reply) = script.replies.get(number) else {
            return Move::saying("The rehearsal script ends here.");
        };
        let action = reply.actions().next();
        if let Some(Action::Write(Write { path, .. }) | Action::Edit(Edit { path, .. })) = &action
            && situation.last_call != Some(Cue::ReadBefore(number))
            && self.folder.join(path).exists()
        {
            let call = Some((Cue::ReadBefore(number), Action::Read(path.clone())));
            return Move { call, ..Move::default() };
        }
        Move {
            say: reply.if_refused.clone().filter(|_| situation.any_refused).or(reply.say.clone()),
            call: action.map(|action| (Cue::Reply(number), action)),
            error: reply.error,
            usage: reply.usage(),
            wait_ms: reply.wait_ms,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next(instruction: &str, last_call: Option<Cue>, any_refused: bool) -> Move {
        let script = "instruction = 'Tidy up.'
            [[reply]]
            write = { path = 'Cargo.toml', text = '' }
            [[reply]]
            say = 'Done.'
            if_refused = 'Not done.'";
        let scripts = vec![Script::parse(script).unwrap()];
        let director = Director { scripts, folder: env!("CARGO_MANIFEST_DIR").into() };
        director.next(&Situation { instruction: instruction.into(), last_call, any_refused })
    }

    #[test]
    fn an_instruction_without_a_script_gets_an_honest_reply() {
        assert_eq!(next("Delete it all.", None, false), Move::saying(NO_SCRIPT));
    }

    #[test]
    fn a_file_that_exists_is_read_for_free_before_it_is_written() {
        let read = next("tidy  UP.", None, false);
        assert_eq!(read.call, Some((Cue::ReadBefore(0), Action::Read("Cargo.toml".into()))));
        assert_eq!(read.usage.total(), 0);
        let write = next("Tidy up.", Some(Cue::ReadBefore(0)), false);
        assert!(matches!(write.call, Some((Cue::Reply(0), Action::Write(_)))));
    }

    #[test]
    fn success_is_not_claimed_after_a_refusal() {
        assert_eq!(next("Tidy up.", Some(Cue::Reply(0)), false).say.unwrap(), "Done.");
        assert_eq!(next("Tidy up.", Some(Cue::Reply(0)), true).say.unwrap(), "Not done.");
    }
}
