//! The instruments, which take the place of the terminal and the runs while one is open.

mod checking;
mod checklist;
mod editor;
mod files;
mod hooks;
mod loadout;
mod memory;
mod scanner;
mod sheet;

use leptos::prelude::*;
use reins_model::{FilePath, FolderId, Instrument};

pub use self::editor::Drafts;
use crate::app::app;
use crate::parts;
use crate::widgets::tabs;

const TABS: [(Option<Instrument>, &str); 8] = [
    (None, "Agent"),
    (Some(Instrument::Files), "Files"),
    (Some(Instrument::Loadout), "What loads"),
    (Some(Instrument::Hooks), "Hooks"),
    (Some(Instrument::Memory), "Memory"),
    (Some(Instrument::Checking), "Checking"),
    (Some(Instrument::Checklist), "Permissions"),
    (Some(Instrument::Scanner), "Scanner"),
];

#[derive(Clone)]
pub enum Pane {
    Agent,
    Instrument(Instrument),
    File(String),
}

#[derive(Clone, Copy)]
pub struct Rack {
    folder: FolderId,
    pub chosen: RwSignal<Option<Instrument>>,
    /// The one that Files shows.
    file: RwSignal<Option<FilePath>>,
}

impl Rack {
    pub fn new(folder: FolderId) -> Self {
        let (rack, wanted) = (
            Self { folder, chosen: RwSignal::new(None), file: RwSignal::new(None) },
            app().wants_pane,
        );
        Effect::new(move || {
            match wanted.get() {
                Some(Pane::Agent) => rack.chosen.set(None),
                Some(Pane::Instrument(instrument)) => rack.chosen.set(Some(instrument)),
                Some(Pane::File(path)) => rack.open_file(path),
                None => return,
            }
            wanted.set(None);
        });
        rack
    }

    pub fn tabs(self) -> impl IntoView {
        view! { <div class="rack">{tabs(TABS.into(), self.chosen.into(), move |it| self.chosen.set(it))}</div> }
    }

    pub fn show(self, instrument: Instrument) -> impl IntoView {
        view! { <section class="instrument stack">{self.tabs()}{parts::instrument(self, instrument)}</section> }
    }

    pub fn instrument(self, instrument: Instrument) -> AnyView {
        let (rack, folder) = (self, self.folder);
        match instrument {
            Instrument::Files => view! { <files::Files rack /> }.into_any(),
            Instrument::Loadout => view! { <loadout::WhatLoads rack /> }.into_any(),
            Instrument::Hooks => view! { <hooks::HookBench folder /> }.into_any(),
            Instrument::Memory => view! { <memory::Memory folder /> }.into_any(),
            Instrument::Checking => view! { <checking::Checking folder /> }.into_any(),
            Instrument::Checklist => view! { <checklist::Permissions folder /> }.into_any(),
            Instrument::Scanner => view! { <scanner::Scanner rack /> }.into_any(),
        }
    }

    fn open_file(self, path: String) {
        self.file.set(Some(FilePath { in_memory: false, path }));
        self.chosen.set(Some(Instrument::Files));
    }
}
