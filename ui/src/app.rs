//! What all screens share, and the two ways that they talk to the workbench: `fetch` and `act`.

use std::collections::HashMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use reins_model::api::{Command, GetOverview, Notice};
use reins_model::lab::AttemptId;
use reins_model::ledger::LedgerId;
use reins_model::{FolderId, LongWork, Overview, Problem, Result, is_for_meeting};

use crate::dialogs::Dialog;
use crate::instruments::{Drafts, Pane};
use crate::lab::{Amending, Blueprint};
use crate::ledger::Filling;
use crate::looks::{Looks, remembered};
use crate::meeting::add_results;
use crate::rail::Rail;
use crate::screens::{FolderScreen, LessonScreen, Tab, ask_for_lesson_ahead, import_logs};
use crate::toast::Toast;
use crate::widgets::when_loaded;
use crate::{bridge, parts, terminal};

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Lesson(u32),
    Course,
    Glossary,
    MyFolders,
    Folder(FolderId),
    MyExperiments,
    Ledger,
    LedgerEntry(LedgerId),
    Spending,
    Settings,
}

#[derive(Clone, Copy)]
pub struct App {
    pub screen: RwSignal<Screen>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub problem: RwSignal<Option<Problem>>,
    pub long_work: RwSignal<Option<LongWork>>,
    pub looks: Looks,
    /// This lesson is to show this tab, such as its meeting when results have just come.
    pub wants_tab: RwSignal<Option<(u32, Tab)>>,
    /// What a step asks to have beside it.
    pub wants_pane: RwSignal<Option<Pane>>,
    // What has been typed and not yet saved, so that leaving a screen loses nothing.
    pub drafts: RwSignal<Drafts>,
    pub proposals: RwSignal<HashMap<LedgerId, Filling>>,
    pub blueprint: RwSignal<Option<Blueprint>>,
    pub amendments: RwSignal<HashMap<AttemptId, Amending>>,
    texts: StoredValue<HashMap<String, RwSignal<String>>>,
    owner: StoredValue<Owner>,
    everything_changed: Trigger,
    pub conversation_changed: Trigger,
}

pub fn app() -> App {
    expect_context()
}

pub fn overview() -> Memo<Overview> {
    expect_context()
}

/// None until the first reply.
pub type Fetched<T> = Memo<Option<Result<T>>>;

/// Asks now, and again whenever the workbench has news or `request` reads a signal that changed.
/// One request is under way at a time, so that news never piles up and replies keep their order.
pub fn fetch<C>(request: impl Fn() -> C + 'static) -> Fetched<C::Reply>
where
    C: Command + 'static,
    C::Reply: Clone + PartialEq + Send + Sync,
{
    let (news, reply) = (app().everything_changed, RwSignal::new(None));
    let (next, is_asking) = (StoredValue::new_local(None), StoredValue::new(false));
    Effect::new(move || {
        news.track();
        next.set_value(Some(request()));
        if !is_asking.get_value() {
            is_asking.set_value(true);
            // The screen may be gone by the time that a reply comes, hence the `try`.
            spawn_local(async move {
                while let Some(request) = next.try_update_value(Option::take).flatten() {
                    reply.try_set(Some(bridge::call(request).await));
                }
                is_asking.try_set_value(false);
            });
        }
    });
    Memo::new(move |_| reply.get())
}

impl App {
    /// The signals that `make` makes outlast the screen.
    pub fn lasting<T>(self, make: impl FnOnce() -> T) -> T {
        self.owner.get_value().with(make)
    }

    /// What is in a text box, which is still there when the learner comes back to it.
    pub fn lasting_text(self, name: String) -> RwSignal<String> {
        *self.texts.write_value().entry(name).or_insert_with(|| self.lasting(RwSignal::default))
    }

    pub fn act<C: Command + 'static>(self, command: C) {
        spawn_local(async move { drop(self.attempt(command).await) });
    }

    /// Hands the reply on, unless the command failed or the screen has gone meanwhile.
    pub fn act_then<C: Command + 'static>(self, command: C, then: impl FnOnce(C::Reply) + 'static) {
        let screen = StoredValue::new(());
        spawn_local(async move {
            if let Some(reply) = self.attempt(command).await.filter(|_| !screen.is_disposed()) {
                then(reply);
            }
        });
    }

    /// The same, for a command that takes a while, or that a double click must not send twice.
    pub fn act_while<C: Command + 'static>(
        self,
        is_busy: RwSignal<bool>,
        command: C,
        then: impl FnOnce(C::Reply) + 'static,
    ) {
        if is_busy.try_update(|it| std::mem::replace(it, true)) == Some(false) {
            spawn_local(async move {
                let reply = self.attempt(command).await;
                is_busy.try_set(false);
                if let Some(reply) = reply.filter(|_| !is_busy.is_disposed()) {
                    then(reply);
                }
            });
        }
    }

    /// A failure is shown to the learner, and gives None.
    pub async fn attempt<C: Command>(self, command: C) -> Option<C::Reply> {
        self.problem.set(None);
        bridge::call(command).await.map_err(|problem| self.problem.set(Some(problem))).ok()
    }
}

