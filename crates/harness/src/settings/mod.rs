//! An agent's settings files, as far as the agent itself would heed them.

mod heeded;
mod hook_shape;
mod key_names;
mod rule_shape;
mod servers;
mod shape;
mod syntax;

use std::path::{Path, PathBuf};

use reins_model::{AgentKind, Scope};
use serde_json::Value;

use crate::fault::Fault;
use crate::{Hook, Scene};

pub(crate) struct SettingsFile {
    pub file: PathBuf,
    pub scope: Scope,
    /// Null if the agent would pass over the whole file. An entry that it would skip is left out.
    pub value: Value,
    pub faults: Vec<Fault>,
}

/// An MCP server.
pub(crate) struct Server {
    pub name: String,
    pub definition: Value,
    pub file: PathBuf,
    pub scope: Scope,
}

/// Of a server's address. A key could be anywhere else in it, and an `@` in its path or its query.
pub(crate) fn host_of(url: &str) -> &str {
    let rest = url.split_once("://").map_or(url, |it| it.1);
    let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
    authority.rsplit('@').next().unwrap_or_default()
}

impl Scene {
    /// Those that exist. A later one overrides an earlier one.
    pub(crate) fn settings(&self) -> Vec<SettingsFile> {
        let mut files = Vec::new();
        match self.agent {
            AgentKind::Claude => {
                files.push((self.config.join("settings.json"), Scope::User));
                let local = ".claude/settings.local.json";
                files.push((self.folder.join(".claude/settings.json"), Scope::Folder));
                if self.project_root() != self.folder {
                    files.push((self.project_root().join(local), Scope::Above));
                }
                files.push((self.folder.join(local), Scope::Folder));
            }
            AgentKind::Codex => {
                let folders = self.down_from(self.project_root()).into_iter();
                let folders = folders.map(|(folder, scope)| (folder.join(".codex"), scope));
                for (folder, scope) in
                    [(self.config.clone(), Scope::User)].into_iter().chain(folders)
                {
                    files.extend(["config.toml", "hooks.json"].map(|it| (folder.join(it), scope)));
                }
            }
        }
        // In the home folder, the user's files are also the folder's.
        let mut seen = std::collections::HashSet::new();
        files.retain(|(file, _)| seen.insert(file.clone()));
        files.into_iter().filter_map(|(file, scope)| self.read_settings(file, scope)).collect()
    }

    /// Those that the agent would load.
    pub fn hooks(&self) -> Vec<Hook> {
        let settings = self.settings();
        if self.hooks_switched_off_by(&settings).is_some() {
            return Vec::new();
        }
        settings
            .iter()
            .flat_map(|it| Hook::all_in(&it.value, self.agent, &it.file, it.scope))
            .collect()
    }

    pub(crate) fn hooks_switched_off_by<'a>(
        &self,
        settings: &'a [SettingsFile],
    ) -> Option<&'a Path> {
        let last = settings.iter().rfind(|it| it.value["disableAllHooks"].is_boolean())?;
        (self.agent == AgentKind::Claude && last.value["disableAllHooks"] == true)
            .then_some(&last.file)
    }

    /// The nearest folder with a `.git`, or else the folder itself.
    pub(crate) fn project_root(&self) -> &Path {
        self.folder.ancestors().find(|it| it.join(".git").exists()).unwrap_or(&self.folder)
    }

    /// Each folder from `top` down to this one.
    pub(crate) fn down_from(&self, top: &Path) -> Vec<(&Path, Scope)> {
        let scope = |it| if it == self.folder { Scope::Folder } else { Scope::Above };
        let folders = self.folder.ancestors().take_while(|it| it.starts_with(top));
        let mut folders: Vec<_> = folders.map(|it| (it, scope(it))).collect();
        folders.reverse();
        folders
    }

    /// Each folder from the top of the disk down to this one.
    pub(crate) fn all_the_way_down(&self) -> Vec<(&Path, Scope)> {
        self.down_from(Path::new(""))
    }

    fn read_settings(&self, file: PathBuf, scope: Scope) -> Option<SettingsFile> {
        let bytes = read_file(&file)?;
        let (value, faults) = match syntax::parse(&bytes, &file, self.agent) {
            Ok((value, text)) => {
                let (value, faults) = heeded::heeded(value, &text, &file, self.agent);
                (value, syntax::garbled(&bytes).into_iter().chain(faults).collect())
            }
            Err(fault) => (Value::Null, vec![fault]),
        };
        Some(SettingsFile { file, scope, value, faults })
    }
}

/// The tool of a permission rule, and what stands in its brackets. `*` stands for anything.
pub(crate) fn rule_parts(rule: &str) -> (&str, String) {
    let (tool, pattern) =
        rule.strip_suffix(')').and_then(|it| it.split_once('(')).unwrap_or((rule, "*"));
    (tool, pattern.strip_suffix(":*").map_or(pattern.to_owned(), |start| format!("{start} *")))
}

/// None for a pipe or a device, whose reading may never end, and for a huge file.
pub(crate) fn read_file(file: &Path) -> Option<Vec<u8>> {
    file.metadata().ok().filter(|it| it.is_file() && it.len() < 50_000_000)?;
    std::fs::read(file).ok()
}

/// In whichever encoding it was saved.
pub(crate) fn read_text(file: &Path) -> Option<String> {
    reins_documents::text::decode(&read_file(file)?).map(|it| it.content)
}
