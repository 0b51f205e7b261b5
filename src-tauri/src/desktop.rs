use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use reins_model::api::{Notice, Subject};
use reins_model::{Problem, Result, TerminalId, Text, text};
use reins_workbench::{Desktop, WindowBackend};
use tauri::ipc::{Channel, InvokeResponseBody};
use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};

#[derive(Clone)]
pub struct Page {
    pub notices: Channel<Notice>,
    /// Each message is a terminal's id in four big-endian bytes, then its output.
    pub output: Channel,
}

#[derive(Default)]
pub struct Window {
    /// The backend sets to work before there is one.
    app: OnceLock<AppHandle>,
    page: Mutex<Option<Page>>,
    /// Files to open, until there is a page to take them.
    waiting: Mutex<Vec<PathBuf>>,
    /// The page starts asking before it connects, so it may have missed this news.
    has_had_news: AtomicBool,
}

impl Window {
    pub fn belong_to(&self, app: AppHandle) {
        self.app.get_or_init(|| app);
    }

    fn app(&self) -> &AppHandle {
        self.app.wait()
    }

    pub fn connect(&self, page: Page) {
        *self.page.lock().unwrap_or_else(PoisonError::into_inner) = Some(page);
        if self.has_had_news.load(Ordering::SeqCst) {
            self.notice(Notice::Changed(Subject::ALL.into()));
        }
        self.hand_over();
    }

    /// Comes to the front, with these files open.
    pub fn show(&self, files: Vec<PathBuf>) {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner).extend(files);
        self.hand_over();
        for window in self.app().webview_windows().values() {
            let _ = window.unminimize().and_then(|()| window.set_focus());
        }
    }

    /// Without a title of ours, it has an English one on Linux.
    fn file_dialog(&self, title: Text) -> FileDialogBuilder<Wry> {
        let words = self.app().state::<Arc<WindowBackend>>().words();
        self.app().dialog().file().set_title(words.say(&title))
    }

    fn hand_over(&self) {
        self.send(|page| {
            let files =
                std::mem::take(&mut *self.waiting.lock().unwrap_or_else(PoisonError::into_inner));
            let paths: Vec<_> = files.iter().map(|it| it.display().to_string()).collect();
            if paths.is_empty() { Ok(()) } else { page.notices.send(Notice::Dropped(paths)) }
        });
    }

    fn send(&self, message: impl FnOnce(Page) -> tauri::Result<()>) {
        let page = self.page.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let _ = page.map(message);
    }
}

impl Desktop for Window {
    fn notice(&self, notice: Notice) {
        self.has_had_news.store(true, Ordering::SeqCst);
        self.send(|page| page.notices.send(notice));
    }

    fn output(&self, terminal: TerminalId, bytes: Vec<u8>) {
        let message = [&terminal.0.to_be_bytes()[..], &bytes].concat();
        self.send(|page| page.output.send(InvokeResponseBody::Raw(message)));
    }

    fn choose_folder(&self) -> Option<PathBuf> {
        self.file_dialog(text!("desktop-choose-folder")).blocking_pick_folder()?.into_path().ok()
    }

    fn choose_files(&self) -> Vec<PathBuf> {
        let chosen = self.file_dialog(text!("desktop-choose-files")).blocking_pick_files();
        chosen.into_iter().flatten().filter_map(|file| file.into_path().ok()).collect()
    }

    fn choose_where_to_save(&self, name: &str) -> Option<PathBuf> {
        let dialog = self.file_dialog(text!("desktop-choose-where-to-save"));
        dialog.set_file_name(name).blocking_save_file()?.into_path().ok()
    }

    fn set_full_screen(&self, on: bool) -> Result<()> {
        let windows = self.app().webview_windows();
        windows.values().try_for_each(|it| it.set_fullscreen(on)).map_err(Problem::unexpected)
    }

    fn set_zoom(&self, factor: f64) -> Result<()> {
        self.app()
            .webview_windows()
            .values()
            .try_for_each(|it| it.set_zoom(factor))
            .map_err(Problem::unexpected)
    }

    fn open_link(&self, address: &str) -> Result<()> {
        tauri_plugin_opener::open_url(address, None::<&str>).map_err(Problem::unexpected)
    }

    fn quit(&self) {
        self.app().exit(0);
    }

    fn reveal(&self, folder: &Path) -> Result<()> {
        tauri_plugin_opener::open_path(folder, None::<&str>).map_err(Problem::unexpected)
    }
}
