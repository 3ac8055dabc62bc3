//! Plays many strategies on many fills, on all cores, with results that owe nothing to the schedule.
//!
//! Each thread takes a strategy of its own while any is left, and then helps with those still being played.

use super::diagnose::{Finding, diagnose, is_poor};
use super::sheet::Sheet;
use super::store::{Ledger, Store};
use super::tally::{Summary, Tally};
use crate::basics::threads;
use crate::games::robot::Fill;
use crate::hosts::Status;
use crate::matches::{Code, Conditions, GameKind, Job, Supervisor};
use anyhow::Result;
use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};

/// The most matches that a worker is given ahead, so that it need not stop between them.
const AHEAD: usize = 128;

#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub runner: &'a Path,
    pub fills: &'a [Fill],
    pub conditions: Conditions,
    pub jobs: usize,
    pub store: Option<&'a Store>,
    /// Whether to look for the cause when a strategy scores little.
    pub diagnose: bool,
    /// Told how many more matches are settled, and whether by playing them.
    pub progress: &'a (dyn Fn(usize, bool) + Sync),
}

struct Active<'a> {
    index: usize,
    sheet: Mutex<Sheet<'a>>,
}

struct Schedule<'a> {
    next: usize,
    loading: usize,
    /// Each with a player for helpers to copy.
    active: Vec<(Arc<Active<'a>>, Supervisor)>,
    tallies: Vec<Option<Result<Tally>>>,
    failure: Option<anyhow::Error>,
}

struct Run<'a> {
    batch: Batch<'a>,
    code: &'a (dyn Fn(usize) -> Result<Code> + Sync),
    schedule: Mutex<Schedule<'a>>,
    loaded: Condvar,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no holder panics")
}

impl Batch<'_> {
    /// Plays `count` strategies, asking for each one's `code` only when its turn comes. An inner `Err` is a
    /// failure of the runner that spared the other strategies.
    pub fn play(
        &self,
        count: usize,
        code: impl Fn(usize) -> Result<Code> + Sync,
    ) -> Result<Vec<Result<Tally>>> {
        let tallies = (0..count).map(|_| None).collect();
        let schedule = Mutex::new(Schedule {
            next: 0,
            loading: 0,
            active: Vec::new(),
            tallies,
            failure: None,
        });
        let run = Run {
            batch: *self,
            code: &code,
            schedule,
            loaded: Condvar::new(),
        };
        threads::together(self.jobs.min(count * self.fills.len()), || {
            if let Err(error) = run.work() {
                lock(&run.schedule).failure.get_or_insert(error);
                run.loaded.notify_all();
            }
        });
        let Schedule {
            tallies, failure, ..
        } = run.schedule.into_inner().expect("no holder panics");
        failure.map_or_else(
            || {
                Ok(tallies
                    .into_iter()
                    .map(|tally| tally.expect("every sheet was closed"))
                    .collect())
            },
            Err,
        )
    }
}

impl<'a> Run<'a> {
    fn work(&self) -> Result<()> {
        while let Some((active, mut player)) = self.find_work()? {
            if let Some(player) = &mut player {
                self.play_claims(&active, player)?;
            }
            let mut sheet = lock(&active.sheet);
            sheet.hands -= 1;
            if sheet.hands == 0 {
                (self.batch.progress)(sheet.missing(), false);
                let (mut tally, ledger) = (sheet.close(), sheet.ledger.take());
                drop(sheet);
                if let (Ok(tally), Some(ledger), true) = (&mut tally, ledger, self.batch.diagnose) {
                    tally.finding = self.diagnosis(active.index, tally, ledger, player)?;
                }
                let mut schedule = lock(&self.schedule);
                schedule
                    .active
                    .retain(|(other, _)| other.index != active.index);
                schedule.tallies[active.index] = Some(tally);
            }
        }
        Ok(())
    }

