//! Finds a compiler, or says what is missing.

use super::build::Target;
use super::source_language::SourceLanguage;
use super::tool::Tool;
use crate::errors::{ClangLack, ToolMistake};
use std::env;
use std::path::{Path, PathBuf};

/// A C and C++ compiler for one target.
#[derive(Clone)]
pub struct Compiler {
    pub c: Tool,
    pub cpp: Tool,
    pub is_zig: bool,
    /// What it reads besides the system's own libraries.
    pub folders: Vec<PathBuf>,
}

fn on_path(program: &str) -> Option<Tool> {
    which::which(program).ok().map(Tool::new)
}

/// wasi-sdk, else clang with wasi-libc, else Zig.
pub fn wasm_compiler(language: SourceLanguage) -> Result<Compiler, ToolMistake> {
    let sdk = env::var_os("WASI_SDK_PATH").map_or_else(|| "/opt/wasi-sdk".into(), PathBuf::from);
    let found = match which::which(sdk.join("bin/clang")) {
        Ok(clang) => complete_clang(&clang, &[sdk.join("share/wasi-sysroot")], language),
        Err(_) => which::which("clang")
            .map_err(|_| ClangLack::Clang)
            .and_then(|clang| {
                let sysroots = [
                    "/usr",
                    "/usr/share/wasi-sysroot",
                    "/opt/homebrew/share/wasi-sysroot",
                    "/usr/local/share/wasi-sysroot",
                ];
                complete_clang(&clang, &sysroots.map(PathBuf::from), language)
            }),
    };
    let for_cpp = language == SourceLanguage::Cpp;
    found.or_else(|lack| {
        zig_compiler(&["--target=wasm32-wasi"]).ok_or(ToolMistake::NoWasmCompiler { lack, for_cpp })
    })
}

/// `clang` with the first of `sysroots` that has a C library, if it has all else that it needs.
fn complete_clang(
    clang: &Path,
    sysroots: &[PathBuf],
    language: SourceLanguage,
) -> Result<Compiler, ClangLack> {
    let mut places = sysroots
        .iter()
        .flat_map(|root| ["wasm32-wasip1", "wasm32-wasi"].map(|target| (root, target)));
    let (sysroot, target) = places
        .find(|(root, target)| root.join("lib").join(target).join("libc.a").exists())
        .ok_or(ClangLack::CLibrary)?;
    let c = Tool::new(clang).with([
        format!("--target={target}"),
        format!("--sysroot={}", sysroot.display()),
    ]);
    let has = |question| {
        c.ask(question)
            .is_some_and(|answer| Path::new(&answer).is_absolute() && Path::new(&answer).exists())
    };
    if !has("-print-prog-name=wasm-ld") {
        return Err(ClangLack::Linker);
    } else if !has("-print-libgcc-file-name") {
        return Err(ClangLack::RuntimeLibrary);
    } else if language == SourceLanguage::Cpp
        && !["libc++.a", "noeh/libc++.a"]
            .iter()
            .any(|name| sysroot.join("lib").join(target).join(name).exists())
    {
        return Err(ClangLack::CppLibrary);
    }
    let home = clang
        .canonicalize()
        .ok()
        .and_then(|real| Some(real.parent()?.parent()?.to_owned()));
    let folders = home
        .iter()
        .chain([sysroot])
        .flat_map(|root| ["bin", "lib", "include"].map(|folder| root.join(folder)));
    Ok(Compiler {
        cpp: c.with(["--driver-mode=g++"]),
        c,
        is_zig: false,
        folders: folders.collect(),
    })
}

pub fn native_compiler(language: SourceLanguage) -> Result<Compiler, ToolMistake> {
    let mut pairs = [("cc", "c++"), ("gcc", "g++"), ("clang", "clang++")].into_iter();
    let found = pairs.find_map(|(c, plus)| {
        let c = on_path(c)?;
        Some(Compiler {
            cpp: if language == SourceLanguage::Cpp {
                on_path(plus)?
            } else {
                c.clone()
            },
            c,
            is_zig: false,
            folders: Vec::new(),
        })
    });
    found
        .or_else(|| zig_compiler(&[]))
        .ok_or(ToolMistake::NoNativeCompiler)
}

fn zig_compiler(target: &[&str]) -> Option<Compiler> {
    let zig = zig().ok()?;
    Some(Compiler {
        c: zig.with(["cc"]).with(target),
        cpp: zig.with(["c++"]).with(target),
        is_zig: true,
        folders: Vec::new(),
    })
}

pub fn zig() -> Result<Tool, ToolMistake> {
    let from_pip = ["python3", "python", "py"]
        .into_iter()
        .filter_map(|python| Some(on_path(python)?.with(["-m", "ziglang"])));
    let mut candidates = ["zig", "python-zig"]
        .into_iter()
        .filter_map(on_path)
        .chain(from_pip);
    candidates
        .find(|zig| zig.ask("version").is_some())
        .ok_or(ToolMistake::NoZig)
}

pub const RUST_TARGET: &str = "wasm32-unknown-unknown";

pub fn cargo(target: Target) -> Result<Tool, ToolMistake> {
    let cargo = on_path("cargo").ok_or(ToolMistake::NoCargo)?;
    let rustc = on_path("rustc").ok_or(ToolMistake::NoCargo)?;
    let library = rustc
        .with(["--target", RUST_TARGET])
        .ask("--print=target-libdir");
    if target == Target::Wasm && !library.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Err(ToolMistake::NoRustTarget {
            target: RUST_TARGET.into(),
        });
    }
    Ok(cargo)
}
