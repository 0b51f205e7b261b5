//! A practice folder at work: the agent's terminal, and a card for each run.

mod card;
mod changes;
mod stage;
mod timeline;

use leptos::prelude::*;
use reins_model::api::{GetConversation, GetFolder};
use reins_model::{AgentState, ConversationView, FolderId, FolderView, Mode};

pub use self::changes::{change_tags, lost_first};
pub use self::stage::Stage;
pub use self::timeline::Timeline;
use crate::app::{Fetched, app, fetch};
use crate::widgets::tag;

#[derive(Clone, Copy)]
struct OpenFolder {
    id: FolderId,
    view: Fetched<FolderView>,
    conversation: Memo<Option<ConversationView>>,
}

/// Call before showing a `Stage` or a `Timeline`.
pub fn provide_folder(id: FolderId) {
    let view = fetch(move || GetFolder { folder: id });
    provide_context(OpenFolder { id, view, conversation: follow_conversation(id) });
}

fn open_folder() -> OpenFolder {
    expect_context()
}

pub fn follow_conversation(folder: FolderId) -> Memo<Option<ConversationView>> {
    let news = app().conversation_changed;
    let fetched = fetch(move || {
        news.track();
        GetConversation { folder }
    });
    Memo::new(move |_| fetched.get()?.ok()?)
}

/// Why an instruction cannot go in now. The workbench checks again when one is sent.
pub fn why_not_now(conversation: Memo<Option<ConversationView>>) -> Option<&'static str> {
    match conversation.read().as_ref()?.state {
        AgentState::Idle | AgentState::Exited => None,
        AgentState::Asking => Some("Answer the agent's question in the terminal first."),
        AgentState::Working => Some("The agent is at work."),
        AgentState::Occupied => {
            Some("The agent is starting, or showing something in the terminal.")
        }
    }
}

pub fn mode_tag(mode: Mode) -> impl IntoView {
    tag(if matches!(mode, Mode::Ask | Mode::Plan) { "good" } else { "warn" }, mode.label())
}
