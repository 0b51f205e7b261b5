//! What the learner's own folder has and a lesson's does not: saved jobs, personal data, and the course's tools.

mod additions;
mod job_form;
mod jobs;
mod privacy;

use leptos::prelude::*;
use reins_model::api::{DraftSkill, GetRun};
use reins_model::{EntryId, FolderId};

pub use self::jobs::{Jobs, verdicts};
pub use self::privacy::PrivacyNotice;
use crate::app::app;

/// For the header.
#[component]
pub fn Tools(folder: FolderId) -> impl IntoView {
    let app = app();
    let tool = move |label: String, dialog: fn(FolderId) -> AnyView| {
        view! { <button class="chip nowrap" on:click=move |_| app.open(move || dialog(folder))>{label}</button> }
    };
    view! {
        <div class="row end">
            {tool(t!("addition-rules"), additions::rules)}
            {tool(t!("addition-protect"), additions::protection)}
            {tool(t!("addition-bring"), additions::lesson_parts)}
            {tool(t!("private-open"), privacy::dialog)}
        </div>
    }
}

/// For the card of a run that went well.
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
