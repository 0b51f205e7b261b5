//! The page to read, and the questions on it.

use leptos::prelude::*;
use reins_model::{QuizChoice, QuizQuestion};

#[component]
pub fn Read(
    minutes: u32,
    guide_html: String,
    questions: Vec<QuizQuestion>,
    #[prop(into)] go_on: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="page">
            <div class="stack">
                <article class="prose guide" inner_html=guide_html></article>
                {(!questions.is_empty()).then(|| view! { <h1>{t!("quiz-title")}</h1> })}
                {questions.into_iter().map(question).collect_view()}
                <div class="row">
                    <button class="go" on:click=move |_| go_on.run(())>{t!("lesson-go-to-steps")}</button>
                    {(minutes > 0).then(|| view! { <p class="soft">{t!("lesson-takes", minutes)}</p> })}
                </div>
            </div>
        </div>
    }
}

fn question(QuizQuestion { ask, choices }: QuizQuestion) -> impl IntoView {
    let chosen = RwSignal::new(None::<QuizChoice>);
    let button = move |choice: QuizChoice| {
        let (label, own) = (choice.text.clone(), Some(choice));
        let is_chosen = {
            let own = own.clone();
            move || (chosen.get() == own).to_string()
        };
        view! { <button class="chip" aria-pressed=is_chosen on:click=move |_| chosen.set(own.clone())>{label}</button> }
    };
    let answer = |QuizChoice { why, right, .. }| view! { <p class="notice" class:info=right role="status"><b>{if right { t!("quiz-right") } else { t!("quiz-wrong") }}</b>" "{why}</p> };
    view! {
        <div class="card stack quiz">
            <h2>{ask}</h2>
            {choices.into_iter().map(button).collect_view()}
            {move || chosen.get().map(answer)}
        </div>
    }
}
