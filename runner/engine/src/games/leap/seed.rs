//! Games from a seed. Users rely on game K of a seed never changing, so nothing here may.

use super::input::Puzzles;
use super::rules::{Puzzle, Step};
use super::solve::winning_path;
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use sweepbox_basics::sha256;
use unicode_normalization::UnicodeNormalization;

const FEWEST_CELLS: u32 = 6;
const MOST_CELLS: u32 = 100;
const LONGEST_LEAP: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// It is won by always jumping as far as possible.
    Plain,
    /// It can be won, but not so.
    Tricky,
    /// No way leads out, though one leads at least halfway.
    Closed,
}

/// Fixed shares make a mark mean the same under every seed: giving up is right
/// half of the time, and `eager` seven times in ten.
const CYCLE: [Kind; 10] = {
    use Kind::{Closed, Plain, Tricky};
    [
        Tricky, Closed, Plain, Closed, Tricky, Closed, Plain, Closed, Tricky, Closed,
    ]
};

/// The first `count` games of `seed`.
pub fn puzzles_of_seed(seed: &str, count: u64) -> Puzzles {
    // Systems differ in how they compose an accented letter.
    let key = sha256(format!("sweepbox leap games\n{}", seed.nfc()));
    let mut puzzles = Puzzles::default();
    puzzles.seed = Some(seed.into());
    for (number, wanted) in (1..=count).zip(CYCLE.into_iter().cycle()) {
        let mut stream = ChaCha20Rng::from_seed(key);
        stream.set_stream(number);
        add_game(wanted, &mut stream, &mut puzzles);
    }
    puzzles
}

/// Draws games until one is of the `wanted` kind.
fn add_game(wanted: Kind, stream: &mut ChaCha20Rng, puzzles: &mut Puzzles) {
    // Sampled here, because rand's samplers may change between its versions.
    let mut up_to = |most: u32| stream.next_u32() % (most + 1);
    loop {
        // Drawing twice favours short games, which a person can follow.
        let most_extra = up_to(MOST_CELLS - FEWEST_CELLS);
        let size = FEWEST_CELLS + up_to(most_extra);
        let leap = up_to(LONGEST_LEAP.min(size - 1)) as usize;
        let percent_blocked = 25 + up_to(35);
        let cells: Vec<u8> = (0..size)
            .map(|cell| u8::from(cell > 0 && up_to(99) < percent_blocked))
            .collect();
        let puzzle = Puzzle {
            cells: &cells,
            leap,
        };
        if kind_of(puzzle) == Some(wanted) {
            return puzzles.push(puzzle);
        }
    }
}

/// `None` for a game that is over too soon to show anything.
fn kind_of(puzzle: Puzzle<'_>) -> Option<Kind> {
    if is_won_eagerly(puzzle) {
        return Some(Kind::Plain);
    }
    if winning_path(puzzle).is_some() {
        return Some(Kind::Tricky);
    }
    let first_half = Puzzle {
        cells: &puzzle.cells[..puzzle.cells.len() / 2],
        ..puzzle
    };
    winning_path(first_half).map(|_| Kind::Closed)
}

/// As the built-in `eager` plays: from each run of free cells, the longest jump that leaves it.
fn is_won_eagerly(puzzle: Puzzle<'_>) -> bool {
    let size = puzzle.cells.len();
    let mut position = 0;
    while position < size {
        let Some(obstacle) = (position..size).find(|&cell| puzzle.cells[cell] == 1) else {
            return true;
        };
        let run = (0..obstacle).rev();
        let landing = run
            .take_while(|&cell| puzzle.cells[cell] == 0 && cell + puzzle.leap >= obstacle)
            .find_map(|cell| puzzle.target(cell, Step::Jump));
        match landing {
            Some(landing) => position = landing,
            None => return false,
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::leap::parse_puzzles;
    use sweepbox_basics::sha256_hex;

    #[test]
    fn the_games_of_a_seed_never_change() {
        let games = puzzles_of_seed("golden", 200);
        assert_eq!(
            sha256_hex(games.to_string()),
            "f4758c61e0a77feb0cebdf5a0df15a23acec4916e77c5da15ebb493dddaa2fb1"
        );
        assert_eq!(puzzles_of_seed("golden", 7).get(6), games.get(6));
        assert_ne!(puzzles_of_seed("other", 7).get(6), games.get(6));
    }

    #[test]
    fn what_is_written_is_read_back() {
        let games = puzzles_of_seed("any", 30);
        let (read, _) = parse_puzzles(&games.to_string(), "f").unwrap();
        assert!(read.iter().eq(games.iter()));
    }
}
