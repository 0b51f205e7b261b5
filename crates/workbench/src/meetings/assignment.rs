//! The leader's assignment: its file, and the checks that let it be opened without running anything.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use reins_documents::text::decode;
use reins_documents::toml_file::newer_format;
use reins_judge::hash;
use reins_model::{Access, Assignment, Code, MyShare, Problem, Result, bad_input, cannot, text};

use super::Meetings;
use super::archive::{Refusal, left_out};
use super::share::check_name;
use crate::disk::write_whole;

const LARGEST: u64 = 1_000_000;
const MOST_MEMBERS: usize = 300;

impl Meetings<'_> {
    /// Those on the shelf, each with its file.
    pub(super) fn assignments(&self, lesson: u32) -> Vec<(PathBuf, Result<Assignment>)> {
        self.files_on_shelf(lesson, "toml")
            .map(|file| (file.clone(), self.read_assignment(&file)))
            .collect()
    }

    /// The learner's latest attempt that was locked for it.
    pub(crate) fn my_share(&self, assignment: &Assignment) -> Result<Option<MyShare>> {
        let records = self.host.records()?;
        let since = records.attempts(&assignment.experiment)?.into_iter();
        for summary in since.filter(|it| it.locked_ms >= assignment.made_ms) {
            let attempt = records.attempt(summary.id)?;
            if attempt.locked.plan.fixed.is_some() {
                let mut trials = records.trials(attempt.id)?;
                trials.retain(|it| it.has_run() && !it.pilot);
                let keys: Vec<_> = trials.into_iter().map(|it| it.key).collect();
                let (is_over, is_shared) = (
                    attempt.halt.is_some_and(|it| it.is_over()),
                    self.has_shared(assignment.lesson, &keys)?,
                );
                return Ok(Some(MyShare { attempt: attempt.id, is_over, is_shared }));
            }
        }
        Ok(None)
    }

    /// Returns the name and the text of its file.
    pub(crate) fn write_assignment(&self, assignment: Assignment) -> Result<(String, String)> {
        let assignment = Assignment {
            format: Assignment::FORMAT,
            made_ms: self.host.now(),
            ..self.host.untranslated(
                Some(assignment.lesson),
                &assignment.materials.clone(),
                assignment,
            )
        };
        self.check(&assignment)?;
        let text = toml::to_string(&assignment).map_err(Problem::unexpected)?;
        Ok((format!("lesson{}-{}.assignment.toml", assignment.lesson, assignment.experiment), text))
    }

    /// Returns its lesson. One that was only found gives way to a later one, or to a removal.
    pub(crate) fn take_assignment(&self, file: &Path, is_chosen: bool) -> Result<u32> {
        let assignment = self.read_assignment(file)?;
        let (records, Assignment { lesson, experiment, made_ms, .. }) =
            (self.host.records()?, &assignment);
        // The first release kept one time for the whole lesson.
        let (of_lesson, latest) = (
            format!("meeting/{lesson}/assigned"),
            format!("meeting/{lesson}/assigned/{experiment}"),
        );
        if is_chosen || records.setting(&latest)?.or(records.setting(&of_lesson)?) < Some(*made_ms)
        {
            let text = toml::to_string(&assignment).map_err(Problem::unexpected)?;
            // Nothing that the assignment says becomes part of a path.
            let name = format!("{}.assignment.toml", &hash::of_bytes(experiment)[..16]);
            self.remove_assignment(*lesson, experiment)?;
            write_whole(&self.shelf(*lesson).join(name), text)?;
            records.set(&latest, made_ms)?;
        }
        Ok(*lesson)
    }

    pub(crate) fn remove_assignment(&self, lesson: u32, experiment: &str) -> Result<()> {
        let mut all = self.assignments(lesson);
        all.retain(|(_, it)| it.as_ref().is_ok_and(|it| it.experiment == experiment));
        all.iter().try_for_each(|(file, _)| crate::disk::remove(file))
    }

    fn read_assignment(&self, file: &Path) -> Result<Assignment> {
        let refuse = |why| {
            Problem::new(Code::Unreadable, left_out(file, why), text!("assignment-ask-again"))
        };
        if file.metadata().map_err(cannot(Access::Read, file))?.len() > LARGEST {
            return Err(refuse(text!("assignment-too-large")));
        }
        let text = decode(&std::fs::read(file).map_err(cannot(Access::Read, file))?);
        let text = text.ok_or_else(|| refuse(text!("assignment-not-text")))?.with_plain_line_ends();
        if let Some(format) = newer_format(&text, Assignment::FORMAT) {
            return Err(Refusal::Newer(format).of(file));
        }
        let assignment: Assignment = toml::from_str(&text).map_err(|error: toml::de::Error| {
            let line = text[..error.span().map_or(0, |it| it.start)].matches('\n').count() + 1;
            refuse(text!("assignment-wrong-line", line, report = error.message().trim()))
        })?;
        // One for a lesson that has not been added yet is checked when that lesson shows it.
        if self.host.course().lesson(assignment.lesson).is_ok() {
            self.check(&assignment).map_err(|problem| refuse(problem.cause))?;
        }
        Ok(assignment)
    }

    fn check(&self, assignment: &Assignment) -> Result<()> {
        let bad = |cause, way_out| Err(bad_input(cause, way_out));
        let Assignment { lesson, experiment, conditions, shares, .. } = assignment;
        let lab = &self.lab;
        // An id could also be the path of any file.
        if !lab.catalogue().experiments_of(Some(*lesson)).iter().any(|it| it.id == *experiment) {
            return bad(
                text!("assignment-no-such-experiment", lesson, experiment),
                text!("assignment-no-such-experiment-way-out"),
            );
        }
        if conditions.is_empty() || !(1..=MOST_MEMBERS).contains(&shares.len()) {
            return bad(
                text!("assignment-incomplete", most = MOST_MEMBERS),
                text!("assignment-incomplete-way-out"),
            );
        }
        let (mut names, mut sizes) = (HashSet::new(), HashSet::new());
        for share in shares {
            if !names.insert(check_name(&share.member)?) {
                return bad(
                    text!("assignment-two-shares", member = share.member),
                    text!("assignment-two-shares-way-out"),
                );
            }
            if sizes.insert(share.trials) {
                let outlook = lab.outlook(&assignment.plan(share))?;
                let mut chosen =
                    outlook.conditions.into_iter().filter(|it| conditions.contains(&it.name));
                if let Some((title, why)) = chosen.find_map(|it| Some((it.title, it.unavailable?)))
                {
                    return bad(
                        text!("assignment-cannot-run", title).then(why),
                        text!("assignment-cannot-run-way-out"),
                    );
                }
            }
        }
        Ok(())
    }
}
