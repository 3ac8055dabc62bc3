//! Holds the code to the layers of `docs/architecture.md`, by what each file imports.

use crate::testing::source_files;
use std::collections::{BTreeMap, BTreeSet};
use syn::visit::Visit;

/// Each may use only itself and those before it.
const LAYERS: [&str; 14] = [
    "errors",
    "basics",
    "faults",
    "games",
    "hosts",
    "matches",
    "toolchains",
    "trials",
    "course",
    "reports",
    "classroom",
    "server",
    "fuzz",
    "cli",
];

/// From the crate's root, such as `["course", "grade"]`.
type ModulePath = Vec<String>;

/// Collects the paths that a file names, outside its tests.
#[derive(Default)]
struct Mentions(Vec<ModulePath>);

impl Mentions {
    fn add_tree(&mut self, mut path: ModulePath, tree: &syn::UseTree) {
        match tree {
            syn::UseTree::Path(step) => {
                path.push(step.ident.to_string());
                self.add_tree(path, &step.tree);
            }
            syn::UseTree::Group(group) => group
                .items
                .iter()
                .for_each(|tree| self.add_tree(path.clone(), tree)),
            syn::UseTree::Name(syn::UseName { ident })
            | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
                path.push(ident.to_string());
                self.0.push(path);
            }
            syn::UseTree::Glob(_) => self.0.push(path),
        }
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(
            path.segments
                .iter()
                .map(|segment| segment.ident.to_string())
                .collect(),
        );
        syn::visit::visit_path(self, path);
    }

    /// Inline modules hold tests, or what differs between systems.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    /// `pub(super)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn module_of(path: &str) -> ModulePath {
    let path = path
        .trim_start_matches("src/")
        .trim_end_matches(".rs")
        .trim_end_matches("/mod");
    path.split('/').map(Into::into).collect()
}

/// For each file of a layer, the files that it imports from.
fn imports(files: &[(String, String)]) -> BTreeMap<ModulePath, BTreeSet<ModulePath>> {
    let is_product = |path: &str| {
        LAYERS.contains(&&*module_of(path)[0])
            && !path.ends_with("tests.rs")
            && !path.ends_with("fuzz.rs")
    };
    let files: BTreeMap<ModulePath, &String> = files
        .iter()
        .filter(|(path, _)| is_product(path))
        .map(|(path, text)| (module_of(path), text))
        .collect();
    let mut imports = BTreeMap::new();
    for (module, text) in &files {
        let mut mentions = Mentions::default();
        mentions.visit_file(&syn::parse_file(text).unwrap());
        let imported = mentions.0.iter().filter_map(|mention| {
            let path = from_root(module, mention);
            (1..=path.len())
                .rev()
                .map(|length| path[..length].to_vec())
                .find(|file| files.contains_key(file))
        });
        imports.insert(
            module.clone(),
            imported.filter(|other| other != module).collect(),
        );
    }
    imports
}

fn from_root(module: &ModulePath, mention: &ModulePath) -> ModulePath {
    let mut path = module.clone();
    for step in mention {
        match step.as_str() {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            _ => path.push(step.clone()),
        }
    }
    path
}

/// The files that are in a circle, or that import one.
fn tangled(mut imports: BTreeMap<ModulePath, BTreeSet<ModulePath>>) -> Vec<String> {
    while let Some(free) = imports
        .iter()
        .find(|(_, imported)| imported.is_empty())
        .map(|(module, _)| module.clone())
    {
        imports.remove(&free);
        for imported in imports.values_mut() {
            imported.remove(&free);
        }
    }
    imports.keys().map(|module| module.join("/")).collect()
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let height = |module: &ModulePath| LAYERS.iter().position(|layer| *layer == module[0]);
    for (module, imported) in imports(&source_files("src")) {
        for other in imported {
            assert!(
                height(&other) <= height(&module),
                "{module:?} uses {other:?}"
            );
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(tangled(imports(&source_files("src"))), [""; 0]);
}

#[test]
fn a_circle_is_noticed() {
    let files = [
        ("src/games/mod.rs", "mod a; pub use a::A;"),
        ("src/games/a.rs", "use super::b::B;"),
        ("src/games/b.rs", "fn f() -> crate::games::A {}"),
        ("src/games/c.rs", "use std::fmt;"),
    ];
    let files = files.map(|(path, text)| (path.to_owned(), text.to_owned()));
    assert_eq!(tangled(imports(&files)), ["games", "games/a", "games/b"]);
}

#[test]
fn only_the_command_line_knows_clap() {
    for (path, text) in source_files("src") {
        let may = path.starts_with("src/cli/") || path == "src/architecture.rs";
        assert!(may || !text.contains("clap"), "{path}");
    }
}
