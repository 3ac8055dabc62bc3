//! Reads the games of a `data.txt`. A stated count allocates nothing.

use super::Puzzle;
use crate::basics::{error::BadInput, escape, text, units::plural};

pub const MAX_LEAP_BYTES: u64 = 64 << 20;
const MAX_CELLS: u64 = 1_000_000;
/// Any longer leap plays the same, and would overflow a strategy's `position + leap`.
const LONGEST_LEAP: u64 = 1_000_000_000;

const FORM: &str =
    "the file gives the number of games, then for each a line `n leap` and a line of n cells";

/// All cells in one block, since a file may hold millions of tiny games.
#[derive(Default)]
pub struct Puzzles {
    cells: Vec<u8>,
    /// Where each game's cells end, and its leap.
    games: Vec<(u32, u32)>,
}

impl Puzzles {
    pub fn count(&self) -> usize {
        self.games.len()
    }

    pub fn get(&self, index: usize) -> Puzzle<'_> {
        let start = index
            .checked_sub(1)
            .map_or(0, |before| self.games[before].0);
        let (end, leap) = self.games[index];
        Puzzle {
            cells: &self.cells[start as usize..end as usize],
            leap: leap as usize,
        }
    }
}

/// The games in a decoded `text`, and a warning if a title was skipped.
pub fn parse_puzzles(text: &str, file: &str) -> Result<(Puzzles, Option<String>), BadInput> {
    let mut lines = text::content_lines(text)
        .map(|(number, text)| Line { file, number, text })
        .peekable();
    let title = lines.next_if(|line| line.text.chars().filter(|c| c.is_alphabetic()).count() > 1);
    let warning = title.map(|line| text::title_warning(file, line.number, line.text));

    let first = lines
        .next()
        .ok_or_else(|| BadInput::new(format!("{file} has no games")).hint(FORM))?;
    let [count] = first.numbers("the number of games, alone")?;
    let mut puzzles = Puzzles::default();
    for found in 0..count {
        let header = lines.next().ok_or_else(|| {
            first
                .error(format!(
                    "{count} games are announced, but the file ends after {found}"
                ))
                .hint("correct this number, or add the games")
        })?;
        let [n, leap] = header.numbers("two numbers, `n leap`")?;
        if !(1..=MAX_CELLS).contains(&n) {
            return Err(header
                .error(format!("a game has from 1 to {MAX_CELLS} cells"))
                .hint(FORM));
        }
        let cells = lines.next().ok_or_else(|| {
            header
                .error("the file ends before this game's cells")
                .hint(FORM)
        })?;
        cells.read_cells(n as usize, header.number, &mut puzzles.cells)?;
        puzzles
            .games
            .push((puzzles.cells.len() as u32, leap.min(LONGEST_LEAP) as u32));
    }
    match lines.next() {
        None => Ok((puzzles, warning)),
        Some(extra) => {
            let message = format!(
                "the file goes on after the {} that line {} announces",
                plural(count as usize, "game"),
                first.number
            );
            Err(extra
                .error(message)
                .hint("correct that number, or remove the rest"))
        }
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

struct Line<'a> {
    file: &'a str,
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn error(&self, message: impl std::fmt::Display) -> BadInput {
        BadInput::at(self.file, self.number, message)
            .excerpt(self.text, 0..self.text.trim_end().len())
    }

    fn numbers<const N: usize>(&self, expected: &str) -> Result<[u64; N], BadInput> {
        let mut words = self
            .text
            .split(is_separator)
            .filter(|word| !word.is_empty());
        let number = |word: &str| {
            word.bytes()
                .all(|byte| byte.is_ascii_digit())
                .then(|| word.parse().unwrap_or(u64::MAX))
        };
        let numbers: [Option<u64>; N] = std::array::from_fn(|_| words.next().and_then(number));
        if numbers.contains(&None) || words.next().is_some() {
            return Err(self
                .error(format!("expected {expected}, whole and not negative"))
                .hint(FORM));
        }
        Ok(numbers.map(Option::unwrap_or_default))
    }

    fn read_cells(&self, n: usize, header: usize, cells: &mut Vec<u8>) -> Result<(), BadInput> {
        let mut found = 0;
        for (at, c) in self.text.char_indices().filter(|&(_, c)| !is_separator(c)) {
            let here = |message: String| {
                BadInput::at(self.file, self.number, message)
                    .excerpt(self.text, at..at + c.len_utf8())
            };
            match c {
                '1' if found == 0 => {
                    return Err(here("cell 0 is an obstacle".into())
                        .hint("the player starts there, so it must be 0"));
                }
                '0' | '1' => cells.push(c as u8 - b'0'),
                _ => {
                    let message = format!(
                        "cell {found} is `{}`, not 0 or 1",
                        escape::line(&c.to_string())
                    );
                    return Err(here(message).hint("write 0 for a free cell and 1 for an obstacle"));
                }
            }
            found += 1;
        }
        if found != n {
            let message = format!(
                "this line has {}, but line {header} announces {n}",
                plural(found, "cell")
            );
            return Err(self
                .error(message)
                .hint("correct n, or put all of the game's cells on this one line"));
        }
        Ok(())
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
