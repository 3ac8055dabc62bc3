//! Builds Rust with Cargo: a project as it is, or a lone file on the embedded SDK.

use super::find::{self, RUST_TARGET};
use super::scratch::Scratch;
use super::{Build, BuildFailure, Options, starter};
use crate::basics::{escape, text};
use anyhow::{Context, Result};
use serde_json::Value;
use std::path::Path;

pub fn build(source: &Path, options: Options) -> Result<Build> {
    let cargo = find::cargo(options.native)?;
    let mut scratch = Scratch::new(None)?;
    let source = std::path::absolute(source)?;
    let in_src = source
        .parent()
        .filter(|folder| folder.ends_with("src"))
        .and_then(Path::parent);
    let project = match [Some(&*source), in_src]
        .into_iter()
        .flatten()
        .find(|folder| folder.join("Cargo.toml").exists())
    {
        Some(project) => project.to_owned(),
        None => {
            let name = source.file_name().unwrap_or_default().to_string_lossy();
            scratch.write(
                &name,
                &text::read(&source, super::c::MAX_SOURCE_BYTES, "a source file")?,
            )?;
            starter::cargo_files("strategy", &name)
                .iter()
                .try_for_each(|(name, contents)| scratch.write(name, contents))?;
            scratch.path("")
        }
    };

    let mut command = cargo.command();
    command.current_dir(project).args(
        "rustc -q --lib --release --crate-type=cdylib --message-format=json-render-diagnostics"
            .split(' '),
    );
    command.args(
        (!options.native)
            .then_some(["--target", RUST_TARGET])
            .into_iter()
            .flatten(),
    );
    command.env("CARGO_PROFILE_RELEASE_DEBUG", "line-tables-only");
    if options.debug {
        command.envs(
            ["DEBUG_ASSERTIONS", "OVERFLOW_CHECKS"]
                .map(|check| (format!("CARGO_PROFILE_RELEASE_{check}"), "true")),
        );
    }
    let output = command.output().context("cannot run cargo")?;
    scratch.log = escape::lines(&output.stderr);

    let ending = if options.native {
        std::env::consts::DLL_SUFFIX
    } else {
        ".wasm"
    };
    let messages = output
        .stdout
        .split(|&byte| byte == b'\n')
        .filter_map(|line| serde_json::from_slice::<Value>(line).ok());
    let made = messages
        .filter_map(|message| message["filenames"].as_array().cloned())
        .flatten();
    let product = made
        .filter_map(|file| file.as_str().map(str::to_owned))
        .rfind(|file| file.ends_with(ending));
    match product.filter(|_| output.status.success()) {
        Some(product) => scratch.finish(Ok(()), product.as_ref(), Vec::new()),
        None => scratch.finish(
            Err(BuildFailure::does_not_compile()),
            "".as_ref(),
            Vec::new(),
        ),
    }
}
