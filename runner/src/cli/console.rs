//! Results go to standard output, and everything else to standard error.

use crate::basics::harmless;
use anyhow::{Context, Result};
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

pub fn results(write: impl FnOnce(&mut BufWriter<StdoutLock<'_>>) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).context("cannot write the result")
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
    note(format_args!("warning: {}", harmless::line(&message.to_string())));
}
