//! An assignment that has arrived: what it would run, and a member's share of it.

use leptos::prelude::*;
use reins_model::api::{GetExperiment, RemoveAssignment};
use reins_model::lab::{Design, ExperimentView, Plan};
use reins_model::{Assignment, Joint, MemberShare, MyShare, Text, ToText, wording};

use super::Room;
use crate::app::{app, fetch};
use crate::dialogs::confirm;
use crate::lab::{Results, Setup};
use crate::widgets::{tag, when_loaded};
use crate::words::say;

#[component]
pub fn AssignmentCards(room: Room) -> impl IntoView {
    let card = move |assignment: Assignment| {
        let (id, materials) = (assignment.experiment.clone(), Some(assignment.materials.clone()));
        when_loaded(
            fetch(move || GetExperiment { id: id.clone(), materials: materials.clone() }),
            move |experiment| {
                view! { <Card room assignment=assignment.clone() experiment=experiment.get_untracked() /> }
            },
        )
    };
    let all = move || room.meeting.get().assignments.into_iter().map(|it| it.0);
    view! { <For each=all key=|it| (it.experiment.clone(), it.made_ms) children=card /> }
}

#[component]
fn Card(room: Room, assignment: Assignment, mut experiment: ExperimentView) -> impl IntoView {
    let id = StoredValue::new(assignment.experiment.clone());
    let mine = Memo::new(move |_| {
        room.meeting.read().assignments.iter().find(|it| it.0.experiment == *id.read_value())?.1
    });
    let (app, chosen, started) = (app(), RwSignal::new(None::<Plan>), RwSignal::new(None));
    let Assignment { lesson, agent, model, conditions, shares, criteria, counts, .. } =
        assignment.clone();
    experiment.design = Design { criteria, counts, ..experiment.design };
    let titles = conditions.iter().filter_map(|name| experiment.design.condition(name));
    let conditions = Text::list(Joint::And, titles.map(|it| wording::quoted(&it.title)));
    let about = t!("assigned-about", agent = agent.label(), model, conditions);
    let share = move |share: MemberShare| {
        let plan = assignment.plan(&share);
        let label = t!("assigned-share", member = share.member, count = share.trials);
        let choose = move |_| chosen.set(Some(plan.clone()));
        view! { <button class="chip" on:click=choose>{label}</button> }
    };
    let remove = move |_| {
        let text = t!("assigned-put-away-about");
        confirm(
            app,
            t!("assigned-put-away-question"),
            text,
            [(
                t!("assigned-put-away-confirm"),
                RemoveAssignment { lesson, experiment: id.get_value() },
            )],
        );
    };
    let is_open = RwSignal::new(false);
    Effect::new(move || {
        if started.read().is_some() {
            chosen.set(None);
            is_open.set(true);
        }
    });
    let next = move || match mine.get() {
        None => ("soft", t!("assigned-choose-name")),
        Some(MyShare { is_over: false, .. }) => ("notice info", t!("assigned-started")),
        Some(MyShare { is_shared: false, .. }) => ("notice info", t!("assigned-finished")),
        Some(_) => ("notice info", t!("assigned-shared")),
    };
    let shown = Memo::new(move |_| mine.get().filter(|_| is_open.get()).map(|it| it.attempt));
    let chips = shares.into_iter().map(share).collect_view();
    let title = t!("assigned-heading", experiment = experiment.design.title);
    view! {
        <div class="card stack assignment">
            <div class="row">
                <h2 class="grow">{title}</h2>
                {experiment.materials.as_ref().map(|it| tag("", say(&it.to_text())))}
                <Show when=move || chosen.read().is_some()><button class="bare link" on:click=move |_| chosen.set(None)>{t!("assigned-fold")}</button></Show>
                <button class="bare link" on:click=remove>{t!("assigned-put-away")}</button>
            </div>
            <p class="soft">{about}</p>
            <p class=move || next().0 role="status">{move || next().1}</p>
            <details open=move || mine.read().is_none()>
                <summary class:hidden=move || mine.read().is_none()>{t!("assigned-again")}</summary>
                <div class="row wrap">{chips}</div>
            </details>
            {move || chosen.get().map(|assigned| view! { <Setup experiment=experiment.clone() started assigned /> })}
            <Show when=move || mine.read().is_some()>
                <div><button class="bare link" on:click=move |_| is_open.update(|it| *it = !*it)>
                    {move || if is_open.get() { t!("assigned-hide") } else { t!("assigned-show") }}
                </button></div>
            </Show>
            {move || shown.get().map(|id| view! { <Results id /> })}
        </div>
    }
}
