//! What a lesson's folder holds now of the parts that its steps ask for.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use reins_course::{Lesson, OWN_SCRIPT, Step, line_start};
use reins_harness::Harness;
use reins_judge::hash;
use reins_model::{AgentKind, Finding, Loadout, Part, RelativePath, Task, Text, Writing, text};

use super::StepActions;

/// With these, the part still loads and works.
const ADVICE: [&str; 9] = [
    "rules_too_long",
    "rules_cut_off",
    "import_punctuation",
    "import_outside",
    "skill_description_vague",
    "skill_description_long",
    "subagent_not_read_only",
    "matcher_without_powershell",
    "key_in_mcp_file",
];

/// For each step that writes a part or connects a server, by the step's id.
pub(super) type Standings = BTreeMap<String, Standing>;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Standing {
    /// Of the part's file, in the folder.
    pub path: RelativePath,
    pub exists: bool,
    /// What its text still lacks.
    pub lacking: Option<Text>,
    /// Why the agent would not heed it.
    pub fault: Option<Text>,
    /// Of a hook's script and of when it runs. The bench's verdict holds while this stays the same.
    pub digest: String,
}

impl Standing {
    pub fn shortfall(&self) -> Option<Text> {
        self.lacking.clone().or(self.fault.clone())
    }
}

impl StepActions<'_> {
    pub(super) fn standings(&self, lesson: &Lesson, folder: &Path) -> Standings {
        let loadout = LazyCell::new(|| self.instruments.loadout(folder).unwrap_or_default());
        let standing = |step: &Step| match &step.task {
            Task::Write(writing) => Some(self.standing(lesson, step, writing, folder, || &loadout)),
            Task::Connect { name, .. } => {
                let exists = loadout.parts.iter().any(|it| {
                    it.part == Part::Mcp
                        && it.name == *name
                        && it.scope == reins_model::Scope::Folder
                });
                Some(Standing { exists, ..Standing::default() })
            }
            _ => None,
        };
        lesson
            .steps_for(self.agent)
            .filter_map(|step| Some((step.id.clone(), standing(step)?)))
            .collect()
    }

    pub(super) fn standing<'a>(
        &self,
        lesson: &Lesson,
        step: &Step,
        writing: &Writing,
        folder: &Path,
        loadout: impl Fn() -> &'a Loadout,
    ) -> Standing {
        let file = file_of(writing, self.agent, folder);
        let path = RelativePath::between(folder, &file).unwrap_or_default();
        let lacking = lacking_in_part(lesson, step, writing, self.agent, folder);
        let Ok(bytes) = fs::read(&file) else {
            return Standing { path, lacking, ..Standing::default() };
        };

        let Loadout { parts, findings } = loadout();

        let in_words = |it: &Finding| {
            let place = it.line.filter(|line| *line > 1).and_then(|line| {
                let text = reins_documents::text::read_text(&folder.join(&it.file)).ok()?;
                Some(text!(
                    "progress-fault-at",
                    line,
                    start = line_start(text.lines().nth(line - 1)?)
                ))
            });
            it.message.clone().then(place).then(it.fix.clone())
        };
        let mut faults = findings.iter().filter(|it| !ADVICE.contains(&it.code.as_str()));
        let own = faults.clone().find(|it| it.file == *path).map(in_words);
        let mut fault = own.or_else(|| broken_syntax(&path, &bytes));
        let hooks = parts.iter().filter(|it| it.part == Part::Hook);
        // What is said about a hook is its matcher and its script, with no words of ours.
        let own_hooks = hooks
            .filter(|it| matches!(&it.about, Text::Verbatim(about) if about.ends_with(&*path)));
        let registered: Vec<_> = own_hooks.map(|it| (&it.name, &it.about)).collect();
        if writing.part == Part::Hook && registered.is_empty() {
            let in_settings =
                faults.find(|it| it.file.ends_with(".json") || it.file.ends_with(".toml"));
            let cause = in_settings
                .map(|it| text!("progress-fault-in-file", file = it.file, fault = in_words(it)));
            fault = cause.or(Some(text!("progress-hook-not-registered")));
        }
        let digest = hash::of(&(hash::of_bytes(&bytes), registered));
        Standing { path, exists: true, lacking, fault, digest }
    }
}

/// For settings that are only practised on, and that no agent loads.
fn broken_syntax(path: &RelativePath, bytes: &[u8]) -> Option<Text> {
    let text = reins_documents::text::decode(bytes)?.content;
    match path.ending().as_str() {
        "json" => serde_json::from_str::<serde_json::Value>(&text)
            .err()
            .map(|error| text!("progress-invalid-json", line = error.line())),
        "toml" => text.parse::<toml::Table>().err().map(|_| text!("progress-invalid-toml")),
        _ => None,
    }
}

pub(crate) fn lacking_in_part(
    lesson: &Lesson,
    step: &Step,
    writing: &Writing,
    agent: AgentKind,
    folder: &Path,
) -> Option<Text> {
    let skeleton = writing.skeleton.as_ref().map_or("", |it| lesson.model_text(writing, it));
    step.lacking_in(
        &file_of(writing, agent, folder),
        &as_placed(writing, agent, skeleton),
        &lesson.blank,
    )
}

/// A skeleton or an example, in the form that this agent's file has.
pub(super) fn as_placed(writing: &Writing, agent: AgentKind, text: &str) -> String {
    match writing.part {
        Part::Subagent => Harness::of(agent, Path::new("")).subagent_file(&writing.name, text),
        _ => text.to_owned(),
    }
}

pub(crate) fn file_of(writing: &Writing, agent: AgentKind, folder: &Path) -> PathBuf {
    let harness = Harness::of(agent, folder);
    let place = harness.place_of(writing.part, &writing.name);
    match writing.part {
        Part::Skill => harness.skill_file(&writing.name),
        Part::Hook => place.join(OWN_SCRIPT),
        _ => place,
    }
}
