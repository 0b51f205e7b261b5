//! Putting a change into a folder's harness, and taking it out again.

use std::fs;
use std::path::{Path, PathBuf};

use reins_agent::Environment;
use reins_course::OWN_SCRIPT;
use reins_documents::text;
use reins_documents::text::read_text;
use reins_harness::Harness;
use reins_model::ledger::{HarnessChange, LedgerEntry};
use reins_model::{Access, AgentKind, Part, Result, cannot, text};
use unicode_normalization::UnicodeNormalization;

use super::refuse;
use crate::disk::{self, write_whole};
use crate::instruments::resaved;
use crate::scripts::install_script;

pub(super) struct Change<'a> {
    pub what: &'a HarnessChange,
    pub agent: AgentKind,
    pub folder: &'a Path,
}

/// A rule is the same with or without its dash.
fn is_rule(line: &str, rule: &str) -> bool {
    let [line, rule] = [line, rule].map(|it| it.trim().trim_start_matches("- ").nfc());
    line.eq(rule)
}

pub(super) fn as_line(rule: &str) -> String {
    format!("- {}\n", rule.trim().trim_start_matches("- "))
}

impl<'a> Change<'a> {
    pub fn of(entry: &'a LedgerEntry) -> Option<Self> {
        let (locked, folder) = entry.locked.as_ref().zip(entry.folder.as_ref())?;
        Some(Self { what: &locked.proposal.change, agent: locked.agent, folder: folder.as_ref() })
    }

