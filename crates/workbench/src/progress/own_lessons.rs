//! A group's own lessons. Reins keeps a copy of exactly what the learner was shown and agreed to.

use std::fs;
use std::path::Path;

use reins_model::{Access, Code, LessonOffer, Problem, Result, cannot, text};

use super::Lessons;
use crate::disk::{self, write_whole};

impl Lessons<'_> {
    /// Reads it, and runs nothing.
    pub fn offer_lesson(&self, folder: &Path) -> Result<LessonOffer> {
        self.host.course().offer(folder).map(|(offer, _)| offer)
    }

    /// `digest` is that of the offer which the learner agreed to.
    pub fn add_lesson(&self, folder: &Path, digest: &str) -> Result<()> {
        let (offer, files) = self.host.course().offer(folder)?;
        if offer.digest != digest {
            return Err(Problem::new(
                Code::Busy,
                text!("progress-lesson-changed"),
                text!("progress-lesson-changed-way-out"),
            ));
        }
        let home = self.host.own_lessons_folder();
        let cannot = &cannot(Access::Write, &home);
        // Built aside, so that a full disk leaves the earlier version whole.
        let aside =
            fs::create_dir_all(&home).and_then(|()| tempfile::tempdir_in(&home)).map_err(cannot)?;
        let (new, place) = (aside.path().join("new"), home.join(offer.number.to_string()));
        files.iter().try_for_each(|(path, bytes)| write_whole(&new.join(path), bytes))?;
        let old = aside.path().join("old");
        if place.exists() {
            fs::rename(&place, &old).map_err(cannot)?;
        }
        let added = fs::rename(new, &place).map_err(cannot);
        if added.is_err() {
            let _ = fs::rename(old, place);
        }
        self.host.read_course_again();
        added
    }

    /// Its practice folders and records stay, and show again if it is added again.
    pub fn remove_lesson(&self, number: u32) -> Result<()> {
        let place = self.host.own_lessons_folder().join(number.to_string());
        if !place.exists() {
            let cause = text!("progress-lesson-not-own", number);
            return Err(Problem::new(
                Code::NotFound,
                cause,
                text!("progress-lesson-not-own-way-out"),
            ));
        }
        let removed = disk::remove(&place);
        self.host.read_course_again();
        removed
    }
}
