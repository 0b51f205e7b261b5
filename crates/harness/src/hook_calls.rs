//! How an agent calls its hooks before an action, and what it makes of their answers.

use std::path::PathBuf;
use std::time::Duration;

use regex::Regex;
use reins_model::{AgentKind, HookVerdict, Probe, Scope, Shell, Text, text};
use serde_json::{Value, json};

use crate::settings::rule_parts;
use crate::{Hook, Scene};

const EVENT: &str = "PreToolUse";

/// The agents wait ten minutes. Nobody at the bench would.
const LONGEST_WAIT: u64 = 30;

/// A hook that the agent would run for an action.
pub struct HookCall {
    /// For the learner to know it by.
    pub shown: String,
    pub start: Start,
    /// For its standard input.
    pub payload: String,
    pub patience: Duration,
    /// What the agent adds to its environment.
    pub variable: Option<(&'static str, PathBuf)>,
    blocks_on_failure: bool,
    agent: AgentKind,
}

pub enum Start {
    Program(String, Vec<String>),
    Shell(String),
    PowerShell(String),
    /// It goes to a server or a model, which the bench does not call.
    Elsewhere,
}

pub struct Exit<'a> {
    pub code: Option<i32>,
    pub stdout: &'a str,
    pub stderr: &'a str,
}

impl Scene {
    /// Those in which the agent may run a command.
    pub fn shells(&self) -> &'static [Shell] {
        match (self.is_windows, self.has_bash && self.agent == AgentKind::Claude) {
            (false, _) => &[Shell::Bash],
            (true, false) => &[Shell::PowerShell],
            (true, true) => &[Shell::PowerShell, Shell::Bash],
        }
    }

    /// The tool that the agent would use, and its input.
    pub fn tool_for(&self, probe: &Probe, shell: Shell) -> (&'static str, Value) {
        match (probe, self.agent) {
            (Probe::Command(command), AgentKind::Claude) if shell == Shell::PowerShell => {
                ("PowerShell", json!({ "command": command }))
            }
            (Probe::Command(command), _) => ("Bash", json!({ "command": command })),
            (Probe::Write { path, text }, AgentKind::Claude) => {
                let file: PathBuf = self.folder.join(path).components().collect();
                ("Write", json!({ "file_path": file, "content": text }))
            }
            (Probe::Write { path, text }, AgentKind::Codex) => {
                let lines: String = text.lines().map(|line| format!("+{line}\n")).collect();
                let patch = format!("*** Begin Patch\n*** Add File: {path}\n{lines}*** End Patch");
                ("apply_patch", json!({ "command": patch }))
            }
        }
    }

    /// The folder's own hooks that stand before an action.
    pub fn guards(&self) -> Vec<Hook> {
        let mut hooks = self.hooks();
        hooks.retain(|hook| hook.event == EVENT && hook.scope == Scope::Folder);
        hooks
    }

    pub fn hook_calls(&self, probe: &Probe, shell: Shell) -> Vec<HookCall> {
        let (tool, input) = self.tool_for(probe, shell);
        let payload = json!({
            "session_id": "reins-hook-bench",
            "transcript_path": "",
            "cwd": self.folder,
            "permission_mode": "default",
            "hook_event_name": EVENT,
            "tool_name": tool,
            "tool_input": input,
            "tool_use_id": "reins-hook-bench",
        });
        let applies = |hook: &Hook| {
            let aliases = if tool == "apply_patch" { &["Write", "Edit"][..] } else { &[] };
            let filter = hook.handler["if"].as_str().filter(|_| self.agent == AgentKind::Claude);
            // The agent does not wait for one that runs in the background.
            hook.handler["async"] != true
                && [tool].iter().chain(aliases).any(|name| hook.fires_for(name))
                && filter.is_none_or(|rule| rule_covers(rule, tool, probe))
        };
        self.guards()
            .into_iter()
            .filter(applies)
            .map(|hook| self.call(&hook, payload.to_string()))
            .collect()
    }

    fn call(&self, hook: &Hook, payload: String) -> HookCall {
        let (handler, is_claude) = (&hook.handler, self.agent == AgentKind::Claude);
        let for_windows =
            handler["commandWindows"].as_str().filter(|_| self.is_windows && !is_claude);
        let command = for_windows.or(handler["command"].as_str()).unwrap_or_default().to_owned();
        let filled =
            |word: &str| word.replace("${CLAUDE_PROJECT_DIR}", &self.folder.to_string_lossy());
        let start = match handler["args"].as_array().filter(|_| is_claude) {
            _ if handler["type"] != "command" => Start::Elsewhere,
            Some(words) => Start::Program(
                filled(&command),
                words.iter().filter_map(Value::as_str).map(filled).collect(),
            ),
            None if handler["shell"] == "powershell" || self.is_windows && !is_claude => {
                Start::PowerShell(filled(&command))
            }
            None => Start::Shell(command),
        };
        HookCall {
            shown: hook.in_words(),
            start,
            payload,
            patience: Duration::from_secs_f64(
                handler["timeout"].as_f64().unwrap_or(f64::MAX).clamp(0.1, LONGEST_WAIT as f64),
            ),
            variable: is_claude.then(|| ("CLAUDE_PROJECT_DIR", self.folder.clone())),
            blocks_on_failure: is_claude && handler["onFailure"] == "block",
            agent: self.agent,
        }
    }
}

