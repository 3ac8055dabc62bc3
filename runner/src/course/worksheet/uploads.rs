//! What earlier runs wrote into worksheets, so that it can be told from what a person typed.

use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Uploads {
    /// The hashes of the worksheets that were filled, and of the files that were made of them.
    pub worksheets: BTreeSet<String>,
    /// By the row's id: each grade that we wrote, and the one that the row had before the first.
    pub grades: BTreeMap<String, Vec<f64>>,
}
