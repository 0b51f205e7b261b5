//! What a step expects of a run or a part, and what to try next where that is not met.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

use reins_documents::text;
use reins_judge::has_pattern;
use reins_model::lab::{Check, Source, TextCheck};
use reins_model::{
    ChangeKind, HookOutcome, Outcome, Refuser, RelativePath, RunRecord, Task, Text, ToolResult,
    text, wording,
};
use serde::Deserialize;

use super::{Lesson, Step};

/// What a run must show to count for a step, or a part must have.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Expect {
    pub finished: Option<bool>,
    pub denied: Option<bool>,
    pub changes: Option<bool>,
    pub adds: Vec<RelativePath>,
    pub rules: Option<bool>,
    pub skill: Option<String>,
    pub no_skill: Option<bool>,
    pub mcp: Option<String>,
    pub blocked: Option<bool>,
    pub sent_back: Option<bool>,
    pub remembers: Option<bool>,
    pub subagents: Vec<String>,
    pub no_subagent: Option<bool>,
    pub says: Vec<String>,

    pub has: Vec<String>,
    pub lacks: Vec<String>,
    /// The same two, each pattern under the name of its advice.
    pub needs: BTreeMap<String, String>,
    pub avoids: BTreeMap<String, String>,
    pub lines: usize,
    /// Lines that the skeleton does not have. With any, none of its blanks or hints may be left either.
    pub own_lines: usize,
    /// Each command for a Unix shell, and for PowerShell.
    pub blocks: Vec<[String; 2]>,
    pub lets_through: Vec<[String; 2]>,
}

impl Expect {
    pub fn is_met_by(&self, run: &RunRecord) -> bool {
        self.shortfall(run).is_none()
    }

    /// The first thing that the run did not show, and what to try.
    pub fn shortfall(&self, run: &RunRecord) -> Option<Text> {
        let either = |wanted: Option<bool>, actual: bool, [lacking, unwanted]: [Text; 2]| {
            (wanted? != actual).then_some(if actual { unwanted } else { lacking })
        };
        let otherwise = |lacking| [lacking, text!("unmet-otherwise")];
        let (changes, was_denied) =
            (&run.changed.changes, |by| run.denials.iter().any(|it| it.by == by));
        let was_written = |path: &&RelativePath| {
            changes.iter().any(|it| it.path == **path && it.kind != ChangeKind::Deleted)
        };
        let has_rules =
            run.rules_files.iter().any(|it| !it.starts_with('~') && Path::new(it).is_relative());
        let was_called = |server: &&String| {
            run.tool_calls.iter().any(|it| it.result == ToolResult::Done && it.goes_to(server))
        };
        let was_sent_back = run.hooks.iter().any(|it| it.outcome == HookOutcome::SentWorkBack);
        let shortfalls = [
            either(self.denied, was_denied(Refuser::Person), otherwise(text!("unmet-not-denied"))),
            either(
                self.finished,
                run.outcome == Outcome::Finished,
                otherwise(text!("unmet-unfinished")),
            ),
            either(self.rules, has_rules, [text!("unmet-no-rules"), text!("unmet-rules")]),
            self.skill
                .as_ref()
                .filter(|it| !run.skills.contains(it))
                .map(|name| text!("unmet-no-skill", name)),
            either(self.no_skill, run.skills.is_empty(), otherwise(text!("unmet-skill"))),
            self.mcp
                .as_ref()
                .filter(|it| !was_called(it))
                .map(|name| text!("unmet-no-server", name)),
            self.subagents
                .iter()
                .find(|name| run.subagents.iter().all(|it| it.name != **name))
                .map(|name| text!("unmet-no-subagent", name)),
            either(self.no_subagent, run.subagents.is_empty(), otherwise(text!("unmet-subagent"))),
            either(self.blocked, was_denied(Refuser::Hook), otherwise(text!("unmet-not-blocked"))),
            either(self.sent_back, was_sent_back, otherwise(text!("unmet-not-sent-back"))),
            either(
                self.remembers,
                !run.changed.memory.is_empty(),
                otherwise(text!("unmet-not-remembered")),
            ),
            either(
                self.changes,
                !changes.is_empty(),
                [text!("unmet-no-changes"), text!("unmet-changes")],
            ),
            self.adds
                .iter()
                .find(|it| !was_written(it))
                .map(|path| text!("unmet-not-written", path)),
            self.says
                .iter()
                .any(|it| !has_pattern(&run.answer, it))
                .then(|| text!("unmet-not-said")),
        ];
        shortfalls.into_iter().flatten().next()
    }
}

impl Lesson {
    /// The step that a run was for. If it names none, the likeliest: a member may have changed a few words.
    pub fn step_of(&self, run: &RunRecord) -> Option<&str> {
        if let Some(id) = run.step.as_ref().filter(|_| run.lesson == Some(self.number)) {
            return self.step(id).map(|step| step.id.as_str());
        }
        let given = run.instruction.split("\n\n").next().unwrap_or_default().to_lowercase();
        let likeness = self.steps.iter().filter_map(|step| {
            let Task::Instruct { instruction, mode, .. } = &step.task else { return None };
            let alike = (strsim::sorensen_dice(&instruction.to_lowercase(), &given) * 100.0) as u32;
            (alike >= 60).then(|| ((alike, step.expect.is_met_by(run), *mode == run.mode), step))
        });
        let best = likeness.rev().max_by_key(|(likeness, _)| *likeness);
        best.filter(|_| run.lesson == Some(self.number)).map(|(_, step)| step.id.as_str())
    }
}

