//! The instruments, which take the place of the terminal and the runs while one is open.

mod checklist;
mod editor;
mod files;
mod hooks;
mod loadout;
mod memory;
mod scanner;
mod sheet;
mod sheet_list;

use leptos::prelude::*;
use reins_model::{FilePath, FolderId, Instrument, RelativePath};

pub use self::editor::unsaved_files;
use crate::app::{Pane, app};
use crate::widgets::{choice, tabs};

#[derive(Clone, Copy)]
pub struct Rack {
    folder: FolderId,
    pub chosen: RwSignal<Option<Instrument>>,
    /// The one that Files shows.
    file: RwSignal<Option<FilePath>>,
    /// The others wait in a menu, until their lesson comes.
    brought_in: StoredValue<Vec<Instrument>>,
}

fn label(instrument: Instrument) -> String {
    match instrument {
        Instrument::Files => t!("rack-files"),
        Instrument::Loadout => t!("rack-loadout"),
        Instrument::Hooks => t!("rack-hooks"),
        Instrument::Memory => t!("rack-memory"),
        Instrument::Checking => t!("rack-checking"),
        Instrument::Checklist => t!("rack-permissions"),
        Instrument::Scanner => t!("rack-scanner"),
    }
}

impl Rack {
    pub fn new(folder: FolderId, brought_in: Vec<Instrument>) -> Self {
        let (rack, wanted) = (
            Self {
                folder,
                chosen: RwSignal::new(None),
                file: RwSignal::new(None),
                brought_in: StoredValue::new(brought_in),
            },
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
        let is_tab = |it: &Instrument| {
            self.brought_in.read_value().contains(it) || self.chosen.get_untracked() == Some(*it)
        };
        let (shown, others): (Vec<_>, Vec<_>) = Instrument::ALL.into_iter().partition(is_tab);
        let after = |first: String, all: Vec<Instrument>| -> Vec<_> {
            [(None, first)]
                .into_iter()
                .chain(all.into_iter().map(|it| (Some(it), label(it))))
                .collect()
        };
        let choose = move |it| self.chosen.set(it);
        let menu = (!others.is_empty()).then(|| {
            choice(
                t!("rack-more"),
                after(t!("rack-more"), others).into(),
                Signal::stored(None),
                choose,
            )
        });
        view! { <div class="rack row">{tabs(after(t!("rack-agent"), shown), self.chosen.into(), choose)}{menu}</div> }
    }

    pub fn show(self, instrument: Instrument) -> impl IntoView {
        view! { <section class="instrument stack">{self.tabs()}{self.instrument(instrument)}</section> }
    }

    fn instrument(self, instrument: Instrument) -> AnyView {
        let (rack, folder) = (self, self.folder);
        match instrument {
            Instrument::Files => view! { <files::Files rack /> }.into_any(),
            Instrument::Loadout => view! { <loadout::WhatLoads rack /> }.into_any(),
            Instrument::Hooks => view! { <hooks::HookBench folder /> }.into_any(),
            Instrument::Memory => view! { <memory::Memory folder /> }.into_any(),
            Instrument::Checking => view! { <sheet_list::Checking folder /> }.into_any(),
            Instrument::Checklist => view! { <checklist::Permissions folder /> }.into_any(),
            Instrument::Scanner => view! { <scanner::Scanner rack /> }.into_any(),
        }
    }

    fn open_file(self, path: RelativePath) {
        self.file.set(Some(FilePath { in_memory: false, path }));
        self.chosen.set(Some(Instrument::Files));
    }
}
