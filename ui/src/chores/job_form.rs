//! The form of a saved job: an instruction, a mode, and criteria.

use leptos::prelude::*;
use reins_model::api::{DeleteJob, SaveJob};
use reins_model::lab::{Check, Criterion, Source};
use reins_model::{FolderId, Job, JobId, Mode};

use crate::app::app;
use crate::dialogs::{Modal, confirm};
use crate::lab::{CriteriaForm, Drafts, TypedCriteria};
use crate::unsaved::in_folder;
use crate::widgets::{mode_choice, text_field};

pub fn usual(instruction: String, mode: Mode) -> Job {
    let figures = Check::Figures { source: Source::Written, from: "**".into() };
    let mode = if mode == Mode::Other { Mode::Ask } else { mode };
    Job {
        title: String::new(),
        instruction,
        mode,
        criteria: vec![Criterion::new("figures", "", figures)],
    }
}

pub fn dialog(folder: FolderId, id: Option<JobId>, mut first: Job) -> AnyView {
    let app = app();
    let criteria = TypedCriteria::new(std::mem::take(&mut first.criteria), Vec::new());
    let which = id.map_or(format!("new job {}", first.instruction), |it| format!("job {}", it.0));
    let draft = StoredValue::new(in_folder(folder, &which));
    let typed = app.unsaved.field(draft.get_value(), (first, criteria));
    let (Job { title, instruction, .. }, criteria) = typed.get_untracked();
    let drafts = Drafts::new(criteria);
    Effect::new(move || typed.write().1 = drafts.typed());
    let save = move |_| {
        let Some([criteria, _]) = drafts.finished(app) else { return };
        app.act_then(SaveJob { folder, id, job: Job { criteria, ..typed.get().0 } }, move |()| {
            app.unsaved.forget(&draft.get_value());
            app.dialog.set(None);
        });
    };
    let delete = move |id| {
        let ask = move |_| {
            confirm(
                app,
                t!("job-delete-question"),
                t!("job-delete-consequences"),
                [(t!("job-delete"), DeleteJob { id })],
            )
        };
        view! { <button class="bare link end" on:click=ask>{t!("job-delete")}</button> }
    };
    view! {
        <Modal title=t!("job-form-title") close=t!("cancel") wide=true>
            <p class="soft">{t!("job-about")}</p>
            {text_field(t!("job-title"), "title", 1, title, move |it| typed.write().0.title = it)}
            {text_field(t!("builder-instruction"), "instruction", 5, instruction, move |it| typed.write().0.instruction = it)}
            <p class="soft small">{t!("job-instruction-about")}</p>
            <div class="row">
                {mode_choice(t!("builder-mode"), Signal::derive(move || typed.read().0.mode), move |it| typed.write().0.mode = it)}
                <span class="soft small">{t!("job-mode-about")}</span>
            </div>
            <h2>{t!("job-criteria")}</h2>
            <CriteriaForm drafts without_counts=true />
            <div class="row"><button class="go" on:click=save>{t!("job-save")}</button>{id.map(delete)}</div>
        </Modal>
    }
    .into_any()
}
