//! Compiles a student's source, once: what came of it is stored under the
//! sources and the compiler.

use crate::basics::hash::sha256_hex;
use crate::course::output::{Storage, read_json};
use crate::course::review::{Problem, Reason};
use crate::errors::{Error, Failure, Result};
use crate::matches::GameKind;
use crate::toolchains::c::{self, Sources};
use crate::toolchains::{Build, BuildFailure, Options, confine::Confinement};
use serde::{Deserialize, Serialize};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Lines of the compiler's that go into a student's feedback.
const LOG_LINES: usize = 60;

pub struct Builder {
    confinement: Confinement,
    compiled: AtomicUsize,
}

#[derive(Serialize, Deserialize)]
pub struct Built {
    /// The hash of a module in the storage.
    pub module: Result<String, Problem>,
    pub used: Vec<String>,
}

impl Builder {
    pub fn new(confinement: Confinement) -> Self {
        Self {
            confinement,
            compiled: AtomicUsize::new(0),
        }
    }

    /// Its name and version.
    pub fn compiler(&self) -> &str {
        &self.confinement.version
    }

    /// How many builds were not found in the storage.
    pub fn compiled(&self) -> usize {
        self.compiled.load(Relaxed)
    }

    pub fn build(&self, sources: &Sources, storage: &Storage) -> Result<Built> {
        let key = self.key(sources)?;
        if let Some(built) = stored(&key, storage) {
            return Ok(built);
        }

        self.compiled.fetch_add(1, Relaxed);
        let build = c::build(
            sources,
            &[GameKind::Robot],
            Options::default(),
            Some(&self.confinement),
        );
        let Build {
            product,
            mut log,
            used,
        } = match build {
            Ok(build) => build,
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            Err(error) => {
                let problem = Problem::for_review(Reason::CannotBuildHere { error });
                return Ok(Built {
                    module: Err(problem),
                    used: Vec::new(),
                });
            }
        };
        log.truncate(LOG_LINES);
        let module = match product {
            Ok(module) => Ok(storage.save_module(&module)?),
            Err(BuildFailure::Rejected(fault)) => Err(Problem {
                log,
                ..Problem::of_the_student(Reason::Fault(fault.into()))
            }),
            Err(BuildFailure::Several(files)) => {
                Err(Problem::for_review(Reason::SeveralStrategies {
                    files: files.iter().collect(),
                }))
            }
            // The machine may be to blame, so this is not stored.
            Err(BuildFailure::Undecided(fault)) => {
                let problem = Problem {
                    log,
                    ..Problem::for_review(Reason::Fault(fault.into()))
                };
                return Ok(Built {
                    module: Err(problem),
                    used,
                });
            }
        };
        let built = Built { module, used };
        storage.save_build(
            &key,
            &serde_json::to_vec(&built).map_err(Failure::internal)?,
        )?;
        Ok(built)
    }

    /// A hash of all that decides a build.
    fn key(&self, sources: &Sources) -> Result<String> {
        let deciding = (
            env!("CARGO_PKG_VERSION"),
            &self.confinement.version,
            self.confinement.has_wall(),
            &sources.chosen,
            &sources.files,
        );
        Ok(sha256_hex(
            serde_json::to_vec(&deciding).map_err(Failure::internal)?,
        ))
    }
}

/// `None` also if the stored build, or its module, is damaged.
fn stored(key: &str, storage: &Storage) -> Option<Built> {
    let built: Built = read_json(&storage.build_path(key)).ok()??;
    match &built.module {
        Ok(hash) if sha256_hex(storage.module(hash).ok()?) != *hash => None,
        _ => Some(built),
    }
}
