//! The parts that hang on a sheet: notes, tables, pivot tables and embedded files.

use std::collections::HashSet;

use reins_model::{HiddenKind, Result};

use super::Book;
use super::strings::read_text;
use super::tags::Tags;
use crate::ObjectKind;
use crate::reader::findings::Place;
use crate::reader::links::{Links, of_kind};
use crate::reader::unchecked::Unchecked;
use crate::reader::workbook::address::Area;
use crate::reader::workbook::grid::Grid;

impl Book<'_> {
    pub(super) fn read_attached(&mut self, links: &Links, grid: &mut Grid) -> Result<()> {
        self.read_comments(links, &grid.name)?;
        for link in links.values() {
            match &*link.kind {
                "drawing" => self.read_drawing(&link.target, grid)?,
                "table" => self.read_table(&link.target, grid)?,
                "pivotTable" => self.read_pivot_table(&link.target)?,
                "image" => self.add_file(ObjectKind::Picture, &link.target)?,
                "oleObject" | "package" | "control" => {
                    self.add_file(ObjectKind::Embedded, &link.target)?
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// A thread is stored a second time as a note, for older programs.
    fn read_comments(&mut self, links: &Links, sheet: &str) -> Result<()> {
        let mut threads = HashSet::new();
        for name in of_kind(links, "threadedComment").chain(of_kind(links, "comments")) {
            let Some(source) = self.package.xml(name)? else { continue };
            let (mut tags, root) = Tags::open(&source)?;
            while let Some(tag) = tags.within(&root)? {
                let Some(address) = tag.get("ref") else { continue };
                let mut text = String::new();
                if tag.name() == "threadedComment" {
                    threads.insert(address.to_string());
                    while let Some(inner) = tags.within(&tag)? {
                        if inner.name() == "text" {
                            text.push_str(&tags.text(&inner)?);
                        }
                    }
                } else if !threads.contains(&*address) {
                    text.push_str(&read_text(&mut tags, &tag, &self.colours)?.whole);
                }
                self.findings.report(
                    HiddenKind::Comment,
                    &text,
                    Place::Cells(sheet.into(), address.into()),
                );
            }
        }
        Ok(())
    }

    /// A style gives the heading a dark fill, and a dark style the whole table.
    fn read_table(&mut self, name: &str, grid: &mut Grid) -> Result<()> {
        let Some(source) = self.package.xml(name)? else { return Ok(()) };
        let (mut tags, root) = Tags::open(&source)?;
        let Some(area) = root.get("ref").and_then(|it| Area::parse(&it)) else { return Ok(()) };
        while let Some(tag) = tags.within(&root)? {
            if let ("tableStyleInfo", Some(style)) = (tag.name(), tag.get("name")) {
                grid.repainted.push(if style.contains("Dark") {
                    area
                } else {
                    Area { bottom: area.top, ..area }
                });
                self.findings.not_inspected(Unchecked::ColourOnPictures);
            }
        }
        Ok(())
    }

    /// Its figures are among the cells, so its name is enough to know it by.
    fn read_pivot_table(&mut self, name: &str) -> Result<()> {
        let Some(source) = self.package.xml(name)? else { return Ok(()) };
        let (_, root) = Tags::open(&source)?;
        self.findings.object(ObjectKind::PivotTable, root.get("name"));
        Ok(())
    }

    pub(super) fn add_file(&mut self, kind: ObjectKind, name: &str) -> Result<()> {
        match self.package.bytes(name)? {
            Some(bytes) => self.findings.object(kind, bytes),
            None => self.findings.object(kind, name),
        }
        self.findings.not_inspected(match kind {
            ObjectKind::Picture => Unchecked::Pictures,
            ObjectKind::Macros => Unchecked::Scripts,
            _ => Unchecked::Embedded,
        });
        Ok(())
    }
}
