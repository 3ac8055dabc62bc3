//! Entries for those on the worksheet who handed in nothing.

use crate::adjustments::Adjustments;
use crate::assess::Assessed;
use crate::decisions::NO_WORK;
use crate::review::{Problem, Reason};
use crate::submissions::{Absence, Submission};
use crate::worksheet::Absentee;

/// One for each of `absentees` who has a row in the adjustments. The others get
/// no entry and no mark: they may have left the course.
pub fn entries(absentees: &[Absentee], adjustments: &Adjustments, matches: usize) -> Vec<Assessed> {
    let entry = |absentee: &Absentee| {
        let id = &absentee.id;
        if adjustments.get(id).is_none() && adjustments.mistake_of(id).is_none() {
            return None;
        }
        let problem = Problem {
            needs_review: !adjustments.of(id).gives_a_mark(),
            ..Problem::of_the_student(Reason::NothingHandedIn)
        };
        let submission = Submission {
            // So that work which arrives later does not inherit an override.
            fingerprint: NO_WORK.into(),
            team: absentee.team.clone(),
            absence: Some(Absence {
                has_team: absentee.has_team,
            }),
            ..Submission::new(&absentee.id, &absentee.name, Err(problem))
        };
        Some(Assessed::unplayed(submission, matches))
    };
    absentees.iter().filter_map(entry).collect()
}
