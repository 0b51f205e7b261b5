//! “Add results”: bundles, the group folder, and typing for a member without Reins.

use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use reins_model::api::{AddResults, BringMemberBack, RemoveMember, SetGroupFolder, TypeIn};
use reins_model::{Arrivals, Attendee, Code, Joint, Problem, Text, ThingToBring, text};

use super::Room;
use crate::app::{App, Screen, Tab, app};
use crate::dialogs::Modal;
use crate::widgets::{FolderField, code, on_click};
use crate::words::say;

/// With no paths, asks for them. Goes to the meeting that they are for.
pub fn add_results(app: App, paths: Vec<String>) {
    spawn_local(async move {
        let Some(Arrivals { lesson, refused, awaited }) = app.attempt(AddResults { paths }).await
        else {
            return;
        };
        if let Some(lesson) = lesson {
            app.wants_tab.set(Some((lesson, Tab::Meeting)));
            app.screen.set(Screen::Lesson(lesson));
        }
        // A change of screen clears the problem that is shown, so this comes after it.
        leptos::task::tick().await;
        let kept = awaited.into_iter().map(|lesson| {
            let cause = text!("add-results-lesson-awaited", lesson);
            Problem::new(Code::NotFound, cause, text!("add-results-lesson-awaited-way-out"))
        });
        app.problem.set(refused.into_iter().chain(kept).reduce(|mut all, next| {
            all.cause = all.cause.then(next.cause);
            all
        }));
    });
}

pub fn dialog(room: Room) -> AnyView {
    let (app, typing) = (app(), RwSignal::new(None::<Option<Attendee>>));
    let folder = Memo::new(move |_| room.meeting.read().group_folder.clone());
    let member = move |it: Attendee| {
        let (label, remove) =
            (it.label.clone(), RemoveMember { lesson: room.number(), member: it.id.clone() });
        let brought =
            [text!("count-runs", count = it.runs), text!("count-trials", count = it.trials)];
        let brought = say(&Text::list(Joint::Commas, brought));
        let is_typed = it.typed.is_some();
        view! {
            <div class="line">
                <b>{label}</b><span class="grow soft">{if is_typed { t!("add-results-typed") } else { brought }}</span>
                {is_typed.then(|| view! { <button class="bare link" on:click=move |_| typing.set(Some(Some(it.clone())))>{t!("add-results-change")}</button> })}
                <button class="bare link" on:click=on_click(remove)>{t!("remove")}</button>
            </div>
        }
    };
    let removed = move |(member, name): (String, String)| {
        view! {
            <div class="line soft">
                <span class="grow">{t!("add-results-removed", name)}</span>
                <button class="bare link" on:click=on_click(BringMemberBack { lesson: room.number(), member })>{t!("add-results-bring-back")}</button>
            </div>
        }
    };
    let ways = move || {
        view! {
            <h2>{t!("add-results-from-folder")}</h2>
            {move || match folder.get() {
                Some(folder) => view! {
                    <div class="row"><p class="grow">{rich!("add-results-watching"; folder = code(folder))}</p><button on:click=on_click(SetGroupFolder { path: None })>{t!("add-results-stop-watching")}</button></div>
                }.into_any(),
                None => view! {
                    <p class="soft">{t!("add-results-folder-about")}</p>
                    <FolderField action=t!("add-results-watch") on_chosen=move |path| app.act(SetGroupFolder { path: Some(path) }) />
                }.into_any(),
            }}
            <h2>{t!("add-results-one-by-one")}</h2>
            <div class="row wrap">
                <button on:click=move |_| add_results(app, Vec::new())>{t!("add-results-open")}</button>
                <button on:click=move |_| typing.set(Some(None))>{t!("add-results-type-in")}</button>
            </div>
            <p class="soft small">{t!("add-results-drop")}</p>
            <div>{move || room.meeting.get().members.into_iter().filter(|it| !it.is_me).map(member).collect_view()}</div>
            <div>{move || room.meeting.get().removed.into_iter().map(removed).collect_view()}</div>
        }
    };
    view! {
        <Modal title=t!("room-add-results")>
            {move || match typing.get() {
                Some(earlier) => view! { <Typing room earlier on_done=move || typing.set(None) /> }.into_any(),
                None => ways().into_any(),
            }}
        </Modal>
    }
    .into_any()
}

#[component]
fn Typing(
    room: Room,
    earlier: Option<Attendee>,
    #[prop(into)] on_done: Callback<()>,
) -> impl IntoView {
    let (app, member) = (app(), earlier.as_ref().map(|it| it.id.clone()));
    let whose =
        format!("{} in lesson {}", member.as_deref().unwrap_or("a new member"), room.number());
    let drafts = StoredValue::new(["name", "things"].map(|what| format!("{what} of {whose}")));
    let [of_name, of_things] = drafts.get_value();
    let name =
        app.unsaved.field(of_name, earlier.as_ref().map(|it| it.name.clone()).unwrap_or_default());
    let things: RwSignal<BTreeMap<_, _>> =
        app.unsaved.field(of_things, earlier.and_then(|it| it.typed).unwrap_or_default());
    let field = move |ThingToBring { key, title, .. }| {
        let text = things.read_untracked().get(&key).cloned().unwrap_or_default();
        let fill =
            move |event| drop(things.write().insert(key.clone(), event_target_value(&event)));
        view! { <label class="field">{title}<textarea rows="3" prop:value=text on:input=fill></textarea></label> }
    };
    let save = move |_| {
        let request = TypeIn {
            lesson: room.number(),
            member: member.clone(),
            name: name.get(),
            things: things.get(),
        };
        app.act_then(request, move |()| {
            drafts.get_value().iter().for_each(|name| app.unsaved.forget(name));
            on_done.run(());
        });
    };
    view! {
        <label class="field">{t!("add-results-name")}<input type="text" name="member" bind:value=name /></label>
        {room.lesson.get_untracked().bring.into_iter().map(field).collect_view()}
        <div class="row">
            <button class="go" disabled=move || name.read().trim().is_empty() on:click=save>{t!("save")}</button>
            <button on:click=move |_| on_done.run(())>{t!("add-results-back")}</button>
        </div>
    }
}
