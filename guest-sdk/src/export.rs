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
    /// A course may choose other symbols, and the first board of a match tells which: the robot is at 0,0
    /// and all but five cells or fewer of the rest are empty.
    fn of_first_board(rows: &Rows<'_>) -> Self {
        let count = |symbol: u8| {
            rows.iter()
                .flat_map(|row| *row)
                .filter(|&&cell| cell == symbol)
                .count()
        };
        match rows[1][..6]
            .iter()
            .find(|&&cell| count(cell) >= SIZE * SIZE - 6)
        {
            Some(&empty) if count(rows[0][0]) == 1 => Self {
                robot: rows[0][0],
                empty,
            },
            _ => Self {
                robot: b'X',
                empty: 0xB7,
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
