//! The output folder of `grade` and `merge`, and what it stores.

mod folder;
mod json;
mod manifest;
mod mistakes;
mod storage;

pub use folder::OutputFolder;
pub use json::{read_json, write_json};
pub use manifest::{Asked, FORMAT, Manifest};
pub use mistakes::{FolderMistake, MergeMistake};
pub use storage::{Kept, Storage};
