//! Folders and archives as one kind of tree. Nothing is unpacked to disk, and no link is followed.

mod archive;
mod disk;
mod draft;
mod failure;
mod item;
pub mod loan;
mod streams;
mod zips;

pub use archive::{MAX_CLASS_ENTRIES, Room, open_class, unpack};
pub use failure::ReadFailure;
pub use item::{Item, MAX_GRADED_BYTES};
