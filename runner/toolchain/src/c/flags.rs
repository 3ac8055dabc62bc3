//! What the compiler and the linker are told.

use super::support::{LEFT_OUT, OVERRIDES, STAND_INS, STANDARD_HEADERS};
use crate::build::{Checks, Target};
use serde::{Deserialize, Serialize};
use sweepbox_engine::games::SourceLanguage;
use sweepbox_engine::hosts::native;

/// As on Linux and macOS, so that the local arrays that work there work here.
pub const STACK_BYTES: usize = 8 << 20;
/// Fuel is checked at the head of every loop, so the loops that this unrolls or vectorizes gain twice.
pub const OPTIMIZE: &str = "-O3";

const EVERY_BUILD: &str =
    "-g -fsigned-char -ffunction-sections -fdata-sections -Wall -Wempty-body -Wno-unused";
/// Students test unoptimized, where an `int` wraps and memory can be read as any type.
const AS_IF_UNOPTIMIZED: &str = "-fwrapv -fno-strict-aliasing";
/// The driver refuses AddressSanitizer for WebAssembly, but the front end does not.
/// Zig's turns on other checks unasked, which nothing here answers.
/// A struct that is returned would be built in its caller, where the debug information loses it.
/// Every local is instrumented, so that reading one that was never set is noticed.
const CHECKED: &str = "-O0 -fno-discard-value-names -Xclang -fno-elide-constructors -fno-sanitize=undefined \
    -Xclang -fsanitize=address \
    -fsanitize=array-bounds,shift,signed-integer-overflow,integer-divide-by-zero \
    -mllvm -asan-mapping-offset=0 \
    -mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-skip-promotable-allocas=0 \
    -mllvm -asan-use-stack-safety=0 -Xclang -fsanitize-address-destructor=none \
    -include sweepbox-stand-ins/sweepbox-checked.h";
/// Newer clangs take an array at the end of a struct to have any length, unless they are told.
/// Older ones refuse the flag, so only the pinned one gets it.
const PINNED_CHECKS: &str = "-fstrict-flex-arrays=1";
/// The shadow that `checks.h` describes, under a stack that has room for guards.
const CHECKED_STACK_BYTES: usize = (32 << 20) + 2 * STACK_BYTES;

/// With `-mbulk-memory`, `memset` and `memcpy` are single instructions. Older clangs need to be told.
/// Without `-fno-finite-loops` an endless loop would become an abort, which says nothing of a loop.
const FOR_WASM: &str = "-msimd128 -mbulk-memory -fno-finite-loops -fno-color-diagnostics \
    -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_GETPID \
    -D_WASI_EMULATED_MMAN";
/// Neither the folder nor the date may reach the module.
const REPEATABLE: &str = "-gdwarf-4 -fdebug-compilation-dir=. -Wno-builtin-macro-redefined \
    -D__DATE__=\"\" -D__TIME__=\"\" -D__TIMESTAMP__=\"\"";
/// clang refuses these, and the gcc of most courses only warns of them.
const ONLY_WARNINGS: [&str; 15] = [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "incompatible-function-pointer-types",
    "return-type",
    "return-mismatch",
    "c++11-narrowing",
    "reserved-user-defined-literal",
    "register",
    "dynamic-exception-spec",
    "parentheses",
    "elaborated-enum-class",
    "missing-template-arg-list-after-template-kw",
    "gnu-array-member-paren-init",
];
/// libstdc++ still has what later standards removed.
const REMOVED_FROM_CPP: [&str; 6] = [
    "CXX17_REMOVED_AUTO_PTR",
    "CXX17_REMOVED_BINDERS",
    "CXX17_REMOVED_RANDOM_SHUFFLE",
    "CXX17_REMOVED_UNARY_BINARY_FUNCTION",
    "CXX20_REMOVED_NEGATORS",
    "CXX20_REMOVED_TYPE_TRAITS",
];
/// A strategy that was written as a DLL marks its function with these.
pub const WINDOWS_KEYWORDS: &str = "-D__declspec(x)= -D__stdcall= -D__cdecl=";

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Throw {
    #[default]
    Refused,
    /// `try` and `throw` compile, but a `throw` that is reached ends the match.
    Compiled,
}

impl Throw {
    pub fn flags(self) -> Vec<String> {
        match self {
            Self::Refused => Vec::new(),
            Self::Compiled => split("-fexceptions -fignore-exceptions"),
        }
    }

