//! Brings in what the worksheet, the adjustments and the earlier runs say about each submission.

use super::adjustments::Adjustment;
use super::assess::Assessed;
use super::events::Warning;
use super::history::History;
use super::inputs::Inputs;
use super::landmarks::Landmark;
use super::marks::Standing;
use super::review::Doubt;
use super::rubric::Rubric;
use super::submissions::{Lateness, Submission};
use super::systems::{Handed, Layout, RowStatus};
use super::worksheet::Listing;

/// Without a worksheet, the last one's status of an entry stands for as long as
/// the work is the same.
pub fn add_all(entries: &mut [Assessed], inputs: &Inputs, history: &mut History) {
    let roster: Vec<_> = entries
        .iter()
        .map(|entry| entry.submission.identity())
        .collect();
    let listings = match &inputs.worksheet {
        Some(worksheet) => worksheet.listings(&roster),
        None => vec![None; roster.len()],
    };
    let mut listed = listings.iter().flatten();
    history.has_seen_statuses |= listed.any(|listing| listing.status.is_some());
    for (entry, listing) in entries.iter_mut().zip(listings) {
        add(&mut entry.submission, listing, inputs, history);
    }
}

/// `listing` is what the worksheet says of `submission`.
pub fn add(
    submission: &mut Submission,
    listing: Option<Listing>,
    inputs: &Inputs,
    history: &mut History,
) {
    let adjustment = inputs.adjustments.of(&submission.id);
    let entry = history.entries.entry(submission.id.clone()).or_default();
    let overridden = adjustment.overridden.as_ref();
    let is_outdated = entry.advance(&submission.fingerprint, overridden);
    let was_absent = entry.was_marked_as_absent(adjustment, submission.absence.is_some());
    let edition = listing.as_ref().map(|listing| &*listing.edition);
    let is_newer = entry.is_newer_than_its_worksheet(edition, &submission.prints.files);
    if let Some(listing) = listing {
        entry.status = listing.status;
        if let Some(Doubt::NoTeam { members }) = &mut submission.doubt {
            *members = listing.names;
        }
    }

    let is_status_missing = history.has_seen_statuses && submission.absence.is_none();
    let reported_days = match &entry.status {
        Some(RowStatus::Read(status)) => {
            submission.late |= status.is_late;
            let doubt = match status.handed {
                Handed::In => None,
                Handed::Draft => Some(Doubt::Draft),
                Handed::Reopened | Handed::Nothing => Some(Doubt::NotSubmitted),
            };
            submission.doubt = submission.doubt.take().or(doubt);
            status.days_late.filter(|_| !is_newer)
        }
        Some(RowStatus::Unread(cell)) => {
            submission.unread_status = Some(cell.clone());
            None
        }
        None if submission.late || is_status_missing => None,
        None => submission.reported_days_late.or(Some(0)),
    };
    set_lateness(submission, reported_days, adjustment);
    if inputs.rubric.late_per_day > 0.0 && submission.lateness.days.is_none() {
        submission.doubt.get_or_insert(if submission.late {
            Doubt::DaysLateUnknown
        } else {
            Doubt::LatenessUnknown
        });
    }
    if was_absent {
        submission.doubt = Some(Doubt::MarkedAsAbsent);
    }
    if let Some(overridden) = overridden.filter(|_| is_outdated) {
        let mark = overridden.mark;
        submission.doubt = Some(Doubt::OverrideOutdated { mark });
    }
}

/// The instructor's days win, since an extension may have been given outside the system.
fn set_lateness(submission: &mut Submission, reported_days: Option<u32>, adjustment: &Adjustment) {
    let days = adjustment.days_late.or(reported_days);
    submission.late = days.map_or(submission.late, |days| days > 0);
    submission.lateness = Lateness {
        days,
        overruled: reported_days.filter(|&reported| reported > 0 && Some(reported) != days),
    };
}

/// Holds every entry that played, if a built-in that gives a bonus has no result.
pub fn add_of_landmarks(entries: &mut [Assessed], inputs: &Inputs, landmarks: &[Landmark]) {
    let was_played = |name: &str| landmarks.iter().any(|landmark| landmark.name == name);
    let mut named = inputs.rubric.beats.iter().map(|beating| &beating.built_in);
    let Some(name) = named.find(|name| !was_played(name)) else {
        return;
    };
    for entry in entries.iter_mut().filter(|entry| entry.was_played()) {
        let doubt = Doubt::BuiltInUnplayed { name: name.clone() };
        entry.submission.doubt.get_or_insert(doubt);
    }
}

/// What may make the rubric's penalty or bonuses fall otherwise than was meant.
pub fn warnings(
    inputs: &Inputs,
    layout: Layout,
    history: &History,
    landmarks: &[Landmark],
) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if inputs.rubric.late_per_day > 0.0 {
        warnings.extend(match layout {
            Layout::Moodle if !history.has_seen_statuses => Some(Warning::LatenessNeedsWorksheet),
            Layout::Blackboard | Layout::Gradescope => Some(Warning::LatenessNotTold),
            _ => None,
        });
    }
    for Landmark { name, tally } in landmarks {
        if tally.faults > 0 && inputs.rubric.beating(name).is_some() {
            warnings.push(Warning::BuiltInFails { name: name.clone() });
        }
    }
    warnings
}

/// Of each held entry whose rank may be keeping a bonus from a classmate who has a mark.
pub fn warnings_of_ranks(standings: &[Standing], rubric: &Rubric) -> Vec<Warning> {
    let scoring = || {
        let all = standings.iter();
        all.filter(|standing| standing.assessed.tally.total() > 0)
    };
    let marked = scoring().filter(|standing| standing.mark.is_some());
    let last_marked = marked.filter_map(Standing::rank).max();
    let warning_of = |held: &Standing| {
        let rank = held.rank()?;
        let submission = &held.assessed.submission;
        let is_in_the_way = rubric.bonus_for(rank) > 0.0 && Some(rank) < last_marked;
        is_in_the_way.then(|| Warning::HeldInTheRanks {
            id: submission.id.clone(),
            name: submission.name.clone(),
            rank,
        })
    };
    let held = scoring().filter(|standing| standing.mark.is_none());
    held.filter_map(warning_of).collect()
}
