//! What all screens share, and the two ways that they talk to the workbench: `fetch` and `act`.

use leptos::prelude::*;
use leptos::task::spawn_local;
use reins_model::api::{Command, SetLanguage, Subject};
use reins_model::ledger::LedgerId;
use reins_model::{
    FolderId, Instrument, LongWork, Overview, Problem, RelativePath, Result, SheetId,
};

use serde::{Deserialize, Serialize};

use crate::looks::{Looks, remembered};
use crate::unsaved::Unsaved;
use crate::{bridge, words};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Screen {
    Lesson(u32),
    Course,
    /// With the lesson of the coming meeting.
    Weeks(u32),
    Glossary,
    MyFolders,
    Folder(FolderId),
    MyExperiments,
    Ledger,
    LedgerEntry(LedgerId),
    Spending,
    Settings,
    Help,
}

/// Of a lesson.
#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Read,
    Practise,
    BreakIt,
    Meeting,
}

/// What stands beside a lesson's steps.
#[derive(Clone)]
pub enum Pane {
    Agent,
    Instrument(Instrument),
    File(RelativePath),
}

#[derive(Clone, Copy)]
pub struct App {
    pub screen: RwSignal<Screen>,
    pub dialog: RwSignal<Option<ViewFn>>,
    pub is_restoring: StoredValue<bool>,
    pub problem: RwSignal<Option<Problem>>,
    pub long_work: RwSignal<Option<LongWork>>,
    pub looks: Looks,
    /// Its tag. None until its messages have come.
    pub language: RwSignal<Option<String>>,
    /// So that she finds her place again after trying what it says.
    pub help_page: RwSignal<String>,
    /// This lesson is to show this tab, such as its meeting when results have just come.
    pub wants_tab: RwSignal<Option<(u32, Tab)>>,
    /// What a step asks to have beside it.
    pub wants_pane: RwSignal<Option<Pane>>,
    pub wants_sheet: RwSignal<Option<SheetId>>,
    /// One of the learner's own, by its id.
    pub wants_experiment: RwSignal<Option<String>>,
    pub unsaved: Unsaved,
    /// The latest command that the learner gave, until its reply comes.
    awaited: StoredValue<Option<String>>,
    news: [Trigger; Subject::ALL.len()],
}

pub fn app() -> App {
    expect_context()
}

pub fn overview() -> Memo<Overview> {
    expect_context()
}

/// None until the first reply.
pub type Fetched<T> = Memo<Option<Result<T>>>;

/// Asks now, and again whenever a subject that it reads has changed or `request` reads a signal that changed.
/// One request is under way at a time, so that news never piles up and replies keep their order.
pub fn fetch<C>(request: impl Fn() -> C + 'static) -> Fetched<C::Reply>
where
    C: Command + 'static,
    C::Reply: Clone + PartialEq + Send + Sync,
{
    let (news, reply) = (app().news, RwSignal::new(None));
    let (next, is_asking) = (StoredValue::new_local(None), StoredValue::new(false));
    Effect::new(move || {
        C::READS.iter().for_each(|subject| news[*subject as usize].track());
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
    pub fn new() -> Self {
        let problem = RwSignal::new(None);
        Self {
            screen: remembered("screen", Screen::Lesson(remembered("lesson", 0).get_untracked())),
            dialog: RwSignal::new(None),
            is_restoring: StoredValue::new(false),
            problem,
            long_work: RwSignal::new(None),
            looks: Looks::apply(),
            language: RwSignal::new(None),
            help_page: RwSignal::default(),
            wants_tab: RwSignal::new(None),
            wants_pane: RwSignal::new(None),
            wants_sheet: RwSignal::new(None),
            wants_experiment: RwSignal::new(None),
            unsaved: Unsaved::load(problem),
            awaited: StoredValue::new(None),
            news: Subject::ALL.map(|_| Trigger::new()),
        }
    }

    pub async fn load_language(self) {
        match words::load().await {
            Ok(language) => self.language.set(Some(language)),
            Err(problem) => self.problem.set(Some(problem)),
        }
    }

    pub fn choose_language(self, language: String) {
        spawn_local(async move {
            if self.attempt(SetLanguage { language }).await.is_some() {
                self.load_language().await;
            }
        });
    }

    pub fn note_changes(self, subjects: &[Subject]) {
        subjects.iter().for_each(|subject| self.news[*subject as usize].notify());
    }

    pub fn open<V: IntoView + 'static>(self, dialog: impl Fn() -> V + Send + Sync + 'static) {
        self.problem.set(None);
        self.dialog.set(Some(dialog.into()));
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

    /// The same, for a command that takes a while.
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

    /// A failure is shown to the learner, and gives None. So does a command that is given again before its reply.
    pub async fn attempt<C: Command>(self, command: C) -> Option<C::Reply> {
        let request = bridge::request(&command).ok();
        if std::mem::replace(&mut *self.awaited.write_value(), request.clone()) == request {
            return None;
        }
        self.problem.set(None);
        let reply = bridge::call(command).await;
        self.awaited.write_value().take_if(|latest| Some(&*latest) == request.as_ref());
        reply.map_err(|problem| self.problem.set(Some(problem))).ok()
    }
}
