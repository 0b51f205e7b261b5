//! Before an attempt: what would run, what it would take and could show, and the prediction.

use leptos::prelude::*;
use reins_model::api::{GetOutlook, StartExperiment};
use reins_model::lab::{
    AttemptId, Criterion, Design, ExperimentView, Limits, Outlook, Plan, PlannedCondition, Risk,
    Size,
};
use reins_model::{Text, ToText};

use super::budget::LimitFields;
use super::criteria::criteria_list;
use crate::app::{app, fetch, overview};
use crate::payment::payment_line;
use crate::widgets::{Trouble, choice, materials_choice, tabs};
use crate::words::say;

#[component]
pub fn Setup(
    experiment: ExperimentView,
    started: RwSignal<Option<AttemptId>>,
    #[prop(optional)] assigned: Option<Plan>,
) -> impl IntoView {
    let (app, overview, ExperimentView { id, design, materials, about_html, amended }) =
        (app(), overview(), experiment);
    let assigned_agent = assigned.as_ref().map(|plan| plan.agent);
    let draft_name = StoredValue::new(format!("prediction of {id}"));
    let prediction = app.unsaved.field(draft_name.get_value(), String::new());
    let chosen = RwSignal::new(assigned.unwrap_or(Plan {
        experiment: id,
        materials: materials.clone(),
        as_amended: amended.is_some(),
        ..Plan::default()
    }));
    let limits = RwSignal::new(Ok(Limits::default()));
    let plan = Memo::new(move |_| {
        let (agent, rehearsal) =
            overview.with(|it| (assigned_agent.unwrap_or(it.agent), it.rehearsal));
        Plan { agent, rehearsal, limits: limits.get().unwrap_or_default(), ..chosen.get() }
    });
    let fetched = fetch(move || GetOutlook { plan: plan.get() });
    let outlook = Memo::new(move |last: Option<&Option<Outlook>>| {
        fetched.get().and_then(Result::ok).or(last.cloned().flatten())
    });
    let problem = move || limits.get().err().or_else(|| fetched.get()?.err());
    let conditions = Memo::new(move |_| outlook.get().map(|it| it.conditions).unwrap_or_default());
    let (accepted, is_starting) = (RwSignal::new(Vec::new()), RwSignal::new(false));
    let why_not = move || {
        let has_open_risk = outlook.get()?.risks.iter().any(|it| !accepted.read().contains(&it.0));
        let reasons = [
            (is_starting.get(), t!("start-copying")),
            (prediction.read().trim().is_empty(), t!("start-needs-prediction")),
            (has_open_risk, t!("start-needs-consent")),
        ];
        reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
    };
    let start = move |_| {
        let plan = Plan {
            prediction: prediction.get().trim().to_owned(),
            accepted: accepted.get(),
            ..plan.get()
        };
        app.act_while(is_starting, StartExperiment { plan }, move |attempt| {
            prediction.set(String::new());
            app.unsaved.forget(&draft_name.read_value());
            started.set(Some(attempt));
        });
    };
    view! {
        <h1>{design.question.clone()}</h1>
        <div class="two-panes">
            <div class="stack">
                {(!about_html.is_empty()).then(|| view! { <div class="prose" inner_html=about_html></div> })}
                <div class="card stack">
                    <Conditions design=design.clone() conditions chosen />
                </div>
                <div class="card stack"><Criteria design=design.clone() amended chosen /></div>
            </div>
            <div class="card stack start">
                <Prediction prediction conditions />
                {(materials.is_some() && assigned_agent.is_none()).then(|| view! { <label class="row"><span class="grow nowrap">{t!("materials-title")}</span>{materials_choice()}</label> })}
                <h2>{t!("start-estimate")}</h2>
                {move || outlook.get().map(|outlook| estimate(outlook, accepted))}
                <LimitFields limits is_rehearsal=Signal::derive(move || plan.read().rehearsal) />
                <Options chosen />
                {move || problem().map(|problem| view! { <Trouble problem /> })}
                <button class="go" disabled=move || why_not().is_some() || problem().is_some() on:click=start>
                    {t!("start-lock")}
                </button>
                <p class="soft small">{why_not}</p>
            </div>
        </div>
    }
}

