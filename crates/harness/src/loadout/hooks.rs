//! Hooks, and those that would never fire or could stop nothing.

use std::sync::LazyLock;

use regex::Regex;
use reins_model::{Part, text};

use super::hook_command::HookCommand;
use super::{Survey, name_of, pattern};
use crate::Hook;
use crate::fault::{Fault, line_at, line_of_key};
use crate::settings::read_text;
use crate::spelling::{TOOLS, meant};

const TOOL_EVENTS: [&str; 4] =
    ["PreToolUse", "PermissionRequest", "PostToolUse", "PostToolUseFailure"];

static LIKE_A_RULE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(^|\|)[A-Za-z]+ ?\("));
static BLOCKS: LazyLock<Regex> = LazyLock::new(|| pattern(r#"exit[ (]+2|["'](deny|block)\\?["']"#));

pub(super) fn survey(survey: &mut Survey) {
    let scene = survey.scene;
    let settings = scene.settings();
    if let Some(file) = scene.hooks_switched_off_by(&settings)
        && settings.iter().any(|it| it.value["hooks"].as_object().is_some_and(|it| !it.is_empty()))
    {
        let message = text!("finding-hooks-off");
        survey.report(file, Fault::new("hooks_switched_off", message, text!("fix-hooks-on")));
    }
    let hooks = scene.hooks();
    for hook in &hooks {
        let (Hook { event, matcher, file, scope, .. }, command) =
            (hook, HookCommand::of(hook, scene));
        // A lesson's step stores a hash of this, so it has no words of ours.
        let about = match matcher.as_deref() {
            None | Some("") => command.in_short(),
            Some(matcher) => format!("{matcher}: {}", command.in_short()),
        };
        survey.add(Part::Hook, event, file, *scope, &about);

        let text = read_text(file).unwrap_or_default();
        if let Some(fault) = command.cannot_start() {
            let named = command.script.as_ref().and_then(|it| text.find(&name_of(it)));
            let line = named
                .map(|it| line_at(&text, it))
                .or_else(|| line_of_key(&text, &[event, "command"]));
            survey.report(file, fault.at(line));
        }
        if let Some((script, fault)) = command.script.as_ref().zip(command.misread_by_powershell())
        {
            survey.report(script, fault);
        }
        if let Some(fault) = not_waited_for(hook, &command) {
            survey.report(file, fault.at(line_of_key(&text, &[event, "async"])));
        }
        if TOOL_EVENTS.contains(&event.as_str())
            && let Some(fault) =
                never_fires(hook).or_else(|| misses_powershell(hook, &hooks, survey))
        {
            let line = line_of_key(&text, &[event, matcher.as_deref().unwrap_or_default()]);
            survey.report(file, fault.at(line));
        }
    }
}

fn never_fires(hook: &Hook) -> Option<Fault> {
    let matcher = hook.matcher.as_deref().filter(|it| !["", "*"].contains(it))?;
    let fault = |message, fix| Some(Fault::new("matcher_never_fires", message, fix));
    let fires = || TOOLS.iter().any(|tool| hook.fires_for(tool));
    let mut names = matcher.split(['|', ',', ' ']).filter(|it| !it.is_empty());
    let several = || match hook.listed_tools() {
        Some(mut listed) => listed.any(|it| it.contains(' ')),
        None => matcher.contains([',', ' ']) && !fires(),
    };
    if LIKE_A_RULE.is_match(matcher) && !fires() {
        fault(text!("finding-matcher-like-rule"), text!("fix-matcher-name-only"))
    } else if regress::Regex::new(matcher).is_err() {
        fault(text!("finding-matcher-invalid"), text!("fix-matcher-list-tools"))
    } else if several() {
        fault(text!("finding-matcher-separators"), text!("fix-matcher-separators"))
    } else {
        let (written, right) = names.find_map(|it| Some((it, meant(it, TOOLS)?)))?;
        let message = text!("finding-matcher-no-tool", written);
        fault(message, text!("fix-spelling", right)).filter(|_| !hook.fires_for(right))
    }
}

fn misses_powershell(hook: &Hook, all: &[Hook], survey: &Survey) -> Option<Fault> {
    let covers = |other: &Hook| other.event == hook.event && other.fires_for("PowerShell");
    (!survey.is_codex() && hook.fires_for("Bash") && !all.iter().any(covers)).then(|| {
        Fault::new(
            "matcher_without_powershell",
            text!("finding-matcher-bash-only"),
            text!("fix-matcher-add-powershell"),
        )
    })
}

fn not_waited_for(hook: &Hook, command: &HookCommand) -> Option<Fault> {
    let tries_to_block = || {
        BLOCKS.is_match(hook.handler["command"].as_str().unwrap_or_default())
            || command.script.as_deref().and_then(read_text).is_some_and(|it| BLOCKS.is_match(&it))
    };
    (hook.event == "PreToolUse" && hook.handler["async"] == true && tries_to_block()).then(|| {
        Fault::new(
            "hook_not_waited_for",
            text!("finding-hook-async"),
            text!("fix-hook-delete-async"),
        )
    })
}
