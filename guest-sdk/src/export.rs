//! The plugin ABI behind [`strategy!`](crate::strategy). Not for direct use.

use crate::{Board, Position, SIZE, Strategy, turn};
use std::cell::Cell;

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

            #[unsafe(export_name = "fdm_symbols")]
            extern "C" fn __fdm_symbols(robot: i32, _garbage: i32, empty: i32) {
                $crate::export::set_symbols(robot as u8, empty as u8);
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

thread_local! {
    static SYMBOLS: Cell<Symbols> = const { Cell::new(Symbols { robot: b'X', empty: 0xB7 }) };
}

/// A course may choose other symbols. No board can tell them for sure, so the runner does.
pub fn set_symbols(robot: u8, empty: u8) {
    SYMBOLS.set(Symbols { robot, empty });
}

/// A strategy during a match.
#[expect(missing_debug_implementations, reason = "a strategy need have none")]
pub struct Player(Box<dyn Strategy>);

impl Player {
    pub fn new(strategy: impl Strategy + 'static) -> Self {
        Self(Box::new(strategy))
    }

    pub fn answer(&mut self, rows: &Rows<'_>) -> i32 {
        let board = SYMBOLS.get().read(rows);
        turn::next(|| self.0.choose(&board)) as i32
    }
}

/// Any cell that is neither of these is garbage.
#[derive(Clone, Copy)]
struct Symbols {
    robot: u8,
    empty: u8,
}

impl Symbols {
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
    fn a_board_is_read_under_any_symbols_however_crowded() {
        for [robot, garbage, empty] in [*b"Xo\xB7", *b"X\xB7o", *b"xo.", *b"R# "] {
            for pieces in [0, 1, 5, 112, 222, 224] {
                let mut cells = [[empty; SIZE]; SIZE];
                cells.as_flattened_mut()[..pieces].fill(garbage);
                cells[14][14] = robot;
                let board = Symbols { robot, empty }.read(&cells.each_ref());
                assert_eq!(board.robot(), Position::new(14, 14));
                assert_eq!(board.garbage().count(), pieces);
            }
        }
    }
}
