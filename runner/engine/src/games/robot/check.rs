//! Tries a robot on ordinary fills, and on boards that are easy to forget.

use super::findings::{Corner, Situation};
use super::referee::Setup;
use crate::checks::{Check, CodeChecker, Finding, FindingOn};
use crate::faults::Status;
use crate::games::choice::OF_CHECK;
use crate::games::choice::PUBLIC_SEED;
use crate::games::match_set::{Incident, MatchSet, Picture};
use crate::games::robot::diagnose::{oscillation, wasted_moves};
use crate::games::robot::fill_set::FillSet;
use crate::games::robot::{Board, Fill, Position, SIZE, Symbols};
use crate::matches::{Record, Supervisor};
use sweepbox_basics::Result;

pub(super) const FILLS: u64 = 5;
/// An awkward board is there to see whether the strategy copes, not to use up its fuel.
const AWKWARD_MOVES: usize = 40;

pub fn check(check: &mut Check, strategy: &mut Supervisor, symbols: Symbols) -> Result<()> {
    let fills = FillSet::of_seed(PUBLIC_SEED.into(), FILLS);
    let mut outcomes = Vec::new();
    // A timeout ends the check: every further match could take as long.
    for (number, fill) in (1..).zip(&fills.fills) {
        let setup = Setup::new(fill, symbols);
        let record = play(check, strategy, Situation::Fill(number), &setup)?;
        if record.status() == Status::Timeout {
            return Ok(());
        }
        outcomes.push(setup.outcome(&record));
        check
            .findings
            .extend(oscillation(setup.view(&record)).map(|finding| FindingOn {
                finding,
                situation: Some(Situation::Fill(number).into()),
            }));
        check.records.push(record);
    }
    for (situation, start) in awkward_boards() {
        let setup = awkward_match(start, symbols);
        if play(check, strategy, situation, &setup)?.status() == Status::Timeout {
            return Ok(());
        }
    }

    let scores: Vec<u32> = outcomes.iter().map(|outcome| outcome.score).collect();
    check.mean = Some(f64::from(scores.iter().sum::<u32>()) / FILLS as f64);
    check.baselines = check.game.facts().baselines;
    if fills.is_poor(scores[0])
        && let Some(finding) = fills.diagnose(strategy, symbols, scores[0])?
    {
        check.add_finding(finding);
    }
    if let Some(finding) = wasted_moves(&outcomes) {
        check.add_finding(finding);
    }
    Ok(())
}

/// The same matches, with checks. The first fill gets half of the fuel, then each
/// awkward board a little, and the other fills what is left.
pub fn check_code(checker: &mut CodeChecker, symbols: Symbols) -> Result<Vec<FindingOn>> {
    let fills = FillSet::of_seed(PUBLIC_SEED.into(), FILLS).fills;
    let first = Setup::new(&fills[0], symbols);
    let record = checker.play(first.job(), 2)?;
    let mut findings = FindingOn::all_of(&record, &Situation::Fill(1).into());
    findings.extend(set_up_in_main(checker, &first, &record)?.map(Into::into));

    for (situation, start) in awkward_boards() {
        let record = checker.play(awkward_match(start, symbols).job(), 6)?;
        findings.extend(FindingOn::all_of(&record, &situation.into()));
    }
    for (number, fill) in (1..).zip(&fills).skip(1) {
        if checker.has_fuel() {
            let record = checker.play(Setup::new(fill, symbols).job(), 1)?;
            findings.extend(FindingOn::all_of(&record, &Situation::Fill(number).into()));
        }
    }
    Ok(findings)
}

/// A finding if the match of `record` goes far better once `main` has run.
pub fn set_up_in_main(
    checker: &mut CodeChecker,
    setup: &Setup,
    record: &Record,
) -> Result<Option<Finding>> {
    let score_of = |record: &Record| setup.outcome(record).score;
    checker.set_up_in_main(setup.job(), record, setup.points(), score_of)
}

fn awkward_match(start: Board, symbols: Symbols) -> Setup {
    Setup {
        start,
        moves: AWKWARD_MOVES,
        ..Setup::new(&Fill::default(), symbols)
    }
}

fn play(
    check: &mut Check,
    strategy: &mut Supervisor,
    situation: Situation,
    setup: &Setup,
) -> Result<Record> {
    let record = strategy.play(setup.job())?;
    let situation = situation.into();
    check.measure(&record, &situation);
    if let Some(incident) = Incident::of(&record, || {
        Some(Picture::Board(setup.game_after(&record).board()))
    }) {
        check.add_fault(situation, Some(setup.job()), incident);
    }
    Ok(record)
}

/// By the name that `--board` takes in place of a file.
pub fn awkward_board(name: &str) -> Option<Board> {
    let mut boards = awkward_boards().into_iter();
    let (_, board) = boards.find(|(situation, _)| name_of(situation).as_deref() == Some(name))?;
    Some(board)
}

pub fn names_of_awkward_boards() -> Vec<String> {
    awkward_boards()
        .iter()
        .filter_map(|(situation, _)| name_of(situation))
        .collect()
}

pub(super) fn name_of(situation: &Situation) -> Option<String> {
    let name = match situation {
        Situation::Fill(_) => return None,
        Situation::EmptyBoard => "empty",
        Situation::CrowdedBoard => "crowded",
        Situation::RobotIn(Corner::TopLeft) => "top-left",
        Situation::RobotIn(Corner::TopRight) => "top-right",
        Situation::RobotIn(Corner::BottomLeft) => "bottom-left",
        Situation::RobotIn(Corner::BottomRight) => "bottom-right",
    };
    Some(format!("{OF_CHECK}{name}"))
}

fn awkward_boards() -> [(Situation, Board); 6] {
    const LAST: usize = SIZE - 1;
    let one_cell_in = |step| Position::all().skip(3).step_by(step);
    let in_corner = |corner, row, col| {
        let robot = Position::new(row, col);
        (
            Situation::RobotIn(corner),
            Board::new(robot, one_cell_in(31)),
        )
    };
    [
        (Situation::EmptyBoard, Board::default()),
        (
            Situation::CrowdedBoard,
            Board::new(Position::new(0, 0), one_cell_in(2)),
        ),
        in_corner(Corner::TopLeft, 0, 0),
        in_corner(Corner::TopRight, 0, LAST),
        in_corner(Corner::BottomLeft, LAST, 0),
        in_corner(Corner::BottomRight, LAST, LAST),
    ]
}
