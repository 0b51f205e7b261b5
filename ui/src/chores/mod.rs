//! What the learner's own folder has and a lesson's does not: saved jobs, personal data, and the course's tools.

mod additions;
mod job_form;
mod jobs;
mod privacy;
mod project;

use leptos::prelude::*;
use reins_model::api::{DraftSkill, GetRun, TakeHarnessAway};
use reins_model::{EntryId, FolderId};

pub use self::jobs::{Jobs, verdicts};
pub use self::privacy::PrivacyNotice;
pub use self::project::project_action;
use crate::app::{App, app};
use crate::dialogs::Modal;

/// For the header.
#[component]
pub fn Tools(folder: FolderId) -> impl IntoView {
    let app = app();
    let tool = move |label: String, dialog: fn(FolderId) -> AnyView| {
        view! { <button class="chip nowrap" on:click=move |_| app.open(move || dialog(folder))>{label}</button> }
    };
    view! {
        <div class="row wrap tools">
            {tool(t!("addition-rules"), additions::rules)}
            {tool(t!("addition-protect"), additions::protection)}
            {tool(t!("addition-bring"), additions::lesson_parts)}
            {tool(t!("private-open"), privacy::dialog)}
            <button class="chip nowrap" on:click=move |_| take_away(app, folder)>{t!("harness-take-away")}</button>
        </div>
    }
}

fn take_away(app: App, folder: FolderId) {
    app.act_then(TakeHarnessAway { folder }, move |saved| {
        if let Some(file) = saved {
            app.open(move || {
                let saved = t!("harness-saved-as", file);
                view! { <Modal title=t!("harness-take-away")><p>{saved}</p></Modal> }
            });
        }
    });
}

/// For the card of a run.
pub fn links_of_run(folder: FolderId, run: EntryId) -> impl IntoView {
    let app = app();
    let make_job = move |_| {
        app.act_then(GetRun { folder, id: run }, move |run| {
            let job = job_form::usual(run.record.instruction, run.record.mode);
            app.open(move || job_form::dialog(folder, None, job.clone()))
        })
    };
    let make_skill = move |_| {
        app.act_then(DraftSkill { folder, run }, move |draft| {
            app.open(move || additions::skill(folder, run, draft.clone()))
        })
    };
    view! {
        <button class="bare link" on:click=make_job>{t!("job-from-run")}</button>
        <button class="bare link" on:click=make_skill>{t!("addition-skill")}</button>
    }
}
