//! The terminal viewer: one match, or two in step, while they are played or afterwards.

mod controls;
mod custom_board;
mod draw;
mod marks;
mod messages;
mod robot_board;
mod screen;
mod show;
pub mod stepper;

pub use controls::{Exit, Options};
pub use screen::Screen;
pub use show::show;
