mod break_it;
mod part_step;
mod practise;
mod read;
mod step;

use leptos::prelude::*;
use reins_model::api::GetLesson;
use reins_model::{LessonView, Progress};

use self::break_it::BreakIt;
use self::practise::Practise;
use self::read::Read;
use crate::app::{Tab, app, fetch};
use crate::meeting::Meeting;
use crate::widgets::{Header, tabs, when_loaded};

#[component]
pub fn LessonScreen(number: u32) -> impl IntoView {
    when_loaded(fetch(move || GetLesson { number }), |lesson| view! { <Lesson lesson /> })
}

#[component]
fn Lesson(lesson: Memo<LessonView>) -> impl IntoView {
    let LessonView {
        number,
        title,
        guide_html,
        questions,
        experiments,
        folder,
        project,
        minutes,
        ..
    } = lesson.get_untracked();
    let tab = RwSignal::new(if folder.or(project).is_some() { Tab::Practise } else { Tab::Read });
    let wants_tab = app().wants_tab;
    Effect::new(move || {
        if let Some((_, wanted)) = wants_tab.get().filter(|it| it.0 == number) {
            wants_tab.set(None);
            tab.maybe_update(|it| std::mem::replace(it, wanted) != wanted);
        }
    });
    let choices = vec![
        (Tab::Read, t!("lesson-tab-read")),
        (Tab::Practise, t!("lesson-tab-practise")),
        (Tab::BreakIt, t!("lesson-tab-break-it")),
        (Tab::Meeting, t!("lesson-tab-meeting")),
    ];
    let gathered = move || {
        let mut things = lesson.get().bring;
        things.retain(|it| !it.extra || it.progress != Progress::Open);
        let count = |progress| things.iter().filter(|thing| thing.progress == progress).count();
        let (done, all) = (things.len() - count(Progress::Open), things.len());
        match count(Progress::Rehearsed) {
            0 => t!("lesson-gathered", done, all),
            rehearsed => t!("lesson-gathered-and-rehearsed", done, all, rehearsed),
        }
    };
    view! {
        <Header title=format!("{number} · {title}")>
            {tabs(choices, tab.into(), move |chosen| tab.set(chosen))}
            <span class="end soft one-line">{gathered}</span>
        </Header>
        {move || match tab.get() {
            Tab::Read => view! { <Read minutes guide_html=guide_html.clone() questions=questions.clone() go_on=move || tab.set(Tab::Practise) /> }.into_any(),
            Tab::Practise => view! { <Practise lesson /> }.into_any(),
            Tab::BreakIt => view! { <BreakIt experiments=experiments.clone() /> }.into_any(),
            Tab::Meeting => view! { <Meeting lesson /> }.into_any(),
        }}
    }
}
