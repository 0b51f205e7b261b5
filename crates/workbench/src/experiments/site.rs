//! Where one trial takes place: its fresh folder, and what is kept beside it and out of its sight.

use std::fs;
use std::path::{Path, PathBuf};

use reins_agent::Isolation;
use reins_documents::text::read_text;
use reins_harness::{Guard, Harness};
use reins_model::lab::{Overlay, Place};
use reins_model::{Access, Part, Problem, Result, cannot, text};
use reins_records::Locked;

use super::kit::Kit;
use super::{Lab, bad_input};
use crate::disk;

/// Its folders are removed when it is dropped.
pub(super) struct Site {
    pub folder: PathBuf,
    /// Holds the folder, and the added one.
    seen: PathBuf,
    /// Elsewhere, so that looking one folder up does not find it.
    aside: PathBuf,
}

impl Site {
    /// `key` is random, so the names say nothing of the condition or of an experiment.
    pub fn at(place: &Path, key: &str, locked: &Locked) -> Self {
        let start = locked.design.template.as_ref().or(locked.design.folder.as_ref());
        let name = start.and_then(|path| path.rsplit(['/', '\\']).next());
        let name = name.filter(|it| !it.is_empty() && !it.starts_with('.') && *it != "shared");
        let (seen, aside) = (place.join(&key[..12]), place.join(&key[key.len() - 12..]));
        Self { folder: seen.join(name.unwrap_or("work")), seen, aside }
    }

    pub fn isolation(&self) -> Isolation {
        Isolation {
            added: self.root(Place::Added),
            hidden: self.root(Place::Hidden),
            memory: self.memory(),
            scratch: self.aside.join("tmp"),
            ..Isolation::default()
        }
    }

    pub fn own_folders(&self) -> [PathBuf; 2] {
        [self.seen.clone(), self.aside.clone()]
    }

    pub fn memory(&self) -> PathBuf {
        self.aside.join("memory")
    }

    pub fn rehearsal_home(&self) -> PathBuf {
        self.aside.join("home")
    }

    fn root(&self, place: Place) -> PathBuf {
        match place {
            Place::Folder => self.folder.clone(),
            Place::Added => self.seen.join("shared"),
            Place::Plugin | Place::Hidden => self.aside.join("kit"),
        }
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        for problem in [&self.seen, &self.aside].into_iter().filter_map(|it| disk::remove(it).err())
        {
            tracing::warn!("{problem:?}");
        }
    }
}

/// Builds a site, and changes it between runs.
pub(super) struct SiteBuilder<'a> {
    pub lab: &'a Lab<'a>,
    pub locked: &'a Locked,
    pub site: &'a Site,
}

impl Lab<'_> {
    /// The system's temporary folder, by the path that an agent will report.
    pub(super) fn temporary_folder(&self) -> Result<PathBuf> {
        let names = if cfg!(windows) { &["TMP", "TEMP"][..] } else { &["TMPDIR"] };
        let named = names.iter().find_map(|name| self.environment.get(name));
        let folder = named.map_or(Path::new("/tmp"), Path::new);
        dunce::canonicalize(folder)
            .map_err(|error| Problem::io(text!("trial-no-temporary-folder", folder), &error))
    }
}

