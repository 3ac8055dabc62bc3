//! What faults, findings and review reasons have in common.

use serde::{Deserialize, Serialize};
use sweepbox_basics::{Explain, Explanation, Words};

/// The English sentences that replay 1 and output folder 1 may hold in place of a type.
/// They are shown as they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredText {
    pub message: String,
    pub hint: String,
}

/// The `kind` that serde tags `value` with, so that JSON reports and stored
/// files cannot disagree. [`StoredText`] has none.
pub fn kind_of(value: &impl Serialize) -> String {
    let fields = serde_json::to_value(value).unwrap_or_default();
    fields["kind"].as_str().unwrap_or("unspecified").to_owned()
}

impl Explain for StoredText {
    fn explain(&self, _words: &Words) -> Explanation {
        Explanation::new(&self.message, &self.hint)
    }
}
