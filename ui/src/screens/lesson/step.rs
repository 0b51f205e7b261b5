//! One step: its text, and the one thing that it asks the learner to do.

use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;
use reins_model::api::{
    CheckStep, ConnectServer, Errand, OpenSheet, RunErrand, SaveNote, Scaffold, SendStep, TickStep,
    WorkIn,
};
use reins_model::ledger::Milestone;
use reins_model::{
    AgentKind, Folder, FolderId, Instrument, Part, Progress, StepView, Task, TerminalId,
};

use super::part_step::Writing;
use crate::app::{Pane, Screen, Tab, app, overview};
use crate::chores::project_action;
use crate::dialogs::Modal;
use crate::instruments::unsaved_files;
use crate::screens::agents::agent_list;
use crate::screens::self_check::SelfCheckPanel;
use crate::terminal;
use crate::widgets::{
    after_a_pause, code, materials_choice, mode_tag, on_click, progress_tag, short_path, tag,
    text_field,
};
use crate::words::say;
use crate::workspace::{follow_conversation, why_not_now};

#[component]
pub fn Step(
    lesson: u32,
    has_editions: bool,
    position: usize,
    step: Memo<StepView>,
    folder: Memo<Option<FolderId>>,
    project: Memo<Option<FolderId>>,
    earlier_folders: Memo<Vec<Folder>>,
    is_open: Memo<bool>,
    has_just_ticked: Memo<bool>,
    /// What to know before its instruction is sent.
    cautions: Memo<Vec<String>>,
    /// Opens the step after it.
    go_on: Option<Callback<()>>,
    #[prop(into)] open: Callback<()>,
    shell_is_open: RwSignal<bool>,
) -> impl IntoView {
    let StepView { id, title, text_html, hint_html, extra, task, .. } = step.get_untracked();
    let (app, shows_result) = (app(), matches!(task, Task::SelfCheck | Task::Find { .. }));
    let action = move || {
        match task.clone() {
        Task::Install => set_up_agents(shell_is_open, false).into_any(),
        Task::SignIn => set_up_agents(shell_is_open, true).into_any(),
        Task::SelfCheck => view! { <SelfCheckPanel /> }.into_any(),
        Task::Scaffold => view! {
            {has_editions.then(|| view! { <label class="field">{t!("materials-of-new-folder")}{materials_choice()}</label> })}
            <button class:go=move || step.read().progress == Progress::Open on:click=on_click(Scaffold { lesson })>
                {move || if folder.get().is_some() { t!("step-make-another") } else { t!("lesson-make-folder") }}
            </button>
            <For each=move || earlier_folders.get() key=|it| it.id children=earlier_folder />
        }
        .into_any(),
        Task::Write(writing) => view! { <Writing lesson step folder has_skeleton=writing.skeleton.is_some() is_material=writing.part == Part::Input keep_open=open /> }.into_any(),
        Task::Connect { command, .. } => {
            let connect = move |is_offline| on_click(ConnectServer { lesson, step: step.get_untracked().id, is_offline });
            let (has_no_folder, overview) = (move || folder.get().is_none(), overview());
            let is_rehearsal = Memo::new(move |_| overview.read().rehearsal);
            view! {
                {move || (!is_rehearsal.get()).then(|| view! {
                    <code class="quote" tabindex="0">{command.join(" ")}</code>
                    <button class="go" disabled=has_no_folder on:click=connect(false)>{t!("step-connect")}</button>
                })}
                <button class:go=is_rehearsal disabled=has_no_folder on:click=connect(true)>{t!("step-connect-offline")}</button>
            }
            .into_any()
        }
        Task::Find { .. } => view! {
            <button class="go" disabled=move || folder.get().is_none() on:click=on_click(CheckStep { lesson, step: step.get_untracked().id })>{t!("step-find-programs")}</button>
            {move || step.get().note.lines().map(|program| view! { <p class="notice">{t!("step-found-program", program)}</p> }).collect_view()}
        }
        .into_any(),
        Task::Ledger { until: Milestone::Captured } => view! { <p class="soft small">{t!("step-where-keep-is")}</p> }.into_any(),
        Task::Ledger { .. } => view! { <button class="go" on:click=move |_| app.screen.set(Screen::Ledger)>{t!("step-open-ledger")}</button> }.into_any(),
        Task::Project { until } => project_action(until, project),
        Task::Trials { .. } => view! {
            <button class="go" on:click=move |_| app.wants_tab.set(Some((lesson, Tab::BreakIt)))>{t!("step-go-to-break-it")}</button>

        }
        .into_any(),
        task @ Task::Mark { .. } => {
            let show = move || app.wants_pane.set(Some(Pane::Instrument(Instrument::Checking)));
            let open = move |_| match folder.get().zip(task.sheet()) {
                Some((folder, plan)) => app.act_then(OpenSheet { folder, plan }, move |sheet| {
                    app.wants_sheet.set(Some(sheet));
                    show();
                }),
                None => show(),
            };
            view! { <button class="go" disabled=move || folder.get().is_none() on:click=open>{t!("step-open-desk")}</button> }.into_any()
        }
        Task::Look { instrument } => {
            let has_opened = RwSignal::new(false);
            let look = move |_| {
                app.wants_pane.set(Some(Pane::Instrument(instrument)));
                has_opened.set(true);
            };
            view! {
                <button class:go=move || !has_opened.get() disabled=move || folder.get().is_none() on:click=look>{t!("step-open-instrument")}</button>
                <Show when=move || has_opened.get() && step.read().progress == Progress::Open>
                    <button class="go" on:click=on_click(CheckStep { lesson, step: step.get_untracked().id })>{t!("step-have-looked")}</button>
                </Show>
            }
            .into_any()
        }
        Task::Instruct { instruction, mode, fresh, resume } => {
            let words = app.unsaved.field(format!("words for {lesson}/{}", step.get_untracked().id), None::<String>);
            view! {
            {wording(instruction, words)}
            <div class="row wrap">{mode_tag(mode)}{fresh.then(|| tag("", t!("step-new-conversation")))}{resume.then(|| tag("", t!("step-resumes")))}</div>
            {move || match folder.get() {
                Some(folder) => send_button(folder, move || SendStep { lesson, step: step.get().id, words: words.get() }, shell_is_open).into_any(),
                None => view! { <p class="soft small">{t!("step-folder-first")}</p> }.into_any(),
            }}
            }
            .into_any()
        }
        Task::Note { prompt, copy } => view! { {copy.map(copyable)}<Note lesson step prompt open />{go_on.map(|it| view! {
            <Show when=move || step.read().progress != Progress::Open><button class="go" on:click=move |_| it.run(())>{t!("step-next")}</button></Show>
        })} }.into_any(),
        Task::Undo => view! { <p class="soft small">{t!("step-where-undo-is")}</p> }.into_any(),
    }
    };
    let tick = move || {
        let StepView { progress, ticked, .. } = step.get();
        let label = if ticked { t!("step-untick") } else { t!("step-tick") };
        let command = TickStep { lesson, step: id.clone(), ticked: !ticked };
        (ticked || progress != Progress::Done)
            .then(|| view! { <button class="bare link" on:click=move |_| app.act(command.clone())>{label}</button> })
    };
    let is_shown = Memo::new(move |_| is_open.get() || has_just_ticked.get());
    let card = NodeRef::<Div>::new();
    Effect::new(move || {
        if is_open.get() {
            request_animation_frame(move || {
                card.try_get_untracked().flatten().inspect(|it| show_title(it));
            });
        }
    });
    view! {
        <div class="step card stack" class:open=is_open node_ref=card>
            <button class="bare row" aria-expanded=move || is_open.get().to_string() on:click=move |_| open.run(())>
                <span class="title grow">{position + 1}". "{title}</span>
                {move || progress_tag(step.read().progress).or_else(|| extra.then(|| tag("", t!("step-extra")).into_any()))}
            </button>
            {move || is_shown.get().then(|| {
                let (action, tick) = (action.clone(), tick.clone());
                view! {
                    <div class="prose" inner_html=text_html.clone()></div>
                    {move || cautions.get().into_iter().map(|it| view! { <p class="notice info caution">{it}</p> }).collect_view()}
                    {move || (shows_result || is_open.get()).then(|| untrack(&action))}
                    {move || step.get().writing.filter(|it| it.needs_bench && step.read().progress == Progress::Done && !step.read().ticked).map(|_| view! { <p class="notice info">{t!("step-bench-passed")}</p> })}
                    {move || step.get().shortfall.map(|it| view! { <p class="notice" role="status">{say(&it)}</p> })}
                    {move || Some(step.get().book).filter(|it| !it.is_empty()).map(|it| view! { <details><summary>{t!("step-book")}</summary><p class="small">{it}</p></details> })}
                    {(!hint_html.is_empty()).then(|| view! { <details><summary>{t!("step-hint")}</summary><div class="prose" inner_html=hint_html.clone()></div></details> })}
                    {move || is_open.get().then(|| tick.clone())}
                }
            })}
        </div>
    }
}

