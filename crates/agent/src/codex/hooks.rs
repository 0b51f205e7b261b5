//! Hooks for one launch. Codex runs a hook only if it has been given the hash of its definition.

use std::collections::BTreeMap;

use reins_harness::Hook;
use reins_model::{AgentKind, Scope};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

/// Its name for the command line, which starts at the root of the file system.
const FLAGS: &str =
    if cfg!(windows) { r"C:\<session-flags>\config.toml" } else { "/<session-flags>/config.toml" };

#[derive(Default)]
pub(super) struct Hooks {
    groups: BTreeMap<String, Vec<Value>>,
    hashes: BTreeMap<String, Value>,
}

impl Hooks {
    pub fn add(&mut self, event: &str, matcher: Option<&str>, handler: &Value) {
        let mut group = json!({ "hooks": [handler] });
        matcher.inspect(|matcher| group["matcher"] = json!(matcher));
        let groups = self.groups.entry(event.to_owned()).or_default();
        let position = (groups.len(), 0);
        groups.push(group);
        let (event, matcher) = (event.to_owned(), matcher.map(str::to_owned));
        self.trust(&Hook {
            agent: AgentKind::Codex,
            scope: Scope::User,
            event,
            matcher,
            handler: handler.clone(),
            file: FLAGS.into(),
            position,
        });
    }

    /// Runs a folder's hook as one of ours, in place of the folder's own entry.
    pub fn take_over(&mut self, hook: &Hook) {
        self.trust(hook)["enabled"] = json!(false);
        self.add(&hook.event, hook.matcher.as_deref(), &hook.handler);
    }

    /// Returns what Codex is told about it.
    pub fn trust(
        &mut self,
        Hook { event, matcher, handler, file, position, .. }: &Hook,
    ) -> &mut Value {
        let spell =
            |c: char| if c.is_uppercase() { format!("_{}", c.to_lowercase()) } else { c.into() };
        let filed_as =
            event.chars().map(spell).collect::<String>().trim_start_matches('_').to_owned();
        let usual_timeout =
            if matches!(event.as_str(), "SessionEnd" | "Interrupt") { 1 } else { 600 };
        let for_windows = handler.get("commandWindows").filter(|_| cfg!(windows));
        let mut whole = json!({
            "async": handler["async"] == true,
            "command": for_windows.unwrap_or(&handler["command"]),
            "timeout": handler["timeout"].as_u64().unwrap_or(usual_timeout),
            "type": "command",
        });
        handler.get("statusMessage").inspect(|it| whole["statusMessage"] = (*it).clone());
        let mut definition = json!({ "event_name": filed_as, "hooks": [whole] });
        let heeded =
            matcher.as_ref().filter(|_| !matches!(event.as_str(), "UserPromptSubmit" | "Stop"));
        heeded.inspect(|matcher| definition["matcher"] = json!(matcher));
        definition.sort_all_objects();

        let hash = hex::encode(Sha256::digest(definition.to_string()));
        let file: std::path::PathBuf = file.components().collect();
        let key = format!("{}:{filed_as}:{}:{}", file.display(), position.0, position.1);
        self.hashes.entry(key).or_insert(json!({ "trusted_hash": format!("sha256:{hash}") }))
    }

    pub fn into_settings(self) -> impl Iterator<Item = (String, Value)> {
        let groups = self.groups.into_iter().map(|(event, groups)| (event, json!(groups)));
        let all = groups.chain([("state".to_owned(), json!(self.hashes))]);
        all.map(|(key, value)| (format!("hooks.{key}"), value))
    }
}
