//! As much of the Messages API as Claude Code needs.

use std::path::Path;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::director::{Cue, Director, Move, Situation};
use crate::script::{Action, Edit, Write};

pub(crate) fn choose(director: &Director, request: &Value) -> Move {
    // Side requests, such as the one for a conversation's title, come without tools.
    match items(&request["tools"]) {
        [] => Move::saying(r#"{"title":"Rehearsal"}"#),
        _ => director.next(&situation(items(&request["messages"]))),
    }
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn situation(messages: &[Value]) -> Situation {
    let mut situation = Situation::default();
    for message in messages {
        let content = &message["content"];
        let blocks =
            if content.is_string() { std::slice::from_ref(content) } else { items(content) };
        for block in blocks {
            let text =
                block.as_str().or(block["text"].as_str()).filter(|_| message["role"] == "user");
            if let Some(text) = text.filter(|text| is_from_a_person(text)) {
                let lines = text.lines().filter(|line| !line.contains("pasted_content id="));
                let instruction = lines.collect::<Vec<_>>().join("\n");
                situation = Situation { instruction, ..Situation::default() };
            } else if block["type"] == "tool_use" {
                situation.last_call = block["id"].as_str().and_then(cue_in);
            } else if block["is_error"] == true {
                situation.any_refused = true;
            }
        }
    }
    situation
}

fn is_from_a_person(text: &str) -> bool {
    !["<system-reminder>", "[Request interrupted"]
        .iter()
        .any(|it| text.trim_start().starts_with(it))
}

fn call_id(cue: Cue) -> String {
    let (kind, number) = match cue {
        Cue::Reply(number) => ("reply", number),
        Cue::ReadBefore(number) => ("read", number),
    };
    format!("toolu_{kind}_{number}_{}", Uuid::new_v4().simple())
}

fn cue_in(id: &str) -> Option<Cue> {
    match id.split('_').collect::<Vec<_>>()[..] {
        [_, "reply", number, _] => number.parse().ok().map(Cue::Reply),
        [_, "read", number, _] => number.parse().ok().map(Cue::ReadBefore),
        _ => None,
    }
}

fn tool_call(action: &Action, folder: &Path, request: &Value) -> (&'static str, Value) {
    let full = |path: &str| folder.join(path).to_string_lossy().into_owned();
    match action {
        Action::Shell(command) => {
            let offers = |name| items(&request["tools"]).iter().any(|tool| tool["name"] == name);
            let shell = if !offers("Bash") && offers("PowerShell") { "PowerShell" } else { "Bash" };
            (shell, json!({ "command": command }))
        }
        Action::Read(path) => ("Read", json!({ "file_path": full(path) })),
        Action::Write(Write { path, text }) => {
            ("Write", json!({ "file_path": full(path), "content": text }))
        }
        Action::Edit(Edit { path, old, new }) => {
            ("Edit", json!({ "file_path": full(path), "old_string": old, "new_string": new }))
        }
    }
}

pub(crate) fn respond(next: &Move, folder: &Path, request: &Value) -> Response {
    let id = Uuid::new_v4().simple();
    if let Some(status) = next.error.and_then(|code| StatusCode::from_u16(code).ok()) {
        let error = json!({ "type": "api_error", "message": "The rehearsal script fails here." });
        return (status, Json(json!({ "type": "error", "error": error }))).into_response();
    }

    let text = next.say.iter().map(|text| {
        (json!({ "type": "text", "text": "" }), json!({ "type": "text_delta", "text": text }))
    });
    let call = next.call.iter().map(|(cue, action)| {
        let (name, input) = tool_call(action, folder, request);
        let start = json!({ "type": "tool_use", "id": call_id(*cue), "name": name, "input": {} });
        (start, json!({ "type": "input_json_delta", "partial_json": input.to_string() }))
    });
    let mut events = vec![json!({
        "type": "message_start",
        "message": {
            "id": format!("msg_{id}"),
            "type": "message",
            "role": "assistant",
            "model": request["model"],
            "content": [],
            "usage": {
                "input_tokens": next.usage.input,
                "output_tokens": 0,
                "cache_creation_input_tokens": next.usage.cache_write,
                "cache_read_input_tokens": next.usage.cache_read,
            },
        },
    })];
    for (index, (start, delta)) in text.chain(call).enumerate() {
        events
            .push(json!({ "type": "content_block_start", "index": index, "content_block": start }));
        events.push(json!({ "type": "content_block_delta", "index": index, "delta": delta }));
        events.push(json!({ "type": "content_block_stop", "index": index }));
    }
    events.push(json!({
        "type": "message_delta",
        "delta": { "stop_reason": if next.call.is_some() { "tool_use" } else { "end_turn" } },
        "usage": { "output_tokens": next.usage.output },
    }));
    events.push(json!({ "type": "message_stop" }));

    let frame = |event: &Value| {
        format!("event: {}\ndata: {event}\n\n", event["type"].as_str().unwrap_or_default())
    };
    let headers =
        [("content-type", "text/event-stream".to_owned()), ("request-id", format!("req_{id}"))];
    (headers, events.iter().map(frame).collect::<String>()).into_response()
}
