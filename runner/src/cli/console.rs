//! Results go to standard output, and everything else to standard error.

use crate::basics::escape;
use anyhow::{Context, Result};
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

/// Standard output, on which a reader that has seen enough, as `head` has, is no error: the exit code must
/// still tell how the strategy did.
pub struct Results(Option<StdoutLock<'static>>);

impl Results {
    pub fn open() -> BufWriter<Self> {
        BufWriter::with_capacity(1 << 16, Self(Some(io::stdout().lock())))
    }

    pub fn is_closed(&self) -> bool {
        self.0.is_none()
    }

    fn unless_closed<T>(
        &mut self,
        or: T,
        act: impl FnOnce(&mut StdoutLock<'_>) -> io::Result<T>,
    ) -> io::Result<T> {
        match self.0.as_mut().map(act) {
            Some(Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => self.0 = None,
            Some(done) => return done,
            None => {}
        }
        Ok(or)
    }
}

impl Write for Results {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unless_closed(bytes.len(), |out| out.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.unless_closed((), |out| out.flush())
    }
}

pub fn results(write: impl FnOnce(&mut BufWriter<Results>) -> io::Result<()>) -> Result<()> {
    let mut out = Results::open();
    write(&mut out)
        .and_then(|()| out.flush())
        .context("cannot write the result")
}

pub fn print(result: impl Display) -> Result<()> {
    results(|out| write!(out, "{result}"))
}

pub fn json(result: &impl Serialize) -> Result<()> {
    print(serde_json::to_string(result)? + "\n")
}

/// Unlike `eprintln!`, this does not panic when nobody is listening.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn warn(message: impl Display) {
    note(format_args!(
        "warning: {}",
        escape::line(&message.to_string())
    ));
}
