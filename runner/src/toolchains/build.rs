//! What is asked of a build, and what comes of it.

use crate::faults::SourceFault;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub target: Target,
    pub checks: Checks,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Target {
    #[default]
    Wasm,
    /// A shared library for this machine.
    Native,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Checks {
    #[default]
    Off,
    /// Slower, but the strategy stops at the line of a mistake.
    On,
}

/// What came of compiling. A missing tool or a failure of the machine is an
/// error instead.
pub struct Build {
    pub product: Attempt<Vec<u8>>,
    pub log: Vec<LogLine>,
    /// The file that defines the strategy, then the others that were compiled.
    pub used: Vec<String>,
}

/// A step of a build that the source can make fail.
pub type Attempt<T> = Result<T, BuildFailure>;

pub enum BuildFailure {
    /// The source is at fault.
    Rejected(SourceFault),
    /// These files each define a strategy.
    Several(Vec<String>),
    /// The source may be fine: the compiler ran into a limit, or the choice of
    /// files needs a person.
    Undecided(SourceFault),
}

impl BuildFailure {
    pub(super) fn does_not_compile() -> Self {
        Self::Rejected(SourceFault::DoesNotCompile { advice: None })
    }
}

impl From<BuildFailure> for Build {
    fn from(failure: BuildFailure) -> Self {
        Self {
            product: Err(failure),
            log: Vec::new(),
            used: Vec::new(),
        }
    }
}

/// Output folders store these, so variants are never renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LogLine {
    /// `file` defines `name`, but is left out since it does not compile.
    BrokenFileLeftOut { name: String, file: String },
    /// The same, since another file defines some of what it does.
    ClashingFileLeftOut { name: String, file: String },
    /// In the tool's own words. Safe to show.
    #[serde(untagged)]
    Compiler(String),
}
