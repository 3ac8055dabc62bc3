//! Likely mistakes in a strategy. Unlike a fault, a finding ends no match.
//!
//! One that only a game has goes in that game's folder, and a mistake in the code itself in
//! `faults/code.rs`. Output folders store these, and JSON gives each variant's name as `kind`,
//! so none is ever renamed.

use crate::faults::{CodeMistake, Evidence, MistakeAt, kind_of};
use crate::games::GameFinding;
use crate::hosts::wasm::checks::SourceTexts;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use sweepbox_basics::{Explain, Explanation, Words, explain, say, worded};

worded! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Finding: Explain(words) {
        /// `malloc` returned NULL, and the strategy played on.
        RefusedMemory => "finding-refused-memory",
        WastedMoves { percent: usize } => "finding-wasted-moves",
        /// `names_183` is whether its source has the number that no `char` here equals.
        WorseThanRandom { #[serde(default)] names_183: bool } => {
            let explanation = explain!(words, "finding-worse-than-random");
            match names_183 {
                true => explanation.with_hint(say!(words, "finding-hint-183")),
                false => explanation,
            }
        },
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
    /// Wasted moves say more of the same.
    GoesNowhere,
    /// It says least.
    LowScore,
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

    pub fn evidence(&self) -> Option<&Evidence> {
        match self {
            Self::InCode(found) => found.evidence.as_deref(),
            _ => None,
        }
    }

    /// Its lines of source and its values, as text.
    pub fn evidence_text(&self, words: &Words) -> Vec<String> {
        self.evidence()
            .map_or_else(Vec::new, |evidence| evidence.text(words))
    }

    /// The move to look at, if there is one.
    pub fn at_move(&self) -> Option<usize> {
        match self {
            Self::OfGame(own) => own.first_move(),
            _ => self.evidence()?.at_move.filter(|number| *number > 0),
        }
    }

    /// Gives one that has a place, and no values, its lines of source.
    pub fn quote(&mut self, sources: &SourceTexts) {
        if let Self::InCode(MistakeAt {
            place: Some(place),
            evidence: evidence @ None,
            ..
        }) = self
        {
            *evidence = sources.excerpt(place).map(Box::new);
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
            Self::WastedMoves { .. } => Urgency::Symptom,
            Self::OfGame(own) if own.first_move().is_some() => Urgency::GoesNowhere,
            Self::WorseThanRandom { .. } => Urgency::LowScore,
            _ => Urgency::Misunderstanding,
        }
    }

    /// Whether it tells how a match went, and nothing of why.
    pub fn is_a_symptom(&self) -> bool {
        self.urgency() >= Urgency::Symptom
    }

    pub fn is_of_going_nowhere(&self) -> bool {
        self.urgency() == Urgency::GoesNowhere
    }

    fn is_of_null_from_malloc(&self) -> bool {
        let Self::InCode(MistakeAt { mistake, .. }) = self else {
            return false;
        };
        matches!(
            mistake,
            CodeMistake::NullPointer {
                refused_at: Some(_)
            }
        )
    }

    /// The most urgent first. Of one kind at one place only the first is kept, and none that another tells better.
    pub fn in_order<T>(mut items: Vec<T>, finding_of: impl Fn(&T) -> &Self) -> Vec<T> {
        let findings = || items.iter().map(&finding_of);
        let has_used_null = findings().any(Self::is_of_null_from_malloc);
        let misreads_the_board =
            findings().any(|one| matches!(one, Self::OfGame(_)) && !one.is_a_symptom());
        let mut seen = HashSet::new();
        items.retain(|item| {
            let finding = finding_of(item);
            let is_told = (has_used_null && *finding == Self::RefusedMemory)
                || (misreads_the_board && finding.is_of_going_nowhere());
            !is_told && seen.insert((kind_of(finding), finding.place().map(str::to_owned)))
        });
        items.sort_by_key(|item| finding_of(item).urgency());
        items
    }
}
