//! How late each submission is, and whether that can be known at all.

use crate::deadline::{Deadline, Time};
use crate::inputs::Inputs;
use crate::mistakes::ClassMistake;
use crate::submissions::{Lateness, Submission};
use crate::systems::{Layout, WorksheetStatus};

/// An id, and when that student handed in, if the download tells.
pub type Arrival<'a> = (&'a str, Option<Time>);

/// Under a late penalty, fails if nothing tells who is late. Every row would be held.
pub fn check<'a>(
    arrivals: impl Iterator<Item = Arrival<'a>>,
    layout: Layout,
    inputs: &Inputs,
    has_statuses: bool,
) -> Result<(), ClassMistake> {
    if inputs.rubric.late_per_day == 0.0 {
        return Ok(());
    }
    let is_open = |(id, _): &Arrival<'_>| inputs.adjustments.of(id).days_late.is_none();
    let times = Vec::from_iter(arrivals.filter(is_open).map(|(_, time)| time));
    if times.is_empty() {
        return Ok(());
    }
    let lacks_a_zone = |deadline: Deadline| {
        let mut known = times.iter().flatten();
        known.any(|&at| deadline.days_late(at).is_none())
    };
    match (layout, inputs.rubric.deadline) {
        (Layout::Moodle, _) if !has_statuses => Err(ClassMistake::LatenessNeedsWorksheet),
        (Layout::Blackboard | Layout::Gradescope, None) => Err(ClassMistake::LatenessNeedsDeadline),
        (_, Some(deadline)) if lacks_a_zone(deadline) => {
            let deadline = deadline.to_string();
            Err(ClassMistake::DeadlineNeedsZone { deadline })
        }
        _ => Ok(()),
    }
}

/// What the download and the worksheet say. `None` if they do not tell.
pub fn reported_days(
    submission: &Submission,
    status: Option<&WorksheetStatus>,
    layout: Layout,
    inputs: &Inputs,
) -> Option<u32> {
    match layout {
        _ if submission.absence.is_some() => Some(0),
        Layout::Moodle => status?.days_late,
        Layout::Blackboard | Layout::Gradescope => {
            inputs.rubric.deadline?.days_late(submission.handed_in?)
        }
        Layout::Canvas if submission.late => None,
        Layout::Canvas | Layout::Server | Layout::ByHand => {
            submission.reported_days_late.or(Some(0))
        }
    }
}

/// The instructor's days win, since an extension may have been given outside the system.
pub fn set(submission: &mut Submission, reported_days: Option<u32>, given_days: Option<u32>) {
    let days = given_days.or(reported_days);
    submission.late = days.map_or(submission.late, |days| days > 0);
    submission.lateness = Lateness {
        days,
        overruled: reported_days.filter(|&reported| reported > 0 && Some(reported) != days),
    };
}
