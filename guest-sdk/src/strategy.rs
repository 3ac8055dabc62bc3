//! What steers the robot.

use crate::{Board, Direction};

/// Something that steers the robot. Every `fn(&Board) -> Direction` is one; implement this for a type
/// of your own to remember things from move to move.
///
/// ```
/// use sweepbox_sdk::{Board, Direction, Strategy};
///
/// struct Pacer {
///     heading: Direction,
/// }
///
/// impl Strategy for Pacer {
///     fn choose(&mut self, board: &Board) -> Direction {
///         if board.robot().step(self.heading).is_none() {
///             self.heading = self.heading.opposite();
///         }
///         self.heading
///     }
/// }
///
/// sweepbox_sdk::strategy!(Pacer { heading: Direction::Right });
///
/// let mut pacer = Pacer { heading: Direction::Left };
/// assert_eq!(pacer.choose(&"X".parse().unwrap()), Direction::Right);
/// ```
pub trait Strategy {
    /// Called once a move.
    fn choose(&mut self, board: &Board) -> Direction;
}

impl<F: FnMut(&Board) -> Direction> Strategy for F {
    fn choose(&mut self, board: &Board) -> Direction {
        self(board)
    }
}

impl Strategy for Box<dyn Strategy + '_> {
    fn choose(&mut self, board: &Board) -> Direction {
        (**self).choose(board)
    }
}

impl Strategy for &mut (dyn Strategy + '_) {
    fn choose(&mut self, board: &Board) -> Direction {
        (**self).choose(board)
    }
}

/// What [`Game::finish`](crate::Game::finish) takes: a [`Strategy`], or a `&mut` to one that you keep.
///
/// Rust lets no trait hold both for every closure and for every `&mut S`. `Way` tells the two apart,
/// and is always inferred.
///
/// ```
/// use sweepbox_sdk::{Board, Direction, Fill, Game, Strategy};
///
/// struct Counter(usize);
///
/// impl Strategy for Counter {
///     fn choose(&mut self, _: &Board) -> Direction {
///         self.0 += 1;
///         Direction::Down
///     }
/// }
///
/// let fill = Fill::default();
/// let mut counter = Counter(0);
/// Game::new(&fill).finish(&mut counter);
/// assert_eq!(counter.0, 1000);
///
/// let rivals: [Box<dyn Strategy>; 2] = [Box::new(counter), Box::new(|_: &Board| Direction::Right)];
/// let ends = rivals.map(|rival| Game::new(&fill).finish(rival).board().robot().to_string());
/// assert_eq!(ends, ["14,0", "0,14"]);
/// ```
pub trait AsStrategy<Way> {
    /// The strategy itself.
    fn as_strategy(&mut self) -> &mut impl Strategy;
}

#[doc(hidden)]
#[derive(Debug)]
pub enum Given {}

#[doc(hidden)]
#[derive(Debug)]
pub enum Lent {}

impl<S: Strategy> AsStrategy<Given> for S {
    fn as_strategy(&mut self) -> &mut impl Strategy {
        self
    }
}

impl<S: Strategy> AsStrategy<Lent> for &mut S {
    fn as_strategy(&mut self) -> &mut impl Strategy {
        *self
    }
}
