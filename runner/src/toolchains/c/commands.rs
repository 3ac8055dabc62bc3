//! What the compiler and the linker are given: the scratch folder, and their flags.

use super::selection::Unit;
use super::sources::Sources;
use crate::errors::Result;
use crate::matches::GameKind;
use crate::toolchains::build::{Attempt, Checks, LogLine, Options, Target};
use crate::toolchains::find::Compiler;
use crate::toolchains::scratch::Scratch;
use crate::toolchains::source_language::SourceLanguage;
use std::collections::BTreeSet;

pub const SHIM: &str = include_str!("../../../assets/shim.c");
/// As on Linux and macOS, so that the local arrays that work there work here.
pub const STACK_BYTES: usize = 8 << 20;

/// A painter's headers, which often get into the strategy's files. Only a strategy that really calls their
/// functions fails.
pub const OTHER_SYSTEMS: [(&str, &str); 4] = [
    ("windows.h", WINDOWS),
    ("Windows.h", WINDOWS),
    (
        "conio.h",
        include_str!("../../../assets/other-systems/conio.h"),
    ),
    (
        "dlfcn.h",
        include_str!("../../../assets/other-systems/dlfcn.h"),
    ),
];
const WINDOWS: &str = include_str!("../../../assets/other-systems/windows.h");

const EVERY_BUILD: &str =
    "-g -fsigned-char -ffunction-sections -fdata-sections -Wall -Wno-unused -idirafter support";
/// Newer compilers refuse what course compilers only warn of. The dates would make each build differ. An
/// endless loop would become an abort, which says nothing of a loop.
const FOR_WASM: &str = "-msimd128 -fno-finite-loops -isystem absent -fdebug-compilation-dir=. -fno-color-diagnostics -Wno-error=implicit-function-declaration \
    -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-builtin-macro-redefined \
    -D__DATE__=\"\" -D__TIME__=\"\" -D__TIMESTAMP__=\"\" -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_GETPID";
/// Fuel is checked at the head of every loop, so the loops that this unrolls or vectorizes gain twice.
pub const OPTIMIZE: &str = "-O3";
const CHECKED: &str = "-O0 -fsanitize=bounds,null,pointer-overflow -fsanitize-trap=all";

pub struct Job<'a> {
    pub sources: &'a Sources,
    pub game: GameKind,
    pub options: Options,
    pub compiler: Compiler,
    pub scratch: Scratch<'a>,
    /// How many times the compiler has run.
    pub compiled: usize,
    pub used: Vec<&'a str>,
    /// What goes into the log after the compiler's own lines.
    pub notes: Vec<LogLine>,
}

