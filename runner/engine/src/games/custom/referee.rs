//! Joins a referee's module to the match loop. The strategy gets only a copy of its board.

use super::description::Size;
use super::facts::REFEREE_LIMITS;
use super::matches::Chance;
use super::mistakes::GameMistake;
use super::table::{Halt, Table};
use crate::faults::{PlayFault, RefereeCall, RefereeFault, RefereeFlaw};
use crate::hosts::wasm::Instance;
use crate::hosts::{Buffer, Host, Numbers, Stop, WorkerFailure};
use crate::matches::referee::{Contestant, Event, Referee, show_rows};
use crate::matches::{Change, Job, Printed, Rulings, Total, referees_time};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// Of the changes to its board that a record keeps.
pub(super) const MOST_CHANGES: usize = 1_000_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub size: Size,
    pub number: u64,
    pub chance: Chance,
    /// Whether every board is recorded.
    pub is_watched: bool,
    /// Only for a rehearsal: the answers that stand in for a strategy's.
    pub script: Vec<i32>,
}

pub(super) fn play(setup: &Setup, mut contestant: Contestant<'_, '_>) -> Result<(), Stop> {
    let sandbox = contestant
        .referee
        .expect("a custom game is loaded with its referee");
    let mut instance = Instance::new(sandbox);
    let mut referee = ModuleReferee {
        table: Table::new(&mut instance, setup.size, setup.chance.words()),
        setup,
        position: 0,
        recorded: vec![0; setup.size.rows * setup.size.row_bytes()],
        changes_left: MOST_CHANGES,
        total: 0,
        news: Rulings::default(),
        has_news: false,
        is_over: false,
        machine_failure: None,
    };
    let started = referees_time::spend(|| referee.table.start());
    referee.note(started, RefereeCall::Start);
    let has_failed = referee.news.failure.is_some();
    referee.announce(|rulings| (contestant.emit)(Event::Ruled(rulings)));

    let played = if has_failed {
        Ok(())
    } else {
        contestant.play(&mut referee)
    };
    if played.is_err() && !setup.is_watched {
        // A fault is told with the board that the strategy was looking at.
        referee.note_changes();
        referee.announce(|rulings| (contestant.emit)(Event::Ruled(rulings)));
    }
    referee
        .machine_failure
        .map_or(played, |failure| Err(Stop::Failure(failure)))
}

struct ModuleReferee<'a, 'code> {
    table: Table<'a, 'code>,
    setup: &'a Setup,
    position: usize,
    /// The rows as the record has them.
    recorded: Vec<u8>,
    changes_left: usize,
    total: i64,
    /// What has not been announced.
    news: Rulings,
    has_news: bool,
    is_over: bool,
    machine_failure: Option<WorkerFailure>,
}

impl ModuleReferee<'_, '_> {
    #[inline(always)]
    fn note(&mut self, ruled: Result<u64, Halt>, call: RefereeCall) {
        let scorecard = self.table.instance.scorecard();
        self.is_over = scorecard.has_ended || self.position == self.setup.size.moves;
        if scorecard.total != self.total {
            self.total = scorecard.total;
            self.news.totals.push(Total {
                position: self.position as u32,
                points: self.total,
            });
            self.has_news = true;
        }
        if self.setup.is_watched {
            self.note_for_a_viewer();
        }
        if let Err(halt) = ruled {
            self.note_halt(halt, call);
        }
    }

    #[cold]
    fn note_halt(&mut self, halt: Halt, call: RefereeCall) {
        self.is_over = true;
        self.has_news = true;
        match halt {
            Halt::Flaw(flaw) => self.news.failure = Some(RefereeFault { call, flaw }),
            Halt::Machine(failure) => self.machine_failure = Some(failure),
        }
    }

    fn note_for_a_viewer(&mut self) {
        let at_move = self.position;
        let printed = &mut self.news.printed;
        let keep = |bytes: &[u8]| {
            printed.push(Printed {
                at_move,
                bytes: bytes.into(),
            })
        };
        self.table.instance.drain_output(keep);
        self.news.words_drawn = self.table.instance.scorecard().words_drawn;
        self.note_changes();
    }

    fn note_changes(&mut self) {
        self.has_news = true;
        let rows = self.table.rows();
        if self.changes_left == 0 || self.recorded == rows {
            return;
        }
        let position = self.position as u32;
        let row_bytes = self.setup.size.row_bytes();
        let pairs = self.recorded.iter().zip(rows).enumerate();
        let changes = pairs
            .filter(|(_, (old, new))| old != new)
            .map(|(at, (_, &symbol))| Change {
                position,
                // Each row before it has a NUL, which is no cell.
                cell: (at - at / row_bytes) as u16,
                symbol,
            });
        self.news.changes.extend(changes);
        self.recorded.copy_from_slice(rows);
        self.changes_left = self.changes_left.saturating_sub(self.news.changes.len());
        if self.changes_left == 0 {
            self.news.changes.clear();
            self.news.cut_at = Some(position);
        }
    }
}

impl Referee for ModuleReferee<'_, '_> {
    fn buffer_length(&self, pointer_bytes: usize) -> usize {
        self.setup.size.buffer_length(pointer_bytes)
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.is_over
    }

    #[inline]
    fn show(&mut self, buffer: Buffer<'_>, pointer_bytes: usize) -> Numbers {
        show_rows(
            buffer,
            pointer_bytes,
            self.table.rows(),
            self.setup.size.row_bytes(),
        );
        [0; 3]
    }

    #[inline(always)]
    fn apply(&mut self, answer: i32) {
        self.position += 1;
        referees_time::spend(|| {
            let ruled = self.table.rule_on(answer);
            self.note(
                ruled,
                RefereeCall::Move {
                    number: self.position,
                    answer,
                },
            );
        });
    }

    #[inline]
    fn announce(&mut self, take: impl FnOnce(&Rulings)) {
        if self.has_news {
            take(&self.news);
            self.news.clear();
            self.has_news = false;
        }
    }
}

/// A fault, if the referee of a match may not take so much `time`.
pub fn too_slow(time: Duration) -> Option<RefereeFault> {
    let seconds = REFEREE_LIMITS.time_limit;
    (time.as_secs_f64() > seconds).then(|| RefereeFault {
        call: RefereeCall::Any,
        flaw: RefereeFlaw::Stopped(Box::new(PlayFault::MatchTimeout { seconds }.into())),
    })
}

/// For the `fault` that the referee of `job` has met.
pub fn blame_referee(job: &Job, fault: RefereeFault) -> GameMistake {
    let Setup { number, .. } = job.setup();
    GameMistake::RefereeFailed { number, fault }
}