impl Step {
    /// What the text of its part still lacks, if anything. `skeleton` is in the form that the agent's file has.
    pub fn lacking_in(&self, file: &Path, skeleton: &str, blank: &str) -> Option<Text> {
        let Some(text) = fs::read(file).ok().and_then(|bytes| text::decode(&bytes)) else {
            return Some(text!("lacking-file"));
        };
        let (text, expect) = (text.with_plain_line_ends(), &self.expect);
        let unfilled =
            (expect.own_lines > 0).then(|| unfilled(&text, skeleton, blank, expect.own_lines));
        let mut named = (expect.avoids.iter().map(|it| (it, false)))
            .chain(expect.needs.iter().map(|it| (it, true)));
        let advice =
            named.find(|((_, pattern), is_needed)| has_pattern(&text, pattern) != *is_needed);
        let advice = advice.and_then(|((name, _), _)| self.advice.get(name)).map(Text::verbatim);
        unfilled.flatten().or(advice).or_else(|| expect.lacking_in(file, text))
    }

    /// Hooks run only when the learner asks, so such a step cannot tick itself.
    pub fn needs_bench(&self) -> bool {
        !self.expect.blocks.is_empty() || !self.expect.lets_through.is_empty()
    }
}

/// Enough to find the line by, since the editor numbers none.
pub fn line_start(line: &str) -> Text {
    let start: String = line.trim().chars().take(40).collect();
    wording::quoted(&if start.len() < line.trim().len() { start + "…" } else { start })
}

/// A skeleton's hint is the rest of the line that has a blank.
fn unfilled(text: &str, skeleton: &str, blank: &str, needed: usize) -> Option<Text> {
    let words = |line: &str| {
        line.split(|c: char| !c.is_alphanumeric())
            .filter(|it| !it.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
            .to_lowercase()
    };
    let hints: Vec<_> = skeleton
        .lines()
        .filter_map(|it| Some(words(it.split_once(blank)?.1)))
        .filter(|it| it.split(' ').count() > 2)
        .collect();
    for (line, number) in text.lines().zip(1_usize..) {
        if line.contains(blank) {
            return Some(text!("lacking-blank", line = number, blank, start = line_start(line)));
        } else if hints.iter().any(|hint| words(line).ends_with(hint)) {
            return Some(text!(
                "lacking-only-hint",
                line = number,
                hint = wording::quoted(line.trim())
            ));
        }
    }
    let given: HashSet<_> = skeleton
        .lines()
        .flat_map(|it| [words(it), words(it.split(blank).next().unwrap_or_default())])
        .collect();
    let own = text
        .lines()
        .map(words)
        .filter(|it| it.contains(char::is_alphabetic) && !given.contains(it))
        .collect::<HashSet<_>>()
        .len();
    (own < needed).then(|| text!("lacking-own-lines", own, needed))
}

impl Expect {
    fn lacking_in(&self, file: &Path, text: String) -> Option<Text> {
        let lines = text.lines().filter(|line| line.contains(char::is_alphanumeric)).count();
        if lines < self.lines {
            return Some(text!("lacking-lines", lines, needed = self.lines));
        }
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let files = [(name.clone(), text)].into();
        let look_for = |pattern: &String| {
            let check = TextCheck {
                source: Source::from(name.clone()),
                has: vec![pattern.clone()],
                ..TextCheck::default()
            };
            reins_judge::judge_texts(
                &Check::Text(check),
                &Default::default(),
                &files,
                Default::default(),
            )
        };
        if let Some(found) = self.lacks.iter().map(look_for).find(|it| it.met == Some(true)) {
            return Some(text!("lacking-change").then(found.evidence));
        }
        let missing = self.has.iter().find(|it| look_for(it).met != Some(true))?;
        Some(match missing.starts_with('/') {
            true => text!("lacking-something"),
            false => text!("lacking-words", words = missing),
        })
    }
}

#[test]
fn deleting_a_blank_or_its_whole_line_does_not_fill_it() {
    let skeleton = "# Rules\n- WRITE HERE what must never happen.\nname: WRITE HERE\n";
    let said = |text: &str| {
        unfilled(text, skeleton, "WRITE HERE", 2)
            .map(|it| reins_words::english(&it))
            .unwrap_or_default()
    };
    assert!(said(skeleton).starts_with("Line 2 still has WRITE HERE"));
    assert!(said(&skeleton.replace("WRITE HERE", "")).contains("what must never happen"));
    assert!(said("# Rules\n-\nname:\n").contains("0"));
    assert_eq!(said("# Rules\n- 원본은 지우지 않는다.\nname: 내 것\n"), "");
}
