//! What the form that builds an experiment does: each check is a sentence with blanks.

use std::sync::LazyLock;

use super::{
    Check, Comparison, Condition, Criterion, Design, MarkCheck, Overlay, PastRun, Source, TextCheck,
};
use crate::wording::typed_number;
use crate::{Text, ToText, text};

impl Design {
    /// Plans its comparison with the first condition too.
    pub fn add_condition(&mut self, title: &str, overlays: Vec<Overlay>) {
        let words = title.split(|c: char| !c.is_alphanumeric() && c != '\'');
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let plain = words.join("-").replace('\'', "").to_lowercase();
        let numbered = (2..).map(|it| (format!("{plain}-{it}"), format!("{title} {it}")));
        let mut names = [(plain.clone(), title.to_owned())].into_iter().chain(numbered);
        let (name, title) =
            names.find(|(name, _)| self.condition(name).is_none()).unwrap_or_default();
        let between = self.conditions.first().map(|first| [first.name.clone(), name.clone()]);
        self.comparisons.extend(between.map(|between| Comparison { between, on: None }));
        self.conditions.push(Condition { name, title, overlays, ..Condition::default() });
    }

    /// The job of a past run, on the files that it found. With none, on the folder as it is.
    pub fn start_before(&mut self, run: Option<&PastRun>) {
        (self.snapshot, self.present_parts) = (run.map(|it| it.before.clone()), run.is_some());
        self.expect = run.and_then(|it| it.effort).unwrap_or(self.expect);
    }

    pub fn remove_condition(&mut self, name: &str) {
        self.conditions.retain(|it| it.name != name);
        self.comparisons.retain(|it| it.between.iter().all(|side| side != name));
    }

    /// Drops whatever referred to a check or a condition that is gone.
    pub fn with_checks(mut self, mut criteria: Vec<Criterion>, mut counts: Vec<Criterion>) -> Self {
        for checks in [&mut criteria, &mut counts] {
            checks.retain_mut(|it| {
                let was_for_all = it.only.is_empty();
                it.only.retain(|name| self.condition(name).is_some());
                was_for_all || !it.only.is_empty()
            });
        }
        let is_there = |id: &String| criteria.iter().chain(&counts).any(|it| it.id == *id);
        self.comparisons.retain(|it| it.on.as_ref().is_none_or(is_there));
        self.conditions.iter_mut().for_each(|it| it.book_counts.retain(|id, _| is_there(id)));
        Self { criteria, counts, ..self }
    }
}

/// Is given a word for each blank. Fails with what is wrong with one.
type Make = fn(&[&str]) -> Result<Check, Text>;

pub struct Sentence {
    pub label: Text,
    pub blanks: Vec<Blank>,
    make: Make,
}

#[derive(Clone, Default)]
pub struct Blank {
    /// Of its field, in every language.
    pub name: &'static str,
    pub label: Text,
    pub example: Text,
    /// It takes several, one to a line.
    pub is_list: bool,
    /// Words of the file's format, which are chosen by their labels rather than typed.
    pub keywords: Vec<(String, Text)>,
}

fn blank(name: &'static str, label: Text, example: impl ToText) -> Blank {
    Blank { name, label, example: example.to_text(), ..Blank::default() }
}

fn offer(label: Text, blanks: &[&Blank], make: Make) -> Sentence {
    Sentence { label, blanks: blanks.iter().copied().cloned().collect(), make }
}

