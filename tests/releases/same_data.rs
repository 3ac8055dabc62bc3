//! Compares what is written now with what a release wrote.

use serde_json::Value;

/// Fields whose words may change, as long as they stay text.
const PROSE: [&str; 8] = [
    "message", "hint", "reason", "notes", "on", "error", "engine", "sweepbox",
];

/// `now` has every field of `then`, with the same value. It may have more.
#[track_caller]
pub fn assert_keeps(now: &Value, then: &Value, path: &str) {
    let is_prose = PROSE
        .iter()
        .any(|field| path.ends_with(&format!(".{field}")));
    match then {
        Value::Object(fields) => {
            for (name, old) in fields {
                let new = now
                    .get(name)
                    .unwrap_or_else(|| panic!("{path} lacks {name}"));
                assert_keeps(new, old, &format!("{path}.{name}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{path}");
            for (index, old) in items.iter().enumerate() {
                assert_keeps(&now[index], old, path);
            }
        }
        Value::String(_) if is_prose => {
            assert!(
                now.as_str().is_some_and(|text| !text.is_empty()),
                "{path}: {now}"
            );
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}