    fn diagnosis(
        &self,
        index: usize,
        tally: &Tally,
        mut ledger: Ledger<'_>,
        player: Option<Supervisor>,
    ) -> Result<Option<Finding>> {
        let Batch {
            runner,
            fills,
            conditions,
            ..
        } = self.batch;
        if !is_poor(tally.scores[0], &fills[0])
            || tally.timeouts > 0
            || tally.status() == Status::Rejected
        {
            return Ok(None);
        } else if let Some(known) = ledger.diagnosis {
            return Ok(known);
        }
        let player = player.map_or_else(
            || {
                Supervisor::load(
                    runner,
                    &(self.code)(index)?,
                    &[GameKind::Robot],
                    conditions.limits,
                )
            },
            Ok,
        );
        // The marks do not hang on it, so a failure here only leaves it for the next run.
        match player.and_then(|mut player| {
            diagnose(&mut player, &fills[0], conditions.symbols, tally.scores[0])
        }) {
            Ok(finding) => ledger.add_diagnosis(finding.clone()).map(|()| finding),
            Err(_) => Ok(None),
        }
    }

    /// There is no player if there is nothing to play.
    fn find_work(&self) -> Result<Option<(Arc<Active<'a>>, Option<Supervisor>)>> {
        let mut schedule = lock(&self.schedule);
        while schedule.failure.is_none() {
            if schedule.next < schedule.tallies.len() {
                let index = schedule.next;
                (schedule.next, schedule.loading) = (index + 1, schedule.loading + 1);
                drop(schedule);
                let (active, player) = self.load(index)?;
                let mut schedule = lock(&self.schedule);
                schedule.loading -= 1;
                schedule.active.extend(
                    player
                        .as_ref()
                        .map(|player| (Arc::clone(&active), player.twin())),
                );
                self.loaded.notify_all();
                return Ok(Some((active, player)));
            }
            for (active, player) in &schedule.active {
                let mut sheet = lock(&active.sheet);
                if sheet.needs_help() {
                    sheet.hands += 1;
                    return Ok(Some((Arc::clone(active), Some(player.twin()))));
                }
            }
            if schedule.loading == 0 {
                break;
            }
            schedule = self.loaded.wait(schedule).expect("no holder panics");
        }
        Ok(None)
    }

    fn load(&self, index: usize) -> Result<(Arc<Active<'a>>, Option<Supervisor>)> {
        let Batch {
            runner,
            fills,
            conditions,
            store,
            progress,
            ..
        } = self.batch;
        let code = (self.code)(index)?;
        let mut sheet = match (store, &code) {
            (Some(store), Code::Module(bytes)) => store
                .open(bytes, &conditions, fills.len())
                .map(|(ledger, known)| Sheet::new(known, Some(ledger)))?,
            _ => Sheet::new(vec![None; fills.len()], None),
        };
        progress(fills.len() - sheet.missing(), false);
        let player = (sheet.missing() > 0)
            .then(|| Supervisor::load(runner, &code, &[GameKind::Robot], conditions.limits));
        let player =
            player.and_then(|loaded| loaded.map_err(|error| sheet.failure = Some(error)).ok());
        Ok((
            Arc::new(Active {
                index,
                sheet: Mutex::new(sheet),
            }),
            player,
        ))
    }

    fn play_claims(&self, active: &Active<'_>, player: &mut Supervisor) -> Result<()> {
        let Batch {
            fills,
            conditions,
            jobs,
            progress,
            ..
        } = self.batch;
        let mut claims = VecDeque::new();
        while lock(&self.schedule).failure.is_none() {
            let mut sheet = lock(&active.sheet);
            // A shrinking share of what is left, so that the threads end together.
            let ahead = if jobs == 1 {
                AHEAD
            } else {
                (sheet.left() / jobs).clamp(1, AHEAD)
            };
            while claims.len() < ahead
                && let Some(fill) = sheet.claim()
            {
                claims.push_back(fill);
                player.enqueue(Job::robot(&fills[fill], conditions.symbols));
            }
            let Some(fill) = claims.pop_front().filter(|&fill| fill < sheet.end()) else {
                player.clear_queue();
                return Ok(());
            };
            drop(sheet);
            match player
                .next_record(|_| {})
                .map(|record| Summary::of(&fills[fill], &record))
            {
                Ok(summary) => lock(&active.sheet).enter(fill, summary)?,
                Err(error) => lock(&active.sheet).failure = Some(error),
            }
            progress(1, true);
        }
        anyhow::bail!("the batch was stopped")
    }
}
