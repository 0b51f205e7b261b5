//! The page as a whole: the rail, the chosen screen, and what opens over it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use reins_model::api::{GetOverview, GetWorkUnderWay, Notice, Quit, Subject};
use reins_model::{Overview, is_for_meeting};

use crate::app::{App, Screen, app, fetch};
use crate::dialogs::confirm;
use crate::ledger::{EntryScreen, Ledger};

use crate::meeting::{Weeks, add_results};
use crate::rail::Rail;
use crate::screens::*;
use crate::toast::Toast;
use crate::widgets::{ignore_second_clicks, when_loaded};
use crate::words::say;
use crate::{bridge, input_method, terminal};

#[component]
pub fn Root() -> impl IntoView {
    let app = App::new();
    provide_context(app);
    spawn_local(app.load_language());
    ignore_second_clicks();
    input_method::keep_its_keys_from_the_page();
    Effect::new(move || {
        app.screen.track();
        app.problem.set(None);
    });
    spawn_local(async move {
        let connected = bridge::connect(move |notice| heed(app, notice), terminal::draw).await;
        app.problem.set(connected.err());
    });
    // The `reins` program, or the learner's own hands, may have been at work meanwhile.
    window_event_listener(leptos::ev::focus, move |_| app.note_changes(&Subject::ALL));

    let overview = fetch(|| GetOverview {});
    let with_drafts = Memo::new(move |_| overview.get().filter(|_| app.unsaved.is_loaded.get()));
    move || {
        let frame = |_| when_loaded(with_drafts, |overview| view! { <Frame overview /> });
        app.language.get().map(frame)
    }
}

fn heed(app: App, notice: Notice) {
    match notice {
        Notice::Changed(subjects) => app.note_changes(&subjects),
        Notice::LongWork(work) => app.long_work.set(Some(work).filter(|it| !it.is_over())),
        Notice::Dropped(paths) if paths.iter().any(|it| is_for_meeting(it)) => {
            add_results(app, paths)
        }
        Notice::Dropped(paths) => import_logs(app, paths),
        Notice::Closing => spawn_local(ask_before_closing(app)),
    }
}

async fn ask_before_closing(app: App) {
    match app.attempt(GetWorkUnderWay {}).await {
        Some(Some(work)) => confirm(
            app,
            say(&work.then(reins_model::text!("closing-question"))),
            t!("closing-consequences"),
            [(t!("closing-confirm"), Quit {})],
        ),
        Some(None) => app.act(Quit {}),
        None => {}
    }
}

#[component]
fn Frame(overview: Memo<Overview>) -> impl IntoView {
    provide_context(overview);
    let app = app();
    // The folder that was open last may have been forgotten since.
    if let Screen::Folder(last) = app.screen.get_untracked()
        && overview.read_untracked().own_folders.iter().all(|it| it.id != last)
    {
        app.screen.set(Screen::MyFolders);
    }
    let screen = Memo::new(move |_| app.screen.get());
    view! {
        <div class="app">
            <Rail />
            <main>
                {move || match screen.get() {
                    Screen::Lesson(number) => view! { <LessonScreen number /> }.into_any(),
                    Screen::Course => view! { <Course /> }.into_any(),
                    Screen::Weeks(coming) => view! { <Weeks coming /> }.into_any(),
                    Screen::Glossary => view! { <Glossary /> }.into_any(),
                    Screen::MyFolders => view! { <MyFolders /> }.into_any(),
                    Screen::Folder(folder) => view! { <FolderScreen folder /> }.into_any(),
                    Screen::MyExperiments => view! { <MyExperiments /> }.into_any(),
                    Screen::Ledger => view! { <Ledger /> }.into_any(),
                    Screen::LedgerEntry(id) => view! { <EntryScreen id /> }.into_any(),
                    Screen::Spending => view! { <Spending /> }.into_any(),
                    Screen::Settings => view! { <Settings /> }.into_any(),
                    Screen::Help => view! { <Help /> }.into_any(),
                }}
            </main>
        </div>
        {move || app.dialog.get().map(|dialog| untrack(|| dialog.run()))}
        <SelfCheckOffer />
        <Show when=move || app.dialog.read().is_none()><Toast /></Show>
    }
}
