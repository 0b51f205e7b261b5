//! The screens of Reins. They show what the workbench says and pass on clicks; the rules live there.

mod app;
mod bridge;
mod dialogs;
mod instruments;
mod lab;
mod ledger;
mod looks;
mod meeting;
mod parts;
mod rail;
mod record;
mod screens;
mod terminal;
mod toast;
mod widgets;
mod workspace;

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(app::Root);
}
