//! Compilers that are missing, and what cannot be given to one.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToolMistake {
    NoWasmCompiler {
        lack: ClangLack,
        for_cpp: bool,
    },
    NoNativeCompiler,
    NoZig,
    NoCargo,
    NoRustTarget {
        target: String,
    },
    CannotConfine,
    /// Its build cannot be confined, and the user has not vouched for it.
    NotTrusted {
        project: String,
    },
    LinkOutOfProject {
        file: String,
    },
    /// A build must read that file, and could then print the token.
    TokenInCargosSettings {
        file: String,
    },
    RustAndC {
        manifest: String,
        file: String,
    },
    NotSetUp,
    NoHome,
    NoNpm {
        package: String,
    },
    WrongPackage {
        file: String,
        package: String,
    },
    DamagedInstall {
        folder: String,
    },
    BrokenCompiler {
        said: String,
    },
    NotSource {
        file: String,
    },
    Python {
        file: String,
    },
    SeveralStrategies {
        files: Vec<String>,
    },
}

/// Why the system's clang cannot make a module.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClangLack {
    Clang,
    CLibrary,
    Linker,
    RuntimeLibrary,
    CppLibrary,
}
