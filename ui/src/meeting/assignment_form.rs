//! The leader's form for an assignment.

use leptos::prelude::*;
use reins_model::api::{Assign, GetExperiment};
use reins_model::lab::{Condition, ExperimentView};
use reins_model::{AgentKind, Assignment, MemberShare};

use super::Room;
use crate::app::{app, fetch, overview};
use crate::dialogs::Modal;
use crate::lab::{CriteriaForm, Drafts, TypedCriteria};
use crate::widgets::{choice, materials_choice, saved_in, when_loaded};

pub fn dialog(room: Room) -> AnyView {
    let own = room.lesson.read_untracked().experiments.clone();
    let body = match own.first().map(|it| RwSignal::new(it.0.clone())) {
        None => view! { <p class="empty">{t!("assign-no-experiment")}</p> }.into_any(),
        Some(chosen) => view! {
            <p class="soft">{t!("assign-about")}</p>
            {choice(t!("assign-experiment"), own.into(), chosen.into(), move |it| chosen.set(it))}
            {when_loaded(fetch(move || GetExperiment { id: chosen.get(), materials: None }), move |experiment| {
                move || view! { <Form room experiment=experiment.get() /> }
            })}
        }
        .into_any(),
    };
    view! { <Modal title=t!("room-assign")>{body}</Modal> }.into_any()
}

#[component]
fn Form(room: Room, experiment: ExperimentView) -> impl IntoView {
    let (app, ExperimentView { id, design, materials, .. }, place) =
        (app(), experiment, RwSignal::new(None));
    let (has_editions, materials) = (materials.is_some(), materials.unwrap_or_default());
    // A draft's criteria are in the words of one language, and about one set of materials.
    let language = app.language.get_untracked().unwrap_or_default();
    let draft_name = |what| format!("{what} to assign in {id}, {language}/{}", materials.tag());
    let typed = app
        .unsaved
        .field(draft_name("criteria"), TypedCriteria::new(design.criteria, design.counts));
    let drafts = Drafts::new(typed.get_untracked());
    Effect::new(move || typed.set(drafts.typed()));
    let present = room
        .meeting
        .get_untracked()
        .members
        .into_iter()
        .filter(|it| it.typed.is_none() && !it.name.is_empty());
    let members = app
        .unsaved
        .field(draft_name("members"), present.map(|it| it.label + "\n").collect::<String>());
    let made = app.unsaved.field(
        draft_name("trials"),
        Assignment {
            lesson: room.number(),
            experiment: id.clone(),
            materials: materials.clone(),
            agent: overview().read_untracked().agent,
            conditions: design
                .conditions
                .iter()
                .filter(|it| !it.extra)
                .map(|it| it.name.clone())
                .collect(),
            ..Assignment::default()
        },
    );
    Effect::new(move || {
        let (members, earlier) = (members.get(), made.get_untracked().shares);
        let share = |name: &str| {
            let trials =
                earlier.iter().find(|it| it.member == name).map_or(design.trials, |it| it.trials);
            MemberShare { member: name.to_owned(), trials }
        };
        made.write().shares =
            members.lines().map(str::trim).filter(|it| !it.is_empty()).map(share).collect();
    });
    let condition = move |Condition { name, title, .. }| {
        let own = name.clone();
        let toggle = move |event| {
            made.write().conditions.retain(|it| *it != name);
            made.write().conditions.extend(event_target_checked(&event).then(|| name.clone()));
        };
        view! { <label class="row"><input type="checkbox" prop:checked=move || made.read().conditions.contains(&own) on:change=toggle />{title}</label> }
    };
    let shares = Memo::new(move |_| made.get().shares);
    let share = move |(at, MemberShare { member, trials }): (usize, MemberShare)| {
        let numbers: Vec<_> =
            (1..=20).map(|count| (count, t!("assign-trials-of-each", count))).collect();
        view! { <div class="line"><span class="grow">{member}</span>{choice(t!("start-trials"), numbers.into(), trials.into(), move |it| made.write().shares[at].trials = it)}</div> }
    };
    let assign = move |to| {
        let Some([criteria, counts]) = drafts.finished(app) else { return };
        app.act_then(
            Assign { assignment: Assignment { criteria, counts, ..made.get() }, to },
            move |it| place.set(it),
        );
    };
    let agents: Vec<_> = AgentKind::ALL.map(|it| (it, it.label().to_owned())).into();
    view! {
        <div class="row wrap">{design.conditions.into_iter().map(condition).collect_view()}</div>
        <div class="row">
            <span class="fixed">{choice(t!("assign-agent"), agents.into(), Signal::derive(move || made.read().agent), move |it| made.write().agent = it)}</span>
            {has_editions.then(|| view! { <span class="fixed">{materials_choice()}</span> })}
            <input type="text" name="model" aria-label=t!("assign-model") placeholder=t!("assign-model-hint") prop:value=made.read_untracked().model.clone()
                on:input=move |event| made.write().model = event_target_value(&event).trim().to_owned() />
        </div>
        <label class="field">{t!("assign-members")}<textarea rows="4" name="members" bind:value=members></textarea></label>
        <div class="assigned">{move || shares.get().into_iter().enumerate().map(share).collect_view()}</div>
        <details><summary>{t!("assign-criteria")}</summary><div class="stack"><CriteriaForm drafts /></div></details>
        {room.destinations(false.into(), assign)}
        {saved_in(place)}
    }
}
