//! What the commands about experiments and statistics print. Add fields, never change one.

use reins_model::lab::{
    Attempt, Column, ConditionResult, ExperimentSummary, Standing, State, Tally, TrialResult,
};
use reins_model::wording::{self, interval, percent};
use reins_model::{Problem, Result, ShortageKind, Text, bad_input, next_reset, text};
use reins_workbench::{sentences, stats};

use crate::report::{Report, when};
use crate::words::{column, json, say, t};

pub fn list(experiments: &[ExperimentSummary]) -> Report {
    let whose = |it: &ExperimentSummary| match it.lesson {
        Some(number) => text!("lesson-number", number),
        None => text!("cli-experiment-own"),
    };
    let ids = column(experiments.iter().map(|it| Text::verbatim(&it.id)), 0);
    let owners = column(experiments.iter().map(whose), 9);
    let lines = experiments.iter().zip(ids).zip(owners).map(|((it, id), whose)| {
        let about = match it.problem.as_ref().map(Problem::in_words) {
            Some(problem) => say(&problem),
            None => {
                t!("cli-experiment-about", title = it.title, conditions = it.conditions.join(", "))
            }
        };
        format!("{id}  {whose}  {about}")
    });
    Report { json: json!({ "experiments": experiments }), lines: lines.collect() }
}

pub fn stats(tally: Tally, against: Option<Tally>, k: Option<u32>) -> Result<Report> {
    let k = k.unwrap_or(tally.of.min(3));
    let repeats = stats::repeats(tally, k).ok_or_else(|| {
        bad_input(
            text!("cli-stats-bad-k", tally, k),
            text!("cli-stats-bad-k-way-out", most = tally.of),
        )
    })?;
    let [exact, wilson] = [stats::clopper_pearson(tally), stats::wilson(tally)];
    let fisher_p = against.map(|other| stats::fisher(tally, other));
    let exactly = |share| Text::decimal(share, 4);
    let lines = [
        say(&sentences::rate(tally)),
        t!("cli-stats-clopper-pearson", low = exactly(exact[0]), high = exactly(exact[1])),
        t!("cli-stats-wilson", low = exactly(wilson[0]), high = exactly(wilson[1])),
        t!("cli-stats-pass-at-k", k = k.to_string(), chance = exactly(repeats.pass_at_k)),
        t!("cli-stats-pass-hat-k", k = k.to_string(), chance = exactly(repeats.pass_hat_k)),
    ];
    let test = against
        .zip(fisher_p)
        .map(|(other, p)| t!("cli-stats-fisher", other, p = wording::p_value(p)));
    Ok(Report {
        json: json!({
            "clopper_pearson": exact,
            "wilson": wilson,
            "k": k,
            "pass_at_k": repeats.pass_at_k,
            "pass_hat_k": repeats.pass_hat_k,
            "fisher_p": fisher_p,
        }),
        lines: lines.into_iter().chain(test).collect(),
    })
}

pub fn state_in_words(state: &State) -> Text {
    state.in_words().then(next_reset(state.resets_ms(), &when))
}

pub fn attempt(attempt: &Attempt) -> Report {
    let Attempt { prediction, state, counted, planned, .. } = attempt;
    let mut lines = vec![say(&attempt.question)];
    lines.extend(attempt.materials.as_ref().map(|materials| t!("cli-materials", materials)));
    lines.extend((!prediction.is_empty()).then(|| t!("cli-attempt-prediction", prediction)));
    let advice = match state {
        State::OutOfBudget => Some(text!("cli-attempt-raise-budget")),
        State::OutOfAllowance(shortage) => Some(
            text!("cli-attempt-run-again")
                .then(shortage.resets_ms.map(|_| text!("cli-attempt-wait")))
                .then(
                    (shortage.kind == ShortageKind::Reserve)
                        .then(|| text!("cli-attempt-raise-ceiling")),
                ),
        ),
        _ if state.is_over() || state.is_going() => None,
        _ => Some(text!("cli-attempt-run-again")),
    };
    lines.push(say(&text!("cli-attempt-count", counted, planned)
        .then(state_in_words(state))
        .then(advice)));
    lines.extend(attempt.conditions.iter().flat_map(condition));
    lines.push(format!("\n{}", say(&attempt.conclusion)));
    lines.extend(attempt.comparisons.iter().skip(1).map(|it| say(&it.sentence)));
    lines.extend(attempt.notes.iter().map(say));
    lines.extend((attempt.to_mark > 0).then(|| t!("cli-attempt-awaits-marks")));
    for change in &attempt.change_log {
        lines.push(t!("cli-attempt-amended", reason = change.reason));
        lines.extend(
            change.changes.iter().chain(&change.effects).map(|it| format!("  {}", say(it))),
        );
    }
    let overrulings = attempt.overrulings.iter();
    lines.extend(
        overrulings.map(|it| t!("cli-attempt-overruled", change = it.change, reason = it.reason)),
    );
    let lock = text!("cli-attempt-lock", hash = attempt.hash[..10]);
    lines.push(say(&attempt.spent.in_words(attempt.rehearsal).then(lock)));
    Report { json: json!(attempt), lines }
}

fn condition(it: &ConditionResult) -> Vec<String> {
    let (title, tally) = (&it.title, it.tally());
    let result = match tally.rate().map(percent) {
        Some(rate) => text!("cli-condition-rate", tally, rate, interval = interval(it.interval)),
        None => text!("cli-condition-no-result"),
    };
    let heading = match it.book {
        Some(book) => t!("cli-condition-and-book", title, result, book = book.tally),
        None => t!("labelled", label = title, value = result),
    };
    let counted = it.columns.iter().filter(|column| !column.is_criterion && column.tally.of > 0);
    let lines = (it.trials.iter().map(|one| trial(one, &it.columns)))
        .chain(counted.map(|Column { title, tally, .. }| t!("cli-condition-counted", title, tally)))
        .chain(it.weakest.iter().map(|(title, times)| t!("cli-condition-weakest", title, times)))
        .chain(
            it.cost_per_success.map(|usd| t!("cli-condition-cost", cost = wording::dollars(usd))),
        );
    [format!("\n{heading}")].into_iter().chain(lines.map(|line| format!("  {line}"))).collect()
}

/// With the evidence for each criterion that it did not meet.
fn trial(trial: &TrialResult, columns: &[Column]) -> String {
    let label = trial.label();
    if let Standing::CouldNotRun(why) = &trial.standing {
        return t!("cli-trial-could-not-run", trial = label, why);
    }
    let unmet = (columns.iter().zip(&trial.verdicts))
        .filter(|(column, verdict)| column.is_criterion && verdict.met != Some(true))
        .take(if trial.awaits_mark { 0 } else { usize::MAX })
        .map(|(column, verdict)| t!("labelled", label = column.title, value = verdict.evidence))
        .map(|line| format!("\n    {}", line.replace('\n', "\n      ")));
    t!("labelled", label, value = trial.standing.label()) + &unmet.collect::<String>()
}
