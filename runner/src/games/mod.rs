//! The boards, rules and file formats of the games. Pure: no engine, no files, no clocks.
//!
//! To add a game, write its rules here and add it to `GameKind` in `matches/games/`.
//! The compiler then names each `match` that must learn of it. Batches play it once
//! it has a `MatchSet` in `trials/`.

pub mod leap;
pub mod robot;
