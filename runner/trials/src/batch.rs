//! Plays many strategies in many matches of any game, on all cores. The results
//! do not depend on which thread plays what.
//!
//! Each thread takes a strategy of its own while any is left. Then it helps with
//! those that are still being played.

use crate::claims::Claims;
use crate::progress::{OnProgress, Progress, Work};
use crate::store::{Diagnosis, Ledger, Store};
use crate::tally::Tally;
use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex};
use sweepbox_basics::threads::{self, lock};
use sweepbox_basics::{Error, Result};
use sweepbox_engine::checks::Finding;
use sweepbox_engine::faults::Status;
use sweepbox_engine::games::MatchSet;
use sweepbox_engine::matches::{Code, Conditions, Strategy, Supervisor, Workers};

/// The most matches that a worker is given ahead, so that it need not stop between them.
const AHEAD: usize = 128;

#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub workers: &'a Workers,
    pub matches: &'a dyn MatchSet,
    pub conditions: Conditions,
    pub jobs: usize,
    pub store: Option<&'a Store>,
    pub diagnosing: Diagnosing,
    pub on_progress: OnProgress<'a>,
}

/// Whether to look for the cause when a strategy scores little.
#[derive(Clone, Copy, PartialEq)]
pub enum Diagnosing {
    Off,
    /// Needs a store.
    On,
}

/// An error here is a failure of the runner that spared the other strategies.
pub type StrategyResult = Result<Tally>;

/// One strategy, while it is being played.
struct Active<'a> {
    index: usize,
    claims: Mutex<Claims<'a>>,
}

/// A thread's part in playing one strategy.
struct Task<'a> {
    active: Arc<Active<'a>>,
    /// `None` if there is nothing to play.
    supervisor: Option<Supervisor>,
}

/// A strategy that other threads may help with.
struct Offer<'a> {
    active: Arc<Active<'a>>,
    /// Each helper forks it.
    supervisor: Supervisor,
}

struct Schedule<'a> {
    /// The first strategy that no thread has taken.
    next: usize,
    /// How many strategies are being loaded, and may soon be offered.
    loading: usize,
    offers: Vec<Offer<'a>>,
    results: Vec<Option<StrategyResult>>,
    /// What stops the whole batch.
    error: Option<Error>,
}

struct Run<'a> {
    batch: Batch<'a>,
    code: &'a (dyn Fn(usize) -> Result<Code> + Sync),
    schedule: Mutex<Schedule<'a>>,
    loaded: Condvar,
}

impl<'a> Batch<'a> {
    /// A batch that stores nothing and reports no progress.
    pub fn new(
        workers: &'a Workers,
        matches: &'a dyn MatchSet,
        conditions: Conditions,
        jobs: usize,
    ) -> Self {
        Self {
            workers,
            matches,
            conditions,
            jobs,
            store: None,
            diagnosing: Diagnosing::Off,
            on_progress: &|_| {},
        }
    }

    pub fn play_strategies(&self, strategies: &[Strategy]) -> Result<Vec<StrategyResult>> {
        self.play(strategies.len(), |index| Ok(strategies[index].code.clone()))
    }

    /// Plays `count` strategies, asking for each one's `code` only when its turn comes.
    pub fn play(
        &self,
        count: usize,
        code: impl Fn(usize) -> Result<Code> + Sync,
    ) -> Result<Vec<StrategyResult>> {
        let total = count * self.matches.count();
        (self.on_progress)(Progress::Began {
            work: Work::Playing,
            total,
        });
        let schedule = Schedule {
            next: 0,
            loading: 0,
            offers: Vec::new(),
            results: vec![None; count],
            error: None,
        };
        let run = Run {
            batch: *self,
            code: &code,
            schedule: Mutex::new(schedule),
            loaded: Condvar::new(),
        };
        threads::together(self.jobs.min(total), || {
            if let Err(error) = run.work() {
                lock(&run.schedule).error.get_or_insert(error);
                run.loaded.notify_all();
            }
        });
        (self.on_progress)(Progress::Ended);

        self.workers.cancel.check()?;
        let Schedule { results, error, .. } = run.schedule.into_inner().expect("no holder panics");
        match error {
            Some(error) => Err(error),
            None => Ok(results
                .into_iter()
                .map(|result| result.expect("each was finished"))
                .collect()),
        }
    }

    fn load(&self, code: &Code) -> Result<Supervisor> {
        let limits = self.conditions.limits;
        let mut supervisor = Supervisor::load(self.workers, code, &[self.matches.game()], limits)?;
        supervisor.limit_total_time(limits.total_time(self.matches.count()));
        Ok(supervisor)
    }
}

impl<'a> Run<'a> {
    /// What each thread does.
    fn work(&self) -> Result<()> {
        while let Some(mut task) = self.next_task()? {
            if let Some(supervisor) = &mut task.supervisor {
                self.play_claims(&task.active, supervisor)?;
            }
            let is_last_thread = lock(&task.active.claims).leave();
            if is_last_thread {
                self.finish(task)?;
            }
        }
        Ok(())
    }

