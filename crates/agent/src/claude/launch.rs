//! The flags, settings and environment of one launch. The learner's own settings are not touched.

use std::path::Path;
use std::{fs, io};

use reins_model::Mode;
use serde_json::{Value, json};

use crate::driver::{Launch, Rehearsal, Reporting};
use crate::environment::Environment;
use crate::listener::ADDRESS_VARIABLE;
use crate::process::Invocation;

const MADE_UP_KEY: &str = "sk-made-up-for-a-reins-rehearsal";

pub(super) fn prepare(launch: &Launch, reporting: Option<Reporting>) -> io::Result<Invocation> {
    // Without the flag it would start in a mode that asks nothing.
    let mode = match launch.mode {
        Mode::Ask | Mode::Other => "default",
        Mode::Edit | Mode::Commands => "acceptEdits",
        Mode::Plan => "plan",
    };
    let mut arguments = vec!["--permission-mode", mode, "--session-id", &launch.id];
    // `env` here outranks the same names in any of the learner's or the folder's settings.
    let mut settings = json!({ "env": {} });
    if launch.mode == Mode::Commands {
        settings["permissions"] = json!({ "allow": ["Bash", "PowerShell"] });
    }
    match reporting {
        Some(reporting) => report_to(&reporting, &mut settings),
        None => arguments.extend(["--print", "--output-format", "stream-json", "--verbose"]),
    }
    let environment = match &launch.rehearsal {
        Some(rehearsal) => {
            settings["env"]["ANTHROPIC_BASE_URL"] = json!(rehearsal.model_url);
            rehearse(rehearsal, &launch.folder, &launch.environment)?
        }
        None => launch.environment.clone(),
    };

    // A file keeps the listener's token out of the process list, and quotes away from `.cmd` scripts.
    let settings_file = launch.logs.join("settings.json");
    fs::write(&settings_file, settings.to_string())?;
    let mut invocation = Invocation::new(&launch.program, &arguments, &environment);
    invocation.arguments.extend(["--settings".into(), settings_file.into()]);
    invocation.folder = Some(launch.folder.clone());
    Ok(invocation)
}

pub(super) fn mode_named(name: &str) -> Mode {
    match name {
        "default" | "manual" => Mode::Ask,
        "acceptEdits" => Mode::Edit,
        "plan" => Mode::Plan,
        _ => Mode::Other,
    }
}

fn report_to(reporting: &Reporting, settings: &mut Value) {
    let (url, program) = (reporting.listener_url, reporting.hook_program.to_string_lossy());
    settings["hooks"] = json!({
        "SessionStart": [{ "hooks": [{ "type": "command", "command": program, "args": ["hook"] }] }],
        "UserPromptSubmit": [{ "hooks": [{
            "type": "command",
            "command": program,
            "args": ["hook", "--gate"],
            "timeout": 600,
            "onFailure": "block",
        }] }],
    });
    settings["env"] = json!({
        ADDRESS_VARIABLE: url,
        "CLAUDE_CODE_ENABLE_TELEMETRY": "1",
        "OTEL_LOGS_EXPORTER": "otlp",
        "OTEL_EXPORTER_OTLP_LOGS_PROTOCOL": "http/json",
        "OTEL_EXPORTER_OTLP_LOGS_ENDPOINT": format!("{url}/v1/logs"),
        "OTEL_LOGS_EXPORT_INTERVAL": "100",
    });
}

fn rehearse(
    rehearsal: &Rehearsal,
    folder: &Path,
    learners: &Environment,
) -> io::Result<Environment> {
    let config = rehearsal.home.join(".claude");
    // It names a folder with forward slashes on every system.
    let folder = folder.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    // Its first-run screens would contact the maker's servers.
    let state = json!({
        "hasCompletedOnboarding": true,
        "customApiKeyResponses": { "approved": [MADE_UP_KEY[MADE_UP_KEY.len() - 20..]], "rejected": [] },
        "projects": { folder: { "hasTrustDialogAccepted": rehearsal.trusted } },
    });
    fs::create_dir_all(&config)?;
    fs::write(config.join(".claude.json"), state.to_string())?;
    Ok((learners.cleared(&rehearsal.home))
        .with("CLAUDE_CONFIG_DIR", config)
        .with("ANTHROPIC_API_KEY", MADE_UP_KEY)
        .with("ANTHROPIC_BASE_URL", &rehearsal.model_url)
        .with("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1")
        .with("CLAUDE_CODE_MAX_RETRIES", "0")
        .with("DISABLE_AUTOUPDATER", "1"))
}
