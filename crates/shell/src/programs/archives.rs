//! Programs that pack and unpack.

use crate::deed::Deed;
use crate::options::Options;
use crate::walk::Walk;
use crate::word::Word;

/// False if the program is none of these.
pub(super) fn run(walk: &mut Walk, name: &str, arguments: &[Word]) -> bool {
    match name {
        "zip" => {
            let excluded =
                arguments.iter().position(|it| it.text == "-x").unwrap_or(arguments.len());
            let options = Options::of(&arguments[..excluded], "-P");
            walk.each(Deed::Reads, options.after(1));
            walk.each(Deed::Writes, options.operands.get(..1).unwrap_or_default());
            if options.has("-m --move") {
                walk.each(Deed::Deletes, options.after(1));
            }
        }
        "unzip" => {
            let options = Options::of(arguments, "-d -O -P");
            walk.each(Deed::Reads, options.operands.get(..1).unwrap_or_default());
            if !options.has("-l -p -t -v -c -Z") {
                unpack(walk, options.values("-d").pop());
            }
        }
        "tar" => {
            // Its first options need no dash.
            let mut arguments = arguments.to_vec();
            if let Some(first) = arguments.first_mut().filter(|it| !it.text.starts_with('-')) {
                first.text.insert(0, '-');
            }
            tar(walk, &Options::of(&arguments, "-f -C --file --directory --exclude"));
        }
        "gzip" | "gunzip" => {
            let options = Options::of(arguments, "");
            let unpacks = name == "gunzip" || options.has("-d");
            walk.each(Deed::Reads, &options.operands);
            for file in options.operands.iter().filter(|_| !options.has("-c -l -t")) {
                let text = match unpacks {
                    true => file.text.trim_end_matches(".gz").to_owned(),
                    false => format!("{}.gz", file.text),
                };
                walk.each(Deed::Writes, &[Word { text, form: file.form }]);
                if !options.has("-k --keep") {
                    walk.each(Deed::Deletes, std::slice::from_ref(file));
                }
            }
        }
        _ => return false,
    }
    true
}

fn tar(walk: &mut Walk, options: &Options) {
    let (archive, folder) = (options.values("-f --file"), options.values("-C --directory").pop());
    if options.has("-P -I --to-command --checkpoint-action --use-compress-program") {
        walk.note(Deed::Runs("tar".into()));
    }
    if options.has("-c -r -u --create") {
        walk.each(Deed::Writes, &archive);
        walk.apart(|walk| {
            folder.inspect(|it| walk.change_folder(Some(it)));
            walk.each(Deed::Reads, &options.operands);
            if options.has("--remove-files") {
                walk.each(Deed::Deletes, &options.operands);
            }
        });
    } else {
        walk.each(Deed::Reads, &archive);
        if options.has("-x --extract") {
            unpack(walk, folder);
        }
    }
}

fn unpack(walk: &mut Walk, folder: Option<Word>) {
    let folder = folder.unwrap_or(Word::plain("."));
    walk.each(Deed::Writes, &[folder.join(&Word::pattern("**")).narrowed()]);
}
