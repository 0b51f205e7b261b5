//! Properties and methods: the way from PowerShell to .NET, and to Word and Excel.

use tree_sitter::Node;

use super::strings::property;
use super::{PowerShell, or_unknown};
use crate::deed::Deed;
use crate::walk::{Walk, named_children};
use crate::word::{Piped, Word, is_one_of};

/// They work on texts, numbers and dates.
const HARMLESS_METHODS: &str = "tostring trim trimend trimstart split substring tolower toupper contains \
    startswith endswith indexof padleft padright adddays addmonths addhours getbytes getstring";
const HARMLESS_TYPES: &str = "math string datetime regex convert text.encoding text.utf8encoding io.path \
    int double guid environment";

impl PowerShell<'_> {
    pub(super) fn member(&self, walk: &mut Walk, node: Node) -> Piped {
        let parts = named_children(node);
        let (owner, name) = (*parts.first()?, parts.iter().find(|it| it.kind() == "member_name"));
        let owned = self.value(walk, owner);
        let list =
            parts.iter().find(|it| it.kind() == "argument_list").map(|it| named_children(*it));
        let list = list.map(|it| it.into_iter().flat_map(named_children));
        let arguments: Option<Vec<_>> =
            list.map(|all| all.map(|it| or_unknown(self.value(walk, it))).collect());
        let name = name.map_or("", |it| self.text(*it)).to_lowercase();
        let Some(arguments) = arguments.or((node.kind() != "member_access").then(Vec::new)) else {
            return Some(owned?.iter().map(|it| property(it, &name)).collect());
        };

        let argument = |at: usize| or_unknown(arguments.get(at).cloned());
        let kind = self.text(owner).trim_matches(['[', ']']).to_lowercase();
        let kind = kind.strip_prefix("system.").unwrap_or(&kind);
        let is_of_files = is_one_of(kind, "io.file io.directory");
        let carry = |walk: &mut Walk, from: Vec<Word>, to: Vec<Word>, moves: bool| {
            for (from, to) in from.iter().zip(to.iter().cycle()) {
                let (from, to) = (walk.target(from), walk.target(to));
                walk.note(if moves { Deed::Moves { from, to } } else { Deed::Copies { from, to } });
            }
        };
        match name.as_str() {
            "delete" if is_of_files => walk.each(Deed::Deletes, &argument(0)),
            "deletefile" | "deletedirectory" => walk.each(Deed::Deletes, &argument(0)),
            "move" | "copy" if is_of_files => carry(walk, argument(0), argument(1), name == "move"),
            "createdirectory" if is_of_files => walk.each(Deed::MakesFolder, &argument(0)),
            "exists" | "getfiles" if is_of_files => walk.each(Deed::Lists, &argument(0)),
            _ if is_of_files && name.starts_with("read") => walk.each(Deed::Reads, &argument(0)),
            _ if is_of_files && name.starts_with("write") => walk.each(Deed::Writes, &argument(0)),
            _ if is_of_files && name.starts_with("append") => {
                walk.each(Deed::Appends, &argument(0))
            }
            "delete" => walk.each(Deed::Deletes, &or_unknown(owned)),
            "moveto" | "copyto" => carry(walk, or_unknown(owned), argument(0), name == "moveto"),
            "downloadfile" | "downloadstring" | "uploadfile" => {
                walk.note(Deed::Connects(argument(0)[0].known().map(str::to_owned)));
                let deed = if name == "uploadfile" { Deed::Sends } else { Deed::Writes };
                walk.each(deed, arguments.get(1).map_or(&[], Vec::as_slice));
            }
            "combine" if kind == "io.path" => {
                let last = arguments.into_iter().filter_map(|mut it| it.pop());
                return last.reduce(|path, name| path.join(&name)).map(|it| vec![it]);
            }
            "replace" if owner.kind() != "type_literal" && arguments.len() == 2 => {}
            _ if is_one_of(&name, HARMLESS_METHODS) => {}
            _ if is_one_of(kind, HARMLESS_TYPES) && !name.starts_with("set") => {}
            _ => {
                let shown = self.text(node).split('(').next().filter(|it| !it.is_empty());
                walk.note(Deed::Runs(shown.unwrap_or(&name).to_owned()));
            }
        }
        None
    }
}