#[component]
fn Criteria(
    design: Design,
    amended: Option<[Vec<Criterion>; 2]>,
    chosen: RwSignal<Plan>,
) -> impl IntoView {
    let titles: Vec<_> =
        design.conditions.into_iter().map(|it| (it.name, it.title.to_text())).collect();
    let as_amended = Memo::new(move |_| chosen.read().as_amended);
    let has_choice = amended.is_some() && chosen.read_untracked().fixed.is_none();
    let versions = vec![(true, t!("start-as-amended")), (false, t!("start-as-at-first"))];
    let list = move || match amended.as_ref().filter(|_| as_amended.get()) {
        Some([criteria, counts]) => criteria_list(criteria, counts, &titles),
        None => criteria_list(&design.criteria, &design.counts, &titles),
    };
    view! { {has_choice.then(|| tabs(versions, as_amended.into(), move |it| chosen.write().as_amended = it))}{list} }
}

#[component]
fn Conditions(
    design: Design,
    conditions: Memo<Vec<PlannedCondition>>,
    chosen: RwSignal<Plan>,
) -> impl IntoView {
    let has_book = design.conditions.iter().any(|it| it.book.is_some());
    let is_assigned = chosen.read_untracked().fixed.is_some();
    let has_more = !is_assigned && (has_book || design.conditions.iter().any(|it| it.extra));
    let sizes = vec![(Size::Small, t!("start-small")), (Size::Full, t!("start-full"))];
    let resize = move |size| {
        chosen.update(|it| (it.size, it.trials, it.conditions) = (size, None, Vec::new()))
    };
    let running = move || conditions.get().into_iter().filter(|it| it.trials > 0).map(|it| it.name);
    let is_shared = !design.instruction.is_empty()
        && design.conditions.iter().any(|it| it.instruction.is_none());
    let own_instructions = StoredValue::new(Vec::from_iter(
        design.conditions.into_iter().map(|it| (it.name, it.instruction)),
    ));
    let row = move |PlannedCondition { name, title, about, trials, unavailable }| {
        let instruction = own_instructions
            .get_value()
            .into_iter()
            .find(|it| it.0 == name && trials > 0)
            .and_then(|it| it.1);
        let is_fixed = is_assigned || unavailable.is_some() || trials > 0 && running().count() == 1;
        let toggle = move |_| {
            let others = running().filter(|it| *it != name);
            chosen.write().conditions = others.chain((trials == 0).then(|| name.clone())).collect();
        };
        view! {
            <tr class:soft=trials == 0>
                <td>
                    <label class="row"><input type="checkbox" prop:checked={trials > 0} disabled=is_fixed on:change=toggle /><b>{say(&title)}</b></label>
                    <p class="soft small indented">{say(&about.then(unavailable))}</p>
                    {instruction.map(|it| view! { <div class="indented"><p class="quote" tabindex="0">{it}</p></div> })}
                </td>
                <td class="number">{if trials == 0 { "–".to_owned() } else { trials.to_string() }}</td>

            </tr>
        }
    };
    view! {
        <div class="row">
            <h2 class="grow">{t!("start-conditions")}</h2>
            {has_more.then(|| tabs(sizes, Signal::derive(move || chosen.read().size), resize))}
        </div>
        {is_shared.then(|| view! { <p class="quote" tabindex="0">{design.instruction}</p> })}
        <table class="conditions">
            <thead>
                <tr><th></th><th class="number">{t!("start-trials")}</th></tr>
            </thead>
            <tbody>{move || conditions.get().into_iter().map(row).collect_view()}</tbody>
        </table>
        {(!design.book.is_empty()).then(|| view! { <p class="soft small">{t!("start-book-after-prediction")}</p> })}
    }
}

