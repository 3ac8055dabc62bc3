//! Looks messages up in the catalogues of `locales`.
//!
//! To add a language, copy the folder `locales/en` and translate its files.
//! Nothing else changes.

#[cfg(test)]
mod catalogue;
mod declare;
mod explanation;
mod language;
mod lookup;
mod macros;
mod message;
#[doc(hidden)]
pub mod signatures;

pub use explanation::{Explain, Explanation, Phrase, paragraph};
pub use language::Language;
pub use lookup::Words;
pub use message::{Bytes, Expected, Message};
