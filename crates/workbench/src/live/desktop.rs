//! Answers the window's commands that need the desktop: its dialogs, links and zoom.

use std::path::{Path, PathBuf};

use reins_model::api::DesktopApi;
use reins_model::{FolderId, Result, bad_input, text};

use super::WindowBackend;
use crate::disk::write_whole;

impl WindowBackend {
    /// A path as people type or paste it: perhaps in quotes, perhaps starting with `~`.
    pub(super) fn typed_path(&self, typed: &str) -> Result<PathBuf> {
        let path = Path::new(typed.trim().trim_matches('"'));
        let in_home = path.strip_prefix("~").ok().zip(self.host.environment.home());
        let path = in_home.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest));
        path.is_absolute().then_some(path).ok_or_else(|| {
            bad_input(
                text!("desktop-path-not-whole", typed),
                text!("desktop-path-not-whole-way-out"),
            )
        })
    }

    /// Asks where. Returns the place, unless the learner cancelled.
    pub(super) fn ask_and_save(&self, name: &str, bytes: &[u8]) -> Result<Option<PathBuf>> {
        let file = self.desktop.choose_where_to_save(name).map(|it| with_ending_of(name, it));
        file.map(|file| write_whole(&file, bytes).map(|()| file)).transpose()
    }

    /// The same, with the place as it is shown.
    pub(super) fn save_as(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<Option<String>> {
        Ok(self.ask_and_save(name, contents.as_ref())?.map(|it| it.display().to_string()))
    }

    pub(super) fn given_or_chosen(&self, paths: Vec<String>) -> Vec<PathBuf> {
        match paths.is_empty() {
            true => self.desktop.choose_files(),
            false => paths.into_iter().map(PathBuf::from).collect(),
        }
    }
}

impl DesktopApi for WindowBackend {
    fn set_zoom(&self, percent: u32) -> Result<()> {
        self.desktop.set_zoom(f64::from(percent.clamp(50, 200)) / 100.0)
    }

    fn open_link(&self, address: String) -> Result<()> {
        if !["https://", "http://"].iter().any(|scheme| address.starts_with(scheme)) {
            let cause = text!("desktop-not-web-address", address);
            return Err(bad_input(cause, text!("desktop-not-web-address-way-out")));
        }
        self.desktop.open_link(&address)
    }

    fn choose_folder(&self) -> Result<Option<String>> {
        Ok(self.desktop.choose_folder().map(|path| path.display().to_string()))
    }

    fn choose_file(&self) -> Result<Option<String>> {
        Ok(self.desktop.choose_files().first().map(|path| path.display().to_string()))
    }

    fn reveal(&self, folder: FolderId) -> Result<()> {
        let path = self.row(folder)?.path;
        if !path.is_dir() {
            return Err(reins_snapshot::Error::FolderGone(path).into());
        }
        self.desktop.reveal(&path)
    }
}

/// Without its ending, nothing would open the file. But the dialog has asked only about replacing `chosen`.
fn with_ending_of(name: &str, chosen: PathBuf) -> PathBuf {
    let ending = Path::new(name).extension().filter(|it| chosen.extension() != Some(it));
    ending.map(|it| chosen.with_added_extension(it)).filter(|it| !it.exists()).unwrap_or(chosen)
}

#[test]
fn a_saved_file_gets_its_ending_unless_that_would_replace_another() {
    let folder = tempfile::tempdir().unwrap();
    write_whole(&folder.path().join("taken.csv"), "").unwrap();
    for (typed, saved) in
        [("결과", "결과.csv"), ("a.csv", "a.csv"), ("1.2", "1.2.csv"), ("taken", "taken")]
    {
        assert_eq!(with_ending_of("x.csv", folder.path().join(typed)), folder.path().join(saved));
    }
}
