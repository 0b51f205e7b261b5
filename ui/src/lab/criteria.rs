//! Criteria and counts, as a list to read and as a form to fill in.

use leptos::prelude::*;
use reins_model::lab::{Blank, Check, Criterion, SENTENCES, Sentence};
use reins_model::{Joint, Text, bad_input, text};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::widgets::choice;
use crate::words::say;

/// `titles` gives the title of each condition by its name.
pub fn criteria_list(
    criteria: &[Criterion],
    counts: &[Criterion],
    titles: &[(String, Text)],
) -> AnyView {
    let line = |it: &Criterion| {
        let only: Vec<_> =
            titles.iter().filter(|(name, _)| it.only.contains(name)).map(|it| &it.1).collect();
        let only = (!it.only.is_empty()).then(|| match &only[..] {
            [] => t!("criteria-for-another"),
            some => t!("criteria-only-for", conditions = Text::list(Joint::Commas, some)),
        });
        let exactly = t!("criteria-met-when", check = it.check.in_words());
        view! {
            <details class="criterion">
                <summary><b>{it.title.clone()}</b>" "{only}" "{it.about.clone()}</summary>
                <p class="soft small">{exactly}</p>
            </details>
        }
    };
    view! {
        <h2>{t!("criteria-heading")}</h2>
        <div>{criteria.iter().map(line).collect_view()}</div>
        {(!counts.is_empty()).then(|| view! { <h2>{t!("criteria-counts-heading")}</h2><div>{counts.iter().map(line).collect_view()}</div> })}
    }
    .into_any()
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Draft {
    criterion: Criterion,
    is_count: bool,
    /// None for a check that no sentence can say, which is kept as it is.
    sentence: Option<usize>,
    words: Vec<String>,
}

impl Draft {
    fn of(mut criterion: Criterion, is_count: bool) -> Self {
        let (sentence, words) = Sentence::saying(&criterion.check).unzip();
        let is_its_question =
            criterion.check.question().is_some_and(|it| say(&it.0) == criterion.title);
        if sentence.is_some() && (is_its_question || Sentence::is_generated(&criterion.title, say))
        {
            criterion.title.clear();
        }
        Self { criterion, is_count, sentence, words: words.unwrap_or_default() }
    }

    fn finished(self) -> Result<Criterion, Text> {
        let Some(sentence) = self.sentence.map(|at| &SENTENCES[at]) else {
            return Ok(self.criterion);
        };
        let (check, old) = (sentence.filled(&self.words)?, self.criterion);
        let title = match (old.title.trim(), &check) {
            ("", Check::Mark(mark)) => mark.question.clone(),
            ("", _) => say(&sentence.label),
            (own, _) => own.to_owned(),
        };
        let about = if check == old.check { old.about.clone() } else { String::new() };
        Ok(Criterion { title, about, check, ..old })
    }
}

/// A form's criteria as they stand, finished or not.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TypedCriteria {
    rows: Vec<Draft>,
    /// An id is never used twice, or a new criterion would take a removed one's place in the plan.
    taken: Vec<String>,
}

impl TypedCriteria {
    pub fn new(criteria: Vec<Criterion>, counts: Vec<Criterion>) -> Self {
        let taken = criteria.iter().chain(&counts).map(|it| it.id.clone()).collect();
        let rows = criteria.into_iter().map(|it| Draft::of(it, false));
        Self { rows: rows.chain(counts.into_iter().map(|it| Draft::of(it, true))).collect(), taken }
    }
}

#[derive(Clone, Copy)]
pub struct Drafts {
    rows: RwSignal<Vec<ArcRwSignal<Draft>>>,
    taken: StoredValue<Vec<String>>,
}

impl Drafts {
    pub fn new(TypedCriteria { rows, taken }: TypedCriteria) -> Self {
        Self {
            rows: RwSignal::new(rows.into_iter().map(ArcRwSignal::new).collect()),
            taken: StoredValue::new(taken),
        }
    }

    pub fn typed(self) -> TypedCriteria {
        TypedCriteria {
            rows: self.rows.read().iter().map(Get::get).collect(),
            taken: self.taken.get_value(),
        }
    }

    pub fn add(self, check: Check) {
        let mut ids = (1..).map(|number| format!("check-{number}"));
        let id = ids.find(|id| !self.taken.read_value().contains(id)).unwrap_or_default();
        self.taken.write_value().push(id.clone());
        let criterion = Criterion::new(id, "", check);
        self.rows.write().push(ArcRwSignal::new(Draft::of(criterion, false)));
    }

