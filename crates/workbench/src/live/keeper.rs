//! Saves each of the learner's own folders whenever it comes to rest, whoever changed it, and thins those saves as they age.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use reins_model::Result;
use reins_model::api::Subject;
use reins_records::FolderRow;
use reins_snapshot::Watch;

use super::Desktop;
use crate::folders::Folders;
use crate::host::Host;

const TICK: Duration = Duration::from_secs(1);
const REST: Duration = Duration::from_secs(3);
/// A folder that never rests, or that cannot be watched, is saved this often.
const LONGEST_UNSAVED: Duration = Duration::from_secs(5 * 60);
const BETWEEN_THINNINGS: Duration = Duration::from_secs(20 * 60);

/// Works until it is dropped.
pub(super) struct Keeper {
    is_over: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

struct Watched {
    watch: Option<Watch>,
    /// When the changes that are not saved began, and when the latest came.
    unsaved: Option<(Instant, Instant)>,
    thinned: Option<Instant>,
}

impl Keeper {
    pub fn start(host: Arc<Host>, desktop: Arc<dyn Desktop>) -> Self {
        let is_over = Arc::<AtomicBool>::default();
        let flag = Arc::clone(&is_over);
        let thread = thread::spawn(move || {
            let mut watched = HashMap::<PathBuf, Watched>::new();
            while !flag.load(Relaxed) {
                let mut folders = host.records().and_then(|it| it.folders()).unwrap_or_default();
                folders.retain(|it| it.lesson.is_none() && it.path.is_dir());
                watched.retain(|path, _| folders.iter().any(|it| it.path == *path));
                for folder in folders.iter().take_while(|_| !flag.load(Relaxed)) {
                    let watched =
                        watched.entry(folder.path.clone()).or_insert_with(|| Watched::new(folder));
                    match watched.tend(&host, folder, &flag) {
                        Ok(true) => desktop.changed(&[Subject::Folders]),
                        Ok(false) => {}
                        // The next run meets the same problem, and shows it.
                        Err(problem) => {
                            tracing::warn!("A folder was not saved at rest. {problem:?}")
                        }
                    }
                }
                thread::park_timeout(TICK);
            }
        });
        Self { is_over, thread: Some(thread) }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.is_over.store(true, Relaxed);
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            let _ = thread.join();
        }
    }
}

impl Watched {
    /// It may have changed while Reins was closed.
    fn new(folder: &FolderRow) -> Self {
        let now = Instant::now();
        Self { watch: Watch::new(&folder.path), unsaved: Some((now, now)), thinned: None }
    }

    /// True if the folder's history has changed.
    fn tend(&mut self, host: &Host, folder: &FolderRow, is_over: &Arc<AtomicBool>) -> Result<bool> {
        if self.watch.as_ref().is_none_or(Watch::has_stirred) {
            let now = Instant::now();
            self.unsaved = Some((self.unsaved.map_or(now, |it| it.0), now));
        }
        let Some((first, latest)) = self.unsaved else { return Ok(false) };
        // A run ends in a snapshot of its own.
        if first.elapsed() < LONGEST_UNSAVED
            && (latest.elapsed() < REST || host.records()?.has_open_run(folder.id)?)
        {
            return Ok(false);
        }
        self.unsaved = None;
        let (folders, is_over) = (Folders { host }, Arc::clone(is_over));
        let until_closing = move |_, _| {
            if is_over.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        // Thinning comes first, since it may make the room that the save needs.
        let is_due = self.thinned.is_none_or(|it| it.elapsed() > BETWEEN_THINNINGS);
        let thinned =
            is_due.then(|| folders.thin(folder)).inspect(|_| self.thinned = Some(Instant::now()));
        Ok(folders.save_at_rest(folder, Arc::new(until_closing))? | thinned.unwrap_or(Ok(false))?)
    }
}
