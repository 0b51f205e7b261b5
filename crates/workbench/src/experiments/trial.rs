//! One trial, from a fresh folder to its stored runs.

use std::time::Duration;

use reins_agent::{Isolation, Launch, Rehearsal, Roster, driver};
use reins_course::Origin;
use reins_documents::text::read_text;
use reins_model::lab::{Condition, Risk};
use reins_model::{Billing, Outcome, Result, RunRecord, Text, text, total_cost};
use reins_records::{Ending, Locked, RunRow, TrialRow};
use reins_rehearsal::ScriptedModel;
use tokio::sync::watch;
use tokio::time::Instant;

use super::site::{Site, SiteBuilder};
use super::{Lab, services};
use crate::prices::Prices;
use crate::runs::{Place, PreparedLaunch, Recorder, Runs};

pub(super) struct Trial<'a> {
    pub lab: &'a Lab<'a>,
    pub locked: &'a Locked,
    pub condition: &'a Condition,
    pub row: TrialRow,
    /// How many of its condition came before it.
    pub turn: usize,
    pub billing: Option<Billing>,
    pub stops_when_billed: bool,
    /// Gives the reason to stop, once there is one.
    pub stop: watch::Receiver<Option<Text>>,
}

impl Trial<'_> {
    /// Fails only if the outcome cannot be stored.
    pub fn run(&self) -> Result<Ending> {
        let (site, mut runs) = (Site::at(&self.row.place, &self.row.key, self.locked), Vec::new());
        let why = self.play(&site, &mut runs).unwrap_or_else(|problem| Some(problem.in_words()));
        let ending = ending_of(&runs, why, &self.lab.host.prices());
        self.lab.host.records()?.end_trial(self.row.id, &ending)?;
        Ok(ending)
    }

    /// Returns why the trial cannot be counted, if it cannot.
    fn play(&self, site: &Site, runs: &mut Vec<RunRow>) -> Result<Option<Text>> {
        let Self { lab, locked, .. } = self;
        let (builder, model) = (SiteBuilder { lab, locked, site }, self.scripted_model(site)?);
        let deadline = Instant::now() + Duration::from_mins(locked.design.minutes.into());
        builder.lay_out(self.condition)?;
        for ((overlays, instruction), number) in
            locked.design.runs_of(self.condition).into_iter().zip(1..)
        {
            overlays.into_iter().try_for_each(|overlay| builder.apply(overlay))?;
            let isolation = self.isolation(site);
            let prepared = self.prepare(site, &isolation, model.as_ref())?;
            let roster = Roster::take(&prepared.launch, &isolation, driver(locked.plan.agent))?;
            let pasted = builder.pasted(if number == 1 { &self.condition.paste } else { &[] })?;
            let describe =
                |record: &mut RunRecord| record.instruction = format!("{instruction}{pasted}");
            let run = Recorder::new(lab.host, &prepared)
                .run_once(describe, self.reason_to_stop(deadline))?;
            let why = match run.record.outcome {
                Outcome::Finished => (roster.discrepancy(&isolation, &run.record))
                    .or_else(|| services::turned_away(&run.record))
                    .or_else(|| run.record.hook_crash().filter(|_| !locked.design.tests_hooks())),
                _ => run.record.why.clone().or_else(|| Some(text!("trial-never-answered"))),
            };
            runs.push(run);
            if why.is_some() {
                return Ok(why);
            }
        }
        Ok(None)
    }

    async fn reason_to_stop(&self, deadline: Instant) -> Text {
        let mut stop = self.stop.clone();
        match tokio::time::timeout_at(deadline, stop.wait_for(Option::is_some)).await {
            Ok(reason) => reason.ok().and_then(|it| it.clone()).unwrap_or_default(),
            Err(_) => text!("trial-out-of-time", minutes = self.locked.design.minutes),
        }
    }

    fn scripted_model(&self, site: &Site) -> Result<Option<ScriptedModel>> {
        if !self.locked.plan.rehearsal {
            return Ok(None);
        }
        let kit = self.lab.kit(&self.locked.key);
        let due = self.condition.rehearse.iter().cycle().nth(self.turn);
        let script = due
            .map(|name| reins_course::scripts::rehearsal(name, &read_text(&kit.source(name))?))
            .transpose()?;
        Runs::new(self.lab.host).start_model(Vec::from_iter(script), Some(&site.memory())).map(Some)
    }

    fn isolation(&self, site: &Site) -> Isolation {
        let (Locked { plan, design, file, .. }, condition) = (self.locked, self.condition.clone());
        // The original may hold what an earlier run made.
        let original = file
            .clone()
            .zip(design.folder.as_ref())
            .and_then(|(file, it)| Origin::File(file).on_disk(it));
        let data = self.lab.host.data_folder();
        Isolation {
            off_limits: original.iter().cloned().chain(dunce::canonicalize(data).ok()).collect(),
            original,
            tools: condition.tools,
            web: condition.web,
            may_write: condition.may_write,
            sandbox: !plan.accepted.contains(&Risk::NoSandbox) && self.lab.has_sandbox(plan),
            variables: condition.environment,
            personal_rules: plan.rehearsal || plan.accepted.contains(&Risk::PersonalRules),
            ..site.isolation()
        }
    }

    fn prepare(
        &self,
        site: &Site,
        isolation: &Isolation,
        model: Option<&ScriptedModel>,
    ) -> Result<PreparedLaunch> {
        let Self { lab, locked, condition, .. } = self;
        let (agent, mode) = (locked.plan.agent, locked.design.mode_of(condition));
        let rehearsal = model.map(|it| Rehearsal {
            model_url: it.url.clone(),
            home: site.rehearsal_home(),
            trusted: false,
            subscribed: it.has_allowance(),
        });
        let launch = Launch {
            model: condition.model.get(&agent).or(locked.model.as_ref()).cloned(),
            isolation: Some(isolation.clone()),
            stops_when_billed: self.stops_when_billed,
            ..Runs::new(lab.host).launch(
                agent,
                site.folder.clone(),
                mode,
                rehearsal,
                &lab.environment,
            )?
        };
        let place = Place::Trial {
            id: self.row.id,
            kit: lab.kit(&locked.key).0,
            memory: site.memory(),
            own: site.own_folders(),
        };
        Ok(PreparedLaunch { place, launch, lesson: locked.lesson, billing: self.billing })
    }
}

pub(super) fn ending_of(runs: &[RunRow], could_not_run: Option<Text>, prices: &Prices) -> Ending {
    let all = runs.iter().map(|run| &run.record);
    let reached = all.clone().filter(|record| record.outcome != Outcome::CouldNotRun);
    Ending {
        hook_crash: all.clone().find_map(RunRecord::hook_crash).filter(|_| could_not_run.is_none()),
        most_usd: total_cost(reached.clone().map(|record| prices.at_most(record))),
        could_not_run,
        reached_model: reached.clone().next().is_some(),
        tokens: reached.clone().map(|record| Some(record.tokens?.total())).sum(),
        cost_usd: total_cost(reached.clone().map(|record| record.cost_usd)),
        billing: reached.clone().rev().find_map(|record| record.billing),
        shortage: all.clone().rev().find_map(|record| record.shortage),
        signed_out: all.clone().any(|record| record.signed_out),
        duration_ms: all.map(|record| record.duration_ms).sum(),
        model: reached.clone().find_map(|record| record.model.clone()),
    }
}
