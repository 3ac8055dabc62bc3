//! The system's clang for WebAssembly: where its parts lie, or which one it lacks.

use crate::mistakes::ClangLack;
use crate::tool::Tool;
use serde::{Deserialize, Serialize};
use std::env;
use std::path::{Path, PathBuf};
use sweepbox_basics::Cache;
use sweepbox_basics::files::Stamp;

/// Where Debian, Arch, Fedora and Homebrew put wasi-libc.
const SYSROOTS: [&str; 5] = [
    "/usr",
    "/usr/share/wasi-sysroot",
    "/usr/wasm32-wasi",
    "/opt/homebrew/share/wasi-sysroot",
    "/usr/local/share/wasi-sysroot",
];
/// Two names of one target. A system may have its parts under only one of them.
const TARGETS: [&str; 2] = ["wasm32-wasip1", "wasm32-wasi"];
/// Each makes clang read files of the user's choice.
const SETTINGS: [&str; 5] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "COMPILER_PATH",
    "CCC_OVERRIDE_OPTIONS",
];

#[derive(Clone, Serialize, Deserialize)]
pub struct Clang {
    pub program: PathBuf,
    pub sysroot: PathBuf,
    pub target: String,
    pub linker: PathBuf,
    pub runtime_library: PathBuf,
}

impl Clang {
    /// wasi-sdk's, else the one on the `PATH` with wasi-libc.
    pub fn find(cache: &Cache) -> Result<Self, ClangLack> {
        let sdk =
            env::var_os("WASI_SDK_PATH").map_or_else(|| "/opt/wasi-sdk".into(), PathBuf::from);
        let sdk = std::path::absolute(&sdk).unwrap_or(sdk);
        let (program, sysroots) = match which::which(sdk.join("bin/clang")) {
            Ok(program) => (program, vec![sdk.join("share/wasi-sysroot")]),
            Err(_) => (
                which::which("clang").map_err(|_| ClangLack::Clang)?,
                SYSROOTS.map(PathBuf::from).to_vec(),
            ),
        };
        let with_c_library: Vec<Self> = sysroots
            .iter()
            .flat_map(|sysroot| TARGETS.map(|target| Self::unasked(&program, sysroot, target)))
            .filter(|clang| clang.libraries().join("libc.a").exists())
            .collect();

        // Each question starts clang, which takes a tenth of a small build.
        let deciding = (&with_c_library, Stamp::of(&program), env::var_os("PATH"));
        let entry = cache.entry("clang", &deciding);
        let is_still_there = |clang: &Self| clang.linker.exists() && clang.runtime_library.exists();
        if let Some(clang) = entry.load().filter(is_still_there) {
            return Ok(clang);
        }
        let mut found = Err(ClangLack::CLibrary);
        for clang in with_c_library {
            found = found.or_else(|_| clang.with_its_parts());
        }
        found.inspect(|clang| entry.save(clang))
    }

    fn unasked(program: &Path, sysroot: &Path, target: &str) -> Self {
        Self {
            program: program.into(),
            sysroot: sysroot.into(),
            target: target.into(),
            linker: PathBuf::new(),
            runtime_library: PathBuf::new(),
        }
    }

    fn with_its_parts(self) -> Result<Self, ClangLack> {
        let file_for = |question| {
            let answer = PathBuf::from(self.tool().ask(question)?);
            // On Windows a program's path is printed without its ending.
            let program = answer.with_added_extension(env::consts::EXE_EXTENSION);
            [answer, program]
                .into_iter()
                .find(|path| path.is_absolute() && path.exists())
        };
        let linker = file_for("-print-prog-name=wasm-ld").ok_or(ClangLack::Linker)?;
        let runtime_library =
            file_for("-print-libgcc-file-name").ok_or(ClangLack::RuntimeLibrary)?;
        Ok(Self {
            linker,
            runtime_library,
            ..self
        })
    }

    pub fn tool(&self) -> Tool {
        Tool::new(&self.program).with([
            format!("--target={}", self.target),
            format!("--sysroot={}", self.sysroot.display()),
        ])
    }

    /// The folder of the C library.
    pub fn libraries(&self) -> PathBuf {
        self.sysroot.join("lib").join(&self.target)
    }

    pub fn cpp_library(&self) -> Option<PathBuf> {
        let paths = ["libc++.a", "noeh/libc++.a"].map(|name| self.libraries().join(name));
        paths.into_iter().find(|path| path.exists())
    }

    /// It changes when any part is upgraded. `None` if that is not all that decides a build.
    pub fn identity(&self) -> Option<String> {
        if SETTINGS.iter().any(|name| env::var_os(name).is_some()) {
            return None;
        }
        let parts = [
            &self.program,
            &self.linker,
            &self.runtime_library,
            &self.libraries().join("libc.a"),
            &self.cpp_library().unwrap_or_default(),
        ];
        let stamped = parts.map(|part| (part, Stamp::of(part)));
        Some(format!("{stamped:?}"))
    }
}
