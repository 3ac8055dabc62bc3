//! Where in its match a strategy is.

use crate::game::moves_until_drop_after;
use crate::host;
use std::cell::Cell;

thread_local! {
    static NUMBER: Cell<usize> = const { Cell::new(1) };
}

/// The number of the move that is being chosen, from 1.
///
/// It also counts in [`Game::finish`](crate::Game::finish). A test that calls a strategy itself gets 1.
///
/// ```
/// use sweepbox_sdk::{Board, Direction, Fill, Game, move_number};
///
/// let mut last = 0;
/// Game::new(&Fill::default()).finish(|_: &Board| {
///     last = move_number();
///     Direction::Up
/// });
/// assert_eq!(last, 1000);
/// ```
pub fn move_number() -> usize {
    NUMBER.get()
}

/// After how many moves garbage next falls, counting the one that is being chosen: from 1 to 10.
/// `None` once the last drop has fallen. Where it will fall, a strategy cannot know.
///
/// ```
/// assert_eq!(sweepbox_sdk::moves_until_drop(), Some(10));
/// ```
pub fn moves_until_drop() -> Option<usize> {
    moves_until_drop_after(move_number() - 1)
}

/// Has `choose` make the move of this `number`.
#[inline]
pub fn of_number<T>(number: usize, choose: impl FnOnce() -> T) -> T {
    let outer = NUMBER.replace(number);
    let chosen = host::with_full_gauge(choose);
    NUMBER.set(outer);
    chosen
}

/// Has `choose` make the next move of the runner's match.
#[inline]
pub fn next<T>(choose: impl FnOnce() -> T) -> T {
    let chosen = host::with_full_gauge(choose);
    NUMBER.set(NUMBER.get() + 1);
    chosen
}