    /// Where a build finds the standard headers that were parsed with these flags.
    pub fn precompiled(self) -> &'static str {
        match self {
            Self::Refused => "standard-headers.pch",
            Self::Compiled => "standard-headers-with-throw.pch",
        }
    }
}

/// A student sees neither the warnings nor the lines of the C that we add.
pub const FOR_OUR_OWN: &str = "-w -g0";

const PINNED_CPP_HEADERS: &str = "-nostdinc++ -isystem /usr/include/c++/v1";
const EMULATED: &str =
    "-lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-getpid";

pub fn split(flags: &str) -> Vec<String> {
    flags.split_whitespace().map(Into::into).collect()
}

/// So that a name such as `ROBOT.C` means the same to every compiler.
pub fn to_name_language(language: SourceLanguage) -> &'static str {
    match language {
        SourceLanguage::Cpp => "-x c++",
        _ => "-x c",
    }
}

/// Those that do not depend on the student's files.
pub fn to_compile(language: SourceLanguage, target: Target, checks: Checks) -> Vec<String> {
    let is_cpp = language == SourceLanguage::Cpp;
    let mut flags = vec![EVERY_BUILD.to_owned(), format!("-I{LEFT_OUT}")];
    flags.push(to_name_language(language).into());
    flags.push(match (target, checks) {
        (Target::Wasm, Checks::Off) => format!("{OPTIMIZE} {AS_IF_UNOPTIMIZED}"),
        (Target::Wasm, Checks::On) => CHECKED.into(),
        (Target::Native, Checks::Off) => format!("-O2 {AS_IF_UNOPTIMIZED}"),
        (Target::Native, Checks::On) => "-O0".into(),
    });
    if target == Target::Wasm || !cfg!(windows) {
        flags.push(WINDOWS_KEYWORDS.into());
    }
    match target {
        Target::Native if is_cpp => flags.push("-fPIC -std=gnu++17".into()),
        Target::Native => flags.push("-fPIC -fcommon".into()),
        Target::Wasm => {
            flags.push(format!("{FOR_WASM} {REPEATABLE} -isystem {OVERRIDES}"));
            flags.push("-Wno-unknown-warning-option".into());
            flags.extend(ONLY_WARNINGS.map(|warning| format!("-Wno-error={warning}")));
        }
    }
    if is_cpp && target == Target::Wasm {
        flags.push("-std=gnu++20 -fno-exceptions -fno-strict-return".into());
        flags.extend(REMOVED_FROM_CPP.map(|part| format!("-D_LIBCPP_ENABLE_{part}")));
    }
    split(&flags.join(" "))
}

/// Comes after the student's folders, so that their own headers win over ours.
pub fn to_find_stand_ins() -> Vec<String> {
    split(&format!(
        "-idirafter {STAND_INS} -ffile-prefix-map={STAND_INS}/="
    ))
}

/// How each command of the pinned compiler begins.
pub fn pinned_clang(language: SourceLanguage, checks: Checks) -> Vec<String> {
    let mut command = split("clang");
    if language == SourceLanguage::Cpp {
        command.extend(split(PINNED_CPP_HEADERS));
    }
    if checks == Checks::On {
        command.push(PINNED_CHECKS.into());
    }
    command
}

/// The pinned compiler's whole command for C++'s standard headers.
pub fn to_precompile(checks: Checks, throw: Throw) -> Vec<String> {
    [
        pinned_clang(SourceLanguage::Cpp, checks),
        to_compile(SourceLanguage::Cpp, Target::Wasm, checks),
        throw.flags(),
        to_find_stand_ins(),
        split(&format!(
            "-fpch-instantiate-templates -x c++-header {STAND_INS}/{STANDARD_HEADERS} -o -"
        )),
    ]
    .concat()
}

/// The checks must not be turned into calls of the functions that they wrap.
pub const FOR_THE_CHECKS: &str = "-O1 -fno-builtin sweepbox-checks/checks.c";
/// Where a build finds the checks that were compiled ahead.
pub const PRECOMPILED_CHECKS: &str = "sweepbox-checks.o";

/// The pinned compiler's whole command for the checks.
pub fn to_precompile_checks() -> Vec<String> {
    [
        split("clang -c -o -"),
        to_compile(SourceLanguage::C, Target::Wasm, Checks::Off),
        split(&format!("{FOR_THE_CHECKS} {FOR_OUR_OWN}")),
    ]
    .concat()
}

