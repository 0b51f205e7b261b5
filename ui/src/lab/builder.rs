//! The form that builds an experiment from a folder.

use leptos::prelude::*;
use reins_model::api::{AddFolder, GetIngredients, SaveExperiment, TryCriteria};
use reins_model::lab::{Check, Criterion, Design, Ingredients, PastRun, Verdict};
use reins_model::{Folder, FolderId, LessonSummary};
use serde::{Deserialize, Serialize};

use super::conditions::ConditionsForm;
use super::criteria::{CriteriaForm, Drafts, TypedCriteria};
use super::sheet::verdict_tag;
use crate::app::{App, app, fetch, overview};
use crate::widgets::{FolderField, choice, code, mode_choice, short_path, when_loaded, while_busy};
use crate::words::say;

const DRAFT_NAME: &str = "experiment";

/// An experiment that is being built or changed.
#[derive(Serialize, Deserialize)]
pub struct Blueprint {
    /// None for a new experiment.
    id: Option<String>,
    design: Design,
    criteria: TypedCriteria,
}

impl Blueprint {
    pub fn begin(app: App, id: Option<String>, design: Design) {
        let criteria = TypedCriteria::new(design.criteria.clone(), design.counts.clone());
        app.unsaved.set(DRAFT_NAME, &Self { id, design, criteria });
    }

    pub fn is_begun(app: App) -> bool {
        app.unsaved.has(DRAFT_NAME)
    }

    /// Whoever reads it hears of its beginning and its end, and not of each letter typed.
    pub fn under_way(app: App) -> impl Fn() -> Option<Self> + Copy {
        let is_begun = Memo::new(move |_| Self::is_begun(app));
        move || is_begun.get().then(|| untrack(|| app.unsaved.get(DRAFT_NAME)))?
    }

    pub fn end(app: App) {
        app.unsaved.forget(DRAFT_NAME);
    }
}

/// What the form holds.
#[derive(Clone, Copy)]
struct Fields {
    id: StoredValue<Option<String>>,
    folder: RwSignal<Option<FolderId>>,
    design: RwSignal<Design>,
    drafts: Drafts,
}

/// `on_saved` is given the experiment's id.
#[component]
pub fn Builder(blueprint: Blueprint, on_saved: Callback<String>) -> impl IntoView {
    let fields @ Fields { id, folder, design, drafts } = Fields {
        id: StoredValue::new(blueprint.id),
        folder: RwSignal::new(None),
        design: RwSignal::new(blueprint.design),
        drafts: Drafts::new(blueprint.criteria),
    };
    let (app, folders) = (app(), overview().get_untracked().own_folders);
    let typed =
        move || Blueprint { id: id.get_value(), design: design.get(), criteria: drafts.typed() };
    app.unsaved.follow(DRAFT_NAME.to_owned(), typed);
    let path = design.read_untracked().folder.clone();
    if let Some(named) = folders.iter().find(|it| path.as_ref() == Some(&it.path)) {
        folder.set(Some(named.id));
    }
    let known = move |Folder { id, path, .. }| view! { <button class="chip" on:click=move |_| folder.set(Some(id))>{short_path(&path)}</button> };
    let lessons = overview().get_untracked().lessons;
    let of_lesson = move |lesson: &LessonSummary| {
        let (id, label) = (lesson.folder?, t!("builder-lesson-folder", number = lesson.number));
        Some(view! { <button class="chip" on:click=move |_| folder.set(Some(id))>{label}</button> })
    };
    let add = move |path| app.act_then(AddFolder { path }, move |id| folder.set(Some(id)));
    move || {
        match folder.get() {
        Some(folder) => when_loaded(fetch(move || GetIngredients { folder }), move |ingredients| {
            view! { <Form fields folder ingredients on_saved /> }
        })
        .into_any(),
        None => view! {
            <div class="card stack">
                <h2>{t!("builder-which-folder")}</h2>
                {design.get_untracked().folder.map(|path| view! { <p class="soft">{rich!("builder-earlier-folder"; path = code(path))}</p> })}
                <p class="soft">{t!("builder-fresh-copies")}</p>
                <div class="row wrap">{folders.iter().cloned().map(known).collect_view()}{lessons.iter().filter_map(of_lesson).collect_view()}</div>
                <FolderField action=t!("builder-use-folder") on_chosen=add />
            </div>
        }
        .into_any(),
    }
    }
}

