//! Standard output, where results go.

use serde::Serialize;
use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use sweepbox_basics::{Error, Result, operation};

/// A reader that has seen enough, as `head` has, is no error here: the exit code
/// must still tell how the strategy did.
pub struct Stdout {
    stream: StdoutLock<'static>,
    is_closed: bool,
}

impl Stdout {
    pub fn open() -> BufWriter<Self> {
        BufWriter::with_capacity(
            1 << 16,
            Self {
                stream: io::stdout().lock(),
                is_closed: false,
            },
        )
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Notes a closed pipe, and then gives `pretended` in place of the error.
    fn forgive_closed_pipe<T>(&mut self, result: io::Result<T>, pretended: T) -> io::Result<T> {
        match result {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                self.is_closed = true;
                Ok(pretended)
            }
            result => result,
        }
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.stream.write(bytes);
        self.forgive_closed_pipe(written, bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.stream.flush();
        self.forgive_closed_pipe(flushed, ())
    }
}

pub fn cannot_print(error: io::Error) -> Error {
    anyhow::Error::new(error)
        .context(operation!("machine-cannot-print"))
        .into()
}

pub fn write_with(write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>) -> Result<()> {
    let mut out = Stdout::open();
    write(&mut out)
        .and_then(|()| out.flush())
        .map_err(cannot_print)
}

pub fn print(result: impl Display) -> Result<()> {
    write_with(|out| write!(out, "{result}"))
}

pub fn json(result: &impl Serialize) -> Result<()> {
    print(serde_json::to_string(result).map_err(Error::internal)? + "\n")
}