impl SiteBuilder<'_> {
    fn kit(&self) -> Kit {
        self.lab.kit(&self.locked.key)
    }

    pub fn lay_out(&self, condition: &reins_model::lab::Condition) -> Result<()> {
        let Site { folder, seen, aside } = self.site;
        #[cfg_attr(windows, expect(unused_mut))]
        let mut private = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
        for place in [seen, aside, &self.site.isolation().scratch] {
            private.create(place).map_err(cannot(Access::Make, place))?;
        }
        let (agent, is_template) = (self.locked.plan.agent, self.locked.design.template.is_some());
        disk::copy(&self.kit().start_of(condition), folder, |name| match is_template {
            true => reins_harness::live_name(name, agent),
            false => Some(name),
        })
    }

    pub fn apply(&self, overlay: &Overlay) -> Result<()> {
        let (agent, Overlay { part, name, .. }) = (self.locked.plan.agent, overlay);
        let missing = || {
            let cause =
                text!("trial-overlay-lacks-part", part = part.named(name), agent = agent.label());
            bad_input(cause, text!("trial-overlay-lacks-part-way-out"))
        };
        let root =
            if *part == Part::Memory { self.site.memory() } else { self.site.root(overlay.place) };
        let harness = Harness::of(agent, &root);
        let is_moved =
            overlay.from.is_none() && overlay.text.is_none() && overlay.command.is_empty();
        if !overlay.is_for(agent) {
            Ok(())
        } else if overlay.remove {
            self.remove(overlay)?.then_some(()).ok_or_else(missing)
        } else if *part == Part::Memory && is_moved {
            fs::create_dir_all(&root).map_err(cannot(Access::Make, &root))
        } else if is_moved {
            let folder = Harness::of(agent, &self.site.folder);
            let from =
                Some(folder.place_of(*part, name)).filter(|it| it.exists()).ok_or_else(missing)?;
            disk::copy(&from, &harness.place_of(*part, name), |it| Some(it))?;
            folder.remove(*part, name).map(drop)
        } else {
            if !overlay.append {
                self.remove(overlay)?;
            }
            self.put(overlay, &harness)
        }
    }

    /// As a person would paste them into a chatbot.
    pub fn pasted(&self, files: &[String]) -> Result<String> {
        let paste =
            |name| Ok(format!("\n\n--- {name} ---\n{}", read_text(&self.site.folder.join(name))?));
        files.iter().map(paste).collect()
    }

    /// From wherever it is. Returns whether it was anywhere.
    fn remove(&self, Overlay { part, name, .. }: &Overlay) -> Result<bool> {
        let roots = match part {
            Part::Memory => vec![self.site.memory()],
            _ => [Place::Folder, Place::Added, Place::Hidden].map(|it| self.site.root(it)).into(),
        };
        let remove = |any, root: &PathBuf| -> Result<bool> {
            Ok(Harness::of(self.locked.plan.agent, root).remove(*part, name)? || any)
        };
        // Whatever a condition does without, it does not show the files that the learner keeps from the agent.
        let harness = Harness::of(self.locked.plan.agent, &self.site.folder);
        let keep_out = harness.guard()?.keep_out;
        let was_there = roots.iter().try_fold(false, remove)?;
        if !keep_out.is_empty() {
            let guard = Guard { keep_out, ..harness.guard()? };
            harness.set_guard(&self.lab.host.hook_program, &guard)?;
        }
        Ok(was_there)
    }

    fn put(&self, overlay: &Overlay, harness: &Harness) -> Result<()> {
        let (Overlay { part, name, from, text, .. }, kit) = (overlay, self.kit());
        let (place, source) =
            (harness.place_of(*part, name), from.as_ref().map(|it| kit.source(it)));
        let original = Path::new(from.as_deref().unwrap_or_default());
        // Where the part is a folder and just one file is given, that file's place in it.
        let file = match part {
            Part::Skill => harness.skill_file(name),
            Part::Hook => {
                place.join("hook").with_extension(original.extension().unwrap_or_default())
            }
            Part::Mcp => place.join(original.file_name().unwrap_or("server".as_ref())),
            Part::Memory if name.is_empty() => place.join(reins_model::MemoryView::INDEX),
            _ => place.clone(),
        };
        match (source, text) {
            (Some(folder), _) if folder.is_dir() => {
                disk::copy(&folder, &place, |it| Some(it))?;
                let files =
                    walkdir::WalkDir::new(&place).into_iter().flatten().filter(|_| overlay.today);
                for (text, file) in files.filter_map(|it| Some((read_text(it.path()).ok()?, it))) {
                    disk::write(file.path(), self.dated(&text))?;
                }
            }
            (Some(source), _) if overlay.append || overlay.today || *part == Part::Subagent => {
                self.write(overlay, &read_text(&source)?, &file, harness)?
            }
            (Some(source), _) => disk::copy(&source, &file, |it| Some(it))?,
            (None, Some(text)) => self.write(overlay, text, &file, harness)?,
            (None, None) => {}
        }

        let filled_in = |word: &String| match word.as_str() {
            "reins" => self.lab.host.hook_program.display().to_string(),
            _ => word.replace("{here}", &place.to_string_lossy()),
        };
        let command: Vec<_> = overlay.command.iter().map(filled_in).collect();
        let (event, matcher) =
            (overlay.event.as_deref().unwrap_or("PreToolUse"), overlay.matcher.as_deref());
        match (part, &command[..]) {
            (Part::Mcp, [program, arguments @ ..]) => harness.add_server(name, program, arguments),
            (Part::Hook, []) => harness.add_hook(
                event,
                matcher,
                &crate::scripts::install_hook(&place, &self.lab.environment)?,
            ),
            (Part::Hook, command) => harness.add_hook(event, matcher, command),
            _ => Ok(()),
        }
    }

    fn write(&self, overlay: &Overlay, text: &str, file: &Path, harness: &Harness) -> Result<()> {
        let mut text = if overlay.today { self.dated(text) } else { text.to_owned() };
        if overlay.part == Part::Subagent {
            text = harness.subagent_file(&overlay.name, &text);
        }
        if overlay.append && file.exists() {
            text = format!("{}\n{text}", read_text(file)?.trim_end_matches('\n'));
        }
        disk::write(file, text)
    }

    fn dated(&self, text: &str) -> String {
        text.replace("{today}", &self.lab.host.day(self.lab.host.now()))
    }
}
