//! Files that are well named and well written, but lie where the agent does not look.

use reins_model::text;

use super::{DEEPEST, Survey, files_under};
use crate::fault::Fault;
use crate::settings::read_text;

/// Where it belongs, a word that tells it from another program's file, and where people put it.
type Places = &'static [(&'static str, &'static str, &'static [&'static str])];

const CLAUDE: Places = &[
    (".claude/settings.json", "\"permissions\"", &["settings.json", "claude/settings.json"]),
    (
        ".claude/settings.json",
        "\"hooks\"",
        &[
            "settings.json",
            "claude/settings.json",
            ".claude/hooks.json",
            ".claude/hooks/hooks.json",
        ],
    ),
    (".mcp.json", "\"mcpServers\"", &["mcp.json", ".claude/.mcp.json", ".claude/mcp.json"]),
    (".claude/skills", "description:", &[".claude/skill", "claude/skills"]),
    (".claude/agents", "description:", &[".claude/agent", ".claude/subagents", "claude/agents"]),
];
const CODEX: Places = &[
    ("AGENTS.md", "", &[".codex/AGENTS.md"]),
    (".codex/config.toml", "", &["codex/config.toml"]),
    (".codex/config.toml", "mcp_servers", &["config.toml"]),
    (
        ".codex/hooks.json",
        "\"hooks\"",
        &["hooks.json", "codex/hooks.json", ".codex/hooks/hooks.json"],
    ),
    (".agents/skills", "description:", &[".agents/skill", ".agent/skills", "agents/skills"]),
];

pub(super) fn survey(survey: &mut Survey) {
    let scene = survey.scene;
    for (right, word, wrong) in if survey.is_codex() { CODEX } else { CLAUDE } {
        for file in wrong.iter().flat_map(|it| files_under(&scene.folder.join(it), DEEPEST)) {
            if read_text(&file).is_some_and(|it| it.contains(word)) && !survey.has_seen(&file) {
                let message = text!("finding-misplaced", agent = scene.agent.label());
                let fix = text!("fix-move-contents", right);
                survey.report(&file, Fault::new("misplaced_file", message, fix));
            }
        }
    }
}
