//! What `check` tries on one strategy.

use super::diagnose::{Finding, diagnose, is_poor};
use super::leap::{mistakes, play_all};
use super::{Batch, FillSet, Incident, statistics};
use crate::basics::{escape::shell_path, units::plural};
use crate::games::leap::{End, Puzzles, Walk, parse_puzzles};
use crate::games::robot::{Board, Fill, MOVES, Position, SIZE};
use crate::hosts::{Fault, Status};
use crate::matches::robot::{Outcome, Setup};
use crate::matches::{Conditions, GameKind, Job, Record, Strategy, Supervisor};
use anyhow::Result;
use std::path::Path;

pub const SEED: &str = "check";
const FILLS: u64 = 5;
/// An awkward board is there to see whether the strategy copes, not to use up its fuel.
const AWKWARD_MOVES: usize = 40;

#[derive(Default)]
pub struct Vetting {
    /// Where each fault happened, in words. Of several alike, only the first is kept.
    pub faults: Vec<(Place, Incident)>,
    pub findings: Vec<Finding>,
    pub played: usize,
    /// The most in any match, and in any move.
    pub fuel: Option<[u64; 2]>,
    pub memory_bytes: u64,
    pub mean: Option<f64>,
    pub built_in_means: Vec<(String, f64)>,
}

pub enum Place {
    /// The number of a fill of [`SEED`].
    Fill(usize),
    Other(String),
}

impl Vetting {
    /// `name` is the strategy as the user gave it.
    pub fn of(
        player: &mut Supervisor,
        name: &str,
        runner: &Path,
        conditions: Conditions,
    ) -> Result<Self> {
        let mut vetting = Self::default();
        match (player.refusal().cloned(), player.game()) {
            (Some(fault), _) => vetting.add_fault(
                Place::Other("loading".into()),
                Incident {
                    fault,
                    at_move: 0,
                    board: None,
                },
            ),
            (None, GameKind::Robot) => vetting.robot(player, runner, conditions)?,
            (None, GameKind::Leap) => vetting.leap(player, name)?,
        }
        Ok(vetting)
    }

    pub fn status(&self) -> Status {
        self.faults
            .first()
            .map_or(Status::Completed, |(_, incident)| incident.fault.status)
    }

    fn add_fault(&mut self, place: Place, incident: Incident) {
        let alike = |other: &Fault| {
            (other.status, other.stack.first())
                == (incident.fault.status, incident.fault.stack.first())
        };
        if !self.faults.iter().any(|(_, other)| alike(&other.fault)) {
            self.faults.push((place, incident));
        }
    }

    fn measure(&mut self, record: &Record) {
        self.played += 1;
        if record.was_refused_memory_unawares()
            && !self.findings.contains(&Finding::refused_memory())
        {
            self.findings.push(Finding::refused_memory());
        }
        let [total, peak] = self.fuel.unwrap_or_default();
        self.fuel = record
            .fuel_use()
            .map(|fuel| [total.max(fuel.total), peak.max(fuel.peak)]);
        self.memory_bytes = self.memory_bytes.max(
            record
                .ending
                .as_ref()
                .map_or(0, |ending| ending.memory_bytes),
        );
    }

