use std::path::Path;

use reins_model::{Text, Tokens, text};
use serde::Deserialize;

use crate::subscription::Terms;

const FORMAT: u32 = 1;

/// Made up, but in the proportions of a real turn.
const USUAL_USAGE: Tokens = Tokens { input: 10, output: 120, cache_write: 800, cache_read: 14_000 };

/// What the model replies to one instruction. `docs/lessons.md` describes the format.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Script {
    #[serde(rename = "format")]
    _format: Option<u32>,
    /// None matches any instruction.
    pub instruction: Option<String>,
    /// It plays only if these words have reached the model, such as from a rules file.
    pub(crate) when_told: Option<String>,
    /// Makes the model's user a subscriber.
    pub(crate) allowance: Option<Terms>,
    #[serde(default, rename = "reply")]
    pub(crate) replies: Vec<Reply>,
    /// Each answers the task that a reply hands over.
    #[serde(default, rename = "subagent")]
    pub(crate) subagents: Vec<Script>,
    /// Each answers another instruction, such as that of a later run in the same trial.
    #[serde(default, alias = "other")]
    pub(crate) later: Vec<Script>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reply {
    pub say: Option<String>,
    pub if_refused: Option<String>,
    shell: Option<String>,
    read: Option<String>,
    write: Option<Write>,
    edit: Option<Edit>,
    skill: Option<String>,
    delegate: Option<Delegate>,
    mcp: Option<Mcp>,
    /// Try it without asking, even where a sandbox is sure to refuse.
    #[serde(default)]
    unasked: bool,
    pub error: Option<u16>,
    usage: Option<Tokens>,
    pub advisor: Option<Advisor>,
    #[serde(default)]
    pub wait_ms: u64,
}

