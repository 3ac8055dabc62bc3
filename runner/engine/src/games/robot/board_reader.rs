//! Reads a position that was typed as text.

use super::board::{Board, Cell, SIZE, position_at};
use sweepbox_basics::{BadInput, mistakes, text};

pub const MAX_BOARD_BYTES: u64 = 64 << 10;

mistakes! {
    pub enum BoardMistake {
        NotACell { found: char } => "board-not-a-cell",
        WrongCellCount { cells: usize } => "board-cell-count",
        WrongRowCount { file: String, rows: usize } => "board-row-count",
        NoRobot { file: String } => "board-no-robot",
        SecondRobot => "board-second-robot",
    }
}

fn cell_of(sign: char) -> Option<Cell> {
    match sign {
        'X' | 'x' => Some(Cell::Robot),
        'o' | 'O' => Some(Cell::Garbage),
        '.' | '·' => Some(Cell::Empty),
        _ => None,
    }
}

/// Each character that is no separator, with its place in bytes.
fn signs(line: &str) -> impl Iterator<Item = (usize, char)> {
    line.char_indices()
        .filter(|&(_, sign)| !text::is_separator(sign))
}

/// Fifteen lines of fifteen cells. A title may come before them.
pub fn parse_board(text: &str, file: &str) -> Result<Board, BadInput> {
    let mut lines: Vec<(usize, &str)> = text::content_lines(text).collect();
    // A first row with a slip in it is not a title, and is mostly cells.
    let is_title = |line| {
        let cells = signs(line).filter_map(|(_, sign)| cell_of(sign));
        2 * cells.count() < signs(line).count()
    };
    if lines.len() > SIZE && is_title(lines[0].1) {
        lines.remove(0);
    }

    let mut robot = None;
    let mut pieces = Vec::new();
    for (row, &(number, line)) in lines.iter().take(SIZE).enumerate() {
        for (col, (start, sign)) in signs(line).enumerate() {
            let here = |mistake| {
                BadInput::at(file, number, mistake)
                    .pointing_at(line, start..start + sign.len_utf8())
            };
            let cell = cell_of(sign).ok_or_else(|| here(BoardMistake::NotACell { found: sign }))?;
            match (cell, position_at(row, col)) {
                (Cell::Robot, _) if robot.is_some() => return Err(here(BoardMistake::SecondRobot)),
                (Cell::Robot, at) => robot = at,
                (Cell::Garbage, at) => pieces.extend(at),
                (Cell::Empty, _) => {}
            }
        }
        let cells = signs(line).count();
        if cells != SIZE {
            let mistake = BoardMistake::WrongCellCount { cells };
            return Err(BadInput::at(file, number, mistake).pointing_at(line, 0..line.len()));
        }
    }

    let file = file.into();
    match (lines.len(), robot) {
        (SIZE, Some(robot)) => Ok(Board::new(robot, pieces)),
        (SIZE, None) => Err(BoardMistake::NoRobot { file }.into()),
        (rows, _) => Err(BoardMistake::WrongRowCount { file, rows }.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::super::board::Indexed;
    use super::*;
    use crate::games::robot::board::Position;

    fn sample() -> Board {
        let at = |index| Position::from_index(index).unwrap();
        Board::new(at(17), [0, 40, 224].map(at))
    }

    #[test]
    fn a_board_is_read_however_it_was_typed() {
        let text = sample().to_string();
        for typed in [
            text.clone(),
            text.replace(' ', "").replace('·', "."),
            text.replace(' ', ";").replace('\n', "\n\n"),
            text.replace('X', "x").replace('o', "O").replace(' ', "\t"),
            format!("My position\n# the corner\n{text}"),
        ] {
            assert_eq!(parse_board(&typed, "f").unwrap(), sample(), "{typed}");
        }
    }

    #[test]
    fn a_slip_is_named_with_its_line() {
        use BoardMistake::*;
        let text = sample().to_string();
        let file = || "f".to_owned();
        for (typed, mistake, line) in [
            (text.replacen('o', "0", 1), NotACell { found: '0' }, Some(1)),
            (text.replacen('o', "X", 1), SecondRobot, Some(2)),
            (
                text.replace("X ", ""),
                WrongCellCount { cells: 14 },
                Some(2),
            ),
            (
                text.replace("X", ". X"),
                WrongCellCount { cells: 16 },
                Some(2),
            ),
            (text.replace('X', "."), NoRobot { file: file() }, None),
            (
                text.repeat(2),
                WrongRowCount {
                    file: file(),
                    rows: 30,
                },
                None,
            ),
        ] {
            let error = parse_board(&typed, "f").unwrap_err();
            assert_eq!(error.mistake(), Some(&mistake));
            assert_eq!(error.line(), line);
        }
    }
}
