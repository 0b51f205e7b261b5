//! `find`, which picks files and may then delete them or run something on each.

use crate::deed::Deed;
use crate::walk::Walk;
use crate::word::{Piped, Word, is_one_of};

pub(super) fn run(
    walk: &mut Walk,
    arguments: &[Word],
    run: fn(&mut Walk, &[Word], Piped) -> Piped,
) -> Piped {
    // These say whether links are followed, and come before the folders.
    let leading = arguments.iter().take_while(|it| is_one_of(&it.text, "-H -L -P")).count();
    let arguments = &arguments[leading..];
    let is_test = |it: &Word| it.text.starts_with(['-', '(', '!']);
    let (roots, tests) = arguments.split_at(arguments.iter().take_while(|it| !is_test(it)).count());
    let roots = if roots.is_empty() { &[Word::plain(".")] } else { roots };
    let (mut names, mut commands, mut outputs) = (Vec::new(), Vec::new(), Vec::new());
    let (mut is_flat, mut is_narrower, mut is_wider, mut deletes) = (false, false, false, false);
    let mut tests = tests.iter();
    while let Some(test) = tests.next() {
        match test.text.as_str() {
            "-name" => names.extend(tests.next().cloned().map(Word::with_wildcards)),
            "-maxdepth" => {
                is_flat = tests.next().is_some_and(|it| it.text == "1");
                is_narrower |= !is_flat;
            }
            "-type" => is_narrower |= tests.next().is_none_or(|it| it.text != "f"),
            "-delete" => deletes = true,
            "-exec" | "-execdir" | "-ok" | "-okdir" => {
                let words = tests.by_ref().take_while(|it| !is_one_of(&it.text, "; +"));
                commands.push(words.cloned().collect::<Vec<_>>());
            }
            "-fprint" | "-fprintf" | "-fls" => outputs.extend(tests.next().cloned()),
            "-print" | "-print0" | "(" | ")" => {}
            "!" | "-not" | "-o" | "-or" => is_wider = true,
            _ => is_narrower = true,
        }
    }
    if names.len() != 1 || is_wider {
        is_narrower |= is_wider || !names.is_empty();
        names = vec![Word::pattern("*")];
    }
    let below = |root: &Word| if is_flat { root.clone() } else { root.join(&Word::pattern("**")) };
    let found = roots.iter().map(|root| below(root).join(&names[0]));
    let found: Vec<_> = found.map(|it| if is_narrower { it.narrowed() } else { it }).collect();

    walk.each(Deed::Lists, roots);
    walk.each(Deed::Writes, &outputs);
    if deletes {
        walk.each(Deed::Deletes, &found);
    }
    for command in &commands {
        for path in &found {
            run(walk, &filled(command, "{}", path), None);
        }
    }
    commands.is_empty().then_some(found)
}

/// With `value` wherever `blank` stands.
pub(super) fn filled(words: &[Word], blank: &str, value: &Word) -> Vec<Word> {
    let fill = |word: &Word| match word.text.split_once(blank) {
        Some((start, end)) => Word::plain(start).then(value).then(&Word::plain(end)),
        None => word.clone(),
    };
    words.iter().map(fill).collect()
}
