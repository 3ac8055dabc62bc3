//! Lists the catalogues, and the values that each English message takes, so that the compiler
//! can check its uses.

use std::path::{Path, PathBuf};
use std::{env, fs};

#[path = "src/words/catalogue.rs"]
mod catalogue;

fn main() {
    // Cargo would not notice a new folder.
    println!("cargo::rerun-if-changed=locales");
    let english = fs::read_to_string("locales/en/sweepbox.ftl").expect("it is in the crate");
    let entry = |(id, values)| format!("({id:?}, &{:?}),", Vec::from_iter(values));
    write_slice(
        "values.rs",
        catalogue::values_by_id(&english).into_iter().map(entry),
    );

    let locales = env::current_dir().expect("it is the crate").join("locales");
    let files = list(&locales).into_iter().flat_map(|folder| list(&folder));
    let catalogues = files.filter(|file| file.extension().is_some_and(|ending| ending == "ftl"));
    write_slice("catalogues.rs", catalogues.filter_map(catalogue_at));
}

/// Nothing, if `folder` is a stray file.
fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.sort();
    paths
}

fn catalogue_at(file: PathBuf) -> Option<String> {
    let language = file.parent()?.file_name()?;
    let name = file.file_stem()?;
    Some(format!(
        "Catalogue {{ language: {language:?}, name: {name:?}, text: include_str!({file:?}) }},"
    ))
}

fn write_slice(file: &str, items: impl Iterator<Item = String>) {
    let out = env::var("OUT_DIR").expect("Cargo sets it");
    let slice = format!("&[{}]", String::from_iter(items));
    fs::write(Path::new(&out).join(file), slice).expect("it is Cargo's");
}
