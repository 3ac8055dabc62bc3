//! A match on a board, with all that is needed to show it.

use super::game::GameKind;
use super::{custom, robot};
use crate::hosts::Limits;
use crate::matches::{Conditions, Job, Outcome, Record};
use sweepbox_basics::Words;

#[derive(Clone)]
pub struct Played {
    /// The strategy's, so not yet safe to show.
    pub name: String,
    pub stage: Stage,
    pub conditions: Conditions,
    pub record: Record,
}

/// Which match it is.
#[derive(Clone)]
pub enum Stage {
    Robot {
        start: robot::Board,
        fill: robot::Fill,
    },
    Custom(custom::Match),
}

/// A record, as its own game reads it.
#[derive(Clone, Copy)]
pub enum View<'a> {
    Robot(robot::View<'a>),
    Custom(custom::View<'a>),
}

/// One position, as text.
#[derive(Clone, Default)]
pub struct Frame {
    pub moves: usize,
    pub score: u32,
    /// Empty if it was not kept.
    pub board: String,
}

impl Stage {
    pub fn game(&self) -> GameKind {
        match self {
            Self::Robot { .. } => robot::KIND,
            Self::Custom(own) => GameKind(own.game),
        }
    }

    /// With no move made yet.
    pub fn for_strategy(&self, name: String, conditions: Conditions) -> Played {
        Played {
            name,
            stage: self.clone(),
            conditions,
            record: Record::default(),
        }
    }
}

impl Played {
    pub fn view(&self) -> View<'_> {
        let record = &self.record;
        match &self.stage {
            Stage::Robot { start, fill } => View::Robot(robot::View {
                start: *start,
                fill,
                symbols: self.conditions.symbols,
                record,
            }),
            Stage::Custom(own) => View::Custom(custom::View {
                game: own.game,
                record,
            }),
        }
    }

    /// For what only the robot has, such as wasted moves and points lost.
    pub fn of_the_robot(&self) -> Option<robot::View<'_>> {
        match self.view() {
            View::Robot(view) => Some(view),
            View::Custom(_) => None,
        }
    }

    pub fn moves(&self) -> usize {
        self.record.answers.len()
    }

    /// That a match can have.
    pub fn most_moves(&self) -> usize {
        match self.view() {
            View::Robot(_) => robot::MOVES,
            View::Custom(view) => view.game.size().moves,
        }
    }

    /// To play it again.
    pub fn job(&self) -> Job {
        match &self.stage {
            Stage::Robot { start, fill } => {
                let setup = robot::Setup::new(fill, self.conditions.symbols);
                robot::Setup {
                    start: *start,
                    ..setup
                }
                .job()
            }
            Stage::Custom(own) => own.job(),
        }
    }

    /// The same, where no board of it will be looked at.
    pub fn unwatched_job(&self) -> Job {
        match &self.stage {
            Stage::Robot { .. } => self.job(),
            Stage::Custom(own) => own.unwatched_job(),
        }
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome_of(&self.record)
    }

    /// Of another `record` of the same match.
    pub fn outcome_of(&self, record: &Record) -> Outcome {
        match self.view() {
            View::Robot(view) => robot::View { record, ..view }.outcome(),
            View::Custom(view) => custom::View { record, ..view }.outcome(),
        }
    }

    /// After the last move, if there were fewer.
    pub fn score_after(&self, moves: usize) -> u32 {
        match self.view() {
            View::Robot(view) => view.game_after(moves).score(),
            View::Custom(view) => view.score_after(moves),
        }
    }

    /// Every position after `first` moves or more. The last is always among them.
    pub fn frames(&self, first: usize) -> Box<dyn Iterator<Item = Frame> + '_> {
        match self.view() {
            View::Robot(view) => Box::new(view.frames(first)),
            View::Custom(view) => Box::new(view.frames(first)),
        }
    }

    pub fn board_after(&self, moves: usize) -> String {
        self.frames(moves)
            .next()
            .map(|frame| frame.board)
            .unwrap_or_default()
    }

    /// What `fdm` answered on seeing the position after `moves`. `None` at the last one.
    pub fn returned(&self, moves: usize, words: &Words) -> Option<String> {
        let answer = *self.record.answers.get(moves)?;
        Some(match self.view() {
            View::Robot(view) => robot::returned(&view.game_after(moves), answer, words),
            View::Custom(view) => view.returned(answer, words),
        })
    }

    /// Those that it was played under.
    pub fn limits(&self) -> Limits {
        if self.record.has_checks {
            self.conditions.limits.with_checks()
        } else {
            self.conditions.limits
        }
    }
}
