//! The steps, the terminal and the runs, side by side.

use leptos::html::Button;
use leptos::prelude::*;
use reins_model::api::{Errand, Scaffold};
use reins_model::{LessonView, Part, Progress, StepView, Task, TerminalId};

use super::step::Step;
use crate::app::{Tab, app, overview};
use crate::splitter::Splitter;
use crate::terminal::{TerminalPane, leave_for};
use crate::widgets::{code, latest, on_click, tabs};
use crate::workspace::{InFolder, follow_conversation};

#[component]
pub fn Practise(lesson: Memo<LessonView>) -> impl IntoView {
    let (number, overview) = (lesson.read_untracked().number, overview());
    let folder = Memo::new(move |_| lesson.read().folder);
    let earlier_folders = Memo::new(move |_| lesson.read().earlier_folders.clone());
    let (shell_is_open, on_runs) = (RwSignal::new(false), RwSignal::new(false));

    // The step that the learner opened stays open until it is finished. Then the next one opens.
    let chosen = RwSignal::new(None::<(usize, Progress)>);
    let open_step = Memo::new(move |_| {
        next_step(&lesson.read().steps, chosen.get(), overview.read().rehearsal)
    });
    // A slip in an extra step may open an earlier one again. She stays where the way out is.
    Effect::new(move || {
        let steps = &lesson.read_untracked().steps;
        let extra = open_step
            .get()
            .and_then(|at| Some((at, steps.get(at).filter(|it| it.extra)?.progress)));
        if extra.is_some() && chosen.get_untracked().is_none() {
            chosen.set(extra);
        }
    });
    let just_ticked = just_ticked(lesson, open_step);
    let project = Memo::new(move |_| lesson.read().project);
    // A note is about the step before it, and so keeps that step's folder in view.
    let is_in_project = Memo::new(move |_| {
        let steps = &lesson.read().steps;
        let so_far = steps
            .iter()
            .filter(|it| open_step.get().is_some() || !it.extra)
            .take(open_step.get().map_or(usize::MAX, |it| it + 1));
        let is_work = |it: &&StepView| !matches!(it.task, Task::Note { .. });
        (so_far.filter(is_work).last().or(steps.iter().find(is_work)))
            .is_some_and(|it| matches!(it.task, Task::Project { .. }))
    });
    let shown = Memo::new(move |_| if is_in_project.get() { project.get() } else { folder.get() });
    // None until all of them are done.
    let last_needed = Memo::new(move |_| {
        let steps = &lesson.read().steps;
        let are_done = steps.iter().all(|it| it.extra || it.progress != Progress::Open);
        steps.iter().rposition(|it| are_done && !it.extra)
    });
    let step = move |(position, first): (usize, StepView)| {
        let step = latest(first, move || lesson.read().steps.get(position).cloned());
        let is_open = Memo::new(move |_| open_step.get() == Some(position));
        let has_just_ticked = Memo::new(move |_| just_ticked.get() == Some(position));
        let open = move |()| chosen.set(Some((position, step.read().progress)));
        let cautions =
            Memo::new(move |_| cautions(&lesson.read().steps, position, overview.read().rehearsal));
        let open_next = move |()| {
            chosen.set(lesson.read().steps.get(position + 1).map(|it| (position + 1, it.progress)))
        };
        let go_on =
            (position + 1 < lesson.read_untracked().steps.len()).then(|| Callback::new(open_next));
        view! {
            <Step lesson=number has_editions=lesson.read_untracked().materials.is_some() position step folder project earlier_folders is_open has_just_ticked cautions go_on open shell_is_open />
            <Show when=move || last_needed.get() == Some(position)><Finished lesson /></Show>
        }
    };

    view! {
        <div class="workspace" class:on-runs=on_runs>
            {tabs(vec![(false, t!("lesson-steps")), (true, t!("timeline-runs"))], on_runs.into(), move |chosen| on_runs.set(chosen))}
            <section class="steps stack" aria-label=t!("lesson-steps")>
                <For each=move || lesson.get().steps.into_iter().enumerate() key=move |(at, step)| (*at, step.id.clone(), lesson.read_untracked().materials.clone()) children=step />
            </section>
            <Splitter of_steps=true />
            {move || match (shell_is_open.get(), shown.get()) {
                (true, _) => view! { <Shell is_open=shell_is_open /> }.into_any(),
                (false, Some(folder)) => {
                    // On a small screen, the explanation of a prompt takes the place of the steps while it is open.
                    let conversation = follow_conversation(folder);
                    let is_asking = Memo::new(move |_| conversation.read().as_ref().is_some_and(|it| it.prompt.is_some()));
                    Effect::new(move |was: Option<bool>| {
                        (is_asking.get() || was == Some(true)).then(|| on_runs.set(is_asking.get()));
                        is_asking.get()
                    });
                    let LessonView { instruments, has_ledger, .. } = lesson.get_untracked();
                    view! { <InFolder folder is_own=is_in_project.get() instruments has_ledger /> }.into_any()
                }
                (false, None) if is_in_project.get() => view! { <section class="stage stack"><p class="empty">{t!("project-none-yet")}</p></section> }.into_any(),
                (false, None) => view! { <NoFolderYet lesson=number /> }.into_any(),
            }}
        </div>
    }
}

