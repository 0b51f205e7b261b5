//! XLS, of Excel 97 to 2003. Calamine turns formulas back into text and reads the properties. It tells
//! nothing of styles or hidden rows and keeps cells in a full grid, so those are read here.

mod cells;
mod globals;
mod records;
mod sheet;

use std::io::Cursor;
use std::path::Path;

use calamine::{Range, Xls, XlsOptions};
use cfb::CompoundFile;
use reins_model::Result;

use super::grid::Grid;
use super::runs::RichText;
use crate::ObjectKind;
use crate::reader::findings::Findings;
use crate::reader::limits::Allowance;
use crate::reader::properties::Properties;
use crate::reader::refusal;
use crate::reader::unchecked::Unchecked;

/// Calamine's grids may have so many cells, and one more for every four bytes of the file.
const SPARE_CELLS: usize = 1_000_000;
/// Of one folder, since each comes with its whole path, however deep it lies.
const MOST_ENTRIES: usize = 1000;

type Container<'a> = CompoundFile<Cursor<&'a [u8]>>;
type Workbook<'a> = Xls<Cursor<&'a [u8]>>;

pub fn read(bytes: &[u8], findings: &mut Findings) -> Result<()> {
    let mut container = CompoundFile::open(Cursor::new(bytes)).map_err(|_| refusal::damaged())?;
    let (name, mut allowance) =
        (if container.exists("Workbook") { "Workbook" } else { "Book" }, Allowance::default());
    let stream = read_stream(&mut container, Path::new(name), &mut allowance)?;
    let mut globals = globals::read(&stream)?;
    let mut grids = Vec::new();
    for (mut grid, start) in std::mem::take(&mut globals.sheets) {
        let stream = stream.get(start..).ok_or_else(refusal::damaged)?;
        sheet::read(stream, &globals, &mut grid, findings, &mut allowance)?;
        grids.push(grid);
    }
    if grids.is_empty() {
        return Err(refusal::damaged());
    }
    let (mut workbook, properties) = open_with_calamine(bytes).unzip();
    for mut grid in grids {
        let formulas = workbook
            .as_mut()
            .and_then(|it| calamine::Reader::worksheet_formula(it, &grid.name).ok());
        fill_in_formulas(&mut grid, &formulas.unwrap_or_default(), findings);
        grid.finish(&globals.looks, findings, &mut allowance)?;
    }
    match properties.flatten() {
        Some(properties) => report_properties(properties, findings),
        None => findings.not_inspected(Unchecked::OldFormulas),
    }
    read_objects(&mut container, findings, &mut allowance)?;
    if globals.texts.iter().any(RichText::is_in_no_cell) {
        findings.not_inspected(Unchecked::OtherParts);
    }
    findings.not_inspected(Unchecked::OldWorkbook);
    findings.end_with_one_line_break();
    Ok(())
}

fn read_stream(
    container: &mut Container,
    path: &Path,
    allowance: &mut Allowance,
) -> Result<Vec<u8>> {
    allowance.read_all(container.open_stream(path).map_err(|_| refusal::damaged())?)
}

/// It panics on some records that are too short. The cells are known by then, so that is no refusal.
fn open_with_calamine(
    bytes: &[u8],
) -> Option<(Workbook<'_>, Option<calamine::WorkbookProperties>)> {
    let open = || {
        let mut options = XlsOptions::default();
        options.max_cells = SPARE_CELLS + bytes.len() / 4;
        // The texts of Excel 97 are Unicode, whichever code page the file names.
        options.force_codepage = Some(1200);
        let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).ok()?;
        let properties = workbook.workbook_properties().ok();
        Some((workbook, properties))
    };
    std::panic::catch_unwind(open).ok().flatten()
}

fn fill_in_formulas(grid: &mut Grid, formulas: &Range<String>, findings: &mut Findings) {
    for entry in grid.entries.iter_mut().filter(|entry| entry.cell.formula.is_some()) {
        let formula = formulas.get_value((entry.row - 1, entry.cell.column - 1));
        let formula =
            formula.filter(|it| !it.is_empty() && !it.starts_with("Unrecognised formula"));
        entry.cell.formula = formula.map(|it| it.as_str().into());
        if formula.is_none() {
            findings.not_inspected(Unchecked::OldFormulas);
        }
    }
}

fn report_properties(found: calamine::WorkbookProperties, findings: &mut Findings) {
    let mut properties = Properties::default();
    for (name, value) in [
        ("title", found.title),
        ("subject", found.subject),
        ("creator", found.creator),
        ("keywords", found.keywords),
        ("description", found.description),
        ("lastModifiedBy", found.last_modified_by),
        ("category", found.category),
        ("Company", found.company),
        ("Manager", found.manager),
    ] {
        properties.add(name, &value.unwrap_or_default(), findings);
    }
}

/// Macros and embedded files have folders of their own beside the workbook.
fn read_objects(
    container: &mut Container,
    findings: &mut Findings,
    allowance: &mut Allowance,
) -> Result<()> {
    let folders: Vec<_> =
        container.read_root_storage().filter(|entry| entry.is_storage()).collect();
    for folder in folders {
        let (kind, unchecked) = match folder.name() {
            "_VBA_PROJECT_CUR" => (ObjectKind::Macros, Unchecked::Scripts),
            name if name.starts_with("MBD") => (ObjectKind::Embedded, Unchecked::Embedded),
            _ => {
                findings.not_inspected(Unchecked::OtherParts);
                continue;
            }
        };
        let entries = container.walk_storage(folder.path()).map_err(|_| refusal::damaged())?;
        let streams: Vec<_> =
            entries.take(MOST_ENTRIES).filter(|entry| entry.is_stream()).collect();
        let content = streams.iter().map(|stream| read_stream(container, stream.path(), allowance));
        findings.object(kind, content.collect::<Result<Vec<_>>>()?);
        findings.not_inspected(unchecked);
    }
    Ok(())
}
