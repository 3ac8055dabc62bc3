//! The list of course systems.

use super::claim::Claims;
use super::columns::WorksheetFormat;
use super::{blackboard, canvas, gradescope, moodle, server};
use crate::tree::Item;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use sweepbox_basics::files;

/// Who named a class's files. Shards store these names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Layout {
    /// The export of our own course server.
    Server,
    Moodle,
    Blackboard,
    Gradescope,
    Canvas,
    #[serde(rename = "by hand")]
    ByHand,
}

impl Layout {
    /// Of two that fit equally, the earlier wins. Canvas's names are the least distinctive.
    pub const SYSTEMS: [Self; 5] = [
        Self::Server,
        Self::Moodle,
        Self::Blackboard,
        Self::Gradescope,
        Self::Canvas,
    ];

    /// Whether a student's next submission comes under a new id, so that only their name lasts.
    pub fn renumbers_resubmissions(self) -> bool {
        self == Self::Gradescope
    }

    /// The same in every language. `None` if no system is involved.
    pub fn system_name(self) -> Option<&'static str> {
        match self {
            Self::Server => Some("sweepbox serve"),
            Self::Moodle => Some("Moodle"),
            Self::Blackboard => Some("Blackboard"),
            Self::Gradescope => Some("Gradescope"),
            Self::Canvas => Some("Canvas"),
            Self::ByHand => None,
        }
    }

    /// What this layout says about each of `items`.
    pub(crate) fn claims(self, items: &[Item]) -> Claims {
        match self {
            Self::Server => server::claims(items),
            Self::Moodle => moodle::claims(items),
            Self::Blackboard => blackboard::claims(items),
            Self::Gradescope => gradescope::claims(items),
            Self::Canvas => canvas::claims(items),
            Self::ByHand => items.iter().map(|_| None).collect(),
        }
    }

    pub(crate) fn worksheet(self) -> Option<WorksheetFormat> {
        match self {
            Self::Moodle => Some(moodle::WORKSHEET),
            Self::Canvas => Some(canvas::WORKSHEET),
            Self::Server | Self::Blackboard | Self::Gradescope | Self::ByHand => None,
        }
    }

    /// Where that student's page goes, if the system takes a zip of feedback files.
    pub(crate) fn feedback_folder(self, id: &str, name: &str) -> Option<String> {
        match self {
            Self::Moodle => moodle::feedback_folder(id, name),
            _ => None,
        }
    }

    /// The system that accounts for the most of `items`, if that is at least half of
    /// those that are not litter. A system names all of its files. So one student's
    /// own names, which may look like another system's, cannot outvote it.
    pub(crate) fn recognize(items: &[Item]) -> Option<(Self, Claims)> {
        let claimed = |claims: &Claims| claims.iter().flatten().count();
        let tried = Self::SYSTEMS
            .into_iter()
            .map(|system| (system, system.claims(items)));
        let (system, claims) = tried.min_by_key(|(_, claims)| Reverse(claimed(claims)))?;
        let wanted = items
            .iter()
            .filter(|item| !files::is_litter(&item.name))
            .count();
        (2 * claimed(&claims) >= wanted.max(1)).then_some((system, claims))
    }
}
