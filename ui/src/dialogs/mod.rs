//! What opens over a screen.

mod changes;
mod diff;
mod history;
mod restore;
mod trial;

use leptos::html;
use leptos::prelude::*;
use reins_model::RunRecord;
use reins_model::api::Command;

pub use self::changes::{change_tags, dialog as changes};
pub use self::diff::{body as diff_body, marked, with_cells_parted};
pub use self::history::{free_space, history, naming};
pub use self::restore::restore;
pub use self::trial::dialog as trial;
use crate::app::{App, app};
use crate::toast::Toast;
use crate::widgets::rehearsal_tag;

/// Asks before a command that cannot be taken back.
pub fn confirm<C, const N: usize>(
    app: App,
    question: String,
    text: String,
    choices: [(String, C); N],
) where
    C: Command + Clone + Send + Sync + 'static,
{
    ask(
        app,
        question,
        text,
        choices.map(|(label, command)| (label, move || app.act(command.clone()))),
    );
}

pub fn ask<const N: usize>(
    app: App,
    question: String,
    text: String,
    choices: [(String, impl Fn() + Clone + Send + Sync + 'static); N],
) {
    app.open(move || {
        let buttons = choices.clone().map(|(label, act)| {
            let choose = move |_| {
                app.dialog.set(None);
                act();
            };
            view! { <button class="danger" on:click=choose>{label}</button> }
        });
        let text = text.clone();
        view! {
            <Modal title=question.clone() close=t!("cancel")>
                <p>{text}</p>
                <div class="row">{Vec::from(buttons)}</div>
            </Modal>
        }
    });
}

/// A whole run, for a button to open.
pub fn run(title: String, record: RunRecord, answer_html: String) -> ViewFn {
    ViewFn::from(move || {
        let body = crate::record::in_full(&record, answer_html.clone());
        view! { <Modal title=title.clone() whole=true>{body}</Modal> }
    })
}

#[component]
pub fn Modal(
    #[prop(into)] title: String,
    #[prop(default = t!("close"))] close: String,
    #[prop(optional)] whole: bool,
    #[prop(optional)] wide: bool,
    #[prop(optional)] is_rehearsal: bool,
    children: Children,
) -> impl IntoView {
    let (app, element) = (app(), NodeRef::<html::Dialog>::new());
    element.on_load(|element| drop(element.show_modal()));
    view! {
        <dialog node_ref=element class:whole=whole class:wide=wide aria-label=title.clone() on:cancel=move |_: leptos::ev::Event| app.dialog.set(None)>
            <div class="stack">
                <div class="row">
                    <h1 class="grow">{title.clone()}</h1>
                    {is_rehearsal.then(rehearsal_tag)}
                    <button on:click=move |_| app.dialog.set(None)>{close}</button>
                </div>
                {children()}
            </div>
            <Toast />
        </dialog>
    }
}
