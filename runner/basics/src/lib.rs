//! What every other crate of sweepbox leans on: errors and messages, text files, atomic
//! writes, escaping, and what differs between operating systems.

mod cache;
mod cancel;
mod errors;
pub mod escape;
mod file_mistakes;
pub mod files;
mod hash;

pub mod os;
mod secret;
pub mod table;
pub mod text;
pub mod threads;
pub mod units;
pub mod wall;
pub mod watch;
mod words;

pub use cache::{Cache, Entry};
pub use cancel::Cancel;
pub use errors::{BadInput, Error, IoContext, Mistake, Result, StoredError, SystemError};
pub use file_mistakes::FileMistake;
pub use hash::{sha256, sha256_hex};
pub use secret::secret;
pub use words::{
    Bytes, Expected, Explain, Explanation, Language, Message, Phrase, Words, paragraph, signatures,
};