    /// A new strategy if one is left, or else one to help with.
    fn next_task(&self) -> Result<Option<Task<'a>>> {
        let mut schedule = lock(&self.schedule);
        while schedule.error.is_none() {
            self.batch.workers.cancel.check()?;
            if schedule.next < schedule.results.len() {
                let index = schedule.next;
                schedule.next += 1;
                schedule.loading += 1;
                drop(schedule);
                let task = self.load(index)?;
                self.offer(&task);
                return Ok(Some(task));
            }
            if let Some(offer) = schedule
                .offers
                .iter()
                .find(|offer| lock(&offer.active.claims).join())
            {
                let supervisor = Some(offer.supervisor.fork());
                return Ok(Some(Task {
                    active: Arc::clone(&offer.active),
                    supervisor,
                }));
            }
            if schedule.loading == 0 {
                break;
            }
            schedule = self.loaded.wait(schedule).expect("no holder panics");
        }
        Ok(None)
    }

    /// Reads a strategy's stored results, and compiles it if any match is missing.
    fn load(&self, index: usize) -> Result<Task<'a>> {
        let count = self.batch.matches.count();
        let code = (self.code)(index)?;
        let mut claims = match (self.batch.store, code.bytes()) {
            (Some(store), Some(module)) => {
                let (ledger, mut known) = store.open(module, &self.batch.conditions, count)?;
                for (index, result) in known.iter_mut().enumerate() {
                    result.take_if(|summary| !self.batch.matches.is_possible(index, summary));
                }
                Claims::new(known, Some(ledger))
            }
            _ => Claims::new(vec![None; count], None),
        };
        self.report_skipped(count - claims.missing());
        let mut supervisor = None;
        if claims.missing() > 0 {
            match self.batch.load(&code) {
                Ok(loaded) => supervisor = Some(loaded),
                Err(error) => claims.give_up(error),
            }
        }
        Ok(Task {
            active: Arc::new(Active {
                index,
                claims: Mutex::new(claims),
            }),
            supervisor,
        })
    }

    /// Lets waiting threads help with a strategy that has just been loaded.
    fn offer(&self, task: &Task<'a>) {
        let mut schedule = lock(&self.schedule);
        schedule.loading -= 1;
        if let Some(supervisor) = &task.supervisor {
            schedule.offers.push(Offer {
                active: Arc::clone(&task.active),
                supervisor: supervisor.fork(),
            });
        }
        self.loaded.notify_all();
    }

    /// Plays matches of one strategy until none is left to claim.
    fn play_claims(&self, active: &Active<'_>, supervisor: &mut Supervisor) -> Result<()> {
        let Batch {
            matches,
            conditions,
            jobs,
            on_progress,
            ..
        } = self.batch;
        let mut mine = VecDeque::new();
        loop {
            if let Some(error) = &lock(&self.schedule).error {
                return Err(error.clone());
            }
            let mut claims = lock(&active.claims);
            // A shrinking share of what is left, so that the threads end together.
            let ahead = if jobs == 1 {
                AHEAD
            } else {
                (claims.left() / jobs).clamp(1, AHEAD)
            };
            while mine.len() < ahead
                && let Some(index) = claims.claim()
            {
                mine.push_back(index);
                supervisor.enqueue(matches.job(index, conditions.symbols));
            }
            let Some(index) = mine.pop_front().filter(|&index| index < claims.end()) else {
                supervisor.clear_queue();
                return Ok(());
            };
            drop(claims);
            match supervisor.next_record(|_| {}) {
                Ok(record) => {
                    let summary = matches.summarize(index, &record);
                    lock(&active.claims).enter(index, summary)?;
                }
                Err(error) => lock(&active.claims).give_up(error),
            }
            on_progress(Progress::Worked);
        }
    }

    fn report_skipped(&self, matches: usize) {
        if matches > 0 {
            (self.batch.on_progress)(Progress::Skipped(matches));
        }
    }

    /// Adds up a strategy's matches, once no thread plays for it.
    fn finish(&self, Task { active, supervisor }: Task<'a>) -> Result<()> {
        let mut claims = lock(&active.claims);
        self.report_skipped(claims.missing());
        let mut result = claims.close();
        let ledger = claims.ledger.take();
        drop(claims);
        if let (Ok(tally), Some(ledger)) = (&mut result, ledger)
            && self.needs_diagnosis(tally)
        {
            tally.finding = self.diagnose(active.index, tally.scores[0], ledger, supervisor)?;
        }
        let mut schedule = lock(&self.schedule);
        schedule
            .offers
            .retain(|offer| offer.active.index != active.index);
        schedule.results[active.index] = Some(result);
        Ok(())
    }

    fn needs_diagnosis(&self, tally: &Tally) -> bool {
        self.batch.diagnosing == Diagnosing::On
            && self.batch.matches.is_poor(tally.scores[0])
            && tally.timeouts == 0
            && tally.status() != Status::Rejected
    }

    fn diagnose(
        &self,
        index: usize,
        score: u32,
        mut ledger: Ledger<'_>,
        supervisor: Option<Supervisor>,
    ) -> Result<Option<Finding>> {
        if let Diagnosis::Made(finding) = ledger.diagnosis {
            return Ok(finding);
        }
        let Batch {
            matches,
            conditions,
            ..
        } = self.batch;
        let supervisor = supervisor.map_or_else(|| self.batch.load(&(self.code)(index)?), Ok);
        match supervisor
            .and_then(|mut loaded| matches.diagnose(&mut loaded, conditions.symbols, score))
        {
            Ok(finding) => {
                ledger.add_diagnosis(finding.clone())?;
                Ok(finding)
            }
            // No mark depends on it, so it can wait for the next run.
            Err(_) => Ok(None),
        }
    }
}
