//! Subagents, and those that are called read-only but are not.

use std::sync::LazyLock;

use regex::Regex;
use reins_model::{Part, Text, text};

use super::document::tokens;
use super::front_matter::{self, Header, list};
use super::{DEEPEST, Survey, files_under, has_extension, pattern};
use crate::fault::{Fault, fix_for_toml, line_at, line_of_key};

static SAYS_READ_ONLY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)read[- ]?only|only (read|report)s?\s*([.,;]|and\b|$)|",
        r"(not|never|n't) (edit|change|modify|write)s? (any|files)|",
        r"읽기 ?전용|읽기만|보고만|(아무것도|어떤 파일도) (수정하|고치|바꾸)지",
    ))
});

pub(super) fn survey(survey: &mut Survey) {
    let (scene, is_codex) = (survey.scene, survey.is_codex());
    let (projects, extension) =
        if is_codex { (".codex/agents", "toml") } else { (".claude/agents", "md") };
    for (shelf, scope) in scene.shelves(scene.config.join("agents"), projects) {
        for file in files_under(&shelf, DEEPEST).iter().filter(|it| has_extension(it, extension)) {
            let Some(text) = survey.read(file) else { continue };
            let header = match if is_codex {
                read_toml(&text)
            } else {
                front_matter::read(&text, scene.agent)
            } {
                Ok(header) => header,
                Err(fault) => {
                    survey.report(file, fault);
                    continue;
                }
            };
            let (Some(name), Some(description)) = (header.text("name"), header.text("description"))
            else {
                let message = text!("finding-subagent-incomplete");
                let fix = text!("fix-subagent-complete");
                survey.report(file, Fault::new("subagent_incomplete", message, fix));
                continue;
            };
            let body = header.text("developer_instructions").unwrap_or(header.body);
            // The nearest of one name wins.
            survey.loadout.parts.retain(|it| it.part != Part::Subagent || it.name != name);
            let part = survey.add(Part::Subagent, name, file, scope, description);
            part.lines = text.lines().count();
            part.tokens_always = tokens(&format!("{name}: {description}"));
            part.tokens_on_demand = tokens(body);

            // One that is given a writing tool, and told to leave the originals alone, is a writer.
            let is_writer =
                list(&header.fields["tools"]).iter().any(|it| it == "Write" || it == "Edit")
                    || header.text("sandbox_mode") == Some("workspace-write");
            let claims = [name, description, if is_writer { "" } else { body }];
            if claims.iter().any(|it| SAYS_READ_ONLY.is_match(it))
                && let Some((message, fix)) = way_to_write(&header, is_codex)
            {
                let line = line_of_key(&text, &[if is_codex { "sandbox_mode" } else { "tools:" }]);
                survey.report(file, Fault::new("subagent_not_read_only", message, fix).at(line));
            }
        }
    }
}

fn read_toml(text: &str) -> Result<Header<'_>, Fault> {
    let fields = toml::from_str(text).map_err(|error| {
        let message = text!("finding-subagent-toml-broken");
        let line = error.span().map(|it| line_at(text, it.start));
        Fault::new("toml_broken", message, fix_for_toml(text, line)).at(line)
    })?;
    Ok(Header { fields, body: "" })
}

/// How it can still change files, and the fix.
fn way_to_write(header: &Header, is_codex: bool) -> Option<(Text, Text)> {
    if is_codex {
        let is_held = header.text("sandbox_mode") == Some("read-only");
        return (!is_held).then(|| (text!("finding-reader-sandbox"), text!("fix-reader-sandbox")));
    }
    let (tools, barred) = (list(&header.fields["tools"]), list(&header.fields["disallowedTools"]));
    let inherits = header.fields["tools"].is_null() || tools == ["*"];
    let has = |tool: &str| {
        let is_given = inherits || tools.iter().any(|it| it.split('(').next() == Some(tool));
        is_given && !barred.iter().any(|it| it == tool)
    };
    let why = match (has("Bash") || has("PowerShell"), has("Write") || has("Edit")) {
        (false, false) => return None,
        _ if inherits => text!("finding-reader-inherits"),
        (true, _) => text!("finding-reader-has-shell"),
        _ => text!("finding-reader-has-writer"),
    };
    Some((why, text!("fix-reader-tools")))
}
