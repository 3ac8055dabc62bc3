//! Plays a referee on the answers that a class will give it, the senseless ones too.

use super::mistakes::GameFolderMistake;
use sweepbox_basics::{BadInput, Error, Result};
use sweepbox_engine::checks::mistakes_of;
use sweepbox_engine::faults::{CodeMistake, Overflowing, RefereeFault, RefereeFlaw, Status};
use sweepbox_engine::games::custom::{
    self, CustomGame, GameMistake, Match, REFEREE_LIMITS, rehearsal,
};
use sweepbox_engine::games::robot::Seed;
use sweepbox_engine::games::{GameKind, PUBLIC_SEED};
use sweepbox_engine::hosts::Limits;
use sweepbox_engine::matches::{Code, Record, Supervisor, Workers};

/// Of all scripts together, for one build of the referee: a few seconds' worth.
const FUEL: u64 = 20_000_000_000;
const MOST_MOVES: usize = 2_000_000;
/// A script of so few moves is played whatever is left of those.
const BRIEF: usize = 3;
/// Of the baselines' scripts, those that are played again with each odd answer.
const MOST_SPOILT: usize = 9;

/// The answers for the public seed's match of this `number`.
#[derive(Clone)]
pub struct Script {
    pub number: u64,
    pub answers: Vec<i32>,
}

/// Those at which a referee's bounds are likely to be one off, and those far from any.
fn odd_answers(game: &CustomGame) -> Vec<i32> {
    let size = game.size();
    let bounds = [
        game.description().move_names.len(),
        4,
        size.rows,
        size.cols,
        size.cells(),
        256,
    ];
    let near_bounds = bounds
        .into_iter()
        .flat_map(|bound| [bound as i32, bound as i32 - 1]);
    let far = [-1, i32::MAX, i32::MIN, -2, 1_000_000, -1_000_000, 0, 1, 2];
    let mut answers = Vec::new();
    for answer in far.into_iter().chain(near_bounds) {
        if !answers.contains(&answer) {
            answers.push(answer);
        }
    }
    answers
}

/// `played` are the baselines' own, which lead deeper into a match than chance does.
pub fn scripts(game: &CustomGame, played: &[Script]) -> Vec<Script> {
    let size = game.size();
    let odd = odd_answers(game);
    let mut words = Seed::new("rehearsal").words(1);
    let mut below = |limit: usize| words.next().unwrap_or_default() as usize % limit;

    let named = game.description().move_names.len().max(2);
    let of_chance = |(index, answers)| Script {
        number: index as u64 + 1,
        answers,
    };

    let constant = odd.iter().map(|&answer| vec![answer; size.moves]);
    let constant = Vec::from_iter(constant.enumerate().map(of_chance));
    let limits = [
        named,
        4,
        named + 2,
        size.cols,
        size.cells(),
        2 * size.cells(),
    ]
    .repeat(6);
    let random = limits
        .into_iter()
        .map(|limit| Vec::from_iter((0..size.moves).map(|_| below(limit) as i32)));
    let random = Vec::from_iter(random.enumerate().map(of_chance));
    let mut mostly_named = |_| match below(8) {
        0 => odd[below(odd.len())],
        _ => below(named) as i32,
    };
    let mixed = (0..12).map(|_| Vec::from_iter((0..size.moves).map(&mut mostly_named)));
    let mixed = Vec::from_iter(mixed.enumerate().map(of_chance));
    let mut spoilt = Vec::new();
    for &answer in &odd {
        for script in played
            .iter()
            .filter(|script| !script.answers.is_empty())
            .take(MOST_SPOILT)
        {
            let mut script = script.clone();
            script.answers.insert(below(script.answers.len()), answer);
            spoilt.push(script);
        }
    }

    // A slow referee has time for only the first, so each kind takes its turn.
    let brief = |script: &Script| Script {
        answers: script.answers.iter().copied().take(BRIEF).collect(),
        ..*script
    };
    let mut scripts = Vec::from_iter(constant.iter().map(brief));
    let mut kinds = [mixed, played.to_vec(), random, spoilt, constant].map(Vec::into_iter);
    while kinds.iter().any(|kind| kind.len() > 0) {
        scripts.extend(kinds.iter_mut().filter_map(Iterator::next));
    }
    scripts
}

#[derive(Default)]
pub struct Rehearsed {
    pub matches: usize,
    /// Of the first script that showed any, unless a later one shows worse than a stop.
    /// The others would mostly show the same.
    pub mistakes: Vec<BadInput>,
}

