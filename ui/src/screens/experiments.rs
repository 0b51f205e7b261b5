//! My experiments: the learner's own jobs, put to the test.

use leptos::prelude::*;
use reins_model::api::{DeleteExperiment, GetDesign, GetOwnExperiments};
use reins_model::lab::{Design, ExperimentSummary};

use crate::app::{app, fetch};
use crate::dialogs::confirm;
use crate::lab::{Blueprint, Builder, Experiment};
use crate::widgets::{Header, Trouble, when_loaded};

#[component]
pub fn MyExperiments() -> impl IntoView {
    let app = app();
    let opened = RwSignal::new(app.wants_experiment.try_update(Option::take).flatten());
    let blueprint = Blueprint::under_way(app);
    let show = move |id| {
        Blueprint::end(app);
        opened.set(id);
    };
    let way_back = move || match blueprint() {
        Some(_) => Some(t!("cancel")),
        None => opened.read().is_some().then_some(t!("own-experiments-back")),
    };
    let on_saved = Callback::new(move |id| show(Some(id)));
    view! {
        <Header title=t!("place-experiments")>
            {move || way_back().map(|label| view! { <button class="bare link" on:click=move |_| show(None)>{label}</button> })}
        </Header>
        {move || {
            let (class, body) = match (blueprint(), opened.get()) {
                (Some(blueprint), _) => ("stack", view! { <Builder blueprint on_saved /> }.into_any()),
                (None, Some(id)) => ("stack wide", view! { <Experiment id /> }.into_any()),
                (None, None) => ("stack", view! { <List opened /> }.into_any()),
            };
            view! { <div class="page"><div class=class>{body}</div></div> }
        }}
    }
}

#[component]
fn List(opened: RwSignal<Option<String>>) -> impl IntoView {
    let app = app();
    let card = move |ExperimentSummary { id, title, file, problem, .. }| {
        let id = StoredValue::new(id);
        let change = move |_| {
            let request = GetDesign { id: id.get_value() };
            app.act_then(request, move |design| {
                Blueprint::begin(app, Some(id.get_value()), design)
            });
        };
        let delete = move |_| {
            let text = t!("own-experiments-delete-consequences");
            confirm(
                app,
                t!("own-experiments-delete-question"),
                text,
                [(t!("own-experiments-delete-confirm"), DeleteExperiment { id: id.get_value() })],
            );
        };
        view! {
            <div class="card stack experiment">
                <div class="row">
                    <div class="grow"><h2>{title}</h2><code class="soft">{file}</code></div>
                    <button on:click=move |_| opened.set(Some(id.get_value()))>{t!("screen-open")}</button>
                    <button on:click=change>{t!("own-experiments-change")}</button>
                    <button on:click=delete>{t!("own-experiments-delete")}</button>
                </div>
                {problem.map(|problem| view! { <Trouble problem /> })}
            </div>
        }
    };
    let own = move |all: Memo<Vec<ExperimentSummary>>| {
        move || match all.read().is_empty() {
            true => view! { <p class="empty">{t!("own-experiments-empty")}</p> }.into_any(),
            false => all.get().into_iter().map(card).collect_view().into_any(),
        }
    };
    view! {
        <div class="card stack">
            <h2>{t!("own-experiments-title")}</h2>
            <p class="soft">{t!("own-experiments-about")}</p>
            <div><button class="go" on:click=move |_| Blueprint::begin(app, None, Design::default())>{t!("own-experiments-build")}</button></div>
        </div>
        {when_loaded(fetch(|| GetOwnExperiments {}), own)}
    }
}
