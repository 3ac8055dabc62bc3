//! Likely mistakes in a strategy. Unlike a fault, a finding ends no match.
//!
//! One that only a game has goes in that game's folder, and a mistake in the code itself in
//! `faults/code.rs`. Output folders store these, and JSON gives each variant's name as `kind`,
//! so none is ever renamed.

use crate::faults::{MistakeAt, kind_of};
use crate::games::GameFinding;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use sweepbox_basics::{Explain, Explanation, Words, explain, worded};

worded! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Finding: Explain(words) {
        /// `malloc` returned NULL, and the strategy played on.
        RefusedMemory => "finding-refused-memory",
        WastedMoves { percent: usize } => "finding-wasted-moves",
        WorseThanRandom => "finding-worse-than-random",
        /// The build used these, and handing in its folder would leave them out.
        FilesOutside { files: Vec<String> } => "finding-files-outside",
        /// The build used these, and handing in the named file alone would leave them out.
        FilesBeside { files: Vec<String> } => "finding-files-beside",
        /// It plays far better if its `main`, which is at `place`, is run first.
        SetUpInMain { place: Option<String> } => { explain!(words, "finding-set-up-in-main") },
        /// The source was saved after the module was built.
        StaleModule { module: String, source: String } => "finding-stale-module",
        /// The module was built with `--debug`.
        HasChecks => "finding-has-checks",
        #[serde(untagged)]
        OfGame(own: GameFinding) => { own.explain(words) },
        #[serde(untagged)]
        InCode(found: MistakeAt) => { found.mistake.explain(words) },
        #[serde(untagged)]
        Text(text: Explanation) => { text.explain(words) },
    }
}

/// What to deal with first comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    /// Every other finding may be of old code, or may follow from this one.
    ExplainsTheRest,
    InCode,
    Misunderstanding,
    HandingIn,
    Symptom,
}

impl From<MistakeAt> for Finding {
    fn from(mistake: MistakeAt) -> Self {
        Self::InCode(mistake)
    }
}

impl Finding {
    /// `file:line`, where one is to blame.
    pub fn place(&self) -> Option<&str> {
        match self {
            Self::InCode(MistakeAt { place, .. }) | Self::SetUpInMain { place } => place.as_deref(),
            _ => None,
        }
    }

    pub fn is_in_code(&self) -> bool {
        matches!(self, Self::InCode(_) | Self::SetUpInMain { .. })
    }

    pub fn quotes_a_match(&self) -> bool {
        matches!(self, Self::OfGame(own) if own.quotes_a_match())
    }

    /// Its place comes first, as in a compiler's message, so that editors make a link of it.
    pub fn explain_with_place(&self, words: &Words) -> Explanation {
        let Explanation { message, hint } = self.explain(words);
        match self.place() {
            Some(place) => Explanation::new(format!("{place}: {message}"), hint),
            None => Explanation { message, hint },
        }
    }

    fn urgency(&self) -> Urgency {
        match self {
            Self::StaleModule { .. } | Self::HasChecks | Self::SetUpInMain { .. } => {
                Urgency::ExplainsTheRest
            }
            Self::InCode(_) => Urgency::InCode,
            Self::FilesOutside { .. } | Self::FilesBeside { .. } => Urgency::HandingIn,
            Self::WastedMoves { .. } | Self::WorseThanRandom => Urgency::Symptom,
            _ => Urgency::Misunderstanding,
        }
    }

    /// The most urgent first, and only the first of one kind at one place.
    pub fn in_order<T>(mut items: Vec<T>, finding_of: impl Fn(&T) -> &Self) -> Vec<T> {
        let mut seen = HashSet::new();
        items.retain(|item| {
            let finding = finding_of(item);
            seen.insert((kind_of(finding), finding.place().map(str::to_owned)))
        });
        items.sort_by_key(|item| finding_of(item).urgency());
        items
    }
}
