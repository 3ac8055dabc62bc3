//! What `fdm` returned, for the viewers.

use super::language::{Phrase, Words, say};
use crate::games::robot::{Direction, Game};
use crate::matches::{Played, robot::UNRECORDED};

/// On seeing the board of `game`, which is a position of `played`. `None` at the last one.
pub fn returned(played: &Played, game: &Game<'_>, words: &Words) -> Option<String> {
    let value = *played.record.answers.get(game.moves)?;
    let Some(direction) = Direction::from_value(value) else {
        return Some(match value {
            UNRECORDED => say!(words, "returned-unrecorded"),
            _ => say!(words, "returned-no-direction", value = value.to_string()),
        });
    };
    let direction = direction.phrase(words);
    Some(if is_blocked(game, value) {
        say!(words, "returned-into-wall", value, direction)
    } else {
        say!(words, "returned", value, direction)
    })
}

/// Whether answering `value` runs the robot into a wall.
pub fn is_blocked(game: &Game<'_>, value: i32) -> bool {
    Direction::from_value(value).is_some_and(|way| game.board.robot().step(way).is_none())
}

impl Phrase for Direction {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::Up => say!(words, "direction-up"),
            Self::Right => say!(words, "direction-right"),
            Self::Down => say!(words, "direction-down"),
            Self::Left => say!(words, "direction-left"),
        }
    }
}
