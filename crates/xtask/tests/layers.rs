//! Imports run one way. The compiler holds that between crates, and this holds it inside each.
//!
//! A module and its own children may know each other. Of two modules that stand side by side, only one may use the other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::Visit;
use syn::{Item, UseTree};

/// Each may use only those before it. Any other module of the crate stands below or above them all.
const LAYERS: [&str; 10] = [
    "host",
    "folders",
    "runs",
    "instruments",
    "experiments",
    "ledger",
    "progress",
    "chores",
    "meetings",
    "live",
];

type Route = Vec<String>;
/// From a module to those beside it that it uses.
type Uses = BTreeMap<Route, BTreeSet<Route>>;

/// Every path in a file, but for those of its tests.
#[derive(Default)]
struct Paths(Vec<Route>);

impl Paths {
    fn add(&mut self, above: Route, tree: &UseTree) {
        let with = |name: &syn::Ident| [above.clone(), vec![name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add(with(&path.ident), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|it| self.add(above.clone(), it)),
            UseTree::Name(name) => self.0.push(with(&name.ident)),
            UseTree::Rename(name) => self.0.push(with(&name.ident)),
            UseTree::Glob(_) => self.0.push(above),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(import) => self.add(Route::new(), &import.tree),
            Item::Mod(module) if module.ident == "tests" => {}
            other => syn::visit::visit_item(self, other),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.extend(
            (path.segments.len() > 1)
                .then(|| path.segments.iter().map(|it| it.ident.to_string()).collect()),
        );
        syn::visit::visit_path(self, path);
    }
}

/// The modules of a crate, each with the paths that it names.
struct Crate(BTreeMap<Route, Vec<Route>>);

impl Crate {
    fn read(source: &Path) -> Self {
        let files = walkdir::WalkDir::new(source).into_iter().map(|it| it.unwrap().into_path());
        let files = files
            .filter(|it| it.extension().is_some_and(|it| it == "rs") && !it.ends_with("tests.rs"));
        let name =
            |file: &Path| file.strip_prefix(source).unwrap().to_string_lossy().replace('\\', "/");
        Self::of(files.map(|file| (name(&file), std::fs::read_to_string(&file).unwrap())))
    }

    fn of(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let module = |(name, text): (String, String)| {
            let names = name.trim_end_matches(".rs").split('/');
            let mut paths = Paths::default();
            paths.visit_file(&syn::parse_file(&text).unwrap());
            (
                names
                    .filter(|it| !["mod", "lib", "main"].contains(it))
                    .map(str::to_owned)
                    .collect(),
                paths.0,
            )
        };
        Self(files.into_iter().map(module).collect())
    }

    /// None for a path into another crate.
    fn whole_path(&self, from: &Route, path: &Route) -> Option<Route> {
        let mut whole = from.clone();
        for name in path {
            match name.as_str() {
                "crate" => whole.clear(),
                "super" => drop(whole.pop()),
                "self" => {}
                _ => whole.push(name.clone()),
            }
        }
        let is_child = self.0.contains_key(&[&from[..], &path[..1]].concat());
        (is_child || ["crate", "super", "self"].contains(&path[0].as_str())).then_some(whole)
    }

    /// The module that defines it, whichever passes it on.
    fn home_of(&self, path: &Route) -> Route {
        let length =
            (0..=path.len()).rfind(|length| self.0.contains_key(&path[..*length])).unwrap();
        let module = path[..length].to_vec();
        let mut imports = self.0[&module].iter().filter(|it| it.last() == path.get(length));
        let passed_on =
            imports.find_map(|it| self.whole_path(&module, it).filter(|it| *it != path[..=length]));
        passed_on.map_or(module, |it| self.home_of(&it))
    }

    fn uses(&self) -> Uses {
        let mut uses = Uses::new();
        for (module, paths) in &self.0 {
            for used in paths
                .iter()
                .filter_map(|it| self.whole_path(module, it))
                .map(|it| self.home_of(&it))
            {
                if let Some(fork) = module.iter().zip(&used).position(|(one, other)| one != other) {
                    uses.entry(module[..=fork].to_vec())
                        .or_default()
                        .insert(used[..=fork].to_vec());
                }
            }
        }
        uses
    }

    /// What is left once all that leads nowhere, or that nothing leads to, has been taken away.
    fn circles(&self) -> Vec<String> {
        let mut uses = self.uses();
        loop {
            let left = uses.clone();
            uses.retain(|module, used| {
                used.iter().any(|it| left.contains_key(it))
                    && left.values().any(|it| it.contains(module))
            });
            if uses.len() == left.len() {
                return uses.keys().map(|it| it.join("::")).collect();
            }
        }
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let root = xtask::project_root();
    let crates = std::fs::read_dir(root.join("crates")).unwrap().map(|it| it.unwrap().path());
    for place in crates.chain(["ui", "src-tauri"].map(|it| root.join(it))) {
        assert_eq!(Crate::read(&place.join("src")).circles(), [""; 0], "in {}", place.display());
    }
}

#[test]
fn a_layer_of_the_workbench_uses_only_those_before_it() {
    let uses = Crate::read(&xtask::project_root().join("crates/workbench/src")).uses();
    for (at, layer) in LAYERS.iter().enumerate() {
        let mut used = uses[&vec![(*layer).to_owned()]].iter();
        assert_eq!(used.find(|it| LAYERS[at..].contains(&it[0].as_str())), None, "in {layer}");
    }
}

#[test]
fn a_circle_is_found_though_it_runs_through_a_parent_and_a_child() {
    let with = |last: &str| {
        let files = [
            ("lib.rs", "pub use b::B;"),
            ("a.rs", "use crate::B;"),
            ("b/mod.rs", "pub struct B;"),
            ("b/inner.rs", last),
        ];
        Crate::of(files.map(|(name, text)| (name.to_owned(), text.to_owned()))).circles()
    };
    assert_eq!(with("fn f() { crate::a::g() }"), ["a", "b"]);
    assert_eq!(with("use super::B;"), [""; 0]);
}
