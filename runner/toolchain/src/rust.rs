//! Builds Rust with Cargo: a project as it is, or a lone file on the embedded SDK.

use crate::build::{Build, BuildFailure, Checks, LogLine, Options, Target};
use crate::c::MAX_SOURCE_BYTES;
use crate::cargo::{Cargo, Fetched, MANIFEST, RUST_TARGET, cargo_project_named_by};
use crate::scratch::Scratch;
use crate::{starter, trusted};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::process::Command;
use sweepbox_basics::{Cache, IoContext, Result, escape, files, message, text};

pub fn build(source: &Path, options: &Options, cache: &Cache) -> Result<Build> {
    let cargo = Cargo::find(options.target)?;
    let scratch = Scratch::new(None)?;
    let source = std::path::absolute(source).reading(source)?;
    let own_project = project_of(&source);
    let confine = || cargo.confinement(cache);
    let confinement = trusted::confinement(own_project.unwrap_or(&source), options, confine)?;
    let project = match own_project {
        Some(project) => project.to_owned(),
        None => project_around(&source, &scratch)?,
    };

    let (mut command, products) = match confinement {
        None => (cargo.unconfined(&project), None),
        Some(confinement) => match cargo.fetch(&project)? {
            Fetched::Refused { said } => {
                return Ok(Build::new(Err(BuildFailure::does_not_compile()), said));
            }
            Fetched::Ready(fetched) => {
                let lasting = own_project.and_then(|_| fetched.lasting_products());
                let products = lasting.unwrap_or_else(|| scratch.folder().into());
                let command = cargo.confined(&fetched, confinement, &products, &scratch)?;
                (command, Some(products))
            }
        },
    };
    let suffix = ask_for_library(&mut command, options);
    if options.target == Target::Wasm {
        cargo.hide_paths(&mut command, &project);
    }
    let output = command
        .output()
        .map_err(|error| cargo.tool.cannot_start(error))?;
    // The project's own code can print what Cargo does, or leave a link for us to follow.
    let is_its_own = |product: &String| {
        products.is_none_or(|products| files::lies_in(product.as_ref(), &products))
    };
    let product = match last_artifact(&output.stdout, suffix).filter(is_its_own) {
        Some(product) if output.status.success() => Ok(scratch.read(product)?),
        _ => Err(BuildFailure::does_not_compile()),
    };
    let is_mute =
        options.target == Target::Wasm && product.as_deref().is_ok_and(prints_through_std);
    let mut build = Build::new(product, escape::lines(&output.stderr));
    build
        .log
        .extend(is_mute.then_some(LogLine::StdPrintsNothing));
    Ok(build)
}

/// By the complaint that only the standard `print!` and its kin can make.
fn prints_through_std(module: &[u8]) -> bool {
    const COMPLAINT: &[u8] = b"failed printing to ";
    module
        .windows(COMPLAINT.len())
        .any(|bytes| bytes == COMPLAINT)
}

/// Returns how the library's name ends.
fn ask_for_library(command: &mut Command, options: &Options) -> &'static str {
    command.args(["rustc", "-q", "--lib", "--release", "--crate-type=cdylib"]);
    command.arg("--message-format=json-render-diagnostics");
    command.env("CARGO_PROFILE_RELEASE_DEBUG", "line-tables-only");
    if options.checks == Checks::On {
        command.env("CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS", "true");
        command.env("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true");
    }
    match options.target {
        Target::Native => std::env::consts::DLL_SUFFIX,
        Target::Wasm => {
            command.args(["--target", RUST_TARGET]);
            ".wasm"
        }
    }
}

/// The Cargo project that `source` is, whose manifest it is, or in whose `src` it lies.
fn project_of(source: &Path) -> Option<&Path> {
    let above_src = source
        .parent()
        .filter(|folder| folder.ends_with("src"))
        .and_then(Path::parent);
    [Some(source), cargo_project_named_by(source), above_src]
        .into_iter()
        .flatten()
        .find(|folder| folder.join(MANIFEST).exists())
}

/// Makes a project of a lone file, in the scratch folder.
fn project_around(source: &Path, scratch: &Scratch<'_>) -> Result<PathBuf> {
    let name = source.file_name().unwrap_or_default().to_string_lossy();
    scratch.write(
        &name,
        &text::read(source, MAX_SOURCE_BYTES, message!("kind-source"))?,
    )?;
    for file in starter::cargo_files("strategy", &name, "") {
        scratch.write(&file.path, &file.contents)?;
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
