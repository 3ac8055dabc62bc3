//! Findings, as a terminal shows them.

use super::language::{Explain, Explanation, Words};
use crate::trials::Finding;

/// Its place comes first, as in a compiler's message, so that editors make a link of it.
pub fn explain_with_place(finding: &Finding, words: &Words) -> Explanation {
    let Explanation { message, hint } = finding.explain(words);
    match finding.place() {
        Some(place) => Explanation::new(format!("{place}: {message}"), hint),
        None => Explanation { message, hint },
    }
}
