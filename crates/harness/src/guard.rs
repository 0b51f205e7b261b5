//! Reins's own guard in a folder: a hook that runs `reins guard`, and the file that says what it refuses.

use std::fs;
use std::path::{Path, PathBuf};

use reins_model::{Access, Problem, RelativePath, Result, cannot};
use serde::{Deserialize, Serialize};

use crate::hook::Hook;
use crate::parts::{Harness, spelled};
use crate::settings_file::read_settings;

const EVENT: &str = "PreToolUse";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Guard {
    pub no_deleting: bool,
    pub keep_out: Vec<RelativePath>,
}

impl Harness<'_> {
    pub fn guard_file(&self) -> PathBuf {
        self.root.join(self.layout.hook_scripts).join("reins-guard").join("guard.toml")
    }

    /// What would switch the guard off if the agent changed it.
    pub fn files_of_guard(&self) -> Vec<PathBuf> {
        let settings = self.layout.hook_settings.iter().chain(&self.layout.server_answers);
        settings.map(|it| self.root.join(it)).chain([self.guard_file()]).collect()
    }

    /// As its file has it, whether or not the hook is there.
    pub fn guard(&self) -> Result<Guard> {
        let file = self.guard_file();
        serde_json::from_value(read_settings(&file)?)
            .map_err(|error| crate::settings_file::unreadable(&file, error))
    }

    /// None, too, if it names a `reins` that is no longer at `program`.
    pub fn guard_hook(&self, program: &Path) -> Option<Hook> {
        let handler = (self.layout.hook_handler)(&self.guard_command(program));
        let is_guard =
            |it: &Hook| it.event == EVENT && it.matcher.is_none() && it.handler == handler;
        self.hooks().ok()?.into_iter().find(is_guard)
    }

    /// One that refuses nothing is taken away.
    pub fn set_guard(&self, program: &Path, guard: &Guard) -> Result<()> {
        let (file, is_wanted) = (self.guard_file(), *guard != Guard::default());
        if self.guard_hook(program).is_none() || !is_wanted {
            let arguments = self.guard_command(program).split_off(1);
            let forms = [arguments.join(" "), arguments.join("\",\"")];
            self.retain_hooks(|_, handler| !forms.iter().any(|it| spelled(handler).contains(it)))?;
            if is_wanted {
                self.add_hook(EVENT, None, &self.guard_command(program))?;
            }
        }
        let folder = file.with_file_name("");
        let written = match is_wanted {
            true => {
                let text = toml::to_string_pretty(guard).map_err(Problem::unexpected)?;
                fs::create_dir_all(folder).and_then(|()| fs::write(&file, text))
            }
            false if file.exists() => fs::remove_file(&file).map(|()| drop(fs::remove_dir(folder))),
            false => Ok(()),
        };
        written.map_err(cannot(Access::Write, &file))
    }

    fn guard_command(&self, program: &Path) -> Vec<String> {
        [&program.to_string_lossy(), "guard", "--agent", self.agent.name()]
            .map(str::to_owned)
            .into()
    }
}
