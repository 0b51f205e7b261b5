//! What the usual programs do with their arguments, in either shell.

mod archives;
mod files;
mod find;
mod git;
mod installers;
mod launchers;
mod network;
mod text;

use crate::deed::Deed;
use crate::walk::Walk;
use crate::word::{Piped, Word, is_one_of};

const WITHOUT_EFFECT: &str = "true false : test [ [[ date sleep which where type whoami id uname \
    hostname seq tr set shift exit return continue break wait clear cal expr df locale ps yes bc unset";

pub(crate) fn run(walk: &mut Walk, words: &[Word], input: Piped) -> Piped {
    let (program, arguments) = words.split_first()?;
    let Some(name) = program.known().map(plain_name) else {
        walk.note(Deed::Runs(program.text.clone()));
        return None;
    };
    let name = name.as_str();
    match name {
        "cd" => walk.change_folder(arguments.iter().find(|it| !is_one_of(&it.text, "-- -P -L"))),
        "pushd" => walk.push_folder(arguments.first()),
        "popd" => walk.pop_folder(),
        "pwd" => return Some(vec![walk.here()]),
        "read" => arguments.iter().for_each(|it| drop(walk.scope.variables.remove(&it.text))),
        "basename" => return Some(vec![base_name(arguments)]),
        "echo" | "printf" | "dirname" | "realpath" | "readlink" => {}
        "find" => return find::run(walk, arguments, run),
        "ls" | "dir" | "tree" | "du" | "stat" => return files::list(walk, arguments),
        "git" => git::run(walk, arguments),
        _ if is_one_of(name, WITHOUT_EFFECT) => {}
        _ if text::run(walk, name, arguments) => {
            let is_filter = is_one_of(name, "grep egrep head tail sort uniq");
            return input
                .filter(|_| is_filter)
                .map(|it| it.into_iter().map(Word::narrowed).collect());
        }
        _ if files::run(walk, name, arguments)
            || archives::run(walk, name, arguments)
            || network::run(walk, name, arguments)
            || installers::run(walk, name, arguments)
            || launchers::run(walk, name, arguments, input, run) => {}
        _ => walk.note(Deed::Runs(program.text.clone())),
    }
    None
}

/// Only the system's own folders are left out: `./rm` could be anything.
fn plain_name(program: &str) -> String {
    let folders = ["/bin/", "/usr/bin/", "/usr/local/bin/", "/opt/homebrew/bin/"];
    let name = folders.iter().find_map(|it| program.strip_prefix(it)).unwrap_or(program);
    let name = name.to_lowercase().replace('\\', "/");
    let name = name.strip_suffix(".exe").or(name.strip_suffix(".cmd")).unwrap_or(&name);
    // These count as "cannot tell" at the least, wherever they are.
    let last = name.rsplit('/').next().unwrap_or_default();
    if last.starts_with("python") || last.starts_with("pip") { last } else { name }.to_owned()
}

fn base_name(arguments: &[Word]) -> Word {
    let Some(mut name) = arguments.first().map(Word::name) else { return Word::unknown() };
    let stem = arguments.get(1).and_then(|ending| name.text.strip_suffix(&ending.text));
    name.text.truncate(stem.map_or(name.text.len(), str::len));
    name
}
