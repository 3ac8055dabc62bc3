//! What the unit tests share.

use crate::errors::BadInput;
use crate::reports::language::Words;
use crate::reports::wording::mistake_report;
use proptest::test_runner::{Config, RngSeed};
use std::path::Path;

/// Property tests try the same cases on every run.
pub fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..Config::default()
    }
}

/// An error as a user reads it.
pub fn english(error: BadInput) -> String {
    mistake_report(&error, Words::english())
}

/// The path and the text of each Rust file and template under `folder` of this crate.
pub fn source_files(folder: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut files = Vec::new();
    for entry in std::fs::read_dir(root.join(folder)).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let path = format!("{folder}/{name}");
        if root.join(&path).is_dir() && name != "node_modules" {
            files.extend(source_files(&path));
        } else if name.ends_with(".rs") || name.ends_with(".html") {
            let text = std::fs::read_to_string(root.join(&path)).unwrap();
            files.push((path, text));
        }
    }
    files
}
