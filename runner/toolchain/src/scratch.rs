//! Runs the commands of a system toolchain in a scratch folder.

use crate::confine::{self, Confinement, Limits};
use crate::mistakes::no_output;
use crate::output::{Ending, MAX_LOG_BYTES, MAX_PRODUCT_BYTES, Output};
use crate::tool::Tool;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use sweepbox_basics::os::Family;
use sweepbox_basics::{IoContext, Result, files};

/// A longer pause between two looks at the clock means that the machine was suspended.
const LONGEST_TICK: Duration = Duration::from_millis(200);

pub struct Scratch<'a> {
    folder: tempfile::TempDir,
    confinement: Option<&'a Confinement>,
    /// For all the commands together, if they have limits.
    time_left: Duration,
}

impl<'a> Scratch<'a> {
    pub fn new(confinement: Option<&'a Confinement>) -> Result<Self> {
        let folder = tempfile::Builder::new()
            .prefix("sweepbox-")
            .tempdir()
            .using_scratch_space()?;
        Ok(Self {
            folder,
            confinement,
            time_left: confine::TIME,
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn path(&self, within: &str) -> PathBuf {
        self.folder().join(within)
    }

    pub fn write(&self, within: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let path = self.path(within);
        files::create_folder(path.parent().expect("it lies in the scratch folder"))?;
        std::fs::write(&path, contents).writing(&path)
    }

    /// Reads what a tool has made.
    pub fn read(&self, product: impl AsRef<Path>) -> Result<Vec<u8>> {
        let read = std::fs::read(self.folder().join(product));
        read.map_err(no_output)
    }

    pub fn run(&mut self, tool: &Tool) -> Result<Output> {
        let mut command = match self.confinement {
            Some(confinement) => confinement.command(tool, self.folder())?,
            None => tool.command(),
        };
        // In English, since what it says is read. Through pipes, which a full disk cannot silence.
        command
            .current_dir(self.folder())
            .env("LANGUAGE", "en")
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let output = self
            .run_to_end(&mut command)
            .map_err(|error| tool.cannot_start(error))?;
        if let Some(limits) = self.limits() {
            limits.cancel.check()?;
        }
        let says = |words: &str| String::from_utf8_lossy(&output.stderr).contains(words);
        if output.ending != Ending::Succeeded && DISK_FULL.into_iter().any(says) {
            return Err(io::Error::from(io::ErrorKind::StorageFull)).using_scratch_space();
        }
        // A compiler's driver outlives the compiler, and reports the crash as an error.
        if output.ending == Ending::Failed && CRASHED.into_iter().any(says) {
            return Ok(Output::of(Ending::Crashed));
        }
        Ok(output)
    }

    fn limits(&self) -> Option<&'a Limits> {
        self.confinement?.limits.as_ref()
    }

    fn run_to_end(&mut self, command: &mut Command) -> io::Result<Output> {
        let Some(limits) = self.limits() else {
            let mut child = command.spawn()?;
            let streams = Streams::of(&mut child)?;
            return Ok(streams.finish(ending_of(child.wait()?)));
        };
        let mut family = Family::spawn(command)?;
        let streams = Streams::of(family.child())?;
        while !self.time_left.is_zero() && !limits.cancel.is_cancelled() {
            let asleep = Instant::now();
            if let Some(status) = family.child().try_wait()? {
                return Ok(streams.finish(ending_of(status)));
            }
            thread::sleep(Duration::from_millis(2));
            let tick = asleep.elapsed().min(LONGEST_TICK);
            self.time_left = self.time_left.saturating_sub(tick);
        }
        family.kill();
        family.child().wait()?;
        Ok(Output::of(Ending::TimedOut))
    }
}

const DISK_FULL: [&str; 4] = [
    "No space left on device",
    "Disk quota exceeded",
    "not enough space on the disk",
    "NoSpaceLeft",
];
const CRASHED: [&str; 5] = [
    "LLVM ERROR",
    "failed due to signal",
    "error in backend",
    "internal compiler error",
    "signal terminated program",
];

fn ending_of(status: ExitStatus) -> Ending {
    match status.code() {
        Some(0) => Ending::Succeeded,
        Some(_) => Ending::Failed,
        None => Ending::Crashed,
    }
}

/// The threads that read a child's output.
struct Streams {
    stdout: JoinHandle<Vec<u8>>,
    stderr: JoinHandle<Vec<u8>>,
}

impl Streams {
    fn of(child: &mut Child) -> io::Result<Self> {
        Ok(Self {
            stdout: keep_start(child.stdout.take().expect("it is piped"), MAX_PRODUCT_BYTES)?,
            stderr: keep_start(child.stderr.take().expect("it is piped"), MAX_LOG_BYTES)?,
        })
    }

    fn finish(self, ending: Ending) -> Output {
        Output {
            ending,
            stdout: self.stdout.join().unwrap_or_default(),
            stderr: self.stderr.join().unwrap_or_default(),
        }
    }
}

/// Reads `pipe` to its end, and keeps the first `limit` bytes.
fn keep_start(
    mut pipe: impl Read + Send + 'static,
    limit: usize,
) -> io::Result<JoinHandle<Vec<u8>>> {
    thread::Builder::new().stack_size(1 << 18).spawn(move || {
        let mut kept = Vec::new();
        let _ = pipe.by_ref().take(limit as u64).read_to_end(&mut kept);
        let _ = io::copy(&mut pipe, &mut io::sink());
        kept
    })
}
