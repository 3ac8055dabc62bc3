//! The built-in `eager`.

sweepbox_sdk::strategy!(sweepbox_strategies::eager::choose);
