//! The marks of a folder's last run: who was in it, and what has changed since.

use crate::adjustments::Identity;
use crate::events::{Event, OnEvent, Warning};
use crate::inputs::Inputs;
use crate::marks::Standing;
use crate::mistakes::ClassMistake;
use crate::output::{OutputFolder, read_json};
use crate::systems::Layout;
use crate::worksheet::HandedIn;
use serde::Deserialize;
use std::collections::{BTreeMap, HashSet};
use sweepbox_basics::escape;

/// What is needed of the last run's `results.json`.
#[derive(Deserialize)]
pub struct Earlier {
    #[serde(rename = "submissions")]
    pub rows: Vec<EarlierRow>,
}

#[derive(Deserialize)]
pub struct EarlierRow {
    pub id: String,
    name: String,
    pub mark: Option<f64>,
    kind: Option<String>,
    /// For its rank.
    bonus: Option<f64>,
}

/// Each `index` is into the standings, and each `was` is the last run's mark.
pub enum MarkChange {
    New { index: usize },
    Changed { index: usize, was: Option<f64> },
    Gone { id: String, was: Option<f64> },
}

impl Earlier {
    /// `None` if the folder has no marks that can be read.
    pub fn read(folder: &OutputFolder, on_event: OnEvent<'_>) -> Option<Self> {
        read_json(&folder.path(OutputFolder::RESULTS)).unwrap_or_else(|_| {
            on_event(Event::Warning(Warning::EarlierResultsUnreadable));
            None
        })
    }

    pub fn changes(&self, standings: &[Standing]) -> Vec<MarkChange> {
        let mut marks = BTreeMap::from_iter(self.rows.iter().map(|row| (&*row.id, row.mark)));
        let mut changes = Vec::new();
        for (index, standing) in standings.iter().enumerate() {
            match marks.remove(&*standing.assessed.submission.id) {
                None => changes.push(MarkChange::New { index }),
                Some(was) if was != standing.mark => {
                    changes.push(MarkChange::Changed { index, was })
                }
                Some(_) => {}
            }
        }
        let gone = marks.into_iter();
        changes.extend(gone.map(|(id, was)| MarkChange::Gone { id: id.into(), was }));
        changes
    }
}

/// Fails for a download that lacks most of the class, such as one of the late work alone,
/// or whose gaps would move a bonus.
pub fn check_whole(
    roster: &[Identity<'_>],
    layout: Layout,
    earlier: Option<&Earlier>,
    inputs: &Inputs,
) -> Result<(), ClassMistake> {
    /// Fewer are listed, since a team without its group or a late hand-in explains those.
    const FEWEST_MISSING: usize = 3;
    let Some(earlier) = earlier else {
        return match inputs.worksheet.as_ref().map(|it| it.handed_in(roster)) {
            Some(HandedIn { missing, of }) if missing >= FEWEST_MISSING && 2 * missing > of => {
                Err(ClassMistake::MostAreMissing { missing, of })
            }
            _ => Ok(()),
        };
    };
    let ids: HashSet<&str> = roster.iter().map(|student| student.id).collect();
    let names: HashSet<&str> = roster.iter().map(|student| student.name).collect();
    let is_gone = |row: &EarlierRow| {
        let has_new_id = layout.renumbers_resubmissions() && names.contains(&*row.name);
        !ids.contains(&*row.id) && !has_new_id
    };
    let had_work = |row: &&EarlierRow| row.kind.as_deref() != Some("nothing-handed-in");
    let graded = earlier.rows.iter().filter(had_work);
    let of = graded.clone().count();
    let gone = Vec::from_iter(graded.filter(|row| is_gone(row)));
    if 2 * gone.len() > of {
        let gone = gone.len();
        return Err(ClassMistake::MostAreGone { gone, of });
    }
    let worksheet = inputs.worksheet.as_ref();
    for EarlierRow {
        id, name, bonus, ..
    } in gone
    {
        if *bonus > Some(0.0) && worksheet.is_some_and(|it| it.awaits(Identity { id, name })) {
            let name = escape::name(name);
            return Err(ClassMistake::BonusHolderIsMissing { name });
        }
    }
    Ok(())
}
