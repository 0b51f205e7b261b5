//! A folder's permissions for commands: in Claude Code's settings, or in a rules file for Codex.

use std::fs;

use reins_model::{Access, RelativePath, Result, cannot};
use serde_json::{Value, json};

use crate::parts::Harness;
use crate::settings_file::{edit, items, read_settings};

fn list_for(ask: bool) -> &'static str {
    if ask { "ask" } else { "deny" }
}

impl Harness<'_> {
    /// Below the folder.
    pub fn permissions_file(&self) -> &'static str {
        self.layout.permissions
    }

    fn has_json_permissions(&self) -> bool {
        self.permissions_file().ends_with(".json")
    }

    fn permissions(&self, ask: bool) -> Result<Vec<String>> {
        let file = self.root.join(self.permissions_file());
        if self.has_json_permissions() {
            let settings = read_settings(&file)?;
            return Ok(items(&settings["permissions"][list_for(ask)])
                .iter()
                .filter_map(Value::as_str)
                .map(str::to_owned)
                .collect());
        }
        let text = if file.exists() { fs::read_to_string(&file) } else { Ok(String::new()) };
        Ok(text.map_err(cannot(Access::Read, &file))?.lines().map(str::to_owned).collect())
    }

    /// `command` is its first words. It is asked about, or else forbidden.
    pub fn has_permission(&self, command: &str, ask: bool) -> Result<bool> {
        let present = self.permissions(ask)?;
        Ok((self.layout.permission)(command.trim(), ask).iter().any(|it| present.contains(it)))
    }

    pub fn set_permission(&self, command: &str, ask: bool, is_wanted: bool) -> Result<()> {
        self.set_entries((self.layout.permission)(command.trim(), ask), ask, is_wanted)
    }

    /// All of them, or none. They are taken away only as a whole, so that one of the learner's own stays.
    pub fn forbid_commands(&self, commands: &[&str], is_wanted: bool) -> Result<()> {
        let meant: Vec<_> =
            commands.iter().flat_map(|it| (self.layout.permission)(it, false)).collect();
        let mut all = self.permissions(false)?;
        match (all.windows(meant.len()).rposition(|it| it == meant), is_wanted) {
            (None, true) => all.extend(meant),
            (Some(at), false) => drop(all.drain(at..at + meant.len())),
            _ => return Ok(()),
        }
        self.write_permissions(all, false)
    }

    /// Only Claude Code has a rule for that. For before the guard is told.
    pub fn forbid_reading(&self, file: &RelativePath, is_wanted: bool) -> Result<()> {
        // `?` stands for any letter, and so for those that would mean something else in a rule.
        let rule =
            format!("Read(/{})", file.replace(['[', ']', '{', '}', '(', ')', '*', '\\'], "?"));
        if !self.has_json_permissions() {
            Ok(())
        } else if is_wanted && !self.guard()?.keep_out.contains(file) {
            // Even beside an equal rule of the learner's, so that hers stays when this one goes.
            self.write_permissions([self.permissions(false)?, vec![rule]].concat(), false)
        } else {
            self.set_entries(vec![rule], false, is_wanted)
        }
    }

    fn set_entries(&self, meant: Vec<String>, ask: bool, is_wanted: bool) -> Result<()> {
        let mut all = self.permissions(ask)?;
        for entry in meant {
            match (all.iter().rposition(|it| *it == entry), is_wanted) {
                (None, true) => all.push(entry),
                // Only one, since another like it is the learner's.
                (Some(at), false) => drop(all.remove(at)),
                _ => {}
            }
        }
        self.write_permissions(all, ask)
    }

    fn write_permissions(&self, all: Vec<String>, ask: bool) -> Result<()> {
        let file = self.root.join(self.permissions_file());
        if self.has_json_permissions() {
            return edit(&file, "permissions", |lists| {
                lists.insert(list_for(ask).to_owned(), json!(all));
                lists.retain(|name, list| name != list_for(ask) || *list != json!([]));
            });
        }
        let written = match all.is_empty() {
            true => fs::remove_file(&file),
            false => fs::create_dir_all(file.with_file_name(""))
                .and_then(|()| fs::write(&file, all.join("\n") + "\n")),
        };
        written.map_err(cannot(Access::Write, &file))
    }
}