impl Job<'_> {
    pub(super) fn stage(&self) -> Result<()> {
        self.sources
            .files
            .keys()
            .try_for_each(|file| self.stage_source(file, ""))?;
        self.scratch
            .write("support/sweepbox.h", sweepbox_sdk::source::HEADER)?;
        self.scratch.write("support/shim.c", SHIM)?;
        OTHER_SYSTEMS
            .iter()
            .try_for_each(|(name, header)| self.scratch.write(&format!("absent/{name}"), header))
    }

    pub(super) fn stage_source(&self, file: &str, appended: &str) -> Result<()> {
        self.scratch.write(
            &format!("src/{file}"),
            &(self.sources.for_the_compiler(file) + appended),
        )
    }

    /// Returns the name of the object file.
    pub(super) fn compile(&mut self, file: &str, more: &[&str]) -> Result<Attempt<String>> {
        let cpp = SourceLanguage::of(file) == Some(SourceLanguage::Cpp);
        let native = self.options.target == Target::Native;
        let optimization = match (self.options.target, self.options.checks) {
            (Target::Wasm, Checks::Off) => OPTIMIZE,
            (Target::Wasm, Checks::On) => CHECKED,
            (Target::Native, Checks::Off) => "-O2",
            (Target::Native, Checks::On) => "-O0",
        };
        let dialect = match self.options.target {
            _ if !cpp => "-x c",
            Target::Wasm => "-x c++ -std=gnu++20 -fno-exceptions",
            Target::Native => "-x c++ -std=gnu++17",
        };
        let mut flags: Vec<String> = [
            EVERY_BUILD,
            if native {
                "-fPIC -idirafter absent"
            } else {
                FOR_WASM
            },
            optimization,
            dialect,
        ]
        .iter()
        .flat_map(|flags| flags.split_whitespace().map(Into::into))
        .collect();
        let folders: BTreeSet<&str> = self
            .sources
            .files
            .keys()
            .map(|name| name.rsplit_once('/').map_or("", |(folder, _)| folder))
            .collect();
        if !(native && cfg!(windows)) {
            // A strategy that was written as a DLL marks its function so.
            flags.push("-D__declspec(x)=".into());
        }
        flags.extend(
            folders
                .iter()
                .map(|folder| format!("-idiraftersrc/{folder}")),
        );
        if let Some(home) = &self.sources.home {
            // For what lies outside the copy, as `#include "../common.h"` may.
            let own = std::path::absolute(std::path::Path::new(".").join(home).join(file))?;
            flags.extend(
                own.parent()
                    .map(|folder| format!("-idirafter{}", folder.display())),
            );
        }
        if native {
            // A debugger looks for the source from where the user is, not from the scratch folder.
            let folder = self
                .scratch
                .path("")
                .components()
                .as_path()
                .display()
                .to_string();
            flags.push(format!(
                "-fdebug-prefix-map={folder}={}",
                std::env::current_dir()?.display()
            ));
        }
        self.compiled += 1;
        let object = format!("unit-{}.o", self.compiled);
        flags.push(format!("-Dmain=main_of_file_{}", self.compiled));
        flags.extend([
            "-c".into(),
            format!("src/{file}"),
            "-o".into(),
            object.clone(),
        ]);
        let compiler = if cpp {
            &self.compiler.cpp
        } else {
            &self.compiler.c
        };
        Ok(self
            .scratch
            .run(&compiler.with(more).with(flags))?
            .map(|()| object))
    }

    pub(super) fn link(
        &mut self,
        units: &[Unit<'_>],
        mangled: Option<&str>,
    ) -> Result<Attempt<()>> {
        let entry = self.game.abi().entry;
        let mut flags = String::from("-O2 -o product");
        flags.extend(units.iter().map(|unit| format!(" {}", unit.object)));
        flags.extend(mangled.map(|name| format!(" -DSWEEPBOX_MANGLED={name}")));
        flags.extend((self.game == GameKind::Leap).then_some(" -DSWEEPBOX_LEAP"));
        flags += " -g -x c support/shim.c -x none -lm ";
        flags += &if self.options.target == Target::Wasm {
            // With the stack first, an overflow leaves the memory and traps, instead of running into the data.
            let stack_first = if self.compiler.is_zig {
                ""
            } else {
                "-Wl,--stack-first -fdebug-compilation-dir=."
            };
            format!(
                "-mexec-model=reactor -Wl,--export={entry} -Wl,-z,stack-size={STACK_BYTES} {stack_first} \
                 -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-getpid"
            )
        } else if cfg!(target_os = "macos") {
            format!("-shared -fPIC -Wl,-dead_strip -Wl,-exported_symbol,_{entry}")
        } else if cfg!(windows) {
            self.scratch
                .write("exports.def", &format!("EXPORTS\n{entry}\n"))?;
            "-shared -static exports.def".into()
        } else {
            // Exporting the entry alone lets the linker drop a leftover `main`, and what only that calls.
            self.scratch
                .write("exports", &format!("{{ global: {entry}; local: *; }};"))?;
            "-shared -fPIC -Wl,--version-script=exports,--no-undefined-version,--gc-sections,--no-undefined"
                .into()
        };
        let cpp = self
            .used
            .iter()
            .any(|file| SourceLanguage::of(file) == Some(SourceLanguage::Cpp));
        self.scratch.run(
            &if cpp {
                &self.compiler.cpp
            } else {
                &self.compiler.c
            }
            .with(flags.split_whitespace()),
        )
    }
}