#[component]
fn Prediction(
    prediction: RwSignal<String>,
    conditions: Memo<Vec<PlannedCondition>>,
) -> impl IntoView {
    let ready_made = move || {
        let running: Vec<_> = conditions.get().into_iter().filter(|it| it.trials > 0).collect();
        let texts: Vec<_> = match &running[..] {
            [] | [_] => vec![t!("prediction-always"), t!("prediction-sometimes")],
            all => {
                let best = all.iter().map(|it| t!("prediction-best", condition = it.title));
                best.chain([t!("prediction-no-difference")]).collect()
            }
        };
        let all = StoredValue::new(texts.clone());
        let is_own =
            move || prediction.with(|it| !it.trim().is_empty() && !all.read_value().contains(it));
        let button = |text: String| {
            let label = text.clone();
            view! { <button class="chip" disabled=is_own on:click=move |_| prediction.set(text.clone())>{label}</button> }
        };
        texts.into_iter().map(button).collect_view()
    };
    view! {
        <h2>{t!("prediction-heading")}</h2>
        <textarea rows="2" aria-label=t!("prediction-heading") placeholder=t!("prediction-hint") bind:value=prediction></textarea>
        <div class="row wrap">{ready_made}</div>
    }
}

pub fn estimate(outlook: Outlook, accepted: RwSignal<Vec<Risk>>) -> impl IntoView {
    let consent = move |(risk, text): (Risk, Text)| {
        let toggle = move |event| {
            accepted.write().retain(|it| *it != risk);
            accepted.write().extend(event_target_checked(&event).then_some(risk));
        };
        view! {
            <label class="notice bad row risk">
                <input type="checkbox" prop:checked=move || accepted.read().contains(&risk) on:change=toggle />
                <span>{say(&text)}" "<b>{t!("start-accept-risk")}</b></span>
            </label>
        }
    };
    view! {
        <p><b>{say(&outlook.in_words())}</b>" "<span class="soft">{say(&outlook.basis)}</span></p>
        {outlook.payment.as_ref().map(|it| payment_line(outlook.agent, it))}
        {outlook.allowance_warning().map(|it| view! { <p class="notice">{say(&it)}</p> })}
        {outlook.reserve_in_words().map(|it| view! { <p class="soft small">{say(&it)}</p> })}
        <p class="notice info">{say(&outlook.reach)}</p>
        {(!outlook.programs.is_empty()).then(|| view! {
            <div class="small">
                <p class="soft">{t!("start-programs")}</p>
                {outlook.programs.into_iter().map(|it| view! { <p class="mono">{say(&it)}</p> }).collect_view()}
            </div>
        })}
        {outlook.usual_budget.map(|it| view! { <p class="soft small">{t!("start-usual-budget", budget = it)}</p> })}
        {outlook.budget_warning.map(|it| view! { <p class="notice">{say(&it)}</p> })}
        {outlook.risks.into_iter().map(consent).collect_view()}
    }
}

#[component]
fn Options(chosen: RwSignal<Plan>) -> impl IntoView {
    let numbers = |numbers: &[u32]| {
        let given = numbers.iter().map(|it| (Some(*it), it.to_string()));
        Signal::from([(None, t!("start-as-planned"))].into_iter().chain(given).collect::<Vec<_>>())
    };
    let (trials, at_once) =
        (numbers(&[1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50]), numbers(&[1, 2, 3, 4, 6, 8]));
    view! {
        <details>
            <summary>{t!("start-more-choices")}</summary>
            <div class="stack">
                <div class="row" class:hidden=chosen.read_untracked().fixed.is_some()>
                    <span class="grow">{t!("start-trials-of-each")}</span>
                    {choice(t!("start-trials-of-each"), trials, Signal::derive(move || chosen.read().trials), move |it| chosen.write().trials = it)}
                </div>
                <div class="row">
                    <span class="grow">{t!("start-trials-at-once")}</span>
                    {choice(t!("start-trials-at-once"), at_once, Signal::derive(move || chosen.read().at_once), move |it| chosen.write().at_once = it)}
                </div>
                <label class="row">
                    <input type="checkbox" name="pilot" prop:checked=move || chosen.read().pilot on:change=move |event| chosen.write().pilot = event_target_checked(&event) />
                    {t!("start-pilot")}
                </label>
            </div>
        </details>
    }
}