/// For an instruction that tries what the learner wrote in an earlier step.
fn cautions(steps: &[StepView], position: usize, is_rehearsal: bool) -> Vec<String> {
    let (Some(earlier), Some(Task::Instruct { .. })) =
        (steps.get(..position), steps.get(position).map(|it| &it.task))
    else {
        return Vec::new();
    };
    let written = || earlier.iter().filter(|it| it.task.own_part(it.extra).is_some());
    let is_unfinished = |it: &&StepView| {
        it.progress == Progress::Open && it.writing.as_ref().is_some_and(|it| it.exists)
    };
    let unfinished =
        written().find(is_unfinished).map(|it| t!("step-earlier-unfinished", title = it.title));
    let is_scripted = is_rehearsal
        && written().any(|it| !matches!(&it.task, Task::Write(it) if it.part == Part::Hook));
    unfinished
        .into_iter()
        .chain(is_scripted.then(|| t!("step-rehearsal-follows-example")))
        .collect()
}

/// The step that has just ticked itself. Its text says what to look at next, so that stays in view.
fn just_ticked(lesson: Memo<LessonView>, open_step: Memo<Option<usize>>) -> Signal<Option<usize>> {
    let progress = move |at: usize| lesson.read_untracked().steps.get(at).map(|it| it.progress);
    let is_note =
        move |at: usize| matches!(lesson.read_untracked().steps[at].task, Task::Note { .. });
    let closed = RwSignal::new(None);
    Effect::new(move |before: Option<Option<(usize, Progress)>>| {
        let now = open_step.get();
        let finished =
            before.flatten().filter(|(at, then)| progress(*at) > Some(*then) && !is_note(*at));
        closed.set(finished.map(|it| it.0));
        now.and_then(|at| Some((at, progress(at)?)))
    });
    closed.into()
}

/// `chosen` is a step's position, with its progress at the time.
fn next_step(
    steps: &[StepView],
    chosen: Option<(usize, Progress)>,
    rehearsal: bool,
) -> Option<usize> {
    let enough = if rehearsal { Progress::Rehearsed } else { Progress::Done };
    let start = match chosen {
        // A note counts as done from its first letter, and must not close under the learner's hands.
        Some((at, _)) if at >= steps.len() => 0,
        Some((at, then))
            if steps[at].progress == then || matches!(steps[at].task, Task::Note { .. }) =>
        {
            return Some(at);
        }
        Some((at, _)) => at,
        // A rehearsal can go on past steps, such as signing in, that are still open.
        None if rehearsal => steps.iter().rposition(|step| step.progress >= enough).unwrap_or(0),
        None => 0,
    };
    (start..steps.len()).find(|at| steps[*at].progress < enough)
}

#[component]
fn Finished(lesson: Memo<LessonView>) -> impl IntoView {
    let (app, LessonView { number, steps, experiments, .. }) = (app(), lesson.get_untracked());
    let go_to = move |tab, label: String| {
        view! {
            <button on:click=move |_| app.wants_tab.set(Some((number, tab)))>{label}</button>
        }
    };
    view! {
        <div class="notice info stack finished" role="status">
            <p>{t!("lesson-finished")}" "{steps.iter().any(|it| it.extra).then(|| t!("lesson-rest-is-extra"))}</p>
            <div class="row wrap">
                {(!experiments.is_empty()).then(|| go_to(Tab::BreakIt, t!("step-go-to-break-it")))}
                {go_to(Tab::Meeting, t!("lesson-go-to-meeting"))}
            </div>
        </div>
    }
}

#[component]
fn NoFolderYet(lesson: u32) -> impl IntoView {
    let overview = overview();
    view! {
        <section class="stage stack">
            <div class="terminal-frame">
                <div class="curtain stack">
                    <p>{move || rich!("lesson-no-folder-yet"; folder = code(overview.get().practice_home))}</p>
                    <button style="color: var(--ink)" on:click=on_click(Scaffold { lesson })>{t!("lesson-make-folder")}</button>
                </div>
            </div>
        </section>
        <section class="timeline stack"><p class="empty">{t!("lesson-no-runs-yet")}</p></section>
    }
}

#[component]
fn Shell(is_open: RwSignal<bool>) -> impl IntoView {
    let (done, overview) = (NodeRef::<Button>::new(), overview());
    let doing = move || match overview.read().errand {
        Some(Errand::Install(kind)) => t!("errand-installing", agent = kind.label()),
        Some(Errand::SignIn(kind)) => t!("errand-signing-in", agent = kind.label()),
        None => t!("errand-over"),
    };
    view! {
        <section class="stage stack">
            <div class="row">
                <p class="grow" role="status">{doing}</p>
                <button class:go=move || overview.read().errand.is_none() node_ref=done on:click=move |_| is_open.set(false)>{t!("errand-leave")}</button>
            </div>
            <div class="terminal-frame" on:keydown=leave_for(move || done.get().map(Into::into))><TerminalPane terminal=TerminalId::SHELL /></div>
        </section>
    }
}
