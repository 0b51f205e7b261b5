use reins_documents::{Cell, Value};
use reins_words::english;

use super::*;
use crate::diff::tests::marked;

/// Rows end with `;` and cells with `,`. As in a spreadsheet, `'` starts text and `=` a formula, whose result follows `→`.
fn sheet(name: &str, rows: &str) -> Sheet {
    let value = |typed: &str| match (typed.strip_prefix('\''), typed.parse()) {
        (Some(text), _) => Value::Text(text.into()),
        _ if typed.starts_with("2026-") => Value::Date(typed.into()),
        (_, Ok(number)) if typed.starts_with("00") => {
            Value::Padded(number as u64, typed.len() as u8)
        }
        (_, Ok(number)) => Value::Number(number),
        _ => Value::Text(typed.into()),
    };
    let cell = |(typed, column): (&str, u32)| match typed
        .strip_prefix('=')
        .map(|it| it.split_once('→').ok_or(it))
    {
        Some(Ok((formula, result))) => {
            Cell { column, value: value(result), formula: Some(formula.into()) }
        }
        Some(Err(formula)) => Cell { column, value: Value::Pending, formula: Some(formula.into()) },
        None => Cell { column, value: value(typed), formula: None },
    };
    let row = |(typed, number): (&str, u32)| Row {
        number,
        cells: typed.split(',').zip(1..).filter(|it| !it.0.is_empty()).map(cell).collect(),
    };
    Sheet {
        name: name.into(),
        rows: rows.split(';').zip(1..).map(row).collect(),
        ..Sheet::default()
    }
}

fn told(all: &Comparison) -> String {
    let row = |it: &TableRow| {
        format!(
            "{}: {}",
            it.number,
            it.cells.iter().map(|it| marked(it)).collect::<Vec<_>>().join("|")
        )
    };
    let rows = all.tables.iter().flat_map(|(_, table)| &table.rows).map(row);
    all.warnings.iter().chain(&all.notes).map(english).chain(rows).collect::<Vec<_>>().join("\n")
}

const SCORES: &str = "name,score,twice;Kim,1,=B2*2→2;Lee,2,=B3*2→4;Han,3,=B4*2→6;all,=SUM(B2:B4)→6";

#[test]
fn one_change_is_shown_as_one() {
    for (after, expected, takes_away) in [
        ("name,score,twice;Kim,1,=B2*2;Lee,2,=B3*2;Han,3,=B4*2;all,=SUM(B2:B4)", "", false),
        (
            "name,score,twice;Kim,1,=B2*2;New,0;Lee,2,=B4*2;Han,3,=B5*2;all,=SUM(B2:B5)",
            "3: [+New]|[+0]",
            false,
        ),
        (
            "name,score,twice;Kim,1,=B2*2;Han,3,=B3*2;all,=SUM(B2:B3)",
            "3: [-Lee]|[-2]|[-=B3*2]",
            true,
        ),
        (
            "name,score,twice;Kim,1,=B2*2→2;Lee,5,=B3*2→10;Han,3,=B4*2→6;all,=SUM(B2:B4)→9",
            "3: Lee|[-2][+5]|[-4][+10]\n5: all|[-6][+9]|",
            true,
        ),
        (
            "name,new,score,twice;Kim,,1,=C2*2;Lee,x,2,=C3*2;Han,,3,=C4*2;all,,=SUM(C2:C4)",
            "1: name|[+new]\n3: Lee|[+x]",
            false,
        ),
        (
            "name,score,twice;Han,3,=B2*2;Kim,1,=B3*2;Lee,2,=B4*2;all,=SUM(B2:B4)",
            "Rows of “S” are in another order: 1 moved.",
            false,
        ),
    ] {
        let all = compare(&[sheet("S", SCORES)], &[sheet("S", after)]);
        assert_eq!((told(&all).as_str(), all.takes_away), (expected, takes_away), "{after}");
    }
}

