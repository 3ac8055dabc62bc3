//! The built-in `champion`.

sweepbox_sdk::strategy!(sweepbox_strategies::champion::Champion::default());
