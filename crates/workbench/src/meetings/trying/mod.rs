//! Another member's part, as a new condition on a folder of the learner's. The folder itself is not changed.

mod cautions;

use reins_course::{OWN_SCRIPT, Step};
use reins_harness::Layout;
use reins_judge::hash;
use reins_model::lab::{Check, Criterion, Design, MarkCheck, Overlay, PastRun, Source};
use reins_model::{
    AgentKind, Code, Mode, Part, PartOf, PartToTry, Problem, RelativePath, Result, Task, Text,
    Topic, TryOn, bad_input, text, wording,
};
use reins_records::FolderRow;
use reins_words::say;

use self::cautions::cautions;
use super::Meetings;
use super::bundle::SharedPart;
use super::lineup::Meeting;
use super::topics::title_of_part;
use crate::chores::Chores;
use crate::disk::write_whole;
use crate::instruments::Instruments;
use crate::progress::Lessons;

/// A part, in the form that it would be put in. What it is and where it goes come from our own lesson, where that says.
struct Borrowed<'a> {
    title: String,
    /// The learner's own step for it, unless it is from a project.
    step: Option<&'a Step>,
    overlay: Overlay,
    files: Vec<(RelativePath, String)>,
}

fn not_for_trying(cause: Text) -> Problem {
    bad_input(cause, text!("try-not-possible-way-out"))
}

impl Meeting {
    /// Each with its label.
    pub(crate) fn parts_to_try(&self, topic: &Topic) -> Vec<(PartOf, String)> {
        let Topic::Parts(step) = topic else { return Vec::new() };
        let mut written = self.written_in(step);
        let is_a_job = |part: &SharedPart| {
            part.part == Part::Input
                && self.lesson.step(&part.step).is_some_and(|it| it.own_part().is_none())
        };
        written.retain(|it| !it.seat.is_me && !is_a_job(it.part));
        let labelled = written.iter().map(|it| {
            let has_more =
                written.iter().filter(|other| std::ptr::eq(other.seat, it.seat)).count() > 1;
            let label =
                if has_more { self.whose(&it.seat.label, it.part) } else { it.seat.label.clone() };
            (
                PartOf { member: it.seat.opened.bundle.member.id.clone(), position: it.position },
                label,
            )
        });
        labelled.collect()
    }

    pub(super) fn whose(&self, member: &str, part: &SharedPart) -> String {
        say!(
            self.words,
            "labelled",
            label = member,
            value = title_of_part(&self.lesson, &part.step, part.part, &part.name)
        )
    }

