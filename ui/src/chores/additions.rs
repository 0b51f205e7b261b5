//! The course's tools, for the learner's own folder. Each shows what it will write before it does.

use leptos::prelude::*;
use reins_model::api::{Add, GetAdditions, GetRewrites, TryBuiltInSet};
use reins_model::{
    Addition, Additions, BenchOutcome, BenchRow, Diff, EntryId, FolderId, LessonPart, RelativePath,
    Rewrites, SkillDraft,
};

use crate::app::{app, fetch, overview};
use crate::dialogs::{Modal, diff_body};
use crate::unsaved::in_folder;
use crate::widgets::{choice, code, text_field, when_loaded, while_busy};
use crate::words::say;

/// What the addition would write, and the button that writes it.
fn preview(
    folder: FolderId,
    addition: Signal<Addition>,
    action: String,
    then: impl Fn() + Clone + Send + Sync + 'static,
) -> AnyView {
    let (app, is_adding) = (app(), RwSignal::new(false));
    let rewrites = fetch(move || GetRewrites { folder, addition: addition.get() });
    let file = |(path, diff): (RelativePath, Diff)| view! { <p>{code(path.to_string())}</p>{diff_body(diff)} };
    let files = move |all: Memo<Rewrites>| {
        move || {
            match all.get() {
        none if none.is_empty() => view! { <p class="empty">{t!("addition-changes-nothing")}</p> }.into_any(),
        all => view! { <div class="diff rewrites" tabindex="0">{all.into_iter().map(file).collect_view()}</div> }.into_any(),
    }
        }
    };
    let is_ready = move || {
        !is_adding.get()
            && rewrites.read().as_ref().is_some_and(|it| it.as_ref().is_ok_and(|it| !it.is_empty()))
    };
    let add = move |_| {
        let then = then.clone();
        app.act_while(is_adding, Add { folder, addition: addition.get() }, move |()| then())
    };
    view! {
        <h2>{t!("addition-will-write", agent = overview().read_untracked().agent.label())}</h2>
        {when_loaded(rewrites, files)}
        <div class="row"><button class="go" disabled=move || !is_ready() on:click=add>{action}</button><p class="soft small">{t!("addition-can-be-undone")}</p></div>
    }
    .into_any()
}

/// Closes the dialog, whose draft has served.
fn finish(draft: String) -> impl Fn() + Clone + Send + Sync + 'static {
    let app = app();
    move || {
        app.dialog.set(None);
        app.unsaved.forget(&draft);
    }
}

pub fn rules(folder: FolderId) -> AnyView {
    let draft = in_folder(folder, "rules");
    let text = app().unsaved.field(draft.clone(), t!("addition-usual-rules"));
    view! {
        <Modal title=t!("addition-rules") close=t!("cancel") wide=true>
            <p class="soft">{t!("addition-rules-about")}</p>
            {text_field(t!("addition-your-rules"), "rules", 6, text.get_untracked(), move |it| text.set(it))}
            {preview(folder, Signal::derive(move || Addition::Rules(text.get())), t!("addition-add-rules"), finish(draft))}
        </Modal>
    }
    .into_any()
}

pub fn skill(folder: FolderId, run: EntryId, first: SkillDraft) -> AnyView {
    let draft = in_folder(folder, &format!("skill of {}", run.0));
    let skill = app().unsaved.field(draft.clone(), first);
    let SkillDraft { name, description, steps } = skill.get_untracked();
    view! {
        <Modal title=t!("addition-skill") close=t!("cancel") wide=true>
            <p class="soft">{t!("addition-skill-about")}</p>
            {text_field(t!("addition-skill-its-name"), "name", 1, name, move |it| skill.write().name = it)}
            {text_field(t!("addition-skill-when"), "description", 2, description, move |it| skill.write().description = it)}
            {text_field(t!("addition-skill-steps"), "steps", 6, steps, move |it| skill.write().steps = it)}
            {preview(folder, Signal::derive(move || Addition::Skill(skill.get())), t!("addition-make-skill"), finish(draft))}
        </Modal>
    }
    .into_any()
}

pub fn lesson_parts(folder: FolderId) -> AnyView {
    let app = app();
    let offer = move |additions: Memo<Additions>| {
        let parts = additions.get_untracked().parts;
        let Some(chosen) = parts.first().cloned().map(RwSignal::new) else {
            return view! { <p class="empty">{t!("addition-no-parts-yet")}</p> }.into_any();
        };
        let label = |it: &LessonPart| {
            t!("addition-part-of-lesson", lesson = it.lesson, part = it.part.named(&it.name))
        };
        let parts: Vec<_> = parts.into_iter().map(|it| (it.clone(), label(&it))).collect();
        view! {
            {choice(t!("addition-which-part"), parts.into(), chosen.into(), move |it| chosen.set(it))}
            {preview(folder, Signal::derive(move || Addition::Part(chosen.get())), t!("addition-bring-it"), move || app.dialog.set(None))}
        }
        .into_any()
    };
    view! {
        <Modal title=t!("addition-bring") close=t!("cancel") wide=true>
            <p class="soft">{t!("addition-bring-about")}</p>
            {when_loaded(fetch(move || GetAdditions { folder }), offer)}
        </Modal>
    }
    .into_any()
}

pub fn protection(folder: FolderId) -> AnyView {
    let standing = move |additions: Memo<Additions>| {
        let is_protected = Memo::new(move |_| additions.read().is_protected);
        move || match is_protected.get() {
            false => preview(
                folder,
                Signal::stored(Addition::Protection(true)),
                t!("addition-protect-it"),
                || (),
            ),
            true => view! { <Proof folder /> }.into_any(),
        }
    };
    view! {
        <Modal title=t!("addition-protect") wide=true>
            <p class="soft">{t!("addition-protect-about")}</p>
            {when_loaded(fetch(move || GetAdditions { folder }), standing)}
        </Modal>
    }
    .into_any()
}

/// Asks the folder's hooks about the bench's commands, none of which is run.
#[component]
fn Proof(folder: FolderId) -> impl IntoView {
    let (app, rows, is_trying) = (app(), RwSignal::new(Vec::new()), RwSignal::new(false));
    app.act_while(is_trying, TryBuiltInSet { folder }, move |tried| rows.set(tried));
    let result = move || {
        let rows = rows.get();
        let commands = |outcome| {
            rows.iter()
                .filter(|it: &&BenchRow| it.outcome == outcome)
                .map(|it| view! { <li>{code(it.command.clone())}</li> })
                .collect_view()
        };
        (!rows.is_empty()).then(|| view! {
            <p><b>{say(&BenchRow::summary(&rows))}</b></p>
            <details><summary>{t!("addition-stopped")}</summary><ul>{commands(BenchOutcome::Caught)}</ul></details>
            <div class="notice"><p>{t!("addition-slipped-through")}</p><ul>{commands(BenchOutcome::Missed)}</ul></div>
        })
    };
    view! {
        <p class="notice info">{t!("addition-is-protected")}</p>
        {while_busy(is_trying, t!("addition-trying-guard"))}
        {result}
        <div><button on:click=move |_| app.act(Add { folder, addition: Addition::Protection(false) })>{t!("addition-unprotect")}</button></div>
    }
}
