//! What earlier runs wrote into worksheets, so that it can be told from what a person typed.

use crate::basics::{hash::sha256_hex, table::fold};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Uploads {
    /// The hashes of the worksheets that were filled, and of the files that were made of them.
    pub worksheets: BTreeSet<String>,
    /// By the row's id: each grade that we wrote, and the one that the row had before the first.
    pub grades: BTreeMap<String, Vec<f64>>,
    /// By the row's id: a hash of each comment that we wrote.
    comments: BTreeMap<String, BTreeSet<String>>,
}

impl Uploads {
    pub(super) fn add_comment(&mut self, id: &str, comment: &str) {
        let known = self.comments.entry(id.into()).or_default();
        known.insert(hash_of(comment));
    }

    pub(super) fn has_comment(&self, id: &str, comment: &str) -> bool {
        let known = self.comments.get(id);
        known.is_some_and(|known| known.contains(&hash_of(comment)))
    }
}

/// Of its letters and digits, since the system gives it back with other spaces.
fn hash_of(comment: &str) -> String {
    sha256_hex(fold(comment))[..16].into()
}