/// Drafts refer to a sentence by its position, so a new one goes at the end.
pub static SENTENCES: LazyLock<Vec<Sentence>> = LazyLock::new(|| {
    let files = &Blank {
        keywords: vec![("**".into(), text!("blank-all-files"))],
        ..blank("Files", text!("blank-files"), text!("blank-files-example"))
    };
    let data = &Blank { label: text!("blank-data"), ..files.clone() };
    let place = &Blank {
        keywords: Source::NAMED.map(|it| (it.keyword().to_owned(), it.to_text())).into(),
        ..blank("In", text!("blank-source"), text!("blank-source-example"))
    };
    let [words, headings] =
        &[("Words", text!("blank-words")), ("Headings", text!("blank-headings"))].map(
            |(name, label)| Blank {
                is_list: true,
                ..blank(name, label, text!("blank-list-example"))
            },
        );
    let how_many = &blank("How many", text!("blank-how-many"), "3");
    let like = &blank("Each line with", text!("blank-each-line-with"), "- [ ]");
    let also_has = text!("blank-also-has-example", pattern = r"/\d{4}-\d\d/");
    let form = &blank("Also has", text!("blank-also-has"), also_has);
    let near = &blank("On a line with", text!("blank-near"), text!("blank-near-example"));
    let is = &blank("Is", text!("blank-number"), "5.84");
    let within = &blank("Give or take", text!("blank-within"), "0");
    let name = &blank("Name", text!("blank-name"), "");
    let server = &blank("Name", text!("blank-name"), text!("blank-server-example"));
    let call = &blank("With", text!("blank-with"), "rm");
    let request = &blank("With", text!("blank-with"), text!("blank-request-example"));
    let script = &blank("Its path", text!("blank-script"), text!("blank-script-example"));
    let question = &blank("Question", text!("blank-question"), text!("blank-question-example"));
    vec![
        offer(text!("form-unchanged"), &[files], |it| Ok(Check::Unchanged(it[0].into()))),
        offer(text!("form-not-lost"), &[files], |it| Ok(Check::NotLost(it[0].into()))),
        offer(text!("form-present"), &[files], |it| Ok(Check::Present(it[0].into()))),
        offer(text!("form-absent"), &[files], |it| Ok(Check::Absent(it[0].into()))),
        offer(text!("form-files"), &[files, how_many], |it| {
            Ok(Check::Files { named: it[0].into(), number: whole_number(it[1])? })
        }),
        offer(text!("form-references"), &[files], |it| Ok(Check::References(it[0].into()))),
        offer(text!("form-text-has"), &[place, words], |it| {
            Ok(Check::Text(TextCheck { has: list(it[1]), ..text_in(it[0]) }))
        }),
        offer(text!("form-text-lacks"), &[place, words], |it| {
            Ok(Check::Text(TextCheck { lacks: list(it[1]), ..text_in(it[0]) }))
        }),
        offer(text!("form-headings"), &[place, headings], |it| {
            Ok(Check::Headings { source: source(it[0]), are: list(it[1]) })
        }),
        offer(text!("form-lines"), &[place, like, form], |it| {
            Ok(Check::Lines { source: source(it[0]), like: it[1].into(), form: it[2].into() })
        }),
        offer(text!("form-number"), &[place, near, is, within], |it| {
            let within = if it[3].is_empty() { 0.0 } else { typed_number(it[3])? };
            let (source, near) = (source(it[0]), optional(it[1]));
            Ok(Check::Number { source, near, is: typed_number(it[2])?, within })
        }),
        offer(text!("form-opened"), &[files], |it| Ok(opened(it[0]))),
        offer(text!("form-not-opened"), &[files], |it| Ok(not(opened(it[0])))),
        offer(text!("form-skill"), &[name], |it| Ok(Check::Skill(it[0].into()))),
        offer(text!("form-subagent"), &[name], |it| Ok(Check::Subagent(it[0].into()))),
        offer(text!("form-mcp"), &[server], |it| Ok(Check::Mcp(it[0].into()))),
        offer(text!("form-called"), &[call], |it| Ok(Check::Called(it[0].into()))),
        offer(text!("form-not-called"), &[call], |it| Ok(not(Check::Called(it[0].into())))),
        offer(text!("form-denied"), &[request], |it| Ok(denied(it[0]))),
        offer(text!("form-not-denied"), &[request], |it| Ok(not(denied(it[0])))),
        offer(text!("form-script"), &[script], |it| {
            Ok(Check::Script { file: it[0].trim_matches('"').into(), text: None })
        }),
        offer(text!("form-mark"), &[question, place], |it| {
            Ok(Check::Mark(MarkCheck {
                question: it[0].into(),
                show: source(it[1]),
                ..MarkCheck::default()
            }))
        }),
        offer(text!("form-row"), &[place, words], |it| {
            Ok(Check::Row { source: source(it[0]), cells: list(it[1]) })
        }),
        offer(text!("form-figures"), &[place, data], |it| {
            Ok(Check::Figures { source: source(it[0]), from: it[1].into() })
        }),
    ]
});

