//! What opens over a screen.

mod changes;
mod diff;
mod restoring;
mod trial;

use leptos::html;
use leptos::prelude::*;
use reins_model::api::Command;
use reins_model::lab::{AttemptId, TrialId};
use reins_model::ledger::Occasion;
use reins_model::{Changes, FolderId, Goal, LeftOut, Question, RunRecord, Span};

pub use self::diff::{body as diff_body, marked};
pub use self::restoring::restore;
use crate::app::{App, app};
use crate::meeting::Room;
use crate::toast::{Toast, WorkBar};
use crate::widgets::rehearsal_tag;

#[derive(Clone)]
pub enum Dialog {
    /// `first` is the position of the change to show first.
    Changes {
        folder: FolderId,
        span: Span,
        changed: Changes,
        first: usize,
    },
    Run {
        title: String,
        record: Box<RunRecord>,
        answer_html: String,
    },
    Trial {
        attempt: AttemptId,
        trial: TrialId,
        title: String,
    },
    Marks(AttemptId),
    Capture(Occasion),
    Meeting(Room, fn(Room) -> AnyView),
    History(FolderId),
    Questions {
        folder: FolderId,
        goal: Goal,
        questions: Vec<Question>,
    },
    Restoring,
    NotRestored(Vec<LeftOut>),
    Confirm {
        question: String,
        text: &'static str,
        choices: Vec<Choice>,
    },
}

type Choice = (&'static str, std::sync::Arc<dyn Fn() + Send + Sync>);

/// Asks before a command that cannot be taken back.
pub fn confirm<C, const N: usize>(
    app: App,
    question: &str,
    text: &'static str,
    choices: [(&'static str, C); N],
) where
    C: Command + Clone + Send + Sync + 'static,
{
    let choice = |(label, command): (&'static str, C)| -> Choice {
        (label, std::sync::Arc::new(move || app.act(command.clone())))
    };
    app.dialog.set(Some(Dialog::Confirm {
        question: question.to_owned(),
        text,
        choices: choices.map(choice).into(),
    }));
}

pub fn show(dialog: Dialog) -> AnyView {
    let app = app();
    match dialog {
        Dialog::Changes { folder, span, changed, first } => {
            changes::dialog(folder, span, &changed, first).into_any()
        }
        Dialog::Run { title, record, answer_html } => {
            view! { <Modal title whole=true>{crate::record::in_full(&record, answer_html)}</Modal> }
                .into_any()
        }
        Dialog::Trial { attempt, trial, title } => trial::dialog(attempt, trial, title).into_any(),
        Dialog::Marks(attempt) => crate::lab::marking_dialog(attempt).into_any(),
        Dialog::Capture(occasion) => crate::ledger::capture_dialog(occasion).into_any(),
        Dialog::Meeting(room, dialog) => dialog(room),
        Dialog::History(folder) => restoring::history(folder).into_any(),
        Dialog::Questions { folder, goal, questions } => {
            restoring::questions(folder, goal, questions).into_any()
        }
        Dialog::Restoring => view! {
            <div class="toast card stack">
                <p role="status">"Restoring…"</p>
                <Show when=move || app.long_work.read().is_some()><WorkBar /></Show>
            </div>
        }
        .into_any(),
        Dialog::NotRestored(items) => restoring::not_restored(items).into_any(),
        Dialog::Confirm { question, text, choices } => {
            let button = move |(label, act): Choice| {
                let choose = move |_| {
                    app.dialog.set(None);
                    act();
                };
                view! { <button class="danger" on:click=choose>{label}</button> }
            };
            view! {
                <Modal title=question close="Cancel">
                    <p>{text}</p>
                    <div class="row">{choices.into_iter().map(button).collect_view()}</div>
                </Modal>
            }
            .into_any()
        }
    }
}

#[component]
pub fn Modal(
    #[prop(into)] title: String,
    #[prop(default = "Close")] close: &'static str,
    #[prop(optional)] whole: bool,
    #[prop(optional)] is_rehearsal: bool,
    children: Children,
) -> impl IntoView {
    let (app, element) = (app(), NodeRef::<html::Dialog>::new());
    element.on_load(|element| drop(element.show_modal()));
    view! {
        <dialog node_ref=element class:whole=whole aria-label=title.clone() on:cancel=move |_: leptos::ev::Event| app.dialog.set(None)>
            <div class="stack">
                <div class="row">
                    <h1 class="grow">{title.clone()}</h1>
                    {is_rehearsal.then(rehearsal_tag)}
                    <button on:click=move |_| app.dialog.set(None)>{close}</button>
                </div>
                {children()}
            </div>
            <Toast />
        </dialog>
    }
}
