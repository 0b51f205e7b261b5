//! The course at a glance.

use leptos::prelude::*;
use reins_model::LessonSummary;
use reins_model::api::RemoveLesson;

use super::own_lessons::OwnLessons;
use crate::app::{Screen, app, overview};
use crate::dialogs::confirm;
use crate::widgets::{Header, progress_tag};

#[component]
pub fn Course() -> impl IntoView {
    let (app, overview) = (app(), overview());
    let remove = move |number| {
        let text =
            "Its practice folders and your results stay, and show again if you add it again.";
        confirm(app, "Remove this lesson?", text, [("Remove it", RemoveLesson { number })]);
    };
    let card = move |summary: LessonSummary| {
        let LessonSummary { number, title, progress, steps: [done, all], is_own, .. } = summary;
        view! {
            <div class="card stack">
                <div class="row">
                    <h2 class="grow">{number}" · "{title}</h2>
                    {progress_tag(progress)}
                    <span class="soft">{done}" of "{all}" steps"</span>
                    {is_own.then(|| view! { <button on:click=move |_| remove(number)>"Remove…"</button> })}
                    <button on:click=move |_| app.screen.set(Screen::Lesson(number))>"Open"</button>
                </div>
                <progress aria-label="Steps" max=all value=done></progress>
            </div>
        }
    };
    view! {
        <Header title="The course" />
        <div class="page">
            <div class="stack course">
                <p class="soft">"In each lesson, read one page, practise for half an hour, and try to break what you built. Then compare results at the meeting. Rehearsed steps count here."</p>
                {move || overview.get().lessons.into_iter().map(card).collect_view()}
                <OwnLessons />
            </div>
        </div>
    }
}
