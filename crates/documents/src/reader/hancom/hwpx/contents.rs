//! The list of what the archive holds, with the properties of the document.

use std::collections::HashMap;

use reins_model::Result;

use super::attributes::{colour, number, text};
use crate::reader::findings::{Findings, digest};
use crate::reader::hancom::styles::Fill;
use crate::reader::package::{Parts, xml_of};
use crate::reader::properties::Properties;
use crate::reader::xml::{self, Element, Node};

/// A path is copied for each mention of it.
const LONGEST_PATH: usize = 260;

#[derive(Default)]
pub struct Contents {
    /// Their paths, in the order of reading.
    pub sections: Vec<String>,
    /// By the ids of the parts.
    pub paths: HashMap<String, String>,
    /// Of pictures, charts and embedded files, by their paths.
    digests: HashMap<String, u64>,
    properties: Vec<(String, String)>,
}

impl Contents {
    pub fn read(parts: &Parts) -> Result<Self> {
        let (mut contents, mut property) = (Self::default(), String::new());
        let list = parts.get("contents/content.hpf").map(|it| xml_of(it)).unwrap_or_default();
        xml::walk(&list, |path, node| match node {
            Node::Open(item) if item.name == "item" && text(item, "href").len() <= LONGEST_PATH => {
                let path = text(item, "href").trim_start_matches(['.', '/']).to_lowercase();
                let path = if path.contains('/') { path } else { format!("contents/{path}") };
                contents.paths.insert(text(item, "id").into(), path);
            }
            Node::Open(item) if item.name == "itemref" => {
                let path = contents.paths.get(text(item, "idref"));
                contents.sections.extend(path.filter(|it| is_section(it)).cloned());
            }
            Node::Open(element) => property = element.get("name").unwrap_or(&element.name).into(),
            Node::Text(value)
                if path.iter().any(|it| it == "metadata") && !value.trim().is_empty() =>
            {
                contents.properties.push((std::mem::take(&mut property), value.into()));
            }
            _ => {}
        })?;
        if contents.sections.is_empty() {
            contents.sections = parts.keys().filter(|it| is_section(it)).cloned().collect();
            contents.sections.sort_by_key(String::len);
        }
        for (path, part) in parts {
            if path.starts_with("chart/") {
                contents.digests.insert(path.clone(), chart_digest(part));
            } else if path.starts_with("bindata/") {
                contents.digests.insert(path.clone(), digest(part));
            }
        }
        Ok(contents)
    }

    /// Of the part with this id or path.
    pub fn digest(&self, name: &str) -> u64 {
        let path = self.paths.get(name).cloned().unwrap_or_else(|| name.to_lowercase());
        self.digests.get(&path).copied().unwrap_or_else(|| digest(path))
    }

    pub fn report_properties(&self, findings: &mut Findings) {
        let mut properties = Properties::default();
        for (name, value) in &self.properties {
            // CreatedDate and ModifiedDate are routine under their shorter names.
            properties.add(name.trim_end_matches("Date"), value, findings);
        }
    }
}

fn is_section(path: &str) -> bool {
    path.starts_with("contents/section")
}

/// A chart is its words and its numbers.
fn chart_digest(part: &[u8]) -> u64 {
    let mut shown = String::new();
    let outcome = xml::walk(&xml_of(part), |_, node| {
        if let Node::Text(text) = node {
            shown.extend(text.split_whitespace().flat_map(|word| [word, " "]));
        }
    });
    if outcome.is_ok() { digest(shown) } else { digest(part) }
}

/// What an element paints, which is nothing unless it is part of a brush.
pub fn fill(element: &Element, parent: &str, contents: &Contents) -> Fill {
    let is_hatched = || !matches!(text(element, "hatchStyle"), "" | "NONE");
    match (parent, &*element.name) {
        ("imgBrush", "img") => Fill::Picture(contents.digest(text(element, "binaryItemIDRef"))),
        ("fillBrush", "gradation") => Fill::Mixed,
        ("fillBrush", "winBrush") if is_hatched() => Fill::Mixed,
        ("fillBrush", "winBrush") => match colour(element, "faceColor") {
            Some(_) if number::<f32>(element, "alpha") != 0.0 => Fill::Mixed,
            colour => colour.map_or(Fill::Clear, Fill::Colour),
        },
        _ => Fill::Clear,
    }
}
