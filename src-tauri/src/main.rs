//! The window. It passes commands to the workbench and its news to the page, and decides nothing.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod desktop;
mod webkit;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use reins_model::api::{Notice, Request, answer};
use reins_model::{Problem, Result};
use reins_workbench::{Desk, Setup, Workbench};
use tauri::async_runtime::{spawn, spawn_blocking};
use tauri::ipc::{Channel, Response};
use tauri::{AppHandle, DragDropEvent, Manager, RunEvent, State, WindowEvent};
use tauri_plugin_window_state::StateFlags;

use crate::desktop::{Page, Window};

#[tauri::command]
async fn call(desk: State<'_, Arc<Desk>>, request: Request) -> Result<Response> {
    let desk = Arc::clone(&desk);
    let reply = spawn_blocking(move || answer(&*desk, request)).await;
    reply.map_err(Problem::unexpected)?.map(Response::new)
}

#[tauri::command]
fn connect(window: State<'_, Arc<Window>>, notices: Channel<Notice>, output: Channel) {
    window.connect(Page { notices, output });
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // First, so that agents get the environment as it was before WebKit's settings.
    let mut setup = Setup::of_this_process()?;
    setup.hook_program.set_file_name(format!("reins{}", std::env::consts::EXE_SUFFIX));
    webkit::tune();
    tracing_subscriber::fmt().with_writer(std::io::stderr).init();

    let window = Arc::new(Window::default());
    let desk = Arc::new(Desk::new(Workbench::new(setup), Arc::<Window>::clone(&window)));
    // Opening the window keeps only one core busy.
    in_the_background(&desk, Desk::warm_up);
    let app = tauri::Builder::default()
        .manage(Arc::clone(&window))
        .manage(Arc::clone(&desk))
        // This one must come first.
        .plugin(tauri_plugin_single_instance::init(|app, arguments, folder| {
            open(app, arguments.iter().skip(1).map(|it| Path::new(&folder).join(it)));
        }))
        .plugin(
            tauri_plugin_window_state::Builder::new()
                .with_state_flags(StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED)
                .build(),
        )
        .plugin(tauri_plugin_dialog::init())
        .invoke_handler(tauri::generate_handler![call, connect])
        .on_window_event(|window, event| {
            if let WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) = event {
                open(window.app_handle(), paths.iter().cloned());
            }
        })
        .build(tauri::generate_context!())?;
    window.belong_to(app.handle().clone());
    // Only now, since a second launch has ended by here.
    in_the_background(&desk, Desk::wake);
    let handle = app.handle().clone();
    spawn(async move {
        reins_workbench::asked_to_quit().await;
        handle.exit(0);
    });
    app.run(move |app, event| match event {
        RunEvent::Ready => {
            open(app, std::env::args_os().skip(1).filter_map(|it| std::path::absolute(it).ok()))
        }
        RunEvent::Exit => desk.close(),
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => open(app, urls.iter().filter_map(|it| it.to_file_path().ok())),
        _ => {}
    });
    Ok(())
}

/// Files that were dropped on the window, or that the system asks Reins to open.
fn open(app: &AppHandle, files: impl Iterator<Item = PathBuf>) {
    app.state::<Arc<Window>>().show(files.collect());
}

fn in_the_background(desk: &Arc<Desk>, work: fn(&Desk)) {
    let desk = Arc::clone(desk);
    spawn_blocking(move || {
        work(&desk);
        give_back_memory();
    });
}

/// glibc would keep, for each thread, the most that it ever needed.
fn give_back_memory() {
    #[cfg(target_env = "gnu")]
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code, reason = "it takes no pointer, and is safe on any thread")]
    unsafe {
        libc::malloc_trim(0);
    }
}
