//! How one part of a Word, PowerPoint or Excel file leads to another.

use std::collections::BTreeMap;

use reins_model::Result;

use super::limits::Allowance;
use super::package::{Parts, xml_of};
use super::xml::{self, Node};

const LONGEST_TARGET: usize = 2000;

pub struct Link {
    /// The last word of its type, such as `worksheet`.
    pub kind: String,
    /// The name of a part.
    pub target: String,
}

/// By their ids.
pub type Links = BTreeMap<String, Link>;

pub fn of_kind<'a>(links: &'a Links, kind: &'a str) -> impl Iterator<Item = &'a str> {
    links.values().filter(move |link| link.kind == kind).map(|link| &*link.target)
}

/// The package's own links are those of the empty name.
pub fn links_of(name: &str, parts: &Parts, allowance: &mut Allowance) -> Result<Links> {
    let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
    let Some(part) = parts.get(&resolve(folder, &format!("_rels/{file}.rels"))) else {
        return Ok(Links::new());
    };
    allowance.spend(part.len())?;
    let (mut links, mut outcome) = (Links::new(), Ok(()));
    xml::walk(&xml_of(part), |path, node| match node {
        Node::Open(link) if path.len() == 1 && outcome.is_ok() => {
            let [id, kind, target] = ["Id", "Type", "Target"].map(|it| link.get(it).unwrap_or(""));
            let kind = kind.rsplit('/').next().unwrap_or("").into();
            let target = &target[..target.floor_char_boundary(LONGEST_TARGET)];
            outcome = allowance.spend(size_of::<Link>() + folder.len());
            links.insert(id.into(), Link { kind, target: resolve(folder, target) });
        }
        _ => {}
    })?;
    outcome.map(|()| links)
}

fn resolve(folder: &str, target: &str) -> String {
    let target = target.to_lowercase().replace('\\', "/");
    let start = if target.starts_with('/') { "" } else { folder };
    let mut steps = Vec::new();
    for step in start.split('/').chain(target.split('/')) {
        match step {
            "" | "." => {}
            ".." => _ = steps.pop(),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}
