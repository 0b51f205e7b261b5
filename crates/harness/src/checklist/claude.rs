//! Claude Code's permissions. A deny rule comes before an ask rule, and that before an allow rule.

use std::path::PathBuf;

use reins_documents::secrets::without_secrets;
use reins_model::{Text, text};
use serde_json::Value;

use super::{Filling, hazard_of, is_script};
use crate::settings::rule_parts;
use crate::settings_file::items;

struct Rule {
    text: String,
    file: PathBuf,
}

impl Rule {
    fn parts(&self) -> (&str, String) {
        rule_parts(&self.text)
    }

    fn overrules(&self, other: &Self) -> bool {
        let ((tool, pattern), (other_tool, other_pattern)) = (self.parts(), other.parts());
        let is_wider =
            pattern.strip_suffix('*').is_some_and(|start| other_pattern.starts_with(start));
        tool == other_tool && (is_wider || pattern == other_pattern)
    }

    /// Why it allows more than it seems to, and whether that is a way out.
    fn hazard(&self) -> Option<(Text, bool)> {
        let (tool, pattern) = self.parts();
        let is_far = pattern == "*" || pattern.starts_with("//") || pattern.starts_with("~/");
        match tool {
            "Bash" | "PowerShell" => match pattern.split_once('*') {
                Some((start, _)) => hazard_of(start),
                None => is_script(&pattern).then(|| (text!("checklist-hazard-script"), true)),
            },
            "WebFetch" if pattern.ends_with('*') => {
                Some((text!("checklist-hazard-any-site"), true))
            }
            "WebFetch" => Some((text!("checklist-hazard-site"), true)),
            "Read" if is_far => Some((text!("checklist-hazard-reads-outside"), false)),
            "Edit" | "Write" if is_far => Some((text!("checklist-hazard-writes-outside"), false)),
            _ if tool.starts_with("mcp__")
                && (tool.matches("__").count() == 1 || tool.ends_with('*')) =>
            {
                Some((text!("checklist-hazard-whole-server"), true))
            }
            _ if tool.starts_with("mcp__") => Some((text!("checklist-hazard-server-tool"), true)),
            _ => None,
        }
    }
}

fn rules(filling: &Filling, key: &str) -> Vec<Rule> {
    let of_file = |it: crate::settings::SettingsFile| -> Vec<_> {
        let texts =
            it.value["permissions"][key].as_array().into_iter().flatten().filter_map(Value::as_str);
        texts.map(|text| Rule { text: text.to_owned(), file: it.file.clone() }).collect()
    };
    filling.scene.settings().into_iter().flat_map(of_file).collect()
}

pub(super) fn fill(filling: &mut Filling) {
    mode(filling);
    let [allow, ask, deny, folders] =
        ["allow", "ask", "deny", "additionalDirectories"].map(|key| rules(filling, key));
    let (mut written, mut piled_up) = (Vec::new(), Vec::new());
    for rule in &allow {
        let is_overruled = deny.iter().chain(&ask).any(|it| it.overrules(rule));
        let (hazard, shown) =
            (rule.hazard().filter(|_| !is_overruled), without_secrets(&rule.text));
        if let Some((_, true)) = hazard {
            filling.ways_out.push(text!("checklist-way-out-rule", rule = shown));
        }
        match rule.parts().0 {
            "Read" if hazard.is_some() => {
                filling.private.push(text!("checklist-private-rule", rule = shown))
            }
            "WebFetch" | "WebSearch" if !is_overruled => {
                filling.untrusted.push(text!("checklist-untrusted-pages", rule = shown))
            }
            _ => {}
        }
        let concern =
            hazard.map(|it| it.0).or_else(|| is_overruled.then(|| text!("checklist-overruled")));
        let list =
            if rule.file.ends_with("settings.local.json") { &mut piled_up } else { &mut written };
        list.push(filling.setting(&rule.text, &rule.file, concern));
    }
    filling
        .private
        .extend(folders.iter().map(|it| text!("checklist-private-other-folder", folder = it.text)));
    let [ask, deny, folders] = [ask, deny, folders]
        .map(|all| all.iter().map(|it| filling.setting(&it.text, &it.file, None)).collect());
    filling.topic(text!("checklist-allow-rules"), written, text!("checklist-none"));
    filling.topic(text!("checklist-approvals"), piled_up, text!("checklist-no-approvals"));
    filling.topic(text!("checklist-ask-rules"), ask, text!("checklist-none"));
    filling.topic(text!("checklist-deny-rules"), deny, text!("checklist-no-deny-rules"));
    filling.topic(text!("checklist-other-folders"), folders, text!("checklist-none"));
    sandbox(filling);

    let variables = filling.scene.settings().into_iter().flat_map(|it| {
        let names = it.value["env"].as_object().into_iter().flat_map(|all| all.keys());
        names.map(|name| filling.setting(name, &it.file, None)).collect::<Vec<_>>()
    });
    filling.topic(
        text!("checklist-variables"),
        variables.collect(),
        text!("checklist-no-variables"),
    );
}

fn mode(filling: &mut Filling) {
    let setting = filling.in_force("/permissions/defaultMode").map(|(mode, file)| {
        let mode = mode.as_str().unwrap_or_default();
        let concern = match mode {
            "bypassPermissions" => Some(text!("checklist-mode-asks-nothing")),
            "auto" => Some(text!("checklist-mode-model-decides")),
            "acceptEdits" => Some(text!("checklist-mode-edits-unasked")),
            _ => None,
        };
        if ["bypassPermissions", "auto"].contains(&mode) {
            filling.ways_out.push(text!("checklist-way-out-mode", mode));
        }
        filling.setting(mode, &file, concern)
    });
    let otherwise = text!("checklist-no-mode-claude");
    filling.topic(text!("checklist-mode"), setting.into_iter().collect(), otherwise);
}

fn sandbox(filling: &mut Filling) {
    let mut settings = Vec::new();
    if let Some((_, file)) = filling.in_force("/sandbox/enabled").filter(|it| it.0 == true) {
        let can_leave =
            filling.in_force("/sandbox/allowUnsandboxedCommands").is_none_or(|it| it.0 != false);
        let concern = match filling.scene.is_windows {
            true => Some(text!("checklist-sandbox-not-on-windows")),
            false => can_leave.then(|| text!("checklist-sandbox-can-be-left")),
        };
        settings.push(filling.setting(text!("checklist-sandbox-on"), &file, concern));
        // The lists of all the files add up.
        for it in filling.scene.settings() {
            let domains = items(&it.value["sandbox"]["network"]["allowedDomains"]);
            for domain in domains.iter().filter_map(Value::as_str) {
                settings.push(filling.setting(
                    text!("checklist-sandbox-reaches", domain),
                    &it.file,
                    None,
                ));
                filling.ways_out.push(text!("checklist-way-out-domain", domain));
            }
        }
    }
    filling.topic(text!("checklist-sandbox"), settings, text!("checklist-no-sandbox-claude"));
}
