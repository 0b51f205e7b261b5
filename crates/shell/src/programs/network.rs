//! Programs that fetch or send.

use crate::deed::Deed;
use crate::options::Options;
use crate::walk::Walk;
use crate::word::{Form, Word};

const CURL_SENDS: &str = "-d -F --data --data-binary --data-raw --data-urlencode --form --json";
const CURL_WRITES: &str = "-o --output -D --dump-header -c --cookie-jar";
const CURL_OTHERS: &str = "-T --upload-file -H --header -X --request -u --user -A -e -w -m -b -x \
    --max-time --retry --connect-timeout --url -K --config --output-dir";
const WGET_VALUED: &str = "-O --output-document -P --directory-prefix -i -t -T --header \
    --post-file --post-data";
const RSYNC_DELETES: &str = "--del --delete --delete-before --delete-during --delete-delay \
    --delete-after --delete-excluded";

/// False if the program is none of these.
pub(super) fn run(walk: &mut Walk, name: &str, arguments: &[Word]) -> bool {
    match name {
        "curl" => {
            curl(walk, &Options::of(arguments, &[CURL_SENDS, CURL_WRITES, CURL_OTHERS].join(" ")))
        }
        "wget" => {
            let options = Options::of(arguments, WGET_VALUED);
            connect(walk, &options.operands);
            walk.each(Deed::Sends, &options.values("--post-file"));
            let folder = options.values("-P --directory-prefix").pop().unwrap_or(Word::plain("."));
            match options.values("-O --output-document") {
                files if files.is_empty() => download(walk, &options.operands, &folder),
                files => walk.each(Deed::Writes, &files),
            }
        }
        "scp" | "rsync" => copy(walk, &Options::of(arguments, "-i -e --exclude --include")),
        "ping" | "nslookup" | "dig" => connect(walk, &Options::of(arguments, "-c -n").operands),
        "ssh" | "sftp" | "ftp" | "nc" | "telnet" | "mail" | "sendmail" | "gh" | "rclone"
        | "aws" => {
            walk.note(Deed::Connects(None));
            walk.note(Deed::Runs(name.to_owned()));
        }
        _ => return false,
    }
    true
}

fn connect(walk: &mut Walk, addresses: &[Word]) {
    if addresses.is_empty() {
        walk.note(Deed::Connects(None));
    }
    for address in addresses {
        walk.note(Deed::Connects((address.form != Form::Unknown).then(|| address.text.clone())));
    }
}

fn curl(walk: &mut Walk, options: &Options) {
    let addresses = [options.operands.clone(), options.values("--url")].concat();
    connect(walk, &addresses);
    // `@name` stands for the file's contents, at the start or after `field=`.
    let attached = |it: Word| {
        let name =
            it.text.strip_prefix('@').or(Some(it.text.split_once("=@").unwrap_or_default().1))?;
        Some(Word { text: name.split(';').next()?.to_owned(), form: it.form })
    };
    let sent = options.values(CURL_SENDS).into_iter().filter_map(attached);
    walk.each(Deed::Sends, &sent.chain(options.values("-T --upload-file")).collect::<Vec<_>>());
    walk.apart(|walk| {
        options.values("--output-dir").iter().for_each(|it| walk.change_folder(Some(it)));
        walk.each(Deed::Writes, &options.values(CURL_WRITES));
        if options.has("-O --remote-name") {
            download(walk, &addresses, &Word::plain("."));
        }
    });
    if options.has("-K --config") {
        walk.note(Deed::Unclear);
    }
}

/// Under the name that ends its address.
fn download(walk: &mut Walk, addresses: &[Word], folder: &Word) {
    let files: Vec<_> = addresses.iter().map(|it| folder.join(&it.name())).collect();
    walk.each(Deed::Writes, &files);
}

fn copy(walk: &mut Walk, options: &Options) {
    let is_remote = |it: &Word| it.text.split_once(':').is_some_and(|(host, _)| host.len() > 1);
    let Some((to, sources)) = options.operands.split_last() else { return };
    let remote: Vec<_> = options.operands.iter().filter(|it| is_remote(it)).cloned().collect();
    if !remote.is_empty() {
        connect(walk, &remote);
    }
    for source in sources {
        match (is_remote(source), is_remote(to)) {
            (false, true) => walk.note(Deed::Sends(walk.target(source))),
            (false, false) => {
                walk.note(Deed::Copies { from: walk.target(source), to: walk.target(to) })
            }
            (true, false) => walk.each(Deed::Writes, std::slice::from_ref(to)),
            (true, true) => {}
        }
    }
    if options.has(RSYNC_DELETES) && !is_remote(to) {
        walk.each(Deed::Deletes, &[to.join(&Word::pattern("**")).narrowed()]);
    }
    if options.has("--remove-source-files") {
        walk.each(Deed::Deletes, sources);
    }
}
