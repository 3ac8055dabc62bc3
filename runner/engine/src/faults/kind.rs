//! The name that JSON gives a fault, a finding or a hold.

use serde::Serialize;

/// The `kind` that serde tags `value` with, so that JSON reports and stored
/// files cannot disagree. A stored `Explanation` has none.
pub fn kind_of(value: &impl Serialize) -> String {
    let fields = serde_json::to_value(value).unwrap_or_default();
    fields["kind"].as_str().unwrap_or("unspecified").to_owned()
}
