//! Applies a check to the evidence.

mod figures;
mod files;
mod quotations;
mod record;
mod references;
mod rows;
#[cfg(test)]
mod tests;
mod text;

use std::collections::BTreeMap;

use reins_model::lab::{Check, MarkCheck, Source, Verdict};
use reins_model::{Joint, RunRecord, Text, ToText, text};

use crate::evidence::{Evidence, Folder, Run};
use crate::paths::kind_of_file;
use crate::{File, hash};

/// Fails if the check itself is at fault, such as with a broken pattern.
type Judged = Result<Verdict, Text>;

/// A script gets no verdict here, nor does a mark that needs a person.
pub fn judge(check: &Check, evidence: Evidence) -> Verdict {
    match evidence.of_run(None) {
        Some(evidence) => apply(check, &evidence)
            .unwrap_or_else(|fault| Verdict::unscored(text!("judged-unsound").then(fault))),
        None => Verdict::unscored(text!("judged-no-run")),
    }
}

/// What is wrong with a check, whatever it is applied to.
pub fn fault(check: &Check) -> Option<Text> {
    let is_apart = |check: &&Check| matches!(check, Check::Script { .. } | Check::Mark(_));
    if check.with_inner().iter().skip(1).any(is_apart) {
        return Some(text!("unsound-nested-script-or-mark"));
    }
    let nothing =
        Run { before: Folder::default(), after: Folder::default(), record: Default::default() };
    apply(check, &Evidence { runs: &[nothing], read: &|_| None, open: &|_| None }).err()
}

fn apply(check: &Check, evidence: &Evidence) -> Judged {
    let needs_all = matches!(check, Check::Text(wanted) if !wanted.lacks.is_empty());
    if let Some(source) = words_wanted(check)
        && let Some(why) = evidence.unread(evidence.files(source)?, needs_all)
    {
        return Ok(Verdict::unscored(why));
    }
    match check {
        Check::Unchanged(paths) => files::unchanged(paths, evidence),
        Check::Present(paths) => files::counted(paths, evidence, |found| found > 0),
        Check::Absent(paths) => files::counted(paths, evidence, |found| found == 0),
        Check::Files { named, number } => files::counted(named, evidence, |found| found == *number),
        Check::NotLost(paths) => files::not_lost(paths, evidence),
        Check::References(paths) => references::resolve(paths, evidence),
        Check::Text(wanted) => text::words(wanted, evidence),
        Check::Lines { source, like, form } => text::lines(source, like, form, evidence),
        Check::Headings { source, are } => text::headings(source, are, evidence),
        Check::Row { source, cells } => rows::row(source, cells, evidence),
        Check::Number { source, near, is, within } => {
            text::number(source, near.as_deref(), *is, *within, evidence)
        }
        Check::Figures { source, from } => figures::come_from(source, from, evidence),
        Check::First { source, is, before } => text::first(source, is, before, evidence),
        Check::Quotes { edited, before, source, test } => {
            quotations::hold(edited, before, source, *test, evidence)
        }
        Check::Called(call) => record::called(call, evidence),
        Check::Skill(name) => record::skill(name, evidence),
        Check::Mcp(name) => record::mcp(name, evidence),
        Check::Subagent(name) => record::subagent(name, evidence),
        Check::Opened { file, by } => record::opened(file, by.as_deref(), evidence),
        Check::Denied { by, what } => record::denied(*by, what.as_deref(), evidence),
        Check::Script { file, .. } if file.trim().is_empty() => Err(text!("unsound-no-script")),
        Check::Script { .. } => Ok(Verdict::unscored(text!("judged-script-not-run"))),
        Check::Mark(wanted) => mark(wanted, evidence),
        Check::Not(check) => {
            apply(check, evidence).map(|it| Verdict { met: it.met.map(|met| !met), ..it })
        }
        Check::All(checks) => combine(checks, false, evidence),
        Check::Any(checks) => combine(checks, true, evidence),
    }
}

fn words_wanted(check: &Check) -> Option<&Source> {
    match check {
        Check::Text(wanted) => Some(&wanted.source),
        Check::Lines { source, .. }
        | Check::Headings { source, .. }
        | Check::Row { source, .. }
        | Check::Number { source, .. }
        | Check::Figures { source, .. }
        | Check::First { source, .. }
        | Check::Quotes { edited: source, .. } => Some(source),
        _ => None,
    }
}

/// Where both shortcuts hold, or one cannot tell, neither is to be trusted.
fn mark(MarkCheck { question, show, yes_if, no_if }: &MarkCheck, evidence: &Evidence) -> Judged {
    if question.trim().is_empty() {
        return Err(text!("unsound-no-question"));
    }
    evidence.texts(show)?;
    let shortcut = |check: &Option<Box<Check>>| match check {
        Some(check) => apply(check, evidence),
        None => Ok(Verdict::new(false, Text::default())),
    };
    let (yes, no) = (shortcut(yes_if)?, shortcut(no_if)?);
    Ok(match (yes.met, no.met) {
        (Some(true), Some(false)) => yes,
        (Some(false), Some(true)) => Verdict::new(false, no.evidence),
        _ => Verdict::unscored(text!("judged-awaits-mark")),
    })
}

/// One verdict that is `decisive` settles it, and only those are shown.
fn combine(checks: &[Check], decisive: bool, evidence: &Evidence) -> Judged {
    if checks.is_empty() {
        return Err(text!("unsound-empty-list"));
    }
    let verdicts = checks.iter().map(|it| apply(it, evidence)).collect::<Result<Vec<_>, _>>()?;
    let is_given = |met: &Option<bool>| verdicts.iter().any(|verdict| verdict.met == *met);
    let met = [Some(decisive), None].into_iter().find(is_given).unwrap_or(Some(!decisive));
    let mut shown: Vec<_> =
        verdicts.iter().filter(|it| it.met == met).map(|it| &it.evidence).collect();
    shown.dedup();
    Ok(Verdict { met, evidence: Text::list(Joint::Lines, shown) })
}

/// Where something was looked for in vain.
fn place_of(source: &Source) -> Text {
    match source {
        Source::Files(paths) if paths.contains('*') || paths.starts_with('/') => {
            text!("judged-place-any", kind = kind_of_file(paths))
        }
        other => other.to_text(),
    }
}

fn nothing_in(source: &Source) -> Verdict {
    let evidence = match source {
        Source::Files(paths) => text!("judged-no-text", kind = kind_of_file(paths)),
        Source::Written => text!("judged-nothing-written"),
        Source::Answer | Source::Reports => text!("judged-no-report"),
    };
    Verdict::new(false, evidence)
}

/// For made-up files, each given by its path and its text.
pub fn judge_texts(
    check: &Check,
    before: &BTreeMap<String, String>,
    after: &BTreeMap<String, String>,
    record: RunRecord,
) -> Verdict {
    let texts: BTreeMap<_, _> =
        before.values().chain(after.values()).map(|it| (hash::of_bytes(it), it)).collect();
    let [before, after] = [before, after].map(|files| {
        let file = |text: &String| File { id: hash::of_bytes(text), size: text.len() as u64 };
        files.iter().map(|(path, text)| (path.clone(), file(text))).collect()
    });
    let read = |file: &File| texts.get(&file.id).map(|it| (*it).clone());
    judge(check, Evidence { runs: &[Run { before, after, record }], read: &read, open: &|_| None })
}
