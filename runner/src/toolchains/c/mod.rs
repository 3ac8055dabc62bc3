//! Builds C and C++: the file that defines the strategy, and those that the linker then asks for.
//!
//! The compiler sees a decoded copy of the sources, whose `#line` marks lead back to the student's own.

mod scan;
mod sources;
mod symbols;

pub use sources::{MAX_SOURCE_BYTES, Sources};

use super::confine::Confinement;
use super::find::{self, Compiler};
use super::shell::Shell;
use super::{Build, Failure, Language, Options, starter};
use crate::basics::harmless;
use crate::matches::GameKind;
use anyhow::Result;
use sources::Entry;
use std::collections::BTreeSet;
use symbols::{mangled_name, never_defined, undefined};

pub const SHIM: &str = include_str!("../../../assets/shim.c");
/// As on Linux and macOS, so that the local arrays that work there work here.
pub const STACK_BYTES: usize = 8 << 20;

/// A painter's headers, which often get into a header that the strategy shares. They are given empty, so
/// that only a strategy that really calls their functions fails.
const HEADERS_OF_OTHER_SYSTEMS: [&str; 4] = ["windows.h", "Windows.h", "conio.h", "dlfcn.h"];

const EVERY_BUILD: &str =
    "-g -fsigned-char -ffunction-sections -fdata-sections -Wall -Wno-unused -idirafter support";
/// Newer compilers refuse what course compilers only warn of. The dates would make each build differ.
const FOR_WASM: &str = "-msimd128 -isystem absent -fdebug-compilation-dir=. -fno-color-diagnostics -Wno-error=implicit-function-declaration \
    -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-builtin-macro-redefined \
    -D__DATE__=\"\" -D__TIME__=\"\" -D__TIMESTAMP__=\"\" -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_GETPID";
/// Fuel is checked at the head of every loop, so the loops that this unrolls or vectorizes gain twice.
pub const OPTIMIZE: &str = "-O3";
const CHECKED: &str = "-O0 -fsanitize=bounds,null,pointer-overflow -fsanitize-trap=all";

pub fn build(
    sources: &Sources,
    games: &[GameKind],
    options: Options,
    confinement: Option<&Confinement>,
) -> Result<Build> {
    let entry = match sources.entry(games) {
        Ok(entry) => entry,
        Err(failure) => return Ok(failure.into()),
    };
    let (file, game) = entry.as_ref().map_or_else(
        || (sources.chosen.as_deref().unwrap_or_default(), games[0]),
        |entry| (entry.file, entry.game),
    );
    let cpp = Language::of(file) == Some(Language::Cpp);
    let compiler = match confinement {
        Some(confinement) if !cpp => confinement.compiler.clone(),
        _ if options.native => find::native_compiler(cpp)?,
        _ => find::wasm_compiler(cpp)?,
    };
    let mut job = Job { sources, game, options, compiler, shell: Shell::new(confinement)?, used: Vec::new() };
    job.stage()?;
    let outcome = job.compile_and_link(file, entry.as_ref())?;
    let used = job.used.iter().map(|file| (*file).to_owned()).collect();
    job.shell.finish(outcome, "product".as_ref(), used)
}

struct Job<'a> {
    sources: &'a Sources,
    game: GameKind,
    options: Options,
    compiler: Compiler,
    shell: Shell<'a>,
    used: Vec<&'a str>,
}

impl<'a> Job<'a> {
    fn stage(&self) -> Result<()> {
        for name in self.sources.files.keys() {
            self.shell.write(&format!("src/{name}"), &self.sources.for_the_compiler(name))?;
        }
        self.shell.write("support/sweepbox.h", starter::HEADER)?;
        self.shell.write("support/shim.c", SHIM)?;
        HEADERS_OF_OTHER_SYSTEMS.iter().try_for_each(|name| self.shell.write(&format!("absent/{name}"), ""))
    }