#[test]
fn what_a_script_does_quietly_comes_first() {
    for (before, after, warning, cell) in [
        ("=1+1→2", "2", "Formulas replaced by fixed values", "[-=1+1][+2]"),
        ("71", "'71", "Numbers turned into text", "[-71][+'71]"),
        ("2026-03-01", "'2026-03-01", "Dates turned into text", "[-2026-03-01][+'2026-03-01]"),
        ("2026-03-01", "46082", "Dates turned into plain numbers", "[+46082]"),
        ("'007", "7", "lost their leading zeros", "[-007][+7]"),
        ("007", "7", "lost their leading zeros", "[-007][+7]"),
    ] {
        let [old, new] = [before, after].map(|it| [sheet("S", &format!("id,value;a,{it}"))]);
        let told = told(&compare(&old, &new));
        let first = told.lines().next().unwrap();
        assert!(
            first.contains(warning) && first.contains("S!B2") && told.ends_with(cell),
            "{told}"
        );
    }
}

#[test]
fn a_formula_that_did_not_follow_an_inserted_row_is_named() {
    let after = "name,score,twice;Kim,1,=B2*2;New,0;Lee,2,=B3*2;Han,3,=B4*2;all,=SUM(B2:B4)";
    let told = told(&compare(&[sheet("S", SCORES)], &[sheet("S", after)]));
    assert!(told.contains("have moved: 3 (S!C4, S!C5, S!B6)"), "{told}");
}

#[test]
fn a_row_is_found_though_a_whole_column_was_rewritten() {
    let rows = |unit: &str| (0..200).map(|it| format!("p{it},{it}{unit}")).collect::<Vec<_>>();
    let (old, mut new) = (rows("g"), rows("kg"));
    new.insert(90, "new,1kg".into());
    let all = compare(&[sheet("S", &old.join(";"))], &[sheet("S", &new.join(";"))]);
    let others = all.tables[0].1.rows.iter().filter(|it| it.fate != Fate::Kept);
    assert_eq!(others.map(|it| (it.number, it.fate)).collect::<Vec<_>>(), [(91, Fate::Added)]);
}

#[test]
fn sheets_are_dropped_renamed_and_hidden() {
    let old = [sheet("A", SCORES), sheet("B", "x"), sheet("C", "=A!B2→1")];
    let new =
        [sheet("새 이름", SCORES), Sheet { is_hidden: true, ..sheet("C", "='새 이름'!B2→1") }];
    let expected = "The sheet “B” was dropped.\nNewly hidden in “C”: the whole sheet.\n\
        The sheet “A” is now named “새 이름”.\n1: [-x]";
    assert_eq!(told(&compare(&old, &new)), expected);
}

#[test]
fn a_new_sheet_moves_no_cell_and_a_new_name_does() {
    let have_moved = |new: &[Sheet]| compare(&[sheet("A", SCORES)], new).have_cells_moved;
    assert!(!have_moved(&[sheet("A", SCORES), sheet("B", "x")]));
    assert!(have_moved(&[sheet("B", SCORES)]));
}

#[test]
fn the_smaller_account_of_a_change_is_given() {
    for (before, after, expected, takes_away) in [
        (
            "a,b,c;2,2,2;1,3,1;2,4,2;3,1,4",
            "a,b,c;2,4,2;1,3,1;2,2,2;3,5,4",
            "2: 2|[-2][+4]\n4: 2|[-4][+2]\n5: 3|[-1][+5]",
            true,
        ),
        ("a,b;1,2;3,4;5,6", "b,a;1,2;3,4;5,6", "1: [-a][+b]|[-b][+a]", true),
        ("a,b;1,2;3,4;5,6", "b,a;2,1;4,3;6,5", "The columns of “S” are in another order.", false),
        ("a,b,c;1,2,3", "a,c;1,3", "Columns dropped from “S”: B b.\n1: a|[-b]\n2: 1|[-2]", true),
        ("a,b;Kim ,'12", "a,b;Kim,12", "2: [-Kim ][+Kim]|[-'12][+12]", false),
    ] {
        let all = compare(&[sheet("S", before)], &[sheet("S", after)]);
        assert_eq!((told(&all).as_str(), all.takes_away), (expected, takes_away), "{after}");
    }
}
