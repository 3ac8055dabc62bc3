//! The robot's part of a replay: its fill and its directions. The rest follows by the rules.

use super::board::direction_of;
use super::referee::answers_of;
use crate::games::Stage;
use crate::games::replay::{Damage, GamePart, ensure};
use crate::games::robot::{Board, Fill, MOVES, parse_board, parse_fill};
use crate::matches::{Record, directions};
use serde::{Deserialize, Serialize};
use sweepbox_basics::{message, sha256_hex};

#[derive(Serialize, Deserialize)]
pub struct Part {
    /// The position that it started from, unless that is the usual one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    board: Vec<String>,
    fill: Vec<String>,
    directions: String,
    /// What each `-` of `directions` stands for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_values: Vec<i32>,
}

/// Empty for the usual one.
fn text_of(start: Board) -> String {
    if start == Board::default() {
        String::new()
    } else {
        start.to_string()
    }
}

fn is_no_direction(answer: i32) -> bool {
    direction_of(answer).is_none()
}

impl Part {
    pub fn of(start: Board, fill: &Fill, record: &Record) -> Self {
        let mut other_values = record.answers.clone();
        other_values.retain(|&answer| is_no_direction(answer));
        Self {
            board: text_of(start).lines().map(Into::into).collect(),
            fill: fill.to_string().lines().map(Into::into).collect(),
            directions: directions(&record.answers),
            other_values,
        }
    }

    fn start(&self) -> Result<Board, Damage> {
        if self.board.is_empty() {
            return Ok(Board::default());
        }
        parse_board(&self.board.join("\n"), "").map_err(|_| message!("damage-checksum"))
    }

    /// A match from a typed position may have no drops.
    fn fill(&self) -> Result<Fill, Damage> {
        if self.fill.is_empty() {
            return Ok(Fill::default());
        }
        match parse_fill(&self.fill.join("\n"), "") {
            Ok((fill, _)) => Ok(fill),
            Err(error) => Err(message!("damage-fill", line = error.line().unwrap_or(1))),
        }
    }

    fn answers(&self) -> Result<Vec<i32>, Damage> {
        let answers = answers_of(&self.directions).filter(|answers| answers.len() <= MOVES);
        let mut answers = answers.ok_or(message!("damage-directions"))?;
        let others = answers
            .iter_mut()
            .filter(|answer| is_no_direction(**answer));
        for (answer, &value) in others.zip(&self.other_values) {
            ensure(is_no_direction(value), message!("damage-directions"))?;
            *answer = value;
        }
        Ok(answers)
    }
}

impl GamePart for Part {
    const VERSION: u64 = 1;
    const MAY_END_EARLY: bool = false;

    fn read(&self) -> Result<(Stage, Record), Damage> {
        let stage = Stage::Robot {
            start: self.start()?,
            fill: self.fill()?,
        };
        Ok((
            stage,
            Record {
                answers: self.answers()?,
                ..Record::default()
            },
        ))
    }

    fn checksum(&self) -> Result<String, Damage> {
        let parts = [
            text_of(self.start()?),
            self.fill()?.to_string(),
            self.directions.clone(),
        ];
        Ok(sha256_hex(parts.concat()))
    }
}