    fn robot(
        &mut self,
        player: &mut Supervisor,
        runner: &Path,
        conditions: Conditions,
    ) -> Result<()> {
        let fills = FillSet::of_seed(SEED.into(), FILLS).fills;
        let ordinary = (1..)
            .zip(&fills)
            .map(|(number, fill)| (Place::Fill(number), Setup::new(fill, conditions.symbols)));
        let awkward = awkward_boards().into_iter().map(|(name, start)| {
            (
                Place::Other(name),
                Setup {
                    start,
                    moves: AWKWARD_MOVES,
                    ..Setup::new(&Fill::default(), conditions.symbols)
                },
            )
        });
        let mut outcomes = Vec::new();
        for (place, setup) in ordinary.chain(awkward) {
            let record = player.play(Job::Robot(setup.clone()))?;
            self.measure(&record);
            outcomes.extend((setup.moves == MOVES).then(|| Outcome::of(&setup.fill, &record)));
            if let Some(incident) = Incident::of(&record, || setup.board_after(&record.answers)) {
                self.add_fault(place, incident);
            }
            if record.status() == Status::Timeout {
                return Ok(());
            }
        }
        self.mean = Some(statistics::mean(
            &outcomes
                .iter()
                .map(|outcome| outcome.score)
                .collect::<Vec<_>>(),
        ));

        if is_poor(outcomes[0].score, &fills[0]) {
            self.findings.extend(diagnose(
                player,
                &fills[0],
                conditions.symbols,
                outcomes[0].score,
            )?);
        }
        let (wasted, moves) = outcomes.iter().fold((0, 0), |(wasted, moves), outcome| {
            (wasted + outcome.wasted_moves, moves + outcome.moves)
        });
        if wasted * 10 > moves {
            self.findings.push(Finding {
                message: format!("it wastes {}% of its moves on walls, or on values that are no direction", 100 * wasted / moves),
                hint: "return 0 for up, 1 right, 2 down and 3 left; in `sweepbox run`, the key w finds the next wasted move".into(),
            });
        }

        let built_in: Vec<Strategy> = Strategy::built_in(GameKind::Robot).collect();
        let batch = Batch {
            runner,
            fills: &fills,
            conditions: Conditions::default(),
            jobs: 2,
            store: None,
            diagnose: false,
            progress: &|_, _| {},
        };
        for (tally, strategy) in batch
            .play(built_in.len(), |index| Ok(built_in[index].code.clone()))?
            .into_iter()
            .zip(&built_in)
        {
            self.built_in_means
                .push((strategy.name.clone(), tally?.mean()));
        }
        if self.findings.is_empty()
            && self.faults.is_empty()
            && self.mean < Some(self.built_in_means[0].1)
        {
            self.findings.push(Finding {
                message: "it scores less than random moves do".into(),
                hint: "`main` never runs, so set things up in the first call; and a cell is a `char`, equal to CELL_EMPTY but never to 183".into(),
            });
        }
        Ok(())
    }

    fn leap(&mut self, player: &mut Supervisor, name: &str) -> Result<()> {
        let puzzles = leap_puzzles();
        let mut answers = Vec::new();
        play_all(player, &puzzles, |index, record| {
            let walk = Walk::after(puzzles.get(index), &record.answers);
            answers.push(walk.end == Some(End::Won));
            self.measure(record);
            let broke = |what| {
                let fault = Fault::new(Status::Trap, what, how_to_see(name, "--trace"));
                Some(Incident {
                    fault,
                    at_move: record.answers.len(),
                    board: None,
                })
            };
            let incident = match walk.end {
                Some(End::Illegal(_)) => broke("the strategy took an illegal step"),
                Some(End::TooManySteps) => broke("the strategy was not out after 4n+16 steps"),
                _ => Incident::of(record, Board::default).map(|incident| Incident {
                    board: None,
                    ..incident
                }),
            };
            incident.into_iter().for_each(|incident| {
                self.add_fault(Place::Other(format!("the game {}", walk.puzzle)), incident)
            });
            Ok(())
        })?;
        answers.resize(puzzles.count(), false);
        let wrong = mistakes(&puzzles, &answers);
        self.findings.extend(wrong.smallest.map(|index| Finding {
            message: format!(
                "it says NO to {} that can be won, the smallest being {}",
                plural(wrong.count, "game"),
                puzzles.get(index)
            ),
            hint: how_to_see(name, "--check"),
        }));
        Ok(())
    }
}

fn how_to_see(strategy: &str, flag: &str) -> String {
    format!(
        "write a line `1` and the game's two lines in data.txt, and run `sweepbox leap --strategy {} {flag}`",
        shell_path(strategy)
    )
}

fn awkward_boards() -> Vec<(String, Board)> {
    let every = |step| Position::all().skip(3).step_by(step);
    let corners = [
        ("top left", 0, 0),
        ("top right", 0, SIZE - 1),
        ("bottom left", SIZE - 1, 0),
        ("bottom right", SIZE - 1, SIZE - 1),
    ];
    let corners = corners.map(|(name, row, col)| {
        (
            format!("a board with the robot in the {name} corner"),
            Board::new(Position::new(row, col).expect("it is a corner"), every(31)),
        )
    });
    let crowded = Board::new(Position::default(), every(2));
    [
        ("an empty board".into(), Board::default()),
        ("a crowded board".into(), crowded),
    ]
    .into_iter()
    .chain(corners)
    .collect()
}

/// Every game of up to eight cells, one that needs a jump undone, and a long one.
fn leap_puzzles() -> Puzzles {
    let small = (1..=8).flat_map(|n| {
        (0..1 << (n - 1))
            .flat_map(move |cells| (0..=n + 1).map(move |leap| format!("{n} {leap}\n{cells:0n$b}")))
    });
    let games: Vec<String> = small
        .chain([
            "11 4\n00010101001".into(),
            format!("1000 3\n{}", "00001".repeat(200)),
        ])
        .collect();
    parse_puzzles(&format!("{}\n{}", games.len(), games.join("\n")), "")
        .expect("they are well formed")
        .0
}
