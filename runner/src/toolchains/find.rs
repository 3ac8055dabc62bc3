//! Finds a compiler, or says how to install one on this system.

use super::scratch::Tool;
use crate::basics::error::BadInput;
use std::env::{self, consts::OS};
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

const PIP: &str = if cfg!(windows) {
    "py -m pip install ziglang"
} else {
    "python3 -m pip install --user ziglang"
};

fn on_path(program: &str) -> Option<Tool> {
    which::which(program).ok().map(Tool::new)
}

/// wasi-sdk, else clang with wasi-libc, else Zig.
pub fn wasm_compiler(cpp: bool) -> Result<Compiler, BadInput> {
    let sdk = env::var_os("WASI_SDK_PATH").map_or_else(|| "/opt/wasi-sdk".into(), PathBuf::from);
    let found = match which::which(sdk.join("bin/clang")) {
        Ok(clang) => complete_clang(&clang, &[sdk.join("share/wasi-sysroot")], cpp),
        Err(_) => which::which("clang")
            .map_err(|_| "there is no clang")
            .and_then(|clang| {
                let sysroots = [
                    "/usr",
                    "/usr/share/wasi-sysroot",
                    "/opt/homebrew/share/wasi-sysroot",
                    "/usr/local/share/wasi-sysroot",
                ];
                complete_clang(&clang, &sysroots.map(PathBuf::from), cpp)
            }),
    };
    found.or_else(|lack| {
        zig_compiler(&["--target=wasm32-wasi"]).ok_or_else(|| {
            let debian = "sudo apt install clang lld wasi-libc libclang-rt-dev-wasm32";
            let hint = match OS {
                "linux" if cpp => {
                    format!(
                        "on Debian or Ubuntu run `{debian} libc++-dev-wasm32`; elsewhere, `{PIP}`"
                    )
                }
                "linux" => format!("on Debian or Ubuntu run `{debian}`; elsewhere, `{PIP}`"),
                _ => zig_hint(),
            };
            BadInput::new(format!(
                "no compiler can make WebAssembly from this source: {lack}, and no zig"
            ))
            .hint(hint)
        })
    })
}

/// The error says what it lacks.
fn complete_clang(clang: &Path, sysroots: &[PathBuf], cpp: bool) -> Result<Compiler, &'static str> {
    let mut places = sysroots
        .iter()
        .flat_map(|root| ["wasm32-wasip1", "wasm32-wasi"].map(|target| (root, target)));
    let (sysroot, target) = places
        .find(|(root, target)| root.join("lib").join(target).join("libc.a").exists())
        .ok_or("clang has no wasi-libc")?;
    let c = Tool::new(clang).with([
        format!("--target={target}"),
        format!("--sysroot={}", sysroot.display()),
    ]);
    let has = |question| {
        c.ask(question)
            .is_some_and(|answer| Path::new(&answer).is_absolute() && Path::new(&answer).exists())
    };
    if !has("-print-prog-name=wasm-ld") {
        return Err("clang has no wasm-ld, which comes with lld");
    } else if !has("-print-libgcc-file-name") {
        return Err("clang has no runtime library for wasm32");
    } else if cpp
        && !["libc++.a", "noeh/libc++.a"]
            .iter()
            .any(|name| sysroot.join("lib").join(target).join(name).exists())
    {
        return Err("clang has no C++ library for wasm32");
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

pub fn native_compiler(cpp: bool) -> Result<Compiler, BadInput> {
    let mut pairs = [("cc", "c++"), ("gcc", "g++"), ("clang", "clang++")].into_iter();
    let found = pairs.find_map(|(c, plus)| {
        let c = on_path(c)?;
        Some(Compiler {
            cpp: if cpp { on_path(plus)? } else { c.clone() },
            c,
            is_zig: false,
            folders: Vec::new(),
        })
    });
    found.or_else(|| zig_compiler(&[])).ok_or_else(|| {
        BadInput::new("there is no C compiler for this machine").hint(match OS {
            "linux" => "on Debian or Ubuntu run `sudo apt install build-essential`".into(),
            "macos" => "run `xcode-select --install`".into(),
            _ => zig_hint(),
        })
    })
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

pub fn zig() -> Result<Tool, BadInput> {
    let from_pip = ["python3", "python", "py"]
        .into_iter()
        .filter_map(|python| Some(on_path(python)?.with(["-m", "ziglang"])));
    let mut candidates = ["zig", "python-zig"]
        .into_iter()
        .filter_map(on_path)
        .chain(from_pip);
    candidates
        .find(|zig| zig.ask("version").is_some())
        .ok_or_else(|| BadInput::new("Zig is not installed").hint(zig_hint()))
}

fn zig_hint() -> String {
    match OS {
        "windows" => {
            format!(
                "run `winget install zig.zig` and open a new terminal; or, with Python, `{PIP}`"
            )
        }
        "macos" => format!("run `brew install zig`; or, with Python, `{PIP}`"),
        _ => format!("run `pipx install ziglang`, or `{PIP}`"),
    }
}

pub const RUST_TARGET: &str = "wasm32-unknown-unknown";

pub fn cargo(native: bool) -> Result<Tool, BadInput> {
    let install = match OS {
        "windows" => "run `winget install Rustlang.Rustup`, and open a new terminal",
        _ => "run `curl https://sh.rustup.rs -sSf | sh`, and open a new terminal",
    };
    let (cargo, rustc) = on_path("cargo")
        .zip(on_path("rustc"))
        .ok_or_else(|| BadInput::new("Rust is not installed: there is no cargo").hint(install))?;
    let library = rustc
        .with(["--target", RUST_TARGET])
        .ask("--print=target-libdir");
    if !native && !library.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Err(BadInput::new("Rust has no WebAssembly target here")
            .hint(format!("run `rustup target add {RUST_TARGET}`")));
    }
    Ok(cargo)
}
