//! Plays a referee by itself, on a script of answers, to find its mistakes.
//!
//! It sits where a strategy does, so its faults and its checks are told in the same way. Each
//! "answer" of its record is a hash of what it decided. So a referee that acts on memory that
//! was never set is found as such a strategy is: by giving that memory another value.

use super::matches::Match;
use super::referee::Setup;
use super::shelf::referees_seat;
use super::table::{Halt, Table};
use crate::faults::{RefereeCall, RefereeFault, RefereeFlaw};
use crate::hosts::Stop;
use crate::matches::referee::{AnyHost, Contestant, Event};
use crate::matches::{Job, Rulings};

/// For a supervisor that has loaded the referee for its own seat.
pub fn job(of: &Match, script: Vec<i32>) -> Job {
    let setup = Setup {
        script,
        ..of.setup(false)
    };
    Job::new(referees_seat(setup.size), &setup)
}

/// The call that follows so many `finished` ones of `script`, if start-up is among them.
pub fn call_after(finished: Option<usize>, script: &[i32]) -> RefereeCall {
    match finished.and_then(|moves| Some((moves, *script.get(moves)?))) {
        Some((moves, answer)) => RefereeCall::Move {
            number: moves + 1,
            answer,
        },
        None => RefereeCall::Start,
    }
}

pub(super) fn play(setup: &Setup, contestant: Contestant<'_, '_>) -> Result<(), Stop> {
    let Contestant {
        host: AnyHost::Sandboxed(instance),
        emit,
        ..
    } = contestant
    else {
        unreachable!("a referee is always a module");
    };
    let mut table = Table::new(instance, setup.size, setup.chance.words());
    let mut finished = None;
    let mut rehearse = || {
        emit(Event::Started {
            fuel: table.start()?,
        });
        for (moves, &answer) in setup.script.iter().take(setup.size.moves).enumerate() {
            finished = Some(moves);
            if table.instance.scorecard().has_ended {
                break;
            }
            let fuel = table.rule_on(answer)?;
            emit(Event::Moved {
                answer: hash_of(&mut table),
                fuel,
            });
        }
        Ok(())
    };
    match rehearse() {
        Ok(()) => Ok(()),
        Err(Halt::Machine(failure)) => Err(Stop::Failure(failure)),
        Err(Halt::Flaw(RefereeFlaw::Stopped(fault))) => Err(Stop::Fault(fault)),
        Err(Halt::Flaw(flaw)) => {
            let call = call_after(finished, &setup.script);
            let failure = Some(RefereeFault { call, flaw });
            emit(Event::Ruled(&Rulings {
                failure,
                ..Rulings::default()
            }));
            Ok(())
        }
    }
}

fn hash_of(table: &mut Table<'_, '_>) -> i32 {
    let mut hash = crc32fast::Hasher::new();
    hash.update(table.rows());
    hash.update(&table.instance.scorecard().total.to_le_bytes());
    hash.finalize() as i32
}
