//! The manual: its contents, and one page.

use leptos::ev::MouseEvent;
use leptos::html::Div;
use leptos::prelude::*;
use reins_model::ManualPage;
use reins_model::api::GetManualPage;
use web_sys::Element;

use crate::app::{app, fetch};
use crate::widgets::{Header, when_loaded};

#[component]
pub fn Help() -> impl IntoView {
    let (name, scroller) = (app().help_page, NodeRef::<Div>::new());
    let follow_link = move |event: MouseEvent| {
        let link = event_target::<Element>(&event).closest("a").ok().flatten();
        if let Some(page) = link.and_then(|it| it.get_attribute("data-page")) {
            event.prevent_default();
            name.set(page);
        }
    };
    let shown = move |page: Memo<ManualPage>| {
        Effect::new(move || {
            page.track();
            scroller.get().inspect(|it| it.set_scroll_top(0));
        });
        let entry = move |(own, title): (String, String)| {
            let wanted = own.clone();
            let is_current = move || (page.read().name == own).to_string();
            view! { <button class="bare" aria-current=is_current on:click=move |_| name.set(wanted.clone())>{title}</button> }
        };
        view! {
            <div class="wide manual">
                <div class="contents">{page.get_untracked().contents.into_iter().map(entry).collect_view()}</div>
                <article class="prose guide" inner_html=move || page.get().html on:click=follow_link></article>
            </div>
        }
    };
    view! {
        <Header title=t!("place-help") />
        <div class="page" node_ref=scroller>{when_loaded(fetch(move || GetManualPage { name: name.get() }), shown)}</div>
    }
}
