//! Reads OpenTelemetry log batches: the only live source of cost, and of some refusals.

use reins_model::{Refuser, Usage};
use serde_json::Value;

use super::results::tokens;
use crate::driver::Reader;
use crate::event::{Event, Observed, Request};
use crate::json::{LogRecord, log_records};

/// Reads a file with a batch on each line.
pub(crate) struct Telemetry;

impl Reader for Telemetry {
    fn events(&mut self, batch: &Value) -> Option<Vec<Event>> {
        Some(read(batch).into_iter().map(|observed| observed.event).collect())
    }

    fn turn(&self) -> Option<&str> {
        None
    }
}

pub(super) fn read(batch: &Value) -> Vec<Observed> {
    log_records(batch)
        .filter_map(|record| Some(event(&record)?.in_turn(record.text("prompt.id").as_deref())))
        .collect()
}

fn event(record: &LogRecord) -> Option<Event> {
    match record.text("event.name")?.as_str() {
        "api_request" => {
            Some(request(record).unwrap_or_else(|| Event::not_understood(&record.0.to_string())))
        }
        "tool_decision" => {
            let id = record.text("tool_use_id")?;
            match (record.text("decision")?.as_str(), record.text("source")?.as_str()) {
                ("accept", _) => Some(Event::Allowed { id }),
                (_, "user_reject") => Some(Event::Refused { id, by: Refuser::Person }),
                (_, "hook") => Some(Event::Refused { id, by: Refuser::Hook }),
                _ => None,
            }
        }
        _ => None,
    }
}

fn request(record: &LogRecord) -> Option<Event> {
    let names = ["input_tokens", "output_tokens", "cache_creation_tokens", "cache_read_tokens"];
    let usage = Usage {
        model: record.text("model")?,
        subagent: None,
        tokens: tokens(|name| record.number(name), names)?,
        cache_write_1h: record.number("cache_creation_1h_tokens").unwrap_or(0),
        cost_usd: record.number("cost_usd"),
    };
    let id = record.text("request_id").or_else(|| record.text("event.sequence"))?;
    Some(Event::Used(Request { id, usage, ..Request::default() }))
}
