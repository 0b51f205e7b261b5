//! Small parts that several screens use.

use std::time::Duration;

use js_sys::Date;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use reins_model::api::{ChooseFolder, Command, SetMaterials};
use reins_model::{Millis, Mode, Problem, Progress, ToText};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use crate::app::{Fetched, app, overview};
use crate::words::say;

/// Shows the loading and error states. `show` runs once, and follows later replies through its memo,
/// so that news does not wipe what the learner is typing.
pub fn when_loaded<T, V>(
    fetched: Fetched<T>,
    show: impl Fn(Memo<T>) -> V + Send + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let state = Memo::new(move |_| {
        fetched.with(|it| Some(it.as_ref()?.as_ref().map(drop).map_err(Problem::clone)))
    });
    move || match (state.get(), fetched.get_untracked()) {
        (Some(Err(problem)), _) => view! { <div class="page"><Trouble problem /></div> }.into_any(),
        (_, Some(Ok(first))) => show(latest(first, move || fetched.get()?.ok())).into_any(),
        _ => loading(),
    }
}

pub fn loading() -> AnyView {
    view! { <p class="page soft loading" role="status">{t!("loading")}</p> }.into_any()
}

/// Follows `find`, and keeps its last value when it finds nothing, as it does just before a view goes.
pub fn latest<T>(first: T, find: impl Fn() -> Option<T> + Send + Sync + 'static) -> Memo<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |last: Option<&T>| find().unwrap_or_else(|| last.unwrap_or(&first).clone()))
}

pub fn tag(tone: &str, text: impl Into<String>) -> impl IntoView + 'static {
    view! { <span class=format!("tag {tone}")>{text.into()}</span> }.into_any()
}

pub fn rehearsal_tag() -> impl IntoView {
    view! { <span class="tag rehearsal" title=t!("rehearsal-meaning")>{t!("rehearsal")}</span> }
}

pub fn progress_tag(progress: Progress) -> Option<AnyView> {
    match progress {
        Progress::Open => None,
        Progress::Rehearsed => Some(tag("rehearsal", t!("progress-rehearsed")).into_any()),
        Progress::Done => Some(tag("good", t!("progress-done")).into_any()),
    }
}

/// A button's handler that sends a command.
pub fn on_click<C: Command + Clone + 'static>(
    command: C,
) -> impl Fn(leptos::ev::MouseEvent) + Clone {
    let app = app();
    move |_| app.act(command.clone())
}

/// Sends only the last of the commands that come in quick succession, as they do while typing.
pub fn after_a_pause<C: Command + 'static>() -> impl Fn(C) {
    const PAUSE: Duration = Duration::from_millis(300);
    let (app, timer) = (app(), StoredValue::new(None::<TimeoutHandle>));
    move |command| {
        timer.get_value().inspect(|earlier| earlier.clear());
        timer.set_value(set_timeout_with_handle(move || app.act(command), PAUSE).ok());
    }
}

/// `toLocaleString` takes too long for a list.
pub fn time_of(at: Millis) -> String {
    let date = Date::new(&(at as f64).into());
    format!("{:02}:{:02}", date.get_hours(), date.get_minutes())
}

/// The year, the month and the day.
fn date_of(at: f64) -> (u32, u32, u32) {
    let date = Date::new(&at.into());
    (date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// "14:02" today, with the date on other days.
pub fn when(at: Millis) -> String {
    let (date @ (year, month, day), today, time) =
        (date_of(at as f64), date_of(Date::now()), time_of(at));
    let month = reins_model::text!("month", month);
    match year == today.0 {
        _ if date == today => time,
        true => t!("when", month, day, time),
        false => t!("when-in-year", year = year.to_string(), month, day, time),
    }
}

pub fn day_of(at: Millis) -> String {
    let (date @ (year, month, day), today) = (date_of(at as f64), date_of(Date::now()));
    let month = reins_model::text!("month", month);
    let weekday = reins_model::text!("weekday", weekday = Date::new(&(at as f64).into()).get_day());
    match year == today.0 {
        _ if date == today => t!("day-today"),
        true => t!("day-dated", weekday, month, day),
        false => t!("day-dated-in-year", year = year.to_string(), weekday, month, day),
    }
}

/// The last two names of a path, which tell practice folders apart.
pub fn short_path(path: &str) -> String {
    let start = path.rmatch_indices(['/', '\\']).nth(1).map_or(0, |(at, _)| at + 1);
    path[start..].to_owned()
}

#[component]
pub fn Header(
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let overview = overview();
    view! {
        <header>
            <h1 class="one-line">{title}</h1>
            <div class="row grow" style="align-self: stretch">{children.map(|children| children())}</div>
            {move || overview.with(|it| it.rehearsal && it.checkup.is_some()).then(rehearsal_tag)}
        </header>
    }
}

#[component]
pub fn Trouble(problem: Problem, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="notice bad row" role="alert">
            <p class="grow"><b>{say(&problem.cause)}</b>" "{say(&problem.way_out)}</p>
            {children.map(|children| children())}
        </div>
    }
}

pub fn tabs<T>(
    choices: Vec<(T, impl Into<String>)>,
    chosen: Signal<T>,
    choose: impl Fn(T) + Copy + 'static,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let tab = |(choice, label): (T, String)| {
        let selected = move || (chosen.get() == choice).to_string();
        view! { <button class="bare" role="tab" aria-selected=selected on:click=move |_| choose(choice)>{label}</button> }
    };
    let tabs = choices.into_iter().map(|(choice, label)| tab((choice, label.into())));
    view! { <div class="tabs" role="tablist">{tabs.collect_view()}</div> }.into_any()
}

