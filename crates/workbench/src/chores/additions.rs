//! Rules, protection, a skill, or a part from a lesson: showing what each would write, and writing it.

use std::fs;
use std::path::{Path, PathBuf};

use reins_documents::text::{self, read_text};
use reins_harness::{Guard, Harness};
use reins_model::{
    Access, Addition, Additions, AgentKind, Code, LessonPart, Part, Problem, RelativePath, Result,
    Rewrites, Sides, SkillDraft, Task, Text, Writing, bad_input, cannot, text,
};
use reins_records::FolderRow;
use walkdir::WalkDir;

use super::Chores;
use crate::disk::{self, write_whole};
use crate::instruments::resaved;
use crate::progress::{file_of, lacking_in_part, place_hook};

/// The first words of the commands that a deny rule stops. The guard knows the other ways.
const DELETING: [&str; 6] = ["rm", "rmdir", "unlink", "del", "erase", "Remove-Item"];

fn protected_from(root: &Path) -> Vec<AgentKind> {
    let forbids =
        |agent: &AgentKind| Harness::of(*agent, root).guard().is_ok_and(|it| it.no_deleting);
    AgentKind::ALL.into_iter().filter(forbids).collect()
}

impl Chores<'_> {
    fn harness<'a>(&self, root: &'a Path) -> Harness<'a> {
        Harness::of(self.instruments.agent, root)
    }

    pub fn additions(&self, folder: &FolderRow) -> Result<Additions> {
        let harness = self.harness(&folder.path);
        let has_guard = harness.guard_hook(&self.host.hook_program).is_some();
        let is_protected = has_guard && harness.guard().is_ok_and(|it| it.no_deleting);
        Ok(Additions { is_protected, parts: self.lesson_parts()? })
    }

    /// Each agent reads its own files, so protection follows the learner when she changes agents.
    pub fn carry_protection_over(&self, folder: &FolderRow) -> Result<()> {
        let protected = protected_from(&folder.path);
        if protected.is_empty() || protected.contains(&self.instruments.agent) {
            return Ok(());
        }
        let _occupancy = self.folders.reserve(&folder.path)?;
        self.add(folder, &Addition::Protection(true))
    }

    /// Those in the present folder of each lesson.
    fn lesson_parts(&self) -> Result<Vec<LessonPart>> {
        let (folders, mut parts) = (self.host.records()?.folders()?, Vec::new());
        for lesson in &self.host.present_lessons()? {
            let Some(folder) = folders.iter().rfind(|it| it.lesson == Some(lesson.number)) else {
                continue;
            };
            for step in &lesson.steps {
                let Task::Write(writing @ Writing { part, name, .. }) = &step.task else {
                    continue;
                };
                // A subagent's file has a form of its own for each agent.
                let others = AgentKind::ALL.into_iter().filter(|_| *part != Part::Subagent);
                let mut agents = [self.instruments.agent].into_iter().chain(others);
                let written_for = agents
                    .find(|it| lacking_in_part(lesson, step, writing, *it, &folder.path).is_none());
                let is_listed =
                    |it: &LessonPart| (it.folder, it.part, &it.name) == (folder.id, *part, name);
                if let Some(agent) = written_for.filter(|_| {
                    !matches!(part, Part::Input | Part::Memory) && !parts.iter().any(is_listed)
                }) {
                    let (step, name) = (step.id.clone(), name.clone());
                    parts.push(LessonPart {
                        lesson: lesson.number,
                        step,
                        folder: folder.id,
                        agent,
                        part: *part,
                        name,
                    });
                }
            }
        }
        Ok(parts)
    }

    /// The addition is made to a copy of the files that it may touch, so what is shown is what would happen.
    pub fn rewrites(&self, folder: &FolderRow, addition: &Addition) -> Result<Rewrites> {
        let aside = tempfile::tempdir_in(self.host.data_folder())
            .map_err(cannot(Access::Write, self.host.data_folder()))?;
        // Under its own name, which decides how a hook's command is quoted.
        let (real, copy) =
            (&folder.path, &aside.path().join(folder.path.file_name().unwrap_or_default()));
        let shared = AgentKind::ALL.into_iter().flat_map(|it| Harness::of(it, real).shared_files());
        let shared = shared.filter(|it| it.is_file());
        let mut paths: Vec<_> = shared.filter_map(|it| RelativePath::between(real, &it)).collect();
        for path in &paths {
            disk::write(
                &copy.join(path),
                fs::read(real.join(path)).map_err(cannot(Access::Read, path.as_ref()))?,
            )?;
        }
        self.write(copy, addition)?;
        let written =
            WalkDir::new(copy).into_iter().flatten().filter(|it| it.file_type().is_file());
        paths.extend(written.filter_map(|it| RelativePath::between(copy, it.path())));
        paths.sort();
        paths.dedup();

        let [here, there] = [copy, real].map(|it| it.to_string_lossy().replace('\\', r"\\"));
        let rewrite = |path: RelativePath| {
            let [before, after] = [real, copy].map(|root| fs::read(root.join(&path)).ok());
            let after = after.map(|it| {
                String::from_utf8(it)
                    .map_or_else(|it| it.into_bytes(), |it| it.replace(&here, &there).into())
            });
            (before != after)
                .then(|| (path.clone(), crate::diff::of_bytes(&path, &Sides { before, after })))
        };
        Ok(paths.into_iter().filter_map(rewrite).collect())
    }

    /// The caller has made sure that no agent is at work in the folder.
    pub fn add(&self, folder: &FolderRow, addition: &Addition) -> Result<()> {
        // Whatever would fail halfway fails on the copy.
        self.rewrites(folder, addition)?;
        let title = match addition {
            Addition::Rules(_) => text!("entry-added-rules"),
            Addition::Protection(true) => text!("entry-protected"),
            Addition::Protection(false) => text!("entry-unprotected"),
            Addition::Skill(SkillDraft { name, .. }) => {
                text!("entry-made-skill", name = name.trim())
            }
            Addition::Part(it) => {
                text!("entry-brought-part", part = it.part.named(&it.name), lesson = it.lesson)
            }
        };
        self.folders.record_edit(folder, title, || self.write(&folder.path, addition))
    }

    fn write(&self, root: &Path, addition: &Addition) -> Result<()> {
        let harness = self.harness(root);
        match addition {
            Addition::Rules(rules) if rules.trim().is_empty() => {
                Err(bad_input(text!("addition-no-rules"), text!("addition-no-rules-way-out")))
            }
            Addition::Rules(rules) => append(root, &harness.place_of(Part::Rules, ""), rules),
            Addition::Protection(is_wanted) => {
                let agents =
                    if *is_wanted { vec![self.instruments.agent] } else { protected_from(root) };
                agents.into_iter().try_for_each(|agent| {
                    let harness = Harness::of(agent, root);
                    harness.forbid_commands(&DELETING, *is_wanted)?;
                    let guard = Guard { no_deleting: *is_wanted, ..harness.guard()? };
                    harness.set_guard(&self.host.hook_program, &guard)
                })
            }
            Addition::Skill(draft) => {
                write_whole(&harness.skill_file(draft.name.trim()), skill_file(draft)?)
            }
            Addition::Part(part) => self.bring(root, part),
        }
    }

    fn bring(&self, root: &Path, part: &LessonPart) -> Result<()> {
        let (from, lesson) = (
            self.host.records()?.folder(part.folder)?.path,
            self.host.present_lesson(part.lesson)?,
        );
        let Some(Task::Write(writing)) = lesson.step(&part.step).map(|it| &it.task) else {
            return Err(Problem::new(
                Code::NotFound,
                text!("addition-part-gone"),
                text!("addition-part-gone-way-out"),
            ));
        };
        let (source, target): (PathBuf, _) =
            (file_of(writing, part.agent, &from), file_of(writing, self.instruments.agent, root));
        match writing.part {
            Part::Rules => append(root, &target, &read_text(&source)?),
            Part::Skill => {
                disk::copy(&source.with_file_name(""), &target.with_file_name(""), |name| {
                    Some(name)
                })
            }
            Part::Hook => place_hook(&self.instruments, root, writing, &read_text(&source)?),
            _ => write_whole(&target, read_text(&source)?),
        }
    }
}

