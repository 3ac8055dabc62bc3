//! Why source does not become a module.

use super::status::Status;
use crate::games::GameKind;
use serde::{Deserialize, Serialize};

/// The *entry* is the function that the game calls, such as `fdm`. Each
/// `declaration` is how C declares it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum SourceFault {
    DoesNotCompile {
        advice: Option<CompileAdvice>,
    },
    /// `file` is `None` if all of a folder's were looked at.
    MissingEntry {
        file: Option<String>,
        entry: String,
        declaration: String,
        advice: EntryAdvice,
    },
    BadEntry {
        file: String,
        line: usize,
        entry: String,
        declaration: String,
        flaw: EntryFlaw,
    },
    ZigLacksEntry {
        file: String,
        entry: String,
    },
    Undefined {
        names: Vec<String>,
    },
    /// Like `Undefined`, where a name is one of an operating system's.
    UsesTheSystem {
        names: Vec<String>,
    },
    DefinedTwice {
        name: String,
        first: String,
        second: String,
    },
    /// gcc has it, and the sandbox cannot.
    Unsupported {
        feature: Unsupported,
    },
    TooMuchSource,
    CompilerCrashed,
    BuildTimeout {
        seconds: u64,
    },
}

impl SourceFault {
    pub fn status(&self) -> Status {
        match self {
            Self::BuildTimeout { .. } => Status::Timeout,
            _ => Status::Rejected,
        }
    }
}

/// What the compiler's first error was about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CompileAdvice {
    DirectionType,
    EmptyCell,
    DuplicateSymbol,
    OutsideFolder,
    VariableSizedArray,
    GccLibrary,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unsupported {
    Threads,
    Longjmp,
    NestedFunctions,
}

/// What the source has in place of the entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EntryAdvice {
    Rename {
        from: String,
    },
    OnlyMain,
    Nothing,
    #[serde(untagged)]
    Plays(OtherGame),
}

/// It is stored as `plays-` and the game's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct OtherGame(pub GameKind);

impl From<OtherGame> for String {
    fn from(OtherGame(game): OtherGame) -> Self {
        format!("plays-{}", game.name())
    }
}

impl TryFrom<String> for OtherGame {
    type Error = String;

    fn try_from(stored: String) -> Result<Self, String> {
        let game = stored.strip_prefix("plays-").and_then(GameKind::named);
        game.map(Self).ok_or(stored)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EntryFlaw {
    ReturnsNothing,
    /// By `static` or `inline`.
    Hidden {
        keyword: String,
    },
    NotCompiledIn,
    WrongBoardType,
    WrongCellType,
}
