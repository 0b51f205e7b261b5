//! The learner marks trials one by one, in a shuffled order, without their conditions.

use leptos::ev;
use leptos::prelude::*;
use reins_model::api::{GetNextToMark, Mark};
use reins_model::lab::{Attempt, AttemptId, TextToMark, ToMark};

use crate::app::{app, fetch};
use crate::dialogs::Modal;
use crate::widgets::when_loaded;
use crate::words::say;

#[component]
pub fn Marking(attempt: Memo<Attempt>) -> impl IntoView {
    let (app, id) = (app(), attempt.read_untracked().id);
    view! {
        <Show when=move || { attempt.read().to_mark > 0 && !attempt.read().state.is_going() }>
            <div class="notice info row">
                <p class="grow">{move || t!("marking-due", count = attempt.read().to_mark)}</p>
                <button class="go" on:click=move |_| app.open(move || dialog(id))>{t!("marking-begin")}</button>
            </div>
        </Show>
    }
}

fn dialog(attempt: AttemptId) -> impl IntoView {
    let (app, given) = (app(), RwSignal::new(Vec::<Mark>::new()));
    let next = fetch(move || GetNextToMark { attempt });
    let give = move |met| {
        let Some(Ok(Some(ToMark { trial, criterion, .. }))) = next.get_untracked() else { return };
        // A second press before the next trial has come is not meant for this one.
        if given
            .read_untracked()
            .last()
            .is_none_or(|it| (it.trial, &it.criterion) != (trial, &criterion))
        {
            let mark = Mark { attempt, trial, criterion, met: Some(met) };
            given.write().push(mark.clone());
            app.act(mark);
        }
    };
    let take_back =
        move || given.write().pop().into_iter().for_each(|it| app.act(Mark { met: None, ..it }));
    // By the key's place, so that it works while the keyboard types Hangul.
    let keys = window_event_listener(ev::keydown, move |event| match event.code().as_str() {
        _ if event.repeat() || event.ctrl_key() || event.meta_key() || event.alt_key() => {}
        "KeyY" => give(true),
        "KeyN" => give(false),
        "Backspace" => take_back(),
        _ => {}
    });
    on_cleanup(move || keys.remove());
    let one = move |ToMark { question, texts, left, .. }| {
        let answer = |label: String, key: &'static str, met| {
            view! { <button aria-keyshortcuts=key on:click=move |_| give(met)>{label}" "<kbd>{key}</kbd></button> }
        };
        let text = |TextToMark { name, text, html }| {
            let body = match html {
                Some(html) => {
                    view! { <div class="prose to-mark" inner_html=html></div> }.into_any()
                }
                None => view! { <p class="mono to-mark">{text}</p> }.into_any(),
            };
            view! { <h3 class="soft">{say(&name)}</h3>{body} }
        };
        view! {
            <div class="notice info row">
                <h2 class="grow">{say(&question)}</h2><span class="soft nowrap">{t!("marking-left", left)}</span>{answer(t!("yes"), "Y", true)}{answer(t!("no"), "N", false)}
            </div>
            <div class="diff stack" tabindex="0">
                {texts.is_empty().then(|| view! { <p class="empty">{t!("marking-no-text")}</p> })}
                {texts.into_iter().map(text).collect_view()}
            </div>
        }
        .into_any()
    };
    let none = || view! { <p class="empty">{t!("marking-done")}</p> }.into_any();
    view! {
        <Modal title=t!("marking-title") whole=true>
            {when_loaded(next, move |next| move || next.get().map_or_else(none, one))}
            <div class="row">
                <button disabled=move || given.read().is_empty() on:click=move |_| take_back()>{t!("marking-take-back")}</button>
                <span class="soft small">{t!("marking-keys")}</span>
            </div>
        </Modal>
    }
}
