//! Ace, the code editor of the course server's pages. `setup` installs it beside the compiler.

use crate::npm::{self, Pin};
use std::collections::HashMap;
use std::path::Path;
use sweepbox_basics::{Result, files};

const PIN: Pin = Pin {
    npm_name: "ace-builds@1.45.2",
    file: "ace-builds-1.45.2.tgz",
    sha256: "5260354a14533fa8e94572597b1ff53025b1bb0a9b2e25d50ecf2a01e57aa9e0",
};

/// How the paths of the files that the pages use begin.
const USED: [&str; 5] = [
    "package/src-min-noconflict/ace.js",
    "package/src-min-noconflict/mode-c_cpp.js",
    "package/src-min-noconflict/ext-searchbox.js",
    "package/css/ace.css",
    "package/css/main-",
];

pub fn is_its_package(path: &Path) -> bool {
    PIN.read(path).is_ok()
}

pub fn is_installed() -> bool {
    npm::home().is_ok_and(|home| is_its_package(&home.join(PIN.file))) || PIN.bundled().is_some()
}

/// From the file `given`, or else from npm.
pub fn install(given: Option<&Path>) -> Result<()> {
    let package = given.map_or_else(|| PIN.fetch(), |path| PIN.read(path))?;
    let home = npm::home()?;
    files::create_folder(&home)?;
    files::write(&home.join(PIN.file), package.bytes())
}

/// Each by its name alone. `None` if it is not installed, or is damaged.
pub fn files() -> Option<HashMap<String, Vec<u8>>> {
    let installed = npm::home().and_then(|home| PIN.read(&home.join(PIN.file)));
    let package = installed.ok().or_else(|| PIN.bundled())?;
    let is_used = |path: &str| USED.iter().any(|start| path.starts_with(start));
    let used = package.unpack_where(is_used).ok()?.into_iter();
    Some(
        used.map(|file| (files::without_folders(&file.name).into(), file.bytes))
            .collect(),
    )
}