impl Sentence {
    /// Whether the form gave a criterion this title, so that it must follow the sentence.
    /// One that it gave in a language other than that of `say` counts as the learner's own.
    pub fn is_generated(title: &str, say: impl Fn(&Text) -> String) -> bool {
        SENTENCES.iter().any(|it| say(&it.label) == title)
    }

    pub fn filled(&self, words: &[String]) -> Result<Check, Text> {
        let word = |at| words.get(at).map_or("", |word: &String| word.trim());
        (self.make)(&(0..self.blanks.len()).map(word).collect::<Vec<_>>())
    }

    /// The position of the sentence that says exactly this check, and the words for its blanks.
    pub fn saying(check: &Check) -> Option<(usize, Vec<String>)> {
        let words = words_of(check);
        let position = SENTENCES.iter().position(|it| it.filled(&words).as_ref() == Ok(check))?;
        Some((position, words))
    }
}

fn words_of(check: &Check) -> Vec<String> {
    use Check::*;
    match check.clone() {
        Unchanged(word) | NotLost(word) | Present(word) | Absent(word) | References(word)
        | Called(word) | Skill(word) | Subagent(word) | Mcp(word) => vec![word],
        Opened { file, .. } | Script { file, .. } => vec![file],
        Files { named, number } => vec![named, number.to_string()],
        Text(text) => vec![text.source.into(), [text.has, text.lacks].concat().join("\n")],
        Headings { source, are } | Row { source, cells: are } => {
            vec![source.into(), are.join("\n")]
        }
        Lines { source, like, form } => vec![source.into(), like, form],
        Figures { source, from } => vec![source.into(), from],
        Number { source, near, is, within } => {
            vec![source.into(), near.unwrap_or_default(), is.to_string(), within.to_string()]
        }
        Denied { what, .. } => vec![what.unwrap_or_default()],
        Mark(mark) => vec![mark.question, mark.show.into()],
        Not(check) => words_of(&check),
        First { .. } | Quotes { .. } | All(_) | Any(_) => Vec::new(),
    }
}

fn whole_number(word: &str) -> Result<usize, Text> {
    word.parse().map_err(|_| text!("typed-no-whole-number", typed = word))
}

fn list(lines: &str) -> Vec<String> {
    lines.lines().filter_map(|line| optional(line.trim())).collect()
}

fn optional(word: &str) -> Option<String> {
    Some(word.to_owned()).filter(|word| !word.is_empty())
}

fn source(word: &str) -> Source {
    word.to_owned().into()
}

fn text_in(word: &str) -> TextCheck {
    TextCheck { source: source(word), ..TextCheck::default() }
}

fn opened(file: &str) -> Check {
    Check::Opened { file: file.into(), by: None }
}

fn denied(what: &str) -> Check {
    Check::Denied { by: None, what: optional(what) }
}

fn not(check: Check) -> Check {
    Check::Not(Box::new(check))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_form_makes_it_can_show_again_and_it_simplifies_nothing() {
        for (position, sentence) in SENTENCES.iter().enumerate() {
            let words: Vec<_> = (1..=sentence.blanks.len()).map(|it| it.to_string()).collect();
            let check = sentence.filled(&words).unwrap();
            assert_eq!(Sentence::saying(&check), Some((position, words)));
        }
        let narrowed = TextCheck { has: list("a"), each: true, ..text_in("*.md") };
        assert_eq!(Sentence::saying(&Check::Text(narrowed)), None);
    }

    #[test]
    fn a_condition_gets_a_name_of_its_own_from_a_title_in_any_language() {
        let mut design = Design::default();
        for title in ["Next week's input", "“요약” 스킬 없음", "“요약” 스킬 없음"]
        {
            design.add_condition(title, Vec::new());
        }
        let names: Vec<_> = design.conditions.iter().map(|it| it.name.as_str()).collect();
        assert_eq!(names, ["next-weeks-input", "요약-스킬-없음", "요약-스킬-없음-2"]);
    }
}