#[component]
fn Form(
    fields: Fields,
    folder: FolderId,
    ingredients: Memo<Ingredients>,
    on_saved: Callback<String>,
) -> impl IntoView {
    let (app, Ingredients { path, runs, .. }) = (app(), ingredients.get_untracked());
    let Fields { id, design, drafts, .. } = fields;
    design.update(|design| {
        if design.folder.is_none() && design.conditions.is_empty() {
            design.add_condition(&t!("builder-as-it-is"), Vec::new());
            design.instruction = runs.first().map(|it| it.instruction.clone()).unwrap_or_default();
            design.start_before(runs.first());
            drafts.add(Check::NotLost("**".into()));
        } else if design.folder.as_ref() != Some(&path)
            && runs.iter().all(|it| Some(&it.before) != design.snapshot.as_ref())
        {
            design.start_before(None);
        }
        (design.folder, design.template) = (Some(path.clone()), None);
    });
    let save = move |_| {
        let Some([criteria, counts]) = drafts.finished(app) else { return };
        let request = SaveExperiment {
            id: id.get_value(),
            design: Box::new(design.get().with_checks(criteria, counts)),
        };
        app.act_then(request, move |id| on_saved.run(id));
    };
    view! {
        <div class="card stack job">
            <div class="row"><h2 class="grow">{t!("builder-job")}</h2><code class="soft">{path}</code>
                <button class="bare link nowrap" on:click=move |_| fields.folder.set(None)>{t!("builder-another-folder")}</button>
            </div>
            <Job design runs=runs.clone() />
        </div>
        <div class="card stack">
            <h2>{t!("builder-conditions")}</h2>
            <ConditionsForm design parts=Signal::derive(move || ingredients.get().parts) />
        </div>
        <div class="card stack">
            <h2>{t!("builder-success")}</h2>
            <p class="soft">{t!("builder-success-about")}</p>
            <CriteriaForm drafts />
            <TryOut folder drafts runs />
        </div>
        <div><button class="go" on:click=save>{t!("builder-save")}</button></div>
    }
}

fn opening_words(run: &PastRun) -> String {
    run.instruction.chars().take(50).collect()
}

#[component]
fn Job(design: RwSignal<Design>, runs: Vec<PastRun>) -> impl IntoView {
    let text = move |read: fn(&Design) -> &String| move || read(&design.read()).clone();
    let earlier = runs.iter().map(|run| {
        let label =
            t!("builder-start-before", number = run.number, instruction = opening_words(run));
        (Some(run.before.clone()), label)
    });
    let starts: Vec<_> = [(None, t!("builder-start-now"))].into_iter().chain(earlier).collect();
    let runs = StoredValue::new(runs);
    let start_from = move |snapshot| {
        design.update(|it| {
            let runs = runs.read_value();
            let is_own = !it.instruction.trim().is_empty()
                && runs.iter().all(|run| run.instruction != it.instruction);
            let run = runs.iter().find(|run| Some(&run.before) == Option::as_ref(&snapshot));
            if let Some(run) = run.filter(|_| !is_own) {
                it.instruction.clone_from(&run.instruction);
            }
            it.start_before(run);
        })
    };
    view! {
        <label class="field">
            {t!("builder-title")}
            <input type="text" name="title" placeholder=t!("builder-title-example") prop:value=text(|it| &it.title)
                on:input=move |event| design.write().title = event_target_value(&event) />
        </label>
        <label class="field">
            {t!("builder-question")}
            <input type="text" name="question" placeholder=t!("builder-question-example") prop:value=text(|it| &it.question)
                on:input=move |event| design.write().question = event_target_value(&event) />
        </label>
        <label class="field">
            {t!("builder-instruction")}
            <textarea rows="3" name="instruction" prop:value=text(|it| &it.instruction)
                on:input=move |event| design.write().instruction = event_target_value(&event)></textarea>
        </label>
        <div class="row wrap">
            <span class="soft small">{t!("builder-start-from")}</span>
            {choice(t!("builder-start-from"), starts.into(), Signal::derive(move || design.read().snapshot.clone()), start_from)}
            {mode_choice(t!("builder-mode"), Signal::derive(move || design.read().mode), move |mode| design.write().mode = mode)}
            <span class="soft small">{t!("builder-mode-about")}</span>
        </div>
        <Show when=move || design.read().present_parts>
            <p class="soft small">{t!("builder-present-parts")}</p>
        </Show>
    }
}

#[component]
fn TryOut(folder: FolderId, drafts: Drafts, runs: Vec<PastRun>) -> impl IntoView {
    let Some(latest) = runs.first() else {
        return view! { <p class="soft small">{t!("builder-no-run-yet")}</p> }.into_any();
    };
    let (app, run, judged) = (app(), RwSignal::new(latest.id), RwSignal::new(Vec::new()));
    let label =
        |run: &PastRun| t!("builder-run", number = run.number, instruction = opening_words(run));
    let runs: Vec<_> = runs.iter().map(|run| (run.id, label(run))).collect();
    let is_trying = RwSignal::new(false);
    let try_out = move |_| {
        let Some(criteria) = drafts.finished(app).map(|both| both.concat()) else { return };
        let request = TryCriteria { folder, run: run.get(), criteria: criteria.clone() };
        app.act_while(is_trying, request, move |verdicts| {
            judged.set(criteria.into_iter().zip(verdicts).collect())
        });
    };
    let line = |(criterion, Verdict { met, evidence }): (Criterion, Verdict)| {
        view! { <div class="line evidence">{verdict_tag(met)}<b class="nowrap">{criterion.title}</b><p class="grow soft">{say(&evidence)}</p></div> }
    };
    view! {
        <div class="row">
            {rich!("builder-try-on";
                button = view! { <button disabled=is_trying on:click=try_out>{t!("builder-try")}</button> },
                run = choice(t!("builder-past-run"), runs.into(), run.into(), move |it| run.set(it)),
            )}
            {while_busy(is_trying, t!("builder-trying"))}
        </div>
        <div>{move || judged.get().into_iter().map(line).collect_view()}</div>
    }
    .into_any()
}
