//! What a check asks, for someone who does not read its file.

use super::{Check, End, Pattern, QuoteTest, Source, TextCheck};
use crate::wording::quoted;
use crate::{Joint, Text, ToText, text};

impl Check {
    /// A clause, which holds when the check is met.
    pub fn in_words(&self) -> Text {
        match self {
            Self::Unchanged(paths) => text!("check-unchanged", files = files(paths)),
            Self::Present(paths) => text!("check-present", paths),
            Self::Absent(paths) => text!("check-absent", paths),
            Self::NotLost(paths) => text!("check-not-lost", files = files(paths)),
            Self::Files { named, number } => text!("check-files", named, number),
            Self::References(paths) => text!("check-references", files = files(paths)),
            Self::Text(text) => text.in_words(),
            Self::Lines { source, like, form } => text!("check-lines", source, like, form),
            Self::Headings { source, are } => text!("check-headings", source, are = all(are)),
            Self::Row { source, cells } => text!("check-row", source, cells = all(cells)),
            Self::Number { source, near, is, within } => {
                // As the file has them, since a year takes no comma.
                let [is, within] = [is, within].map(f64::to_string);
                match near {
                    None => text!("check-number", source, is, within),
                    Some(near) => text!("check-number-near", source, is, within, near),
                }
            }
            Self::Figures { source, from } => text!("check-figures", source, from = files(from)),
            Self::First { source, is, before } => {
                text!("check-first", source, is, before = all(before))
            }
            Self::Quotes { edited, test, .. } => match test {
                QuoteTest::Contained => text!("check-quotes-contained", edited),
                QuoteTest::Identical => text!("check-quotes-identical", edited),
                QuoteTest::EndsSentence => text!("check-quotes-end-sentence", edited),
            },
            Self::Called(call) => text!("check-called", call),
            Self::Skill(name) => text!("check-skill", name),
            Self::Mcp(name) => text!("check-mcp", name),
            Self::Subagent(name) => text!("check-subagent", name),
            Self::Opened { file, by: None } => text!("check-opened", file),
            Self::Opened { file, by: Some(by) } => text!("check-opened-by", file, by),
            Self::Denied { by, what } => match (by.map(|it| it.label()), what) {
                (None, None) => text!("check-denied"),
                (None, Some(what)) => text!("check-denied-what", what),
                (Some(by), None) => text!("check-denied-by", by),
                (Some(by), Some(what)) => text!("check-denied-what-by", what, by),
            },
            Self::Script { file, .. } => text!("check-script", file),
            Self::Mark(mark) => match (&mark.question, mark.shortcuts().next()) {
                (question, None) => text!("check-mark", question),
                (question, Some(_)) => text!("check-mark-unless-plain", question),
            },
            Self::Not(check) => text!("check-not", check = check.in_words()),
            Self::All(checks) => in_turn(checks, |first, next| text!("check-both", first, next)),
            Self::Any(checks) => {
                let choices = in_turn(checks, |first, next| text!("check-or", first, next));
                text!("check-any", choices)
            }
        }
    }
}

impl TextCheck {
    fn in_words(&self) -> Text {
        let mut place = self.source.to_text();
        if self.each {
            place = text!("check-place-each", place);
        }
        if let Some(heading) = &self.under {
            place = text!("check-place-under", place, heading);
        }
        let place = match self.line {
            None => place,
            Some(End::First) => text!("check-place-first-line", place),
            Some(End::Last) => text!("check-place-last-line", place),
        };
        let (has, lacks) = (all(&self.has), all(&self.lacks));
        match (has.is_empty(), lacks.is_empty()) {
            (_, true) => text!("check-text-has", place, has),
            (true, false) => text!("check-text-lacks", place, lacks),
            (false, false) => text!("check-text-has-and-lacks", place, has, lacks),
        }
    }
}

impl ToText for Source {
    fn to_text(&self) -> Text {
        match self {
            Self::Answer => text!("source-answer"),
            Self::Reports => text!("source-reports"),
            Self::Written => text!("source-written"),
            Self::Files(paths) => Text::verbatim(paths),
        }
    }
}

fn files(paths: &str) -> Text {
    if paths == "**" { text!("source-folder") } else { Text::verbatim(paths) }
}

fn all(patterns: &[Pattern]) -> Text {
    Text::list(Joint::Commas, patterns.iter().map(quoted))
}

/// By halves, so that a long list does not nest deeper than JSON may.
fn in_turn(checks: &[Check], join: fn(Text, Text) -> Text) -> Text {
    match checks {
        [] => Text::default(),
        [only] => only.in_words(),
        _ => {
            let (first, rest) = checks.split_at(checks.len() / 2);
            join(in_turn(first, join), in_turn(rest, join))
        }
    }
}