/// When a long step closes, the one below it slides up, and perhaps out of sight.
fn show_title(card: &web_sys::Element) {
    let top = |it: &web_sys::Element| it.get_bounding_client_rect().top();
    if card.parent_element().is_some_and(|steps| top(card) < top(&steps)) {
        card.scroll_into_view();
    }
}

fn earlier_folder(Folder { id, path, .. }: Folder) -> impl IntoView {
    let name = short_path(&path);
    view! {
        <div class="row wrap small">
            <span class="soft" title=path>{rich!("step-earlier-folder"; folder = code(name))}</span>
            <button on:click=on_click(WorkIn { folder: id })>{t!("step-work-there")}</button>
        </div>
    }
}

/// The step's instruction, or a box for the learner's own words.
fn wording(instruction: String, words: RwSignal<Option<String>>) -> impl IntoView {
    let is_own = Memo::new(move |_| words.read().is_some());
    move || {
        let instruction = instruction.clone();
        match is_own.get() {
            true => view! {
                <p class="soft small">{instruction}</p>
                {text_field(t!("step-your-instruction"), "words", 4, words.get_untracked().unwrap_or_default(), move |it| words.set(Some(it)))}
                <button class="bare link" on:click=move |_| words.set(None)>{t!("step-usual-words")}</button>
            }
            .into_any(),
            false => view! {
                <p class="quote whole">{instruction}</p>
                <button class="bare link" on:click=move |_| words.set(Some(String::new()))>{t!("step-own-words")}</button>
            }
            .into_any(),
        }
    }
}