/// A drop-down list of values, each with its label.
pub fn choice<T>(
    about: String,
    choices: Signal<Vec<(T, String)>>,
    chosen: Signal<T>,
    choose: impl Fn(T) + 'static,
) -> AnyView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let option = move |(at, (value, label)): (usize, (T, String))| {
        view! { <option value=at prop:selected={chosen.get() == value}>{label}</option> }
    };
    let change = move |event| {
        let at = event_target_value(&event).parse().unwrap_or(0);
        choices.get().into_iter().skip(at).take(1).for_each(|(value, _)| choose(value));
    };
    view! {
        <select aria-label=about on:change=change>
            {move || choices.get().into_iter().enumerate().map(option).collect_view()}
        </select>
    }
    .into_any()
}

pub fn mode_choice(
    about: String,
    chosen: Signal<Mode>,
    choose: impl Fn(Mode) + 'static,
) -> AnyView {
    let modes: Vec<_> = Mode::OFFERED.map(|mode| (mode, say(&mode.label()))).into();
    choice(about, modes.into(), chosen, choose)
}

pub fn language_choice() -> AnyView {
    let (app, languages) = (app(), overview().get_untracked().languages);
    let chosen = app.language.get_untracked().unwrap_or_default();
    choice(t!("language"), languages.into(), Signal::stored(chosen), move |it| {
        app.choose_language(it)
    })
}

pub fn materials_choice() -> AnyView {
    let (app, overview) = (app(), overview());
    let all = overview
        .get_untracked()
        .all_materials
        .into_iter()
        .map(|it| (it.clone(), say(&it.to_text())));
    let chosen = Signal::derive(move || overview.read().materials.clone());
    choice(t!("materials-title"), all.collect::<Vec<_>>().into(), chosen, move |materials| {
        app.act(SetMaterials { materials })
    })
}

/// A name or a path inside a sentence.
pub fn code(text: impl Into<String>) -> AnyView {
    view! { <code>{text.into()}</code> }.into_any()
}

/// Stands beside a button while its command is under way.
pub fn while_busy(is_busy: RwSignal<bool>, doing: String) -> impl IntoView {
    move || {
        is_busy
            .get()
            .then(|| view! { <span class="soft nowrap" role="status">{doing.clone()}</span> })
    }
}

/// A labelled text, on one line or several.
pub fn text_field(
    label: String,
    name: &'static str,
    rows: u32,
    value: String,
    set: impl Fn(String) + 'static,
) -> AnyView {
    let typed = move |event| set(event_target_value(&event));
    let field = match rows {
        1 => view! { <input type="text" name=name value=value on:input=typed /> }.into_any(),
        _ => view! { <textarea name=name rows=rows prop:value=value on:input=typed></textarea> }
            .into_any(),
    };
    view! { <label class="field">{label}{field}</label> }.into_any()
}

/// A folder's path, typed or picked.
#[component]
pub fn FolderField(
    #[prop(optional)] initial: String,
    action: String,
    #[prop(into)] on_chosen: Callback<String>,
) -> impl IntoView {
    let (app, path) = (app(), RwSignal::new(initial));
    let choose = move |_| {
        spawn_local(async move {
            if let Some(Some(chosen)) = app.attempt(ChooseFolder {}).await {
                path.try_set(chosen.clone());
                on_chosen.try_run(chosen);
            }
        });
    };
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        on_chosen.run(path.get());
    };
    view! {
        <form class="row" on:submit=submit>
            <button type="button" class="go" on:click=choose>{t!("folder-field-choose")}</button>
            <input type="text" aria-label=t!("folder-field-path") placeholder=t!("folder-field-placeholder") bind:value=path />
            <button disabled=move || path.read().trim().is_empty()>{action}</button>
        </form>
    }
}

/// The second click of a double click would act again, or on a button that the first has put there.
pub fn ignore_second_clicks() {
    before_the_page("click", |event| {
        let button = event_target::<web_sys::Element>(&event).closest("button:not(.repeats)");
        let clicks = event.unchecked_ref::<MouseEvent>().detail();
        if clicks > 1 && button.is_ok_and(|it| it.is_some()) {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    });
}

/// Hears every event of a kind, before any element does.
pub fn before_the_page(kind: &str, listener: impl Fn(web_sys::Event) + 'static) {
    let listener = Closure::<dyn Fn(web_sys::Event)>::new(listener).into_js_value();
    let _ =
        window().add_event_listener_with_callback_and_bool(kind, listener.unchecked_ref(), true);
}

pub fn mode_tag(mode: Mode) -> impl IntoView {
    tag(if matches!(mode, Mode::Ask | Mode::Plan) { "good" } else { "warn" }, say(&mode.label()))
}

pub fn saved_in(place: RwSignal<Option<String>>) -> impl IntoView {
    move || {
        place
            .get()
            .map(|file| view! { <p class="notice info" role="status">{t!("saved-as", file)}</p> })
    }
}
