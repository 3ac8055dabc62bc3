//! What the runner offers a strategy: its fuel gauge, its output and its marks.

use crate::Position;
use std::fmt::Display;

/// The fuel that this move may still burn. A search can watch it to stop in time.
///
/// Outside the sandbox a nanosecond burns a unit, out of a move's default allowance. The gauge is
/// filled for each move of a match, and for each test, and again after it has read 0.
///
/// ```
/// use sweepbox_sdk::fuel_left;
///
/// let stop_at = fuel_left().saturating_sub(15_000);
/// let mut tries = 0;
/// while fuel_left() > stop_at {
///     tries += 1;
/// }
/// assert!(tries <= 150);
/// ```
#[inline]
pub fn fuel_left() -> u64 {
    platform::fuel()
}

/// Labels a cell for this move, with up to 16 characters. Both viewers draw it, and replays keep it.
///
/// It costs fuel as printing does. Outside the sandbox it does nothing.
///
/// ```
/// use sweepbox_sdk::{Position, mark};
///
/// mark(Position::CENTER, "goal");
/// // In a game of an instructor's own, a cell is its row and its column.
/// mark((20, 3), 7);
/// ```
pub fn mark(cell: impl Into<(usize, usize)>, text: impl Display) {
    let (row, col) = cell.into();
    platform::label(row, col, &text);
}

impl From<Position> for (usize, usize) {
    fn from(cell: Position) -> Self {
        (cell.row(), cell.col())
    }
}

/// Prints to the match's output, like the standard `print!`.
#[macro_export]
macro_rules! print {
    ($($arg:tt)*) => { $crate::host::write(1, &::std::format!($($arg)*)) };
}

/// Prints a line to the match's output, like the standard `println!`, which prints nothing on
/// `wasm32-unknown-unknown`.
///
/// ```
/// use sweepbox_sdk::println;
///
/// println!("heading for {}", sweepbox_sdk::Position::CENTER);
/// ```
#[macro_export]
macro_rules! println {
    () => { $crate::host::write(1, "\n") };
    ($($arg:tt)*) => { $crate::host::write(1, &(::std::format!($($arg)*) + "\n")) };
}

/// Prints a line to the match's output, like the standard `eprintln!`.
#[macro_export]
macro_rules! eprintln {
    () => { $crate::host::write(2, "\n") };
    ($($arg:tt)*) => { $crate::host::write(2, &(::std::format!($($arg)*) + "\n")) };
}

pub use platform::{with_full_gauge, write};

/// The standard hook has nowhere to write on `wasm32-unknown-unknown`.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        write(2, &format!("{panic}\n"));
        std::process::abort();
    }));
}

#[cfg(target_arch = "wasm32")]
mod platform {
    #[link(wasm_import_module = "sweepbox")]
    unsafe extern "C" {
        safe fn fuel_left() -> i64;
        fn mark(row: usize, col: usize, text: *const u8, length: usize);
    }

    #[link(wasm_import_module = "wasi_snapshot_preview1")]
    unsafe extern "C" {
        fn fd_write(fd: u32, slices: *const [usize; 2], count: usize, written: *mut usize) -> i32;
    }

    #[inline]
    pub fn fuel() -> u64 {
        fuel_left() as u64
    }

    /// Only the runner can fill it.
    #[inline]
    pub fn with_full_gauge<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    pub fn label(row: usize, col: usize, text: &dyn std::fmt::Display) {
        let text = text.to_string();
        // SAFETY: the text outlives the call.
        unsafe { mark(row, col, text.as_ptr(), text.len()) };
    }

    pub fn write(fd: u32, text: &str) {
        let slice = [text.as_ptr() as usize, text.len()];
        // SAFETY: the one slice and the count's place both outlive the call.
        unsafe { fd_write(fd, &slice, 1, &mut 0) };
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    use std::cell::Cell;
    use std::io::Write;
    use std::time::Instant;

    const ALLOWANCE: u128 = 200_000_000;
    /// As in the sandbox. It keeps the gauge falling where the clock is coarse.
    const FUEL_OF_A_READING: u128 = 100;

    #[derive(Clone, Copy)]
    struct Gauge {
        first_read: Instant,
        readings: u128,
    }

    thread_local! {
        /// `None` while it is full.
        static GAUGE: Cell<Option<Gauge>> = const { Cell::new(None) };
    }

    pub fn fuel() -> u64 {
        let now = Instant::now();
        let mut gauge = GAUGE.get().unwrap_or(Gauge {
            first_read: now,
            readings: 0,
        });
        let burnt = (now - gauge.first_read).as_nanos() + FUEL_OF_A_READING * gauge.readings;
        gauge.readings += 1;
        GAUGE.set((burnt < ALLOWANCE).then_some(gauge));
        ALLOWANCE.saturating_sub(burnt) as u64
    }

    /// A search that plays whole matches goes on counting its own move's fuel afterwards.
    pub fn with_full_gauge<T>(work: impl FnOnce() -> T) -> T {
        let outer = GAUGE.take();
        let result = work();
        GAUGE.set(outer);
        result
    }

    pub fn label(_row: usize, _col: usize, _text: &dyn std::fmt::Display) {}

    pub fn write(fd: u32, text: &str) {
        if fd == 2 {
            std::eprint!("{text}");
        } else {
            std::print!("{text}");
            // The runner cannot flush this library's own buffer at the end of a move.
            let _ = std::io::stdout().flush();
        }
    }
}
