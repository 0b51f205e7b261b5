//! The members' manual, as the window's Help shows it.

use base64::prelude::*;
use include_dir::{Dir, include_dir};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use reins_model::ManualPage;

static MANUAL: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../docs/manual");

/// The folder, and each page's name and text, in their order. A language with no manual has the English one.
fn pages(language: &str) -> (&'static Dir<'static>, Vec<(&'static str, &'static str)>) {
    let folder = MANUAL.get_dir(language).or(MANUAL.get_dir("en")).expect("an English manual");
    let named = folder.files().filter_map(|it| {
        Some((it.path().file_name()?.to_str()?.strip_suffix(".md")?, it.contents_utf8()?))
    });
    let mut pages = Vec::from_iter(named);
    pages.sort_unstable();
    (folder, pages)
}

/// The first, if there is none of that name.
pub(crate) fn page(language: &str, name: &str) -> ManualPage {
    let (folder, pages) = pages(language);
    let (name, text) = *pages.iter().find(|it| it.0 == name).unwrap_or(&pages[0]);
    let title =
        |text: &str| text.lines().next().unwrap_or_default().trim_start_matches("# ").to_owned();
    ManualPage {
        name: name.to_owned(),
        html: render(text, folder),
        contents: pages.iter().map(|(name, text)| ((*name).to_owned(), title(text))).collect(),
    }
}

/// Pictures become part of the page. A link that leads out of the manual keeps only its words.
fn render(text: &str, folder: &Dir) -> String {
    let mut is_linking = false;
    let events = Parser::new_ext(text, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. }) => {
            let page = dest_url.strip_suffix(".md").filter(|it| !it.contains('/'));
            is_linking = page.is_some();
            Some(Event::InlineHtml(format!("<a href=\"#\" data-page=\"{}\">", page?).into()))
        }
        Event::End(TagEnd::Link) => is_linking.then(|| Event::InlineHtml("</a>".into())),
        Event::Start(Tag::Image { dest_url, link_type, title, id }) => {
            let picture =
                MANUAL.get_file(folder.path().join(&*dest_url)).map_or(&[][..], |it| it.contents());
            let dest_url =
                format!("data:image/png;base64,{}", BASE64_STANDARD.encode(picture)).into();
            Some(Event::Start(Tag::Image { dest_url, link_type, title, id }))
        }
        other => Some(other),
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

#[test]
fn each_language_has_every_page_and_its_links_and_pictures_lead_somewhere() {
    let names = |language: &str| Vec::from_iter(pages(language).1.into_iter().map(|it| it.0));
    for (language, _) in reins_words::languages() {
        assert_eq!((pages(&language).0.path(), names(&language)), (language.as_ref(), names("en")));
        for name in names("en") {
            let html = page(&language, name).html;
            let mut linked =
                html.split("data-page=\"").skip(1).filter_map(|it| it.split('"').next());
            assert_eq!(linked.find(|it| !names("en").contains(it)), None, "{language}/{name}");
            // Stars are left where Markdown could not make their text bold.
            let prose: String =
                html.split("<code").filter_map(|it| it.split("</code>").last()).collect();
            assert!(!html.contains("base64,\"") && !prose.contains("**"), "{language}/{name}");
        }
    }
}
