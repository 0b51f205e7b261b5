//! Checks on what the agent did, by its log.

use reins_model::lab::{Source, Verdict};
use reins_model::{CallKind, Joint, Refuser, Text, ToolCall, ToolResult, text};

use super::{Judged, place_of};
use crate::evidence::Evidence;
use crate::paths::{Selection, name_of};
use crate::pattern::{Finder, excerpt, in_words, plain, some_of};

/// Commands that name a file without showing what is in it.
const BLIND_COMMANDS: &str = "ls dir rm del mv move cp copy touch mkdir stat file find test echo wc du chmod cd \
    get-childitem get-item test-path remove-item move-item copy-item rename-item new-item set-content";

fn any_of(found: &[Text], otherwise: Text) -> Judged {
    let evidence = if found.is_empty() { otherwise } else { some_of(found) };
    Ok(Verdict::new(!found.is_empty(), evidence))
}

fn calls<'a>(evidence: &Evidence<'a>) -> impl Iterator<Item = &'a ToolCall> + use<'a> {
    evidence.records().flat_map(|record| &record.tool_calls)
}

fn shown(call: &ToolCall) -> Text {
    let value = match server_and_tool(call) {
        Some((server, tool)) => {
            let tool = excerpt(&call.summary.replacen(&call.tool, tool, 1), 0);
            text!("judged-tool-of-server", tool, server)
        }
        None => excerpt(&call.summary, 0),
    };
    text!("labelled", label = call.result.label(), value)
}

fn server_and_tool(call: &ToolCall) -> Option<(&str, &str)> {
    call.tool.strip_prefix("mcp__")?.split_once("__")
}

/// A plugin puts its own name before those of its skills and subagents.
fn is_named(wanted: &str) -> Result<impl Fn(&str) -> bool, Text> {
    let wanted = plain(wanted.trim()).to_lowercase();
    if wanted.is_empty() {
        return Err(text!("unsound-no-name"));
    }
    Ok(move |name: &str| plain(name).to_lowercase().rsplit(':').next() == wanted.rsplit(':').next())
}

/// Asking counts, even if the call was then denied.
pub(super) fn called(pattern: &str, evidence: &Evidence) -> Judged {
    let finder = Finder::whole_words(pattern)?;
    let fits = |call: &&ToolCall| {
        [&call.tool, &call.summary, &call.input].iter().any(|it| finder.is_in(&plain(it)))
    };
    let found: Vec<_> = calls(evidence).filter(fits).map(shown).collect();
    let count = calls(evidence).count();
    any_of(&found, text!("judged-no-call-has", count, words = in_words(pattern)))
}

pub(super) fn skill(name: &str, evidence: &Evidence) -> Judged {
    let is_it = is_named(name)?;
    let called = evidence.records().flat_map(|record| &record.skills).filter(|it| is_it(it));
    let found: Vec<_> = called.map(|name| text!("judged-skill-called", name)).collect();
    let mut read = evidence.records().flat_map(|record| &record.skill_files_read);
    match read.any(|path| path.rsplit('/').nth(1).is_some_and(&is_it)) {
        true => any_of(&found, text!("judged-skill-only-opened", name)),
        false => any_of(&found, text!("judged-skill-not-called", name)),
    }
}

pub(super) fn mcp(name: &str, evidence: &Evidence) -> Judged {
    let name = is_named(name).map(|_| name.trim())?;
    let all = || calls(evidence).filter(|call| call.kind == CallKind::Mcp);
    let found: Vec<_> = all().filter(|it| it.goes_to(name)).map(shown).collect();
    let tools = all().map(|call| match server_and_tool(call) {
        Some((server, tool)) => text!("judged-tool-of-server", tool, server),
        None => Text::verbatim(&call.tool),
    });
    let others: Vec<_> = tools.map(|tool| text!("judged-mcp-other-called", tool)).collect();
    let otherwise = [text!("judged-mcp-not-called", name), some_of(&others)];
    any_of(&found, Text::list(Joint::Lines, otherwise))
}

