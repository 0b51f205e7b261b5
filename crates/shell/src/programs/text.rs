//! Programs that read files, and print or rewrite what is in them.

use std::sync::LazyLock;

use regex::Regex;

use crate::deed::Deed;
use crate::options::Options;
use crate::walk::Walk;
use crate::word::{Word, is_one_of};

/// Each with its options that take a value.
const READERS: [(&str, &str); 9] = [
    ("cat tac rev wc file less more strings hexdump cmp comm zcat cksum", ""),
    ("md5sum sha1sum sha256sum base64 nl fold pdfinfo", "-w"),
    ("head tail", "-n -c --lines --bytes"),
    ("cut paste", "-d -f -c -b"),
    ("column join", "-s -c -1 -2 -o"),
    ("diff", "-U -C -x -I"),
    ("od", "-A -t -N -j"),
    ("shasum", "-a"),
    ("csvlook csvstat csvcut", "-c -C -d -e"),
];

/// A `sed` script that writes a file of its own, reads one, or runs a command.
static SED_DOES_MORE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:^|[;/|#{\n\d$])[gip\d]*[wWre](?:\s|$)").expect("a valid pattern")
});
static AWK_DOES_MORE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"system|getline|print[^;}]*[>|]").expect("a valid pattern"));

/// False if the program is none of these.
pub(super) fn run(walk: &mut Walk, name: &str, arguments: &[Word]) -> bool {
    let of = |valued| Options::of(arguments, valued);
    match name {
        "grep" | "egrep" | "fgrep" | "rg" => search(walk, name, arguments),
        "sed" => {
            let options = of("-e -f --expression --file");
            // On macOS, `-i` is followed by an empty word.
            let operands = options.operands.iter().filter(|it| !it.text.is_empty());
            let (scripts, files) = script_and_files(&options, operands.cloned().collect());
            if options.has("-f --file") || does_more(&scripts, &SED_DOES_MORE) {
                walk.note(Deed::Runs(name.to_owned()));
            }
            walk.each(
                if options.has("-i --in-place") { Deed::Writes } else { Deed::Reads },
                &files,
            );
        }
        "awk" | "gawk" => {
            let options = of("-F -v -f -i");
            let (scripts, files) = script_and_files(&options, options.operands.clone());
            if options.has("-f -i") || does_more(&scripts, &AWK_DOES_MORE) {
                walk.note(Deed::Runs(name.to_owned()));
            }
            walk.each(Deed::Reads, &files);
        }
        "jq" => walk.each(Deed::Reads, of("").after(1)),
        "sort" | "iconv" => {
            let options =
                of(if name == "sort" { "-o --output -t -k" } else { "-o --output -f -t" });
            walk.each(Deed::Reads, &options.operands);
            walk.each(Deed::Writes, &options.values("-o --output"));
        }
        "uniq" | "xxd" => {
            let options = of(if name == "uniq" { "-f -s -w" } else { "-l -s -c -g" });
            walk.each(Deed::Reads, options.operands.get(..1).unwrap_or_default());
            walk.each(Deed::Writes, options.after(1));
        }
        _ => match READERS.iter().find(|(names, _)| is_one_of(name, names)) {
            Some((_, valued)) => walk.each(Deed::Reads, &of(valued).operands),
            None => return false,
        },
    }
    true
}

fn does_more(scripts: &[Word], sign: &Regex) -> bool {
    scripts.iter().any(|it| it.known().is_none_or(|text| sign.is_match(text)))
}

/// The first operand is the script, unless an option gave one.
fn script_and_files(options: &Options, mut operands: Vec<Word>) -> (Vec<Word>, Vec<Word>) {
    match options.has("-e -f --expression --regexp --file") {
        true => (options.values("-e --expression"), operands),
        false => (operands.drain(..operands.len().min(1)).collect(), operands),
    }
}

fn search(walk: &mut Walk, name: &str, arguments: &[Word]) {
    let valued =
        "-e -f -A -B -C -m -g -t --regexp --file --glob --type --include --exclude --exclude-dir";
    let options = Options::of(arguments, valued);
    if options.has("--pre") {
        walk.note(Deed::Runs(name.to_owned()));
    }
    if options.has("--files") {
        return walk.each(Deed::Lists, &options.operands_or_here());
    }
    let (_, mut files) = script_and_files(&options, options.operands.clone());
    let is_recursive = name == "rg" || options.has("-r -R --recursive");
    files.extend((files.is_empty() && is_recursive).then(|| Word::plain(".")));
    walk.each(Deed::Reads, &[files, options.values("-f --file")].concat());
}
