//! `reins course`.

use reins_model::{Joint, LessonOffer, Program, Result, Text, bad_input, text};
use reins_workbench::{CourseReport, Workbench, write_whole};

use crate::arguments::Course;
use crate::consent::agree;
use crate::progress::Progress;
use crate::report::Report;
use crate::words::{json, say, t};

pub fn carry_out(command: Course, workbench: &Workbench, progress: &Progress) -> Result<Report> {
    match command {
        Course::Check { lesson, rehearse, materials } => {
            checked(&workbench.lessons().check_course(lesson, materials, rehearse)?)
        }
        Course::Samples { lesson, into, materials } => {
            let bundles = workbench.meetings().rehearse_samples(lesson, &materials)?;
            bundles.iter().try_for_each(|(name, bytes)| write_whole(&into.join(name), bytes))?;
            let lines: Vec<_> = bundles.into_iter().map(|(name, _)| name).collect();
            Ok(Report { json: json!({ "bundles": lines }), lines })
        }
        Course::Add { folder, yes } => {
            let offer = workbench.lessons().offer_lesson(&folder)?;
            agree(yes, &described(&offer), "--yes", progress)?;
            workbench.lessons().add_lesson(&folder, &offer.digest)?;
            Ok(Report {
                lines: vec![t!("cli-lesson-added", number = offer.number, title = offer.title)],
                json: json!(offer),
            })
        }
        Course::Remove { lesson } => {
            workbench.lessons().remove_lesson(lesson)?;
            Ok(Report {
                json: json!({ "removed": lesson }),
                lines: vec![t!("cli-lesson-removed", number = lesson)],
            })
        }
    }
}

fn described(LessonOffer { number, title, programs, .. }: &LessonOffer) -> Text {
    if programs.is_empty() {
        return text!("cli-lesson-no-programs", number, title);
    }
    let listed = programs.iter().map(|Program { what, text }| {
        Text::verbatim(format!(
            "\n{}:\n    {}\n",
            say(what),
            text.trim_end().replace('\n', "\n    ")
        ))
    });
    Text::list(
        Joint::Lines,
        [text!("cli-lesson-programs", number, title)].into_iter().chain(listed),
    )
}

fn checked(report: &CourseReport) -> Result<Report> {
    if !report.faults.is_empty() {
        let faults = Text::list(Joint::Lines, &report.faults);
        return Err(bad_input(faults, text!("cli-course-faults-way-out")));
    }
    let proven = t!("cli-course-sound", steps = report.steps, cases = report.cases);
    let judged = t!("cli-course-verdicts", verdicts = report.verdicts, left = report.left_to_mark);
    let unproven = report.unproven.iter().map(|step| t!("cli-course-unproven", step));
    Ok(Report {
        json: json!(report),
        lines: [proven, judged].into_iter().chain(unproven).collect(),
    })
}
