//! The group across its meetings.

use leptos::prelude::*;
use reins_model::api::GetWeeks;
use reins_model::{Export, MeetingQuery};

use super::export_button;
use crate::app::{Screen, Tab, app, fetch, overview};
use crate::widgets::{Header, choice, when_loaded};

#[component]
pub fn Weeks(coming: u32) -> impl IntoView {
    let (app, coming) = (app(), RwSignal::new(coming));
    let lessons = Vec::from_iter(
        overview()
            .read_untracked()
            .lessons
            .iter()
            .map(|it| (it.number, format!("{} · {}", it.number, it.title))),
    );
    let query =
        Signal::derive(move || MeetingQuery { lesson: coming.get(), ..MeetingQuery::default() });
    let go_to_meeting = move |_| {
        app.wants_tab.set(Some((coming.get(), Tab::Meeting)));
        app.screen.set(Screen::Lesson(coming.get()));
    };
    view! {
        <Header title=t!("weeks-title") />
        <div class="page">
            <div class="stack wide meeting weeks">
                <div class="row wrap">
                    <span class="soft">{t!("weeks-coming")}</span>
                    <span class="fixed">{choice(t!("weeks-coming"), lessons.into(), coming.into(), move |it| coming.set(it))}</span>
                    <button on:click=go_to_meeting>{t!("weeks-go-to-meeting")}</button>
                    <span class="grow"></span>
                    {export_button(t!("save-as-page"), query, Export::Weeks)}
                </div>
                {when_loaded(fetch(move || GetWeeks { lesson: coming.get() }), |html| view! { <div class="stack" inner_html=html></div> })}
            </div>
        </div>
    }
}
