//! Runs a toolchain's commands in a scratch folder, and collects what they say.

use super::confine::{self, Confinement};
use super::{Build, BuildFailure};
use crate::basics::{escape, files, os::Family};
use crate::hosts::{Fault, Status};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

const LOG_BYTES: u64 = 64 << 10;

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

pub struct Scratch<'a> {
    folder: tempfile::TempDir,
    confinement: Option<&'a Confinement>,
    started: Instant,
    pub log: Vec<String>,
}

impl<'a> Scratch<'a> {
    pub fn new(confinement: Option<&'a Confinement>) -> Result<Self> {
        let folder = tempfile::Builder::new()
            .prefix("sweepbox-")
            .tempdir()
            .context("cannot make a scratch folder")?;
        Ok(Self {
            folder,
            confinement,
            started: Instant::now(),
            log: Vec::new(),
        })
    }

    pub fn path(&self, within: &str) -> PathBuf {
        self.folder.path().join(within)
    }

    pub fn write(&self, within: &str, contents: &str) -> Result<()> {
        let path = self.path(within);
        files::create_folder(path.parent().expect("it lies in the scratch folder"))?;
        std::fs::write(&path, contents).map_err(|error| files::cannot_write(&path, error))
    }

    /// Adds what the tool says to the log.
    pub fn run(&mut self, tool: &Tool) -> Result<Result<(), BuildFailure>> {
        let mut command = match self.confinement {
            Some(confinement) => confinement.command(tool, self.folder.path())?,
            None => tool.command(),
        };
        // In English, since the linker's words are read.
        command
            .current_dir(self.folder.path())
            .env("LANGUAGE", "en");
        let mut said = tempfile::tempfile().context("cannot make a scratch file")?;
        command.stdout(said.try_clone()?).stderr(said.try_clone()?);
        let status = self
            .wait(&mut command)
            .with_context(|| format!("cannot run {}", tool.program.display()))?;

        let mut text = Vec::new();
        said.rewind()?;
        said.take(LOG_BYTES).read_to_end(&mut text)?;
        let lines: Vec<String> = escape::lines(&text)
            .iter()
            .map(|line| escape::shorten(line, 400))
            .collect();
        // Clang's driver outlives its compiler, and reports the crash.
        let crashed = lines
            .iter()
            .any(|line| line.starts_with("LLVM ERROR") || line.contains("failed due to signal"));
        self.log.extend(lines.into_iter().filter(|_| !crashed));
        let hint = "look for a macro, a template or an include that grows without end";
        Ok(match status {
            Some(status) if status.success() => Ok(()),
            Some(status) if status.code().is_some() && !crashed => {
                Err(BuildFailure::does_not_compile())
            }
            Some(_) => Err(BuildFailure::Undecided(Fault::rejected(
                "the compiler crashed, or ran out of memory or disk",
                hint,
            ))),
            None => {
                let message = format!(
                    "compiling the source took more than {} s",
                    confine::TIME.as_secs()
                );
                Err(BuildFailure::Undecided(Fault::new(
                    Status::Timeout,
                    message,
                    hint,
                )))
            }
        })
    }

    /// `None` if a confined build has used up its time.
    fn wait(&self, command: &mut Command) -> std::io::Result<Option<ExitStatus>> {
        if self.confinement.is_none() {
            return command.status().map(Some);
        }
        let mut family = Family::spawn(command)?;
        while self.started.elapsed() < confine::TIME {
            if let Some(status) = family.child().try_wait()? {
                return Ok(Some(status));
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        family.kill();
        family.child().wait().map(|_| None)
    }

    pub fn finish(
        self,
        outcome: Result<(), BuildFailure>,
        product: &Path,
        used: Vec<String>,
    ) -> Result<Build> {
        let product = match outcome {
            Ok(()) => Ok(std::fs::read(self.folder.path().join(product))
                .context("the compiler left no output")?),
            Err(failure) => Err(failure),
        };
        Ok(Build {
            product,
            log: self.log,
            used,
        })
    }
}
