//! Why a module or a library cannot be played.

use crate::faults::{ExportAdvice, Feature, ImportAdvice, Impostor, ItemType, ModuleFault};
use sweepbox_basics::words::{Explain, Explanation, Phrase, Words};
use sweepbox_basics::{explain, say};

impl Explain for ModuleFault {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::NotAModule { found } => found.explain(words),
            Self::ModuleTooLarge { limit } => {
                explain!(words, "module-too-large", limit = words.bytes(*limit))
            }
            Self::DamagedModule { detail } => explain!(words, "module-damaged", detail),
            Self::ForbiddenFeature { feature } => feature.explain(words),
            Self::TooMuchInitialMemory { asked, limit } => {
                explain!(
                    words,
                    "module-initial-memory",
                    asked = words.bytes(*asked),
                    limit = words.bytes(*limit)
                )
            }
            Self::TooManyTables {
                tables,
                entries,
                most_tables,
                most_entries,
            } => {
                explain!(
                    words,
                    "module-tables",
                    tables,
                    entries,
                    most_tables,
                    most_entries
                )
            }
            Self::TooComplex { detail } => {
                let detail = detail
                    .clone()
                    .unwrap_or_else(|| say!(words, "module-past-limits"));
                explain!(words, "module-too-complex", detail)
            }
            Self::LoadTimeout { seconds } => explain!(words, "module-load-timeout", seconds),
            Self::LoadOutOfMemory { limit } => {
                explain!(words, "module-load-memory", limit = words.bytes(*limit))
            }
            Self::MissingExport {
                name,
                exports,
                more,
                advice,
            } => {
                let quoted: Vec<String> =
                    exports.iter().map(|export| format!("`{export}`")).collect();
                let message = if quoted.is_empty() {
                    say!(words, "module-exports-nothing", name)
                } else {
                    let exports = words.list(&quoted, quoted.len().saturating_add(*more));
                    say!(words, "module-missing-export", name, exports)
                };
                Explanation::new(message, export_hint(advice, name, words))
            }
            Self::WrongExportType {
                name,
                expected,
                found,
                advice,
            } => {
                let expected = expected.phrase(words);
                let message = say!(
                    words,
                    "module-export-type",
                    name,
                    expected,
                    found = found.phrase(words)
                );
                Explanation::new(message, export_hint(advice, name, words))
            }
            Self::UnknownImport { name, advice } => Explanation::new(
                say!(words, "module-unknown-import", name),
                advice.phrase(words),
            ),
            Self::WrongImportType {
                name,
                expected,
                found,
            } => {
                let expected = expected.phrase(words);
                explain!(
                    words,
                    "module-import-type",
                    name,
                    expected,
                    found = found.phrase(words)
                )
            }
            Self::NoPlaceForBuffer {
                function,
                address,
                length,
            } => {
                explain!(words, "module-no-place", address; function, length)
            }
            Self::UnloadableLibrary { detail } => explain!(words, "library-unloadable", detail),
            Self::LibraryLacksEntry { entry, declaration } => {
                explain!(words, "library-lacks-entry", entry; declaration)
            }
        }
    }
}

impl Explain for Impostor {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::Empty => explain!(words, "impostor-empty"),
            Self::Component => explain!(words, "impostor-component"),
            Self::UnlinkedObject => explain!(words, "impostor-unlinked"),
            Self::NativeObject => explain!(words, "impostor-object"),
            Self::LinuxProgram => explain!(words, "impostor-native", system = "Linux"),
            Self::WindowsProgram => explain!(words, "impostor-native", system = "Windows"),
            Self::MacProgram => explain!(words, "impostor-native", system = "macOS"),
            Self::StaticLibrary => explain!(words, "impostor-static-library"),
            Self::Zip => explain!(words, "impostor-zip"),
            Self::OtherArchive => explain!(words, "impostor-archive"),
            Self::Pdf => explain!(words, "impostor-pdf"),
            Self::ModuleText => explain!(words, "impostor-module-text"),
            Self::WebPage => explain!(words, "impostor-web-page"),
            Self::SourceCode => explain!(words, "impostor-source"),
            Self::Text => explain!(words, "impostor-text"),
            Self::Unknown => explain!(words, "impostor-unknown"),
        }
    }
}

impl Explain for Feature {
    fn explain(&self, words: &Words) -> Explanation {
        let Explanation {
            message: feature,
            hint,
        } = match self {
            Self::Threads => explain!(words, "feature-threads"),
            Self::Memory64 => explain!(words, "feature-memory64"),
            Self::SeveralMemories => explain!(words, "feature-memories"),
            Self::Exceptions => explain!(words, "feature-exceptions"),
            Self::RelaxedSimd => explain!(words, "feature-relaxed-simd"),
            Self::Recent => explain!(words, "feature-recent"),
        };
        Explanation::new(say!(words, "module-forbidden-feature", feature), hint)
    }
}

impl Phrase for ItemType {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::Function(signature) => signature.clone(),
            Self::Memory => say!(words, "item-memory"),
            Self::Global => say!(words, "item-global"),
            Self::Table => say!(words, "item-table"),
            Self::Tag => say!(words, "item-tag"),
        }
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

impl Phrase for ImportAdvice {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::OwnMemory => say!(words, "import-own-memory"),
            Self::AssemblyScriptAbort => say!(words, "import-assemblyscript"),
            Self::DefineFunction => say!(words, "import-define"),
            Self::KeepToWasi => say!(words, "import-only-wasi"),
        }
    }
}
