use leptos::prelude::*;
use reins_model::{Billing, LessonSummary, Overview, Progress, wording};

use crate::app::{Screen, app, overview};
use crate::payment::allowance_bars;
use crate::widgets::language_choice;

/// Each with its picture, as a path in a square of 20. Looking for a font with such signs would slow the start.
fn places() -> [(Screen, String, &'static str); 8] {
    [
        (Screen::Course, t!("place-course"), "M6 7h8M6 10h8M6 13h8"),
        (Screen::Glossary, t!("place-glossary"), "M6.5 14 10 5.5l3.5 8.5M7.8 11.3h4.4"),
        (Screen::MyFolders, t!("place-folders"), "M5.5 6.5h3l1.2 1.5h4.8v5.5h-9z"),
        (Screen::MyExperiments, t!("place-experiments"), "M8 5.5h4M8.8 5.5V9L6 14h8l-2.8-5V5.5"),
        (Screen::Ledger, t!("place-ledger"), "M7 5.5h6v9L10 12l-3 2.5z"),
        (Screen::Spending, t!("place-spending"), "M6.5 13.5v-3M10 13.5v-7M13.5 13.5v-5"),
        (Screen::Settings, t!("place-settings"), "M5.5 7.5h9M8 6v3M5.5 12.5h9M12 11v3"),
        (Screen::Help, t!("place-help"), "M7.7 8a2.3 2.3 0 1 1 3.5 2c-.8.5-1.2 1-1.2 1.7M10 14v.3"),
    ]
}
const GLOBE: &str = "M10 5a5 5 0 0 0 0 10 5 5 0 0 0 0-10c-3 3-3 7 0 10 3-3 3-7 0-10M5 10h10";
const DOTS: &str = "M6 10h.5M9.75 10h.5M13.5 10h.5";
const TICK: &str = "m6.5 10.3 2.4 2.4 4.6-5.2";

fn picture(path: &'static str) -> AnyView {
    view! { <svg viewBox="0 0 20 20" aria-hidden="true"><path d=path /></svg> }.into_any()
}

#[component]
pub fn Rail() -> impl IntoView {
    let (app, overview) = (app(), overview());
    let wants_all = RwSignal::new(false);
    let has_all = Memo::new(move |_| wants_all.get() || overview.read().is_advanced);
    let link = move |screen: Screen, mark: AnyView, title: String, is_done: bool| {
        let is_current = move || match app.screen.get() {
            Screen::Weeks(lesson) => screen == Screen::Lesson(lesson),
            Screen::Folder(_) => screen == Screen::MyFolders,
            Screen::LedgerEntry(_) => screen == Screen::Ledger,
            current => current == screen,
        };
        view! {
            <button
                class="bare"
                title=title.clone()
                aria-current=move || is_current().to_string()
                on:click=move |_| app.screen.set(screen)
            >
                <i class:done=is_done>{if is_done { picture(TICK) } else { mark }}</i>
                <span>{title.clone()}{is_done.then(|| view! { <span class="unseen">{t!("rail-done")}</span> })}</span>
            </button>
        }
    };
    let lesson = move |LessonSummary { number, title, progress, .. }| {
        link(Screen::Lesson(number), number.into_any(), title, progress == Progress::Done)
    };
    view! {
        <nav>
            <div class="brand">
                <b>"Reins"</b>
                <label title=t!("language")><i>{picture(GLOBE)}</i>{language_choice()}</label>
            </div>
            {move || overview.get().lessons.into_iter().map(lesson).collect_view()}
            <hr />
            {move || {
                let is_shown = |screen: &Screen| has_all.get() || !matches!(screen, Screen::MyExperiments | Screen::Ledger);
                let shown = places().into_iter().filter(|it| is_shown(&it.0));
                shown.map(|(screen, title, path)| link(screen, picture(path), title, false)).collect_view()
            }}
            <Show when=move || !has_all.get()>
                <button class="bare" title=t!("rail-more") on:click=move |_| wants_all.set(true)><i>{picture(DOTS)}</i><span>{t!("rail-more")}</span></button>
            </Show>
            <small>
                {move || agent_line(&overview.read())}
                {move || spending_lines(&overview.read()).into_iter().flatten().map(|it| view! { <p>{it}</p> }).collect_view()}
                {move || allowance_bars(&overview.read().payment.allowance, false)}
            </small>
        </nav>
    }
}

fn agent_line(overview: &Overview) -> String {
    let agent = overview.agent.label();
    match overview.checkup.as_ref().map(|checkup| checkup.agent(overview.agent)) {
        None => t!("rail-looking"),
        Some(None) => t!("rail-not-found", agent),
        Some(Some(found)) if found.signed_in == Some(false) => t!("rail-signed-out", agent),
        Some(Some(_)) => t!("rail-ready", agent),
    }
}

/// A subscriber is billed no dollars, so she is shown none.
fn spending_lines(overview: &Overview) -> [Option<String>; 2] {
    let dollars = wording::dollars(overview.week.usd);
    let week = match overview.week.runs_of_unknown_cost {
        0 => t!("rail-week", dollars),
        runs => t!("rail-week-and-unknown", dollars, runs),
    };
    match overview.payment.billing {
        Some(Billing::Plan) => [Some(t!("rail-on-plan")), None],
        billing => [billing.filter(|_| !overview.rehearsal).map(|_| t!("rail-on-key")), Some(week)],
    }
}
