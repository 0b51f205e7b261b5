//! My folders: any folder of the learner's own, in the same workspace as a lesson's.

use leptos::prelude::*;
use reins_model::api::AddFolder;
use reins_model::{Folder, FolderId};

use crate::app::{Screen, app, overview};
use crate::chores::Tools;
use crate::widgets::{FolderField, Header, short_path, while_busy};
use crate::workspace::InFolder;

#[component]
pub fn MyFolders() -> impl IntoView {
    let (app, overview) = (app(), overview());
    let is_saving = RwSignal::new(false);
    let add = move |path| {
        app.act_while(is_saving, AddFolder { path }, move |it| app.screen.set(Screen::Folder(it)))
    };
    let card = move |Folder { id, path, .. }| {
        view! {
            <div class="card row">
                <div class="grow"><h2>{short_path(&path)}</h2><code class="soft">{path.clone()}</code></div>
                <button on:click=move |_| app.screen.set(Screen::Folder(id))>{t!("own-folders-work-here")}</button>
            </div>
        }
    };
    view! {
        <Header title=t!("place-folders") />
        <div class="page">
            <div class="stack">
                <div class="card stack">
                    <h2>{t!("own-folders-title")}</h2>
                    <p class="soft">
                        {t!("own-folders-about")}
                    </p>
                    <FolderField action=t!("own-folders-add") on_chosen=add />
                    {while_busy(is_saving, t!("own-folders-first-snapshot"))}
                </div>
                {move || overview.get().own_folders.into_iter().map(card).collect_view()}
                <Show when=move || overview.read().own_folders.is_empty()>
                    <p class="empty">{t!("own-folders-empty")}</p>
                </Show>
            </div>
        </div>
    }
}

#[component]
pub fn FolderScreen(folder: FolderId) -> impl IntoView {
    let overview = overview();
    let title = Signal::derive(move || {
        let own = overview.get().own_folders;
        own.iter().find(|it| it.id == folder).map(|it| short_path(&it.path)).unwrap_or_default()
    });

    view! {
        <Header title><Tools folder /></Header>
        <div class="workspace no-steps">
            <InFolder folder is_own=true />
        </div>
    }
}
