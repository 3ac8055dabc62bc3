//! Folders and archives as one kind of tree. Nothing is unpacked to disk, and no link is followed.

mod archive;
mod disk;
mod draft;
mod item;
mod streams;
mod zips;

pub use archive::{MAX_CLASS_ENTRIES, Room, open_class, unpack};
pub use item::Item;
