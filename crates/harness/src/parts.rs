//! The parts in a folder, as one agent looks for them: listing, adding and removing them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use reins_model::{Access, AgentKind, Part, RelativePath, Result, Scope, cannot};
use serde_json::{Value, json};

use crate::hook::Hook;
use crate::layout::{Layout, stated};
use crate::settings_file::{Table, edit, edit_list, items, read_settings, table};

pub struct Harness<'a> {
    pub(crate) agent: AgentKind,
    pub(crate) layout: &'static Layout,
    pub(crate) root: &'a Path,
}

impl<'a> Harness<'a> {
    /// Where in a folder either agent looks for its parts.
    pub const PLACES: [&'static str; 7] = [
        ".claude",
        ".codex",
        ".agents",
        ".mcp.json",
        "CLAUDE.md",
        "AGENTS.md",
        "AGENTS.override.md",
    ];

    pub fn of(agent: AgentKind, root: &'a Path) -> Self {
        Self { layout: Layout::of(agent), agent, root }
    }

    /// The rules file and the hooks have no names.
    pub fn parts(&self) -> Result<Vec<(Part, String)>> {
        let nameless =
            [(Part::Rules, self.rules_file().is_some()), (Part::Hook, !self.hooks()?.is_empty())];
        let nameless =
            nameless.into_iter().filter(|it| it.1).map(|(part, _)| (part, String::new()));
        let skills = self.files_of(Part::Skill).map(|(name, _)| (Part::Skill, name));
        let subagents = self.files_of(Part::Subagent).map(|(name, _)| (Part::Subagent, name));
        let servers = self.servers()?.into_iter().map(|(name, _)| (Part::Mcp, name));
        let mut parts: Vec<_> = nameless.chain(skills).chain(subagents).chain(servers).collect();
        parts.sort();
        Ok(parts)
    }

    /// The command of each hook and server.
    pub fn programs(&self) -> Result<Vec<(Part, String)>> {
        let line = |settings: &Value| {
            let words = [&settings["command"], &settings["url"]]
                .into_iter()
                .chain(items(&settings["args"]));
            words.filter_map(Value::as_str).collect::<Vec<_>>().join(" ")
        };
        let hooks = self.hooks()?.into_iter().map(|hook| (Part::Hook, line(&hook.handler)));
        Ok(hooks.chain(self.servers()?.values().map(|it| (Part::Mcp, line(it)))).collect())
    }

    /// Where a part's own files go: a folder for a skill, a hook or a server, and otherwise a file.
    pub fn place_of(&self, part: Part, name: &str) -> PathBuf {
        let Layout { rules, skills, subagents: (subagents, ending), hook_scripts, .. } =
            self.layout;
        match part {
            Part::Rules => self.rules_file().unwrap_or_else(|| self.root.join(rules[0])),
            Part::Skill => self.root.join(skills[0]).join(name),
            Part::Subagent => self.root.join(subagents).join(format!("{name}.{ending}")),
            Part::Hook => self.root.join(hook_scripts).join(name),
            Part::Mcp => self.root.join("servers").join(name),
            Part::Memory | Part::Input => self.root.join(name),
        }
    }

    /// Those that adding a part may change, whether or not they are there.
    pub fn shared_files(&self) -> Vec<PathBuf> {
        let names = self.layout.rules_files().chain([self.layout.permissions]);
        names.map(|it| self.root.join(it)).chain(self.files_of_guard()).collect()
    }

    pub fn skill_file(&self, name: &str) -> PathBuf {
        self.place_of(Part::Skill, name).join("SKILL.md")
    }

    pub fn subagent_file(&self, name: &str, markdown: &str) -> String {
        (self.layout.subagent_file)(name, markdown)
    }

    pub fn add_hook(&self, event: &str, matcher: Option<&str>, command: &[String]) -> Result<()> {
        let mut group = json!({ "hooks": [(self.layout.hook_handler)(command)] });
        matcher.inspect(|matcher| group["matcher"] = json!(matcher));
        edit(&self.root.join(self.layout.hook_settings[0]), "hooks", |events| {
            let groups = [items(events.get(event).unwrap_or(&Value::Null)), &[group]].concat();
            events.insert(event.to_owned(), groups.into());
        })
    }

    pub fn add_server(&self, name: &str, program: &str, arguments: &[String]) -> Result<()> {
        let (file, key) = self.layout.servers;
        let server = json!({ "command": program, "args": arguments });
        edit(&self.root.join(file), key, |servers| drop(servers.insert(name.to_owned(), server)))
    }

    /// Also takes back an earlier No.
    pub fn approve_server(&self, name: &str) -> Result<()> {
        let Some(file) = self.layout.server_answers.map(|it| self.root.join(it)) else {
            return Ok(());
        };
        edit_list(&file, "disabledMcpjsonServers", |names| names.retain(|it| it != name))?;
        edit_list(&file, "enabledMcpjsonServers", |names| {
            names.retain(|it| it != name);
            names.push(name.into());
        })
    }

