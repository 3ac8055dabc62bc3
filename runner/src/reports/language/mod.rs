//! Looks messages up in the catalogues of `locales`.
//!
//! To add a language, copy the folder `locales/en` and translate its file.
//! Nothing else changes.

#[cfg(test)]
mod catalogue_tests;
mod explanation;
mod macros;
mod words;

pub use explanation::{Explain, Explanation, Phrase};
pub(crate) use macros::{explain, say, value_or_name};
pub use words::Words;
