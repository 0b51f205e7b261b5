//! `reins course check`: proves that each step is open untouched and ticks on its worked example.

use std::sync::Arc;

use reins_course::{Catalogue, Lesson};
use reins_model::{AgentKind, Materials, Result, Text, text};
use serde::Serialize;

use super::Lessons;

#[derive(Default, Serialize)]
pub struct CourseReport {
    pub faults: Vec<Text>,
    /// What could not be proven without a person at the terminal.
    pub unproven: Vec<Text>,
    pub steps: usize,
    pub cases: usize,
    /// On those cases: what Reins judged by itself, and what it would leave to a person.
    pub verdicts: usize,
    pub left_to_mark: usize,
}

impl Lessons<'_> {
    /// Without `rehearse` no agent is started, and the steps that need one are passed over.
    pub fn check_course(
        &self,
        only: Option<u32>,
        materials: Option<Materials>,
        rehearse: bool,
    ) -> Result<CourseReport> {
        let course = self.host.course_as_written();
        let one = only.map(|it| course.lesson(it)).transpose()?;
        let mut report = CourseReport::default();
        for materials in materials.map_or_else(|| course.all_materials(), |it| vec![it]) {
            let catalogue = self.host.catalogue_on(Some(&materials));
            for lesson in one.as_ref().map_or(course.lessons(), std::slice::from_ref) {
                match lesson.on_materials(&materials) {
                    Err(problem) => report.blame(lesson, [problem.in_words()]),
                    Ok(it) if it.materials == materials => self.check_edition(
                        &catalogue.course.lesson(it.number)?,
                        &catalogue,
                        rehearse,
                        &mut report,
                    )?,
                    Ok(_) if lesson.is_own => {}
                    Ok(_) => report.blame(lesson, [text!("materials-absent", materials)]),
                }
            }
        }
        Ok(report)
    }

    fn check_edition(
        &self,
        lesson: &Arc<Lesson>,
        catalogue: &Catalogue,
        rehearse: bool,
        report: &mut CourseReport,
    ) -> Result<()> {
        let languages = Vec::from_iter(reins_words::languages().into_iter().map(|(tag, _)| tag));
        let tried = catalogue.judge_cases(lesson);
        report.cases += tried.cases;
        report.verdicts += tried.verdicts;
        report.left_to_mark += tried.left_to_mark;
        let gaps = [
            lesson.gaps(catalogue.course.lessons()),
            lesson.gaps_in_translations(&languages),
            lesson.gaps_in_materials(),
            tried.faults,
        ];
        report.blame(lesson, gaps.concat());
        for agent in AgentKind::ALL {
            let (faults, unproven, steps) = self.walk(lesson, agent, |walk| {
                walk.through(rehearse)?;
                Ok((walk.faults.split_off(0), walk.unproven.split_off(0), walk.ticked))
            })?;
            report.faults.extend(faults.into_iter().map(|it| with_materials(lesson, it)));
            report.unproven.extend(unproven.into_iter().map(|it| with_materials(lesson, it)));
            report.steps += steps;
        }
        Ok(())
    }
}

impl CourseReport {
    fn blame(&mut self, lesson: &Lesson, faults: impl IntoIterator<Item = Text>) {
        let label = text!("lesson-number", number = lesson.number);
        self.faults.extend(
            faults.into_iter().map(|value| with_materials(lesson, text!("labelled", label, value))),
        );
    }
}

fn with_materials(lesson: &Lesson, value: Text) -> Text {
    if lesson.materials.is_original() {
        value
    } else {
        text!("labelled", label = lesson.materials, value)
    }
}
