//! A step in which the learner writes a part.

use leptos::prelude::*;
use reins_model::api::{CheckStep, PlacePart};
use reins_model::{Progress, StepView, WritingView, text};

use crate::app::{Pane, app};
use crate::widgets::on_click;
use crate::words::say;

#[component]
pub fn Writing(
    lesson: u32,
    step: Memo<StepView>,
    has_skeleton: bool,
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
        view! {
            <code>{path.to_string()}</code>
            {(has_skeleton && !exists).then(|| view! { <button class="go" on:click=place(false)>{t!("step-skeleton")}</button> })}
            {exists.then(|| view! { <button on:click=move |_| open()>{t!("step-open-editor")}</button> })}
            {(exists && needs_bench).then(|| view! { <button class="go" on:click=on_click(CheckStep { lesson, step: id.get_value() })>{t!("step-try-on-bench")}</button> })}
            {lacking.filter(|_| exists && is_open).map(|it| view! { <p class="notice" role="status">{say(&text!("step-not-yet").then(it))}</p> })}
            <details class="example" >
                <summary>{t!("step-example")}</summary>
                <pre class="quote" tabindex="0">{example}</pre>
                <button on:click=place(true)>{t!("step-use-example")}</button>
            </details>
        }
    };
    move || match writing.get() {
        Some(writing) => shown(writing).into_any(),
        None => view! { <p class="soft small">{t!("step-folder-first")}</p> }.into_any(),
    }
}
