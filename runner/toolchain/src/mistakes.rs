//! Compilers that are missing, and what cannot be given to one.

use std::env::consts::OS;
use sweepbox_basics::escape::shell_path;
use sweepbox_basics::{Error, Message, message, mistakes, worded};
use sweepbox_engine::hosts::{WorkerFailure, in_brackets};

mistakes! {
    pub enum ToolMistake {
        NoWasmCompiler { lack: ClangLack, for_cpp: bool } => no_wasm_compiler,
        NoNativeCompiler => no_native_compiler,
        NoZig => no_zig,
        NoCargo => no_cargo,
        NoRustTarget { target: String } => "tool-no-rust-target",
        CannotConfine => "tool-cannot-confine",
        /// Its build cannot be confined, and the user has not vouched for it.
        NotTrusted { project: String } => "tool-not-trusted",
        LinkOutOfProject { file: String } => "tool-link-out-of-project",
        /// A build must read that file, and could then print the token.
        TokenInCargosSettings { file: String } => "tool-token-in-cargos-settings",
        RustAndC { manifest: String, file: String } => "tool-rust-and-c",
        NotSetUp => "tool-not-set-up",
        NoHome => "tool-no-home",
        NoNpm { package: String } => "tool-no-npm",
        WrongPackage { file: String, package: String } => "tool-wrong-package",
        DamagedInstall { folder: String } => "tool-damaged-install",
        BrokenCompiler { said: String } => "tool-broken-compiler",
        NotSource { file: String } => "tool-not-source",
        Python { file: String } => "tool-python",
        SeveralStrategies { files: Vec<String> } => several_strategies,
        StarterWouldOverwrite { file: String } => "usage-starter-overwrites",
    }
}

worded! {
    /// Why the system's clang cannot make a module.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum ClangLack: Phrase(words) {
        Clang => "lack-clang",
        CLibrary => "lack-c-library",
        Linker => "lack-linker",
        RuntimeLibrary => "lack-runtime",
        CppLibrary => "lack-cpp-library",
    }
}

const PIP_ZIG: &str = if cfg!(windows) {
    "py -m pip install ziglang"
} else {
    "python3 -m pip install --user ziglang"
};
const APT_CLANG: &str = "sudo apt install clang lld wasi-libc libclang-rt-dev-wasm32";

fn no_wasm_compiler(lack: ClangLack, for_cpp: bool) -> Message {
    let apt = APT_CLANG.to_owned() + if for_cpp { " libc++-dev-wasm32" } else { "" };
    let otherwise = match OS {
        "linux" => message!("install-clang", apt, pip = PIP_ZIG),
        _ => install_zig(),
    };
    message!("tool-no-wasm-compiler", lack).with_hint(message!("install-pinned", otherwise))
}

fn no_native_compiler() -> Message {
    message!("tool-no-native-compiler").with_hint(match OS {
        "linux" => message!(
            "install-on-debian",
            command = "sudo apt install build-essential"
        ),
        "macos" => message!("install-by-command", command = "xcode-select --install"),
        _ => install_zig(),
    })
}

fn no_zig() -> Message {
    message!("tool-no-zig").with_hint(install_zig())
}

fn install_zig() -> Message {
    let command = match OS {
        "windows" => "winget install zig.zig",
        "macos" => "brew install zig",
        _ => "pipx install ziglang",
    };
    message!("install-zig", command, pip = PIP_ZIG)
}

fn no_cargo() -> Message {
    let command = match OS {
        "windows" => "winget install Rustlang.Rustup",
        _ => "curl https://sh.rustup.rs -sSf | sh",
    };
    message!("tool-no-cargo", command)
}

fn several_strategies(files: Vec<String>) -> Message {
    let example = files.first().map(|file| shell_path(file));
    let example = example.unwrap_or_default();
    message!("tool-several-strategies", files, example)
}

/// The compiler reported success, but what it made is missing or unreadable.
pub(crate) fn no_output(cause: impl ToString) -> Error {
    let cause = cause.to_string();
    Error::machine(message!("machine-no-compiler-output", cause))
}

/// `last_words` is what the process wrote on standard error.
pub(crate) fn compiler_worker_failed(how: WorkerFailure, last_words: &str) -> Error {
    let last_words = in_brackets(last_words);
    Error::machine(message!("machine-compiler-worker", how, last_words))
}
