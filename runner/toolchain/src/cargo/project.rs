//! A Cargo project's dependencies, and which files its build may read.

use crate::mistakes::ToolMistake;
use crate::npm::home;
use crate::tool::Tool;
use serde::Deserialize;
use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use sweepbox_basics::{Error, IoContext, Result, escape, files, os, sha256_hex};

pub const MANIFEST: &str = "Cargo.toml";
const LOCK: &str = "Cargo.lock";
/// What Cargo looks for in every folder above a project.
const ABOVE: [&str; 4] = [MANIFEST, LOCK, ".cargo/config.toml", ".cargo/config"];
/// How many projects keep what Cargo has made of them.
const PROJECTS_KEPT: usize = 8;

/// The folder of `path`, if that is a `Cargo.toml`.
pub fn cargo_project_named_by(path: &Path) -> Option<&Path> {
    path.parent().filter(|_| path.ends_with(MANIFEST))
}

pub enum Fetched {
    Ready(Project),
    /// In Cargo's words.
    Refused {
        said: Vec<String>,
    },
}

pub struct Project {
    /// With no link in its path.
    pub folder: PathBuf,
    packages: Vec<Package>,
}

/// What is needed of `cargo metadata`.
#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    manifest_path: PathBuf,
}

impl Project {
    /// Cargo takes its configuration, and rustup its toolchain file, from where it is
    /// started. So those of `folder` have no say here.
    pub(super) fn fetch(folder: &Path, cargo: &Tool, targets: [&str; 2]) -> Result<Fetched> {
        let folder = folder.canonicalize().reading(folder)?;
        refuse_linked_manifests(&folder, &folder)?;
        let mut command = cargo.command_from_nowhere();
        // The build reads the manifest of an optional dependency too.
        command.args(["metadata", "-q", "--format-version=1", "--all-features"]);
        command.arg("--manifest-path");
        command.arg(folder.join(MANIFEST));
        command.args(targets.map(|target| format!("--filter-platform={target}")));
        let output = command
            .output()
            .map_err(|error| cargo.cannot_start(error))?;
        if !output.status.success() {
            let said = escape::lines(&output.stderr);
            return Ok(Fetched::Refused { said });
        }
        let Metadata { packages } =
            serde_json::from_slice(&output.stdout).map_err(Error::internal)?;
        Ok(Fetched::Ready(Self { folder, packages }))
    }

    pub(super) fn readable(&self) -> Vec<PathBuf> {
        let mut paths = vec![self.folder.clone()];
        paths.extend(found_above(&self.folder, &ABOVE));
        for Package { manifest_path } in &self.packages {
            let folder = manifest_path.parent().unwrap_or(manifest_path);
            // A package around the project may hold the whole class, and its marks.
            if files::lies_in(&self.folder, folder) {
                let own = ["src", "build.rs"].map(|name| folder.join(name));
                paths.extend(own.into_iter().filter(|path| is_no_link(path)));
            } else {
                paths.push(folder.into());
                // It may inherit from a workspace of its own.
                paths.extend(found_above(folder, &[MANIFEST]));
            }
        }
        paths
    }

    /// A folder of the user's for what Cargo makes, so that the next build is quick and the
    /// project stays as it was handed in. `None` if there can be none.
    pub fn lasting_products(&self) -> Option<PathBuf> {
        let shelf = home().ok()?.join("cargo");
        // Cargo goes by dates, so another project that is unpacked at this path must not find these.
        let born = self.folder.metadata().ok()?.created().ok();
        let products = shelf.join(&sha256_hex(format!("{:?} {born:?}", self.folder))[..16]);
        if !os::create_own_folder(&shelf) || !os::create_own_folder(&products) {
            return None;
        }
        let _ = fs::File::open(&products).and_then(|it| it.set_modified(SystemTime::now()));
        let mut all = files::list(&shelf).unwrap_or_default();
        all.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|it| it.modified()).ok()));
        for unused in all.iter().skip(PROJECTS_KEPT) {
            let _ = fs::remove_dir_all(unused);
        }
        products.canonicalize().ok()
    }
}

/// The files of these `names` in every folder above `folder`.
fn found_above(folder: &Path, names: &[&str]) -> Vec<PathBuf> {
    let folders = folder.ancestors().skip(1);
    let files = folders.flat_map(|above| names.iter().map(|name| above.join(name)));
    files.filter(|file| is_no_link(file)).collect()
}

fn is_no_link(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|real| real == path)
}

/// Fetching has no wall, and Cargo quotes a file that it cannot read and writes its lock file.
fn refuse_linked_manifests(folder: &Path, project: &Path) -> Result<()> {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        let is_cargos = path.ends_with(MANIFEST) || path.ends_with(LOCK);
        if is_cargos && path.is_symlink() && !files::lies_in(&path, project) {
            let file = files::name_of(&path);
            return Err(ToolMistake::LinkOutOfProject { file }.into());
        }
        if entry.file_type().reading(&path)?.is_dir() {
            refuse_linked_manifests(&path, project)?;
        }
    }
    Ok(())
}
