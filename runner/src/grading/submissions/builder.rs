//! Compiles a student's source, once: what came of it is stored under the sources and the compiler.

use super::Problem;
use super::contents::for_review;
use crate::basics::{files, hash::sha256_hex};
use crate::grading::{Folder, read_json};
use crate::matches::GameKind;
use crate::toolchains::c::{self, Sources};
use crate::toolchains::{Build, BuildFailure, Options, confine::Confinement};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Lines of the compiler's that go into a student's feedback.
const LOG_LINES: usize = 60;

pub struct Builder {
    pub confinement: Confinement,
    compiled: AtomicUsize,
}

#[derive(Serialize, Deserialize)]
pub struct Built {
    /// The hash of a module in the output folder.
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

    /// The submissions that were not found in the store.
    pub fn compiled(&self) -> usize {
        self.compiled.load(Relaxed)
    }

    pub fn build(&self, sources: &Sources, folder: &Folder) -> Result<Built> {
        let key = (
            env!("CARGO_PKG_VERSION"),
            &self.confinement.version,
            self.confinement.has_wall(),
            &sources.chosen,
            &sources.files,
        );
        let path = folder.path(&format!(
            "builds/{}.json",
            sha256_hex(serde_json::to_vec(&key)?)
        ));
        let is_whole = |built: &Built| {
            built.module.as_ref().map_or(true, |hash| {
                folder
                    .module(hash)
                    .is_ok_and(|bytes| sha256_hex(bytes) == *hash)
            })
        };
        if let Some(built) = read_json(&path).ok().flatten().filter(is_whole) {
            return Ok(built);
        }

        self.compiled.fetch_add(1, Relaxed);
        let Build {
            product,
            mut log,
            used,
        } = match c::build(
            sources,
            &[GameKind::Robot],
            Options::default(),
            Some(&self.confinement),
        ) {
            Ok(build) => build,
            Err(error) => {
                let problem = for_review(
                    format!("the source could not be built here: {error:#}")
                        .replace("\nhint:", ";"),
                    "the instructor mends that, and grades again",
                );
                return Ok(Built {
                    module: Err(problem),
                    used: Vec::new(),
                });
            }
        };
        log.truncate(LOG_LINES);
        let module = match product {
            Ok(module) => Ok(folder.save_module(&module)?),
            Err(BuildFailure::Rejected(fault)) => Err(Problem {
                fault: fault.into(),
                needs_review: false,
                log,
            }),
            Err(BuildFailure::Several(files)) => Err(super::contents::several(
                "files that define a strategy",
                files.iter(),
            )),
            // The machine may be to blame, so this is not stored.
            Err(BuildFailure::Undecided(fault)) => {
                return Ok(Built {
                    module: Err(Problem {
                        fault: fault.into(),
                        needs_review: true,
                        log,
                    }),
                    used,
                });
            }
        };
        let built = Built { module, used };
        files::create_folder(&folder.path("builds"))?;
        files::refresh(&path, serde_json::to_vec(&built)?)?;
        Ok(built)
    }
}
