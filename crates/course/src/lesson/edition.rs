//! A lesson on materials in another language: `materials/TAG/`, laid over its own folder.

use std::collections::BTreeSet;
use std::sync::Arc;

use reins_documents::toml_file::{Checked, Fault, TomlFile};
use reins_model::lab::Design;
use reins_model::{Materials, Problem, Result, Text, text};
use toml::{Table, Value};

use super::load::load;
use super::swaps::Swaps;
use super::{FORMAT, Lesson, is_design, prose};

/// What is in these describes one set of materials, under names of its own.
const NOT_INHERITED: [&str; 2] = ["experiments/cases/", "samples/"];
/// The Markdown and TOML in these is what an agent or a member gets.
const TO_TRANSLATE: [&str; 4] =
    ["parts/", "rehearsals/", "experiments/parts/", "experiments/scripts/"];

fn folder_of(materials: &Materials) -> String {
    format!("materials/{}", materials.tag())
}

impl Lesson {
    /// Untranslated, and on its original materials.
    pub(crate) fn first_edition(self: &Arc<Self>) -> &Arc<Self> {
        self.untranslated().first_edition.as_ref().unwrap_or(self.untranslated())
    }

    /// A group's lesson has no others, since the learner was shown only what its first could run.
    pub(crate) fn other_materials(&self) -> BTreeSet<Materials> {
        let tags = self
            .files
            .iter()
            .filter_map(|(path, _)| path.strip_prefix("materials/")?.strip_suffix("/lesson.toml"));
        tags.filter(|_| !self.is_own).filter_map(|it| it.to_owned().try_into().ok()).collect()
    }

    /// Whether this edition has its own version of the file.
    fn has_patched(&self, path: &str) -> bool {
        self.files.bytes(&format!("{}/{path}", folder_of(&self.materials))).is_some()
    }

    /// An experiment that has no patch is the first edition's on any materials.
    pub(crate) fn edition_of(self: &Arc<Self>, experiment: &str) -> &Arc<Self> {
        if self.has_patched(&format!("experiments/{experiment}.toml")) {
            self
        } else {
            self.first_edition()
        }
    }

    /// Those that are well formed, each with the name of its file.
    pub(super) fn unchecked_designs(self: &Arc<Self>) -> impl Iterator<Item = (&str, Design)> {
        self.files.named_in("experiments", ".toml").filter_map(|(name, _)| {
            let text = self.edition_of(name).text_of(&format!("experiments/{name}.toml"))?;
            Some((name, toml::from_str(text).ok()?))
        })
    }

    /// The first edition, if it has no such materials.
    pub fn on_materials(self: &Arc<Self>, materials: &Materials) -> Result<Arc<Self>> {
        let (first, folder) = (self.first_edition(), folder_of(materials));
        let Some(own) = first.files.below(&folder).filter(|_| !self.is_own) else {
            return Ok(Arc::clone(first));
        };
        let mut files =
            Swaps::read(&first.files, prose::FOLDER, materials)?.applied_to(&first.files)?;
        files.retain(|path| !NOT_INHERITED.iter().any(|it| path.starts_with(it)));
        let inherited = files.clone();
        files.lay_over(&own);
        for (name, text) in
            own.texts().filter(|(name, _)| *name == "lesson.toml" || is_design(name))
        {
            let patch = TomlFile { name: &format!("{folder}/{name}"), text };
            let mut table =
                TomlFile { name, text: inherited.text(name).unwrap_or_default() }.parse(FORMAT)?;
            merge(&mut table, patch.parse(FORMAT)?).map_err(|fault| patch.locate(fault))?;
            files.put(name, table.to_string());
        }
        let templates = Arc::new(first.course_templates.below(materials.tag()).unwrap_or_default());
        let lesson = load(&files, &templates).map_err(|it| Problem {
            cause: text!("labelled", label = folder, value = it.cause),
            ..it
        })?;
        Ok(Arc::new(Self {
            materials: materials.clone(),
            first_edition: Some(Arc::clone(first)),
            ..lesson
        }))
    }

    /// What this edition has left as the first has it, and what its prose no longer needs replaced.
    pub fn gaps_in_materials(self: &Arc<Self>) -> Vec<Text> {
        let first = self.first_edition();
        let is_needed = |path: &&str| {
            TO_TRANSLATE.iter().any(|it| path.starts_with(it))
                && [".md", ".toml"].iter().any(|it| path.ends_with(it))
        };
        let designs = first.unchecked_designs().filter(|it| !it.1.compares_materials());
        let needed = first
            .files
            .iter()
            .map(|it| it.0)
            .filter(is_needed)
            .map(str::to_owned)
            .chain(designs.map(|(name, _)| format!("experiments/{name}.toml")));
        let missing =
            needed.filter(|path| !self.materials.is_original() && !self.has_patched(path));
        let mut gaps: Vec<_> = missing
            .map(|file| text!("materials-lack", folder = folder_of(&self.materials), file))
            .collect();
        for folder in first.languages().map(|it| format!("{it}/")).chain([prose::FOLDER.to_owned()])
        {
            let idle = Swaps::read(&first.files, &folder, &self.materials)
                .and_then(|it| it.gaps(&first.files));
            gaps.extend(idle.unwrap_or_else(|problem| vec![problem.in_words()]));
        }
        gaps
    }
}

/// A patch has steps, conditions and checks by their names. Any other key replaces the original's, but for a task and a mark.
fn merge(table: &mut Table, patch: Table) -> Checked {
    for (key, new) in patch {
        match (table.get_mut(&key), new) {
            (Some(Value::Array(items)), Value::Table(by_name)) => {
                for (name, patch) in by_name {
                    let is_meant = |it: &&mut Table| {
                        it.get("id").or(it.get("name")).and_then(Value::as_str) == Some(&name)
                    };
                    let (Some(item), Value::Table(patch)) =
                        (items.iter_mut().filter_map(Value::as_table_mut).find(is_meant), patch)
                    else {
                        let (what, fix) =
                            (text!("lesson-stray-prose", name), text!("lesson-stray-prose-fix"));
                        return Err(Fault { at: format!("{key}/{name}"), what, fix });
                    };
                    merge(item, patch)?;
                }
            }
            (Some(Value::Table(old)), Value::Table(new))
                if ["task", "mark"].contains(&key.as_str())
                    || old.contains_key("mark") && new.contains_key("mark") =>
            {
                merge(old, new)?
            }
            (_, new) => drop(table.insert(key, new)),
        }
    }
    Ok(())
}

#[test]
fn a_patch_keeps_a_marks_question_and_replaces_any_other_check_whole() {
    let table = |text: &str| text.parse::<Table>().unwrap();
    let mut design = table(
        "criterion = [{ id = 'a', check.present = 'x' }, { id = 'b', check.mark = { question = 'Q', yes_if.present = 'x' } }]",
    );
    let patch = table("criterion.a.check.absent = 'y'\ncriterion.b.check.mark.yes_if.absent = 'y'");
    assert!(merge(&mut design, patch).is_ok());
    assert_eq!(
        design,
        table(
            "criterion = [{ id = 'a', check.absent = 'y' }, { id = 'b', check.mark = { question = 'Q', yes_if.absent = 'y' } }]"
        )
    );
    assert!(
        merge(&mut design, table("criterion.c.title = 'C'"))
            .is_err_and(|it| it.at == "criterion/c")
    );
}
