//! Brings in what the worksheet and the earlier runs say about each submission.

use super::adjustments::Adjustments;
use super::history::History;
use super::review::Doubt;
use super::submissions::Submission;
use super::systems::{Handed, RowStatus};
use super::worksheet::Listing;

/// `listing` is what a worksheet says of `submission`. Without one, the last
/// worksheet's status stands for as long as the work is the same.
pub fn apply(
    submission: &mut Submission,
    listing: Option<Listing>,
    adjustments: &Adjustments,
    history: &mut History,
) {
    let entry = history.entries.entry(submission.id.clone()).or_default();
    let overridden = adjustments.of(&submission.id).overridden.as_ref();
    let is_outdated = entry.advance(&submission.fingerprint, overridden);
    if let Some(listing) = listing {
        entry.status = listing.status;
        if let Some(Doubt::NoTeam { members }) = &mut submission.doubt {
            *members = listing.names;
        }
    }

    match &entry.status {
        Some(RowStatus::Read(status)) => {
            submission.late |= status.is_late;
            let doubt = match status.handed {
                Handed::In => None,
                Handed::Draft => Some(Doubt::Draft),
                Handed::Reopened | Handed::Nothing => Some(Doubt::NotSubmitted),
            };
            submission.doubt = submission.doubt.take().or(doubt);
        }
        Some(RowStatus::Unread(cell)) => submission.unread_status = Some(cell.clone()),
        None => {}
    }
    if let Some(overridden) = overridden.filter(|_| is_outdated) {
        let mark = overridden.mark;
        submission.doubt = Some(Doubt::OverrideOutdated { mark });
    }
}
