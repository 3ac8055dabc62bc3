//! One build's use of the compiler's worker.

use super::protocol::{COMMAND, Failure, Reply, Request};
use crate::mistakes::compiler_worker_failed;
use crate::output::{Ending, Output};
use std::path::{Path, PathBuf};
use std::time::Duration;
use sweepbox_basics::os::{Crash, Death};
use sweepbox_basics::{Error, Result};
use sweepbox_engine::hosts::WorkerFailure;
use sweepbox_engine::matches::{Process, Silence, Workers};

pub struct Session(Process);

impl Session {
    pub(super) fn start(
        workers: &Workers,
        code: &Path,
        sysroot: &Path,
        install: &[PathBuf],
    ) -> Result<Self> {
        let mut session = Self(Process::start(workers, COMMAND)?);
        session.ask(&Request::Load {
            code: code.into(),
            sysroot: sysroot.into(),
            install: install.into(),
        })?;
        Ok(session)
    }

    /// The worker is killed when this much time has passed.
    pub fn allow(&self, time: Duration) {
        self.0.set_clock(Some(time));
    }

    pub fn write(&mut self, path: &str, bytes: &[u8]) -> Result<()> {
        let request = Request::Write {
            path: path.into(),
            bytes: bytes.to_vec().into(),
        };
        self.ask(&request).map(drop)
    }

    pub fn mount(&mut self, path: &str, file: &Path) -> Result<()> {
        let request = Request::Mount {
            path: path.into(),
            file: file.into(),
        };
        self.ask(&request).map(drop)
    }

    /// The first argument names the tool, such as `clang` or `wasm-ld`.
    pub fn run(&mut self, arguments: Vec<String>) -> Result<Output> {
        let output = self.ask(&Request::Run { arguments })?;
        Ok(output.unwrap_or(Output::of(Ending::TimedOut)))
    }

    /// Once the time is up, every request is answered with `None`.
    fn ask(&mut self, request: &Request) -> Result<Option<Output>> {
        self.0.send(request);
        let cause = match self.0.receive::<Reply>() {
            Ok(reply) => return reply.map_err(|Failure(error)| error.into()),
            Err(Silence::TimedOut) => return Ok(None),
            Err(Silence::Cancelled) => return Err(Error::Cancelled),
            Err(Silence::Died(Death::Crashed(Crash::Other(signal)))) => {
                WorkerFailure::Killed { signal }
            }
            Err(Silence::Died(_)) => WorkerFailure::Vanished,
        };
        let last_words = self.0.last_words();
        Err(compiler_worker_failed(cause, &last_words))
    }
}

/// In a worker, so that running out of memory ends in a message.
pub(super) fn translate(workers: &Workers, package: &Path, code: &Path) -> Result<()> {
    let process = Process::start(workers, COMMAND)?;
    process.set_clock(None);
    let request = Request::Translate {
        package: package.into(),
        code: code.into(),
    };
    Session(process).ask(&request).map(drop)
}
