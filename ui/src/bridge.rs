//! The way to the workbench, through Tauri.

use js_sys::{JSON, Object, Reflect, Uint8Array};
use reins_model::api::{Command, Notice, Request};
use reins_model::{Problem, Result, TerminalId};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ["__TAURI__", "core"])]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn invoke(command: &str, arguments: &JsValue) -> Result<JsValue, JsValue>;

    type Channel;
    #[wasm_bindgen(constructor)]
    fn new(on_message: &JsValue) -> Channel;
}

pub async fn call<C: Command>(command: C) -> Result<C::Reply> {
    let request: Request = command.into();
    let arguments = JSON::parse(&serde_json::json!({ "request": request }).to_string());
    match invoke("call", &arguments.map_err(|error| unexpected(&error))?).await {
        Ok(reply) => read(&reply),
        Err(problem) => Err(read(&problem).unwrap_or_else(|_| unexpected(&problem))),
    }
}

pub async fn connect(
    on_notice: impl Fn(Notice) + 'static,
    on_output: impl Fn(TerminalId, Uint8Array) + 'static,
) -> Result<()> {
    let notices = channel(move |message| on_notice(read(&message).unwrap_or(Notice::Everything)));
    let output = channel(move |message| {
        let bytes = Uint8Array::new(&message);
        let id = u32::from_be_bytes([0, 1, 2, 3].map(|index| bytes.get_index(index)));
        on_output(TerminalId(id), bytes.subarray(4, bytes.length()));
    });
    let arguments = Object::new();
    for (name, channel) in [("notices", notices), ("output", output)] {
        Reflect::set(&arguments, &name.into(), &channel).map_err(|error| unexpected(&error))?;
    }
    invoke("connect", &arguments).await.map(drop).map_err(|error| unexpected(&error))
}

fn channel(on_message: impl Fn(JsValue) + 'static) -> Channel {
    Channel::new(&Closure::<dyn Fn(JsValue)>::new(on_message).into_js_value())
}

fn read<T: DeserializeOwned>(value: &JsValue) -> Result<T> {
    let json = JSON::stringify(value).ok().and_then(|json| json.as_string());
    serde_json::from_str(json.as_deref().unwrap_or("null")).map_err(Problem::unexpected)
}

fn unexpected(error: &JsValue) -> Problem {
    Problem::unexpected(error.as_string().unwrap_or_else(|| format!("{error:?}")))
}
