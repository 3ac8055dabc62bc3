//! A program of a toolchain.

use crate::basics::files;
use crate::errors::Failure;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// A program and the arguments that it always gets.
#[derive(Clone)]
pub struct Tool {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
}

impl Tool {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self {
            program: program.into(),
            arguments: Vec::new(),
        }
    }

    pub fn on_path(name: &str) -> Option<Self> {
        which::which(name).ok().map(Self::new)
    }

    pub fn with(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let mut tool = self.clone();
        tool.arguments.extend(arguments.into_iter().map(Into::into));
        tool
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdin(Stdio::null());
        command
    }

    pub fn cannot_start(&self, error: std::io::Error) -> Failure {
        Failure::CannotStart {
            program: files::name_of(&self.program),
            cause: error.into(),
        }
    }

    /// The first line that the tool prints when given `argument`, if it works.
    pub fn ask(&self, argument: &str) -> Option<String> {
        let output = self
            .command()
            .arg(argument)
            .output()
            .ok()
            .filter(|output| output.status.success())?;
        Some(
            String::from_utf8_lossy(&output.stdout)
                .lines()
                .next()?
                .trim()
                .to_owned(),
        )
    }
}
