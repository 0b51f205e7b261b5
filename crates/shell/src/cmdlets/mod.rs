//! What PowerShell's own commands do with their parameters.

mod parameters;

use self::parameters::Parameters;
use crate::deed::{Deed, Target};
use crate::walk::Walk;
use crate::word::{Piped, Word, is_one_of};

pub(crate) use self::parameters::Argument;

#[derive(Clone, Copy)]
pub(crate) struct Cmdlet {
    /// With its aliases.
    names: &'static str,
    /// The parameters that need no name, in order.
    positions: &'static str,
    act: fn(&mut Walk, &Parameters) -> Piped,
}

impl Cmdlet {
    pub fn run(
        self,
        walk: &mut Walk,
        arguments: &[Argument],
        input: Piped,
        is_piped: bool,
    ) -> Piped {
        let mut parameters = Parameters::bind(arguments, self.positions, input);
        parameters.is_piped = is_piped;
        if parameters.has("whatif") { None } else { (self.act)(walk, &parameters) }
    }
}

pub(crate) fn find(name: &str) -> Option<Cmdlet> {
    CMDLETS.iter().find(|it| is_one_of(&name.to_lowercase(), it.names)).copied()
}

const fn cmdlet(
    names: &'static str,
    positions: &'static str,
    act: fn(&mut Walk, &Parameters) -> Piped,
) -> Cmdlet {
    Cmdlet { names, positions, act }
}

const WITHOUT_EFFECT: &str = "write-output write-host write-error write-warning write-verbose echo write \
    out-null out-string out-host format-table ft format-list fl measure-object measure group-object group \
    get-date start-sleep sleep convertto-json convertfrom-json convertto-csv convertfrom-csv convertto-html \
    compare-object get-command gcm get-member gm get-process get-module set-strictmode split-path chcp \
    clear-host cls get-random get-culture add-member get-unique";

const CMDLETS: [Cmdlet; 27] = [
    cmdlet(WITHOUT_EFFECT, "", |_, _| None),
    cmdlet("sort-object sort", "", |_, given| given.input.clone()),
    cmdlet("where-object where ? select-object select", "", |_, given| {
        Some(given.input.clone()?.into_iter().map(Word::narrowed).collect())
    }),
    // Its blocks have been walked already. A bare name calls that method of each item.
    cmdlet("foreach-object foreach %", "membername", |walk, given| {
        match given.values("membername").first()?.known()?.to_lowercase().as_str() {
            "fullname" => given.input.clone(),
            "delete" => each(walk, Deed::Deletes, &given.paths()),
            "name" | "length" => None,
            other => noted(walk, Deed::Runs(other.to_owned())),
        }
    }),
    cmdlet("get-location gl pwd", "", |walk, _| Some(vec![walk.here()])),
    cmdlet("set-location sl cd chdir", "path", |walk, given| {
        walk.change_folder(given.named_paths().first());
        None
    }),
    cmdlet("push-location pushd", "path", |walk, given| {
        walk.push_folder(given.named_paths().first());
        None
    }),
    cmdlet("pop-location popd", "", |walk, _| {
        walk.pop_folder();
        None
    }),
    cmdlet("join-path", "path childpath additionalchildpath", |_, given| {
        let inner =
            ["childpath", "additionalchildpath"].into_iter().flat_map(|it| given.values(it));
        let inner: Vec<_> = inner.collect();
        let whole = |start| inner.iter().fold(start, |path: Word, name| path.join(name));
        Some(given.values("path").into_iter().map(whole).collect())
    }),
    cmdlet(
        "get-item gi resolve-path rvpa convert-path test-path get-itemproperty",
        "path",
        |walk, given| {
            walk.each(Deed::Lists, &given.paths());
            Some(given.paths().iter().map(|it| walk.anchored(it)).collect())
        },
    ),
    cmdlet("get-childitem gci ls dir", "path filter", children),
    cmdlet(
        "get-content gc cat type import-csv ipcsv get-filehash format-hex import-excel import-clixml",
        "path",
        |walk, given| each(walk, Deed::Reads, &given.paths()),
    ),
    cmdlet("select-string sls", "pattern path", |walk, given| {
        let files = Some(given.named_paths()).filter(|it| !it.is_empty()).or(given.input.clone());
        each(walk, Deed::Reads, &files.unwrap_or_default())
    }),
    cmdlet(
        "set-content sc out-file export-csv epcsv export-excel export-clixml tee-object tee",
        "path value",
        |walk, given| {
            each(
                walk,
                if given.has("append") { Deed::Appends } else { Deed::Writes },
                &given.written_paths(),
            )
        },
    ),
    cmdlet("add-content ac", "path value", |walk, given| {
        each(walk, Deed::Appends, &given.written_paths())
    }),
    cmdlet("clear-content clc", "path", |walk, given| each(walk, Deed::Empties, &given.paths())),
    cmdlet("set-itemproperty sp unblock-file", "path name value", |walk, given| {
        each(walk, Deed::Touches, &given.paths())
    }),
    cmdlet("new-item ni", "path", |walk, given| {
        let kind =
            [given.values("itemtype"), given.values("type")].concat().pop().unwrap_or_default();
        match kind.text.to_lowercase().chars().next() {
            Some('d') => each(walk, Deed::MakesFolder, &new_paths(given)),
            None | Some('f') => each(walk, Deed::Writes, &new_paths(given)),
            _ => noted(walk, Deed::Runs(format!("New-Item {}", kind.text))),
        }
    }),
    cmdlet("mkdir md", "path", |walk, given| each(walk, Deed::MakesFolder, &new_paths(given))),
    cmdlet("remove-item ri rm rmdir rd del erase", "path", |walk, given| {
        each(walk, Deed::Deletes, &given.paths())
    }),
    cmdlet("move-item mi mv move", "path destination", |walk, given| {
        carry(walk, given, |from, to| Deed::Moves { from, to })
    }),
    cmdlet("copy-item cpi cp copy", "path destination", |walk, given| {
        carry(walk, given, |from, to| Deed::Copies { from, to })
    }),
    cmdlet("rename-item rni ren", "path newname", rename),
    cmdlet("compress-archive", "path destinationpath", |walk, given| {
        walk.each(Deed::Reads, &given.paths());
        each(walk, Deed::Writes, &given.values("destinationpath"))
    }),
    cmdlet("expand-archive", "path destinationpath", |walk, given| {
        walk.each(Deed::Reads, &given.paths());
        let folder = given.values("destinationpath").pop().unwrap_or(Word::plain("."));
        each(walk, Deed::Writes, &[folder.join(&Word::pattern("**")).narrowed()])
    }),
    cmdlet(
        "invoke-webrequest iwr invoke-restmethod irm wget start-bitstransfer send-mailmessage",
        "uri",
        web,
    ),
    cmdlet(
        "install-module install-package install-script update-module uninstall-module",
        "name",
        |walk, given| {
            walk.note(Deed::Installs(given.values("name").into_iter().map(|it| it.text).collect()));
            noted(walk, Deed::Connects(None))
        },
    ),
];

