//! The leap game: walk out of a vector of free and blocked cells.
//!
//! A strategy looks at the [`Track`] and answers with a [`Step`]. [`leap_strategy!`](crate::leap_strategy)
//! exports it:
//!
//! ```
//! use sweepbox_sdk::leap::{Step, Track};
//!
//! fn choose(track: &Track) -> Step {
//!     let onward = [Step::Forward, Step::Jump].into_iter();
//!     onward.filter(|&step| track.target(track.position(), step).is_some()).next().unwrap_or(Step::GiveUp)
//! }
//!
//! sweepbox_sdk::leap_strategy!(choose);
//!
//! assert_eq!(choose(&Track::new(&[0, 0, 1, 0], 2, 1)), Step::Jump);
//! ```

use std::fmt;

/// One answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// To the next cell.
    Forward = 0,
    /// To the cell before.
    Back = 1,
    /// Ahead by the leap.
    Jump = 2,
    /// Ends the game with `NO`.
    GiveUp = 3,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["forward", "back", "jump", "give up"][*self as usize])
    }
}

/// The vector, and where the player is on it.
#[derive(Clone, Copy, Debug)]
pub struct Track<'a> {
    cells: &'a [u8],
    leap: usize,
    position: usize,
}

impl<'a> Track<'a> {
    /// A track of `cells`, each 0 for free or 1 for an obstacle.
    pub fn new(cells: &'a [u8], leap: usize, position: usize) -> Self {
        Self {
            cells,
            leap,
            position,
        }
    }

    /// Each is 0 for free or 1 for an obstacle. Reaching their end, or beyond, wins.
    #[inline]
    pub fn cells(&self) -> &'a [u8] {
        self.cells
    }

    /// The length of a jump.
    #[inline]
    pub fn leap(&self) -> usize {
        self.leap
    }

    /// The player's cell.
    #[inline]
    pub fn position(&self) -> usize {
        self.position
    }

    /// Where `step` leads `from` a cell, if it is allowed. That may be past the last cell.
    #[inline]
    pub fn target(&self, from: usize, step: Step) -> Option<usize> {
        let to = match step {
            Step::Forward => from + 1,
            Step::Back => from.checked_sub(1)?,
            Step::Jump => from + self.leap,
            Step::GiveUp => return None,
        };
        self.cells
            .get(to)
            .is_none_or(|&cell| cell == 0)
            .then_some(to)
    }
}

/// ```
/// assert_eq!(sweepbox_sdk::leap::Track::new(&[0, 0, 1], 2, 1).to_string(), "0 [0] 1, leap 2");
/// ```
impl fmt::Display for Track<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = |(index, cell): (usize, &u8)| match index == self.position {
            true => format!("[{cell}]"),
            false => cell.to_string(),
        };
        let cells = Vec::from_iter(self.cells.iter().enumerate().map(shown));
        write!(f, "{}, leap {}", cells.join(" "), self.leap)
    }
}

/// Something that plays the leap game. Every `fn(&Track) -> Step` is one; implement this for a type of
/// your own to remember things from step to step.
pub trait Strategy {
    /// Called once a step.
    fn choose(&mut self, track: &Track<'_>) -> Step;
}

impl<F: FnMut(&Track<'_>) -> Step> Strategy for F {
    fn choose(&mut self, track: &Track<'_>) -> Step {
        self(track)
    }
}

impl Strategy for Box<dyn Strategy + '_> {
    fn choose(&mut self, track: &Track<'_>) -> Step {
        (**self).choose(track)
    }
}

/// Exports a function, or a value that implements [`leap::Strategy`](crate::leap::Strategy), as the
/// module's `leap_move`. The expression is evaluated once a game. See [`leap`](crate::leap) for an example.
#[macro_export]
macro_rules! leap_strategy {
    ($strategy:expr $(,)?) => {
        const _: () = {
            ::std::thread_local! {
                static __PLAYER: ::std::cell::RefCell<::std::boxed::Box<dyn $crate::leap::Strategy>> = {
                    $crate::host::report_panics();
                    ::std::cell::RefCell::new(::std::boxed::Box::new($strategy))
                };
            }

            #[unsafe(export_name = "leap_move")]
            unsafe extern "C" fn __leap_move(cells: *const u8, n: u32, leap: u32, position: u32) -> i32 {
                // SAFETY: the ABI passes `n` cells, untouched during the call.
                let cells = unsafe { ::std::slice::from_raw_parts(cells, n as usize) };
                let track = $crate::leap::Track::new(cells, leap as usize, position as usize);
                __PLAYER.with_borrow_mut(|player| $crate::turn::next(|| player.choose(&track))) as i32
            }

            #[unsafe(export_name = "leap_buffer")]
            extern "C" fn __leap_buffer(n: u32) -> *mut u8 {
                ::std::vec![0_u8; n as usize].leak().as_mut_ptr()
            }
        };
    };
}
