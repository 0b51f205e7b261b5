//! The meeting as CSV: a row for each run, trial and thing brought.

use reins_documents::spreadsheet;
use reins_model::{Millis, Problem, Result};
use reins_words::say;
use serde::Serialize;

use super::lineup::Meeting;

const HEADER: &str = "kind,member,topic,condition,agent,version,model,mode,rehearsal,personal_rules,passed,pool,\
    denials,tool_calls,files_changed,files_lost,seconds,tokens,cost_usd,instruction,text,materials";

/// In the order of the header. What is unknown, or does not apply, stays empty.
#[derive(Default, Serialize)]
struct Row {
    kind: &'static str,
    member: String,
    topic: String,
    condition: String,
    agent: &'static str,
    version: String,
    model: String,
    mode: &'static str,
    rehearsal: u8,
    personal_rules: Option<u8>,
    passed: Option<u8>,
    pool: Option<usize>,
    denials: Option<usize>,
    tool_calls: Option<usize>,
    files_changed: Option<usize>,
    files_lost: Option<usize>,
    seconds: Option<f64>,
    tokens: Option<u64>,
    cost_usd: Option<f64>,
    instruction: String,
    text: String,
    materials: Option<reins_model::Materials>,
}

fn seconds(duration: Millis) -> Option<f64> {
    Some(duration.max(0) as f64 / 1000.0)
}

impl Meeting {
    pub fn csv(&self) -> Result<Vec<u8>> {
        let mut csv = spreadsheet::writer();
        csv.write_record(HEADER.split(',')).map_err(Problem::unexpected)?;
        for mut row in self.rows() {
            let Row { member, topic, condition, version, model, instruction, text, .. } = &mut row;
            for cell in [member, topic, condition, version, model, instruction, text] {
                *cell = spreadsheet::as_text(cell);
            }
            csv.serialize(row).map_err(Problem::unexpected)?;
        }
        csv.into_inner().map_err(Problem::unexpected)
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for seat in &self.seats {
            rows.extend(seat.opened.bundle.runs.iter().map(|run| Row {
                kind: "run",
                member: seat.label.clone(),
                topic: run.step.clone().unwrap_or_default(),
                agent: run.agent.name(),
                version: run.agent_version.clone().unwrap_or_default(),
                model: run.model.clone().unwrap_or_default(),
                mode: run.mode.name(),
                rehearsal: run.rehearsal.into(),
                personal_rules: Some(run.personal_rules.into()),
                denials: Some(run.denials.len()),
                tool_calls: Some(run.requests.len()),
                files_changed: Some(run.changes.len()),
                files_lost: Some(run.lost.len()),
                seconds: seconds(run.duration_ms),
                tokens: run.tokens.map(|tokens| tokens.total()),
                cost_usd: run.cost_usd,
                instruction: run.instruction.clone(),
                text: run.answer.clone(),
                ..Row::default()
            }));
            rows.extend(seat.opened.bundle.things.iter().map(|thing| {
                let items = thing
                    .items
                    .iter()
                    .map(|(label, value)| say!(self.words, "labelled", label, value));
                Row {
                    kind: "thing",
                    member: seat.label.clone(),
                    topic: thing.key.clone(),
                    rehearsal: thing.rehearsal.into(),
                    text: [thing.text.clone()]
                        .into_iter()
                        .chain(items)
                        .collect::<Vec<_>>()
                        .join("\n")
                        .trim()
                        .to_owned(),
                    ..Row::default()
                }
            }));
        }
        let pooled = self.pooled();
        rows.extend(self.trials().into_iter().map(|it| {
            let own = pooled.iter().find(|own| {
                own.experiment == it.attempt.experiment && own.condition == it.condition.name
            });
            let pool_key = it.pool_key();
            let verdicts = it.condition.checks.iter().zip(&it.trial.verdicts);
            let verdicts = verdicts
                .filter_map(|(check, met)| Some(format!("{}: {}", check.title, u8::from((*met)?))));
            let pool =
                own.and_then(|own| own.pools.iter().position(|pool| pool.pool_key == pool_key));
            Row {
                kind: "trial",
                materials: Some(it.attempt.materials.clone()),
                member: it.seat.label.clone(),
                topic: it.attempt.experiment.clone(),
                condition: it.condition.name.clone(),
                agent: it.attempt.agent.name(),
                model: it.trial.model.clone().unwrap_or_default(),
                rehearsal: it.attempt.rehearsal.into(),
                personal_rules: Some(it.attempt.personal_rules.into()),
                passed: it.trial.passed.map(u8::from),
                pool: it.trial.passed.and(pool).map(|at| at + 1),
                seconds: seconds(it.trial.duration_ms),
                tokens: it.trial.tokens,
                cost_usd: it.trial.cost_usd,
                text: verdicts.collect::<Vec<_>>().join("; "),
                ..Row::default()
            }
        }));
        rows
    }
}