fn each(walk: &mut Walk, deed: fn(Target) -> Deed, paths: &[Word]) -> Piped {
    walk.each(deed, paths);
    None
}

fn noted(walk: &mut Walk, deed: Deed) -> Piped {
    walk.note(deed);
    None
}

fn new_paths(given: &Parameters) -> Vec<Word> {
    let mut paths = given.values("path");
    paths.extend(paths.is_empty().then(|| Word::plain(".")));
    let name = given.values("name").pop();
    paths
        .into_iter()
        .map(|path| name.as_ref().map_or(path.clone(), |name| path.join(name)))
        .collect()
}

fn children(walk: &mut Walk, given: &Parameters) -> Piped {
    let mut places = given.named_paths();
    if places.is_empty() {
        // What is piped in may be files or folders, so only the area is known.
        let below = |it: &Word| it.join(&Word::pattern("**")).narrowed();
        match &given.input {
            Some(piped) => return Some(piped.iter().map(below).collect()),
            None if given.is_piped => return None,
            None => places.push(Word::plain(".")),
        }
    }
    walk.each(Deed::Lists, &places);
    let filters = [given.values("filter"), given.values("include")].concat();
    let mut found = Vec::new();
    for place in places.iter().map(|it| walk.anchored(it)) {
        // A last name with a wildcard or an ending picks files. Any other is a folder.
        let last = place.name();
        let picks = last.text.contains(['*', '?']) || last.text.rfind('.').is_some_and(|at| at > 1);
        let kept = if picks {
            place.text.trim_end_matches('/').len() - last.text.len()
        } else {
            place.text.len()
        };
        let mut folder = Word { text: place.text[..kept].to_owned(), ..place };
        if given.has("recurse") {
            folder = folder.join(&Word::pattern("**"));
        }
        let names = match (picks, &filters[..]) {
            (true, []) => vec![last.clone()],
            (false, []) => vec![Word::pattern("*")],
            _ => filters.iter().cloned().map(Word::with_wildcards).collect(),
        };
        let is_narrower =
            ["exclude", "directory", "depth", "hidden"].iter().any(|it| given.has(it))
                || picks && last.text != "*" && !filters.is_empty()
                || given.has("file") && !picks && filters.is_empty();
        found.extend(
            names
                .iter()
                .map(|it| folder.join(it))
                .map(|it| if is_narrower { it.narrowed() } else { it }),
        );
    }
    Some(found)
}

fn carry(walk: &mut Walk, given: &Parameters, deed: fn(Target, Target) -> Deed) -> Piped {
    let to = given.values("destination").pop().unwrap_or(Word::plain("."));
    for from in given.paths() {
        walk.note(deed(walk.target(&from), walk.target(&to)));
    }
    None
}

/// A new name cannot lead to another folder.
fn rename(walk: &mut Walk, given: &Parameters) -> Piped {
    let name = given.values("newname").pop().filter(|it| it.known().is_some());
    for from in given.paths() {
        let from = walk.anchored(&from);
        let kept = from.text.trim_end_matches('/').rfind('/').unwrap_or(0);
        let folder = Word { text: from.text[..kept].to_owned(), form: from.form };
        let to = folder.join(&name.as_ref().map_or(Word::pattern("*").narrowed(), Word::name));
        walk.note(Deed::Moves { from: walk.target(&from), to: walk.target(&to) });
    }
    None
}

fn web(walk: &mut Walk, given: &Parameters) -> Piped {
    let address = ["uri", "source", "smtpserver"].iter().find_map(|it| given.values(it).pop());
    walk.note(Deed::Connects(address.and_then(|it| Some(it.known()?.to_owned()))));
    walk.each(Deed::Sends, &[given.values("infile"), given.values("attachments")].concat());
    each(walk, Deed::Writes, &[given.values("outfile"), given.values("destination")].concat())
}
