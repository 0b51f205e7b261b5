//! The terms of every lesson and of the interface, with a search.

use leptos::prelude::*;
use reins_model::Term;
use reins_model::api::GetGlossary;
use reins_words::finds;

use crate::app::{Screen, app, fetch};
use crate::widgets::{Header, when_loaded};

#[derive(Clone)]
struct Line {
    name: String,
    /// Its other spellings, for the search.
    also: String,
    /// With the lesson that explains it.
    meaning: Option<(String, u32)>,
}

/// The lessons' terms, and then those that only the interface has. Each has its English beside it.
fn lines(terms: Vec<(Term, u32)>) -> Vec<Line> {
    let own = t!("terms");
    let mut own: Vec<_> = own.lines().filter_map(|it| it.split_once(" = ")).collect();
    let mut lines = Vec::new();
    for (term, lesson) in terms {
        let is_it = |(name, english): &(&str, &str)| {
            *name == term.word || english.split(", ").any(|it| it == term.word)
        };
        let listed = own.iter().position(is_it).map(|at| own.remove(at));
        let translated = term
            .also
            .iter()
            .find(|it| it.is_ascii() && !term.word.is_ascii())
            .map(|it| (&*term.word, &**it));
        let name = translated
            .or(listed)
            .map_or(term.word.clone(), |(name, english)| t!("glossary-name", name, english));
        lines.push(Line { name, also: term.also.join(" "), meaning: Some((term.meaning, lesson)) });
    }
    lines.extend(own.into_iter().map(|(name, english)| Line {
        name: t!("glossary-name", name, english),
        also: String::new(),
        meaning: None,
    }));
    lines
}

#[component]
pub fn Glossary() -> impl IntoView {
    let (app, search) = (app(), RwSignal::new(String::new()));
    let entry = move |Line { name, meaning, .. }| {
        let (meaning, lesson) = meaning.unzip();
        let link = |number| {
            let open = move |_| app.screen.set(Screen::Lesson(number));
            view! { <button class="bare link nowrap" on:click=open>{t!("lesson-number", number)}</button> }
        };
        view! { <div class="line"><p class="grow"><b>{name}</b><br />{meaning}</p>{lesson.map(link)}</div> }
    };
    let list = move |terms: Memo<Vec<(Term, u32)>>| {
        move || {
            let (wanted, mut found) = (search.get(), lines(terms.get()));
            let is_named = |line: &Line| finds(&wanted, &format!("{} {}", line.name, line.also));
            found.retain(|it| is_named(it) || it.meaning.iter().any(|it| finds(&wanted, &it.0)));
            found.sort_by_key(|it| !is_named(it));
            if found.is_empty() {
                return view! { <p class="empty">{t!("glossary-none")}</p> }.into_any();
            }
            view! { <div class="card glossary">{found.into_iter().map(entry).collect_view()}</div> }
                .into_any()
        }
    };
    view! {
        <Header title=t!("place-glossary") />
        <div class="page">
            <div class="stack">
                <input type="text" name="search" aria-label=t!("glossary-search") placeholder=t!("glossary-search-hint") bind:value=search />
                {when_loaded(fetch(|| GetGlossary {}), list)}
            </div>
        </div>
    }
}
