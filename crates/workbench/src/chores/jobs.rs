//! Saving a job, and taking it to the lab.

use std::path::Path;

use reins_model::lab::{Check, Design, Overlay};
use reins_model::{
    CallKind, FolderId, Job, JobId, Mode, Part, RelativePath, Result, ToolResult, bad_input, text,
};
use reins_records::JobRow;

use super::Chores;
use crate::experiments::{Lab, with_scripts_read};
use crate::runs::empty_instruction;

/// Windows shows a file's name without its ending, and that is how people type it.
fn check_ending(check: &Check, folder: &Path) -> Result<()> {
    let (Check::Unchanged(name) | Check::Present(name)) = check else { return Ok(()) };
    let named = folder.join(name.trim());
    let beside = named.parent().and_then(|it| it.read_dir().ok()).into_iter().flatten().flatten();
    let meant = beside
        .map(|it| it.path())
        .find(|it| !named.exists() && it.file_stem() == named.file_name());
    meant.and_then(|it| RelativePath::between(folder, &it)).map_or(Ok(()), |meant| {
        Err(bad_input(text!("job-no-such-file", name), text!("job-no-such-file-way-out", meant)))
    })
}

impl Chores<'_> {
    pub fn save_job(&self, folder: FolderId, id: Option<JobId>, mut job: Job) -> Result<()> {
        let (records, way_out) = (self.host.records()?, text!("criteria-mistake-way-out"));
        (job.title, job.instruction) =
            (job.title.trim().to_owned(), job.instruction.trim().to_owned());
        if job.title.is_empty() {
            return Err(bad_input(text!("job-without-title"), text!("job-without-title-way-out")));
        }
        if job.instruction.is_empty() {
            return Err(empty_instruction());
        }
        if let Some((title, fault)) =
            job.criteria.iter().find_map(|it| Some((&it.title, reins_judge::fault(&it.check)?)))
        {
            return Err(bad_input(text!("job-criterion-unsound", title).then(fault), way_out));
        }
        let path = records.folder(folder)?.path;
        job.criteria
            .iter()
            .flat_map(|it| it.check.with_inner())
            .try_for_each(|it| check_ending(it, &path))?;
        with_scripts_read(&mut job.criteria, &path)?;
        records.save_job(folder, id, &job)
    }

    /// Its trials start from the folder as it was before the job last ran. Conditions that the learner has added stay.
    pub fn test_job(&self, id: JobId) -> Result<String> {
        let (records, lab) =
            (self.host.records()?, Lab::new(self.host, &self.instruments.environment));
        let JobRow { folder, experiment, job, .. } = records.job(id)?;
        if job.criteria.is_empty() {
            return Err(bad_input(
                text!("job-without-criteria"),
                text!("job-without-criteria-way-out"),
            ));
        }
        let entries = self.folders.entries(&records.folder(folder)?)?;
        let of_job = |entry| {
            entries.get(entry)?.run().filter(|it| it.job.as_ref().is_some_and(|it| it.id == id))
        };
        let ingredients = lab.ingredients(folder, self.instruments.agent)?;
        // The others went on with it, from a folder that was half done.
        let is_start =
            |instruction: &str| reins_model::wording::same_words(instruction, &job.instruction);
        let runs = || ingredients.runs.iter();
        let start = runs()
            .find(|it| is_start(&it.instruction))
            .or(runs().find(|it| of_job(it.id).is_some()));
        let mut calls = runs().filter_map(|it| of_job(it.id)).flat_map(|it| &it.tool_calls);
        let ran_commands =
            calls.any(|it| it.kind == CallKind::Command && it.result == ToolResult::Done);

        let earlier = experiment.as_ref().and_then(|it| lab.catalogue().unchecked_design(it).ok());
        let say = |text| self.host.words().say(&text);
        let mut design = earlier.unwrap_or_else(|| {
            let mut design =
                Design { question: say(text!("job-test-question")), ..Design::default() };
            design.add_condition(&say(text!("builder-as-it-is")), Vec::new());
            design
        });
        // The hooks stay, since one may be all that keeps the agent out of a file.
        let present = [Part::Rules, Part::Skill]
            .into_iter()
            .filter(|part| ingredients.parts.iter().any(|it| it.0 == *part));
        let without: Vec<_> =
            present.map(|part| Overlay { part, remove: true, ..Overlay::default() }).collect();
        if design.conditions.len() == 1 && !without.is_empty() {
            design.add_condition(&say(text!("job-test-without")), without);
        }
        design.start_before(start);
        // A trial has nobody to ask.
        design.mode = match job.mode {
            Mode::Ask | Mode::Edit if ran_commands => Mode::Commands,
            Mode::Ask => Mode::Edit,
            mode => mode,
        };
        (design.title, design.instruction, design.folder) =
            (job.title, job.instruction, Some(ingredients.path));
        let counts = design.counts.clone();
        let experiment =
            lab.save(experiment.as_deref(), &design.with_checks(job.criteria, counts))?;
        records.set_experiment_of_job(id, &experiment).map(|()| experiment)
    }
}
