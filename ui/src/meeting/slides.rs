//! The meeting on the whole screen, a slide at a time, with a clock.

use std::time::Duration;

use leptos::html;
use leptos::prelude::*;
use reins_model::Slide;
use reins_model::api::{GetSlides, SetFullScreen};
use wasm_bindgen::JsCast;

use super::{Notes, Room};
use crate::app::{app, fetch};
use crate::toast::Toast;
use crate::widgets::{tag, when_loaded};

pub fn dialog(room: Room) -> AnyView {
    let (app, element) = (app(), NodeRef::<html::Dialog>::new());
    element.on_load(|element| drop(element.show_modal()));
    app.act(SetFullScreen { on: true });
    on_cleanup(move || app.act(SetFullScreen { on: false }));
    let slides = fetch(move || GetSlides { query: room.query.get() });
    view! {
        <dialog node_ref=element class="presenting" aria-label=t!("presenting") on:cancel=move |_: leptos::ev::Event| app.dialog.set(None)>
            {when_loaded(slides, move |slides| view! { <Slides room slides /> })}
            <Toast />
        </dialog>
    }
    .into_any()
}

#[component]
fn Slides(room: Room, slides: Memo<Vec<Slide>>) -> impl IntoView {
    let (app, at, sheet) = (app(), RwSignal::new(0_usize), NodeRef::<html::Div>::new());
    let count = move || slides.read().len();
    // A bundle that arrives meanwhile may make them more, or fewer.
    let slide = Memo::new(move |_| slides.read().get(at.get().min(count() - 1)).cloned());
    let (until, body) = (
        Signal::derive(move || slide.read().as_ref().map_or(0, |it| it.until)),
        NodeRef::<html::Div>::new(),
    );
    let turn = move |by: isize| at.set(at.get().saturating_add_signed(by).min(count() - 1));
    let fit = move || body.try_get_untracked().flatten().into_iter().for_each(|it| fit(&it));
    Effect::new(move || {
        slide.track();
        request_animation_frame(fit);
    });
    let resizing = window_event_listener(leptos::ev::resize, move |_| fit());
    on_cleanup(move || resizing.remove());
    let is_sample = room.query.read_untracked().samples;
    let keys = window_event_listener(leptos::ev::keydown, move |event| {
        let is_typing =
            event.target().is_some_and(|it| it.has_type::<web_sys::HtmlTextAreaElement>());
        let by = match event.key().as_str() {
            "ArrowRight" | "PageDown" if !is_typing => 1,
            "ArrowLeft" | "PageUp" if !is_typing => -1,
            _ => return,
        };
        event.prevent_default();
        turn(by);
    });
    on_cleanup(move || keys.remove());
    sheet.on_load(|sheet| request_animation_frame(move || drop(sheet.focus())));
    view! {
        <div class="stack">
            <div class="row toolbar">
                <b class="one-line">{move || slide.get().map(|it| it.item)}</b>
                {is_sample.then(|| tag("rehearsal", t!("room-made-up")))}
                <Clock until />
                <span class="end soft">{move || t!("presenting-position", number = at.get() + 1, of = count())}</span>
                <button class="repeats" aria-label=t!("presenting-back") on:click=move |_| turn(-1)>"←"</button>
                <button class="repeats" aria-label=t!("presenting-next") on:click=move |_| turn(1)>"→"</button>
                <button on:click=move |_| app.dialog.set(None)>{t!("presenting-end")}</button>
            </div>
            <div class="slide meeting" tabindex="-1" node_ref=sheet>
                <h1>{move || slide.get().map(|it| it.title)}</h1>
                <div class="fitted" tabindex="0" node_ref=body>
                    {move || match slide.get().and_then(|it| it.html) {
                        Some(html) => view! { <div class="stack" inner_html=html></div> }.into_any(),
                        None if is_sample => view! { <p>{t!("presenting-sample-notes")}</p> }.into_any(),
                        None => view! { <div class="stack"><Notes room /></div> }.into_any(),
                    }}
                </div>
            </div>
        </div>
    }
}

/// As large as it can be with nothing out of sight. What does not fit at the smallest size scrolls.
fn fit(body: &web_sys::HtmlDivElement) {
    const SIZES_AT_720_LINES: [f64; 6] = [1.8, 1.6, 1.45, 1.35, 1.25, 1.15];
    let screen = window().inner_height().ok().and_then(|it| it.as_f64()).unwrap_or(720.0) / 720.0;
    let overflows = |it: &web_sys::Element| {
        it.scroll_height() > it.client_height() + 1 || it.scroll_width() > it.client_width() + 1
    };
    let inner = body.get_elements_by_class_name("scrolls");
    for size in SIZES_AT_720_LINES {
        let _ = body.set_attribute("style", &format!("--size: {}", size * screen));
        if !overflows(body)
            && !(0..inner.length()).filter_map(|at| inner.item(at)).any(|it| overflows(&it))
        {
            break;
        }
    }
    body.set_scroll_top(0);
}

/// Goes by the time of day, since a page in the background gets fewer ticks.
#[component]
fn Clock(until: Signal<u32>) -> impl IntoView {
    let (elapsed, last, is_running) =
        (RwSignal::new(0.0), StoredValue::new(js_sys::Date::now()), RwSignal::new(true));
    let tick = move || {
        let now = js_sys::Date::now();
        if is_running.get_untracked() {
            *elapsed.write() += now - last.get_value();
        }
        last.set_value(now);
    };
    let timer = set_interval_with_handle(tick, Duration::from_millis(250)).ok();
    on_cleanup(move || timer.into_iter().for_each(|timer| timer.clear()));
    let seconds = Memo::new(move |_| (elapsed.get() / 1000.0) as u32);
    let due = move || until.get();
    let is_late = move || seconds.get() > due() * 60;
    let ending = move || match is_late() {
        true => t!("presenting-part-overdue", minutes = due()),
        false => t!("presenting-part-ends", minutes = due()),
    };
    view! {
        <span class="clock" class:late=is_late role="timer">{move || format!("{}:{:02}", seconds.get() / 60, seconds.get() % 60)}</span>
        <span class="soft">{ending}</span>
        <button class="bare link" on:click=move |_| is_running.update(|it| *it = !*it)>
            {move || if is_running.get() { t!("presenting-stop-clock") } else { t!("presenting-start-clock") }}
        </button>
    }
}