    fn compile_and_link(&mut self, file: &'a str, entry: Option<&Entry<'_>>) -> Result<Result<(), Failure>> {
        let definitions = self.sources.definitions();
        let entry_name = self.game.abi().entry;
        let (mut wanted, mut mangled) = (vec![file], None);
        loop {
            for file in wanted {
                if let Err(failure) = self.compile(file)? {
                    return Ok(Err(failure));
                }
            }
            let compiler_said = self.shell.log.len();
            let Err(failure) = self.link(mangled.as_deref())? else { return Ok(Ok(())) };
            let missing: BTreeSet<String> = self.shell.log[compiler_said..]
                .iter()
                .filter_map(|line| undefined(line, entry_name))
                .collect();

            wanted = match self.sources.providers(&definitions, &missing, &self.used, self.game) {
                Ok(providers) => providers,
                Err(failure) => {
                    self.shell.log.truncate(compiler_said);
                    return Ok(Err(failure));
                }
            };
            match entry {
                Some(entry) if missing.contains(entry_name) && mangled.is_none() => {
                    mangled = Some(mangled_name(entry))
                }
                _ if !wanted.is_empty() => {}
                _ if missing.is_empty() => {
                    for (number, file) in self.used.iter().enumerate() {
                        let (object, source) =
                            (format!("unit-{number}.o"), harmless::line(&self.sources.shown(file)));
                        self.shell.log.iter_mut().for_each(|line| *line = line.replace(&object, &source));
                    }
                    return Ok(Err(failure));
                }
                _ => {
                    self.shell.log.truncate(compiler_said);
                    return Ok(Err(match missing.contains(entry_name) {
                        true if entry.is_some() => Failure::rejected(
                            format!("`{entry_name}` has the wrong parameters"),
                            format!("declare it as `{}`", self.game.abi().declaration),
                        ),
                        true => self.sources.no_strategy(&definitions, self.game),
                        false => never_defined(&missing),
                    }));
                }
            }
            self.shell.log.truncate(compiler_said);
        }
    }

    fn compile(&mut self, file: &'a str) -> Result<Result<(), Failure>> {
        let cpp = Language::of(file) == Some(Language::Cpp);
        let Options { native, debug } = self.options;
        let mut flags: Vec<String> = [
            EVERY_BUILD,
            if native { "-fPIC -idirafter absent" } else { FOR_WASM },
            [[OPTIMIZE, CHECKED], ["-O2", "-O0"]][usize::from(native)][usize::from(debug)],
            [["-x c", "-x c"], ["-x c++ -std=gnu++20 -fno-exceptions", "-x c++ -std=gnu++17"]]
                [usize::from(cpp)][usize::from(native)],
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
        flags.extend(folders.iter().map(|folder| format!("-idiraftersrc/{folder}")));
        if let Some(home) = &self.sources.home {
            // For what lies outside the copy, as `#include "../common.h"` may.
            let own = std::path::absolute(std::path::Path::new(".").join(home).join(file))?;
            flags.extend(own.parent().map(|folder| format!("-idirafter{}", folder.display())));
        }
        if native {
            // A debugger looks for the source from where the user is, not from the scratch folder.
            let scratch = self.shell.path("").components().as_path().display().to_string();
            flags.push(format!("-fdebug-prefix-map={scratch}={}", std::env::current_dir()?.display()));
        }
        let number = self.used.len();
        flags.push(format!("-Dmain=main_of_file_{number}"));
        flags.extend(["-c".into(), format!("src/{file}"), "-o".into(), format!("unit-{number}.o")]);
        self.used.push(file);
        self.shell.run(&if cpp { &self.compiler.cpp } else { &self.compiler.c }.with(flags))
    }

    fn link(&mut self, mangled: Option<&str>) -> Result<Result<(), Failure>> {
        let entry = self.game.abi().entry;
        let mut flags = String::from("-O2 -o product");
        flags.extend((0..self.used.len()).map(|number| format!(" unit-{number}.o")));
        flags.extend(mangled.map(|name| format!(" -DSWEEPBOX_MANGLED={name}")));
        flags.extend((self.game == GameKind::Leap).then_some(" -DSWEEPBOX_LEAP"));
        flags += " -g -x c support/shim.c -x none -lm ";
        flags += &if !self.options.native {
            // With the stack first, an overflow leaves the memory and traps, instead of running into the data.
            let stack_first =
                if self.compiler.is_zig { "" } else { "-Wl,--stack-first -fdebug-compilation-dir=." };
            format!(
                "-mexec-model=reactor -Wl,--export={entry} -Wl,-z,stack-size={STACK_BYTES} {stack_first} \
                 -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-getpid"
            )
        } else if cfg!(target_os = "macos") {
            format!("-shared -fPIC -Wl,-dead_strip -Wl,-exported_symbol,_{entry}")
        } else if cfg!(windows) {
            self.shell.write("exports.def", &format!("EXPORTS\n{entry}\n"))?;
            "-shared -static exports.def".into()
        } else {
            // Exporting the entry alone lets the linker drop a leftover `main`, and what only that calls.
            self.shell.write("exports", &format!("{{ global: {entry}; local: *; }};"))?;
            "-shared -fPIC -Wl,--version-script=exports,--no-undefined-version,--gc-sections,--no-undefined"
                .into()
        };
        let cpp = self.used.iter().any(|file| Language::of(file) == Some(Language::Cpp));
        self.shell
            .run(&if cpp { &self.compiler.cpp } else { &self.compiler.c }.with(flags.split_whitespace()))
    }
}
