//! Builds C and C++: the file that defines the strategy, and those that it needs.
//!
//! The compiler sees a decoded copy of the sources, whose `#line` marks lead back to the student's own.

mod advice;
mod entry;
mod scan;
mod selection;
mod sources;
mod symbols;

pub use sources::{MAX_SOURCE_BYTES, Sources};

use super::confine::Confinement;
use super::find::{self, Compiler};
use super::shell::Shell;
use super::{Build, Failure, Language, Options, starter};
use crate::basics::harmless;
use crate::matches::GameKind;
use anyhow::{Context, Result};
use entry::{Entry, Probed};
use selection::{Selection, Unit};
use std::collections::BTreeSet;
use symbols::Symbols;

pub const SHIM: &str = include_str!("../../../assets/shim.c");
/// As on Linux and macOS, so that the local arrays that work there work here.
pub const STACK_BYTES: usize = 8 << 20;

/// A painter's headers, which often get into the strategy's files. Only a strategy that really calls their
/// functions fails.
const OTHER_SYSTEMS: [(&str, &str); 4] = [
    ("windows.h", WINDOWS),
    ("Windows.h", WINDOWS),
    ("conio.h", include_str!("../../../assets/other-systems/conio.h")),
    ("dlfcn.h", include_str!("../../../assets/other-systems/dlfcn.h")),
];
const WINDOWS: &str = include_str!("../../../assets/other-systems/windows.h");

/// Of the library functions that beginners call without their header, those that do not return an `int`.
const OFTEN_UNDECLARED: &str =
    "void srand(unsigned);\nlong long time(void *);\nlong long clock(void);\nvoid free(void *);
void qsort(void *, unsigned long, unsigned long, void *);";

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

pub fn build(
    sources: &Sources,
    games: &[GameKind],
    options: Options,
    confinement: Option<&Confinement>,
) -> Result<Build> {
    let entry = match Entry::find(sources, games) {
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
    let shell = Shell::new(confinement)?;
    let mut job = Job { sources, game, options, compiler, shell, compiled: 0, used: vec![file] };
    job.stage()?;
    let outcome = job.compile_and_link(file, entry.as_ref())?;
    let outcome = outcome.map_err(|failure| advice::explained(failure, &job.shell.log));
    let used = job.used.iter().map(|file| (*file).to_owned()).collect();
    job.shell.finish(outcome, "product".as_ref(), used)
}

struct Job<'a> {
    sources: &'a Sources,
    game: GameKind,
    options: Options,
    compiler: Compiler,
    shell: Shell<'a>,
    /// How many times the compiler has run.
    compiled: usize,
    used: Vec<&'a str>,
}

impl<'a> Job<'a> {
    fn stage(&self) -> Result<()> {
        self.sources.files.keys().try_for_each(|file| self.stage_source(file, ""))?;
        self.shell.write("support/sweepbox.h", starter::HEADER)?;
        self.shell.write("support/shim.c", SHIM)?;
        OTHER_SYSTEMS
            .iter()
            .try_for_each(|(name, header)| self.shell.write(&format!("absent/{name}"), header))
    }

    fn stage_source(&self, file: &str, appended: &str) -> Result<()> {
        self.shell.write(&format!("src/{file}"), &(self.sources.for_the_compiler(file) + appended))
    }

    fn compile_and_link(&mut self, file: &'a str, entry: Option<&Entry<'_>>) -> Result<Result<(), Failure>> {
        let (sources, name) = (self.sources, self.game.abi().entry);
        let strategy = match self.strategy(file, entry)? {
            Ok(unit) => unit,
            Err(failure) => return Ok(Err(failure)),
        };
        let Some(symbols) = &strategy.symbols else {
            self.shell.log = strategy.log;
            return Ok(Err(Failure::does_not_compile()));
        };
        let is_plain = symbols.defined.contains(name);
        let mangled = symbols.mangled(name).filter(|_| !is_plain).cloned();
        if !is_plain && mangled.is_none() {
            return Ok(Err(
                entry.map_or_else(|| entry::missing(sources, self.game), |entry| entry.hidden(sources))
            ));
        }
        let (mut selection, mut missing, mut linked) =
            (Selection::new(sources, strategy, name), BTreeSet::new(), Ok(()));
        let mut linker_said = Vec::new();
        for round in 0.. {
            let before = selection.used.len();
            if let Err(failure) = selection.extend(&missing, &mut |file| self.unit(file))? {
                return Ok(Err(failure));
            } else if round > 0 && selection.used.len() == before {
                break;
            }
            self.used = selection.used.iter().map(|unit| unit.file).collect();
            linked = self.link(&selection.used, mangled.as_deref())?;
            linker_said = std::mem::take(&mut self.shell.log);
            missing = linker_said
                .iter()
                .filter(|_| linked.is_err())
                .filter_map(|line| advice::undefined(line))
                .collect();
        }
        Ok(self.explain(selection, linker_said, &missing).and(linked))
    }

