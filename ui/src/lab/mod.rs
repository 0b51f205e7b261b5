//! One experiment: setting it up, and the results of each attempt at it.

mod amendments;
mod any_two;
mod budget;
mod builder;
mod conditions;
mod criteria;
mod marks;
mod plots;
mod progress;
mod results;
mod setup;
mod sheet;

use leptos::prelude::*;
use reins_model::api::{ForgetAttempt, GetAttempts, GetExperiment};
use reins_model::lab::{AttemptId, AttemptSummary, ExperimentView};

pub use self::budget::LimitFields;
pub use self::builder::{Blueprint, Builder};
pub use self::criteria::{CriteriaForm, Drafts, TypedCriteria};
pub use self::results::Results;
pub use self::setup::{Setup, estimate};
pub use self::sheet::verdict_tag;
use crate::app::{App, Fetched, Screen, app, fetch};
use crate::dialogs::confirm;
use crate::widgets::{choice, when, when_loaded};

/// So many attempts are listed at first.
const LATEST: usize = 20;

#[component]
pub fn Experiment(id: String) -> impl IntoView {
    let id = StoredValue::new(id);
    let experiment = fetch(move || GetExperiment { id: id.get_value(), materials: None });
    let attempts = fetch(move || GetAttempts { experiment: id.get_value() });
    when_loaded(attempts, move |attempts| view! { <Attempts experiment attempts /> })
}

#[component]
fn Attempts(
    experiment: Fetched<ExperimentView>,
    attempts: Memo<Vec<AttemptSummary>>,
) -> impl IntoView {
    let app = app();
    // None is the set-up of a new attempt.
    let wanted = RwSignal::new(attempts.read_untracked().first().map(|it| it.id));
    let shown =
        Memo::new(move |_| wanted.get().filter(|id| attempts.read().iter().any(|it| it.id == *id)));
    let listed = RwSignal::new(LATEST);
    let choices = Signal::derive(move || {
        let old = attempts.get().into_iter().take(listed.get()).map(|it| {
            let (when, agent) = (when(it.locked_ms), it.agent.label());
            let label = match it.rehearsal {
                true => t!("attempts-rehearsal-of", when, agent),
                false => t!("attempts-attempt-of", when, agent),
            };
            (Some(it.id), label)
        });
        old.chain([(None, t!("attempts-new"))]).collect()
    });
    let forget = move |attempt: AttemptId| {
        let text = t!("attempts-delete-about");
        confirm(
            app,
            t!("attempts-delete-question"),
            text,
            [(t!("attempts-delete-confirm"), ForgetAttempt { attempt })],
        );
    };
    view! {
        <Show when=move || !attempts.read().is_empty()>
            <div class="row attempts">
                {choice(t!("attempts-choice"), choices, shown.into(), move |it| wanted.set(it))}
                <Show when={move || attempts.read().len() > listed.get()}>
                    <button class="bare link" on:click=move |_| listed.set(usize::MAX)>{t!("attempts-list-all")}</button>
                </Show>
                {move || shown.get().map(|attempt| view! {
                    <button on:click=move |_| wanted.set(None)>{t!("attempts-again")}</button>
                    <button class="bare link end" on:click=move |_| forget(attempt)>{t!("attempts-delete")}</button>
                })}
            </div>
        </Show>
        {move || match shown.get() {
            Some(id) => view! { <Results id /> }.into_any(),
            None => when_loaded(experiment, move |experiment| {
                move || view! { <Setup experiment=experiment.get() started=wanted /> }
            })
            .into_any(),
        }}
    }
}

/// One of the learner's own.
pub fn show_experiment(app: App, id: String) {
    // An experiment that is being built would stand in its way, and is the learner's to finish.
    let is_building = untrack(|| Blueprint::is_begun(app));
    app.wants_experiment.set(Some(id).filter(|_| !is_building));
    app.screen.set(Screen::MyExperiments);
}
