//! The flags and environment of one launch. The learner's own configuration is not touched.

use std::{fs, io};

use reins_harness::{Harness, command_line, read_settings, table};
use reins_model::{Access, AgentKind, Mode, Result, cannot};
use serde_json::{Value, json};

use super::hooks::Hooks;
use super::{config_folder, isolation};
use crate::environment::Environment;
use crate::launch::{Launch, MADE_UP_KEY, Rehearsal, Reporting};
use crate::process::Invocation;
use crate::reminders;

/// One that every version we test knows, and that has a price.
const REHEARSAL_MODEL: &str = "gpt-6.1-sol";

/// Each with the arguments that `reins` gets.
const HOOKS: [(&str, &str); 4] = [
    ("UserPromptSubmit", "hook --gate"),
    ("PreToolUse", "hook"),
    ("PermissionRequest", "hook"),
    ("PostToolUse", "hook"),
];

pub(super) fn prepare(launch: &Launch, reporting: &Reporting) -> Result<Invocation> {
    let sandbox = match launch.mode {
        Mode::Ask | Mode::Plan | Mode::Other => "read-only",
        Mode::Edit | Mode::Commands => "workspace-write",
    };
    let environment = match &launch.rehearsal {
        Some(rehearsal) => {
            rehearse(rehearsal, launch).map_err(cannot(Access::Write, &rehearsal.home))?
        }
        None => launch.environment.clone(),
    };
    let arguments = match reporting.in_terminal {
        // Without `--no-daemon` it would leave a server running.
        true if launch.resume => &["resume", "--last", "--no-daemon", "--sandbox", sandbox][..],
        true => &["--no-daemon", "--sandbox", sandbox],
        false => &["exec", "--json", "--skip-git-repo-check", "--sandbox", sandbox],
    };
    let mut invocation = Invocation::new(&launch.program, arguments, &environment);

    let (mut hooks, mut settings) = (Hooks::default(), json!({}));
    let program = launch.hook_program.to_string_lossy();
    let asking = reminders::EVENTS.into_iter().filter(|_| launch.reminders.is_some());
    for (event, arguments) in HOOKS.into_iter().chain(asking.map(|event| (event, "hook --remind")))
    {
        let words: Vec<_> =
            [&*program].into_iter().chain(arguments.split(' ')).map(str::to_owned).collect();
        hooks.add(event, None, &json!({ "type": "command", "command": command_line(&words) }));
    }
    // Codex skips a folder's hook in silence until both are trusted, and the learner has asked for this one.
    let guard = Harness::of(AgentKind::Codex, &launch.folder).guard_hook(&launch.hook_program);
    if let Some(guard) = guard.filter(|_| launch.isolation.is_none()) {
        hooks.take_over(&guard);
    }
    if let Some(isolation) = &launch.isolation {
        settings = isolation::settings(launch, isolation, &mut hooks)?;
        invocation.arguments.push("--ignore-user-config".into());
        // A rule can let a command out of the sandbox. Where there is none, rules are all that forbids one.
        invocation.arguments.extend(isolation.sandbox.then(|| "--ignore-rules".into()));
        if isolation.added.exists() {
            invocation.arguments.extend(["--add-dir".into(), isolation.added.clone().into()]);
        }
        let names = if cfg!(windows) { &["TEMP", "TMP"][..] } else { &["TMPDIR"] };
        invocation.environment =
            names.iter().fold(environment, |all, name| all.with(name, &isolation.scratch));
    }
    // With no sandbox named, Codex on Windows only reads, whatever the mode. This one needs no
    // set-up, where the stronger one needs an administrator.
    if cfg!(windows) && !names_windows_sandbox(launch) {
        settings["windows"]["sandbox"] = json!("unelevated");
    }
    let may_ask = reporting.in_terminal && launch.mode != Mode::Plan;
    settings["approval_policy"] = json!(if may_ask { "on-request" } else { "never" });
    settings["approvals_reviewer"] = json!("user");
    if !exports_logs(launch) {
        let endpoint = format!("{}/v1/logs", reporting.listener_url);
        settings["otel.exporter"] =
            json!({ "otlp-http": { "endpoint": endpoint, "protocol": "json" } });
    }
    // Or its sandbox would put a `.git` in the temporary folder, above other programs' work.
    settings["sandbox_workspace_write.exclude_slash_tmp"] = json!(true);
    launch.model.iter().for_each(|model| settings["model"] = json!(model));

    for (key, value) in table(&settings).into_iter().chain(hooks.into_settings()) {
        invocation
            .arguments
            .extend(["--config".into(), format!("{key}={}", inline(&value)).into()]);
    }
    invocation.arguments.extend((!reporting.in_terminal).then(|| "-".into()));
    Ok(invocation)
}

fn own_configuration(launch: &Launch) -> Value {
    read_settings(&config_folder(launch).unwrap_or_default().join("config.toml"))
        .unwrap_or_default()
}

fn names_windows_sandbox(launch: &Launch) -> bool {
    own_configuration(launch)["windows"]["sandbox"].is_string()
}

/// Whether the learner's own telemetry is on. Logs go to one address only.
pub(super) fn exports_logs(launch: &Launch) -> bool {
    launch.isolation.is_none() && own_configuration(launch)["otel"]["exporter"].is_object()
}

/// TOML on one line, which is all that a `.cmd` script lets through.
fn inline(value: &Value) -> String {
    let entry = |(key, value): (&String, &Value)| format!("{}={}", json!(key), inline(value));
    match value {
        Value::Array(items) => {
            format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(","))
        }
        Value::Object(table) => {
            format!("{{{}}}", table.iter().map(entry).collect::<Vec<_>>().join(","))
        }
        plain => plain.to_string(),
    }
}

fn rehearse(rehearsal: &Rehearsal, launch: &Launch) -> io::Result<Environment> {
    let trust = match rehearsal.trusted {
        true => format!(
            r#"projects.{}.trust_level = "trusted""#,
            json!(launch.folder.to_string_lossy())
        ),
        false => String::new(),
    };
    let configuration = format!(
        r#"model = "{REHEARSAL_MODEL}"
model_provider = "rehearsal"
check_for_update_on_startup = false
analytics.enabled = false
features = {{ plugins = false, apps = false }}
{trust}

[model_providers.rehearsal]
name = "Rehearsal"
base_url = "{}"
env_key = "REHEARSAL_KEY"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
"#,
        rehearsal.model_url
    );
    let config = config_folder(launch).unwrap_or_default();
    fs::create_dir_all(&config)?;
    fs::write(config.join("config.toml"), configuration)?;
    Ok(launch
        .environment
        .cleared(&rehearsal.home)?
        .with("CODEX_HOME", config)
        .with("REHEARSAL_KEY", MADE_UP_KEY))
}
