//! Keeps an old page from undoing what was done since it was loaded.

use super::refusal::Refusal;
use serde::{Deserialize, Serialize};
use std::fmt;
use sweepbox_basics::sha256_hex;

/// A hash of what a form showed. A program sends none, and so changes whatever is there.
#[derive(Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(transparent)]
pub struct Seen(Option<String>);

impl Seen {
    pub fn of(shown: &impl Serialize) -> Self {
        let json = serde_json::to_vec(shown).expect("it has no map with odd keys");
        Self(Some(sha256_hex(json)[..16].into()))
    }

    pub fn is_still(&self, now: &Self) -> bool {
        self.0.is_none() || self == now
    }

    /// For a form that makes `now` into `new`. One that changes nothing can undo nothing.
    pub fn refuse_stale_change(&self, now: &Self, new: &Self) -> Result<(), Refusal> {
        if new == now {
            return Ok(());
        }
        self.refuse_unless_still(now)
    }

    pub fn refuse_unless_still(&self, now: &Self) -> Result<(), Refusal> {
        self.is_still(now)
            .then_some(())
            .ok_or(Refusal::ChangedElsewhere)
    }
}

impl fmt::Display for Seen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.as_deref().unwrap_or_default())
    }
}
