//! What a lesson's step offers for each stage of the learner's own project.

use leptos::prelude::*;
use reins_model::api::{AddFolder, ChooseProject, GetJobs};
use reins_model::{Folder, FolderId, Job, JobId, Mode, ProjectStage};

use super::{additions, job_form, jobs, take_away};
use crate::app::{app, fetch, overview};
use crate::widgets::{FolderField, on_click, short_path, while_busy};

pub fn project_action(stage: ProjectStage, project: Memo<Option<FolderId>>) -> AnyView {
    let action = move || match (stage, project.get()) {
        (ProjectStage::Chosen, chosen) => choose_folder(chosen),
        (_, None) => view! { <p class="soft small">{t!("project-choose-first")}</p> }.into_any(),
        (_, Some(folder)) => in_folder(stage, folder),
    };
    action.into_any()
}

fn choose_folder(chosen: Option<FolderId>) -> AnyView {
    let (app, is_saving, overview) = (app(), RwSignal::new(false), overview());
    let add = move |path| {
        app.act_while(is_saving, AddFolder { path }, move |folder| {
            app.act(ChooseProject { folder })
        })
    };
    let known = move |Folder { id, path, .. }| {
        view! {
            <button class="chip" aria-pressed=(chosen == Some(id)).to_string() on:click=on_click(ChooseProject { folder: id })>{short_path(&path)}</button>
        }
    };
    view! {
        <div class="row wrap">{move || overview.get().own_folders.into_iter().map(known).collect_view()}</div>
        <FolderField action=t!("project-use-folder") on_chosen=add />
        {while_busy(is_saving, t!("own-folders-first-snapshot"))}
    }
    .into_any()
}

fn in_folder(stage: ProjectStage, folder: FolderId) -> AnyView {
    let (app, saved) = (app(), fetch(move || GetJobs { folder }));
    let button = |label: String, act: Box<dyn Fn()>| {
        view! { <button class="go" on:click=move |_| act()>{label}</button> }.into_any()
    };
    let dialog = move |label, dialog: fn(FolderId) -> AnyView| {
        button(label, Box::new(move || app.open(move || dialog(folder))))
    };
    let form = move |label, id: Option<JobId>, job: Job| {
        let open = move || {
            let job = job.clone();
            app.open(move || job_form::dialog(folder, id, job.clone()))
        };
        button(label, Box::new(open))
    };
    let note = |words: String| view! { <p class="soft small">{words}</p> }.into_any();
    let action = move || {
        match (stage, saved.get().and_then(Result::ok).and_then(|mut all| all.pop())) {
        (ProjectStage::Built, _) => view! {
            {dialog(t!("addition-rules"), additions::rules)}
            <button on:click=move |_| app.open(move || additions::lesson_parts(folder))>{t!("addition-bring")}</button>
            <button on:click=move |_| app.open(move || additions::protection(folder))>{t!("addition-protect")}</button>
        }
        .into_any(),
        (ProjectStage::TakenAway, _) => button(t!("harness-take-away"), Box::new(move || take_away(app, folder))),
        (ProjectStage::Specified, None) => form(t!("project-write-job"), None, job_form::usual(String::new(), Mode::Ask)),
        (_, None) => note(t!("project-save-job-first")),
        (ProjectStage::Run, Some(_)) => note(t!("project-where-run-is")),
        (ProjectStage::Measured, Some((id, _))) => button(t!("job-test"), Box::new(move || jobs::test(app, id))),
        (_, Some((id, job))) => form(t!("project-change-job", title = job.title), Some(id), job),
    }
    };
    action.into_any()
}