/// What is there stays, in its encoding. Rules that it has already are not added again.
fn append(root: &Path, file: &Path, rules: &str) -> Result<()> {
    let rules = rules.replace("\r\n", "\n").trim().to_owned();
    if !file.exists() {
        return disk::write_through_link(root, file, rules + "\n");
    }
    let old = read_text(file)?;
    let decoded = text::decode(&fs::read(file).map_err(cannot(Access::Read, file))?);
    match decoded.filter(|_| !old.contains(&rules)) {
        Some(decoded) => disk::write_through_link(
            root,
            file,
            resaved(&decoded, format!("{}\n\n{rules}\n", old.trim_end()).trim_start())?,
        ),
        None => Ok(()),
    }
}

fn skill_file(SkillDraft { name, description, steps }: &SkillDraft) -> Result<String> {
    let (name, description) =
        (name.trim(), description.split_whitespace().collect::<Vec<_>>().join(" "));
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    let fault: Option<(Text, Text)> = match () {
        () if !(1..=64).contains(&name.len()) || !name.chars().all(is_allowed) => {
            Some((text!("addition-skill-name"), text!("addition-skill-name-way-out")))
        }
        () if description.is_empty() || steps.trim().is_empty() => {
            Some((text!("addition-skill-blank"), text!("addition-skill-blank-way-out")))
        }
        () => None,
    };
    match fault {
        Some((cause, way_out)) => Err(bad_input(cause, way_out)),
        // JSON's quoting is YAML's too, so a colon in the description does no harm.
        None => Ok(format!(
            "---\nname: {name}\ndescription: {}\n---\n\n{}\n",
            serde_json::json!(description),
            steps.trim()
        )),
    }
}
