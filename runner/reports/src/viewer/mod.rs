//! The terminal viewer: one match, or two in step, while they are played or afterwards.

mod controls;
mod draw;
mod messages;
mod screen;
mod show;

pub use controls::{Exit, Options};
pub use screen::Screen;
pub use show::show;
