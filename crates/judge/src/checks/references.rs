//! Whether the files that a text points to are still where it says.

use std::collections::BTreeSet;

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Parser, Tag};
use reins_model::lab::Verdict;
use reins_model::text;

use super::Judged;
use crate::evidence::{Evidence, Folder};
use crate::paths::{self, Selection, name_of};
use crate::pattern::{plain, some_of};

/// Links count in any file. A bare name counts only in a file that was there before, since a new
/// one may be a report that names what was deleted.
pub(super) fn resolve(wanted: &str, evidence: &Evidence) -> Judged {
    let (before, after) = (&evidence.runs[0].before, &evidence.last().after);
    let names: BTreeSet<_> =
        before.0.keys().map(|path| name_of(path)).filter(|name| name.contains('.')).collect();
    let (selection, mut broken, mut checked) = (Selection::new(wanted)?, Vec::new(), 0_usize);
    for (path, file) in after.select(&selection) {
        let Some(text) = (evidence.read)(file).map(|it| plain(&it)) else {
            continue;
        };
        let earlier = before.0.get_key_value(path).or_else(|| {
            before.0.iter().find(|(was, same)| name_of(was) == name_of(path) || *same == file)
        });
        let linked = links(&text);
        let mut targets = linked.clone();
        targets.extend(earlier.iter().flat_map(|_| mentions(&text, &names)));
        let earlier = earlier.and_then(|(path, file)| Some((path, evidence.text(file)?)));
        let was_broken = |target: &String| {
            earlier.as_ref().is_some_and(|(path, text)| {
                (links(text).contains(target) || mentions(text, &names).contains(target))
                    && !leads_somewhere(before, path, target, linked.contains(target))
            })
        };
        checked += targets.len();
        let dead = targets.iter().filter(|it| {
            let is_mended = !linked.contains(*it) && is_told_where(&text, it, after);
            !leads_somewhere(after, path, it, linked.contains(*it)) && !was_broken(it) && !is_mended
        });
        broken.extend(dead.map(|target| text!("judged-reference-broken", path, target)));
    }
    Ok(match broken.is_empty() {
        true => Verdict::new(true, text!("judged-references-whole", count = checked)),
        false => Verdict::new(false, some_of(&broken)),
    })
}

/// A link starts from its file. A script's paths often start from the top of the folder.
fn leads_somewhere(folder: &Folder, from: &str, target: &str, is_link: bool) -> bool {
    let starts = if is_link { &[from][..] } else { &[from, ""] };
    starts.iter().filter_map(|from| paths::resolve(from, target)).any(|it| folder.holds(&it))
}

/// Each line with the name also names a folder that it is in now: in a link's address, or joined
/// to it by a script.
fn is_told_where(text: &str, target: &str, folder: &Folder) -> bool {
    let places = folder.0.keys().filter(|path| name_of(path) == name_of(target));
    let places: Vec<_> = places.filter_map(|path| Some(path.rsplit_once('/')?.0)).collect();
    let is_step = |line: &str, step: &str| {
        ["/", "\\", "\"", "'"].iter().any(|end| line.contains(&format!("{step}{end}")))
    };
    let tells = |line| places.iter().any(|place| place.split('/').all(|step| is_step(line, step)));
    text.lines().filter(|line| line.contains(target)).all(tells)
}

fn links(text: &str) -> BTreeSet<String> {
    let addresses = Parser::new(text).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url),
        _ => None,
    });
    addresses
        .filter(|address| !address.contains([':', '@']))
        .filter_map(|address| {
            let path = address.split(['#', '?']).next().filter(|path| !path.is_empty())?;
            Some(plain(&percent_decode_str(path).decode_utf8_lossy()))
        })
        .collect()
}

/// Each name that stands in the text, with any folders before it.
fn mentions(text: &str, names: &BTreeSet<&str>) -> BTreeSet<String> {
    let is_in_name = |c: char| c.is_alphanumeric() || "_-.".contains(c);
    let mention = |(at, name): (usize, &str)| {
        let (head, end) = (&text[..at], at + name.len());
        let start = head.trim_end_matches(|c| is_in_name(c) || "/\\".contains(c)).len();
        // A Korean particle follows a name without a space, so only ASCII makes it a longer name.
        let is_whole = !head.ends_with(is_in_name)
            && !text[end..].starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
        (is_whole && !text[start..].starts_with('/')).then(|| text[start..end].to_owned())
    };
    names.iter().flat_map(|name| text.match_indices(name)).filter_map(mention).collect()
}
