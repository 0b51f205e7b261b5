//! Answers the window's commands for a meeting, and watches the group folder.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use reins_model::api::{MeetingApi, Subject};
use reins_model::lab::AttemptId;
use reins_model::*;
use reins_snapshot::Watch;

use super::WindowBackend;
use crate::host::locked;
use crate::meetings::{GroupFolder, Meeting};

const GLANCE: Duration = Duration::from_millis(500);
/// A network or cloud drive may not report its changes.
const LOOK_ANYWAY: Duration = Duration::from_secs(15);

#[derive(Default)]
pub(super) struct GroupWatch {
    troubles: Arc<Mutex<Vec<Problem>>>,
    /// The watching ends when this is dropped.
    _leash: Option<mpsc::Sender<()>>,
}

impl WindowBackend {
    pub(super) fn watch_group_folder(&self) -> Result<()> {
        let folder = self.workbench.meetings().group_folder()?;
        let ((leash, is_held), troubles) = (mpsc::channel(), Arc::<Mutex<_>>::default());
        *locked(&self.group) = GroupWatch { troubles: Arc::clone(&troubles), _leash: Some(leash) };
        let Some(folder) = folder else { return Ok(()) };
        let (workbench, desktop) = (self.workbench.clone(), Arc::clone(&self.desktop));
        std::thread::spawn(move || {
            let (watch, mut group, mut looked) =
                (Watch::new(&folder), GroupFolder::default(), None::<Instant>);
            loop {
                if watch.as_ref().is_some_and(Watch::has_stirred)
                    || looked.is_none_or(|it| it.elapsed() > LOOK_ANYWAY)
                {
                    if group.look(&workbench.meetings(), &folder) {
                        locked(&troubles).clone_from(&group.troubles);
                        desktop.changed(&[Subject::Meetings]);
                    }
                    looked = Some(Instant::now());
                }
                if is_held.recv_timeout(GLANCE) != Err(mpsc::RecvTimeoutError::Timeout) {
                    return;
                }
            }
        });
        Ok(())
    }

    fn gathered(&self, query: &MeetingQuery) -> Result<Meeting> {
        let meetings = self.workbench.meetings();
        if query.samples {
            meetings.of_samples(query.lesson)
        } else {
            meetings.of_group(query.lesson)
        }
    }

    /// Returns the place, unless the learner cancelled.
    fn deliver(&self, name: &str, bytes: &[u8], to: Destination) -> Result<Option<PathBuf>> {
        match to {
            Destination::GroupFolder => self.workbench.meetings().publish(name, bytes).map(Some),
            Destination::File => self.ask_and_save(name, bytes),
        }
    }
}

fn shown(place: Option<PathBuf>) -> Option<String> {
    place.map(|place| place.display().to_string())
}

impl MeetingApi for WindowBackend {
    fn meeting(&self, query: MeetingQuery) -> Result<MeetingView> {
        let meeting = self.gathered(&query)?;
        let (topic, lesson) = (meeting.topic(&query), self.host.course().lesson(query.lesson)?);
        // A damaged attempt is reported on its own screen.
        let with_my_share = |it: &Assignment| {
            (
                self.host.translated(Some(it.lesson), &it.materials, it.clone()),
                self.workbench.meetings().my_share(it).ok().flatten(),
            )
        };
        let in_folder = locked(&locked(&self.group).troubles).clone();
        Ok(MeetingView {
            members: meeting.members(),
            topics: meeting.topics(),
            html: meeting.topic_html(&topic, &query),
            texts: meeting.texts(&topic, &query),
            to_try: meeting.parts_to_try(&topic),
            topic,
            group_folder: shown(self.workbench.meetings().group_folder()?),
            has_samples: lesson.samples().next().is_some(),
            has_leader_notes: lesson.leader.is_some(),
            assignments: meeting.assignments.iter().map(with_my_share).collect(),
            troubles: [meeting.refused, in_folder].concat(),
            removed: self.workbench.meetings().removed_typed_members(query.lesson),

            notes: meeting.notes,
        })
    }

    fn word_diff(&self, query: MeetingQuery, pair: [usize; 2]) -> Result<Diff> {
        self.gathered(&query)?.word_diff(&query, pair)
    }

    fn slides(&self, query: MeetingQuery) -> Result<Vec<Slide>> {
        Ok(self.gathered(&query)?.slides())
    }

    fn set_full_screen(&self, on: bool) -> Result<()> {
        self.desktop.set_full_screen(on)
    }

    fn save_meeting_notes(&self, lesson: u32, text: String) -> Result<()> {
        self.host.records()?.save_meeting_notes(lesson, &text)
    }

