//! `reins experiment`.

use std::cell::Cell;
use std::io;

use reins_model::lab::{AttemptId, Plan, Size, State, ToMark};
use reins_model::{Code, Problem, Result, bad_input, text};
use reins_workbench::{Lab, Unfinished};

use crate::arguments::{Experiment, Limit, Overrule, RunExperiment};
use crate::consent::{agree, agree_to_show, yes_or_no};
use crate::progress::Progress;
use crate::report::Report;
use crate::results;
use crate::words::{say, t};

pub fn carry_out(command: Experiment, lab: &Lab, progress: &Progress) -> Result<Report> {
    let attempt = match command {
        Experiment::List => return Ok(results::list(&lab.catalogue().experiments())),
        Experiment::Run(request) => run(&request, lab, progress)?,
        Experiment::Results { id } => {
            let attempt = latest(&id, lab)?;
            lab.score_again(attempt).map(|()| attempt)?
        }
        Experiment::Amend { id, reason } => {
            let attempt = latest(&id, lab)?;
            lab.amend_from_file(attempt, &reason).map(|()| attempt)?
        }
        Experiment::Mark { id } => mark(latest(&id, lab)?, lab, progress)?,
        Experiment::Overrule(request) => overrule(&request, lab)?,
    };
    Ok(results::attempt(&lab.attempt(attempt)?))
}

fn latest(experiment: &str, lab: &Lab) -> Result<AttemptId> {
    lab.attempts(experiment)?.first().map(|attempt| attempt.id).ok_or_else(|| {
        let way_out = text!("cli-experiment-not-run-way-out", experiment);
        Problem::new(Code::NotFound, text!("cli-experiment-not-run", experiment), way_out)
    })
}

fn run(request: &RunExperiment, lab: &Lab, progress: &Progress) -> Result<AttemptId> {
    let mut plan = plan(request);
    plan.accepted = request.consent.given_to(&lab.outlook(&plan)?, request.rehearse, progress)?;
    agree_to_show(request.consent.with_personal_data, lab.unsettled_privacy(&plan)?, progress)?;
    let (id, unfinished) =
        if request.fresh { (lab.lock(&plan)?, Unfinished::None) } else { lab.lock_or_find(&plan)? };
    match unfinished {
        Unfinished::None => {}
        Unfinished::Same => progress.say(&t!("cli-attempt-resumed")),
        Unfinished::Other => progress.say(&t!("cli-attempt-new")),
    }
    conduct(id, &request.limit, request.at_once, lab, progress).map(|()| id)
}

/// At a terminal, an attempt that has run out of allowance offers to wait for the reset.
pub fn conduct(
    id: AttemptId,
    limit: &Limit,
    at_once: Option<u32>,
    lab: &Lab,
    progress: &Progress,
) -> Result<()> {
    let sit = |waits| {
        // Leaving an option out on a second try must not lift a limit that still holds.
        let mut claim = lab.take_up(id, limit.limits().or(lab.attempt(id)?.limits))?;
        (claim.at_once, claim.waits) = (at_once, waits);
        let (has_warned, was_waiting) = (Cell::new(false), Cell::new(false));
        lab.conduct(claim, reins_workbench::asked_to_quit(), || {
            let Ok(attempt) = lab.attempt(id) else { return };
            progress.trials(attempt.counted, attempt.planned);
            if let Some(warning) = attempt.budget_warning.filter(|_| !has_warned.get()) {
                has_warned.set(true);
                progress.say(&say(&warning));
            }
            let is_waiting = matches!(attempt.state, State::Waiting(_));
            if !was_waiting.replace(is_waiting) && is_waiting {
                progress.say(&say(&results::state_in_words(&attempt.state)));
            }
        })
    };
    sit(limit.wait)?;
    let state = lab.attempt(id)?.state;
    let offer = results::state_in_words(&state).then(text!("cli-attempt-offer-wait"));
    match !limit.wait
        && state.resets_ms().is_some()
        && agree(false, &offer, "--wait", progress).is_ok()
    {
        true => sit(true),
        false => Ok(()),
    }
}

/// Reads one answer from each line, until the marks or the lines run out.
fn mark(id: AttemptId, lab: &Lab, progress: &Progress) -> Result<AttemptId> {
    let mut lines = io::stdin().lines();
    while let Some(ToMark { trial, criterion, question, texts, left }) = lab.next_to_mark(id)? {
        texts
            .iter()
            .for_each(|it| progress.say(&format!("\n── {} ──\n{}", say(&it.name), it.text)));
        let met = loop {
            progress.say(&t!("cli-mark-question", question = say(&question), left));
            let Some(line) = lines.next().transpose().map_err(Problem::unexpected)? else {
                return Ok(id);
            };
            if let Some(met) = yes_or_no(&line) {
                break met;
            }
        };
        lab.mark(id, trial, &criterion, Some(met))?;
    }
    Ok(id)
}

fn overrule(
    Overrule { id, condition, trial: number, criterion, met, reason }: &Overrule,
    lab: &Lab,
) -> Result<AttemptId> {
    let attempt = lab.attempt(latest(id, lab)?)?;
    let mut trials =
        attempt.conditions.iter().filter(|it| it.name == *condition).flat_map(|it| &it.trials);
    let trial = trials.find(|it| it.number == *number && !it.pilot).ok_or_else(|| {
        bad_input(text!("cli-no-such-trial", number, condition), text!("cli-no-such-trial-way-out"))
    })?;
    lab.overrule(attempt.id, trial.id, criterion, *met, reason).map(|()| attempt.id)
}

fn plan(request: &RunExperiment) -> Plan {
    Plan {
        experiment: request.id.clone(),
        agent: request.agent,
        rehearsal: request.rehearse,
        size: if request.full || request.trials.is_some() { Size::Full } else { Size::Small },
        conditions: request.conditions.clone(),
        trials: request.trials,
        pilot: request.pilot,
        limits: request.limit.limits(),
        at_once: request.at_once,
        materials: request.materials.clone(),
        prediction: request.predict.clone(),
        ..Plan::default()
    }
}
