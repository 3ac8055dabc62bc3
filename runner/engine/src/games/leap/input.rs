//! Reads and writes the games of a `data.txt`. A stated count allocates nothing.

use super::mistakes::LeapMistake;
use super::rules::Puzzle;
use std::fmt;
use sweepbox_basics::text::{self, is_separator};
use sweepbox_basics::{BadInput, Message};

pub const MAX_LEAP_BYTES: u64 = 64 << 20;
const MAX_CELLS: u64 = 1_000_000;
/// Any longer leap plays the same, and would overflow a strategy's `position + leap`.
const LONGEST_LEAP: u64 = 1_000_000_000;

/// All cells lie in one block, since a file may hold millions of tiny games.
#[derive(Default)]
pub struct Puzzles {
    cells: Vec<u8>,
    games: Vec<Stored>,
    /// `None` if they came from a file.
    pub(super) seed: Option<String>,
}

struct Stored {
    /// Where this game's cells end, and the next one's begin.
    end: u32,
    leap: u32,
}

impl Puzzles {
    pub fn count(&self) -> usize {
        self.games.len()
    }

    pub fn get(&self, index: usize) -> Puzzle<'_> {
        let start = index
            .checked_sub(1)
            .map_or(0, |before| self.games[before].end);
        let Stored { end, leap } = self.games[index];
        Puzzle {
            cells: &self.cells[start as usize..end as usize],
            leap: leap as usize,
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Puzzle<'_>> {
        (0..self.count()).map(|index| self.get(index))
    }

    pub fn push(&mut self, puzzle: Puzzle<'_>) {
        self.cells.extend(puzzle.cells);
        self.games.push(Stored {
            end: self.cells.len() as u32,
            leap: puzzle.leap as u32,
        });
    }
}

impl fmt::Display for Puzzles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.count())?;
        for Puzzle { cells, leap } in self.iter() {
            let digits: Vec<String> = cells.iter().map(u8::to_string).collect();
            writeln!(f, "{} {leap}\n{}", cells.len(), digits.join(" "))?;
        }
        Ok(())
    }
}

/// The games in a decoded `text`, and a warning if a title was skipped.
pub fn parse_puzzles(text: &str, file: &str) -> Result<(Puzzles, Option<Message>), BadInput> {
    let mut lines = text::content_lines(text)
        .map(|(number, text)| Line { file, number, text })
        .peekable();
    let title = lines.next_if(|line| line.text.chars().filter(|c| c.is_alphabetic()).count() > 1);
    let warning = title.map(|line| text::title_warning(file, line.number, line.text));

    let first = lines
        .next()
        .ok_or_else(|| LeapMistake::NoGames { file: file.into() })?;
    let [announced] = first.numbers(LeapMistake::ExpectedGameCount)?;
    let mut puzzles = Puzzles::default();
    for found in 0..announced {
        let Some(header) = lines.next() else {
            return Err(first.error(LeapMistake::TooFewGames { announced, found }));
        };
        let [size, leap] = header.numbers(LeapMistake::ExpectedSizeAndLeap)?;
        if !(1..=MAX_CELLS).contains(&size) {
            return Err(header.error(LeapMistake::BadSize { most: MAX_CELLS }));
        }
        let cells = lines
            .next()
            .ok_or_else(|| header.error(LeapMistake::NoCells))?;
        let found = cells.append_cells(&mut puzzles.cells)?;
        if found as u64 != size {
            return Err(cells.error(LeapMistake::WrongCellCount {
                found,
                announced: size as usize,
                on_line: header.number,
            }));
        }
        puzzles.games.push(Stored {
            end: puzzles.cells.len() as u32,
            leap: leap.min(LONGEST_LEAP) as u32,
        });
    }
    match lines.next() {
        None => Ok((puzzles, warning)),
        Some(extra) => Err(extra.error(LeapMistake::TooManyGames {
            announced,
            on_line: first.number,
        })),
    }
}

struct Line<'a> {
    file: &'a str,
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    /// Blames the whole line.
    fn error(&self, mistake: LeapMistake) -> BadInput {
        BadInput::at(self.file, self.number, mistake)
            .pointing_at(self.text, 0..self.text.trim_end().len())
    }

    /// The line must hold exactly `N` whole numbers.
    fn numbers<const N: usize>(&self, otherwise: LeapMistake) -> Result<[u64; N], BadInput> {
        let mut words = self
            .text
            .split(is_separator)
            .filter(|word| !word.is_empty());
        let number = |word: &str| {
            let is_whole = word.bytes().all(|byte| byte.is_ascii_digit());
            is_whole.then(|| word.parse().unwrap_or(u64::MAX))
        };
        let numbers: [Option<u64>; N] = std::array::from_fn(|_| words.next().and_then(number));
        if numbers.contains(&None) || words.next().is_some() {
            return Err(self.error(otherwise));
        }
        Ok(numbers.map(Option::unwrap_or_default))
    }

    /// Returns how many cells the line has.
    fn append_cells(&self, cells: &mut Vec<u8>) -> Result<usize, BadInput> {
        let mut index = 0;
        for (at, found) in self.text.char_indices().filter(|&(_, c)| !is_separator(c)) {
            let error = |mistake: LeapMistake| {
                BadInput::at(self.file, self.number, mistake)
                    .pointing_at(self.text, at..at + found.len_utf8())
            };
            match found {
                '1' if index == 0 => return Err(error(LeapMistake::StartIsBlocked)),
                '0' | '1' => cells.push(found as u8 - b'0'),
                _ => return Err(error(LeapMistake::BadCell { index, found })),
            }
            index += 1;
        }
        Ok(index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_spellings_give_the_same_games() {
        for text in [
            "2\n4 3\n0011\n1 0\n0",
            "Games, week 2\n\n 2\n04\t3 \n0 0\u{a0}1 1 # hard\n\n1 0\n0\n\n",
            "2;;;\n4;3;;\n0;0;1;1\n1;0;;\n0;;;",
        ] {
            let (puzzles, _) = parse_puzzles(text, "f").unwrap();
            let expected = (
                2,
                Puzzle {
                    cells: &[0, 0, 1, 1],
                    leap: 3,
                },
                Puzzle {
                    cells: &[0],
                    leap: 0,
                },
            );
            assert_eq!((puzzles.count(), puzzles.get(0), puzzles.get(1)), expected);
        }
    }

    #[test]
    fn a_slip_is_an_error_with_its_line() {
        for (text, expected) in [
            ("", "f has no games"),
            ("3 1\n000", "line 1: expected the number of games"),
            (
                "99999999999999\n1 1\n0",
                "line 1: 99999999999999 games are announced, but the file ends after 1",
            ),
            (
                "1\n1 1\n0\n1 1\n0",
                "line 4: the file goes on after the 1 game",
            ),
            ("1\n3 -1\n000", "line 2: expected two numbers"),
            (
                "1\n1000001 1\n0",
                "line 2: a game has from 1 to 1000000 cells",
            ),
            ("1\n0 1\n", "line 2: a game has from 1"),
            ("1\n3 1", "line 2: the file ends before"),
            (
                "1\n3 1\n0000",
                "line 3: this line has 4 cells, but line 2 announces 3",
            ),
            (
                "1\n3 1\n0 2 0",
                "line 3: cell 1 is `2`, not 0 or 1\n  0 2 0\n    ^",
            ),
            ("1\n3 1\n100", "line 3: cell 0 is an obstacle"),
        ] {
            let error = parse_puzzles(text, "f").err().unwrap().to_string();
            assert!(error.contains(expected), "{error}");
        }
    }
}
