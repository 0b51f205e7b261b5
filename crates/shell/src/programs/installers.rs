//! Package managers.

use crate::deed::Deed;
use crate::options::Options;
use crate::walk::Walk;
use crate::word::{Word, is_one_of};

const MANAGERS: &str = "pip pip3 pipx uv conda mamba micromamba poetry npm pnpm yarn apt apt-get dnf \
    yum brew winget choco scoop gem cargo snap";
const FETCHING: &str = "install i ci add update upgrade sync create reinstall";
const REMOVING: &str = "uninstall remove purge autoremove";
const ASKING: &str = "list ls show freeze";

/// False if the program is none of these.
pub(super) fn run(walk: &mut Walk, name: &str, arguments: &[Word]) -> bool {
    let valued = "-r --requirement -c -i -n -t --index-url --target --source --scope";
    let options = Options::of(arguments, valued);
    let words: Vec<_> = options.operands.iter().map(|it| it.text.clone()).collect();
    // As in `uv pip install`.
    let words = words.strip_prefix(&["pip".to_owned()]).unwrap_or(&words);
    let fetches_and_runs = is_one_of(name, "npx uvx");
    if !fetches_and_runs && !is_one_of(name, MANAGERS) {
        return false;
    }
    match words.split_first() {
        Some((package, _)) if fetches_and_runs => {
            walk.note(Deed::Installs(vec![package.clone()]));
            walk.note(Deed::Connects(None));
            walk.note(Deed::Runs(package.clone()));
        }
        Some((verb, packages)) if is_one_of(verb, FETCHING) => {
            walk.each(Deed::Reads, &options.values("-r --requirement"));
            walk.note(Deed::Installs(packages.to_vec()));
            walk.note(Deed::Connects(None));
        }
        Some((verb, packages)) if is_one_of(verb, REMOVING) => {
            walk.note(Deed::Installs(packages.to_vec()))
        }
        Some((verb, _)) if is_one_of(verb, ASKING) => {}
        Some((verb, _)) => walk.note(Deed::Runs(format!("{name} {verb}"))),
        None if options.has("--version -V -v") => {}
        None => return false,
    }
    true
}
