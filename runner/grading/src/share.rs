//! Which students one of several machines grades.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use sweepbox_basics::{Expected, message, sha256};

const MAX_SHARDS: u32 = 100_000;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Share {
    /// From 1.
    pub number: u32,
    pub of: u32,
}

impl Share {
    /// By the id alone, so that a late submission moves nobody to another shard.
    pub fn holds(&self, id: &str) -> bool {
        let [a, b, c, d, ..] = sha256(id);
        u32::from_le_bytes([a, b, c, d]) % self.of + 1 == self.number
    }
}

impl FromStr for Share {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let parse = |part: &str| part.trim().parse().map_err(|_| message!("expected-share"));
        let (number, of) = text.split_once('/').ok_or(message!("expected-share"))?;
        let share = Self {
            number: parse(number)?,
            of: parse(of)?,
        };
        let is_possible = (1..=share.of).contains(&share.number) && share.of <= MAX_SHARDS;
        is_possible
            .then_some(share)
            .ok_or(message!("expected-share"))
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}
