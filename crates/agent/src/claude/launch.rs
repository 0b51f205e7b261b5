//! The flags, settings and environment of one launch. The learner's own settings are not touched.

use std::path::Path;
use std::{fs, io};

use reins_model::{Access, Mode, Result, cannot};
use serde_json::{Value, json};

use super::{isolation, own_settings};
use crate::environment::Environment;
use crate::event::composed;
use crate::json::items;
use crate::launch::{Launch, MADE_UP_KEY, Rehearsal, Reporting};
use crate::process::Invocation;
use crate::reminders;

pub(super) fn prepare(launch: &Launch, reporting: &Reporting) -> Result<Invocation> {
    // Without the flag it would start in a mode that asks nothing.
    let mode = match launch.mode {
        Mode::Ask | Mode::Other => "default",
        Mode::Edit | Mode::Commands => "acceptEdits",
        Mode::Plan => "plan",
    };
    let model = launch.model.as_ref().map(|model| format!("--model={model}"));
    let mut arguments = vec!["--permission-mode", mode];
    arguments.extend(if launch.resume {
        vec!["--continue"]
    } else {
        vec!["--session-id", &launch.id]
    });
    arguments.extend(model.as_deref());
    if !reporting.in_terminal {
        arguments.extend(["--print", "--output-format", "stream-json", "--verbose"]);
    }
    // Nobody types to an isolated launch, so its transcript and its output tell everything.
    let mut settings = match launch.isolation {
        Some(_) => json!({}),
        None => reports(launch, reporting.listener_url),
    };
    // After some idle minutes it would ask the model for a recap, and add that to a run that has ended.
    settings["awaySummaryEnabled"] = json!(false);
    if reporting.in_terminal && launch.rehearsal.as_ref().is_none_or(|it| it.subscribed) {
        settings["statusLine"] = own_settings::status_line(launch);
    }
    // With these on, something other than the learner would answer a prompt, or start a run again.
    settings["useAutoModeDuringPlan"] = json!(false);
    settings["autoContinueAtUsageLimit"] = json!(false);
    if launch.mode == Mode::Commands {
        settings["permissions"] = json!({ "allow": ["Bash", "PowerShell"] });
    } else {
        settings["sandbox"] = json!({ "autoAllowBashIfSandboxed": false });
    }
    let environment = match &launch.rehearsal {
        Some(rehearsal) => {
            settings["env"]["ANTHROPIC_BASE_URL"] = json!(rehearsal.model_url);
            rehearse(rehearsal, &launch.folder, &launch.environment)
                .map_err(cannot(Access::Write, &rehearsal.home))?
        }
        None => launch.environment.clone(),
    };

    let mut invocation = Invocation::new(&launch.program, &arguments, &environment);
    if let Some(isolation) = &launch.isolation {
        isolation::apply(launch, isolation, &mut settings, &mut invocation)?;
    }

    // A file keeps the listener's token out of the process list, and quotes away from `.cmd` scripts.
    let settings_file = launch.logs.join("settings.json");
    fs::write(&settings_file, settings.to_string()).map_err(cannot(Access::Write, &launch.logs))?;
    invocation.arguments.extend(["--settings".into(), settings_file.into()]);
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

fn reports(launch: &Launch, url: &str) -> Value {
    let program = launch.hook_program.to_string_lossy();
    let tell = json!([{ "hooks": [{ "type": "command", "command": program, "args": ["hook"] }] }]);
    let gate = json!({ "type": "command", "command": program, "args": ["hook", "--gate"], "timeout": 600, "onFailure": "block" });
    let mut hooks = json!({ "SessionStart": tell, "InstructionsLoaded": tell, "UserPromptSubmit": [{ "hooks": [gate] }] });
    let ask = json!({ "hooks": [{ "type": "command", "command": program, "args": ["hook", "--remind"] }] });
    for event in reminders::EVENTS.iter().filter(|_| launch.reminders.is_some()) {
        hooks[event] = items(&hooks[event]).iter().chain([&ask]).cloned().collect();
    }
    json!({ "hooks": hooks, "env": telemetry(launch, url) })
}

/// These outrank the same names in any of the learner's or the folder's settings.
fn telemetry(launch: &Launch, url: &str) -> Value {
    if own_settings::exports_logs(launch) {
        return json!({});
    }
    let mut variables = json!({
        "CLAUDE_CODE_ENABLE_TELEMETRY": "1",
        "OTEL_LOGS_EXPORTER": "otlp",
        "OTEL_EXPORTER_OTLP_LOGS_PROTOCOL": "http/json",
        "OTEL_EXPORTER_OTLP_LOGS_ENDPOINT": format!("{url}/v1/logs"),
        "OTEL_LOGS_EXPORT_INTERVAL": "100",
    });
    // Turning it on must not wake an exporter that was set up for another program.
    if !own_settings::has_telemetry_on(launch) {
        variables["OTEL_METRICS_EXPORTER"] = json!("none");
        variables["OTEL_TRACES_EXPORTER"] = json!("none");
    }
    variables
}

fn rehearse(
    rehearsal: &Rehearsal,
    folder: &Path,
    learners: &Environment,
) -> io::Result<Environment> {
    let config = rehearsal.home.join(".claude");
    // It names a folder with forward slashes on every system.
    let folder = composed(folder).replace(std::path::MAIN_SEPARATOR, "/");
    // Its first-run screens would contact the maker's servers.
    let state = json!({
        "hasCompletedOnboarding": true,
        "customApiKeyResponses": { "approved": [MADE_UP_KEY[MADE_UP_KEY.len() - 20..]], "rejected": [] },
        "projects": { folder: { "hasTrustDialogAccepted": rehearsal.trusted } },
    });
    fs::create_dir_all(&config)?;
    fs::write(config.join(".claude.json"), state.to_string())?;
    let sign_in =
        if rehearsal.subscribed { "CLAUDE_CODE_OAUTH_TOKEN" } else { "ANTHROPIC_API_KEY" };
    Ok((learners.cleared(&rehearsal.home)?)
        .with("CLAUDE_CONFIG_DIR", config)
        .with(sign_in, MADE_UP_KEY)
        .with("ANTHROPIC_BASE_URL", &rehearsal.model_url)
        .with("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1")
        .with("CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL", "1")
        // In a terminal it would otherwise send every subagent to the background, and a script cannot wait.
        .with("CLAUDE_CODE_FORK_SUBAGENT", "0")
        .with("CLAUDE_CODE_MAX_RETRIES", "0")
        .with("DISABLE_AUTOUPDATER", "1"))
}