    /// What “don't ask again” does for every tool of a server.
    pub fn allow_calls_to(&self, server: &str) -> Result<()> {
        let Some(file) = self.layout.server_answers.map(|it| self.root.join(it)) else {
            return Ok(());
        };
        edit(&file, "permissions", |permissions| {
            let allowed = permissions.entry("allow").or_insert(json!([]));
            allowed
                .as_array_mut()
                .into_iter()
                .for_each(|it| it.push(json!(format!("mcp__{server}"))));
        })
    }

    /// With no name, all parts of the kind. Returns whether there was any.
    pub fn remove(&self, part: Part, name: &str) -> Result<bool> {
        let is_meant = |other: &str| name.is_empty() || other == name;
        let mut was_listed = false;
        let files: Vec<_> = match part {
            // The other agent's file too: the model would come across it, and follow it.
            Part::Rules => {
                (AgentKind::ALL.iter().flat_map(|agent| Layout::of(*agent).rules_files()))
                    .chain([".claude/rules", "CLAUDE.local.md"])
                    .map(|file| self.root.join(file))
                    .collect()
            }
            Part::Skill | Part::Subagent => {
                self.files_of(part).filter(|it| is_meant(&it.0)).map(|it| it.1).collect()
            }
            Part::Hook => {
                was_listed = self.remove_hooks(name)?;
                vec![self.place_of(part, name)]
            }
            Part::Mcp => {
                let (file, key) = self.layout.servers;
                was_listed = self.servers()?.keys().any(|it| is_meant(it));
                edit(&self.root.join(file), key, |servers| servers.retain(|it, _| !is_meant(it)))?;
                Vec::from_iter((!name.is_empty()).then(|| self.place_of(part, name)))
            }
            Part::Memory | Part::Input => vec![self.place_of(part, name)],
        };
        let files: BTreeSet<_> = files.into_iter().filter(|file| file.exists()).collect();
        for file in &files {
            let removed =
                if file.is_dir() { fs::remove_dir_all(file) } else { fs::remove_file(file) };
            removed.map_err(cannot(Access::Remove, file))?;
            // An empty `.claude/skills` would be a hint that the other conditions do not get.
            let above =
                file.ancestors().skip(1).take_while(|it| part != Part::Input && *it != self.root);
            let _ = above.filter(|it| it.starts_with(self.root)).try_for_each(fs::remove_dir);
        }
        Ok(was_listed || !files.is_empty())
    }

    /// The events at which `script`, a file in this folder, is run.
    pub fn events_of(&self, script: &Path) -> Result<Vec<String>> {
        let hooks = self.hooks()?.into_iter().filter(|hook| self.runs(&hook.handler, script));
        Ok(hooks.map(|hook| hook.event).collect())
    }

    /// Takes back one `add_hook`, and leaves every other hook and every script as it is.
    pub fn unregister_hook(&self, event: &str, script: &Path) -> Result<()> {
        let mut is_done = false;
        self.retain_hooks(|at, handler| {
            at != event || !self.runs(handler, script) || std::mem::replace(&mut is_done, true)
        })
    }

    /// By the script's place in the folder, since the folder itself may have been moved or copied.
    fn runs(&self, handler: &Value, script: &Path) -> bool {
        RelativePath::between(self.root, script).is_some_and(|it| spelled(handler).contains(&*it))
    }

    /// For a trial's copy, where a hook goes by the name of its script, or of its folder among the hooks.
    fn remove_hooks(&self, name: &str) -> Result<bool> {
        let is_meant = |handler: &Value| {
            let (said, Layout { hook_scripts, .. }) = (spelled(handler), self.layout);
            // Whole paths have other folders in them, and each of our scripts is named `hook`.
            let is_script = name != "hook" && said.contains(&format!("/{name}."));
            name.is_empty() || is_script || said.contains(&format!("{hook_scripts}/{name}/"))
        };
        let was_listed = self.hooks()?.iter().any(|hook| is_meant(&hook.handler));
        self.retain_hooks(|_, handler| !is_meant(handler)).map(|()| was_listed)
    }

    /// `keeps` is given a hook's event and its handler.
    pub(crate) fn retain_hooks(&self, mut keeps: impl FnMut(&str, &Value) -> bool) -> Result<()> {
        self.layout.hook_settings.iter().try_for_each(|file| {
            edit(&self.root.join(file), "hooks", |events| {
                events.retain(|event, groups| {
                    retain_unless_emptied(groups, |group| {
                        let handlers = group.get_mut("hooks");
                        handlers.is_none_or(|all| retain_unless_emptied(all, |it| keeps(event, it)))
                    })
                });
            })
        })
    }

    pub fn rules_file(&self) -> Option<PathBuf> {
        let mut files = self.layout.rules_files().map(|file| self.root.join(file));
        files.find(|file| fs::read(file).is_ok_and(|bytes| !bytes.trim_ascii().is_empty()))
    }