    /// The criteria, and the counts. A mistake is shown to the learner, and gives None.
    pub fn finished(self, app: App) -> Option<[Vec<Criterion>; 2]> {
        let mut both = [Vec::new(), Vec::new()];
        for draft in self.rows.get().iter().map(Get::get) {
            let list = &mut both[usize::from(draft.is_count)];
            let problem = |fault| {
                bad_input(text!("criteria-mistake").then(fault), text!("criteria-mistake-way-out"))
            };
            list.push(
                draft.finished().map_err(|fault| app.problem.set(Some(problem(fault)))).ok()?,
            );
        }
        Some(both)
    }
}

#[component]
pub fn CriteriaForm(drafts: Drafts, #[prop(optional)] without_counts: bool) -> impl IntoView {
    view! {
        <For each=move || drafts.rows.get() key=|it| it.read_untracked().criterion.id.clone() let:draft>
            <Row draft=draft.into() drafts without_counts />
        </For>
        <div><button on:click=move |_| drafts.add(Check::Present(String::new()))>{t!("criteria-add")}</button></div>
    }
}

#[component]
fn Row(draft: RwSignal<Draft>, drafts: Drafts, without_counts: bool) -> impl IntoView {
    let Draft { criterion, is_count, .. } = draft.get_untracked();
    let sentence = Memo::new(move |_| draft.read().sentence);
    let kept = sentence.get_untracked().is_none().then(|| (None, t!("criteria-as-written")));
    let offered = SENTENCES.iter().enumerate().map(|(at, it)| (Some(at), say(&it.label)));
    let offered: Vec<_> = kept.into_iter().chain(offered).collect();
    let choose = move |chosen: Option<usize>| {
        draft.update(|it| {
            // What was typed stays where the new sentence has the same blank.
            let names = |at: Option<usize>| {
                at.into_iter().flat_map(|at| &SENTENCES[at].blanks).map(|blank| blank.name)
            };
            let alike =
                names(it.sentence).zip(names(chosen)).take_while(|(old, new)| old == new).count();
            it.words.truncate(alike);
            it.sentence = chosen;
        })
    };
    let (id, check) = (criterion.id, criterion.check.in_words());
    let remove = move |_| drafts.rows.write().retain(|it| it.read_untracked().criterion.id != id);
    view! {
        <div class="stack draft">
            <div class="row">
                {choice(t!("criteria-what"), offered.into(), sentence.into(), choose)}
                <input
                    type="text"
                    aria-label=t!("criteria-title")
                    placeholder=t!("criteria-title-hint")
                    value=criterion.title
                    on:input=move |event| draft.write().criterion.title = event_target_value(&event)
                />
                <label class="row nowrap small fixed" class:hidden=without_counts title=t!("criteria-only-count-meaning")>
                    <input type="checkbox" checked=is_count on:change=move |event| draft.write().is_count = event_target_checked(&event) />
                    {t!("criteria-only-count")}
                </label>
                <button on:click=remove>{t!("remove")}</button>
            </div>
            <div class="row blanks">
                {move || match sentence.get() {
                    Some(at) => SENTENCES[at].blanks.iter().enumerate().map(|(at, it)| blank(draft, at, it)).collect_view().into_any(),
                    None => view! { <p class="soft small">{t!("criteria-met-when", check)}</p> }.into_any(),
                }}
            </div>
        </div>
    }
}

fn blank(draft: RwSignal<Draft>, at: usize, blank: &'static Blank) -> AnyView {
    let Blank { name, label, example, is_list, keywords } = blank;
    let word = Memo::new(move |_| draft.read().words.get(at).cloned().unwrap_or_default());
    let chosen = move || keywords.iter().find(|(keyword, _)| word.read() == *keyword);
    // A keyword is English, so its button shows it and the field stays empty.
    let typed = RwSignal::new(untrack(|| chosen().map_or(word.get(), |_| String::new())));
    let fill = move |word: String, shown: String| {
        typed.set(shown);
        draft.update(|it| {
            it.words.resize(it.words.len().max(at + 1), String::new());
            it.words[at] = word;
        })
    };
    let on_input = move |event| fill(event_target_value(&event), event_target_value(&event));
    let hint = move || say(chosen().map_or(example, |(_, label)| label));
    let field = match is_list {
        true => view! { <textarea rows="2" name=*name placeholder=hint prop:value=typed on:input=on_input></textarea> }.into_any(),
        false => view! { <input type="text" name=*name placeholder=hint prop:value=typed on:input=on_input /> }.into_any(),
    };
    let chip = move |(keyword, label): &'static (String, Text)| {
        let is_chosen = move || (word.read() == *keyword).to_string();
        view! { <button class="chip" aria-pressed=is_chosen on:click=move |_| fill(keyword.clone(), String::new())>{say(label)}</button> }
    };
    view! {
        <div class="stack grow">
            <label class="field">{say(label)}{field}</label>
            {(!keywords.is_empty()).then(|| view! { <div class="row wrap">{keywords.iter().map(chip).collect_view()}</div> })}
        </div>
    }
    .into_any()
}
