//! The built-in `backtracking`.

sweepbox_sdk::strategy!(sweepbox_strategies::backtracking::choose);
