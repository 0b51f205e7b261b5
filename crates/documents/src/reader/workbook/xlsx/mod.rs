//! XLSX, and XLSM, which adds macros.

mod attached;
mod drawing;
mod formulas;
mod parts;
mod sheet;
mod strings;
mod styles;
mod tags;

use parts::Package;
use reins_model::{HiddenKind, Result, text};
use tags::Tags;

use super::colours::Colours;
use super::grid::Grid;
use super::look::Look;
use super::number_format::{Epoch, NumberFormats};
use super::runs::RichText;
use crate::ObjectKind;
use crate::reader::findings::{Findings, Place};
use crate::reader::limits::Allowance;
use crate::reader::links::{Link, Links, of_kind};
use crate::reader::properties::Properties;
use crate::reader::unchecked::Unchecked;
use crate::reader::{package, refusal};

/// Parts that can hold words and are not read, by a piece of their names.
const UNREAD_PARTS: &str =
    "customxml/ /externallinks/ /pivotcache/ /connections /ctrlprops/ /model/ /richdata/";

struct Book<'a> {
    package: Package<'a>,
    findings: &'a mut Findings,
    /// For what the cells come to, once shared texts and formulas are written out.
    allowance: Allowance,
    colours: Colours,
    formats: NumberFormats,
    looks: Vec<Look>,
    texts: Vec<RichText>,
}

pub fn read(bytes: &[u8], findings: &mut Findings) -> Result<()> {
    let parts = package::unpack(bytes)?;
    let mut package = Package::new(&parts);
    let outermost = package.links_of("")?;
    let main = of_kind(&outermost, "officeDocument").next().unwrap_or("xl/workbook.xml");
    if main.ends_with(".bin") {
        return Err(refusal::unsupported(text!("unread-binary-workbook")));
    }
    let links = package.links_of(main)?;
    let (allowance, colours, formats, looks, texts) = Default::default();
    let mut book = Book { package, findings, allowance, colours, formats, looks, texts };
    let sheets = book.read_contents(main, &links)?;
    book.read_shared_parts(&links)?;
    for (mut grid, link) in sheets {
        let (source, links) =
            (book.package.needed_xml(&link.target)?, book.package.links_of(&link.target)?);
        book.read_sheet(&source, &mut grid)?;
        book.read_attached(&links, &mut grid)?;
        grid.finish(&book.looks, book.findings, &mut book.allowance)?;
        if link.kind.ends_with("Macrosheet") {
            book.add_file(ObjectKind::Macros, &link.target)?;
        }
    }
    book.read_objects(&links)?;
    book.read_properties()?;
    let is_unread = |name: &String| UNREAD_PARTS.split(' ').any(|piece| name.contains(piece));
    if parts.keys().any(is_unread) || book.texts.iter().any(RichText::is_in_no_cell) {
        findings.not_inspected(Unchecked::OtherParts);
    }
    if parts.keys().any(|name| name.contains("/media/") || name.contains("thumbnail")) {
        findings.not_inspected(Unchecked::Pictures);
    }
    findings.end_with_one_line_break();
    Ok(())
}

impl Book<'_> {
    /// Gives each sheet, still empty, with the link to its part.
    fn read_contents<'a>(&mut self, main: &str, links: &'a Links) -> Result<Vec<(Grid, &'a Link)>> {
        let source = self.package.needed_xml(main)?;
        let (mut tags, root) = Tags::open(&source)?;
        let mut sheets = Vec::new();
        while let Some(tag) = tags.within(&root)? {
            let name = tag.get("name").unwrap_or_default();
            match tag.name() {
                "workbookPr" if tag.is("date1904") => self.formats.epoch = Epoch::Of1904,
                // A module of macros from Excel 95 is listed as a sheet with no part.
                "sheet" if tag.get("id").is_some_and(|id| id.is_empty()) => {}
                "sheet" => {
                    let link = tag
                        .get("id")
                        .and_then(|id| links.get(&*id))
                        .ok_or_else(refusal::damaged)?;
                    let is_hidden = tag.get("state").is_some_and(|state| state != "visible");
                    self.allowance.spend(size_of::<Grid>())?;
                    sheets.push((Grid::new(&strings::unescape(&name), is_hidden), link));
                }
                "definedName" => {
                    let meaning = tags.text(&tag)?;
                    if meaning.starts_with('"') {
                        self.findings.report(
                            HiddenKind::Metadata,
                            &format!("{name}: {meaning}"),
                            Place::Properties,
                        );
                    }
                }
                _ => {}
            }
        }
        if sheets.is_empty() { Err(refusal::damaged()) } else { Ok(sheets) }
    }

    fn read_shared_parts(&mut self, links: &Links) -> Result<()> {
        let mut part = |kind, usual| self.package.xml(of_kind(links, kind).next().unwrap_or(usual));
        if let Some(source) = part("theme", "xl/theme/theme1.xml")? {
            styles::read_theme(&source, &mut self.colours)?;
        }
        if let Some(source) = part("styles", "xl/styles.xml")? {
            styles::read_palette(&source, &mut self.colours)?;
            self.looks = styles::read_looks(&source, &self.colours, &mut self.formats)?;
        }
        if let Some(source) = part("sharedStrings", "xl/sharedstrings.xml")? {
            self.texts = strings::read_shared(&source, &self.colours)?;
        }
        Ok(())
    }

    /// Macros, and the pictures that are inside cells.
    fn read_objects(&mut self, links: &Links) -> Result<()> {
        for name in of_kind(links, "vbaProject") {
            self.add_file(ObjectKind::Macros, name)?;
        }
        for list in of_kind(links, "richValueRel") {
            for name in of_kind(&self.package.links_of(list)?, "image") {
                self.add_file(ObjectKind::Picture, name)?;
            }
        }
        Ok(())
    }

    fn read_properties(&mut self) -> Result<()> {
        let mut properties = Properties::default();
        for name in ["docprops/core.xml", "docprops/custom.xml"] {
            if let Some(source) = self.package.xml(name)? {
                properties.add_xml(&source, self.findings)?;
            }
        }
        let Some(source) = self.package.xml("docprops/app.xml")? else { return Ok(()) };
        let (mut tags, root) = Tags::open(&source)?;
        while let Some(tag) = tags.within(&root)? {
            let value = tags.text(&tag)?;
            // These two repeat the names of the sheets.
            if !matches!(tag.name(), "HeadingPairs" | "TitlesOfParts") {
                properties.add(tag.name(), &value, self.findings);
            }
        }
        Ok(())
    }
}
