//! What is asked of a build, and what comes of it.

use crate::macros::Macro;
use crate::mistakes::ToolMistake;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use sweepbox_basics::{Error, Expected, Result, message, worded};
use sweepbox_engine::checks::KeptMain;
use sweepbox_engine::faults::{Fault, SourceFault};
use sweepbox_engine::hosts::wasm::checks::SourceTexts;
use sweepbox_engine::matches::as_json;

#[derive(Clone, Default)]
pub struct Options {
    pub target: Target,
    pub checks: Checks,
    pub compiler: CompilerChoice,
    /// For C and C++.
    pub macros: Vec<Macro>,
    pub trust: Trust,
    pub neighbours: Neighbours,
    /// For a module of C or C++ without checks: whether another core builds it with them meanwhile.
    pub also_with_checks: bool,
}

/// The files beside a file of C or C++.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Neighbours {
    #[default]
    UsedIfNeeded,
    /// For a file that others will get by itself, as a starter.
    Ignored,
}

/// What a build of one strategy may reach.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Trust {
    /// Its project, the project's dependencies and the toolchain.
    #[default]
    Confined,
    /// All that the user can.
    Unconfined,
}

impl Trust {
    pub fn unconfined_if(is_asked: bool) -> Self {
        match is_asked {
            true => Self::Unconfined,
            false => Self::Confined,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Target {
    #[default]
    Wasm,
    /// A shared library for this machine.
    Native,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Checks {
    #[default]
    Off,
    /// Slower, but the strategy stops at the line of a mistake.
    On,
}

/// Which compiler makes modules of C and C++.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CompilerChoice {
    /// The pinned one if it is installed, and else the system's.
    #[default]
    Auto,
    Pinned,
    System,
}

impl fmt::Display for CompilerChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Auto => "auto",
            Self::Pinned => "pinned",
            Self::System => "system",
        })
    }
}

impl FromStr for CompilerChoice {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        [Self::Auto, Self::Pinned, Self::System]
            .into_iter()
            .find(|choice| text.trim().eq_ignore_ascii_case(&choice.to_string()))
            .ok_or(message!("expected-compiler"))
    }
}

/// What came of compiling. A missing tool or a failure of the machine is an
/// error instead.
#[derive(Serialize, Deserialize)]
pub struct Build {
    pub product: Result<Vec<u8>, BuildFailure>,
    #[serde(with = "as_json")]
    pub log: Vec<LogLine>,
    /// The file that defines the strategy, then the others that went into it.
    pub used: Vec<String>,
    /// The file whose errors stopped the build, if the strategy surely needs it.
    pub refused: Option<String>,
    /// A line of the log which says that the product may not be what the student meant.
    #[serde(with = "as_json")]
    pub doubt: Option<LogLine>,
    /// Used files that lie beside the one that the user named.
    pub beside: Vec<String>,
    /// Used files that handing in the folder would leave out.
    pub outside: Vec<String>,
    /// Of C and C++: each used file, by the path that the user would type.
    pub texts: SourceTexts,
    /// In a build with checks: the `main` that the module can run.
    pub main: Option<KeptMain>,
    /// Whether the compiler read only its own files, and those that are named as source.
    pub is_self_contained: bool,
    /// The same source with checks, if that was asked for too.
    #[serde(skip)]
    pub with_checks: Option<Box<Build>>,
}

impl Build {
    /// `said` is in the compiler's words.
    pub(super) fn new(product: Result<Vec<u8>, BuildFailure>, said: Vec<String>) -> Self {
        Self {
            product,
            log: said.into_iter().map(LogLine::Compiler).collect(),
            used: Vec::new(),
            refused: None,
            doubt: None,
            beside: Vec::new(),
            outside: Vec::new(),
            texts: SourceTexts::default(),
            main: None,
            is_self_contained: false,
            with_checks: None,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub enum BuildFailure {
    /// This compiler refuses the source.
    Rejected(#[serde(with = "as_json")] SourceFault),
    /// These files each define a strategy.
    Several(Vec<String>),
    /// The source may be fine: the compiler ran into a limit, or the choice of
    /// files needs a person.
    Undecided(#[serde(with = "as_json")] SourceFault),
}

/// A module or a library, or the fault of source that does not build.
pub type Product = Result<Vec<u8>, Fault>;

/// For a user who is there to choose among several strategies.
pub fn product_of(built: Result<Vec<u8>, BuildFailure>) -> Result<Product> {
    match built {
        Ok(product) => Ok(Ok(product)),
        Err(BuildFailure::Rejected(fault) | BuildFailure::Undecided(fault)) => {
            Ok(Err(fault.into()))
        }
        Err(BuildFailure::Several(files)) => Err(ToolMistake::SeveralStrategies { files }.into()),
    }
}

impl BuildFailure {
    pub(super) fn does_not_compile() -> Self {
        Self::Rejected(SourceFault::DoesNotCompile { advice: None })
    }
}

impl From<BuildFailure> for Build {
    fn from(failure: BuildFailure) -> Self {
        Self::new(Err(failure), Vec::new())
    }
}

/// A part of a build, which either the source or the machine can stop.
pub(super) type Step<T> = Result<T, Stop>;

pub(super) enum Stop {
    Failure(BuildFailure),
    Error(Error),
}

impl Stop {
    /// Passes an error on.
    pub fn into_failure(self) -> Result<BuildFailure> {
        match self {
            Self::Failure(failure) => Ok(failure),
            Self::Error(error) => Err(error),
        }
    }
}

impl From<BuildFailure> for Stop {
    fn from(failure: BuildFailure) -> Self {
        Self::Failure(failure)
    }
}

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Error(error.into())
    }
}

worded! {
    /// Output folders store these, so variants are never renamed.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum LogLine: Phrase(words) {
        /// `file` defines `name`, but is left out since it does not compile.
        BrokenFileLeftOut { name: String, file: String } => "build-broken-file",
        /// The same, since another file defines some of what it does.
        ClashingFileLeftOut { name: String, file: String } => "build-clashing-file",
        /// An `#include` fits both, and they differ.
        HeaderChosen { chosen: String, other: String } => "build-header-chosen",
        /// It does not exist for the sandbox, so the source was compiled without it.
        HeaderLeftOut { header: String } => "build-header-left-out",
        /// The `main` of `file` has errors. It never runs, so they were passed over.
        MainLeftOut { file: String } => "build-main-left-out",
        /// A file was not to be had, and may lie outside what the build could reach.
        Confined => "build-confined",
        /// `-D` sets it, and the source never uses it.
        MacroUnused { name: String } => "build-macro-unused",
        /// `-D` sets it, which may be why the source does not compile.
        MacroReplaces { name: String } => "build-macro-replaces",
        /// It uses Rust's standard `println!`, or one of its kin.
        StdPrintsNothing => "build-std-prints-nothing",
        /// In the tool's own words. Safe to show.
        #[serde(untagged)]
        Compiler(text: String) => { text.clone() },
    }
}

impl LogLine {
    pub fn of_compiler(&self) -> Option<&str> {
        match self {
            Self::Compiler(text) => Some(text),
            _ => None,
        }
    }
}