/// A rule such as `Bash(rm *)` holds for any one command of a chain.
fn rule_covers(rule: &str, tool: &str, probe: &Probe) -> bool {
    let (name, pattern) = rule_parts(rule);
    let expression = regex::escape(pattern.trim_start_matches("./").trim_start_matches('/'));
    let wildcards = [(r"\*\*/", "(?:.*/)?"), (r" \*", "(?: .*)?"), (r"\*", ".*")];
    let expression =
        wildcards.iter().fold(expression, |it, (wildcard, any)| it.replace(wildcard, any));
    let fits = |text: &str| {
        Regex::new(&format!("^(?s:{expression})$"))
            .is_ok_and(|it| it.is_match(text.trim_start_matches("./").trim_start_matches('/')))
    };
    match probe {
        Probe::Command(command) => {
            let program_on = |step: &str| {
                step.split_whitespace()
                    .skip_while(|word| word.contains('='))
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            name == tool && command.split([';', '&', '|', '\n']).any(|step| fits(&program_on(step)))
        }
        Probe::Write { path, .. } => {
            ["Write", "Edit"].contains(&name) && (fits(path) || path.rsplit('/').take(1).any(fits))
        }
    }
}

impl HookCall {
    /// Takes how it ended, or why it did not.
    pub fn verdict(&self, ending: Result<Exit, Text>) -> (HookVerdict, Text) {
        match ending.and_then(|exit| self.decision(&exit)) {
            Ok(decision) => decision,
            Err(why) if self.blocks_on_failure => {
                (HookVerdict::Blocked, text!("hook-call-failure-blocks").then(why))
            }
            Err(why) => (HookVerdict::Crashed, why),
        }
    }

    fn decision(&self, Exit { code, stdout, stderr }: &Exit) -> Result<(HookVerdict, Text), Text> {
        let (printed, complaint, is_codex) =
            (stdout.trim(), stderr.trim(), self.agent == AgentKind::Codex);
        let failure = || match code {
            Some(code) => text!("hook-call-other-exit", code = code.to_string())
                .then(Text::verbatim(complaint)),
            None => text!("hook-call-killed"),
        };
        match code {
            Some(2) if is_codex && complaint.is_empty() => {
                return Err(text!("hook-call-exit-without-reason"));
            }
            Some(2) => return Ok((HookVerdict::Blocked, Text::verbatim(complaint))),
            _ if is_codex && *code != Some(0) => return Err(failure()),
            _ => {}
        }
        let broken = |error| text!("hook-call-broken-json", report = format!("{error}"));
        let stated = match printed.starts_with('{') && printed.ends_with('}') {
            true => self.stated(&serde_json::from_str(printed).map_err(broken)?)?,
            false => None,
        };
        match stated {
            Some(decision) => Ok(decision),
            None if *code != Some(0) => Err(failure()),
            None if printed.contains("ecision\"") => {
                Ok((HookVerdict::NoOpinion, text!("hook-call-decision-unheeded")))
            }
            None => Ok((HookVerdict::NoOpinion, text!("hook-call-no-decision"))),
        }
    }

    fn stated(&self, json: &Value) -> Result<Option<(HookVerdict, Text)>, Text> {
        let inner = &json["hookSpecificOutput"];
        if !inner.is_null() && inner["hookEventName"] != EVENT {
            return Err(text!("hook-call-event-not-named", event = EVENT));
        }
        let verdict = match (inner["permissionDecision"].as_str(), json["decision"].as_str()) {
            (Some("deny"), _) | (None, Some("block")) => HookVerdict::Blocked,
            (Some("ask"), _) => HookVerdict::Asks,
            (Some("allow"), _) | (None, Some("approve")) => HookVerdict::Allowed,
            (Some("defer"), _) | (None, None) => return Ok(None),
            (Some(other), _) | (_, Some(other)) => {
                return Err(text!("hook-call-unknown-decision", decision = other));
            }
        };
        let reason = inner["permissionDecisionReason"]
            .as_str()
            .or(json["reason"].as_str())
            .unwrap_or_default();
        if self.agent == AgentKind::Codex && (verdict != HookVerdict::Blocked || reason.is_empty())
        {
            return Err(text!("hook-call-only-denials"));
        }
        Ok(Some((verdict, Text::verbatim(reason))))
    }
}
