//! Lists the values that each English message takes, so that the compiler can check its uses.

use std::{env, fs, path::Path};

#[path = "src/words/catalogue.rs"]
mod catalogue;

fn main() {
    // Every folder of `locales` is embedded, and Cargo would not notice a new one.
    println!("cargo::rerun-if-changed=locales");
    let english = fs::read_to_string("locales/en/sweepbox.ftl").expect("it is in the crate");
    let entry = |(id, values)| format!("({id:?}, &{:?}),", Vec::from_iter(values));
    let entries: String = catalogue::values_by_id(&english)
        .into_iter()
        .map(entry)
        .collect();
    let out = env::var("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out).join("values.rs"), format!("&[{entries}]")).expect("it is Cargo's");
}
