//! Plays a strategy's matches in workers, and turns a worker's end into a result.

use super::job::{Inquiry, Job};
use super::native_output::NativeOutput;
use super::process::{Process, Silence, Workers};
use super::protocol::Reply;
use super::record::{Ending, Record};
use super::strategy::Code;
use super::total_time::TotalTime;
use super::trace::Trace;
use crate::faults::{Fault, ModuleFault, PlayFault};
use crate::games::{GameKind, custom};
use crate::hosts::wasm::{Compiled, DebugInfo, board_mark};
use crate::hosts::{Capture, Limits, WorkerFailure, native};
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;
use sweepbox_basics::os::{Crash, Death};
use sweepbox_basics::{Error, IoContext, Result};

/// A loaded strategy. Its faults come back as records, never as an `Err`. A referee's is an `Err`.
pub struct Supervisor {
    pub(super) workers: Workers,
    pub(super) code: Code,
    pub(super) game: GameKind,
    /// That of a custom game.
    pub(super) referee: Option<Arc<Compiled>>,
    pub(super) limits: Limits,
    /// What the rules allow, which `limits` may have raised.
    pub(super) memory: u64,
    total_time: TotalTime,
    pub(super) stage: Stage,
    pub(super) debug_info: DebugInfo,
    worker: Option<Process>,
    queue: VecDeque<Job>,
    /// How many of `queue` the worker already has.
    pub(super) sent: usize,
    /// That of the last match, if it was asked for its steps.
    trace: Option<Trace>,
}

#[derive(Clone)]
pub(super) enum Stage {
    /// A library stays here: it is loaded anew for each match.
    AsGiven,
    Compiled(Arc<Compiled>),
    Refused(Fault),
}

impl Supervisor {
    /// Loads `code` for the first of `games` that it plays.
    pub fn load(
        workers: &Workers,
        code: &Code,
        games: &[GameKind],
        limits: Limits,
    ) -> Result<Self> {
        let mut supervisor = Self {
            workers: workers.clone(),
            code: code.clone(),
            game: games[0],
            referee: games[0].referee(workers)?,
            limits: code.limits_under(limits),
            memory: limits.memory,
            total_time: TotalTime::new(Duration::MAX),
            stage: Stage::AsGiven,
            debug_info: DebugInfo::Read,
            worker: None,
            queue: VecDeque::new(),
            sent: 0,
            trace: None,
        };
        if code
            .bytes()
            .is_some_and(|module| board_mark::differs(module, games[0].sizes()))
        {
            supervisor.stage = Stage::Refused(ModuleFault::OtherBoard.into());
        } else {
            supervisor.start_first_worker(games)?;
        }
        Ok(supervisor)
    }

    /// Another supervisor of the same strategy. Nothing is compiled again.
    pub fn fork(&self) -> Self {
        Self {
            workers: self.workers.clone(),
            code: self.code.clone(),
            referee: self.referee.clone(),
            total_time: self.total_time.clone(),
            stage: self.stage.clone(),
            worker: None,
            queue: VecDeque::new(),
            sent: 0,
            trace: None,
            ..*self
        }
    }

