//! MCP servers, and keys that are written into a file that gets shared.

use reins_documents::secrets::holds_key;
use reins_model::{Part, Scope, Text, text};
use serde_json::Value;

use super::Survey;
use crate::fault::{Fault, line_of_key};
use crate::settings::{Server, host_of, read_file};

pub(super) fn survey(survey: &mut Survey) {
    for Server { name, definition, file, scope } in survey.scene.servers() {
        survey.add(Part::Mcp, &name, &file, scope, about(&definition));
        if scope == Scope::User {
            continue;
        }
        let bytes = read_file(&file).unwrap_or_default();
        for key in keys_with_secrets(&definition) {
            let message = text!("finding-key-in-file", name, key);
            let fix = match survey.is_codex() {
                true => text!("fix-key-variable-codex"),
                false => text!("fix-key-variable-claude"),
            };
            let line = line_of_key(&String::from_utf8_lossy(&bytes), &[&name, key]);
            survey.report(&file, Fault::new("key_in_mcp_file", message, fix).at(line));
        }
    }
}

/// Only the host, or the program and its package: a key could be anywhere else.
fn about(server: &Value) -> Text {
    if let Some(url) = server["url"].as_str() {
        let host = host_of(url);
        return text!("loaded-server-connects", host);
    }
    let program =
        server["command"].as_str().and_then(|it| it.split(" -").next()).unwrap_or_default();
    let package = arguments(server).find(|it| *it != "-y");
    match package.filter(|it| ["npx", "uvx"].contains(&program) && !it.starts_with('-')) {
        Some(package) => text!("loaded-server-starts", program = format!("{program} {package}")),
        None => text!("loaded-server-starts", program),
    }
}

fn arguments(server: &Value) -> impl Iterator<Item = &str> {
    server["args"].as_array().into_iter().flatten().filter_map(Value::as_str)
}

fn keys_with_secrets(server: &Value) -> Vec<&str> {
    let tables =
        ["env", "headers", "http_headers"].into_iter().filter_map(|it| server[it].as_object());
    let named = tables
        .flatten()
        .filter_map(|(name, value)| Some((name.as_str(), format!("{name}={}", value.as_str()?))));
    let unnamed = [
        ("url", server["url"].as_str().unwrap_or_default().to_owned()),
        ("args", arguments(server).collect::<Vec<_>>().join(" ")),
    ];
    named.chain(unnamed).filter(|(_, text)| holds_key(text)).map(|it| it.0).collect()
}
