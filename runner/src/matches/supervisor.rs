//! The supervisor: plays a strategy's matches in workers, and turns a worker's end into a result.

use super::native_output::NativeOutput;
use super::process::{Process, Silence};
use super::protocol::{Load, Program, Reply};
use super::record::{Ending, Record};
use super::{Code, GameKind, Job, allocator::OVER_BUDGET};
use crate::basics::os::{Crash, Death};
use crate::basics::units;
use crate::hosts::limits::{COMPILE_MEMORY, COMPILE_TIME};
use crate::hosts::{Capture, Fault, Limits, Status, native, wasm::Compiled};
use anyhow::{Result, anyhow};
use std::borrow::Cow;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// A loaded strategy. Its faults are records; an `Err` is always a failure of the runner.
pub struct Supervisor {
    runner: PathBuf,
    code: Code,
    game: GameKind,
    limits: Limits,
    stage: Stage,
    debug_info: bool,
    worker: Option<Process>,
    queue: VecDeque<Job>,
    /// How many of `queue` the worker already has.
    sent: usize,
}

#[derive(Clone)]
enum Stage {
    /// A library stays here: it is loaded anew for each match.
    AsGiven,
    Compiled(Arc<Compiled>),
    Refused(Fault),
}

impl Supervisor {
    /// Loads `code` for the first of `games` that it plays. `runner` is the program that serves as worker.
    pub fn load(runner: &Path, code: &Code, games: &[GameKind], limits: Limits) -> Result<Self> {
        let (runner, code, queue) = (runner.to_owned(), code.clone(), VecDeque::new());
        let stage = Stage::AsGiven;
        let mut player = Self {
            runner,
            code,
            game: games[0],
            limits,
            stage,
            debug_info: true,
            worker: None,
            queue,
            sent: 0,
        };
        player.start_worker(games)?;
        Ok(player)
    }

    /// A player of the same strategy for another thread. Nothing is compiled again.
    pub fn twin(&self) -> Self {
        let (runner, code, stage) = (self.runner.clone(), self.code.clone(), self.stage.clone());
        Self {
            runner,
            code,
            stage,
            worker: None,
            queue: VecDeque::new(),
            sent: 0,
            ..*self
        }
    }

    pub fn game(&self) -> GameKind {
        self.game
    }

    /// Why no match of this strategy can start, if none can.
    pub fn refusal(&self) -> Option<&Fault> {
        if let Stage::Refused(fault) = &self.stage {
            Some(fault)
        } else {
            None
        }
    }

    /// Forgets the queued matches.
    pub fn clear_queue(&mut self) {
        if !self.queue.is_empty() {
            (self.queue, self.worker) = (VecDeque::new(), None);
        }
    }

    pub fn play(&mut self, job: Job) -> Result<Record> {
        self.enqueue(job);
        self.next_record(|_| {})
    }

    /// With a few matches queued, the worker need not wait between them.
    pub fn enqueue(&mut self, job: Job) {
        self.queue.push_back(job);
    }

    /// Plays the oldest queued match. `watch` sees the record whenever it has grown.
    pub fn next_record(&mut self, mut watch: impl FnMut(&Record)) -> Result<Record> {
        let record = loop {
            if self.worker.is_none() && self.refusal().is_none() {
                self.start_worker(&[self.game])?;
            }
            if let Some(record) = self.follow_match(&mut watch)? {
                break record;
            }
        };
        self.queue.pop_front();
        self.sent = self.sent.saturating_sub(1);
        watch(&record);
        Ok(record)
    }

