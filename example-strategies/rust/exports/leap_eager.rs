//! The built-in `eager` of the leap game.

sweepbox_sdk::leap_strategy!(sweepbox_strategies::leap_eager::Eager::default());
