//! The bundles that were taken in: one for each member and lesson, in the data folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use reins_judge::hash;
use reins_model::{
    Access, Arrivals, Code, Joint, Millis, Problem, Result, Text, bad_input, cannot, is_assignment,
    text,
};

use super::Meetings;
use super::archive::{self, Files, OpenedBundle, Refusal, left_out};
use super::bundle::{Bundle, FORMAT, Member, Thing};
use super::lineup::Meeting;
use super::share::check_name;
use crate::disk::{self, write_whole};

const PUT_ASIDE: &str = "removed";

impl Meetings<'_> {
    pub(super) fn shelf(&self, lesson: u32) -> PathBuf {
        self.host.data_folder().join("meetings").join(lesson.to_string())
    }

    /// Nothing that the bundle says becomes part of a path.
    fn place_of(&self, lesson: u32, member: &str) -> PathBuf {
        self.shelf(lesson).join(format!("{}.reins", &hash::of_bytes(member)[..32]))
    }

    fn checked(&self, bytes: &[u8]) -> Result<Bundle, Refusal> {
        let bundle = archive::check(bytes)?;
        self.host
            .course()
            .lesson(bundle.lesson)
            .map_err(|_| Refusal::NoSuchLesson(bundle.lesson))?;
        Ok(bundle)
    }

    /// One that is refused does not keep the others out.
    pub(crate) fn add(&self, files: &[PathBuf]) -> Arrivals {
        let mut arrivals = Arrivals::default();
        for file in files {
            let taken = match is_assignment(&file.to_string_lossy()) {
                true => self.take_assignment(file, true),
                false => archive::load(file).and_then(|bytes| {
                    let bundle = archive::check(&bytes).map_err(|refusal| refusal.of(file))?;
                    self.shelve(&bundle, &bytes).map(|()| bundle.lesson)
                }),
            };
            match taken {
                Ok(lesson) if self.host.course().lesson(lesson).is_err() => {
                    arrivals.awaited.insert(lesson);
                }
                Ok(lesson) => arrivals.lesson = Some(lesson),
                Err(problem) => arrivals.refused.push(problem),
            }
        }
        arrivals
    }

    /// Keeps whichever is the member's newer one. The learner's own results are always shown afresh.
    pub(super) fn shelve(&self, bundle: &Bundle, bytes: &[u8]) -> Result<()> {
        let place = self.place_of(bundle.lesson, &bundle.member.id);
        let is_stale = match archive::manifest_of(&place) {
            Ok(held) => held.made_ms >= bundle.made_ms,
            Err(newer @ Refusal::Newer(_)) => return Err(newer.of(&place)),
            Err(_) => false,
        };
        if is_stale || bundle.member.id == self.my_id()? {
            Ok(())
        } else {
            write_whole(&place, bytes)
        }
    }

    /// The time of the bundle that was last removed, so that the group folder does not bring it back.
    pub(super) fn removed(&self, lesson: u32, member: &str) -> Result<Option<Millis>> {
        self.host.records()?.setting(&removal_setting(lesson, member))
    }

    /// What was typed in exists nowhere else, so that is only put aside.
    pub(crate) fn remove(&self, lesson: u32, member: &str) -> Result<()> {
        let place = self.place_of(lesson, member);
        let Bundle { made_ms, member: Member { typed, .. }, .. } = archive::open(&place)?.bundle;
        self.host.records()?.set(&removal_setting(lesson, member), &made_ms)?;
        match typed {
            true => fs::rename(&place, place.with_extension(PUT_ASIDE))
                .map_err(cannot(Access::Move, &place)),
            false => disk::remove(&place),
        }
    }

    /// The id and the name of each.
    pub(crate) fn removed_typed_members(&self, lesson: u32) -> Vec<(String, String)> {
        let bundles =
            self.files_on_shelf(lesson, PUT_ASIDE).filter_map(|it| archive::open(&it).ok());
        let mut members: Vec<_> =
            bundles.map(|it| (it.bundle.member.id, it.bundle.member.name)).collect();
        members.sort();
        members
    }

    pub(crate) fn bring_back(&self, lesson: u32, member: &str) -> Result<()> {
        let place = self.place_of(lesson, member);
        fs::rename(place.with_extension(PUT_ASIDE), &place).map_err(cannot(Access::Move, &place))
    }

    pub(super) fn files_on_shelf(
        &self,
        lesson: u32,
        ending: &'static str,
    ) -> impl Iterator<Item = PathBuf> {
        let files =
            fs::read_dir(self.shelf(lesson)).into_iter().flatten().flatten().map(|it| it.path());
        files.filter(move |it| it.extension().is_some_and(|it| it == ending))
    }

    /// For a member without Reins. With an `id`, in place of what was typed before.
    pub(crate) fn type_in(
        &self,
        lesson: u32,
        id: Option<String>,
        name: &str,
        things: BTreeMap<String, String>,
    ) -> Result<()> {
        let id = id.unwrap_or_else(|| uuid::Uuid::new_v4().simple().to_string());
        let things = things.into_iter().filter(|(_, text)| !text.trim().is_empty());
        let bundle = Bundle {
            format: FORMAT,
            lesson,
            made_ms: self.host.now(),
            member: Member { id, name: check_name(name)?, typed: true },
            things: things.map(|(key, text)| Thing { key, text, ..Thing::default() }).collect(),
            ..Bundle::default()
        };
        write_whole(
            &self.place_of(lesson, &bundle.member.id),
            archive::write(&bundle, &BTreeMap::new())?,
        )
    }

    /// The learner, and everyone on the shelf.
    pub(crate) fn of_group(&self, lesson: u32) -> Result<Meeting> {
        let mut meeting = Meeting::new(self.host.present_lesson(lesson)?, self.host.words());
        for file in self.files_on_shelf(lesson, "reins") {
            meeting.admit(archive::open(&file));
        }
        meeting.admit_me(self.mine(lesson)?);
        meeting.notes = self.host.records()?.meeting_notes(lesson)?;
        for (_, assignment) in self.assignments(lesson) {
            match assignment {
                Ok(it) => meeting.assignments.push(it),
                Err(problem) => meeting.refused.push(problem),
            }
        }
        meeting.assignments.sort_by_key(|it| it.made_ms);
        Ok(meeting.seated(self))
    }

    pub(crate) fn of_samples(&self, lesson: u32) -> Result<Meeting> {
        let mut meeting = Meeting::new(self.host.present_lesson(lesson)?, self.host.words());
        for (name, bytes) in Arc::clone(&meeting.lesson).samples() {
            let bundle = archive::check(bytes).map_err(|refusal| refusal.of(name.as_ref()));
            meeting.admit(
                bundle.map(|bundle| OpenedBundle { bundle, files: Files::Zipped(bytes.to_vec()) }),
            );
        }
        meeting.is_sample = true;
        Ok(meeting.seated(self))
    }

    /// Stores nothing. The lesson is that of the first bundle that opens.
    pub fn of_files(&self, files: &[PathBuf]) -> Result<Meeting> {
        let open = |file: &PathBuf| {
            let bundle = self.checked(&archive::load(file)?).map_err(|refusal| refusal.of(file))?;
            Ok(OpenedBundle { bundle, files: Files::OnDisk(file.clone()) })
        };
        let opened: Vec<Result<OpenedBundle>> = files.iter().map(open).collect();
        let Some(lesson) = opened.iter().flatten().map(|it| it.bundle.lesson).next() else {
            let problems: Vec<_> = opened.into_iter().filter_map(Result::err).collect();
            let causes = Text::list(Joint::Lines, problems.iter().map(|it| &it.cause));
            let way_out =
                problems.first().map_or(text!("bundle-none-given"), |it| it.way_out.clone());
            return Err(Problem::new(Code::Unreadable, causes, way_out));
        };
        let mut meeting = Meeting::new(self.host.present_lesson(lesson)?, self.host.words());
        for (bundle, file) in opened.into_iter().zip(files) {
            meeting.admit(bundle.and_then(|it| match it.bundle.lesson {
                same if same == lesson => Ok(it),
                other => Err(of_another_lesson(file, other, lesson)),
            }));
        }
        Ok(meeting.seated(self))
    }
}

fn removal_setting(lesson: u32, member: &str) -> String {
    format!("meeting/{lesson}/removed/{member}")
}

fn of_another_lesson(file: &Path, its: u32, wanted: u32) -> Problem {
    let cause = left_out(file, text!("bundle-of-another-lesson", its, wanted));
    bad_input(cause, text!("bundle-of-another-lesson-way-out"))
}
