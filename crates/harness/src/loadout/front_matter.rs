//! The header between two `---` lines at the top of a skill, a subagent or a rule.

use std::sync::LazyLock;

use regex::Regex;
use reins_model::{AgentKind, Text, text};
use serde_json::Value;

use super::pattern;
use crate::fault::{Fault, line_at};

static AT_TOP: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?msR)\A---[ \t]*$(.*?)^---[ \t]*$"));
static FURTHER_DOWN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^[ \t]*---\s*\n\s*(name|description|paths):"));
static UNQUOTED: LazyLock<Regex> = LazyLock::new(|| pattern(r#"(?mR)^([\w-]+): +([^"'|>\s].*)$"#));

pub(super) struct Header<'a> {
    pub fields: Value,
    pub body: &'a str,
}

impl Header<'_> {
    pub fn text(&self, key: &str) -> Option<&str> {
        self.fields[key].as_str().map(str::trim).filter(|it| !it.is_empty())
    }
}

pub(super) fn read(text: &str, agent: AgentKind) -> Result<Header<'_>, Fault> {
    let fault = |code, what: Text, fix, line| {
        let message = what.then(text!("finding-header-unread", agent = agent.label()));
        Err(Fault::new(code, message, fix).at(Some(line)))
    };
    let text = match text.strip_prefix('\u{feff}') {
        Some(_) if agent == AgentKind::Codex => {
            let what = text!("finding-header-after-bom");
            return fault("front_matter_not_first", what, text!("fix-save-without-bom"), 1);
        }
        rest => rest.unwrap_or(text),
    };
    let Some(found) = AT_TOP.captures(text) else {
        return match FURTHER_DOWN.find(text).map(|it| line_at(text, it.start())) {
            Some(line) if !text.starts_with("---") => fault(
                "front_matter_not_first",
                text!("finding-header-not-first"),
                text!("fix-header-first"),
                line,
            ),
            _ => fault(
                "front_matter_missing",
                text!("finding-header-missing"),
                text!("fix-header-add"),
                1,
            ),
        };
    };
    // Both agents forgive a colon in a value without quotes, which YAML does not.
    let quoted = || {
        UNQUOTED.replace_all(&found[1], |it: &regex::Captures| {
            format!("{}: {}", &it[1], Value::from(&it[2]))
        })
    };
    match serde_saphyr::from_str(&found[1]).or_else(|_| serde_saphyr::from_str(&quoted())) {
        Ok(fields) => Ok(Header { fields, body: &text[found.get_match().end()..] }),
        Err(_) if let Some(line) = stray_line(text) => fault(
            "front_matter_broken",
            text!("finding-header-broken"),
            text!("fix-header-join"),
            line,
        ),
        Err(_) => fault(
            "front_matter_broken",
            text!("finding-header-broken"),
            text!("fix-header-lines"),
            1,
        ),
    }
}

/// The number of a header's first line that starts no setting, as when Enter was pressed within the description.
pub(super) fn stray_line(text: &str) -> Option<usize> {
    static SETTING: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"^([\s#{}\-\[\]"']|$|[A-Za-z][A-Za-z0-9_.-]* *:)"#));
    let header = AT_TOP.captures(text.trim_start_matches('\u{feff}'))?;
    header[1].lines().position(|line| !SETTING.is_match(line)).map(|position| position + 1)
}

/// A list, or one text with commas.
pub(super) fn list(value: &Value) -> Vec<String> {
    let items: Vec<_> = match value {
        Value::Array(items) => items.iter().filter_map(Value::as_str).collect(),
        _ => value.as_str().unwrap_or_default().split(',').collect(),
    };
    items
        .iter()
        .map(|it| it.trim_matches([' ', '[', ']']).to_owned())
        .filter(|it| !it.is_empty())
        .collect()
}
