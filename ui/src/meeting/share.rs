//! Ticking what of the learner's the group may see, beside a preview of all of it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use reins_model::api::{
    ApproveMine, GetShareChoices, GetSharePreview, IsMineApproved, KeepShareChoices, Share,
};
use reins_model::{Offer, ShareChoices, SharePreview};

use super::Room;
use crate::app::{App, app, fetch};
use crate::dialogs::Modal;
use crate::widgets::{saved_in, when_loaded};
use crate::words::say;

#[derive(Clone, Copy)]
struct Chosen {
    lesson: u32,
    choices: RwSignal<ShareChoices>,
    preview: Memo<SharePreview>,
}

impl Chosen {
    fn has_no_name(self) -> bool {
        self.choices.read().name.trim().is_empty()
    }
}

/// “Share mine”.
pub fn dialog(room: Room) -> AnyView {
    let actions = move |chosen @ Chosen { lesson, choices, preview }| {
        let (app, place) = (app(), RwSignal::new(None));
        Effect::watch(move || choices.track(), move |(), _, _| place.set(None), false);
        let share = move |to| {
            let request =
                Share { lesson, choices: choices.get(), digest: preview.get().digest, to };
            app.act_then(request, move |it| place.set(it));
        };
        view! { {room.destinations(Signal::derive(move || chosen.has_no_name()), share)}{saved_in(place)} }.into_any()
    };
    previewed(t!("room-share"), room.number(), actions)
}

/// Slides and exports show her results too, so she first reads whatever she has not approved yet.
pub fn once_approved(app: App, lesson: u32, go_on: impl Fn() + Copy + Send + Sync + 'static) {
    let actions = move |chosen @ Chosen { choices, preview, .. }| {
        let approve = move |_| {
            let request =
                ApproveMine { lesson, choices: choices.get(), digest: preview.get().digest };
            app.act_then(request, move |()| {
                app.dialog.set(None);
                go_on();
            });
        };
        view! {
            <p>{t!("approve-mine-about")}</p>
            <div><button class="go" disabled=move || chosen.has_no_name() on:click=approve>{t!("approve-mine-go-on")}</button></div>
        }
        .into_any()
    };
    spawn_local(async move {
        match app.attempt(IsMineApproved { lesson }).await {
            Some(true) => go_on(),
            Some(false) => app.open(move || previewed(t!("approve-mine-title"), lesson, actions)),
            None => {}
        }
    });
}

fn previewed(
    title: String,
    lesson: u32,
    actions: impl Fn(Chosen) -> AnyView + Copy + Send + Sync + 'static,
) -> AnyView {
    let show = move |last: Memo<ShareChoices>| {
        let choices = RwSignal::new(last.get_untracked());
        let fetched = fetch(move || GetSharePreview { lesson, choices: choices.get() });
        when_loaded(fetched, move |preview| {
            let chosen = Chosen { lesson, choices, preview };
            choosing(chosen, actions(chosen))
        })
    };
    view! { <Modal title whole=true>{when_loaded(fetch(move || GetShareChoices { lesson }), show)}</Modal> }.into_any()
}

fn choosing(chosen: Chosen, actions: AnyView) -> impl IntoView {
    let (app, Chosen { lesson, choices, preview }) = (app(), chosen);
    let (offers, html) =
        (Memo::new(move |_| preview.get().offers), Memo::new(move |_| preview.get().html));
    let offer = move |Offer { key, label, is_ticked, is_file, caution }| {
        let tick = move |event| {
            choices.write().ticks.insert(key.clone(), event_target_checked(&event));
            app.act(KeepShareChoices { lesson, choices: choices.get() });
        };
        view! {
            <label class="row offer" class:indented=is_file>
                <input type="checkbox" prop:checked=is_ticked on:change=tick />
                <span>{say(&label)}<p class="soft small">{caution.as_ref().map(say)}</p></span>
            </label>
        }
    };
    view! {
        <div class="share">
            <div class="stack">
                <label class="field">
                    {t!("share-mine-name")}
                    <input type="text" name="name" maxlength="40" value=choices.get_untracked().name
                        on:input=move |event| choices.write().name = event_target_value(&event) />
                </label>
                {actions}
                <Show when=move || chosen.has_no_name()><p class="soft small">{t!("share-mine-name-first")}</p></Show>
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