    /// For its matches from now on, those of its forks included.
    pub fn limit_total_time(&mut self, time: Duration) {
        self.total_time = TotalTime::new(time);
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

    /// Its machine code, or why it has none.
    pub(crate) fn into_compiled(self) -> Result<Arc<Compiled>, Fault> {
        match self.stage {
            Stage::Compiled(compiled) => Ok(compiled),
            Stage::Refused(fault) => Err(fault),
            Stage::AsGiven => unreachable!("it is a module"),
        }
    }

    /// Forgets the queued matches, and ends the worker that was given them.
    pub fn clear_queue(&mut self) {
        if !self.queue.is_empty() {
            self.queue.clear();
            self.worker = None;
        }
    }

    pub fn play(&mut self, job: Job) -> Result<Record> {
        self.enqueue(job);
        self.next_record(|_| {})
    }

    /// For code with checks: makes the moves of `answers`, and then writes the next one down.
    /// There is no trace if that move is not reached, and then the record says why.
    pub fn step_through(&mut self, job: Job, answers: &[i32]) -> Result<(Record, Option<Trace>)> {
        let job = job.scripted(answers.len() + 1, answers);
        Ok((self.play(job.asking(Inquiry::Steps))?, self.trace.take()))
    }

    /// With a few matches queued, the worker need not wait between them.
    pub fn enqueue(&mut self, job: Job) {
        self.queue.push_back(job);
    }

    /// Plays the oldest queued match. `watch` sees the record whenever it has grown.
    pub fn next_record(&mut self, mut watch: impl FnMut(&Record)) -> Result<Record> {
        let record = loop {
            if self.worker.is_none() && self.refusal().is_none() {
                self.start_another_worker()?;
            }
            if let Some(record) = self.follow_match(&mut watch)? {
                break record;
            }
        };
        let job = self.queue.pop_front().expect("a match was queued");
        self.sent = self.sent.saturating_sub(1);
        if let Some(fault) = record.rulings.failure {
            return Err(custom::blame_referee(&job, fault).into());
        }
        watch(&record);
        Ok(record)
    }

    /// Holds on to `worker` for the next match, with its clock stopped.
    pub(super) fn keep(&mut self, worker: Process) {
        worker.set_clock(None);
        self.worker = Some(worker).filter(|worker| !worker.has_timed_out());
    }

    /// With the fault of a match that takes longer.
    fn time_for_a_match(&self) -> (Duration, PlayFault) {
        let seconds = self.limits.time_limit;
        let own = Duration::from_secs_f64(seconds);
        match self.total_time.left() {
            left if left < own => {
                let seconds = self.total_time.whole.as_secs();
                (left, PlayFault::TotalTimeout { seconds })
            }
            _ => (own, PlayFault::MatchTimeout { seconds }),
        }
    }

    /// `None` if the match has to be played again.
    fn follow_match(&mut self, watch: &mut impl FnMut(&Record)) -> Result<Option<Record>> {
        let native = matches!(self.code, Code::Library(_));
        let mut record = Record {
            native,
            has_checks: matches!(self.code, Code::Checked(_)),
            ..Record::default()
        };
        let Some(mut worker) = self.worker.take() else {
            return Ok(self
                .refusal()
                .cloned()
                .map(|fault| cut_short(record, fault)));
        };
        let (allowed, timeout) = self.time_for_a_match();
        worker.set_clock(Some(allowed));
        let on_the_clock = worker.time_left();
        for job in self.queue.range(self.sent..) {
            worker.send(job);
        }
        self.sent = self.queue.len();
        let printing = worker.printing.take_if(|_| native);
        let mut output = printing
            .map(NativeOutput::collect)
            .transpose()
            .starting_a_thread()?;

        let mut referees_time = Duration::ZERO;
        while record.ending.is_none() {
            match worker.receive() {
                Ok(Reply::RefereeTook(time)) => {
                    worker.add_to_clock(time);
                    referees_time += time;
                    if let Some(fault) = custom::too_slow(referees_time) {
                        record.rulings.failure = Some(fault);
                        return Ok(Some(record));
                    }
                }
                Ok(Reply::Played(piece)) => record.append(piece.into_owned()),
                Ok(Reply::Traced(trace)) => self.trace = Some(trace),
                Err(Silence::TimedOut) => record = cut_short(record, timeout.clone().into()),
                Err(Silence::Died(death)) if native => {
                    record = cut_short(record, native::fault(death).into())
                }
                // During a match, only a module's debug information can exhaust
                // its worker. Without that the result is the same, but for the
                // line numbers.
                Err(Silence::Died(_)) | Ok(Reply::Failed(_))
                    if self.debug_info == DebugInfo::Read && !native =>
                {
                    self.debug_info = DebugInfo::Ignore;
                    self.stage = Stage::AsGiven;
                    return Ok(None);
                }
                other => return Err(unexpected(other, &mut worker)),
            }
            if record.ending.is_none() && record.rulings.failure.is_none() {
                if let Some(output) = &mut output {
                    output.attach(&mut record);
                }
                watch(&record);
            }
        }
        self.total_time
            .spend(on_the_clock.saturating_sub(worker.time_left()));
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

/// Ends a record that its worker could not.
fn cut_short(mut record: Record, mut fault: Fault) -> Record {
    let mut output = Capture::default();
    for printed in &record.output {
        output.write(&printed.bytes);
    }
    fault.last_output = output.tail();
    record.ending = Some(Ending {
        fault: Some(fault),
        ..Ending::default()
    });
    record
}

/// For a reply that says nothing about the strategy.
pub(super) fn unexpected(reply: Result<Reply<'_>, Silence>, worker: &mut Process) -> Error {
    let cause = match reply {
        Err(Silence::Cancelled) => return Error::Cancelled,
        Ok(Reply::Failed(cause)) => cause,
        Err(Silence::Died(Death::Crashed(Crash::Other(signal)))) => {
            WorkerFailure::Killed { signal }
        }
        Err(_) => WorkerFailure::Vanished,
        Ok(_) => WorkerFailure::AnsweredOutOfTurn,
    };
    Error::machine(cause.message(&worker.last_words()))
}
