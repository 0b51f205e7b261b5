//! The parts of a workbook.

use std::borrow::Cow;

use reins_model::Result;

use crate::reader::limits::Allowance;
use crate::reader::links::{Links, links_of};
use crate::reader::package::{Parts, xml_of};
use crate::reader::refusal;

pub struct Package<'a> {
    parts: &'a Parts,
    /// Any number of links may lead to one part, so each reading of it is counted.
    read: Allowance,
}

impl<'a> Package<'a> {
    pub fn new(parts: &'a Parts) -> Self {
        Self { parts, read: Allowance::default() }
    }

    pub fn bytes(&mut self, name: &str) -> Result<Option<&'a [u8]>> {
        let part = self.parts.get(name).map(Vec::as_slice);
        self.read.spend(part.map_or(0, <[u8]>::len))?;
        Ok(part)
    }

    pub fn xml(&mut self, name: &str) -> Result<Option<Cow<'a, str>>> {
        Ok(self.bytes(name)?.filter(|part| !part.is_empty()).map(xml_of))
    }

    pub fn needed_xml(&mut self, name: &str) -> Result<Cow<'a, str>> {
        self.xml(name)?.ok_or_else(refusal::damaged)
    }

    pub fn links_of(&mut self, name: &str) -> Result<Links> {
        links_of(name, self.parts, &mut self.read)
    }
}
