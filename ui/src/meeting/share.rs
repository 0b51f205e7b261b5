//! “Share mine”: ticking what goes in, beside a preview of all that would leave the computer.

use leptos::prelude::*;
use reins_model::api::{GetShareChoices, GetSharePreview, KeepShareChoices, Share};
use reins_model::{Offer, ShareChoices, SharePreview};

use super::Room;
use crate::app::{app, fetch};
use crate::dialogs::Modal;
use crate::widgets::{saved_in, when_loaded};
use crate::words::say;

pub fn dialog(room: Room) -> AnyView {
    let show = move |last: Memo<ShareChoices>| {
        let choices = RwSignal::new(last.get_untracked());
        let fetched =
            fetch(move || GetSharePreview { lesson: room.number(), choices: choices.get() });
        when_loaded(fetched, move |preview| view! { <Choosing room choices preview /> })
    };
    view! { <Modal title=t!("room-share") whole=true>{when_loaded(fetch(move || GetShareChoices { lesson: room.number() }), show)}</Modal> }.into_any()
}

#[component]
fn Choosing(
    room: Room,
    choices: RwSignal<ShareChoices>,
    preview: Memo<SharePreview>,
) -> impl IntoView {
    let (app, place) = (app(), RwSignal::new(None));
    let (offers, html) =
        (Memo::new(move |_| preview.get().offers), Memo::new(move |_| preview.get().html));
    let offer = move |Offer { key, label, is_ticked, is_file, caution }| {
        let tick = move |event| {
            choices.write().ticks.insert(key.clone(), event_target_checked(&event));
            app.act(KeepShareChoices { lesson: room.number(), choices: choices.get() });
            place.set(None);
        };
        view! {
            <label class="row offer" class:indented=is_file>
                <input type="checkbox" prop:checked=is_ticked on:change=tick />
                <span>{say(&label)}<p class="soft small">{caution.as_ref().map(say)}</p></span>
            </label>
        }
    };
    let share = move |to| {
        let request = Share {
            lesson: room.number(),
            choices: choices.get(),
            digest: preview.get().digest,
            to,
        };
        app.act_then(request, move |it| place.set(it));
    };
    let has_no_name = Signal::derive(move || choices.read().name.trim().is_empty());
    view! {
        <div class="share">
            <div class="stack">
                <label class="field">
                    {t!("share-mine-name")}
                    <input type="text" name="name" maxlength="40" value=choices.get_untracked().name
                        on:input=move |event| choices.write().name = event_target_value(&event) />
                </label>
                {room.destinations(has_no_name, share)}
                <Show when=move || has_no_name.get()><p class="soft small">{t!("share-mine-name-first")}</p></Show>
                {saved_in(place)}
                <h2>{t!("share-mine-contents")}</h2>
                {move || offers.get().into_iter().map(offer).collect_view()}
            </div>
            <div class="stack meeting leaving">
                <p class="notice info">
                    {t!("share-mine-about")}
                </p>
                <div class="stack" inner_html=html></div>
                <details><summary>{t!("share-mine-raw")}</summary><pre>{move || preview.get().raw}</pre></details>
            </div>
        </div>
    }
}
