use leptos::prelude::*;
use reins_model::{LessonView, ThingToBring};

use crate::widgets::progress_tag;

#[component]
pub fn Meeting(lesson: Memo<LessonView>) -> impl IntoView {
    let thing = |ThingToBring { title, step, progress, html }| {
        view! {
            <div class="card stack">
                <div class="row"><h3 class="grow">{title}</h3>{progress_tag(progress)}</div>
                {match html {
                    Some(html) => view! { <div class="prose" inner_html=html></div> }.into_any(),
                    None => view! { <p class="empty">"This comes from the step “"{step}"”."</p> }.into_any(),
                }}
            </div>
        }
    };
    let questions =
        move || lesson.get().discuss.into_iter().map(|it| view! { <li>{it}</li> }).collect_view();
    view! {
        <div class="page">
            <div class="stack wide">
                <h2>"What to bring"</h2>
                <div class="things">{move || lesson.get().bring.into_iter().map(thing).collect_view()}</div>
                <h2>"To talk about"</h2>
                <div class="card prose"><ol>{questions}</ol></div>
            </div>
        </div>
    }
}
