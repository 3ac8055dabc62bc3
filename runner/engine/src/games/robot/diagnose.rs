//! Finds out why a robot scores little, by letting it play under each
//! misunderstanding of the board that it may have.

use super::referee::Setup;
use crate::checks::Finding;
use crate::faults::Status;
use crate::games::robot::{Fill, Symbols, View};
use crate::matches::{Outcome, Supervisor};
use sweepbox_basics::Result;

/// As shares of a fill's points. Random moves get a third, and anything that
/// seeks garbage gets over 70%.
const POOR: f64 = 0.5;
const GOOD: f64 = 0.65;

/// What other hosts of this assignment use, and the default.
const USUAL_SYMBOLS: [&str; 7] = ["Xo·", "Xo.", "xo·", "xo.", "Xo ", "XO·", "XO."];

fn share(score: u32, points: u32) -> f64 {
    f64::from(score) / f64::from(points)
}

/// Out of the `points` that there were.
pub fn is_poor(score: u32, points: u32) -> bool {
    share(score, points) < POOR
}

/// A finding if more than a tenth of the moves were wasted.
pub fn wasted_moves(outcomes: &[Outcome]) -> Option<Finding> {
    let wasted: usize = outcomes.iter().map(|outcome| outcome.wasted_moves).sum();
    let moves: usize = outcomes.iter().map(|outcome| outcome.moves).sum();
    (wasted * 10 > moves).then(|| Finding::WastedMoves {
        percent: 100 * wasted / moves,
    })
}

/// A finding for the first long stretch in which the robot repeats a few moves, and leaves garbage lying.
pub fn oscillation(view: View<'_>) -> Option<Finding> {
    /// Four drops. A robot that waits for garbage is off again long before.
    const SHORTEST: usize = 40;
    const PERIODS: [usize; 3] = [1, 2, 4];
    let boards = Vec::from_iter(view.positions().map(|game| game.board()));
    let stretch_of = |period: usize| {
        let repeats = |index: &usize| {
            boards[*index].robot() == boards[index + period].robot()
                && boards[index + period].pieces() > 0
        };
        let indices = Vec::from_iter((0..boards.len().saturating_sub(period)).filter(repeats));
        let mut stretches = indices.chunk_by(|index, next| index + 1 == *next);
        let stretch = stretches.find(|stretch| stretch.len() >= SHORTEST)?;
        Some((stretch[0], period, stretch.len() + period - 1))
    };
    let (first, period, moves) = PERIODS.into_iter().filter_map(stretch_of).min()?;
    let mut cells = Vec::from_iter(
        boards[first..][..period]
            .iter()
            .map(|board| [board.robot().row(), board.robot().col()]),
    );
    cells.dedup();
    Some(Finding::from(super::Finding::Oscillates {
        first_move: first + 1,
        moves,
        cells,
    }))
}

/// For a strategy that got a poor `score` on `fill` with the symbols `shown`.
pub fn find_misunderstanding(
    strategy: &mut Supervisor,
    fill: &Fill,
    shown: Symbols,
    score: u32,
) -> Result<Option<Finding>> {
    let mirrored = Setup {
        transposed: true,
        ..Setup::new(fill, shown)
    };
    let usual = USUAL_SYMBOLS
        .iter()
        .map(|text| text.parse().expect("they are valid"));
    let other_symbols = usual
        .filter(|&other| other != shown)
        .map(|other| Setup::new(fill, other));

    for setup in [mirrored].into_iter().chain(other_symbols) {
        let outcome = setup.outcome(&strategy.play(setup.job())?);
        if outcome.status == Status::Timeout {
            break;
        }
        if share(outcome.score, fill.points()) >= GOOD {
            return Ok(Some(Finding::from(if setup.transposed {
                super::Finding::SwappedAxes {
                    score,
                    mirrored_score: outcome.score,
                }
            } else {
                super::Finding::OtherSymbols {
                    score,
                    shown,
                    expected: setup.symbols,
                    expected_score: outcome.score,
                }
            })));
        }
    }
    Ok(None)
}
