use leptos::prelude::*;
use reins_model::api::{
    ForgetFolder, GetUsage, SetAgent, SetAgentChoices, SetPracticeHome, SetRehearsal,
};
use reins_model::{
    AgentChoices, AgentKind, Code, FolderUsage, FoundAgent, Joint, Payment, Text, text, wording,
};

use super::agents::agent_list;
use super::report::Report;
use super::self_check::SelfCheckPanel;
use crate::app::{app, fetch, overview};
use crate::dialogs::{confirm, free_space};
use crate::looks::{ZOOMS, themes};
use crate::payment::key_chooser;
use crate::widgets::{
    FolderField, Header, Trouble, choice, code, language_choice, materials_choice, short_path,
    when_loaded,
};
use crate::words::say;

#[component]
pub fn Settings() -> impl IntoView {
    let (app, overview) = (app(), overview());
    let can_be_real =
        move || overview.get().checkup.is_some_and(|it| it.can_run_for_real(overview.read().agent));
    let switching = move || match can_be_real() {
        true => text!("settings-rehearse-switching"),
        false => text!("settings-rehearse-stays-on"),
    };
    // A missing or signed-out agent shows in the list itself.
    let problems = move || {
        let all = overview.get().checkup.unwrap_or_default().problems.into_iter();
        let unusual = all.filter(|it| !matches!(it.code, Code::NoAgent | Code::NotSignedIn));
        unusual.map(|problem| view! { <Trouble problem /> }).collect_view()
    };
    view! {
        <Header title=t!("place-settings") />
        <div class="page">
            <div class="stack">
                <div class="card row"><h2 class="grow">{t!("language")}</h2>{language_choice()}</div>
                <div class="card stack">
                    <div class="row"><h2 class="grow">{t!("materials-title")}</h2>{materials_choice()}</div>
                    <p class="soft">{t!("materials-about")}</p>
                </div>
                <div class="card stack">
                    <h2>{t!("self-check-title")}</h2>
                    <p class="soft">{move || t!("self-check-about", agent = overview.read().agent.label())}</p>
                    <SelfCheckPanel />
                </div>
                <div class="card stack">
                    <label class="row">
                        <input
                            type="checkbox"
                            prop:checked=move || overview.read().rehearsal
                            disabled=move || !can_be_real()
                            on:change=move |event| app.act(SetRehearsal { on: event_target_checked(&event) })
                        />
                        <h2>{t!("settings-rehearse")}</h2>
                    </label>
                    <p class="soft">{move || say(&text!("settings-rehearse-meaning").then(switching()))}</p>
                </div>
                <div class="card stack">
                    <h2>{t!("settings-agents")}</h2>
                    {problems}
                    {agent_list(|agent, found| view! { <AgentSettings agent found=found.cloned() /> })}
                </div>
                <LooksSettings />
                <div class="card stack">
                    <h2>{t!("settings-practice-home")}</h2>
                    <p class="soft">{move || rich!("settings-practice-home-is"; folder = code(overview.get().practice_home))}</p>
                    <FolderField action=t!("save") on_chosen=move |path| app.act(SetPracticeHome { path }) />
                </div>
                <div class="card stack">
                    <h2>{t!("settings-space")}</h2>
                    <p class="soft">{move || rich!("settings-snapshots-are-in"; folder = code(overview.get().data_folder))}</p>
                    {when_loaded(fetch(|| GetUsage {}), |usage| move || match usage.get() {
                        none if none.is_empty() => view! { <p class="empty">{t!("settings-no-snapshots")}</p> }.into_any(),
                        all => view! { <div>{all.into_iter().map(usage_line).collect_view()}</div> }.into_any(),
                    })}
                </div>
                <div class="card stack diagnostics">
                    <h2>{t!("settings-trouble")}</h2>
                    <p class="soft">{t!("settings-report-about")}</p>
                    <Report />
                </div>
            </div>
        </div>
    }
}

#[component]
fn LooksSettings() -> impl IntoView {
    let looks = app().looks;
    let setting = |label: String, choices: Vec<(u32, String)>, value: RwSignal<u32>| {
        view! {
            <div class="row"><span class="grow">{label.clone()}</span>{choice(label, choices.into(), value.into(), move |it| value.set(it))}</div>
        }
    };
    view! {
        <div class="card stack">
            <h2>{t!("settings-looks")}</h2>
            {setting(t!("settings-colours"), (0..).zip(themes()).collect(), looks.theme)}
            {setting(t!("settings-zoom"), ZOOMS.map(|it| (it, t!("percent", percent = it))).into(), looks.zoom)}
            {setting(t!("settings-terminal-text"), (10..=22).map(|size| (size, t!("settings-pixels", size))).collect(), looks.terminal_text)}
        </div>
    }
}

#[component]
fn AgentSettings(agent: AgentKind, found: Option<FoundAgent>) -> impl IntoView {
    let (app, overview) = (app(), overview());
    let saved = overview.read_untracked().choices_for(agent);
    let without_key = move || overview.read().choices_for(agent).without_key;
    let has_key = saved.without_key || found.as_ref().is_some_and(|it| it.overriding_key.is_some());
    let choose = key_chooser(agent);
    let (path, model) = (RwSignal::new(saved.path), RwSignal::new(saved.model));
    let save = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        app.act(SetAgentChoices {
            agent,
            choices: AgentChoices {
                path: path.get(),
                model: model.get(),
                without_key: without_key(),
            },
        });
    };
    let paid =
        |billing| say(&Payment { billing: Some(billing), ..Payment::default() }.way_in_words());
    view! {
        {found.map(|it| view! {
            <p class="soft small">{rich!("settings-agent-version", version = it.version; path = code(it.path))}" "{it.billing.map(paid)}</p>
        })}
        <label class="row">
            <input
                type="radio"
                name="agent"
                value=agent.name()
                prop:checked=move || overview.read().agent == agent
                on:change=move |_| app.act(SetAgent { agent })
            />
            {t!("settings-work-with", agent = agent.label())}
        </label>
        {has_key.then(|| view! {
            <label class="row">
                <input type="checkbox" name="without-key" prop:checked=without_key on:change=move |event| choose(event_target_checked(&event)) />
                {t!("paid-without-key", agent = agent.label())}
            </label>
        })}
        <form class="row small" on:submit=save>
            <input type="text" aria-label=t!("settings-agent-path") placeholder=t!("settings-agent-path-placeholder") bind:value=path />
            <input type="text" aria-label=t!("settings-model") placeholder=t!("settings-model-placeholder") bind:value=model />
            <button>{t!("save")}</button>
        </form>
    }
}

fn usage_line(FolderUsage { folder, used }: FolderUsage) -> impl IntoView {
    let (app, id, name) = (app(), folder.id, short_path(&folder.path));
    let used = match used {
        Ok((count, bytes)) => {
            Text::list(Joint::Dots, [text!("settings-snapshots", count), wording::size(bytes)])
        }
        Err(problem) => problem.cause,
    };
    let clear = move |_| app.open(move || free_space(id));
    let forget = {
        let question = t!("settings-forget-question", name);
        move |_| {
            let text = t!("settings-forget-consequences");
            confirm(
                app,
                question.clone(),
                text,
                [(t!("settings-forget-confirm"), ForgetFolder { folder: id })],
            );
        }
    };
    view! {
        <div class="line usage">
            <code class="grow" title=folder.path>{name}</code>
            <span class="soft">{say(&used)}</span>
            <button on:click=clear>{t!("clearing-open")}</button>
            <button on:click=forget>{t!("settings-forget")}</button>
        </div>
    }
}
