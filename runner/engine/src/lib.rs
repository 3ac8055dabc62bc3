//! Plays untrusted game strategies in a WebAssembly sandbox, the same way on every machine.
//!
//! A [`Player`] is a module, loaded for one game. It is compiled and played in another process,
//! which is killed if it takes too long. That process is your own program, started again. So
//! a program needs two lines besides:
//!
//! ```
//! use sweepbox_engine::{GameKind, Limits, MeteredAllocator, Player, Status};
//!
//! // Without it, a module could take any amount of memory to compile.
//! #[global_allocator]
//! static ALLOCATOR: MeteredAllocator = MeteredAllocator;
//!
//! fn main() -> Result<(), sweepbox_engine::Error> {
//!     sweepbox_engine::serve_if_worker();
//!
//!     let game = GameKind::named("robot").unwrap();
//! #   let module = game.facts().built_ins[1].module.to_vec();
//!     let mut player = Player::load(module, game, Limits::default())?;
//!     let results = player.play("check", 5)?;
//!     assert!(results.iter().all(|result| result.status == Status::Completed));
//!     assert_eq!(results.iter().map(|result| result.score).sum::<u32>(), 21180);
//!
//!     // What a strategy does wrong is a result, never an error.
//!     let mut player = Player::load(b"no module".to_vec(), game, Limits::default())?;
//!     assert_eq!(player.play("check", 1)?[0].status, Status::Rejected);
//!     Ok(())
//! }
//! ```
//!
//! `examples/play.rs` is a whole program. The names at the top of this crate are its API.
//! Its modules are what sweepbox's other crates build on, and any release may change them.

pub mod checks;
pub mod faults;
pub mod games;
pub mod hosts;
pub mod matches;
#[warn(missing_docs)]
mod player;
#[cfg(test)]
mod testing;

pub use faults::Status;
pub use games::GameKind;
pub use hosts::Limits;
pub use matches::MeteredAllocator;
pub use player::{MatchResult, Player, serve_if_worker};
pub use sweepbox_basics::Error;
