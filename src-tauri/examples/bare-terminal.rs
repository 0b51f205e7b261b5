//! The yardstick for `cargo xtask bench`: a window that does nothing but pass a program's output to
//! the page, in batches of 4 ms or 256 kB, with at most 1 MB not yet drawn.

#[path = "../src/webkit.rs"]
mod webkit;

use std::sync::mpsc::sync_channel;
use std::sync::{Condvar, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use tauri::ipc::{Channel, InvokeResponseBody};

static UNDRAWN: Mutex<usize> = Mutex::new(0);
static DRAWN: Condvar = Condvar::new();

#[tauri::command]
fn start(script: String, output: Channel) {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let shell = CommandBuilder::from_argv(vec!["/bin/sh".into(), "-c".into(), script.into()]);
    let mut child = pty.slave.spawn_command(shell).unwrap();
    let (master, (sender, chunks)) = (pty.master, sync_channel(64));
    std::thread::spawn(move || {
        let (mut reader, mut buffer) = (master.try_clone_reader().unwrap(), [0; 16 << 10]);
        while let Ok(length @ 1..) = reader.read(&mut buffer) {
            sender.send(buffer[..length].to_vec()).unwrap();
        }
        child.wait()
    });
    std::thread::spawn(move || {
        while let Ok(mut batch) = chunks.recv() {
            let started = Instant::now();
            let left = || Duration::from_millis(4).saturating_sub(started.elapsed());
            while batch.len() < 256 << 10
                && let Ok(more) = chunks.recv_timeout(left())
            {
                batch.extend(more);
            }
            *DRAWN.wait_while(UNDRAWN.lock().unwrap(), |undrawn| *undrawn > 1 << 20).unwrap() +=
                batch.len();
            output.send(InvokeResponseBody::Raw(batch)).unwrap();
        }
    });
}

#[tauri::command]
fn drawn(bytes: usize) {
    *UNDRAWN.lock().unwrap() -= bytes;
    DRAWN.notify_one();
}

fn main() -> tauri::Result<()> {
    webkit::tune();
    tauri::Builder::default()
        .invoke_handler(tauri::generate_handler![start, drawn])
        .run(tauri::generate_context!())
}
