//! Codex's sandbox, approval policy and rules.

use std::path::PathBuf;
use std::sync::LazyLock;

use regex::Regex;
use reins_documents::secrets::without_secrets;
use reins_model::text;

use super::{Filling, hazard_of};
use crate::parts::entries;
use crate::settings::read_text;

static PATTERN: LazyLock<Regex> =
    LazyLock::new(|| fixed(r"(?s)pattern\s*=\s*\[(.*?)\]\s*(?:,\s*\w+\s*=|,?\s*\))"));
static DECISION: LazyLock<Regex> = LazyLock::new(|| fixed(r#"decision\s*=\s*["'](\w+)"#));

fn fixed(expression: &str) -> Regex {
    Regex::new(expression).expect("a fixed expression")
}

pub(super) fn fill(filling: &mut Filling) {
    let text_at = |pointer| {
        filling
            .in_force(pointer)
            .map(|(value, file)| (value.as_str().map_or(value.to_string(), str::to_owned), file))
    };
    let [policy, sandbox, network, search] = [
        "/approval_policy",
        "/sandbox_mode",
        "/sandbox_workspace_write/network_access",
        "/web_search",
    ]
    .map(text_at);

    let policy = policy.map(|(it, file)| {
        filling.setting(&it, &file, (it == "never").then(|| text!("checklist-mode-sandbox-only")))
    });
    let otherwise = text!("checklist-no-mode-codex");
    filling.topic(text!("checklist-mode"), policy.into_iter().collect(), otherwise);
    rules(filling);

    let mut settings = Vec::new();
    if let Some((mode, file)) = &sandbox {
        let is_off = mode == "danger-full-access";
        filling.ways_out.extend(is_off.then(|| text!("checklist-way-out-no-sandbox")));
        let concern = is_off.then(|| text!("checklist-sandbox-turned-off"));
        settings.push(filling.setting(mode, file, concern));
    }
    if let Some((_, file)) = network.filter(|it| it.0 == "true") {
        filling.ways_out.push(text!("checklist-way-out-network"));
        let concern = text!("checklist-sandbox-has-network");
        settings.push(filling.setting("network_access", &file, Some(concern)));
    }
    filling.topic(text!("checklist-sandbox"), settings, text!("checklist-usual-sandbox-codex"));
    filling.private.push(text!("checklist-private-any-file"));
    filling.untrusted.extend(
        search.is_none_or(|it| it.0 != "disabled").then(|| text!("checklist-untrusted-searches")),
    );
}

/// Each with its decision, the words that a command must start with, and its file.
fn prefix_rules(filling: &Filling) -> Vec<(String, String, PathBuf)> {
    let places = [filling.scene.config.join("rules"), filling.scene.folder.join(".codex/rules")];
    let files = places.iter().flat_map(|place| entries(place));
    let mut rules = Vec::new();
    for file in files.filter(|file| file.extension().is_some_and(|it| it == "rules")) {
        let text = read_text(&file).unwrap_or_default();
        let code = text
            .lines()
            .filter(|line| !line.trim_start().starts_with('#'))
            .collect::<Vec<_>>()
            .join("\n");
        rules.extend(code.split("prefix_rule").skip(1).filter_map(|call| {
            let words = PATTERN.captures(call)?[1].replace(['"', '\'', ','], " ");
            let decision =
                DECISION.captures(call).map_or("allow".to_owned(), |it| it[1].to_owned());
            Some((decision, words.split_whitespace().collect::<Vec<_>>().join(" "), file.clone()))
        }));
    }
    rules
}

fn rules(filling: &mut Filling) {
    let [mut allow, mut piled_up, mut ask, mut deny] = [const { Vec::new() }; 4];
    let all = prefix_rules(filling);
    for (decision, words, file) in &all {
        let is_overruled = all.iter().any(|(other, start, _)| {
            other != "allow" && format!("{words} ").starts_with(&format!("{start} "))
        });
        let hazard = hazard_of(words).filter(|_| !is_overruled);
        if let Some((_, true)) = hazard {
            let command = without_secrets(words);
            filling.ways_out.push(text!("checklist-way-out-command", command));
        }
        let list = match decision.as_str() {
            "allow" if file.ends_with("default.rules") => &mut piled_up,
            "allow" => &mut allow,
            "prompt" => &mut ask,
            _ => &mut deny,
        };
        list.push(filling.setting(format!("{words} …"), file, hazard.map(|it| it.0)));
    }
    filling.topic(text!("checklist-allow-rules"), allow, text!("checklist-none"));
    filling.topic(text!("checklist-approvals"), piled_up, text!("checklist-no-approvals"));
    filling.topic(text!("checklist-ask-rules"), ask, text!("checklist-none"));
    filling.topic(text!("checklist-deny-rules"), deny, text!("checklist-none"));
}
