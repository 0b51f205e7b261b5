//! Makes the bundles of a lesson's sample meeting, by rehearsing what `samples/members.toml` says each made-up member did.

use std::collections::BTreeMap;
use std::sync::Arc;

use reins_course::Lesson;
use reins_documents::toml_file::TomlFile;
use reins_model::lab::Plan;
use reins_model::{
    Addition, AgentKind, Job, JobRun, Joint, Problem, Result, ShareChoices, Task, Text, text,
};
use serde::Deserialize;

use super::Meetings;
use crate::chores::Chores;
use crate::disk::write_whole;
use crate::experiments::Lab;
use crate::instruments::Instruments;
use crate::progress::{Lessons, Walk};
use crate::runs::{OneShot, Runs};

const RECIPE: &str = "samples/members.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    member: Vec<Member>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Member {
    name: String,
    agent: AgentKind,
    /// By the id of a step: her note, her part, or the script of her run. An extra step is taken only if it is here, where an empty text stands for the lesson's own.
    #[serde(default)]
    steps: BTreeMap<String, String>,
    #[serde(default)]
    skips: Vec<String>,
    #[serde(default)]
    experiments: Vec<Attempted>,
    project: Option<Project>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Attempted {
    id: String,
    trials: u32,
    prediction: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Project {
    files: BTreeMap<String, String>,
    rules: String,
    job: Job,
    prediction: String,
    /// The scripts that the trials take in turn, with her rules and without.
    scripts: [Vec<String>; 2],
}

impl Meetings<'_> {
    /// The name and the bytes of each.
    pub fn rehearse_samples(
        &self,
        lesson: u32,
        materials: &reins_model::Materials,
    ) -> Result<Vec<(String, Vec<u8>)>> {
        let lesson = self.host.course_as_written().lesson(lesson)?.on_materials(materials)?;
        // Nobody has been shown the commands in a group's recipe.
        let text = lesson.text_of(RECIPE).filter(|_| !lesson.is_own);
        let text = text
            .ok_or_else(|| Problem::went_wrong(text!("lesson-file-unreadable", name = RECIPE)))?;
        let recipe: Recipe = TomlFile { name: RECIPE, text }.parse(1)?;
        let bundle = |member: &Member| {
            let bytes = Lessons::new(self.host)
                .walk(&lesson, member.agent, |walk| member.share_after(walk, &lesson))?;
            Ok((format!("{}.reins", member.name.to_lowercase().replace(' ', "-")), bytes))
        };
        recipe.member.iter().map(bundle).collect()
    }
}

impl Member {
    fn share_after(&self, walk: &mut Walk, lesson: &Arc<Lesson>) -> Result<Vec<u8>> {
        let (host, meetings) = (walk.host, Meetings::new(walk.host));
        if let Some(step) = self
            .steps
            .keys()
            .chain(&self.skips)
            .find(|it| lesson.steps_for(self.agent).all(|step| step.id != **it))
        {
            return Err(Problem::went_wrong(text!("lesson-unknown-step", step)));
        }
        host.records()?.set(reins_records::AGENT_SETTING, &self.agent)?;
        for step in lesson.steps_for(self.agent).filter(|it| !self.skips.contains(&it.id)) {
            match (self.steps.get(&step.id), &step.task) {
                (Some(own), _) if !own.is_empty() => walk.carry_out_with(step, own)?,
                (None, _) if step.extra => {}
                (_, Task::Instruct { .. }) => walk.carry_out_with(
                    step,
                    lesson.text_of(&format!("rehearsals/{}.toml", step.id)).unwrap_or_default(),
                )?,
                (
                    _,
                    Task::Write(_)
                    | Task::Connect { .. }
                    | Task::Mark { .. }
                    | Task::Look { .. }
                    | Task::Undo,
                ) => walk.carry_out(step)?,
                _ => {}
            }
        }
        if !walk.faults.is_empty() {
            return Err(Problem::went_wrong(Text::list(Joint::Lines, &walk.faults)));
        }
        for Attempted { id, trials, prediction } in &self.experiments {
            self.rehearse(&meetings.lab, id, *trials, prediction)?;
        }
        if let Some(project) = &self.project {
            self.rehearse(
                &meetings.lab,
                &project.set_up(walk, self.agent)?,
                3,
                &project.prediction,
            )?;
        }
        let mut choices = ShareChoices { name: self.name.clone(), ticks: BTreeMap::new() };
        // A run's files are offered once it is ticked.
        for _ in 0..2 {
            choices.ticks.extend(
                meetings
                    .preview(lesson.number, &choices)?
                    .offers
                    .into_iter()
                    .map(|it| (it.key, true)),
            );
        }
        Ok(meetings.share(lesson.number, &choices, None)?.bytes)
    }

    fn rehearse(&self, lab: &Lab, experiment: &str, trials: u32, prediction: &str) -> Result<()> {
        let (experiment, prediction) = (experiment.to_owned(), prediction.to_owned());
        let plan = Plan {
            experiment,
            prediction,
            agent: self.agent,
            rehearsal: true,
            trials: Some(trials),
            ..Plan::default()
        };
        lab.conduct(lab.take_up(lab.lock(&plan)?, plan.limits)?, std::future::pending(), || ())
            .map(drop)
    }
}

impl Project {
    /// Returns the id of its experiment.
    fn set_up(&self, walk: &Walk, agent: AgentKind) -> Result<String> {
        let (host, path) = (walk.host, walk.folder.path.with_file_name("project"));
        self.files.iter().try_for_each(|(name, text)| write_whole(&path.join(name), text))?;
        let (folder, chores) =
            (host.records()?.folder_at(&path)?, Chores::new(Instruments::new(host, agent)));
        Lessons::new(host).choose_project(&folder)?;
        chores.save_job(folder.id, None, self.job.clone())?;
        chores.add(&folder, &Addition::Rules(self.rules.clone()))?;
        let (job, lab) =
            (host.records()?.jobs(folder.id)?[0].id, Lab::new(host, &host.environment));

        let Job { title, instruction, mode, criteria } = self.job.clone();
        let script = host.data_folder().join("pilot.toml");
        write_whole(&script, self.scripts[0].first().map_or("", String::as_str))?;
        let pilot = OneShot {
            folder: path,
            agent,
            mode,
            instruction,
            lesson: None,
            rehearse: Some(script),
        };
        Runs::new(host).run_once(pilot, |_| Ok(None), std::future::pending())?;
        for run in lab.ingredients(folder.id, agent)?.runs {
            let verdicts = lab.try_criteria(folder.id, run.id, criteria.clone())?;
            let (title, criteria) = (title.clone(), criteria.clone());
            host.records()?.update_job_of_run(
                run.id,
                &JobRun { id: job, title, criteria, verdicts, marked: Default::default() },
            )?;
        }

        let id = chores.test_job(job)?;
        let mut design = lab.catalogue().unchecked_design(&id)?;
        for (condition, scripts) in design.conditions.iter_mut().zip(&self.scripts) {
            for (number, script) in scripts.iter().enumerate() {
                let name = format!("scripts/{}-{number}.toml", condition.name);
                write_whole(&lab.catalogue().own_folder.join(&name), script)?;
                condition.rehearse.push(name);
            }
        }
        lab.save(Some(&id), &design)
    }
}