    /// The skills' folders or the subagents' files, each with the name that it has on the disk.
    pub(crate) fn files_of(&self, part: Part) -> impl Iterator<Item = (String, PathBuf)> + use<> {
        let (subagents, ending) = self.layout.subagents;
        let places = if part == Part::Skill { self.layout.skills } else { &[subagents] };
        let found: Vec<_> =
            places.iter().flat_map(|place| entries(&self.root.join(place))).collect();
        found.into_iter().filter_map(move |path| {
            let name = match part {
                Part::Skill => path.file_name().filter(|_| path.join("SKILL.md").is_file()),
                _ => path.file_stem().filter(|_| path.extension().is_some_and(|it| it == ending)),
            };
            Some((name?.to_string_lossy().into_owned(), path))
        })
    }

    pub fn hooks(&self) -> Result<Vec<Hook>> {
        let mut hooks = Vec::new();
        for file in self.layout.hook_settings.iter().map(|file| self.root.join(file)) {
            hooks.extend(Hook::all_in(&read_settings(&file)?, self.agent, &file, Scope::Folder));
        }
        Ok(hooks)
    }

    pub fn servers_file(&self) -> PathBuf {
        self.root.join(self.layout.servers.0)
    }

    pub fn servers(&self) -> Result<Table> {
        let mut servers = table(&read_settings(&self.servers_file())?[self.layout.servers.1]);
        servers.retain(|_, server| server["enabled"] != false);
        Ok(servers)
    }
}

pub(crate) fn spelled(handler: &Value) -> String {
    handler.to_string().replace(r"\\", "/")
}

/// False if that took the list's last item away.
fn retain_unless_emptied(list: &mut Value, keeps: impl FnMut(&mut Value) -> bool) -> bool {
    list.as_array_mut().filter(|items| !items.is_empty()).is_none_or(|items| {
        items.retain_mut(keeps);
        !items.is_empty()
    })
}

/// A skill or a subagent, which goes by the name of its file or by the one that it states.
#[derive(Clone)]
pub struct Named {
    pub part: Part,
    pub names: Vec<String>,
    pub file: PathBuf,
}

impl Named {
    pub fn at(part: Part, file: PathBuf) -> Self {
        let is_skill_file = file.ends_with("SKILL.md");
        let on_disk =
            if is_skill_file { file.parent().and_then(Path::file_name) } else { file.file_stem() };
        let on_disk = on_disk.map(|name| name.to_string_lossy().into_owned());
        let stated =
            fs::read(&file).ok().and_then(|it| stated(&String::from_utf8_lossy(&it), "name"));
        let mut names: Vec<_> = on_disk.into_iter().chain(stated).collect();
        names.dedup();
        Self { part, names, file }
    }

    pub fn all_in(harness: &Harness) -> Vec<Self> {
        let skills =
            harness.files_of(Part::Skill).map(|(_, it)| Self::at(Part::Skill, it.join("SKILL.md")));
        skills
            .chain(harness.files_of(Part::Subagent).map(|(_, it)| Self::at(Part::Subagent, it)))
            .collect()
    }
}

/// Nothing, if it cannot be read.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_subagents_description_may_be_folded_over_several_lines() {
        let markdown = "---\ndescription: >\n  Checks\n  figures.\n---\nBe strict.";
        let file = Harness::of(AgentKind::Codex, Path::new("")).subagent_file("a", markdown);
        assert!(file.contains("description = \"Checks figures.\""), "{file}");
    }

    #[test]
    fn each_part_can_be_added_and_removed_without_a_trace() {
        for agent in AgentKind::ALL {
            let root = tempfile::tempdir().unwrap();
            let harness = Harness::of(agent, root.path());
            let write = |file: PathBuf| {
                fs::create_dir_all(file.parent().unwrap()).unwrap();
                fs::write(&file, "x").map(|()| file.display().to_string()).unwrap()
            };
            write(harness.place_of(Part::Rules, ""));
            write(harness.skill_file("v1.2"));
            write(harness.place_of(Part::Subagent, "reviewer"));
            harness.add_server("stats", "python", &["s.py".into()]).unwrap();
            for name in ["guard", "guard-2"] {
                let script = write(harness.place_of(Part::Hook, name).join("hook.sh"));
                harness.add_hook("PreToolUse", Some("Bash"), &["bash".into(), script]).unwrap();
            }
            assert!(harness.remove(Part::Hook, "guard").unwrap());
            assert!(!harness.remove(Part::Skill, "other").unwrap());
            assert!(["hook", "hooks"].iter().all(|it| !harness.remove(Part::Hook, it).unwrap()));
            let programs = harness.programs().unwrap();
            assert!(programs[0].1.contains("guard-2") && programs[1].1 == "python s.py");

            let parts = harness.parts().unwrap();
            let names: Vec<_> = parts.iter().map(|(_, name)| name).collect();
            assert_eq!(names, ["", "v1.2", "", "reviewer", "stats"]);
            assert!(parts.iter().rev().all(|(part, name)| harness.remove(*part, name).unwrap()));
            assert_eq!(entries(root.path()).collect::<Vec<_>>(), [""; 0].map(PathBuf::from));
        }
    }
}
