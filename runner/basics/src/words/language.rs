//! The languages that sweepbox speaks: one for each folder of `locales`.

use super::message::Expected;
use crate::message;
use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

/// One file of messages, inside the binary.
struct Catalogue {
    language: &'static str,
    name: &'static str,
    text: &'static str,
}

static CATALOGUES: &[Catalogue] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// The name of a folder of `locales`, such as `es`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language(String);

impl Language {
    pub fn english() -> Self {
        Self("en".into())
    }

    pub fn all() -> BTreeSet<Self> {
        BTreeSet::from_iter(CATALOGUES.iter().map(|one| Self(one.language.into())))
    }

    /// The text of the one called `name`, such as `browser`.
    pub(super) fn catalogue(&self, name: &str) -> &'static str {
        let is_it = |one: &&Catalogue| one.language == self.0 && one.name == name;
        let found = CATALOGUES.iter().find(is_it);
        found.expect("a test reads each of every language").text
    }

    /// The first of the user's locales that has a catalogue, or else English.
    pub fn of_system() -> Self {
        // `LC_ALL=C` is how a script asks for no translation.
        let mut wanted =
            sys_locale::get_locales().take_while(|locale| locale != "C" && locale != "POSIX");
        wanted
            .find_map(|locale| locale.parse().ok())
            .unwrap_or_else(Self::english)
    }
}

/// Reads `es`, and also a locale's name, such as `es-MX` or `es_ES.UTF-8`.
impl FromStr for Language {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let code = text
            .trim()
            .split(['-', '_', '.', '@'])
            .next()
            .unwrap_or_default();
        let known = Self::all()
            .into_iter()
            .find(|language| language.0.eq_ignore_ascii_case(code));
        let choices = || Vec::from_iter(Self::all().iter().map(Self::to_string));
        known.ok_or_else(|| message!("expected-one-of", choices = choices()))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
