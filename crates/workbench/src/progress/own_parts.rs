//! The parts that the learner wrote in a lesson, each as it was for the run that tried it.

use std::fs;
use std::path::Path;

use reins_course::{Lesson, Step};
use reins_documents::text::decode;
use reins_harness::Harness;
use reins_model::{
    AgentKind, Checkup, EntryId, Part, ProjectStage, RelativePath, Result, Task, Writing,
};
use reins_records::EntryRow;
use walkdir::WalkDir;

use super::Lessons;
use super::evidence::Evidence;
use super::standings::as_placed;

const MOST_FILES: usize = 20;
const LARGEST_FILE: u64 = 500_000;

pub(crate) struct OwnPart {
    pub step: String,
    pub part: Part,
    pub name: String,
    pub agent: AgentKind,
    pub is_example: bool,
    pub is_from_own_folder: bool,
    pub run: Option<EntryId>,
    pub files: Texts,
}

/// Each under its path in the part's folder, or under its name if the part is one file.
type Texts = Vec<(RelativePath, String)>;

impl Lessons<'_> {
    pub(crate) fn own_parts(&self, lesson: &Lesson) -> Result<Vec<OwnPart>> {
        let checkup = Checkup::default();
        let evidence = self.evidence(lesson, &checkup, self.agent_of(lesson)?)?;
        let of_step = |step: &Step| match (&step.task, step.own_part()) {
            (Task::Project { until }, _) => of_project(&evidence, step, *until),
            (_, Some(writing)) => Vec::from_iter(self.written_in(lesson, step, writing, &evidence)),
            _ => Vec::new(),
        };
        Ok(lesson.steps_for(evidence.agent).flat_map(of_step).collect())
    }

    fn written_in(
        &self,
        lesson: &Lesson,
        step: &Step,
        writing: &Writing,
        evidence: &Evidence,
    ) -> Option<OwnPart> {
        let run = lesson.run_after(step, evidence.agent).and_then(|it| evidence.best_run(it));
        let then = evidence.entry_of(run).and_then(|entry| {
            let agent = entry.run()?.agent;
            Some((self.texts_before(entry, evidence, agent, writing)?, agent, Some(entry.id)))
        });
        let now = || {
            let harness = Harness::of(evidence.agent, &evidence.folder()?.path);
            Some((texts_at(&harness.place_of(writing.part, &writing.name)), evidence.agent, None))
        };
        let (files, agent, run) = then.filter(|it| !it.0.is_empty()).or_else(now)?;
        let is = |model: &String| {
            let model = as_placed(writing, agent, lesson.model_text(writing, model));
            files.iter().any(|(_, text)| text.trim() == model.trim())
        };
        let (is_example, is_untouched) = (is(&writing.example), writing.skeleton.iter().any(is));
        (!files.is_empty() && !is_untouched).then(|| OwnPart {
            step: step.id.clone(),
            part: writing.part,
            name: writing.name.clone(),
            agent,
            is_example,
            is_from_own_folder: false,
            run,
            files,
        })
    }

    fn texts_before(
        &self,
        entry: &EntryRow,
        evidence: &Evidence,
        agent: AgentKind,
        writing: &Writing,
    ) -> Option<Texts> {
        let mut stores = evidence
            .folders
            .iter()
            .rev()
            .filter_map(|it| Some((&it.path, self.folders.store(&it.path).ok()?)));
        let (folder, store) = stores.find(|(_, store)| store.holds(&entry.before))?;
        let place = Harness::of(agent, folder).place_of(writing.part, &writing.name);
        let files = store.files(&entry.before).ok()?.into_iter();
        let texts = files.filter(|it| it.size() <= LARGEST_FILE).filter_map(|file| {
            let name = name_in(&place, &folder.join(file.path()))?;
            Some((name, decode(&store.bytes(&file).ok()?)?.with_plain_line_ends()))
        });
        Some(texts.take(MOST_FILES).collect())
    }
}

/// As they are now, since that is how a job's trials get them.
fn of_project(evidence: &Evidence, step: &Step, stage: ProjectStage) -> Vec<OwnPart> {
    let Some(project) = &evidence.project else { return Vec::new() };
    let harness = Harness::of(evidence.agent, &project.folder.path);
    let own = |part, name: &String, files| OwnPart {
        step: step.id.clone(),
        part,
        name: name.clone(),
        agent: evidence.agent,
        is_example: false,
        is_from_own_folder: true,
        run: evidence.entry_of(project.best_run()).map(|it| it.id),
        files,
    };
    match stage {
        ProjectStage::Specified => {
            let job =
                project.jobs.iter().max_by_key(|it| it.experiment.is_some()).map(|it| &it.job);
            Vec::from_iter(job.map(|it| {
                own(Part::Input, &it.title, vec![("spec.txt".into(), it.instruction.clone())])
            }))
        }
        ProjectStage::Built => {
            let mut parts = harness.parts().unwrap_or_default();
            parts.retain(|it| matches!(it.0, Part::Rules | Part::Skill | Part::Subagent));
            parts
                .iter()
                .map(|(part, name)| own(*part, name, texts_at(&harness.place_of(*part, name))))
                .collect()
        }
        _ => Vec::new(),
    }
}

fn name_in(place: &Path, file: &Path) -> Option<RelativePath> {
    RelativePath::between(if file == place { place.parent()? } else { place }, file)
}

/// Links are not followed, since one may lead to personal rules.
fn texts_at(place: &Path) -> Texts {
    let entries =
        WalkDir::new(place).follow_root_links(false).sort_by_file_name().into_iter().flatten();
    let files =
        entries.filter(|it| it.metadata().is_ok_and(|it| it.is_file() && it.len() <= LARGEST_FILE));
    let texts = files.filter_map(|file| {
        let text = decode(&fs::read(file.path()).ok()?)?.with_plain_line_ends();
        Some((name_in(place, file.path())?, text))
    });
    texts.take(MOST_FILES).collect()
}
