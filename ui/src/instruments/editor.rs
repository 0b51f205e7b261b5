//! One file: reading, editing, renaming and deleting it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use reins_model::api::{EditFile, GetPreview, OpenFile};
use reins_model::{Contents, FileEdit, FileList, FilePath, FolderId, OpenedFile, RelativePath};

use crate::app::{App, app, fetch};
use crate::unsaved::in_folder;
use crate::widgets::{tag, when_loaded};
use crate::words::say;

/// What was typed, and the stamp of the file that it started from.
type Draft = (String, String);

fn draft_name(folder: FolderId, FilePath { in_memory, path }: &FilePath) -> String {
    in_folder(folder, &format!("{}/{path}", if *in_memory { "memory" } else { "files" }))
}

/// The paths of the folder's files that have text typed in and not saved.
pub fn unsaved_files(app: App, folder: FolderId) -> Vec<String> {
    app.unsaved.names_after(&draft_name(
        folder,
        &FilePath { in_memory: false, path: RelativePath::default() },
    ))
}

#[component]
pub fn Editor(
    folder: FolderId,
    file: FilePath,
    chosen: RwSignal<Option<FilePath>>,
) -> impl IntoView {
    let file = StoredValue::new(file);
    let fetched = fetch(move || OpenFile { folder, file: file.get_value() });
    when_loaded(fetched, move |opened| view! { <Opened folder file opened chosen /> })
}

/// Goes on after the editor has left the screen, or the draft would outlive its saving.
async fn save(app: App, folder: FolderId, file: FilePath, (sent, stamp): Draft, as_utf8: bool) {
    let (name, edit) =
        (draft_name(folder, &file), FileEdit::Save { text: sent.clone(), stamp, as_utf8 });
    if app.attempt(EditFile { folder, file: file.clone(), edit }).await.is_some()
        && let Some(saved) = app.attempt(OpenFile { folder, file }).await
    {
        // What was typed meanwhile now starts from the saved file.
        match untrack(|| app.unsaved.get::<Draft>(&name)) {
            Some((text, _)) if text != sent => app.unsaved.set(&name, &(text, saved.stamp)),
            _ => app.unsaved.forget(&name),
        }
    }
}

/// Drafts whose file has been renamed or deleted meanwhile.
#[component]
pub fn Orphans(folder: FolderId, files: Memo<FileList>, in_memory: bool) -> impl IntoView {
    let app = app();
    let orphan = move |path: String| {
        let file = FilePath { in_memory, path: path.clone().into() };
        let name = StoredValue::new(draft_name(folder, &file));
        let (text, _) = app.unsaved.get::<Draft>(&name.read_value()).unwrap_or_default();
        let discard = move || app.unsaved.forget(&name.read_value());
        let keep = EditFile { folder, file, edit: FileEdit::Create(text) };
        view! {
            <div class="notice row">
                <p class="grow">{t!("editor-file-gone", path)}</p>
                <button on:click=move |_| app.act_then(keep.clone(), move |()| discard())>{t!("editor-make-again")}</button>
                <button on:click=move |_| discard()>{t!("editor-discard-orphan")}</button>
            </div>
        }
    };
    move || {
        let drafted = app.unsaved.names_after(&draft_name(
            folder,
            &FilePath { in_memory, path: RelativePath::default() },
        ));
        drafted
            .into_iter()
            .filter(|path| !files.read().paths.contains(&path.as_str().into()))
            .map(orphan)
            .collect_view()
    }
}

