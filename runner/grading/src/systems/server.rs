//! The export of `sweepbox serve`: a folder for each id, and a list that says who they are.

use super::claim::{Claim, Claims};
use crate::nameless::Nameless;
use crate::review::Hold;
use crate::submissions::LineComment;
use crate::tree::Item;
use crate::worksheet::Absentee;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use sweepbox_basics::table::MAX_TABLE_BYTES;

pub use crate::nameless::Erased;

pub const ROSTER: &str = "sweepbox-roster.json";

/// Exports store this.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Enrolled {
    pub id: String,
    pub name: String,
    /// `None` for someone who handed in nothing.
    pub days_late: Option<u32>,
    /// What only the server can know, such as that their adjustments were for other work.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hold: Option<Hold>,
    /// Its name. Every member is listed, each with the team's files.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub comments: Vec<LineComment>,
    /// With it, nothing else counts but the team.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub erased: Option<Erased>,
}

impl Enrolled {
    pub(crate) fn has_handed_in(&self) -> bool {
        self.days_late.is_some()
    }

    pub(crate) fn as_nameless(&self) -> Option<Nameless> {
        Some(Nameless {
            erased: self.erased.clone()?,
            team: self.team.clone(),
        })
    }

    pub(crate) fn as_absentee(&self) -> Absentee {
        Absentee {
            id: self.id.clone(),
            name: self.name.clone(),
            has_team: false,
            team: self.team.clone(),
        }
    }

    /// Of the folder that has their files.
    pub(crate) fn claim(&self) -> Claim {
        Claim {
            days_late: self.days_late,
            hold: self.hold.clone(),
            ..Claim::new(&self.id, &self.name, "")
        }
    }
}

/// `None` if `items` have no such list.
pub fn roster(items: &[Item]) -> Option<Vec<Enrolled>> {
    let file = items.iter().find(|item| item.name == ROSTER)?;
    serde_json::from_slice(&file.read_start(MAX_TABLE_BYTES).ok()?).ok()
}

pub fn claims(items: &[Item]) -> Claims {
    let roster = roster(items).unwrap_or_default();
    let by_id: HashMap<&str, &Enrolled> = roster.iter().map(|one| (&*one.id, one)).collect();
    let claim = |item: &Item| {
        // The list may be all that is there, if every submission is damaged.
        if item.name == ROSTER && !roster.is_empty() {
            return Some(Claim::new(ROSTER, "", ""));
        }
        let enrolled = by_id.get(&*item.name).filter(|_| item.is_folder())?;
        Some(enrolled.claim())
    };
    items.iter().map(claim).collect()
}
