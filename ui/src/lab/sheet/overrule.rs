//! Disagreeing with a verdict.

use leptos::prelude::*;
use reins_model::api::Overrule;
use reins_model::lab::{AttemptId, Column, TrialId};

use super::sign;
use crate::app::app;

/// Offers each verdict that `met` is not.
#[component]
pub fn Disagree(
    attempt: AttemptId,
    trial: TrialId,
    column: Column,
    met: Option<bool>,
) -> impl IntoView {
    let (app, draft_name) =
        (app(), StoredValue::new(format!("overruling of trial {}/{}", trial.0, column.id)));
    let reason = app.unsaved.field(draft_name.get_value(), String::new());
    let is_open = !reason.read_untracked().is_empty();
    let button = |met: bool| {
        let criterion = column.id.clone();
        let overrule = move |_| {
            let command = Overrule {
                attempt,
                trial,
                criterion: criterion.clone(),
                met,
                reason: reason.get(),
            };
            let draft = draft_name.get_value();
            app.act_then(command, move |_| app.unsaved.forget(&draft));
        };
        let verdict = sign(Some(met), column.is_criterion).1;
        view! { <button disabled=move || reason.read().trim().is_empty() on:click=overrule>{t!("overrule-to", verdict)}</button> }
    };
    let buttons =
        [true, false].into_iter().filter(|it| Some(*it) != met).map(button).collect_view();
    view! {
        <details class="overrule" open=is_open>
            <summary>{t!("overrule-begin")}</summary>
            <div class="row">
                <input type="text" aria-label=t!("overrule-reason") placeholder=t!("overrule-reason") bind:value=reason />
                {buttons}
            </div>
            <span class="soft small">{t!("overrule-about")}</span>
        </details>
    }
}
