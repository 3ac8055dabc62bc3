//! A mean score, as each game shows it.

use super::language::Words;
use crate::matches::GameKind;

pub fn score_in(game: GameKind, mean: f64, words: &Words) -> String {
    match game {
        GameKind::Robot => words.number(format!("{mean:.1}")),
        GameKind::Leap => words.percent(mean, 1),
    }
}
