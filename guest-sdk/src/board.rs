//! What a strategy sees.

use crate::{Position, SIZE};
use std::{fmt, iter, str::FromStr};

/// Where the robot and the garbage are.
///
/// For tests, parse one from text: `X` is the robot, `o` garbage, and `.` or `·` an empty cell. Spaces
/// and blank lines are skipped, and whatever is left out at the right or the bottom is empty.
///
/// ```
/// use sweepbox_sdk::{Board, Position};
///
/// let board: Board = "
///     . . o
///     . X .
/// ".parse()?;
/// assert_eq!(board.robot(), Position::new(1, 1));
/// assert_eq!(board.garbage().collect::<Vec<_>>(), [Position::new(0, 2)]);
/// assert_eq!(board.to_string().parse::<Board>()?, board);
/// # Ok::<(), sweepbox_sdk::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) robot: Position,
    /// Bit `col` of entry `row` is set where there is garbage.
    pub(crate) rows: [u16; SIZE],
}

impl Board {
    /// A board with these pieces of garbage, but for any that is under the robot.
    pub fn new(robot: Position, garbage: impl IntoIterator<Item = Position>) -> Self {
        let mut rows = [0; SIZE];
        for piece in garbage.into_iter().filter(|piece| *piece != robot) {
            rows[piece.row()] |= 1 << piece.col();
        }
        Self { robot, rows }
    }

    /// Where the robot stands.
    #[inline]
    pub fn robot(&self) -> Position {
        self.robot
    }

    /// Whether a piece lies at `position`.
    #[inline]
    pub fn has_garbage(&self, position: Position) -> bool {
        self.rows[position.row()] >> position.col() & 1 == 1
    }

    /// Every piece of garbage, row by row.
    #[inline]
    pub fn garbage(&self) -> impl Iterator<Item = Position> + '_ {
        self.rows.iter().enumerate().flat_map(|(row, &cells)| {
            let mut left = cells;
            iter::from_fn(move || {
                let col = left.trailing_zeros() as usize;
                left &= left.checked_sub(1)?;
                Some(Position::new(row, col))
            })
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Position::all().try_for_each(|cell| {
            let symbol = match (cell == self.robot, self.has_garbage(cell)) {
                (true, _) => 'X',
                (_, true) => 'o',
                _ => '·',
            };
            write!(
                f,
                "{symbol}{}",
                if cell.col() == SIZE - 1 { '\n' } else { ' ' }
            )
        })
    }
}

/// ```
/// let board: sweepbox_sdk::Board = "X.o".parse().unwrap();
/// assert_eq!(format!("{board:?}"), "Board { robot: (0, 0), garbage: [(0, 2)] }");
/// ```
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("robot", &self.robot)
            .field("garbage", &Vec::from_iter(self.garbage()))
            .finish()
    }
}

/// Why a text is not a [`Board`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseBoardError(String);

impl fmt::Display for ParseBoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ParseBoardError {}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut robot = None;
        let mut rows = [0; SIZE];
        for (row, line) in text
            .lines()
            .filter(|line| !line.trim().is_empty())
            .enumerate()
        {
            for (col, symbol) in line.chars().filter(|c| !c.is_whitespace()).enumerate() {
                let problem =
                    |what| Err(ParseBoardError(format!("`{symbol}` at {row},{col} {what}")));
                match symbol {
                    _ if row >= SIZE || col >= SIZE => {
                        return problem("is outside the 15x15 board");
                    }
                    'X' if robot.is_some() => return problem("is a second robot"),
                    'X' => robot = Some(Position::new(row, col)),
                    'o' => rows[row] |= 1 << col,
                    '.' | '·' => {}
                    _ => return problem("is not a cell: use `X`, `o` or `.`"),
                }
            }
        }
        let robot =
            robot.ok_or_else(|| ParseBoardError("the board has no robot: add an `X`".into()))?;
        Ok(Self { robot, rows })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bad_text_names_the_cell() {
        let error = |text: &str| text.parse::<Board>().unwrap_err().to_string();
        assert_eq!(error("X\n.X"), "`X` at 1,1 is a second robot");
        assert_eq!(
            error("X...............o"),
            "`.` at 0,15 is outside the 15x15 board"
        );
        assert!(error("X0").starts_with("`0` at 0,1 is not a cell"));
        assert!(error("oo").contains("no robot"));
    }
}
