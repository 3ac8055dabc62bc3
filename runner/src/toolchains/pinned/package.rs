//! The npm package that holds the compiler: which it is, and how to get it.

use crate::basics::{escape, files, hash::sha256_hex};
use crate::errors::{Failure, Result, ToolMistake};
use crate::toolchains::tool::Tool;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const NPM_NAME: &str = "@yowasp/clang@22.0.0-git20695-13";
/// What `npm pack` calls it.
pub const FILE: &str = "yowasp-clang-22.0.0-git20695-13.tgz";
const SHA256: &str = "1fb5582be2ef27b0d2452ea5972b59bbc64b6cbbf99c33c4ac3510c60f3f56d6";
/// Well above its size, so that a wrong file is not read whole.
const MAX_BYTES: u64 = 32 << 20;

/// As results name it.
pub const VERSION: &str = "clang version 22.1.6 (pinned)";

pub const MODULE: &str = "package/gen/llvm.core.wasm";
/// A tar of the headers and the libraries.
pub const SYSROOT: &str = "package/gen/llvm-resources.tar";

/// Its bytes, once their hash is found to be right.
pub struct Package(Vec<u8>);

impl Package {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = files::read_at_most(path, MAX_BYTES)?;
        if sha256_hex(&bytes) != SHA256 {
            let mistake = ToolMistake::WrongPackage {
                file: files::name_of(path),
                package: NPM_NAME.into(),
            };
            return Err(mistake.into());
        }
        Ok(Self(bytes))
    }

    /// The user's own npm knows their proxy and their mirror.
    pub fn fetch() -> Result<Self> {
        let package = String::from(NPM_NAME);
        let Some(npm) = Tool::on_path("npm") else {
            return Err(ToolMistake::NoNpm { package }.into());
        };
        let folder = tempfile::tempdir().map_err(Failure::no_scratch_space)?;
        let output = npm
            .with(["pack", NPM_NAME, "--ignore-scripts", "--loglevel=error"])
            .command()
            .current_dir(folder.path())
            .output()
            .map_err(|error| npm.cannot_start(error))?;
        if !output.status.success() {
            let said = escape::lines(&output.stderr);
            let said = escape::shorten(&said[..said.len().min(3)].join(" "), 400);
            return Err(Failure::CannotFetch { package, said }.into());
        }
        Self::read(&folder.path().join(FILE))
    }

    /// Where a release archive has it: in `compiler`, beside the program.
    pub fn bundled_path() -> Option<PathBuf> {
        let program = std::env::current_exe().ok()?;
        let program = program.canonicalize().unwrap_or(program);
        Some(program.parent()?.join("compiler").join(FILE)).filter(|path| path.exists())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn unpack(&self, name: &str) -> io::Result<Vec<u8>> {
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(self.bytes()));
        for entry in archive.entries()? {
            let mut entry = entry?;
            if entry.path_bytes() == name.as_bytes() {
                let mut bytes = Vec::with_capacity(entry.size() as usize);
                entry.read_to_end(&mut bytes)?;
                return Ok(bytes);
            }
        }
        Err(io::ErrorKind::NotFound.into())
    }
}
