//! The board of a game of an instructor's own, and the ABI behind [`grid_strategy!`](crate::grid_strategy).

use std::fmt;
use std::ops::{Index, IndexMut};

/// A board of any size, with a character in each cell. `board[(row, col)]` is one.
///
/// ```
/// use sweepbox_sdk::Grid;
///
/// let mut board = Grid::from_rows(&["#@.", "..*"]);
/// assert_eq!((board.rows(), board.cols()), (2, 3));
/// assert_eq!(board.find(b'@'), Some((0, 1)));
/// board[(1, 2)] = b'.';
/// assert_eq!(board.to_string(), "#@.\n...\n");
/// assert_eq!(board.get(2, 0), None);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    cols: usize,
    cells: Vec<u8>,
}

impl Grid {
    /// With `symbol` in every cell.
    ///
    /// # Panics
    /// If it would have no cells.
    pub fn filled(rows: usize, cols: usize, symbol: u8) -> Self {
        assert!(rows > 0 && cols > 0, "a board has at least one cell");
        Self {
            cols,
            cells: vec![symbol; rows * cols],
        }
    }

    /// From ASCII text, for a test.
    ///
    /// # Panics
    /// If it would have no cells, or the rows differ in length.
    pub fn from_rows(rows: &[&str]) -> Self {
        let cols = rows.first().map_or(0, |row| row.len());
        let mut grid = Self::filled(rows.len(), cols, 0);
        for (cells, row) in grid.cells.chunks_mut(cols).zip(rows) {
            cells.copy_from_slice(row.as_bytes());
        }
        grid
    }

    /// How many rows it has.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    /// How many columns it has.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// `None` outside the board.
    pub fn get(&self, row: usize, col: usize) -> Option<u8> {
        (row < self.rows() && col < self.cols).then(|| self[(row, col)])
    }

    /// The row and the column of every cell, row by row.
    pub fn places(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let cols = self.cols;
        (0..self.cells.len()).map(move |cell| (cell / cols, cell % cols))
    }

    /// The first cell that holds `symbol`.
    pub fn find(&self, symbol: u8) -> Option<(usize, usize)> {
        self.places().find(|&place| self[place] == symbol)
    }

    /// Copies a `char **`. Its rows follow the pointers to them, which tells their number.
    ///
    /// # Safety
    /// `board` must be as the runner lays it out.
    #[doc(hidden)]
    pub unsafe fn read(board: *const *mut u8) -> Self {
        // SAFETY: a pointer for each row comes first, and then each row with its NUL.
        unsafe {
            let rows = ((*board).addr() - board.addr()) / size_of::<*mut u8>();
            let cols = match rows {
                1 => std::ffi::CStr::from_ptr((*board).cast()).count_bytes(),
                _ => (*board.add(1)).addr() - (*board).addr() - 1,
            };
            let mut cells = Vec::with_capacity(rows * cols);
            for row in 0..rows {
                cells.extend_from_slice(std::slice::from_raw_parts(*board.add(row), cols));
            }
            Self { cols, cells }
        }
    }

    /// The reverse of [`Self::read`].
    ///
    /// # Safety
    /// `board` must have this size.
    pub(crate) unsafe fn write(&self, board: *const *mut u8) {
        for (row, cells) in self.cells.chunks(self.cols).enumerate() {
            // SAFETY: that row has room for as many cells.
            unsafe { (*board.add(row)).copy_from_nonoverlapping(cells.as_ptr(), self.cols) };
        }
    }
}

impl Index<(usize, usize)> for Grid {
    type Output = u8;

    #[track_caller]
    fn index(&self, (row, col): (usize, usize)) -> &u8 {
        &self.cells[row * self.cols..][..self.cols][col]
    }
}

impl IndexMut<(usize, usize)> for Grid {
    #[track_caller]
    fn index_mut(&mut self, (row, col): (usize, usize)) -> &mut u8 {
        &mut self.cells[row * self.cols..][..self.cols][col]
    }
}

/// A line for each row.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = self.cells.chunks(self.cols);
        rows.try_for_each(|row| {
            writeln!(
                f,
                "{}",
                String::from_iter(row.iter().copied().map(char::from))
            )
        })
    }
}

/// ```
/// assert_eq!(format!("{:?}", sweepbox_sdk::Grid::from_rows(&["@.", ".*"])), r#"Grid["@.", ".*"]"#);
/// ```
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Grid")?;
        f.debug_list().entries(self.to_string().lines()).finish()
    }
}

/// Exports a function from a [`Grid`] to a move as the module's `fdm`, for a game of an
/// instructor's own.
///
/// The expression is evaluated once a match, so a closure can remember things from move to
/// move. Use the macro once in a crate.
///
/// ```
/// #![forbid(unsafe_code)]
/// use sweepbox_sdk::Grid;
///
/// fn choose(board: &Grid) -> i32 {
///     let (row, _) = board.find(b'@').unwrap();
///     if row > 0 { 0 } else { 1 }
/// }
///
/// sweepbox_sdk::grid_strategy!(choose);
/// assert_eq!(choose(&Grid::from_rows(&["@."])), 1);
/// ```
#[macro_export]
macro_rules! grid_strategy {
    ($strategy:expr $(,)?) => {
        const _: () = {
            type __Strategy = ::std::boxed::Box<dyn FnMut(&$crate::Grid) -> i32>;
            ::std::thread_local! {
                static __STRATEGY: ::std::cell::RefCell<__Strategy> = {
                    $crate::host::report_panics();
                    ::std::cell::RefCell::new(::std::boxed::Box::new($strategy))
                };
            }

            #[unsafe(export_name = "fdm")]
            unsafe extern "C" fn __fdm(board: *const *mut u8) -> i32 {
                // SAFETY: the runner has laid it out.
                let board = unsafe { $crate::Grid::read(board) };
                __STRATEGY.with_borrow_mut(|strategy| $crate::turn::next(|| strategy(&board)))
            }

            $crate::export_buffer_for_any_board!();
        };
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! export_buffer_for_any_board {
    () => {
        #[cfg(target_arch = "wasm32")]
        #[unsafe(export_name = "fdm_buffer_for")]
        extern "C" fn __fdm_buffer_for(bytes: usize) -> *mut u32 {
            ::std::vec![0_u32; bytes.div_ceil(4)].leak().as_mut_ptr()
        }
    };
}
