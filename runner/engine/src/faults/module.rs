//! Why a module or a library cannot be played at all.

use super::status::Status;
use serde::{Deserialize, Serialize};

/// Each `detail` is in the engine's or the system's words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ModuleFault {
    NotAModule {
        found: Impostor,
    },
    ModuleTooLarge {
        limit: u64,
    },
    DamagedModule {
        detail: String,
    },
    ForbiddenFeature {
        feature: Feature,
    },
    TooMuchInitialMemory {
        asked: u64,
        limit: u64,
    },
    TooManyTables {
        tables: usize,
        entries: u64,
        most_tables: usize,
        most_entries: u64,
    },
    /// There is no `detail` if the engine gave up by panicking.
    TooComplex {
        detail: Option<String>,
    },
    LoadTimeout {
        seconds: u64,
    },
    LoadOutOfMemory {
        limit: u64,
    },
    /// `exports` are the first few that it has, and `more` counts the rest.
    MissingExport {
        name: String,
        exports: Vec<String>,
        more: usize,
        advice: ExportAdvice,
    },
    WrongExportType {
        name: String,
        expected: ItemType,
        found: ItemType,
        advice: ExportAdvice,
    },
    UnknownImport {
        name: String,
        advice: ImportAdvice,
    },
    WrongImportType {
        name: String,
        expected: ItemType,
        found: ItemType,
    },
    /// `function` is the export that could name a place for `length` bytes.
    NoPlaceForBuffer {
        function: String,
        address: usize,
        length: usize,
    },
    UnloadableLibrary {
        detail: String,
    },
    LibraryLacksEntry {
        entry: String,
        declaration: String,
    },
}

impl ModuleFault {
    pub fn status(&self) -> Status {
        match self {
            Self::LoadTimeout { .. } => Status::Timeout,
            _ => Status::Rejected,
        }
    }
}

/// What people hand in instead of a module.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Impostor {
    Empty,
    Component,
    UnlinkedObject,
    NativeObject,
    LinuxProgram,
    WindowsProgram,
    MacProgram,
    StaticLibrary,
    Zip,
    OtherArchive,
    Pdf,
    ModuleText,
    WebPage,
    SourceCode,
    Text,
    Unknown,
}

/// A part of WebAssembly that the sandbox leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feature {
    Threads,
    Memory64,
    SeveralMemories,
    Exceptions,
    RelaxedSimd,
    Recent,
}

/// The type of an export or an import.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ItemType {
    /// With its signature, such as `(i32) -> i32`.
    Function(String),
    Memory,
    Global,
    Table,
    Tag,
}

/// Each `declaration` is the game's entry as C declares it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ExportAdvice {
    Rebuild,
    Define { declaration: String },
    Redeclare { declaration: String },
    Unmangle { declaration: String },
    ReplaceMain { declaration: String },
    Rename { from: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ImportAdvice {
    OwnMemory,
    AssemblyScriptAbort,
    DefineFunction,
    KeepToWasi,
}
