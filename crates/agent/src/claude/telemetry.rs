//! Reads OpenTelemetry log batches: the only live source of cost, and of some refusals.

use reins_model::Refuser;
use serde_json::Value;

use super::rows::tokens;
use crate::event::{Event, Observed};

pub(super) fn read(batch: &Value) -> Vec<Observed> {
    (items(&batch["resourceLogs"]))
        .flat_map(|resource| items(&resource["scopeLogs"]))
        .flat_map(|scope| items(&scope["logRecords"]))
        .filter_map(|record| {
            let record = Record(record);
            Some(Observed { event: record.event()?, turn: record.text("prompt.id") })
        })
        .collect()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

struct Record<'a>(&'a Value);

impl Record<'_> {
    fn event(&self) -> Option<Event> {
        match self.text("event.name")?.as_str() {
            "api_request" => {
                Some(self.request().unwrap_or_else(|| Event::not_understood(&self.0.to_string())))
            }
            "tool_decision" if self.text("decision")? == "reject" => {
                let by = match self.text("source")?.as_str() {
                    "user_reject" => Refuser::Person,
                    "hook" => Refuser::Hook,
                    _ => return None,
                };
                Some(Event::Refused { id: self.text("tool_use_id")?, by })
            }
            _ => None,
        }
    }

    fn request(&self) -> Option<Event> {
        let names = ["input_tokens", "output_tokens", "cache_creation_tokens", "cache_read_tokens"];
        Some(Event::Used {
            request: self.text("request_id").or_else(|| self.text("event.sequence"))?,
            tokens: tokens(|name| self.text(name)?.parse().ok(), names)?,
            cost_usd: self.text("cost_usd").and_then(|usd| usd.parse().ok()),
        })
    }

    /// A number may arrive as a string, so everything is read as one.
    fn text(&self, key: &str) -> Option<String> {
        let attribute = items(&self.0["attributes"]).find(|attribute| attribute["key"] == key)?;
        let value = attribute["value"].as_object()?.values().next()?;
        Some(value.as_str().map_or_else(|| value.to_string(), str::to_owned))
    }
}
