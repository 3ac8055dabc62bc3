//! What `fdm` returned, for the viewers.

use super::board::direction_of;

use super::referee::UNRECORDED;
use crate::games::robot::{Direction, GameState};
use sweepbox_basics::{Words, say};

/// For the `value` that it gave on seeing the board of `game`.
pub fn returned(game: &GameState<'_>, value: i32, words: &Words) -> String {
    let Some(direction) = direction_of(value) else {
        return match value {
            UNRECORDED => say!(words, "returned-unrecorded"),
            _ => say!(words, "returned-no-direction", value = value.to_string()),
        };
    };
    let direction = name_of(direction, words);
    if is_blocked(game, value) {
        say!(words, "returned-into-wall", value, direction)
    } else {
        say!(words, "returned", value, direction)
    }
}

/// Whether answering `value` runs the robot into a wall.
pub fn is_blocked(game: &GameState<'_>, value: i32) -> bool {
    direction_of(value).is_some_and(|way| game.board().robot().step(way).is_none())
}

fn name_of(direction: Direction, words: &Words) -> String {
    match direction {
        Direction::Up => say!(words, "direction-up"),
        Direction::Right => say!(words, "direction-right"),
        Direction::Down => say!(words, "direction-down"),
        Direction::Left => say!(words, "direction-left"),
    }
}