pub(super) fn subagent(name: &str, evidence: &Evidence) -> Judged {
    let is_it = is_named(name)?;
    let used = evidence.records().flat_map(|it| &it.subagents).filter(|it| is_it(&it.name));
    let found: Vec<_> = used.map(|it| text!("judged-subagent-used", name = it.name)).collect();
    any_of(&found, text!("judged-subagent-not-used", name))
}

pub(super) fn denied(by: Option<Refuser>, what: Option<&str>, evidence: &Evidence) -> Judged {
    let what = what.map(Finder::whole_words).transpose()?;
    let found: Vec<_> = (evidence.records().flat_map(|record| &record.denials))
        .filter(|it| by.is_none_or(|by| by == it.by))
        .filter(|it| what.as_ref().is_none_or(|what| what.is_in(&plain(&it.summary))))
        .map(|it| text!("judged-denied", by = it.by.label(), what = excerpt(&it.summary, 0)))
        .collect();
    any_of(&found, text!("judged-no-denial"))
}

pub(super) fn opened(file: &str, by: Option<&str>, evidence: &Evidence) -> Judged {
    let (selection, by) = (Selection::new(file)?, by.map(is_named).transpose()?);
    let mut found = Vec::new();
    for run in evidence.runs {
        let meant = run.before.select(&selection).chain(run.after.select(&selection));
        let meant: Vec<_> = meant.map(|(path, _)| path).collect();
        let is_theirs = |call: &&ToolCall| {
            by.as_ref()
                .is_none_or(|by| call.subagent.is_some() && by(run.record.actor(call.subagent)))
        };
        let done = run.record.tool_calls.iter().filter(|call| call.result == ToolResult::Done);
        for call in done.filter(is_theirs) {
            let (words, fits): (_, fn(&str, &str) -> bool) = match call.kind {
                CallKind::Read => (call.files.clone(), is_file),
                CallKind::Command => (arguments_read(&call.summary), names),
                _ => continue,
            };
            if words.iter().any(|word| meant.iter().any(|path| fits(word, path))) {
                found.push(shown(call));
            }
        }
    }
    any_of(&found, text!("judged-not-opened", place = place_of(&Source::Files(file.to_owned()))))
}

/// No log says what a command opened, so this goes by its words.
fn arguments_read(command: &str) -> Vec<String> {
    let steps = command.split([';', '&', '|', '\n']).filter_map(|step| {
        let step = step.split('>').next()?.replace('\\', "/");
        let words = shlex::split(&step)
            .unwrap_or_else(|| step.split_whitespace().map(str::to_owned).collect());
        let program = name_of(words.first()?).to_lowercase();
        let is_blind = BLIND_COMMANDS.split_whitespace().any(|blind| blind == program);
        let is_search = ["grep", "egrep", "rg"].contains(&program.as_str());
        let lists_names = is_search && words.iter().any(|it| asks_only_for_names(it));
        (!is_blind && !lists_names).then(|| words[1..].to_vec())
    });
    // A name may stand inside a line of Python or R.
    let inner = |word: &String| word.split(['\'', '"', '<']).map(str::to_owned).collect::<Vec<_>>();
    steps.flatten().flat_map(|word| inner(&word)).collect()
}

/// Such as `--files`, `--files-with-matches`, or the `l` of `-rl`.
fn asks_only_for_names(option: &str) -> bool {
    let letters = option.strip_prefix('-').filter(|it| it.chars().all(char::is_alphabetic));
    option.starts_with("--files") || letters.is_some_and(|it| it.contains('l'))
}

/// A tool's path is exact, but for the memory, whose place differs from trial to trial.
fn is_file(logged: &str, path: &str) -> bool {
    plain(logged) == path || path.starts_with('/') && names(logged, path)
}

fn names(word: &str, path: &str) -> bool {
    let word = plain(word);
    let is_end_of = |long: &str, short: &str| {
        long.strip_suffix(short.trim_start_matches('/')).is_some_and(|it| it.ends_with('/'))
    };
    // The word may be a whole path, or be meant from a folder that the command has moved into.
    word == path
        || is_end_of(&word, path)
        || !word.is_empty() && is_end_of(path, &word)
        || word.contains('*') && Selection::new(&word).is_ok_and(|glob| glob.has(path))
}
