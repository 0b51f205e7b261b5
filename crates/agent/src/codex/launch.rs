//! The flags and environment of one launch. The learner's own configuration is not touched.

use std::{fs, io};

use reins_model::Mode;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::config_folder;
use crate::driver::{Launch, MADE_UP_KEY, Rehearsal, Reporting};
use crate::environment::Environment;
use crate::process::Invocation;

/// One that every version we test knows, and that has a price.
const REHEARSAL_MODEL: &str = "gpt-6.1-sol";

/// Each with the name that Codex files it under, and the arguments that `reins` gets.
const HOOKS: [(&str, &str, &str); 4] = [
    ("UserPromptSubmit", "user_prompt_submit", "hook --gate"),
    ("PreToolUse", "pre_tool_use", "hook"),
    ("PermissionRequest", "permission_request", "hook"),
    ("PostToolUse", "post_tool_use", "hook"),
];

pub(super) fn prepare(launch: &Launch, reporting: &Reporting) -> io::Result<Invocation> {
    let sandbox = match launch.mode {
        Mode::Ask | Mode::Plan | Mode::Other => "read-only",
        Mode::Edit | Mode::Commands => "workspace-write",
    };
    let may_ask = reporting.in_terminal && launch.mode != Mode::Plan;
    let mut settings = vec![
        format!("approval_policy={}", json!(if may_ask { "on-request" } else { "never" })),
        format!(
            r#"otel.exporter={{otlp-http={{endpoint="{}/v1/logs",protocol="json"}}}}"#,
            reporting.listener_url
        ),
        // Or its sandbox would put a `.git` in the temporary folder, above other programs' work.
        "sandbox_workspace_write.exclude_slash_tmp=true".to_owned(),
    ];
    settings.extend(hooks(&launch.hook_program.to_string_lossy()));
    settings.extend(launch.model.iter().map(|model| format!("model={}", json!(model))));

    let mut arguments = match reporting.in_terminal {
        // Without this it would leave a server running.
        true => vec!["--no-daemon"],
        false => vec!["exec", "--json", "--skip-git-repo-check"],
    };
    arguments.extend(["--sandbox", sandbox]);
    arguments.extend(settings.iter().flat_map(|setting| ["--config", setting]));
    arguments.extend((!reporting.in_terminal).then_some("-"));
    let environment = match &launch.rehearsal {
        Some(rehearsal) => rehearse(rehearsal, launch)?,
        None => launch.environment.clone(),
    };
    Ok(Invocation::new(&launch.program, &arguments, &environment))
}

/// Codex runs a hook only if it has been given the hash of its definition.
fn hooks(program: &str) -> Vec<String> {
    let is_plain = program.chars().all(|c| c.is_ascii_alphanumeric() || r":\.-_".contains(c));
    let program =
        if cfg!(windows) && is_plain { program.to_owned() } else { crate::shell::call(program) };
    let (mut settings, mut hashes) = (Vec::new(), Vec::new());
    for (event, filed_as, arguments) in HOOKS {
        let command = json!(format!("{program} {arguments}"));
        settings
            .push(format!(r#"hooks.{event}=[{{hooks=[{{type="command",command={command}}}]}}]"#));
        let definition = format!(
            r#"{{"event_name":"{filed_as}","hooks":[{{"async":false,"command":{command},"timeout":600,"type":"command"}}]}}"#
        );
        let hash: String =
            Sha256::digest(definition).iter().map(|byte| format!("{byte:02x}")).collect();
        // Its name for the command line starts at the root of the file system.
        let source = if cfg!(windows) {
            r"C:\<session-flags>\config.toml"
        } else {
            "/<session-flags>/config.toml"
        };
        hashes.push(format!(
            r#"{}={{trusted_hash="sha256:{hash}"}}"#,
            json!(format!("{source}:{filed_as}:0:0"))
        ));
    }
    settings.push(format!("hooks.state={{{}}}", hashes.join(",")));
    settings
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
        .cleared(&rehearsal.home)
        .with("CODEX_HOME", config)
        .with("REHEARSAL_KEY", MADE_UP_KEY))
}
