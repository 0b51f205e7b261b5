//! Made-up results, on which a lesson's criteria must give the verdicts that its writer expects.

use std::collections::BTreeMap;
use std::path::Path;

use reins_documents::text;
use reins_documents::toml_file::TomlFile;
use reins_judge::judge_texts;
use reins_model::lab::{Check, Criterion, Design, Verdict};
use reins_model::{CallKind, Part, Result, RunRecord, Subagent, Text, ToolCall, ToolResult, text};
use serde::Deserialize;

use crate::catalogue::Catalogue;
use crate::experiment::Experiment;
use crate::lesson::Lesson;

/// Each file's text, by its path.
type Folder = BTreeMap<String, String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cases {
    case: Vec<Case>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    name: String,
    condition: String,
    files: Folder,
    remove: Vec<String>,
    /// From one path to another.
    moved: BTreeMap<String, String>,
    commands: Vec<String>,
    answer: String,
    skills: Vec<String>,
    opened: Vec<String>,
    subagents: Vec<Helper>,
    met: Vec<String>,
    unmet: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Helper {
    name: String,
    report: String,
    opened: Vec<String>,
}

/// What came of a lesson's cases.
#[derive(Default)]
pub struct Tried {
    pub cases: usize,
    pub verdicts: usize,
    /// Where a person would have to answer. These are not among the verdicts.
    pub left_to_mark: usize,
    pub faults: Vec<Text>,
}

impl Case {
    fn folder(&self, before: &Folder) -> Folder {
        let kept = before.iter().filter(|(path, _)| !self.remove.contains(path));
        let moved = kept.map(|(path, text)| (self.moved.get(path).unwrap_or(path), text));
        moved.chain(&self.files).map(|(path, text)| (path.clone(), text.clone())).collect()
    }

    fn record(&self) -> RunRecord {
        let call = |tool: &str, kind, summary, files, subagent| ToolCall {
            tool: tool.to_owned(),
            kind,
            summary,
            input: String::new(),
            files,
            result: ToolResult::Done,
            output: String::new(),
            subagent,
        };
        let inner = self.subagents.iter().enumerate().map(|(at, it)| (Some(at), &it.opened));
        let reads = [(None, &self.opened)].into_iter().chain(inner).flat_map(|(by, files)| {
            let read = move |file: &String| {
                call("Read", CallKind::Read, format!("Read {file}"), vec![file.clone()], by)
            };
            files.iter().map(read)
        });
        let commands = self
            .commands
            .iter()
            .map(|it| call("Bash", CallKind::Command, it.clone(), Vec::new(), None));
        let subagent = |it: &Helper| Subagent {
            name: it.name.clone(),
            opened: it.opened.clone(),
            report: it.report.clone(),
        };
        RunRecord {
            answer: self.answer.clone(),
            skills: self.skills.clone(),
            tool_calls: reads.chain(commands).collect(),
            subagents: self.subagents.iter().map(subagent).collect(),
            ..RunRecord::default()
        }
    }
}

impl Catalogue {
    /// An experiment's cases are in the file that is named after it, and in any folder of that name.
    pub fn judge_cases(&self, lesson: &Lesson) -> Tried {
        let (own, mut tried) = (self.experiments_of(Some(lesson.number)), Tried::default());
        tried.faults.extend(own.is_empty().then(|| text!("lesson-gap-no-experiment")));
        // One that compares materials is the first edition's.
        let is_of_edition = |id: &&String| {
            lesson.materials.is_original()
                || !self.experiment(id).is_ok_and(|it| it.design.compares_materials())
        };
        for id in own.iter().map(|it| &it.id).filter(is_of_edition) {
            let name = id.strip_prefix(&format!("{}-", lesson.number)).unwrap_or(id);
            let place = format!("experiments/cases/{name}");
            let file = format!("{place}.toml");
            if lesson.text_of(&file).is_none() {
                tried.faults.push(text!("cases-file-missing", file));
                continue;
            }
            let more =
                lesson.files.named_in(&place, ".toml").map(|(it, _)| format!("{place}/{it}.toml"));
            match (self.experiment(id), read(lesson, [file.clone()].into_iter().chain(more))) {
                (Err(problem), _) | (_, Err(problem)) => tried.faults.push(problem.in_words()),
                (Ok(experiment), Ok(cases)) => {
                    let faults = unfair(lesson, &experiment, &cases, &mut tried);
                    let faults = faults.into_iter().chain(untried(&experiment.design, &cases));
                    tried.faults.extend(faults.map(|value| text!("labelled", label = file, value)));
                }
            }
        }
        tried
    }
}

fn read(lesson: &Lesson, files: impl Iterator<Item = String>) -> Result<Vec<Case>> {
    let mut all = Vec::new();
    for name in files {
        let text = lesson.text_of(&name).unwrap_or_default();
        all.extend(TomlFile { name: &name, text }.parse::<Cases>(Design::FORMAT)?.case);
    }
    Ok(all)
}

/// The template, with the input files that the experiment and the case's condition lay over it.
fn starting_folder(
    lesson: &Lesson,
    Experiment { design, origin, .. }: &Experiment,
    case: &Case,
) -> Folder {
    let condition = design.condition(&case.condition);
    let template = condition.map_or(design.template.clone(), |it| design.template_of(it));
    let template = template.and_then(|it| lesson.template(&it));
    let as_text = |bytes| {
        text::decode(bytes).map_or_else(|| reins_judge::hash::of_bytes(bytes), |it| it.content)
    };
    let files = template.iter().flat_map(|it| it.iter());
    let mut folder: Folder = files.map(|(path, bytes)| (path.to_owned(), as_text(bytes))).collect();
    let own = condition.into_iter().flat_map(|it| &it.overlays);
    for input in
        design.overlays.iter().chain(own).filter(|it| it.part == Part::Input && it.only.is_none())
    {
        let text = input.text.clone().or_else(|| origin.text(input.from.as_ref()?).ok());
        folder.retain(|path, _| !(input.remove && Path::new(path).starts_with(&input.name)));
        folder.extend(text.map(|text| (input.name.clone(), text)));
    }
    folder
}

fn unfair(
    lesson: &Lesson,
    experiment: &Experiment,
    cases: &[Case],
    tried: &mut Tried,
) -> Vec<Text> {
    let (design, mut faults) = (&experiment.design, Vec::new());
    tried.cases += cases.len();
    for case @ Case { name, met, unmet, .. } in cases {
        let before = starting_folder(lesson, experiment, case);
        let after = case.folder(&before);
        for (id, expected) in
            met.iter().map(|id| (id, true)).chain(unmet.iter().map(|id| (id, false)))
        {
            let check = design.criteria.iter().chain(&design.counts).find(|it| it.id == *id);
            let verdict = match check.map(|it| &it.check) {
                Some(check) => judge_texts(check, &before, &after, case.record()),
                None => Verdict::unscored(text!("cases-no-such-criterion")),
            };
            if verdict.met.is_none() && check.is_some_and(|it| matches!(it.check, Check::Mark(_))) {
                tried.left_to_mark += 1;
                continue;
            }
            tried.verdicts += 1;
            if verdict.met != Some(expected) {
                let fault = match expected {
                    true => text!("cases-should-be-met", name, id),
                    false => text!("cases-should-not-be-met", name, id),
                };
                faults.push(fault.then(verdict.evidence));
            }
        }
    }
    faults
}

/// The criteria that Reins may judge by itself, and that have too few cases.
fn untried(design: &Design, cases: &[Case]) -> Vec<Text> {
    let is_only_marked = |it: &Criterion| matches!(&it.check, Check::Mark(mark) if mark.shortcuts().next().is_none());
    let is_tried = |id: &String| {
        cases.iter().filter(|it| it.met.contains(id)).count() >= 2
            && cases.iter().any(|it| it.unmet.contains(id))
    };
    let lacking = design.criteria.iter().filter(|it| !is_only_marked(it) && !is_tried(&it.id));
    lacking.map(|it| text!("cases-too-few", id = it.id)).collect()
}
