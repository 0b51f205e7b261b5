mod break_it;
mod practise;
mod read;
mod step;
mod writing;

use leptos::prelude::*;
use reins_model::api::{GetFolder, GetLesson};
use reins_model::{FolderId, LessonView, Progress};

pub use self::break_it::BreakIt;
use self::practise::Practise;
use self::read::Read;
use crate::app::{app, fetch, overview};
use crate::looks::remembered;
use crate::widgets::{Header, tabs, when_loaded};
use crate::workspace::ENTRIES_AT_A_TIME;
use crate::{bridge, parts};

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Read,
    Practise,
    BreakIt,
    Meeting,
}

/// That of the lesson last shown. No folder has the id 0.
fn last_folder() -> RwSignal<u32> {
    remembered("folder", 0)
}

/// For the lesson that the window starts with, which is the one last shown.
pub fn ask_for_lesson_ahead(number: u32) {
    let id = last_folder().get_untracked();
    ask_ahead(number, (id > 0).then_some(FolderId(id)));
}

/// Or the timeline would be asked for only after the steps were drawn.
fn ask_ahead(number: u32, folder: Option<FolderId>) {
    bridge::ask_ahead(GetLesson { number });
    if let Some(folder) = folder {
        bridge::ask_ahead(GetFolder { folder, entries: ENTRIES_AT_A_TIME });
    }
}

#[component]
pub fn LessonScreen(number: u32) -> impl IntoView {
    let summaries = overview().get_untracked().lessons;
    ask_ahead(number, summaries.iter().find(|it| it.number == number).and_then(|it| it.folder));
    on_cleanup(bridge::forget_asked_ahead);
    when_loaded(fetch(move || GetLesson { number }), |lesson| view! { <Lesson lesson /> })
}

#[component]
fn Lesson(lesson: Memo<LessonView>) -> impl IntoView {
    let LessonView { number, title, guide_html, questions, experiments, folder, .. } =
        lesson.get_untracked();
    let tab = RwSignal::new(if folder.is_some() { Tab::Practise } else { Tab::Read });
    let (wants_tab, last_folder) = (app().wants_tab, last_folder());
    Effect::new(move || last_folder.set(lesson.read().folder.map_or(0, |it| it.0)));
    Effect::new(move || {
        if let Some((_, wanted)) = wants_tab.get().filter(|it| it.0 == number) {
            wants_tab.set(None);
            tab.maybe_update(|it| std::mem::replace(it, wanted) != wanted);
        }
    });
    let choices = vec![
        (Tab::Read, "Read"),
        (Tab::Practise, "Practise"),
        (Tab::BreakIt, "Break it"),
        (Tab::Meeting, "Meeting"),
    ];
    let gathered = move || {
        let things = lesson.get().bring;
        let count = |progress| things.iter().filter(|thing| thing.progress == progress).count();
        let rehearsed = match count(Progress::Rehearsed) {
            0 => String::new(),
            some => format!(", and {some} rehearsed"),
        };
        format!("{} of {} things to bring{rehearsed}", count(Progress::Done), things.len())
    };
    view! {
        <Header title=format!("{number} · {title}")>
            {tabs(choices, tab.into(), move |chosen| tab.set(chosen))}
            <span class="end soft one-line">{gathered}</span>
        </Header>
        {move || match tab.get() {
            Tab::Read => view! { <Read guide_html=guide_html.clone() questions=questions.clone() go_on=move || tab.set(Tab::Practise) /> }.into_any(),
            Tab::Practise => view! { <Practise lesson /> }.into_any(),
            Tab::BreakIt => parts::break_it(experiments.clone()),
            Tab::Meeting => parts::meeting(lesson),
        }}
    }
}
