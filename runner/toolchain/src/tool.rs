//! A program of a toolchain.

use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use sweepbox_basics::{Error, files, operation};

/// A program and the arguments that it always gets.
#[derive(Clone, Serialize, Deserialize)]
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

    pub fn cannot_start(&self, error: std::io::Error) -> Error {
        let starting = operation!(
            "machine-cannot-start",
            program = files::name_of(&self.program)
        );
        anyhow::Error::new(error).context(starting).into()
    }

    /// It starts far from any project. In a stranger's folder, `rustc` would start the
    /// toolchain that a file there names, and Python would import what lies there.
    pub fn command_from_nowhere(&self) -> Command {
        let mut command = self.command();
        command.current_dir("/");
        command
    }

    /// What the tool prints when given `argument`, if it works.
    pub fn answer_to(&self, argument: &str) -> Option<String> {
        let output = self.command_from_nowhere().arg(argument).output().ok()?;
        let text = String::from_utf8_lossy(&output.stdout).into_owned();
        output.status.success().then_some(text)
    }

    /// The first line of that.
    pub fn ask(&self, argument: &str) -> Option<String> {
        Some(self.answer_to(argument)?.lines().next()?.trim().to_owned())
    }
}
