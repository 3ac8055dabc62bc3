//! The built-in `backtracking` of the leap game.

sweepbox_sdk::leap_strategy!(sweepbox_strategies::leap_backtracking::Backtracking::default());
