//! A worker process as its supervisor sees it: started, timed, and never left behind.

use super::journal::FLUSH_EVERY;
use super::protocol::{self, COMMAND, HANDSHAKE, Reply};
use crate::basics::os::{self, Death, Family};
use anyhow::{Context, Result, bail};
use serde::Serialize;
use std::io::{BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(10);
const START_TIME: Duration = Duration::from_secs(60);

pub struct Process {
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
    Died(Death),
}

impl Process {
    pub fn start(runner: &Path) -> Result<Self> {
        let mut command = Command::new(runner);
        command
            .arg(COMMAND)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut family = Family::spawn(command.env_remove("RUST_BACKTRACE"))
            .with_context(|| format!("cannot start {} as a worker", runner.display()))?;
        let child = family.child();
        let mut process = Self {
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
        thread::Builder::new()
            .stack_size(1 << 18)
            .spawn(move || watch(&watched))
            .context("cannot start a thread")?;

        let mut greeting = [0; HANDSHAKE.len()];
        if process.replies.read_exact(&mut greeting).is_err() || greeting != HANDSHAKE.as_bytes() {
            bail!(
                "{} did not answer as a worker of this version{}",
                runner.display(),
                process.last_words()
            );
        }
        Ok(process)
    }

    fn watched(&self) -> MutexGuard<'_, Watched> {
        self.watched.lock().expect("no holder panics")
    }

    /// The worker is killed if the clock is not set again within `limit`.
    pub fn set_clock(&self, limit: Option<Duration>) {
        // A reply may be held back for a moment before it is sent.
        self.watched().time_left = limit.map(|limit| limit + 2 * FLUSH_EVERY);
    }

    /// It may have been killed just after its last reply.
    pub fn has_timed_out(&self) -> bool {
        self.watched().timed_out
    }

    /// A worker that cannot be written to is dead, which `receive` will tell.
    pub fn send(&mut self, request: &impl Serialize) {
        let _ = protocol::send(&mut self.requests, request);
    }

    pub fn receive(&mut self) -> Result<Reply<'static>, Silence> {
        // Requests leave together, just before this would have to wait.
        if self.replies.buffer().is_empty() {
            let _ = self.requests.flush();
        }
        protocol::receive(&mut self.replies).map_err(|_| {
            self.watched().family.iter().for_each(Family::let_die);
            let death = self.end();
            if self.has_timed_out() {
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

    /// Ends the worker, and returns what it said on standard error, to be added to a message.
    pub fn last_words(&mut self) -> String {
        self.end();
        let mut words = Vec::new();
        let _ = self
            .printing
            .take()
            .map(|pipe| pipe.take(2000).read_to_end(&mut words));
        let words = String::from_utf8_lossy(&words)
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        if words.is_empty() {
            words
        } else {
            format!(" ({words})")
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

fn watch(watched: &Mutex<Watched>) {
    loop {
        let asleep = Instant::now();
        thread::sleep(TICK);
        // A long gap is this process having been suspended, which is none of the strategy's doing.
        let elapsed = asleep.elapsed().min(20 * TICK);
        let Watched {
            family,
            time_left,
            timed_out,
        } = &mut *watched.lock().expect("no holder panics");
        let Some(family) = family else { return };
        // The tick in which the clock was set counts whole, so one more is always granted.
        if *time_left == Some(Duration::ZERO) {
            *timed_out = true;
            return family.kill();
        }
        *time_left = time_left.map(|left| left.saturating_sub(elapsed));
    }
}
