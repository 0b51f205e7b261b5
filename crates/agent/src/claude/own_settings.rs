//! The learner's status line and telemetry. Claude Code has one of each, and Reins would like both.

use std::path::{Path, PathBuf};
use std::time::Duration;

use reins_harness::{read_settings, table};
use serde_json::{Value, json};

use super::{config_folder, config_of};
use crate::environment::Environment;
use crate::launch::Launch;
use crate::listener::report_hook;
use crate::process::run_program;

const PATIENCE: Duration = Duration::from_secs(30);

/// The weightiest first. A file that Claude Code cannot read counts for nothing there either.
pub(super) fn in_force(folder: &Path, config: Option<PathBuf>) -> impl Iterator<Item = Value> {
    let files =
        ["settings.local.json", "settings.json"].map(|name| folder.join(".claude").join(name));
    let files = files.into_iter().chain(config.map(|it| it.join("settings.json")));
    files.filter_map(|file| read_settings(&file).ok())
}

fn own_status_line(folder: &Path, config: Option<PathBuf>) -> Value {
    let mut all = in_force(folder, config).map(|mut it| it["statusLine"].take());
    all.find(|it| it["command"].is_string()).unwrap_or_default()
}

/// Ours, which is the only one in a terminal to be told of the allowance, with the looks of the learner's.
pub(super) fn status_line(launch: &Launch) -> Value {
    // One wrong value would void all of our settings.
    let is_look = |(key, value): &(String, Value)| match key.as_str() {
        "padding" | "refreshInterval" => value.is_number(),
        "hideVimModeIndicator" => value.is_boolean(),
        _ => false,
    };
    let own = table(&own_status_line(&launch.folder, config_of(launch)));
    let mut line: Value = own.into_iter().filter(is_look).collect();
    line["type"] = json!("command");
    line["command"] =
        json!(format!("{} status-line", launch.environment.shell_call(&launch.hook_program)));
    line
}

/// The life of `reins status-line`: tells Reins, and returns what the learner's own status line prints.
/// That one is looked up each time, since the agent's `/statusline` changes it in mid-conversation.
pub fn relay_status_line(environment: &Environment, payload: &[u8]) -> Option<Vec<u8>> {
    let _ = report_hook(environment, payload);
    let workspace = serde_json::from_slice::<Value>(payload).ok()?["workspace"].take();
    let own = own_status_line(
        workspace["project_dir"].as_str()?.as_ref(),
        config_folder(environment, None),
    );
    let (shell, arguments) = environment.shell(own["command"].as_str()?);
    let running = run_program(&shell, &arguments, payload, Path::new("."), environment, PATIENCE);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().ok()?;
    runtime.block_on(running).ok().filter(|it| it.status.success()).map(|it| it.stdout)
}

/// The variable as Claude Code will see it.
fn variable(launch: &Launch, name: &str) -> Option<String> {
    let mut set = in_force(&launch.folder, config_of(launch)).map(|mut it| it["env"][name].take());
    let set = set
        .find(|it| !it.is_null())
        .map(|it| it.as_str().map_or_else(|| it.to_string(), str::to_owned));
    let inherited = launch.environment.get(name).filter(|_| launch.rehearsal.is_none());
    set.or_else(|| Some(inherited?.to_string_lossy().into_owned()))
}

pub(super) fn has_telemetry_on(launch: &Launch) -> bool {
    let switch = variable(launch, "CLAUDE_CODE_ENABLE_TELEMETRY").unwrap_or_default();
    ["1", "true", "yes", "on"].contains(&switch.trim().to_lowercase().as_str())
}

/// Logs go to one address only, and Reins sends nothing on beyond loopback.
pub(super) fn exports_logs(launch: &Launch) -> bool {
    has_telemetry_on(launch)
        && variable(launch, "OTEL_LOGS_EXPORTER")
            .is_some_and(|it| !["", "none"].contains(&it.trim()))
}
