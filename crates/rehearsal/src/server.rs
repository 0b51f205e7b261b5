use std::io;
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, State};
use axum::response::Response;
use axum::routing::post;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::oneshot;

use crate::anthropic;
use crate::director::Director;
use crate::script::Script;

/// Serves until it is dropped.
pub struct ScriptedModel {
    pub url: String,
    _stop: oneshot::Sender<()>,
}

impl ScriptedModel {
    /// The first script that fits an instruction answers it. Its paths are relative to `folder`.
    pub async fn start(scripts: Vec<Script>, folder: PathBuf) -> io::Result<Self> {
        let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let url = format!("http://{}", socket.local_addr()?);
        let routes = Router::new()
            .route("/v1/messages", post(messages))
            .route("/v1/messages/count_tokens", post(async || Json(json!({ "input_tokens": 0 }))))
            .layer(DefaultBodyLimit::max(64 << 20))
            .with_state(Arc::new(Director { scripts, folder }));
        let (stop, stopped) = oneshot::channel();
        let serving =
            axum::serve(socket, routes).with_graceful_shutdown(async { drop(stopped.await) });
        tokio::spawn(serving.into_future());
        Ok(Self { url, _stop: stop })
    }
}

async fn messages(State(director): State<Arc<Director>>, Json(request): Json<Value>) -> Response {
    let next = anthropic::choose(&director, &request);
    tokio::time::sleep(Duration::from_millis(next.wait_ms)).await;
    anthropic::respond(&next, &director.folder, &request)
}
