//! Matters of looks only, which the page keeps for itself: colours, zoom and the widths of the panes.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use leptos::task::spawn_local;
use reins_model::api::SetZoom;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use crate::bridge;

pub const ZOOMS: [u32; 7] = [80, 90, 100, 110, 125, 140, 160];

#[derive(Clone, Copy)]
pub struct Looks {
    /// A position in `themes()`.
    pub theme: RwSignal<u32>,
    /// In percent.
    pub zoom: RwSignal<u32>,
    pub terminal_text: RwSignal<u32>,
    pub steps_width: RwSignal<u32>,
    pub runs_width: RwSignal<u32>,
}

pub fn themes() -> [String; 3] {
    [t!("theme-system"), t!("theme-light"), t!("theme-dark")]
}

pub fn remembered<T>(key: &'static str, usual: T) -> RwSignal<T>
where
    T: Serialize + DeserializeOwned + Send + Sync + 'static,
{
    let storage = window().local_storage().ok().flatten();
    let stored =
        storage.as_ref().and_then(|it| serde_json::from_str(&it.get_item(key).ok()??).ok());
    let value = RwSignal::new(stored.unwrap_or(usual));
    Effect::new(move || {
        let json = serde_json::to_string(&*value.read()).unwrap_or_default();
        drop(storage.as_ref().map(|it| it.set_item(key, &json)))
    });
    value
}

fn set_on_page(attribute: &str, value: &str) {
    let _ = document().document_element().map(|page| page.set_attribute(attribute, value));
}

impl Looks {
    pub fn apply() -> Self {
        let looks = Self {
            theme: remembered("theme", 0),
            zoom: remembered("zoom", 100),
            terminal_text: remembered("font-size", 12),
            steps_width: remembered("steps-width", 272),
            runs_width: remembered("runs-width", 340),
        };
        let (system, system_changed) =
            (window().match_media("(prefers-color-scheme: dark)").ok().flatten(), Trigger::new());
        let listener = Closure::<dyn Fn()>::new(move || system_changed.notify()).into_js_value();
        system.as_ref().inspect(|it| it.set_onchange(Some(listener.unchecked_ref())));
        Effect::new(move || {
            system_changed.track();
            let is_dark = looks.theme.get() == 2
                || looks.theme.get() == 0 && system.as_ref().is_some_and(|it| it.matches());
            set_on_page("data-theme", if is_dark { "dark" } else { "light" });
        });
        Effect::new(move || {
            set_on_page(
                "style",
                &format!(
                    "--steps: {}px; --runs: {}px",
                    looks.steps_width.get(),
                    looks.runs_width.get()
                ),
            )
        });
        Effect::new(move |before: Option<u32>| {
            let percent = looks.zoom.get();
            if percent != before.unwrap_or(100) {
                spawn_local(async move { drop(bridge::call(SetZoom { percent }).await) });
            }
            percent
        });
        window_event_listener(ev::keydown, move |event| looks.zoom_by(&event));
        looks
    }

    fn zoom_by(self, event: &KeyboardEvent) {
        let now = self.zoom.get_untracked();
        let wanted = match event.key().as_str() {
            _ if !event.ctrl_key() && !event.meta_key() => return,
            "+" | "=" => ZOOMS.into_iter().find(|it| *it > now),
            "-" => ZOOMS.into_iter().rfind(|it| *it < now),
            "0" => Some(100),
            _ => return,
        };
        event.prevent_default();
        self.zoom.set(wanted.unwrap_or(now));
    }
}
