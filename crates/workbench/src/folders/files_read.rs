//! The files that a run is known to have read, by its tools and by its commands.

use reins_model::{AgentKind, CallKind, FilesRead, RunRecord, Shell, ToolResult};
use reins_shell::{Deed, deeds};

pub(crate) fn files_read(record: &RunRecord) -> FilesRead {
    let mut read = FilesRead::default();
    for call in record.tool_calls.iter().filter(|it| it.result != ToolResult::Denied) {
        let mut paths = Vec::new();
        match call.kind {
            CallKind::Read if call.result != ToolResult::Done => {}
            CallKind::Read if call.tool == "Grep" && call.files.is_empty() => {
                paths.push(".".into())
            }
            CallKind::Read => paths.clone_from(&call.files),
            CallKind::Mcp => read.may_be_more = true,
            CallKind::Command => {
                let shell = match (record.agent, call.tool.as_str()) {
                    (AgentKind::Codex, _) => Shell::OF_THIS_SYSTEM,
                    (_, "PowerShell") => Shell::PowerShell,
                    _ => Shell::Bash,
                };
                for deed in deeds(&call.summary, shell, Some(".")) {
                    match deed {
                        Deed::Reads(file) | Deed::Sends(file) => {
                            read.may_be_more |= file.path().is_none();
                            paths.extend(file.path().map(str::to_owned));
                        }
                        Deed::Runs(_) | Deed::Unclear => read.may_be_more = true,
                        _ => {}
                    }
                }
            }
            _ => {}
        }
        for path in paths {
            let path = in_memory(&path).unwrap_or(path);
            if !read.paths.contains(&path) {
                read.paths.push(path);
            }
        }
    }
    read
}

/// A note of Claude Code's goes by the name that it has among a run's changes.
fn in_memory(path: &str) -> Option<String> {
    let path = path.replace('\\', "/");
    let (_, note) = path.split_once("/.claude/projects/")?.1.split_once("/memory/")?;
    Some(format!("/memory/{note}"))
}