    /// The strategy's own file, with a check of its parameter if one can be made.
    fn strategy(&mut self, file: &'a str, entry: Option<&Entry<'_>>) -> Result<Result<Unit<'a>, Failure>> {
        if let Some((entry, probe)) = entry.zip(entry.and_then(Entry::probe)) {
            self.stage_source(file, &probe)?;
            let compiled = self.unit(file)?;
            self.stage_source(file, "")?;
            match compiled.as_ref().map_or(Probed::Passed, |unit| Probed::of(&unit.log)) {
                Probed::Passed => return Ok(compiled),
                Probed::Wrong => return Ok(Err(entry.wrong_parameter(self.sources))),
                Probed::Unsure => {}
            }
        }
        self.unit(file)
    }

    /// Writes the log. Fails if the linker found something `missing`.
    fn explain(
        &mut self,
        selection: Selection<'a>,
        mut linker_said: Vec<String>,
        missing: &BTreeSet<String>,
    ) -> Result<(), Failure> {
        let Selection { used, mut left_out, .. } = selection;
        let shown = |file| harmless::line(&self.sources.shown(file));
        for unit in used {
            linker_said.iter_mut().for_each(|line| *line = line.replace(&unit.object, &shown(unit.file)));
            self.shell.log.extend(unit.log);
        }
        if missing.is_empty() {
            self.shell.log.extend(linker_said);
            self.shell.log.extend(left_out.iter().map(|(word, (file, log))| {
                let why = if log.is_empty() { "clashes with another file" } else { "does not compile" };
                format!(
                    "warning: the `{}` of {} is not used, since that file {why}",
                    harmless::name(word),
                    shown(file)
                )
            }));
            return Ok(());
        }
        let Some((file, log)) = missing.iter().find_map(|word| left_out.remove(word)) else {
            return Err(advice::never_defined(missing));
        };
        self.used.push(file);
        self.shell.log.extend(log);
        Err(Failure::does_not_compile())
    }

    /// A failure is one that says nothing of the source.
    fn unit(&mut self, file: &'a str) -> Result<Result<Unit<'a>, Failure>> {
        let compiled = self.compile(file, &[])?;
        let log = std::mem::take(&mut self.shell.log);
        let mut object = match compiled {
            Ok(object) => object,
            Err(Failure::Rejected(_)) => {
                return Ok(Ok(Unit { file, object: String::new(), log, symbols: None }));
            }
            Err(failure) => return Ok(Err(failure)),
        };
        // C takes an undeclared function to return an `int`. Natively a wrong guess is seldom noticed, but in
        // WebAssembly the call traps.
        let declarations =
            self.declarations(log.iter().filter_map(|line| advice::undeclared(line)).collect());
        if !declarations.is_empty() && !self.options.native {
            self.shell.write("support/undeclared.h", &declarations)?;
            object = self.compile(file, &["-include", "support/undeclared.h"])?.unwrap_or(object);
            self.shell.log.clear();
        }
        let bytes = std::fs::read(self.shell.path(&object)).context("the compiler left no output")?;
        let symbols = Symbols::of(&bytes).context("the compiler's output cannot be read")?;
        Ok(Ok(Unit { file, object, log, symbols: Some(symbols) }))
    }

    /// For those of `names` that are known not to return an `int`.
    fn declarations(&self, names: BTreeSet<&str>) -> String {
        if names.is_empty() {
            return String::new();
        }
        let own: Vec<_> = self.sources.definitions().into_values().flatten().collect();
        let declarations =
            names.into_iter().filter_map(|name| match own.iter().find(|found| found.name == name) {
                Some(found) => (found.prefix == "void").then(|| format!("void {name}();")),
                None => {
                    OFTEN_UNDECLARED.lines().find(|line| line.contains(&format!(" {name}("))).map(Into::into)
                }
            });
        declarations.collect::<Vec<_>>().join("\n")
    }

    /// Returns the name of the object file.
    fn compile(&mut self, file: &str, more: &[&str]) -> Result<Result<String, Failure>> {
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
        if !(native && cfg!(windows)) {
            // A strategy that was written as a DLL marks its function so.
            flags.push("-D__declspec(x)=".into());
        }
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
        self.compiled += 1;
        let object = format!("unit-{}.o", self.compiled);
        flags.push(format!("-Dmain=main_of_file_{}", self.compiled));
        flags.extend(["-c".into(), format!("src/{file}"), "-o".into(), object.clone()]);
        let compiler = if cpp { &self.compiler.cpp } else { &self.compiler.c };
        Ok(self.shell.run(&compiler.with(more).with(flags))?.map(|()| object))
    }

    fn link(&mut self, units: &[Unit<'_>], mangled: Option<&str>) -> Result<Result<(), Failure>> {
        let entry = self.game.abi().entry;
        let mut flags = String::from("-O2 -o product");
        flags.extend(units.iter().map(|unit| format!(" {}", unit.object)));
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
