//! A C and C++ compiler that is ready for any number of builds.

use super::flags::{self, Throw};
use super::support;
use crate::build::Checks;
use crate::confine::{Confinement, WithoutWall};
use crate::find::{self, SystemCompiler};
use crate::mistakes::{ToolMistake, no_output};
use crate::output::Ending;
use crate::pinned::{self, Install, OnSetup, Scrutiny, SetupEvent};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::time::Duration;
use sweepbox_basics::{Cache, Cancel, Result, files, sha256_hex};
use sweepbox_engine::games::SourceLanguage;
use sweepbox_engine::matches::Workers;

#[derive(Serialize, Deserialize)]
pub enum Compiler {
    Pinned {
        install: Install,
        precompiled: Vec<ParsedHeaders>,
        /// The object file of `assets/c/checks`.
        checks: PathBuf,
    },
    System {
        compiler: SystemCompiler,
        /// `None` on the user's word.
        confinement: Option<Box<Confinement>>,
    },
}

/// C++'s standard headers. Parsing them is most of a C++ build, so that is done ahead.
/// The compiler takes them only with the flags that they were parsed with.
#[derive(Serialize, Deserialize)]
pub struct ParsedHeaders {
    pub(super) checks: Checks,
    pub(super) throw: Throw,
    pub(super) file: PathBuf,
}

const WAYS_TO_PARSE: [(Checks, Throw); 4] = [
    (Checks::Off, Throw::Refused),
    (Checks::Off, Throw::Compiled),
    (Checks::On, Throw::Refused),
    (Checks::On, Throw::Compiled),
];

impl Compiler {
    pub fn pinned(scrutiny: Scrutiny, workers: &Workers, on_setup: OnSetup<'_>) -> Result<Self> {
        let mut install = Install::open(scrutiny, workers, on_setup)?;
        let mut precompiled = Vec::new();
        for (checks, throw) in WAYS_TO_PARSE {
            let step = SetupEvent::PreparingHeaders {
                part: precompiled.len() + 1,
                of: WAYS_TO_PARSE.len(),
            };
            let arguments = flags::to_precompile(checks, throw);
            let deciding = format!("{arguments:?} {:?}", support::FILES);
            let name = format!("headers-{}.pch", &sha256_hex(deciding)[..16]);
            let file = install.prepared(&name, on_setup, |install, path| {
                pinned::during(step, on_setup, || precompile(install, arguments, path))
            })?;
            precompiled.push(ParsedHeaders {
                checks,
                throw,
                file,
            });
        }
        let arguments = flags::to_precompile_checks();
        let deciding = format!("{arguments:?} {:?}", support::CHECKS);
        let name = format!("checks-{}.o", &sha256_hex(deciding)[..16]);
        let checks = install.prepared(&name, on_setup, |install, path| {
            precompile(install, arguments, path)
        })?;
        Ok(Self::Pinned {
            install,
            precompiled,
            checks,
        })
    }

    /// The system's, for strangers' source.
    pub fn confined(without_wall: WithoutWall, cancel: Cancel) -> Result<Self> {
        let compiler = find::wasm_compiler(SourceLanguage::C, &Cache::default())?;
        let confinement = compiler.confinement_for_class(cancel)?;
        if !confinement.has_wall() && without_wall == WithoutWall::Refuse {
            return Err(ToolMistake::CannotConfine.into());
        }
        Ok(Self::System {
            compiler,
            confinement: Some(Box::new(confinement)),
        })
    }

    /// Whether source can make it read the user's files.
    pub fn can_read_anything(&self) -> bool {
        match self {
            Self::Pinned { .. } => false,
            Self::System { confinement, .. } => {
                !confinement.as_deref().is_some_and(Confinement::has_wall)
            }
        }
    }

    pub fn is_damaged(&self) -> bool {
        matches!(self, Self::Pinned { install, .. } if install.is_damaged())
    }

    /// Removes what other releases have prepared. One that is still used prepares its own again.
    pub fn remove_leftovers(&self, on_setup: OnSetup<'_>) {
        if let Self::Pinned { install, .. } = self {
            install.remove_leftovers(on_setup);
        }
    }

    /// What a cache may keep its products under. `None` if it may not keep them.
    pub(super) fn identity(&self) -> Option<String> {
        match self {
            Self::Pinned { .. } => Some(pinned::VERSION.into()),
            Self::System { compiler, .. } => compiler.clang.as_ref()?.identity(),
        }
    }

    /// Whether the header at `path` is its own or ours, and so is covered by its identity.
    pub(super) fn owns(&self, path: &str) -> bool {
        let Self::System { compiler, .. } = self else {
            return true;
        };
        let plain = files::without_dots(path);
        let is_ours = Path::new(path).is_relative() && plain.starts_with("sweepbox-");
        let holds_it = |folder: &PathBuf| {
            let folder = files::name_of(folder).replace('\\', "/");
            Path::new(&plain).starts_with(files::without_dots(&folder))
        };
        is_ours || compiler.needs.read.iter().any(holds_it)
    }

    pub fn version(&self) -> String {
        match self {
            Self::Pinned { .. } => pinned::VERSION.into(),
            Self::System { compiler, .. } => compiler.version(),
        }
    }
}

fn precompile(install: &Install, arguments: Vec<String>, path: &Path) -> Result<()> {
    let mut session = install.session()?;
    session.allow(Duration::from_secs(1200));
    for (name, text) in support::FILES.into_iter().chain(support::CHECKS) {
        session.write(name, text.as_bytes())?;
    }
    let output = session.run(arguments)?;
    if output.ending != Ending::Succeeded {
        let detail = output.log().into_iter().next().unwrap_or_default();
        return Err(no_output(detail));
    }
    files::write(path, output.stdout)
}
