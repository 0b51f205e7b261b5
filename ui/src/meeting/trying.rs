//! Another member's part: all of it to read, and one click to try it.

use leptos::prelude::*;
use reins_model::api::{GetPartToTry, TryPart};
use reins_model::{PartOf, PartToTry, text};

use super::Room;
use crate::app::{app, fetch};
use crate::dialogs::Modal;
use crate::lab::show_experiment;
use crate::widgets::when_loaded;
use crate::words::say;

#[component]
pub fn Invitation(room: Room) -> impl IntoView {
    let (app, offered) = (app(), Memo::new(move |_| room.meeting.read().to_try.clone()));
    let chip = move |(part, label): (PartOf, String)| {
        let open = move |_| {
            let part = part.clone();
            app.open(move || dialog(room, part.clone()))
        };
        view! { <button class="chip" on:click=open>{label}</button> }
    };
    view! {
        <Show when=move || !offered.read().is_empty()>
            <div class="row wrap to-try"><span class="soft">{t!("try-invite")}</span>{move || offered.get().into_iter().map(chip).collect_view()}</div>
        </Show>
    }
}

fn dialog(room: Room, part: PartOf) -> impl IntoView {
    let (app, query, is_busy) = (app(), room.query.get_untracked(), RwSignal::new(false));
    let asked = StoredValue::new((query, part));
    let fetched = fetch(move || {
        let (query, part) = asked.get_value();
        GetPartToTry { query, part }
    });
    let shown = move |PartToTry { title, files, cautions, places, digest }| {
        let button = |(on, label): (_, String)| {
            let (query, part) = asked.get_value();
            let command = TryPart { query, part, digest: String::clone(&digest), on };
            let go = move |_| {
                app.act_while(is_busy, command.clone(), move |id| show_experiment(app, id))
            };
            view! { <button class="go" disabled=is_busy on:click=go>{label}</button> }
        };
        let file = |(name, text): (String, String)| view! { <div><code>{name}</code><pre class="as-written">{text}</pre></div> };
        view! {
            <h2>{title}</h2>
            <div class="stack borrowed" tabindex="0">
                {cautions.is_empty().then(|| view! { <p class="notice info">{t!("try-nothing-runs")}</p> })}
                {cautions.iter().map(|it| view! { <p class="notice">{say(it)}</p> }).collect_view()}
                {files.into_iter().map(file).collect_view()}
            </div>
            <p class="soft">{if places.is_empty() { say(&text!("try-nowhere").then(text!("try-nowhere-way-out"))) } else { t!("try-about") }}</p>
            <div class="row wrap">{places.into_iter().map(button).collect_view()}</div>
        }
    };
    // What she is reading must not change under her, so a newer bundle is refused at the click.
    view! { <Modal title=t!("try-title") whole=true>{when_loaded(fetched, move |it| shown(it.get_untracked()))}</Modal> }
}
