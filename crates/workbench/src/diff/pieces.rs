//! Takes one changed passage or row back, in a text that may have changed further since.
//!
//! The pieces are those of the diff, in its order.

use std::collections::HashMap;
use std::ops::Range;
use std::time::Instant;

use reins_documents::spreadsheet::Records;

use super::passages::{PATIENCE, stretches};
use super::table::{Pair, TableChanges, align};

/// What is to stand in place of some bytes of the present text.
pub(crate) type Splice = (Range<usize>, String);

/// None for a passage that no longer stands as it was left.
pub(crate) fn of_passages([before, after, now]: [&str; 3]) -> Vec<Option<Splice>> {
    let [old, new, present] =
        [before, after, now].map(|it| it.split_inclusive('\n').collect::<Vec<_>>());
    let deadline = Instant::now() + PATIENCE;
    let places = still_there(&new, &present);
    let start_of = |line: usize| present[..line].iter().map(|it| it.len()).sum::<usize>();
    let splice = |removed: Range<usize>, added: Range<usize>| {
        let lines = if added.is_empty() {
            // The gap is still there if the lines on either side of it still meet.
            let start = added
                .start
                .checked_sub(1)
                .map_or(Some(0), |above| Some(places.get(&above)? + 1))?;
            let end =
                if added.end == new.len() { present.len() } else { *places.get(&added.end)? };
            (start == end).then_some(start..end)?
        } else {
            let start = *places.get(&added.start)?;
            let is_whole =
                added.clone().zip(start..).all(|(line, place)| places.get(&line) == Some(&place));
            is_whole.then_some(start..start + added.len())?
        };
        Some((
            start_of(lines.start)..start_of(lines.end),
            whole_lines(old[removed].concat(), lines.end < present.len()),
        ))
    };
    let changed = stretches(&old, &new, deadline).into_iter().filter(|it| !it.is_equal);
    changed.map(|it| splice(it.old, it.new)).collect()
}

/// A text that ended its file must not run into what now follows it.
fn whole_lines(text: String, is_followed: bool) -> String {
    if is_followed && !text.is_empty() && !text.ends_with('\n') { text + "\n" } else { text }
}

/// For each item of `then` that `now` has unchanged, its position there.
fn still_there<T: std::hash::Hash + Ord>(then: &[T], now: &[T]) -> HashMap<usize, usize> {
    let pairs =
        align(then, now, Instant::now() + PATIENCE).into_iter().filter_map(|(a, b)| a.zip(b));
    pairs.filter(|(a, b)| then[*a] == now[*b]).collect()
}

/// None for a row that no longer stands as it was left. Columns that were added or dropped stay so.
pub(crate) fn of_rows(texts: [&str; 3]) -> Vec<Option<Splice>> {
    let [old, new, present] = texts.map(Records::of);
    let TableChanges { columns, pairs, changed } = TableChanges::between(&old.rows, &new.rows);
    let places = still_there(&new.rows, &present.rows);
    let as_it_was = |row: usize, beside: Option<usize>| -> Vec<String> {
        let cell = |(was, is): &Pair| match (was, beside) {
            (Some(was), _) => Some(old.rows[row][*was].clone()).filter(|_| is.is_some()),
            (None, beside) => {
                is.map(|is| beside.map(|it| new.rows[it][is].clone()).unwrap_or_default())
            }
        };
        columns.iter().filter_map(cell).collect()
    };
    let spelled = |row: usize, beside: Option<usize>| match old.rows.first() == new.rows.first()
        && old.delimiter == present.delimiter
    {
        true => whole_lines(texts[0][old.spans[row].clone()].to_owned(), true),
        false => present.spell(&as_it_was(row, beside)),
    };
    let earlier: Vec<_> = (0..old.rows.len()).map(|row| as_it_was(row, None)).collect();
    let already = still_there(&earlier, &present.rows);
    let splice = |pair: &Pair| match (pair.0.map(|it| it + 1), pair.1.map(|it| it + 1)) {
        _ if present.rows.first() != new.rows.first() => None,
        (was, Some(is)) if was.is_some_and(|was| as_it_was(was, Some(is)) == new.rows[is]) => None,
        (was, Some(is)) => {
            let span = present.spans[*places.get(&is)?].clone();
            let text = was.map(|was| spelled(was, Some(is))).unwrap_or_default();
            let is_ended = texts[2][span.clone()].ends_with('\n');
            Some((span, if is_ended { text } else { text.trim_end_matches('\n').to_owned() }))
        }
        (Some(was), None) if !already.contains_key(&was) => {
            // Below the nearest of the rows that stood above it, in either of its forms.
            let above =
                pairs.iter().rev().skip_while(|it| *it != pair).skip(1).find_map(|(a, b)| {
                    let position = |row: &Option<usize>, among: &HashMap<usize, usize>| {
                        among.get(&((*row)? + 1)).copied()
                    };
                    position(a, &already).or(position(b, &places))
                });
            let end = present.spans.get(above.unwrap_or(0))?.end;
            let gap = if texts[2][..end].ends_with('\n') { "" } else { "\n" };
            Some((end..end, format!("{gap}{}", spelled(was, None))))
        }
        _ => None,
    };
    changed.iter().map(splice).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    type Pieces = fn([&str; 3]) -> Vec<Option<Splice>>;

    /// Takes the pieces back in this order. Each can be taken back once.
    fn taken(pieces: Pieces, [before, after, now]: [&str; 3], order: &[usize]) -> String {
        order.iter().fold(now.to_owned(), |mut now, piece| {
            let (bytes, text) = pieces([before, after, &now]).remove(*piece).unwrap();
            now.replace_range(bytes, &text);
            assert_eq!(pieces([before, after, &now])[*piece], None, "{now}");
            now
        })
    }

    #[test]
    fn one_passage_goes_back_and_the_others_and_later_work_stay() {
        let (before, after) = ("가\n나\n다\n라\n마\n바", "가1\n나1\n다\n마\n새\n바");
        assert_eq!(taken(of_passages, [before, after, after], &[1]), "가1\n나\n다\n마\n새\n바");
        assert_eq!(taken(of_passages, [before, after, after], &[3, 0, 2, 1]), before);
        let later = format!("머리말\n{after}");
        assert_eq!(
            taken(of_passages, [before, after, &later], &[2]),
            "머리말\n가1\n나1\n다\n라\n마\n새\n바"
        );
        assert_eq!(of_passages([before, after, &after.replace("나1", "내 것")])[1], None);
    }

    #[test]
    fn one_row_goes_back_in_its_own_spelling_whatever_the_order() {
        let before = "번호,메모\n1,\"두\n줄\"\n2,나\n3,다\n4,\"라\"\n5,마\n6,바\n";
        let after = "번호,메모\n1,한 줄\n2,나\n5,마\n6,바\n7,사\n";
        assert_eq!(
            taken(of_rows, [before, after, after], &[2]),
            after.replace("5,", "4,\"라\"\n5,")
        );
        for order in [[0, 1, 2, 3], [3, 2, 1, 0], [2, 0, 3, 1]] {
            assert_eq!(taken(of_rows, [before, after, after], &order), before);
        }
    }

    #[test]
    fn a_row_that_goes_back_keeps_a_column_that_was_added() {
        let (before, after) = ("번호;점수\n1;5\n2;6\n", "번호;점수;등급\n1;9;\"가;나\"\n2;6;다\n");
        assert_eq!(taken(of_rows, [before, after, after], &[0]), after.replace(";9;", ";5;"));
        assert_eq!(of_rows([before, after, after])[1], None);
    }
}
