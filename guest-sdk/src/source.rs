//! The SDK's own files, as text. The runner writes them into a new project, so
//! that a student needs neither a checkout nor a registry.

/// `sweepbox.h`, for C and C++.
pub const HEADER: &str = include_str!("../include/sweepbox.h");

/// `sweepbox-simulate.h`, likewise.
pub const SIMULATE_HEADER: &str = include_str!("../include/sweepbox-simulate.h");

/// `sweepbox-referee.h`, for the referee of a custom game.
pub const REFEREE_HEADER: &str = include_str!("../include/sweepbox-referee.h");

/// The crate's README, whose example `cargo test` runs.
pub const README: &str = include_str!("../README.md");

/// The name and the text of each file of `src`.
pub const FILES: [(&str, &str); 13] = [
    ("board.rs", include_str!("board.rs")),
    ("export.rs", include_str!("export.rs")),
    ("fill.rs", include_str!("fill.rs")),
    ("game.rs", include_str!("game.rs")),
    ("grid.rs", include_str!("grid.rs")),
    ("host.rs", include_str!("host.rs")),
    ("leap.rs", include_str!("leap.rs")),
    ("lib.rs", include_str!("lib.rs")),
    ("position.rs", include_str!("position.rs")),
    ("referee.rs", include_str!("referee.rs")),
    ("source.rs", include_str!("source.rs")),
    ("strategy.rs", include_str!("strategy.rs")),
    ("turn.rs", include_str!("turn.rs")),
];
