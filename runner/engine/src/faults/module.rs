//! Why a module or a library cannot be played at all.

use super::status::Status;
use serde::{Deserialize, Serialize};
use sweepbox_basics::{Explanation, Phrase, Words, explain, say, worded};

worded! {
    /// Each `detail` is in the engine's or the system's words.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum ModuleFault: Explain(words) {
        NotAModule { found: Impostor } => { found.explain(words) },
        ModuleTooLarge {
            limit: u64,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            table: Option<Table>
        } => {
            let limit = words.bytes(*limit);
            match table {
                Some(Table { name, bytes }) => {
                    explain!(words, "module-large-table", limit, name, size = words.bytes(*bytes); name)
                }
                None => explain!(words, "module-too-large", limit),
            }
        },
        /// It has the size of another game in it, or of an earlier version.
        OtherBoard => "module-other-board",
        DamagedModule { detail: String } => "module-damaged",
        ForbiddenFeature { feature: Feature } => {
            let Explanation { message, hint } = feature.explain(words);
            Explanation::new(say!(words, "module-forbidden-feature", feature = message), hint)
        },
        TooMuchInitialMemory {
            asked: u64,
            limit: u64,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            table: Option<Table>
        } => {
            let [asked, limit] = [asked, limit].map(|size| words.bytes(*size));
            match table {
                Some(Table { name, bytes }) => {
                    explain!(words, "module-table-in-memory", asked, limit, name, size = words.bytes(*bytes); name)
                }
                None => explain!(words, "module-initial-memory", asked, limit),
            }
        },
        TooManyTables { tables: usize, entries: u64, most_tables: usize, most_entries: u64 }
            => "module-tables",
        /// There is no `detail` if the engine gave up by panicking.
        TooComplex { detail: Option<String> } => {
            let detail = detail.clone().unwrap_or_else(|| say!(words, "module-past-limits"));
            explain!(words, "module-too-complex", detail)
        },
        LoadTimeout { seconds: u64 } => "module-load-timeout",
        LoadOutOfMemory { limit: u64 } => {
            explain!(words, "module-load-memory", limit = words.bytes(*limit))
        },
        /// `exports` are the first few that it has, and `more` counts the rest.
        MissingExport { name: String, exports: Vec<String>, more: usize, advice: ExportAdvice } => {
            Explanation::new(lack_of(name, exports, *more, words), export_hint(advice, name, words))
        },
        WrongExportType { name: String, expected: ItemType, found: ItemType, advice: ExportAdvice } => {
            let [expected, found] = [expected, found].map(|item| item.phrase(words));
            let message = say!(words, "module-export-type", name, expected, found);
            Explanation::new(message, export_hint(advice, name, words))
        },
        UnknownImport { name: String, advice: ImportAdvice } => {
            Explanation::new(say!(words, "module-unknown-import", name), advice.phrase(words))
        },
        WrongImportType { name: String, expected: ItemType, found: ItemType }
            => "module-import-type",
        /// `function` is the export that could name a place for `length` bytes.
        NoPlaceForBuffer { function: String, address: usize, length: usize } => "module-no-place",
        UnloadableLibrary { detail: String } => "library-unloadable",
        LibraryLacksEntry { entry: String, declaration: String } => "library-lacks-entry",
    }
}

/// A global or a static array of the student's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub name: String,
    pub bytes: u64,
}

impl ModuleFault {
    pub fn status(&self) -> Status {
        match self {
            Self::LoadTimeout { .. } => Status::Timeout,
            _ => Status::Rejected,
        }
    }
}

worded! {
    /// What people hand in instead of a module.
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Impostor: Explain(words) {
        Empty => "impostor-empty",
        Component => "impostor-component",
        UnlinkedObject => "impostor-unlinked",
        NativeObject => "impostor-object",
        LinuxProgram => { explain!(words, "impostor-native", system = "Linux") },
        WindowsProgram => { explain!(words, "impostor-native", system = "Windows") },
        MacProgram => { explain!(words, "impostor-native", system = "macOS") },
        StaticLibrary => "impostor-static-library",
        Zip => "impostor-zip",
        OtherArchive => "impostor-archive",
        Pdf => "impostor-pdf",
        ModuleText => "impostor-module-text",
        WebPage => "impostor-web-page",
        SourceCode => "impostor-source",
        Text => "impostor-text",
        Unknown => "impostor-unknown",
    }
}

worded! {
    /// A part of WebAssembly that the sandbox leaves out.
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Feature: Explain(words) {
        Threads => "feature-threads",
        Memory64 => "feature-memory64",
        SeveralMemories => "feature-memories",
        Exceptions => "feature-exceptions",
        RelaxedSimd => "feature-relaxed-simd",
        Recent => "feature-recent",
    }
}

worded! {
    /// The type of an export or an import.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum ItemType: Phrase(words) {
        /// With its signature, such as `(i32) -> i32`.
        Function(signature: String) => { signature.clone() },
        Memory => "item-memory",
        Global => "item-global",
        Table => "item-table",
        Tag => "item-tag",
    }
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

worded! {
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum ImportAdvice: Phrase(words) {
        OwnMemory => "import-own-memory",
        AssemblyScriptAbort => "import-assemblyscript",
        DefineFunction => "import-define",
        KeepToWasi => "import-only-wasi",
    }
}

/// For the export `name`.
fn export_hint(advice: &ExportAdvice, name: &str, words: &Words) -> String {
    match advice {
        ExportAdvice::Rebuild => say!(words, "hint-build"),
        ExportAdvice::Define { declaration } => say!(words, "export-define", declaration),
        ExportAdvice::Redeclare { declaration } => say!(words, "hint-declare-as", declaration),
        ExportAdvice::Unmangle { declaration } => say!(words, "export-unmangle", declaration),
        ExportAdvice::ReplaceMain { declaration } => {
            say!(words, "export-replace-main", declaration)
        }
        ExportAdvice::Rename { from } => say!(words, "hint-rename", from, to = name),
    }
}

fn lack_of(name: &str, exports: &[String], more: usize, words: &Words) -> String {
    if exports.is_empty() {
        return say!(words, "module-exports-nothing", name);
    }
    let quoted = Vec::from_iter(exports.iter().map(|export| format!("`{export}`")));
    let exports = words.list(&quoted, quoted.len().saturating_add(more));
    say!(words, "module-missing-export", name, exports)
}