    fn export_meeting(&self, query: MeetingQuery, format: Export) -> Result<Option<String>> {
        let (meetings, lesson) = (self.workbench.meetings(), query.lesson);
        let (name, bytes) = match format {
            Export::Html => {
                (format!("lesson{lesson}-meeting.html"), self.gathered(&query)?.html().into())
            }
            Export::Csv => (format!("lesson{lesson}-meeting.csv"), self.gathered(&query)?.csv()?),
            Export::LeaderNotes => {
                (format!("lesson{lesson}-leader.html"), meetings.leader_page(lesson)?.into())
            }
            Export::Weeks => ("group.html".to_owned(), meetings.weeks(lesson)?.page().into()),
        };
        self.save_as(&name, bytes)
    }

    fn export_attempt(&self, attempt: AttemptId) -> Result<Option<String>> {
        self.save_as(
            &format!("attempt-{}.html", attempt.0),
            self.workbench.meetings().attempt_page(attempt)?,
        )
    }

    fn leader_notes(&self, lesson: u32) -> Result<String> {
        self.workbench.meetings().leader_notes(lesson)
    }

    fn weeks(&self, lesson: u32) -> Result<String> {
        Ok(self.workbench.meetings().weeks(lesson)?.html())
    }

    fn part_to_try(&self, query: MeetingQuery, part: PartOf) -> Result<PartToTry> {
        self.workbench.meetings().part_to_try(
            &self.gathered(&query)?,
            &part,
            self.instruments()?.agent,
        )
    }

    fn try_part(
        &self,
        query: MeetingQuery,
        part: PartOf,
        digest: String,
        on: TryOn,
    ) -> Result<String> {
        self.workbench.meetings().try_part(
            &self.gathered(&query)?,
            &part,
            &digest,
            on,
            self.instruments()?,
        )
    }

    fn add_results(&self, paths: Vec<String>) -> Result<Arrivals> {
        let files = self.given_or_chosen(paths);
        Ok(self.workbench.meetings().add(&files))
    }

    fn remove_member(&self, lesson: u32, member: String) -> Result<()> {
        self.workbench.meetings().remove(lesson, &member)
    }

    fn bring_member_back(&self, lesson: u32, member: String) -> Result<()> {
        self.workbench.meetings().bring_back(lesson, &member)
    }

    fn type_in(
        &self,
        lesson: u32,
        member: Option<String>,
        name: String,
        things: BTreeMap<String, String>,
    ) -> Result<()> {
        self.workbench.meetings().type_in(lesson, member, &name, things)
    }

    fn set_group_folder(&self, path: Option<String>) -> Result<()> {
        let folder = path.map(|path| self.typed_path(&path)).transpose()?;
        self.workbench.meetings().set_group_folder(folder)?;
        self.watch_group_folder()
    }

    fn share_choices(&self, lesson: u32) -> Result<ShareChoices> {
        self.workbench.meetings().choices(lesson)
    }

    fn keep_share_choices(&self, lesson: u32, choices: ShareChoices) -> Result<()> {
        self.workbench.meetings().keep_choices(lesson, &choices)
    }

    fn share_preview(&self, lesson: u32, choices: ShareChoices) -> Result<SharePreview> {
        self.workbench.meetings().preview(lesson, &choices)
    }

    fn is_mine_approved(&self, lesson: u32) -> Result<bool> {
        self.workbench.meetings().is_approved(lesson)
    }

    fn approve_mine(&self, lesson: u32, choices: ShareChoices, digest: String) -> Result<()> {
        self.workbench.meetings().approve(lesson, &choices, &digest)
    }

    fn share(
        &self,
        lesson: u32,
        choices: ShareChoices,
        digest: String,
        to: Destination,
    ) -> Result<Option<String>> {
        let shared = self.workbench.meetings().share(lesson, &choices, Some(&digest))?;
        let place = self.deliver(&shared.name, &shared.bytes, to)?;
        place.as_ref().map(|_| self.workbench.meetings().note_shared(&shared)).transpose()?;
        if let (Some(place), Destination::GroupFolder) = (&place, to) {
            self.workbench.meetings().withdraw_earlier(place)?;
        }
        Ok(shown(place))
    }

    fn assign(&self, assignment: Assignment, to: Destination) -> Result<Option<String>> {
        let (name, text) = self.workbench.meetings().write_assignment(assignment)?;
        let file = self.deliver(&name, text.as_bytes(), to)?;
        file.as_ref()
            .map(|file| self.workbench.meetings().take_assignment(file, true))
            .transpose()?;
        Ok(shown(file))
    }

    fn remove_assignment(&self, lesson: u32, experiment: String) -> Result<()> {
        self.workbench.meetings().remove_assignment(lesson, &experiment)
    }
}
