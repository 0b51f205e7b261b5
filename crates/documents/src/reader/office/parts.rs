//! The parts of a document, the links between them, and which of them have been read.

use std::collections::{HashMap, HashSet};

use reins_model::Result;

use super::tree::Tag;
use crate::ObjectKind;
use crate::reader::findings::{Findings, digest};
use crate::reader::limits::Allowance;
use crate::reader::links::{Links, links_of, of_kind};
use crate::reader::package::{self, Parts, xml_of};
use crate::reader::properties::Properties;
use crate::reader::unchecked::Unchecked;

/// Bits of the names of parts that hold only settings.
const WITHOUT_TEXT: &str = ".rels [content_types] /theme/ /font settings /numbering /styles \
    /people /commentsext /commentsids authors props.xml /tablestyles masters/ /slidelayouts/";

pub struct Package {
    parts: Parts,
    opened: HashSet<String>,
    digests: HashMap<String, u64>,
    /// Each opening is counted, since one part can be linked to any number of times.
    pub allowance: Allowance,
}

#[derive(Default)]
pub struct Part {
    pub root: Tag,
    links: Links,
}

impl Part {
    /// The names of the parts of one kind, such as `header`, that it links to.
    pub fn linked<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a str> {
        of_kind(&self.links, kind)
    }

    /// The name of the part that one of its tags refers to.
    pub fn target(&self, tag: &Tag) -> Option<&str> {
        let ids = |name| tag.attributes.iter().filter(move |it| it.0 == name);
        let mut ids = ["embed", "id", "dm", "link"].into_iter().flat_map(ids);
        ids.find_map(|(_, id)| self.links.get(id)).map(|it| &*it.target)
    }
}

impl Package {
    pub fn unpack(bytes: &[u8]) -> Result<Self> {
        let (parts, allowance) = (package::unpack(bytes)?, Allowance::default());
        Ok(Self { parts, allowance, opened: HashSet::new(), digests: HashMap::new() })
    }

    pub fn main_part(&mut self, usual_name: &str) -> Result<Part> {
        let whole = self.open("")?;
        self.open(whole.linked("officeDocument").next().unwrap_or(usual_name))
    }

    /// A part that is not there comes out empty.
    pub fn open(&mut self, name: &str) -> Result<Part> {
        let links = links_of(name, &self.parts, &mut self.allowance)?;
        Ok(Part { root: self.parse(name)?, links })
    }

    pub fn open_linked(&mut self, from: &Part, kind: &str) -> Result<Part> {
        from.linked(kind).next().map_or(Ok(Part::default()), |name| self.open(name))
    }

    fn parse(&mut self, name: &str) -> Result<Tag> {
        let Some(bytes) = self.parts.get(name) else { return Ok(Tag::default()) };
        self.opened.insert(name.into());
        Tag::parse(&xml_of(bytes), &mut self.allowance)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.parts.keys().map(|name| &**name)
    }

    pub fn bytes(&self, name: &str) -> &[u8] {
        self.parts.get(name).map_or(&[], |bytes| bytes)
    }

    /// A file outside the document is known only by its name.
    pub fn digest(&mut self, name: &str) -> u64 {
        *self
            .digests
            .entry(name.into())
            .or_insert_with(|| digest(self.parts.get(name).map_or(name.as_bytes(), Vec::as_slice)))
    }

    /// Reports the properties and the macros, and admits to each part that was never opened.
    pub fn finish(self, findings: &mut Findings) -> Result<()> {
        let mut properties = Properties::default();
        for (name, bytes) in self.parts.iter().filter(|it| !self.opened.contains(it.0)) {
            let has = |words: &str| words.split(' ').any(|word| name.contains(word));
            match &**name {
                "docprops/core.xml" | "docprops/custom.xml" => {
                    properties.add_xml(&xml_of(bytes), findings)?
                }
                "docprops/app.xml" => properties.add_xml(&without_outline(bytes), findings)?,
                _ if name.ends_with("vbaproject.bin") => {
                    findings.object(ObjectKind::Macros, bytes);
                    findings.not_inspected(Unchecked::Scripts);
                }
                _ if has("media/ thumbnail") => findings.not_inspected(Unchecked::Pictures),
                _ if has("/embeddings/ /activex/") => findings.not_inspected(Unchecked::Embedded),
                _ if has(WITHOUT_TEXT) => {}
                _ => findings.not_inspected(Unchecked::OtherParts),
            }
        }
        findings.end_with_one_line_break();
        Ok(())
    }
}

/// Office lists the fonts and the titles in use, and the shape of the slides, by itself.
fn without_outline(properties: &[u8]) -> String {
    let mut source = xml_of(properties).into_owned();
    for name in ["TitlesOfParts", "PresentationFormat"] {
        let (start, end) = (source.find(&format!("<{name}>")), source.find(&format!("</{name}>")));
        if let Some((start, end)) = start.zip(end).filter(|(start, end)| start < end) {
            source.replace_range(start + name.len() + 2..end, "");
        }
    }
    source
}
