//! Tries a robot on ordinary fills, and on boards that are easy to forget.

use super::result::{BuiltInMean, Check, Corner, Situation};
use crate::errors::Result;
use crate::faults::Status;
use crate::games::robot::{Board, Fill, Position, SIZE};
use crate::matches::robot::{self, Setup};
use crate::matches::{Conditions, GameKind, Job, Outcome, Record, Strategy, Supervisor, Workers};
use crate::trials::batch::Batch;
use crate::trials::fill_set::FillSet;
use crate::trials::findings::Finding;
use crate::trials::match_set::MatchSet;
use crate::trials::statistics;
use crate::trials::tally::Incident;

pub const SEED: &str = "check";
const FILLS: u64 = 5;
/// An awkward board is there to see whether the strategy copes, not to use up its fuel.
const AWKWARD_MOVES: usize = 40;

pub fn try_robot(
    check: &mut Check,
    strategy: &mut Supervisor,
    conditions: Conditions,
    workers: &Workers,
) -> Result<()> {
    let symbols = conditions.symbols;
    let fills = FillSet::of_seed(SEED.into(), FILLS);
    let mut outcomes = Vec::new();
    // A timeout ends the check: every further match could take as long.
    for (number, fill) in (1..).zip(&fills.fills) {
        let record = play(
            check,
            strategy,
            Situation::Fill(number),
            Setup::new(fill, symbols),
        )?;
        if record.status() == Status::Timeout {
            return Ok(());
        }
        outcomes.push(robot::outcome(fill, &record));
    }
    for (situation, start) in awkward_boards() {
        let setup = Setup {
            start,
            moves: AWKWARD_MOVES,
            ..Setup::new(&Fill::default(), symbols)
        };
        if play(check, strategy, situation, setup)?.status() == Status::Timeout {
            return Ok(());
        }
    }

    let scores: Vec<u32> = outcomes.iter().map(|outcome| outcome.score).collect();
    let mean = statistics::mean(&scores);
    check.mean = Some(mean);
    check.built_in_means = built_in_means(&fills, workers)?;
    if fills.is_poor(scores[0]) {
        check
            .findings
            .extend(fills.diagnose(strategy, symbols, scores[0])?);
    }
    check.findings.extend(wasted_moves(&outcomes));
    let is_unexplained = check.findings.is_empty() && check.faults.is_empty();
    let random = &check.built_in_means[0];
    if is_unexplained && mean < random.mean {
        check.findings.push(Finding::WorseThanRandom);
    }
    Ok(())
}

fn play(
    check: &mut Check,
    strategy: &mut Supervisor,
    situation: Situation,
    setup: Setup,
) -> Result<Record> {
    let record = strategy.play(Job::Robot(setup.clone()))?;
    check.measure(&record);
    if let Some(incident) = Incident::of(&record, || Some(setup.board_after(&record.answers))) {
        check.add_fault(situation, incident);
    }
    Ok(record)
}

/// A finding if more than a tenth of the moves were wasted.
fn wasted_moves(outcomes: &[Outcome]) -> Option<Finding> {
    let wasted: usize = outcomes.iter().map(|outcome| outcome.wasted_moves).sum();
    let moves: usize = outcomes.iter().map(|outcome| outcome.moves).sum();
    (wasted * 10 > moves).then(|| Finding::WastedMoves {
        percent: 100 * wasted / moves,
    })
}

fn built_in_means(fills: &FillSet, workers: &Workers) -> Result<Vec<BuiltInMean>> {
    let built_in: Vec<Strategy> = Strategy::built_in(GameKind::Robot).collect();
    let results =
        Batch::new(workers, fills, Conditions::default(), 2).play_strategies(&built_in)?;
    let named = built_in.into_iter().zip(results);
    named
        .map(|(strategy, tally)| {
            Ok(BuiltInMean {
                name: strategy.name,
                mean: tally?.mean(),
            })
        })
        .collect()
}

fn awkward_boards() -> [(Situation, Board); 6] {
    const LAST: usize = SIZE - 1;
    let one_cell_in = |step| Position::all().skip(3).step_by(step);
    let in_corner = |corner, row, col| {
        let robot = Position::new(row, col).expect("it is a corner");
        (
            Situation::RobotIn(corner),
            Board::new(robot, one_cell_in(31)),
        )
    };
    [
        (Situation::EmptyBoard, Board::default()),
        (
            Situation::CrowdedBoard,
            Board::new(Position::default(), one_cell_in(2)),
        ),
        in_corner(Corner::TopLeft, 0, 0),
        in_corner(Corner::TopRight, 0, LAST),
        in_corner(Corner::BottomLeft, LAST, 0),
        in_corner(Corner::BottomRight, LAST, LAST),
    ]
}
