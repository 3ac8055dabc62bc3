//! A file for each page, or group of routes. `routes.rs` says who may reach each handler.

pub mod api;
pub mod assignment;
pub mod course;
pub mod editor;
pub mod grading;
pub mod history;
pub mod leaderboard;
pub mod mark;
mod parts;
pub mod roster;
pub mod sign_in;
pub mod submission;