    fn start_worker(&mut self, games: &[GameKind]) -> Result<()> {
        let program = match (&self.stage, &self.code) {
            (Stage::Compiled(compiled), _) => Program::Compiled(Cow::Borrowed(compiled)),
            (_, Code::Module(bytes)) => Program::Module {
                bytes: Cow::Borrowed(serde_bytes::Bytes::new(bytes)),
                debug_info: self.debug_info,
            },
            (_, Code::Library(path)) => Program::Library((**path).as_ref().to_owned()),
            (_, Code::Refused(fault)) => {
                self.stage = Stage::Refused((**fault).clone());
                return Ok(());
            }
        };
        let mut worker = Process::start(&self.runner)?;
        worker.set_clock(Some(COMPILE_TIME));
        worker.send(&Load {
            program,
            games: games.to_vec(),
            limits: self.limits,
        });
        let simplify = "split its largest functions, and leave out large tables";
        self.stage = Stage::Refused(match worker.receive() {
            Ok(Reply::Loaded(game, compiled)) => {
                if let Some(compiled) = compiled {
                    self.stage = Stage::Compiled(Arc::new(compiled));
                }
                (self.game, self.sent) = (game, 0);
                self.keep(worker);
                return Ok(());
            }
            Ok(Reply::Refused(fault)) => fault,
            Err(Silence::TimedOut) => {
                let message = format!(
                    "compiling the module took more than {} s",
                    COMPILE_TIME.as_secs()
                );
                Fault::new(Status::Timeout, message, simplify)
            }
            Err(Silence::Died(Death::Exited(OVER_BUDGET))) => Fault::rejected(
                format!(
                    "compiling the module takes more than {} of memory",
                    units::bytes(COMPILE_MEMORY)
                ),
                simplify,
            ),
            other => return Err(failure(other, &mut worker)),
        });
        Ok(())
    }

    fn keep(&mut self, worker: Process) {
        worker.set_clock(None);
        self.worker = Some(worker).filter(|worker| !worker.has_timed_out());
    }

    /// `None` if the match has to be played again.
    fn follow_match(&mut self, watch: &mut impl FnMut(&Record)) -> Result<Option<Record>> {
        let native = matches!(self.code, Code::Library(_));
        let mut record = Record {
            native,
            ..Record::default()
        };
        let Some(mut worker) = self.worker.take() else {
            return Ok(self
                .refusal()
                .cloned()
                .map(|fault| cut_short(record, fault)));
        };
        worker.set_clock(Some(Duration::from_secs_f64(self.limits.time_limit)));
        self.queue
            .range(self.sent..)
            .for_each(|job| worker.send(job));
        self.sent = self.queue.len();
        let mut output = worker
            .printing
            .take_if(|_| native)
            .map(NativeOutput::collect)
            .transpose()?;

        while record.ending.is_none() {
            match worker.receive() {
                Ok(Reply::Played(piece)) => record.append(piece.into_owned()),
                Err(Silence::TimedOut) => {
                    record = cut_short(record, timeout(self.limits.time_limit))
                }
                Err(Silence::Died(death)) if native => {
                    record = cut_short(record, native::fault(death))
                }
                // Reading a module's debug information is the one thing in a match that the module can use
                // to wear its worker out. Without it the result is the same, less the line numbers.
                Err(Silence::Died(_)) | Ok(Reply::Failed(_)) if self.debug_info && !native => {
                    (self.debug_info, self.stage) = (false, Stage::AsGiven);
                    return Ok(None);
                }
                other => return Err(failure(other, &mut worker)),
            }
            if record.ending.is_none() {
                output
                    .iter_mut()
                    .for_each(|output| output.attach(&mut record));
                watch(&record);
            }
        }
        match output {
            Some(output) => {
                worker.end();
                output.finish(&mut record);
            }
            None => self.keep(worker),
        }
        Ok(Some(record))
    }
}

fn timeout(seconds: f64) -> Fault {
    let hint = "look for a loop that never ends; on a slow or busy machine, raise --time-limit";
    Fault::new(
        Status::Timeout,
        format!("the match took more than {seconds} s"),
        hint,
    )
}

/// Ends a record that its worker could not.
fn cut_short(mut record: Record, mut fault: Fault) -> Record {
    let mut output = Capture::default();
    record
        .output
        .iter()
        .for_each(|printed| output.write(&printed.bytes));
    fault.last_output = output.tail();
    record.ending = Some(Ending {
        fault: Some(fault),
        ..Ending::default()
    });
    record
}

fn failure(reply: Result<Reply<'_>, Silence>, worker: &mut Process) -> anyhow::Error {
    let cause = match reply {
        Ok(Reply::Failed(cause)) => cause,
        Err(Silence::Died(Death::Crashed(Crash::Other(cause)))) => {
            format!("it was ended by {cause}")
        }
        Err(_) => "it ended unexpectedly".into(),
        Ok(_) => "it answered out of turn".into(),
    };
    anyhow!(
        "a worker process failed, through no fault of the strategy's: {cause}{}",
        worker.last_words()
    )
}
