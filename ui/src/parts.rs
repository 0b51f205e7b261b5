//! The views that no start needs. The code of each part is loaded when it is first shown.

use std::pin::Pin;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use leptos::wasm_split;
use reins_model::ledger::LedgerId;
use reins_model::{Instrument, LessonView};

use crate::dialogs::{self, Dialog};
use crate::instruments::Rack;
use crate::ledger::{EntryScreen, Ledger};
use crate::meeting::Meeting;
use crate::screens::{BreakIt, Course, Glossary, MyExperiments, MyFolders, Settings, Spending};
use crate::widgets::loading;

/// What only one part's functions reach goes into a file of that part's name.
macro_rules! parts {
    ($($part:ident {$(fn $name:ident($($argument:ident: $type:ty),*) $view:block)*})*) => {$($(
        pub fn $name($($argument: $type),*) -> AnyView {
            #[wasm_split::wasm_split($part, wasm_split_path = wasm_split)]
            fn $name($($argument: $type),*) -> AnyView {
                $view.into_any()
            }
            once_loaded(Box::pin($name($($argument),*)))
        }
    )*)*};
}

parts! {
    lab {
        fn break_it(experiments: Vec<(String, String)>) { view! { <BreakIt experiments /> } }
        fn my_experiments() { view! { <MyExperiments /> } }
    }
    meeting {
        fn meeting(lesson: Memo<LessonView>) { view! { <Meeting lesson /> } }
    }
    ledger {
        fn ledger() { view! { <Ledger /> } }
        fn ledger_entry(id: LedgerId) { view! { <EntryScreen id /> } }
    }
    instruments {
        fn instrument(rack: Rack, chosen: Instrument) { rack.instrument(chosen) }
    }
    places {
        fn course() { view! { <Course /> } }
        fn glossary() { view! { <Glossary /> } }
        fn my_folders() { view! { <MyFolders /> } }
        fn spending() { view! { <Spending /> } }
        fn settings() { view! { <Settings /> } }
    }
    dialogs {
        fn dialog(opened: Dialog) { dialogs::show(opened) }
    }
}

fn once_loaded(view: Pin<Box<dyn Future<Output = AnyView>>>) -> AnyView {
    let loaded = RwSignal::new_local(None);
    spawn_local_scoped_with_cancellation(async move { loaded.set(Some(view.await)) });
    (move || {
        loaded.track();
        loaded.write_untracked().take().unwrap_or_else(loading)
    })
    .into_any()
}
