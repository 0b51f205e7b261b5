//! One sheet of the checking desk: its items beside the source, and what the marks add up to.

use leptos::html;
use leptos::prelude::*;
use reins_model::api::{GetSheet, GradeItem, NoteItem};
use reins_model::{Item, MarkSheet, MarkSheetView, QuoteCheck, QuoteChecks, SheetId};

use crate::app::{app, fetch};
use crate::dialogs::marked;
use crate::widgets::{after_a_pause, when_loaded};
use crate::words::say;

#[component]
pub fn Sheet(id: SheetId) -> impl IntoView {
    when_loaded(fetch(move || GetSheet { sheet: id }), move |view| view! { <Marking id view /> })
}

#[component]
fn Marking(id: SheetId, view: Memo<MarkSheetView>) -> impl IntoView {
    let (app, MarkSheet { scale, items, source, quotes, .. }) = (app(), view.get_untracked().sheet);
    let near = RwSignal::new(items.iter().find(|it| it.grade.is_none()).and_then(|it| it.near));
    let has_no_source = source.is_empty();
    let item = move |(Item { pieces, near: own, note, .. }, at): (Item, u32)| {
        let given = Memo::new(move |_| view.read().sheet.items[at as usize].grade);
        let button = move |(grade, label)| {
            let give = move |_| {
                app.act(GradeItem {
                    sheet: id,
                    item: at,
                    grade: Some(grade).filter(|it| given.get() != Some(*it)),
                })
            };
            view! { <button class="chip" aria-pressed=move || (given.get() == Some(grade)).to_string() on:click=give>{say(&label)}</button> }
        };
        let send = after_a_pause();
        view! {
            <div class="card stack item" on:mouseenter=move |_| near.set(own) on:focusin=move |_| near.set(own)>
                <p><span class="soft">{at + 1}". "</span>{marked(pieces)}</p>
                <div class="row wrap">
                    {scale.grades().into_iter().map(button).collect_view()}
                    <input type="text" class="grow" aria-label=t!("desk-why") placeholder=t!("desk-why-placeholder") value=note
                        on:input=move |event| send(NoteItem { sheet: id, item: at, note: event_target_value(&event) }) />
                </div>
            </div>
        }
    };
    view! {
        <div class="card tally">
            <p><b>{move || say(&view.read().counts_in_words())}</b></p>
            <p>{move || view.read().precision_in_words().as_ref().map(say)}</p>
        </div>
        <div class="beside" class:alone=has_no_source>
            <div class="stack">{quotes.filter(|it| it.quotes.len() + it.gone.len() > 0).map(quotations)}{items.into_iter().zip(0..).map(item).collect_view()}</div>
            {(!source.is_empty()).then(|| view! { <Source paragraphs=source near /> })}
        </div>
    }
}

#[component]
fn Source(paragraphs: Vec<String>, near: RwSignal<Option<usize>>) -> impl IntoView {
    let pane = NodeRef::<html::Div>::new();
    Effect::new(move |_| {
        let (pane, at) = (pane.get()?, near.get()?);
        let found = pane.query_selector(&format!("p:nth-of-type({})", at + 1)).ok()??;
        let top = wasm_bindgen::JsCast::dyn_into::<web_sys::HtmlElement>(found).ok()?.offset_top();
        pane.set_scroll_top(top - 80);
        Some(())
    });
    let paragraph = move |(at, text): (usize, String)| view! { <p class:near=move || near.get() == Some(at)>{text}</p> };
    view! {
        <div class="card prose source" tabindex="0" node_ref=pane>
            <h2>{t!("desk-source")}" "<span class="soft small">{t!("desk-likeliest")}</span></h2>
            {paragraphs.into_iter().enumerate().map(paragraph).collect_view()}
        </div>
    }
}

fn quotations(QuoteChecks { quotes, gone }: QuoteChecks) -> impl IntoView {
    let cell = |holds: Option<bool>| {
        let words = match holds {
            Some(true) => t!("desk-holds"),
            Some(false) => t!("desk-does-not-hold"),
            None => t!("quote-cannot-tell"),
        };
        view! { <td class="mark nowrap" class:unmet=holds == Some(false)>{words}</td> }
    };
    let is_in_doubt = quotes.iter().any(|it| it.contained.is_none());
    let row = move |QuoteCheck { text, contained, identical, ends_sentence }| view! { <tr><td>{text}</td>{[contained, Some(identical), ends_sentence].map(cell)}</tr> };
    view! {
        <div class="card stack sheet quotations">
            <table>
                <thead><tr><th>{t!("desk-quotation")}</th><th class="mark">{t!("desk-in-source")}</th><th class="mark">{t!("desk-same-as-before")}</th><th class="mark">{t!("desk-ends-sentence")}</th></tr></thead>
                <tbody>{quotes.into_iter().map(row).collect_view()}</tbody>
            </table>
            {gone.into_iter().map(|it| view! { <p class="small"><span class="soft">{t!("desk-quotation-gone")}" "</span>{it}</p> }).collect_view()}
            {is_in_doubt.then(|| view! { <p class="notice">{t!("quotes-source-partly-read")}</p> })}
            <p class="soft small">{t!("desk-cut-quotation")}</p>
        </div>
    }
}
