//! A practice folder at work: the agent's terminal, and a card for each run.

mod agent_pane;
mod card;
mod changes;
mod entry;
mod findings;
mod prompt;
mod timeline;

use leptos::prelude::*;
use reins_model::api::{GetConversation, GetFolder};
use reins_model::{AgentState, ConversationView, FolderId, FolderView, Instrument, Mode};

use self::agent_pane::AgentPane;
use self::timeline::{ENTRIES_AT_A_TIME, Timeline};
use crate::app::{Fetched, fetch};
use crate::instruments::Rack;
use crate::splitter::Splitter;

#[derive(Clone, Copy)]
struct OpenFolder {
    id: FolderId,
    view: Fetched<FolderView>,
    /// How many entries of the timeline are wanted.
    entries: RwSignal<usize>,
    search: RwSignal<String>,
    /// Otherwise it is a lesson's, where the steps lead.
    is_own: bool,
    has_ledger: bool,
    conversation: Memo<Option<ConversationView>>,
    /// For the next conversation.
    mode: RwSignal<Mode>,
}

/// In a lesson, only what the course has brought in so far is on show.
#[component]
pub fn InFolder(
    folder: FolderId,
    #[prop(optional)] is_own: bool,
    #[prop(default = Instrument::ALL.into())] instruments: Vec<Instrument>,
    #[prop(default = true)] has_ledger: bool,
) -> impl IntoView {
    let (entries, search) = (RwSignal::new(ENTRIES_AT_A_TIME), RwSignal::new(String::new()));
    let view = fetch(move || GetFolder { folder, entries: entries.get(), search: search.get() });
    let conversation = follow_conversation(folder);
    provide_context(OpenFolder {
        id: folder,
        view,
        entries,
        search,
        is_own,
        has_ledger,
        conversation,
        mode: RwSignal::new(Mode::Ask),
    });
    let rack = Rack::new(folder, instruments);
    // A step's instruction may lead to a prompt, which must not wait out of sight.
    let is_running =
        Memo::new(move |_| conversation.read().as_ref().is_some_and(|it| it.live.is_some()));
    Effect::new(move |_| is_running.get().then(|| rack.chosen.set(None)));
    let chosen = Memo::new(move |_| rack.chosen.get());
    move || match chosen.get() {
        Some(instrument) => rack.show(instrument).into_any(),
        None => view! { <AgentPane rack /><Splitter /><Timeline /> }.into_any(),
    }
}

fn open_folder() -> OpenFolder {
    expect_context()
}

pub fn follow_conversation(folder: FolderId) -> Memo<Option<ConversationView>> {
    let fetched = fetch(move || GetConversation { folder });
    Memo::new(move |_| fetched.get()?.ok()?)
}

/// Why an instruction cannot go in now. The workbench checks again when one is sent.
pub fn why_not_now(conversation: Memo<Option<ConversationView>>) -> Option<String> {
    match conversation.read().as_ref()?.state {
        AgentState::Idle | AgentState::Exited => None,
        AgentState::Asking => Some(t!("pane-answer-first")),
        AgentState::Working => Some(t!("pane-at-work")),
        AgentState::Occupied => Some(t!("pane-occupied")),
    }
}