    fn borrow(&self, which: &PartOf, agent: AgentKind) -> Result<Borrowed<'_>> {
        let gone =
            || Problem::new(Code::NotFound, text!("try-changed"), text!("try-changed-way-out"));
        let seat = self
            .seats
            .iter()
            .find(|it| it.opened.bundle.member.id == which.member)
            .ok_or_else(gone)?;
        let shared = seat.opened.bundle.parts.get(which.position).ok_or_else(gone)?;
        let (step, overlay) = self.overlay_for(shared, agent)?;
        let mut files = seat.opened.texts_of(shared);
        let is_plain = |path: &str| !path.is_empty() && !path.contains([':', '\\']);
        files.retain(|(path, _)| {
            is_plain(path) && (overlay.part != Part::Hook || path.as_str() == OWN_SCRIPT)
        });
        files.truncate(if overlay.part == Part::Skill { usize::MAX } else { 1 });
        if overlay.part == Part::Subagent {
            let as_markdown = Layout::of(shared.agent).subagent_markdown;
            files = Vec::from_iter(files.iter().filter_map(|(_, text)| {
                Some((format!("{}.md", overlay.name).into(), as_markdown(text)?))
            }));
        }
        match (files.is_empty(), overlay.part) {
            (true, Part::Hook) => Err(not_for_trying(text!("try-hook-of-other-system"))),
            (true, _) => Err(not_for_trying(text!("try-unreadable"))),
            _ => Ok(Borrowed { title: self.whose(&seat.label, shared), step, overlay, files }),
        }
    }

    fn overlay_for(
        &self,
        shared: &SharedPart,
        agent: AgentKind,
    ) -> Result<(Option<&Step>, Overlay)> {
        let first = |id| self.lesson.first_alike(id).map(|it| &it.id);
        let own = self.lesson.steps_for(agent).find(|it| first(&it.id) == first(&shared.step));
        let is_a_name = !shared.name.starts_with('.')
            && shared.name.chars().all(|c| c.is_alphanumeric() || "-_. ".contains(c));
        let (part, name) = (shared.part, shared.name.clone());
        match own.map(|it| (&it.task, it.own_part())) {
            Some((_, Some(it))) if (it.part, &it.name) == (part, &name) => {
                let (event, matcher) = (it.event.clone(), it.matcher.clone());
                Ok((own, Overlay { part, name, event, matcher, ..Overlay::default() }))
            }
            Some((Task::Project { .. }, _)) if part == Part::Rules => {
                Ok((None, Overlay { part, ..Overlay::default() }))
            }
            Some((Task::Project { .. }, _))
                if matches!(part, Part::Skill | Part::Subagent)
                    && is_a_name
                    && !name.is_empty() =>
            {
                Ok((None, Overlay { part, name, ..Overlay::default() }))
            }
            _ if shared.agent != agent => {
                Err(not_for_trying(text!("try-for-other-agent", agent = shared.agent.label())))
            }
            _ => Err(not_for_trying(text!("try-unreadable"))),
        }
    }
}

impl Borrowed<'_> {
    fn digest(&self) -> String {
        hash::of(&(&self.overlay, &self.files))
    }
}

