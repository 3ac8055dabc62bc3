//! A file for each page, or group of routes. `routes.rs` says who may reach each handler.

pub mod api;
pub mod assets;
pub mod assignment;
pub mod course;
pub mod draft;
pub mod editor;
pub mod grading;
pub mod history;
pub mod leaderboard;
pub mod links;
pub mod mark;
pub mod marks_api;
mod parts;
mod receipt;
pub mod roster;
pub mod sign_in;
pub mod student;
pub mod submission;
