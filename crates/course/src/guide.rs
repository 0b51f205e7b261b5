//! A lesson's page to read, with its diagram and the meanings of its terms.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::LazyLock;

use base64::prelude::*;
use maud::{Markup, PreEscaped, html};
use regex::Regex;
use reins_documents::markdown;
use reins_model::Term;

use crate::course::Course;
use crate::lesson::Lesson;

static DIAGRAM: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^!\[(.*)\]\((.+\.svg)\)$").expect("a fixed expression"));

/// Code, headings, diagrams and the names of buttons are matched so as to be passed over, like tags.
static WORD_OR_MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    let markup =
        r"<code.*?</code>|<h\d>.*?</h\d>|<svg.*?</svg>|<strong>.*?</strong>|<[^>]*>|&#?[a-z0-9]+;";
    Regex::new(&format!(r"(?s){markup}|\w+")).expect("a fixed expression")
});

impl Lesson {
    pub(crate) fn diagrams(&self) -> impl Iterator<Item = &str> {
        DIAGRAM.captures_iter(&self.guide).filter_map(|found| Some(found.get(2)?.as_str()))
    }

    pub(crate) fn drawing(&self, file: &str) -> Option<&str> {
        [self, self.original()]
            .into_iter()
            .find_map(|it| it.text_of(&format!("{}{file}", it.prose_folder)))
    }

    pub fn guide_html(&self, course: &Course) -> String {
        let mut diagrams = DIAGRAM.captures_iter(&self.guide);
        let page = html! {
            @for prose in DIAGRAM.split(&self.guide) {
                (PreEscaped(markdown::page(prose)))
                @if let Some(found) = diagrams.next() {
                    (self.diagram(&found[1], &found[2]))
                }
            }
        };
        with_meanings(&page.into_string(), &course.terms(Some(self)))
    }

    /// The course's own become part of the page, with its font and colours. Another's may hold
    /// anything, so it stays a picture, in which nothing runs.
    fn diagram(&self, description: &str, file: &str) -> Markup {
        let drawing = self.drawing(file).unwrap_or_default();
        html! {
            @if !self.is_own {
                div.diagram role="img" aria-label=(description) { (PreEscaped(drawing)) }
            } @else {
                img.diagram alt=(description) src={ "data:image/svg+xml;base64," (BASE64_STANDARD.encode(drawing)) };
            }
        }
    }
}

impl Course {
    /// Markdown as a page in which each term explains itself. `lesson` may have terms of its own.
    pub fn explained(&self, markdown: &str, lesson: Option<&Lesson>) -> String {
        with_meanings(&markdown::page(markdown), &self.terms(lesson))
    }

    fn terms<'a>(&'a self, lesson: Option<&'a Lesson>) -> Vec<&'a Term> {
        let others = self.lessons().iter().filter(|it| !it.is_own).map(|it| &**it);
        lesson.into_iter().chain(others).flat_map(|it| &it.terms).collect()
    }
}

/// Marks the first use of each term.
fn with_meanings(page: &str, glossary: &[&Term]) -> String {
    // The longest spelling wins.
    let mut spellings: Vec<_> =
        glossary.iter().flat_map(|term| term.spellings().map(move |it| (it, *term))).collect();
    spellings.sort_by_key(|it| Reverse(it.0.len()));
    let (mut marked, mut seen, mut done) = (String::new(), HashSet::new(), 0);
    for start in WORD_OR_MARKUP
        .find_iter(page)
        .filter(|it| !it.as_str().starts_with(['<', '&']))
        .map(|it| it.start())
    {
        let stands_here = |(spelling, _): &&(&str, &Term)| {
            let end = start + spelling.len();
            page.get(start..end).is_some_and(|it| it.eq_ignore_ascii_case(spelling))
                // In Korean, a particle follows with no space.
                && !page[end..].starts_with(|c: char| c.is_ascii_alphanumeric())
        };
        let Some((spelling, term)) = spellings.iter().find(stands_here).filter(|_| start >= done)
        else {
            continue;
        };
        let (before, word) = (&page[done..start], &page[start..start + spelling.len()]);
        let explained =
            html! { dfn tabindex="0" data-meaning=(term.meaning) { (PreEscaped(word)) } }
                .into_string();
        marked.extend([before, if seen.insert(&term.word) { &explained } else { word }]);
        done = start + spelling.len();
    }
    marked + &page[done..]
}
