//! The course as the learner meets it: with the group's own lessons, in her language, and on one set of materials.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use reins_course::{Catalogue, Course, Lesson};
use reins_model::lab::Reword;
use reins_model::{Joint, Materials, Result, Text, bad_input, text};
use reins_records::{FolderRow, Records};

use super::{Host, locked};

const MATERIALS_SETTING: &str = "materials";

/// Each is loaded on first use, so that saving and restoring a folder need none.
#[derive(Default)]
pub(super) struct Courses {
    /// In place of the one in the program.
    given: Option<Course>,
    as_written: Option<Course>,
    editions: HashMap<Materials, Course>,
}

impl Courses {
    pub fn of(given: Option<Course>) -> Self {
        Self { given, ..Self::default() }
    }
}

impl Host {
    pub fn own_lessons_folder(&self) -> PathBuf {
        self.data_folder().join("lessons")
    }

    pub fn course_as_written(&self) -> Course {
        let Courses { given, as_written, .. } = &mut *locked(&self.courses);
        let load =
            || given.clone().unwrap_or_else(Course::embedded).with_own(&self.own_lessons_folder());
        as_written.get_or_insert_with(load).clone()
    }

    pub fn read_course_again(&self) {
        let courses = &mut *locked(&self.courses);
        *courses = Courses::of(courses.given.take());
    }

    /// On the materials that she has chosen.
    pub fn course(&self) -> Course {
        self.course_on(&self.materials())
    }

    pub fn course_on(&self, materials: &Materials) -> Course {
        let as_written = self.course_as_written();
        let editions = &mut locked(&self.courses).editions;
        editions
            .entry(materials.clone())
            .or_insert_with(|| as_written.edition(materials, &self.language()))
            .clone()
    }

    /// Those in the interface's language, until she chooses.
    pub fn materials(&self) -> Materials {
        let chosen =
            self.records().and_then(|it| it.setting::<Materials>(MATERIALS_SETTING)).ok().flatten();
        let wanted = chosen.map_or_else(|| self.language(), |it| it.tag().to_owned());
        self.course_as_written()
            .all_materials()
            .into_iter()
            .find(|it| it.tag() == wanted)
            .unwrap_or_default()
    }

    pub fn choose_materials(&self, materials: &Materials) -> Result<()> {
        self.records()?.set(MATERIALS_SETTING, materials)
    }

    /// Refuses materials that were asked for and not `found`.
    pub fn check_materials(&self, asked: Option<&Materials>, found: &Materials) -> Result<()> {
        let Some(materials) = asked.filter(|it| *it != found) else { return Ok(()) };
        let all = self.course_as_written().all_materials();
        let tags = Text::list(Joint::Or, all.iter().map(Materials::tag));
        Err(bad_input(
            text!("materials-absent", materials),
            text!("materials-absent-way-out", tags),
        ))
    }

    pub fn lesson_has_editions(&self, lesson: Option<u32>) -> bool {
        lesson.is_some_and(|it| self.course_as_written().lesson(it).is_ok_and(|it| !it.is_own))
    }

    /// On the materials that the folder was made with.
    pub fn lesson_in(&self, folder: &FolderRow) -> Option<Arc<Lesson>> {
        let number = folder.lesson?;
        self.course_on(&folder.materials).lesson(number).ok()
    }

    /// On the materials of its present folder, if it has one.
    pub fn present_lesson(&self, number: u32) -> Result<Arc<Lesson>> {
        let folder = self.records()?.folders()?.into_iter().rfind(|it| it.lesson == Some(number));
        self.course_on(&folder.map_or_else(|| self.materials(), |it| it.materials)).lesson(number)
    }

    pub fn present_lessons(&self) -> Result<Vec<Arc<Lesson>>> {
        self.course_as_written().lessons().iter().map(|it| self.present_lesson(it.number)).collect()
    }

    pub fn catalogue(&self) -> Catalogue {
        self.catalogue_on(None)
    }

    /// With no `materials`, on those that she has chosen.
    pub fn catalogue_on(&self, materials: Option<&Materials>) -> Catalogue {
        Catalogue {
            course: materials.map_or_else(|| self.course(), |it| self.course_on(it)),
            own_folder: self.data_folder().join("experiments"),
            attempted: self.records().and_then(Records::attempted).unwrap_or_default(),
        }
    }

    /// Something of a lesson's, in her language. With no lesson, it is her own.
    pub fn translated<T: Reword>(&self, lesson: Option<u32>, materials: &Materials, it: T) -> T {
        self.reworded(lesson, materials, it, Lesson::translate)
    }

    /// The other way, for what comes back from a form.
    pub fn untranslated<T: Reword>(&self, lesson: Option<u32>, materials: &Materials, it: T) -> T {
        self.reworded(lesson, materials, it, Lesson::untranslate)
    }

    /// For a lesson's phrases in bundles, which may be on any materials.
    pub fn translator(&self, lesson: u32) -> impl Fn(&str) -> String + use<> {
        let all = [self.materials()].into_iter().chain(self.course_as_written().all_materials());
        let editions: Vec<_> =
            all.filter_map(|it| self.course_on(&it).lesson(lesson).ok()).collect();
        move |phrase| {
            editions
                .iter()
                .map(|it| it.translate(phrase))
                .find(|it| it != phrase)
                .unwrap_or_else(|| phrase.to_owned())
        }
    }

    fn reworded<T: Reword>(
        &self,
        lesson: Option<u32>,
        materials: &Materials,
        mut it: T,
        by: fn(&Lesson, &str) -> String,
    ) -> T {
        if let Some(lesson) = lesson.and_then(|it| self.course_on(materials).lesson(it).ok()) {
            it.reword(&|phrase| by(&lesson, phrase));
        }
        it
    }
}