impl Meetings<'_> {
    pub(crate) fn part_to_try(
        &self,
        meeting: &Meeting,
        which: &PartOf,
        agent: AgentKind,
    ) -> Result<PartToTry> {
        let (borrowed, records, words) =
            (meeting.borrow(which, agent)?, self.host.records()?, self.host.words());
        let has_run = borrowed.step.and_then(|it| meeting.lesson.run_after(it, agent)).is_some();
        let practice = self.practice_folder(meeting)?.filter(|_| has_run);
        let mut places = Vec::from_iter(
            practice.map(|_| (TryOn::PracticeFolder, say!(words, "try-on-practice-folder"))),
        );
        for folder in records.folders()? {
            let jobs = records.jobs(folder.id)?.into_iter();
            places.extend(
                jobs.map(|it| (TryOn::Job(it.id), say!(words, "try-on-job", title = it.job.title))),
            );
        }
        Ok(PartToTry {
            digest: borrowed.digest(),
            cautions: cautions(borrowed.overlay.part, &borrowed.overlay.name, &borrowed.files),
            files: borrowed
                .files
                .into_iter()
                .map(|(path, text)| (path.to_string(), text))
                .collect(),
            title: borrowed.title,
            places,
        })
    }

    /// Returns the id of the experiment.
    pub(crate) fn try_part(
        &self,
        meeting: &Meeting,
        which: &PartOf,
        digest: &str,
        on: TryOn,
        instruments: Instruments,
    ) -> Result<String> {
        let (agent, borrowed) = (instruments.agent, meeting.borrow(which, instruments.agent)?);
        if borrowed.digest() != digest {
            return Err(Problem::new(
                Code::Busy,
                text!("try-changed"),
                text!("try-changed-way-out"),
            ));
        }
        let (records, catalogue) = (self.host.records()?, self.lab.catalogue());
        let setting =
            format!("meeting/{}/tried/{}", meeting.lesson(), borrowed.step.map_or("", |it| &it.id));
        let id = match on {
            TryOn::Job(job) => Some(Chores::new(instruments).test_job(job)?),
            TryOn::PracticeFolder => records.setting::<String>(&setting)?,
        };
        let earlier = id.as_ref().and_then(|it| catalogue.unchecked_design(it).ok());
        let folder = self.practice_folder(meeting)?;
        let is_current = |it: &Design| {
            on != TryOn::PracticeFolder
                || it.folder.as_deref() == folder.as_ref().and_then(|it| it.path.to_str())
        };
        let (id, mut design) = match earlier.filter(is_current) {
            Some(design) => (id, design),
            None => (None, self.design_on(folder, meeting, borrowed.step, agent)?),
        };

        let Borrowed { title, mut overlay, files, .. } = borrowed;
        let place = format!("borrowed/{}", &digest[..16]);
        files.iter().try_for_each(|(path, text)| {
            write_whole(&catalogue.own_folder.join(&place).join(path), text)
        })?;
        let is_a_folder = matches!(overlay.part, Part::Skill | Part::Hook);
        overlay.from = Some(if is_a_folder { place } else { format!("{place}/{}", files[0].0) });
        if design.conditions.iter().all(|it| it.overlays != [overlay.clone()]) {
            design.add_condition(&title, vec![overlay]);
            let rehearse = design.conditions[0].rehearse.clone();
            design
                .conditions
                .last_mut()
                .into_iter()
                .for_each(|it| it.rehearse.clone_from(&rehearse));
        }
        let id = self.lab.save(id.as_deref(), &design)?;
        (on == TryOn::PracticeFolder).then(|| records.set(&setting, &id)).transpose()?;
        Ok(id)
    }

    fn practice_folder(&self, meeting: &Meeting) -> Result<Option<FolderRow>> {
        let folder = Lessons::new(self.host).present_folder(meeting.lesson())?;
        Ok(folder.filter(|it| it.path.is_dir()))
    }

    /// The instruction that tries the step's part, on the folder as it was before she sent that. She marks each result herself.
    fn design_on(
        &self,
        folder: Option<FolderRow>,
        meeting: &Meeting,
        step: Option<&Step>,
        agent: AgentKind,
    ) -> Result<Design> {
        let (words, lesson) = (self.host.words(), self.host.present_lesson(meeting.lesson())?);
        let run = step.and_then(|it| lesson.run_after(it, agent));
        let (
            Some(folder),
            Some(Step {
                id, title, expect, task: Task::Instruct { instruction, mode, .. }, ..
            }),
        ) = (folder, run)
        else {
            return Err(bad_input(text!("try-nowhere"), text!("try-nowhere-way-out")));
        };
        let writes =
            *mode == Mode::Edit && expect.blocked != Some(true) && expect.changes != Some(false);
        let show = if writes { Source::Written } else { Source::Answer };
        let mark = Check::Mark(MarkCheck {
            question: say!(words, "try-mark"),
            show,
            ..MarkCheck::default()
        });
        let ingredients = self.lab.ingredients(folder.id, agent)?;
        let mut design = Design {
            title: say!(words, "gathering-title", number = lesson.number, title),
            question: say!(words, "try-question"),
            folder: Some(ingredients.path),
            instruction: instruction.clone(),
            // A trial has nobody to ask.
            mode: if *mode == Mode::Ask { Mode::Edit } else { *mode },
            criteria: vec![Criterion::new("good", say!(words, "try-criterion"), mark)],
            ..Design::default()
        };
        let is_its = |it: &&PastRun| wording::same_words(&it.instruction, instruction);
        design.start_before(ingredients.runs.iter().find(is_its));
        design.add_condition(&say!(words, "builder-as-it-is"), Vec::new());
        let script = format!("borrowed/lesson{}-{id}.toml", lesson.number);
        let text = lesson.text_of(&format!("rehearsals/{id}.toml")).unwrap_or_default();
        write_whole(&self.lab.catalogue().own_folder.join(&script), text)?;
        design.conditions[0].rehearse = vec![script];
        Ok(design)
    }
}
