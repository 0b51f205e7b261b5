//! `reins course check`: proves that each step is open untouched and ticks on its worked example.

use reins_model::{AgentKind, Result, Text, text};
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
    pub fn check_course(&self, only: Option<u32>, rehearse: bool) -> Result<CourseReport> {
        let course = self.host.course();
        let one = only.map(|it| course.lesson(it)).transpose()?;
        let mut report = CourseReport::default();
        for lesson in one.as_ref().map_or(course.lessons(), std::slice::from_ref) {
            let tried = self.host.catalogue().judge_cases(lesson);
            report.cases += tried.cases;
            report.verdicts += tried.verdicts;
            report.left_to_mark += tried.left_to_mark;
            let faults = lesson.gaps(course.lessons()).into_iter().chain(tried.faults);
            let label = text!("lesson-number", number = lesson.number);
            report.faults.extend(faults.map(|value| text!("labelled", label, value)));
            for agent in AgentKind::ALL {
                let (faults, unproven, steps) = self.walk(lesson, agent, |walk| {
                    walk.through(rehearse)?;
                    Ok((walk.faults.split_off(0), walk.unproven.split_off(0), walk.ticked))
                })?;
                report.faults.extend(faults);
                report.unproven.extend(unproven);
                report.steps += steps;
            }
        }
        Ok(report)
    }
}
