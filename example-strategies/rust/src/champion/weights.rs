//! What a pickup is worth, by when and where it happens.

use super::MOVES_PER_DROP;
use sweepbox_sdk::Position;

/// A pickup is worth about 1. `tune.rs` prints these.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// How fast that worth decays, for each move before the next drop, and for each after it.
    pub early_decay: f32,
    pub late_decay: f32,
    /// And at each of the next two drops: by then the piece may be hit, and the plan will have changed.
    pub drop_decay: [f32; 2],
    /// Added for lying on a wall, or toward a corner: the robot seldom passes there.
    pub wall: f32,
    pub corner: f32,
    /// Taken off for each piece still lying 1, 2 or 3 moves away, which will bring the robot back.
    pub company: [f32; 3],
    /// The moves before the end over which all of this fades, until every piece is worth the same.
    pub fade: f32,
}

impl Weights {
    pub const TUNED: Self = Self {
        early_decay: 0.0103,
        late_decay: 0.0472,
        drop_decay: [0.157, 0.1],
        wall: 0.111,
        corner: 0.23,
        company: [0.253, 0.066, 0.026],
        fade: 50.0,
    };

    pub(super) fn discount(&self, time: usize) -> f32 {
        let late = time.saturating_sub(MOVES_PER_DROP);
        let drops: f32 = self
            .drop_decay
            .iter()
            .take(late.div_ceil(MOVES_PER_DROP))
            .sum();
        (-self.early_decay * (time - late) as f32 - self.late_decay * late as f32 - drops).exp()
    }

    pub(super) fn place(&self, piece: Position) -> f32 {
        let [down, across] =
            [piece.row(), piece.col()].map(|at| at.abs_diff(Position::CENTER.row()) as f32 / 7.0);
        self.wall * f32::from(down.max(across) == 1.0) + self.corner * down * across
    }
}
