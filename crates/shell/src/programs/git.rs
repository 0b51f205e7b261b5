use crate::deed::Deed;
use crate::options::Options;
use crate::walk::Walk;
use crate::word::{Word, is_one_of};

pub(super) fn run(walk: &mut Walk, arguments: &[Word]) {
    let own = Options::leading(arguments, "-C -c");
    let Some(verb) = own.operands.first() else { return };
    let is_harmless =
        |it: &Word| it.text.starts_with("user.") || it.text.starts_with("core.quotepath");
    if own.has("--git-dir --work-tree") || !own.values("-c").iter().all(is_harmless) {
        walk.note(Deed::Unclear);
    }
    walk.apart(|walk| {
        own.values("-C").iter().for_each(|folder| walk.change_folder(Some(folder)));
        carry_out(walk, &verb.text, own.after(1));
    });
}

fn carry_out(walk: &mut Walk, verb: &str, arguments: &[Word]) {
    let options = Options::of(arguments, "-m -b -e -c --depth --branch --source --output");
    let (here, everything) = ([Word::plain(".")], [Word::pattern("**").narrowed()]);
    let address = || options.operands.first().map(|it| it.text.clone());
    let some_of = |path: Word| if path.text == "." { everything[0].clone() } else { path };
    let paths: Vec<_> = options.operands_or_here().into_iter().map(some_of).collect();
    walk.each(Deed::Writes, &options.values("--output"));
    match verb {
        "status" | "log" | "ls-files" | "rev-parse" | "shortlog" | "describe" | "reflog" => {
            return walk.each(Deed::Lists, &here);
        }
        "diff" | "show" | "blame" | "grep" => return walk.each(Deed::Reads, &here),
        "branch" | "tag" | "remote" if options.operands.is_empty() => return,
        "clean" if options.has("-n --dry-run") => return walk.each(Deed::Lists, &here),
        "clean" => {
            let picked = options.operands_or_here().into_iter().map(|it| some_of(it).narrowed());
            return walk.each(Deed::Deletes, &picked.collect::<Vec<_>>());
        }
        "clone" => {
            walk.note(Deed::Connects(address()));
            let name = options.operands.first().map(Word::name).unwrap_or_else(Word::unknown);
            let usual = Word { text: name.text.trim_end_matches(".git").to_owned(), ..name };
            return walk.each(Deed::Writes, &[options.operands.get(1).cloned().unwrap_or(usual)]);
        }
        "config" if options.has("--list -l --get") => return,
        "stash" if options.operands.first().is_some_and(|it| is_one_of(&it.text, "list show")) => {
            return walk.each(Deed::Reads, &here);
        }
        "config" if options.has("--global --system") => {
            return walk.each(Deed::Writes, &[Word::plain("~/.gitconfig")]);
        }
        "init" => {
            return walk.each(
                Deed::MakesFolder,
                &[options.operands_or_here()[0].join(&Word::plain(".git"))],
            );
        }
        "push" => {
            walk.note(Deed::Connects(address()));
            return walk.each(Deed::Sends, &here);
        }
        "fetch" => walk.note(Deed::Connects(address())),
        "pull" => {
            walk.note(Deed::Connects(address()));
            walk.each(Deed::Writes, &everything);
        }
        "rm" if !options.has("--cached") => walk.each(Deed::Deletes, &paths),
        "mv" => drop(super::files::run(walk, "mv", arguments)),
        "restore" if !options.has("--staged") || options.has("--worktree") => {
            walk.each(Deed::Writes, &paths)
        }
        "checkout" if arguments.iter().any(|it| it.text == "--") => {
            let named = arguments.iter().skip_while(|it| it.text != "--").skip(1);
            walk.each(Deed::Writes, &named.cloned().map(some_of).collect::<Vec<_>>());
        }
        "checkout" | "switch" if options.has("-b -c") && options.operands.is_empty() => {}
        "reset" if !options.has("--hard --merge --keep") => {}
        _ if is_one_of(
            verb,
            "checkout switch reset stash merge rebase revert cherry-pick apply",
        ) =>
        {
            walk.each(Deed::Writes, &everything)
        }
        "add" | "commit" | "branch" | "tag" | "remote" | "config" | "rm" | "restore" => {}
        _ => return walk.note(Deed::Runs(format!("git {verb}"))),
    }
    walk.each(Deed::ChangesHistory, &here);
}
