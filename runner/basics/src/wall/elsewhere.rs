//! Systems that have no wall.

use std::io;
use std::path::PathBuf;
use std::process::Command;

pub fn is_available() -> bool {
    false
}

pub fn around_command(_: &mut Command, _read: &[PathBuf], _write: &[PathBuf]) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn around_worker(_read: &[PathBuf]) {}
