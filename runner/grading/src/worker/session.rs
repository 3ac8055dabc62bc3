//! One job, as the process that gives it sees it.

use super::protocol::{COMMAND, Job, Limits, OUT_OF_TIME, Reply, Request};
use crate::review::Reason;
use crate::submissions::Builder;
use crate::tree::loan::Lender;
use serde::de::DeserializeOwned;
use sweepbox_basics::os::Death;
use sweepbox_basics::{Error, Result, message};
use sweepbox_engine::games::GameKind;
use sweepbox_engine::matches::{OVER_BUDGET, Process, Silence, Workers};
use tempfile::TempDir;

/// What came of a job, where the machine did not fail.
pub enum Worked<T> {
    Gave(T),
    /// The worker ended first. That costs only the submission that it was reading.
    CutShort(Reason),
}

impl<T> Worked<T> {
    pub fn given(self) -> Option<T> {
        match self {
            Self::Gave(value) => Some(value),
            Self::CutShort(_) => None,
        }
    }
}

pub struct Session {
    process: Process,
    lender: Lender,
    limits: Limits,
    /// It comes after the process, and so is removed once that has ended.
    _scratch: Option<TempDir>,
}

impl Session {
    /// `lender` has the items that `job` has tickets for.
    pub fn start(
        job: Job,
        lender: Lender,
        builder: Option<&Builder>,
        limits: Limits,
        workers: &Workers,
    ) -> Result<Self> {
        // Only a system's compiler needs it, and that reports the lack itself.
        let scratch = builder.and_then(|_| tempfile::tempdir().ok());
        let mut process = Process::start(workers, COMMAND)?;
        // The worker keeps its own time, which waiting for a compiler does not use up.
        process.set_clock(None);
        let game = match &job {
            Job::Read(reading) => Some(reading.game),
            _ => builder.map(Builder::game),
        };
        process.send(
            &game
                .and_then(GameKind::custom)
                .map(|game| game.pack.to_bytes()),
        );
        process.send(&Request {
            job,
            limits,
            scratch: scratch.as_ref().map(|folder| folder.path().into()),
        });
        process.send(&serde_json::to_string(&builder).map_err(Error::internal)?);
        Ok(Self {
            process,
            lender,
            limits,
            _scratch: scratch,
        })
    }

    /// The next thing that the job gives.
    pub fn outcome<T: DeserializeOwned>(&mut self) -> Result<Worked<T>> {
        loop {
            match self.process.receive() {
                Ok(Reply::Asks(question)) => self.process.send(&self.lender.answer(question)),
                Ok(Reply::Gives(value)) => return Ok(Worked::Gave(value)),
                Ok(Reply::Failed(error)) => return Err(error.into()),
                Err(silence) => return self.why_it_ended(silence).map(Worked::CutShort),
            }
        }
    }

    fn why_it_ended(&mut self, silence: Silence) -> Result<Reason> {
        let Limits { seconds, bytes } = self.limits;
        Ok(match silence {
            Silence::Cancelled => return Err(Error::Cancelled),
            Silence::Died(Death::Exited(OUT_OF_TIME)) => Reason::SlowToRead { seconds },
            Silence::Died(Death::Exited(OVER_BUDGET)) => Reason::LargeToRead { limit: bytes },
            Silence::Died(_) | Silence::TimedOut => {
                let last_words = sweepbox_engine::hosts::in_brackets(&self.process.last_words());
                let error = Error::machine(message!("machine-reader-died", last_words));
                Reason::CannotBuildHere {
                    error: sweepbox_basics::StoredError::of(error),
                }
            }
        })
    }
}
