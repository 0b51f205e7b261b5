//! An attempt's own copy of its materials, so that later edits to the originals change no trial.

use std::fs;
use std::path::{Path, PathBuf};

use reins_course::{Experiment, Files, Located};
use reins_harness::Harness;
use reins_judge::hash;
use reins_model::lab::{Check, Condition, Design, Overlay, Plan};
use reins_model::{Access, Problem, RelativePath, Result, Text, cannot, text};
use walkdir::WalkDir;

use super::Lab;
use crate::disk::{copy, remove, write, write_out};
use crate::instruments::Instruments;

pub(super) struct Kit(pub PathBuf);

impl Kit {
    fn start(&self) -> PathBuf {
        self.0.join("start")
    }

    /// The folder that its trials start from.
    pub fn start_of(&self, condition: &Condition) -> PathBuf {
        condition
            .other_materials()
            .map_or_else(|| self.start(), |it| self.0.join(format!("start-{}", it.tag())))
    }

    /// The copy of a file or folder that the design names.
    pub fn source(&self, path: &str) -> PathBuf {
        self.0.join("parts").join(&hash::of_bytes(path)[..16])
    }

    /// One for each condition, of all that makes its trials what they are. It is taken before
    /// names are mapped to an agent and dates filled in, so it is the same for every member.
    pub fn hashes(&self, design: &Design, conditions: &[&Condition]) -> Result<Vec<String>> {
        let usual = hash_of(&self.start())?;
        let hash = |condition: &&Condition| {
            let start = match condition.other_materials() {
                Some(_) => hash_of(&self.start_of(condition))?,
                None => usual.clone(),
            };
            let mut runs = Vec::new();
            for (overlays, instruction) in design.runs_of(condition) {
                let by_contents = |overlay: &Overlay| {
                    let from = overlay
                        .from
                        .as_ref()
                        .map(|path| hash_of(&self.source(path)))
                        .transpose()?;
                    Ok(Overlay { from, ..overlay.clone() })
                };
                runs.push((
                    overlays.into_iter().map(by_contents).collect::<Result<Vec<_>>>()?,
                    instruction,
                ));
            }
            let Condition { paste, tools, web, may_write, environment, .. } = condition;
            Ok(hash::of(&(
                &start,
                runs,
                design.mode_of(condition),
                paste,
                tools,
                web,
                may_write,
                environment,
            )))
        };
        conditions.iter().map(hash).collect()
    }
}

impl Lab<'_> {
    pub(super) fn kit(&self, key: &str) -> Kit {
        Kit(self.host.data_folder().join("attempts").join(key))
    }

    /// Materials may lie beside the learner's own experiments. Any other folder has the usual limits.
    fn is_beside_experiments(&self, folder: &Path) -> bool {
        dunce::canonicalize(self.catalogue().own_folder).is_ok_and(|own| folder.starts_with(own))
    }

    /// Real trials show the model a copy of the folder that they start from.
    pub fn unsettled_privacy(&self, plan: &Plan) -> Result<Option<Text>> {
        let Experiment { design, origin, .. } = self.experiment_for(plan)?;
        let folder = design.folder.and_then(|it| origin.on_disk(&it));
        match folder.filter(|it| !plan.rehearsal && !self.is_beside_experiments(it)) {
            Some(folder) => Instruments::new(self.host, plan.agent).unsettled_privacy_at(&folder),
            None => Ok(None),
        }
    }

    pub(super) fn assemble(
        &self,
        kit: &Kit,
        Experiment { design, origin, .. }: &Experiment,
    ) -> Result<()> {
        let sources = design.conditions.iter().flat_map(|condition| {
            let parts = design.overlays_of(condition).into_iter().filter_map(|it| it.from.as_ref());
            parts.chain(&condition.rehearse)
        });
        for path in sources.clone().filter(|path| !kit.source(path).exists()) {
            match origin.locate(path) {
                Some(Located::File(bytes)) => write(&kit.source(path), bytes)?,
                Some(Located::Folder(files)) => write_all(&files, &kit.source(path))?,
                Some(Located::OnDisk(place)) => copy(&place, &kit.source(path), |it| Some(it))?,
                None => return Err(Problem::went_wrong(text!("experiment-material-gone", path))),
            }
        }
        if design.template.is_some() {
            return design.conditions.iter().filter(|it| !kit.start_of(it).exists()).try_for_each(
                |condition| {
                    let template = design
                        .template_of(condition)
                        .and_then(|it| origin.template(&it, &self.host.course().templates));
                    write_all(&template.unwrap_or_default(), &kit.start_of(condition))
                },
            );
        }
        let folder = design.folder.as_deref().and_then(|folder| origin.on_disk(folder));
        let folder = folder.unwrap_or_default();
        if !self.is_beside_experiments(&folder) {
            self.host.stores.locate(&folder)?;
        }
        match &design.snapshot {
            Some(snapshot) => write_out(&self.folders.store(&folder)?, snapshot, &kit.start())?,
            None => copy(&folder, &kit.start(), |it| Some(it))?,
        }
        if design.snapshot.is_some() && design.present_parts {
            copy_parts(&folder, &kit.start())?;
        }
        // The design may be kept in the very folder that it is about, with its answers.
        let scripts =
            design.criteria.iter().chain(&design.counts).filter_map(|it| match &it.check {
                Check::Script { file, .. } => Some(file),
                _ => None,
            });
        let ours = sources.chain(scripts).filter_map(|path| origin.on_disk(path));
        for place in ours.chain(origin.file().map(Path::to_owned)).filter(|place| *place != folder)
        {
            if let Some(inside) = place.strip_prefix(&folder).ok().filter(|it| !is_part(it)) {
                remove(&kit.start().join(inside))?;
                let above = inside.ancestors().skip(1).filter(|it| !it.as_os_str().is_empty());
                let _ = above.map(|it| kit.start().join(it)).try_for_each(fs::remove_dir);
            }
        }
        Ok(())
    }
}

/// Gives `to` the rules, skills, hooks and settings of `from`, in place of its own.
pub(crate) fn copy_parts(from: &Path, to: &Path) -> Result<()> {
    Harness::PLACES.iter().try_for_each(|name| {
        remove(&to.join(name))?;
        if from.join(name).exists() {
            copy(&from.join(name), &to.join(name), |it| Some(it))
        } else {
            Ok(())
        }
    })
}

/// Whether an agent would load it from there.
fn is_part(path: &Path) -> bool {
    Harness::PLACES.iter().any(|it| path.starts_with(it))
}

fn hash_of(place: &Path) -> Result<String> {
    let mut files = Vec::new();
    for entry in WalkDir::new(place).into_iter().flatten().filter(|it| it.file_type().is_file()) {
        let path = RelativePath::between(place, entry.path()).unwrap_or_default();
        files.push((
            path,
            hash::of_bytes(fs::read(entry.path()).map_err(cannot(Access::Read, entry.path()))?),
        ));
    }
    files.sort();
    Ok(hash::of(&files))
}

fn write_all(files: &Files, to: &Path) -> Result<()> {
    files.iter().try_for_each(|(path, bytes)| write(&to.join(path), bytes))
}
