//! Reads a permission prompt off the screen. Both agents number its choices, and mark one.

use reins_model::{Answer, Choice};

use crate::intent::{Intended, Intent};

pub struct Dialog {
    /// What stands above the choices, without any space, since its lines break anywhere.
    question: String,
    pub choices: Vec<Choice>,
}

impl Dialog {
    /// None unless a list on the screen offers a Yes for this once.
    pub(crate) fn on(screen: &vt100::Screen) -> Option<Self> {
        let rows: Vec<_> = screen.rows(0, screen.size().1).collect();
        let first = rows.iter().rposition(|row| choice_in(row).is_some_and(|it| it.number == 1))?;
        let mut choices: Vec<Choice> = Vec::new();
        for row in rows[first..].iter().take_while(|row| !row.trim().is_empty()) {
            match (choice_in(row), choices.last_mut()) {
                (Some(choice), _) => choices.push(choice),
                (None, Some(last)) if row.starts_with("    ") => {
                    last.shown += &format!(" {}", row.trim())
                }
                (None, _) => break,
            }
        }
        choices.iter_mut().for_each(|it| it.answer = answer_to(&it.shown));
        let opens = |row: &String| {
            row.starts_with("──") || row.trim_start().starts_with("Would you like to")
        };
        let question = &rows[rows[..first].iter().rposition(opens).unwrap_or(0)..first];
        let question = without_spaces(&question.concat());
        choices.iter().any(|it| it.answer == Answer::Once).then_some(Self { question, choices })
    }

    /// Those of the waiting calls that it shows. All of them, if it shows none in full.
    pub fn subjects(&self, waiting: Vec<Intended>) -> Vec<Intended> {
        let shows = |text: &str| self.question.contains(&without_spaces(text));
        let shows_file = |path: &String| path.rsplit(['/', '\\']).next().is_some_and(shows);
        let is_shown = |call: &Intended| match &call.intent {
            Intent::Command(text, _) | Intent::Fetch(text) => shows(text),
            Intent::Revise(revisions) => revisions.iter().any(|it| shows_file(&it.0)),
            Intent::Read(path) | Intent::List(path) => shows_file(path),
            Intent::Other(tool) => tool.rsplit("__").next().is_some_and(shows),
        };
        let (shown, others): (Vec<_>, Vec<_>) = waiting.into_iter().partition(is_shown);
        if shown.is_empty() { others } else { shown }
    }
}

fn without_spaces(text: &str) -> String {
    text.replace(|c: char| c.is_whitespace() || c == '│', "")
}

fn choice_in(row: &str) -> Option<Choice> {
    let marked = row.trim_start().strip_prefix(['❯', '›', '>']);
    let (number, shown) = marked.unwrap_or(row).trim().split_once(". ")?;
    let (number, is_marked) = (number.parse().ok()?, marked.is_some());
    Some(Choice { number, shown: shown.trim().to_owned(), is_marked, answer: Answer::Unknown })
}

fn answer_to(shown: &str) -> Answer {
    let shown = shown.to_lowercase().replace('’', "'");
    // A command may be quoted in it, with any words.
    let start: String = shown.chars().take(70).collect();
    let has = |words: &[&str]| words.iter().any(|it| start.contains(it));
    match shown.split([' ', ',']).next().unwrap_or_default() {
        "no" | "cancel" | "deny" => Answer::No,
        "yes" | "allow" | "always" => match shown.trim_end_matches(" (y)") {
            "yes" | "yes, proceed" | "yes, just this once" => Answer::Once,
            plain if plain.starts_with("allow  ") || plain == "allow" => Answer::Once,
            _ if has(&["auto mode", "accept edits", "all edits", "bypass"]) => Answer::LooserMode,
            _ if has(&["this session", "this conversation", "for these files"]) => Answer::ForNow,
            _ if has(&[
                "don't ask again",
                "always allow",
                "in the future",
                "yes, and allow",
                "yes, allow",
            ]) =>
            {
                Answer::ForGood
            }
            _ => Answer::Unknown,
        },
        _ => Answer::Unknown,
    }
}

#[test]
fn of_several_waiting_calls_the_one_in_the_prompt_is_meant() {
    let screen = "● Bash(rm a.txt)\n● Bash(rm 공문.hwp)\n────\n Bash command\n   rm 공문\n .hwp\n\
        \n ❯ 1. Yes\n   2. Yes, and don’t ask again\n      for: rm *\n   3. Perhaps\n   4. No\n\n Esc to cancel";
    let mut parser = vt100::Parser::new(20, 80, 0);
    parser.process(screen.replace('\n', "\r\n").as_bytes());
    let dialog = Dialog::on(parser.screen()).unwrap();
    let answers: Vec<_> = dialog.choices.iter().map(|it| (it.answer, it.is_marked)).collect();
    let expected = [
        (Answer::Once, true),
        (Answer::ForGood, false),
        (Answer::Unknown, false),
        (Answer::No, false),
    ];
    assert_eq!(answers, expected);

    let call = |text: &str| {
        let intent = Intent::Command(text.into(), reins_model::Shell::Bash);
        Intended { summary: text.into(), folder: None, intent }
    };
    assert_eq!(dialog.subjects(vec![call("rm a.txt"), call("rm 공문.hwp")]), [call("rm 공문.hwp")]);
    assert_eq!(dialog.subjects(vec![call("ls"), call("pwd")]).len(), 2);
}
