//! A worker process as its supervisor sees it: started, timed, and never left behind.

use super::journal::FLUSH_EVERY;
use super::protocol::{self, HANDSHAKE};
use crate::hosts::in_brackets;
use anyhow::Context;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::{BufReader, BufWriter, Read, Write};
use std::path::PathBuf;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};
use sweepbox_basics::os::{self, Death, Family};
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Cache, Cancel, Error, IoContext, Result, files, message, operation};

const TICK: Duration = Duration::from_millis(10);
const START_TIME: Duration = Duration::from_secs(60);

/// How worker processes are started, and how all of them are stopped.
#[derive(Clone, Serialize, Deserialize)]
pub struct Workers {
    /// One that was built with this version of the engine.
    pub program: PathBuf,
    #[serde(skip)]
    pub cancel: Cancel,
    /// For builds and for machine code.
    pub cache: Cache,
    /// How many cores may turn one module into machine code.
    pub compile_threads: usize,
}

impl Workers {
    /// This very program also serves as the worker. Under an emulator or a loader it
    /// cannot start itself, and `SWEEPBOX_WORKER` names a script that does.
    pub fn of_this_program() -> Result<Self> {
        let named = std::env::var_os("SWEEPBOX_WORKER").map(PathBuf::from);
        let program = named.map_or_else(std::env::current_exe, Ok);
        let starting = || operation!("machine-cannot-start", program = "sweepbox");
        Ok(Self::new(program.with_context(starting)?))
    }

    /// As marks are made: each keeps to one core, and nothing comes from a cache.
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self {
            program: program.into(),
            cancel: Cancel::default(),
            cache: Cache::default(),
            compile_threads: 1,
        }
    }
}

pub struct Process {
    cancel: Cancel,
    requests: BufWriter<ChildStdin>,
    replies: BufReader<ChildStdout>,
    pub printing: Option<ChildStderr>,
    watched: Arc<Mutex<Watched>>,
}

struct Watched {
    /// `None` once it has been waited for.
    family: Option<Family>,
    /// `None` while the clock is stopped.
    time_left: Option<Duration>,
    timed_out: bool,
}

/// Why a worker stopped answering.
pub enum Silence {
    TimedOut,
    Cancelled,
    Died(Death),
}

impl Process {
    /// `role` is the hidden command that says which kind of worker it is.
    pub fn start(workers: &Workers, role: &str) -> Result<Self> {
        workers.cancel.check()?;
        let program = || files::name_of(&workers.program);
        let mut command = Command::new(&workers.program);
        command
            .arg(role)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut family = Family::spawn(command.env_remove("RUST_BACKTRACE"))
            .with_context(|| operation!("machine-cannot-start", program = program()))?;
        let child = family.child();
        let mut process = Self {
            cancel: workers.cancel.clone(),
            requests: BufWriter::with_capacity(1 << 16, child.stdin.take().expect("it is piped")),
            replies: BufReader::with_capacity(1 << 16, child.stdout.take().expect("it is piped")),
            printing: child.stderr.take(),
            watched: Arc::new(Mutex::new(Watched {
                family: Some(family),
                time_left: Some(START_TIME),
                timed_out: false,
            })),
        };
        let watched = Arc::clone(&process.watched);
        let cancel = workers.cancel.clone();
        thread::Builder::new()
            .stack_size(1 << 18)
            .spawn(move || kill_when_due(&watched, &cancel))
            .starting_a_thread()?;

        let mut greeting = [0; HANDSHAKE.len()];
        if process.replies.read_exact(&mut greeting).is_err() || greeting != HANDSHAKE.as_bytes() {
            workers.cancel.check()?;
            let last_words = in_brackets(&process.last_words());
            return Err(Error::machine(message!(
                "machine-not-a-worker",
                program = program(),
                last_words
            )));
        }
        Ok(process)
    }

    fn watched(&self) -> MutexGuard<'_, Watched> {
        lock(&self.watched)
    }

    /// The worker is killed if the clock is not set again within `limit`.
    pub fn set_clock(&self, limit: Option<Duration>) {
        // A reply may be held back for a moment before it is sent.
        self.watched().time_left = limit.map(|limit| limit + 2 * FLUSH_EVERY);
    }

    /// Gives back `time`, which someone else has spent.
    pub fn add_to_clock(&self, time: Duration) {
        if let Some(left) = &mut self.watched().time_left {
            *left += time;
        }
    }

    /// On the clock, which stands still while this process is suspended.
    pub fn time_left(&self) -> Duration {
        self.watched().time_left.unwrap_or_default()
    }

    /// It may have been killed just after its last reply.
    pub fn has_timed_out(&self) -> bool {
        self.watched().timed_out
    }

    /// A worker that cannot be written to is dead, which `receive` will tell.
    pub fn send(&mut self, request: &impl Serialize) {
        let _ = protocol::send(&mut self.requests, request);
    }

    pub fn receive<T: DeserializeOwned>(&mut self) -> Result<T, Silence> {
        // Requests leave together, just before this would have to wait.
        if self.replies.buffer().is_empty() {
            let _ = self.requests.flush();
        }
        protocol::receive(&mut self.replies).map_err(|_| {
            self.watched().family.iter().for_each(Family::let_die);
            let death = self.end();
            if self.cancel.is_cancelled() {
                Silence::Cancelled
            } else if self.has_timed_out() {
                Silence::TimedOut
            } else {
                Silence::Died(death)
            }
        })
    }

    /// Kills whatever is left. A process that was already dying keeps its own cause of death.
    pub fn end(&mut self) -> Death {
        let status = self.watched().family.take().and_then(|mut family| {
            family.kill();
            family.child().wait().ok()
        });
        status.map_or(Death::Exited(-1), os::death)
    }

    /// Ends the worker, and returns what it said on standard error.
    pub fn last_words(&mut self) -> String {
        self.end();
        let mut words = Vec::new();
        let _ = self
            .printing
            .take()
            .map(|pipe| pipe.take(2000).read_to_end(&mut words));
        String::from_utf8_lossy(&words)
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

/// Runs the clock, on a thread of its own, until the worker has ended.
fn kill_when_due(watched: &Mutex<Watched>, cancel: &Cancel) {
    loop {
        let asleep = Instant::now();
        thread::sleep(TICK);
        // A long gap means that this process was suspended. The strategy is not charged for it.
        let elapsed = asleep.elapsed().min(20 * TICK);
        let Watched {
            family,
            time_left,
            timed_out,
        } = &mut *lock(watched);
        let Some(family) = family else { return };
        if cancel.is_cancelled() {
            return family.kill();
        }
        // The tick in which the clock was set counts whole, so one more is always granted.
        if *time_left == Some(Duration::ZERO) {
            *timed_out = true;
            return family.kill();
        }
        *time_left = time_left.map(|left| left.saturating_sub(elapsed));
    }
}