#[component]
pub fn Root() -> impl IntoView {
    let last_lesson = remembered("lesson", 0);
    ask_for_lesson_ahead(last_lesson.get_untracked());
    bridge::ask_ahead(GetOverview {});
    let app = App {
        screen: RwSignal::new(Screen::Lesson(last_lesson.get_untracked())),
        dialog: RwSignal::new(None),
        problem: RwSignal::new(None),
        long_work: RwSignal::new(None),
        looks: Looks::apply(),
        wants_tab: RwSignal::new(None),
        wants_pane: RwSignal::new(None),
        drafts: RwSignal::default(),
        proposals: RwSignal::default(),
        blueprint: RwSignal::new(None),
        amendments: RwSignal::default(),
        texts: StoredValue::default(),
        owner: StoredValue::new(Owner::new()),
        everything_changed: Trigger::new(),
        conversation_changed: Trigger::new(),
    };
    provide_context(app);
    Effect::new(move || {
        app.problem.set(None);
        if let Screen::Lesson(number) = app.screen.get() {
            last_lesson.set(number);
        }
    });
    spawn_local(async move {
        let on_notice = move |notice| match notice {
            Notice::Everything => app.everything_changed.notify(),
            Notice::Conversation(_) => app.conversation_changed.notify(),
            Notice::LongWork(work) => app.long_work.set(Some(work).filter(|it| !it.is_over())),
            Notice::Dropped(paths) if paths.iter().any(|it| is_for_meeting(it)) => {
                add_results(app, paths)
            }
            Notice::Dropped(paths) => import_logs(app, paths),
        };
        app.problem.set(bridge::connect(on_notice, terminal::draw).await.err());
    });
    // The `reins` program, or the learner's own hands, may have been at work meanwhile.
    window_event_listener(leptos::ev::focus, move |_| {
        bridge::forget_asked_ahead();
        app.everything_changed.notify();
    });

    when_loaded(fetch(|| GetOverview {}), |overview| view! { <Frame overview /> })
}

#[component]
fn Frame(overview: Memo<Overview>) -> impl IntoView {
    provide_context(overview);
    let app = app();
    let screen = Memo::new(move |_| app.screen.get());
    view! {
        <div class="app">
            <Rail />
            <main>
                {move || match screen.get() {
                    Screen::Lesson(number) => view! { <LessonScreen number /> }.into_any(),
                    Screen::Course => parts::course(),
                    Screen::Glossary => parts::glossary(),
                    Screen::MyFolders => parts::my_folders(),
                    Screen::Folder(folder) => view! { <FolderScreen folder /> }.into_any(),
                    Screen::MyExperiments => parts::my_experiments(),
                    Screen::Ledger => parts::ledger(),
                    Screen::LedgerEntry(id) => parts::ledger_entry(id),
                    Screen::Spending => parts::spending(),
                    Screen::Settings => parts::settings(),
                }}
            </main>
        </div>
        {move || app.dialog.get().map(parts::dialog)}
        <Show when=move || app.dialog.read().is_none()><Toast /></Show>
    }
}