    fn harness(&self) -> Harness<'_> {
        Harness::of(self.agent, self.folder)
    }

    fn rules_file(&self) -> PathBuf {
        self.harness().place_of(Part::Rules, "")
    }

    fn write_rules(&self, bytes: impl AsRef<[u8]>) -> Result<()> {
        disk::write_through_link(self.folder, &self.rules_file(), bytes)
    }

    /// The one file that a skill or a hook brings.
    fn own_file(&self) -> Option<PathBuf> {
        match self.what {
            HarnessChange::Skill { name, .. } => Some(self.harness().skill_file(name)),
            HarnessChange::Hook { name, .. } => {
                Some(self.harness().place_of(Part::Hook, name).join(OWN_SCRIPT))
            }
            HarnessChange::Rule(_) | HarnessChange::Permission { .. } => None,
        }
    }

    fn is_as_written(&self, file: &Path) -> bool {
        read_text(file).is_ok_and(|there| there.lines().eq(self.what.text().lines()))
    }

    /// Whether the two come to the very same thing in the folder.
    pub fn is_same_as(&self, other: &Change) -> bool {
        match (self.what, other.what) {
            (HarnessChange::Rule(one), HarnessChange::Rule(its)) => {
                is_rule(one, its) && self.rules_file() == other.rules_file()
            }
            (one, its) => one == its && (self.agent, self.folder) == (other.agent, other.folder),
        }
    }

    /// Whether it, or something else under its name, is there.
    pub fn is_taken(&self) -> Result<bool> {
        Ok(self.own_file().is_some_and(|it| it.exists()) || self.is_there()?)
    }

    fn rules(&self) -> Result<Option<text::Decoded>> {
        let file = self.rules_file();
        if !file.exists() {
            return Ok(None);
        }
        let bytes = fs::read(&file).map_err(cannot(Access::Read, &file))?;
        text::decode(&bytes).map_or_else(
            || refuse(text!("ledger-rules-not-text", file), text!("ledger-rules-not-text-way-out")),
            |it| Ok(Some(it)),
        )
    }

    pub fn is_there(&self) -> Result<bool> {
        Ok(match self.what {
            HarnessChange::Rule(rule) => self.rules()?.is_some_and(|it| {
                it.with_plain_line_ends().lines().any(|line| is_rule(line, rule))
            }),
            HarnessChange::Skill { .. } => self.own_file().is_some_and(|it| it.exists()),
            HarnessChange::Hook { event, .. } => match self.own_file().filter(|it| it.exists()) {
                Some(script) => self.harness().events_of(&script)?.contains(event),
                None => false,
            },
            HarnessChange::Permission { command, ask } => {
                self.harness().has_permission(command, *ask)?
            }
        })
    }

    /// The rules file keeps its encoding and its line endings.
    pub fn apply(&self, environment: &Environment) -> Result<()> {
        let harness = self.harness();
        if let Some(file) = self.own_file().filter(|it| it.exists() && !self.is_as_written(it)) {
            return refuse(text!("ledger-place-taken", file), text!("ledger-place-taken-way-out"));
        }
        match self.what {
            _ if self.is_there()? => Ok(()),
            HarnessChange::Rule(rule) => match self.rules()? {
                None => self.write_rules(as_line(rule)),
                Some(old) => {
                    let text = old.with_plain_line_ends();
                    let gap = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
                    self.write_rules(resaved(&old, &format!("{text}{gap}{}", as_line(rule)))?)
                }
            },
            HarnessChange::Skill { name, text } => write_whole(&harness.skill_file(name), text),
            HarnessChange::Hook { name, event, matcher, script } => {
                let file = harness.place_of(Part::Hook, name).join(OWN_SCRIPT);
                write_whole(&file, script)?;
                let command = install_script(&file, script, environment)?;
                harness.unregister_hook(event, &file)?;
                harness.add_hook(
                    event,
                    Some(matcher.as_str()).filter(|it| !it.is_empty()),
                    &command,
                )
            }
            HarnessChange::Permission { command, ask } => {
                harness.set_permission(command, *ask, true)
            }
        }
    }

    /// Takes back what `apply` did. What the learner has added or edited since stays.
    pub fn remove(&self) -> Result<()> {
        let harness = self.harness();
        match (self.what, self.own_file()) {
            (HarnessChange::Rule(rule), _) => self.remove_line(rule),
            (HarnessChange::Permission { command, ask }, _) if self.is_there()? => {
                harness.set_permission(command, *ask, false)?;
                self.remove_empty_folders_above(&self.folder.join(harness.permissions_file()));
                Ok(())
            }
            (what, Some(file)) => {
                let mut is_in_use = false;
                if let HarnessChange::Hook { event, .. } = what {
                    harness.unregister_hook(event, &file)?;
                    is_in_use = !harness.events_of(&file)?.is_empty();
                }
                if self.is_as_written(&file) && !is_in_use {
                    disk::remove(&file)?;
                    self.remove_empty_folders_above(&file);
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// For a trial's copy of the folder, which must be without the change whoever put it there.
    pub fn remove_every_trace(&self) -> Result<()> {
        self.remove()?;
        if let Some(file) = self.own_file().filter(|it| it.exists()) {
            disk::remove(&file)?;
            self.remove_empty_folders_above(&file);
        }
        // A line may stand there several times.
        if self.is_there()? { self.remove_every_trace() } else { Ok(()) }
    }

    fn remove_line(&self, rule: &str) -> Result<()> {
        let Some(old) = self.rules()? else { return Ok(()) };
        let (file, text) = (self.rules_file(), old.with_plain_line_ends());
        let mut lines: Vec<_> = text.split_inclusive('\n').collect();
        let Some(own) = lines.iter().rposition(|line| is_rule(line, rule)) else { return Ok(()) };
        lines.remove(own);
        match lines.is_empty() && !file.is_symlink() {
            true => disk::remove(&file),
            false => self.write_rules(resaved(&old, &lines.concat())?),
        }
    }

    fn remove_empty_folders_above(&self, file: &Path) {
        let mut above = file.ancestors().skip(1).take_while(|it| *it != self.folder);
        let _ = above.try_for_each(fs::remove_dir);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
        let all = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
        all.filter_map(|it| Some((it.path().to_owned(), fs::read(it.path()).ok()?))).collect()
    }

    #[cfg(unix)]
    #[test]
    fn a_rules_file_that_is_a_link_stays_one_and_is_not_followed_out_of_the_folder() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let [folder, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let what = HarnessChange::Rule("Be brief.".into());
        let change = Change { what: &what, agent: AgentKind::Claude, folder: folder.path() };
        let link = change.rules_file();
        for (place, expected) in [(&folder, "- Old.\n- Be brief.\n"), (&elsewhere, "- Old.\n")] {
            let behind = place.path().join("shared.md");
            fs::write(&behind, "- Old.\n").unwrap();
            fs::set_permissions(&behind, PermissionsExt::from_mode(0o640)).unwrap();
            symlink(&behind, &link).unwrap();
            let applied = change.apply(&Environment::default());
            assert_eq!(applied.is_ok(), expected.contains("brief"), "{applied:?}");
            assert_eq!(fs::read_to_string(&behind).unwrap(), expected);
            assert_eq!(behind.metadata().unwrap().permissions().mode() & 0o777, 0o640);
            assert!(link.is_symlink());
            fs::remove_file(&link).unwrap();
        }
    }

    #[test]
    fn a_skill_that_the_learner_made_under_the_same_name_is_not_taken_for_the_change() {
        let folder = tempfile::tempdir().unwrap();
        let what = HarnessChange::Skill { name: "notes".into(), text: "Ours.".into() };
        let change = Change { what: &what, agent: AgentKind::Claude, folder: folder.path() };
        for (text, is_held) in [("Theirs.", false), ("Ours.", true)] {
            write_whole(&change.harness().skill_file("notes"), text).unwrap();
            assert_eq!(change.apply(&Environment::default()).is_ok(), is_held);
        }
    }

    #[test]
    fn what_the_learner_has_under_the_same_name_or_has_added_outlasts_a_retirement() {
        let environment = Environment::default().with("PATH", std::env::var_os("PATH").unwrap());
        let (name, text) = ("guard".to_owned(), "exit 0".to_owned());
        let (event, matcher) = ("PreToolUse".to_owned(), String::new());
        for agent in AgentKind::ALL {
            let folder = tempfile::tempdir().unwrap();
            let (folder, harness) = (folder.path(), Harness::of(agent, folder.path()));
            let skill = HarnessChange::Skill { name: name.clone(), text: text.clone() };
            let hook = HarnessChange::Hook {
                name: name.clone(),
                event: event.clone(),
                matcher: matcher.clone(),
                script: text.clone(),
            };
            let rule = HarnessChange::Rule("Be brief.".into());
            let changes = [&skill, &hook, &rule].map(|what| Change { what, agent, folder });
            let add_the_learners = || {
                write_whole(&folder.join("scripts/guard.sh"), "exit 2").unwrap();
                write_whole(&harness.place_of(Part::Skill, "guard").join("notes.md"), "Mine.")
                    .unwrap();
                write_whole(&harness.place_of(Part::Hook, "guard").join("hook.py"), "# Mine.")
                    .unwrap();
                harness
                    .add_hook(&event, None, &["bash".into(), "./scripts/guard.sh".into()])
                    .unwrap();
            };
            add_the_learners();
            let before = files(folder);
            changes.iter().for_each(|it| it.apply(&environment).unwrap());
            changes.iter().for_each(|it| it.remove().unwrap());
            assert_eq!(files(folder), before);

            changes.iter().for_each(|it| it.apply(&environment).unwrap());
            let edited = changes.each_ref().map(|it| it.own_file().unwrap_or(it.rules_file()));
            for file in &edited {
                fs::write(file, read_text(file).unwrap().trim().to_owned() + "\nBe brief.\n")
                    .unwrap();
            }
            changes.iter().for_each(|it| it.remove().unwrap());
            assert!(edited.iter().all(|file| read_text(file).unwrap().ends_with("Be brief.\n")));
            assert_eq!(harness.programs().unwrap().len(), 1, "the hook is off all the same");
        }
    }

    #[test]
    fn each_kind_of_change_leaves_every_byte_as_it_was_when_it_is_retired() {
        let environment = Environment::default().with("PATH", std::env::var_os("PATH").unwrap());
        let cp949 = encoding_rs::EUC_KR
            .encode("# 규칙\r\n\r\n- 원본 파일은 절대로 고치지 않습니다.\r\n")
            .0
            .into_owned();
        let (name, text) = ("new".to_owned(), "exit 0".to_owned());
        for what in [
            HarnessChange::Rule("단위를 적습니다.".into()),
            HarnessChange::Skill { name: name.clone(), text: text.clone() },
            HarnessChange::Hook {
                name,
                event: "Stop".into(),
                matcher: String::new(),
                script: text,
            },
            HarnessChange::Permission { command: "git push".into(), ask: false },
        ] {
            for (agent, rules) in
                AgentKind::ALL.into_iter().flat_map(|it| [(it, None), (it, Some(&cp949))])
            {
                let folder = tempfile::tempdir().unwrap();
                let change = Change { what: &what, agent, folder: folder.path() };
                rules.inspect(|bytes| fs::write(change.rules_file(), bytes).unwrap());
                let before = files(folder.path());
                change.apply(&environment).unwrap();
                assert!(change.is_there().unwrap(), "{what:?}");
                change.remove().unwrap();
                assert_eq!(files(folder.path()), before, "{what:?}");
            }
        }
    }
}