fn send_button(
    folder: FolderId,
    command: impl Fn() -> SendStep + 'static,
    shell_is_open: RwSignal<bool>,
) -> impl IntoView {
    let (app, conversation, is_sending) =
        (app(), follow_conversation(folder), RwSignal::new(false));
    let send = move |_| {
        let command = command();
        if shell_is_open.get() {
            shell_is_open.set(false);
        }
        app.wants_pane.set(Some(Pane::Agent));
        is_sending.set(true);
        spawn_local(async move {
            app.attempt(command).await;
            is_sending.try_set(false);
            terminal::focus(folder.into());
        });
    };
    let unsaved =
        move || unsaved_files(app, folder).first().map(|path| t!("step-save-first", path));
    let obstacle = move || why_not_now(conversation).or_else(unsaved);
    view! {
        <button class="go" disabled=move || is_sending.get() || obstacle().is_some() on:click=send>{t!("step-send")}</button>
        {move || obstacle().map(|why| view! { <p class="soft small">{why}</p> })}
    }
}

fn set_up_agents(shell_is_open: RwSignal<bool>, is_signing_in: bool) -> impl IntoView {
    let (app, overview) = (app(), overview());
    let run = move |errand| {
        shell_is_open.set(true);
        terminal::focus(TerminalId::SHELL);
        app.act(RunErrand { errand });
    };
    let ask_first = move |kind: AgentKind| {
        let mut commands = overview.get_untracked().install_commands.into_iter();
        let command = commands.find_map(|(of, command)| (of == kind).then_some(command));
        let agree = move |_| {
            app.dialog.set(None);
            run(Errand::Install(kind));
        };
        app.open(move || {
            let command = command.clone();
            view! {
                <Modal title=t!("install-question", agent = kind.label()) close=t!("cancel")>
                    <p>{t!("install-about")}</p>
                    <code class="quote" tabindex="0">{command}</code>
                    <div><button class="go" on:click=agree>{t!("install-agree")}</button></div>
                </Modal>
            }
        });
    };
    agent_list(move |kind, found| {
        let is_chosen = kind == overview.read_untracked().agent;
        match found {
            None if !is_signing_in => Some(view! {
                <button class:go=is_chosen on:click=move |_| ask_first(kind)>{t!("install-button", agent = kind.label())}</button>
            }.into_any()),
            Some(agent) if is_signing_in && agent.signed_in != Some(true) => Some(view! {
                <button class:go=is_chosen on:click=move |_| run(Errand::SignIn(kind))>{t!("step-sign-in")}</button>
            }.into_any()),
            // An agent whose sign-in has expired still says that it has one.
            Some(_) if is_signing_in => Some(view! {
                <button on:click=move |_| run(Errand::SignIn(kind))>{t!("step-sign-in-again")}</button>
            }.into_any()),
            _ => None,
        }
    })
}

fn copyable(text: String) -> impl IntoView {
    let (is_copied, shown) = (RwSignal::new(false), text.clone());
    let copy = move |_| {
        let copying = window().navigator().clipboard().write_text(&text);
        spawn_local(async move {
            is_copied.try_set(wasm_bindgen_futures::JsFuture::from(copying).await.is_ok());
        });
    };
    view! {
        <p class="quote" tabindex="0">{shown}</p>
        <button on:click=copy>{move || if is_copied.get() { t!("step-copied") } else { t!("step-copy") }}</button>
    }
}

/// Saved as it is typed, so that leaving the screen loses nothing.
#[component]
fn Note(lesson: u32, step: Memo<StepView>, prompt: String, open: Callback<()>) -> impl IntoView {
    let (send, StepView { id, note, .. }) = (after_a_pause(), step.get_untracked());
    let save = move |event| {
        send(SaveNote { lesson, step: id.clone(), text: event_target_value(&event) });
        open.run(());
    };
    view! {
        <label class="stack small" style="gap: 4px">
            {prompt}
            <textarea rows="7" on:input=save prop:value=note></textarea>
        </label>
    }
}
