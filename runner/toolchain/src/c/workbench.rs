//! Where one build's files lie and its commands run, whichever the compiler.

use super::compiler::Compiler;
use super::flags::{self, Linking};
use super::support;
use crate::build::{BuildFailure, Checks, Options, Step, Target};
use crate::confine;
use crate::find::{self, SystemCompiler};
use crate::output::{Ending, Output};
use crate::pinned::Session;
use crate::scratch::Scratch;
use crate::tool::Tool;
use std::time::Duration;
use sweepbox_basics::{Cache, Result, files};
use sweepbox_engine::faults::SourceFault;
use sweepbox_engine::games::SourceLanguage;

/// For all the commands of one build. The pinned compiler is slower than a native one.
const PINNED_TIME: Duration = Duration::from_secs(60);
const PRODUCT: &str = "product";

pub struct Workbench<'a> {
    runs_in: RunsIn<'a>,
    pub compiler: &'a Compiler,
    pub options: &'a Options,
    pub cache: &'a Cache,
}

enum RunsIn<'a> {
    Pinned(Session),
    System {
        compiler: &'a SystemCompiler,
        scratch: Scratch<'a>,
    },
}

/// What a compiler or a linker made of its input.
pub struct Ran {
    /// `None` if it refused.
    pub product: Option<Vec<u8>>,
    pub log: Vec<String>,
}

impl<'a> Workbench<'a> {
    pub fn new(compiler: &'a Compiler, options: &'a Options, cache: &'a Cache) -> Result<Self> {
        let runs_in = match compiler {
            Compiler::Pinned {
                install,
                precompiled,
                checks,
            } => {
                let mut session = install.session()?;
                session.allow(PINNED_TIME);
                for headers in precompiled {
                    if headers.checks == options.checks {
                        session.mount(headers.throw.precompiled(), &headers.file)?;
                    }
                }
                if options.checks == Checks::On {
                    session.mount(flags::PRECOMPILED_CHECKS, checks)?;
                }
                RunsIn::Pinned(session)
            }
            Compiler::System {
                compiler,
                confinement,
            } => RunsIn::System {
                compiler,
                scratch: Scratch::new(confinement.as_deref())?,
            },
        };
        let mut workbench = Self {
            runs_in,
            compiler,
            options,
            cache,
        };
        for (path, text) in support::FILES {
            workbench.write(path, text)?;
        }
        Ok(workbench)
    }

    pub fn is_pinned(&self) -> bool {
        matches!(self.runs_in, RunsIn::Pinned(_))
    }

    /// The folder of the machine that the commands run in, if they run in one.
    pub fn folder(&self) -> Option<&std::path::Path> {
        match &self.runs_in {
            RunsIn::Pinned(_) => None,
            RunsIn::System { scratch, .. } => Some(scratch.folder()),
        }
    }

    pub fn write(&mut self, path: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        match &mut self.runs_in {
            RunsIn::Pinned(session) => session.write(path, contents.as_ref()),
            RunsIn::System { scratch, .. } => scratch.write(path, contents),
        }
    }

    /// `flags` end with the file.
    pub fn compile(&mut self, language: SourceLanguage, flags: &[String]) -> Step<Ran> {
        self.compile_with(self.options.checks, language, flags)
    }

    pub fn compile_with(
        &mut self,
        checks: Checks,
        language: SourceLanguage,
        flags: &[String],
    ) -> Step<Ran> {
        let usual = flags::to_compile(language, self.options.target, checks);
        let flags = [&usual, flags].concat();
        match &mut self.runs_in {
            RunsIn::Pinned(session) => {
                let clang = flags::pinned_clang(language, checks);
                ran_in_session(session, [clang, flags::split("-c -o -"), flags].concat())
            }
            RunsIn::System { compiler, scratch } => {
                ran_in_scratch(scratch, compiler.tool(language).with(flags).with(["-c"]))
            }
        }
    }

    /// What clang prints when it is given `flags`. Empty if there is no clang to ask.
    pub fn ask_clang(&mut self, language: SourceLanguage, flags: &[String]) -> Result<Vec<u8>> {
        let usual = flags::to_compile(language, Target::Wasm, self.options.checks);
        let flags = [&usual, flags].concat();
        let output = match &mut self.runs_in {
            RunsIn::Pinned(session) => {
                let clang = flags::pinned_clang(language, self.options.checks);
                session.run([clang, flags].concat())?
            }
            RunsIn::System { compiler, scratch } => {
                // The native compiler may be gcc, which cannot show what it has parsed.
                let clang = match self.options.target {
                    Target::Wasm => Ok(compiler.clone()),
                    Target::Native => find::wasm_compiler(language, self.cache),
                };
                let Ok(clang) = clang else {
                    return Ok(Vec::new());
                };
                scratch.run(&clang.tool(language).with(flags))?
            }
        };
        Ok(output.stdout)
    }

    pub fn link(&mut self, linking: &Linking<'_>) -> Step<Ran> {
        let (compiler, scratch) = match &mut self.runs_in {
            RunsIn::Pinned(session) => return ran_in_session(session, linking.for_pinned()),
            RunsIn::System { compiler, scratch } => (compiler, scratch),
        };
        // Only the driver knows where C++'s libraries lie. For C it would only take time.
        if let Some(clang) = compiler.clang.as_ref().filter(|_| !linking.has_cpp) {
            let flags = linking.for_wasm_ld(
                &files::name_of(&clang.libraries()),
                &files::name_of(&clang.runtime_library),
            );
            // Inside a wall it may be started by its real name, `lld`, which does not say what to link.
            let linker = Tool::new(&clang.linker).with(["-flavor", "wasm"]);
            return ran_in_scratch(scratch, linker.with(flags));
        }
        let flags = match self.options.target {
            Target::Wasm if compiler.is_zig => linking.for_zig(),
            Target::Wasm => linking.for_clang(),
            Target::Native => {
                scratch.write("exports.def", linking.native_exports())?;
                linking.for_native("exports.def")
            }
        };
        let driver = if linking.has_cpp {
            &compiler.cpp
        } else {
            &compiler.c
        };
        ran_in_scratch(scratch, driver.with(flags))
    }
}

fn ran_in_session(session: &mut Session, arguments: Vec<String>) -> Step<Ran> {
    let output = session.run(arguments)?;
    let log = output.log();
    let product = has_succeeded(&output, PINNED_TIME)?.then_some(output.stdout);
    Ok(Ran { product, log })
}

fn ran_in_scratch(scratch: &mut Scratch<'_>, tool: Tool) -> Step<Ran> {
    let output = scratch.run(&tool.with(["-o", PRODUCT]))?;
    let product = has_succeeded(&output, confine::TIME)?.then(|| scratch.read(PRODUCT));
    Ok(Ran {
        product: product.transpose()?,
        log: output.log(),
    })
}

/// Stops the build if the command says nothing about the source.
fn has_succeeded(output: &Output, time_limit: Duration) -> Result<bool, BuildFailure> {
    match output.ending {
        Ending::Succeeded => Ok(true),
        Ending::Failed if !output.stderr.is_empty() => Ok(false),
        Ending::Failed | Ending::Crashed => {
            Err(BuildFailure::Undecided(SourceFault::CompilerCrashed))
        }
        Ending::TimedOut => Err(BuildFailure::Undecided(SourceFault::BuildTimeout {
            seconds: time_limit.as_secs(),
        })),
    }
}
