//! Failures of the machine, and tools that it lacks.

use crate::basics::escape::shell_path;
use crate::errors::{ClangLack, Failure, SystemError, ToolMistake, WorkerFailure};
use crate::reports::language::{Explain, Explanation, Phrase, Words, explain, say};
use std::env::consts::OS;

const PIP_ZIG: &str = if cfg!(windows) {
    "py -m pip install ziglang"
} else {
    "python3 -m pip install --user ziglang"
};
const APT_CLANG: &str = "sudo apt install clang lld wasi-libc libclang-rt-dev-wasm32";

impl Explain for Failure {
    fn explain(&self, words: &Words) -> Explanation {
        let in_brackets = |text: &str| {
            if text.is_empty() {
                String::new()
            } else {
                format!(" ({text})")
            }
        };
        match self {
            Self::DiskFull { file } => explain!(words, "machine-disk-full", file),
            Self::CannotWrite { file, cause } => explain!(
                words,
                "machine-cannot-write",
                file,
                cause = cause.phrase(words)
            ),
            Self::CannotPrint { cause } => {
                explain!(words, "machine-cannot-print", cause = cause.phrase(words))
            }
            Self::CannotStart { program, cause } => {
                explain!(
                    words,
                    "machine-cannot-start",
                    program,
                    cause = cause.phrase(words)
                )
            }
            Self::NoScratchSpace { cause } => {
                explain!(words, "machine-no-scratch", cause = cause.phrase(words))
            }
            Self::NoRandomSeed { detail } => explain!(words, "machine-no-seed", detail),
            Self::System { cause } => {
                explain!(words, "machine-system", cause = cause.phrase(words))
            }
            Self::NotAWorker {
                program,
                last_words,
            } => {
                explain!(
                    words,
                    "machine-not-a-worker",
                    program,
                    last_words = in_brackets(last_words)
                )
            }
            Self::Worker { cause, last_words } => {
                let failure = explain!(
                    words,
                    "machine-worker",
                    cause = cause.phrase(words) + &in_brackets(last_words)
                );
                match cause {
                    WorkerFailure::NoAddressSpace => {
                        failure.with_hint(say!(words, "machine-raise-address-limit"))
                    }
                    _ => failure,
                }
            }
            Self::CompilerWorker { cause, last_words } => explain!(
                words,
                "machine-compiler-worker",
                cause = cause.phrase(words) + &in_brackets(last_words)
            ),
            Self::Database { detail } => explain!(words, "machine-database", detail),
            Self::CannotFetch { package, said } => {
                explain!(words, "machine-cannot-fetch", said; package)
            }
            Self::NoCompilerOutput { detail } => {
                explain!(words, "machine-no-compiler-output", detail)
            }
            Self::SubmissionsLeftUnplayed { count } => {
                explain!(words, "machine-left-unplayed", count)
            }
            Self::Internal { detail } => explain!(words, "machine-internal", detail),
        }
    }
}

impl Phrase for WorkerFailure {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::Engine { detail } => detail.clone(),
            Self::NoAddressSpace => say!(words, "worker-no-address-space"),
            Self::MemoryRefused => say!(words, "worker-memory-refused"),
            Self::Panicked => say!(words, "worker-panicked"),
            Self::Killed { signal } => say!(words, "worker-killed", signal),
            Self::Vanished => say!(words, "worker-vanished"),
            Self::AnsweredOutOfTurn => say!(words, "worker-out-of-turn"),
        }
    }
}

impl Phrase for SystemError {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::NotFound => say!(words, "system-not-found"),
            Self::PermissionDenied => say!(words, "system-permission-denied"),
            Self::ReadOnly => say!(words, "system-read-only"),
            Self::AlreadyExists => say!(words, "system-already-exists"),
            Self::InvalidName => say!(words, "system-invalid-name"),
            Self::DiskFull => say!(words, "system-disk-full"),
            Self::Other(text) => text.clone(),
        }
    }
}

impl Explain for ToolMistake {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::NoWasmCompiler { lack, for_cpp } => {
                let apt = if *for_cpp {
                    format!("{APT_CLANG} libc++-dev-wasm32")
                } else {
                    APT_CLANG.into()
                };
                let otherwise = match OS {
                    "linux" => say!(words, "install-clang", apt, pip = PIP_ZIG),
                    _ => install_zig(words),
                };
                Explanation::new(
                    say!(words, "tool-no-wasm-compiler", lack = lack.phrase(words)),
                    say!(words, "install-pinned", otherwise),
                )
            }
            Self::NoNativeCompiler => {
                let hint = match OS {
                    "linux" => say!(
                        words,
                        "install-on-debian",
                        command = "sudo apt install build-essential"
                    ),
                    "macos" => say!(
                        words,
                        "install-by-command",
                        command = "xcode-select --install"
                    ),
                    _ => install_zig(words),
                };
                Explanation::new(say!(words, "tool-no-native-compiler"), hint)
            }
            Self::NoZig => Explanation::new(say!(words, "tool-no-zig"), install_zig(words)),
            Self::NoCargo => {
                let command = match OS {
                    "windows" => "winget install Rustlang.Rustup",
                    _ => "curl https://sh.rustup.rs -sSf | sh",
                };
                explain!(words, "tool-no-cargo"; command)
            }
            Self::NoRustTarget { target } => explain!(words, "tool-no-rust-target"; target),
            Self::CannotConfine => explain!(words, "tool-cannot-confine"),
            Self::NotTrusted { project } => explain!(words, "tool-not-trusted", project),
            Self::LinkOutOfProject { file } => explain!(words, "tool-link-out-of-project", file),
            Self::TokenInCargosSettings { file } => {
                explain!(words, "tool-token-in-cargos-settings", file)
            }
            Self::RustAndC { manifest, file } => explain!(words, "tool-rust-and-c"; manifest, file),
            Self::NotSetUp => explain!(words, "tool-not-set-up"),
            Self::NoHome => explain!(words, "tool-no-home"),
            Self::NoNpm { package } => explain!(words, "tool-no-npm"; package),
            Self::WrongPackage { file, package } => {
                explain!(words, "tool-wrong-package", file; package)
            }
            Self::DamagedInstall { folder } => explain!(words, "tool-damaged-install", folder),
            Self::BrokenCompiler { said } => explain!(words, "tool-broken-compiler", said),
            Self::Python { file } => explain!(words, "tool-python", file),
            Self::NotSource { file } => explain!(words, "tool-not-source", file),
            Self::SeveralStrategies { files } => {
                let example = files
                    .first()
                    .map(|file| shell_path(file))
                    .unwrap_or_default();
                explain!(words, "tool-several-strategies", files = files.join(", "); example)
            }
        }
    }
}

fn install_zig(words: &Words) -> String {
    let command = match OS {
        "windows" => "winget install zig.zig",
        "macos" => "brew install zig",
        _ => "pipx install ziglang",
    };
    say!(words, "install-zig", command, pip = PIP_ZIG)
}

impl Phrase for ClangLack {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::Clang => say!(words, "lack-clang"),
            Self::CLibrary => say!(words, "lack-c-library"),
            Self::Linker => say!(words, "lack-linker"),
            Self::RuntimeLibrary => say!(words, "lack-runtime"),
            Self::CppLibrary => say!(words, "lack-cpp-library"),
        }
    }
}
