//! Finds a compiler of the system's, or says what is missing.

use super::build::Target;
use super::clang::Clang;
use super::source_language::SourceLanguage;
use super::tool::Tool;
use crate::basics::cache::Cache;
use crate::errors::{ClangLack, ToolMistake};
use std::path::{Path, PathBuf};

/// A C and C++ compiler for one target.
#[derive(Clone)]
pub struct SystemCompiler {
    pub c: Tool,
    pub cpp: Tool,
    /// Why `cpp` will fail, if it will.
    pub cpp_lack: Option<ToolMistake>,
    pub is_zig: bool,
    /// What it reads, besides the system's own programs and libraries.
    pub paths: Vec<PathBuf>,
    /// Given if it is clang for WebAssembly.
    pub clang: Option<Clang>,
}

impl SystemCompiler {
    fn new(c: Tool, cpp: Tool) -> Self {
        Self {
            c,
            cpp,
            cpp_lack: None,
            is_zig: false,
            paths: Vec::new(),
            clang: None,
        }
    }

    pub fn tool(&self, language: SourceLanguage) -> &Tool {
        match language {
            SourceLanguage::Cpp => &self.cpp,
            _ => &self.c,
        }
    }

    pub fn version(&self) -> String {
        self.c.ask("--version").unwrap_or_default()
    }
}

/// wasi-sdk, else clang with wasi-libc, else Zig.
pub fn wasm_compiler(
    language: SourceLanguage,
    cache: &Cache,
) -> Result<SystemCompiler, ToolMistake> {
    let for_cpp = language == SourceLanguage::Cpp;
    let zig = || zig_compiler(&["--target=wasm32-wasi"]);
    match Clang::find(cache).map(compiler_of) {
        Ok(clang) if for_cpp && clang.cpp_lack.is_some() => Ok(zig().unwrap_or(clang)),
        Ok(clang) => Ok(clang),
        Err(lack) => zig().ok_or(ToolMistake::NoWasmCompiler { lack, for_cpp }),
    }
}

fn compiler_of(clang: Clang) -> SystemCompiler {
    let Clang {
        sysroot,
        target,
        linker,
        ..
    } = &clang;
    let base = clang.tool();
    let mut compiler = SystemCompiler::new(base.clone(), base.with(["--driver-mode=g++"]));
    // `/usr/include` is the machine's own C library, whose headers do not fit the sandbox.
    if sysroot == Path::new("/usr") {
        let headers = format!("/usr/include/{target}");
        let only_these = ["-nostdlibinc", "-idirafter", &headers];
        let quiet = "-Wno-unused-command-line-argument";
        compiler.c = compiler.c.with(only_these).with([quiet]);
        compiler.cpp = compiler.cpp.with(only_these).with([quiet]);
        for folder in [
            format!("{headers}/c++/v1"),
            format!("{headers}/noeh/c++/v1"),
        ] {
            compiler.cpp = compiler.cpp.with(["-isystem", &folder]);
        }
    }
    compiler.cpp_lack = clang
        .cpp_library()
        .is_none()
        .then_some(ToolMistake::NoWasmCompiler {
            lack: ClangLack::CppLibrary,
            for_cpp: true,
        });

    compiler.paths = parts_of(sysroot);
    compiler.paths.extend(installed_with(&clang.program));
    compiler.paths.extend(installed_with(linker));
    compiler.paths.extend(linker.canonicalize());
    compiler.paths.push(linker.clone());
    compiler.clang = Some(clang);
    compiler
}

/// The folders of the installation that `program` belongs to, if it lies in a `bin`.
fn installed_with(program: &Path) -> Vec<PathBuf> {
    let real = program.canonicalize().unwrap_or_default();
    let bin = real.parent().filter(|folder| folder.ends_with("bin"));
    bin.and_then(Path::parent).map_or_else(Vec::new, parts_of)
}

fn parts_of(root: &Path) -> Vec<PathBuf> {
    let parts = ["bin", "lib", "libexec", "include"];
    parts.map(|part| root.join(part)).to_vec()
}

pub fn native_compiler(language: SourceLanguage) -> Result<SystemCompiler, ToolMistake> {
    let mut pairs = [("cc", "c++"), ("gcc", "g++"), ("clang", "clang++")].into_iter();
    let found = pairs.find_map(|(c, cpp)| {
        let c = Tool::on_path(c)?;
        let cpp = Tool::on_path(cpp).or((language != SourceLanguage::Cpp).then(|| c.clone()))?;
        Some(SystemCompiler::new(c, cpp))
    });
    found
        .or_else(|| zig_compiler(&[]))
        .ok_or(ToolMistake::NoNativeCompiler)
}

/// Only for its opinion of a file. `-x` tells it the language.
pub fn gcc() -> Option<SystemCompiler> {
    let gcc = Tool::on_path("gcc")?;
    Some(SystemCompiler {
        paths: installed_with(&gcc.program),
        ..SystemCompiler::new(gcc.clone(), gcc)
    })
}

fn zig_compiler(target: &[&str]) -> Option<SystemCompiler> {
    let zig = zig().ok()?;
    Some(SystemCompiler {
        is_zig: true,
        ..SystemCompiler::new(
            zig.with(["cc"]).with(target),
            zig.with(["c++"]).with(target),
        )
    })
}

pub fn zig() -> Result<Tool, ToolMistake> {
    let from_pip = ["python3", "python", "py"]
        .into_iter()
        .filter_map(|python| Some(Tool::on_path(python)?.with(["-m", "ziglang"])));
    let mut candidates = ["zig", "python-zig"]
        .into_iter()
        .filter_map(Tool::on_path)
        .chain(from_pip);
    candidates
        .find(|zig| zig.ask("version").is_some())
        .ok_or(ToolMistake::NoZig)
}

pub const RUST_TARGET: &str = "wasm32-unknown-unknown";

pub fn cargo(target: Target) -> Result<Tool, ToolMistake> {
    let cargo = Tool::on_path("cargo").ok_or(ToolMistake::NoCargo)?;
    let rustc = Tool::on_path("rustc").ok_or(ToolMistake::NoCargo)?;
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
