//! The screens of Reins. They show what the workbench says, and pass on clicks.

// First, so that the others have its macros.
#[macro_use]
mod words;

mod app;
mod bridge;
mod chores;
mod dialogs;
mod input_method;
mod instruments;
mod lab;
mod ledger;
mod looks;
mod meeting;
mod payment;
mod rail;
mod record;
mod root;
mod screens;
mod splitter;
mod terminal;
mod toast;
mod unsaved;
mod widgets;
mod workspace;

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(root::Root);
}