/// What one link is to make.
pub struct Linking<'a> {
    pub objects: Vec<String>,
    pub entry: &'a str,
    /// The symbols that a module exports by their own names.
    pub exports: Vec<&'a str>,
    /// Given if the checks are linked in: the functions that they stand in for.
    pub wrapped: Option<&'a [&'a str]>,
    /// Whether a native library has the gauge of `sweepbox.h`, which the runner resets before each move.
    pub has_gauge: bool,
    pub has_cpp: bool,
    /// The `printf` that can is left out otherwise, since it takes more fuel for every `%f`.
    pub prints_long_double: bool,
}

impl Linking<'_> {
    /// The pinned linker's whole command.
    pub fn for_pinned(&self) -> Vec<String> {
        let runtime = "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a";
        let flags = self.for_wasm_ld("/usr/lib/wasm32-wasip1", runtime);
        [split("wasm-ld -o -"), flags].concat()
    }

    /// What clang's driver would tell it. `folder` holds the C library.
    pub fn for_wasm_ld(&self, folder: &str, runtime_library: &str) -> Vec<String> {
        let cpp = if self.has_cpp { "-lc++ -lc++abi" } else { "" };
        let mut flags = vec![format!("-L{folder}"), format!("{folder}/crt1-reactor.o")];
        flags.extend(split(&format!(
            "-m wasm32 --entry _initialize {objects} {options} --error-limit=0 \
             --stack-first {cpp} {libraries} -lc",
            objects = self.objects.join(" "),
            options = self.linker_options().join(" "),
            libraries = self.libraries(),
        )));
        flags.push(runtime_library.into());
        flags
    }

    /// There is no `-O` here: it would make clang run any `wasm-opt` that it
    /// finds, which drops names and changes fuel.
    pub fn for_clang(&self) -> Vec<String> {
        // With the stack first, an overflow leaves the memory and traps,
        // instead of running into the data.
        let flags = format!("-Wl,--stack-first,--error-limit=0 {}", self.libraries());
        [self.for_any_driver(), split(&flags)].concat()
    }

    /// Zig puts the stack first itself, and its `printf` takes every type. Its
    /// `-O` is for the libraries that it builds.
    pub fn for_zig(&self) -> Vec<String> {
        [self.for_any_driver(), split(&format!("-O2 -g {EMULATED}"))].concat()
    }

    fn for_any_driver(&self) -> Vec<String> {
        split(&format!(
            "{} -mexec-model=reactor -Wl,{}",
            self.objects.join(" "),
            self.linker_options().join(",")
        ))
    }

    fn linker_options(&self) -> Vec<String> {
        let has_checks = self.wrapped.is_some();
        let stack = if has_checks {
            CHECKED_STACK_BYTES
        } else {
            STACK_BYTES
        };
        let exports = self.exports.iter().map(|name| format!("--export={name}"));
        let wrapped = self.wrapped.unwrap_or_default().iter();
        exports
            .chain(["-z".into(), format!("stack-size={stack}")])
            .chain(wrapped.map(|name| format!("--wrap={name}")))
            .collect()
    }

    fn libraries(&self) -> String {
        if self.prints_long_double {
            format!("{EMULATED} -lc-printscan-long-double")
        } else {
            EMULATED.into()
        }
    }

    /// Exporting the entry alone lets the linker drop a leftover `main`, and
    /// what only that calls. `exports` is the file of [`Self::native_exports`].
    pub fn for_native(&self, exports: &str) -> Vec<String> {
        let flags = if cfg!(target_os = "macos") {
            let names = [self.entry].into_iter().chain(self.gauge());
            let exports = names.map(|name| format!(" -Wl,-exported_symbol,_{name}"));
            format!("-Wl,-dead_strip{}", String::from_iter(exports))
        } else if cfg!(windows) {
            format!("-static {exports}")
        } else {
            format!(
                "-Wl,--version-script={exports},--no-undefined-version,--gc-sections,--no-undefined"
            )
        };
        split(&format!("-shared {} -lm {flags}", self.objects.join(" ")))
    }

    fn gauge(&self) -> Option<&'static str> {
        self.has_gauge.then_some(native::GAUGE)
    }

    pub fn native_exports(&self) -> String {
        if cfg!(windows) {
            let gauge = self.gauge().map(|name| format!("{name} DATA\n"));
            format!("EXPORTS\n{}\n{}", self.entry, gauge.unwrap_or_default())
        } else {
            let gauge = self.gauge().map(|name| format!("{name}; "));
            format!(
                "{{ global: {}; {}local: *; }};",
                self.entry,
                gauge.unwrap_or_default()
            )
        }
    }
}
