//! Write a game of your own: a [`Referee`], which [`referee!`](crate::referee!) exports.
//!
//! ```
//! #![forbid(unsafe_code)]
//! use sweepbox_sdk::referee::{Referee, Table};
//!
//! /// A coin lies under one cell of the first row. A move names a column.
//! struct Shells {
//!     coin: usize,
//! }
//!
//! impl Referee for Shells {
//!     fn start(table: &mut Table) -> Self {
//!         Self { coin: table.random() as usize % table.board.cols() }
//!     }
//!
//!     fn rule_on(&mut self, table: &mut Table, answer: i32) {
//!         if usize::try_from(answer) == Ok(self.coin) {
//!             table.board[(0, self.coin)] = b'$';
//!             table.score(1);
//!             table.end();
//!         }
//!     }
//! }
//!
//! sweepbox_sdk::referee!(Shells);
//!
//! // A table of your own lets you test it with `cargo test`.
//! let mut table = Table::new(1, 3, || 2);
//! Shells::start(&mut table).rule_on(&mut table, 2);
//! assert_eq!(table.board.to_string(), "..$\n");
//! assert!(table.total() == 1 && table.has_ended());
//! ```

use crate::Grid;

/// The rules of a game. A value lasts one match, and holds what the strategy must not see.
pub trait Referee {
    /// Sets the board up, before the first move.
    fn start(table: &mut Table) -> Self;

    /// Plays one move. `answer` is whatever the strategy returned: any `i32`.
    fn rule_on(&mut self, table: &mut Table, answer: i32);
}

/// What a referee works with.
pub struct Table {
    /// All that the strategy sees. It starts full of `.`, and must keep its size.
    pub board: Grid,
    random: Box<dyn FnMut() -> u32>,
    total: i64,
    has_ended: bool,
}

impl Table {
    /// For a test. In a match, the size is that of `game.toml`, and the words come of the seed.
    pub fn new(rows: usize, cols: usize, random: impl FnMut() -> u32 + 'static) -> Self {
        Self {
            board: Grid::filled(rows, cols, b'.'),
            random: Box::new(random),
            total: 0,
            has_ended: false,
        }
    }

    /// The next word of this match's stream. It is the only chance there is.
    pub fn random(&mut self) -> u32 {
        (self.random)()
    }

    /// Adds to the score.
    pub fn score(&mut self, points: i32) {
        self.total += i64::from(points);
    }

    /// The match is over after this call.
    pub fn end(&mut self) {
        self.has_ended = true;
    }

    /// All the points that were given so far.
    pub fn total(&self) -> i64 {
        self.total
    }

    /// Whether [`Self::end`] was called.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }
}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Table")
            .field("board", &self.board)
            .finish_non_exhaustive()
    }
}

/// The runner's functions. Not for direct use.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Given {
    pub random: extern "C" fn() -> u32,
    pub score: extern "C" fn(i32),
    pub end: extern "C" fn(),
}

/// A referee during a match. Not for direct use.
#[doc(hidden)]
#[derive(Debug)]
pub struct Match<R> {
    referee: R,
    table: Table,
    given: Given,
    size: (usize, usize),
    /// The total that the runner has.
    told: i64,
}

impl<R: Referee> Match<R> {
    /// # Safety
    /// `board` must be as the runner lays it out.
    pub unsafe fn start(board: *const *mut u8, given: Given) -> Self {
        crate::host::report_panics();
        // SAFETY: the caller's contract is the same.
        let blank = unsafe { Grid::read(board) };
        let size = (blank.rows(), blank.cols());
        let mut table = Table::new(size.0, size.1, move || (given.random)());
        let referee = R::start(&mut table);
        let mut started = Self {
            referee,
            table,
            given,
            size,
            told: 0,
        };
        // SAFETY: it is the board that gave the size.
        unsafe { started.tell(board) };
        started
    }

    /// # Safety
    /// `board` must be the one that it started with.
    pub unsafe fn rule_on(&mut self, board: *const *mut u8, answer: i32) {
        self.referee.rule_on(&mut self.table, answer);
        // SAFETY: the caller's contract is the same.
        unsafe { self.tell(board) };
    }

    unsafe fn tell(&mut self, board: *const *mut u8) {
        let own = &self.table.board;
        assert!(
            (own.rows(), own.cols()) == self.size,
            "the board must keep its size"
        );
        // SAFETY: its size is that of the runner's.
        unsafe { own.write(board) };
        while self.told != self.table.total {
            let points = (self.table.total - self.told).clamp(i32::MIN.into(), i32::MAX.into());
            (self.given.score)(points as i32);
            self.told += points;
        }
        if self.table.has_ended {
            (self.given.end)();
        }
    }
}

/// Exports a type that implements [`Referee`](crate::referee::Referee). Use it once in a crate.
#[macro_export]
macro_rules! referee {
    ($referee:ty $(,)?) => {
        const _: () = {
            // Outside the sandbox nothing is exported, and the referee must not look unused.
            let _ = <$referee as $crate::referee::Referee>::start;
            let _ = <$referee as $crate::referee::Referee>::rule_on;
        };

        #[cfg(target_arch = "wasm32")]
        const _: () = {
            ::std::thread_local! {
                static __MATCH: ::std::cell::RefCell<::std::option::Option<$crate::referee::Match<$referee>>> =
                    const { ::std::cell::RefCell::new(::std::option::Option::None) };
            }

            #[unsafe(export_name = "referee_start")]
            unsafe extern "C" fn __start(board: *const *mut u8) {
                // SAFETY: the runner has laid it out.
                let started = unsafe { $crate::referee::Match::start(board, $crate::referee::given()) };
                __MATCH.set(::std::option::Option::Some(started));
            }

            #[unsafe(export_name = "referee_move")]
            unsafe extern "C" fn __move(board: *const *mut u8, answer: i32) {
                __MATCH.with_borrow_mut(|started| {
                    // SAFETY: the runner passes the same board in every call.
                    unsafe { started.as_mut().unwrap().rule_on(board, answer) }
                });
            }

            $crate::export_buffer_for_any_board!();
        };
    };
}

/// Only a module that calls this imports them, and so no strategy does.
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
#[inline]
pub fn given() -> Given {
    #[link(wasm_import_module = "sweepbox")]
    unsafe extern "C" {
        safe fn referee_random() -> u32;
        safe fn referee_score(points: i32);
        safe fn referee_end();
    }
    Given {
        random: referee_random,
        score: referee_score,
        end: referee_end,
    }
}
