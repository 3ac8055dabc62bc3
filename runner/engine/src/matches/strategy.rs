//! A strategy's code.

use serde::{Deserialize, Serialize};

use crate::faults::Fault;
use crate::games::GameKind;
use crate::hosts::Limits;
use crate::hosts::wasm::checks::SourceTexts;
use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

#[derive(Clone)]
pub enum Code {
    /// Any bytes: the sandbox says what is wrong with them.
    Module(Arc<Cow<'static, [u8]>>),
    /// It plays under raised limits, so it never decides a mark.
    Checked(Arc<CheckedModule>),
    /// An absolute path. It runs with no sandbox.
    Library(Arc<dyn AsRef<Path> + Send + Sync>),
    /// Source that did not compile.
    Refused(Arc<Fault>),
}

/// A module that was built to stop at its mistakes.
#[derive(Clone, Serialize, Deserialize)]
pub struct CheckedModule {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    /// Empty if the source is not at hand.
    pub sources: Arc<SourceTexts>,
}

impl Code {
    pub fn checked(bytes: Vec<u8>, sources: SourceTexts) -> Self {
        Self::Checked(Arc::new(CheckedModule {
            bytes,
            sources: Arc::new(sources),
        }))
    }

    pub fn module(bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self::Module(Arc::new(bytes.into()))
    }

    /// Those that it plays under, when the user has set `limits`.
    pub fn limits_under(&self, limits: Limits) -> Limits {
        match self {
            Self::Checked(_) => limits.with_checks(),
            _ => limits,
        }
    }

    /// Of a build with checks.
    pub fn sources(&self) -> Option<&SourceTexts> {
        match self {
            Self::Checked(module) => Some(&module.sources),
            _ => None,
        }
    }

    pub fn bytes(&self) -> Option<&[u8]> {
        match self {
            Self::Module(bytes) => Some(bytes),
            Self::Checked(module) => Some(&module.bytes),
            Self::Library(_) | Self::Refused(_) => None,
        }
    }
}

#[derive(Clone)]
pub struct Strategy {
    /// It comes from a path, so it is not yet safe to show.
    pub name: String,
    /// What a command takes to play it.
    pub argument: String,
    pub code: Code,
}

impl Strategy {
    /// A built-in's name wins over a file's.
    pub fn is_built_in(&self, game: GameKind) -> bool {
        game.built_ins().any(|one| one.name == self.argument)
    }
}
