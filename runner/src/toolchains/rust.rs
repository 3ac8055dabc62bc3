//! Builds Rust with Cargo: a project as it is, or a lone file on the embedded SDK.

use super::build::{Build, BuildFailure, Checks, Options, Target};
use super::c::MAX_SOURCE_BYTES;
use super::find::{self, RUST_TARGET};
use super::scratch::Scratch;
use super::starter;
use crate::basics::{escape, text};
use crate::errors::{FileKind, Result};
use serde::Deserialize;
use std::path::{Path, PathBuf};

pub fn build(source: &Path, options: &Options) -> Result<Build> {
    let cargo = find::cargo(options.target)?;
    let scratch = Scratch::new(None)?;
    let source = std::path::absolute(source)?;
    let project = match project_of(&source) {
        Some(project) => project.to_owned(),
        None => project_around(&source, &scratch)?,
    };

    let mut command = cargo.command();
    command.current_dir(project);
    command.args(["rustc", "-q", "--lib", "--release", "--crate-type=cdylib"]);
    command.arg("--message-format=json-render-diagnostics");
    command.env("CARGO_PROFILE_RELEASE_DEBUG", "line-tables-only");
    let suffix = match options.target {
        Target::Native => std::env::consts::DLL_SUFFIX,
        Target::Wasm => {
            command.args(["--target", RUST_TARGET]);
            ".wasm"
        }
    };
    if options.checks == Checks::On {
        command.env("CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS", "true");
        command.env("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true");
    }
    let output = command
        .output()
        .map_err(|error| cargo.cannot_start(error))?;
    let product = match last_artifact(&output.stdout, suffix) {
        Some(product) if output.status.success() => Ok(scratch.read(product)?),
        _ => Err(BuildFailure::does_not_compile()),
    };
    Ok(Build::new(product, escape::lines(&output.stderr)))
}

/// The Cargo project that `source` is, or in whose `src` it lies.
fn project_of(source: &Path) -> Option<&Path> {
    let above_src = source
        .parent()
        .filter(|folder| folder.ends_with("src"))
        .and_then(Path::parent);
    [Some(source), above_src]
        .into_iter()
        .flatten()
        .find(|folder| folder.join("Cargo.toml").exists())
}

/// Makes a project of a lone file, in the scratch folder.
fn project_around(source: &Path, scratch: &Scratch<'_>) -> Result<PathBuf> {
    let name = source.file_name().unwrap_or_default().to_string_lossy();
    scratch.write(
        &name,
        &text::read(source, MAX_SOURCE_BYTES, FileKind::Source)?,
    )?;
    for file in starter::cargo_files("strategy", &name, "") {
        scratch.write(&file.path, &file.text)?;
    }
    Ok(scratch.path(""))
}

/// Of the files that Cargo says it made, the last whose name ends in `suffix`.
fn last_artifact(messages: &[u8], suffix: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Artifact {
        filenames: Vec<String>,
    }
    let lines = messages.split(|&byte| byte == b'\n');
    let artifacts = lines.filter_map(|line| serde_json::from_slice::<Artifact>(line).ok());
    artifacts
        .flat_map(|artifact| artifact.filenames)
        .rfind(|file| file.ends_with(suffix))
}
