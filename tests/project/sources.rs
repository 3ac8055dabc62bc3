//! What the compiler cannot hold the project's own files to.

use crate::support::{Desk, project};
use std::fs;

#[test]
fn every_message_is_used() {
    let english = fs::read_to_string(project("runner/basics/locales/en/sweepbox.ftl")).unwrap();
    let runner = project("runner");
    let all_code = format!(
        "find '{}' -name '*.rs' -o -name '*.html' | xargs -d '\\n' cat",
        runner.display()
    );
    let code = Desk::new().shell(&all_code).exits(0).stdout;
    let ids = english
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic));
    let ids = Vec::from_iter(ids.filter_map(|line| line.split(' ').next()));
    assert!(ids.len() > 1000);
    let is_used =
        |id: &&str| code.contains(&format!("\"{id}\"")) || english.contains(&format!("{{ {id} }}"));
    assert_eq!(
        Vec::from_iter(ids.into_iter().filter(|id| !is_used(id))),
        [""; 0]
    );
}

#[test]
fn results_are_stored_under_the_engine_that_is_pinned() {
    let version = sweepbox_engine::hosts::wasm::ENGINE
        .split([' ', ','])
        .nth(1)
        .unwrap();
    let manifest = fs::read_to_string(project("Cargo.toml")).unwrap();
    assert!(manifest.contains(&format!("wasmtime = {{ version = \"={version}\"")));
}
