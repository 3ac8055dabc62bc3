//! Turns records into words, JSON, CSV, pages and screens, in the reader's
//! language. Nothing here plays, ranks or decides.

pub mod animation;

pub mod build_log;
pub mod check;
pub mod class;
mod columns;
pub mod commands;
pub mod comparison;

pub mod game_check;
pub mod html;
pub mod json;
pub mod listing;

pub mod match_text;
pub mod practice;
pub mod profile;
pub mod replay_page;
pub mod rubric_file;

pub mod starter;
pub mod stepping;

pub mod verification;
pub mod viewer;
