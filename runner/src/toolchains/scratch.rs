//! Runs a toolchain's commands in a scratch folder, and collects what they say.

use super::build::{Attempt, Build, BuildFailure, LogLine};
use super::confine::{self, Confinement};
use super::tool::Tool;
use crate::basics::{escape, files, os::Family};
use crate::errors::{Failure, Result};
use crate::faults::SourceFault;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

const LOG_BYTES: u64 = 64 << 10;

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
            .map_err(no_space)?;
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

    /// Reads what a tool has made.
    pub fn read(&self, product: &Path) -> Result<Vec<u8>> {
        let read = std::fs::read(self.folder.path().join(product));
        Ok(read.map_err(|error| Failure::NoCompilerOutput {
            detail: error.to_string(),
        })?)
    }

    /// Adds what the tool says to the log.
    pub fn run(&mut self, tool: &Tool) -> Result<Attempt<()>> {
        let mut command = match self.confinement {
            Some(confinement) => confinement.command(tool, self.folder.path())?,
            None => tool.command(),
        };
        // In English, since the linker's words are read.
        command
            .current_dir(self.folder.path())
            .env("LANGUAGE", "en");
        let mut said = tempfile::tempfile().map_err(no_space)?;
        command.stdout(said.try_clone()?).stderr(said.try_clone()?);
        let status = self
            .wait(&mut command)
            .map_err(|error| tool.cannot_start(error))?;
        if let Some(confinement) = self.confinement {
            confinement.cancel.check()?;
        }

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
        Ok(match status {
            Some(status) if status.success() => Ok(()),
            Some(status) if status.code().is_some() && !crashed => {
                Err(BuildFailure::does_not_compile())
            }
            Some(_) => Err(BuildFailure::Undecided(SourceFault::CompilerCrashed)),
            None => {
                let seconds = confine::TIME.as_secs();
                Err(BuildFailure::Undecided(SourceFault::BuildTimeout {
                    seconds,
                }))
            }
        })
    }

    /// `None` if a confined build has used up its time, or was cancelled.
    fn wait(&self, command: &mut Command) -> io::Result<Option<ExitStatus>> {
        let Some(confinement) = self.confinement else {
            return command.status().map(Some);
        };
        let mut family = Family::spawn(command)?;
        while self.started.elapsed() < confine::TIME && !confinement.cancel.is_cancelled() {
            if let Some(status) = family.child().try_wait()? {
                return Ok(Some(status));
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        family.kill();
        family.child().wait().map(|_| None)
    }

    pub fn finish(self, outcome: Attempt<()>, product: &Path, used: Vec<String>) -> Result<Build> {
        let product = match outcome {
            Ok(()) => Ok(self.read(product)?),
            Err(failure) => Err(failure),
        };
        Ok(Build {
            product,
            log: self.log.into_iter().map(LogLine::Compiler).collect(),
            used,
        })
    }
}

fn no_space(error: io::Error) -> Failure {
    Failure::NoScratchSpace {
        cause: error.into(),
    }
}
