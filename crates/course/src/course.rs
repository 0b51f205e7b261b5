//! The lessons: those in the program itself or in a contributor's folder, and then a group's own.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use reins_documents::toml_file::{Fault, TomlFile};
use reins_model::{Code, Joint, Materials, Problem, Result, Term, Text, bad_input, text};

use crate::files::Files;
use crate::lesson::{Lesson, load};

static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../lessons");
static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../practice-templates");

/// Lower numbers are kept for the course.
const FIRST_OWN: u32 = 20;

#[derive(Clone)]
pub struct Course {
    lessons: Vec<Arc<Lesson>>,
    pub templates: Arc<Files>,
    /// Why lessons that a group added no longer load.
    pub problems: Vec<Problem>,
}

impl Course {
    pub fn embedded() -> Self {
        // The lessons are part of the program, so a fault in one is a bug, and fails the tests.
        Self::of(&Files::embedded(&LESSONS), Files::embedded(&TEMPLATES))
            .unwrap_or_else(|fault| panic!("{fault:?}"))
    }

    /// Takes `lessons/` and `practice-templates/` from `root`, so that a writer need not build Reins.
    pub fn read(root: &Path) -> Result<Self> {
        Self::of(
            &Files::read(&root.join("lessons"))?,
            Files::read(&root.join("practice-templates"))?,
        )
    }

    fn of(files: &Files, templates: Files) -> Result<Self> {
        let templates = Arc::new(templates);
        let folders: BTreeSet<_> =
            files.iter().filter_map(|(path, _)| Some(path.split_once('/')?.0)).collect();
        let read = |folder: &str| {
            let lesson = load(&files.below(folder).unwrap_or_default(), &templates);
            lesson.map(Arc::new).map_err(|it| Problem {
                cause: text!("lesson-does-not-load", folder).then(it.cause),
                ..it
            })
        };
        let mut lessons = folders.into_iter().map(read).collect::<Result<Vec<_>>>()?;
        lessons.sort_by_key(|lesson| lesson.number);
        match lessons.windows(2).find(|pair| pair[0].number == pair[1].number) {
            Some(pair) => Err(bad_input(
                text!("lesson-number-twice", number = pair[0].number.to_string()),
                text!("lesson-number-twice-way-out"),
            )),
            None => Ok(Self { lessons, templates, problems: Vec::new() }),
        }
    }

    /// With the group's lessons that lie in `folder`, each in a folder named after its number.
    pub fn with_own(mut self, folder: &Path) -> Self {
        let places = fs::read_dir(folder).into_iter().flatten().flatten();
        let numbered = places.filter(|it| it.file_name().to_string_lossy().parse::<u32>().is_ok());
        for place in numbered.map(|it| it.path()) {
            match Files::read(&place).and_then(|files| self.load_own(&files)) {
                Ok(lesson) => self.lessons.push(lesson),
                Err(it) => {
                    let cause = text!("lesson-left-out", folder = place).then(it.cause);
                    self.problems.push(Problem { cause, ..it });
                }
            }
        }
        self.lessons.sort_by_key(|lesson| lesson.number);
        self
    }

    /// The original ones come first.
    pub fn all_materials(&self) -> Vec<Materials> {
        let others: BTreeSet<_> = self.lessons.iter().flat_map(|it| it.other_materials()).collect();
        [Materials::default()].into_iter().chain(others).collect()
    }

    /// A lesson that lacks either, or whose version of it does not load, stays as it is in that.
    pub fn edition(self, materials: &Materials, language: &str) -> Self {
        self.changed(|it| it.on_materials(materials)).changed(|it| it.in_language(language))
    }

    fn changed(mut self, change: impl Fn(&Arc<Lesson>) -> Result<Arc<Lesson>>) -> Self {
        for lesson in &mut self.lessons {
            match change(lesson) {
                Ok(changed) => *lesson = changed,
                Err(problem) => self.problems.push(problem),
            }
        }
        self
    }

    pub(crate) fn load_own(&self, files: &Files) -> Result<Arc<Lesson>> {
        let mut lesson = load(files, &self.templates)?;
        lesson.is_own = true;
        if !(FIRST_OWN..1000).contains(&lesson.number) {
            let what = text!("lesson-number-not-own", number = lesson.number.to_string());
            let fix = text!("lesson-number-not-own-fix", first = FIRST_OWN);
            let file = TomlFile {
                name: "lesson.toml",
                text: files.text("lesson.toml").unwrap_or_default(),
            };
            return Err(file.locate(Fault { at: "number".into(), what, fix }));
        }
        Ok(Arc::new(lesson))
    }

    pub fn lessons(&self) -> &[Arc<Lesson>] {
        &self.lessons
    }

    pub fn lesson(&self, number: u32) -> Result<Arc<Lesson>> {
        self.lessons.iter().find(|lesson| lesson.number == number).cloned().ok_or_else(|| {
            let numbers = Text::list(Joint::Commas, self.lessons.iter().map(|it| it.number));
            let cause = text!("lesson-unknown", number = number.to_string());
            Problem::new(Code::NotFound, cause, text!("lesson-unknown-way-out", numbers))
        })
    }

    /// In the order of the alphabet, each with the number of its lesson.
    pub fn glossary(&self) -> Vec<(Term, u32)> {
        let of = |lesson: &Arc<Lesson>| {
            lesson.terms.iter().map(|term| (term.clone(), lesson.number)).collect::<Vec<_>>()
        };
        let mut all: Vec<_> = self.lessons.iter().flat_map(of).collect();
        all.sort_by_key(|(term, _)| term.word.to_lowercase());
        all
    }
}

#[test]
fn the_course_has_lessons_0_to_10() {
    assert!(Course::embedded().lessons.iter().map(|it| it.number).eq(0..=10));
}