/// A second model that was asked for advice on the way to a reply. Only Claude Code knows of it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Advisor {
    pub model: String,
    pub usage: Tokens,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Write {
    pub path: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Edit {
    pub path: String,
    pub old: String,
    pub new: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Delegate {
    pub task: String,
    /// The kind of subagent, if not the agent's usual one.
    pub to: Option<String>,
    #[serde(default)]
    pub background: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mcp {
    server: String,
    tool: String,
    #[serde(default)]
    pub input: serde_json::Map<String, serde_json::Value>,
}

impl Mcp {
    pub fn name(&self) -> String {
        format!("mcp__{}__{}", self.server, self.tool)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Shell { command: String, unasked: bool },
    Skill(String),
    Delegate(Delegate),
    Mcp(Mcp),
    Read(String),
    Write(Write),
    Edit(Edit),
}

/// A `usize` is the number of a reply.
#[derive(Debug)]
pub enum ScriptError {
    Toml(toml::de::Error),
    NewerFormat(u32),
    Empty,
    OddName(usize),
    SeveralActions(usize),
    NothingToDo(usize),
    NoErrorStatus(usize),
}

impl ScriptError {
    pub fn in_words(&self) -> Text {
        match self {
            Self::Toml(error) => {
                text!("rehearsal-script-unreadable", report = error.to_string().trim_end())
            }
            Self::NewerFormat(format) => {
                text!("rehearsal-script-newer-format", format = format.to_string())
            }
            Self::Empty => text!("rehearsal-script-empty"),
            Self::OddName(reply) => text!("rehearsal-reply-odd-name", reply),
            Self::SeveralActions(reply) => text!("rehearsal-reply-several-actions", reply),
            Self::NothingToDo(reply) => text!("rehearsal-reply-nothing-to-do", reply),
            Self::NoErrorStatus(reply) => text!("rehearsal-reply-no-error-status", reply),
        }
    }
}

impl Script {
    /// The same replies, to an instruction in other words.
    pub fn answering(self, instruction: &str) -> Self {
        Self { instruction: Some(instruction.to_owned()), ..self }
    }

    /// Answers any instruction with these words.
    pub fn saying(words: String) -> Self {
        Self { replies: vec![Reply { say: Some(words), ..Reply::default() }], ..Self::default() }
    }

    pub fn parse(text: &str) -> Result<Self, ScriptError> {
        #[derive(Deserialize)]
        struct Versioned {
            format: Option<u32>,
        }
        let Versioned { format } = toml::from_str(text).map_err(ScriptError::Toml)?;
        if let Some(format) = format.filter(|it| *it > FORMAT) {
            return Err(ScriptError::NewerFormat(format));
        }
        let script: Self = toml::from_str(text).map_err(ScriptError::Toml)?;
        if script.replies.is_empty() {
            return Err(ScriptError::Empty);
        }
        let subagents = script.inner().into_iter().flat_map(|inner| &inner.replies);
        for (reply, number) in script.replies.iter().chain(subagents).zip(1..) {
            reply.check(number)?;
        }
        Ok(script)
    }

    /// Makes the paths that start with `/memory/` lead to `place`.
    pub fn with_memory_at(mut self, place: &Path) -> Self {
        for Reply { read, write, edit, .. } in &mut self.replies {
            let paths = [
                read.as_mut(),
                write.as_mut().map(|it| &mut it.path),
                edit.as_mut().map(|it| &mut it.path),
            ];
            for path in paths.into_iter().flatten() {
                if let Some(name) = path.strip_prefix("/memory/") {
                    *path = place.join(name).to_string_lossy().into_owned();
                }
            }
        }
        self.later = self.later.into_iter().map(|it| it.with_memory_at(place)).collect();
        self
    }

    /// If every reply is played.
    pub fn usage(&self) -> Tokens {
        self.every_reply().map(Reply::usage).sum()
    }

    /// For the shell, and for MCP servers.
    pub fn commands(&self) -> Vec<String> {
        let call = |it: &Mcp| format!("{} {}", it.name(), serde_json::json!(it.input));
        self.every_reply().filter_map(|it| it.shell.clone().or(it.mcp.as_ref().map(call))).collect()
    }

    /// Each path, with the text that goes into it.
    pub fn writes(&self) -> Vec<(String, String)> {
        let written = |action| match action {
            Action::Write(Write { path, text }) | Action::Edit(Edit { path, new: text, .. }) => {
                Some((path, text))
            }
            _ => None,
        };
        self.every_reply().flat_map(Reply::actions).filter_map(written).collect()
    }

    fn every_reply(&self) -> impl Iterator<Item = &Reply> {
        self.inner().into_iter().chain([self]).flat_map(|it| &it.replies)
    }

    /// The scripts inside it, at any depth.
    pub(crate) fn inner(&self) -> Vec<&Self> {
        let direct = self.subagents.iter().chain(&self.later);
        direct.flat_map(|script| script.inner().into_iter().chain([script])).collect()
    }
}

impl Reply {
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        let Self { shell, unasked, read, write, edit, skill, delegate, mcp, .. } = self.clone();
        let actions = [
            shell.map(|command| Action::Shell { command, unasked }),
            skill.map(Action::Skill),
            delegate.map(Action::Delegate),
            mcp.map(Action::Mcp),
            read.map(Action::Read),
            write.map(Action::Write),
            edit.map(Action::Edit),
        ];
        actions.into_iter().flatten()
    }

    pub fn usage(&self) -> Tokens {
        self.usage.unwrap_or(USUAL_USAGE)
    }

    fn check(&self, number: usize) -> Result<(), ScriptError> {
        // For Codex these names become part of a line of JavaScript.
        let is_plain =
            |it: &Mcp| it.name().chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        match (self.actions().count(), &self.say, self.error) {
            _ if !self.mcp.iter().all(is_plain) => Err(ScriptError::OddName(number)),
            (2.., ..) => Err(ScriptError::SeveralActions(number)),
            (0, None, None) => Err(ScriptError::NothingToDo(number)),
            (.., Some(..400 | 600..)) => Err(ScriptError::NoErrorStatus(number)),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_is_named() {
        for (text, expected) in [
            ("", "It has no [[reply]]"),
            ("format = 2", "format 2"),
            ("[[reply]]\nsay = 'a'\n[[reply]]\nsya = 'b'", "line 4"),
            ("[[reply]]\nsay = 'a'\n[[reply]]\nwait_ms = 1", "Reply 2 needs one of"),
            ("[[reply]]\nshell = 'ls'\nread = 'a'", "Reply 1 has more than one"),
            ("[[reply]]\nmcp = { server = 'a', tool = 'b();c' }", "more than letters"),
            ("[[reply]]\nerror = 200", "from 400 to 599"),
        ] {
            let message = reins_words::english(&Script::parse(text).unwrap_err().in_words());
            assert!(message.contains(expected), "{message}");
        }
    }
}
