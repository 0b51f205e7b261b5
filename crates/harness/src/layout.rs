//! Where each agent keeps its parts, and how it writes them.

use reins_model::AgentKind;
use serde_json::{Value, json};

/// Where one agent keeps each part, below a folder. Of several places, Reins writes to the first.
pub struct Layout {
    /// A file that is read in place of `rules`, if it is there.
    pub(crate) overriding_rules: Option<&'static str>,
    pub rules: &'static [&'static str],
    pub(crate) skills: &'static [&'static str],
    /// The folder, and the ending of its files.
    pub(crate) subagents: (&'static str, &'static str),
    pub hook_settings: &'static [&'static str],
    pub(crate) hook_scripts: &'static str,
    /// The file, and the key in it.
    pub(crate) servers: (&'static str, &'static str),
    /// The file that records which of the folder's servers the learner has accepted or declined.
    pub(crate) server_answers: Option<&'static str>,
    pub(crate) permissions: &'static str,
    /// Its entries in that file, for the first words of a command and whether to ask about it.
    pub(crate) permission: fn(&str, bool) -> Vec<String>,
    /// From a program and its arguments.
    pub(crate) hook_handler: fn(&[String]) -> Value,
    /// From a name, and Markdown with front matter.
    pub(crate) subagent_file: fn(&str, &str) -> String,
    /// The other way. None if it is not such a file.
    pub subagent_markdown: fn(&str) -> Option<String>,
}

impl Layout {
    pub fn of(agent: AgentKind) -> &'static Self {
        match agent {
            AgentKind::Claude => &CLAUDE,
            AgentKind::Codex => &CODEX,
        }
    }

    /// The one that wins comes first.
    pub fn rules_files(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.overriding_rules.into_iter().chain(self.rules.iter().copied())
    }
}

const CLAUDE: Layout = Layout {
    overriding_rules: None,
    rules: &["CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md"],
    skills: &[".claude/skills"],
    subagents: (".claude/agents", "md"),
    hook_settings: &[".claude/settings.json"],
    hook_scripts: ".claude/hooks",
    servers: (".mcp.json", "mcpServers"),
    server_answers: Some(".claude/settings.local.json"),
    permissions: ".claude/settings.json",
    permission: |command, _| {
        ["Bash", "PowerShell"].map(|tool| format!("{tool}({command}:*)")).into()
    },
    hook_handler: |command| json!({ "type": "command", "command": command[0], "args": command[1..] }),
    subagent_file: |_, markdown| markdown.to_owned(),
    subagent_markdown: |file| Some(file.to_owned()),
};

const CODEX: Layout = Layout {
    overriding_rules: Some("AGENTS.override.md"),
    rules: &["AGENTS.md"],
    skills: &[".agents/skills", ".codex/skills"],
    subagents: (".codex/agents", "toml"),
    hook_settings: &[".codex/hooks.json", ".codex/config.toml"],
    hook_scripts: ".codex/hooks",
    servers: (".codex/config.toml", "mcp_servers"),
    server_answers: None,
    permissions: ".codex/rules/ledger.rules",
    permission: |command, ask| {
        let words: Vec<_> = command.split_whitespace().collect();
        vec![format!(
            "prefix_rule(pattern = {}, decision = {})",
            json!(words),
            json!(if ask { "prompt" } else { "forbidden" })
        )]
    },
    hook_handler: |command| json!({ "type": "command", "command": command_line(command) }),
    subagent_file,
    subagent_markdown,
};

fn subagent_markdown(file: &str) -> Option<String> {
    let table: toml::Table = file.parse().ok()?;
    let value = |key| table.get(key)?.as_str();
    let (name, description) = (json!(value("name")?), json!(value("description")?));
    Some(format!(
        "---\nname: {name}\ndescription: {description}\n---\n\n{}\n",
        value("developer_instructions")?
    ))
}

fn subagent_file(name: &str, markdown: &str) -> String {
    let front_matter = markdown.strip_prefix("---").and_then(|rest| rest.split_once("\n---"));
    let (about, body) = front_matter.unwrap_or(("", markdown));
    // An agent also takes front matter that is not quite YAML.
    let description = (serde_saphyr::from_str::<Value>(about).ok())
        .and_then(|about| Some(about["description"].as_str()?.trim().to_owned()))
        .or_else(|| stated(about, "description"))
        .unwrap_or_else(|| name.to_owned());
    let [name, description, body] = [name, &description, body.trim()].map(toml::Value::from);
    format!("name = {name}\ndescription = {description}\ndeveloper_instructions = {body}\n")
}

/// For the shell that Codex runs a hook in.
pub fn command_line(words: &[String]) -> String {
    let is_plain =
        |word: &String| word.chars().all(|c| c.is_ascii_alphanumeric() || r":\/.-_".contains(c));
    let quoted = |word: &String| if is_plain(word) { word.clone() } else { shell_quoted(word) };
    let call = if cfg!(windows) && !words.first().is_some_and(is_plain) { "& " } else { "" };
    // PowerShell would turn exit code 2, which blocks, into 1, which does not.
    let end = if cfg!(windows) { "; exit $LASTEXITCODE" } else { "" };
    format!("{call}{}{end}", words.iter().map(quoted).collect::<Vec<_>>().join(" "))
}

/// For this system's shell.
fn shell_quoted(word: &str) -> String {
    format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
}

/// Templates keep what an agent would load under neutral names, so that a contributor's own agent
/// does not. None for what only the other agent can use.
pub fn live_name(name: &str, agent: AgentKind) -> Option<&str> {
    Some(match (name, agent) {
        ("_rules.md", AgentKind::Claude) => "CLAUDE.md",
        ("_rules.md", AgentKind::Codex) => "AGENTS.md",
        ("_skills", AgentKind::Claude) => ".claude/skills",
        ("_skills", AgentKind::Codex) => ".agents/skills",
        ("_claude", AgentKind::Claude) => ".claude",
        ("_codex", AgentKind::Codex) => ".codex",
        ("_claude" | "_codex", _) => return None,
        _ => name,
    })
}

/// The value of a key in a Markdown file's front matter, or at the top of a TOML file.
pub(crate) fn stated(text: &str, key: &str) -> Option<String> {
    let mut lines = text.lines().take(40);
    let value = lines.find_map(|it| it.strip_prefix(key)?.trim_start().strip_prefix([':', '=']))?;
    Some(value.trim().trim_matches(['"', '\'']).to_owned())
}
