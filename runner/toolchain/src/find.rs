//! Finds a compiler of the system's, or says what is missing.

use crate::clang::Clang;
use crate::confine::{self, Confinement, Limits, Needs, Probe, Wall};
use crate::mistakes::ToolMistake;
use crate::tool::Tool;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use sweepbox_basics::{Cache, Cancel, Result};
use sweepbox_engine::games::SourceLanguage;

/// A C and C++ compiler for one target.
#[derive(Clone, Serialize, Deserialize)]
pub struct SystemCompiler {
    pub c: Tool,
    pub cpp: Tool,
    /// Whether `cpp` will fail, for lack of its library.
    pub lacks_cpp: bool,
    pub is_zig: bool,
    pub(super) needs: Needs,
    /// Given if it is clang for WebAssembly.
    pub clang: Option<Clang>,
}

impl SystemCompiler {
    fn new(c: Tool, cpp: Tool) -> Self {
        Self {
            c,
            cpp,
            lacks_cpp: false,
            is_zig: false,
            needs: Needs::default(),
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

    pub(super) fn probe(&self) -> Probe {
        Probe {
            tool: self.c.with(["-E"]),
            file: "probe.c",
        }
    }

    /// For a whole class's source. It has limits, and a wall if one holds.
    pub(super) fn confinement_for_class(&self, cancel: Cancel) -> Result<Confinement> {
        if !self.is_zig {
            return self.confinement(cancel, &Cache::default());
        }
        // Zig needs a cache that outlives a build, which would let one submission read another.
        let limits = Limits {
            cancel,
            processor_time: None,
        };
        Ok(Confinement::new(Needs::default(), Some(limits)))
    }

    /// For one strategy's source.
    pub(super) fn confinement(&self, cancel: Cancel, cache: &Cache) -> Result<Confinement> {
        // Zig's first build takes minutes, since it makes its own C library.
        let limits = (!self.is_zig).then_some(Limits {
            cancel,
            processor_time: Some(2 * confine::TIME),
        });
        let walls = [Wall::Landlock, Wall::Bubblewrap];
        Confinement::new(self.needs.clone(), limits).walled(&walls, &self.probe(), cache)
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
        Ok(clang) if for_cpp && clang.lacks_cpp => Ok(zig().unwrap_or(clang)),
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
    compiler.lacks_cpp = clang.cpp_library().is_none();

    let Needs { read, programs, .. } = &mut compiler.needs;
    read.extend(parts_of(sysroot));
    read.extend(installed_with(&clang.program));
    read.extend(installed_with(linker));
    read.extend(clang.program.canonicalize());
    read.extend(linker.canonicalize());
    read.push(linker.clone());
    programs.extend(linker.parent().map(Path::to_owned));
    compiler.clang = Some(clang);
    compiler
}

/// The folders of the installation that `program` belongs to, if it lies in a `bin`.
fn installed_with(program: &Path) -> Vec<PathBuf> {
    let real = program.canonicalize().unwrap_or_default();
    let bin = real.parent().filter(|folder| folder.ends_with("bin"));
    bin.and_then(Path::parent).map_or_else(Vec::new, parts_of)
}

pub(super) fn parts_of(root: &Path) -> Vec<PathBuf> {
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
        needs: Needs {
            read: installed_with(&gcc.program),
            ..Needs::default()
        },
        ..SystemCompiler::new(gcc.clone(), gcc)
    })
}

fn zig_compiler(target: &[&str]) -> Option<SystemCompiler> {
    let Zig { tool: zig, needs } = zig().ok()?;
    Some(SystemCompiler {
        is_zig: true,
        needs,
        ..SystemCompiler::new(
            zig.with(["cc"]).with(target),
            zig.with(["c++"]).with(target),
        )
    })
}

pub(super) struct Zig {
    /// The compiler itself, and not a script that starts it.
    pub tool: Tool,
    pub needs: Needs,
}

pub(super) fn zig() -> Result<Zig, ToolMistake> {
    let from_pip = ["python3", "python", "py"]
        .into_iter()
        .filter_map(|python| Some(Tool::on_path(python)?.with(["-m", "ziglang"])));
    let mut candidates = ["zig", "python-zig"]
        .into_iter()
        .filter_map(Tool::on_path)
        .chain(from_pip);
    candidates
        .find_map(|zig| zig_described_by(&zig.answer_to("env")?))
        .ok_or(ToolMistake::NoZig)
}

/// From what `zig env` prints: a line for each path, in JSON or in Zig's own notation.
fn zig_described_by(description: &str) -> Option<Zig> {
    let path = |key: &str| {
        let (_, rest) = description.split_once(key)?;
        let (_, value) = rest.lines().next()?.split_once(['=', ':'])?;
        let path = serde_json::from_str::<PathBuf>(value.trim_end().trim_end_matches(','));
        // It may be given from where Zig was started, which is the root.
        Some(Path::new("/").join(path.ok()?))
    };
    let program = path("zig_exe")?;
    let library = path("lib_dir")?;
    let cache = path("global_cache_dir")?;
    // A wall lets nothing be made beside it.
    let _ = std::fs::create_dir_all(&cache);
    Some(Zig {
        tool: Tool::new(&program),
        needs: Needs {
            variables: vec![
                ("ZIG_LIB_DIR".into(), library.clone().into()),
                ("ZIG_GLOBAL_CACHE_DIR".into(), cache.clone().into()),
                ("ZIG_LOCAL_CACHE_DIR".into(), cache.clone().into()),
            ],
            read: vec![program, library],
            write: vec![cache],
            programs: Vec::new(),
            finds_itself: true,
        },
    })
}
