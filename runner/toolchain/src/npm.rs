//! The npm packages that `setup` installs: each is known by its hash.

use crate::mistakes::ToolMistake;
use crate::tool::Tool;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use sweepbox_basics::{Error, IoContext, Result, escape, files, message, sha256_hex};

/// Well above the size of any, so that a wrong file is not read whole.
const MAX_BYTES: u64 = 32 << 20;

/// So that `npm pack` writes the one file in its working folder, runs nothing, and says only errors.
const WHATEVER_ITS_SETTINGS: [&str; 7] = [
    "--pack-destination=.",
    "--dry-run=false",
    "--global=false",
    "--usage=false",
    "--workspaces=false",
    "--ignore-scripts",
    "--loglevel=error",
];

pub struct Pin {
    pub npm_name: &'static str,
    /// What `npm pack` calls it.
    pub file: &'static str,
    pub sha256: &'static str,
}

/// Its bytes, once their hash is found to be right.
pub struct Package(Vec<u8>);

/// Where packages are installed: `SWEEPBOX_HOME`, or else the user's data folder.
pub fn home() -> Result<PathBuf> {
    if let Some(home) = std::env::var_os("SWEEPBOX_HOME").filter(|home| !home.is_empty()) {
        return std::path::absolute(&home).reading(home.as_ref());
    }
    let folders = directories::BaseDirs::new().ok_or(ToolMistake::NoHome)?;
    Ok(folders.data_local_dir().join("sweepbox"))
}

impl Pin {
    pub fn read(&self, path: &Path) -> Result<Package> {
        let bytes = files::read_at_most(path, MAX_BYTES)?;
        if sha256_hex(&bytes) != self.sha256 {
            let mistake = ToolMistake::WrongPackage {
                file: files::name_of(path),
                package: self.npm_name.into(),
            };
            return Err(mistake.into());
        }
        Ok(Package(bytes))
    }

    /// The user's own npm knows their proxy and their mirror.
    pub fn fetch(&self) -> Result<Package> {
        let package = String::from(self.npm_name);
        let Some(npm) = Tool::on_path("npm") else {
            return Err(ToolMistake::NoNpm { package }.into());
        };
        let folder = tempfile::tempdir().using_scratch_space()?;
        let output = npm
            .with(["pack", self.npm_name])
            .with(WHATEVER_ITS_SETTINGS)
            .command()
            .current_dir(folder.path())
            .output()
            .map_err(|error| npm.cannot_start(error))?;
        if !output.status.success() {
            let said = escape::lines(&output.stderr);
            let said = escape::shorten(&said[..said.len().min(3)].join(" "), 400);
            return Err(Error::machine(message!(
                "machine-cannot-fetch",
                package,
                said
            )));
        }
        self.read(&folder.path().join(self.file))
    }

    /// Where a release archive has it: in `compiler`, beside the program.
    pub fn bundled_path(&self) -> Option<PathBuf> {
        let program = std::env::current_exe().ok()?;
        let program = program.canonicalize().unwrap_or(program);
        Some(program.parent()?.join("compiler").join(self.file)).filter(|path| path.exists())
    }

    pub fn bundled(&self) -> Option<Package> {
        self.read(&self.bundled_path()?).ok()
    }
}

/// A file of a package.
pub struct Unpacked {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Package {
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn unpack(&self, name: &str) -> io::Result<Vec<u8>> {
        let file = self.unpack_where(|path| path == name)?.pop();
        Ok(file.ok_or(io::ErrorKind::NotFound)?.bytes)
    }

    pub fn unpack_where(&self, is_wanted: impl Fn(&str) -> bool) -> io::Result<Vec<Unpacked>> {
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(self.bytes()));
        let mut files = Vec::new();
        for entry in archive.entries()? {
            let mut entry = entry?;
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            if is_wanted(&name) {
                let mut bytes = Vec::with_capacity(entry.size() as usize);
                entry.read_to_end(&mut bytes)?;
                files.push(Unpacked { name, bytes });
            }
        }
        Ok(files)
    }
}
