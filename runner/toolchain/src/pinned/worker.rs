//! The process in which the pinned compiler runs. It may be killed at any moment.

use super::filesystem::{Content, Filesystem};
use super::protocol::{Failure, Reply, Request};
use super::wasi::{self, System};
use super::{engine, package};
use crate::mistakes::compiler_worker_failed;
use crate::output::{Ending, Output};
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::{mem, thread};
use sweepbox_basics::{Error, IoContext, Result, StoredError, files, os, threads, wall};
use sweepbox_engine::hosts::WorkerFailure;
use sweepbox_engine::matches::protocol::{self, HANDSHAKE};
use wasmtime::{InstancePre, Linker, Module, Store};

pub use super::protocol::COMMAND;

/// Serves a build until it closes the pipe or dies.
pub fn serve() -> io::Result<()> {
    // It keeps the threads that translate the compiler within `ulimit -v`.
    os::make_room_for_jobs();
    let mut pipes = os::take_pipes()?;
    pipes.replies.write_all(HANDSHAKE.as_bytes())?;
    let mut incoming = BufReader::new(pipes.requests);
    let first: Request = protocol::receive(&mut incoming)?;
    // A worker that translates the compiler meets no source.
    if let Request::Load { install, .. } = &first {
        wall::around_worker(install);
    }
    let (queue, requests) = mpsc::channel();
    let _ = queue.send(first);
    thread::Builder::new()
        .stack_size(engine::STACK_BYTES + (8 << 20))
        .spawn(move || {
            let mut compiler = Compiler::default();
            for request in requests {
                let reply: Reply = compiler
                    .answer(request)
                    .map_err(|error| Failure(StoredError::of(error)));
                let _ = protocol::send(&mut pipes.replies, &reply);
            }
        })?;
    // This thread never runs the compiler, so it always notices when the build is gone.
    while let Ok(request) = protocol::receive(&mut incoming) {
        let _ = queue.send(request);
    }
    os::exit_with_family()
}

#[derive(Default)]
struct Compiler {
    program: Option<InstancePre<System>>,
    files: Filesystem,
}

impl Compiler {
    fn answer(&mut self, request: Request) -> Result<Option<Output>> {
        match request {
            Request::Translate { package, code } => translate(&package, &code)?,
            Request::Load { code, sysroot, .. } => self.load(&code, &sysroot)?,
            Request::Write { path, bytes } => {
                self.files.add(&path, Content::Bytes(bytes[..].into()));
            }
            Request::Mount {
                path,
                file: on_disk,
            } => {
                let file = File::open(&on_disk).reading(&on_disk)?;
                let content = Content::Installed {
                    start: 0,
                    size: file.metadata().reading(&on_disk)?.len(),
                    file: Arc::new(file),
                };
                self.files.add(&path, content);
            }
            Request::Run { arguments } => return self.run(arguments).map(Some),
        }
        Ok(None)
    }

    /// The code and the files take about as long, so each gets a core.
    fn load(&mut self, code: &Path, sysroot: &Path) -> Result<()> {
        let (program, files) = threads::both(
            || load_program(code),
            || Filesystem::new(sysroot).reading(sysroot),
        );
        self.program = Some(program?);
        self.files = files?;
        Ok(())
    }

    /// Each command gets a fresh instance.
    fn run(&mut self, mut arguments: Vec<String>) -> Result<Output> {
        let program = self.program.as_ref().expect("`Load` comes first");
        // The module is one program, that holds all of LLVM's tools.
        arguments.insert(0, "llvm".into());
        let system = System::new(mem::take(&mut self.files), &arguments);
        let mut store = Store::new(program.module().engine(), system);
        let instance = program.instantiate(&mut store).map_err(engine_failure)?;
        let start = instance.get_typed_func::<(), ()>(&mut store, "_start");
        let returned = start.map_err(engine_failure)?.call(&mut store, ()).is_ok();

        let system = store.into_data();
        self.files = system.files;
        let ending = match system.exit_code {
            _ if system.was_hindered => Ending::Crashed,
            Some(0) => Ending::Succeeded,
            Some(_) => Ending::Failed,
            None if returned => Ending::Succeeded,
            None => Ending::Crashed,
        };
        Ok(Output {
            ending,
            stdout: system.stdout,
            stderr: system.stderr,
        })
    }
}

/// On all cores.
fn translate(package: &Path, code: &Path) -> Result<()> {
    let module = package::PIN
        .read(package)?
        .unpack(package::MODULE)
        .reading(package)?;
    let translated = engine::create()?.precompile_module(&module);
    files::write(code, translated.map_err(engine_failure)?)
}

fn load_program(code: &Path) -> Result<InstancePre<System>> {
    let engine = engine::create()?;
    // SAFETY: `translate` wrote this file in the user's own folder, and its seal
    // has just been checked. It is only ever replaced by renaming, never in place.
    let module = match unsafe { Module::deserialize_file(&engine, code) } {
        Ok(module) => module,
        // Wine, and a home that is mounted `noexec`, cannot run code straight from a file.
        Err(_) => {
            let bytes = files::read_own(code)?;
            // SAFETY: these are the bytes of that same file.
            unsafe { Module::deserialize(&engine, bytes) }.map_err(engine_failure)?
        }
    };
    let mut linker = Linker::new(&engine);
    wasi::define(&mut linker, &module).map_err(engine_failure)?;
    linker.instantiate_pre(&module).map_err(engine_failure)
}

fn engine_failure(error: wasmtime::Error) -> Error {
    let detail = format!("{error:#}");
    compiler_worker_failed(WorkerFailure::Engine { detail }, "")
}
