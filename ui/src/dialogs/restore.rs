//! Starts a restore, asks its questions, and says what it left alone.

use leptos::prelude::*;
use leptos::task::spawn_local;
use reins_model::api::Restore;
use reins_model::{FolderId, Goal, LeftOut, Question, RelativePath, RestoreReply, wording};

use super::Modal;
use crate::app::{App, app};
use crate::toast::WorkBar;

use crate::words::say;

pub fn restore(app: App, folder: FolderId, goal: Goal) {
    send(app, Restore { folder, goal, agreed: None }, Vec::new());
}

/// `declined` are the paths that the learner chose to keep, and need not be told about.
fn send(app: App, command: Restore, declined: Vec<RelativePath>) {
    if std::mem::replace(&mut *app.is_restoring.write_value(), true) {
        return;
    }
    app.open(move || {
        view! {
            <div class="toast card stack">
                <p role="status">{t!("back-restoring")}</p>
                <Show when=move || app.long_work.read().is_some()><WorkBar /></Show>
            </div>
        }
    });
    spawn_local(async move {
        let (folder, goal) = (command.folder, command.goal.clone());
        let reply = app.attempt(command).await;
        app.is_restoring.set_value(false);
        app.dialog.set(None);
        match reply {
            Some(RestoreReply::Questions(asked)) => {
                app.open(move || questions(folder, goal.clone(), asked.clone()))
            }
            Some(RestoreReply::Done(mut done)) => {
                done.not_restored.retain(|it| !declined.contains(&it.path));
                if !done.not_restored.is_empty() {
                    app.open(move || not_restored(done.not_restored.clone()));
                }
            }
            None => {}
        }
    });
}

fn questions(folder: FolderId, goal: Goal, questions: Vec<Question>) -> impl IntoView {
    let app = app();
    let answers: Vec<_> =
        questions.iter().map(|it| (it.path.clone(), RwSignal::new(false))).collect();
    let line = |(question, (_, is_agreed)): (&Question, &(RelativePath, RwSignal<bool>))| {
        view! {
            <label class="line row">
                <input type="checkbox" bind:checked=*is_agreed />
                <span>{say(&question.in_words())}</span>
            </label>
        }
    };
    let lines = questions.iter().zip(&answers).map(line).collect_view();
    let go_on = move |_| {
        let those = |agreed| {
            answers.iter().filter(|it| it.1.get() == agreed).map(|it| it.0.clone()).collect()
        };
        send(app, Restore { folder, goal: goal.clone(), agreed: Some(those(true)) }, those(false));
    };
    view! {
        <Modal title=t!("back-these-too") close=t!("cancel")>
            <p>{t!("back-tick")}</p>
            <div class="scrolling" tabindex="0">{lines}</div>
            <div><button class="go" on:click=go_on>{t!("back-go-on")}</button></div>
        </Modal>
    }
}

fn not_restored(items: Vec<LeftOut>) -> impl IntoView {
    let line = |LeftOut { path, reason }| view! { <p class="line"><span>{rich!("labelled", value = reason; label = view! { <b>{say(&wording::path(&path))}</b> })}</span></p> };
    view! {
        <Modal title=t!("back-except")>
            <p>{t!("back-left-alone")}</p>
            <div class="scrolling" tabindex="0">{items.into_iter().map(line).collect_view()}</div>
        </Modal>
    }
}
