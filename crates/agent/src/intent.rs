//! What a call sets out to do, whichever agent makes it.

use std::path::PathBuf;

use reins_model::{AgentKind, Shell};
use serde_json::Value;

use crate::json::{all_text, items, text};

/// A call that has not been carried out.
#[derive(Clone, Debug, PartialEq)]
pub struct Intended {
    pub summary: String,
    /// Where its relative paths start from, if that is known.
    pub folder: Option<PathBuf>,
    pub intent: Intent,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Command(String, Shell),
    /// Each with the path of its file.
    Revise(Vec<(String, Revision)>),
    /// A file, or all the files in a folder.
    Read(String),
    List(String),
    /// An address, or words to search the web for.
    Fetch(String),
    /// Another tool, by its name.
    Other(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Revision {
    Whole(String),
    /// Each is a text, and what takes its place.
    Replace {
        pairs: Vec<(String, String)>,
        everywhere: bool,
    },
    MoveTo(String),
    Delete,
}

impl Intended {
    /// From what an agent gives a hook before a call.
    pub fn announced(agent: AgentKind, payload: &Value) -> Self {
        let tool = all_text(&payload["tool_name"]);
        let intent = Intent::of(agent, &tool, &payload["tool_input"]);
        Self { summary: tool, folder: text(&payload["cwd"]).map(PathBuf::from), intent }
    }
}

impl Intent {
    pub(crate) fn of(agent: AgentKind, tool: &str, input: &Value) -> Self {
        let field = |name: &str| all_text(&input[name]);
        let place = || text(&input["path"]).unwrap_or(".".into());
        let revise = |revision| Self::Revise(vec![(field("file_path"), revision)]);
        let pair = |edit: &Value| (all_text(&edit["old_string"]), all_text(&edit["new_string"]));
        let replace =
            |pairs| revise(Revision::Replace { pairs, everywhere: input["replace_all"] == true });
        match tool {
            // Codex gives that name to whichever shell the system has.
            "Bash" if agent == AgentKind::Codex => {
                Self::Command(field("command"), Shell::OF_THIS_SYSTEM)
            }
            "Bash" => Self::Command(field("command"), Shell::Bash),
            "PowerShell" => Self::Command(field("command"), Shell::PowerShell),
            "apply_patch" if input["command"].is_string() => {
                Self::Revise(patched(&field("command")))
            }
            "Write" => revise(Revision::Whole(field("content"))),
            "Edit" => replace(vec![pair(input)]),
            "MultiEdit" => replace(items(&input["edits"]).iter().map(pair).collect()),
            "Read" => Self::Read(field("file_path")),
            "Grep" | "view_image" => Self::Read(place()),
            "Glob" => Self::List(place()),
            "WebFetch" => Self::Fetch(field("url")),
            "WebSearch" => Self::Fetch(field("query")),
            _ => Self::Other(tool.to_owned()),
        }
    }
}

/// Of a patch in Codex's own format.
fn patched(patch: &str) -> Vec<(String, Revision)> {
    let (mut revisions, mut moves) = (Vec::<(String, Revision)>::new(), Vec::new());
    for line in patch.lines() {
        let heading = line.trim().strip_prefix("*** ").and_then(|it| it.split_once(": "));
        match (heading, revisions.last_mut()) {
            (Some(("Add File", path)), _) => {
                revisions.push((path.into(), Revision::Whole(String::new())))
            }
            (Some(("Delete File", path)), _) => revisions.push((path.into(), Revision::Delete)),
            (Some(("Update File", path)), _) => {
                let pairs = vec![Default::default()];
                revisions.push((path.into(), Revision::Replace { pairs, everywhere: false }));
            }
            (Some(("Move to", to)), Some((path, _))) => {
                moves.push((path.clone(), Revision::MoveTo(to.into())))
            }
            (None, Some((_, Revision::Whole(text)))) => {
                text.extend(line.strip_prefix('+').map(|it| format!("{it}\n")))
            }
            (None, Some((_, Revision::Replace { pairs, .. }))) => {
                pairs.extend(line.starts_with("@@").then(Default::default));
                let (sign, rest) = line.split_at_checked(1).unwrap_or((" ", ""));
                if let Some((old, new)) = pairs.last_mut() {
                    old.extend(matches!(sign, " " | "-").then(|| format!("{rest}\n")));
                    new.extend(matches!(sign, " " | "+").then(|| format!("{rest}\n")));
                }
            }
            _ => {}
        }
    }
    revisions.into_iter().chain(moves).collect()
}

#[test]
fn a_patch_is_read_file_by_file() {
    let patch = "*** Begin Patch\n*** Update File: a\n*** Move to: b\n@@\n 앞\n-하나\n+둘\n\
        *** Add File: c\n+셋\n*** Delete File: d\n*** End Patch";
    let pairs = vec![Default::default(), ("앞\n하나\n".into(), "앞\n둘\n".into())];
    let expected = [
        ("a".into(), Revision::Replace { pairs, everywhere: false }),
        ("c".into(), Revision::Whole("셋\n".into())),
        ("d".into(), Revision::Delete),
        ("a".into(), Revision::MoveTo("b".into())),
    ];
    assert_eq!(patched(patch), expected);
}
