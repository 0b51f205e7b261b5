//! Metadata, without what every program writes by itself.

use std::collections::HashSet;

use reins_model::{HiddenKind, Result};

use super::characters::has_invisible;
use super::findings::{Findings, Place};
use super::xml::{self, Node};

const ROUTINE: &str = "action application appversion changed charset color-scheme conformance \
    content-type created creationdate createdate creatortool date documentid format \
    format-detection generator instanceid language lastprinted metadatadate moddate modified \
    modifydate originaldocumentid pdfversion producer ptex.fullbanner referrer renditionclass \
    robots softwareagent template theme-color trapped viewport when x-ua-compatible xmptk";
/// A routine name is no excuse for a value as long as a message.
const LONGEST_ROUTINE: usize = 120;

pub fn is_routine(name: &str, value: &str) -> bool {
    let says_nothing = !value.contains(char::is_alphabetic) || matches!(value, "true" | "false");
    let is_known = ROUTINE.split(' ').any(|routine| routine.eq_ignore_ascii_case(name));
    (says_nothing || is_known) && value.len() <= LONGEST_ROUTINE && !has_invisible(value)
}

/// Reports each value once, though a document may store it in two places.
#[derive(Default)]
pub struct Properties {
    reported: HashSet<String>,
}

impl Properties {
    pub fn add(&mut self, name: &str, value: &str, findings: &mut Findings) {
        let value = value.trim();
        if !is_routine(name, value) && self.reported.insert(value.into()) {
            findings.report(HiddenKind::Metadata, &format!("{name}: {value}"), Place::Properties);
        }
    }

    /// Reads XMP, or the properties of an Office file.
    pub fn add_xml(&mut self, source: &str, findings: &mut Findings) -> Result<()> {
        let mut custom_name = String::new();
        xml::walk(source, |path, node| match node {
            Node::Open(element) if element.name == "property" => {
                custom_name = element.get("name").unwrap_or("property").into();
            }
            Node::Open(element) if element.name == "Description" => {
                for (name, value) in element.attributes.iter().filter(|it| it.0 != "about") {
                    self.add(name, value, findings);
                }
            }
            Node::Text(_) if path.iter().any(|name| name == "HeadingPairs") => {}
            Node::Text(text) => {
                let is_list =
                    |name: &str| matches!(name, "li" | "Alt" | "Seq" | "Bag" | "vector" | "lpstr");
                let name = match path {
                    [.., parent, _] if parent == "property" => Some(&custom_name),
                    _ => path.iter().rfind(|name| !is_list(name)),
                };
                self.add(name.map_or("", |name| name), text, findings);
            }
            _ => {}
        })
    }
}
