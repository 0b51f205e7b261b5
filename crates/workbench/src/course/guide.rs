//! A lesson's page to read, with its diagram and the meanings of its terms.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::LazyLock;

use base64::prelude::*;
use maud::{Markup, PreEscaped, html};
use regex::{Captures, Regex};
use reins_model::Term;

use super::{Lesson, Step, source};
use crate::markdown;

static DIAGRAM: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^!\[(.*)\]\((.+\.svg)\)$").expect("a fixed expression"));

/// In the order of the alphabet, each with the number of its lesson.
pub(crate) fn glossary<'a>(lessons: impl IntoIterator<Item = &'a Lesson>) -> Vec<(&'a Term, u32)> {
    let mut all: Vec<_> =
        lessons.into_iter().flat_map(|it| it.terms.iter().map(|term| (term, it.number))).collect();
    all.sort_by_key(|(term, _)| term.word.to_lowercase());
    all
}

impl Step {
    pub(super) fn text_and_hint_html(&self) -> [String; 2] {
        let draw = || [&self.text, &self.hint].map(|it| markdown::page(it));
        self.text_and_hint_html.get_or_init(draw).clone()
    }
}

impl Lesson {
    pub(super) fn diagrams(&self) -> impl Iterator<Item = &str> {
        DIAGRAM.captures_iter(&self.guide).filter_map(|found| Some(found.get(2)?.as_str()))
    }

    pub(crate) fn guide_html(&self) -> String {
        self.guide_html.get_or_init(|| self.draw_guide()).clone()
    }

    fn draw_guide(&self) -> String {
        let mut diagrams = DIAGRAM.captures_iter(&self.guide);
        let page = html! {
            @for prose in DIAGRAM.split(&self.guide) {
                (PreEscaped(markdown::page(prose)))
                @if let Some(found) = diagrams.next() {
                    (self.diagram(&found[1], &found[2]))
                }
            }
        };
        with_meanings(
            &page.into_string(),
            &glossary([self].into_iter().chain(&source::course().lessons)),
        )
    }

    /// The course's own become part of the page, with its font and colours. Another's may hold
    /// anything, so it stays a picture, in which nothing runs.
    fn diagram(&self, description: &str, file: &str) -> Markup {
        let drawing = self.text_of(file).unwrap_or_default();
        html! {
            @if source::course().lessons.iter().any(|it| std::ptr::eq(it, self)) {
                div.diagram role="img" aria-label=(description) { (PreEscaped(drawing)) }
            } @else {
                img.diagram alt=(description) src={ "data:image/svg+xml;base64," (BASE64_STANDARD.encode(drawing)) };
            }
        }
    }
}

/// Marks the first use of each term.
fn with_meanings(page: &str, glossary: &[(&Term, u32)]) -> String {
    let (lower_case, mut seen) = (page.to_lowercase(), HashSet::new());
    let used = glossary
        .iter()
        .flat_map(|(term, _)| term.spellings())
        .filter(|it| lower_case.contains(&it.to_lowercase()));
    let mut spellings: Vec<_> = used.map(regex::escape).collect();
    // The longest spelling wins. Code, headings and diagrams are matched so as to be passed over, like tags.
    spellings.sort_by_key(|it| Reverse(it.len()));
    let markup = r"<code>.*?</code>|<h\d>.*?</h\d>|<svg.*?</svg>|<[^>]*>|&#?[a-z0-9]+;";
    let Ok(terms) = Regex::new(&format!(r"(?is){markup}|\b(?<term>{})\b", spellings.join("|")))
    else {
        return page.to_owned();
    };
    let mark = |found: &Captures| {
        let is_it = |term: &&Term| term.spellings().any(|it| it.eq_ignore_ascii_case(&found[0]));
        let term = found.name("term").and_then(|_| glossary.iter().map(|it| it.0).find(is_it));
        match term.filter(|term| seen.insert(&term.word)) {
            Some(term) => {
                html! { dfn tabindex="0" data-meaning=(term.meaning) { (&found[0]) } }.into_string()
            }
            None => found[0].to_owned(),
        }
    };
    terms.replace_all(page, mark).into_owned()
}
