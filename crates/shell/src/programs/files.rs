//! Programs that list, make, copy, move or delete files.

use crate::deed::{Deed, Target};
use crate::options::Options;
use crate::walk::Walk;
use crate::word::{Form, Word};

pub(super) fn list(walk: &mut Walk, arguments: &[Word]) -> Option<Vec<Word>> {
    let paths = Options::of(arguments, "-L -I --format").operands_or_here();
    walk.each(Deed::Lists, &paths);
    paths.iter().all(|it| it.form == Form::Pattern).then_some(paths)
}

/// False if the program is none of these.
pub(super) fn run(walk: &mut Walk, name: &str, arguments: &[Word]) -> bool {
    let of = |valued| Options::of(arguments, valued);
    match name {
        "rm" | "rmdir" | "unlink" | "trash" | "trash-put" => {
            walk.each(Deed::Deletes, &of("").operands)
        }
        "shred" => walk.each(Deed::Deletes, &of("-n -s").operands),
        "truncate" => walk.each(Deed::Empties, &of("-s --size -r").operands),
        "mkdir" => walk.each(Deed::MakesFolder, &of("-m").operands),
        "touch" => walk.each(Deed::Touches, &of("-d -t -r").operands),
        "chmod" | "chown" | "chgrp" => {
            // A mode may look like an option, as `-w` does.
            let is_option = |it: &&Word| it.text.starts_with("--") || it.text == "-R";
            let operands = arguments.iter().filter(|it| !is_option(it)).skip(1);
            walk.each(Deed::Touches, &operands.cloned().collect::<Vec<_>>());
        }
        "tee" => {
            let options = of("");
            let deed = if options.has("-a --append") { Deed::Appends } else { Deed::Writes };
            walk.each(deed, &options.operands);
        }
        "mv" => carry(walk, &of("-t --target-directory -S"), |from, to| Deed::Moves { from, to }),
        "cp" => carry(walk, &of("-t --target-directory -S"), |from, to| Deed::Copies { from, to }),
        "ln" => {
            walk.each(Deed::Writes, of("").after(1));
            // What follows may now reach through the link, to where the disk does not yet show.
            walk.note(Deed::Runs(name.to_owned()));
        }
        "dd" => {
            for (key, deed) in [("if=", Deed::Reads as fn(Target) -> Deed), ("of=", Deed::Writes)] {
                let value =
                    |it: &Word| Some(Word { text: it.text.strip_prefix(key)?.into(), ..*it });
                walk.each(deed, &arguments.iter().filter_map(value).collect::<Vec<_>>());
            }
        }
        _ => return false,
    }
    true
}

fn carry(walk: &mut Walk, options: &Options, deed: fn(Target, Target) -> Deed) {
    let mut sources = options.operands.clone();
    let into = options.values("-t --target-directory").pop().map(|it| it.join(&Word::default()));
    let to = into.or_else(|| sources.pop()).unwrap_or_else(Word::unknown);
    sources.extend(sources.is_empty().then(Word::unknown));
    for source in sources {
        walk.note(deed(walk.target(&source), walk.target(&to)));
    }
}
