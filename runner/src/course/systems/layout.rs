//! The list of course systems.

use super::claim::Claims;
use super::columns::WorksheetFormat;
use super::{blackboard, canvas, gradescope, moodle};
use crate::course::tree::Item;
use serde::{Deserialize, Serialize};

/// Who named a class's files. Shards store these names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Layout {
    Moodle,
    Blackboard,
    Gradescope,
    Canvas,
    #[serde(rename = "by hand")]
    ByHand,
}

impl Layout {
    /// In the order that they are tried. Canvas's names are the least distinctive.
    pub const SYSTEMS: [Self; 4] = [
        Self::Moodle,
        Self::Blackboard,
        Self::Gradescope,
        Self::Canvas,
    ];

    /// The same in every language. `None` if no system is involved.
    pub fn system_name(self) -> Option<&'static str> {
        match self {
            Self::Moodle => Some("Moodle"),
            Self::Blackboard => Some("Blackboard"),
            Self::Gradescope => Some("Gradescope"),
            Self::Canvas => Some("Canvas"),
            Self::ByHand => None,
        }
    }

    /// What this layout says about each of `items`.
    pub(in crate::course) fn claims(self, items: &[Item]) -> Claims {
        match self {
            Self::Moodle => moodle::claims(items),
            Self::Blackboard => blackboard::claims(items),
            Self::Gradescope => gradescope::claims(items),
            Self::Canvas => canvas::claims(items),
            Self::ByHand => items.iter().map(|_| None).collect(),
        }
    }

    pub(in crate::course) fn worksheet(self) -> Option<WorksheetFormat> {
        match self {
            Self::Moodle => Some(moodle::WORKSHEET),
            Self::Canvas => Some(canvas::WORKSHEET),
            Self::Blackboard | Self::Gradescope | Self::ByHand => None,
        }
    }

    /// The system that accounts for at least half of `items`.
    pub(in crate::course) fn recognize(items: &[Item]) -> Option<(Self, Claims)> {
        let mut tried = Self::SYSTEMS
            .into_iter()
            .map(|system| (system, system.claims(items)));
        tried.find(|(_, claims)| 2 * claims.iter().flatten().count() >= items.len().max(1))
    }
}
