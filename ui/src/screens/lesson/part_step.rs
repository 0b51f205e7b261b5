//! A step in which the learner writes a part.

use leptos::prelude::*;
use reins_model::api::{CheckStep, PlacePart};
use reins_model::{FolderId, Progress, StepView, WritingView, text};

use crate::app::{Pane, app};
use crate::instruments::unsaved_files;
use crate::widgets::on_click;
use crate::words::say;

#[component]
pub fn Writing(
    lesson: u32,
    step: Memo<StepView>,
    folder: Memo<Option<FolderId>>,
    has_skeleton: bool,
    /// It is a file to work on, and no part of the harness.
    is_material: bool,
    keep_open: Callback<()>,
) -> impl IntoView {
    let (app, id) = (app(), StoredValue::new(step.get_untracked().id));
    let writing = Memo::new(move |_| step.get().writing);
    let open = move || {
        // While the file is half written, an earlier step on the same file is open again too.
        keep_open.run(());
        app.wants_pane.set(writing.get_untracked().map(|it| Pane::File(it.path)));
    };
    // The step may tick itself and close before the reply comes, so the file is opened first.
    let place = move |is_example| {
        move |_| {
            open();
            app.act(PlacePart { lesson, step: id.get_value(), is_example });
        }
    };
    let shown = move |WritingView { path, exists, example, needs_bench, lacking }| {
        let is_open = step.read().progress == Progress::Open;
        let is_unsaved =
            folder.get().is_some_and(|it| unsaved_files(app, it).contains(&path.to_string()));
        let lacking = if is_unsaved {
            Some(text!("step-not-saved"))
        } else {
            lacking.filter(|_| exists && is_open)
        };
        let (is_given, add) = (
            !has_skeleton && !exists,
            PlacePart { lesson, step: id.get_value(), is_example: true },
        );
        if is_given && is_material {
            return view! { <code>{path.to_string()}</code><button class="go" on:click=on_click(add)>{t!("step-add-file")}</button> }.into_any();
        }
        view! {
            <code>{path.to_string()}</code>
            {(has_skeleton && !exists).then(|| view! { <button class="go" on:click=place(false)>{t!("step-skeleton")}</button> })}
            {exists.then(|| view! { <button on:click=move |_| open()>{t!("step-open-editor")}</button> })}
            {(exists && needs_bench).then(|| view! { <button class="go" on:click=on_click(CheckStep { lesson, step: id.get_value() })>{t!("step-try-on-bench")}</button> })}
            {lacking.map(|it| view! { <p class="notice" role="status">{say(&text!("step-not-yet").then(it))}</p> })}
            <details class="example" open=is_given>
                <summary>{t!("step-example")}</summary>
                <pre class="quote whole">{example}</pre>
                <button class:go=is_given on:click=place(true)>{if is_given { t!("step-add-file") } else { t!("step-use-example") }}</button>
            </details>
        }
        .into_any()
    };
    move || match writing.get() {
        Some(writing) => shown(writing),
        None => view! { <p class="soft small">{t!("step-folder-first")}</p> }.into_any(),
    }
}