/// Such a match gives no mark. After any other mistake, a build without checks may go on.
pub(super) fn only_stops(mistake: &BadInput) -> bool {
    let Some(GameMistake::RefereeFailed { fault, .. }) = mistake.mistake() else {
        return false;
    };
    matches!(fault.flaw, RefereeFlaw::Stopped(_))
}

/// `code` is the referee of `game`, with or without checks.
pub fn rehearse(
    game: &'static CustomGame,
    code: &Code,
    scripts: &[Script],
    workers: &Workers,
) -> Result<Rehearsed> {
    let seat = custom::referees_seat(game.size());
    let mut referee = Supervisor::load(workers, code, &[seat], REFEREE_LIMITS)?;
    let mut rehearsed = Rehearsed::default();
    let mut fuel = 0;
    let mut moves = 0;
    for script in scripts {
        if (fuel > FUEL || moves > MOST_MOVES) && script.answers.len() > BRIEF {
            continue;
        }
        let of = Match::of_seed(game, PUBLIC_SEED, script.number);
        let found = match referee.play(rehearsal::job(&of, script.answers.clone())) {
            Ok(record) => {
                fuel += record.fuel_use().map_or(0, |used| used.total);
                moves += record.answers.len();
                mistakes_in(&record, script)
            }
            Err(Error::BadInput(mistake)) => vec![mistake],
            Err(error) => return Err(error),
        };
        rehearsed.matches += 1;
        if !found.iter().all(only_stops) {
            rehearsed.mistakes = found;
            break;
        }
        if rehearsed.mistakes.is_empty() {
            rehearsed.mistakes = found;
        }
        // With checks, a stop must not hide what a later script would show.
        let has_checks = matches!(code, Code::Checked(_));
        if !has_checks && !rehearsed.mistakes.is_empty() {
            break;
        }
    }
    Ok(rehearsed)
}

fn mistakes_in(record: &Record, script: &Script) -> Vec<BadInput> {
    let call = rehearsal::call_after(
        record.has_started().then_some(record.answers.len()),
        &script.answers,
    );
    let stopped_at = record.fault().and_then(|fault| fault.mistake());
    let mut found = mistakes_of(record);
    // A referee may well seed its own generator anew from `referee_random`. A leak changes no score,
    // and a move of INT_MAX wraps the same for every student.
    found.retain(|one| {
        let is_a_wrap = matches!(
            one.mistake,
            CodeMistake::Overflow {
                of: Overflowing::Int { .. }
            }
        );
        !is_a_wrap && !matches!(one.mistake, CodeMistake::Reseeds | CodeMistake::Leak { .. })
    });
    if !found.is_empty() {
        let slip = |found| {
            let call = (stopped_at.as_ref() == Some(&found)).then_some(call);
            GameFolderMistake::RefereeSlips { found, call }.into()
        };
        return found.into_iter().map(slip).collect();
    }

    // Checks burn fuel and memory of their own, so limits are left to the plain build.
    let is_of_limits = !matches!(record.status(), Status::Trap | Status::Exited);
    let fault = record
        .fault()
        .filter(|_| !(record.has_checks && is_of_limits));
    let failure = fault.map(|fault| GameMistake::RefereeFailed {
        number: script.number,
        fault: RefereeFault {
            call,
            flaw: RefereeFlaw::Stopped(fault.clone().into()),
        },
    });
    failure.into_iter().map(Into::into).collect()
}

/// A quick trial of a packed game, whose sources are not at hand. `file` is what errors call it.
pub fn try_out(kind: GameKind, file: &str, workers: &Workers) -> Result<()> {
    const MOVES: usize = 20;
    let game = kind.custom().expect("it was packed");
    game.load_referee(file, workers)?;
    let script = Script {
        number: 1,
        answers: vec![0; MOVES],
    };
    let rehearsed = rehearse(game, &Code::module(&*game.pack.referee), &[script], workers)?;
    if let Some(mistake) = rehearsed.mistakes.into_iter().next() {
        return Err(mistake.into());
    }

    let first = Match::of_seed(game, PUBLIC_SEED, 1);
    for baseline in kind.built_ins() {
        let mut strategy = Supervisor::load(workers, &baseline.code, &[kind], Limits::default())?;
        if let Some(fault) = strategy.play(first.unwatched_job())?.fault().cloned() {
            return Err(GameFolderMistake::BaselineFails {
                name: baseline.name,
                number: 1,
                fault,
            }
            .into());
        }
    }
    Ok(())
}
