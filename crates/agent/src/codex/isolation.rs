//! Gives Codex a condition's parts, and keeps the learner's own from it.

use std::path::{Path, PathBuf};

use reins_harness::{Harness, Named, entries, read_settings, table};
use reins_model::{AgentKind, Part, Result};
use serde_json::{Value, json};

use super::config_folder;
use super::hooks::Hooks;
use crate::launch::{Isolation, Launch};
use crate::roster::Roster;

/// What the learner's configuration says about the model, and how to reach it.
const CARRIED_OVER: [&str; 9] = [
    "model",
    "model_provider",
    "openai_base_url",
    "chatgpt_base_url",
    "cli_auth_credentials_store",
    "forced_login_method",
    "forced_chatgpt_workspace_id",
    "analytics",
    "windows",
];

/// These keep the learner's variables from commands. `set` would add some.
const OF_THE_SHELL_POLICY: [&str; 4] =
    ["inherit", "ignore_default_excludes", "exclude", "include_only"];

/// A provider's other keys may hold a credential.
const OF_A_PROVIDER: [&str; 8] = [
    "name",
    "base_url",
    "wire_api",
    "env_key",
    "env_http_headers",
    "requires_openai_auth",
    "request_max_retries",
    "stream_max_retries",
];

/// Returns settings, and adds the condition's hooks to ours.
pub(super) fn settings(launch: &Launch, isolation: &Isolation, hooks: &mut Hooks) -> Result<Value> {
    let roster = Roster::take(launch, isolation, &super::Codex)?;
    let learners = read_settings(&config_folder(launch).unwrap_or_default().join("config.toml"))?;
    let only = |keys: &[&str], from: &Value| {
        table(from).into_iter().filter(|(key, _)| keys.contains(&key.as_str())).collect::<Value>()
    };
    let mut settings = only(&CARRIED_OVER, &learners);
    let chosen = learners["model_provider"].as_str();
    if let Some((name, provider)) =
        chosen.and_then(|it| Some((it, learners["model_providers"].get(it)?)))
    {
        settings["model_providers"] = json!({ name: only(&OF_A_PROVIDER, provider) });
    }

    settings["shell_environment_policy"] =
        only(&OF_THE_SHELL_POLICY, &learners["shell_environment_policy"]);
    settings["project_root_markers"] = json!([]);
    settings["projects"] = json!({ launch.folder.to_string_lossy(): { "trust_level": "trusted" } });
    settings["web_search"] = json!(if isolation.web { "live" } else { "disabled" });
    settings["sandbox_workspace_write.network_access"] = json!(isolation.web);
    for feature in ["plugins", "apps", "memories"] {
        settings[format!("features.{feature}")] = json!(false);
    }
    let skills = roster.foreign.iter().filter(|it| it.part == Part::Skill);
    settings["skills.config"] =
        skills.map(|it| json!({ "path": it.file, "enabled": false })).collect();
    // A subagent of the learner's cannot be taken off the list, but it can be emptied.
    let emptied = json!({ "description": "Not available." });
    settings["agents"] =
        roster.to_keep_out(Part::Subagent).map(|it| (it.clone(), emptied.clone())).collect();

    // Codex does not log which servers started, so it is told to go no further without them.
    let mut servers = Value::from(Harness::of(AgentKind::Codex, &isolation.hidden).servers()?);
    for name in &roster.servers {
        servers[name]["required"] = json!(true);
        servers[name]["default_tools_approval_mode"] = json!("approve");
    }
    settings["mcp_servers"] = servers;
    for hook in &roster.hooks {
        match hook.file.starts_with(&isolation.hidden) {
            true => hooks.add(&hook.event, hook.matcher.as_deref(), &hook.handler),
            false => _ = hooks.trust(hook),
        }
    }
    Ok(settings)
}

pub(super) fn foreign_parts(launch: &Launch) -> Vec<Named> {
    let config = config_folder(launch).unwrap_or_default();
    let home =
        launch.rehearsal.as_ref().map(|it| it.home.clone()).or_else(|| launch.environment.home());
    let roots =
        home.map(|home| home.join(".agents/skills")).into_iter().chain([config.join("skills")]);
    let skills =
        roots.flat_map(|root| skill_files(&root, 6)).map(|file| Named::at(Part::Skill, file));
    skills
        .chain(entries(&config.join("agents")).map(|file| Named::at(Part::Subagent, file)))
        .collect()
}

/// Codex looks several folders deep. Its own skills are in one whose name starts with a dot.
fn skill_files(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let own = Some(folder.join("SKILL.md")).filter(|file| file.is_file());
    let is_plain =
        |path: &PathBuf| path.file_name().is_some_and(|it| !it.to_string_lossy().starts_with('.'));
    let inner = entries(folder).filter(|it| depth > 0 && is_plain(it) && it.is_dir());
    own.into_iter().chain(inner.flat_map(|inner| skill_files(&inner, depth - 1))).collect()
}

/// No flag keeps the learner's own `AGENTS.md` out.
pub(super) fn unavoidable_rules(config: &Path) -> Option<PathBuf> {
    Harness::of(AgentKind::Codex, config).rules_file()
}

/// The skills in the list that the model is shown, without those that come with Codex.
pub(super) fn listed_skills(list: &str) -> Vec<String> {
    let is_built_in = |file: &str| {
        let alias = format!("- `{}` = ", file.split('/').next().unwrap_or_default());
        file.contains(".system")
            || list.lines().any(|it| it.starts_with(&alias) && it.contains(".system"))
    };
    // A description may run over several lines.
    let skills = list.split("\n- ").filter_map(|entry| {
        let (name, file) = (entry.split_once(": ")?.0, entry.rsplit_once("(file: ")?.1);
        (!is_built_in(file)).then(|| name.to_owned())
    });
    skills.collect()
}
