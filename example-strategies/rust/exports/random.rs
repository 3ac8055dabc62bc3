//! The built-in `random`.

sweepbox_sdk::strategy!(sweepbox_strategies::random::Random::default());