#[component]
fn Opened(
    folder: FolderId,
    file: StoredValue<FilePath>,
    opened: Memo<OpenedFile>,
    chosen: RwSignal<Option<FilePath>>,
) -> impl IntoView {
    let (app, FilePath { in_memory, path }) = (app(), file.get_value());
    let name = move || draft_name(folder, &file.read_value());
    let draft = Memo::new(move |_| app.unsaved.get::<Draft>(&name()));
    let text = Memo::new(move |_| match (draft.get(), opened.get().contents) {
        (Some((text, _)), _) | (_, Contents::Text(text)) => Some(text),
        _ => None,
    });
    let stamp = move || draft.get().map_or(opened.get().stamp, |(_, stamp)| stamp);
    let edit = move |edit| EditFile { folder, file: file.get_value(), edit };
    let discard = move || app.unsaved.forget(&name());
    let save = move |as_utf8| {
        spawn_local(save(
            app,
            folder,
            file.get_value(),
            (text.get().unwrap_or_default(), stamp()),
            as_utf8,
        ))
    };
    let typed = move |event| app.unsaved.set(&name(), &(event_target_value(&event), stamp()));
    let shortcut = move |event: leptos::ev::KeyboardEvent| {
        if (event.ctrl_key() || event.meta_key()) && event.code() == "KeyS" {
            event.prevent_default();
            save(false);
        }
    };
    let new_name = RwSignal::new(None::<String>);
    let rename = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let path = RelativePath::typed(&new_name.get().unwrap_or_default());
        app.act_then(edit(FileEdit::Rename(path.clone())), move |()| {
            chosen.set(Some(FilePath { in_memory, path }))
        });
    };
    let preview = fetch(move || GetPreview {
        path: file.get_value().path,
        text: text.get().unwrap_or_default(),
    });
    let (is_text, is_clean) =
        (Memo::new(move |_| text.read().is_some()), move || draft.read().is_none());
    let can_convert = move || opened.read().can_convert;
    view! {
        <div class="card stack editor">
            <div class="row">
                <h2 class="one-line">{path.to_string()}</h2>
                {move || (!is_clean()).then(|| tag("warn", t!("editor-not-saved")))}
                <span class="soft small grow one-line">{move || say(&opened.read().about)}</span>
                <Show when=move || is_text.get()><button class="go" disabled=is_clean on:click=move |_| save(false)>{t!("save")}</button></Show>
            </div>
            <Show when=move || is_text.get() fallback=move || match opened.get().contents {
                Contents::Picture(address) => view! { <div class="sheets"><img src=address alt=t!("editor-picture") /></div> }.into_any(),
                Contents::Document(html) => view! { <div class="sheets"><div class="prose" tabindex="0" inner_html=html></div></div> }.into_any(),
                Contents::Closed(why) => view! { <p class="empty">{say(&why)}</p> }.into_any(),
                Contents::Text(_) => ().into_any(),
            }>
                <div class="sheets">
                    <textarea class="mono" aria-label=t!("editor-text") spellcheck="false" autocapitalize="off"
                        prop:value=move || text.get().unwrap_or_default() on:input=typed on:keydown=shortcut></textarea>
                    {move || preview.get().and_then(Result::ok).flatten().map(|html| view! { <div class="prose" tabindex="0" inner_html=html></div> })}
                </div>
            </Show>
            <Show when=move || new_name.read().is_some()>
                <form class="row" on:submit=rename>
                    <input type="text" name="rename" aria-label=t!("editor-new-name") value=new_name.get_untracked()
                        on:input=move |event| new_name.set(Some(event_target_value(&event))) />
                    <button>{t!("editor-use-name")}</button>
                </form>
            </Show>
            <div class="row wrap links">
                <span class="soft small grow">{t!("editor-can-take-back")}</span>
                <Show when=move || !is_clean()><button class="bare link" on:click=move |_| discard()>{t!("editor-discard")}</button></Show>
                <Show when=can_convert><button class="bare link" on:click=move |_| save(true)>{t!("editor-save-as-utf8")}</button></Show>
                <button class="bare link" disabled=move || !is_clean() on:click=move |_| new_name.set(Some(file.get_value().path.to_string()))>{t!("editor-rename")}</button>
                <button class="bare link" disabled=move || !is_clean() on:click=move |_| app.act(edit(FileEdit::Delete))>
                    {if in_memory { t!("editor-forget") } else { t!("delete") }}
                </button>
            </div>
        </div>
    }
}
