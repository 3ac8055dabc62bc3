//! Turns records into text, JSON, pages and screens. Nothing here plays or ranks.

pub mod animation;
pub mod class;
pub mod comparison;
pub mod fault;
pub mod leap;
pub mod match_json;
pub mod match_text;
pub mod profile;
pub mod replay_page;
mod timeline;
pub mod verification;
pub mod vetting;
pub mod viewer;
