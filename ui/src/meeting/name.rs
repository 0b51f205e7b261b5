//! Asks for the learner's name before the group sees her results, unless she has given it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use reins_model::api::{GetShareChoices, SetMemberName};

use crate::app::App;
use crate::dialogs::Modal;

pub fn with_name(app: App, lesson: u32, go_on: impl Fn() + Copy + Send + Sync + 'static) {
    spawn_local(async move {
        match app.attempt(GetShareChoices { lesson }).await {
            Some(choices) if choices.name.trim().is_empty() => app.open(move || dialog(app, go_on)),
            Some(_) => go_on(),
            None => {}
        }
    });
}

fn dialog(app: App, go_on: impl Fn() + Copy + Send + Sync + 'static) -> impl IntoView {
    let name = RwSignal::new(String::new());
    let keep = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        app.act_then(SetMemberName { name: name.get() }, move |()| {
            app.dialog.set(None);
            go_on();
        });
    };
    view! {
        <Modal title=t!("room-name-title") close=t!("cancel")>
            <form class="stack" on:submit=keep>
                <label class="field">{t!("room-name-about")}<input type="text" name="name" maxlength="40" autofocus bind:value=name /></label>
                <div><button class="go" disabled=move || name.read().trim().is_empty()>{t!("room-name-go-on")}</button></div>
            </form>
        </Modal>
    }
}
