//! Parses a settings file as its agent does, and names what is wrong with it.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16LE};
use reins_model::{AgentKind, Text, text};
use serde_json::Value;

use crate::fault::{Fault, fix_for_toml, line_at};
use crate::settings_file::is_toml;

const CURLY_QUOTES: [char; 4] = ['“', '”', '‘', '’'];

/// What follows from a fault that spoils the whole file.
pub(super) fn voided(file: &Path, agent: AgentKind) -> Text {
    match is_toml(file) {
        true => text!("finding-agent-will-not-start", agent = agent.label()),
        false => text!("finding-file-ignored", agent = agent.label()),
    }
}

/// The value, and the text that it came from.
pub(super) fn parse(bytes: &[u8], file: &Path, agent: AgentKind) -> Result<(Value, String), Fault> {
    let fault = |code, what: Text, fix| Fault::new(code, what.then(voided(file, agent)), fix);
    let bom = Encoding::for_bom(bytes).map(|it| it.0);
    let is_readable = match (agent, bom) {
        (AgentKind::Claude, None) => !bytes.contains(&0),
        (AgentKind::Codex, None) => !bytes.contains(&0) && str::from_utf8(bytes).is_ok(),
        (AgentKind::Claude, Some(it)) => {
            it == UTF_8 || it == UTF_16LE && !file.ends_with(".mcp.json")
        }
        (AgentKind::Codex, Some(it)) => it == UTF_8 && is_toml(file),
    };
    if !is_readable {
        let what = match bom == Some(UTF_8) {
            true => text!("finding-starts-with-bom"),
            false => text!("finding-not-utf8"),
        };
        return Err(fault("settings_encoding", what, text!("fix-save-without-bom")));
    }
    let text = UTF_8.decode(bytes).0.into_owned();
    let parsed = if is_toml(file) {
        toml::from_str(&text).map_err(|error| {
            let line = error.span().map(|it| line_at(&text, it.start));
            fault("toml_broken", text!("finding-toml-broken"), fix_for_toml(&text, line)).at(line)
        })
    } else if text.trim().is_empty() {
        Ok(Value::Object(Default::default()))
    } else {
        serde_json::from_str(&text).map_err(|error| {
            let (code, what, fix, line) = diagnose(&text, &error);
            fault(code, what, fix).at(Some(line))
        })
    };
    Ok((parsed?, text))
}

/// Claude Code takes a file in CP949, and reads as UTF-8 what it can of it.
pub(super) fn garbled(bytes: &[u8]) -> Option<Fault> {
    let error = str::from_utf8(bytes).err().filter(|_| Encoding::for_bom(bytes).is_none())?;
    let message = text!("finding-settings-garbled");
    let line = line_at(&String::from_utf8_lossy(bytes), error.valid_up_to());
    Some(Fault::new("settings_encoding", message, text!("fix-save-as-utf8")).at(Some(line)))
}

fn diagnose(text: &str, error: &serde_json::Error) -> (&'static str, Text, Text, usize) {
    let line = error.line().max(1);
    let line_start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let (before, rest) =
        text.split_at(text.floor_char_boundary(line_start + error.column().saturating_sub(1)));
    let reason = error.to_string();
    // A curly quote that should close a text is noticed only further on.
    let has_curly = text.lines().nth(line - 1).is_some_and(|it| it.contains(CURLY_QUOTES));
    let curly = |line| {
        ("json_curly_quotes", text!("finding-json-curly-quotes"), text!("fix-json-quotes"), line)
    };
    if reason.starts_with("trailing comma") {
        let line = line_at(text, before.trim_end().len());
        ("json_trailing_comma", text!("finding-json-trailing-comma"), text!("fix-json-comma"), line)
    } else if ["//", "/*", "#"].iter().any(|it| rest.starts_with(it)) {
        ("json_comment", text!("finding-json-comment"), text!("fix-json-comment"), line)
    } else if reason.starts_with("invalid escape") {
        ("json_broken", text!("finding-json-backslash"), text!("fix-json-backslash"), line)
    } else if reason.starts_with("control character")
        && before.lines().last().is_some_and(|it| it.contains(CURLY_QUOTES))
    {
        curly(line_at(text, before.trim_end().len()))
    } else if has_curly {
        curly(line)
    } else {
        ("json_broken", text!("finding-json-broken"), text!("fix-json-line"), line)
    }
}
