//! The notes for whoever leads, behind a question.

use leptos::prelude::*;
use reins_model::Export;
use reins_model::api::GetLeaderNotes;

use super::{Room, export_button};
use crate::app::fetch;
use crate::dialogs::Modal;
use crate::widgets::when_loaded;

pub fn dialog(room: Room) -> AnyView {
    let (lesson, leads) = (room.number(), RwSignal::new(false));
    let notes = move || {
        view! {
            <Modal title=t!("room-leader-notes") whole=true>
                <div class="row wrap">{export_button(t!("leader-save"), room.query.into(), Export::LeaderNotes)}</div>
                {when_loaded(fetch(move || GetLeaderNotes { lesson }), |html| view! { <div class="stack meeting leading" tabindex="0" inner_html=html></div> })}
            </Modal>
        }
    };
    let question = move || {
        view! {
            <Modal title=t!("room-leader-notes")>
                <p>{t!("leader-gate")}</p>
                <div><button class="go" on:click=move |_| leads.set(true)>{t!("leader-open")}</button></div>
            </Modal>
        }
    };
    (move || if leads.get() { notes().into_any() } else { question().into_any() }).into_any()
}
