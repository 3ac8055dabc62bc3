//! Starts a supervisor's worker, and has it load the strategy.

use super::allocator::OVER_BUDGET;
use super::process::{Process, Silence};
use super::protocol::{COMMAND, Load, Program, Reply};
use super::strategy::Code;
use super::supervisor::{Stage, Supervisor, unexpected};
use crate::faults::ModuleFault;
use crate::games::GameKind;
use crate::hosts::limits::{COMPILE_MEMORY, COMPILE_TIME};
use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;
use sweepbox_basics::os::Death;
use sweepbox_basics::{Result, sha256};

/// How a module is turned into machine code.
#[derive(Clone, Copy)]
struct Effort {
    threads: usize,
    time: Duration,
}

impl Effort {
    /// The only one that can refuse a module, so that the verdict is the same on any machine.
    const STANDARD: Self = Self {
        threads: 1,
        time: COMPILE_TIME,
    };

    /// Whatever this loads, the standard one loads well within its time.
    fn hurried(threads: usize) -> Self {
        Self {
            threads: threads.min(4),
            time: COMPILE_TIME / 10,
        }
    }
}

impl Supervisor {
    /// By the quickest way that works: from the cache, on several cores, or as standard.
    pub(super) fn start_first_worker(&mut self, games: &[GameKind]) -> Result<()> {
        let Some(module) = self.code.bytes() else {
            return self.start_worker(games, Effort::STANDARD);
        };
        let deciding = (sha256(module), games, self.limits);
        let kept = self.workers.cache.entry("machine code", &deciding);
        // It may be for another processor, which shares this home. The worker then refuses it.
        if let Some((game, compiled)) = kept.load() {
            self.stage = Stage::Compiled(Arc::new(compiled));
            if self.try_to_start(&[game], Effort::STANDARD) {
                return Ok(());
            }
        }
        let threads = self.workers.compile_threads;
        if threads == 1 || !self.try_to_start(games, Effort::hurried(threads)) {
            self.start_worker(games, Effort::STANDARD)?;
        }
        if let Stage::Compiled(compiled) = &self.stage {
            kept.save(&(self.game, &**compiled));
        }
        Ok(())
    }

    pub(super) fn start_another_worker(&mut self) -> Result<()> {
        self.start_worker(&[self.game], Effort::STANDARD)
    }

    /// Returns whether a worker is ready. If none is, the strategy is as it was given.
    fn try_to_start(&mut self, games: &[GameKind], effort: Effort) -> bool {
        let is_ready = self.start_worker(games, effort).is_ok() && self.refusal().is_none();
        if !is_ready {
            self.stage = Stage::AsGiven;
        }
        is_ready
    }

    /// Leaves either a worker that is ready to play, or a refusal.
    fn start_worker(&mut self, games: &[GameKind], effort: Effort) -> Result<()> {
        let module = |bytes| Program::Module {
            bytes: Cow::Borrowed(serde_bytes::Bytes::new(bytes)),
            debug_info: self.debug_info,
            threads: effort.threads,
        };
        let program = match (&self.stage, &self.code) {
            (Stage::Compiled(compiled), _) => Program::Compiled(Cow::Borrowed(compiled)),
            (_, Code::Module(bytes)) => module(bytes),
            (_, Code::Checked(checked)) => module(&checked.bytes),
            (_, Code::Library(path)) => Program::Library((**path).as_ref().to_owned()),
            (_, Code::Refused(fault)) => {
                self.stage = Stage::Refused((**fault).clone());
                return Ok(());
            }
        };
        let mut worker = Process::start(&self.workers, COMMAND)?;
        worker.set_clock(Some(effort.time));
        worker.send(&Load {
            program,
            games: games.to_vec(),
            limits: self.limits,
            memory: self.memory,
            referee: self.referee.as_deref().map(Cow::Borrowed),
            checked: match &self.code {
                Code::Checked(checked) => Some(Cow::Borrowed(&**checked)),
                _ => None,
            },
        });
        let refusal = match worker.receive() {
            Ok(Reply::Loaded { game, compiled }) => {
                if let Some(compiled) = compiled {
                    self.stage = Stage::Compiled(Arc::new(compiled));
                }
                self.game = game;
                self.sent = 0;
                self.keep(worker);
                return Ok(());
            }
            Ok(Reply::Refused(fault)) => fault,
            Err(Silence::TimedOut) => ModuleFault::LoadTimeout {
                seconds: effort.time.as_secs(),
            }
            .into(),
            Err(Silence::Died(Death::Exited(OVER_BUDGET))) => ModuleFault::LoadOutOfMemory {
                limit: COMPILE_MEMORY,
            }
            .into(),
            other => return Err(unexpected(other, &mut worker)),
        };
        self.stage = Stage::Refused(refusal);
        Ok(())
    }
}
