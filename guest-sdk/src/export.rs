//! The plugin ABI behind [`strategy!`](crate::strategy). Not for direct use.

use crate::{Board, Position, SIZE, Strategy};

/// Exports a function, or a value that implements [`Strategy`](crate::Strategy), as the module's `fdm`.
///
/// The expression is evaluated once a match, at the first move. Use the macro once in a crate.
///
/// ```
/// #![forbid(unsafe_code)]
/// use sweepbox_sdk::{Board, Direction, Position};
///
/// fn to_the_middle(board: &Board) -> Direction {
///     board.robot().toward(Position::CENTER)
/// }
///
/// sweepbox_sdk::strategy!(to_the_middle);
/// assert_eq!(to_the_middle(&"X".parse().unwrap()), Direction::Down);
/// ```
#[macro_export]
macro_rules! strategy {
    ($strategy:expr $(,)?) => {
        const _: () = {
            ::std::thread_local! {
                static __PLAYER: ::std::cell::RefCell<$crate::export::Player> = {
                    $crate::host::report_panics();
                    ::std::cell::RefCell::new($crate::export::Player::new($strategy))
                };
            }

            #[unsafe(export_name = "fdm")]
            unsafe extern "C" fn __fdm(rows: *const $crate::export::Rows<'_>) -> i32 {
                // SAFETY: the ABI passes 15 pointers to 15 cells each, untouched during the call.
                let rows = unsafe { &*rows };
                __PLAYER.with_borrow_mut(|player| player.answer(rows))
            }

            #[cfg(target_arch = "wasm32")]
            #[unsafe(export_name = "fdm_buffer")]
            extern "C" fn __fdm_buffer() -> *mut [u32; 75] {
                static mut BUFFER: [u32; 75] = [0; 75];
                &raw mut BUFFER
            }
        };
    };
}

/// The `char **` that `fdm` receives.
pub type Rows<'a> = [&'a [u8; SIZE]; SIZE];

/// A strategy during a match.
pub struct Player {
    strategy: Box<dyn Strategy>,
    symbols: Option<Symbols>,
}

impl Player {
    pub fn new(strategy: impl Strategy + 'static) -> Self {
        Self {
            strategy: Box::new(strategy),
            symbols: None,
        }
    }

    pub fn answer(&mut self, rows: &Rows<'_>) -> i32 {
        let board = self
            .symbols
            .get_or_insert_with(|| Symbols::of_first_board(rows))
            .read(rows);
        self.strategy.choose(&board) as i32
    }
}

/// Any cell that is neither of these is garbage.
struct Symbols {
    robot: u8,
    empty: u8,
}

impl Symbols {
    /// A course may choose other symbols, and the first board tells which. The robot's is there
    /// once. If a lone piece's is too, the robot is the `X`, or else the first, as at 0,0.
    fn of_first_board(rows: &Rows<'_>) -> Self {
        const USUAL_EMPTY: u8 = 0xB7;
        /// All but the robot and one drop.
        const EMPTY_AT_THE_START: u8 = (SIZE * SIZE - 6) as u8;
        let cells = || rows.iter().flat_map(|row| row.iter().copied());
        let mut counts = [0_u8; 256];
        cells().for_each(|cell| counts[usize::from(cell)] += 1);
        let count = |symbol: &u8| counts[usize::from(*symbol)];

        let mut candidates = [b'X', b'x'].into_iter().chain(cells());
        let robot = candidates.find(|symbol| count(symbol) == 1);
        let commonest = cells().max_by_key(count).unwrap_or(USUAL_EMPTY);
        // A set position may have more garbage than empty cells.
        let is_surely_empty = count(&commonest) >= EMPTY_AT_THE_START || count(&USUAL_EMPTY) == 0;
        Self {
            robot: robot.unwrap_or(b'X'),
            empty: if is_surely_empty {
                commonest
            } else {
                USUAL_EMPTY
            },
        }
    }

    fn read(&self, rows: &Rows<'_>) -> Board {
        let mut board = Board {
            robot: Position::new(0, 0),
            rows: [0; SIZE],
        };
        for (row, cells) in rows.iter().enumerate() {
            if **cells == [self.empty; SIZE] {
                continue;
            }
            for (col, &cell) in cells.iter().enumerate() {
                if cell == self.robot {
                    board.robot = Position::new(row, col);
                } else if cell != self.empty {
                    board.rows[row] |= 1 << col;
                }
            }
        }
        board
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_position_is_read_under_any_symbols() {
        for [robot, garbage, empty] in [*b"Xo\xB7", *b"xo.", *b"R# "] {
            for step in [2, 31] {
                let mut cells = [[empty; SIZE]; SIZE];
                let pieces = cells.as_flattened_mut().iter_mut().skip(3).step_by(step);
                let count = pieces.map(|cell| *cell = garbage).count();
                cells[14][0] = robot;
                let rows = cells.each_ref();
                let board = Symbols::of_first_board(&rows).read(&rows);
                assert_eq!(board.robot(), Position::new(14, 0));
                assert_eq!(board.garbage().count(), count);
            }
        }
    }

    #[test]
    fn a_lone_piece_in_the_corner_is_not_the_robot() {
        let mut cells = [[0xB7; SIZE]; SIZE];
        cells[0][0] = b'o';
        cells[3][4] = b'X';
        let rows = cells.each_ref();
        let board = Symbols::of_first_board(&rows).read(&rows);
        assert_eq!(board.robot(), Position::new(3, 4));
    }
}
